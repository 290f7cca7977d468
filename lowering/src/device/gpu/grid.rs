//! Gives each workgroup a tile of a contraction's result, in a swizzled order, and finishes the elements of that tile.
//!
//! In row-major order, the workgroups that run together span a whole row of tiles, and so read all of the right operand.
//! Once that outgrows the cache, the swizzle (Triton's grouped ordering) walks down a band of rows before it moves across.

use tensorc_dialects::{Gpu, Value};

use super::{M, N, WORD_BYTES, workgroup_id};
use crate::device::element::Elements;
use crate::index::Index;
use crate::integers::{ceil_div, largest_divisor};
use crate::linalg::contraction::Contraction;

/// The most rows of tiles in a band. It makes the block of tiles that a large GPU runs at once about square.
const TALLEST_BAND: i64 = 16;

pub struct Grid {
    tile_shape: [i64; 2],
    /// The batches, and the tiles down and across each.
    counts: [i64; 3],
    /// The rows of tiles in a band.
    band: i64,
}

impl Grid {
    pub fn new(contraction: &Contraction, tile_shape: [i64; 2], gpu: &Gpu) -> Self {
        let [batches, m, n, k] = contraction.dimensions();
        let (down, across) = (ceil_div(m, tile_shape[M]), ceil_div(n, tile_shape[N]));
        // The right operand can count on half the cache at most, as the left one and the result pass through it too.
        // The size is rounded down to a power of two and elements count as f32, which both err towards swizzling: that
        // costs little where it is not needed.
        let stays_cached = k * n * WORD_BYTES <= (1 << gpu.cache_bytes.ilog2()) / 2;
        let band = largest_divisor(down, if stays_cached { 1 } else { TALLEST_BAND });
        Self { tile_shape, counts: [batches, down, across], band }
    }

    pub fn workgroups(&self) -> i64 {
        self.counts.iter().product()
    }

    /// The tile of the workgroup that runs the code.
    pub fn tile(&self, e: &Elements) -> ResultTile {
        let [batches, down, across] = self.counts;
        let [batch, band, column, row_in_band] =
            workgroup_id(e, self.workgroups()).unflatten([batches, down / self.band, across, self.band]);
        ResultTile { batch, position: [band * self.band + row_in_band, column], shape: self.tile_shape }
    }
}

/// One workgroup's part of a contraction's result.
#[derive(Clone)]
pub struct ResultTile {
    pub batch: Index,
    /// Counted in tiles, down and across.
    pub position: [Index; 2],
    pub shape: [i64; 2],
}

impl ResultTile {
    /// Its first row or column in the result.
    pub fn start(&self, axis: usize) -> Index {
        &self.position[axis] * self.shape[axis]
    }

    /// Runs `body` unless the whole tile lies past the loops' limits. That is the same for all threads, so it may hold barriers.
    pub fn when_needed(&self, e: &Elements, contraction: &Contraction, body: impl FnOnce()) {
        let along = |loops: &[usize], axis: usize| e.is_needed(loops, &self.start(axis), self.shape[axis]);
        e.when_needed(
            &[e.is_needed(&contraction.batch, &self.batch, 1), along(&contraction.m, M), along(&contraction.n, N)],
            body,
        );
    }

    /// The positions of the contraction's loops at a row and column of the tile.
    pub fn loops(&self, contraction: &Contraction, row: &Index, column: &Index) -> Vec<Index> {
        contraction.loops(&self.batch, &(row + self.start(M)), &(column + self.start(N)), &Index::default())
    }

    /// The epilogue: runs the fused consumers on the sum at a row and column of the tile, and stores their results.
    /// A row past the tile's end, or an element past the result's, is not stored.
    pub fn epilogue(&self, e: &Elements, contraction: &Contraction, row: Index, column: Index, sum: Value) {
        let ([_, m, n, _], loops) = (contraction.dimensions(), self.loops(contraction, &row, &column));
        e.give(contraction.generic.op.result(), sum);
        let bounds = [(row.clone(), self.shape[M]), (row + self.start(M), m), (column + self.start(N), n)];
        e.write(&e.work.outputs, &loops, &bounds);
    }
}
