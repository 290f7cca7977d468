//! Tridiagonal solves on a CPU, by Gaussian elimination with partial pivoting, as in LAPACK's `gtsv`.
//!
//! One pass down the rows stores U, which pivoting gives a second diagonal above the first, and what becomes of the
//! right-hand sides. One pass up substitutes. Each right-hand side has a lane.

use tensorc_dialects::{Element, Result, Value};

use super::team::Team;
use super::{Panel, PanelKernel};
use crate::complex::Complex;
use crate::device::Launch;
use crate::device::algorithms::Planner;
use crate::index::Index;
use crate::integers::next_power_of_two;
use crate::maths::Term;

/// More right-hand sides than this fill the vectors and the cores in cyclic reduction.
pub const MOST_SIDES: i64 = 32;
/// What a row takes in both passes, in which each step waits for a division.
const ROW_INSTRUCTIONS: i64 = 100;

/// The phase also gives U, after the panel's results.
pub fn plan(p: &Planner, panel: Panel, operands: &[Value]) -> Result<Vec<Value>> {
    let kept = panel.parts() + 1;
    Ok(p.phase(panel, None, operands)?[..kept].to_vec())
}

pub fn emit(k: &PanelKernel) -> Launch {
    let [count, rows, sides] = k.sizes(k.parts());
    let (lanes, flags, factor) = (next_power_of_two(sides), k.parts(), k.parts() + 1);
    Team::new(k, count, [1, lanes], 0).run(rows * ROW_INSTRUCTIONS, |system| {
        let in_band = |row: &Index, column: i64| [system.clone(), row.clone(), column.into()];
        let in_sides = |row: &Index| [system.clone(), row.clone(), Index::lane(lanes)];
        let size = |z: Complex<'_>| z.im.map_or(z.re.abs(), |im| z.re.abs() + im.abs()).value;

        // What is left of a row once those above it are eliminated: its two elements, and its right-hand sides.
        let top = Index::default();
        let first = [k.input(0, &in_band(&top, 1)), k.input(0, &in_band(&top, 2)), k.input(1, &in_sides(&top))];
        k.for_each(rows, &Complex::flatten(&first), |row, left| {
            let (left, below) = (k.numbers(left), &row + 1);
            let exists = k.holds(&[(below.clone(), rows)]);
            let band = |column: i64| k.zero().unless(exists, k.input(0, &in_band(&below, column)));
            let (own, next) =
                ([left[0], left[1], k.zero(), left[2]], [band(0), band(1), band(2), k.input(1, &in_sides(&below))]);
            let swaps = Term::new(k.b, size(own[0])).lt(Term::new(k.b, size(next[0])));
            let pivot = [0, 1, 2, 3].map(|at| own[at].unless(swaps, next[at]));
            let other = [0, 1, 2, 3].map(|at| next[at].unless(swaps, own[at]));
            for (z, column) in pivot[..3].iter().zip(0..) {
                (factor..).zip(z.parts()).for_each(|(result, part)| k.write(result, &in_band(&row, column), part, &[]));
            }
            k.output(0, &in_sides(&row), pivot[3], &[]);
            let multiplier = other[0] / pivot[0];
            Complex::flatten(&[1, 2, 3].map(|at| other[at].minus_product(multiplier, pivot[at])))
        });

        let read = |result: usize, index: [Index; 3]| {
            Complex::of(k.b, &Vec::from_iter((result..result + k.parts()).map(|part| k.read_back(part, &index))))
        };
        let start = [vec![k.b.int(Element::Bool, 0)], Complex::flatten(&[k.zero().spread(lanes); 2])].concat();
        let end = k.for_each(rows, &start, |step, carried| {
            let (row, later) = (Index::from(rows - 1) - step, k.numbers(&carried[1..]));
            let [pivot, after, second] = [0, 1, 2].map(|column| read(factor, in_band(&row, column)));
            let x = read(0, in_sides(&row)).minus_product(second, later[1]).minus_product(after, later[0]) / pivot;
            k.output(0, &in_sides(&row), x, &[]);
            let is_singular = k.b.or(carried[0], Term::new(k.b, size(pivot)).eq(0).value);
            [vec![is_singular], Complex::flatten(&[x, later[0]])].concat()
        });
        k.write(flags, std::slice::from_ref(&system), Term::new(k.b, end[0]).to(Element::I32).value, &[]);
    })
}
