//! Matrix products and convolutions on the ordinary multiply-add lanes (SIMT), tiled at three levels.
//!
//! A workgroup takes a tile of the result, and streams k-tiles of both operands through workgroup memory. A subgroup takes
//! a compact block of that tile, and a thread a register tile, to which each step of k adds an outer product.
//! A thread's rows and columns are vectors of four, interleaved with its neighbours', so that their reads of workgroup
//! memory are contiguous and have no bank conflicts.

use tensorc_dialects::{Gpu, Target, Value};

use super::grid::{Grid, ResultTile};
use super::software_pipeline::Stages;
use super::tile_config::TileConfig;
use super::tile_loader::{SharedLayout, TileLoader};
use super::{LANES, M, N, WORD_BYTES, cost_model, has_narrow_outputs, thread_id};
use crate::device::element::Elements;
use crate::device::reach::Reach;
use crate::device::reduction::tree_reduce;
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::ceil_div;
use crate::linalg::contraction::Contraction;

pub struct SimtMatmul<'a> {
    gpu: &'a Gpu,
    /// The batches, m, n and k.
    pub dimensions: [i64; 4],
    pub config: TileConfig,
}

impl<'a> SimtMatmul<'a> {
    /// The candidates, best first. There are none if the target's limits are too small for any tile.
    pub fn ranked(contraction: &Contraction, target: &'a Target) -> Vec<Self> {
        let (gpu, dimensions) = (target.gpu(), contraction.dimensions());
        let mut configs = TileConfig::feasible((contraction.rhs.0.element().bytes() as i64).max(WORD_BYTES), target);
        let cycles = |config: &TileConfig| cost_model::cycles(config, dimensions, gpu);
        configs.sort_by(|a, b| cycles(a).total_cmp(&cycles(b)));
        configs.into_iter().map(|config| Self { gpu, dimensions, config }).collect()
    }
}

impl Schedule for SimtMatmul<'_> {
    fn emit(&self, e: &Elements) -> Launch {
        let (config, contraction) = (&self.config, &e.work.contraction().expect("the schedule is for a contraction"));
        let grid = Grid::new(contraction, config.workgroup_tile, self.gpu);
        let shared = e.b.shared(config.shared_elements(), contraction.rhs.0.element());
        let thread = SimtThread::new(e, config, self.gpu, contraction, grid.tile(e), shared);
        thread.tile.when_needed(e, contraction, || {
            let accumulators = thread.main_loop(e.reach(&contraction.k));
            if config.k_slices == 1 { thread.epilogue(&accumulators) } else { thread.sliced_epilogue(&accumulators) }
        });
        Launch { groups: grid.workgroups(), threads: config.threads() }
    }
}

/// The place of a thread down and across its slice. The threads of a subgroup form a block that is as square as can be
/// (warp tiling), which reads the fewest distinct vectors from workgroup memory. Where such blocks do not fit, it is row-major.
pub fn thread_place(config: &TileConfig, gpu: &Gpu, thread: &Index) -> [Index; 2] {
    let (down, across) = (config.threads_along(M), config.threads_along(N));
    let rows = 1 << (gpu.subgroup_size().ilog2() / 2);
    let columns = gpu.subgroup_size() / rows;
    if down % rows != 0 || across % columns != 0 {
        return [thread.quotient(across), thread.remainder(across)];
    }
    let [block_row, block_column, row, column] = thread.unflatten([down / rows, across / columns, rows, columns]);
    [block_row * rows + row, block_column * columns + column]
}

/// What one thread knows of the tile that its workgroup computes.
pub struct SimtThread<'a> {
    e: &'a Elements<'a>,
    config: &'a TileConfig,
    contraction: &'a Contraction,
    tile: ResultTile,
    loaders: [TileLoader<'a>; 2],
    shared: Value,
    id: Index,
    /// Its slice of k, and its place down and across that slice.
    slice: Index,
    place: [Index; 2],
}

impl<'a> SimtThread<'a> {
    pub fn new(
        e: &'a Elements<'a>,
        config: &'a TileConfig,
        gpu: &Gpu,
        contraction: &'a Contraction,
        tile: ResultTile,
        shared: Value,
    ) -> Self {
        let (threads, layout) = (config.threads(), SharedLayout::RowPerStep);
        let id = thread_id(e, threads);
        let loaders = [M, N].map(|axis| TileLoader::new(e, contraction, &tile, axis, config.tile_k, threads, layout));
        let (slice, in_slice) = (id.quotient(config.slice_threads()), id.remainder(config.slice_threads()));
        Self { e, config, contraction, tile, loaders, shared, id, slice, place: thread_place(config, gpu, &in_slice) }
    }

    /// Runs over k, and gives the thread's register tile: row by row, as vectors of columns.
    pub fn main_loop(&self, reach: Reach) -> Vec<Value> {
        let (e, config) = (self.e, self.config);
        let zero = e.b.spread(e.b.int(self.shared.element(), 0), LANES);
        let zeros = vec![zero; (config.thread_tile[M] * config.thread_tile[N] / LANES) as usize];
        let k_tiles = ceil_div(self.contraction.size(&self.contraction.k), config.tile_k);
        config.pipeline.emit(e, self, k_tiles, e.in_units(reach, &Index::default(), config.tile_k), zeros)
    }

    /// Where in workgroup memory an operand's element is, by its row or column of the tile and its step of k.
    fn shared_offset(&self, axis: usize, buffer: i64, across: Index, k: Index) -> Index {
        let config = self.config;
        let start =
            buffer * config.buffer_elements() + if axis == N { config.tile_k * config.row_stride(M) } else { 0 };
        k * config.row_stride(axis) + across + start
    }

    /// The row or column of the tile at which one of the thread's vectors starts.
    fn vector_start(&self, axis: usize, vector: i64) -> Index {
        (&self.place[axis] + vector * self.config.threads_along(axis)) * LANES
    }

    /// Each accumulator, with its row and its columns in the workgroup's tile.
    fn located(&self, accumulators: &[Value]) -> Vec<(Index, Index, Value)> {
        let per_row = self.config.thread_tile[N] / LANES;
        let locate = |(number, &sum): (i64, &Value)| {
            let (row, vector) = (number / per_row, number % per_row);
            (self.vector_start(M, row / LANES) + row % LANES, self.vector_start(N, vector) + Index::lane(LANES), sum)
        };
        (0..).zip(accumulators).map(locate).collect()
    }

    fn epilogue(&self, accumulators: &[Value]) {
        for (row, columns, sum) in self.located(accumulators) {
            self.tile.epilogue(self.e, self.contraction, row, columns, sum);
        }
    }

    /// Every slice writes its partial tile to workgroup memory. All threads then share the elements out, add up the
    /// slices in a fixed order, and finish them.
    fn sliced_epilogue(&self, accumulators: &[Value]) {
        let (e, config) = (self.e, self.config);
        let (width, elements) = (config.workgroup_tile[N], config.workgroup_tile[M] * config.workgroup_tile[N]);
        e.b.barrier();
        for (row, columns, sum) in self.located(accumulators) {
            e.store(self.shared, &(&self.slice * elements + row * width + columns), sum, &[]);
        }
        e.b.barrier();
        // Vectors, unless they would leave threads idle.
        let lanes = if elements >= LANES * config.threads() || has_narrow_outputs(e.work) { LANES } else { 1 };
        for turn in 0..ceil_div(elements / lanes, config.threads()) {
            let flat = (&self.id + turn * config.threads()) * lanes + Index::lane(lanes);
            let partial = |slice: i64| vec![e.load_mutable(self.shared, &(&flat + slice * elements))];
            let partials: Vec<_> = (0..config.k_slices).map(partial).collect();
            let sum = tree_reduce(&partials, &|x, y| vec![e.b.add(x[0], y[0])])[0];
            self.tile.epilogue(e, self.contraction, flat.quotient(width), flat.remainder(width), sum);
        }
    }
}

impl Stages for SimtThread<'_> {
    fn load_global(&self, k_tile: &Index) -> Vec<Value> {
        self.loaders.iter().flat_map(|loader| loader.load_global(k_tile, self.shared.element())).collect()
    }

    fn store_shared(&self, buffer: i64, mut loaded: &[Value]) {
        for (axis, loader) in self.loaders.iter().enumerate() {
            loader.store_shared(&mut loaded, self.shared, |across, k| self.shared_offset(axis, buffer, across, k));
        }
    }

    /// The micro-kernel: for each of this slice's steps of k, the outer product of the thread's rows and columns.
    fn multiply(&self, buffer: i64, accumulators: &[Value]) -> Vec<Value> {
        let (e, config) = (self.e, self.config);
        let mut accumulators = accumulators.to_vec();
        for step in 0..config.tile_k / config.k_slices {
            let read = |axis: usize, vector: i64| {
                let (across, k) =
                    (self.vector_start(axis, vector) + Index::lane(LANES), &self.slice + step * config.k_slices);
                e.load_mutable(self.shared, &self.shared_offset(axis, buffer, across, k))
            };
            let [lhs, rhs]: [Vec<Value>; 2] =
                [M, N].map(|axis| (0..config.thread_tile[axis] / LANES).map(|vector| read(axis, vector)).collect());
            for (row, sums) in (0..).zip(accumulators.chunks_mut(rhs.len())) {
                let factor = e.b.lane(lhs[(row / LANES) as usize], row % LANES);
                sums.iter_mut().zip(&rhs).for_each(|(sum, &vector)| *sum = e.b.fma(factor, vector, *sum));
            }
        }
        accumulators
    }
}
