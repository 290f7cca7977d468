//! Factorisations by single Householder reflections: a panel of QR, pivoted QR, and the Hessenberg, tridiagonal and
//! bidiagonal forms.
//!
//! Each is a loop over columns, whose body reflects all of every matrix in the batch under a mask.

use tensorc_dialects::graph::PanelStep;
use tensorc_dialects::{DType, Result, ensure};

use super::blocks::{DOWN, WHOLE, batched, panel, past, strips, with_block};
use super::grid::{Grid, adjoint, diagonal, reordered, squared, transposed};
use crate::decompose::ordering::arg_best;
use crate::tensor::{Direction, Tensor};

/// A reduction first offers a corner of this size as a panel, which a CPU takes. A GPU takes one of [`WHOLE`].
const WIDEST_CORNER: i64 = 2 * WHOLE;

/// `I - scale v vᴴ`, where `v` is 1 in the row `top`, and elsewhere `tail`, which is zero down to that row.
#[derive(Clone, Copy)]
struct Reflection<'b> {
    top: Tensor<'b>,
    tail: Tensor<'b>,
    scale: Tensor<'b>,
}

impl<'b> Reflection<'b> {
    /// The reflection whose adjoint clears a column below the row `top`, and leaves a real number there. Also gives
    /// the column as LAPACK stores it: with that number, and the vector below it.
    fn clearing(grid: Grid<'b>, column: Tensor<'b>, top: Tensor<'b>) -> Result<(Self, Tensor<'b>)> {
        // All in shares of the largest element, so that it is unitary even for a column of subnormal numbers.
        let [shares, unit] = grid.shares(grid.row.lt(top).select(0, column), &[grid.down])?;
        // As a sum with -0, the head keeps its sign and needs no kernel of its own.
        let only_head = |part: Tensor<'b>| {
            grid.row.ne(top).select(-0.0, part).fold(&[grid.down], -0.0, |x, y| x + y)?.reshape(&unit.shape())
        };
        let head = only_head(shares.re())?;
        let head = if shares.is_complex() { head.with_imaginary(only_head(shares.im())?) } else { head };
        let tail = grid.row.eq(top).select(0, shares);
        let tail_square = grid.column_sums(squared(tail))?;
        let reflects = tail_square.ne(0) | head.im().ne(0);
        let image = -(squared(head) + tail_square).sqrt().copysign(head.re());
        let scale = (!reflects).select(0, (image - head) / image);
        let tail = reflects.select(tail / (head - image), tail);
        let stored = grid.row.gt(top).select(tail, (grid.row.eq(top) & reflects).select(image * unit, column));
        Ok((Self { top, tail, scale }, stored))
    }

    fn adjoint(self) -> Self {
        Self { scale: self.scale.conj(), ..self }
    }

    /// The product with this on the left.
    fn times(self, grid: Grid<'b>, a: Tensor<'b>) -> Result<Tensor<'b>> {
        // The top row's term is the largest. Added last, it does not coarsen the rounding of all the others.
        let projection = grid.column_sums(self.tail.conj() * a)? + a.pick(grid.down, self.top)?;
        Ok(a - self.scale * grid.row.eq(self.top).select(1, self.tail) * projection)
    }

    /// `Hᴴ a H` for a Hermitian `a`, as an update of rank two. It leaves the rows and columns before `top` alone.
    fn around(self, grid: Grid<'b>, a: Tensor<'b>) -> Result<Tensor<'b>> {
        let v = grid.row.eq(self.top).select(1, self.tail);
        let image = grid.row.lt(self.top).select(0, self.scale * grid.row_sums(a * transposed(v)?)?);
        let w = image - self.scale * grid.column_sums(image.conj() * v)? * 0.5 * v;
        Ok(a - (v * adjoint(w)? + w * adjoint(v)?))
    }

    /// The product with this on the right.
    fn after(self, grid: Grid<'b>, a: Tensor<'b>) -> Result<Tensor<'b>> {
        let tail = adjoint(self.tail)?;
        let projection = grid.row_sums(a * tail.conj())? + a.pick(grid.across, self.top)?;
        Ok(a - self.scale * projection * grid.column.eq(self.top).select(1, tail))
    }
}

/// A row of zeros for each matrix, to take the scale of each step's reflection.
fn no_scales<'b>(grid: Grid<'b>, a: Tensor<'b>, steps: i64) -> Result<Tensor<'b>> {
    a.w.scalar(a.dtype(), 0.0).broadcast_to(&grid.batch_of(a, &[1, steps]))
}

fn record<'b>(scales: Tensor<'b>, j: Tensor<'b>, reflection: Reflection<'b>) -> Result<Tensor<'b>> {
    let step = j.w.iota(&scales.shape(), DType::I32, scales.rank() - 1)?;
    Ok(step.eq(j).select(reflection.scale, scales))
}

/// The reflection that clears the column `j` below the row `top`, and the matrix afterwards.
fn clear_column<'b>(grid: Grid<'b>, a: Tensor<'b>, [j, top]: [Tensor<'b>; 2]) -> Result<(Reflection<'b>, Tensor<'b>)> {
    let (reflection, stored) = Reflection::clearing(grid, a.pick(grid.across, j)?, top)?;
    let changed = grid.column.eq(j).select(stored, reflection.adjoint().times(grid, a)?);
    Ok((reflection, (grid.row.ge(top) & grid.column.ge(j)).select(changed, a)))
}

fn qr_step<'b>(grid: Grid<'b>, [j, top]: [Tensor<'b>; 2], [a, scales]: [Tensor<'b>; 2]) -> Result<[Tensor<'b>; 2]> {
    let (reflection, a) = clear_column(grid, a, [j, top])?;
    Ok([a, record(scales, j, reflection)?])
}

/// What [`qr`](super::qr()) gives, one column at a time, for a diagonal that starts in the row `start`.
pub(super) fn reflect_columns<'b>(a: Tensor<'b>, start: Tensor<'b>) -> Result<[Tensor<'b>; 2]> {
    let grid = Grid::of(a)?;
    let steps = grid.height.min(grid.width);
    let step = |j, state| qr_step(grid, [j, start + j], state);
    let [factors, scales] = a.w.repeat(steps, [a, no_scales(grid, a, steps)?], step)?;
    Ok([factors, scales.reshape(&grid.batch_of(a, &[steps]))?])
}

/// What [`qr`](super::qr()) gives for the columns in a new order, and that order, from 0. The columns that `leading` marks come
/// first. After them, each step takes the column that is farthest from the span of those before it.
pub(crate) fn pivoted_qr<'b>(a: Tensor<'b>, leading: Tensor<'b>) -> Result<[Tensor<'b>; 3]> {
    let grid = Grid::of(a)?;
    let (steps, listed) = (grid.height.min(grid.width), grid.batch_of(a, &[grid.width]));
    ensure!(leading.shape() == listed, "it needs a mark for each column of {a}");
    let order = grid.column.broadcast_to(&grid.batch_of(a, &[1, grid.width]))?;
    let [factors, scales, order] =
        a.w.repeat(steps, [a, no_scales(grid, a, steps)?, order], |j, [a, scales, order]| {
            let rest = (grid.row.lt(j) | grid.column.lt(j)).select(0, a);
            let merits = grid.column_sums(squared(grid.shares(rest, &[grid.down, grid.across])?[0]))?;
            let merits = reordered(leading.reshape(&order.shape())?, grid.across, order)?.select(f64::INFINITY, merits);
            let best = arg_best(grid.column.lt(j).select(-1, merits), grid.across, Direction::Gt)?;
            let best = best.reshape(&grid.batch_of(a, &[1, 1]))?;
            let swapped = |x: Tensor<'b>| -> Result<_> {
                let displaced = grid.column.eq(best).select(x.pick(grid.across, j)?, x);
                Ok(grid.column.eq(j).select(x.pick(grid.across, best)?, displaced))
            };
            let [a, scales] = qr_step(grid, [j, j], [swapped(a)?, scales])?;
            Ok([a, scales, swapped(order)?])
        })?;
    Ok([factors, scales.reshape(&grid.batch_of(a, &[steps]))?, order.reshape(&listed)?])
}

/// The upper Hessenberg matrix `Qᴴ a Q` with the Householder vectors below it, and the scale of each reflection.
pub(crate) fn hessenberg(a: Tensor<'_>) -> Result<[Tensor<'_>; 2]> {
    let grid = Grid::of_square(a)?;
    let steps = (grid.width - 1).max(0);
    let [factors, scales] = a.w.repeat(steps, [a, no_scales(grid, a, steps)?], |j, [a, scales]| {
        let (reflection, stored) = Reflection::clearing(grid, a.pick(grid.across, j)?, j + 1)?;
        let similar = reflection.adjoint().times(grid, reflection.after(grid, a)?)?;
        Ok([grid.column.gt(j).select(similar, grid.column.eq(j).select(stored, a)), record(scales, j, reflection)?])
    })?;
    Ok([factors, scales.reshape(&grid.batch_of(a, &[steps]))?])
}

/// Reduces the Hermitian matrix in one triangle of `a` to a real tridiagonal one. Gives `a` with that matrix and the
/// Householder vectors in the triangle, then the diagonal, the one beside it, and the scale of each reflection.
pub(crate) fn tridiagonalise(a: Tensor<'_>, lower: bool) -> Result<[Tensor<'_>; 4]> {
    let grid = Grid::of_square(a)?;
    let (both, along) = ([grid.down, grid.across], [grid.down]);
    if !lower {
        let [factors, diagonal, beside, scales] = tridiagonalise(a.reverse(&both)?, true)?;
        return Ok([
            factors.reverse(&both)?,
            diagonal.reverse(&along)?,
            beside.reverse(&along)?,
            scales.reverse(&along)?,
        ]);
    }
    ensure!(grid.width > 0, "{a} has no diagonal");
    let reduced = reflect_both_sides(PanelStep::Tridiagonal, batched(grid.mirrored(a)?)?, WIDEST_CORNER)?;
    let [factors, main, beside, scales] = unpacked(reduced.convert(a.dtype()).reshape(&a.shape())?)?;
    let stored = grid.row.eq(grid.column).select(factors.re(), grid.row.gt(grid.column).select(factors, a));
    Ok([stored, main, beside, scales])
}

/// Reduces matrices of `[B, n, n]` to real upper bidiagonal ones. Gives what [`tridiagonalise`] does for a lower triangle,
/// with only the reflections from the right.
pub(super) fn bidiagonalise(a: Tensor<'_>) -> Result<[Tensor<'_>; 4]> {
    unpacked(reflect_both_sides(PanelStep::Bidiagonal, a, WIDEST_CORNER)?)
}

/// The reflections in columns, the diagonal, the one beside it and the scales, from what [`reflect_both_sides`] gives.
fn unpacked(reduced: Tensor<'_>) -> Result<[Tensor<'_>; 4]> {
    let (grid, factors) = (Grid::of(reduced)?, transposed(reduced)?);
    let below = |x| diagonal(Tensor::narrow(x, grid.down, 1, grid.height - 1)?);
    Ok([factors, diagonal(reduced.re())?, below(factors.re())?, below(reduced)?])
}

/// What [`PanelStep::Tridiagonal`] or [`PanelStep::Bidiagonal`] gives, for any size. Each strip has a loop over only the
/// rows and columns that are left, and the last corner is a panel of up to `widest` rows.
fn reflect_both_sides(step: PanelStep, a: Tensor<'_>, widest: i64) -> Result<Tensor<'_>> {
    /// More would save little of the masked work.
    const MOST_STRIPS: i64 = 3;
    let corner = (a.size(DOWN)? - widest).max(0);
    let (mut reduced, mut rest) = (a, a);
    for (start, steps) in strips(corner, 1, WHOLE.max((corner + MOST_STRIPS - 1) / MOST_STRIPS)) {
        let strip = reflect_rows(step, rest, steps)?;
        (reduced, rest) = (with_block(reduced, strip, start, start)?, past(strip, steps, steps)?);
    }
    let [last] = panel(step, [rest], |[a]| {
        let size = a.size(DOWN)?;
        Ok([if size > WHOLE { reflect_both_sides(step, a, WHOLE) } else { reflect_rows(step, a, size) }?])
    })?;
    with_block(reduced, last, corner, corner)
}

fn reflect_rows(step: PanelStep, a: Tensor<'_>, steps: i64) -> Result<Tensor<'_>> {
    let grid = Grid::of(a)?;
    let [reduced] = a.w.repeat(steps, [a], |j, [a]| {
        let is_hermitian = matches!(step, PanelStep::Tridiagonal);
        let a = if is_hermitian { a } else { clear_column(grid, a, [j, j])?.1 };
        let (reflection, stored) = Reflection::clearing(grid, adjoint(a.pick(DOWN, j)?)?, j + 1)?;
        let reflected = match is_hermitian {
            true => reflection.around(grid, a)?,
            false => grid.row.gt(j).select(reflection.after(grid, a)?, a),
        };
        let reflected = (grid.row.eq(j + 1) & grid.column.eq(j)).select(reflection.scale, reflected);
        Ok([(grid.row.eq(j) & grid.column.gt(j)).select(transposed(stored)?, reflected)])
    })?;
    Ok(reduced)
}
