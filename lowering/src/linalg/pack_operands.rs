//! Packing, as in BLIS: on a CPU, copies a contraction's operand into the panels that its micro-kernel streams through.
//! An FPGA's large weights are packed likewise, for its array.
//!
//! The contraction then reads the packed tensor through views that undo the packing, so the schedule needs no
//! special case: the index arithmetic cancels. Packed weights are hoisted into `prepare`. Other operands are
//! packed on each call, where that pays, and often by the kernel that makes them.

use tensorc_dialects::ir::AffineExpr;
use tensorc_dialects::linalg::{Generic, map_of};
use tensorc_dialects::{Arith, Builder, Cpu, Element, Family, Mark, Module, Number, Op, Result, Value};

use super::attention;
use super::contraction::{Contraction, LEAST_TILE_SIDE, is_cast, is_windowed};
use super::depthwise::{is_depthwise, with_channels_last};
use super::group_steps::{self, dot_of};
use super::integer_range;
use super::ops::{Operand, Tensors, pick};
use super::pack_levels::Packing;
use super::tensor_op::TensorOp;
use super::weights::WeightAnalysis;
use crate::integers::ceil_div;

/// The columns in a panel of the right operand, which are those of the micro-kernel that the schedule will choose.
pub type PanelWidth = fn(&Contraction, &Cpu) -> i64;

/// The rows that lie together in a packed left operand: whole vectors of up to 16 lanes, and whole register
/// tiles of 4, 6, 8 or 12 rows.
pub const STRIP_ROWS: i64 = 48;
/// A copy of the left operand pays if it has several strips, and each is read for this many columns.
const LEAST_STRIPS: i64 = 4;
const LEAST_COLUMNS_FOR_STRIPS: i64 = 256;
/// Elements from one step of the reduction to the next, at which the hardware's prefetcher no longer follows.
const FAR_STRIDE: i64 = 256;
/// A right operand whose rows are contiguous can be read in place. A copy on each call pays once this many rows read it.
const LEAST_ROWS_TO_REPACK: i64 = 64;
/// Packed weights are decoded again for each register tile. From this many rows on, a decoded copy is cheaper.
const LEAST_ROWS_TO_DECODE_ONCE: i64 = 48;

/// The most columns of a core of an FPGA's engine.
pub const FPGA_PANEL: i64 = 64;
/// A smaller weight comes on chip in one block, whatever its layout, or is baked in.
const LEAST_FPGA_WEIGHT: i64 = 1 << 16;

pub fn run(module: Module, panel_width: PanelWidth) -> Result<()> {
    let target = module.target()?;
    if target.family == Family::Gpu {
        return Ok(());
    }
    let mut weights = WeightAnalysis::default();
    super::rewrite_ops(module, |b, op, kind| {
        if matches!(kind, TensorOp::Attention) && target.family == Family::Cpu {
            return pack_attention(b, op, &mut weights, |product| panel_width(product, &target.cpus[0])).map(|()| None);
        }
        let contraction = kind.as_reduction().and_then(Contraction::of);
        if let Some(depthwise) = contraction.as_ref().filter(|it| target.family == Family::Cpu && is_depthwise(it)) {
            return Ok(with_channels_last(b, depthwise, weights.is_weight(depthwise.rhs.0))?.map(|result| vec![result]));
        }
        let has_panels = |it: &Contraction| it.size(&it.n) >= LEAST_TILE_SIDE || it.is_tiled(target.family);
        let Some(contraction) = contraction.filter(has_panels) else { return Ok(None) };
        let Contraction { generic, lhs, rhs, m, n, .. } = &contraction;
        let is_packed_once = weights.is_weight(rhs.0) || super::hoist_invariants::is_invariant(rhs.0, generic.op);
        let (width, packs_lhs, packs_rhs) = if target.family == Family::Fpga {
            (FPGA_PANEL, false, weights.is_weight(rhs.0) && pays_on_fpga(&contraction))
        } else {
            let width = panel_width(&contraction, &target.cpus[0]);
            (width, lhs_pays(&contraction), rhs_pays(&contraction, width, is_packed_once))
        };
        if !packs_lhs && !packs_rhs {
            return Ok(None);
        }
        let lhs = if packs_lhs { pack(b, &contraction, lhs, m, STRIP_ROWS)? } else { lhs.clone() };
        let narrow =
            if target.family == Family::Fpga { (through_narrowest(b, rhs.0)?, rhs.1.clone()) } else { rhs.clone() };
        let rhs = if packs_rhs { pack(b, &contraction, &narrow, n, width)? } else { narrow };
        let parallel = generic.parallel().len();
        Ok(Some(vec![match dot_of(generic) {
            Some(dot) => group_steps::dot_contraction(b, dot, &generic.sizes, parallel, [lhs, rhs])?,
            None => b.contraction(&generic.sizes, parallel, lhs, rhs)?,
        }]))
    })
}

/// Packs the keys and the values, as the right operands of attention's two products.
fn pack_attention(
    b: &Builder,
    op: Op,
    weights: &mut WeightAnalysis,
    width: impl Fn(&Contraction) -> i64,
) -> Result<()> {
    let mut lhs = op.operand(0);
    for position in [1, 2] {
        // Nothing reads this product, which only says what the operand is used for.
        let product = attention::product(b, lhs, op.operand(position))?;
        let (rhs, width) = (op.operand(position), width(&product));
        if rhs_pays(&product, width, weights.is_weight(rhs) || super::hoist_invariants::is_invariant(rhs, op)) {
            let (packed, _) = pack(b, &product, &product.rhs, &product.n, width)?;
            op.set_operand(position, b.reshaped(packed, &rhs.shape()));
        }
        lhs = product.generic.op.result();
    }
    Ok(())
}

/// In panels, a tile of weights is one burst.
fn pays_on_fpga(contraction: &Contraction) -> bool {
    let [_, _, n, k] = contraction.dimensions();
    n % FPGA_PANEL == 0 && n * k >= LEAST_FPGA_WEIGHT && (n > FPGA_PANEL || !contraction.has_contiguous_columns())
}

/// The same integers, widened from the narrowest element that holds them, which is then what is packed.
fn through_narrowest(b: &Builder, tensor: Value) -> Result<Value> {
    let (wide, range) = (tensor.element(), integer_range::range(tensor));
    let forms = [
        (-128..=127, Element::I8, Arith::ExtSi(wide)),
        (0..=255, Element::I8, Arith::ExtUi(wide)),
        (-32768..=32767, Element::I16, Arith::ExtSi(wide)),
    ];
    match forms
        .into_iter()
        .find(|(own, ..)| wide == Element::I32 && own.contains(range.start()) && own.contains(range.end()))
    {
        Some((_, narrow, widen)) => b.mapped(widen, &[b.mapped(Arith::TruncI(narrow), &[tensor])?]),
        None => Ok(tensor),
    }
}

/// A left operand is read where it lies, unless each step of the reduction is far from the last, as in a weight gradient.
fn lhs_pays(contraction: &Contraction) -> bool {
    let Contraction { generic, lhs, m, n, k, .. } = contraction;
    let offset = contraction.source(lhs).offset;
    let stride = |loops: &[usize]| loops.last().map_or(0, |&last| offset.first_step(last));
    let is_large = contraction.size(m) >= LEAST_STRIPS * STRIP_ROWS && contraction.size(n) >= LEAST_COLUMNS_FOR_STRIPS;
    is_large && stride(m) == 1 && stride(k) >= FAR_STRIDE && !is_windowed(lhs, &generic.sizes)
}

/// A weight is packed once, so that always pays unless it is one panel already. Rows of up to two panels are nearly as
/// dense as they would be packed, so another operand is left as it is.
fn rhs_pays(contraction: &Contraction, width: i64, is_weight: bool) -> bool {
    let (m, n) = (contraction.size(&contraction.m), contraction.size(&contraction.n));
    if Packing::of(contraction).is_some() {
        m >= LEAST_ROWS_TO_DECODE_ONCE && Packing::of_rows(contraction).is_none()
    } else if contraction.has_contiguous_columns() && contraction.source(&contraction.rhs).bounds.is_empty() {
        n != width && (is_weight || (n > 2 * width && m >= LEAST_ROWS_TO_REPACK))
    } else {
        is_weight || (m >= LEAST_TILE_SIDE && !contraction.is_short_dots())
    }
}

/// The operand, read from a copy in panels, where `across` are the loops that those cut up.
fn pack(
    b: &Builder,
    contraction: &Contraction,
    (tensor, map): &Operand,
    across: &[usize],
    width: i64,
) -> Result<Operand> {
    // Narrow elements stay narrow in memory, and are widened as they are read.
    let cast = tensor.producer().filter(|_| TensorOp::defining(*tensor).is_some_and(|kind| is_cast(&kind)));
    let cast = cast.and_then(Generic::of).filter(|cast| cast.inputs[0].1 == map_of(0..cast.sizes.len()));
    let narrow = (cast.as_ref().map_or(*tensor, |cast| cast.inputs[0].0), map.clone());
    let (mut stored, map) = reshaped_mask(&narrow).unwrap_or(narrow);
    // Masks along the reduction stay with the contraction, which can then stop at them. So can the copy.
    let mut masks = Vec::new();
    while let Some(TensorOp::Mask { source, axis, extent, fill }) = TensorOp::defining(stored)
        && let Some(step) = contraction.k.iter().position(|&own| map[axis].as_loop() == Some(own))
    {
        masks.push((contraction.batch.len() + step, extent, fill));
        stored = source;
    }

    let operand = (stored, map);
    let matrices = contraction.as_matrices(b, &operand, &contraction.k, across)?;
    let matrices = in_panels(b, matrices, &copied_steps(contraction, &operand), width)?;
    let loops = [&contraction.batch[..], &contraction.k, across].concat();
    let unpacked = b.reshaped(matrices, &pick(&contraction.generic.sizes, &loops));
    let unpacked =
        masks.into_iter().rev().try_fold(unpacked, |x, (axis, extent, fill)| b.masked(x, axis, extent, fill))?;
    let widen = cast.and_then(|cast| Arith::of(cast.body().body()[0]));
    Ok((widen.map_or(Ok(unpacked), |widen| b.mapped(widen, &[unpacked]))?, map_of(loops)))
}

/// The operand as a read of a mask, if it only adds axes of one element to that, as a convolution does for its groups.
fn reshaped_mask((tensor, map): &Operand) -> Option<Operand> {
    let TensorOp::Reshape(source) = TensorOp::defining(*tensor)? else { return None };
    let TensorOp::Mask { .. } = TensorOp::defining(source)? else { return None };
    let mut axes = tensor.shape().into_iter().zip(map).filter(|(size, _)| *size != 1);
    let along = |size: i64| match size {
        1 => Some(AffineExpr::Constant(0)),
        _ => axes.next().filter(|(own, _)| *own == size).map(|(_, expr)| expr.clone()),
    };
    Some((source, source.shape().into_iter().map(along).collect::<Option<_>>()?))
}

/// The loops in which a copy takes the steps of the reduction. That is one, unless the operand is contiguous along an outer
/// reduced loop, as an image's gradient with its channels first is. The copy needs that loop to transpose whole blocks.
fn copied_steps(contraction: &Contraction, operand: &Operand) -> Vec<i64> {
    /// The side of a block, with the widest vectors.
    const BLOCK: i64 = 16;
    let (sizes, offset) = (&contraction.generic.sizes, contraction.source(operand).offset);
    let loops: Vec<usize> = contraction.k.iter().copied().filter(|&position| sizes[position] > 1).collect();
    let continues =
        |&outer: &usize, &inner: &usize| offset.first_step(outer) == offset.first_step(inner) * sizes[inner];
    let runs: Vec<&[usize]> = loops.chunk_by(continues).collect();
    let is_contiguous = |run: &&[usize]| offset.first_step(run[run.len() - 1]) == 1 && contraction.size(run) >= BLOCK;
    match runs.iter().any(is_contiguous) {
        true => runs.iter().map(|run| contraction.size(run)).collect(),
        false => vec![contraction.size(&contraction.k)],
    }
}

/// Matrices of `[batch, k, n]`, read from a copy of `[batch, panels, steps..., width]`, where the steps make up `k`.
pub fn in_panels(b: &Builder, matrices: Value, steps: &[i64], width: i64) -> Result<Value> {
    let [batch, k, n] = matrices.shape()[..] else { unreachable!("it is a batch of matrices") };
    let (panels, zero) = (ceil_div(n, width), Number::int(matrices.element(), 0));
    let padded = b.padded(matrices, &[0; 3], &[0, 0, panels * width - n], zero);
    let last = steps.len() + 2;
    let panels_first: Vec<usize> = [0].into_iter().chain(2..last).chain([1, last]).collect();
    let split = (b.reshaped(padded, &[&[batch], steps, &[panels, width]].concat()), map_of(panels_first.clone()));
    let shape = [&[batch, panels], steps, &[width]].concat();
    let packed = b.pointwise(&shape, matrices.element(), &[split], |element| Ok(element[0]))?;
    packed.producer().into_iter().for_each(|op| op.mark(Mark::Materialize));
    let padded = b.reshaped(b.permuted(packed, &panels_first)?, &[batch, k, panels * width]);
    Ok(b.sliced(padded, &[0; 3], &[batch, k, n], &[1; 3]))
}
