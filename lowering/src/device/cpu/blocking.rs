//! Derives a contraction's micro-kernel and cache blocks from the CPU's description, analytically, as BLIS does.
//!
//! The micro-kernel keeps a register tile of the result, `rows` by `vectors` of `lanes` (BLIS's MR by NR). A *panel* is the
//! right operand's columns for one such tile. The reduction goes in blocks of `block_k` steps (KC), so that a panel stays in a
//! cache while a task's tiles (MC rows) go by, and those tiles' rows stay while its panels (NC columns) go by.

use tensorc_dialects::{Cpu, Dot};

use super::{LANE_BYTES, lanes_for};
use crate::device::collapse::CollapsedLoops;
use crate::index::Index;
use crate::integers::{ceil_div, divisors, largest_divisor};
use crate::linalg::contraction::Contraction;
use crate::linalg::group_steps::dot_of;
use crate::linalg::kernel::Footprint;
use crate::linalg::pack_levels::round_rows::byte_dot;
use crate::linalg::pack_levels::{Packing, WORD_BITS};
use crate::linalg::pack_operands::STRIP_ROWS;

/// The most rows in a register tile. If they lie at uneven distances, as in a convolution, each takes a general register.
const MOST_ROWS: i64 = 12;
const MOST_UNEVEN_ROWS: i64 = 8;
/// The time of a multiply-add in a tile of 1, 2, 3 or 4 vectors, in percent. A narrow tile loads more for each.
const TIME_BY_VECTORS: [i64; 4] = [170, 108, 102, 100];
/// A block of k that is shorter does not pay for loading and storing the tile's sums. One that is longer gains nothing.
const SHORTEST_L1_BLOCK_K: i64 = 256;
const LONGEST_BLOCK_K: i64 = 1024;
/// The tiles down a task: enough to pay for bringing a panel into the cache, and few enough to leave several tasks.
const FEWEST_TASK_TILES: i64 = 16;
const MOST_TASK_TILES: i64 = 64;
/// Tasks to aim for, so that cores finish together.
const WANTED_TASKS: i64 = 16;
/// Vector multiply-adds below which a task is not worth a core.
const SMALLEST_TASK: i64 = 40_000;
/// Bringing a vector of the right operand from memory takes as long as multiplying it by this many rows.
const STREAMING_ROWS: i64 = 24;
/// Above this, cores wait too long for the last task, so there are more of them, up to a limit.
const LARGEST_TASK: i64 = 1_000_000;
const MOST_WANTED_TASKS: i64 = 4 * WANTED_TASKS;
/// What the tuner tries: the block of k and the tiles down a task, each in halves of what the caches suggest.
const SCALES: [(i64, i64); 8] = [(2, 2), (2, 1), (1, 2), (2, 4), (4, 1), (1, 4), (1, 1), (4, 2)];

#[derive(Clone, PartialEq)]
pub struct BlockedMatmul {
    pub rows: i64,
    pub vectors: i64,
    pub lanes: i64,
    /// The tiles down, and the panels across, in one task.
    pub task_tiles: i64,
    pub task_panels: i64,
    /// The steps of the innermost loop, along which addresses are linear. It divides `block_k`.
    pub inner_k: i64,
    /// The steps of the reduction that a task does for all its tiles before it goes on. It divides k.
    pub block_k: i64,
    /// Whether to prefetch the next panel into the second-level cache during this one.
    pub prefetches_next_panel: bool,
    /// Whether the panel outgrows the first level, so that each tile prefetches its rows some steps before their use.
    pub prefetches_to_l1: bool,
    /// The instruction for a step of a contraction of words, or of bytes and levels, if the CPU has it.
    pub dot: Option<Dot>,
}

impl BlockedMatmul {
    /// The candidates, best first.
    pub fn ranked(contraction: &Contraction, cpu: &Cpu) -> Vec<Self> {
        let mut all = Vec::new();
        for (k_scale, task_scale) in SCALES {
            let candidate = Self::derive(contraction, cpu, k_scale, task_scale);
            if !all.contains(&candidate) {
                all.push(candidate);
            }
        }
        all
    }

    /// From the inside out: the register tile from the registers, the block of k from the cache that holds a panel, and the
    /// task from the cache that holds the left operand's block.
    fn derive(contraction: &Contraction, cpu: &Cpu, k_scale: i64, task_scale: i64) -> Self {
        let ([batches, m, n, k], bytes) = (contraction.dimensions(), element_bytes(contraction));
        let (lanes, vectors) = (lanes(contraction, cpu), panel_vectors(contraction, cpu));
        let (rows, panel_row_bytes) = (tile_rows(contraction, cpu, vectors), lanes * vectors * bytes);

        // A narrow panel fits half the first level at a length that still pays, and shorter sums also round less.
        // Any other takes its share of the second.
        let half_l1 = cpu.l1_bytes as i64 / 2;
        let in_l1 = Some(half_l1 / panel_row_bytes).filter(|&steps| steps >= SHORTEST_L1_BLOCK_K);
        let suggested = in_l1.unwrap_or(l2_share(cpu) / panel_row_bytes).min(LONGEST_BLOCK_K) * k_scale / 2;
        // A left operand that is strided along k uses its cache lines badly, so its blocks are a quarter as long.
        let suggested = if lhs_k_stride(contraction) > STRIP_ROWS { suggested / 4 } else { suggested };
        // A block may be a quarter longer, to divide k. With one tile, no panel is used twice, so there is nothing to block.
        let longest = if m <= rows { k } else { suggested + suggested / 4 };
        // With packed weights, the innermost loop keeps to one scale.
        let (packing, bytes_on_left) = (Packing::of(contraction), Packing::of_rows(contraction));
        let inner_k = match (packing.as_ref().filter(|packing| k % packing.block == 0), &bytes_on_left) {
            (Some(_), Some(rows)) => rows.block,
            (Some(&Packing { word, block, .. }), None) => word * largest_divisor(block / word, longest / word),
            (None, _) => inner_steps(contraction, longest),
        };
        let dot = match packing.filter(|_| bytes_on_left.is_some()) {
            Some(packing) => byte_dot(cpu, WORD_BITS / packing.word),
            None => dot_of(&contraction.generic).filter(|dot| cpu.dots.contains(dot)),
        };
        let block_k = inner_k * largest_divisor(k / inner_k, longest / inner_k);

        let [task_tiles, task_panels] = task_shape(contraction, cpu, rows, block_k, task_scale);
        let fills_register = lanes * LANE_BYTES == i64::from(cpu.vector_bytes);
        Self {
            rows,
            vectors,
            lanes,
            task_tiles,
            task_panels,
            inner_k,
            block_k,
            prefetches_next_panel: batches * k * n * bytes > l2_share(cpu) && task_tiles > 1,
            prefetches_to_l1: in_l1.is_none() && block_k * panel_row_bytes > half_l1,
            dot: dot.filter(|_| fills_register),
        }
    }
}

/// The tiles down and the panels across one task. It starts from the largest block that the cache holds, and halves that
/// until there are enough tasks.
fn task_shape(contraction: &Contraction, cpu: &Cpu, rows: i64, block_k: i64, scale: i64) -> [i64; 2] {
    let ([batches, m, n, k], bytes) = (contraction.dimensions(), element_bytes(contraction));
    let (width, share) = (panel_width(contraction, cpu), l2_share(cpu));
    let (tiles, panels) = (ceil_div(m, rows), ceil_div(n, width));
    let tallest = (share / (block_k * bytes * rows)).clamp(FEWEST_TASK_TILES, MOST_TASK_TILES) * scale / 2;
    // Few rows against a larger right operand are not divided, so that each panel comes from memory once.
    let mut down = if tiles <= 2 * tallest && k * n > m * block_k { 1 } else { ceil_div(tiles, tallest) };
    // Between blocks of k, the task's sums wait in the cache too.
    let widest = if block_k < k { (share / (ceil_div(tiles, down) * rows * width * bytes)).max(1) } else { panels };
    let mut across = ceil_div(panels, widest);

    let multiply_adds = batches * m.max(STREAMING_ROWS) * k * panels * panel_vectors(contraction, cpu);
    let most = (multiply_adds / LARGEST_TASK).clamp(WANTED_TASKS, MOST_WANTED_TASKS);
    let wanted = (multiply_adds / SMALLEST_TASK).clamp(1, most);
    // Each cut of the rows reads the right operand once more. Where that is the dearer one, the columns are cut first,
    // and a quarter of the wanted tasks will do.
    let streams_panels = k * n * bytes > cpu.l2_bytes as i64 / 2 || n > m;
    while batches * down * across < wanted && (across < panels || down < tiles) {
        if across < panels && (streams_panels || down >= tiles) {
            across = (across * 2).min(panels);
        } else if streams_panels && batches * down * across >= wanted / 4 {
            break;
        } else {
            down = (down * 2).min(tiles);
        }
    }
    [ceil_div(tiles, down), ceil_div(panels, across)]
}

/// A quarter of the second-level cache: one each for the panel, the left block and the sums, and one for what is on its way.
pub fn l2_share(cpu: &Cpu) -> i64 {
    cpu.l2_bytes as i64 / 4
}

/// The vectors across the widest register tile that leaves registers for six rows.
pub fn most_vectors(cpu: &Cpu) -> i64 {
    if cpu.vector_registers >= 32 { 4 } else { 2 }
}

fn element_bytes(contraction: &Contraction) -> i64 {
    contraction.rhs.0.element().bytes() as i64
}

fn lanes(contraction: &Contraction, cpu: &Cpu) -> i64 {
    let native = i64::from(cpu.vector_bytes) / element_bytes(contraction).max(LANE_BYTES);
    lanes_for(contraction.size(&contraction.n), native).max(2)
}

/// The vectors in a panel: as many as keep the multipliers busy, with the least padding.
fn panel_vectors(contraction: &Contraction, cpu: &Cpu) -> i64 {
    let needed = ceil_div(contraction.size(&contraction.n), lanes(contraction, cpu));
    let time = |vectors: i64| ceil_div(needed, vectors) * vectors * TIME_BY_VECTORS[vectors as usize - 1];
    (1..=most_vectors(cpu)).rev().min_by_key(|&vectors| time(vectors)).unwrap_or(1)
}

/// The columns in a panel.
pub fn panel_width(contraction: &Contraction, cpu: &Cpu) -> i64 {
    panel_vectors(contraction, cpu) * lanes(contraction, cpu)
}

/// As many rows as fit the registers, made to divide the strips of a packed left operand, or else evened out over m.
fn tile_rows(contraction: &Contraction, cpu: &Cpu, vectors: i64) -> i64 {
    /// Beside one row of the panel, these hold the broadcasts of the left operand.
    const BROADCAST_REGISTERS: i64 = 2;
    let m = CollapsedLoops::new(&contraction.m, &contraction.generic.sizes, &operand_footprint(contraction));
    let fitting = (i64::from(cpu.vector_registers) - vectors - BROADCAST_REGISTERS) / vectors;
    let most = fitting.min(if m.outer_loops.is_empty() { MOST_ROWS } else { MOST_UNEVEN_ROWS });
    match lhs_k_stride(contraction) {
        STRIP_ROWS => largest_divisor(STRIP_ROWS, most).min(m.size()),
        _ => ceil_div(m.size(), ceil_div(m.size(), most)),
    }
}

/// The elements from one step of k to the next in the left operand's buffer.
fn lhs_k_stride(contraction: &Contraction) -> i64 {
    contraction.k.last().map_or(1, |&last| contraction.source(&contraction.lhs).offset.first_step(last))
}

/// Where the two operands are read.
fn operand_footprint(contraction: &Contraction) -> Footprint {
    let mut footprint = Footprint::default();
    for (operand, map) in [&contraction.lhs, &contraction.rhs] {
        footprint.add_element(*operand, Some(Index::apply(map, &Index::variables(&contraction.generic.sizes))));
    }
    footprint
}

/// The reduced loops as an outer and an inner one.
pub fn collapsed_k(contraction: &Contraction) -> CollapsedLoops {
    CollapsedLoops::new(&contraction.k, &contraction.generic.sizes, &operand_footprint(contraction))
}

/// The longest innermost loop, up to a limit, along which no address needs a division. If none is long enough, the whole.
fn inner_steps(contraction: &Contraction, limit: i64) -> i64 {
    /// A shorter loop would spend its time on the addresses before it.
    const SHORTEST: i64 = 16;
    /// This bounds the time of the search.
    const MOST_TRIED: usize = 32;
    let (k, footprint, sizes) = (collapsed_k(contraction), operand_footprint(contraction), &contraction.generic.sizes);
    let is_linear = |&steps: &i64| {
        let (mut loops, id) = (Index::variables(sizes), sizes.len());
        k.set_inner(&mut loops, &(Index::variable(id + 1, k.inner() / steps) * steps + Index::variable(id, steps)));
        footprint.indices().all(|index| index.substitute(&loops).stride(id).is_some())
    };
    divisors(k.inner(), limit).take(MOST_TRIED).find(is_linear).filter(|&steps| steps >= SHORTEST).unwrap_or(k.inner())
}
