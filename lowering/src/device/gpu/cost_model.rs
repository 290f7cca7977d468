//! The analytical cost model of the SIMT contraction, which ranks its tile configurations and decides on split-K.
//!
//! Its constants are the [`Costs`](tensorc_dialects::Costs) of the GPU's description. `bench/fit_gpu.py` fits them with
//! a copy of [`cycles`], and refuses to if the two rank differently.

use tensorc_dialects::{Gpu, Target};

use super::mma_matmul::MmaMatmul;
use super::tile_config::TileConfig;
use super::{M, N, WORD_BYTES};
use crate::Options;
use crate::integers::ceil_div;
use crate::linalg::contraction::Contraction;

/// Estimated cycles. The busiest core runs its workgroups in waves of those that are resident together. In a wave, each
/// k-tile is bound by the rate at which the core issues all their instructions, or by the latency of one workgroup.
pub fn cycles(config: &TileConfig, [batches, m, n, k]: [i64; 4], gpu: &Gpu) -> f64 {
    let ([rows, columns], costs) = (config.thread_tile.map(|side| side as f64), &gpu.costs);
    // What one thread does for one k-tile.
    let (steps, reads) = (config.tile_k / config.k_slices, costs.lhs_read * rows + costs.rhs_read * columns);
    let instructions = steps as f64 * (rows * columns + reads) + costs.tile_load * config.loads();
    let waiting_for_loads = costs.load_latency / config.pipeline.prefetch as f64;
    let latency = waiting_for_loads.max(costs.instruction_latency * instructions) + costs.barrier_latency;
    let wave = |resident: i64| {
        let issue = instructions * (resident * config.threads()).max(gpu.lanes) as f64 / gpu.lanes as f64;
        ceil_div(k, config.tile_k) as f64 * smooth_max(issue, latency) + costs.epilogue * (rows * columns)
    };
    let tiles = batches * ceil_div(m, config.workgroup_tile[M]) * ceil_div(n, config.workgroup_tile[N]);
    let (workgroups, occupancy) = (ceil_div(tiles, gpu.cores), occupancy(config, gpu));
    let (full_waves, tail) = (workgroups / occupancy, workgroups % occupancy);
    full_waves as f64 * wave(occupancy) + if tail > 0 { wave(tail) } else { 0.0 }
}

/// The workgroups that are resident on a core at once, as its registers and its workgroup memory allow.
fn occupancy(config: &TileConfig, gpu: &Gpu) -> i64 {
    let by_registers = gpu.registers / (config.registers(gpu) * config.threads());
    by_registers.min(gpu.shared_bytes / (config.shared_elements() * WORD_BYTES)).max(1)
}

/// The 4-norm: the larger of two bounds, and somewhat more where they are close, as they never overlap perfectly.
pub fn smooth_max(a: f64, b: f64) -> f64 {
    (a.powi(4) + b.powi(4)).powf(0.25)
}

/// Whether a contraction's best schedule is one that scales its operands.
pub fn is_scaled(contraction: &Contraction, target: &Target, options: &Options) -> bool {
    MmaMatmul::native(contraction, target, options).is_ok_and(|ranked| ranked[0].is_scaled())
}

/// Split-K: the parts to cut the reduction into, across workgroups. They give a product with few tiles work for every
/// core, and cost a second dispatch, and writing the partial results and reading them back.
pub fn split_k_parts(contraction: &Contraction, target: &Target, options: &Options) -> i64 {
    const PARTS: [i64; 9] = [1, 2, 4, 8, 16, 32, 64, 128, 256];
    /// A shorter part would be mostly prologue and epilogue.
    const SHORTEST_PART: i64 = 128;
    /// A split must win by this share, so that an error of the model does not make one.
    const MARGIN: f64 = 0.1;
    let (gpu, [batches, m, n, k]) = (target.gpu(), contraction.dimensions());
    let configs = TileConfig::feasible(WORD_BYTES, target);
    // Units that multiply f32 are about as fast as the ordinary lanes, and have no model of their own.
    let mut on_units = MmaMatmul::native(contraction, target, options).unwrap_or_default();
    on_units.retain(|it| it.mma.operand != it.mma.sum);
    let time = |parts: i64| {
        let dimensions = [batches * parts, m, n, ceil_div(k, parts)];
        let simt = configs.iter().map(|config| cycles(config, dimensions, gpu)).filter(|_| on_units.is_empty());
        let product = simt.chain(on_units.iter().map(|it| it.cycles(dimensions))).fold(f64::INFINITY, f64::min);
        let partial_results = (2 * WORD_BYTES * batches * m * n * parts) as f64 / gpu.bytes_per_cycle();
        if parts == 1 { product } else { (1.0 + MARGIN) * product + gpu.launch_cycles + partial_results }
    };
    let options = PARTS.into_iter().filter(|&parts| parts == 1 || k / parts >= SHORTEST_PART);
    options.min_by(|&a, &b| time(a).total_cmp(&time(b))).unwrap_or(1)
}
