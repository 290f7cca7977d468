//! Jacobi's method in a parallel order: plane rotations that make a Hermitian matrix diagonal.
//!
//! A *round* rotates disjoint pairs of rows, all at once. Round `r` pairs the rows whose numbers add up to `r` modulo
//! `n`, so a *sweep* of `n` rounds meets each pair once. This is the modulus ordering, which converges as the order by
//! rows does. Sweeps go on until one rotates nothing, so the host reads one flag for each. A matrix that has converged
//! is left as it is while the rest of its batch goes on.
//!
//! Only a small matrix is swept like that, as a `graph.panel`. A large one is cut into blocks of rows, which meet in pairs
//! as the players of a round-robin tournament do. Each pair's own small matrix gets one sweep, and products apply the
//! rotations to all the rest.

use tensorc_dialects::graph::PanelStep;
use tensorc_dialects::{DType, Element, Result};

use super::blocks::{ACROSS, DOWN, batched, panel, product};
use super::grid::{Grid, adjoint, epsilon, least_normal, reordered, squared, transposed};
use crate::tensor::axes::Axes;
use crate::tensor::{DTypeExt, Tensor, dtypes, flatten};

/// Random matrices take about 10 sweeps, and clustered or graded spectra up to 30. This only ends a failure.
const MOST_SWEEPS: i64 = 100;

/// The rotations of one round. Each field has an element for each row, which becomes
/// `(1 - versine) row + sine partner`. Unlike a cosine, the versine of a small angle keeps its digits, so lengths do
/// not drift.
#[derive(Clone, Copy)]
struct Rotations<'b> {
    partner: Tensor<'b>,
    /// Whether the row's pair is rotated at all.
    active: Tensor<'b>,
    sine: Tensor<'b>,
    versine: Tensor<'b>,
    /// The diagonal afterwards.
    diagonal: Tensor<'b>,
}

impl<'b> Rotations<'b> {
    /// The smaller rotations that clear `coupling`: the element of each row in its partner's column.
    ///
    /// A coupling is left if it is within `tolerance` of the geometric mean of its two diagonal elements. A test
    /// against the norm would lose the small end of a graded spectrum.
    fn clearing(
        grid: Grid<'b>,
        partner: Tensor<'b>,
        [diagonal, coupling]: [Tensor<'b>; 2],
        tolerance: f64,
    ) -> Result<Self> {
        // The two rows of a pair must work from the same bits, or their halves would not make a rotation.
        let (is_first, other) = (grid.row.lt(partner), reordered(diagonal, grid.down, partner)?);
        let coupling = reordered(coupling, grid.down, grid.row.max(partner))?;
        let (first, second) = (is_first.select(diagonal, other), is_first.select(other, diagonal));
        // Below this, the threshold would come near to underflow, and rounding could keep a pair above it for ever.
        let floor = least_normal(diagonal) / epsilon(diagonal).powi(2);
        let root = |x: Tensor<'b>| x.abs().max(floor).sqrt();
        let active = grid.row.ne(partner) & coupling.abs().gt(root(first) * root(second) * tolerance);
        let half_gap = (second - first) * 0.5;
        let divisor = half_gap + half_gap.with_imaginary(coupling.abs()).abs().copysign(half_gap);
        let tangent = (!active).select(0, coupling / divisor);
        let secant = (squared(tangent) + 1).sqrt();
        let (sine, shift) = (tangent / secant, (tangent * coupling.conj()).re());
        Ok(Self {
            partner,
            active,
            sine: is_first.select(-sine.conj(), sine),
            versine: squared(tangent) / (secant * (secant + 1)),
            diagonal: diagonal + is_first.select(-shift, shift),
        })
    }

    /// The product with these on the left.
    fn rows(self, grid: Grid<'b>, x: Tensor<'b>) -> Result<Tensor<'b>> {
        Ok(x + (self.sine * reordered(x, grid.down, self.partner)? - self.versine * x))
    }

    /// The product with their adjoint on the right.
    fn columns(self, grid: Grid<'b>, x: Tensor<'b>) -> Result<Tensor<'b>> {
        let partners = reordered(x, grid.across, self.partner.reshape(&[grid.width])?)?;
        Ok(x + (adjoint(self.sine)? * partners - transposed(self.versine)? * x))
    }
}

/// The results of [`PanelStep::Jacobi`].
fn sweep_small(a: Tensor<'_>, tolerance: i64) -> Result<[Tensor<'_>; 3]> {
    panel(PanelStep::Jacobi { tolerance }, [a], |[a]| {
        let grid = Grid::of(a)?;
        // A word for each row, since GPUs store booleans with atomics.
        let unmarked = a.w.scalar(DType::I32, 0.0).broadcast_to(&grid.batch_of(a, &[grid.height, 1]))?;
        let state = [a, grid.identity(a, grid.height, grid.height)?, unmarked];
        let [a, product, marks] = a.w.repeat(grid.height, state, |round, [a, product, marks]| {
            let partner = round - grid.row;
            let partner = partner.lt(0).select(partner + grid.height, partner);
            let pairs = [a.re().pick(ACROSS, grid.row)?, a.pick(ACROSS, partner)?];
            let rotations = Rotations::clearing(grid, partner, pairs, tolerance as f64 * epsilon(a))?;
            let rotated = rotations.columns(grid, rotations.rows(grid, a)?)?;
            // Each pair's own block is known more exactly than the products give it.
            let cleared = (grid.column.eq(partner) & rotations.active).select(0, rotated);
            let a = grid.column.eq(grid.row).select(rotations.diagonal, cleared);
            Ok([a, rotations.rows(grid, product)?, rotations.active.select(1, marks)])
        })?;
        Ok([a, product, marks.fold(&[DOWN, ACROSS], 0.0, |x, y| x | y)?])
    })
}

/// How the rows of a batch of matrices meet. Neighbouring blocks are a *pair*, and all blocks but the first move on by one
/// place after each round. Rows of zeros fill the last pair, and are never rotated.
#[derive(Clone, Copy)]
struct Tournament {
    count: i64,
    pairs: i64,
    /// The rows of a pair.
    height: i64,
}

impl Tournament {
    fn of(x: Tensor<'_>) -> Result<Self> {
        // A pair's matrix and the product of its rotations must fit a GPU's workgroup memory.
        let tallest = match x.dtype().bytes() {
            4 => 32,
            8 => 24,
            _ => 16,
        };
        let [count, rows, _] = x.dims()?;
        Ok(Self { count, pairs: (rows + tallest - 1) / tallest, height: rows.min(tallest) })
    }

    fn rows(self) -> i64 {
        self.pairs * self.height
    }

    fn padded<'b>(self, x: Tensor<'b>, axis: usize) -> Result<Tensor<'b>> {
        x.pad_axis(axis, 0, self.rows() - x.size(axis)?, 0.0)
    }

    /// The rows of each pair, as a matrix of their own.
    fn by_pairs<'b>(self, x: Tensor<'b>) -> Result<Tensor<'b>> {
        x.reshape(&[self.count * self.pairs, self.height, x.size(ACROSS)?])
    }

    /// The product with each pair's rotations on the left.
    fn rotated<'b>(self, rotations: Tensor<'b>, x: Tensor<'b>) -> Result<Tensor<'b>> {
        product(rotations, self.by_pairs(x)?)?.reshape(&x.shape())
    }

    /// `x` with its blocks in their places for the next round, along these axes.
    fn moved<'b>(self, x: Tensor<'b>, axes: &[usize]) -> Result<Tensor<'b>> {
        let (blocks, last) = (2 * self.pairs, 2 * self.pairs - 1);
        if self.pairs == 1 {
            return Ok(x);
        }
        // The even places move up and the odd ones down, which makes one cycle.
        let source = |place: i64| match place {
            0 => 0,
            2 => 1,
            _ if place == last => last - 1,
            _ if place % 2 == 0 => place - 2,
            _ => place + 2,
        };
        let sources = x.w.tensor(x.w.b.ints(Element::I32, &Vec::from_iter((0..blocks).map(source))), DType::I32);
        let sizes =
            |axis: usize| if axes.contains(&axis) { vec![blocks, self.height / 2] } else { vec![x.shape()[axis]] };
        let shape: Vec<i64> = (0..x.rank()).flat_map(sizes).collect();
        let starts =
            (0..).zip(axes).map(|(added, axis)| Ok((axis + added, sources.broadcast(&shape, &[axis + added])?)));
        let starts = starts.collect::<Result<Vec<_>>>()?;
        let follows = |axis: usize| if starts.iter().any(|start| start.0 == axis) { -1 } else { axis as i64 };
        x.reshape(&shape)?.gather(&shape, &starts, &Vec::from_iter((0..shape.len()).map(follows)))?.reshape(&x.shape())
    }

    /// Plays rounds until a whole sweep of them rotates nothing, which leaves the blocks where they began. A round says
    /// which pairs it rotated. Also gives whether each matrix failed to converge. If no matrix is `wanted`, none is played.
    fn play<'b, const N: usize>(
        self,
        matrices: [Tensor<'b>; N],
        wanted: Option<Tensor<'b>>,
        round: impl FnOnce([Tensor<'b>; N]) -> Result<([Tensor<'b>; N], Tensor<'b>)>,
    ) -> Result<([Tensor<'b>; N], Tensor<'b>)> {
        let w = matrices[0].w;
        let marks = |value| w.scalar(DType::I32, value).broadcast_to(&[self.count, self.pairs]);
        let join = |matrices: [Tensor<'b>; N], rest: &[Tensor<'b>]| [&matrices[..], rest].concat();
        let is_due = wanted.map_or(marks(1.0), |wanted| wanted.convert(DType::I32).reshape(&[self.count, 1]))?;
        let start = join(matrices, &[is_due.broadcast_to(&[self.count, self.pairs])?, w.scalar(DType::I32, 0.0)]);
        let types = dtypes(&start);
        let any = |rotated: Tensor<'b>, axes: &[usize]| rotated.fold(axes, 0.0, |x, y| x | y).map(|any| any.ne(0));
        let goes_on = |values: &[_]| {
            let state = w.unflatten(&types, values);
            Ok((any(state[N], &[0, 1])? & state[N + 1].lt(MOST_SWEEPS)).value())
        };
        let one_sweep = |values: &[_]| {
            let state = w.unflatten(&types, values);
            let unmarked = flatten(&join(std::array::from_fn(|at| state[at]), &[marks(0.0)?]));
            let swept = w.b.repeat(2 * self.pairs - 1, &unmarked, |_, values| {
                let state = w.unflatten(&types[..=N], values);
                let (matrices, rotated) = round(std::array::from_fn(|at| state[at]))?;
                Ok(flatten(&join(matrices, &[state[N] | rotated.reshape(&state[N].shape())?])))
            })?;
            Ok([swept, vec![(state[N + 1] + 1).value()]].concat())
        };
        let end = w.unflatten(&types, &w.b.while_loop(&flatten(&start), goes_on, one_sweep)?);
        Ok((std::array::from_fn(|at| end[at]), any(end[N], &[1])?))
    }
}

/// Two-sided Jacobi: `G a Gᴴ`, which is diagonal, and the unitary G, for a Hermitian `a`. Then whether it failed, in the
/// shape of a batch of 1×1 matrices. A matrix that is not `wanted` counts as zero, and holds nothing up.
pub(super) fn diagonalise<'b>(a: Tensor<'b>, wanted: Option<Tensor<'b>>) -> Result<([Tensor<'b>; 2], Tensor<'b>)> {
    let (grid, tournament) = (Grid::of_square(a)?, Tournament::of(batched(a)?)?);
    let a = wanted.map_or(a, |wanted| (!wanted).select(0, a));
    let Tournament { count, pairs, height } = tournament;
    let padded = tournament.padded(tournament.padded(batched(a)?, DOWN)?, ACROSS)?;
    let identity = Grid::of(padded)?.identity(padded, tournament.rows(), grid.width)?;
    let (results, failed) = tournament.play([padded, identity], wanted, |[a, product]| {
        let (blocks, own) = ([count, pairs, height, pairs, height], [count, pairs, height, height]);
        let diagonal = a.reshape(&blocks)?.gather(&own, &[], &[0, 1, 2, 1, 3])?;
        let [swept, rotations, rotated] = sweep_small(diagonal.reshape(&[count * pairs, height, height])?, 1)?;
        let next = if pairs == 1 {
            swept
        } else {
            let both_sides = tournament.rotated(rotations, adjoint(tournament.rotated(rotations, a)?)?)?;
            // Each pair's own matrix is known more exactly than the products give it.
            let is_own = a.w.iota(&blocks, DType::I32, 1)?.eq(a.w.iota(&blocks, DType::I32, 3)?);
            is_own.select(swept.reshape(&own)?.unsqueeze(3)?, both_sides.reshape(&blocks)?).reshape(&a.shape())?
        };
        let product = tournament.moved(tournament.rotated(rotations, product)?, &[DOWN])?;
        Ok(([tournament.moved(next, &[DOWN, ACROSS])?, product], rotated))
    })?;
    let [reduced, product] =
        results.map(|x| x.narrow(DOWN, 0, grid.height)?.narrow(ACROSS, 0, grid.width)?.reshape(&a.shape()));
    Ok(([reduced?, product?], failed.reshape(&grid.batch_of(a, &[1, 1]))?))
}

/// One-sided Jacobi: `G x` for the unitary G that makes the rows of the leading square of `x` orthogonal. Then whether
/// it failed. It diagonalises their Gram matrix, of which each round computes only the blocks that it needs.
/// A matrix that is not `wanted` counts as zero.
pub(super) fn orthogonalise<'b>(x: Tensor<'b>, wanted: Option<Tensor<'b>>) -> Result<(Tensor<'b>, Tensor<'b>)> {
    let (grid, tournament) = (Grid::of(x)?, Tournament::of(batched(x)?)?);
    let x = wanted.map_or(x, |wanted| (!wanted).select(0, x));
    // What rounding leaves in an inner product of this length.
    let tolerance = grid.height.isqrt().max(2);
    let ([rows], failed) = tournament.play([tournament.padded(batched(x)?, DOWN)?], wanted, |[x]| {
        let rows = tournament.by_pairs(x)?.narrow(ACROSS, 0, grid.height)?;
        let [_, rotations, rotated] = sweep_small(product(rows, adjoint(rows)?)?, tolerance)?;
        Ok(([tournament.moved(tournament.rotated(rotations, x)?, &[DOWN])?], rotated))
    })?;
    Ok((rows.narrow(DOWN, 0, grid.height)?.reshape(&x.shape())?, failed.reshape(&grid.batch_of(x, &[1, 1]))?))
}
