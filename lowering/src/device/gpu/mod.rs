//! The schedules of the GPU family. A workgroup is CUDA's block, a subgroup its warp, and workgroup memory its shared memory.
//!
//! | schedule | for | built on |
//! |---|---|---|
//! | [`SimtMatmul`] | Contractions, on the ordinary multiply-add lanes | `tile_config`, `cost_model`, `grid`, `tile_loader`, `software_pipeline` |
//! | [`MmaMatmul`] | Contractions, on matrix units | `matrix_operands`, `mma_ranking`, `range_scaling`, `grid`, `tile_loader`, `software_pipeline`, `epilogue_prefetch` |
//! | [`FlashAttention`] | Attention, on the ordinary lanes | `query_block`, the main loop of `simt_matmul` |
//! | [`MmaAttention`] | Attention, on matrix units | `query_block`, `tile_loader` |
//! | [`FlashDecoding`] | Attention with few queries | `query_block` |
//! | [`MatrixVector`] | Products with a few vectors, of a matrix that lies along the reduction | `cooperative_reduction` |
//! | [`CooperativeReduction`] | Reductions, with several threads for each result | `device::reduction`, `subgroup_all_reduce` |
//! | [`ThreadPerResult`] | Everything else | `device::reduction` |
//!
//! The target's limits say what a schedule may use, and its [`Gpu`](tensorc_dialects::Gpu) description what is fast.
//! No schedule relies on lock-step execution, zeroed memory or any order among workgroups, and only those for matrix units rely on
//! the size of a subgroup.

pub(super) mod cooperative_reduction;
mod cost_model;
mod epilogue_prefetch;
pub(super) mod flash_attention;
pub(super) mod flash_decoding;
mod grid;
pub(super) mod matrix_operands;
pub(super) mod matrix_vector;
pub(super) mod mma_attention;
pub(super) mod mma_matmul;
pub(super) mod mma_ranking;
mod query_block;
mod range_scaling;
pub(super) mod simt_matmul;
pub(super) mod software_pipeline;
pub(super) mod subgroup_all_reduce;
pub(super) mod thread_per_result;
pub(super) mod tile_config;
mod tile_loader;

use cooperative_reduction::CooperativeReduction;
pub use cost_model::{is_scaled, split_k_parts};
use flash_attention::FlashAttention;
use flash_decoding::FlashDecoding;
use matrix_operands::{OffMatrixUnits, is_meant_for_matrix_units};
use matrix_vector::MatrixVector;
use mma_attention::MmaAttention;
use mma_matmul::MmaMatmul;
use simt_matmul::SimtMatmul;
use tensorc_dialects::{Family, Target};
use thread_per_result::ThreadPerResult;

use super::Schedule;
use super::element::Elements;
use super::work::Work;
use crate::Options;
use crate::index::Index;

/// The lanes of the widest access: 128 bits of f32.
pub(super) const LANES: i64 = 4;
/// The bytes of a register, and of the narrowest element that every GPU can store alone.
const WORD_BYTES: i64 = 4;
/// Positions in a pair of sizes. The left operand's tile runs along `M`, the result's rows, and the right one's along `N`.
const M: usize = 0;
const N: usize = 1;

/// The schedules for a kernel that are within the target's limits, best first.
pub(super) fn candidates<'a>(work: &Work, target: &'a Target, options: &Options) -> Vec<Box<dyn Schedule + 'a>> {
    fn boxed<'a>(schedules: Vec<impl Schedule + 'a>) -> impl Iterator<Item = Box<dyn Schedule + 'a>> {
        schedules.into_iter().map(|schedule| Box::new(schedule) as _)
    }
    if let Some(attention) = &work.attention {
        if attention.sizes.has_few_queries() {
            return vec![Box::new(FlashDecoding::choose(attention.sizes, target))];
        }
        let simt = FlashAttention { gpu: target.gpu() };
        return boxed(MmaAttention::ranked(attention, target)).chain(boxed(vec![simt])).collect();
    }
    let untiled =
        || boxed(CooperativeReduction::ranked(work, target)).chain(boxed(ThreadPerResult::ranked(work, target)));
    let Some(contraction) = work.contraction().filter(|contraction| contraction.is_tiled(Family::Gpu)) else {
        return boxed(MatrixVector::ranked(work, target)).chain(untiled()).collect();
    };
    let others: Vec<_> = match SimtMatmul::ranked(&contraction, target) {
        simt if simt.is_empty() => untiled().collect(),
        simt => boxed(simt).collect(),
    };
    let (mma, reason) = match MmaMatmul::ranked(&contraction, target, options) {
        Ok(mma) => (mma, "this variant is for devices that lack them"),
        Err(reason) => (Vec::new(), reason),
    };
    let is_expected = is_meant_for_matrix_units(&contraction, options);
    let explain = |schedule| if is_expected { Box::new(OffMatrixUnits { schedule, reason }) } else { schedule };
    boxed(mma).chain(others.into_iter().map(explain)).collect()
}

/// The most threads that a workgroup may have, as a power of two.
fn most_threads(target: &Target) -> i64 {
    1 << target.limits.threads.ilog2()
}

/// Whether a kernel writes elements narrower than a word. A thread should then write whole words, as parts need atomics.
fn has_narrow_outputs(work: &Work) -> bool {
    work.outputs.iter().any(|output| (output.value.element().bytes() as i64) < WORD_BYTES)
}

fn workgroup_id(e: &Elements, workgroups: i64) -> Index {
    e.variable(e.b.group_id(0), workgroups)
}

fn thread_id(e: &Elements, threads: i64) -> Index {
    e.variable(e.b.thread_id(), threads)
}
