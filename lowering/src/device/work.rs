//! A fused kernel as the schedules see it: its loops, its cost, and what kind of root it has.

use std::collections::HashMap;

use tensorc_dialects::graph::Graph;
use tensorc_dialects::linalg::Generic;
use tensorc_dialects::{Function, LoopLimit, Op, Result};

use super::algorithms::phase::Placed;
use super::attention::Attention;
use super::scatter::Scatter;
use crate::index::Index;
use crate::linalg::contraction::Contraction;
use crate::linalg::kernel::FusedKernel;
pub use crate::linalg::kernel::{Footprint, Output};
use crate::linalg::reduction::Combiner;
use crate::linalg::tensor_op::TensorOp;

/// A fused kernel, ready to be scheduled.
pub struct Work {
    pub kernel: FusedKernel,
    pub scatter: Option<Scatter>,
    pub attention: Option<Attention>,
    pub phase: Option<Placed>,
    pub limits: Vec<LoopLimit>,
}

impl std::ops::Deref for Work {
    type Target = FusedKernel;
    fn deref(&self) -> &FusedKernel {
        &self.kernel
    }
}

impl Work {
    pub fn of(function: Function, symbols: &HashMap<String, Function>) -> Result<Self> {
        let mut work = Self {
            kernel: FusedKernel::of(function)?,
            scatter: None,
            attention: None,
            phase: None,
            limits: function.loop_limits(),
        };
        match Graph::of(work.root) {
            Some(Graph::Scatter { combiner, unique }) => Scatter::attach(&mut work, symbols[&combiner.name], unique),
            Some(Graph::Attention { .. }) => work.attention = Some(Attention::of(work.root, symbols)?),
            Some(Graph::Phase(phase)) => work.phase = Some(Placed::of(work.root, &phase, symbols)?),
            _ => {}
        }
        Ok(work)
    }

    pub fn sizes(&self) -> &[i64] {
        &self.placements.sizes
    }

    /// The positions of the parallel loops, without those of one step.
    pub fn parallel_loops(&self) -> Vec<usize> {
        (0..self.placements.parallel).filter(|&position| self.sizes()[position] > 1).collect()
    }

    /// The positions of the reduced loops, without those of one step.
    pub fn reduced_loops(&self) -> Vec<usize> {
        (self.placements.parallel..self.sizes().len()).filter(|&position| self.sizes()[position] > 1).collect()
    }

    /// Whether a loop has a run-time limit.
    pub fn is_limited(&self, position: usize) -> bool {
        self.limits.iter().any(|limit| limit.position == position)
    }

    /// The steps that these loops take together.
    pub fn size(&self, loops: &[usize]) -> i64 {
        loops.iter().map(|&position| self.sizes()[position]).product()
    }

    /// Whether its reductions may be split and reordered.
    pub fn is_associative(&self) -> bool {
        self.levels.iter().flatten().all(|generic| Combiner::of(generic).is_some())
    }

    /// Whether an index changes along the reduced loops, so that an access there happens at every step.
    pub fn varies_in_reduction(&self, index: &Index) -> bool {
        self.placements.varies_along_reduction(std::slice::from_ref(index))
    }

    /// Whether it has a load that depends on data, and much else, as a binary search has.
    pub fn gathers_in_long_body(&self) -> bool {
        /// More than any plain gather takes.
        const INSTRUCTIONS: i64 = 64;
        self.footprint.accesses.iter().any(|(_, offset)| offset.is_none()) && self.cost() > INSTRUCTIONS
    }

    pub fn contraction(&self) -> Option<Contraction> {
        Contraction::of(self.levels.first()?.first()?)
    }

    /// Roughly the instructions for one position of the root's loops, counting every operation once.
    pub fn cost(&self) -> i64 {
        self.function.block().body().into_iter().filter_map(TensorOp::of).map(|op| op.cost()).sum::<i64>()
            + self.footprint.accesses.len() as i64
    }

    pub fn flops(&self) -> u64 {
        let of = |op: Op| {
            let generic = Generic::of(op)?;
            let floats = generic
                .body()
                .body()
                .into_iter()
                .filter(|op| op.operands().first().is_some_and(|x| x.element().is_float() && !x.ty().is_tensor()));
            Some(floats.count() as u64 * generic.sizes.iter().product::<i64>() as u64)
        };
        self.function.block().body().into_iter().filter_map(of).sum::<u64>()
            + self.phase.as_ref().map_or(0, Placed::flops)
    }
}
