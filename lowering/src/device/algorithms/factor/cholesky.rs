//! Some rows of the upper Cholesky factor: it factors their diagonal block, and substitutes that into all their columns.
//!
//! Every team that has some of a panel's columns factors the diagonal block for itself, which saves a second kernel.

use tensorc_dialects::Arith;

use super::PanelKernel;
use super::substitution::{Triangle, each_block, slide};
use super::team::{Array, Team, threads_for};
use crate::complex::Complex;
use crate::device::Launch;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::maths::Term;

/// The columns that one team substitutes. A GPU's has as many threads again for the diagonal block. A CPU's has enough
/// for the block to be a small part of its work.
const GPU_COLUMNS: i64 = 64;
const CPU_COLUMNS: i64 = 192;

pub fn emit(k: &PanelKernel) -> Launch {
    if k.on_gpu() { in_registers(k) } else { in_scratch(k) }
}

/// NaN unless the pivot is positive.
fn root(pivot: Term) -> Term {
    pivot.unary(Arith::Sqrt).unless(pivot.le(0), f64::NAN)
}

/// Stores an element, which is zero before the diagonal, and the root on it.
fn store<'a>(
    k: &PanelKernel<'a>,
    index: &[Index; 3],
    start: &Index,
    element: Complex<'a>,
    root: Term<'a>,
    bounds: &[(Index, i64)],
) {
    let (beyond, [_, _, length]) = (index[2].clone() - start - &index[1], k.sizes(0));
    let element = element.unless(k.holds(&[(beyond.clone(), 1)]), element.like(root));
    k.output(0, index, element.unless(!k.holds(&[(beyond, length)]), element.zero()), bounds);
}

/// At each step the threads of the diagonal block publish their first elements, which are the next row but for its root.
fn in_registers(k: &PanelKernel) -> Launch {
    let [count, rows, length] = k.sizes(0);
    let (diagonal, is_square) = (threads_for(rows.max(k.lanes)), rows == length);
    let threads = if is_square { diagonal } else { 2 * diagonal.max(GPU_COLUMNS) };
    let (columns, start) = (threads - diagonal, k.start(rows, length));
    let pieces = if is_square { 1 } else { ceil_div(length, columns) };
    let team = Team::new(k, count * pieces, [threads, 1], 2 * diagonal * k.bytes());
    // Steps use its two rows in turn, so one barrier each is enough.
    let published = team.array([2, diagonal], k.parts());
    team.run(0, |problem| {
        let (matrix, piece) = (problem.quotient(pieces), problem.remainder(pieces));
        let (own, is_own) = match is_square {
            true => (team.rank.clone(), Vec::new()),
            false => (piece * columns + &team.rank + -diagonal, vec![(&team.rank + -diagonal, columns)]),
        };
        let in_block = k.holds(&[(team.rank.clone(), diagonal)]);
        let column = k.at(k.term(&own).unless(in_block, k.term(&start + &team.rank)), length);
        let window = (0..rows).map(|row| k.input(0, &[matrix.clone(), row.into(), column.clone()])).collect();
        slide(k, window, |_, row, window| {
            let (turn, slot) = (row.remainder(2), (&team.rank + diagonal - row).remainder(diagonal));
            published.set_if(&turn, &slot, window[0], &[(team.rank.clone(), diagonal)]);
            team.barrier();
            let pivot_row = published.row(&turn, &0.into(), window.len() as i64);
            let root = root(pivot_row[0].re);
            let element = window[0] / root.into();
            store(k, &[matrix.clone(), row.clone(), own.clone()], &start, element, root, &is_own);
            (pivot_row.into_iter().map(Complex::conj).collect(), element / root.into())
        });
    })
}

/// The diagonal block goes a few rows at a time: first their own small triangle in scalars, and then all their columns.
fn in_scratch<'a>(k: &'a PanelKernel<'a>) -> Launch {
    let [count, rows, length] = k.sizes(0);
    let (lanes, start) = (k.wide_lanes(length), k.start(rows, length));
    let (block_vectors, vectors) = (ceil_div(rows, lanes), ceil_div(length, lanes));
    let per_piece = if rows == length { vectors } else { ceil_div(CPU_COLUMNS, lanes) };
    let pieces = ceil_div(vectors, per_piece);
    let team = Team::new(k, count * pieces, [1, lanes], 0);
    // The block's factor, then a vector of other columns.
    let (factor, roots) = (team.array([rows, (block_vectors + 1) * lanes], k.parts()), team.array([1, rows], 1));
    let root_of = |row: &Index| roots.get(&0.into(), row);
    let triangle =
        Triangle { rows, coefficient: &|row, above| factor.get(above, row).conj(), divide: &|row, x| x / root_of(row) };
    team.run(rows * rows * (per_piece + 1), |problem| {
        let (matrix, piece) = (problem.quotient(pieces), problem.remainder(pieces));
        let at = |row: &Index, column: &Index| [matrix.clone(), row.clone(), column.clone()];
        let substitute = |block: &[Index], kept: &Index, columns: &Index, stores: bool| {
            let sides: Vec<Complex> = block.iter().map(|row| k.input(0, &at(row, columns))).collect();
            for (row, x) in block.iter().zip(triangle.substitute(k, (&factor, kept), block, &sides)).filter(|_| stores)
            {
                store(k, &at(row, columns), &start, x, root_of(row).re, &[]);
            }
        };
        let vector = |number: Index| number * lanes + Index::lane(lanes);
        let clear = |row: &Index, columns: &Index| k.output(0, &at(row, columns), k.zero(), &[]);
        each_block(k, rows, |block| {
            factor_triangle(k, block, |row, column| k.input(0, &at(row, &(&start + column))), [&factor, &roots]);
            let first = block[0].quotient(lanes);
            k.span([&first, &block_vectors.into()], block_vectors, &[], |number, _| {
                let kept = vector(number);
                (substitute(block, &kept, &(&start + &kept), rows == length), Vec::new()).1
            });
            if rows == length {
                k.span([&0.into(), &first], vectors, &[], |number, _| {
                    (block.iter().for_each(|row| clear(row, &vector(number.clone()))), Vec::new()).1
                });
            }
        });
        if rows < length {
            k.for_block(&piece, per_piece, vectors, |number, _| {
                let (kept, columns) = (vector(block_vectors.into()), vector(number.clone()));
                let is_needed = k.test(&[((&number + 1) * lanes - &start + -1, vectors * lanes)]);
                k.b.when(is_needed, || each_block(k, rows, |block| substitute(block, &kept, &columns, true)));
                k.b.when(k.b.not(is_needed), || k.each(rows, |row| clear(&row, &columns)));
            });
        }
    })
}

/// Factors the triangle that some rows have on the diagonal, in scalars. The rows above them are in `factor` already.
fn factor_triangle<'a>(
    k: &'a PanelKernel<'a>,
    block: &[Index],
    input: impl Fn(&Index, &Index) -> Complex<'a>,
    [factor, roots]: [&Array<'a>; 2],
) {
    let [_, rows, _] = k.sizes(0);
    let pairs: Vec<(usize, usize)> =
        (0..block.len()).flat_map(|row| (row..block.len()).map(move |it| (row, it))).collect();
    let given: Vec<_> = pairs.iter().map(|&(row, column)| input(&block[row], &block[column])).collect();
    let mut sums = k.numbers(&k.span([&0.into(), &block[0]], rows, &Complex::flatten(&given), |above, sums| {
        let known: Vec<Complex> = block.iter().map(|column| factor.get(&above, column)).collect();
        let next = pairs
            .iter()
            .zip(k.numbers(sums))
            .map(|(&(row, column), sum)| sum.plus_product(known[row].conj(), -known[column]));
        Complex::flatten(&next.collect::<Vec<_>>())
    }));
    for (position, &(row, column)) in pairs.iter().enumerate() {
        let done =
            |above: usize, column: usize| sums[pairs.binary_search(&(above, column)).expect("it is in the triangle")];
        let sum =
            (0..row).fold(sums[position], |sum, above| sum.plus_product(done(above, row).conj(), -done(above, column)));
        sums[position] = if row == column { root(sum.re).into() } else { sum / done(row, row) };
        match row == column {
            true => roots.set(&0.into(), &block[row], sums[position]),
            false => factor.set(&block[row], &block[column], sums[position]),
        }
    }
}
