//! Outer-loop vectorisation, for kernels whose rows are short: the channels of a pixel, or the parts of a stack.
//!
//! Each lane takes a row of its own, and the row is unrolled. So the vectors are full, and a concatenation along the row
//! computes only the part that each column lies in. The price is that accesses to the rows are strided.

use tensorc_dialects::Mark;

use super::{SCALAR_ELEMENT, strided_element};
use crate::device::collapse::CollapsedLoops;
use crate::device::unroll_and_jam::UnrollAndJam;
use crate::device::work::Work;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::linalg::tensor_op::TensorOp;

/// Longer rows, or more instructions in one, take too long to compile.
const LONGEST_ROW: i64 = 64;
const MOST_INSTRUCTIONS: f64 = 2048.0;
/// What a vector that is not full costs besides. Its stores are masked, which some CPUs do a lane at a time.
const PARTIAL_VECTOR: f64 = 8.0;

/// The loops and their unrolling, if that takes fewer instructions than vectors of `lanes` along the rows do.
pub fn across_rows(
    work: &Work,
    along: &CollapsedLoops,
    lanes: i64,
    native: i64,
) -> Option<(CollapsedLoops, UnrollAndJam)> {
    let (length, steps) = (along.inner(), work.size(&work.reduced_loops()) as f64);
    if length > LONGEST_ROW || work.scatter.is_some() || work.root.has(Mark::Tile) || work.revisits() {
        return None;
    }
    let (across, parts) = (along.interchanged(work), parts_of_row(work, along) as f64);
    let one_part = steps * work.cost() as f64 / parts;
    if across.inner() < native || (length >= native && parts == 1.0) || one_part * length as f64 > MOST_INSTRUCTIONS {
        return None;
    }
    let strided = |loops: &CollapsedLoops, lanes: i64| -> f64 {
        let instructions =
            |offset: &Index| strided_element(loops, offset, lanes) * frequency(work, along, parts, offset);
        let gathers = work.footprint.gathers().filter(|(_, starts)| loops.differs_by_lane(starts, lanes)).count();
        loops.strided_accesses(&work.footprint, lanes).into_iter().map(instructions).sum::<f64>()
            + SCALAR_ELEMENT * steps * gathers as f64
    };
    let partial = if length % lanes == 0 { 0.0 } else { PARTIAL_VECTOR };
    // A part is computed once for each vector that it has a lane in.
    let row = (parts - 1.0 + ceil_div(length, lanes) as f64) * one_part + partial;
    let vectors = ceil_div(across.inner(), native) as f64 / across.inner() as f64;
    let pays = one_part * vectors + strided(&across, native) < row / length as f64 + strided(along, lanes);
    let factor = |position: &usize| if along.inner_loops.contains(position) { work.sizes()[*position] } else { 1 };
    let unrolling = UnrollAndJam { factors: across.outer_loops.iter().map(factor).collect() };
    pays.then_some((across, unrolling))
}

/// How often an access is made for each result, in rows of that many parts.
fn frequency(work: &Work, along: &CollapsedLoops, parts: f64, offset: &Index) -> f64 {
    let steps = if work.varies_in_reduction(offset) { work.size(&work.reduced_loops()) as f64 } else { 1.0 };
    let is_shared_by_row = !offset.uses(|position| along.inner_loops.contains(&position));
    let is_store = work.outputs.iter().any(|output| output.offset(&output.index) == *offset);
    match (is_shared_by_row, is_store) {
        (true, _) => steps / along.inner() as f64,
        (false, true) => steps,
        (false, false) => steps / parts,
    }
}

/// How many parts the kernel's concatenations cut a row into.
fn parts_of_row(work: &Work, along: &CollapsedLoops) -> usize {
    let cuts = |op| match TensorOp::of(op) {
        Some(TensorOp::Concat { parts, axis }) => {
            let is_along_row = |index: &[Index]| index[axis].uses(|position| along.inner_loops.contains(&position));
            if work.footprint.places(op.result()).any(is_along_row) { parts.len() - 1 } else { 0 }
        }
        _ => 0,
    };
    (1 + work.function.block().body().into_iter().map(cuts).sum::<usize>()).min(along.inner() as usize)
}
