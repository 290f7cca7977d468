//! One kernel's step of the analysis: from what is wanted of its results, the limits of its loops and what it wants of
//! its arguments.

use std::collections::HashSet;

use tensorc_dialects::graph::Graph;
use tensorc_dialects::linalg::Generic;
use tensorc_dialects::{Arith, Number, Op, Value};

use super::limit::{Limit, Limits, Panels, Wanted, image, restrict, union};
use crate::index::Index;
use crate::linalg::contraction::{Contraction, is_cast};
use crate::linalg::kernel::{FusedKernel, Output};
use crate::linalg::reduction::{Combiner, simple_step};
use crate::linalg::tensor_op::{ATTENTION_KEYS, Source, TensorOp, attention_extent};

pub struct KernelDemand<'a> {
    kernel: &'a FusedKernel,
    /// The call, whose operands are the extents that limits name.
    call: Op,
    /// The limits of the root's loops.
    pub loops: Limits,
    /// What is wanted of each argument, if anything is.
    pub arguments: Vec<Option<Wanted>>,
    /// What the output that is being followed, and the masks on the way from it, have shown.
    below: Below,
    seen: HashSet<(Value, Option<Vec<Index>>, Limits, Below)>,
}

/// Indices in the root's loops that are known to be below a limit. Where one is made of several loops, as in a split
/// reduction, the limits of those loops would round it up, and every kernel before this one would do that much.
type Below = Vec<(Index, Limit)>;

impl<'a> KernelDemand<'a> {
    /// A parallel loop stops where no result is wanted any more. A reduced loop must also have reached the point from which
    /// every reduction is masked to its identity.
    ///
    /// What is wanted of the arguments follows from the parallel limits and from the masks on the way to them. It does not
    /// rely on the reduced limits, so a schedule may round those up.
    pub fn of(kernel: &'a FusedKernel, call: Op, wanted: &[Wanted]) -> Self {
        let (root, parallel, count) = (kernel.root, kernel.placements.parallel, kernel.placements.sizes.len());
        let kind = TensorOp::of(root).expect("the root is a tensor operation");
        let arguments = vec![None; kernel.function.arguments().len()];
        let (below, seen) = Default::default();
        let mut demand = Self { kernel, call, loops: vec![None; count], arguments, below, seen };
        // Within a batch, a phase may read any of its operands for any of its results.
        if let TensorOp::Phase(phase) = &kind {
            let used = wanted.iter().zip(call.results()).filter(|(_, result)| result.users().next().is_some());
            let batch =
                used.map(|(wanted, _)| wanted.axes.iter().take(1).cloned().collect()).reduce(|x, y| union(x, &y));
            let batch: Limits = batch.filter(|_| phase.batched).unwrap_or_default();
            let along_batch =
                |rank: usize| (0..rank).map(|axis| batch.get(axis).cloned().flatten()).collect::<Limits>();
            for operand in root.operands() {
                demand.visit(operand, Some(Index::variables(&operand.shape())), &along_batch(operand.rank()));
            }
            demand.loops = along_batch(count);
            return demand;
        }

        // An update lands at or after its own position. A scatter's rows may land anywhere.
        let follows_results = !matches!(kind, TensorOp::Update(ref update) if *update != Graph::UpdateSlice);
        let to_write = |(output, wanted): (&Output, &Wanted)| {
            let mut loops = vec![None; count];
            let limited =
                output.index.iter().zip(&wanted.axes).filter_map(|(at, limit)| Some((at.clone(), limit.as_ref()?)));
            let limited = limited.chain(wanted.panels.iter().map(|it| (it.position(&output.index), &it.limit)));
            limited.filter(|_| follows_results).for_each(|(at, limit)| restrict(&mut loops, &at, limit));
            loops
        };
        let writes: Vec<Limits> = kernel.outputs.iter().zip(wanted).map(to_write).collect();
        let mut rows = writes.iter().skip(1).fold(writes[0].clone(), union);
        rows[parallel..].fill(None);

        let variables = Index::variables(&kernel.placements.sizes);
        let mut passes: Vec<Limits> = Vec::new();
        for ((output, wanted), loops) in kernel.outputs.iter().zip(wanted).zip(writes) {
            if let TensorOp::Update(_) = kind {
                demand.want(root.operand(output.value.position()), wanted.clone());
                demand.visit_reads(root, &kind, &variables, &loops);
            } else {
                demand.follow(output, wanted, &loops);
            }
            passes.extend(kernel.placements.varies_along_reduction(&output.index).then_some(loops));
        }
        for generic in kernel.levels.iter().flatten() {
            let placed = kernel.placements.loops(generic.op).expect("every reduction is placed");
            demand.visit_reads(generic.op, &TensorOp::Generic(generic.clone()), placed, &rows);
            passes.push(demand.unmasked_steps(generic, placed));
        }
        if let TensorOp::Attention = kind {
            let mut loops = rows.clone();
            let keys = kernel.placements.sizes[ATTENTION_KEYS];
            loops[ATTENTION_KEYS] = attention_extent(root).and_then(|extent| demand.limit(extent, keys));
            demand.visit_reads(root, &kind, &variables, &loops);
            passes.push(loops);
        }
        let steps = passes.into_iter().reduce(|left, right| union(left, &right)).unwrap_or_else(|| vec![None; count]);
        demand.loops = [&rows[..parallel], &steps[parallel..]].concat();
        demand
    }

    /// The limit that one of the kernel's extents sets, in the caller's terms.
    fn limit(&self, extent: Value, size: i64) -> Option<Limit> {
        extent.producer().is_none().then(|| Limit::new(self.call.operand(extent.position()), size))
    }

    fn want(&mut self, argument: Value, wanted: Wanted) {
        let known = &mut self.arguments[argument.position()];
        *known = Some(wanted.and(known.take()));
    }

    fn follow(&mut self, output: &Output, wanted: &Wanted, loops: &Limits) {
        self.below = wanted.panels.iter().map(|it| (it.position(&output.index), it.limit.clone())).collect();
        self.visit(output.value, Some(output.index.clone()), loops);
        self.below.clear();
    }

    fn wanted_at(&self, index: &[Index], shape: &[i64], loops: &Limits) -> Wanted {
        let mut axes = image(index, shape, loops);
        for (position, limit) in &self.below {
            if let Some(axis) = index.iter().position(|at| at == position) {
                axes[axis] = Some(limit.clone());
            }
        }
        Wanted { axes, panels: Panels::of(index, loops) }
    }

    /// Follows an element that matters only within these limits back to the arguments, short of any reduction.
    fn visit(&mut self, value: Value, index: Option<Vec<Index>>, loops: &Limits) {
        if !self.seen.insert((value, index.clone(), loops.clone(), self.below.clone())) {
            return;
        }
        match (value.producer().zip(TensorOp::defining(value)), index) {
            (Some((_, kind)), _) if kind.reduced_loops() > 0 => {}
            (Some((op, kind)), Some(index)) => self.visit_reads(op, &kind, &index, loops),
            (Some((op, kind)), None) => kind.inputs(op).into_iter().for_each(|input| self.visit(input, None, loops)),
            (None, _) if value.producer().is_some() => {}
            (None, Some(index)) => self.want(value, self.wanted_at(&index, &value.shape(), loops)),
            (None, None) => self.want(value, Wanted::whole(value)),
        }
    }

    fn visit_reads(&mut self, op: Op, kind: &TensorOp, index: &[Index], loops: &Limits) {
        let (mut loops, outer) = (loops.clone(), self.below.clone());
        if let TensorOp::Mask { source, axis, extent, .. } = *kind
            && let Some(limit) = self.limit(extent, source.shape()[axis])
        {
            restrict(&mut loops, &index[axis], &limit);
            if index[axis].terms().len() > 1 {
                self.below.retain(|(position, _)| *position != index[axis]);
                self.below.push((index[axis].clone(), limit));
            }
        }
        kind.reads(op, index).into_iter().for_each(|(input, at)| self.visit(input, at, &loops));
        self.below = outer;
    }

    /// The limits past which a reduction's steps change nothing, because all its inputs are masked there.
    fn unmasked_steps(&self, generic: &Generic, placed: &[Index]) -> Limits {
        let unlimited = vec![None; self.kernel.placements.sizes.len()];
        let of_input = |((input, map), neutral): (&crate::linalg::ops::Operand, Number)| {
            let source = Source::through(*input, Index::apply(map, placed), |_, kind| match kind {
                TensorOp::Mask { fill, .. } | TensorOp::Pad { fill, .. } => widens_to(*fill, neutral),
                _ => kind.is_view() || is_cast(kind),
            });
            let mut loops = unlimited.clone();
            for mask in source.masks {
                self.limit(mask.extent, mask.size).iter().for_each(|limit| restrict(&mut loops, &mask.index, limit));
            }
            loops
        };
        let each = generic.inputs.iter().zip(neutral_inputs(generic).unwrap_or_default()).map(of_input);
        each.reduce(|left, right| union(left, &right)).unwrap_or(unlimited.clone())
    }
}

/// The elements of its first inputs that make a step of a reduction change nothing.
fn neutral_inputs(generic: &Generic) -> Option<Vec<Number>> {
    let initial: Vec<Number> = generic.outputs.iter().map(|(initial, _)| initial.as_number()).collect::<Option<_>>()?;
    if Contraction::of(generic).is_some() {
        return Some(vec![Number::int(generic.inputs[0].0.element(), 0); 2]);
    }
    let arguments = generic.body().arguments();
    let takes_inputs_as_they_are = match Combiner::of(generic)? {
        Combiner::Body => generic.used_inputs().into_iter().eq(0..initial.len()),
        Combiner::Simple(_) => {
            let (_, term) = simple_step(generic.body(), *arguments.last()?)?;
            let widened = term.producer().filter(|&op| matches!(Arith::of(op), Some(Arith::ExtF(_))));
            widened.map_or(term, |cast| cast.operand(0)) == arguments[0]
        }
    };
    takes_inputs_as_they_are.then_some(initial)
}

fn widens_to(fill: Number, wanted: Number) -> bool {
    let are_floats = fill.element().is_float() && wanted.element().is_float();
    fill == wanted || (fill.is_zero() && wanted.is_zero()) || (are_floats && fill.real() == wanted.real())
}
