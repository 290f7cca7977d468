//! What one mover does in one launch: its loop nest, and where that is cut into blocks.

use std::collections::BTreeMap;

use super::block::{Access, Block, Lanes};
use super::datapath::Configuration;
use super::descriptor::Header;
use super::tiling::{Level, Shape, Tiling, count};
use crate::device::fpga::dma;
use crate::integers::largest_divisor;

/// What is as small as this, such as a bias, is loaded once for the whole launch.
const MOST_KEPT_BYTES: i64 = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Reads the left operand, and sends it to the array once for each tile of n.
    FeedRows,
    /// Reads the right operand, a tile at a time.
    FeedWeights,
    /// Applies the contraction's epilogue, and writes the results.
    Drain,
}

pub const ROLES: [Role; 3] = [Role::FeedRows, Role::FeedWeights, Role::Drain];

/// What a mover's blocks are chosen for.
#[derive(Clone, Copy)]
pub struct Setting {
    pub shape: Shape,
    /// The cycles in which the array works.
    pub array_cycles: i64,
    /// What one core gets of a bank of board memory in a cycle.
    pub bytes_a_cycle: f64,
}

pub struct Task {
    /// Outermost first.
    pub levels: Vec<Level>,
    pub lanes: Lanes,
    /// For each slot in use.
    pub blocks: BTreeMap<usize, Block>,
    pub header: Header<i64>,
    /// The costs, in bytes, of what is loaded before the array can start, and stored after its end.
    pub exposed_bytes: [i64; 2],
    /// The cycles between the two, if it never waits for the array.
    pub steady_cycles: i64,
}

impl Task {
    /// Of all the places to cut the nest, takes the one at which the launch is done soonest. Large blocks save traffic,
    /// and small ones start and end sooner.
    pub fn choose(role: Role, configuration: &Configuration, tiling: &Tiling, setting: Setting) -> Option<Self> {
        let Shape { rows, lanes, block_bytes, .. } = setting.shape;
        let (k, n) = (tiling.tile_rows.position, tiling.tile_words.position);
        let (inner, lanes) = match role {
            Role::FeedRows => {
                ([&tiling.k_tiles[..], &tiling.run].concat(), Lanes { position: k, count: rows, used: rows })
            }
            Role::FeedWeights => (
                [&tiling.k_tiles[..], &[tiling.tile_rows, tiling.tile_words]].concat(),
                Lanes { position: n, count: rows, used: rows },
            ),
            Role::Drain => (
                [&tiling.run[..], &[tiling.drain_words]].concat(),
                Lanes { position: n, count: lanes, used: tiling.columns_used },
            ),
        };
        // The drain's words are always a level, and inside a block, as they go with one token of sums.
        let words = usize::from(role == Role::Drain);
        let all = [&tiling.outer[..], &tiling.n_tiles, &inner].concat();
        let (outer, last) = all.split_at(all.len() - words);
        let levels: Vec<Level> = outer.iter().filter(|level| level.size > 1).chain(last).copied().collect();

        let mut tasks = vec![Self::new(role, configuration, levels.clone(), levels.len() - words, lanes)];
        for at in (0..levels.len() - words).rev() {
            let Level { size, scale, .. } = levels[at];
            let mut parts: Vec<i64> =
                (1..size.ilog2().min(12)).map(|bits| largest_divisor(size, 1 << bits)).chain([size]).collect();
            parts.dedup();
            for part in parts.into_iter().filter(|&part| part > 1) {
                let halves = [
                    Level { size: size / part, scale: scale * part, ..levels[at] },
                    Level { size: part, ..levels[at] },
                ];
                let halves = &halves[usize::from(part == size)..];
                let split = [&levels[..at], halves, &levels[at + 1..]].concat();
                tasks.push(Self::new(role, configuration, split, at + halves.len() - 1, lanes));
            }
        }
        let room = |task: &Self| {
            let bytes =
                task.blocks.iter().map(|(slot, block)| block.room() * configuration.accesses[slot].element_bytes);
            bytes.max().unwrap_or(0)
        };
        let smallest = room(&tasks[0]);
        tasks.retain(|task| room(task) <= block_bytes.max(smallest) && task.header.iterations <= i32::MAX.into());
        tasks.iter_mut().for_each(|task| task.settle(configuration, setting));
        let time = |task: &Self| {
            let exposed = (task.exposed_bytes.iter().sum::<i64>() as f64 / setting.bytes_a_cycle) as i64;
            // Other ports share the bank, so traffic counts for a little even where it hides behind the array.
            exposed + task.steady_cycles.max(setting.array_cycles) + task.steady_cycles / 8
        };
        tasks.sort_by_cached_key(time);
        let is_movable = |task: &Self| {
            task.blocks
                .iter()
                .all(|(slot, block)| block.transfer(&configuration.accesses[slot], &task.levels, &[]).is_some())
        };
        tasks.into_iter().find(is_movable)
    }

    fn new(role: Role, configuration: &Configuration, levels: Vec<Level>, cut: usize, lanes: Lanes) -> Self {
        let accesses = &configuration.accesses;
        let block = |access: &Access| {
            let whole = Some(Block::new(access, &levels, 0, lanes)).filter(|_| !access.stores);
            let kept = whole.filter(|whole| whole.room() * access.element_bytes <= MOST_KEPT_BYTES);
            kept.unwrap_or_else(|| Block::new(access, &levels, cut, lanes))
        };
        let blocks: BTreeMap<usize, Block> = accesses.iter().map(|(&slot, access)| (slot, block(access))).collect();
        let most = |stores: bool, of: fn(&Block) -> i64| {
            let own = blocks.iter().filter(|(slot, _)| accesses[slot].stores == stores);
            own.map(|(_, block)| of(block)).max().unwrap_or(0)
        };
        let (first, last) = (most(false, Block::tokens).max(1), most(true, Block::tokens));
        let (count, steps) = (count(&levels[..cut]), count(&levels[cut..]));
        let middle = steps.max(last).max(most(false, |block| if block.cut == 0 { 0 } else { block.tokens() }));
        let iterations = first.saturating_add(count.saturating_mul(middle)).saturating_add(last);
        let header = Header {
            iterations,
            lengths: [first, middle, last],
            blocks: count,
            steps,
            mode: configuration.mode as i64,
        };
        // The drain loads its first block while the array makes the first sums.
        let exposed_bytes = [if role == Role::Drain { 0 } else { most(false, Block::cost) }, most(true, Block::cost)];
        Self { levels, lanes, blocks, header, exposed_bytes, steady_cycles: count.saturating_mul(middle) }
    }

    /// Slows it to the pace of its busiest buffer.
    fn settle(&mut self, configuration: &Configuration, setting: Setting) {
        let mut costs = BTreeMap::<usize, i64>::new();
        for (slot, block) in &self.blocks {
            let access = &configuration.accesses[slot];
            *costs.entry(access.buffer).or_default() +=
                block.transfer(access, &self.levels, &[]).as_ref().map_or(0, dma::cost);
        }
        let busiest = costs.into_values().max().unwrap_or(0) - self.exposed_bytes[0].max(self.exposed_bytes[1]);
        self.steady_cycles = self.steady_cycles.max((busiest as f64 / setting.bytes_a_cycle) as i64);
    }
}
