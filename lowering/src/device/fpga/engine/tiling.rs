//! Cuts a contraction into parts for the cores, and each part into the tiles that an array works on.
//!
//! An array holds a tile of the right operand: `rows` positions of k by `columns` positions of n. A *run* of
//! positions of m passes through it, one in each cycle, while the next tile is loaded.

use super::loops::Loops;
use crate::integers::{ceil_div, largest_divisor};

/// The longest run, which is the depth of the accumulators: that of one block of RAM at full width.
pub const LONGEST_RUN: i64 = 512;
/// The least cycles for a tile, which covers the way from one accumulator's load to its store.
pub const LEAST_PERIOD: i64 = 16;

/// How parallel an engine is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// Those of each core's array.
    pub rows: i64,
    pub columns: i64,
    pub cores: i64,
    /// Those of the drain. They are at most the rows.
    pub lanes: i64,
    /// The most that a mover keeps of one buffer at a time. It has room for twice that.
    pub block_bytes: i64,
}

/// A box of a contraction's loops, which one core takes in one launch. It always spans k.
#[derive(Clone)]
pub struct Part {
    pub start: Vec<i64>,
    pub sizes: Vec<i64>,
}

impl Part {
    pub fn whole(loops: &Loops) -> Self {
        Self { start: vec![0; loops.sizes.len()], sizes: loops.sizes.clone() }
    }

    /// The steps that these of its loops take together.
    pub fn size(&self, loops: &[usize]) -> i64 {
        loops.iter().map(|&position| self.sizes[position]).product()
    }

    /// Cuts it along a loop into parts of this length, of which the last may be shorter.
    pub fn cut(&self, position: usize, length: i64) -> Vec<Self> {
        let part = |at: i64| {
            let mut part = self.clone();
            part.start[position] += at * length;
            part.sizes[position] = length.min(self.sizes[position] - at * length);
            part
        };
        (0..ceil_div(self.sizes[position], length)).map(part).collect()
    }

    /// Peels off what is left over by whole tiles along n, and by good runs along m. So no tile of results has a
    /// ragged edge, unless it is the only one along n.
    pub fn peeled(&self, loops: &Loops, shape: Shape, longest_run: i64) -> Vec<Self> {
        let whole = |size: i64, step: i64| if size > step { size / step * step } else { size };
        let (column_loop, mut room) = (loops.column_loop(), longest_run);
        let parts = self.cut(column_loop, whole(self.sizes[column_loop], shape.columns));
        for &position in loops.m.iter().rev() {
            let (size, inner) = (self.sizes[position], longest_run / room);
            if size > room {
                let is_short =
                    inner * largest_divisor(size, room) < shape.columns.max(LEAST_PERIOD).min(longest_run / 2);
                let length = if is_short { whole(size, room) } else { size };
                return parts.iter().flat_map(|part| part.cut(position, length)).collect();
            }
            room /= size;
        }
        parts
    }
}

/// One counter of a nest, which moves a loop by `scale`.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub position: usize,
    pub size: i64,
    pub scale: i64,
}

pub fn count(levels: &[Level]) -> i64 {
    levels.iter().map(|level| level.size).product()
}

/// The parts of the nest, outermost first.
pub struct Tiling {
    /// The batch, and which run of m.
    pub outer: Vec<Level>,
    pub n_tiles: Vec<Level>,
    pub k_tiles: Vec<Level>,
    pub run: Vec<Level>,
    /// Inside a tile: its rows, and the words across its columns.
    pub tile_rows: Level,
    pub tile_words: Level,
    /// The columns that hold results, and the words in which the drain takes them.
    pub columns_used: i64,
    pub drain_words: Level,
}

impl Tiling {
    /// Tiles the innermost loops of n and k by the array's sides, and fills a run from the innermost loop of m outwards.
    pub fn new(loops: &Loops, sizes: &[i64], Shape { rows, columns, lanes, .. }: Shape, longest_run: i64) -> Self {
        let level = |position: usize, size: i64, scale: i64| Level { position, size, scale };
        let tiles = |loops: &[usize], width: i64| -> Vec<Level> {
            let scale = |position: usize| if Some(&position) == loops.last() { width } else { 1 };
            loops
                .iter()
                .map(|&position| level(position, ceil_div(sizes[position], scale(position)), scale(position)))
                .collect()
        };
        let (mut outer, mut run, mut room) = (Vec::new(), Vec::new(), longest_run);
        for &position in loops.m.iter().rev() {
            let length = largest_divisor(sizes[position], room);
            outer.insert(0, level(position, sizes[position] / length, length));
            run.insert(0, level(position, length, 1));
            room /= length;
        }
        let (k, n) = (loops.row_loop(), loops.column_loop());
        let columns_used = columns.min(sizes[n]);
        Self {
            outer: [tiles(&loops.batch, 1), outer].concat(),
            n_tiles: tiles(&loops.n, columns),
            k_tiles: tiles(&loops.k, rows),
            run,
            tile_rows: level(k, rows, 1),
            tile_words: level(n, columns / rows, rows),
            columns_used,
            drain_words: level(n, ceil_div(columns_used, lanes), lanes),
        }
    }

    /// The runs whose sums come out of the array.
    pub fn results(&self) -> i64 {
        count(&self.outer) * count(&self.n_tiles)
    }

    pub fn tiles(&self) -> i64 {
        self.results() * count(&self.k_tiles)
    }

    /// The cycles that a tile stays in the array.
    pub fn period(&self) -> i64 {
        count(&self.run).max(self.tile_rows.size * self.tile_words.size).max(LEAST_PERIOD)
    }
}
