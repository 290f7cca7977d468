//! The exponential, and the functions that are built on it.

use std::f64::consts::{LN_2, LOG2_E};

use tensorc_dialects::Arith;

use super::coefficients::{self, EXP, EXPM1, SINH};
use super::double_word::DoubleWord;
use super::{Term, logarithm};

/// `n` and `r` such that `x = n ln 2 + r`, with a whole `n` and the least `r`.
fn reduce(x: Term) -> (Term, Term) {
    let n = (x * LOG2_E).round();
    (n, remainder(x, n))
}

fn remainder<'b>(x: Term<'b>, n: Term<'b>) -> Term<'b> {
    x.numbers(&coefficients::LN_2).into_iter().fold(x, |rest, piece| n.mul_add(-piece, rest))
}

fn exp_of_reduced(r: Term) -> Term {
    r.polynomial(&EXP).mul_add(r, 1.0).mul_add(r, 1.0)
}

/// Limits a power of two, given in units of `unit`, to what [`Term::scale`] takes.
fn clamp(x: Term, unit: f64) -> Term {
    let bias = x.exponent_bias() as f64;
    x.at_least(-2.0 * bias * unit).at_most((bias + 4.0) * unit)
}

pub fn exp(x: Term) -> Term {
    let (n, r) = reduce(clamp(x, LN_2));
    exp_of_reduced(r).scale(n, 0)
}

/// The same bits as [`exp`], for a CPU, which may take a hundred cycles over a product that underflows. A softmax
/// over a wide range has one in most vectors. So the power of two is added to the exponent's bits, with an offset that keeps
/// the result normal. Adding 1 to that rounds it as a denormal is rounded.
///
/// It needs sums to be done as written, which a shader compiler does not promise.
pub fn exp_without_underflow(x: Term) -> Term {
    let (fraction_bits, offset) = (x.fraction_bits(), x.exponent_bias() - 1);
    let limited = x.at_least(-(offset as f64));
    // Floats of this size are whole, so the sum rounds, and has `n + offset` in its low bits.
    let shifter = ((3 << (fraction_bits - 1)) + offset) as f64;
    let shifted = limited * LOG2_E + shifter;
    let raised = exp_of_reduced(remainder(limited, shifted - shifter)).bits() + (shifted.bits() << fraction_bits);
    let below_one = raised.binary(Arith::MinUi, x.constant(1.0).bits()).bitcast(x.element());
    let rounded = raised.binary(Arith::MaxUi, below_one.mul_add(0.5, 0.5).bits());
    let is_finite = x.le(x.by_precision(88.72283, 709.782712893384));
    (x + f64::INFINITY).unless(is_finite, (rounded - (offset << fraction_bits)).bitcast(x.element()))
}

/// The exponential of a number whose result is known to be a normal float.
pub fn exp_in_range(x: Term) -> Term {
    let (n, r) = reduce(x);
    exp_of_reduced(r) * n.power_of_two(0)
}

/// `factor * exp(x)`, for a factor that is not far from 1.
pub fn scaled_exp<'b>(x: DoubleWord<'b>, factor: Term<'b>) -> Term<'b> {
    let high = clamp(x.high, LN_2);
    let (n, r) = reduce(high);
    (exp_of_reduced(r + x.low.unless(high.ne(x.high), 0.0)) * factor).scale(n, 0)
}

pub fn exp2(x: Term) -> Term {
    let x = clamp(x, 1.0);
    let n = x.round();
    exp_of_reduced((x - n) * LN_2).scale(n, 0)
}

/// `expm1(x)` times two to the power of `offset`, where that and `exp(x)` times the same are normal floats.
fn expm1_in_range(x: Term, offset: i64) -> Term {
    let (n, r) = reduce(x);
    let scale = n.power_of_two(offset);
    (r * r).mul_add(r.polynomial(&EXPM1), r).mul_add(scale, scale - 2f64.powi(offset as i32))
}

pub fn expm1(x: Term) -> Term {
    let limited = x.at_least(-40.0).at_most(x.by_precision(89.0, 710.0));
    (expm1_in_range(limited, -1) * 2.0).unless(x.abs().lt(1e-20), x)
}

pub fn tanh(x: Term) -> Term {
    let size = x.abs().at_most(20.0);
    let grown = expm1_in_range(size + size, 0);
    // Near 1 the quotient is the small part, so the result never passes 1, even where division is inexact.
    let large = grown.gt(2.0);
    let quotient = grown.unless(large, 2.0) / (grown + 2.0);
    quotient.unless(large, 1.0 - quotient).with_sign_of(x)
}

/// `exp(|x|) / 2` and `exp(-|x|) / 2`. The second is only right where it matters beside the first.
fn half_exponentials(x: Term) -> (Term, Term) {
    let (n, r) = reduce(x.abs().at_most(x.by_precision(90.0, 711.0)));
    let rising = exp_of_reduced(r).scale(n, -1);
    (rising, 0.25 / rising.at_most(1e20))
}

pub fn sinh(x: Term) -> Term {
    let (rising, falling) = half_exponentials(x);
    (rising - falling).unless(x.abs().lt(1.0), x.abs().odd_polynomial(&SINH)).with_sign_of(x)
}

pub fn cosh(x: Term) -> Term {
    let (rising, falling) = half_exponentials(x);
    rising + falling
}

pub fn pow<'b>(x: Term<'b>, y: Term<'b>) -> Term<'b> {
    match y.value.as_number().map(|number| number.real()) {
        Some(1.0) => return x,
        Some(2.0) => return x * x,
        Some(3.0) => return x * x * x,
        Some(-1.0) => return 1.0 / x,
        _ => {}
    }
    let size = x.abs();
    let log = logarithm::wide_log(size);
    let log_high = logarithm::with_special_cases(log.high, size);
    let exponent = DoubleWord::product(log_high, y).plus(log.low * y);
    let magnitude = scaled_exp(exponent, x.constant(1.0)).unless(size.eq(1.0) & y.eq(y), 1.0);
    let is_whole = y.round().eq(y);
    let is_odd = is_whole & (y * 0.5).round().ne(y * 0.5);
    magnitude
        .unless(is_odd, magnitude.with_sign_of(x))
        .unless(x.lt(0.0) & x.is_finite() & !is_whole, f64::NAN)
        .unless(y.eq(0.0) | x.eq(1.0), 1.0)
}

pub fn cbrt(x: Term) -> Term {
    let size = x.abs();
    let guess = exp_in_range(logarithm::log(size) * (1.0 / 3.0));
    // One step of Newton's method.
    let root = (size / (guess * guess) - guess).mul_add(1.0 / 3.0, guess);
    root.with_sign_of(x).unless(x.eq(0.0) | !x.is_finite(), x)
}
