//! Run-time upper bounds on indices, and how they pass through index arithmetic in each direction.
//!
//! Every rule rounds outwards, so a limit may be larger than it need be, and is never smaller.

use tensorc_dialects::Value;

use crate::index::{Atom, Index};
use crate::integers::gcd;

/// Each different term takes a load and a division in the kernel, and may take a buffer slot.
const MOST_TERMS: usize = 4;

/// `(scale × extent + offset) / divisor`, rounded down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    pub extent: Value,
    /// The most that the extent can be.
    most: i64,
    pub scale: i64,
    pub offset: i64,
    pub divisor: i64,
}

impl Term {
    fn at(&self, extent: i64) -> i64 {
        (self.scale * extent + self.offset).div_euclid(self.divisor)
    }

    /// In lowest terms, unless a kernel could not work it out in 32 bits.
    fn reduced(self) -> Option<Self> {
        let common = gcd(self.scale, self.divisor);
        let (scale, offset, divisor) = (self.scale / common, self.offset.div_euclid(common), self.divisor / common);
        let greatest = scale.checked_mul(self.most)?.checked_add(offset.abs())?;
        (greatest.max(divisor) <= i64::from(i32::MAX)).then_some(Self { scale, offset, divisor, ..self })
    }
}

/// Says that only the positions below the greatest of its terms matter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Limit(Vec<Term>);

/// A limit for each axis of a tensor, or each loop of a kernel. Where there is none, all positions matter.
pub type Limits = Vec<Option<Limit>>;

impl Limit {
    /// The limit that an extent puts on an axis of that size.
    pub fn new(extent: Value, size: i64) -> Self {
        Self(vec![Term { extent, most: size, scale: 1, offset: 0, divisor: 1 }])
    }

    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    /// `self × factor + constant`, then divided by `divisor` and rounded up.
    fn transformed(&self, factor: i64, constant: i64, divisor: i64) -> Option<Self> {
        let transform = |term: &Term| {
            let shift = constant.checked_add(divisor - 1)?.checked_mul(term.divisor)?;
            let (scale, offset) =
                (term.scale.checked_mul(factor)?, term.offset.checked_mul(factor)?.checked_add(shift)?);
            Term { scale, offset, divisor: term.divisor.checked_mul(divisor)?, ..*term }.reduced()
        };
        self.0.iter().map(transform).collect::<Option<_>>().map(Self)
    }

    /// Whether it can cut anything off that many positions, while its extents are not 0.
    fn can_cut(&self, size: i64) -> bool {
        self.0.iter().all(|term| term.at(1) < size)
    }

    /// The limit below which lies all that either allows.
    fn union(mut self, other: &Self) -> Option<Self> {
        for term in &other.0 {
            let slope = |it: &Term| (it.extent, it.scale, it.divisor);
            match self.0.iter_mut().find(|own| slope(own) == slope(term)) {
                Some(own) => own.offset = own.offset.max(term.offset),
                None => self.0.push(*term),
            }
        }
        (self.0.len() <= MOST_TERMS).then_some(self)
    }
}

/// The limits within which lies all that either allows.
pub fn union(left: Limits, right: &Limits) -> Limits {
    left.into_iter().zip(right).map(|(left, right)| left?.union(right.as_ref()?)).collect()
}

fn steps(atom: &Atom) -> i64 {
    Index::from(atom.clone()).range().1 + 1
}

/// The terms of an index that rise, with the one that goes furthest first.
fn rising_terms(index: &Index) -> Vec<&(Atom, i64)> {
    let mut terms: Vec<_> = index.terms().iter().filter(|(_, factor)| *factor > 0).collect();
    terms.sort_by_key(|(atom, factor)| std::cmp::Reverse((steps(atom) - 1).saturating_mul(*factor)));
    terms
}

/// Forwards: the limit that an index stays below while the loops stay below theirs. One term is taken at its limit, and
/// the others at their greatest.
fn bound(index: &Index, loops: &Limits) -> Option<Limit> {
    rising_terms(index).into_iter().find_map(|(atom, factor)| {
        let own = match atom {
            Atom::Variable { id, .. } => loops[*id].clone(),
            Atom::Quotient(inner, divisor) => bound(inner, loops)?.transformed(1, 0, *divisor),
            Atom::Remainder(inner, _) => bound(inner, loops),
            Atom::Lane(_) => None,
        };
        let others = index.range().1 - (steps(atom) - 1) * factor;
        own.filter(|own| own.can_cut(steps(atom)))?.transformed(*factor, others + 1 - factor, 1)
    })
}

/// What the loops read of a tensor of that shape, through an index.
pub fn image(index: &[Index], shape: &[i64], loops: &Limits) -> Limits {
    index.iter().zip(shape).map(|(at, &size)| bound(at, loops).filter(|limit| limit.can_cut(size))).collect()
}

/// A limit on an axis that has been cut in two, as into panels. The limits of its parts would round it up to a whole
/// panel, and every kernel before it would then do that much.
#[derive(Clone, Debug, PartialEq)]
pub struct Panels {
    outer: usize,
    inner: usize,
    width: i64,
    pub limit: Limit,
}

impl Panels {
    /// If two axes of an index are the quotient and the remainder of something that is limited.
    pub fn of(index: &[Index], loops: &Limits) -> Option<Self> {
        index.iter().enumerate().find_map(|(inner, at)| {
            let ([(Atom::Remainder(whole, width), 1)], 0) = (at.terms(), at.constant()) else { return None };
            let outer = index.iter().position(|at| *at == whole.quotient(*width))?;
            Some(Self { outer, inner, width: *width, limit: bound(whole, loops)? })
        })
    }

    /// The position along the whole axis.
    pub fn position(&self, index: &[Index]) -> Index {
        Index::linearize(&[index[self.outer].clone(), index[self.inner].clone()], &[1, self.width])
    }
}

/// What is wanted of a tensor: the elements within all these limits.
#[derive(Clone)]
pub struct Wanted {
    pub axes: Limits,
    pub panels: Option<Panels>,
}

impl From<Limits> for Wanted {
    fn from(axes: Limits) -> Self {
        Self { axes, panels: None }
    }
}

impl Wanted {
    pub fn whole(tensor: Value) -> Self {
        vec![None; tensor.rank()].into()
    }

    /// With what is known to be wanted already.
    pub fn and(self, known: Option<Self>) -> Self {
        let Some(known) = known else { return self };
        Self { axes: union(known.axes, &self.axes), panels: self.panels.filter(|it| Some(it) == known.panels.as_ref()) }
    }
}

/// Backwards: narrows the loops to where an index can be below a limit. This bounds the term that goes furthest, with the
/// others at their least.
pub fn restrict(loops: &mut Limits, index: &Index, limit: &Limit) {
    let Some((atom, factor)) = rising_terms(index).first() else { return };
    let Some(own) = limit.transformed(1, -index.range().0, *factor).filter(|own| own.can_cut(steps(atom))) else {
        return;
    };
    match atom {
        Atom::Variable { id, .. } => loops[*id] = Some(own),
        Atom::Quotient(inner, divisor) => {
            own.transformed(*divisor, 0, 1).iter().for_each(|it| restrict(loops, inner, it))
        }
        Atom::Remainder(..) | Atom::Lane(_) => {}
    }
}

#[cfg(test)]
mod tests {
    use tensorc_dialects::{Element, Location, Module, Type, multi_index};

    use super::*;

    fn value(limit: &Option<Limit>, extent: i64) -> i64 {
        limit.as_ref().and_then(|limit| limit.terms().iter().map(|term| term.at(extent)).max()).unwrap_or(i64::MAX)
    }

    #[test]
    fn no_position_that_matters_is_cut_off() {
        let extent = Module::default().block().add_argument(Type::tensor(&[], Element::I32), Location::unknown());
        let (mut state, mut cut) = (1u64, 0);
        let mut pick = |count: i64| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as i64 % count
        };
        for _ in 0..1000 {
            let sizes = [2 + pick(12), 1 + pick(5)];
            let [x, y] = [0, 1].map(|id| Index::variable(id, sizes[id]));
            let sum = x * (1 + pick(5)) + y * (pick(5) - 1) + pick(7) - 2;
            let index = sum.quotient(1 + pick(4)) * (1 + pick(3)) + sum.remainder(1 + pick(9)) * pick(2);
            let size = index.range().1.max(0) + 1;
            let forwards =
                image(std::slice::from_ref(&index), &[size], &vec![Some(Limit::new(extent, sizes[0])), None]);
            let mut backwards = vec![None; 2];
            restrict(&mut backwards, &index, &Limit::new(extent, size));
            for (in_use, flat) in (0..=size.max(sizes[0])).flat_map(|n| (0..sizes[0] * sizes[1]).map(move |at| (n, at)))
            {
                let loops = multi_index(flat, &sizes);
                let at = index.substitute(&[loops[0].into(), loops[1].into()]).constant();
                let is_run = (0..2).all(|id| loops[id] < value(&backwards[id], in_use));
                assert!(loops[0] >= in_use || at < value(&forwards[0], in_use));
                assert!(at >= in_use || is_run);
                cut += i64::from(!is_run) * i64::from(at >= value(&forwards[0], in_use));
            }
        }
        assert!(cut > 1000, "the limits cut something");
    }
}
