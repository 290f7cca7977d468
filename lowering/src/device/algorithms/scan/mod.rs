//! Cumulative sums and other scans, at the speed of memory.
//!
//! A scan sees its inputs as `[outer, length, inner]`. If that has enough lines to fill the device, one pass scans each.
//! Otherwise it is reduce-then-scan: the lines are cut into tiles, one pass takes the tiles' totals, those are scanned, and
//! a second pass starts each tile from the total before it. No workgroup waits for another, and order is kept.

mod columns;
mod rows;

pub(super) use columns::ScanColumns;
pub(super) use rows::ScanRows;
use serde::{Deserialize, Serialize};
use tensorc_dialects::graph::Graph;
use tensorc_dialects::{Arith, Element, Function, Op, Result, Type, Value, ensure};

use super::Planner;
use super::phase::{PhaseKernel, Signature, sizes};
use super::prefix::Item;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::linalg::ops::accumulator;
use crate::linalg::reduction::simple_step;

/// A window over so short an axis is as cheap, and fuses with what follows it.
const LONGEST_WINDOW: i64 = 4;
/// So is a somewhat longer one, in a tensor that costs only its dispatch.
const LONGEST_SMALL_WINDOW: i64 = 16;
const SMALL_ELEMENTS: i64 = 4096;
/// Each input takes up to four of a GPU's eight buffers.
const MOST_GPU_INPUTS: usize = 2;

pub(super) fn plan(p: &Planner, _: Op, graph: &Graph, operands: &[Value]) -> Result<Option<Vec<Value>>> {
    let Graph::Scan { axis, combiner } = graph else { return Ok(None) };
    let (b, (inputs, identities)) = (p.b, operands.split_at(operands.len() / 2));
    let (shape, element) = (inputs[0].shape(), inputs[0].element());
    let longest = if inputs[0].count() <= SMALL_ELEMENTS { LONGEST_SMALL_WINDOW } else { LONGEST_WINDOW };
    if shape[*axis] <= longest || inputs[0].count() == 0 || (p.is_gpu() && inputs.len() > MOST_GPU_INPUTS) {
        return Ok(None);
    }
    // Two inputs leave a GPU no buffer for an extent.
    let extent = extent_along(inputs[0], *axis).filter(|_| inputs.len() == 1);
    let lines = [shape[..*axis].iter().product(), shape[*axis], shape[axis + 1..].iter().product()];
    let inputs = inputs.iter().map(|&input| b.reshape(input, &lines)).collect::<Result<Vec<_>>>()?;
    let (combiner, wide) = (p.symbols[&combiner.name], accumulator(element));
    let results = match sole_operation(combiner) {
        // Halves are rounded once, at the end.
        Some(op) if wide != element => {
            let combiner = p.combiner(op, wide)?;
            let sums = scan(p, combiner, &[b.convert(inputs[0], wide)], &[b.convert(identities[0], wide)], extent)?;
            vec![b.convert(sums[0], element)]
        }
        _ => scan(p, combiner, &inputs, identities, extent)?,
    };
    results.into_iter().map(|result| b.reshape(result, &shape)).collect::<Result<_>>().map(Some)
}

/// The extent past which a tensor holds anything along an axis, and so does its scan.
fn extent_along(tensor: Value, axis: usize) -> Option<Value> {
    let limit = tensor.producer()?;
    match Graph::of(limit)? {
        Graph::Limit { axis: own } if own == axis => Some(limit.operand(1)),
        Graph::Limit { .. } => extent_along(limit.operand(0), axis),
        _ => None,
    }
}

/// The operation, if a combiner is just one that is associative and commutes.
fn sole_operation(combiner: Function) -> Option<Arith> {
    let pair = combiner.arguments();
    simple_step(combiner.block(), pair[0]).filter(|(_, term)| *term == pair[1]).map(|(op, _)| op)
}

/// The running sums along the last axis of a tensor of i32.
pub(super) fn running_counts(p: &Planner, counts: Value) -> Result<Value> {
    let (b, shape) = (p.b, counts.shape());
    let length = shape[shape.len() - 1];
    let (rows, zero) =
        (b.reshape(counts, &[counts.count() / length, length, 1])?, b.int(Type::tensor(&[], Element::I32), 0));
    b.reshape(scan(p, p.combiner(Arith::AddI, Element::I32)?, &[rows], &[zero], None)?[0], &shape)
}

/// Scans tensors of `[outer, length, inner]` along their middle axis.
fn scan(
    p: &Planner,
    combiner: Function,
    inputs: &[Value],
    identities: &[Value],
    extent: Option<Value>,
) -> Result<Vec<Value>> {
    let [outer, length, inner] = sizes(inputs[0].ty())?;
    let tile = if inner == 1 { ScanRows::tile(p, outer, length) } else { ScanColumns::tile(p, outer, length, inner) };
    let pass = |totals: bool, seeds: &[Value]| {
        let (tiles, operands) = (Tiles { tile, totals }, [inputs, identities, seeds].concat());
        match inner {
            1 => p.phase_within(extent, ScanRows { tiles }, Some(combiner), &operands),
            _ => p.phase_within(extent, ScanColumns { tiles }, Some(combiner), &operands),
        }
    };
    if length <= tile {
        return pass(false, &[]);
    }
    let totals = if inner == 1 && !p.is_gpu() && extent.is_none() && sole_operation(combiner).is_some() {
        // As the combiner commutes, each lane can keep a total of its own.
        let (b, tiles) = (p.b, ceil_div(length, tile) - 1);
        let whole = b.reshape(b.slice_axis(inputs[0], 1, 0, tiles * tile, 1)?, &[outer, tiles, 1, tile])?;
        b.graph(&Graph::Reduce { axes: vec![3], combiner: combiner.symbol() }, &[whole, identities[0]])?
    } else {
        pass(true, &[])?
    };
    pass(false, &scan(p, combiner, &totals, identities, None)?)
}

/// What both phases have in common. They take n inputs, n identities, and maybe n seeds of `[outer, tiles - 1, inner]`,
/// from which the tiles after the first start.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Tiles {
    /// The length of a tile.
    tile: i64,
    /// Whether to give only the total of each tile but the last, in the shape of the seeds.
    totals: bool,
}

impl Tiles {
    fn results(self, operands: &[Type]) -> Result<Vec<Type>> {
        let [outer, length, inner] = sizes(operands[0])?;
        let inputs = &operands[..operands.iter().take_while(|ty| ty.shape() == operands[0].shape()).count()];
        ensure!(self.tile > 0 && (length > self.tile || !self.totals), "a scan cannot have tiles of {}", self.tile);
        let shaped = |shape: &[i64]| inputs.iter().map(|ty| Type::tensor(shape, ty.element())).collect::<Vec<_>>();
        let totals = shaped(&[outer, ceil_div(length, self.tile) - 1, inner]);
        let seeds = if length > self.tile && !self.totals { &totals[..] } else { &[] };
        ensure!(operands == [inputs, &shaped(&[]), seeds].concat(), "{operands:?} are not the operands of a scan");
        Ok(if self.totals { totals } else { inputs.to_vec() })
    }

    fn signature(self, operands: &[Type]) -> Option<Signature> {
        let elements: Vec<_> = self.results(operands).ok()?.into_iter().map(Type::element).collect();
        Some((elements.repeat(2), elements))
    }

    /// How many tiles of a line it runs over.
    fn count(self, length: i64) -> i64 {
        ceil_div(length, self.tile) - i64::from(self.totals)
    }
}

/// The operands and results of a scan's phase, as items.
struct Items<'a> {
    k: &'a PhaseKernel<'a>,
    inputs: usize,
}

impl<'a> Items<'a> {
    fn of(k: &'a PhaseKernel<'a>) -> Self {
        Self { k, inputs: k.work.outputs.len() }
    }

    fn operands(&self, first: usize, index: &[Index], lanes: i64) -> Item {
        (first..first + self.inputs).map(|operand| self.k.b.spread(self.k.read(operand, index), lanes)).collect()
    }

    fn read(&self, index: &[Index; 3]) -> Item {
        self.operands(0, index, index.iter().map(Index::lanes).max().unwrap_or(1))
    }

    fn identity(&self, lanes: i64) -> Item {
        self.operands(self.inputs, &[], lanes)
    }

    /// What a tile starts from.
    fn seed(&self, outer: &Index, tile: &Index, inner: &Index) -> Item {
        let (k, identity) = (self.k, self.identity(inner.lanes()));
        if k.operands.len() == 2 * self.inputs {
            return identity;
        }
        let seed = self.operands(2 * self.inputs, &[outer.clone(), tile + -1, inner.clone()], inner.lanes());
        let is_first = k.test(&[(tile.clone(), 1)]);
        identity.into_iter().zip(seed).map(|(identity, seed)| k.b.select(is_first, identity, seed)).collect()
    }

    fn combine(&self, earlier: &Item, later: &Item) -> Item {
        self.k.call(&[&earlier[..], later].concat())
    }

    fn write(&self, index: &[Index; 3], item: &Item, bounds: &[(Index, i64)]) {
        item.iter().enumerate().for_each(|(result, &value)| self.k.write(result, index, value, bounds));
    }
}
