//! A triangular solve of one diagonal block, by substitution. No block is inverted, so it is backward stable.
//!
//! An upper triangle is read with both its axes reversed, which makes it a lower one.

use super::PanelKernel;
use super::substitution::{Triangle, each_block, most_rows, segments, slide};
use super::team::{MOST_THREADS, Team, threads_for};
use crate::complex::Complex;
use crate::device::Launch;
use crate::index::Index;
use crate::integers::ceil_div;

/// With no more right-hand sides than this, a GPU takes a thread for each row, and not for each column.
const FEW_SIDES: i64 = 4;
/// The coefficients that such a thread loads at once, while it works with those before them.
const PREFETCHED: i64 = 16;
/// The most columns of a GPU's team. More would leave fewer workgroups, and save little of loading the triangle.
const MOST_COLUMNS: i64 = 128;

pub fn suits(rows: i64, sides: i64, bytes: i64, on_gpu: bool) -> bool {
    rows <= if on_gpu && sides <= FEW_SIDES { MOST_THREADS } else { most_rows(bytes, on_gpu) }
}

pub fn emit(k: &PanelKernel, upwards: bool, unit_diagonal: bool) -> Launch {
    let [count, rows, sides] = k.sizes(k.parts());
    let solve = Solve { k, count, rows, sides, upwards, unit_diagonal };
    match k.on_gpu() {
        true if sides <= FEW_SIDES => solve.thread_per_row(),
        true => solve.thread_per_column(),
        false => solve.lane_per_column(),
    }
}

struct Solve<'a> {
    k: &'a PanelKernel<'a>,
    count: i64,
    rows: i64,
    sides: i64,
    upwards: bool,
    unit_diagonal: bool,
}

impl<'a> Solve<'a> {
    /// Where the row, or the triangle's column, of a step lies.
    fn place(&self, step: &Index) -> Index {
        if self.upwards { Index::from(self.rows - 1) - step } else { step.clone() }
    }

    fn coefficient(&self, matrix: &Index, row: &Index, column: &Index) -> Complex<'a> {
        self.k.input(0, &[matrix.clone(), self.place(row), self.place(column)])
    }

    /// Some neighbours in a row. They are read as vectors, since each thread of a GPU may be in another cache line.
    fn coefficients(&self, matrix: &Index, row: &Index, first: &Index, count: i64) -> Vec<Complex<'a>> {
        let lanes = if count % self.k.lanes == 0 { self.k.lanes } else { 1 };
        let coefficient = |at: i64| {
            let lane = if self.upwards { lanes - 1 - at % lanes } else { at % lanes };
            let columns = self.place(&(first + at)) - lane + Index::lane(lanes);
            let vector = self.k.input(0, &[matrix.clone(), self.place(row), columns]);
            vector.map(|part| part.with(part.b.lane(part.value, lane)))
        };
        (0..count).map(coefficient).collect()
    }

    fn at(&self, matrix: &Index, row: &Index, side: &Index) -> [Index; 3] {
        [matrix.clone(), self.place(row), side.clone()]
    }

    fn divide(&self, x: Complex<'a>, diagonal: Complex<'a>) -> Complex<'a> {
        if self.unit_diagonal { x } else { x / diagonal }
    }

    /// At each step one thread publishes its unknown, and those below take it out of their own.
    fn thread_per_row(&self) -> Launch {
        let (k, rows) = (self.k, self.rows);
        let (chunk, threads) = (PREFETCHED.min(rows), threads_for(rows));
        let chunks = ceil_div(rows, chunk);
        let team = Team::new(k, self.count * self.sides, [threads, 1], chunks * chunk * k.bytes());
        let (unknowns, row) = (team.array([1, chunks * chunk], k.parts()), &team.rank);
        team.run(0, |problem| {
            let (matrix, side) = (problem.quotient(self.sides), problem.remainder(self.sides));
            let load = |number: Index| self.coefficients(&matrix, row, &(number * chunk), chunk);
            let (diagonal, given) = (self.coefficient(&matrix, row, row), k.input(1, &self.at(&matrix, row, &side)));
            let last =
                k.for_each(chunks, &Complex::flatten(&[vec![given], load(0.into())].concat()), |number, carried| {
                    let (carried, next) = (k.numbers(carried), load(&number + 1));
                    let own = (0..).zip(&carried[1..]).fold(carried[0], |own, (at, &coefficient)| {
                        let step = &number * chunk + at;
                        unknowns.set_if(&0.into(), &step, self.divide(own, diagonal), &[(row.clone() - &step, 1)]);
                        team.barrier();
                        let is_below = k.holds(&[(row.clone() - &step + -1, threads)]);
                        own.unless(is_below, own.minus_product(unknowns.get(&0.into(), &step), coefficient))
                    });
                    Complex::flatten(&[vec![own], next].concat())
                });
            k.output(0, &self.at(&matrix, row, &side), self.divide(k.numbers(&last)[0], diagonal), &[]);
        })
    }

    /// The team first copies the triangle into workgroup memory, with a row for each step that starts at its diagonal.
    fn thread_per_column(&self) -> Launch {
        let (k, rows) = (self.k, self.rows);
        let threads = threads_for(self.sides.max(rows).min(MOST_COLUMNS));
        let pieces = ceil_div(self.sides, threads);
        let width = |first: i64| ceil_div(rows - first, k.lanes) * k.lanes;
        let before =
            |row: i64| segments(rows).filter(|it| it.0 < row).map(|(first, steps)| steps * width(first)).sum::<i64>();
        let team = Team::new(k, self.count * pieces, [threads, 1], before(rows) * k.bytes());
        let staged = team.array([1, before(rows)], k.parts());
        team.run(0, |problem| {
            let (matrix, side) = (problem.quotient(pieces), problem.remainder(pieces) * threads + &team.rank);
            for (first, steps) in segments(rows) {
                for flat in (0..ceil_div(steps * width(first), threads)).map(|turn| &team.rank + turn * threads) {
                    let step = flat.quotient(width(first)) + first;
                    let coefficient = self.coefficient(&matrix, &(&step + flat.remainder(width(first))), &step);
                    staged.set_if(&0.into(), &(&flat + before(first)), coefficient, &[(flat, steps * width(first))]);
                }
            }
            let window = (0..rows).map(|row| k.input(1, &self.at(&matrix, &row.into(), &side))).collect();
            team.barrier();
            slide(k, window, |first, row, window| {
                let coefficients =
                    staged.row(&0.into(), &((row + -first) * width(first) + before(first)), window.len() as i64);
                let x = self.divide(window[0], coefficients[0]);
                k.output(0, &self.at(&matrix, row, &side), x, &[]);
                (coefficients, x)
            });
        })
    }

    fn lane_per_column(&self) -> Launch {
        let (k, rows, lanes) = (self.k, self.rows, self.k.wide_lanes(self.sides));
        let vectors = ceil_div(self.sides, lanes);
        let team = Team::new(k, self.count * vectors, [1, lanes], 0);
        let solved = team.array([rows, lanes], k.parts());
        team.run(rows * (rows + 1), |problem| {
            let (matrix, sides) = (problem.quotient(vectors), problem.remainder(vectors) * lanes + Index::lane(lanes));
            let triangle = Triangle {
                rows,
                coefficient: &|row, column| self.coefficient(&matrix, row, column),
                divide: &|row, x| self.divide(x, self.coefficient(&matrix, row, row)),
            };
            each_block(k, rows, |block| {
                let given: Vec<Complex> = block.iter().map(|row| k.input(1, &self.at(&matrix, row, &sides))).collect();
                for (row, x) in block.iter().zip(triangle.substitute(k, (&solved, &Index::lane(lanes)), block, &given))
                {
                    k.output(0, &self.at(&matrix, row, &sides), x, &[]);
                }
            });
        })
    }
}
