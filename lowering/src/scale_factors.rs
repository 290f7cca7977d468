//! The factors that bring f32 or bf16 into the range of f16, for matrix units. They are powers of two, and so change no digit.
//!
//! A product has one for each *line*, which is a row of its left operand or a column of its right one.

use tensorc_dialects::{Arith, Element};

use crate::bits::{F32_BIAS, F32_FRACTION_BITS};
use crate::maths::Term;

/// A line's largest number is scaled to at least 2¹⁴ and less than 2¹⁵.
pub const PEAK_EXPONENT: i64 = 14;
pub const F16_MAX: f64 = 65504.0;
const F16_MIN_NORMAL: f64 = 1.0 / (1 << 14) as f64;
/// The exponents that a line's factor may have. Within them, a sum divided by one factor is still a normal f32.
const FACTOR_EXPONENTS: (i64, i64) = (-80, 98);
/// Half the step of f16's subnormal numbers, which is 2⁻²⁵, over TF32's relative error, which is 2⁻¹¹.
const LOSS_OVER_TOLERANCE: f64 = 1.0 / (1 << 14) as f64;

/// What a product must know of each line.
#[derive(Clone, Copy)]
pub enum Field {
    Factor,
    /// The greatest magnitude, scaled.
    Peak,
    /// Times the other operand's peak, it is the least sum that can be trusted. It is zero if nothing underflowed, and
    /// infinite if no factor brings the line into range.
    Loss,
}

pub const FIELDS: [Field; 3] = [Field::Factor, Field::Peak, Field::Loss];

/// The bits of a line's least magnitude but zero, and of its greatest.
#[derive(Clone, Copy)]
pub struct Magnitudes<'b> {
    pub least: Term<'b>,
    pub peak: Term<'b>,
}

impl<'b> Magnitudes<'b> {
    pub fn best_factor(self) -> Term<'b> {
        line_factor(self.peak >> F32_FRACTION_BITS, PEAK_EXPONENT)
    }

    /// The least may be that of several lines, of which this one is all zeros.
    pub fn underflows(self, factor: Term<'b>) -> Term<'b> {
        (self.least.bitcast(Element::F32) * factor).lt(F16_MIN_NORMAL) & self.peak.ne(0)
    }

    /// A field of a line of this many steps, once its factor is settled.
    pub fn field(self, field: Field, factor: Term<'b>, steps: i64) -> Term<'b> {
        let peak = self.peak.bitcast(Element::F32) * factor;
        match field {
            Field::Factor => factor,
            Field::Peak => peak,
            // The losses have either sign, so they grow with the root of their number.
            Field::Loss => (factor.constant(0.0))
                .unless(self.underflows(factor), LOSS_OVER_TOLERANCE * (steps as f64).sqrt())
                .unless(peak.ge(F16_MAX), f64::INFINITY),
        }
    }
}

/// The factor that takes a number from one exponent, which is biased, to another. Its own is kept within limits.
pub fn factor_within(from: Term, to: i64, (least, greatest): (i64, i64)) -> Term {
    let biased = from.constant(2 * F32_BIAS + to) - from;
    let clamped = biased.binary(Arith::MaxSi, F32_BIAS + least).binary(Arith::MinSi, F32_BIAS + greatest);
    (clamped << F32_FRACTION_BITS).bitcast(Element::F32)
}

pub fn line_factor(from: Term, to: i64) -> Term {
    factor_within(from, to, FACTOR_EXPONENTS)
}

pub fn reciprocal(factor: Term) -> Term {
    let bits = factor.bits();
    (bits.constant((2 * F32_BIAS) << F32_FRACTION_BITS) - bits).bitcast(Element::F32)
}
