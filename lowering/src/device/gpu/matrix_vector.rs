//! Matrix-vector products whose matrix lies along the reduction, which should run at the memory's speed.
//!
//! It is a row reduction in which a thread takes a *run* of neighbouring steps at a turn, so that it reads the matrix a
//! vector or a word at a time however narrow its elements are, and has several rows, which share its loads of the vector.

use tensorc_dialects::{Feature, Target, Value};

use super::cooperative_reduction::{CooperativeReduction, ThreadShare};
use super::{LANES, most_threads, subgroup_all_reduce, workgroup_id};
use crate::bits::WORD_BITS;
use crate::device::addressing::Bound;
use crate::device::collapse::CollapsedLoops;
use crate::device::element::Elements;
use crate::device::reduction::{self, BlockedSum, Combine, ReductionLoop, Step, Turns};
use crate::device::work::Work;
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::{ceil_div, gcd, next_power_of_two};

/// The usual workgroup, and the largest, for a long row.
const WORKGROUP_THREADS: i64 = 128;
const MOST_THREADS: i64 = 256;
/// The fewest threads for a row: half of the usual subgroup, whose loads still fill two cache lines.
const FEWEST_THREADS: i64 = 16;
/// The loads that a thread should have in flight, and the most steps that may be unrolled to get them.
const LOADS_IN_FLIGHT: i64 = 8;
const MOST_UNROLLED_STEPS: i64 = 256;
/// The most rows that the tuner tries.
const MOST_ROWS: i64 = 4;
/// Waiting for memory takes more threads than arithmetic does. On an H100, twice as many were best.
const WAVES: i64 = 2;

#[derive(Clone, Copy)]
pub struct MatrixVector {
    /// Each of its results stands for a thread's rows.
    pub team: CooperativeReduction,
    pub rows: i64,
    pub run: i64,
}

impl MatrixVector {
    /// The candidates, best first: those whose threads in all come closest to filling the GPU.
    pub fn ranked(work: &Work, target: &Target) -> Vec<Self> {
        let Some(bits) = work.contraction().and_then(|it| it.streamed_bits()).filter(|_| work.is_associative()) else {
            return Vec::new();
        };
        let (results, length) = (work.size(&work.parallel_loops()), CollapsedLoops::reduced(work).inner());
        // A longer run would spread the threads' loads of the vector over many cache lines.
        let (run, products) = (gcd(length, (WORD_BITS / bits).max(LANES)), work.levels[0].len() as i64);
        let most =
            next_power_of_two(work.size(&work.reduced_loops()) / run).min(most_threads(target).min(MOST_THREADS));
        let powers = |from: i64, to: i64| (from.ilog2()..=to.ilog2()).map(|power| 1i64 << power);
        let mut shapes: Vec<(i64, i64)> = powers(1, MOST_ROWS)
            .filter(|rows| rows * run * products <= MOST_UNROLLED_STEPS)
            .flat_map(|rows| powers(FEWEST_THREADS.min(most), most).map(move |threads| (rows, threads)))
            .collect();
        let (wanted, subgroup) = (target.gpu().saturating_threads() * WAVES, 2 * FEWEST_THREADS);
        // Only a matrix that is narrower than the vector gains by sharing its loads.
        let wanted_rows: i64 = if bits < i64::from(u16::BITS) { 2 } else { 1 };
        shapes.sort_by_key(|&(rows, threads)| {
            let idle = (wanted / (results / rows * threads).max(1)).max(1).ilog2();
            (idle, rows.ilog2().abs_diff(wanted_rows.ilog2()), threads < subgroup, threads)
        });
        let has_subgroups = target.features.contains(&Feature::Subgroups) && subgroup_all_reduce::applies(work);
        let forms = [true, false].into_iter().filter(|&uses_subgroups| has_subgroups || !uses_subgroups);
        let candidate = |uses_subgroups: bool, (rows, threads_per_result): (i64, i64)| {
            let results_per_workgroup = ceil_div(most_threads(target).min(WORKGROUP_THREADS), threads_per_result);
            let team = CooperativeReduction {
                results_per_workgroup,
                threads_per_result,
                lanes: 1,
                is_row_reduction: true,
                uses_subgroups,
            };
            (team.shared_bytes(work) * rows as u64 <= target.limits.shared_bytes).then_some(Self { team, rows, run })
        };
        forms.flat_map(|form| shapes.iter().filter_map(move |&shape| candidate(form, shape))).collect()
    }
}

impl Schedule for MatrixVector {
    fn needs(&self) -> Vec<Feature> {
        self.team.needs()
    }

    fn emit(&self, e: &Elements) -> Launch {
        let (parallel, count) = (CollapsedLoops::parallel(e.work), self.team.results_per_workgroup * self.rows);
        let (groups, share) = (ceil_div(parallel.size(), count), ThreadShare::new(e, &self.team));
        let first = workgroup_id(e, groups) * count;
        let position = |row: i64| parallel.position(&(&share.result * self.rows + row + &first));
        let positions: Vec<_> = (0..self.rows).map(position).collect();
        e.when_needed(&[e.is_needed(&e.work.parallel_loops(), &first, count)], || {
            reduction::reduce_and_store(e, &positions, &Runs { schedule: self, share });
        });
        Launch { groups, threads: self.team.results_per_workgroup * self.team.threads_per_result }
    }
}

struct Runs<'a> {
    schedule: &'a MatrixVector,
    share: ThreadShare<'a>,
}

impl ReductionLoop for Runs<'_> {
    /// As in any row reduction, the turns in which every thread has a run are a loop, and a last, partial one is masked.
    fn iterate(&self, e: &Elements, carried: &[Value], step: &Step, blocked: BlockedSum) -> Vec<Value> {
        let (MatrixVector { team, rows, run }, reduced) = (*self.schedule, CollapsedLoops::reduced(e.work));
        let (steps_per_turn, loads) = (team.threads_per_result * run, rows * e.work.levels[0].len() as i64);
        let take_turn = |turn: Index, carried: &[Value]| {
            let first = turn * steps_per_turn + &self.share.rank * run;
            (0..run).fold(carried.to_vec(), |carried, offset| step(&reduced.position(&(&first + offset)), &carried))
        };
        let (full_turns, turns) = (reduced.size() / steps_per_turn, ceil_div(reduced.size(), steps_per_turn));
        let reach = e.in_units(e.reach(&e.work.reduced_loops()), &Index::default(), steps_per_turn);
        e.widens_loads.set(true);
        let most_unrolled = (LOADS_IN_FLIGHT / loads).min(MOST_UNROLLED_STEPS / (loads * run)).max(1);
        let carried =
            blocked.for_each(e, Turns { count: full_turns, reach, terms: 1, most_unrolled }, carried, take_turn);
        let carried = (full_turns..turns).fold(carried, |carried, turn| take_turn(turn.into(), &carried));
        e.widens_loads.set(false);
        carried
    }

    fn all_reduce(&self, e: &Elements, partial: Vec<Value>, combine: &Combine) -> Vec<Value> {
        self.share.all_reduce(e, partial, combine)
    }

    fn leader(&self) -> Vec<Bound> {
        self.share.leader()
    }
}
