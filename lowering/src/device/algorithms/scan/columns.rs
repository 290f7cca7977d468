//! Scans down columns: each runs through its tile in order, beside its neighbours in memory.

use serde::{Deserialize, Serialize};
use tensorc_dialects::{Family, Result, Type, Value};

use super::{Items, Tiles};
use crate::device::Launch;
use crate::device::algorithms::Planner;
use crate::device::algorithms::phase::{Named, Phase, PhaseKernel, Signature};
use crate::device::algorithms::prefix::Item;
use crate::device::cpu::steps_per_task;
use crate::device::reach::Reach;
use crate::index::Index;
use crate::integers::{ceil_div, largest_divisor, next_power_of_two};

const THREADS: i64 = 128;
/// The rows that a thread loads before it stores any, so that their latencies overlap.
const ROWS_IN_FLIGHT: i64 = 8;
/// A thread takes this many rows in about the time of a dispatch.
const SHORTEST_GPU_TILE: i64 = 32;
/// The columns of a CPU's task: a long enough run of each row for the prefetcher.
const STRIP: i64 = 512;
/// This bounds how far a rounding error is carried.
const LONGEST_TILE: i64 = 2048;
/// About the instructions that a CPU takes for a vector.
const VECTOR_INSTRUCTIONS: i64 = 6;

#[derive(Debug, Serialize, Deserialize)]
pub struct ScanColumns {
    pub(super) tiles: Tiles,
}

impl Named for ScanColumns {
    const NAME: &str = "scan_columns";
}

impl ScanColumns {
    /// On a GPU, columns are cut as far as it takes to fill it.
    pub(super) fn tile(p: &Planner, outer: i64, length: i64, inner: i64) -> i64 {
        let tiles = if p.is_gpu() { (p.target.gpu().saturating_threads() / (outer * inner)).max(1) } else { 1 };
        match next_power_of_two(ceil_div(length, tiles)).clamp(SHORTEST_GPU_TILE, LONGEST_TILE) {
            _ if length <= 2 * SHORTEST_GPU_TILE => length,
            tile => tile.min(length),
        }
    }

    /// A task walks down a strip row by row, and keeps a row of sums in its scratch.
    fn emit_cpu(&self, k: &PhaseKernel) -> Launch {
        let (b, items, Tiles { tile, totals }) = (k.b, Items::of(k), self.tiles);
        let [outer, length, inner] = k.sizes(0);
        let (tiles, lanes) = (self.tiles.count(length), k.lanes.min(next_power_of_two(inner)));
        let strips = ceil_div(inner, STRIP);
        let (vectors, count) = (ceil_div(ceil_div(inner, strips), lanes), outer * tiles * strips);
        let shared = |input: &Value| b.shared(vectors * lanes, input.element());
        let arrays: Vec<Value> = k.operands[..items.inputs].iter().map(shared).collect();
        let per_task = steps_per_task(count, tile * vectors * VECTOR_INSTRUCTIONS);
        let groups = ceil_div(count, per_task);
        k.for_block(&k.group(groups), per_task, count, |block, _| {
            let [line, at, strip] = block.unflatten([outer, tiles, strips]);
            let across = |next: &dyn Fn(Index, Item) -> Item| {
                k.for_each(vectors, &[], |vector, _| {
                    let slot = vector * lanes + Index::lane(lanes);
                    let sums = arrays.iter().map(|&array| k.load_mutable(array, &slot)).collect();
                    let sums = next(&strip * (vectors * lanes) + &slot, sums);
                    arrays.iter().zip(sums).for_each(|(&array, sum)| k.store(array, &slot, sum, &[]));
                    Vec::new()
                });
            };
            across(&|column, _| items.seed(&line, &at, &column));
            k.for_block_within(&at, tile, length, Reach(k.extent), |row, _| {
                across(&|column, sums| {
                    let index = [line.clone(), row.clone(), column];
                    let sums = items.combine(&sums, &items.read(&index));
                    if !totals {
                        items.write(&index, &sums, &[]);
                    }
                    sums
                });
            });
            if totals {
                across(&|column, sums| (items.write(&[line.clone(), at.clone(), column], &sums, &[]), Vec::new()).1);
            }
        });
        Launch { groups, threads: 1 }
    }

    /// A thread for each tile of a column.
    fn emit_gpu(&self, k: &PhaseKernel) -> Launch {
        let (items, Tiles { tile, totals }) = (Items::of(k), self.tiles);
        let [outer, length, inner] = k.sizes(0);
        let tiles = self.tiles.count(length);
        let groups = ceil_div(outer * tiles * inner, THREADS);
        let thread = k.group(groups) * THREADS + k.thread(THREADS);
        let (place, column) = (thread.quotient(inner), thread.remainder(inner));
        let (line, at) = (place.quotient(tiles), place.remainder(tiles));
        // Only a total would be spoilt by rows past its tile.
        let batch = if totals { largest_divisor(tile, ROWS_IN_FLIGHT) } else { tile.min(ROWS_IN_FLIGHT) };
        let reach = k.steps_in_use(&(&at * tile), batch);
        let total = k.for_each_within(ceil_div(tile, batch), reach, &items.seed(&line, &at, &column), |round, sums| {
            let index = |row: i64| [line.clone(), &at * tile + &round * batch + row, column.clone()];
            let loaded: Vec<Item> = (0..batch).map(|row| items.read(&index(row))).collect();
            (0..).zip(loaded).fold(sums.to_vec(), |sums, (row, item)| {
                let sums = items.combine(&sums, &item);
                if !totals {
                    items.write(&index(row), &sums, &[(&round * batch + row, tile)]);
                }
                sums
            })
        });
        if totals {
            items.write(&[line, at, column], &total, &[]);
        }
        Launch { groups, threads: THREADS }
    }
}

impl Phase for ScanColumns {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        self.tiles.results(operands)
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn signature(&self, operands: &[Type]) -> Option<Signature> {
        self.tiles.signature(operands)
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        if k.family == Family::Gpu { self.emit_gpu(k) } else { self.emit_cpu(k) }
    }
}
