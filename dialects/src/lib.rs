//! The dialects of tensorc, with typed builders over a safe wrapper around MLIR.
//!
//! `docs/internals/dialects.md` says what each stage holds. This crate is an internal part of the compiler:
//! its interface may change in any release.

mod admit;
pub mod arith;
mod build;
mod description;
pub mod device;
mod error;
pub mod fpga;
mod gpu;
pub mod graph;
#[doc(hidden)]
pub mod interval;
pub mod ir;
pub mod linalg;
mod literal;
mod loop_limit;
mod mark;
pub mod netlist;
mod number;
pub mod shape;
mod signature;
mod target;
mod text;
mod verify;
mod warnings;

pub use admit::Shapes;
pub use arith::{Arith, FloatPredicate, IntPredicate, Math};
pub use build::{Builder, Rewriter, remove_dead_code, types_of};
pub use description::read_description;
pub use error::{Error, ErrorKind, Position, Result};
pub use gpu::{Costs, Gpu, MatrixShape};
pub use ir::{Attr, Block, Element, Function, Location, Module, Op, Symbol, Type, Value};
pub use literal::{Literal, linear_index, multi_index};
pub use loop_limit::LoopLimit;
pub use mark::Mark;
pub use number::Number;
pub use signature::{DType, Port, Signature};
pub use target::{Cpu, Dot, Family, Feature, Limits, Target};
pub use tensorc_bundle::{FloatFormat, MAX_SCALARS, Narrow, Specials, sizes};
pub use text::decode_text;
pub use verify::{STAGE_VERSION, Stage, verify};

#[cfg(test)]
mod tests;
