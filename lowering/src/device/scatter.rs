//! The body of a scatter's kernel, which any schedule of parallel loops can run.
//!
//! No two threads ever write one element, and updates apply in their original order.

use tensorc_dialects::{Arith, Builder, Element, Function, IntPredicate, Mark, Value};

use super::addressing::Bound;
use super::element::Elements;
use super::work::Work;
use crate::index::Index;
use crate::integers::ceil_div;

/// A range of rows pays for its own walk through the updates once it has this many elements to apply. Each walks through
/// all of them, so there are few.
const ELEMENTS_PER_RANGE: i64 = 1 << 16;
const MOST_RANGES: i64 = 8;
/// The threads past the last update, at most: those of one workgroup.
const MOST_IDLE_THREADS: i64 = 1024;

/// Which position of the loops may write a row of the target, so that no atomics are needed.
#[derive(Clone, Copy, PartialEq)]
enum Ownership {
    /// The loops are the update's, and each has a row to itself.
    Unique,
    /// The loops are the update's, and the first of each run of equal rows applies the whole run.
    Sorted,
    /// The first loop counts ranges of the target's rows. Each walks through all updates.
    Ranges,
}

pub struct Scatter {
    combiner: Function,
    ownership: Ownership,
}

impl Scatter {
    /// Chooses the ownership, and changes the kernel's loops to suit it.
    pub fn attach(work: &mut Work, combiner: Function, unique: bool) {
        let ownership = match work.root.marked(Mark::Sorted) {
            Some(_) => Ownership::Sorted,
            None if unique => Ownership::Unique,
            None => Ownership::Ranges,
        };
        let sizes = &mut work.kernel.placements.sizes;
        if ownership == Ownership::Ranges {
            sizes[0] = (sizes[0] * sizes[1] / ELEMENTS_PER_RANGE)
                .clamp(1, MOST_RANGES)
                .min(work.kernel.root.result().shape()[0]);
        }
        work.kernel.footprint.positions.push(Index::variable(0, sizes[0]));
        work.scatter = Some(Self { combiner, ownership });
    }

    /// How many updates each position of the loops looks at.
    pub fn steps(&self, work: &Work) -> i64 {
        if self.ownership == Ownership::Ranges { work.root.operand(work.outputs.len()).count() } else { 1 }
    }

    /// Applies the updates that this position of the loops owns. One whose row is outside the target is dropped.
    pub fn write(&self, e: &Elements, loops: &[Index], bounds: &[Bound]) {
        let (b, work) = (e.b, e.work);
        let rows = work.root.operand(work.outputs.len());
        let (updates, height) = (rows.count(), work.root.result().shape()[0]);
        let row_of = |update: &Index| e.element(rows, std::slice::from_ref(update));
        let apply = |update: &Index, first: Value, end: Value| {
            let row = row_of(update);
            let owned = b.and(b.cmpi(IntPredicate::Sge, row, first), b.cmpi(IntPredicate::Slt, row, end));
            b.when(owned, || self.combine(e, row, update, &loops[1], bounds));
        };
        let (zero, end) = (b.int(Element::I32, 0), b.int(Element::I32, height));
        match self.ownership {
            Ownership::Unique => apply(&loops[0], zero, end),
            Ownership::Ranges => {
                let share = ceil_div(height, work.sizes()[0]);
                let limit = |range: Index| b.min(b.convert(e.value(&(range * share)), Element::I32), end);
                e.for_each(updates, &[], |update, _| {
                    (apply(&update, limit(loops[0].clone()), limit(&loops[0] + 1)), Vec::new()).1
                });
            }
            Ownership::Sorted => {
                let (start, row) = (e.value(&loops[0]), row_of(&loops[0]));
                let differs = b.cmpi(IntPredicate::Ne, row, row_of(&(&loops[0] + -1)));
                b.when(b.or(b.cmpi(IntPredicate::Eq, start, b.index(0)), differs), || {
                    let continues = |at: Value| {
                        let same =
                            b.cmpi(IntPredicate::Eq, row, row_of(&e.variable(at, 2 * updates + MOST_IDLE_THREADS)));
                        b.and(b.cmpi(IntPredicate::Ult, at, b.index(updates)), same)
                    };
                    let step = |at: Value| (apply(&e.variable(at, updates), zero, end), b.add(at, b.index(1))).1;
                    b.while_loop(&[start], |at| Ok(continues(at[0])), |at| Ok(vec![step(at[0])]))
                        .expect("the types agree");
                });
            }
        }
    }

    fn combine(&self, e: &Elements, row: Value, update: &Index, column: &Index, bounds: &[Bound]) {
        let (b, work) = (e.b, e.work);
        let shape = work.root.result().shape();
        let offset = e.variable(safe_row(b, row, shape[0]), shape[0]) * shape[1] + column;
        let old = work.outputs.iter().map(|output| e.load_mutable(e.buffers[output.buffer], &offset));
        let sources = &work.root.operands()[work.outputs.len() + 1..];
        let new = sources.iter().map(|&source| e.element(source, &[update.clone(), column.clone()]));
        let combined = b
            .call_elementwise(self.combiner, &old.chain(new).collect::<Vec<_>>())
            .expect("`verify` checked the combiner");
        work.outputs
            .iter()
            .zip(combined)
            .for_each(|(output, value)| e.store(e.buffers[output.buffer], &offset, value, bounds));
    }
}

fn safe_row(b: &Builder, row: Value, height: i64) -> Value {
    b.convert(b.apply(Arith::MinUi, &[row, b.int(Element::I32, height - 1)]), Element::Index)
}
