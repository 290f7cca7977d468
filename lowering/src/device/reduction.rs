//! The body of every kernel that has no register tiles: run its reductions, if it has any, and store its results.
//!
//! A schedule chooses the positions of the parallel loops, and supplies a [`ReductionLoop`] over the reduced ones.

use tensorc_dialects::linalg::Generic;
use tensorc_dialects::{Arith, Value};

use super::addressing::Bound;
use super::element::Elements;
use super::reach::Reach;
use super::work::{Output, Work};
use crate::index::Index;
use crate::integers::largest_divisor;
use crate::linalg::reduction::Combiner;

/// A position of some of the kernel's loops, with zeros for the others. It is masked unless all its bounds hold.
#[derive(Clone)]
pub struct Position {
    pub loops: Vec<Index>,
    pub bounds: Vec<Bound>,
}

impl Position {
    pub fn origin(work: &Work) -> Self {
        Self { loops: vec![Index::default(); work.sizes().len()], bounds: Vec::new() }
    }

    fn lanes(&self) -> i64 {
        self.loops.iter().map(Index::lanes).max().unwrap_or(1)
    }
}

/// Gets a position of the reduced loops and the carried values, and gives the next ones.
pub type Step<'a> = dyn Fn(&Position, &[Value]) -> Vec<Value> + 'a;
/// Combines two sets of partial results.
pub type Combine<'a> = dyn Fn(&[Value], &[Value]) -> Vec<Value> + 'a;

/// How a thread runs over the reduced loops.
pub trait ReductionLoop {
    /// Runs `step` over this thread's share of them.
    fn iterate(&self, e: &Elements, carried: &[Value], step: &Step, blocked: BlockedSum) -> Vec<Value>;

    /// The lanes that it takes at once.
    fn lanes(&self) -> i64 {
        1
    }

    /// Combines the partial results of all lanes and threads, and gives each thread the total.
    fn all_reduce(&self, _e: &Elements, partial: Vec<Value>, _combine: &Combine) -> Vec<Value> {
        partial
    }

    /// What holds for just one of the threads that share a result, which then stores it.
    fn leader(&self) -> Vec<Bound> {
        Vec::new()
    }
}

/// One thread takes all steps in order. The innermost loops are unrolled, up to that many steps.
pub struct Sequential {
    pub unrolled: i64,
}

impl Sequential {
    fn nest(
        &self,
        e: &Elements,
        loops: &[usize],
        at: &Position,
        carried: &[Value],
        step: &Step,
        blocked: BlockedSum,
    ) -> Vec<Value> {
        let Some((&outermost, inner)) = loops.split_first() else { return step(at, carried) };
        let (count, reach, terms) = (e.work.sizes()[outermost], e.reach(&[outermost]), e.work.size(inner));
        blocked.for_each(
            e,
            Turns { count, reach, terms, most_unrolled: self.unrolled / terms },
            carried,
            |turn, carried| {
                let mut at = at.clone();
                at.loops[outermost] = turn;
                self.nest(e, inner, &at, carried, step, blocked)
            },
        )
    }
}

impl ReductionLoop for Sequential {
    fn iterate(&self, e: &Elements, carried: &[Value], step: &Step, blocked: BlockedSum) -> Vec<Value> {
        self.nest(e, &e.work.reduced_loops(), &Position::origin(e.work), carried, step, blocked)
    }
}

/// Blocked summation. The rounding error of a sum grows with its length, so a long one is taken in blocks of about its square root.
/// This holds the values to start each block from, and how to combine them, unless the order must be kept.
#[derive(Clone, Copy)]
pub struct BlockedSum<'a>(Option<(&'a [Value], &'a Combine<'a>)>);

/// One loop of a reduction.
pub struct Turns {
    pub count: i64,
    /// How many of them are needed at run time.
    pub reach: Reach,
    /// What each adds to the sum.
    pub terms: i64,
    pub most_unrolled: i64,
}

impl BlockedSum<'_> {
    /// Takes the turns that are in reach, in blocks.
    pub fn for_each(
        self,
        e: &Elements,
        Turns { count: size, reach, terms, most_unrolled }: Turns,
        carried: &[Value],
        take_turn: impl Fn(Index, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        /// A sum of up to this many terms is accurate enough as it is.
        const LONGEST_BLOCKLESS: i64 = 256;
        let part = |first: Index, count: i64, carried: &[Value]| {
            let unrolled = largest_divisor(count, most_unrolled);
            e.for_each_within(count / unrolled, e.in_units(reach, &first, unrolled), carried, |trip, carried| {
                (0..unrolled)
                    .fold(carried.to_vec(), |carried, turn| take_turn(&trip * unrolled + turn + &first, &carried))
            })
        };
        let Some((initial, combine)) = self.0.filter(|_| size > 1 && size * terms > LONGEST_BLOCKLESS) else {
            return part(Index::default(), size, carried);
        };
        let block = (((size * terms).isqrt() / terms) as u64).next_power_of_two() as i64;
        let total =
            e.for_each_within(size / block, e.in_units(reach, &Index::default(), block), carried, |number, total| {
                combine(total, &part(number * block, block, initial))
            });
        match size % block {
            0 => total,
            rest => combine(&total, &part((size - rest).into(), rest, initial)),
        }
    }
}

/// The totals of the reductions that are done, at one position: each with the tensor that it is an element of.
type Totals = Vec<(Value, Value)>;

/// Computes and stores all outputs at these positions of the parallel loops, whose reductions run side by side.
///
/// Each level of reductions takes one pass over the reduced loops: a softmax takes one for its maximum and one for its sum.
/// Outputs that have one element for each position are then stored by one thread, and the others in a last pass.
pub fn reduce_and_store(e: &Elements, positions: &[Position], reduction: &dyn ReductionLoop) {
    let work = e.work;
    let mut totals = vec![Totals::new(); positions.len()];
    for level in &work.levels {
        let mut reduced = reduce_level(e, level, positions, &totals, reduction).into_iter();
        for totals in &mut totals {
            totals.extend(level.iter().flat_map(|generic| generic.op.results()).zip(&mut reduced));
        }
    }
    let (per_step, per_position): (Vec<&Output>, Vec<&Output>) =
        work.outputs.iter().partition(|output| output.index.iter().any(|at| work.varies_in_reduction(at)));
    let store = |outputs: &[&Output], step: &Position| {
        for (position, totals) in positions.iter().zip(&totals).filter(|_| !outputs.is_empty()) {
            let bounds = [&position.bounds[..], &step.bounds].concat();
            e.write(outputs.iter().copied(), &enter(e, position, totals, step), &bounds);
        }
        Vec::new()
    };
    store(&per_position, &Position { bounds: reduction.leader(), ..Position::origin(work) });
    if !per_step.is_empty() {
        reduction.iterate(e, &[], &|step, _| store(&per_step, step), BlockedSum(None));
    }
}

/// Gives the element builder a position's totals, and returns the positions of all loops at one step of its reduction.
fn enter(e: &Elements, position: &Position, totals: &Totals, step: &Position) -> Vec<Index> {
    totals.iter().for_each(|&(tensor, total)| e.give(tensor, total));
    position.loops.iter().zip(&step.loops).map(|(parallel, reduced)| parallel + reduced).collect()
}

/// One pass, which runs every reduction of a level at every position. The loop carries all their accumulators in one list:
/// by position, then by reduction. A masked step leaves them as they are.
fn reduce_level(
    e: &Elements,
    level: &[Generic],
    positions: &[Position],
    totals: &[Totals],
    reduction: &dyn ReductionLoop,
) -> Vec<Value> {
    let (b, work, lanes) = (e.b, e.work, positions[0].lanes().max(reduction.lanes()));
    let jobs = || positions.iter().zip(totals).flat_map(|place| level.iter().map(move |generic| (place, generic)));
    let own_loops = |generic: &Generic, loops: &[Index]| {
        let placed = work.placements.loops(generic.op).expect("`FusedKernel` has placed every reduction");
        placed.iter().map(|at| at.substitute(loops)).collect::<Vec<_>>()
    };
    let mut initial = Vec::new();
    for ((position, _), generic) in jobs() {
        let loops = own_loops(generic, &position.loops);
        initial.extend(
            generic.outputs.iter().map(|(start, _)| b.spread(e.element(*start, &loops[..start.rank()]), lanes)),
        );
    }
    let step = |step: &Position, mut carried: &[Value]| {
        let is_inside = e.test(&step.bounds);
        let mut next = Vec::new();
        for ((position, totals), generic) in jobs() {
            let old = take_accumulators(&mut carried, generic);
            let new = e.step(generic, &own_loops(generic, &enter(e, position, totals, step)), old);
            next.extend(new.into_iter().zip(old).map(|(new, &old)| b.spread(b.select(is_inside, new, old), lanes)));
        }
        next
    };
    let combine_all = |mut left: &[Value], mut right: &[Value]| {
        let each = |(_, generic)| {
            combine(e, generic, take_accumulators(&mut left, generic), take_accumulators(&mut right, generic))
        };
        jobs().flat_map(each).collect::<Vec<_>>()
    };
    let adds = |next: Value| next.producer().and_then(Arith::of) == Some(Arith::AddF);
    let is_sum = |generic: &Generic| generic.body().yielded().into_iter().all(adds);
    let blocked = BlockedSum((work.is_associative() && level.iter().any(is_sum)).then_some((&initial, &combine_all)));
    reduction.all_reduce(e, reduction.iterate(e, &initial, &step, blocked), &combine_all)
}

/// Takes one reduction's accumulators off the front of a list.
fn take_accumulators<'a>(list: &mut &'a [Value], generic: &Generic) -> &'a [Value] {
    list.split_off(..generic.outputs.len()).expect("the list has those of every reduction")
}

/// Combines two sets of one reduction's partial results.
pub fn combine(e: &Elements, generic: &Generic, left: &[Value], right: &[Value]) -> Vec<Value> {
    if let Some(Combiner::Simple(op)) = Combiner::of(generic) {
        return vec![e.b.apply(op, &[left[0], right[0]])];
    }
    // Inputs that only give a loop its length come last.
    let elements = (0..generic.inputs.len()).map(|at| right.get(at).copied());
    e.evaluate(generic, &[], elements.chain(left.iter().copied().map(Some)).collect())
}

/// Combines a list of sets of partial results, as a balanced tree.
pub fn tree_reduce(sets: &[Vec<Value>], combine: &Combine) -> Vec<Value> {
    match sets.split_at(sets.len() / 2) {
        ([], only) => only[0].clone(),
        (left, right) => combine(&tree_reduce(left, combine), &tree_reduce(right, combine)),
    }
}
