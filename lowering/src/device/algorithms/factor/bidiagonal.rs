//! Golub and Kahan's reduction of a square matrix to an upper bidiagonal one.
//!
//! A step clears a column from the left, and then a row from the right. It takes `v y + x uᴴ` from the rest of the
//! matrix, where v and u are the two reflections' vectors. One pass finds y. A second takes a few rows at a time, finds
//! their part of x, and updates them while they are near.

use tensorc_dialects::{Arith, Value};

use super::PanelKernel;
use super::reflection::Column;
use super::team::Array;
use super::two_sided::{self, MOST_TOGETHER, WORK};
use crate::complex::Complex;
use crate::device::Launch;
use crate::index::Index;

/// The rows of the array of vectors.
const V: i64 = 0;
const Y: i64 = 1;
const U: i64 = WORK;

/// The rows that are taken at once. Their sums must fit a GPU's workgroup memory, or a CPU's registers.
pub fn together(bytes: i64, on_gpu: bool) -> i64 {
    if on_gpu { MOST_TOGETHER * 4 / bytes } else { 4 }
}

pub fn emit<'a>(k: &'a PanelKernel<'a>) -> Launch {
    two_sided::emit(k, together(k.bytes(), k.on_gpu()), |matrix, right, row| Step { matrix, right, row }.run())
}

struct Step<'a, 's> {
    matrix: &'s Array<'a>,
    /// The adjoint of the step's row.
    right: Column<'a, 's>,
    row: Index,
}

impl<'a> Step<'a, '_> {
    fn get(&self, vector: i64, at: &Index) -> Complex<'a> {
        self.right.array.get(&vector.into(), at)
    }

    fn set(&self, vector: i64, at: &Index, z: Complex) {
        self.right.array.set(&vector.into(), at, z);
    }

    /// The elements of these rows in some columns. Past the last row it gives that one's.
    fn elements(&self, rows: &[Index], columns: &Index) -> Vec<Complex<'a>> {
        rows.iter().map(|row| self.matrix.get(&self.right.k.clamped(row, self.right.length), columns)).collect()
    }

    /// A loop over the rows from `first` on, a few at a time. The last few may be past the end.
    fn each_few(
        &self,
        first: &Index,
        carried: &[Value],
        body: impl Fn(&[Index], &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let Column { k, length, .. } = self.right;
        let few = together(k.bytes(), k.on_gpu());
        k.b.for_range(k.value(first), k.b.index(length), few, carried, |first, carried| {
            body(&Vec::from_iter((0..few).map(|at| k.variable(first, length) + at)), carried)
        })
    }

    fn run(&self) {
        let Self { matrix, right: right @ Column { k, team, length, top, .. }, row } = self;
        let left_scale = self.clear_column();
        team.each(row, *length, |columns| {
            let below = self.each_few(top, &k.zero().spread(team.lanes).parts(), |rows, sum| {
                let terms = rows.iter().zip(self.elements(rows, &columns));
                terms.fold(Complex::of(k.b, sum), |sum, (row, z)| sum.plus_product(self.get(V, row).conj(), z)).parts()
            });
            // The top row's term is the largest. Added last, it does not coarsen the rounding of all the others.
            let own = matrix.get(row, &columns);
            let y = k.zero().unless(right.is_below(&columns, 0), left_scale.conj() * (Complex::of(k.b, &below) + own));
            self.set(Y, &columns, y);
            self.set(U, &columns, (own - y).conj());
        });
        let scale = right.clear();
        team.each(row, *length, |columns| {
            let is_after = right.is_below(&columns, 0);
            matrix.set(row, &columns, matrix.get(row, &columns).unless(is_after, self.get(U, &columns)));
            self.set(U, &columns, k.zero().unless(is_after, right.vector(&columns)));
        });
        self.each_few(top, &[], |rows, _| (self.update(rows, scale), Vec::new()).1);
        team.as_owner(row, || {
            matrix.set(row, row, self.get(V, row));
            matrix.set_if(top, row, scale, &[(top.clone(), *length)]);
        });
        team.barrier();
    }

    /// Gives every lane v, with the diagonal's element at its top, and the scale of its reflection.
    fn clear_column(&self) -> Complex<'a> {
        let Column { team, array, length, .. } = self.right;
        team.as_owner(&self.row, || {
            self.each_few(&self.row, &[], |rows, _| {
                for (row, z) in rows.iter().zip(self.elements(rows, &self.row)) {
                    array.set_if(&V.into(), row, z, &[(row.clone(), length)]);
                }
                Vec::new()
            });
        });
        team.barrier();
        let scale = Column { line: V.into(), top: self.row.clone(), ..self.right }.clear();
        team.barrier();
        scale
    }

    /// Reflects these rows from both sides. `scale` is that of the reflection from the right.
    fn update(&self, rows: &[Index], scale: Complex<'a>) {
        let Self { matrix, right: right @ Column { k, team, length, top, .. }, .. } = self;
        let v: Vec<Complex> = rows.iter().map(|row| self.get(V, row)).collect();
        let from_left = |columns: &Index| {
            let y = self.get(Y, columns);
            self.elements(rows, columns).into_iter().zip(&v).map(move |(z, &v)| z.minus_product(v, y))
        };
        let sums = right.fold(Arith::AddF, rows.len() * k.parts(), |columns, sums| {
            let u = self.get(U, &columns);
            let sums = k.numbers(sums).into_iter().zip(from_left(&columns)).map(|(sum, z)| sum.plus_product(z, u));
            Complex::flatten(&sums.collect::<Vec<_>>())
        });
        let x: Vec<Complex> = k.numbers(&sums).into_iter().map(|sum| scale * sum).collect();
        team.each(top, *length, |columns| {
            let u = self.get(U, &columns).conj();
            for ((row, z), &x) in rows.iter().zip(from_left(&columns)).zip(&x) {
                matrix.set_if(row, &columns, z.minus_product(x, u), &[(row.clone(), *length)]);
            }
        });
    }
}
