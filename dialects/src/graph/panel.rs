//! The steps of blocked factorisations that a `graph.panel` can be, and their types.

use serde::{Deserialize, Serialize};

use crate::{Element, Error, Result, Type, ensure};

/// What a `graph.panel` does to each of a batch of B matrices. A complex matrix is two operands, or two results.
///
/// `number` is an i32 of rank 0. It says that the diagonal starts `number * W` along the panel, and is clamped so that
/// all W of its elements fit. Rows and columns are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PanelStep {
    /// (rows of `[B, W, N]`, number). The same rows of the upper Cholesky factor, with zeros before the diagonal, where
    /// nothing is read. It holds NaN from the first pivot that is not positive.
    Cholesky,
    /// (triangle of `[B, W, W]`, right-hand sides of `[B, W, N]`). The solutions. The other triangle is not read.
    Solve {
        /// Whether the triangle is the upper one.
        upwards: bool,
        /// Whether its diagonal counts as ones.
        unit_diagonal: bool,
    },
    /// (columns of `[B, N, W]`, number). Eliminates below the diagonal with partial pivoting. Gives L and U in place of
    /// the columns, the i32 row that each step swapped in, and the i32 row that each row came from.
    Lu,
    /// (columns of `[B, N, W]`, number). Gives R and Householder vectors in place of the columns, and each step's scale.
    Qr,
    /// (Hermitian matrix of `[B, W, W]`). Reflects both its sides until it is tridiagonal and real. Gives the transpose of
    /// what LAPACK leaves in a lower triangle, with each step's scale just below the diagonal. The rest means nothing.
    Tridiagonal,
    /// (Hermitian matrix A of `[B, W, W]`). One sweep of Jacobi's method. Gives `G A Gᴴ`, the unitary G, and an i32 for
    /// each matrix that says whether any pair was rotated.
    Jacobi {
        /// A pair is left whose coupling is within this many epsilons of the geometric mean of its diagonal elements.
        tolerance: i64,
    },
    /// (matrix of `[B, W, W]`). Reflects its columns and rows in turn until it is upper bidiagonal and real. The reflections
    /// from the right are kept as [`Tridiagonal`](Self::Tridiagonal) keeps its own, and those from the left are dropped.
    Bidiagonal,
    /// (band of `[B, N, 3]`, right-hand sides of `[B, N, W]`). Solves tridiagonal systems, with partial pivoting. A row of the
    /// band has the elements before, on and after the diagonal, with zeros outside the matrix. Gives the solutions, and an
    /// i32 for each system that says whether a pivot was zero, and so its solution means nothing.
    Band,
}

impl PanelStep {
    /// The types of its results, or why the operands do not suit it.
    pub fn infer(self, complex: bool, operands: &[Type]) -> Result<Vec<Type>> {
        let unfit = || Error::invalid(format!("{operands:?} are not the operands of {self:?}"));
        let (first, last) = operands.first().zip(operands.last()).ok_or_else(unfit)?;
        let [count, rows, columns] = first.shape()[..] else { return Err(unfit()) };
        ensure!(first.element().is_float() && first.count() > 0, "{first} does not hold matrices of floats");
        let numbers = |shape: &[i64]| vec![Type::tensor(shape, first.element()); 1 + usize::from(complex)];
        let (matrix, integers) = (numbers(&first.shape()), |shape: &[i64]| vec![Type::tensor(shape, Element::I32)]);
        let steps = [count, rows.min(columns)];
        let (is_shaped, rest, results) = match self {
            Self::Cholesky => (rows <= columns, integers(&[]), vec![matrix.clone()]),
            Self::Solve { .. } => {
                let sides = numbers(&[count, rows, last.shape().last().copied().ok_or_else(unfit)?]);
                (rows == columns && last.count() > 0, sides.clone(), vec![sides])
            }
            Self::Band => {
                let sides = numbers(&[count, rows, last.shape().last().copied().ok_or_else(unfit)?]);
                (columns == 3 && last.count() > 0, sides.clone(), vec![sides, integers(&[count])])
            }
            Self::Lu => (true, integers(&[]), vec![matrix.clone(), integers(&steps), integers(&[count, rows])]),
            Self::Qr => (true, integers(&[]), vec![matrix.clone(), numbers(&steps)]),
            Self::Tridiagonal | Self::Bidiagonal => (rows == columns, Vec::new(), vec![matrix.clone()]),
            Self::Jacobi { .. } => {
                (rows == columns, Vec::new(), vec![matrix.clone(), matrix.clone(), integers(&[count])])
            }
        };
        if is_shaped && operands == [matrix, rest].concat() { Ok(results.concat()) } else { Err(unfit()) }
    }
}
