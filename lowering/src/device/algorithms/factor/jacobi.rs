//! One sweep of Jacobi's method on a small Hermitian matrix, with the rotations and the order of the reference.
//!
//! A round rotates the pairs of rows whose numbers add up to its own. It finds their rotations, applies them to the rows
//! of the matrix and of the product, and then applies their adjoints to the matrix's columns. A CPU cannot go down columns
//! with vectors, so it does that along the rows too: the partners of a row's elements are that row reversed and rolled.

use tensorc_dialects::{Arith, Element};

use super::PanelKernel;
use super::team::{Array, SHARED_BYTES, Team, threads_for};
use crate::complex::Complex;
use crate::device::Launch;
use crate::index::Index;
use crate::integers::round_up;
use crate::maths::Term;

/// The rows of the array of rotations, which has a column for each pair: its versine, its two diagonal elements
/// afterwards, whether it is rotated now, and whether it has been in this sweep.
const VERSINE: i64 = 0;
const FIRST_DIAGONAL: i64 = 1;
const SECOND_DIAGONAL: i64 = 2;
const IS_ACTIVE: i64 = 3;
const HAS_BEEN_ACTIVE: i64 = 4;
const FIELDS: i64 = 5;

/// The matrix, the product, the sines and the other fields.
fn shared_bytes(size: i64, bytes: i64) -> i64 {
    (2 * size + 1 + FIELDS) * (size | 1) * bytes
}

pub fn suits(size: i64, bytes: i64) -> bool {
    size > 1 && shared_bytes(size, bytes) <= SHARED_BYTES
}

pub fn emit<'a>(k: &'a PanelKernel<'a>, tolerance: i64) -> Launch {
    let [count, size, _] = k.sizes(0);
    let lanes = if k.on_gpu() { 1 } else { (k.wide_lanes(2 * size) / 2).max(1) };
    let (pairs, width) = (size / 2, round_up(size, lanes));
    let team = Team::new(k, count, [threads_for(pairs * size), lanes], shared_bytes(size, k.bytes()));
    // An odd stride keeps a GPU's threads in different banks as they go down a column.
    let stride = if k.on_gpu() { size | 1 } else { width };
    let [matrix, product] = [(); 2].map(|()| team.array([width, stride], k.parts()));
    let padded_pairs = round_up(pairs, lanes);
    let (sines, fields) = (team.array([1, padded_pairs], k.parts()), team.array([FIELDS, padded_pairs], 1));
    let by_rows = (!k.on_gpu()).then(|| ByRows {
        doubled: team.array([size, 3 * width], k.parts()),
        sines: team.array([1, width], k.parts()),
        versines: team.array([1, width], 1),
    });
    let sweep = Sweep { k, team: &team, size, width, matrix, product, sines, fields, by_rows };
    team.run(size * size * size, |number| {
        sweep.each_place(width, |row, columns| {
            let is_inside = k.holds(&[(row.clone(), size), (columns.clone(), size)]);
            sweep.matrix.set(
                row,
                columns,
                k.zero().unless(is_inside, k.input(0, &[number.clone(), row.clone(), columns.clone()])),
            );
            sweep.product.set(row, columns, k.real(0.0).unless(k.holds(&[(columns.clone() - row, 1)]), 1).into());
        });
        team.each(&0.into(), pairs, |pair| sweep.fields.set(&HAS_BEEN_ACTIVE.into(), &pair, k.real(0.0).into()));
        team.barrier();
        k.each(size, |round| sweep.round(&round, tolerance));
        sweep.each_place(size, |row, columns| {
            for (result, array) in [&sweep.matrix, &sweep.product].into_iter().enumerate() {
                k.output(result, &[number.clone(), row.clone(), columns.clone()], array.get(row, columns), &[]);
            }
        });
        let rotates = k.for_each(pairs, &[k.real(0.0).value], |pair, any| {
            vec![k.b.max(any[0], sweep.field(HAS_BEEN_ACTIVE, &pair).value)]
        });
        k.write(2 * k.parts(), &[number], k.b.convert(rotates[0], Element::I32), &[team.leader()]);
    })
}

struct Sweep<'a, 's> {
    k: &'a PanelKernel<'a>,
    team: &'s Team<'a>,
    size: i64,
    /// The size in whole vectors.
    width: i64,
    matrix: Array<'a>,
    product: Array<'a>,
    sines: Array<'a>,
    fields: Array<'a>,
    by_rows: Option<ByRows<'a>>,
}

/// What a CPU rotates columns with.
struct ByRows<'a> {
    /// Each row twice over, after a row's width of padding, so that any roll of it is contiguous.
    doubled: Array<'a>,
    /// For each column, which becomes `(1 - versine) column + sine partner`.
    sines: Array<'a>,
    versines: Array<'a>,
}

impl<'a> Sweep<'a, '_> {
    /// Shares out the vectors of that many rows, columns or pairs.
    fn each_place(&self, count: i64, body: impl Fn(&Index, &Index)) {
        if self.k.on_gpu() {
            self.team.each(&0.into(), count * self.width, |flat| {
                body(&flat.quotient(self.width), &flat.remainder(self.width))
            });
        } else {
            self.k.each(count, |line| self.team.each(&0.into(), self.width, |vector| body(&line, &vector)));
        }
    }

    fn field(&self, field: i64, pair: &Index) -> Term<'a> {
        self.fields.get(&field.into(), pair).re
    }

    /// The rows of a pair, which lie evenly about half the round's number. They may be the same row.
    fn rows(&self, round: &Index, pair: &Index) -> [Index; 2] {
        let (up, down) = (round.quotient(2) + 1 + pair, (round + 1).quotient(2) + (self.width * self.size - 1) - pair);
        [up.remainder(self.size), down.remainder(self.size)]
    }

    fn round(&self, round: &Index, tolerance: i64) {
        let (k, team, pairs) = (self.k, self.team, self.size / 2);
        team.each(&0.into(), pairs, |pair| self.find_rotation(round, &pair, tolerance));
        team.barrier();
        let rotated = |pair: &Index, sine: Complex<'a>, [first, second]: [Complex<'a>; 2]| {
            let versine = Complex::from(self.field(VERSINE, pair));
            [
                first - (sine.conj() * second).plus_product(versine, first),
                second + (sine * first).minus_product(versine, second),
            ]
        };
        self.each_place(pairs, |pair, columns| {
            let (rows, sine) = (self.rows(round, pair), self.sines.get(&0.into(), pair));
            for array in [&self.matrix, &self.product] {
                let new = rotated(pair, sine, [0, 1].map(|at| array.get(&rows[at], columns)));
                rows.iter().zip(new).for_each(|(row, z)| array.set(row, columns, z));
            }
        });
        if let Some(by_rows) = &self.by_rows {
            return self.rotate_columns_by_rows(round, by_rows);
        }
        team.barrier();
        self.each_place(pairs, |pair, rows| {
            let (columns, sine) = (self.rows(round, pair), self.sines.get(&0.into(), pair).conj());
            let new = rotated(pair, sine, [0, 1].map(|at| self.matrix.get(rows, &columns[at])));
            // Each pair's own block is known more exactly than the products give it.
            for (at, diagonal) in [(0, FIRST_DIAGONAL), (1, SECOND_DIAGONAL)] {
                let is_row = |column: &Index| k.holds(&[(rows.clone() - column, 1)]);
                let cleared = new[at].unless(is_row(&columns[1 - at]) & self.field(IS_ACTIVE, pair).ne(0), k.zero());
                self.matrix.set(
                    rows,
                    &columns[at],
                    cleared.unless(is_row(&columns[at]), self.field(diagonal, pair).into()),
                );
            }
        });
        team.barrier();
    }

    fn rotate_columns_by_rows(&self, round: &Index, ByRows { doubled, sines, versines }: &ByRows<'a>) {
        let (Self { k, team, size, width, matrix, .. }, only) = (self, &Index::default());
        let each_vector = |body: &dyn Fn(&Index)| {
            (0..width / team.lanes).for_each(|vector| body(&(Index::lane(team.lanes) + vector * team.lanes)));
        };
        each_vector(&|columns| [sines, versines].iter().for_each(|array| array.set(only, columns, k.zero())));
        k.each(size / 2, |pair| {
            let sine = self.sines.get(only, &pair);
            for (column, sine) in self.rows(round, &pair).iter().zip([-sine, sine.conj()]) {
                sines.set(only, column, sine);
                versines.set(only, column, self.field(VERSINE, &pair).into());
            }
        });
        k.each(*size, |row| {
            for start in [*width, width + size] {
                each_vector(&|columns| doubled.set(&row, &(columns + start), matrix.get(&row, columns)));
            }
        });
        k.each(*size, |row| {
            each_vector(&|columns| {
                let (own, partner) =
                    (matrix.get(&row, columns), doubled.get(&row, &(round + (width + size) - columns)));
                let change = (sines.get(only, columns) * partner).minus_product(versines.get(only, columns), own);
                matrix.set(&row, columns, (own + change).unless(!k.holds(&[(columns.clone(), *size)]), k.zero()));
            });
        });
        k.each(size / 2, |pair| {
            let rows = self.rows(round, &pair);
            k.b.when(self.field(IS_ACTIVE, &pair).ne(0).value, || {
                for (at, diagonal) in [(0, FIRST_DIAGONAL), (1, SECOND_DIAGONAL)] {
                    matrix.set(&rows[at], &rows[at], self.field(diagonal, &pair).into());
                    matrix.set(&rows[at], &rows[1 - at], k.zero());
                }
            });
        });
    }

    /// The smaller rotation that clears a pair's coupling, unless that is within the tolerance, in epsilons, of the
    /// geometric mean of its diagonal elements.
    fn find_rotation(&self, round: &Index, pair: &Index, tolerance: i64) {
        let (k, rows) = (self.k, self.rows(round, pair));
        let (epsilon, least) = match k.part_element() {
            Element::F64 => (f64::EPSILON, f64::MIN_POSITIVE),
            _ => (f32::EPSILON.into(), f32::MIN_POSITIVE.into()),
        };
        let ([first, second], coupling) =
            ([0, 1].map(|at| self.matrix.get(&rows[at], &rows[at]).re), self.matrix.get(&rows[1], &rows[0]));
        let (root, size) =
            (|x: Term<'a>| x.abs().at_least(least / epsilon.powi(2)).unary(Arith::Sqrt), magnitude(coupling));
        let is_pair = k.holds(&[(pair.clone(), self.size / 2)]) & !k.holds(&[(rows[0].clone() - &rows[1], 1)]);
        let is_active = is_pair & size.gt(root(first) * root(second) * (tolerance as f64 * epsilon));
        let half_gap = (second - first) * 0.5;
        let divisor = half_gap + magnitude(Complex::new(half_gap, size)).binary(Arith::CopySign, half_gap);
        let tangent = (coupling / divisor.into()).unless(!is_active, k.zero());
        let (secant, shift) = ((tangent.squared() + 1).unary(Arith::Sqrt), (tangent * coupling.conj()).re);
        self.sines.set(&0.into(), pair, tangent / secant.into());
        let fields = [
            (VERSINE, tangent.squared() / (secant * (secant + 1))),
            (FIRST_DIAGONAL, first - shift),
            (SECOND_DIAGONAL, second + shift),
            (IS_ACTIVE, k.real(0.0).unless(is_active, 1)),
            (HAS_BEEN_ACTIVE, self.field(HAS_BEEN_ACTIVE, pair).unless(is_active, 1)),
        ];
        fields.into_iter().for_each(|(field, value)| self.fields.set(&field.into(), pair, value.into()));
    }
}

/// The magnitude, with no square that could overflow or vanish.
fn magnitude(z: Complex) -> Term {
    let Some(im) = z.im else { return z.re.abs() };
    let (large, small) = (z.re.abs().at_least(im.abs()), z.re.abs().at_most(im.abs()));
    let ratio = (small / large).unless(large.eq(0), 0);
    large * ratio.mul_add(ratio, 1).unary(Arith::Sqrt)
}
