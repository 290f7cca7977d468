//! Forward substitution with a lane for each column, which is the work of both a triangular solve and a Cholesky panel.
//!
//! A GPU's thread keeps its column in registers. Registers cannot be indexed, so the column is a *window* that slides:
//! each step finishes its first element, and writes each other one's new value into the register before it.
//! A CPU has too few registers for that. It keeps the finished rows in scratch, and takes a few new ones at a time.

use super::PanelKernel;
use super::team::Array;
use crate::complex::Complex;
use crate::index::Index;
use crate::integers::ceil_div;

/// The bytes of a window: a quarter of the registers that a thread may have, or half of them for complex doubles.
const WINDOW_BYTES: i64 = 256;
const SHORTEST_WINDOW: i64 = 32;
/// A CPU's triangle of this many rows stays in its second-level cache.
const MOST_CPU_ROWS: i64 = 256;
/// A window shrinks this many times on its way down, which trades the size of the code against idle arithmetic.
const SEGMENTS: i64 = 4;
/// A column of up to this many rows is unrolled whole.
const MOST_UNROLLED_ROWS: i64 = 8;
/// With two registers of lanes, these rows of real sums keep a CPU's multipliers busy.
const JAMMED_ROWS: i64 = 4;

pub fn most_rows(bytes: i64, on_gpu: bool) -> i64 {
    if on_gpu { (WINDOW_BYTES / bytes).max(SHORTEST_WINDOW) } else { MOST_CPU_ROWS }
}

/// The first step and the number of steps of each loop in which a window keeps its length.
pub fn segments(rows: i64) -> impl Iterator<Item = (i64, i64)> {
    let steps = if rows <= MOST_UNROLLED_ROWS { 1 } else { ceil_div(rows, SEGMENTS) };
    (0..rows).step_by(steps as usize).map(move |first| (first, steps.min(rows - first)))
}

/// Slides a window down a column. A step gets its segment's first row, its own row and the window. It gives the
/// coefficients of the window's rows, and the factor that they are multiplied by and subtracted with.
pub fn slide<'a>(
    k: &PanelKernel<'a>,
    mut window: Vec<Complex<'a>>,
    step: impl Fn(i64, &Index, &[Complex<'a>]) -> (Vec<Complex<'a>>, Complex<'a>),
) {
    let rows = window.len() as i64;
    for (first, steps) in segments(rows) {
        let carried = Complex::flatten(&window[..(rows - first) as usize]);
        window = k.numbers(&k.for_each(steps, &carried, |at, carried| {
            let window = k.numbers(carried);
            let (coefficients, factor) = step(first, &(at + first), &window);
            let rest = window.iter().zip(coefficients).skip(1).map(|(own, by)| own.plus_product(by, -factor));
            Complex::flatten(&Vec::from_iter(rest.chain([factor.zero()])))
        }));
    }
}

/// A CPU's loop over blocks of rows. The body gets a block's rows.
pub fn each_block(k: &PanelKernel, rows: i64, body: impl Fn(&[Index])) {
    let jammed = JAMMED_ROWS / k.parts() as i64;
    let block = |first: Index, count: i64| body(&Vec::from_iter((0..count).map(|row| &first + row)));
    k.each(rows / jammed, |number| block(number * jammed, jammed));
    if rows % jammed > 0 {
        block((rows - rows % jammed).into(), rows % jammed);
    }
}

/// A lower triangle, as a CPU's substitution reads it.
pub struct Triangle<'a, 'f> {
    pub rows: i64,
    /// The coefficient at a row and a column before it.
    pub coefficient: &'f dyn Fn(&Index, &Index) -> Complex<'a>,
    /// Divides by the diagonal element of a row.
    pub divide: &'f dyn Fn(&Index, Complex<'a>) -> Complex<'a>,
}

impl<'a> Triangle<'a, '_> {
    /// Solves a block of rows from their right-hand sides. `solved` holds the rows above in these columns, and gets these.
    pub fn substitute(
        &self,
        k: &PanelKernel<'a>,
        (solved, columns): (&Array<'a>, &Index),
        block: &[Index],
        sides: &[Complex<'a>],
    ) -> Vec<Complex<'a>> {
        let mut sums =
            k.numbers(&k.span([&0.into(), &block[0]], self.rows, &Complex::flatten(sides), |above, sums| {
                let known = -solved.get(&above, columns);
                let next = block
                    .iter()
                    .zip(k.numbers(sums))
                    .map(|(row, sum)| sum.plus_product((self.coefficient)(row, &above), known));
                Complex::flatten(&next.collect::<Vec<_>>())
            }));
        for (at, row) in block.iter().enumerate() {
            let rest = (0..at)
                .fold(sums[at], |sum, above| sum.plus_product((self.coefficient)(row, &block[above]), -sums[above]));
            sums[at] = (self.divide)(row, rest);
        }
        block.iter().zip(&sums).for_each(|(row, &x)| solved.set(row, columns, x));
        sums
    }
}
