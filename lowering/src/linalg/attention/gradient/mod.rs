//! Flash attention's backward pass, from the gradient graph that a framework wrote.
//!
//! No formula is assumed. If all that reads an attention's [`region`] can do without its being stored, it is not stored:
//!
//! | reader | becomes |
//! |---|---|
//! | The softmax's maximum and sum, and the product with the values | One attention that also gives those two: see [`forward`] |
//! | The sum over the keys in the softmax's gradient | A dot product with that attention's result: see [`delta`] |
//! | Any other product, as the gradients of the queries, the keys and the values are | An attention with no softmax, which computes its weights again |
//!
//! Each result is one workgroup's own, so there are no atomics, and runs repeat bit for bit.

mod delta;
mod forward;
mod region;

use std::collections::{HashMap, HashSet};

use tensorc_dialects::graph::{Graph, MaskedRows};
use tensorc_dialects::linalg::map_of;
use tensorc_dialects::{Arith, Block, Builder, Element, Function, Math, Op, Result, Target, Value};

use self::delta::Delta;
use self::forward::Forward;
use self::region::Region;
use super::lines::{Stacks, line};
use super::order::hoist;
use super::scores::Scores;
use super::spans::{self, Request, Spoiler};
use super::{Fusion, GPU_LEAST_DEPTH, GPU_LEAST_KEYS, Sizes, groups, has_matrix_units, layout, normalized, source};
use crate::index::Index;
use crate::integers::ceil_div;
use crate::linalg::contraction::Contraction;
use crate::linalg::ops::Tensors;

/// A thread keeps two rows of this length, and as many sums, for each of its queries. Longer ones would spill.
const LARGEST_HEAD: i64 = 128;
/// No kernel of the backward pass is split along its sum. So its blocks of this many rows must occupy half the cores,
/// unless that sum is so short that every kernel costs little more than its dispatch.
const BLOCK_ROWS: i64 = 64;
const SHORT_SUM: i64 = 512;
/// On the ordinary lanes, ten products take longer than six and the traffic of their scores. So there it is fused only to
/// save memory: when one tensor of scores is this many times the cache, which is 1 GiB on an H100.
const SIMT_CACHES: i64 = 20;
/// The width of the values where only a softmax's statistics are wanted: one fragment.
const UNUSED_WIDTH: i64 = 16;

/// The cost model: whether computing the scores four times is likely to be faster than storing them.
fn pays(sizes: Sizes, rounds: bool, target: &Target) -> bool {
    let (Sizes { batch, queries, keys, .. }, gpu) = (sizes, target.gpu());
    let fills_cores =
        2 * batch * ceil_div(queries.min(keys), BLOCK_ROWS) >= gpu.cores || queries.max(keys) <= SHORT_SUM;
    let is_huge = sizes.scores() * Element::F32.bytes() as i64 >= SIMT_CACHES * gpu.cache_bytes;
    has_schedule(sizes) && (is_huge || (rounds && has_matrix_units(target) && fills_cores))
}

fn has_schedule(Sizes { queries, depth, keys, width, .. }: Sizes) -> bool {
    queries.min(keys) >= GPU_LEAST_KEYS && [depth, width].iter().all(|it| (GPU_LEAST_DEPTH..=LARGEST_HEAD).contains(it))
}

/// A `graph.attention` that is yet to be written.
struct Planned<'a> {
    scores: &'a Scores<'a>,
    factors: Vec<Value>,
    terms: Vec<Value>,
}

impl Planned<'_> {
    fn op(&self) -> Op {
        self.scores.second.generic.op
    }
}

impl Fusion {
    /// Fuses the attention whose scores come from this product with its gradients, if it has any and that pays.
    pub(super) fn with_gradients(&mut self, first: &Contraction) -> Result<bool> {
        let [batch, queries, keys, depth] = first.dimensions();
        let may_pay = pays(Sizes { batch, queries, depth, keys, width: depth }, true, &self.target);
        let Some(region) = may_pay.then(|| Region::of(first.generic.op)).flatten() else { return Ok(false) };
        let readers = region.products.iter().map(|product| Scores::within(product, &region.ops));
        let Some(readers) = readers.collect::<Option<Vec<Scores>>>() else { return Ok(false) };

        // A backward pass that is a program of its own has the softmax, but not its product with the values.
        let in_place_of = |(at, reader): (usize, &Scores)| {
            let with_weights = |(weights, index): (Value, Vec<Index>)| {
                let lhs = (weights, index.iter().map(Index::to_affine).collect());
                (at, Contraction { lhs, ..reader.second.clone() })
            };
            reader.elements().into_iter().rev().map(with_weights).collect::<Vec<_>>()
        };
        let imagined: Vec<(usize, Contraction)> = readers.iter().enumerate().flat_map(in_place_of).collect();
        let real = region.products.iter().enumerate().map(|(at, second)| (at, second, true));
        let mut candidates = real.chain(imagined.iter().map(|(at, second)| (*at, second, false)));
        let found = candidates.find_map(|(at, second, is_real)| Some((at, Forward::recognize(second)?, is_real)));
        match found.filter(|(_, forward, _)| forward.scores.first() == first.generic.op) {
            Some((at, forward, is_real)) => {
                Training { region: &region, readers: &readers, forward, reader: at, is_real }.fuse(self)
            }
            None => Ok(false),
        }
    }
}

struct Training<'a> {
    region: &'a Region,
    /// The weights of each of the region's products.
    readers: &'a [Scores<'a>],
    forward: Forward<'a>,
    /// The reader in whose loops the softmax was found, and whether that is its product with the values.
    reader: usize,
    is_real: bool,
}

impl Training<'_> {
    /// Until all is known to fit, it writes only what nothing reads yet. Nothing is replaced until all is written.
    fn fuse(&self, fusion: &mut Fusion) -> Result<bool> {
        let (target, reductions) = (fusion.target.clone(), self.forward.reductions());
        let sums = Vec::from_iter(self.region.reductions.iter().filter(|it| !reductions.contains(&it.op)));
        let mut planned = vec![self.planned_forward(!sums.is_empty())?];
        let deltas = sums.iter().map(|sum| Delta::recognize(sum, &self.forward, planned[0].factors[2]));
        let Some(deltas) = deltas.collect::<Option<Vec<Delta>>>() else { return Ok(false) };
        let mut stacks = Stacks::default();
        for (_, scores) in self.readers.iter().enumerate().filter(|&(at, _)| !self.is_real || at != self.reader) {
            let b = Builder::before(scores.second.generic.op);
            let mut gradient = Planned { scores, factors: scores.factors(&b)?, terms: scores.terms(&b)? };
            let for_spans = if Sizes::of(&gradient.factors).keys >= spans::LEAST_KEYS { spans::BUFFERS } else { 0 };
            if self.spare_buffers(&gradient, &target) < Some(for_spans) {
                stacks.stack(&b, &mut gradient.terms)?;
            }
            planned.push(gradient);
        }

        // All compute the scores alike, so that the statistics are those of each.
        let ops = [&self.region.ops[..], &Vec::from_iter(planned.iter().map(Planned::op))].concat();
        let weights = |at: usize| (at == 0 && self.is_real).then_some(self.forward.scores.second.lhs.0);
        let rounds = planned.iter().enumerate().all(|(at, it)| fusion.rounds(&ops, &it.factors, weights(at)));
        let fits = |it: &Planned| {
            let mut depths = it.factors.iter().skip(3).take(1).map(|queries| queries.shape()[2]);
            has_schedule(Sizes::of(&it.factors))
                && depths.all(|it| it <= LARGEST_HEAD)
                && self.spare_buffers(it, &target).is_some()
        };
        if !pays(Sizes::of(&planned[0].factors), rounds, &target) || !planned.iter().all(fits) {
            return Ok(false);
        }
        let mut narrowed = HashMap::new();
        for it in &mut planned {
            fusion.narrow(&Builder::before(it.op()), &ops, &mut it.factors, &mut narrowed)?;
        }
        // The statistics are read before the model makes the values.
        let fixed = [reductions, Vec::from_iter(planned.iter().map(Planned::op))].concat();
        let mut in_order = fixed[0].block().into_iter().flat_map(Block::ops).filter(|op| fixed.contains(op));
        let start = in_order.next().filter(|op| self.forward.reductions().contains(op));
        let operands = [&planned[0].factors[..], &planned[0].terms].concat();
        let Some(start) = start.filter(|&start| hoist(&operands, start, &fixed)) else { return Ok(false) };

        let (b, width) = (Builder::before(start), planned[0].factors[2].shape()[2]);
        let partial = self.emit_forward(fusion, start, &planned[0], rounds)?;
        let mut replaced = self.forward.statistics(&b, partial, width)?;
        for delta in deltas {
            replaced.push((delta.op.result(), delta.emit(&Builder::before(delta.op), partial)?));
        }
        let mut results = Vec::new();
        if self.is_real {
            results.push((planned[0].scores, quotients(&b, partial, width, self.forward.softmax.masked_rows)?));
        }
        for it in &planned[1..] {
            results.push((it.scores, self.emit_backward(fusion, it, rounds)?));
        }
        for (scores, result) in results {
            let b = Builder::before(scores.second.generic.op);
            layout::hand_over(&b, scores.second, result, |result| scores.in_loops(&b, result))?;
            replaced.push((scores.second.generic.op.result(), scores.in_loops(&b, result)?));
        }
        replaced.into_iter().for_each(|(old, new)| old.replace_with(new));
        Ok(true)
    }

    /// How many more buffers a kernel could bind.
    fn spare_buffers(&self, planned: &Planned, target: &Target) -> Option<u64> {
        let base = |&operand: &Value| source(operand, Index::variables(&operand.shape())).base;
        let bases = planned.factors.iter().chain(&planned.terms).map(base);
        let (statistics, others): (HashSet<Value>, HashSet<Value>) =
            bases.partition(|&it| self.forward.is_statistic(it));
        // The statistics are one tensor, and the result may have them as further columns.
        let shared = statistics.iter().take(1).map(|it| it.ty().bytes());
        let doubled = shared.chain([planned.op().result().ty().bytes()]).map(|bytes| 2 * bytes);
        let bytes = others.iter().map(|it| it.ty().bytes()).chain(doubled);
        u64::from(target.limits.buffers).checked_sub(bytes.map(|bytes| target.limits.slots(bytes)).sum())
    }

    /// Where the model has no product with the values, a Δ still needs it. They are then the keys of the second product.
    fn planned_forward(&self, has_delta: bool) -> Result<Planned<'_>> {
        let scores = &self.forward.scores;
        let b = Builder::before(scores.second.generic.op);
        let (mut factors, terms) = (scores.factors(&b)?, scores.terms(&b)?);
        if !self.is_real {
            let of_reader = self.readers[self.reader].factors(&b)?;
            let values = b.permuted(*of_reader.get(4).filter(|_| has_delta).unwrap_or(&factors[1]), &[0, 2, 1])?;
            let mut shape = values.shape();
            shape[2] = if has_delta { shape[2] } else { shape[2].min(UNUSED_WIDTH) };
            factors[2] = b.sliced(values, &[0; 3], &shape, &[1; 3]);
        }
        Ok(Planned { scores, factors, terms })
    }

    /// Gives the sums, the maximum and the total of each query.
    fn emit_forward(&self, fusion: &mut Fusion, next: Op, planned: &Planned, rounds: bool) -> Result<Value> {
        let (b, spare_buffers) = (Builder::before(next), self.spare_buffers(planned, &fusion.target).unwrap_or(0));
        let (mut operands, group) = groups::fold(&b, [&planned.factors[..], &planned.terms].concat())?;
        let score = fusion.functions.add(&b, planned.scores, &planned.terms)?;
        let request =
            Request { next, score, operands: &operands, spoiler: Spoiler::Values, extent: None, spare_buffers };
        let spans = fusion.spans.find(&b, &request)?;
        operands.extend(spans.into_iter().flatten());
        let (score, masked_rows) = (score.symbol(), self.forward.softmax.masked_rows);
        let attention = Graph::Attention { score, masked_rows, rounds, parts: Some(1), products: None };
        groups::unfold(&b, b.graph1(&attention, &operands)?, group)
    }

    fn emit_backward(&self, fusion: &mut Fusion, planned: &Planned, rounds: bool) -> Result<Value> {
        let b = Builder::before(planned.op());
        let weights = fusion.functions.add(&b, planned.scores, &planned.terms)?;
        let may_skip = !fusion.options.exact && vanishes_with_exponential(weights);
        let spans = if may_skip { self.spans(fusion, &b, planned)? } else { None };
        let operands =
            Vec::from_iter(planned.factors.iter().chain(&planned.terms).chain(spans.iter().flatten()).copied());
        let (score, products) = (weights.symbol(), Some(planned.factors.len() / 2));
        b.graph1(&Graph::Attention { score, masked_rows: MaskedRows::Nan, rounds, parts: None, products }, &operands)
    }

    /// The spans outside which the softmax's exponential is zero.
    fn spans(&self, fusion: &mut Fusion, b: &Builder, planned: &Planned) -> Result<Option<[Value; 2]>> {
        let (softmax, up_to) = (&self.forward.softmax, |value| planned.scores.up_to(value, &self.region.ops));
        let [Some(scores), Some(difference), Some(_)] =
            [softmax.scores.0, softmax.difference, softmax.exponential.0].map(up_to)
        else {
            return Ok(None);
        };
        let maxima =
            difference.terms(b)?.pop().and_then(|term| [1, 2].into_iter().find_map(|axis| line(b, term, axis)));
        let (Some(maxima), terms) = (maxima, scores.terms(b)?) else { return Ok(None) };
        let (score, operands) = (fusion.functions.add(b, &scores, &terms)?, [&planned.factors[..3], &terms].concat());
        // A ceiling is for a function of one product.
        if score.arguments().len() > 1 + terms.len() {
            return Ok(None);
        }
        let (next, spare_buffers) = (planned.op(), self.spare_buffers(planned, &fusion.target).unwrap_or(0));
        let spoiler = Spoiler::Maxima(maxima);
        fusion.spans.find(b, &Request { next, score, operands: &operands, spoiler, extent: None, spare_buffers })
    }
}

/// The result of an attention in one part.
fn quotients(b: &Builder, partial: Value, width: i64, masked_rows: MaskedRows) -> Result<Value> {
    let shape = [partial.shape()[0], partial.shape()[1], width];
    let totals = b.reshaped(b.sliced(partial, &[0, 0, width + 1], &[shape[0], shape[1], 1], &[1; 3]), &shape[..2]);
    let inputs = [(b.sliced(partial, &[0; 3], &shape, &[1; 3]), map_of(0..3)), (totals, map_of(0..2))];
    b.pointwise(&shape, Element::F32, &inputs, |x| Ok(normalized(b, x[0], x[1], masked_rows, None)))
}

/// Whether a function has one exponential, and is zero where that is, as long as all else is finite.
fn vanishes_with_exponential(function: Function) -> bool {
    let (mut zeros, mut exponentials) = (HashSet::new(), 0);
    for op in function.block().body() {
        let is_zero = |at: usize| zeros.contains(&op.operand(at));
        let vanishes = match Arith::of(op) {
            None => op.result().as_number().is_some_and(|number| number.is_zero()),
            Some(Arith::Math(Math::Exp)) => {
                exponentials += 1;
                true
            }
            Some(Arith::MulF) => is_zero(0) || is_zero(1),
            Some(Arith::DivF | Arith::NegF | Arith::ExtF(_) | Arith::TruncF(_)) => is_zero(0),
            Some(Arith::AddF | Arith::SubF) => is_zero(0) && is_zero(1),
            Some(Arith::Select) => is_zero(1) && is_zero(2),
            Some(_) => false,
        };
        zeros.extend(vanishes.then(|| op.result()));
    }
    exponentials == 1 && zeros.contains(&function.results()[0])
}
