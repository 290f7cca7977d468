//! The stages of a Stockham transform, and their butterflies.
//!
//! Before a stage, the line holds transforms of length `done`. Each butterfly takes one element from `radix` of them,
//! and gives that many elements of a transform that is `radix` times as long.

use super::Lines;
use crate::complex::Complex;
use crate::index::Index;
use crate::integers::largest_divisor;
use crate::tensor::decompose_fourier::root_of_unity;

/// The largest radix whose butterfly fits the registers, and the largest prime that is worth a butterfly at all.
const LARGEST_RADIX: i64 = 8;
const LARGEST_PRIME: i64 = 19;

/// The radix of each stage, unless the length has too large a prime factor.
pub fn radices(mut length: i64) -> Option<Vec<i64>> {
    let mut all = Vec::new();
    while length > 1 {
        // Two stages of 4 take fewer operations than one of 8 and one of 2.
        let composite =
            Some(if length == 16 { 4 } else { largest_divisor(length, LARGEST_RADIX) }).filter(|&it| it > 1);
        let radix = composite.or_else(|| (LARGEST_RADIX..=LARGEST_PRIME).find(|prime| length % prime == 0))?;
        all.push(radix);
        length /= radix;
    }
    Some(all)
}

#[derive(Clone, Copy)]
pub struct Stage {
    pub radix: i64,
    pub done: i64,
    pub butterflies: i64,
}

impl Stage {
    pub fn all(points: i64) -> Vec<Self> {
        let mut done = 1;
        let stage = |radix: i64| {
            done *= radix;
            Self { radix, done: done / radix, butterflies: points / radix }
        };
        radices(points).expect("the phase has checked its length").into_iter().map(stage).collect()
    }

    /// Where a butterfly's inputs are in the line.
    pub fn inputs(self, butterfly: &Index) -> Vec<Index> {
        (0..self.radix).map(|leg| butterfly + leg * self.butterflies).collect()
    }

    /// Where its outputs go.
    pub fn outputs(self, butterfly: &Index) -> Vec<Index> {
        let first = butterfly.quotient(self.done) * (self.done * self.radix) + butterfly.remainder(self.done);
        (0..self.radix).map(|leg| &first + leg * self.done).collect()
    }

    /// Multiplies a butterfly's inputs by their twiddle factors, and transforms them.
    pub fn butterfly<'a>(self, lines: &Lines<'a>, butterfly: &Index, inputs: &[Complex<'a>]) -> Vec<Complex<'a>> {
        let (inverse, step) = (lines.phase.0.inverse, lines.phase.0.length / (self.done * self.radix));
        let twiddled = |(leg, &input): (i64, &Complex<'a>)| match butterfly.remainder(self.done) * (leg * step) {
            turn if turn.as_constant() == Some(0) => input,
            turn if inverse => input * lines.root(&turn).conj(),
            turn => input * lines.root(&turn),
        };
        small_transform(&(0..).zip(inputs).map(twiddled).collect::<Vec<_>>(), if inverse { -1 } else { 1 })
    }
}

/// A transform as straight-line code. An even length is halved, and an odd one pairs each element with its mirror image.
fn small_transform<'a>(x: &[Complex<'a>], sign: i64) -> Vec<Complex<'a>> {
    let (length, half) = (x.len(), x.len() / 2);
    let root = |turn: usize| root_of_unity(sign * turn as i64, length as i64);
    let real = |value: f64| Complex::from(x[0].re.constant(value));
    if length % 2 == 0 {
        let part = |first: usize| small_transform(&Vec::from_iter(x[first..].iter().copied().step_by(2)), sign);
        let (even, odd) = (part(0), part(1));
        let twiddled = |at: usize| match root(at) {
            _ if at == 0 => odd[at],
            _ if 4 * at == length => {
                if sign < 0 {
                    odd[at].times_i()
                } else {
                    -odd[at].times_i()
                }
            }
            (cos, sin) => odd[at] * Complex::new(real(cos).re, real(sin).re),
        };
        return (0..half)
            .map(|at| even[at] + twiddled(at))
            .chain((0..half).map(|at| even[at] - twiddled(at)))
            .collect();
    }
    let (sum, difference) = (|at: usize| x[at] + x[length - at], |at: usize| x[at] - x[length - at]);
    let mut all = vec![(1..=half).map(sum).fold(x[0], |total, term| total + term); length];
    for output in 1..=half {
        let cosines = (1..=half).fold(x[0], |total, at| total.plus_product(real(root(at * output).0), sum(at)));
        let first = difference(1) * real(root(output).1);
        let sines = (2..=half).fold(first, |total, at| total.plus_product(real(root(at * output).1), difference(at)));
        (all[output], all[length - output]) = (cosines + sines.times_i(), cosines - sines.times_i());
    }
    all
}
