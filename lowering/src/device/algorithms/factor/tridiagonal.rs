//! The reduction of a Hermitian matrix to a tridiagonal one, by reflections from both sides.
//!
//! A step takes `v wᴴ + w vᴴ` from the rest of the matrix. That waits for the next step's product with the matrix, so each
//! step goes over it once.

use tensorc_dialects::Arith;

use super::PanelKernel;
use super::reflection::Column;
use super::team::Array;
use super::two_sided::{self, MOST_TOGETHER, WORK};
use crate::complex::Complex;
use crate::device::Launch;
use crate::index::Index;

/// The rows of the array of vectors: the two of the update that waits, and this step's reflection.
const V: i64 = 0;
const W: i64 = 1;
const NEXT: i64 = 2;
/// Finding a reflection folds a column's head and the square of its tail.
pub const FOLDED: i64 = 2;

pub fn emit<'a>(k: &'a PanelKernel<'a>) -> Launch {
    two_sided::emit(k, FOLDED, |matrix, column, row| Step { matrix, column, row }.run())
}

/// Clears the column that mirrors a row, and leaves its reflection in that row.
struct Step<'a, 's> {
    matrix: &'s Array<'a>,
    column: Column<'a, 's>,
    row: Index,
}

impl<'a> Step<'a, '_> {
    fn get(&self, vector: i64, at: &Index) -> Complex<'a> {
        self.column.array.get(&vector.into(), at)
    }

    fn set(&self, vector: i64, at: &Index, z: Complex) {
        self.column.array.set(&vector.into(), at, z);
    }

    /// Gives the elements of these columns in a row, after the update that waits. Past the last row it gives that one's.
    fn updated(&self, columns: &Index) -> impl Fn(&Index) -> Complex<'a> {
        let ([v, w], columns) = ([V, W].map(|vector| self.get(vector, columns).conj()), columns.clone());
        move |row| {
            let old = self.matrix.get(&self.column.k.clamped(row, self.column.length), &columns);
            old.minus_product(self.get(V, row), w).minus_product(self.get(W, row), v)
        }
    }

    fn run(&self) {
        let Self { matrix, column: column @ Column { k, team, length, top, .. }, row } = self;
        let each = |body: &dyn Fn(&Index)| team.each(row, *length, |columns| body(&columns));
        each(&|columns| self.set(WORK, columns, self.updated(columns)(row).conj()));
        let scale = column.clear();
        each(&|columns| {
            let (stored, is_before) = (self.get(WORK, columns), !column.is_below(columns, -1));
            matrix.set(row, columns, stored.unless(is_before, stored.conj()));
            self.set(NEXT, columns, k.zero().unless(column.is_below(columns, 0), column.vector(columns)));
        });
        team.barrier();
        let overlap = column.fold(Arith::AddF, k.parts(), |columns, sum| {
            let image = k.zero().unless(column.is_below(&columns, 0), scale * self.update_and_multiply(&columns));
            self.set(WORK, &columns, image);
            Complex::of(k.b, sum).plus_product(image.conj(), self.get(NEXT, &columns)).parts()
        });
        let share = (scale * Complex::of(k.b, &overlap)).map(|part| part * 0.5);
        each(&|columns| {
            let (image, next) = (self.get(WORK, columns), self.get(NEXT, columns));
            self.set(W, columns, k.zero().unless(column.is_below(columns, 0), image.minus_product(share, next)));
            self.set(V, columns, next);
        });
        team.as_owner(row, || matrix.set_if(top, row, scale, &[(top.clone(), *length)]));
        team.barrier();
    }

    /// Updates these columns below the step's row, and gives their part of the product with the new reflection's vector.
    fn update_and_multiply(&self, columns: &Index) -> Complex<'a> {
        let Self { matrix, column: Column { k, team, length, top, .. }, .. } = self;
        let (updated, zeros) = (self.updated(columns), k.zero().spread(team.lanes).parts());
        let sum = k.b.for_range(k.value(top), k.b.index(*length), MOST_TOGETHER, &zeros, |first, sum| {
            let rows: Vec<Index> = (0..MOST_TOGETHER).map(|at| k.variable(first, *length) + at).collect();
            let (new, mut sum) = (Vec::from_iter(rows.iter().map(updated)), Complex::of(k.b, sum));
            for (row, new) in rows.iter().zip(new) {
                matrix.set_if(row, columns, new, &[(row.clone(), *length)]);
                sum = sum.plus_product(new.conj(), self.get(NEXT, row));
            }
            sum.parts()
        });
        Complex::of(k.b, &sum)
    }
}
