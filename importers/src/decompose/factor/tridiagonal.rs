//! Tridiagonal solves by cyclic reduction with partial pivoting: linear work, in a logarithmic number of levels.
//!
//! A *block* is two equations in four unknowns: a pair on its left, and a pair on its right that it shares with the
//! next block. Rows `2i` and `2i + 1` start as a block in the unknowns from `2i - 1` to `2i + 2`. A level joins
//! neighbours, by eliminating their shared pair from their four equations. No other equation holds that pair, so this
//! is Gaussian elimination with partial pivoting, on the columns in another order. It needs no diagonal dominance.
//!
//! That is the reference of a panel, which a CPU may do a row at a time instead.

use tensorc_dialects::graph::PanelStep;
use tensorc_dialects::{DType, Result, ensure};

use super::blocks::{first, panel};
use super::elimination::eliminate;
use super::grid::{Grid, check_precision, diagonal, epsilon, least_normal};
use super::triangular::{Triangular, triangular_solve};
use crate::tensor::Tensor;
use crate::tensor::axes::Axes;

/// What a pivot of zero does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Singular {
    /// The solution is NaN.
    Fails,
    /// It is raised to the size of a rounding error, as inverse iteration needs. So is a pivot that is next to zero.
    IsPerturbed,
}

/// The axes of a tensor of blocks, after one for the systems. The columns are the left pair's coefficients, the right
/// pair's, and the right-hand sides.
const BLOCK: usize = 1;
const ROW: usize = 2;
const COLUMN: usize = 3;

/// The solution, and whether each system failed. The diagonals are as long as the main one: the first element below
/// it and the last above it are not read.
pub(crate) fn tridiagonal_solve<'b>(
    diagonals: [Tensor<'b>; 3],
    b: Tensor<'b>,
    singular: Singular,
) -> Result<[Tensor<'b>; 2]> {
    let grid = Grid::of(b)?;
    check_precision(b)?;
    for diagonal in diagonals {
        let fits = diagonal.dtype() == b.dtype() && diagonal.shape() == b.shape()[..grid.across];
        ensure!(fits, "{b} is not a right-hand side for a diagonal of {diagonal}");
    }
    let (batch, size) = (grid.batch_of(b, &[]), grid.height);
    if b.count() == 0 {
        return Ok([b, b.w.scalar(DType::Bool, 0.0).broadcast_to(&batch)?]);
    }
    let systems = batch.iter().product();
    let [below, main, above] = diagonals.map(|diagonal| diagonal.reshape(&[systems, size, 1]));
    let band = [grid.row.eq(0).select(0, below?), main?, grid.row.eq(size - 1).select(0, above?)];
    let operands = [Tensor::concatenate(&band, 2)?, b.reshape(&[systems, size, grid.width])?];
    let [x, failed] = match singular {
        Singular::Fails => panel(PanelStep::Band, operands, |operands| by_cyclic_reduction(operands, singular))?,
        Singular::IsPerturbed => by_cyclic_reduction(operands, singular)?,
    };
    let failed = failed.ne(0).reshape(&[systems, 1, 1])?;
    let x = x * failed.select(f64::NAN, x.re().like(1));
    Ok([x.reshape(&b.shape())?, failed.reshape(&batch)?])
}

/// What [`PanelStep::Band`] gives.
fn by_cyclic_reduction([band, b]: [Tensor<'_>; 2], singular: Singular) -> Result<[Tensor<'_>; 2]> {
    let (grid, [systems, size, _]) = (Grid::of(b)?, b.dims()?);
    let largest = grid.largest(band, &[1, 2])?.unsqueeze(COLUMN)?;
    let band = [band.narrow(2, 0, 1)?, band.narrow(2, 1, 1)?, band.narrow(2, 2, 1)?];
    let rounding = (singular == Singular::IsPerturbed).then(|| (largest * epsilon(b)).max(least_normal(b)));

    let mut blocks = first_blocks(band, b, largest)?;
    let mut levels = Vec::new();
    while blocks.size(BLOCK)? > 1 {
        let [joined, ..] = eliminate(neighbours(blocks)?, 2, first(b))?;
        levels.push(joined.narrow(ROW, 0, 2)?);
        blocks = columns_from(joined.narrow(ROW, 2, 2)?, 2)?;
    }
    // The outer unknowns of the last block lie outside the system, which leaves its first and last.
    let [last, ..] = eliminate(
        Tensor::concatenate(&[blocks.narrow(COLUMN, 1, 2)?, columns_from(blocks, 4)?], COLUMN)?,
        2,
        first(b),
    )?;
    let (mut x, mut failed) = substitute(last, columns_from(last, 2)?, rounding)?;

    // Here a block of `x` holds the first and the last unknown of that block's rows.
    for pivot_rows in levels.into_iter().rev() {
        let (count, [first, last]) = (x.size(BLOCK)?, [x.narrow(ROW, 0, 1)?, x.narrow(ROW, 1, 1)?]);
        let known = [last.pad_axis(BLOCK, 1, -1, 0.0)?, first, last, first.pad_axis(BLOCK, -1, 1, 0.0)?];
        let mut rest = columns_from(pivot_rows, 6)?;
        for (column, unknown) in (2..).zip(known) {
            rest = rest - pivot_rows.narrow(COLUMN, column, 1)? * unknown;
        }
        let (shared, has_zero) = substitute(pivot_rows, rest, rounding)?;
        x = Tensor::concatenate(&[first, shared, last], ROW)?.reshape(&[systems, 2 * count, 2, grid.width])?;
        failed = failed | has_zero;
    }
    let x = x.reshape(&[systems, 2 * x.size(BLOCK)?, grid.width])?.narrow(1, 0, size)?;
    Ok([x, failed.reshape(&[systems])?.convert(DType::I32)])
}

fn columns_from(blocks: Tensor<'_>, first: i64) -> Result<Tensor<'_>> {
    blocks.narrow(COLUMN, first, blocks.size(COLUMN)? - first)
}

/// The rows two by two. Rows that set an unknown of their own to zero make their number a power of two.
fn first_blocks<'b>(band: [Tensor<'b>; 3], b: Tensor<'b>, largest: Tensor<'b>) -> Result<Tensor<'b>> {
    let [systems, size, _] = b.dims()?;
    let rows = (size.max(2) as u64).next_power_of_two() as i64;
    let paired = |x: Tensor<'b>| x.pad_axis(1, 0, rows - size, 0.0)?.reshape(&[systems, rows / 2, 2, x.size(2)?]);
    let row = b.w.iota(&[rows], DType::I32, 0)?.reshape(&[rows / 2, 2, 1])?;
    let main = row.ge(size).select(largest.max(1.0), paired(band[1])?);
    let place = b.w.iota(&[4], DType::I32, 0)? - (row & 1);
    let outer = place.eq(0).select(paired(band[0])?, place.ne(2).select(0, paired(band[2])?));
    Tensor::concatenate(&[place.eq(1).select(main, outer), paired(b)?], COLUMN)
}

/// The four equations of each two blocks. The columns are the shared pair, the left, the right and the right-hand sides.
fn neighbours(blocks: Tensor<'_>) -> Result<Tensor<'_>> {
    let [systems, count, _, width] = blocks.dims()?;
    let rows = blocks.reshape(&[systems, count / 2, 4, width])?;
    let (row, column) = (blocks.w.iota(&[4, 1], DType::I32, 0)?, blocks.w.iota(&[width + 2], DType::I32, 0)?);
    let (is_left, is_shared) = (row.lt(2), column.lt(2));
    let source = is_shared.select(is_left.select(column + 2, column), column - 2);
    let moved = rows.gather(&[systems, count / 2, 4, width + 2], &[(COLUMN, source)], &[0, 1, 2, -1])?;
    Ok((column >> 1).eq(is_left.select(2, row.like(1))).select(0, moved))
}

/// Solves the triangle in the first two columns of each block, and says which systems have a pivot of zero there.
fn substitute<'b>(
    pivot_rows: Tensor<'b>,
    b: Tensor<'b>,
    rounding: Option<Tensor<'b>>,
) -> Result<(Tensor<'b>, Tensor<'b>)> {
    let mut triangle = pivot_rows.narrow(COLUMN, 0, 2)?;
    if let Some(rounding) = rounding {
        let grid = Grid::of(triangle)?;
        let vanishes = grid.row.eq(grid.column) & triangle.abs().le(rounding * epsilon(b));
        triangle = vanishes.select(rounding.copysign(triangle.re()), triangle);
    }
    let form = Triangular { left: true, lower: false, unit_diagonal: false, transpose: false, conjugate: false };
    Ok((triangular_solve(triangle, b, form)?, diagonal(triangle)?.eq(0).fold(&[BLOCK, ROW], 0.0, |x, y| x | y)?))
}
