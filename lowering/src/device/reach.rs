//! The run-time limits of a kernel's loops, as its schedule sees them.
//!
//! A limit only permits skipping. What lies past a parallel one is not wanted, and past a reduced one it is masked, so a
//! schedule may round any of them up to its tiles. Without limits, all of this writes what a static loop would.

use tensorc_dialects::{Arith, Element, IntPredicate, LoopLimit, Value};

use super::element::Elements;
use crate::index::Index;
use crate::integers::ceil_div;

/// How many steps of a loop are needed, as an `index`. Without one, all are.
#[derive(Clone, Copy, Default)]
pub struct Reach(pub Option<Value>);

impl Elements<'_> {
    /// The limit of one of the kernel's loops.
    fn limit(&self, position: usize) -> Option<Value> {
        let b = self.b;
        let term = |limit: &LoopLimit| {
            let (extent, int) = (self.load(self.buffers[limit.argument], &0.into()), |n| b.int(Element::I32, n));
            let scaled = b.max(b.add(b.mul(extent, int(limit.scale)), int(limit.offset)), int(0));
            b.apply(Arith::DivUi, &[scaled, int(limit.divisor)])
        };
        let own = self.work.limits.iter().filter(|limit| limit.position == position);
        let greatest = b.convert(own.map(term).reduce(|x, y| b.max(x, y))?, Element::Index);
        Some(b.apply(Arith::MinUi, &[greatest, b.index(self.work.sizes()[position])]))
    }

    /// How far these loops, taken as one in row-major order, must run.
    pub fn reach(&self, loops: &[usize]) -> Reach {
        let (b, limits) = (self.b, loops.iter().map(|&position| self.limit(position)).collect::<Vec<_>>());
        match limits[..] {
            [only] => Reach(only),
            _ if limits.iter().all(Option::is_none) => Reach(None),
            _ => {
                let last = loops.iter().zip(limits).fold(b.index(0), |last, (&position, limit)| {
                    let size = b.index(self.work.sizes()[position]);
                    let steps = b.apply(Arith::MaxUi, &[limit.unwrap_or(size), b.index(1)]);
                    b.add(b.mul(last, size), b.sub(steps, b.index(1)))
                });
                Reach(Some(b.add(last, b.index(1))))
            }
        }
    }

    /// The reach of a loop that starts at `first` of another's steps, and takes `unit` of them at a time.
    pub fn in_units(&self, reach: Reach, first: &Index, unit: i64) -> Reach {
        let b = self.b;
        Reach(reach.0.map(|steps| {
            let first = self.value(first);
            let left = b.sub(b.apply(Arith::MaxUi, &[steps, first]), first);
            b.apply(Arith::DivUi, &[b.add(left, b.index(unit - 1)), b.index(unit)])
        }))
    }

    /// Whether any of `count` row-major positions of these loops, from `first` on, may be needed.
    pub fn is_needed(&self, loops: &[usize], first: &Index, count: i64) -> Value {
        self.is_any_tile_needed(loops, &vec![1; loops.len()], first, count)
    }

    /// The same for positions that count tiles, of that length along each loop. A run that starts past a loop's limit is
    /// needed only if it wraps round to that loop's start.
    pub fn is_any_tile_needed(&self, loops: &[usize], tile: &[i64], first: &Index, count: i64) -> Value {
        let (b, mut stride, mut all) = (self.b, 1, self.b.int(Element::Bool, 1));
        for (at, (&position, &length)) in loops.iter().zip(tile).enumerate().rev() {
            let period = stride * ceil_div(self.work.sizes()[position], length);
            if let Some(limit) = self.limit(position).filter(|_| at == 0 || count <= period) {
                let in_period = if at == 0 { first.clone() } else { first.remainder(period) };
                let starts_inside =
                    b.cmpi(IntPredicate::Ult, self.value(&(in_period.quotient(stride) * length)), limit);
                let stays =
                    if at == 0 { b.int(Element::Bool, 1) } else { self.test(&[(in_period + (count - 1), period)]) };
                all = b.and(all, b.or(starts_inside, b.not(stays)));
            }
            stride = period;
        }
        all
    }

    /// Runs `body` only if all the tests hold. Unlike from a plain branch, no load or arithmetic is hoisted out of it.
    pub fn when_needed(&self, tests: &[Value], body: impl FnOnce()) {
        let b = self.b;
        let all = tests.iter().fold(b.int(Element::Bool, 1), |all, &test| b.and(all, test));
        if all.as_number().is_some() {
            return b.when(all, body);
        }
        let end = || b.emit("scf.yield", &[], &[], &[]);
        let (then, _) = b.isolated_block(&[], |_| (body(), end()));
        b.emit_with_blocks("scf.if", &[all], &[], &[], &[then, b.block(&[], |_| end()).0]);
    }

    /// Like [`for_each`](super::addressing::Addressing::for_each), but it stops at the reach.
    pub fn for_each_within(
        &self,
        count: i64,
        reach: Reach,
        carried: &[Value],
        body: impl FnOnce(Index, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let b = self.b;
        let Some(steps) = reach.0.filter(|_| count > 1) else { return self.for_each(count, carried, body) };
        let end = b.apply(Arith::MinUi, &[steps, b.index(count)]);
        b.for_range(b.index(0), end, 1, carried, |at, carried| body(self.variable(at, count), carried))
    }

    /// Like [`for_block`](super::addressing::Addressing::for_block), but it stops at the reach.
    pub fn for_block_within(
        &self,
        block: &Index,
        length: i64,
        count: i64,
        reach: Reach,
        body: impl FnOnce(Index, Index),
    ) {
        let b = self.b;
        let Some(steps) = reach.0.filter(|_| count > 0) else { return self.for_block(block, length, count, body) };
        let first = self.value(&(block * length));
        let least = |x: Value, y: Value| b.apply(Arith::MinUi, &[x, y]);
        let end = least(least(steps, b.index(count)), b.add(first, b.index(length)));
        b.for_range(first, b.apply(Arith::MaxUi, &[end, first]), 1, &[], |at, _| {
            body(self.variable(at, count), self.variable(b.sub(at, first), length));
            Vec::new()
        });
    }
}
