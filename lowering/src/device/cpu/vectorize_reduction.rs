//! Vectors along the reduced loops: for softmax, normalisations, row sums and matrix-vector products.
//!
//! Each lane reduces its share of a row, and a horizontal reduction combines the lanes at the end.

use tensorc_dialects::Value;

use super::{NOMINAL_LANES, lanes_for, steps_per_task, task_id};
use crate::device::collapse::{CollapsedLoops, set_flat};
use crate::device::element::Elements;
use crate::device::reach::Reach;
use crate::device::reduction::{self, BlockedSum, Combine, Position, ReductionLoop, Step, Turns};
use crate::device::work::Work;
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::ceil_div;

/// A row of up to this many vectors is unrolled, so that what one pass computes is still in registers for the next.
/// A body of more instructions would spill them anyway.
const MOST_UNROLLED_VECTORS: i64 = 8;
const UNROLLED_BODY_INSTRUCTIONS: i64 = 64;
/// Several registers of sums hide the latency of each other's additions. A row takes two once it has this many vectors,
/// and four once it has that many and a body so short that the additions are what it waits for.
const VECTORS_FOR_TWO: i64 = 8;
const VECTORS_FOR_FOUR: i64 = 32;
const SHORT_BODY_INSTRUCTIONS: i64 = 12;
/// What a row costs whatever its length: the horizontal reductions, and the scalar work between its passes.
const ROW_INSTRUCTIONS: i64 = 64;

/// Gets a step of a loop and the carried values, and gives the next ones.
type Body<'a> = dyn Fn(Index, &[Value]) -> Vec<Value> + 'a;

pub struct VectorizedReduction {
    pub lanes: i64,
}

impl VectorizedReduction {
    /// None if there is no reduction, or it may not be reordered.
    pub fn choose(work: &Work, native: i64) -> Option<Self> {
        let length = CollapsedLoops::reduced(work).inner();
        let registers = match length / native {
            VECTORS_FOR_FOUR.. if work.cost() < SHORT_BODY_INSTRUCTIONS => 4,
            VECTORS_FOR_TWO.. => 2,
            _ => 1,
        };
        (length > 1 && work.is_associative()).then(|| Self { lanes: lanes_for(length, native * registers) })
    }
}

impl Schedule for VectorizedReduction {
    fn emit(&self, e: &Elements) -> Launch {
        let (work, loops) = (e.work, e.work.parallel_loops());
        let (rows, vectors) = (work.size(&loops), ceil_div(work.size(&work.reduced_loops()), NOMINAL_LANES));
        let rows_per_task = steps_per_task(rows, work.cost() * vectors + ROW_INSTRUCTIONS);
        let tasks = ceil_div(rows, rows_per_task);
        e.for_block_within(&task_id(e, tasks), rows_per_task, rows, e.reach(&loops), |row, _| {
            let mut position = Position::origin(work);
            set_flat(&mut position.loops, &loops, work.sizes(), &row);
            e.b.when(e.is_needed(&loops, &row, 1), || reduction::reduce_and_store(e, &[position], self));
        });
        Launch { groups: tasks, threads: 1 }
    }
}

impl ReductionLoop for VectorizedReduction {
    fn lanes(&self) -> i64 {
        self.lanes
    }

    /// The outer loop, and in it a loop over the whole vectors of the inner one. A last, partial vector is peeled and masked.
    fn iterate(&self, e: &Elements, carried: &[Value], step: &Step, blocked: BlockedSum) -> Vec<Value> {
        let reduced = CollapsedLoops::reduced(e.work);
        let (full, vectors) = (reduced.inner() / self.lanes, ceil_div(reduced.inner(), self.lanes));
        let is_unrolled =
            vectors <= MOST_UNROLLED_VECTORS && e.work.revisits() && e.work.cost() < UNROLLED_BODY_INSTRUCTIONS;
        let looped = if is_unrolled { 0 } else { full };
        let blocked_loop = |count: i64, reach: Reach, terms: i64, carried: &[Value], body: &Body| {
            blocked.for_each(e, Turns { count, reach, terms, most_unrolled: 1 }, carried, body)
        };
        let inner_reach = e.in_units(e.reach(&reduced.inner_loops), &Index::default(), self.lanes);
        blocked_loop(reduced.outer(), e.reach(&reduced.outer_loops), vectors, carried, &|outer, carried| {
            let at = |vector: Index, carried: &[Value]| {
                let inner = vector * self.lanes + Index::lane(self.lanes);
                let mut position =
                    Position { bounds: vec![(inner.clone(), reduced.inner())], ..Position::origin(e.work) };
                reduced.set_outer(&mut position.loops, &outer);
                reduced.set_inner(&mut position.loops, &inner);
                step(&position, carried)
            };
            (looped..vectors)
                .fold(blocked_loop(looped, inner_reach, 1, carried, &at), |carried, vector| at(vector.into(), &carried))
        })
    }

    fn all_reduce(&self, e: &Elements, partial: Vec<Value>, combine: &Combine) -> Vec<Value> {
        horizontal_reduce(e, partial, self.lanes, combine)
    }
}

/// Combines the lanes of vectors, by folding their upper halves onto their lower ones until one lane is left.
pub fn horizontal_reduce(e: &Elements, mut partial: Vec<Value>, lanes: i64, combine: &Combine) -> Vec<Value> {
    for half in std::iter::successors(Some(lanes / 2), |half| Some(half / 2)).take_while(|&half| half > 0) {
        let part = |value: Value, start: i64| match half {
            1 => e.b.lane(value, start),
            _ => e.b.shuffle(value, value, &(start..start + half).collect::<Vec<_>>()),
        };
        let [low, high] = [0, half].map(|start| partial.iter().map(|&value| part(value, start)).collect::<Vec<_>>());
        partial = combine(&low, &high).into_iter().map(|value| e.b.spread(value, half)).collect();
    }
    partial
}
