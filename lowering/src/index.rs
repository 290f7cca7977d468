//! Symbolic index arithmetic.
//!
//! An index is a sum of scaled atoms and a constant. Every variable has a range, which lets a reshape and its
//! inverse cancel, shows when the lanes of a vector are consecutive in memory, and proves most accesses in bounds.
//! Division rounds down, and no rule assumes that an index is inside its tensor.

use std::ops::{Add, Mul, Sub};
use std::rc::Rc;

use tensorc_dialects::ir::AffineExpr;

use crate::integers::gcd;

/// An unknown that is never negative.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Atom {
    /// A variable in `0..size`.
    Variable {
        id: usize,
        size: i64,
    },
    /// The position in a vector of that many lanes.
    Lane(i64),
    Quotient(Rc<Index>, i64),
    Remainder(Rc<Index>, i64),
}

impl Atom {
    fn largest(&self) -> i64 {
        match self {
            Self::Variable { size, .. } | Self::Lane(size) | Self::Remainder(_, size) => size - 1,
            Self::Quotient(inner, divisor) => inner.range().1 / divisor,
        }
    }

    fn holds(&self, test: &impl Fn(&Atom) -> bool) -> bool {
        match self {
            Self::Quotient(inner, _) | Self::Remainder(inner, _) => inner.holds(test),
            _ => test(self),
        }
    }
}

/// A position along an axis, or in a buffer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Index {
    /// Sorted by atom, with no zero factor.
    terms: Vec<(Atom, i64)>,
    constant: i64,
}

impl From<i64> for Index {
    fn from(constant: i64) -> Self {
        Self { terms: Vec::new(), constant }
    }
}

impl From<Atom> for Index {
    fn from(atom: Atom) -> Self {
        if atom.largest() <= 0 { Self::default() } else { Self { terms: vec![(atom, 1)], constant: 0 } }
    }
}

impl From<&Index> for Index {
    fn from(index: &Index) -> Self {
        index.clone()
    }
}

impl<T: Into<Index>> Add<T> for Index {
    type Output = Self;
    fn add(mut self, other: T) -> Self {
        let other = other.into();
        self.constant += other.constant;
        for (atom, factor) in other.terms {
            match self.terms.binary_search_by(|(own, _)| own.cmp(&atom)) {
                Ok(at) if self.terms[at].1 == -factor => drop(self.terms.remove(at)),
                Ok(at) => self.terms[at].1 += factor,
                Err(at) => self.terms.insert(at, (atom, factor)),
            }
        }
        self
    }
}

impl Mul<i64> for Index {
    type Output = Self;
    fn mul(mut self, scale: i64) -> Self {
        self.terms.retain(|_| scale != 0);
        self.terms.iter_mut().for_each(|(_, factor)| *factor *= scale);
        Self { constant: self.constant * scale, ..self }
    }
}

impl<T: Into<Index>> Sub<T> for Index {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        self + other.into() * -1
    }
}

impl<T: Into<Index>> Add<T> for &Index {
    type Output = Index;
    fn add(self, other: T) -> Index {
        self.clone() + other
    }
}

impl Mul<i64> for &Index {
    type Output = Index;
    fn mul(self, scale: i64) -> Index {
        self.clone() * scale
    }
}

impl Index {
    pub fn variable(id: usize, size: i64) -> Self {
        Atom::Variable { id, size }.into()
    }

    /// One variable for each of these sizes, numbered from 0.
    pub fn variables(sizes: &[i64]) -> Vec<Self> {
        sizes.iter().enumerate().map(|(id, &size)| Self::variable(id, size)).collect()
    }

    pub fn lane(lanes: i64) -> Self {
        Atom::Lane(lanes).into()
    }

    pub fn terms(&self) -> &[(Atom, i64)] {
        &self.terms
    }

    pub fn constant(&self) -> i64 {
        self.constant
    }

    pub fn as_constant(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    /// Its least and greatest values.
    pub fn range(&self) -> (i64, i64) {
        self.terms.iter().fold((self.constant, self.constant), |(least, greatest), (atom, factor)| {
            let reach = atom.largest().saturating_mul(*factor);
            (least.saturating_add(reach.min(0)), greatest.saturating_add(reach.max(0)))
        })
    }

    /// Whether it is always in `0..size`.
    pub fn is_within(&self, size: i64) -> bool {
        let (least, greatest) = self.range();
        least >= 0 && greatest < size
    }

    /// The greatest number that always divides it, or 0 if it is 0.
    pub fn alignment(&self) -> i64 {
        self.terms.iter().fold(self.constant.abs(), |common, (_, factor)| gcd(common, *factor))
    }

    fn holds(&self, test: &impl Fn(&Atom) -> bool) -> bool {
        self.terms.iter().any(|(atom, _)| atom.holds(test))
    }

    /// Whether it depends on a variable whose id passes the test.
    pub fn uses(&self, test: impl Fn(usize) -> bool) -> bool {
        self.holds(&|atom| matches!(atom, Atom::Variable { id, .. } if test(*id)))
    }

    /// Its quotients and remainders, nested ones included.
    pub fn divisions(&self) -> usize {
        let of = |(atom, _): &(Atom, i64)| match atom {
            Atom::Quotient(inner, _) | Atom::Remainder(inner, _) => 1 + inner.divisions(),
            _ => 0,
        };
        self.terms.iter().map(of).sum()
    }

    /// The lanes across which it varies: 1 if it does not.
    pub fn lanes(&self) -> i64 {
        let of = |(atom, _): &(Atom, i64)| match atom {
            Atom::Variable { .. } => 1,
            Atom::Lane(lanes) => *lanes,
            Atom::Quotient(inner, _) | Atom::Remainder(inner, _) => inner.lanes(),
        };
        self.terms.iter().map(of).max().unwrap_or(1)
    }

    /// The step from one lane to the next, if that is always the same.
    pub fn lane_stride(&self) -> Option<i64> {
        self.stride_of(&|atom| matches!(atom, Atom::Lane(_)))
    }

    /// The step for one step of a variable, if that is always the same.
    pub fn stride(&self, variable: usize) -> Option<i64> {
        self.stride_of(&|atom| matches!(atom, Atom::Variable { id, .. } if *id == variable))
    }

    fn stride_of(&self, test: &impl Fn(&Atom) -> bool) -> Option<i64> {
        self.terms.iter().filter(|(atom, _)| atom.holds(test)).map(|(atom, factor)| test(atom).then_some(*factor)).sum()
    }

    /// The step for the first step of a variable, with all others at 0.
    pub fn first_step(&self, variable: usize) -> i64 {
        let at = |step: i64| {
            self.replace(&|atom| {
                Some((step * i64::from(matches!(atom, Atom::Variable { id, .. } if *id == variable))).into())
            })
        };
        at(1).constant - at(0).constant
    }

    fn replace(&self, with: &impl Fn(&Atom) -> Option<Self>) -> Self {
        let replaced = |atom: &Atom| match atom {
            Atom::Quotient(inner, divisor) => inner.replace(with).quotient(*divisor),
            Atom::Remainder(inner, divisor) => inner.replace(with).remainder(*divisor),
            _ => with(atom).unwrap_or_else(|| atom.clone().into()),
        };
        self.terms
            .iter()
            .fold(Self::from(self.constant), |sum, (atom, factor)| sum + replaced(atom) * *factor)
            .recombined()
    }

    /// Replaces variable `id` by `values[id]`, for all that are listed.
    pub fn substitute(&self, values: &[Self]) -> Self {
        self.replace(&|atom| if let Atom::Variable { id, .. } = atom { values.get(*id).cloned() } else { None })
    }

    /// Its value in one lane.
    pub fn at_lane(&self, lane: i64) -> Self {
        self.replace(&|atom| matches!(atom, Atom::Lane(_)).then(|| lane.into()))
    }

    /// `(whole, rest)` with `self = whole * divisor + rest`, where the least value of `rest` is in `0..divisor`.
    fn split(&self, divisor: i64) -> (Self, Self) {
        let (whole, rest): (Vec<_>, Vec<_>) = self.terms.iter().cloned().partition(|(_, factor)| factor % divisor == 0);
        let rest = Self { terms: rest, constant: self.constant };
        let carried = rest.range().0.div_euclid(divisor);
        let whole = whole.into_iter().map(|(atom, factor)| (atom, factor / divisor)).collect();
        (Self { terms: whole, constant: carried }, rest - carried * divisor)
    }

    /// `(step, whole, rest)` with `self = whole * step + rest`, where `rest` is in `0..step` and `step` divides `divisor`.
    fn factor(&self, divisor: i64) -> Option<(i64, Self, Self)> {
        let mut factors: Vec<i64> = self.terms.iter().map(|(_, factor)| factor.abs()).collect();
        factors.sort_unstable_by(|a, b| b.cmp(a));
        let mut step = divisor;
        factors.into_iter().find_map(|factor| {
            step = gcd(step, factor);
            let (whole, rest) = (step > 1).then(|| self.split(step))?;
            rest.is_within(step).then_some((step, whole, rest))
        })
    }

    pub fn quotient(&self, divisor: i64) -> Self {
        let (whole, rest) = self.split(divisor);
        if rest.is_within(divisor) {
            whole
        } else if let Some((step, inner, _)) = rest.factor(divisor) {
            whole + inner.quotient(divisor / step)
        } else if let ([(Atom::Quotient(inner, first), 1)], 0) = (&rest.terms[..], rest.constant) {
            whole + inner.quotient(first * divisor)
        } else {
            whole + Atom::Quotient(rest.into(), divisor)
        }
    }

    pub fn remainder(&self, divisor: i64) -> Self {
        let (_, rest) = self.split(divisor);
        if rest.is_within(divisor) {
            rest
        } else if let Some((step, inner, low)) = rest.factor(divisor) {
            inner.remainder(divisor / step) * step + low
        } else {
            Atom::Remainder(rest.into(), divisor).into()
        }
    }

    /// Turns `x / n * n + x % n` back into `x`.
    fn recombined(self) -> Self {
        for (atom, factor) in &self.terms {
            let Atom::Remainder(inner, divisor) = atom else { continue };
            let quotient = inner.quotient(*divisor) * (divisor * factor);
            if !quotient.terms.is_empty() && quotient.terms.iter().all(|term| self.terms.contains(term)) {
                return (self.clone() - quotient - Self::from(atom.clone()) * *factor + &**inner * *factor)
                    .recombined();
            }
        }
        self
    }

    /// The row-major position of an index.
    pub fn linearize(index: &[Self], shape: &[i64]) -> Self {
        index.iter().zip(shape).fold(Self::default(), |position, (at, &size)| (position * size + at).recombined())
    }

    /// The index at this row-major position. A position past the end spills into the first axis that is not 1.
    pub fn delinearize(&self, shape: &[i64]) -> Vec<Self> {
        let first = shape.iter().position(|&size| size != 1).unwrap_or(0);
        let mut rest = self.clone();
        let mut index = vec![Self::default(); shape.len()];
        for axis in (first..shape.len()).rev().filter(|&axis| shape[axis] != 1) {
            index[axis] = if axis == first { rest.clone() } else { rest.remainder(shape[axis]) };
            rest = rest.quotient(shape[axis]);
        }
        index
    }

    /// Like [`delinearize`](Self::delinearize), for a shape of a fixed rank, so that each part can have a name.
    pub fn unflatten<const RANK: usize>(&self, shape: [i64; RANK]) -> [Self; RANK] {
        self.delinearize(&shape).try_into().expect("there is a part for each axis")
    }

    /// The index of the same element in another shape. Axes that the shapes share stay apart.
    pub fn reshape(index: &[Self], from: &[i64], to: &[i64]) -> Vec<Self> {
        let mut reshaped = Vec::with_capacity(to.len());
        let (mut from_start, mut to_start) = (0, 0);
        while to_start < to.len() {
            let (mut from_end, mut to_end, mut from_count, mut to_count) = (from_start, to_start + 1, 1, to[to_start]);
            while from_count != to_count {
                if from_count < to_count {
                    (from_count, from_end) = (from_count * from[from_end], from_end + 1);
                } else {
                    (to_count, to_end) = (to_count * to[to_end], to_end + 1);
                }
            }
            let position = Self::linearize(&index[from_start..from_end], &from[from_start..from_end]);
            reshaped.extend(position.delinearize(&to[to_start..to_end]));
            (from_start, to_start) = (from_end, to_end);
        }
        reshaped
    }

    /// The same as an affine expression, in which each variable is the loop with its id.
    pub fn to_affine(&self) -> AffineExpr {
        let atom = |atom: &Atom| match atom {
            Atom::Variable { id, .. } => AffineExpr::Loop(*id),
            Atom::Quotient(inner, divisor) => AffineExpr::FloorDiv(inner.to_affine().into(), *divisor),
            Atom::Remainder(inner, divisor) => AffineExpr::Mod(inner.to_affine().into(), *divisor),
            Atom::Lane(_) => unreachable!("lanes exist only in schedules"),
        };
        self.terms.iter().fold(AffineExpr::Constant(self.constant), |sum, (own, factor)| sum + atom(own) * *factor)
    }

    /// Applies an affine map to the positions of its loops.
    pub fn apply(map: &[AffineExpr], loops: &[Self]) -> Vec<Self> {
        fn evaluate(expr: &AffineExpr, loops: &[Index]) -> Index {
            match expr {
                AffineExpr::Loop(position) => loops[*position].clone(),
                AffineExpr::Constant(constant) => (*constant).into(),
                AffineExpr::Add(left, right) => evaluate(left, loops) + evaluate(right, loops),
                AffineExpr::Mul(inner, factor) => evaluate(inner, loops) * *factor,
                AffineExpr::FloorDiv(inner, divisor) => evaluate(inner, loops).quotient(*divisor),
                AffineExpr::Mod(inner, divisor) => evaluate(inner, loops).remainder(*divisor),
            }
        }
        map.iter().map(|expr| evaluate(expr, loops).recombined()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reshape_and_its_inverse_cancel() {
        let index = Index::variables(&[6, 35, 4]);
        let there = Index::reshape(&index, &[6, 35, 4], &[1, 10, 7, 12]);
        assert_eq!(Index::linearize(&there, &[1, 10, 7, 12]), Index::linearize(&index, &[6, 35, 4]));
    }

    #[test]
    fn lanes_are_consecutive_only_inside_a_row() {
        let position = Index::variable(0, 24) * 4 + Index::lane(4);
        assert_eq!(position.remainder(12).lane_stride(), Some(1));
        assert_eq!(position.quotient(12).lane_stride(), Some(0));
        assert_eq!(position.remainder(6).lane_stride(), None);
    }

    #[test]
    fn simplifying_keeps_every_value() {
        let mut state = 1u64;
        let mut pick = |count: i64| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as i64 % count
        };
        for _ in 0..3000 {
            let (sizes, scales) = ([1 + pick(6), 1 + pick(6)], [pick(25) - 8, pick(7) - 2]);
            let (shift, first, second) = (pick(20) - 10, 1 + pick(12), 1 + pick(6));
            let [x, y] = [0, 1].map(|id| Index::variable(id, sizes[id]));
            let sum = x * scales[0] + y * scales[1] + shift;
            let mixed =
                (sum.quotient(first).remainder(second) * first + sum.remainder(first) * (1 + shift % 2)).recombined();
            for (x, y) in (0..sizes[0]).flat_map(|x| (0..sizes[1]).map(move |y| (x, y))) {
                let sum = x * scales[0] + y * scales[1] + shift;
                let expected =
                    sum.div_euclid(first).rem_euclid(second) * first + sum.rem_euclid(first) * (1 + shift % 2);
                assert_eq!(mixed.substitute(&[x.into(), y.into()]).as_constant(), Some(expected));
                assert!((mixed.range().0..=mixed.range().1).contains(&expected));
            }
        }
    }
}
