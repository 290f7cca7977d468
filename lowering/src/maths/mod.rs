//! The maths library, written in IR, so that every target has the same functions with the same error bounds.
//!
//! One formula serves f32 and f64, with a table of coefficients for each. Nothing branches on a lane. The formulas
//! hold whether or not a device fuses `fma` or flushes denormals, and f32 functions use only f32 and i32.
//! `docs/numbers.md` lists the bounds, which `tests.rs` checks.

mod coefficients;
mod double_word;
mod error_function;
mod exponential;
mod float;
mod logarithm;
mod periodic_reduction;
mod remainder;
mod term;
#[cfg(test)]
mod tests;
mod trigonometric;

use tensorc_dialects::{Arith, Family, Math};
pub(crate) use term::Term;

/// Whether the library supplies an operation.
pub(crate) fn supplies(op: Arith) -> bool {
    matches!(op, Arith::Math(_) | Arith::Round | Arith::CopySign)
}

/// Writes an operation that the library [`supplies`], on f32 or f64. With one operand, `y` is ignored.
pub(crate) fn expand<'b>(op: Arith, x: Term<'b>, y: Term<'b>, family: Family) -> Term<'b> {
    let function = match op {
        Arith::Math(function) => function,
        Arith::Round => return x.round_away(),
        _ => return x.abs().with_sign_of(y),
    };
    match function {
        Math::Exp if family == Family::Cpu => exponential::exp_without_underflow(x),
        Math::Exp => exponential::exp(x),
        Math::Exp2 => exponential::exp2(x),
        Math::Expm1 => exponential::expm1(x),
        Math::Sinh => exponential::sinh(x),
        Math::Cosh => exponential::cosh(x),
        Math::Tanh => exponential::tanh(x),
        Math::Pow => exponential::pow(x, y),
        Math::Cbrt => exponential::cbrt(x),
        Math::Log => logarithm::log(x),
        Math::Log2 => logarithm::scaled_log(x, &coefficients::LOG2_E),
        Math::Log10 => logarithm::scaled_log(x, &coefficients::LOG10_E),
        Math::Log1p => logarithm::log1p(x),
        Math::Asinh => logarithm::asinh(x),
        Math::Acosh => logarithm::acosh(x),
        Math::Atanh => logarithm::atanh(x),
        Math::Sin => trigonometric::sin(x),
        Math::Cos => trigonometric::cos(x),
        Math::Tan => trigonometric::tan(x),
        Math::Asin => trigonometric::asin(x),
        Math::Acos => trigonometric::acos(x),
        Math::Atan => trigonometric::atan(x),
        Math::Atan2 => trigonometric::atan2(x, y),
        Math::Erf => error_function::erf(x),
        Math::Erfc => error_function::erfc(x),
        Math::Rem => remainder::remainder(x, y),
    }
}
