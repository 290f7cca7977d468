//! What a fused kernel computes and where it touches memory, in terms of one variable for each of its root's loops.
//! Bufferisation asks this whether a result may overwrite an operand, and the schedules are built on it.

use std::collections::{HashMap, HashSet};

use tensorc_dialects::linalg::Generic;
use tensorc_dialects::{Error, Function, Op, Result, Value};

use super::concatenate_in_place::inserted;
use super::fuse::placement::Placements;
use super::tensor_op::TensorOp;
use super::tie_operands::ties;
use crate::index::Index;

/// A tensor that the kernel writes.
pub struct Output {
    pub value: Value,
    pub index: Vec<Index>,
    /// Its position among the dispatch's buffers.
    pub buffer: usize,
    /// The tensor in that buffer, which is larger if this is a part of a concatenation, and where this starts in it.
    pub whole: Value,
    start: Vec<i64>,
}

impl Output {
    /// Where an element goes in the buffer.
    pub fn offset(&self, index: &[Index]) -> Index {
        let moved: Vec<Index> = index.iter().zip(&self.start).map(|(at, &start)| at + start).collect();
        Index::linearize(&moved, &self.whole.shape())
    }
}

/// Where a kernel touches memory, and the other indices that it needs the values of.
#[derive(Default)]
pub struct Footprint {
    /// Each tensor with an offset at which it is read or written. The offset is unknown if it depends on data.
    pub accesses: Vec<(Value, Option<Index>)>,
    /// Indices that are tested against bounds, or used as numbers.
    pub positions: Vec<Index>,
    seen: HashSet<(Value, Option<Vec<Index>>)>,
}

impl Footprint {
    /// The places, by axis, at which a tensor is read. Their order is arbitrary.
    pub fn places(&self, tensor: Value) -> impl Iterator<Item = &[Index]> {
        self.seen.iter().filter(move |(own, _)| *own == tensor).filter_map(|(_, index)| index.as_deref())
    }

    /// Adds all that one element of a tensor depends on, short of any reduction.
    pub fn add_element(&mut self, value: Value, index: Option<Vec<Index>>) {
        if !self.seen.insert((value, index.clone())) {
            return;
        }
        match (value.producer().zip(TensorOp::defining(value)), index) {
            (Some((_, kind)), _) if kind.reduced_loops() > 0 => {}
            (Some((op, kind)), Some(loops)) => self.add_reads(op, &kind, &loops),
            (Some((op, kind)), None) => kind.inputs(op).into_iter().for_each(|input| self.add_element(input, None)),
            (None, index) => self.accesses.push((value, index.map(|index| Index::linearize(&index, &value.shape())))),
        }
    }

    fn add_reads(&mut self, op: Op, kind: &TensorOp, loops: &[Index]) {
        let shape = op.result().shape();
        let changed = |source: &Value| {
            source
                .shape()
                .into_iter()
                .enumerate()
                .filter(|(axis, size)| *size != shape[*axis])
                .map(|(axis, _)| loops[axis].clone())
                .collect::<Vec<_>>()
        };
        match kind {
            TensorOp::Pad { source, .. } => self.positions.extend(changed(source)),
            TensorOp::Concat { axis, .. } | TensorOp::Mask { axis, .. } => self.positions.push(loops[*axis].clone()),
            TensorOp::Generic(generic) => {
                let dimensions = generic.body().body().into_iter().filter_map(|op| op.attr("dim")?.as_int());
                self.positions.extend(dimensions.map(|dim| loops[dim as usize].clone()));
            }
            _ => {}
        }
        kind.reads(op, loops).into_iter().for_each(|(input, index)| self.add_element(input, index));
    }

    /// For each gather, the index of its element, and the footprint of its starts.
    pub fn gathers(&self) -> impl Iterator<Item = (&[Index], Self)> {
        self.seen.iter().filter_map(|(value, index)| {
            let (op, kind, index) = (value.producer()?, TensorOp::defining(*value)?, index.as_deref()?);
            let (direct, indirect): (Vec<_>, Vec<_>) = match &kind {
                TensorOp::Generic(generic) if generic.reduced.is_empty() => {
                    kind.reads(op, index).into_iter().partition(|(_, at)| at.is_some())
                }
                _ => return None,
            };
            let mut starts = (!indirect.is_empty()).then(Self::default)?;
            direct.into_iter().for_each(|(start, at)| starts.add_element(start, at));
            Some((index, starts))
        })
    }

    /// The instructions of the operations that are computed at places which depend on data.
    pub fn gathered_cost(&self) -> i64 {
        let gathered = self.seen.iter().filter(|(_, index)| index.is_none());
        gathered.filter_map(|(value, _)| TensorOp::defining(*value)).map(|op| op.cost()).sum()
    }

    /// Every offset and position.
    pub fn indices(&self) -> impl Iterator<Item = &Index> {
        self.accesses.iter().filter_map(|(_, offset)| offset.as_ref()).chain(&self.positions)
    }
}

/// A kernel that fusion has made, analysed.
pub struct FusedKernel {
    pub function: Function,
    /// The operation whose loops the kernel runs over.
    pub root: Op,
    pub placements: Placements,
    /// The reductions, in the order in which they must run. Those of one level do not depend on each other: a softmax has
    /// its maximum in one level and its sum in the next.
    pub levels: Vec<Vec<Generic>>,
    pub outputs: Vec<Output>,
    pub footprint: Footprint,
}

impl FusedKernel {
    /// The root is the anchor, or else the first result. All that comes after the root is placed in its loops, as fusion
    /// did, and then each output is followed back to the arguments.
    pub fn of(function: Function) -> Result<Self> {
        let malformed = || {
            Error::invalid(format!("@{} is not a kernel that fusion could have made", function.name()))
                .at(function.op().location())
        };
        let mut ops: Vec<(Op, TensorOp)> = Vec::new();
        for op in function.block().body() {
            match TensorOp::of(op) {
                Some(TensorOp::Generic(generic)) if reads_its_results(&generic) => return Err(malformed()),
                Some(kind) => ops.push((op, kind)),
                // Its fill is not a constant.
                None if ["graph.mask", "tensor.pad"].contains(&op.name()) => return Err(malformed()),
                None => {}
            }
        }
        let anchor = ops.iter().position(|(_, kind)| kind.is_anchor());
        let last = || {
            ops.iter()
                .position(|(op, _)| Some(op.result()) == function.results().first().map(|&first| inserted(first).0))
        };
        let root_at = anchor.or_else(last).ok_or_else(malformed)?;
        let (root, root_kind) = &ops[root_at];
        let mut placements = Placements::new(*root, root_kind);
        let mut footprint = Footprint::default();
        let mut levels: Vec<Vec<Generic>> = Vec::new();
        let mut depths: HashMap<Op, usize> = HashMap::new();
        for (op, kind) in &ops[root_at..] {
            let is_placed = op == root || placements.place(*op, kind) || placements.place_beside(*op, kind);
            let depth =
                kind.inputs(*op).iter().filter_map(|input| depths.get(&input.producer()?)).copied().max().unwrap_or(0);
            depths.insert(*op, depth + usize::from(kind.as_reduction().is_some()));
            if let Some(generic) = kind.as_reduction() {
                footprint.add_reads(*op, kind, placements.loops(*op).filter(|_| is_placed).ok_or_else(malformed)?);
                levels.resize(levels.len().max(depth + 1), Vec::new());
                levels[depth].push(generic.clone());
            }
        }
        // A tied result takes its operand's buffer. The others get buffers after those of the arguments.
        let mut next_untied = function.arguments().len();
        let mut outputs = Vec::new();
        for (whole, tie) in function.results().into_iter().zip(ties(function)) {
            let (value, start) = inserted(whole);
            let index = match root_kind {
                TensorOp::Phase(_) => Index::variables(&value.shape()),
                _ if anchor.is_none() && value.shape() == placements.sizes => Index::variables(&value.shape()),
                _ => placements.index(value).ok_or_else(malformed)?.to_vec(),
            };
            match root_kind {
                TensorOp::Phase(_) => {}
                TensorOp::Update(_) => footprint.add_reads(*root, root_kind, &index),
                _ => footprint.add_element(value, Some(index.clone())),
            }
            let buffer = tie.unwrap_or(next_untied);
            next_untied += usize::from(tie.is_none());
            let output = Output { value, index, buffer, whole, start };
            footprint.accesses.push((value, Some(output.offset(&output.index))));
            outputs.push(output);
        }
        Ok(Self { function, root: *root, placements, levels, outputs, footprint })
    }

    /// Whether [`Self::of`] would still take a kernel if one of its results were reshaped. Without an anchor the first is
    /// the root, in whose new loops the others could not be placed.
    pub fn may_reshape(function: Function, result: usize) -> bool {
        let has_anchor = || function.block().body().into_iter().filter_map(TensorOp::of).any(|op| op.is_anchor());
        result > 0 || function.results().len() == 1 || has_anchor()
    }

    /// Whether it runs over its reduced loops more than once.
    pub fn revisits(&self) -> bool {
        self.levels.len() > 1
            || matches!(TensorOp::of(self.root), Some(TensorOp::Attention | TensorOp::Phase(_)))
            || self.outputs.iter().any(|output| self.placements.varies_along_reduction(&output.index))
    }
}

/// Only a reduction has anything in its results to read.
fn reads_its_results(generic: &Generic) -> bool {
    generic.reduced.is_empty() && generic.body().arguments()[generic.inputs.len()..].iter().any(|old| old.is_used())
}
