//! Scatters on a CPU, shared among tasks in one of two ways.
//!
//! If the target is small beside the updates, each task takes a *part* of them into a copy of its own, and the copies are
//! combined. Otherwise, if rows are wide, each task *owns* some rows, and picks their updates out of the list without a
//! branch. Narrow rows of a large target are left to one task, as picking them out would cost as much as applying them.

use serde::{Deserialize, Serialize};
use tensorc_dialects::{Arith, Element, Function, Result, Type, Value, ensure};

use super::{Rule, add_reduced, check, combiner_signature, extent_of, neutral};
use crate::device::Launch;
use crate::device::algorithms::Planner;
use crate::device::algorithms::phase::{Named, Phase, PhaseKernel, Signature, sizes};
use crate::index::Index;
use crate::integers::{ceil_div, next_power_of_two};
use crate::maths::Term;

/// The updates whose rows are worked out at once, with vectors.
const BLOCK: i64 = 512;
/// The elements that pay for a task.
const TASK_ELEMENTS: i64 = 1 << 15;
const MOST_TASKS: i64 = 32;
/// A copy of the target is filled and combined, which is little beside this many updates for each of its rows.
const UPDATES_PER_COPIED_ROW: i64 = 16;
/// Narrow rows need only this many for each element, as they are copied in vectors and updated one at a time.
const UPDATES_PER_COPIED_ELEMENT: i64 = 2;
/// Each owner goes through all updates, in about the time of applying this many columns of each.
const COLUMNS_PER_OWNER: i64 = 16;
/// The most vectors of a row that are written out, and not as a loop.
const MOST_UNROLLED: i64 = 8;

fn tasks_for(updates: Value) -> i64 {
    (updates.count() / TASK_ELEMENTS).clamp(1, MOST_TASKS)
}

pub(super) fn associative(p: &Planner, rule: Rule, target: Value, rows: Value, updates: Value) -> Result<Value> {
    let (b, element, [height, width]) = (p.b, target.element(), sizes(target.ty())?);
    let combiner = rule.combiner(p, element)?;
    let per_row = UPDATES_PER_COPIED_ROW.min(width.max(1) * UPDATES_PER_COPIED_ELEMENT);
    // Where the copies limit the tasks, those are few and long. A power of two shares evenly among the usual numbers of cores.
    let parts = tasks_for(updates).min(1 << (rows.count() / (height * per_row)).max(1).ilog2());
    let Some(op) = rule.operation().filter(|_| parts > 1) else {
        return Ok(in_order(p, combiner, &[target, rows, updates])?[0]);
    };
    let copies = b.splat(Type::tensor(&[parts * height, width], element), neutral(op, target));
    let phase = ScatterRows { targets: 1, parts, owners: 1 };
    let copies = p.phase_within(extent_of(rows), phase, Some(combiner), &[copies, rows, updates])?[0];
    add_reduced(p, op, target, b.reshape(copies, &[parts, height, width])?, 0)
}

pub(super) fn in_order(p: &Planner, combiner: Function, operands: &[Value]) -> Result<Vec<Value>> {
    let ([height, width], updates) = (sizes(operands[0].ty())?, operands[operands.len() - 1]);
    let owners = tasks_for(updates).min(width / COLUMNS_PER_OWNER).min(height).max(1);
    p.phase_within(
        extent_of(operands[operands.len() / 2]),
        ScatterRows { targets: operands.len() / 2, parts: 1, owners: 1 << owners.ilog2() },
        Some(combiner),
        operands,
    )
}

/// Takes the operands of a `graph.scatter`, with a copy of each target for each part.
#[derive(Debug, Serialize, Deserialize)]
pub struct ScatterRows {
    targets: usize,
    parts: i64,
    owners: i64,
}

impl Named for ScatterRows {
    const NAME: &str = "scatter_rows";
}

impl Phase for ScatterRows {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        let (targets, rest) = operands.split_at(operands.len() / 2);
        check(targets, rest[0], &rest[1..])?;
        let are_counts = [self.parts, self.owners].iter().all(|tasks| (1..=MOST_TASKS).contains(tasks));
        let divides = are_counts && targets[0].shape()[0] % self.parts == 0 && self.owners.count_ones() == 1;
        ensure!(divides && self.targets == targets.len(), "{self:?} cannot share out {}", targets[0]);
        Ok(targets.to_vec())
    }

    fn signature(&self, operands: &[Type]) -> Option<Signature> {
        combiner_signature(&operands[..operands.len() / 2])
    }

    fn in_place(&self) -> usize {
        self.targets
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        let (b, targets, [all_rows, width]) = (k.b, self.targets, k.sizes(0));
        let (height, [count]) = (all_rows / self.parts, k.sizes(targets));
        let [rows, picked] = [(); 2].map(|()| b.shared(BLOCK, Element::I32));
        // Single elements are worked out with vectors too.
        let staged = k.operands[..targets].iter().filter(|_| width == 1).map(|it| b.shared(BLOCK, it.element()));
        let staged: Vec<Value> = staged.collect();
        let (groups, blocks) = (self.parts * self.owners, ceil_div(count, BLOCK));
        let [part, owner] = k.group(groups).unflatten([self.parts, self.owners]);
        let (lanes, update) = (k.lanes.min(next_power_of_two(width)), |at: usize| targets + 1 + at);

        k.for_block_within(
            &part,
            ceil_div(blocks, self.parts),
            blocks,
            k.steps_in_use(&0.into(), BLOCK),
            |block, _| {
                k.each(BLOCK / k.lanes, |vector| {
                    let slot = vector * k.lanes + Index::lane(k.lanes);
                    let index = [&block * BLOCK + &slot, 0.into()];
                    k.store(rows, &slot, k.read(targets, &index[..1]), &[]);
                    staged
                        .iter()
                        .enumerate()
                        .for_each(|(at, &array)| k.store(array, &slot, k.read(update(at), &index), &[]));
                });
                let row_at = |slot: &Index| Term::new(b, k.load_mutable(rows, slot));
                let apply = |slot: &Index| {
                    let row = &part * height + k.at(row_at(slot), height);
                    let combine = |vector: Index| {
                        let column = vector * lanes + Index::lane(lanes);
                        let (from, to) = ([&block * BLOCK + slot, column.clone()], [row.clone(), column]);
                        let new = |at: usize| {
                            staged.get(at).map_or_else(|| k.read(update(at), &from), |&it| k.load_mutable(it, slot))
                        };
                        let pairs = (0..targets).map(|at| k.read_back(at, &to)).chain((0..targets).map(new));
                        let combined = k.call(&pairs.map(|value| b.spread(value, lanes)).collect::<Vec<_>>());
                        combined.into_iter().enumerate().for_each(|(at, value)| k.write(at, &to, value, &[]));
                    };
                    let looped = if width / lanes > MOST_UNROLLED { width / lanes } else { 0 };
                    k.each(looped, combine);
                    (looped..ceil_div(width, lanes)).for_each(|vector| combine(vector.into()));
                };
                if self.owners == 1 {
                    return k.for_block(&block, BLOCK, count, |_, slot| {
                        b.when(row_at(&slot).lt(height).value, || apply(&slot))
                    });
                }
                let listed = k.term(&block * -BLOCK + count).binary(Arith::MinUi, BLOCK).value;
                let found = b.for_range(b.index(0), listed, 1, &[b.int(Element::I32, 0)], |slot, found| {
                    let (row, found) = (row_at(&k.variable(slot, BLOCK)), Term::new(b, found[0]));
                    k.store(
                        picked,
                        &k.variable(found.to(Element::Index).value, BLOCK),
                        b.convert(slot, Element::I32),
                        &[],
                    );
                    // Mixing in higher bits spreads strided rows over the owners, and an owner's rows over the cache's sets.
                    let owner_of_row = (row ^ (row >> 5)) & (self.owners - 1);
                    let is_own = row.lt(height) & owner_of_row.eq(row.with(k.integers(&owner)));
                    vec![(found + is_own.to(Element::I32)).value]
                });
                b.for_range(b.index(0), b.convert(found[0], Element::Index), 1, &[], |at, _| {
                    let slot = k.load_mutable(picked, &k.variable(at, BLOCK));
                    apply(&k.variable(b.convert(slot, Element::Index), BLOCK));
                    Vec::new()
                });
            },
        );
        Launch { groups, threads: 1 }
    }
}
