//! The limits on a tensor's shape, which `docs/operations.md` lists.

use crate::{Result, ensure};

/// The most axes that a tensor may have.
pub const MAX_RANK: usize = 32;

/// The most elements that a tensor may have.
pub const MAX_ELEMENTS: i64 = 1 << 40;

/// The elements in a shape, or none if they are too many. Empty axes count as one, so that no stride overflows.
pub fn checked_count(shape: &[i64]) -> Option<i64> {
    let bound = shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size.max(1)))?;
    (bound <= MAX_ELEMENTS && shape.iter().all(|&size| size >= 0)).then(|| shape.iter().product())
}

/// Fails unless a tensor can have this shape.
pub fn check_shape(shape: &[i64]) -> Result<()> {
    ensure!(shape.len() <= MAX_RANK, "a tensor has rank {}, and the limit is {MAX_RANK}", shape.len());
    ensure!(shape.iter().all(|&size| size >= 0), "the shape {shape:?} has a negative size");
    ensure!(checked_count(shape).is_some(), "the shape {shape:?} has more elements than the limit of 2^40");
    Ok(())
}
