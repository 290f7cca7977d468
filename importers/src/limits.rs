//! Bounds on what a model may hold. They are far above what real models need, and `docs/operations.md` lists them.

pub(crate) use tensorc_dialects::shape::{MAX_ELEMENTS, MAX_RANK, check_shape, checked_count};

/// How deep regions, calls, attributes, types and locations may nest.
pub(crate) const MAX_NESTING: usize = 128;

/// The most operations that a model may have once its calls are inlined.
pub(crate) const MAX_OPERATIONS: u64 = 2_000_000;
