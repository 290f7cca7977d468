//! Merge sort, for any comparator. One phase sorts tiles in workgroup memory or a task's scratch, and each later one
//! merges neighbouring runs in pairs.
//!
//! Work is shared out by the merge path: a binary search finds how many elements each run gives to the first so many
//! results, and from there a thread merges a fixed number alone. A comparator that is no order gives some arrangement
//! of elements of the input, and never an access out of bounds.

use serde::{Deserialize, Serialize};
use tensorc_dialects::{Arith, Element, Family, Function, Limits, Result, Type, Value, ensure};

use super::column_sizes;
use crate::device::Launch;
use crate::device::algorithms::Planner;
use crate::device::algorithms::phase::{Named, Phase, PhaseKernel, Signature};
use crate::device::algorithms::prefix::{Item, swizzled};
use crate::device::cpu::steps_per_task;
use crate::device::reach::Reach;
use crate::index::Index;
use crate::integers::{ceil_div, next_power_of_two};
use crate::maths::Term;

const THREADS: i64 = 256;
/// The most elements that a thread keeps in registers.
pub const MOST_ITEMS: i64 = 8;
/// Two copies of it stay in a CPU's second-level cache.
const CPU_TILE: i64 = 8192;
/// About the cycles that a CPU takes to merge one element.
const MERGE_INSTRUCTIONS: i64 = 8;

/// Whether a kernel can bind that many columns, in and out, and their extent.
pub fn can_move(p: &Planner, columns: usize, extent: Option<Value>) -> bool {
    2 * columns + usize::from(extent.is_some())
        <= if p.is_gpu() { Limits::GPU_BASELINE.buffers } else { p.target.limits.buffers } as usize
}

/// The longest tile, which on a GPU is as much as workgroup memory holds.
fn longest_tile(family: Family, columns: &[Type]) -> i64 {
    let bytes: i64 = columns.iter().map(|column| column.element().bytes().max(4) as i64).sum();
    let items = (Limits::GPU_BASELINE.shared_bytes as i64 / (THREADS * bytes)).clamp(1, MOST_ITEMS);
    if family == Family::Gpu { THREADS << items.ilog2() } else { CPU_TILE }
}

/// How many phases follow the first, for two words.
pub fn gpu_rounds(length: i64) -> i64 {
    next_power_of_two(ceil_div(length, THREADS * MOST_ITEMS)).ilog2().into()
}

pub fn sort(p: &Planner, comparator: Function, columns: &[Value], extent: Option<Value>) -> Result<Vec<Value>> {
    let types: Vec<Type> = columns.iter().map(|column| column.ty()).collect();
    let (mut run, [_, length]) = (longest_tile(p.target.family, &types), column_sizes(&types)?);
    let mut columns = p.phase_within(extent, SortTiles {}, Some(comparator), columns)?;
    while run < length {
        columns = p.phase_within(extent, MergeRuns { run }, Some(comparator), &columns)?;
        run *= 2;
    }
    Ok(columns)
}

fn comparator_signature(columns: &[Type]) -> Option<Signature> {
    Some((columns.iter().flat_map(|column| [column.element(); 2]).collect(), vec![Element::Bool]))
}

fn least<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
    x.binary(Arith::MinUi, y)
}

/// Two sorted runs that lie one after the other.
#[derive(Clone, Copy)]
struct Runs<'a> {
    start: Term<'a>,
    middle: Term<'a>,
    end: Term<'a>,
}

impl<'a> Runs<'a> {
    /// The pair of runs of a length, which is a power of two, that holds a position. Nothing lies past `count`.
    fn around(position: Term<'a>, run: Term<'a>, count: Term<'a>) -> Self {
        let start = position & -(run + run);
        Self { start: least(start, count), middle: least(start + run, count), end: least(start + run + run, count) }
    }
}

/// Merging, over elements wherever they lie.
struct Merger<'a> {
    k: &'a PhaseKernel<'a>,
    /// Any position is safe.
    read: &'a dyn Fn(Term) -> Item,
}

impl<'a> Merger<'a> {
    fn term(&self, value: Value) -> Term<'a> {
        Term::new(self.k.b, value)
    }

    fn is_less(&self, first: &[Value], second: &[Value]) -> Term<'a> {
        self.term(self.k.call(&first.iter().zip(second).flat_map(|(&x, &y)| [x, y]).collect::<Vec<_>>())[0])
    }

    fn select(&self, condition: Term, then: &[Value], otherwise: &[Value]) -> Item {
        then.iter().zip(otherwise).map(|(&x, &y)| self.k.b.select(condition.value, x, y)).collect()
    }

    /// For each position of the result, the cursor in each run from which it is merged. The searches run side by side, for
    /// that many steps, which must exceed the logarithm of a run's length.
    fn search<const N: usize>(&self, runs: Runs<'a>, positions: [Term<'a>; N], steps: Term) -> [[Term<'a>; 2]; N] {
        let b = self.k.b;
        // The two cursors always add up to this.
        let totals = positions.map(|position| least(position, runs.end) + runs.middle);
        let range = |total: &Term<'a>| {
            let lowest = total.binary(Arith::MaxUi, runs.start + runs.end) - runs.end;
            [lowest.value, least(*total - runs.middle, runs.middle).value]
        };
        let ranges: Vec<Value> = totals.iter().flat_map(range).collect();
        let found = b.for_range(b.index(0), steps.value, 1, &ranges, |_, ranges| {
            let halve = |(range, &total): (&[Value], &Term<'a>)| {
                let (low, high) = (self.term(range[0]), self.term(range[1]));
                let middle = (low + high) >> 1;
                let right_wins = self.is_less(&(self.read)(total - middle - 1), &(self.read)(middle));
                let advances = low.lt(high) & !right_wins;
                [low.unless(advances, middle + 1).value, middle.unless(advances, high).value]
            };
            ranges.chunks(2).zip(&totals).flat_map(halve).collect()
        });
        std::array::from_fn(|at| [self.term(found[2 * at]), totals[at] - self.term(found[2 * at])])
    }

    /// Whether the next result comes from the right run, given the cursors and the elements at them.
    fn takes_right(&self, runs: Runs<'a>, [left, right]: [Term<'a>; 2], heads: [&[Value]; 2]) -> Term<'a> {
        right.lt(runs.end) & (left.ge(runs.middle) | self.is_less(heads[1], heads[0]))
    }

    /// The next few results. Only the run that gave one is read again.
    fn unrolled(&self, runs: Runs<'a>, [mut left, mut right]: [Term<'a>; 2], count: i64) -> Vec<Item> {
        let mut heads = [(self.read)(left), (self.read)(right)];
        let next = |_| {
            let takes_right = self.takes_right(runs, [left, right], [&heads[0], &heads[1]]);
            let result = self.select(takes_right, &heads[1], &heads[0]);
            (left, right) = ((left + 1).unless(takes_right, left), right.unless(takes_right, right + 1));
            let fresh = (self.read)(left.unless(takes_right, right));
            heads = [self.select(takes_right, &heads[0], &fresh), self.select(takes_right, &fresh, &heads[1])];
            result
        };
        (0..count).map(next).collect()
    }

    /// Merges into a range of positions, as a loop without branches.
    fn looped(&self, runs: Runs<'a>, cursors: [Term<'a>; 2], [from, to]: [Term; 2], write: &dyn Fn(Term, Item)) {
        self.k.b.for_range(from.value, to.value, 1, &cursors.map(|cursor| cursor.value), |at, cursors| {
            let (left, right) = (self.term(cursors[0]), self.term(cursors[1]));
            let heads = [(self.read)(left), (self.read)(right)];
            let takes_right = self.takes_right(runs, [left, right], [&heads[0], &heads[1]]);
            write(self.term(at), self.select(takes_right, &heads[1], &heads[0]));
            let step = takes_right.to(Element::I32).to(Element::Index);
            vec![(left + 1 - step).value, (right + step).value]
        });
    }
}

fn read_columns(k: &PhaseKernel, row: &Index, position: Index) -> Item {
    (0..k.operands.len()).map(|column| k.read(column, &[row.clone(), position.clone()])).collect()
}

fn write_columns(k: &PhaseKernel, row: &Index, position: Index, item: Item) {
    item.into_iter().enumerate().for_each(|(at, value)| k.write(at, &[row.clone(), position.clone()], value, &[]));
}

/// An array for each column, in workgroup memory or a task's scratch.
struct Arrays<'a> {
    k: &'a PhaseKernel<'a>,
    arrays: Vec<Value>,
    /// A power of two.
    size: i64,
    /// The consecutive elements that a thread has.
    items: i64,
}

impl<'a> Arrays<'a> {
    fn new(k: &'a PhaseKernel<'a>, size: i64, items: i64) -> Self {
        Self { k, arrays: k.operands.iter().map(|column| k.b.shared(size, column.element())).collect(), size, items }
    }

    fn slot(&self, position: Term) -> Index {
        self.k.variable(swizzled(position & (self.size - 1), self.items).value, self.size)
    }

    fn load(&self, position: Term) -> Item {
        self.arrays.iter().map(|&array| self.k.load_mutable(array, &self.slot(position))).collect()
    }

    fn store(&self, position: Term, item: Item) {
        self.arrays.iter().zip(item).for_each(|(&array, value)| self.k.store(array, &self.slot(position), value, &[]));
    }

    /// Stores each thread's consecutive elements, once all have read what was there, and waits for the others.
    fn publish(&self, items: Vec<Item>) {
        let first = self.k.term(self.k.thread(THREADS) * self.items);
        self.k.b.barrier();
        (0..).zip(items).for_each(|(at, item): (i64, _)| self.store(first + at, item));
        self.k.b.barrier();
    }

    /// Each position that this thread takes when neighbours take neighbouring ones, so that accesses to memory coalesce.
    fn striped(&self) -> impl Iterator<Item = Index> {
        (0..self.items).map(|stripe| self.k.thread(THREADS) + stripe * THREADS)
    }
}

fn tile_of(k: &PhaseKernel) -> i64 {
    longest_tile(k.family, &k.operands.iter().map(|column| column.ty()).collect::<Vec<_>>())
}

/// Sorts each tile of each row.
#[derive(Debug, Serialize, Deserialize)]
pub struct SortTiles {}

impl Named for SortTiles {
    const NAME: &str = "sort_tiles";
}

impl SortTiles {
    /// Merges runs of 1, 2, 4, … from one half of the scratch to the other.
    fn emit_cpu(k: &PhaseKernel) -> Launch {
        let (b, [rows, length]) = (k.b, k.sizes(0));
        let tile = tile_of(k).min(next_power_of_two(length));
        let (tiles, levels, arrays) = (ceil_div(length, tile), i64::from(tile.ilog2()), Arrays::new(k, 2 * tile, 1));
        let per_task = steps_per_task(rows * tiles, tile * (levels + 1) * MERGE_INSTRUCTIONS);
        let groups = ceil_div(rows * tiles, per_task);
        k.for_block(&k.group(groups), per_task, rows * tiles, |line, _| {
            let [row, at] = line.unflatten([rows, tiles]);
            k.for_block_within(&at, tile, length, Reach(k.extent), |position, own| {
                arrays.store(k.term(own), read_columns(k, &row, position))
            });
            let count = k.in_use_from(&(&at * tile), tile, length);
            k.each(levels, |level| {
                let level = k.term(level);
                let (run, source) = (1 << level, (level & 1) * tile);
                let read = |position: Term| arrays.load(position + source);
                let pairs = (count + run + run - 1) >> (level + 1);
                b.for_range(b.index(0), pairs.value, 1, &[], |pair, _| {
                    let runs = Runs::around(level.with(pair) << (level + 1), run, count);
                    let write = |position: Term, item| arrays.store(position + (source ^ tile), item);
                    Merger { k, read: &read }.looped(runs, [runs.start, runs.middle], [runs.start, runs.end], &write);
                    Vec::new()
                });
            });
            k.for_block_within(&at, tile, length, Reach(k.extent), |position, own| {
                write_columns(k, &row, position, arrays.load(k.term(own + levels % 2 * tile)));
            });
        });
        Launch { groups, threads: 1 }
    }

    /// A team of threads has a tile, and a workgroup has several if they are short. Each thread sorts its elements in
    /// registers, by exchanges of neighbours, which are stable. The team then merges runs until there is one.
    fn emit_gpu(k: &PhaseKernel) -> Launch {
        let (b, [rows, length]) = (k.b, k.sizes(0));
        let tile = tile_of(k).min(next_power_of_two(length));
        let (tiles, items) = (ceil_div(length, tile), (tile_of(k) / THREADS).min(tile));
        let (arrays, per_group) = (Arrays::new(k, THREADS * items, items), THREADS * items / tile);
        let groups = ceil_div(rows * tiles, per_group);
        let line_of = |slot: &Index| k.group(groups) * per_group + slot.quotient(tile);
        let place = |slot: &Index| {
            (line_of(slot).quotient(tiles), line_of(slot).remainder(tiles) * tile + slot.remainder(tile))
        };
        // A workgroup has several tiles only if each is a whole row.
        k.when_in_use(&place(&0.into()).1, || {
            for slot in arrays.striped() {
                let (row, position) = place(&slot);
                arrays.store(k.term(slot), read_columns(k, &row, position));
            }
            b.barrier();

            let slot = k.thread(THREADS) * items;
            let (base, first) = (k.term(slot.quotient(tile) * tile), k.term(slot.remainder(tile)));
            let count = k.in_use_from(&(line_of(&slot).remainder(tiles) * tile), tile, length);
            let read = |position: Term| arrays.load(position + base);
            let merger = Merger { k, read: &read };
            let mut own: Vec<Item> = (0..items).map(|at| read(first + at)).collect();
            for later in (0..items).flat_map(|round| (1 + round % 2..items).step_by(2)) {
                let pair = &mut own[later as usize - 1..=later as usize];
                let swaps = merger.is_less(&pair[1], &pair[0]) & (first + later).lt(count);
                (pair[0], pair[1]) =
                    (merger.select(swaps, &pair[1], &pair[0]), merger.select(swaps, &pair[0], &pair[1]));
            }
            arrays.publish(own);
            k.each((tile / items).ilog2().into(), |level| {
                let level = k.term(level + i64::from(items.ilog2()));
                let runs = Runs::around(first, 1 << level, count);
                let [cursors] = merger.search(runs, [first], level + 1);
                arrays.publish(merger.unrolled(runs, cursors, items));
            });
            for slot in arrays.striped() {
                let (row, position) = place(&slot);
                write_columns(k, &row, position, arrays.load(k.term(slot)));
            }
        });
        Launch { groups, threads: THREADS }
    }
}

impl Phase for SortTiles {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        column_sizes(operands).and(Ok(operands.to_vec()))
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn signature(&self, operands: &[Type]) -> Option<Signature> {
        comparator_signature(operands)
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        if k.family == Family::Gpu { Self::emit_gpu(k) } else { Self::emit_cpu(k) }
    }
}

/// Merges sorted runs in pairs. Each workgroup or task makes one tile of the result.
#[derive(Debug, Serialize, Deserialize)]
pub struct MergeRuns {
    run: i64,
}

impl Named for MergeRuns {
    const NAME: &str = "merge_runs";
}

impl Phase for MergeRuns {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        let [_, length] = column_sizes(operands)?;
        let is_possible = (longest_tile(Family::Gpu, operands)..length).contains(&self.run);
        ensure!(is_possible && self.run.count_ones() == 1, "runs of {} cannot be merged", self.run);
        Ok(operands.to_vec())
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn signature(&self, operands: &[Type]) -> Option<Signature> {
        comparator_signature(operands)
    }

    fn streams(&self, _: usize) -> bool {
        false
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        let ([rows, length], tile) = (k.sizes(0), tile_of(k).min(self.run));
        let tiles = ceil_div(length, tile);
        let [row, at] = k.group(rows * tiles).unflatten([rows, tiles]);
        k.when_in_use(&(&at * tile), || self.emit_tile(k, row, &at, tile));
        Launch { groups: rows * tiles, threads: if k.family == Family::Gpu { THREADS } else { 1 } }
    }
}

impl MergeRuns {
    /// A workgroup finds the part of each run that its tile takes, brings both into its memory, and merges them there.
    fn emit_tile(&self, k: &PhaseKernel, row: Index, at: &Index, tile: i64) {
        let ([_, length], items) = (k.sizes(0), tile / THREADS);
        let (first, log) = (k.term(at * tile), |size: i64| k.term(i64::from(size.ilog2()) + 1));
        let (runs, end) =
            (Runs::around(first, k.term(self.run), k.in_use(length)), least(first + tile, k.in_use(length)));
        let read = |position: Term| read_columns(k, &row, k.at(position, length));
        let whole = Merger { k, read: &read };
        if k.family != Family::Gpu {
            let [cursors] = whole.search(runs, [first], log(self.run));
            let write = |position: Term, item| write_columns(k, &row, k.variable(position.value, length), item);
            return whole.looped(runs, cursors, [first, end], &write);
        }

        let arrays = Arrays::new(k, tile, items);
        let [[left, right], [left_end, _]] = whole.search(runs, [first, end], log(self.run));
        let parts = Runs { start: first.constant(0), middle: least(left_end - left, end - first), end: end - first };
        for slot in arrays.striped().map(|slot| k.term(slot)) {
            arrays.store(slot, read((right + slot - parts.middle).unless(slot.lt(parts.middle), left + slot)));
        }
        k.b.barrier();
        let load = |position: Term| arrays.load(position);
        let merger = Merger { k, read: &load };
        let [cursors] = merger.search(parts, [k.term(k.thread(THREADS) * items)], log(tile));
        arrays.publish(merger.unrolled(parts, cursors, items));
        arrays.striped().for_each(|slot| write_columns(k, &row, at * tile + &slot, arrays.load(k.term(slot))));
    }
}
