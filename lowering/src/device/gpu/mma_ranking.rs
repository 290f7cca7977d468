//! The search space of contractions on matrix units, and the cost model that ranks it.

use tensorc_dialects::{Element, Feature, MatrixShape, Target};

use super::cost_model::{self, smooth_max};
use super::matrix_operands::Narrowing;
use super::mma_matmul::MmaMatmul;
use super::software_pipeline::SoftwarePipeline;
use super::tile_config::TileConfig;
use super::{M, N, WORD_BYTES};
use crate::Options;
use crate::device::Schedule;
use crate::integers::ceil_div;
use crate::linalg::contraction::Contraction;
use crate::linalg::prescale_weights::Table;

/// The multiply-adds that matrix units start in a cycle, for each ordinary lane. It is an H100's figure.
const SPEED_OVER_LANES: f64 = 16.0;
/// What loading an element costs more if it is f32 and must be scaled. This and the next three are fitted to 130 variants
/// of 15 products on an H200.
const SCALED_LOAD: f64 = 1.55;
/// The cycles that guessing and reviewing the factors add to a workgroup.
const SCALING_CYCLES: f64 = 1200.0;
/// The cycles that a core spends on finishing each result, and that a workgroup waits for its first and last accesses.
const FINISH_CYCLES: f64 = 0.25;
const START_CYCLES: f64 = 2000.0;

/// What the tuner varies.
#[derive(Clone, Copy)]
pub struct MmaConfig {
    /// The rows and columns of a workgroup's tile, and the subgroups down and across it at the smallest subgroup size.
    pub workgroup_tile: [i64; 2],
    pub subgroups: [i64; 2],
    /// The steps of the reduction in a k-tile.
    pub tile_k: i64,
    pub pipeline: SoftwarePipeline,
}

const fn config(workgroup_tile: [i64; 2], subgroups: [i64; 2], tile_k: i64, buffers: i64, prefetch: i64) -> MmaConfig {
    MmaConfig { workgroup_tile, subgroups, tile_k, pipeline: SoftwarePipeline { buffers, prefetch } }
}

impl MmaConfig {
    /// From fragments to elements.
    fn scaled(self, mma: MatrixShape) -> Self {
        let [down, across] = self.workgroup_tile;
        Self { workgroup_tile: [down * mma.m, across * mma.n], tile_k: self.tile_k * mma.k, ..self }
    }
}

/// The search space, largest first, with tiles counted in fragments. Each fits the 32 KiB of `shared-32k`.
///
/// They were chosen on an H100, with fragments of 16. With Apple's of 8, the first is 64×64×16 on 2×2 subgroups, which is
/// MLX's usual tile, and `[8, 4]` is the 64×32 of llama.cpp. Widths of 96 and 48 divide those of many networks.
const CONFIGS: &[MmaConfig] = &[
    config([8, 8], [2, 2], 2, 1, 1),
    config([8, 8], [2, 4], 2, 1, 2),
    config([8, 6], [2, 2], 2, 1, 1),
    config([4, 8], [2, 2], 2, 1, 1),
    config([8, 4], [2, 2], 2, 1, 1),
    config([8, 3], [4, 1], 2, 1, 1),
    config([4, 6], [2, 2], 2, 1, 1),
    config([8, 2], [4, 1], 2, 1, 1),
    config([4, 4], [2, 2], 4, 1, 1),
    config([4, 4], [2, 2], 2, 1, 1),
    config([4, 4], [2, 2], 2, 1, 2),
    config([4, 2], [2, 2], 4, 1, 1),
    config([2, 2], [2, 2], 4, 1, 1),
    config([2, 2], [2, 2], 4, 1, 3),
];

impl<'a> MmaMatmul<'a> {
    /// The candidates, best first, or why there are none. The [native](Self::native) feature gets every configuration.
    /// Each other gets its best alone, so that GPUs with other subgroup sizes, and runtimes that know only the older
    /// feature, reach their matrix units too.
    pub fn ranked(contraction: &Contraction, target: &'a Target, options: &Options) -> Result<Vec<Self>, &'static str> {
        let native = Self::native(contraction, target, options)?;
        let others = target.features.iter().filter(|&&feature| feature != native[0].feature);
        let others =
            others.filter_map(|&feature| Some(Self::ranked_for(feature, contraction, target, options).ok()?[0]));
        // A GPU whose units take f32 has no use for scaling.
        let others: Vec<Self> = others.filter(|it| !it.is_scaled() || native[0].mma.operand != Element::F32).collect();
        Ok([native, others].concat())
    }

    /// The candidates of the first feature whose MMA the described GPU can do at all of its subgroup sizes.
    pub fn native(contraction: &Contraction, target: &'a Target, options: &Options) -> Result<Vec<Self>, &'static str> {
        let is_native = |feature: &&Feature| {
            feature.matrix_unit().is_some_and(|(shapes, sizes)| {
                target.gpu().subgroup_sizes.iter().all(|size| sizes.contains(size))
                    && shapes.iter().any(|&mma| target.has_shape(mma))
            })
        };
        let ranked =
            target.features.iter().filter(is_native).map(|&it| Self::ranked_for(it, contraction, target, options));
        let best = ranked.min_by_key(|ranked| ranked.as_ref().map_or(2, |ranked| i32::from(ranked[0].is_scaled())));
        best.unwrap_or(Err("the target, its --features or its --gpu has none"))
    }

    fn ranked_for(
        feature: Feature,
        contraction: &Contraction,
        target: &'a Target,
        options: &Options,
    ) -> Result<Vec<Self>, &'static str> {
        let (gpu, dimensions) = (target.gpu(), contraction.dimensions());
        let (shapes, subgroup_sizes) = feature.matrix_unit().unwrap_or_default();
        let ways = (shapes.iter().filter(|&&mma| target.has_shape(mma)))
            .map(|&mma| Ok((mma, Narrowing::of(contraction, mma, options)?)));
        let best = ways.min_by_key(|way| way.map_or(2, |(_, narrowing)| i32::from(narrowing == Narrowing::Scaled)));
        let (mma, narrowing) = best.unwrap_or(Err("its --gpu has none of that shape"))?;
        let fits = |matmul: &Self| {
            matmul.needs().iter().all(|need| target.features.contains(need))
                && matmul.threads() <= i64::from(target.limits.threads)
                && matmul.accumulator_registers() < gpu.thread_registers
                && (!matmul.is_scaled() || matmul.config.pipeline.prefetch == 1)
                // Or else a thread would copy from other lines in each turn.
                && matmul.sides_to_scale().all(|side| side.count_ones() == 1)
        };
        let table = Table::of(contraction).filter(|_| narrowing == Narrowing::Scaled);
        let with = |config: &MmaConfig| Self {
            gpu,
            config: config.scaled(mma),
            feature,
            mma,
            subgroup_sizes,
            narrowing,
            table,
        };
        let mut ranked: Vec<Self> = CONFIGS.iter().map(with).filter(fits).collect();
        ranked.sort_by(|a, b| a.cycles(dimensions).total_cmp(&b.cycles(dimensions)));
        let best = ranked.first().ok_or("--features leaves out one that they need")?;
        let simt = TileConfig::feasible(WORD_BYTES, target);
        if best.is_scaled() && simt.iter().any(|it| cost_model::cycles(it, dimensions, gpu) < best.cycles(dimensions)) {
            return Err("it is too small to gain");
        }
        Ok(ranked)
    }

    /// Estimated cycles, by waves of resident workgroups as for the ordinary lanes. Large tiles load the least for each
    /// multiply-add, and win as long as there are enough to go round and little of them is padding.
    pub fn cycles(&self, [batches, m, n, k]: [i64; 4]) -> f64 {
        let (gpu, costs) = (self.gpu, &self.gpu.costs);
        let MmaConfig { workgroup_tile: [rows, columns], tile_k, .. } = self.config;
        let load = 1.0 + (SCALED_LOAD - 1.0) * self.sides_to_scale().sum::<i64>() as f64 / (rows + columns) as f64;
        let ends = if self.is_scaled() { SCALING_CYCLES } else { 0.0 };
        let step = (rows * columns) as f64 + load * costs.matrix_tile_load * (rows + columns) as f64;
        let k_tile = tile_k as f64 * step / (SPEED_OVER_LANES * gpu.lanes as f64);
        let (k_tiles, ends) = (ceil_div(k, tile_k) as f64, FINISH_CYCLES * (rows * columns) as f64 + ends);
        let alone = k_tiles * (k_tile + load * costs.load_latency) + ends + START_CYCLES;
        let wave = |resident: i64| smooth_max(resident as f64 * (k_tiles * k_tile + ends), alone);
        let workgroups = ceil_div(batches * ceil_div(m, rows) * ceil_div(n, columns), gpu.cores);
        let by_registers = gpu.registers / (self.registers().min(gpu.thread_registers) * self.threads());
        let occupancy = by_registers.min(gpu.shared_bytes / self.shared_bytes()).max(1);
        let (full_waves, tail) = (workgroups / occupancy, workgroups % occupancy);
        full_waves as f64 * wave(occupancy) + if tail > 0 { wave(tail) } else { 0.0 }
    }

    /// About what a workgroup takes of a core's memory: its operands, their padding, and the driver's share.
    /// On an H200, two workgroups with 16 KiB of operands were resident together, and one with 24.
    fn shared_bytes(&self) -> i64 {
        let MmaConfig { workgroup_tile: [rows, columns], tile_k, pipeline, .. } = self.config;
        pipeline.buffers * tile_k * (rows + columns) * self.mma.operand.bytes() as i64 * 7 / 4
    }

    /// The tile's rows, its columns, both or neither: those that are loaded as f32 and then scaled.
    fn sides_to_scale(&self) -> impl Iterator<Item = i64> {
        let axes = [M, N].into_iter().filter(|&axis| self.is_scaled() && self.table_along(axis).is_none());
        axes.map(|axis| self.config.workgroup_tile[axis])
    }

    fn accumulator_registers(&self) -> i64 {
        self.config.workgroup_tile[M] * self.config.workgroup_tile[N] / self.threads()
    }

    /// A thread's estimated registers: its accumulators, two steps' fragments, and the loads in flight.
    fn registers(&self) -> i64 {
        let MmaConfig { workgroup_tile: [rows, columns], subgroups, tile_k, pipeline } = self.config;
        let bytes = self.mma.operand.bytes() as i64;
        let fragments =
            2 * (rows / subgroups[M] + columns / subgroups[N]) * self.mma.k * bytes / self.subgroup_sizes[0];
        let step_bytes = (rows + columns) * bytes + self.sides_to_scale().sum::<i64>() * (WORD_BYTES - bytes);
        let in_flight = pipeline.prefetch * tile_k * step_bytes / self.threads();
        self.accumulator_registers() + (fragments + in_flight) / WORD_BYTES + self.gpu.costs.spare_registers
    }
}
