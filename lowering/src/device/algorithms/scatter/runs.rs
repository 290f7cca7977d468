//! Combines runs of equal rows into a target, on a GPU, in a time that does not depend on how long the runs are.
//!
//! A thread takes a chunk of the sorted updates, for one vector of columns. It applies each run that *starts* in its chunk,
//! as far as that lies in the chunk, so no two threads write one element. What it has of a run that started earlier is its
//! *carry*. The carries are again updates whose equal rows are neighbours, only fewer, and the next round applies them. So
//! order is kept.
//!
//! Where a row is a single element or vector, a whole workgroup takes the chunk, with a segmented scan. That takes far fewer
//! rounds. Single elements may be *spread*: sorted only by their vector of the target, and put in their lane of a neutral one.

use serde::{Deserialize, Serialize};
use tensorc_dialects::{Element, Feature, Function, Number, Result, Type, Value, ensure};

use super::{check, combiner_signature};
use crate::device::Launch;
use crate::device::algorithms::Planner;
use crate::device::algorithms::phase::{Named, Phase, PhaseKernel, Signature};
use crate::device::algorithms::prefix::{Item, Teams};
use crate::device::algorithms::sort::is_word;
use crate::device::gpu::LANES;
use crate::device::reach::Reach;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::maths::Term;

const THREADS: i64 = 128;
/// The wide updates in a chunk, and how many of them a thread loads at once, so that their latencies overlap.
const CHUNK: i64 = 32;
const BATCH: i64 = 8;
/// The threads that share a chunk of narrow rows, and the rows of each. Two rounds then serve 4 million.
const TEAM: Teams = Teams { threads: 256, members: 256 };
const ITEMS: i64 = 8;
/// The bits of a row that give its lane, when it is spread.
pub const LANE_BITS: i64 = LANES.ilog2() as i64;

fn is_narrow(width: i64) -> bool {
    width == 1 || width == LANES
}

fn chunk_for(width: i64) -> i64 {
    if is_narrow(width) { TEAM.members * ITEMS } else { CHUNK }
}

/// The operands and results, by position.
const TARGET: usize = 0;
const ROWS: usize = 1;
const UPDATES: usize = 2;
const ORDER: usize = 3;

/// `order` says which of the updates goes with each of the sorted rows, unless they are sorted too.
pub fn combine(
    p: &Planner,
    combiner: Function,
    target: Value,
    rows: Value,
    updates: Value,
    order: Option<Value>,
) -> Result<Value> {
    let operands: Vec<Value> = [target, rows, updates].into_iter().chain(order).collect();
    rounds(p, CombineRuns { neutral: None }, combiner, &operands)
}

/// For single words, whose rows are sorted but for their [`LANE_BITS`]. The target must be whole vectors.
pub fn combine_spread(
    p: &Planner,
    combiner: Function,
    [target, rows, updates]: [Value; 3],
    neutral: Number,
) -> Result<Value> {
    let vectors = p.b.reshape(target, &[target.count() / LANES, LANES])?;
    let phase = CombineRuns { neutral: Some(neutral.bits() as u32) };
    p.b.reshape(rounds(p, phase, combiner, &[vectors, rows, updates])?, &target.shape())
}

fn rounds(p: &Planner, first: CombineRuns, combiner: Function, operands: &[Value]) -> Result<Value> {
    let next = p.phase(first, Some(combiner), operands)?;
    if next[ROWS].count() == 1 {
        Ok(next[TARGET])
    } else {
        combine(p, combiner, next[TARGET], next[ROWS], next[UPDATES], None)
    }
}

/// Gives the target, and the rows and values of the carries. A chunk without one has a row of -1.
#[derive(Debug, Serialize, Deserialize)]
pub struct CombineRuns {
    /// If the updates are spread: the bits of the other lanes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    neutral: Option<u32>,
}

impl Named for CombineRuns {
    const NAME: &str = "combine_runs";
}

impl Phase for CombineRuns {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        ensure!(
            operands.len() == ORDER || operands.get(ORDER..) == operands.get(ROWS..=ROWS),
            "the order is malformed"
        );
        ensure!(operands.len() > UPDATES, "it takes a target, rows and updates");
        let (target, mut updates) = (operands[TARGET], operands[UPDATES]);
        if self.neutral.is_some() {
            let count = operands[ROWS].count();
            ensure!(is_word(updates) && updates.shape() == [count, 1], "{updates} cannot be spread");
            updates = Type::tensor(&[count, LANES], updates.element());
        }
        check(&[target], operands[ROWS], &[updates])?;
        let chunks = ceil_div(operands[ROWS].count(), chunk_for(target.shape()[1]));
        let carries = Type::tensor(&[chunks, target.shape()[1]], target.element());
        Ok(vec![target, Type::tensor(&[chunks], Element::I32), carries])
    }

    fn signature(&self, operands: &[Type]) -> Option<Signature> {
        combiner_signature(&operands[..ROWS])
    }

    fn forms(&self, operands: &[Type]) -> Vec<Vec<Feature>> {
        if is_narrow(operands[TARGET].shape()[1]) { Teams::forms(operands) } else { vec![Vec::new()] }
    }

    fn in_place(&self) -> usize {
        1
    }

    fn streams(&self, operand: usize) -> bool {
        operand == UPDATES
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        let [_, width] = k.sizes(TARGET);
        let neutral = self.neutral.map(|bits| Number::from_bits(k.operands[TARGET].element(), bits.into()));
        if is_narrow(width) { emit_by_workgroups(k, neutral) } else { emit_by_threads(k) }
    }
}

/// The row at a position or a vector of them, which is -1 outside the list.
fn listed<'a>(k: &PhaseKernel<'a>, at: Index) -> Term<'a> {
    let [count] = k.sizes(ROWS);
    let row =
        Term::new(k.b, k.b.select(k.test(&[(at.clone(), count)]), k.read(ROWS, &[at]), k.b.int(Element::I32, -1)));
    if k.operands[UPDATES].shape()[1] == k.operands[TARGET].shape()[1] { row } else { row.shr_signed(LANE_BITS) }
}

/// The row of the run that reaches into a chunk from the one before, or else -1.
fn carried_row<'a>(k: &PhaseKernel<'a>, start: &Index) -> Term<'a> {
    let row = listed(k, start.clone());
    row.unless(row.ne(listed(k, start + -1)), -1)
}

/// That many elements at consecutive positions, loaded as vectors.
fn consecutive(k: &PhaseKernel, first: &Index, count: i64, read: impl Fn(Index) -> Value) -> Vec<Value> {
    let vectors = (0..count).step_by(k.lanes as usize).map(|at| read(first + at + Index::lane(k.lanes)));
    vectors.flat_map(|vector| (0..k.lanes).map(move |lane| k.b.lane(vector, lane))).collect()
}

/// The rows and updates at some consecutive positions, for one vector of columns.
struct Batch<'a> {
    k: &'a PhaseKernel<'a>,
    column: Index,
    /// With one more, which is -1 at the end of a chunk.
    rows: Vec<Term<'a>>,
    updates: Vec<Value>,
}

impl<'a> Batch<'a> {
    fn load(k: &'a PhaseKernel<'a>, first: &Index, length: i64, column: Index, ends_chunk: Value) -> Self {
        let (b, [count, width]) = (k.b, k.sizes(UPDATES));
        let after = listed(k, first + length).unless(Term::new(b, ends_chunk), -1);
        let rows = consecutive(k, first, length, |at| listed(k, at).value).into_iter().map(|row| after.with(row));
        let update_at = |at: Index| b.spread(k.read(UPDATES, &[at, column.clone()]), column.lanes());
        let updates = match k.operands.len() > ORDER {
            true => (consecutive(k, first, length, |at| k.read(ORDER, &[at])).into_iter())
                .map(|at| update_at(k.at(after.with(at), count)))
                .collect(),
            false if width == 1 => consecutive(k, first, length, |at| k.read(UPDATES, &[at, 0.into()])),
            false => (0..length).map(|at| update_at(first + at)).collect(),
        };
        Self { k, column, rows: rows.chain([after]).collect(), updates }
    }

    /// Puts each update, of those from `first` on, in its lane of a neutral vector.
    fn spread(&mut self, first: &Index, neutral: Number) {
        let (k, b) = (self.k, self.k.b);
        let rows = consecutive(k, first, self.updates.len() as i64, |at| k.read(ROWS, &[at]));
        for (update, row) in self.updates.iter_mut().zip(rows) {
            let is_own = |lane: i64| (Term::new(b, row) & (LANES - 1)).eq(lane).value;
            let lane = |lane: i64| b.select(is_own(lane), *update, b.splat(neutral.element().into(), neutral));
            *update = b.from_lanes(&(0..LANES).map(lane).collect::<Vec<_>>());
        }
    }

    /// The sum of its run after each update. The state is the sum so far, and whether a run starts here.
    fn sums(&self, [mut sum, mut starts]: [Value; 2]) -> Vec<Value> {
        let step = |(pair, &update): (&[Term], &Value)| {
            sum = self.k.b.select(starts, update, self.k.call(&[sum, update])[0]);
            starts = pair[0].ne(pair[1]).value;
            sum
        };
        self.rows.windows(2).zip(&self.updates).map(step).collect()
    }

    /// Applies each run that ends here, but for the carried one. Gives the last of that one's sums, or else `carry`.
    fn apply(&self, sums: &[Value], carried_row: Term<'a>, carry: Value) -> Value {
        let (k, b, [height, _]) = (self.k, self.k.b, self.k.sizes(TARGET));
        let index = |row: Term| [k.at(row, height), self.column.clone()];
        // The target is read before any store, so that those loads overlap too.
        let fetch = |pair: &[Term<'a>]| {
            let applies = (pair[0].ne(pair[1]) & pair[0].ne(carried_row) & pair[0].lt(height)).value;
            (applies, b.branch(applies, || vec![k.read_back(TARGET, &index(pair[0]))], || vec![carry])[0])
        };
        let olds: Vec<_> = self.rows.windows(2).map(fetch).collect();
        self.rows.iter().zip(sums).zip(olds).fold(carry, |carry, ((&row, &sum), (applies, old))| {
            b.when(applies, || k.write(TARGET, &index(row), k.call(&[old, sum])[0], &[]));
            b.select(row.eq(carried_row).value, sum, carry)
        })
    }

    /// Whether its last update is the last of a run.
    fn ends_run(&self) -> Value {
        self.rows[self.updates.len() - 1].ne(self.rows[self.updates.len()]).value
    }
}

fn emit_by_threads(k: &PhaseKernel) -> Launch {
    let (b, [height, width], [count]) = (k.b, k.sizes(TARGET), k.sizes(ROWS));
    let lanes = [k.lanes, 2, 1].into_iter().find(|lanes| width % lanes == 0).unwrap_or(1);
    let groups = ceil_div(ceil_div(count, CHUNK) * (width / lanes), THREADS);
    let thread = k.group(groups) * THREADS + k.thread(THREADS);
    let (chunk, vector) = (thread.quotient(width / lanes), thread.remainder(width / lanes));
    let (start, column) = (&chunk * CHUNK, &vector * lanes + Index::lane(lanes));
    let (carried_row, nothing) = (carried_row(k, &start), b.spread(b.int(k.operands[TARGET].element(), 0), lanes));
    // Updates that are dropped, such as those past a size in use, have been sorted to the end.
    let rounds = ceil_div(count.min(CHUNK), BATCH);
    let reach = Reach(Some(k.term(rounds).unless(listed(k, start.clone()).eq(height), 0).value));
    let state = k.for_each_within(rounds, reach, &[nothing, b.int(Element::Bool, 1), nothing], |round, state| {
        let batch = Batch::load(k, &(&start + &round * BATCH), BATCH, column.clone(), k.is_last(&round, CHUNK / BATCH));
        let sums = batch.sums([state[0], state[1]]);
        vec![sums[sums.len() - 1], batch.ends_run(), batch.apply(&sums, carried_row, state[2])]
    });
    k.write(ROWS, std::slice::from_ref(&chunk), carried_row.value, &[(vector, 1)]);
    k.write(UPDATES, &[chunk, column], state[2], &[]);
    Launch { groups, threads: THREADS }
}

/// A scan gives each thread what the earlier ones have of its first run, and the thread in which a run ends applies it.
/// An item of that scan is a row, and the sum of the run that ends with it. Equal rows are neighbours, so two items
/// with one row are parts of one run.
fn emit_by_workgroups(k: &PhaseKernel, neutral: Option<Number>) -> Launch {
    /// The row of the scan's identity, which no list holds.
    const NO_ITEM: i64 = -2;
    let (b, [_, width], [count], element) = (k.b, k.sizes(TARGET), k.sizes(ROWS), k.operands[TARGET].element());
    let elements = [Element::I32].into_iter().chain((0..width).map(|_| element));
    let arrays: Vec<Value> = elements.map(|element| b.shared(TEAM.room(), element)).collect();
    let (groups, nothing) = (ceil_div(count, chunk_for(width)), b.spread(b.int(element, 0), width));
    let (chunk, thread) = (k.group(groups), k.thread(TEAM.threads));
    let start = &chunk * chunk_for(width);
    let first = &start + &thread * ITEMS;
    let mut batch = Batch::load(k, &first, ITEMS, Index::lane(width), k.is_last(&thread, TEAM.members));
    neutral.into_iter().for_each(|neutral| batch.spread(&first, neutral));
    let (first_row, last_row) = (batch.rows[0], batch.rows[ITEMS as usize - 1]);

    let item = |row: Value, sum: Value| -> Item {
        [row].into_iter().chain((0..width).map(|lane| b.lane(sum, lane))).collect()
    };
    let sum_of = |item: &Item| if width == 1 { item[1] } else { b.from_lanes(&item[1..]) };
    let combine = |earlier: &Item, later: &Item| {
        let (row, own) = (Term::new(b, later[0]), sum_of(later));
        let sum = b.select(row.eq(row.with(earlier[0])).value, k.call(&[sum_of(earlier), own])[0], own);
        item(row.value, sum)
            .into_iter()
            .zip(earlier)
            .map(|(it, &kept)| b.select(row.eq(NO_ITEM).value, kept, it))
            .collect()
    };
    let own = item(last_row.value, batch.sums([nothing, b.int(Element::Bool, 1)])[ITEMS as usize - 1]);
    let identity = item(last_row.constant(NO_ITEM).value, nothing);
    let before = TEAM.scan(k, (&arrays, 0), &[own], &identity, &combine).remove(0).before;
    let sums = batch.sums([sum_of(&before), first_row.ne(first_row.with(before[0])).value]);
    let carried_row = carried_row(k, &start);
    let carry = batch.apply(&sums, carried_row, nothing);

    let is_none = carried_row.eq(-1);
    let ends_here = first_row.eq(carried_row) & batch.rows[ITEMS as usize].ne(carried_row);
    b.when(ends_here.unless(is_none, k.term(&thread).eq(0)).value, || {
        k.write(ROWS, std::slice::from_ref(&chunk), carried_row.value, &[]);
        k.write(UPDATES, &[chunk.clone(), Index::lane(width)], carry, &[]);
    });
    Launch { groups, threads: TEAM.threads }
}
