//! The schedules of the CPU family. A kernel is a fixed number of tasks, which a thread pool runs in any order.
//!
//! | schedule | for |
//! |---|---|
//! | [`BlockedMatmul`] | Contractions: `blocking` chooses cache blocks and a micro-kernel, and `matmul` writes them |
//! | [`DotProducts`] | A few rows times a matrix that lies along a short reduction |
//! | [`FusedAttention`] | Attention |
//! | [`VectorizedReduction`] | Reductions along contiguous rows |
//! | [`VectorizedParallel`] | Everything else |

pub(super) mod attention;
pub(super) mod blocking;
pub(super) mod dot_products;
mod factored_matmul;
mod matmul;
mod short_rows;
pub(super) mod vectorize_parallel;
pub(super) mod vectorize_reduction;

use attention::FusedAttention;
use blocking::BlockedMatmul;
pub use blocking::panel_width;
use dot_products::DotProducts;
use tensorc_dialects::{Cpu, Family};
use vectorize_parallel::VectorizedParallel;
use vectorize_reduction::VectorizedReduction;

use super::Schedule;
use super::addressing::MOST_INTERLEAVED;
use super::collapse::CollapsedLoops;
use super::element::Elements;
use super::work::{Footprint, Work};
use crate::index::Index;
use crate::integers::ceil_div;

/// Roughly the vector instructions in a task: enough to pay for waking a core, and few enough to balance.
const TASK_INSTRUCTIONS: i64 = 24_000;
/// More tasks than this would balance no better, on any CPU.
const MOST_TASKS: i64 = 1024;
/// A task's size is counted in vectors of this many lanes on every CPU, so that it has the same work on all.
const NOMINAL_LANES: i64 = 16;
/// The bytes of a lane: an f32, or an integer that narrower ones are widened to.
const LANE_BYTES: i64 = 4;
const CACHE_LINE_BYTES: i64 = 64;
/// The instructions for an element of a strided access: its share of the shuffles, or else a scalar load or store with an
/// insertion or extraction.
const INTERLEAVED_ELEMENT: f64 = 0.5;
const SCALAR_ELEMENT: f64 = 2.0;

/// The schedules for a kernel, best first.
pub(super) fn candidates(work: &Work, cpu: &Cpu) -> Vec<Box<dyn Schedule>> {
    /// Reducing over the lanes at the end of a row costs about this many instructions.
    const HORIZONTAL_REDUCTION: f64 = 8.0;
    if let Some(attention) = &work.attention {
        return vec![Box::new(FusedAttention::choose(&attention.second, cpu))];
    } else if let Some(contraction) = work.contraction().filter(|contraction| contraction.is_tiled(Family::Cpu)) {
        return BlockedMatmul::ranked(&contraction, cpu).into_iter().map(|matmul| Box::new(matmul) as _).collect();
    }
    let native = native_lanes(cpu);
    if DotProducts::suits(work) {
        return vec![Box::new(DotProducts { lanes: native })];
    }
    let across = VectorizedParallel::choose(work, native);
    let is_cheaper = |along: &VectorizedReduction| {
        let horizontal = HORIZONTAL_REDUCTION / work.size(&work.reduced_loops()) as f64;
        vector_cost(work, &CollapsedLoops::reduced(work), along.lanes.min(native)) + horizontal
            < vector_cost(work, &across.parallel, across.lanes.min(native))
    };
    match VectorizedReduction::choose(work, native).filter(is_cheaper) {
        Some(along) => vec![Box::new(along), Box::new(across)],
        None => vec![Box::new(across)],
    }
}

/// Roughly the instructions for one position of all loops, with vectors along the inner one of `loops`.
fn vector_cost(work: &Work, loops: &CollapsedLoops, lanes: i64) -> f64 {
    let length = work.size(&work.reduced_loops()) as f64;
    let frequency = |offset: &&Index| if work.varies_in_reduction(offset) { 1.0 } else { 1.0 / length };
    let each_lane = |offset: &&Index| frequency(offset) * strided_element(loops, offset, lanes);
    let strided: f64 = loops.strided_accesses(&work.footprint, lanes).iter().map(each_lane).sum();
    // A gather in the reduction reads scalars if its lanes each have a start of their own.
    let is_by_lane = |(index, starts): &(&[Index], Footprint)| {
        work.placements.varies_along_reduction(index) && loops.differs_by_lane(starts, lanes)
    };
    let strided = strided + SCALAR_ELEMENT * work.footprint.gathers().filter(is_by_lane).count() as f64;
    let per_vector = work.cost() as f64 + strided * lanes as f64;
    per_vector * ceil_div(loops.inner(), lanes) as f64 / loops.inner() as f64
}

/// The instructions for each element of an access that is not contiguous along the inner one of `loops`.
fn strided_element(loops: &CollapsedLoops, offset: &Index, lanes: i64) -> f64 {
    let is_interleaved = loops.lane_stride(offset, lanes).is_some_and(|stride| stride.abs() <= MOST_INTERLEAVED);
    if is_interleaved { INTERLEAVED_ELEMENT } else { SCALAR_ELEMENT }
}

/// The lanes of a vector register.
pub(super) fn native_lanes(cpu: &Cpu) -> i64 {
    i64::from(cpu.vector_bytes) / LANE_BYTES
}

/// The lanes that suit a loop of that length: those of a register, unless it is shorter.
fn lanes_for(length: i64, native: i64) -> i64 {
    native.min((length as u64).next_power_of_two() as i64)
}

fn task_id(e: &Elements, tasks: i64) -> Index {
    e.variable(e.b.group_id(0), tasks)
}

/// How many of `count` steps, each of that many instructions, make one task.
pub(super) fn steps_per_task(count: i64, instructions: i64) -> i64 {
    let tasks = (count.saturating_mul(instructions) / TASK_INSTRUCTIONS).clamp(1, MOST_TASKS).min(count);
    ceil_div(count, tasks)
}
