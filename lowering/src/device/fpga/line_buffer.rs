//! Keeps on chip just the part of a tensor that a kernel still needs, as the tensor streams past in order.
//!
//! For a convolution that is a few lines of the image, and for weights all of them. The buffer is a ring. The
//! kernel waits in a row until the last element that the row reads has come, and reads ahead while it works.

use tensorc_dialects::{Arith, Builder, IntPredicate, Type, Value};

use super::flat::{Counters, Flat, pass_of, passes};
use super::flat_loop::Connections;
use super::hardware::{Hardware, Odometer, jumps};
use super::simulate::Event;
use crate::device::work::Work;
use crate::index::Index;
use crate::integers::ceil_div;

/// The values that the loop carries for each buffer: the tokens received, and the last element that the row reads.
pub const STATE: usize = 2;

/// An argument that passes through a line buffer.
#[derive(Debug)]
pub struct Feed {
    pub argument: usize,
    /// Where its tokens come from.
    pub pipe: usize,
    pub lanes: i64,
    pub tokens: i64,
    /// The first and last elements that the first row reads, and how both move from row to row.
    pub reach: (i64, i64),
    pub jumps: Vec<i64>,
    /// The elements that it holds, once [`simulate_control`] has found out.
    pub capacity: i64,
    pub banks: i64,
    /// About how many bytes of RAM it takes.
    pub ram_bytes: i64,
}

impl Feed {
    /// Finds the window that a row reads, and how it slides. Where the accesses are not affine, or slide at different
    /// rates, the window is the whole tensor.
    pub fn new(work: &Work, flat: Flat, argument: usize, lanes: i64) -> Self {
        let (tensor, rows) = (work.function.arguments()[argument], flat.rows(work));
        // What one access reads in the first row, and its stride for each of the rows' counters.
        let linear = |offset: &Option<Index>| {
            let offset = offset.as_ref()?;
            let mut strides = rows.loops.iter().map(|&position| offset.stride(position)).collect::<Option<Vec<_>>>()?;
            strides.last_mut().into_iter().for_each(|last| *last *= rows.width);
            let mut loops = Index::variables(work.sizes());
            rows.loops.iter().for_each(|&position| loops[position] = Index::default());
            rows.loops.last().into_iter().for_each(|&last| loops[last] = Index::variable(last, rows.width));
            Some((offset.substitute(&loops).range(), strides))
        };
        let accesses =
            work.footprint.accesses.iter().filter(|(own, _)| *own == tensor).map(|(_, offset)| linear(offset));
        let together = accesses.reduce(|a, b| {
            let ((a, strides), (b, others)) = a.zip(b)?;
            (strides == others).then_some(((a.0.min(b.0), a.1.max(b.1)), strides))
        });
        let (reach, strides) = together.flatten().unwrap_or(((0, tensor.count() - 1), vec![0; rows.sizes.len()]));
        let banks = (lanes.max(flat.lanes).max(flat.unrolled) as u64).next_power_of_two() as i64;
        let jumps = jumps(&strides, &rows.sizes);
        // It must hold all that the loops inside the outermost step backwards go through.
        let back = jumps.iter().position(|&jump| jump < 0).map(|at| at + usize::from(strides[at] >= 0));
        let inner = back.unwrap_or(jumps.len())..jumps.len();
        let window = reach.1 - reach.0 + 1 + inner.map(|at| strides[at].abs() * (rows.sizes[at] - 1)).sum::<i64>();
        let held = (window + jumps.iter().copied().max().unwrap_or(0).max(0)).min(tensor.count());
        let ram_bytes = held * copies(work, flat, tensor) * tensor.element().bytes() as i64;
        let tokens = ceil_div(tensor.count(), lanes);
        Self { argument, pipe: 0, lanes, tokens, reach, jumps, capacity: 1, banks, ram_bytes }
    }

    /// How far past a row's needs it reads, so that the next row seldom waits.
    fn ahead(&self) -> i64 {
        self.jumps.iter().copied().max().unwrap_or(0).max(0)
    }

    fn tokens_up_to(&self, element: i64) -> i64 {
        (element.div_euclid(self.lanes) + 1).clamp(0, self.tokens)
    }
}

/// About how many of a step's reads of a tensor may fall on one bank.
fn copies(work: &Work, flat: Flat, tensor: Value) -> i64 {
    let along = |offset: &Option<Index>, counters: Counters| {
        let stride = offset.as_ref().zip(counters.loops.last()).and_then(|(offset, &last)| offset.stride(last));
        if matches!(stride, Some(0 | 1)) { 1 } else { counters.width }
    };
    let accesses = work.footprint.accesses.iter().filter(|(own, _)| *own == tensor);
    accesses.map(|(_, offset)| along(offset, flat.rows(work)) * along(offset, flat.steps(work))).sum()
}

/// Plays the loop's control ahead of time, which sizes the buffers. Gives its iterations, and its uses of pipes.
///
/// For each row: wait for the tokens that it lacks, take its steps while reading ahead, and write its results at the
/// end. A buffer must hold all from the oldest element that any pass still reads to the newest that has come.
pub fn simulate_control(work: &Work, flat: Flat, connections: &mut Connections) -> (i64, Vec<Event>) {
    let Connections { feeds, sinks, traced, .. } = connections;
    let (rows, steps, delay) = (flat.rows(work), flat.steps(work).count(), passes(work) - 1);
    let (mut now, mut events, mut counters) = (0, Vec::new(), vec![0; rows.sizes.len()]);
    let mut received = vec![0; feeds.len()];
    // For each feed, how far its reach has moved in each row that a pass is still working on, newest first.
    let mut moved = vec![vec![0; delay + 1]; feeds.len()];
    let read = |events: &mut Vec<Event>, feed: &Feed, start: i64, count: i64| {
        let count = if traced.contains(&feed.pipe) { count } else { 0 };
        events.extend((start..start + count).map(|cycle| Event { cycle, pipe: feed.pipe, writes: false }));
    };
    let (count, writers) = (
        rows.count(),
        work.outputs
            .iter()
            .map(|output| (pass_of(work, output) as i64, work.placements.varies_along_reduction(&output.index))),
    );
    let mut writers: Vec<_> =
        writers.zip(&*sinks).filter(|(_, sink)| sink.pipes.iter().any(|it| traced.contains(it))).collect();
    writers.sort_by_key(|((pass, _), _)| *pass);
    for row in 0..count + delay as i64 {
        let missing = |at: usize| feeds[at].tokens_up_to(feeds[at].reach.1 + moved[at][0]) - received[at];
        let end = now + (0..feeds.len()).map(missing).max().unwrap_or(0).max(0) + steps;
        for (at, feed) in feeds.iter_mut().enumerate() {
            let tokens =
                (feed.tokens_up_to(feed.reach.1 + moved[at][0] + feed.ahead()) - received[at]).clamp(0, end - now);
            read(&mut events, feed, now, tokens);
            received[at] += tokens;
            let oldest = feed.reach.0 + moved[at].iter().min().expect("there is a pass");
            feed.capacity = feed.capacity.max(received[at] * feed.lanes - oldest.max(0));
        }
        for ((_, varies_along_reduction), sink) in
            writers.iter().filter(|((pass, _), _)| (0..count).contains(&(row - pass)))
        {
            for cycle in end - if *varies_along_reduction { steps } else { 1 }..end {
                events.extend(sink.pipes.iter().filter(|it| traced.contains(it)).map(|&pipe| Event {
                    cycle,
                    pipe,
                    writes: true,
                }));
            }
        }
        let level = (0..counters.len()).rev().find(|&level| counters[level] + 1 < rows.sizes[level]);
        counters[level.map_or(0, |level| level + 1)..].fill(0);
        level.into_iter().for_each(|level| counters[level] += 1);
        for (feed, moved) in feeds.iter().zip(&mut moved) {
            let next = moved[0] + feed.jumps.get(level.unwrap_or(0)).unwrap_or(&0);
            moved.rotate_right(1);
            moved[0] = next;
        }
        now = end;
    }
    // Every token must be read, even those that no row needs.
    let left = || feeds.iter().zip(&received).map(|(feed, received)| (feed, feed.tokens - received));
    left().for_each(|(feed, tokens)| read(&mut events, feed, now, tokens));
    events.sort_by_key(|event| event.cycle);
    (now + left().map(|(_, tokens)| tokens).max().unwrap_or(0), events)
}

/// A feed's hardware.
pub struct LineBuffer<'a> {
    pub feed: &'a Feed,
    /// It has the whole tensor's type, until [`wrap_loads`](Self::wrap_loads).
    pub memory: Value,
    token: Value,
}

impl<'a> LineBuffer<'a> {
    pub fn declare(b: &Builder, feed: &'a Feed, buffer: Value) -> Self {
        let memory = b.ram("lines", buffer.count(), buffer.element(), feed.banks, None);
        Self { feed, memory, token: b.registers("token", feed.lanes, buffer.element()) }
    }

    pub fn initial(&self, b: &Builder) -> [Value; STATE] {
        [b.index(0), b.index(self.feed.reach.1)]
    }

    fn first_missing(&self, b: &Builder, state: &[Value]) -> Value {
        b.mul(state[0], b.index(self.feed.lanes))
    }

    /// Whether it holds all that the row reads.
    pub fn is_ready(&self, b: &Builder, state: &[Value]) -> Value {
        b.or(b.cmpi(IntPredicate::Sgt, self.first_missing(b, state), state[1]), b.equals(state[0], self.feed.tokens))
    }

    /// Takes in a token if one is wanted, and gives the next state. `moves` says whether the row ends.
    pub fn advance(
        &self,
        b: &Builder,
        state: &[Value],
        is_working: Value,
        moves: Value,
        rows: &Odometer,
    ) -> [Value; STATE] {
        let (feed, first) = (self.feed, self.first_missing(b, state));
        let is_near = b.cmpi(IntPredicate::Sle, first, b.add(state[1], b.index(feed.ahead())));
        let wants = b.and(b.not(b.equals(state[0], feed.tokens)), b.or(is_near, b.not(is_working)));
        b.only_when(wants, || {
            b.receive(feed.pipe, self.token);
            b.transfer(feed.lanes, (self.token, b.index(0)), (self.memory, first));
        });
        let jump = rows.jump(b, &feed.jumps.iter().map(|&jump| b.index(jump)).collect::<Vec<_>>());
        [b.select(wants, b.add(state[0], b.index(1)), state[0]), b.select(moves, b.add(state[1], jump), state[1])]
    }

    /// Shrinks the memory to its capacity, and makes every address go round it.
    pub fn wrap_loads(&self) {
        let (count, banks) = (self.memory.count() as u64, self.feed.banks as u64);
        let ring = (self.feed.capacity as u64).max(banks).next_power_of_two();
        self.memory.set_type(Type::memref(ring.min(count.next_multiple_of(banks)) as i64, self.memory.element()));
        for access in self.memory.users().filter(|_| ring < count).collect::<Vec<_>>() {
            let (b, last) = (Builder::before(access), access.operands().len() - 1);
            access.set_operand(last, b.apply(Arith::And, &[access.operand(last), b.index(ring as i64 - 1)]));
        }
    }
}
