//! The passes that turn scheduled kernels into the restricted form that backends are promised.
//! `docs/internals/dialects.md` describes it.

mod booleans;
mod check;
mod convert_fields;
mod cse;
mod defined_arithmetic;
mod expand_arithmetic;
mod expand_maths;
mod factor_addresses;
mod fit_grids;
mod half_conversions;
mod halves;
#[cfg(test)]
pub(crate) mod interpreter;
pub(crate) mod narrow_f64;
mod narrow_integers;
mod non_negative;
mod packed_storage;
mod pair;
mod prefer_unsigned;
mod require_buffers;
mod require_f64;
mod retype;
mod split_bindings;
mod straighten_rare_paths;
#[cfg(test)]
mod tests;
mod visit;
mod wide_integers;
mod widen_subgroups;

pub(crate) use booleans::lower_kernel as lower_booleans;
pub(crate) use check::{out_of_reach, readable_size};
use tensorc_dialects::{Module, Result};

type Pass = fn(Module) -> Result<()>;

/// The passes, in order. Each may write what a later one removes, and nothing that an earlier one does.
pub(crate) const PASSES: &[(&str, Pass)] = &[
    // First, while a kernel is at its smallest, and each access is one operation.
    ("split-bindings", split_bindings::run),
    // Each part of a buffer takes a slot.
    ("require-buffers", require_buffers::run),
    ("fit-grids", fit_grids::run),
    ("require-f64", require_f64::run),
    // Booleans become bytes, and halves become 16-bit integers, so both come before the narrow integers.
    ("lower-booleans", booleans::run),
    // The next two passes know only f32 and f64.
    ("widen-halves", halves::run),
    // Before the maths library, which needs no guards, and before integers change their widths.
    ("define-arithmetic", defined_arithmetic::run),
    ("expand-maths", expand_maths::run),
    ("straighten-rare-paths", straighten_rare_paths::run),
    ("widen-narrow-integers", narrow_integers::run),
    // After all that writes i64.
    ("split-wide-integers", wide_integers::run),
    ("check-kernels", check::run),
];

/// The last passes, for GPUs and FPGAs, after which a backend has only to translate. LLVM does as much for a CPU.
///
/// They keep what a kernel means, and may run again. So a device stage that is read goes through them too, whether it
/// was printed or written by hand.
pub(crate) const SHADER_PASSES: &[(&str, Pass)] = &[
    // A remainder that this makes unsigned need not be expanded.
    ("prefer-unsigned", prefer_unsigned::run),
    ("expand-arithmetic", expand_arithmetic::run),
    ("convert-fields", convert_fields::run),
    ("widen-subgroups", widen_subgroups::run),
    ("factor-addresses", factor_addresses::run),
    ("cse", cse::run),
];
