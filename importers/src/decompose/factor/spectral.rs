//! Eigenvalues of Hermitian matrices, and singular values, with their vectors.
//!
//! A matrix *fails* if it holds a NaN or an infinity, or if its iteration does not converge. All its results are then
//! NaN, and the rest of its batch is not affected.

use tensorc_dialects::{DType, Result};

use super::blocks::{ACROSS, DOWN, batched, past, product};
use super::grid::{Grid, adjoint, check_precision, diagonal, epsilon, reordered, squared, transposed};
use super::householder::{bidiagonalise, tridiagonalise};
use super::qr::{householder_product, multiply_by_q, qr};
use super::{bidiagonal, jacobi, secular};
use crate::decompose::ordering::top_k;
use crate::tensor::axes::Axes;
use crate::tensor::{DTypeExt, Direction, Tensor};

/// Up to this size Jacobi's method is faster than a reduction to a tridiagonal or bidiagonal matrix.
const LARGEST_SWEPT: i64 = 32;

/// Matrices that are scaled exactly, each by a power of two, to where the iterations neither overflow nor underflow.
struct Scaled<'b> {
    /// A matrix that is not finite is zero here, so that it does not hold up its batch.
    matrices: Tensor<'b>,
    /// The factor that undoes the scaling.
    unit: Tensor<'b>,
    is_finite: Tensor<'b>,
}

impl<'b> Scaled<'b> {
    /// The largest element goes a quarter of the way up the exponents. That leaves room above for sums of squares, and
    /// more below for small elements.
    fn of(grid: Grid<'b>, a: Tensor<'b>) -> Result<Self> {
        let largest = grid.largest(a, &[grid.down, grid.across])?;
        let (real, fraction) = (largest.dtype(), i64::from(largest.dtype().mantissa_bits()));
        let bias = (1i64 << (i64::from(real.bits()) - fraction - 2)) - 1;
        // Reading the bits also keeps f64 from being narrowed, under tolerances that f32 could never meet.
        let exponent = (largest.bitcast(real.element().as_integer().into()) >> fraction) - bias;
        let shift = (-exponent + bias / 4).min(bias - 1);
        let power_of_two = |exponent: Tensor<'b>| ((exponent + bias) << fraction).bitcast(real);
        let is_finite = largest.lt(f64::INFINITY);
        Ok(Self { matrices: (!is_finite).select(0, a * power_of_two(shift)), unit: power_of_two(-shift), is_finite })
    }
}

/// `x`, with NaN in every part for the matrices that failed.
fn unless<'b>(failed: Tensor<'b>, x: Tensor<'b>) -> Tensor<'b> {
    x * failed.select(f64::NAN, x.like(1))
}

pub(crate) struct Eigen<'b> {
    pub values: Tensor<'b>,
    /// In columns.
    pub vectors: Tensor<'b>,
    pub failed: Tensor<'b>,
}

/// The eigenvalues and eigenvectors of the Hermitian matrix in one triangle of `a`. If `sorted`, the values rise.
/// If not, a row and column that are zero off the diagonal keep their place, which callers that pad rely on.
pub(crate) fn eigh(a: Tensor<'_>, lower: bool, sorted: bool) -> Result<Eigen<'_>> {
    let grid = Grid::of_square(a)?;
    check_precision(a)?;
    let (batch, listed) = (grid.batch_of(a, &[]), grid.batch_of(a, &[grid.height]));
    if a.count() == 0 {
        let failed = a.w.scalar(DType::Bool, 0.0).broadcast_to(&batch)?;
        return Ok(Eigen { values: a.re().reshape(&listed)?, vectors: a, failed });
    }
    let scaled = Scaled::of(grid, grid.mirrored(if lower { a } else { adjoint(a)? })?)?;
    // Only Jacobi's method keeps the places of rows, and the small end of a graded spectrum.
    let is_swept = match sorted && grid.height > LARGEST_SWEPT {
        true => Some(is_graded(grid, diagonal(scaled.matrices.re())?.unsqueeze(grid.across)?)?),
        false => None,
    };
    let ([reduced, mut rotation], mut stalled) = jacobi::diagonalise(scaled.matrices, is_swept)?;
    let mut values = diagonal(reduced.re())?.unsqueeze(grid.across)?;
    if let Some(is_swept) = is_swept {
        let ([own_values, vectors], failed) = by_reduction(batched(scaled.matrices)?)?;
        values = is_swept.select(values, own_values.reshape(&values.shape())?);
        rotation = is_swept.select(rotation, adjoint(vectors)?.reshape(&a.shape())?);
        stalled = is_swept.select(stalled, failed.reshape(&stalled.shape())?);
    }
    if sorted {
        let ranked = top_k(values, grid.down, grid.height, Direction::Lt)?;
        (values, rotation) = (ranked[0], reordered(rotation, grid.down, ranked[1])?);
    }
    let failed = stalled | !scaled.is_finite;
    Ok(Eigen {
        values: unless(failed, values * scaled.unit).reshape(&listed)?,
        vectors: unless(failed, adjoint(rotation)?),
        failed: failed.reshape(&batch)?,
    })
}

/// Whether a column of scales is positive, and so uneven that errors as large as the norm's would cost a small value more
/// than half its digits.
fn is_graded<'b>(grid: Grid<'b>, scales: Tensor<'b>) -> Result<Tensor<'b>> {
    let (least, most) = (scales.smallest(&[grid.down])?, scales.largest(&[grid.down])?);
    (least.gt(0) & least.lt(most * epsilon(scales).sqrt())).unsqueeze(grid.across)
}

/// What [`secular::diagonalise`] gives, for Hermitian matrices of `[B, n, n]`, by way of their tridiagonal form.
fn by_reduction(a: Tensor<'_>) -> Result<([Tensor<'_>; 2], Tensor<'_>)> {
    let [factors, main, beside, scales] = tridiagonalise(a, true)?;
    let ([values, vectors], failed) = secular::diagonalise(main, beside, 1)?;
    Ok(([values, reflected_back([factors, scales], vectors)?], failed))
}

/// The vectors of a matrix, from the real ones of its reduced form and the reflections that made it.
fn reflected_back<'b>([factors, scales]: [Tensor<'b>; 2], vectors: Tensor<'b>) -> Result<Tensor<'b>> {
    let vectors = vectors.convert(factors.dtype());
    let reflections = past(factors, 1, 0)?.narrow(ACROSS, 0, factors.size(DOWN)? - 1)?;
    let reflected = multiply_by_q([reflections, scales], false, past(vectors, 1, 0)?)?;
    Tensor::concatenate(&[vectors.narrow(DOWN, 0, 1)?, reflected], DOWN)
}

/// Which singular vectors to compute.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Vectors {
    None,
    /// One on each side for each singular value.
    Thin,
    /// A whole basis on each side.
    Full,
}

pub(crate) struct Svd<'b> {
    /// They fall.
    pub values: Tensor<'b>,
    /// U and V, in columns.
    pub vectors: Option<[Tensor<'b>; 2]>,
    pub failed: Tensor<'b>,
}

/// The singular value decomposition `a = U Σ Vᴴ`.
///
/// With `a P = Q R`, a unitary G makes the rows of `G R Pᵀ` orthogonal. Those rows are `Σ Vᴴ`, and U is `Q Gᴴ`. The QR
/// shrinks a tall matrix to a square, and P puts the longest columns first, which grades the rows. A small or graded matrix
/// gets G from one-sided Jacobi, as Drmač and Veselić do, and any other from its bidiagonal form.
pub(crate) fn svd(a: Tensor<'_>, wanted: Vectors) -> Result<Svd<'_>> {
    let grid = Grid::of(a)?;
    check_precision(a)?;
    let (height, size) = (grid.height, grid.width);
    if height < size {
        return wide_svd(grid, a, wanted);
    }
    let (batch, listed) = (grid.batch_of(a, &[]), grid.batch_of(a, &[size]));
    let basis = grid.identity(a, height, if wanted == Vectors::Full { height } else { size });
    let identity = grid.identity(a, size, size)?;
    if a.count() == 0 {
        let vectors = if wanted == Vectors::None { None } else { Some([basis?, identity]) };
        let failed = a.w.scalar(DType::Bool, 0.0).broadcast_to(&batch)?;
        return Ok(Svd { values: a.re().reshape(&listed)?, vectors, failed });
    }
    let scaled = Scaled::of(grid, a)?;
    let [sorted, lengths, order] = longest_columns_first(grid, scaled.matrices)?;
    let [factors, scales] = qr(sorted)?;
    let square = Grid::of(identity)?;
    let r = square.row.gt(square.column).select(0, factors.narrow(grid.down, 0, size)?);
    let places = square.column_sums(order.ne(square.column).select(0, square.row))?;
    let r = reordered(r, grid.across, places)?;

    // A column of zeros says nothing of the others.
    let lengths = lengths.eq(0).select(square.largest(lengths, &[square.down])?, lengths);
    let is_swept = (size > LARGEST_SWEPT).then(|| is_graded(square, lengths)).transpose()?;
    // The identity, beside the rows, becomes G.
    let rows = if wanted == Vectors::None { r } else { Tensor::concatenate(&[r, identity], grid.across)? };
    let (mut rows, mut stalled) = jacobi::orthogonalise(rows, is_swept)?;
    let [shares, largest] = square.shares(rows.narrow(grid.across, 0, size)?, &[grid.across])?;
    let mut values = square.row_sums(squared(shares))?.sqrt() * largest;
    if let Some(is_swept) = is_swept {
        let [factors, main, beside, scales] = bidiagonalise(adjoint(batched(r)?)?)?;
        values = is_swept.select(values, bidiagonal::values(main, beside)?.reshape(&values.shape())?);
        if wanted != Vectors::None {
            let [vectors, failed] = bidiagonal::right_vectors(main, beside)?;
            let rotation = adjoint(reflected_back([factors, scales], orthonormal(vectors)?)?)?;
            let own_rows = Tensor::concatenate(&[product(rotation, batched(r)?)?, rotation], ACROSS)?;
            rows = is_swept.select(rows, own_rows.reshape(&rows.shape())?);
            stalled = is_swept.select(stalled, failed.reshape(&stalled.shape())?);
        }
    }
    let ranked = top_k(values, grid.down, size, Direction::Gt)?;
    let failed = stalled | !scaled.is_finite;
    let values = unless(failed, ranked[0] * scaled.unit).reshape(&listed)?;
    if wanted == Vectors::None {
        return Ok(Svd { values, vectors: None, failed: failed.reshape(&batch)? });
    }

    let (columns, basis) = (adjoint(reordered(rows, grid.down, ranked[1])?)?, basis?);
    let rotation = columns.narrow(grid.down, size, size)?.pad_axis(grid.down, 0, height - size, 0.0)?;
    let complement = basis.narrow(grid.across, size, basis.size(grid.across)? - size)?;
    let u = multiply_by_q([factors, scales], false, Tensor::concatenate(&[rotation, complement], grid.across)?)?;
    let v = orthonormal(columns.narrow(grid.down, 0, size)?)?;
    Ok(Svd { values, vectors: Some([unless(failed, u), unless(failed, v)]), failed: failed.reshape(&batch)? })
}

/// That of the adjoint, whose rows are these columns. Its QR keeps the digits of small rows only if the large ones come first.
fn wide_svd<'b>(grid: Grid<'b>, a: Tensor<'b>, wanted: Vectors) -> Result<Svd<'b>> {
    let sorted = (a.count() > 0).then(|| longest_columns_first(grid, a)).transpose()?;
    let mut tall = svd(adjoint(sorted.map_or(a, |[matrices, ..]| matrices))?, wanted)?;
    if let (Some([u, _]), Some([.., order])) = (&mut tall.vectors, sorted) {
        let places = top_k(order, grid.down, grid.width, Direction::Lt)?[1];
        *u = reordered(*u, grid.down, places)?;
    }
    Ok(Svd { vectors: tall.vectors.map(|[u, v]| [v, u]), ..tall })
}

/// The matrices with their columns in that order. Then, as columns, the lengths that they had, and where each came from.
fn longest_columns_first<'b>(grid: Grid<'b>, a: Tensor<'b>) -> Result<[Tensor<'b>; 3]> {
    let [shares, largest] = grid.shares(a, &[grid.down])?;
    let lengths = transposed(grid.column_sums(squared(shares))?.sqrt() * largest)?;
    let order = top_k(lengths, grid.down, grid.width, Direction::Gt)?[1];
    Ok([reordered(a, grid.across, order.swap_axes(grid.down, grid.across)?)?, lengths, order])
}

/// Unit vectors along nearly orthogonal columns, of which the first are the most exact. Those that are zero, or only noise,
/// get vectors that complete the basis.
fn orthonormal(columns: Tensor<'_>) -> Result<Tensor<'_>> {
    let [factors, scales] = qr(columns)?;
    let lengths = transposed(diagonal(factors.re())?.unsqueeze(columns.rank() - 1)?)?;
    let q = householder_product(factors, scales)?;
    Ok(lengths.lt(0).select(-q, q))
}
