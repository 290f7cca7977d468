//! Reductions with several threads for each result: softmax, normalisations, long sums and matrix-vector products.
//!
//! The threads of a result take the steps of its reduction in turn, and then all-reduce their partial results in a tree
//! through workgroup memory, which needs no feature. There are two layouts, so that loads coalesce. In a row reduction
//! memory is contiguous along the reduction, and neighbouring threads share a result, so it also has a form that
//! all-reduces by subgroup operations. In a column reduction memory is contiguous across the results, and neighbouring
//! threads have neighbouring results.
//!
//! A short row is unrolled, so that it stays in registers from one pass to the next, and is read from memory once.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use tensorc_dialects::{Element, Feature, Target, Value};

use super::subgroup_all_reduce::{self, SubgroupAllReduce, thread_id_by_subgroup};
use super::{LANES, WORD_BYTES, most_threads, thread_id, workgroup_id};
use crate::device::addressing::Bound;
use crate::device::collapse::CollapsedLoops;
use crate::device::element::Elements;
use crate::device::reduction::{self, BlockedSum, Combine, ReductionLoop, Step, Turns, tree_reduce};
use crate::device::work::{Output, Work};
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::{ceil_div, next_power_of_two};

/// One thread finishes a shorter reduction sooner than several could pass a barrier.
const SHORTEST_REDUCTION: i64 = 16;
/// The usual workgroups. A column reduction's is larger, as it needs threads both across and along.
const SMALL_WORKGROUP: i64 = 128;
const LARGE_WORKGROUP: i64 = 256;
/// The f32 in a cache line of 128 bytes, and in half of one, which is the shortest run that still coalesces well.
const LINE_ELEMENTS: i64 = 32;
const HALF_LINE_ELEMENTS: i64 = LINE_ELEMENTS / 2;
/// The steps that a thread should have: enough loads in flight to hide their latency, and along a row, few enough to keep.
const ROW_STEPS: i64 = 6;
const COLUMN_STEPS: i64 = 8;
/// The most partial results that one thread combines between two barriers. Two levels then serve the largest workgroup.
const RADIX: i64 = 16;
/// A thread's share is unrolled whole up to this many steps and instructions, above which registers and code grow too much.
const MOST_UNROLLED_STEPS: i64 = 16;
const MOST_UNROLLED_INSTRUCTIONS: i64 = 1024;
/// A longer share is a loop, unrolled this far if its body is cheap, to have several loads in flight.
const LOOP_UNROLLING: i64 = 4;
const CHEAP_BODY_INSTRUCTIONS: i64 = 16;

#[derive(Clone, Copy)]
pub struct CooperativeReduction {
    /// The results, or vectors of them, that a workgroup computes, and the threads that share each.
    pub results_per_workgroup: i64,
    pub threads_per_result: i64,
    /// The lanes of a thread's vectors, which run along the contiguous loops.
    pub lanes: i64,
    pub is_row_reduction: bool,
    pub uses_subgroups: bool,
}

impl CooperativeReduction {
    /// The candidates, best first. Those that have a form with subgroup operations come in that form first.
    pub fn ranked(work: &Work, target: &Target) -> Vec<Self> {
        let baseline = Self::ranked_for_baseline(work, target);
        let has_subgroups = target.features.contains(&Feature::Subgroups) && subgroup_all_reduce::applies(work);
        let rows = baseline.iter().filter(|schedule| has_subgroups && schedule.is_row_reduction);
        rows.map(|&schedule| Self { uses_subgroups: true, ..schedule }).chain(baseline.iter().copied()).collect()
    }

    /// An estimate of the threads for each result, then its neighbours, for the tuner.
    ///
    /// A row gets enough threads for [`ROW_STEPS`] each, and more if the GPU would otherwise idle. A column gets only as
    /// many as fill the GPU. The neighbours are half, twice and a quarter of that: twice takes the larger workgroup, and a
    /// quarter the smaller, so that a workgroup's results stay about as many.
    ///
    /// There are none where a thread for each result is enough, or the reduction may not be reordered.
    fn ranked_for_baseline(work: &Work, target: &Target) -> Vec<Self> {
        let (results, length) = (work.size(&work.parallel_loops()), work.size(&work.reduced_loops()));
        let (saturating, most) = (target.gpu().saturating_threads(), most_threads(target).min(LARGE_WORKGROUP));
        let (is_row_reduction, lanes) = layout(work, saturating);
        let is_short = length < SHORTEST_REDUCTION;
        if !work.is_associative() || (is_short && !(is_row_reduction && stores_many_rows(work, saturating))) {
            return Vec::new();
        }
        let (results, steps) = if is_row_reduction { (results, length / lanes) } else { (results / lanes, length) };
        let to_saturate = next_power_of_two(saturating / results);
        let estimate = if is_short {
            next_power_of_two(steps)
        } else if is_row_reduction {
            next_power_of_two(ceil_div(steps, ROW_STEPS)).max(to_saturate.min(next_power_of_two(steps)))
        } else {
            // A workgroup's results span a cache line, or half of one where that is what gives every core a workgroup.
            let run = if results * HALF_LINE_ELEMENTS >= saturating { LINE_ELEMENTS } else { HALF_LINE_ELEMENTS };
            let across = next_power_of_two(results).min(run / lanes);
            to_saturate.min(next_power_of_two(steps / COLUMN_STEPS)).min(LARGE_WORKGROUP / across)
        };
        let best = estimate.min(most);
        if best < 2 {
            return Vec::new();
        }
        let usual = if is_row_reduction { SMALL_WORKGROUP } else { LARGE_WORKGROUP };
        [(best, usual), (best / 2, usual), (best * 2, LARGE_WORKGROUP), (best / 4, SMALL_WORKGROUP)]
            .into_iter()
            .filter(|(threads_per_result, _)| (2..=most).contains(threads_per_result))
            .map(|(threads_per_result, threads)| Self {
                results_per_workgroup: (threads.min(most) / threads_per_result).clamp(1, next_power_of_two(results)),
                threads_per_result,
                lanes,
                is_row_reduction,
                uses_subgroups: false,
            })
            .filter(|schedule| schedule.shared_bytes(work) <= target.limits.shared_bytes)
            .collect()
    }

    /// The lanes across the results. A row reduction has its lanes along the reduction instead.
    fn result_lanes(&self) -> i64 {
        if self.is_row_reduction { 1 } else { self.lanes }
    }

    /// At most what both levels of the all-reduce take, for every accumulator of every pass. Those of columns take turns.
    pub(super) fn shared_bytes(&self, work: &Work) -> u64 {
        let mut arrays = Vec::new();
        for (pass, level) in work.levels.iter().enumerate() {
            for (turn, generic) in level.iter().enumerate() {
                let turn = if self.is_row_reduction { turn } else { 0 };
                arrays.extend(generic.op.results().into_iter().map(|it| (pass, turn, it.position(), it.element())));
            }
        }
        let arrays = arrays.into_iter().collect::<HashSet<_>>();
        let bytes: i64 = arrays.iter().map(|(.., element)| (element.bytes() as i64).max(WORD_BYTES)).sum();
        (bytes * self.results_per_workgroup * (self.threads_per_result + RADIX) * self.result_lanes()) as u64
    }
}

/// Whether a kernel that fills the GPU stores rows that are longer than a vector. With a thread for each row, no two
/// stores of a subgroup would coalesce, so even a short row gets a thread for each step.
fn stores_many_rows(work: &Work, saturating_threads: i64) -> bool {
    let is_row = |output: &Output| output.index.iter().any(|at| work.varies_in_reduction(at));
    let length = work.size(&work.reduced_loops());
    length > LANES
        && work.size(&work.parallel_loops()) * length >= saturating_threads
        && work.outputs.iter().any(is_row)
}

/// Whether it is a row reduction, and its lanes. Neighbouring threads go along the loops in which the fewest of the
/// reduction's loads are strided, and take vectors if none is.
fn layout(work: &Work, saturating_threads: i64) -> (bool, i64) {
    let (results, length) = (work.size(&work.parallel_loops()), work.size(&work.reduced_loops()));
    let (across, along) = (CollapsedLoops::parallel(work), CollapsedLoops::reduced(work));
    let strided = |loops: &CollapsedLoops| {
        loops
            .strided_accesses(&work.footprint, LANES)
            .into_iter()
            .filter(|offset| work.varies_in_reduction(offset))
            .count()
    };
    let is_row_reduction = results == 1
        || strided(&along) < strided(&across)
        || (strided(&along) == 0 && along.inner() >= HALF_LINE_ELEMENTS);
    let contiguous = if is_row_reduction { &along } else { &across };
    // Vectors of results leave a quarter of the threads, which must still fill the GPU, with several steps each.
    let has_threads_to_spare = is_row_reduction || results * length >= LANES * LANES * saturating_threads;
    let vectorizes = contiguous.inner() % LANES == 0 && strided(contiguous) == 0 && has_threads_to_spare;
    (is_row_reduction, if vectorizes { LANES } else { 1 })
}

impl Schedule for CooperativeReduction {
    fn needs(&self) -> Vec<Feature> {
        Vec::from_iter(self.uses_subgroups.then_some(Feature::Subgroups))
    }

    fn emit(&self, e: &Elements) -> Launch {
        let (parallel, lanes) = (CollapsedLoops::parallel(e.work), self.result_lanes());
        let threads = self.results_per_workgroup * self.threads_per_result;
        let groups = ceil_div(parallel.size() / lanes, self.results_per_workgroup);
        let share = ThreadShare::new(e, self);
        let flat = (workgroup_id(e, groups) * self.results_per_workgroup + &share.result) * lanes + Index::lane(lanes);
        let count = self.results_per_workgroup * lanes;
        e.when_needed(&[e.is_needed(&e.work.parallel_loops(), &(workgroup_id(e, groups) * count), count)], || {
            reduction::reduce_and_store(e, &[parallel.position(&flat)], &share);
        });
        Launch { groups, threads }
    }
}

/// The workgroup memory of a pass, by the threads that write it, and by the position and element of an accumulator.
type Arrays = HashMap<(i64, usize, Element), Value>;

/// One thread's part in a reduction.
pub(super) struct ThreadShare<'a> {
    schedule: &'a CooperativeReduction,
    /// Its result among the workgroup's, and its rank among that result's threads.
    pub result: Index,
    pub rank: Index,
    /// Each of the kernel's levels of reductions is all-reduced once, in order.
    levels_done: Cell<usize>,
}

impl<'a> ThreadShare<'a> {
    pub fn new(e: &Elements, schedule: &'a CooperativeReduction) -> Self {
        let CooperativeReduction { results_per_workgroup, threads_per_result, .. } = *schedule;
        let threads = results_per_workgroup * threads_per_result;
        let id = if schedule.uses_subgroups { thread_id_by_subgroup(e, threads) } else { thread_id(e, threads) };
        let (result, rank) = match schedule.is_row_reduction {
            true => (id.quotient(threads_per_result), id.remainder(threads_per_result)),
            false => (id.remainder(results_per_workgroup), id.quotient(results_per_workgroup)),
        };
        Self { schedule, result, rank, levels_done: Cell::new(0) }
    }

    /// Combines the partial results of a result's threads, in one level of the tree or two.
    fn tree(&self, e: &Elements, values: &[Value], arrays: &mut Arrays, combine: &Combine) -> Vec<Value> {
        let writers = self.schedule.threads_per_result;
        if writers <= RADIX {
            return self.tree_level(e, values, arrays, [writers, 1], combine);
        }
        // Up to 64 threads reduce to 8 and then to 1, which balances the levels. More reduce to 16 and then to 1.
        let half = RADIX / 2;
        let readers = if writers <= half * half { half } else { RADIX };
        let partial = self.tree_level(e, values, arrays, [writers, readers], combine);
        self.tree_level(e, &partial, arrays, [readers, 1], combine)
    }

    /// One level of the tree. The threads of rank below `writers` publish their values. Each thread then combines every
    /// `readers`th of those, so that ranks below `readers` hold one part each of what is left. Each level has arrays of
    /// its own, which saves a barrier.
    fn tree_level(
        &self,
        e: &Elements,
        values: &[Value],
        arrays: &mut Arrays,
        [writers, readers]: [i64; 2],
        combine: &Combine,
    ) -> Vec<Value> {
        let (results, lanes) = (self.schedule.results_per_workgroup, self.schedule.result_lanes());
        // In the order of the threads, so that there are no bank conflicts.
        let slot = |rank: Index| {
            let slot = if self.schedule.is_row_reduction {
                &self.result * writers + rank
            } else {
                rank * results + &self.result
            };
            slot * lanes + Index::lane(lanes)
        };
        let array = |(at, value): (usize, &Value)| {
            let new = || e.b.shared(results * writers * lanes, value.element());
            *arrays.entry((writers, at, value.element())).or_insert_with(new)
        };
        let arrays: Vec<Value> = values.iter().enumerate().map(array).collect();
        for (&array, &value) in arrays.iter().zip(values) {
            e.store(array, &slot(self.rank.clone()), value, &[(self.rank.clone(), writers)]);
        }
        e.b.barrier();
        let first = self.rank.remainder(readers);
        let read =
            |part: i64| arrays.iter().map(|&array| e.load_mutable(array, &slot(&first + part * readers))).collect();
        tree_reduce(&(0..writers / readers).map(read).collect::<Vec<_>>(), combine)
    }
}

impl ReductionLoop for ThreadShare<'_> {
    fn lanes(&self) -> i64 {
        self.schedule.lanes / self.schedule.result_lanes()
    }

    /// The turns in which every thread has a step are a loop, unless all turns are unrolled. A last, partial one is masked.
    fn iterate(&self, e: &Elements, carried: &[Value], step: &Step, blocked: BlockedSum) -> Vec<Value> {
        let (reduced, instructions) = (CollapsedLoops::reduced(e.work), e.work.cost());
        let (threads, lanes) = (self.schedule.threads_per_result, self.lanes());
        let take_turn = |turn: Index, carried: &[Value]| {
            step(&reduced.position(&((turn * threads + &self.rank) * lanes + Index::lane(lanes))), carried)
        };
        let (full_turns, turns) = (reduced.size() / lanes / threads, ceil_div(reduced.size() / lanes, threads));
        let is_unrolled = turns <= MOST_UNROLLED_STEPS && turns * instructions <= MOST_UNROLLED_INSTRUCTIONS;
        let looped = if is_unrolled { 0 } else { full_turns };
        let reach = e.in_units(e.reach(&e.work.reduced_loops()), &Index::default(), threads * lanes);
        let most_unrolled = if instructions < CHEAP_BODY_INSTRUCTIONS { LOOP_UNROLLING } else { 1 };
        let carried = blocked.for_each(e, Turns { count: looped, reach, terms: 1, most_unrolled }, carried, take_turn);
        (looped..turns).fold(carried, |carried, turn| take_turn(turn.into(), &carried))
    }

    /// First over the thread's lanes, then over the threads: by subgroups, or in one level of the tree or two.
    fn all_reduce(&self, e: &Elements, mut partial: Vec<Value>, combine: &Combine) -> Vec<Value> {
        if self.lanes() > 1 {
            let lane = |lane: i64| partial.iter().map(|&value| e.b.lane(value, lane)).collect();
            partial = tree_reduce(&(0..self.lanes()).map(lane).collect::<Vec<_>>(), combine);
        }
        let level = &e.work.levels[self.levels_done.replace(self.levels_done.get() + 1)];
        let CooperativeReduction { results_per_workgroup: results, threads_per_result, .. } = *self.schedule;
        let (result, rank, mut arrays) = (&self.result, &self.rank, Arrays::new());
        if self.schedule.uses_subgroups {
            return SubgroupAllReduce { e, results, threads_per_result, result, rank, combine }.emit(level, &partial);
        } else if self.schedule.is_row_reduction {
            return self.tree(e, &partial, &mut arrays, combine);
        }
        // A vector for each thread is much memory, so reductions that run side by side use it in turn.
        let mut totals = Vec::new();
        for generic in level {
            if !totals.is_empty() {
                e.b.barrier();
            }
            let own = &partial[totals.len()..][..generic.outputs.len()];
            totals.extend(self.tree(e, own, &mut arrays, &|left, right| reduction::combine(e, generic, left, right)));
        }
        totals
    }

    fn leader(&self) -> Vec<Bound> {
        vec![(self.rank.clone(), 1)]
    }
}
