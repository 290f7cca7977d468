//! Chooses the tile of a loop, if a workgroup or a task for each tile is faster than kernels over the whole.

use tensorc_dialects::graph::Graph;
use tensorc_dialects::{Family, Op, Target, Value};

use super::axes::{Axes, Dimension};
use super::is_scan_output;
use crate::integers::{ceil_div, largest_divisor};
use crate::linalg::call_blas::LEAST_PRODUCTS;

/// The elements in a tile of the largest tensor. A GPU has a thread for each, and a CPU keeps a dozen tiles in its first cache.
const FEWEST_ELEMENTS: i64 = 64;
const GPU_ELEMENTS: i64 = 256;
const CPU_ELEMENTS: i64 = 1024;
/// Tiles that keep the cores of a desktop CPU busy.
const CPU_TILES: i64 = 16;
/// A CPU's tile is whole vectors of this many lanes.
const CPU_LANES: i64 = 8;
/// The most steps of one operation on one tile, where the tiles leave cores idle and where they do not.
const MOST_STEPS_OF_FEW: i64 = 1 << 14;
const MOST_STEPS_OF_MANY: i64 = 1 << 17;
/// What all tiles share is computed by each. Together they may do this many times the loop's own work.
const MOST_REPETITION: i64 = 2;
/// A step of a product takes about this many of a GPU lane's cycles without register tiles, which pay only above that depth.
const UNTILED_PRODUCT_CYCLES: i64 = 8;
const SHALLOW_PRODUCT: i64 = 32;

/// A dimension that is cut.
#[derive(Clone, Copy)]
pub struct Cut {
    pub dimension: Dimension,
    pub size: i64,
    /// Of a tile.
    pub length: i64,
}

impl Cut {
    pub fn tiles(self) -> i64 {
        ceil_div(self.size, self.length)
    }
}

/// The shape of a tensor's tile.
pub fn tile_shape(value: Value, dimensions: &[Dimension], cuts: &[Cut]) -> Vec<i64> {
    let length =
        |(size, &own): (i64, &Dimension)| cuts.iter().find(|cut| cut.dimension == own).map_or(size, |cut| cut.length);
    value.shape().into_iter().zip(dimensions).map(length).collect()
}

/// The elements that an operation makes for one tile, and the steps that it takes for them.
fn effort(op: Op, axes: &Axes, cuts: &[Cut]) -> (i64, i64) {
    let operand = |at: usize| tile_shape(op.operand(at), &axes.of_operand(op, at), cuts).iter().product::<i64>();
    let result = || tile_shape(op.result(), &axes.of_value(op.result()), cuts).iter().product::<i64>();
    match Graph::of(op) {
        _ if op.name().starts_with("scf.") => (0, 0),
        Some(Graph::UpdateSlice) if is_scan_output(op.operand(0)) => (operand(1), operand(1)),
        Some(Graph::UpdateSlice) => (result(), operand(1)),
        Some(Graph::Reduce { .. }) => (result(), operand(0)),
        Some(Graph::ReduceWindow { window, .. }) => (result(), result() * window.iter().product::<i64>()),
        Some(Graph::Dot { .. }) => (result(), result() * depth(op)),
        _ => (result(), result()),
    }
}

fn depth(op: Op) -> i64 {
    let Some(Graph::Dot { lhs_contract, .. }) = Graph::of(op) else { return 0 };
    lhs_contract.iter().map(|&axis| op.operand(0).shape()[axis]).product()
}

pub fn is_large_product(op: Op) -> bool {
    op.name() == "graph.dot" && op.result().count() * depth(op) >= LEAST_PRODUCTS
}

/// Cuts the unmixed dimensions of the largest carried tensor, and keeps the inner ones whole for as long as they fit.
pub fn choose(outer: Op, axes: &Axes, target: &Target) -> Option<Vec<Cut>> {
    let (ops, on_cpu) = (outer.walk(), target.family == Family::Cpu);
    let arguments = outer.blocks().last()?.arguments().into_iter().filter(|it| it.ty().is_tensor());
    let largest = arguments.max_by_key(|&it| (!is_scan_output(it) && it.rank() > 0, it.count()))?;
    let all =
        axes.of_value(largest).into_iter().zip(largest.shape()).filter(|&(own, size)| size > 1 && !axes.is_mixed(own));
    let mut cuts: Vec<Cut> = all.map(|(dimension, size)| Cut { dimension, size, length: 1 }).collect();
    let efforts = |cuts: &[Cut]| ops.iter().map(|&op| effort(op, axes, cuts)).collect::<Vec<_>>();
    let elements = |cuts: &[Cut]| efforts(cuts).into_iter().map(|(elements, _)| elements).max().unwrap_or(1).max(1);

    let (enough_tiles, most) = if on_cpu { (CPU_TILES, CPU_ELEMENTS) } else { (target.gpu().cores, GPU_ELEMENTS) };
    let mut room = ((elements(&[]) / enough_tiles).clamp(FEWEST_ELEMENTS, most) / elements(&cuts)).max(1);
    for cut in cuts.iter_mut().rev() {
        let (divisor, lanes) =
            (largest_divisor(cut.size, room), if on_cpu && room >= CPU_LANES { CPU_LANES } else { 1 });
        let suits = divisor == cut.size || (2 * divisor > room && divisor % lanes == 0);
        cut.length = if suits { divisor } else { 1 << room.ilog2() };
        room /= cut.length;
    }
    cuts.retain(|cut| cut.tiles() > 1);

    let tiles: i64 = cuts.iter().map(|cut| cut.tiles()).product();
    let steps = |cuts: &[Cut]| efforts(cuts).into_iter().map(|(_, steps)| steps).collect::<Vec<_>>();
    let total = |steps: Vec<i64>| steps.into_iter().fold(0, i64::saturating_add);
    let most_steps = if 2 * tiles >= enough_tiles { MOST_STEPS_OF_MANY } else { MOST_STEPS_OF_FEW };
    let pays = (2..=i64::from(i32::MAX)).contains(&tiles)
        && efforts(&cuts).into_iter().all(|(elements, steps)| elements.max(steps) <= most_steps)
        && total(steps(&cuts)).saturating_mul(tiles) <= total(steps(&[])).saturating_mul(MOST_REPETITION)
        && (on_cpu || !ops.iter().any(|&op| needs_register_tiles(op, target)));
    (pays && !may_become_attention(&ops)).then_some(cuts)
}

/// Whether a product shares an operand so widely that its own kernel saves more than the dispatch costs.
fn needs_register_tiles(op: Op, target: &Target) -> bool {
    let (gpu, depth) = (target.gpu(), depth(op));
    depth > SHALLOW_PRODUCT && {
        let steps = op.result().count() * depth;
        let is_shared = op.operands().iter().all(|operand| steps >= SHALLOW_PRODUCT / 4 * operand.count());
        is_shared && (steps * UNTILED_PRODUCT_CYCLES / (gpu.cores * gpu.lanes)) as f64 > gpu.launch_cycles
    }
}

/// Fused attention has only its own schedules, so it could not join the tile's kernel.
fn may_become_attention(ops: &[Op]) -> bool {
    let count = |name: &str| ops.iter().filter(|op| op.name() == name).count();
    count("graph.dot") >= 2 && count("math.exp") > 0 && count("graph.reduce") >= 2
}
