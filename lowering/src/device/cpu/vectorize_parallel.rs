//! Vectors across the parallel loops: for elementwise kernels, transposes, pools, depthwise convolutions and column sums.
//!
//! Each lane has a result of its own, and runs its reduction, if there is one, in order.

use tensorc_dialects::Mark;

use super::short_rows::across_rows;
use super::{MOST_TASKS, NOMINAL_LANES, TASK_INSTRUCTIONS, lanes_for, steps_per_task, task_id};
use crate::device::collapse::CollapsedLoops;
use crate::device::element::Elements;
use crate::device::reduction::{self, Sequential};
use crate::device::unroll_and_jam::{UnrollAndJam, is_stencil};
use crate::device::work::Work;
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::{ceil_div, largest_divisor};

/// A body with fewer instructions than this leaves registers for several copies of itself.
const CHEAP_BODY_INSTRUCTIONS: i64 = 16;
/// With more strided accesses than this, building vectors lane by lane costs more than they save.
const MOST_STRIDED_ACCESSES: usize = 4;
/// A window of up to this many steps is unrolled, as far as the instructions allow.
const LONGEST_UNROLLED_WINDOW: i64 = 32;
const MOST_UNROLLED_INSTRUCTIONS: i64 = 512;
/// A longer reduction is unrolled until its body is no longer cheap, and at most by a row of a 7×7 window.
const MOST_LOOP_UNROLLING: i64 = 7;

pub struct VectorizedParallel {
    pub parallel: CollapsedLoops,
    pub lanes: i64,
    pub unrolling: UnrollAndJam,
    /// Whether the unrolled loop is the one along which the input is contiguous, so that blocks are transposed in registers.
    pub transposes: bool,
}

impl VectorizedParallel {
    /// Chooses the lanes, and an outer loop to unroll and jam: that of a transpose, of short rows, of a packing
    /// copy, or of a stencil.
    pub fn choose(work: &Work, native: i64) -> Self {
        /// The rows of a packing copy that are read together: enough to use whole cache lines.
        const PACKED_ROWS: i64 = 8;
        let parallel = CollapsedLoops::parallel(work);
        let lanes = lanes_for(parallel.inner(), native);
        let strided = parallel.strided_accesses(&work.footprint, lanes);
        let along = |unrolled: Option<usize>, factor: i64| UnrollAndJam::along(&parallel, unrolled, factor);
        if let Some(transposed) = transposed_loop(work, &parallel, &strided, lanes) {
            return Self { lanes, unrolling: along(Some(transposed), lanes), transposes: true, parallel };
        } else if let Some((parallel, unrolling)) =
            across_rows(work, &parallel, lanes, native).filter(|(across, _)| !is_search(work, across, native))
        {
            return Self { lanes: native, unrolling, transposes: false, parallel };
        }
        let stencil_rows = || {
            let size = parallel
                .outer_sizes()
                .last()
                .copied()
                .filter(|_| !steps_are_strided(work, &strided) && is_stencil(work));
            let rows = size.map_or(1, |size| largest_divisor(size, most_stencil_rows(work, native)));
            along(parallel.outer_loops.last().copied(), rows)
        };
        let unrolling = match packed_loop(work, &parallel) {
            Some(packed) => along(Some(packed), PACKED_ROWS),
            None => UnrollAndJam::requested(work, &parallel).unwrap_or_else(stencil_rows),
        };
        Self { lanes: adjusted_lanes(work, &parallel, &strided, lanes), unrolling, transposes: false, parallel }
    }
}

/// Scalars where vectors would be built lane by lane. For a long, cheap reduction, several registers of sums, which hide
/// the latency of each other's additions.
fn adjusted_lanes(work: &Work, parallel: &CollapsedLoops, strided: &[&Index], lanes: i64) -> i64 {
    let scatters_scalars = work.scatter.is_some() && work.sizes()[1] == 1;
    let is_long = work.size(&work.reduced_loops()) > LONGEST_UNROLLED_WINDOW;
    if scatters_scalars
        || is_search(work, parallel, lanes)
        || (strided.len() > MOST_STRIDED_ACCESSES && !work.root.has(Mark::Tile))
    {
        1
    } else if is_long && !steps_are_strided(work, strided) && work.cost() < CHEAP_BODY_INSTRUCTIONS {
        lanes * [4, 2].into_iter().find(|registers| parallel.inner() % (registers * lanes) == 0).unwrap_or(1)
    } else {
        lanes
    }
}

/// Whether a strided access is made at each step of the reduction, and not just once for each result.
fn steps_are_strided(work: &Work, strided: &[&Index]) -> bool {
    strided.iter().any(|offset| work.varies_in_reduction(offset))
}

/// Whether much of a long body is loads that each lane must make by itself, as in a binary search. Vectors would only
/// repeat that code for each lane.
fn is_search(work: &Work, parallel: &CollapsedLoops, lanes: i64) -> bool {
    /// A step of a search takes fewer instructions than this, with its gather.
    const STEP_INSTRUCTIONS: i64 = 16;
    let gathers =
        || work.footprint.gathers().filter(|(_, starts)| parallel.differs_by_lane(starts, lanes)).count() as i64;
    work.gathers_in_long_body() && gathers() * (STEP_INSTRUCTIONS + work.footprint.gathered_cost()) >= work.cost()
}

/// The rows of a stencil whose loads fit the registers, which CPUs with wider vectors have more of.
fn most_stencil_rows(work: &Work, native: i64) -> i64 {
    /// 3×3.
    const SMALL_WINDOW: i64 = 9;
    if work.size(&work.reduced_loops()) <= SMALL_WINDOW { native / 2 } else { native / 4 }
}

/// In a cheap elementwise kernel, an outer loop along which a strided input is contiguous for a whole vector.
fn transposed_loop(work: &Work, parallel: &CollapsedLoops, strided: &[&Index], lanes: i64) -> Option<usize> {
    /// The shuffles of a smaller block save nothing over scalar loads.
    const SMALLEST_BLOCK: i64 = 4;
    let is_copy = work.reduced_loops().is_empty() && work.scatter.is_none() && !work.root.has(Mark::Tile);
    let is_contiguous = |&position: &usize| {
        work.sizes()[position] >= lanes && strided.iter().any(|offset| offset.stride(position) == Some(1))
    };
    let pays = is_copy && lanes >= SMALLEST_BLOCK && work.cost() < CHEAP_BODY_INSTRUCTIONS;
    parallel.outer_loops.iter().copied().find(is_contiguous).filter(|_| pays)
}

/// Packing reads short pieces of rows that lie far apart. This is the loop further out that goes on along the same row.
fn packed_loop(work: &Work, parallel: &CollapsedLoops) -> Option<usize> {
    /// The widest panel, and the instructions of a copy with a cast or a pad.
    const LONGEST_PIECE: i64 = 64;
    const COPY_INSTRUCTIONS: i64 = 8;
    let is_copy = work.reduced_loops().is_empty() && work.scatter.is_none() && work.cost() < COPY_INSTRUCTIONS;
    let read = work.footprint.accesses[0].1.as_ref().filter(|_| is_copy && parallel.inner() <= LONGEST_PIECE)?;
    parallel.outer_loops.iter().copied().rev().skip(1).find(|&position| read.stride(position) == Some(parallel.inner()))
}

impl Schedule for VectorizedParallel {
    /// A task takes several whole rows if they are short, and else a part of one. The last, partial vector of a row is
    /// peeled, so that the others need no mask.
    fn emit(&self, e: &Elements) -> Launch {
        /// The positions of a requested tile share so much that together they cost about this many.
        const REQUESTED_TILE_POSITIONS: i64 = 2;
        let (work, lanes, parallel) = (e.work, self.lanes, &self.parallel);
        e.transposed_block.set(if self.transposes { lanes } else { 1 });
        let (length, trip_counts) = (work.size(&work.reduced_loops()), self.unrolling.trip_counts(parallel));
        let per_vector = work.cost()
            * if work.root.has(Mark::Tile) { REQUESTED_TILE_POSITIONS } else { self.unrolling.size() }
            * length
            * work.scatter.as_ref().map_or(1, |scatter| scatter.steps(work))
            * ceil_div(lanes, NOMINAL_LANES);
        let (rows, vectors) = (trip_counts.iter().product::<i64>(), ceil_div(parallel.inner(), lanes));
        let (rows_per_task, vectors_per_task) = match per_vector * vectors < TASK_INSTRUCTIONS {
            true => (steps_per_task(rows, per_vector * vectors), vectors),
            false => (ceil_div(rows, MOST_TASKS), steps_per_task(vectors, per_vector)),
        };
        let (down, across) = (ceil_div(rows, rows_per_task), ceil_div(vectors, vectors_per_task));
        let [row_block, vector_block] = task_id(e, down * across).unflatten([down, across]);
        let unrolled = match length <= LONGEST_UNROLLED_WINDOW {
            true => (MOST_UNROLLED_INSTRUCTIONS / work.cost()).min(length),
            false => (CHEAP_BODY_INSTRUCTIONS / work.cost()).clamp(1, MOST_LOOP_UNROLLING),
        };
        let are_needed =
            |first: &Index, count| e.is_any_tile_needed(&parallel.outer_loops, &self.unrolling.factors, first, count);
        let reach = e.in_units(e.reach(&parallel.inner_loops), &Index::default(), lanes);
        let compute_row = |row: Index| {
            let compute = |vector: Index| {
                let (tile, inner) = (row.delinearize(&trip_counts), vector * lanes + Index::lane(lanes));
                let positions = self.unrolling.positions(work, parallel, &tile, &inner);
                let body = || reduction::reduce_and_store(e, &positions, &Sequential { unrolled });
                if work.revisits() || work.scatter.is_some() { body() } else { e.interleaving_stores(body) }
            };
            let full = parallel.inner() / lanes;
            e.for_block_within(&vector_block, vectors_per_task, full, reach, |vector, _| compute(vector));
            if full < vectors {
                e.b.when(e.is_last(&vector_block, across), || compute(full.into()));
            }
        };
        let first_vector = &vector_block * vectors_per_task;
        let has_vectors = e.is_needed(&parallel.inner_loops, &(first_vector * lanes), vectors_per_task * lanes);
        e.when_needed(&[are_needed(&(&row_block * rows_per_task), rows_per_task), has_vectors], || {
            e.for_block(&row_block, rows_per_task, rows, |row, _| e.b.when(are_needed(&row, 1), || compute_row(row)));
        });
        Launch { groups: down * across, threads: 1 }
    }
}
