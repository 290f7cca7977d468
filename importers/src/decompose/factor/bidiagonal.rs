//! Singular values and vectors of real upper bidiagonal matrices.
//!
//! A matrix B is given by its diagonal, of `[B, n]`, and the one beside it. Squares of its elements must stay far from overflow.

use tensorc_dialects::{DType, Result};

use super::blocks::{ACROSS, zeros};
use super::grid::{epsilon, squared};
use super::secular::{self, bisect};
use crate::tensor::Tensor;
use crate::tensor::axes::Axes;

/// The singular values, falling, as `[B, n]`. Their squares are found by bisection, all at once.
///
/// `BᵀB - shift` has a negative pivot for each square below the shift. The stationary qd transform gives the pivots without
/// forming that product, so each value keeps its own digits.
pub(super) fn values<'b>(main: Tensor<'b>, beside: Tensor<'b>) -> Result<Tensor<'b>> {
    let (shape, size) = (main.shape(), main.size(1)?);
    let [main, beside] = [main, beside.pad_axis(1, 0, 1, 0.0)?].map(squared);
    let most = (main + beside).largest(&[1])?.unsqueeze(1)?.broadcast_to(&shape)? * 4;
    let larger = main.w.iota(&shape, DType::I32, 1)?;
    let squares = bisect(most, |shift| {
        let [_, count] = main.w.repeat(size, [-shift, larger], |row, [change, count]| {
            let pivot = main.pick(1, row)? + change;
            // A pivot of zero counts as one rounding error above it.
            let ratio = pivot.eq(0).select(-1.0 / epsilon(main), change / pivot);
            Ok([ratio * beside.pick(1, row)? - shift, count + pivot.lt(0).convert(DType::I32)])
        })?;
        Ok(count.lt(size))
    })?;
    Ok(squares.sqrt())
}

/// Columns along the right singular vectors, in the order of [`values`], and whether each matrix failed, as `[B, 1, 1]`.
///
/// They are half of each eigenvector of Golub and Kahan's tridiagonal matrix, whose eigenvalues are `±σ`. Those of small
/// values mix with their negatives', so the columns must still be made orthonormal, from the first on. That moves each by
/// about `ε ‖B‖ / σ`, which is no more than rounding B would.
pub(super) fn right_vectors<'b>(main: Tensor<'b>, beside: Tensor<'b>) -> Result<[Tensor<'b>; 2]> {
    let [count, size] = main.dims()?;
    let in_turn = Tensor::stack(&[main, beside.pad_axis(1, 0, 1, 0.0)?], 2)?.reshape(&[count, 2 * size])?;
    // With no tear through an element of B's diagonal, a diagonal B keeps exact vectors.
    let ([_, vectors], failed) = secular::diagonalise(zeros(in_turn)?, in_turn.narrow(1, 0, 2 * size - 1)?, 2)?;
    let halves = vectors.slice(&[0, 0, size], &[count, size, size], &[1, 2, 1])?;
    Ok([halves.reverse(&[ACROSS])?, failed])
}
