//! Recognises a matrix product or convolution, and gives each of its loops a role.

use tensorc_dialects::ir::AffineExpr;
use tensorc_dialects::linalg::Generic;
use tensorc_dialects::{Arith, Builder, Element, Family, Mark, Op, Result, Value};

use super::group_steps::dot_of;
use super::ops::{Operand, Tensors, pick};
use super::reduction::{Combiner, simple_step};
use super::tensor_op::{Source, TensorOp};
use crate::index::Index;

/// The side of the smallest register tile: one 128-bit vector of f32.
pub const LEAST_TILE_SIDE: i64 = 4;
/// With fewer results than this, three quarters of the smallest workgroup tile, which is 16×16, would be padding.
const LEAST_GPU_TILE: i64 = 64;
/// A shallower product is bound by its stores, and three quarters of a tile's 16 steps would be padding.
const LEAST_GPU_DEPTH: i64 = 5;

/// `result[batch, m, n] = sum over k of lhs[batch, m, k] * rhs[batch, k, n]`, where each letter is a list of loops.
/// Loops of one step are in no list. The last axis of the result is in `n`, unless it is in `batch`.
#[derive(Clone, Debug)]
pub struct Contraction {
    pub generic: Generic,
    pub lhs: Operand,
    pub rhs: Operand,
    pub batch: Vec<usize>,
    pub m: Vec<usize>,
    pub n: Vec<usize>,
    pub k: Vec<usize>,
}

fn uses_loop(operand: &Operand, position: usize) -> bool {
    operand.1.iter().any(|expr| expr.uses(position))
}

/// Whether an operand is read through a sliding window.
pub fn is_windowed(operand: &Operand, sizes: &[i64]) -> bool {
    Index::apply(&operand.1, &Index::variables(sizes)).iter().any(|at| at.terms().len() > 1)
}

impl Contraction {
    /// The contraction, if the generic's body is `sum + lhs * rhs` from a sum of zero, or a dot-product instruction.
    pub fn of(generic: &Generic) -> Option<Self> {
        if dot_of(generic).is_some() {
            return Some(Self::with_roles(generic));
        }
        let arguments = generic.body().arguments();
        let sums = !generic.reduced.is_empty()
            && matches!(Combiner::of(generic), Some(Combiner::Simple(Arith::AddF | Arith::AddI)));
        let product = simple_step(generic.body(), *arguments.last().filter(|_| sums)?)?.1.producer()?;
        let used = (0..generic.inputs.len()).filter(|&at| arguments[at].is_used());
        let multiplies = matches!(Arith::of(product), Some(Arith::MulF | Arith::MulI)) && used.eq([0, 1]);
        if !multiplies || product.operands().iter().any(|operand| operand.producer().is_some()) {
            return None;
        }
        Some(Self::with_roles(generic))
    }

    /// The roles of a reduction's loops, taking its first two inputs as the operands.
    pub fn with_roles(generic: &Generic) -> Self {
        let long =
            |loops: Vec<usize>| loops.into_iter().filter(|&position| generic.sizes[position] > 1).collect::<Vec<_>>();
        let parallel = long(generic.parallel());
        let (mut lhs, mut rhs) = (generic.inputs[0].clone(), generic.inputs[1].clone());
        if parallel.last().is_some_and(|&last| !uses_loop(&rhs, last)) {
            std::mem::swap(&mut lhs, &mut rhs);
        }
        let (shared, m): (Vec<usize>, Vec<usize>) =
            parallel.into_iter().partition(|&position| uses_loop(&rhs, position));
        let (batch, n) = shared.into_iter().partition(|&position| uses_loop(&lhs, position));
        Self { generic: generic.clone(), lhs, rhs, batch, m, n, k: long(generic.reduced.clone()) }
    }

    /// The positions of all loops, given the row-major position in each role.
    pub fn loops(&self, batch: &Index, row: &Index, column: &Index, step: &Index) -> Vec<Index> {
        let mut all = vec![Index::default(); self.generic.sizes.len()];
        for (loops, position) in [(&self.batch, batch), (&self.m, row), (&self.n, column), (&self.k, step)] {
            loops
                .iter()
                .zip(position.delinearize(&pick(&self.generic.sizes, loops)))
                .for_each(|(&own, at)| all[own] = at);
        }
        all
    }

    /// The steps that these loops take together.
    pub fn size(&self, loops: &[usize]) -> i64 {
        pick(&self.generic.sizes, loops).iter().product()
    }

    /// The loops that only this operand uses: m for the left one, and n for the right.
    pub fn own_loops(&self, operand: &Operand) -> &[usize] {
        if *operand == self.lhs { &self.m } else { &self.n }
    }

    /// The batches, m, n and k.
    pub fn dimensions(&self) -> [i64; 4] {
        [&self.batch, &self.m, &self.n, &self.k].map(|loops| self.size(loops))
    }

    /// Where an operand comes from, in terms of one variable for each loop. Casts and decodings are looked through.
    pub fn source(&self, operand: &Operand) -> Source {
        let index = Index::apply(&operand.1, &Index::variables(&self.generic.sizes));
        let passes = |op: Op, kind: &TensorOp| {
            (kind.is_view() && !op.has(Mark::Materialize)) || is_cast(kind) || op.has(Mark::Decode)
        };
        Source::through(operand.0, index, passes)
    }

    /// Whether neighbouring columns of the right operand are neighbours in memory.
    pub fn has_contiguous_columns(&self) -> bool {
        self.n.last().is_some_and(|&last| self.source(&self.rhs).offset.first_step(last) == 1)
    }

    /// A view of `[batch, rows, columns]`, of an operand that uses no other loops.
    pub fn as_matrices(
        &self,
        b: &Builder,
        (tensor, map): &Operand,
        rows: &[usize],
        columns: &[usize],
    ) -> Result<Value> {
        let loops = [&self.batch[..], rows, columns].concat();
        let mut axes = vec![AffineExpr::Constant(0); self.generic.sizes.len()];
        loops.iter().enumerate().for_each(|(axis, &position)| axes[position] = AffineExpr::Loop(axis));
        let map = map.iter().map(|expr| expr.substitute(&axes)).collect();
        let by_loops = b.viewed(*tensor, &pick(&self.generic.sizes, &loops), map)?;
        Ok(b.reshaped(by_loops, &[&self.batch, rows, columns].map(|loops| self.size(loops))))
    }

    /// For a large product that a GPU does not tile, if its matrix lies along the reduction: the bits that a step reads of it.
    pub fn streamed_bits(&self) -> Option<i64> {
        /// Enough steps to span a word of the narrowest levels, and enough columns to fill several workgroups.
        const LEAST_SIDE: i64 = 64;
        let [batches, m, n, k] = self.dimensions();
        if batches > 1 || m >= LEAST_TILE_SIDE || n.min(k) < LEAST_SIDE {
            return None;
        }
        let source = |step: i64| {
            let (zero, (matrix, map)) = (Index::default(), &self.rhs);
            let index = Index::apply(map, &self.loops(&zero, &zero, &zero, &step.into()));
            Source::through(*matrix, index, |op, kind| !kind.is_anchor() && !op.has(Mark::Materialize))
        };
        let (first, later) = (source(0), source(LEAST_SIDE / 2));
        let elements = (later.offset - first.offset).as_constant().filter(|it| (1..=LEAST_SIDE / 2).contains(it))?;
        Some((elements * i64::from(first.base.element().bits()) / (LEAST_SIDE / 2)).max(1))
    }

    /// Whether it is a few rows times many columns, all of which lie along a short reduction. A CPU reads those in place.
    pub fn is_short_dots(&self) -> bool {
        /// The heads that share their keys, and the features of a head, in any model. With more, packing pays.
        const MOST_ROWS: i64 = 8;
        const LONGEST: i64 = 256;
        /// Whole vectors along the reduction on any CPU, and several of them across the columns.
        const STEPS: i64 = 16;
        const LEAST_COLUMNS: i64 = 64;
        let ([_, m, n, k], &[step]) = (self.dimensions(), &self.k[..]) else { return false };
        let lies_along = |operand: &Operand| self.source(operand).offset.stride(step) == Some(1);
        (m <= MOST_ROWS && n >= LEAST_COLUMNS && self.n.len() == 1 && k <= LONGEST && k % STEPS == 0)
            && (self.generic.op.result().element() == Element::F32 && dot_of(&self.generic).is_none())
            && (lies_along(&self.lhs) && lies_along(&self.rhs))
    }

    /// Two or three columns, as a layer that gives RGB has, leave lanes of a tile idle. That still beats a sum for each
    /// result, unless both operands lie along that sum, or its integers have dot-product instructions.
    fn pays_for_narrow_tiles(&self) -> bool {
        /// Enough to pay for packing the columns, and for storing a tile's results.
        const LEAST_ROWS: i64 = 64;
        const LEAST_DEPTH: i64 = 16;
        /// Several vectors, which pay for adding up their lanes.
        const LONG_SUM: i64 = 32;
        let lies_along = |&step: &usize| {
            let operands = [&self.lhs, &self.rhs];
            self.generic.sizes[step] >= LONG_SUM
                && operands.iter().all(|it| self.source(it).offset.stride(step) == Some(1))
        };
        (self.size(&self.m) >= LEAST_ROWS && self.size(&self.k) >= LEAST_DEPTH)
            && (self.generic.op.result().element().is_float() && !self.k.last().is_some_and(lies_along))
    }

    /// Whether it has enough reuse for register tiles. The rest run as reductions.
    pub fn is_tiled(&self, family: Family) -> bool {
        let (m, n) = (self.size(&self.m), self.size(&self.n));
        match family {
            Family::Cpu if self.is_short_dots() => false,
            Family::Cpu if (2..LEAST_TILE_SIDE).contains(&n) => self.pays_for_narrow_tiles(),
            Family::Cpu => n >= LEAST_TILE_SIDE && (m >= LEAST_TILE_SIDE || self.has_contiguous_columns()),
            Family::Gpu if self.size(&self.k) < LEAST_GPU_DEPTH => false,
            Family::Gpu | Family::Fpga => m >= LEAST_TILE_SIDE && n >= LEAST_TILE_SIDE && m * n >= LEAST_GPU_TILE,
        }
    }
}

/// The element that an operand had before it was widened, whatever views stand around that cast.
pub fn stored_element(operand: Value) -> Element {
    let keeps_values = |_, kind: &TensorOp| match kind {
        TensorOp::Pad { fill, .. } | TensorOp::Mask { fill, .. } => fill.is_zero(),
        _ => kind.is_view() || is_cast(kind),
    };
    Source::through(operand, Index::variables(&operand.shape()), keeps_values).base.element()
}

/// Whether an operation only widens each element.
pub fn is_cast(kind: &TensorOp) -> bool {
    let TensorOp::Generic(generic) = kind else { return false };
    let widens = |op| matches!(Arith::of(op), Some(Arith::ExtF(_) | Arith::ExtSi(_) | Arith::ExtUi(_)));
    generic.reduced.is_empty()
        && generic.inputs.len() == 1
        && matches!(generic.body().body()[..], [only] if widens(only))
}
