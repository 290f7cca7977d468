//! Scans along contiguous rows: a CPU scans each vector in its register, and a GPU gives a row's tile a team of threads.

use serde::{Deserialize, Serialize};
use tensorc_dialects::{Family, Feature, Limits, Result, Type, Value, ensure};

use super::{Items, Tiles};
use crate::device::Launch;
use crate::device::algorithms::Planner;
use crate::device::algorithms::phase::{Named, Phase, PhaseKernel, Signature, sizes};
use crate::device::algorithms::prefix::{Item, Teams};
use crate::device::cpu::steps_per_task;
use crate::device::gpu::LANES;
use crate::index::Index;
use crate::integers::{ceil_div, next_power_of_two};

const THREADS: i64 = 256;
/// The vectors that a thread loads at once, to have enough bytes in flight.
const STRIPES: i64 = 4;
const GPU_TILE: i64 = THREADS * STRIPES * LANES;
/// A workgroup takes a row of up to this many tiles alone, as two more dispatches would take longer.
const SHORT_ROW_TILES: i64 = 4;
/// A tile on a CPU, and the longest row that is one tile anywhere. Both also bound how far a rounding error is carried.
const CPU_TILE: i64 = 1 << 14;
const LONGEST_TILE: i64 = 1 << 17;
/// About the instructions that a CPU takes for a vector.
const VECTOR_INSTRUCTIONS: i64 = 10;

#[derive(Debug, Serialize, Deserialize)]
pub struct ScanRows {
    pub(super) tiles: Tiles,
}

impl Named for ScanRows {
    const NAME: &str = "scan_rows";
}

impl ScanRows {
    pub(super) fn tile(p: &Planner, rows: i64, length: i64) -> i64 {
        let (tile, is_whole) = match p.is_gpu() {
            true => (GPU_TILE, length <= SHORT_ROW_TILES * GPU_TILE || rows >= p.target.gpu().cores),
            false => (CPU_TILE, true),
        };
        if is_whole && length <= LONGEST_TILE { length } else { tile }
    }

    /// Hillis and Steele's scan in each vector. Only the carry from one vector to the next is a chain.
    fn emit_cpu(&self, k: &PhaseKernel) -> Launch {
        let (b, items, Tiles { tile, totals }) = (k.b, Items::of(k), self.tiles);
        let [rows, length, _] = k.sizes(0);
        let (tiles, lanes) = (self.tiles.count(length), k.lanes.min(next_power_of_two(tile)).max(2));
        let (vectors, zero) = (ceil_div(tile, lanes), Index::default());
        let per_task = steps_per_task(rows * tiles, vectors * VECTOR_INSTRUCTIONS);
        let groups = ceil_div(rows * tiles, per_task);
        let shuffled = |item: &Item, pick: &dyn Fn(i64) -> i64| -> Item {
            let picks: Vec<i64> = (0..lanes).map(pick).collect();
            item.iter().zip(items.identity(lanes)).map(|(&own, fill)| b.shuffle(own, fill, &picks)).collect()
        };
        k.for_block(&k.group(groups), per_task, rows * tiles, |line, _| {
            let [row, at] = line.unflatten([rows, tiles]);
            let step = |vector: Index, carry: &[Value]| {
                let within = vector * lanes + Index::lane(lanes);
                let index = [row.clone(), &at * tile + &within, zero.clone()];
                let sums = (0..lanes.ilog2()).fold(items.read(&index), |sums, level| {
                    let earlier = |lane: i64| if lane >> level > 0 { lane - (1 << level) } else { lanes + lane };
                    items.combine(&shuffled(&sums, &earlier), &sums)
                });
                if !totals {
                    items.write(&index, &items.combine(&carry.to_vec(), &sums), &[(within, tile)]);
                }
                items.combine(&carry.to_vec(), &shuffled(&sums, &|_| lanes - 1))
            };
            let seed: Item = items.seed(&row, &at, &zero).into_iter().map(|seed| b.spread(seed, lanes)).collect();
            let mut carry = k.for_each_within(tile / lanes, k.steps_in_use(&(&at * tile), lanes), &seed, step);
            if tile % lanes > 0 {
                carry = step((vectors - 1).into(), &carry);
            }
            if totals {
                items.write(&[row, at, zero.clone()], &carry.iter().map(|&sum| b.lane(sum, 0)).collect(), &[]);
            }
        });
        Launch { groups, threads: 1 }
    }

    /// A team takes its tile in rounds of a few stripes, where a stripe is a vector for each member, so that accesses
    /// coalesce. A thread scans its vectors alone, and the team scans their totals.
    fn emit_gpu(&self, k: &PhaseKernel) -> Launch {
        let (b, items, Tiles { tile, totals }) = (k.b, Items::of(k), self.tiles);
        let [rows, length, _] = k.sizes(0);
        let (tiles, vectors, zero) = (self.tiles.count(length), ceil_div(tile, LANES), Index::default());
        let teams = Teams { threads: THREADS, members: next_power_of_two(vectors).min(THREADS) };
        let bytes: i64 = k.operands[..items.inputs].iter().map(|input| input.element().bytes().max(4) as i64).sum();
        let fit = Limits::GPU_BASELINE.shared_bytes as i64 / (teams.room().max(1) * bytes);
        let stripes = ceil_div(vectors, teams.members).min(STRIPES).min(1 << fit.max(1).ilog2());
        let shared = |input: &Value| b.shared((stripes * teams.room()).max(1), input.element());
        let arrays: Vec<Value> = k.operands[..items.inputs].iter().map(shared).collect();

        let (per_group, thread) = (THREADS / teams.members, k.thread(THREADS));
        let (groups, rounds) = (ceil_div(rows * tiles, per_group), ceil_div(vectors, stripes * teams.members));
        let (line, member) =
            (k.group(groups) * per_group + thread.quotient(teams.members), thread.remainder(teams.members));
        let (row, at) = (line.quotient(tiles), line.remainder(tiles));
        let combine = |earlier: &Item, later: &Item| items.combine(earlier, later);
        // The teams of a workgroup all start at one position, as there are several only if each has a whole row.
        let reach = k.steps_in_use(&(&at * tile), stripes * teams.members * LANES);
        k.when_in_use(&((k.group(groups) * per_group).remainder(tiles) * tile), || {
            let total = k.for_each_within(rounds, reach, &items.seed(&row, &at, &zero), |round, carry| {
                let within =
                    |stripe: i64| ((&round * stripes + stripe) * teams.members + &member) * LANES + Index::lane(LANES);
                let index = |stripe: i64| [row.clone(), &at * tile + within(stripe), zero.clone()];
                let scan_vector = |stripe: i64| {
                    let vector = items.read(&index(stripe));
                    let mut sums: Vec<Item> = Vec::new();
                    for lane in 0..LANES {
                        let own = vector.iter().map(|&value| b.lane(value, lane)).collect();
                        sums.push(sums.last().map(|earlier| combine(earlier, &own)).unwrap_or(own));
                    }
                    sums
                };
                let sums: Vec<Vec<Item>> = (0..stripes).map(scan_vector).collect();
                if rounds > 1 {
                    b.barrier();
                }
                let last: Vec<Item> = sums.iter().filter_map(|sums| sums.last().cloned()).collect();
                let prefixes = teams.scan(k, (&arrays, 0), &last, &items.identity(1), &combine);
                (0..).zip(sums.iter().zip(prefixes)).fold(carry.to_vec(), |carry, (stripe, (sums, prefix))| {
                    if !totals {
                        let before = combine(&carry, &prefix.before);
                        let lanes: Vec<Item> = sums.iter().map(|sum| combine(&before, sum)).collect();
                        let vector =
                            |input: usize| b.from_lanes(&lanes.iter().map(|lane| lane[input]).collect::<Vec<_>>());
                        items.write(
                            &index(stripe),
                            &(0..items.inputs).map(vector).collect(),
                            &[(within(stripe), tile)],
                        );
                    }
                    combine(&carry, &prefix.total)
                })
            });
            if totals {
                items.write(&[row.clone(), at.clone(), zero], &total, &[(member, 1)]);
            }
        });
        Launch { groups, threads: THREADS }
    }
}

impl Phase for ScanRows {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        let [_, length, inner] = sizes(operands[0])?;
        ensure!(inner == 1, "the rows of {} are not contiguous", operands[0]);
        // A total takes in whole rounds, and a workgroup has at most one tile of a longer row.
        ensure!(
            self.tiles.tile >= length || self.tiles.tile % GPU_TILE == 0,
            "a tile must be a multiple of {GPU_TILE}"
        );
        self.tiles.results(operands)
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn signature(&self, operands: &[Type]) -> Option<Signature> {
        self.tiles.signature(operands)
    }

    fn forms(&self, operands: &[Type]) -> Vec<Vec<Feature>> {
        Teams::forms(operands)
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        if k.family == Family::Gpu { self.emit_gpu(k) } else { self.emit_cpu(k) }
    }
}
