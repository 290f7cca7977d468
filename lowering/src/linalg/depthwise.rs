//! Packing for a depthwise convolution on a CPU. Its vectors run across the channels, so its operands need those last.

use tensorc_dialects::linalg::map_of;
use tensorc_dialects::{Builder, Mark, Result, Value};

use super::contraction::{Contraction, LEAST_TILE_SIDE, is_windowed};
use super::group_steps::dot_of;
use super::ops::{Operand, Tensors, inverse, pick};

/// A copy on each call pays for an operand whose elements are each read this often.
const LEAST_READS: i64 = 2;

pub fn is_depthwise(contraction: &Contraction) -> bool {
    let Contraction { generic, lhs, batch, m, n, .. } = contraction;
    n.is_empty() && batch.last() > m.last() && dot_of(generic).is_none() && is_windowed(lhs, &generic.sizes)
}

/// The same convolution on copies of the operands that lie another way, if there are any that it pays to copy.
pub fn with_channels_last(b: &Builder, contraction: &Contraction, has_weights: bool) -> Result<Option<Value>> {
    let Contraction { generic, lhs, rhs, batch, .. } = contraction;
    let (channel, steps) = (batch[batch.len() - 1], generic.sizes.iter().product::<i64>());
    let is_strided = |operand: &Operand| contraction.source(operand).offset.first_step(channel) > 1;
    let pays =
        |operand: &Operand| generic.sizes[channel] >= LEAST_TILE_SIDE && steps >= LEAST_READS * operand.0.count();
    let (copies_image, copies_filter) = (is_strided(lhs) && pays(lhs), is_strided(rhs) && (has_weights || pays(rhs)));
    if !copies_image && !copies_filter {
        return Ok(None);
    }
    let image = if copies_image { image_copy(b, lhs, channel)? } else { lhs.clone() };
    let filter = if copies_filter { filter_copy(b, contraction)? } else { rhs.clone() };
    b.contraction(&generic.sizes, generic.parallel().len(), image, filter).map(Some)
}

/// With its padding, which the taps then need not test for.
fn image_copy(b: &Builder, (image, map): &Operand, channel: usize) -> Result<Operand> {
    let mut order = Vec::from_iter(0..map.len());
    order.sort_by_key(|&axis| map[axis].uses(channel));
    Ok((stored(b, *image, &order)?, pick(map, &order)))
}

fn filter_copy(b: &Builder, contraction: &Contraction) -> Result<Operand> {
    let Contraction { generic, rhs, batch, k, .. } = contraction;
    let filter = b.reshaped(contraction.as_matrices(b, rhs, k, &[])?, &[contraction.size(batch), contraction.size(k)]);
    let loops = [&k[..], batch].concat();
    Ok((b.reshaped(stored(b, filter, &[1, 0])?, &pick(&generic.sizes, &loops)), map_of(loops)))
}

/// A copy in memory, with its axes in that order.
fn stored(b: &Builder, tensor: Value, order: &[usize]) -> Result<Value> {
    let operand = (tensor, map_of(inverse(order)));
    let copy = b.pointwise(&pick(&tensor.shape(), order), tensor.element(), &[operand], |element| Ok(element[0]))?;
    copy.producer().into_iter().for_each(|op| op.mark(Mark::Materialize));
    Ok(copy)
}
