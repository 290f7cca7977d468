//! The passes of tensorc, from whole-tensor operations to scheduled kernels. `pipeline.rs` lists them.
//!
//! This crate is an internal part of the compiler: its interface may change in any release.

mod bits;
mod complex;
mod device;
mod index;
mod instruments;
mod integers;
mod legalize;
mod linalg;
mod maths;
mod options;
mod pipeline;
mod scale_factors;
mod tensor;
mod upgrade;

pub use device::fpga::chip as netlists;
pub use instruments::Instruments;
pub use linalg::quantize_weights::is_candidate as may_quantize;
pub use options::{Choice, Options, choices_made};
pub use pipeline::{lower, pass_names, run_pass, warnings};
use tensorc_dialects::interval;
pub use upgrade::upgrade;
