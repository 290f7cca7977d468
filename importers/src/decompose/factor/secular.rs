//! Eigenvalues and eigenvectors of real symmetric tridiagonal matrices, by Cuppen's divide and conquer.
//!
//! The matrix is torn into *leaves*, which Jacobi's method solves. Each level then merges all neighbours at once. That is
//! the problem `D + z zᵀ`, whose eigenvalues are the roots of the *secular equation* `1 + Σ z² / (d - λ) = 0`, one after
//! each *pole* `d`. As Gu and Eisenstat do, `z` is recomputed from the roots, which makes the vectors orthogonal.
//!
//! Nothing is deflated, since shapes are static. Instead each `z` has a least size, and each pole lies a little further
//! on than the one before. Both change the matrix by less than rounding does.

use tensorc_dialects::{DType, Result};

use super::blocks::{ACROSS, DOWN, product};
use super::grid::{Grid, diagonal, epsilon, squared, transposed};
use super::jacobi;
use crate::tensor::axes::Axes;
use crate::tensor::{DTypeExt, Tensor};

/// Sweeping a leaf of this size costs about as much as one more level would.
const LARGEST_LEAF: i64 = 16;
/// The elements are scaled to below 2, so every eigenvalue, and every step from a pole to its root, is below this.
const BEYOND_SPECTRUM: f64 = 8.0;

/// From the diagonals, of `[B, n]`, and those beside them: the eigenvalues as `[B, n, 1]`, the vectors in columns, and
/// whether each matrix failed, as `[B, 1, 1]`. It is torn only between blocks of `block` rows.
pub(super) fn diagonalise<'b>(
    main: Tensor<'b>,
    beside: Tensor<'b>,
    block: i64,
) -> Result<([Tensor<'b>; 2], Tensor<'b>)> {
    let [count, size] = main.dims()?;
    let leaves = ((size + LARGEST_LEAF - 1) / LARGEST_LEAF).cast_unsigned().next_power_of_two().cast_signed();
    let leaf = (size / block + leaves - 1) / leaves * block;
    let beside = beside.pad_axis(1, 0, 1, 0.0)?;
    let unit = power_of_two_in(main.abs().max(beside.abs()).largest(&[1])?).unsqueeze(1)?;
    // The rows that fill the last leaves are coupled to nothing, and their eigenvalues come last.
    let padded = |x: Tensor<'b>, fill| (x / unit.eq(0).select(1, unit)).pad_axis(1, 0, leaves * leaf - size, fill);
    let (main, beside) = (padded(main, BEYOND_SPECTRUM)?, padded(beside, 0.0)?);

    let ([reduced, rotation], failed) = jacobi::diagonalise(torn(main, beside, leaf)?, None)?;
    let (mut values, mut vectors) = (diagonal(reduced)?, transposed(rotation)?);
    for half in (0..leaves.ilog2()).map(|level| leaf << level) {
        let pairs = values.count() / (2 * half);
        let coupling = beside.reshape(&[pairs, 2 * half, 1])?.narrow(DOWN, half - 1, 1)?;
        let ends = vectors.reshape(&[pairs, 2 * half, half])?.narrow(DOWN, half - 1, 2)?;
        let root = coupling.abs().sqrt();
        let z = ends * main.w.iota(&[2, 1], DType::I32, 0)?.eq(0).select(root, root.copysign(coupling));
        let column = [pairs, 2 * half, 1];
        let [roots, merged] = merge(values.reshape(&column)?, z.reshape(&column)?)?;
        (values, vectors) = (roots, product(vectors, merged.reshape(&[2 * pairs, half, 2 * half])?)?);
        vectors = vectors.reshape(&[pairs, 2 * half, 2 * half])?;
    }
    let values = (values.reshape(&[count, leaves * leaf])?.narrow(1, 0, size)? * unit).unsqueeze(ACROSS)?;
    let failed = failed.reshape(&[count, leaves])?.fold(&[1], 0.0, |x, y| x | y)?.reshape(&[count, 1, 1])?;
    Ok(([values, vectors.narrow(DOWN, 0, size)?.narrow(ACROSS, 0, size)?], failed))
}

/// The largest power of two in a number that is not negative, or zero.
fn power_of_two_in(x: Tensor<'_>) -> Tensor<'_> {
    let fraction = i64::from(x.dtype().mantissa_bits());
    ((bits_of(x) >> fraction) << fraction).bitcast(x.dtype())
}

fn bits_of(x: Tensor<'_>) -> Tensor<'_> {
    x.bitcast(x.dtype().element().as_integer().into())
}

/// The leaves, as whole matrices. The coupling at each tear is taken out of the two diagonal elements beside it.
fn torn<'b>(main: Tensor<'b>, beside: Tensor<'b>, leaf: i64) -> Result<Tensor<'b>> {
    let column = |x: Tensor<'b>| x.reshape(&[main.count() / leaf, leaf, 1]);
    let (after, before) = (column(beside)?, column(beside.pad_axis(1, 1, -1, 0.0)?)?);
    let Grid { row, column: place, .. } = Grid::of(column(main)?.broadcast_to(&[main.count() / leaf, leaf, leaf])?)?;
    let main = column(main)? - row.ne(leaf - 1).select(0, after.abs()) - row.ne(0).select(0, before.abs());
    Ok(place.eq(row).select(main, place.eq(row + 1).select(after, place.ne(row - 1).select(0, before))))
}

/// Some poles, with their places in rising order. A pole lies at its value plus `spacing` times its place.
#[derive(Clone, Copy)]
struct Poles<'b> {
    values: Tensor<'b>,
    places: Tensor<'b>,
    spacing: f64,
}

impl<'b> Poles<'b> {
    /// Both terms have one sign, so even the least distance keeps its digits.
    fn beyond(self, origins: Self) -> Tensor<'b> {
        self.values - origins.values + (self.places - origins.places).convert(self.values.dtype()) * self.spacing
    }
}

/// The eigenvalues of `D + z zᵀ`, rising along a row, and its eigenvectors in columns. It takes both as columns.
/// In all that is between, a row is for a pole and a column for a root.
fn merge<'b>(values: Tensor<'b>, z: Tensor<'b>) -> Result<[Tensor<'b>; 2]> {
    let size = values.size(DOWN)?;
    let grid = Grid::of(values.broadcast_to(&[values.size(0)?, size, size])?)?;
    let (others, slack) = (transposed(values)?, epsilon(values) / 4.0);
    let is_before = others.lt(values) | (others.eq(values) & grid.column.lt(grid.row));
    let poles = Poles { values, places: grid.row_sums(is_before.convert(DType::I32))?, spacing: slack / size as f64 };
    let weights = squared(z).max(slack * slack / size as f64);

    let rising = grid.column_sums(poles.places.ne(grid.column).select(0, values))?;
    let left = Poles { values: rising, places: grid.column, ..poles };
    let right = Poles { values: rising.pad_axis(ACROSS, -1, 1, 0.0)?, places: grid.column + 1, ..poles };
    let is_last = grid.column.eq(size - 1);
    let reach = is_last.select(BEYOND_SPECTRUM, right.beyond(left) * 0.5);
    let secular =
        |origins: Poles<'b>, step| grid.column_sums(weights / (poles.beyond(origins) - step)).map(|it| it + 1);
    // A root is held as a step from the nearer pole, so that its distance from each keeps its digits.
    let goes_up = is_last | secular(left, reach)?.gt(0);
    let origins = Poles {
        values: goes_up.select(left.values, right.values),
        places: goes_up.select(left.places, right.places),
        ..poles
    };
    let signed = |x: Tensor<'b>| goes_up.select(x, -x);
    let step = signed(bisect(reach, |length| Ok(signed(secular(origins, signed(length))?).lt(0)))?);

    // Löwner's formula. The roots interlace with the poles, so no part of the product overflows.
    let to_roots = step - poles.beyond(origins);
    let ratios = to_roots / poles.places.eq(grid.column).select(1, left.beyond(poles));
    let exact = ratios.fold(&[ACROSS], 1.0, |x, y| x * y)?.abs().sqrt().unsqueeze(ACROSS)?.copysign(z);
    let vectors = exact * (step / to_roots);
    Ok([origins.values + step, vectors / grid.column_sums(squared(vectors))?.sqrt()])
}

/// The largest positive number up to `most` that `is_short`. Floats are ordered as their bits are, so each round settles a bit.
pub(super) fn bisect<'b>(
    most: Tensor<'b>,
    is_short: impl FnOnce(Tensor<'b>) -> Result<Tensor<'b>>,
) -> Result<Tensor<'b>> {
    let (real, most) = (most.dtype(), bits_of(most));
    let rounds = i64::from(real.bits()) - 1;
    let [found] = most.w.repeat(rounds, [most.like(0).broadcast_to(&most.shape())?], |round, [found]| {
        let trial = found | (found.like(1) << (round.like(rounds - 1) - round).convert(found.dtype()));
        Ok([(trial.le(most) & is_short(trial.bitcast(real))?).select(trial, found)])
    })?;
    Ok(found.bitcast(real))
}
