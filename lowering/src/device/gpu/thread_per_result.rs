//! A thread for each result, or vector of them: elementwise kernels, gathers, transposes, pools and depthwise convolutions.
//!
//! Neighbouring threads take neighbouring results, so that stores coalesce, and each runs its reduction, if it has one, alone.
//! Thread coarsening gives a thread several rows where they share loads: the overlapping windows of a stencil, or a
//! 4×4 block that it reads as vectors along one axis, transposes in registers, and writes as vectors along the other.

use tensorc_dialects::Target;

use super::{LANES, has_narrow_outputs, most_threads, thread_id, workgroup_id};
use crate::device::collapse::CollapsedLoops;
use crate::device::element::Elements;
use crate::device::reduction::{self, Sequential};
use crate::device::unroll_and_jam::{UnrollAndJam, is_stencil};
use crate::device::work::Work;
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::{ceil_div, divisors, next_power_of_two};

/// The threads of a transposing workgroup that lie side by side in the result. Their vectors fill a cache line of 128 bytes.
const TRANSPOSE_WIDTH: i64 = 8;
/// A transposed block holds sixteen copies of the body, which must have fewer instructions than this to fit the registers.
const TRANSPOSED_BODY_INSTRUCTIONS: i64 = 32;
/// The most rows of a stencil that one thread takes. More would save few loads, and cost occupancy.
const MOST_COARSENING: i64 = 4;
/// In one flat run of more results than this, the masked vector at its end hardly matters.
const LONG_RUN: i64 = 1024;
/// A kernel that has under this fraction of the threads that would fill the GPU takes the smallest workgroups, to reach more cores.
const SMALL_KERNEL_FRACTION: i64 = 16;
/// A reduction is unrolled up to this many instructions: whole if it is a short window, and else by a few steps.
const MOST_UNROLLED_INSTRUCTIONS: i64 = 256;
const LONGEST_UNROLLED_WINDOW: i64 = 32;
const LOOP_UNROLLING: i64 = 8;

/// The sizes of workgroup to try, best first. The fewer the threads of a kernel, the smaller its workgroups, so that
/// they spread over more cores. 256 is the most that every GPU allows.
const WORKGROUPS_OF_SMALL_KERNEL: &[i64] = &[64];
const WORKGROUPS_BELOW_SATURATION: &[i64] = &[128, 64];
const WORKGROUPS_AT_SATURATION: &[i64] = &[256, 128];

pub struct ThreadPerResult {
    pub threads: i64,
    pub lanes: i64,
    pub coarsening: UnrollAndJam,
    /// The outer loop along which the input is contiguous, if a thread transposes a block in its registers.
    pub transposed: Option<usize>,
}

impl ThreadPerResult {
    /// The candidates, best first: each size of workgroup that suits the number of results, with each coarsening.
    /// Of the reasons to coarsen, a tile that the root is marked with wins, then a register transpose, then a stencil's rows.
    pub fn ranked(work: &Work, target: &Target) -> Vec<Self> {
        let (parallel, gpu, most) = (CollapsedLoops::parallel(work), target.gpu(), most_threads(target));
        let (saturating, lanes) = (gpu.saturating_threads(), lanes(work, &parallel, gpu.saturating_threads()));
        let (vectors, strided) = (parallel.size() / lanes, parallel.strided_accesses(&work.footprint, LANES));

        let may_transpose = lanes == LANES
            && work.reduced_loops().is_empty()
            && work.cost() < TRANSPOSED_BODY_INSTRUCTIONS
            && most >= TRANSPOSE_WIDTH;
        let input_is_contiguous = |&position: &usize| {
            work.sizes()[position] % LANES == 0 && strided.iter().any(|offset| offset.stride(position) == Some(1))
        };
        let transposed = parallel.outer_loops.iter().copied().find(input_is_contiguous).filter(|_| may_transpose);
        let stencil_rows =
            parallel.outer_loops.last().copied().filter(|_| lanes == LANES && strided.is_empty() && is_stencil(work));
        let factors: Vec<i64> = match (transposed, stencil_rows) {
            (Some(_), _) => vec![LANES, 1],
            // Only as far as leaves enough threads.
            (_, Some(rows)) => divisors(work.sizes()[rows], (vectors / saturating).min(MOST_COARSENING)).collect(),
            _ => vec![1],
        };
        let workgroup_sizes: &[i64] = match vectors {
            _ if vectors < saturating / SMALL_KERNEL_FRACTION => WORKGROUPS_OF_SMALL_KERNEL,
            _ if vectors < saturating => WORKGROUPS_BELOW_SATURATION,
            _ => WORKGROUPS_AT_SATURATION,
        };

        let candidate = |threads: i64, factor: i64| {
            let (coarsening, lanes) = match UnrollAndJam::requested(work, &parallel) {
                // A whole tile of vectors would not fit the registers.
                Some(requested) => (requested, 1),
                None => (UnrollAndJam::along(&parallel, transposed.or(stencil_rows), factor), lanes),
            };
            let needed = next_power_of_two(parallel.size() / lanes / coarsening.size());
            let threads = threads.min(needed).max(gpu.subgroup_size()).max(TRANSPOSE_WIDTH).min(most);
            Self { threads, lanes, coarsening, transposed: transposed.filter(|_| factor > 1) }
        };
        workgroup_sizes
            .iter()
            .flat_map(|&threads| factors.iter().map(move |&factor| candidate(threads, factor)))
            .collect()
    }

    /// The workgroups, and this thread's place in a grid of that shape, with the threads dealt out in row-major order.
    fn distribute_flat(&self, e: &Elements, mut shape: Vec<i64>) -> (i64, Vec<Index>) {
        let count: i64 = shape.iter().product();
        let groups = ceil_div(count, self.threads);
        let flat = workgroup_id(e, groups) * self.threads + thread_id(e, self.threads);
        // Threads past the end overflow the first axis that is longer than one, whose bound then stops them. So there must be one.
        if count == 1 {
            shape[0] = 2;
        }
        (groups, flat.delinearize(&shape))
    }

    /// The same with a block for each workgroup, of `axis` by the last, so that its reads and its writes both coalesce.
    fn distribute_blocks(&self, e: &Elements, mut shape: Vec<i64>, axis: usize) -> (i64, Vec<Index>) {
        let (axes, block) = ([axis, shape.len() - 1], [self.threads / TRANSPOSE_WIDTH, TRANSPOSE_WIDTH]);
        axes.into_iter().zip(block).for_each(|(axis, length)| shape[axis] = ceil_div(shape[axis], length));
        let groups = shape.iter().product();
        let mut place = workgroup_id(e, groups).delinearize(&shape);
        for ((axis, length), in_block) in axes.into_iter().zip(block).zip(thread_id(e, self.threads).unflatten(block)) {
            place[axis] = &place[axis] * length + in_block;
        }
        (groups, place)
    }
}

/// Vectors, where the results fill them, and where they leave enough threads or make whole words.
fn lanes(work: &Work, parallel: &CollapsedLoops, saturating_threads: i64) -> i64 {
    let fills_vectors = parallel.inner() % LANES == 0 || (parallel.outer() == 1 && parallel.size() > LONG_RUN);
    // Where each result reads a row of its own, lanes only spread a subgroup's loads over four times the cache lines.
    let strided = parallel.strided_accesses(&work.footprint, LANES);
    let reads_rows = strided.iter().any(|offset| work.varies_in_reduction(offset));
    let pays = (parallel.size() >= saturating_threads && !reads_rows) || has_narrow_outputs(work);
    if fills_vectors && pays && !work.gathers_in_long_body() && work.scatter.is_none() { LANES } else { 1 }
}

impl Schedule for ThreadPerResult {
    fn emit(&self, e: &Elements) -> Launch {
        let (work, parallel) = (e.work, CollapsedLoops::parallel(e.work));
        let shape = [self.coarsening.trip_counts(&parallel), vec![ceil_div(parallel.inner(), self.lanes)]].concat();
        let (groups, mut place) = match parallel.outer_loops.iter().position(|&own| Some(own) == self.transposed) {
            Some(axis) => self.distribute_blocks(e, shape, axis),
            None => self.distribute_flat(e, shape),
        };
        let inner = place.pop().expect("the shape ends in the inner loop") * self.lanes + Index::lane(self.lanes);
        e.transposed_block.set(if self.transposed.is_some() { LANES } else { 1 });
        let is_window = work.size(&work.reduced_loops()) <= LONGEST_UNROLLED_WINDOW;
        let most_steps = if is_window { LONGEST_UNROLLED_WINDOW } else { LOOP_UNROLLING };
        let sequential = Sequential { unrolled: (MOST_UNROLLED_INSTRUCTIONS / work.cost()).clamp(1, most_steps) };
        let tiles = parallel.outer_loops.iter().zip(&self.coarsening.factors).zip(&place);
        let mut tests: Vec<_> =
            tiles.map(|((&own, &factor), tile)| e.is_needed(&[own], &(tile * factor), factor)).collect();
        tests.push(e.is_needed(&parallel.inner_loops, &inner.at_lane(0), self.lanes));
        e.when_needed(&tests, || {
            reduction::reduce_and_store(e, &self.coarsening.positions(work, &parallel, &place, &inner), &sequential);
        });
        Launch { groups, threads: self.threads }
    }
}
