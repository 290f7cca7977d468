//! The sizes of axes, which may be known only at run time.
//!
//! A [`Size`] is a polynomial in canonical form, so that sizes which are the same for a plain reason compare equal.
//! Its variables are *atoms*: symbols, and the quotients, minima and choices that do not simplify. Each has a range.
//! Like handles to IR, sizes are `Copy`, and what they stand for lives as long as the compiling thread.

mod polynomial;
mod range;
mod shape;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::{fmt, ops};

use polynomial::Polynomial;
pub(super) use polynomial::gcd;
use range::Range;
pub(crate) use shape::{Extents, Shape, all_fixed, bounds};
use tensorc_dialects::Value;

/// An integer that may depend on the entry's dimensions, or on data.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Size(Handle);

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Handle {
    Varying(u32),
    Fixed(i64),
}

/// Where the value of a symbol comes from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    /// The entry's dimension at this position.
    Dimension(u32),
    /// An i32 of rank 0 that has been brought within bounds.
    Found(Value),
    /// An element of an integer tensor, of which nothing is known.
    Element(Value, i64),
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Symbol {
    pub name: String,
    pub origin: Origin,
    pub range: [i64; 2],
}

/// The last operation in the formula of a size.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Step {
    Fixed(i64),
    Symbol(Rc<Symbol>),
    Add(Size, Size),
    Mul(Size, Size),
    /// Rounded down, and 0 if the divisor is.
    Div(Size, Size),
    Min(Size, Size),
    Max(Size, Size),
    /// 1 if the first is less, or else 0.
    Less(Size, Size),
    /// The second if the first is 1, or else the third.
    Choice(Size, Size, Size),
}

impl Step {
    pub fn operands(&self) -> Vec<Size> {
        match *self {
            Self::Fixed(_) | Self::Symbol(_) => Vec::new(),
            Self::Add(a, b) | Self::Mul(a, b) | Self::Div(a, b) => vec![a, b],
            Self::Min(a, b) | Self::Max(a, b) | Self::Less(a, b) => vec![a, b],
            Self::Choice(flag, a, b) => vec![flag, a, b],
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Form {
    Atom(Step),
    Sum(Polynomial),
}

struct Record {
    form: Form,
    range: Range,
    symbols: BTreeSet<Size>,
    /// How deep its atoms nest.
    depth: usize,
}

#[derive(Default)]
struct Table {
    records: Vec<Rc<Record>>,
    known: HashMap<Form, Size>,
}

thread_local! {
    static TABLE: RefCell<Table> = RefCell::default();
}

/// A size with more terms than this, or whose atoms nest deeper, is too unwieldy to reason about.
const MAX_COMPLEXITY: usize = 48;

impl From<i64> for Size {
    fn from(number: i64) -> Self {
        Self(Handle::Fixed(number))
    }
}

impl PartialEq<i64> for Size {
    fn eq(&self, number: &i64) -> bool {
        self.fixed() == Some(*number)
    }
}

fn saturated(number: i128) -> i64 {
    number.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

impl Size {
    pub const ZERO: Self = Self(Handle::Fixed(0));
    pub const ONE: Self = Self(Handle::Fixed(1));

    fn intern(form: Form) -> Self {
        if let Some(known) = TABLE.with_borrow(|table| table.known.get(&form).copied()) {
            return known;
        }
        let (range, operands, nesting) = match &form {
            Form::Atom(step) => (Range::of_atom(step), step.operands(), 1),
            Form::Sum(polynomial) => (Range::of(polynomial), polynomial.atoms().collect(), 0),
        };
        let mut symbols: BTreeSet<Self> = operands.iter().flat_map(|operand| operand.symbols()).collect();
        let depth = nesting + operands.iter().map(|operand| operand.depth()).max().unwrap_or(0);
        TABLE.with_borrow_mut(|table| {
            let size = Self(Handle::Varying(table.records.len() as u32));
            symbols.extend(operands.is_empty().then_some(size));
            table.records.push(Rc::new(Record { form: form.clone(), range, symbols, depth }));
            table.known.insert(form, size);
            size
        })
    }

    fn record(self) -> Option<Rc<Record>> {
        let Handle::Varying(at) = self.0 else { return None };
        Some(TABLE.with_borrow(|table| table.records[at as usize].clone()))
    }

    /// A symbol. It stays one even if its range holds a single number, until it is [settled](Self::settled).
    pub(super) fn symbol(name: &str, origin: Origin, range: [i64; 2]) -> Self {
        Self::intern(Form::Atom(Step::Symbol(Rc::new(Symbol { name: name.into(), origin, range }))))
    }

    /// A number, if its range holds only one.
    pub(super) fn settled(self) -> Self {
        let Range { least, most } = self.range();
        if least == most { saturated(least).into() } else { self }
    }

    fn atom(step: Step) -> Self {
        Self::intern(Form::Atom(step)).settled()
    }

    fn of(polynomial: Polynomial) -> Self {
        match (polynomial.as_constant(), polynomial.as_atom()) {
            (Some(number), _) => saturated(number).into(),
            (_, Some(atom)) => atom.settled(),
            _ => Self::intern(Form::Sum(polynomial)).settled(),
        }
    }

    fn polynomial(self) -> Polynomial {
        match (self.0, self.record().as_deref()) {
            (Handle::Fixed(number), _) => Polynomial::constant(number.into()),
            (_, Some(Record { form: Form::Sum(polynomial), .. })) => polynomial.clone(),
            _ => Polynomial::term(vec![self], 1),
        }
    }

    fn range(self) -> Range {
        match self.0 {
            Handle::Fixed(number) => Range { least: number.into(), most: number.into() },
            Handle::Varying(_) => self.record().expect("it varies").range,
        }
    }

    pub(super) fn step(self) -> Step {
        match (self.0, self.record().as_deref()) {
            (Handle::Fixed(number), _) => Step::Fixed(number),
            (_, Some(Record { form: Form::Atom(step), .. })) => step.clone(),
            _ => self.polynomial().last_step(),
        }
    }

    /// The symbols that it depends on.
    pub(super) fn symbols(self) -> Vec<Self> {
        self.record().map_or(Vec::new(), |record| record.symbols.iter().copied().collect())
    }

    /// Where it comes from, if it is a symbol.
    pub(super) fn origin(self) -> Option<Origin> {
        match &self.record()?.form {
            Form::Atom(Step::Symbol(symbol)) => Some(symbol.origin),
            _ => None,
        }
    }

    pub(super) fn depth(self) -> usize {
        self.record().map_or(0, |record| record.depth)
    }

    /// Whether it follows from the entry's dimensions, so that the host knows it.
    pub fn is_host_known(self) -> bool {
        self.symbols().iter().all(|symbol| matches!(symbol.origin(), Some(Origin::Dimension(_))))
    }

    /// Whether it depends on data that has not been brought within bounds.
    pub fn depends_on_raw_data(self) -> bool {
        self.symbols().iter().any(|symbol| matches!(symbol.origin(), Some(Origin::Element(..))))
    }

    pub fn is_unwieldy(self) -> bool {
        self.depth() > MAX_COMPLEXITY || self.polynomial().exceeds(MAX_COMPLEXITY)
    }

    /// The number that it is, if it is known when compiling.
    pub fn fixed(self) -> Option<i64> {
        if let Handle::Fixed(number) = self.0 { Some(number) } else { None }
    }

    pub fn least(self) -> i64 {
        saturated(self.range().least)
    }

    pub fn most(self) -> i64 {
        saturated(self.range().most)
    }

    /// Whether it is sure not to exceed the other.
    pub fn is_at_most(self, other: impl Into<Self>) -> bool {
        let other = other.into();
        self.range().most <= other.range().least || (other - self).least() >= 0
    }

    /// What it is when each of its symbols is at its bound.
    pub fn at_bounds(self) -> i64 {
        self.substituted(&self.symbols().into_iter().map(|symbol| (symbol, symbol.most().into())).collect()).most()
    }

    pub fn product(sizes: &[Self]) -> Self {
        sizes.iter().fold(Self::ONE, |product, &size| product * size)
    }

    pub fn min(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        match () {
            () if self.is_at_most(other) => self,
            () if other.is_at_most(self) => other,
            () => Self::atom(Step::Min(Ord::min(self, other), Ord::max(self, other))),
        }
    }

    pub fn max(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        match () {
            () if self.is_at_most(other) => other,
            () if other.is_at_most(self) => self,
            () => Self::atom(Step::Max(Ord::min(self, other), Ord::max(self, other))),
        }
    }

    /// 1 if it is less than the other, or else 0.
    pub fn less(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        match () {
            () if other.is_at_most(self) => Self::ZERO,
            () if (other - self).least() > 0 => Self::ONE,
            () => Self::atom(Step::Less(self, other)),
        }
    }

    /// 1 if it equals the other, or else 0.
    pub fn equals(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        match [self.less(other), other.less(self)] {
            [less, more] if less == 1 || more == 1 => Self::ZERO,
            [less, more] => less.max(more).complement(),
        }
    }

    /// The other truth value, where this is 0 or 1.
    pub fn complement(self) -> Self {
        Self::ONE - self
    }

    /// `then` if this is 1, and `otherwise` if it is 0.
    pub fn choose(self, then: impl Into<Self>, otherwise: impl Into<Self>) -> Self {
        let (then, otherwise) = (then.into(), otherwise.into());
        match self.fixed() {
            Some(0) => otherwise,
            Some(_) => then,
            None if then == otherwise => then,
            None => Self::atom(Step::Choice(self, then, otherwise)),
        }
    }

    pub fn ceil_div(self, divisor: impl Into<Self>) -> Self {
        let divisor = divisor.into();
        if divisor.least() > 0 { (self + divisor - 1) / divisor } else { -(-self / divisor) }
    }

    /// The quotient, rounded towards zero as integer tensors do.
    pub fn truncating_div(self, divisor: Self) -> Self {
        let differ = self.less(0).equals(divisor.less(0)).complement();
        differ.choose(self.ceil_div(divisor), self / divisor)
    }

    /// Whole multiples of the divisor leave the quotient, and quotients of quotients become one.
    fn divided_by(self, divisor: i128) -> Self {
        // Padding to a multiple divides a negated size. As a quotient that is rounded up, it stays a single atom.
        if self.polynomial().leaves_only_negative_terms(divisor) {
            return -(-self).ceil_div(saturated(divisor));
        }
        let (whole, rest) = self.polynomial().split_by(divisor);
        let common = rest.common_factor(divisor);
        let (rest, divisor) = (Self::of(rest.split_by(common).0), saturated(divisor / common));
        let inner = rest.polynomial().linear_terms().find_map(|(atom, factor)| match atom.step() {
            Step::Div(dividend, first) if factor == 1 && first.fixed().is_some_and(|first| first > 0) => {
                first.most().checked_mul(divisor).map(|both| (dividend + (rest - atom) * first) / both)
            }
            _ => None,
        });
        Self::of(whole) + inner.unwrap_or_else(|| Self::atom(Step::Div(rest, divisor.into())))
    }

    /// The size with these parts replaced.
    pub(super) fn substituted(self, replacements: &HashMap<Self, Self>) -> Self {
        fn visit(size: Size, done: &mut HashMap<Size, Size>) -> Size {
            if let Some(&known) = done.get(&size) {
                return known;
            }
            let mut new = |operand| visit(operand, done);
            let result = match size.step() {
                Step::Fixed(_) | Step::Symbol(_) => size.settled(),
                Step::Add(a, b) => new(a) + new(b),
                Step::Mul(a, b) => new(a) * new(b),
                Step::Div(a, b) => new(a) / new(b),
                Step::Min(a, b) => new(a).min(new(b)),
                Step::Max(a, b) => new(a).max(new(b)),
                Step::Less(a, b) => new(a).less(new(b)),
                Step::Choice(flag, a, b) => new(flag).choose(new(a), new(b)),
            };
            done.insert(size, result);
            result
        }
        if self.fixed().is_some() || replacements.is_empty() {
            return self.settled();
        }
        visit(self, &mut replacements.clone())
    }

    /// Its formula, cut short below that depth.
    fn spelt(self, depth: usize) -> String {
        let inner = |size: Self| size.spelt(depth - 1);
        let factor = |size: Self| match size.step() {
            Step::Add(..) | Step::Div(..) => format!("({})", inner(size)),
            _ => inner(size),
        };
        match self.step() {
            Step::Fixed(number) => number.to_string(),
            Step::Symbol(symbol) => format!("{:.80}", symbol.name),
            _ if depth == 0 => "...".into(),
            Step::Add(a, b) => format!("{} + {}", inner(a), inner(b)).replace("+ -1 * ", "- ").replace("+ -", "- "),
            Step::Mul(a, b) => format!("{} * {}", factor(a), factor(b)),
            Step::Div(a, b) => format!("{} / {}", factor(a), factor(b)),
            Step::Min(a, b) => format!("min({}, {})", inner(a), inner(b)),
            Step::Max(a, b) => format!("max({}, {})", inner(a), inner(b)),
            Step::Less(a, b) => format!("({} < {})", inner(a), inner(b)),
            Step::Choice(flag, a, b) => format!("({} if {} else {})", inner(a), inner(flag), inner(b)),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Elements of a tensor have no names, so a formula in them would tell its reader nothing.
        if self.depends_on_raw_data() { f.write_str("?") } else { f.write_str(&self.spelt(6)) }
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<R: Into<Self>> ops::Add<R> for Size {
    type Output = Self;

    fn add(self, other: R) -> Self {
        match (self.0, other.into()) {
            (Handle::Fixed(a), Self(Handle::Fixed(b))) => a.saturating_add(b).into(),
            (_, other) => Self::of(self.polynomial().plus(&other.polynomial(), 1)),
        }
    }
}

impl<R: Into<Self>> ops::Sub<R> for Size {
    type Output = Self;

    fn sub(self, other: R) -> Self {
        Self::of(self.polynomial().plus(&other.into().polynomial(), -1))
    }
}

impl<R: Into<Self>> ops::Mul<R> for Size {
    type Output = Self;

    fn mul(self, other: R) -> Self {
        match (self.0, other.into()) {
            (Handle::Fixed(a), Self(Handle::Fixed(b))) => a.saturating_mul(b).into(),
            (_, other) => Self::of(self.polynomial().times(&other.polynomial())),
        }
    }
}

/// Rounds down. A divisor that is a factor is cancelled, though it may be 0. Any other quotient by 0 is 0.
impl<R: Into<Self>> ops::Div<R> for Size {
    type Output = Self;

    fn div(self, divisor: R) -> Self {
        let divisor = divisor.into();
        match divisor.fixed() {
            Some(0) => Self::ZERO,
            Some(number) if number < 0 => (-self).divided_by(-i128::from(number)),
            Some(number) => self.divided_by(number.into()),
            None => {
                let (dividend, divisor) = self.polynomial().cancel(&divisor.polynomial());
                let (dividend, divisor) = (Self::of(dividend), Self::of(divisor));
                if divisor.fixed().is_some() { dividend / divisor } else { Self::atom(Step::Div(dividend, divisor)) }
            }
        }
    }
}

/// Has the sign of the divisor.
impl<R: Into<Self>> ops::Rem<R> for Size {
    type Output = Self;

    fn rem(self, divisor: R) -> Self {
        let divisor = divisor.into();
        self - self / divisor * divisor
    }
}

impl ops::Neg for Size {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}
