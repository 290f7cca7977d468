//! Keeps quantised weights packed: their levels go into 32-bit words at load, and are decoded where they are multiplied.
//!
//! The model's own arithmetic on the levels becomes one generic, the *decoding*, which is never hoisted. Fusion inlines it
//! where a weight is used for few rows, and else it runs once for each product. Where the model allows it and the CPU has
//! the instructions, the other operand is rounded to bytes too.

mod recognize;
pub mod round_rows;

use std::collections::HashMap;

use tensorc_dialects::ir::AffineExpr::{self, Loop};
use tensorc_dialects::linalg::{Generic, map_of};
use tensorc_dialects::{Arith, Attr, Builder, Element, Family, Mark, Module, Result, Type, Value};

use self::recognize::Quantised;
pub use self::recognize::SHORTEST_BLOCK;
use super::attention::walk::Subscripted;
use super::contraction::{Contraction, LEAST_TILE_SIDE, is_cast, is_windowed};
use super::ops::{Operand, Tensors, pick};
use super::pack_operands::{PanelWidth, in_panels};
use super::tensor_op::Source;
use super::weights::WeightAnalysis;
use crate::Options;
pub use crate::bits::WORD_BITS;
use crate::index::Index;
use crate::integers::{ceil_div, gcd};

pub const BYTES_IN_WORD: i64 = 4;
/// Fewer weights stay in a cache even as floats, so decoding them again for each call would only cost time.
pub const LEAST_WEIGHTS: i64 = 1 << 14;

/// How a contraction's operand is packed along the reduction.
pub struct Packing {
    /// Its inputs are the words, and then the scales and zero points.
    pub decoding: Generic,
    /// Its loops, in terms of the contraction's.
    loops: Vec<Index>,
    /// The steps in a word, and in a run that has one scale. The first divides the second, and that the reduction.
    pub word: i64,
    pub block: i64,
    /// Whether a schedule may take each weight to be a multiple of its level plus a constant, in f32.
    pub is_affine: bool,
}

impl Packing {
    /// None unless the contraction decodes its weights as it reads them.
    pub fn of(contraction: &Contraction) -> Option<Self> {
        Self::of_operand(contraction, &contraction.rhs)
    }

    /// None unless the contraction's left operand has been rounded to bytes.
    pub fn of_rows(contraction: &Contraction) -> Option<Self> {
        Self::of_operand(contraction, &contraction.lhs).filter(|it| it.word == 1 && it.is_affine)
    }

    /// Where a step's level lies in its word. Neighbours go to different bytes, so one mask gives the operand of a dot product.
    pub fn shift(step: i64, bits: i64) -> i64 {
        step % BYTES_IN_WORD * i64::from(u8::BITS) + step / BYTES_IN_WORD * bits
    }

    fn of_operand(contraction: &Contraction, (weights, map): &Operand) -> Option<Self> {
        let index = Index::apply(map, &Index::variables(&contraction.generic.sizes));
        let source = Source::through(*weights, index, |op, kind| {
            (kind.is_view() && !op.has(Mark::Materialize)) || is_cast(kind)
        });
        let decoding = Generic::of(source.base.producer()?)?;
        let [word, block, is_affine] = decoding.op.marked(Mark::Decode)?.as_ints()?.try_into().ok()?;
        let (loops, is_whole) =
            (source.offset.delinearize(&decoding.sizes), source.bounds.is_empty() && source.masks.is_empty());
        Some(Self { decoding, loops, word, block, is_affine: is_affine != 0 && is_whole })
    }

    /// The positions of the decoding's loops, at those of the contraction's.
    pub fn place(&self, loops: &[Index]) -> Vec<Index> {
        self.loops.iter().map(|at| at.substitute(loops)).collect()
    }
}

pub fn run(module: Module, panel_width: PanelWidth) -> Result<()> {
    let (target, exact, mut weights) = (module.target()?, Options::of(module).exact, WeightAnalysis::default());
    if target.family == Family::Fpga {
        return Ok(());
    }
    // Products that share their left operand share its rounding.
    let mut rounded_rows = HashMap::new();
    super::rewrite_ops(module, |b, op, kind| {
        // A window reuses each weight so often that its size hardly matters.
        let suits = |it: &Contraction| {
            let [batches, _, n, k] = it.dimensions();
            it.rhs.0.element().is_float()
                && (batches * n * k >= LEAST_WEIGHTS && n >= LEAST_TILE_SIDE && k % SHORTEST_BLOCK == 0)
                && !is_windowed(&it.lhs, &it.generic.sizes)
        };
        let Some(contraction) = kind.as_reduction().and_then(Contraction::of).filter(suits) else { return Ok(None) };
        let is_weight = weights.is_weight(contraction.rhs.0);
        let is_streamed = target.family == Family::Gpu && contraction.streamed_bits().is_some();
        let Some(quantised) = (is_weight || is_streamed).then(|| Quantised::recognize(&contraction)).flatten() else {
            return Ok(None);
        };
        // Matrix units take the narrow floats as they are.
        let keeps_narrow = target.family == Family::Gpu && contraction.is_tiled(Family::Gpu);
        let may_widen = !exact && !op.has(Mark::Highest) && !keeps_narrow;
        let is_wide = may_widen && op.result().element() == Element::F32 && quantised.can_widen();
        let may_factor = is_wide && quantised.is_affine();
        let width = (target.family == Family::Cpu).then(|| panel_width(&contraction, &target.cpus[0]));
        let packer = Packer { b, contraction: &contraction, quantised: &quantised, width, is_wide };
        let decoded = if is_weight { packer.decoding(may_factor)? } else { packer.in_place()? };

        let (sizes, loops) =
            (&contraction.generic.sizes, [&contraction.batch[..], &contraction.k, &contraction.n].concat());
        let rhs = (b.cast(b.reshaped(decoded, &pick(sizes, &loops)), contraction.rhs.0.element())?, map_of(loops));
        let mut lhs = contraction.lhs.clone();
        let has_dot = target.cpus.first().is_some_and(|cpu| round_rows::byte_dot(cpu, quantised.bits).is_some());
        if op.has(Mark::ByteRows) && may_factor && has_dot && lhs.0.element() == Element::F32 {
            let block = gcd(
                quantised.block(contraction.size(&contraction.k)),
                round_rows::longest_block(&target.cpus, quantised.bits),
            );
            let loops = [&contraction.batch[..], &contraction.m, &contraction.k].concat();
            let rows = contraction.as_matrices(b, &lhs, &contraction.m, &contraction.k)?;
            let key = (lhs.0, Source::of(rows, Index::variables(&rows.shape())).offset, block, b.current_block());
            let rounded = match rounded_rows.get(&key) {
                Some(&known) => known,
                None => *rounded_rows.entry(key).or_insert(round_rows::rounded(b, rows, block)?),
            };
            lhs = (b.reshaped(rounded, &pick(sizes, &loops)), map_of(loops));
        }
        Ok(Some(vec![b.contraction(sizes, contraction.generic.parallel().len(), lhs, rhs)?]))
    })
}

struct Packer<'a> {
    b: &'a Builder,
    contraction: &'a Contraction,
    quantised: &'a Quantised,
    is_wide: bool,
    /// The columns of a CPU's panel. A GPU keeps each column together instead.
    width: Option<i64>,
}

impl Packer<'_> {
    /// The weights as `[batch, k, n]`, from packed levels and parameters.
    fn decoding(&self, may_factor: bool) -> Result<Value> {
        let (b, quantised, [batches, _, n, k]) = (self.b, self.quantised, self.contraction.dimensions());
        let (per_word, word) = (WORD_BITS / quantised.bits, |value: i64| b.int(Element::I32, value));
        let by_runs =
            |tensor: Value, run: i64| (tensor, vec![Loop(0), AffineExpr::FloorDiv(Loop(1).into(), run), Loop(2)]);
        let mut inputs: Vec<Operand> = vec![by_runs(self.stored(self.words()?)?, per_word)];
        for parameter in quantised.parameters() {
            let all = self.matrices(&parameter.element)?;
            let first_of_each =
                b.sliced(all, &[0; 3], &[batches, ceil_div(k, parameter.block), n], &[1, parameter.block, 1]);
            inputs.push(by_runs(self.stored(first_of_each)?, parameter.block));
        }
        let decoded = b.pointwise(&[batches, k, n], self.element(), &inputs, |elements| {
            let step = b.apply(Arith::RemUi, &[b.loop_position(1), b.index(per_word)]);
            let field = b.apply(Arith::ShrUi, &[elements[0], self.shift(step)]);
            let level = b.add(b.and(field, word((1 << quantised.bits) - 1)), word(quantised.least));
            quantised.decode(b, b.convert(level, quantised.levels.0.element()), &elements[1..], self.is_wide)
        })?;
        let block = quantised.block(k);
        decoded
            .producer()
            .into_iter()
            .for_each(|op| op.mark_with(Mark::Decode, Attr::ints(&[per_word, block, may_factor.into()])));
        Ok(decoded)
    }

    /// The same, for levels that a call brings, which are read as they lie.
    fn in_place(&self) -> Result<Value> {
        let (b, quantised, [batches, _, n, k]) = (self.b, self.quantised, self.contraction.dimensions());
        let inputs = [&quantised.levels].into_iter().chain(quantised.parameters().map(|it| &it.element));
        let inputs = inputs.map(|input| Ok((self.matrices(input)?, map_of(0..3)))).collect::<Result<Vec<_>>>()?;
        let decode = |x: &[Value]| quantised.decode(b, x[0], &x[1..], self.is_wide);
        let decoded = b.pointwise(&[batches, k, n], self.element(), &inputs, decode)?;
        decoded.producer().into_iter().for_each(|op| op.mark_with(Mark::Decode, Attr::ints(&[1, 1, 0])));
        Ok(decoded)
    }

    fn element(&self) -> Element {
        let last = self.quantised.steps.last().expect("a decoding has steps");
        if self.is_wide { Element::F32 } else { last.generic.op.result().element() }
    }

    /// A view of `[batch, k, n]`.
    fn matrices(&self, (tensor, index): &Subscripted) -> Result<Value> {
        let operand = (*tensor, index.iter().map(Index::to_affine).collect());
        self.contraction.as_matrices(self.b, &operand, &self.contraction.k, &self.contraction.n)
    }

    /// The levels, with neighbours along k in one word. A reduction reads each once, so the model's own unpacking is
    /// inlined, and no word for each level is stored on the way.
    fn words(&self) -> Result<Value> {
        let quantised = self.quantised;
        let (b, levels, per_word) = (self.b, self.matrices(&quantised.levels)?, WORD_BITS / quantised.bits);
        let ([batches, _, n, k], word) = (self.contraction.dimensions(), |value: i64| b.int(Element::I32, value));
        let (sizes, field) =
            ([batches, k / per_word, n, per_word], (levels, vec![Loop(0), Loop(1) * per_word + Loop(3), Loop(2)]));
        let words = b.reduction(&sizes, &[field], &[b.int(Type::tensor(&sizes[..3], Element::I32), 0)], |x| {
            let stored = b.sub(b.convert(x[0], Element::I32), word(quantised.least));
            Ok(vec![b.or(x[1], b.apply(Arith::Shl, &[stored, self.shift(b.loop_position(3))]))])
        })?;
        Ok(words[0])
    }

    /// [`Packing::shift`] in a generic's body, for the `index` of a step in its word.
    fn shift(&self, step: Value) -> Value {
        let b = self.b;
        let [byte, plane] = [Arith::RemUi, Arith::DivUi].map(|op| b.apply(op, &[step, b.index(BYTES_IN_WORD)]));
        let shift = b.add(b.mul(byte, b.index(u8::BITS.into())), b.mul(plane, b.index(self.quantised.bits)));
        b.convert(shift, Element::I32)
    }

    /// The same matrices, read from a copy in the layout that the target streams.
    fn stored(&self, matrices: Value) -> Result<Value> {
        let b = self.b;
        if let Some(width) = self.width {
            return in_panels(b, matrices, &matrices.shape()[1..2], width);
        }
        let (shape, by_column) = (pick(&matrices.shape(), &[0, 2, 1]), (matrices, map_of([0, 2, 1])));
        let copy = b.pointwise(&shape, matrices.element(), &[by_column], |element| Ok(element[0]))?;
        copy.producer().into_iter().for_each(|op| op.mark(Mark::Materialize));
        b.permuted(copy, &[0, 2, 1])
    }
}
