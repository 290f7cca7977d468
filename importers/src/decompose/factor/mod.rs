//! Factorisations and solves of matrices, which are the last two axes of real or complex tensors.
//!
//! The results are laid out as LAPACK's are.

mod bidiagonal;
mod blocks;
mod cholesky;
mod elimination;
mod grid;
mod householder;
mod jacobi;
mod qr;
mod secular;
mod spectral;
mod triangular;
mod tridiagonal;

pub(crate) use cholesky::cholesky;
pub(crate) use elimination::{first_fault, lu, permutation};
pub(crate) use grid::{adjoint, diagonal};
pub(crate) use householder::{hessenberg, pivoted_qr, tridiagonalise};
pub(crate) use qr::{householder_product, multiply_by_q, qr};
pub(crate) use spectral::{Vectors, eigh, svd};
pub(crate) use triangular::{Triangular, triangular_solve};
pub(crate) use tridiagonal::{Singular, tridiagonal_solve};
