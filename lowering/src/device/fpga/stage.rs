//! A dispatch that gets a kernel of its own, and how that kernel's buffers reach it.
//!
//! A loader streams each argument, in order, through a line buffer. Results go to a storer as they are made, or from a
//! copy on chip if they are made out of order. Only what is too large for either is accessed in board memory, at the
//! initiation interval that this allows.

use tensorc_dialects::device::Device;
use tensorc_dialects::fpga::{Transfer, WORD_BYTES};
use tensorc_dialects::{Element, Literal, Op, Result, Value};

use super::dma::{self, Cargo, MOST_BUFFER_BYTES, Ports};
use super::flat::{Flat, Sink, readers};
use super::flat_loop::Connections;
use super::line_buffer::Feed;
use super::plan::{Launch, Operand, Plan, Section, Unit};
use super::staging::{MOST_STAGED_BYTES, Staged};
use super::unit_builder::{UnitBuilder, tensors};
use crate::device::work::{Output, Work};
use crate::index::Index;
use crate::integers::ceil_div;

/// An argument is kept on chip if each element is read more often than this. Less reuse is not worth the RAM.
const RESIDENT_REUSE: f64 = 1.5;
/// The RAM that a line buffer may take with all its copies, unless it holds a stream's weights.
const MOST_WINDOW_BYTES: i64 = 1 << 20;
/// An argument is loaded this many times as fast as it is used, so that waiting for a window takes little of the time.
const LOADING_SPEED: i64 = 4;
/// A larger constant is loaded, as spelling it out would make the source slow to compile.
const MOST_BAKED: i64 = 1 << 17;

pub struct Stage<'a> {
    pub dispatch: Op,
    pub name: String,
    pub work: &'a Work,
    /// For each argument, the stage and the output that pipe it, if any.
    pub sources: Vec<Option<(usize, usize)>>,
    /// Whether it is a layer of a stream, which serves one dispatch and keeps its weights.
    pub is_layer: bool,
    /// Whether it may keep them from call to call.
    pub keeps_weights: bool,
}

/// The pipes between a kernel and its ports, each with the position of its buffer.
#[derive(Clone, Default)]
pub struct PortPipes {
    loads: Vec<(usize, usize)>,
    stores: Vec<(usize, usize)>,
    /// The buffers that the kernel keeps.
    kept: Vec<usize>,
}

/// A kernel that has been built, which any dispatch of its work can launch.
#[derive(Clone)]
pub struct Built {
    pub unit: Unit,
    pub pipes: PortPipes,
    pub flat: Flat,
    pub cycles: i64,
}

/// Whether a kernel makes an output in the order in which it lies in memory.
pub fn is_in_order(work: &Work, output: &Output) -> bool {
    let loops = if work.placements.varies_along_reduction(&output.index) {
        work.sizes()
    } else {
        &work.sizes()[..work.placements.parallel]
    };
    !updates_in_place(work)
        && Index::linearize(&output.index, &output.value.shape()) == Index::linearize(&Index::variables(loops), loops)
}

pub fn updates_in_place(work: &Work) -> bool {
    matches!(work.root.name(), "graph.update_slice" | "graph.scatter")
}

fn is_plain(element: Element) -> bool {
    matches!(element, Element::I8 | Element::I16 | Element::I32 | Element::F32)
}

/// The most elements of a tensor in one token of a port.
pub fn word_lanes(tensor: Value) -> i64 {
    (WORD_BYTES / tensor.element().bytes() as i64).min((tensor.count() as u64).next_power_of_two() as i64)
}

impl<'a> Stage<'a> {
    pub fn new(dispatch: Op, name: String, work: &'a Work, is_layer: bool) -> Self {
        Self {
            dispatch,
            name,
            work,
            sources: vec![None; work.function.arguments().len()],
            is_layer,
            keeps_weights: false,
        }
    }

    pub fn writes(&self, buffer: Value) -> Option<usize> {
        self.work.outputs.iter().position(|output| self.dispatch.operand(output.buffer) == buffer)
    }

    pub fn loads(&self, buffer: Value) -> bool {
        self.sources.iter().zip(self.dispatch.operands()).any(|(source, operand)| source.is_none() && operand == buffer)
    }

    /// The arguments that it reads from board memory.
    fn loaded(&self) -> impl Iterator<Item = Value> {
        let is_read = |tensor: &Value| self.work.footprint.accesses.iter().any(|(own, _)| own == tensor);
        let arguments = self.work.function.arguments().into_iter().filter(is_read);
        arguments.filter(|tensor| self.sources[tensor.position()].is_none() && tensor.count() > 0)
    }

    /// Those that it reads so often that a stream keeps them on chip.
    pub fn resident(&self) -> impl Iterator<Item = Value> {
        let (work, sizes) = (self.work, self.work.sizes());
        let reads = move |offset: &Index| {
            let varies = offset.uses(|id| id >= work.placements.parallel);
            sizes[..if varies { sizes.len() } else { work.placements.parallel }].iter().product::<i64>()
        };
        self.loaded().filter(move |&tensor| {
            let mut accesses = work.footprint.accesses.iter().filter(|(own, _)| *own == tensor);
            let reads =
                accesses.try_fold(0, |sum, (_, offset)| Some(sum + reads(offset.as_ref()?) * readers(work, tensor)));
            self.is_layer && reads > Some((tensor.count() as f64 * RESIDENT_REUSE) as i64)
        })
    }

    /// The contents of an argument that becomes a ROM.
    pub fn baked(&self, tensor: Value) -> Option<Literal> {
        let constant = self.dispatch.operand(tensor.position()).producer();
        let is_baked = |op: &Op| {
            self.is_layer
                && is_plain(tensor.element())
                && tensor.count() <= MOST_BAKED
                && Device::of(*op) == Some(Device::Constant)
        };
        let literal = constant.filter(is_baked)?.attr("value")?.as_literal()?;
        // C++ has no literal for the others.
        let is_finite = |bits: u64| f32::from_bits(bits as u32).is_finite();
        (tensor.element() != Element::F32 || literal.numbers().all(|it| is_finite(it.bits()))).then_some(literal)
    }

    /// Whether an argument stays on chip between calls.
    fn is_kept(&self, tensor: Value) -> bool {
        let is_weight = Cargo::of(self.dispatch.operand(tensor.position())) == Cargo::Weights;
        let is_loaded = (1..=MOST_BUFFER_BYTES).contains(&tensor.ty().bytes()) && self.baked(tensor).is_none();
        self.keeps_weights && is_weight && is_loaded && is_plain(tensor.element())
    }

    /// The bytes of all such.
    pub fn kept_bytes(&self) -> u64 {
        self.loaded().filter(|&tensor| self.is_kept(tensor)).map(|tensor| tensor.ty().bytes()).sum()
    }

    fn feed(&self, flat: Flat, tensor: Value) -> Feed {
        let wanted = ceil_div(LOADING_SPEED * tensor.count(), flat.iterations(self.work).max(1)) as u64;
        let lanes = word_lanes(tensor).min(wanted.next_power_of_two() as i64);
        Feed::new(self.work, flat, tensor.position(), lanes)
    }

    /// Whether a loader can bring an argument to this schedule.
    fn can_feed(&self, flat: Flat, tensor: Value) -> bool {
        let fits = self.is_kept(tensor)
            || self.resident().any(|own| own == tensor)
            || self.feed(flat, tensor).ram_bytes <= MOST_WINDOW_BYTES;
        fits && tensor.ty().bytes() <= MOST_BUFFER_BYTES
    }

    /// Whether a schedule can hand a token of an output to a pipe, or to a copy, in one cycle.
    fn can_write(&self, flat: Flat, output: &Output) -> bool {
        let lanes = flat.token_lanes(self.work, output);
        lanes == 1 || (lanes * output.value.element().bytes() as i64 <= WORD_BYTES && is_in_order(self.work, output))
    }

    /// The ways to work on up to `limit` positions at once. What is accessed in board memory allows only one.
    pub fn choices(&self, limit: i64) -> Vec<Flat> {
        let suits = |&flat: &Flat| {
            flat == Flat::SERIAL
                || (self.loaded().all(|tensor| self.can_feed(flat, tensor))
                    && self.work.outputs.iter().all(|output| self.can_write(flat, output)))
        };
        Flat::choices(self.work, limit).into_iter().filter(suits).collect()
    }

    /// The cycles that its slowest loader needs.
    pub fn loading_cycles(&self) -> i64 {
        let is_on_chip = |tensor: Value| self.is_kept(tensor) || self.baked(tensor).is_some();
        let loaded = self.loaded().filter(|&tensor| self.can_feed(Flat::SERIAL, tensor) && !is_on_chip(tensor));
        loaded.map(|tensor| ceil_div(tensor.count(), word_lanes(tensor))).max().unwrap_or(1)
    }

    /// Joins its arguments, and the outputs that are to be stored, to ports. Without a schedule, it has copies of all.
    pub fn connect(
        &self,
        plan: &mut Plan,
        ports: &mut Ports,
        flat: Option<Flat>,
        connections: &mut Connections,
    ) -> PortPipes {
        let (work, mut pipes) = (self.work, PortPipes::default());
        let mut pipe = |tensor: Value, buffer: usize, lanes: i64, stores: bool| {
            let cargo = if stores { Cargo::Results } else { Cargo::of(self.dispatch.operand(buffer)) };
            let pipe = plan.add_port_pipe(ports.next(cargo), &self.name, lanes * tensor.element().bytes() as i64);
            if stores { &mut pipes.stores } else { &mut pipes.loads }.push((pipe, buffer));
            pipe
        };
        let copy = |tensor: Value, buffer: usize| {
            let fits = (1..=MOST_STAGED_BYTES).contains(&tensor.ty().bytes());
            fits.then(|| Staged::new(buffer, tensor.count(), word_lanes(tensor)))
        };
        // The buffers that are dealt with as a whole, by a copy or in board memory, whether they are read or written.
        let mut whole = Vec::new();
        for (output, sink) in work.outputs.iter().zip(&mut connections.sinks).filter(|(_, sink)| sink.is_stored) {
            let (tensor, buffer) = (output.value, output.buffer);
            match flat.filter(|_| is_in_order(work, output) && (1..=MOST_BUFFER_BYTES).contains(&tensor.ty().bytes())) {
                Some(flat) => {
                    sink.is_stored = false;
                    sink.pipes.push(pipe(tensor, buffer, flat.token_lanes(work, output), true));
                }
                None => {
                    whole.push(buffer);
                    let Some(copy) = copy(tensor, buffer) else { continue };
                    let from = (buffer < self.sources.len() && self.sources[buffer].is_none())
                        .then(|| pipe(tensor, buffer, copy.lanes, false));
                    connections.staged.push(Staged { from, to: Some(pipe(tensor, buffer, copy.lanes, true)), ..copy });
                }
            }
        }
        let arguments = match flat {
            Some(_) => self.loaded().collect(),
            None => work.function.arguments(),
        };
        for tensor in arguments.into_iter().filter(|tensor| !whole.contains(&tensor.position()) && tensor.is_used()) {
            let buffer = tensor.position();
            match (flat, self.baked(tensor)) {
                (Some(_), Some(literal)) => connections.tables.push((buffer, literal)),
                (Some(flat), None) if self.is_kept(tensor) => {
                    // It is filled so seldom that its reads alone decide its banks.
                    let banks = (flat.lanes.max(flat.unrolled) as u64).next_power_of_two() as i64;
                    let copy = Staged::new(buffer, tensor.count(), word_lanes(tensor).min(banks));
                    let from = Some(pipe(tensor, buffer, copy.lanes, false));
                    connections.staged.push(Staged { from, banks, is_kept: true, ..copy });
                }
                (Some(flat), None) if self.can_feed(flat, tensor) => {
                    let feed = self.feed(flat, tensor);
                    connections.feeds.push(Feed { pipe: pipe(tensor, buffer, feed.lanes, false), ..feed });
                }
                (Some(_), None) => {}
                (None, _) => connections.staged.extend(
                    copy(tensor, buffer)
                        .map(|copy| Staged { from: Some(pipe(tensor, buffer, copy.lanes, false)), ..copy }),
                ),
            }
        }
        pipes.kept = connections.staged.iter().filter(|copy| copy.is_kept).map(|copy| copy.buffer).collect();
        pipes
    }

    /// Builds a kernel that runs alone, on up to `limit` positions at once. Without a limit, and for a scatter, whose
    /// updates depend on each other, it has the plain schedule.
    pub fn build_alone(&self, plan: &mut Plan, limit: Option<i64>, builder: &UnitBuilder) -> Result<Built> {
        let (work, loading) = (self.work, self.loading_cycles());
        let cost = |flat: &Flat| (flat.iterations(work).max(loading), flat.lanes * flat.unrolled);
        let flat =
            limit.filter(|_| work.scatter.is_none()).and_then(|limit| self.choices(limit).into_iter().min_by_key(cost));
        let sinks = vec![Sink { is_stored: true, pipes: Vec::new() }; work.outputs.len()];
        let mut connections = Connections { sinks, ..Connections::default() };
        let pipes = self.connect(plan, &mut Ports::default(), flat, &mut connections);
        let (unit, cycles) = match flat {
            Some(flat) => {
                builder.flat(&self.name, work, flat, &mut connections).map(|(unit, trace)| (unit, trace.cycles))?
            }
            None => builder.plain(&self.name, work, &connections.staged)?,
        };
        plan.units.push(unit.clone());
        Ok(Built { unit, pipes, flat: flat.unwrap_or(Flat::SERIAL), cycles })
    }

    /// The launches of its loaders, of its kernel, and of its storers.
    pub fn launches(&self, plan: &Plan, built: &Built) -> [Vec<Launch>; 3] {
        let transfer = |&(pipe, buffer): &(usize, usize)| {
            let (kept, buffer) = (built.pipes.kept.contains(&buffer), self.dispatch.operand(buffer));
            plan.transfer(pipe, Operand::Buffer(buffer), Transfer { kept, ..dma::whole(buffer) }, self.dispatch)
        };
        let tensors = tensors(self.work);
        let direct = |&slot: &usize| {
            (Operand::Buffer(self.dispatch.operand(slot)), built.flat.traffic(self.work, tensors[slot]))
        };
        let (operands, cycles) = (built.unit.slots.iter().map(direct).collect(), built.cycles.max(1));
        let own = Launch { kernel: self.name.clone(), operands, transfer: None, cycles, source: self.dispatch };
        [built.pipes.loads.iter().map(transfer).collect(), vec![own], built.pipes.stores.iter().map(transfer).collect()]
    }

    pub fn section(&self, plan: &Plan, built: &Built) -> Section {
        Section::new(self.launches(plan, built).concat(), built.cycles)
    }
}
