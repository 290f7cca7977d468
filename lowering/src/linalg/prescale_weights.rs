//! For `--precision=tf32`: scales a product's weights into f16 once, at load, where its kernel would do so in each workgroup.
//!
//! The result is a [`Table`], which becomes a third input of the contraction. The weights themselves stay, for devices with
//! no matrix units and for the sums that must be taken again in f32.

use tensorc_dialects::ir::AffineExpr::Constant;
use tensorc_dialects::linalg::{Generic, map_of};
use tensorc_dialects::{
    Arith, Attr, Builder, Element, Family, Limits, Mark, Module, Number, Result, Target, Type, Value,
};

use super::contraction::{Contraction, stored_element};
use super::ops::{Operand, Tensors, copy_marks};
use super::weights::WeightAnalysis;
use crate::Options;
use crate::index::Index;
use crate::integers::round_up;
use crate::maths::Term;
use crate::scale_factors::{FIELDS, Field, Magnitudes};

/// Whether a contraction's best schedule scales its operands. Only the schedules' cost model can tell.
pub type IsScaled = fn(&Contraction, &Target, &Options) -> bool;

/// The f16 elements in a word, and in the widest load.
const IN_WORD: i64 = 2;
const IN_VECTOR: i64 = 8;
/// Padding may make an operand larger than its weights. A window or a broadcast would make its table far larger.
const LARGEST_GROWTH: i64 = 2;
/// The buffers to leave for an epilogue: a scale and a bias.
const EPILOGUE_SLOTS: u64 = 2;

/// One operand of a contraction, as words. Each batch has a row of scaled f16 for each step of the reduction, and then a
/// row of f32 for each [`Field`]. The lines run along the rows, and are padded with zeros to whole vectors.
#[derive(Clone, Copy)]
pub struct Table {
    pub words: Value,
    pub is_lhs: bool,
    pub lines: i64,
    steps: i64,
}

impl Table {
    pub fn of(contraction: &Contraction) -> Option<Self> {
        let Contraction { generic, lhs, batch, k, .. } = contraction;
        let operand = &generic.inputs[generic.op.marked(Mark::Prescaled)?.as_int()? as usize];
        let (is_lhs, lines) = (operand == lhs, padded(contraction.size(contraction.own_loops(operand))));
        let (table, zero) = (Self { words: generic.inputs[2].0, is_lhs, lines, steps: contraction.size(k) }, 0.into());
        (table.word(&contraction.size(batch).into(), &zero, &zero) == table.words.count().into()).then_some(table)
    }

    /// The offset of the word that holds a step of an even line.
    pub fn word(&self, batch: &Index, step: &Index, line: &Index) -> Index {
        let rows = self.steps + IN_WORD * FIELDS.len() as i64;
        (batch * rows + step) * (self.lines / IN_WORD) + line.quotient(IN_WORD)
    }

    pub fn field(&self, batch: &Index, field: Field, line: &Index) -> Index {
        self.word(batch, &(self.steps + IN_WORD * field as i64).into(), &Index::default()) + line
    }
}

fn padded(lines: i64) -> i64 {
    round_up(lines, IN_VECTOR)
}

pub fn run(module: Module, is_scaled: IsScaled) -> Result<()> {
    let (target, options) = (module.target()?, Options::of(module));
    if target.family != Family::Gpu || !options.tf32 {
        return Ok(());
    }
    let mut weights = WeightAnalysis::default();
    super::rewrite_ops(module, |b, op, kind| {
        let Some(contraction) = kind.as_reduction().and_then(Contraction::of) else { return Ok(None) };
        let Contraction { generic, batch, k, .. } = &contraction;
        let suits = |position: &usize| {
            let operand = &generic.inputs[*position];
            let count = contraction.size(&[&batch[..], k, contraction.own_loops(operand)].concat());
            // Narrower weights were chosen to save memory, which a table would take back.
            weights.largest_source(operand.0).is_some_and(|largest| count <= LARGEST_GROWTH * largest)
                && stored_element(operand.0) == Element::F32
        };
        let Some(position) = (0..2).find(suits) else { return Ok(None) };
        if op.has(Mark::Prescaled) || !contraction.is_tiled(Family::Gpu) || weights.is_weight(op.result()) {
            return Ok(None);
        }
        let operand = &generic.inputs[position];
        let words = table(b, contraction.as_matrices(b, operand, k, contraction.own_loops(operand))?)?;
        let result = with_table(b, generic, position, words)?;
        // A table makes scaling cheaper, so only the product that has one can say whether it would scale.
        let prescaled = result.producer().and_then(Generic::of).and_then(|generic| Contraction::of(&generic));
        Ok(prescaled.is_some_and(|it| has_slots(&it) && is_scaled(&it, &target, &options)).then(|| vec![result]))
    })
}

/// Whether any GPU can still bind the kernel's buffers, of which the large ones take several slots.
fn has_slots(contraction: &Contraction) -> bool {
    let (Contraction { generic, lhs, rhs, .. }, limits) = (contraction, Limits::GPU_BASELINE);
    let tensors =
        [contraction.source(lhs).base, contraction.source(rhs).base, generic.inputs[2].0, generic.op.result()];
    let slots: u64 = tensors.iter().map(|tensor| tensor.ty().bytes().div_ceil(limits.binding_bytes)).sum();
    slots + EPILOGUE_SLOTS <= u64::from(limits.buffers)
}

fn with_table(b: &Builder, generic: &Generic, position: usize, words: Value) -> Result<Value> {
    let inputs = [&generic.inputs[..2], &[(words, vec![Constant(0)])]].concat();
    let step = |x: &[Value]| Ok(vec![b.add(x[3], b.mul(x[0], x[1]))]);
    let result = b.reduction(&generic.sizes, &inputs, &[generic.outputs[0].0], step)?[0];
    copy_marks(generic, result);
    result.producer().into_iter().for_each(|op| op.mark_with(Mark::Prescaled, Attr::int(position as i64)));
    Ok(result)
}

/// The words of the table for matrices of `[batch, steps, lines]`.
fn table(b: &Builder, matrices: Value) -> Result<Value> {
    let [batch, steps, used] = matrices.shape()[..] else { unreachable!("it is a batch of matrices") };
    let lines = padded(used);
    let matrices = b.padded(matrices, &[0; 3], &[0, 0, lines - used], Number::int(Element::F32, 0));
    let fields = fields(b, matrices)?;

    let half = |x: Value, first: i64| {
        let shape = [batch, x.shape()[1], lines / IN_WORD];
        b.sliced(x, &[0, 0, first], &shape, &[1, 1, IN_WORD])
    };
    let (own, of_line) = (map_of(0..3), [map_of([0]), vec![Constant(0)], map_of([2])].concat());
    let inputs = [0, 1].map(|first| [(half(matrices, first), own.clone()), (half(fields, first), of_line.clone())]);
    let pairs = b.pointwise(&[batch, steps, lines / IN_WORD], Element::I32, &inputs.concat(), |x| {
        let bits = |at: usize| Term::new(b, b.mul(x[at], x[at + 1])).to(Element::F16).bits().to(Element::I32);
        Ok((bits(0) | (bits(2) << i64::from(Element::F16.bits()))).value)
    })?;
    let fields = b.reshaped(b.mapped(Arith::Bitcast(Element::I32), &[fields])?, &[batch, fields.count() / batch]);
    let joined = b.joined(&[b.reshaped(pairs, &[batch, pairs.count() / batch]), fields], 1);
    let flat = (b.reshaped(joined, &[joined.count()]), map_of([0]));
    let words = b.pointwise(&[joined.count()], Element::I32, &[flat], |word| Ok(word[0]))?;
    words.producer().into_iter().for_each(|op| op.mark(Mark::Materialize));
    Ok(words)
}

/// A tensor of `[batch, field, line]`.
fn fields(b: &Builder, matrices: Value) -> Result<Value> {
    let [batch, steps, lines] = matrices.shape()[..] else { unreachable!("it is a batch of matrices") };
    // Without their signs, the bits order as the magnitudes do. Less one, those of zero wrap round to the greatest.
    let extreme = |combiner: Arith, initial: i64, less: i64| -> Result<Operand> {
        let bits = b.pointwise(&[batch, steps, lines], Element::I32, &[(matrices, map_of(0..3))], |x| {
            Ok(((Term::new(b, x[0]).bits() & i64::from(i32::MAX)) - less).value)
        })?;
        let initial = b.int(Type::tensor(&[batch, lines], Element::I32), initial);
        let step = |x: &[Value]| Ok(vec![b.apply(combiner, &[x[1], x[0]])]);
        Ok((b.reduction(&[batch, lines, steps], &[(bits, map_of([0, 2, 1]))], &[initial], step)?[0], map_of([0, 2])))
    };
    let extremes = [extreme(Arith::MinUi, -1, 1)?, extreme(Arith::MaxUi, 0, 0)?];
    let row = |field: Field| {
        b.pointwise(&[batch, 1, lines], Element::F32, &extremes, |x| {
            let magnitudes = Magnitudes { least: Term::new(b, x[0]) + 1, peak: Term::new(b, x[1]) };
            Ok(magnitudes.field(field, magnitudes.best_factor(), steps).value)
        })
    };
    Ok(b.joined(&FIELDS.into_iter().map(row).collect::<Result<Vec<_>>>()?, 1))
}
