//! Passes on linalg operations, which end with fused kernels. `pipeline.rs` has their order, and
//! `docs/internals/glossary.md` the terms.
//!
//! The files that are no pass are what those share: [`tensor_op`] classifies operations, [`contraction`] and [`reduction`]
//! recognise two kinds of generic, [`ops`] builds, and [`weights`], [`kernel`] and [`fingerprint`] analyse.

pub mod attention;
pub mod break_view_chains;
pub mod call_blas;
pub mod choose_layouts;
pub mod concatenate_in_place;
pub mod contraction;
pub mod defer_norms;
mod depthwise;
pub mod fingerprint;
pub mod fold_scales;
pub mod from_graph;
pub mod from_upstream;
pub mod fuse;
pub mod group_steps;
pub mod hoist_invariants;
pub mod hoist_weights;
pub mod integer_range;
pub mod kernel;
pub mod limit_loops;
pub mod merge_constants;
pub mod merge_kernels;
pub mod narrow_operands;
pub mod ops;
pub mod pack_levels;
pub mod pack_operands;
mod pairwise;
pub mod prescale_weights;
pub mod quantize_weights;
pub mod read_parts;
pub mod reduction;
pub mod shrink_broadcasts;
pub mod split_reductions;
pub mod tensor_op;
pub mod tie_operands;
pub mod unroll_coordinates;
mod weights;
pub mod winograd;

use tensor_op::TensorOp;
use tensorc_dialects::{Builder, Module, Op, Result, Value, remove_dead_code};

use crate::{Choice, Options};

/// When optimising, offers each operation in turn to a rule, which may write what replaces it.
fn rewrite_ops(
    module: Module,
    mut rule: impl FnMut(&Builder, Op, &TensorOp) -> Result<Option<Vec<Value>>>,
) -> Result<()> {
    if !Options::of(module).optimize {
        return Ok(());
    }
    for function in module.public_functions() {
        for op in function.op().walk().into_iter().filter(|op| op.block().is_some()) {
            let Some(kind) = TensorOp::of(op) else { continue };
            if let Some(results) = rule(&Builder::before(op), op, &kind).map_err(|error| error.at(op.location()))? {
                op.replace(&results);
            }
        }
        remove_dead_code(function.block());
    }
    Ok(())
}

/// Like [`rewrite_ops`], for a rewrite that a tuner may have asked to leave out. Records whether it was made.
fn rewrite_by_choice(
    module: Module,
    choice: Choice,
    mut rule: impl FnMut(&Builder, Op, &TensorOp) -> Result<Option<Vec<Value>>>,
) -> Result<()> {
    if Options::of(module).undo.contains(&choice) {
        return Ok(());
    }
    rewrite_ops(module, |b, op, kind| Ok(rule(b, op, kind)?.inspect(|_| choice.record(module))))
}
