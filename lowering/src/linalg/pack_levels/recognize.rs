//! Recognises a quantised weight, whatever spells it: elementwise operations on small integers, the *levels*, whose other
//! inputs, such as scales and zero points, stay the same along blocks of the reduction.

use tensorc_dialects::linalg::Generic;
use tensorc_dialects::{Arith, Builder, Element, Op, Result, Rewriter, Value};

use crate::index::Index;
use crate::integers::{ceil_div, gcd};
use crate::linalg::attention::walk::Subscripted;
use crate::linalg::contraction::{Contraction, is_cast};
use crate::linalg::integer_range::range;
use crate::linalg::tensor_op::{TensorOp, is_plain, skip_views};

/// The widths that levels are packed at. Each divides a word.
const WIDTHS: [i64; 3] = [2, 4, 8];
/// The lengths of block to try, after the whole reduction. The shortest holds a word of the narrowest levels.
const BLOCKS: [i64; 6] = [512, 256, 128, 64, 32, 16];
pub const SHORTEST_BLOCK: i64 = BLOCKS[BLOCKS.len() - 1];
/// A decoding has a conversion, a zero point, a scale and a rounding. Twice that is something else.
const MOST_STEPS: usize = 8;
/// The operations to look through for what a scale depends on: its conversion and its repetition, with their views.
const DEEPEST_SEARCH: u32 = 12;

/// An input of the decoding that has one element for each block of a column.
#[derive(Clone)]
pub struct Parameter {
    pub element: Subscripted,
    pub block: i64,
}

/// One operation of the decoding.
#[derive(Clone)]
pub struct Step {
    pub generic: Generic,
    /// By position among its inputs. The others are the step before.
    pub parameters: Vec<(usize, Parameter)>,
}

#[derive(Clone)]
pub struct Quantised {
    pub levels: Subscripted,
    /// Levels are stored less this, in so many bits.
    pub least: i64,
    pub bits: i64,
    /// From the levels to the weights, but for a last widening.
    pub steps: Vec<Step>,
}

impl Quantised {
    /// Walks back from a contraction's right operand, and cuts at the integers that take the fewest bits.
    pub fn recognize(contraction: &Contraction) -> Option<Self> {
        let (weights, map) = &contraction.rhs;
        let mut element = (*weights, Index::apply(map, &Index::variables(&contraction.generic.sizes)));
        let (mut steps, mut best): (Vec<Step>, Option<Self>) = (Vec::new(), None);
        while steps.len() < MOST_STEPS {
            element = skip_views(element);
            if let Some((least, bits)) =
                width(element.0).filter(|(_, bits)| best.as_ref().is_none_or(|best| *bits < best.bits))
            {
                best =
                    Some(Self { levels: element.clone(), least, bits, steps: steps.iter().rev().cloned().collect() });
            }
            let Some((step, earlier)) = step_to(contraction, &element) else { break };
            let only_widens =
                steps.is_empty() && element.0.element().is_float() && is_cast(&TensorOp::Generic(step.generic.clone()));
            steps.extend((!only_widens).then_some(step));
            element = earlier;
        }
        best.filter(|best| !best.steps.is_empty())
    }

    pub fn parameters(&self) -> impl Iterator<Item = &Parameter> {
        self.steps.iter().flat_map(|step| step.parameters.iter().map(|(_, parameter)| parameter))
    }

    /// The runs, in a reduction of that length, within which no parameter changes.
    pub fn block(&self, length: i64) -> i64 {
        self.parameters().fold(length, |block, parameter| gcd(block, parameter.block))
    }

    /// Writes the steps for one level and its parameters. With `is_wide`, nothing is rounded to less than f32.
    pub fn decode(&self, b: &Builder, level: Value, parameters: &[Value], is_wide: bool) -> Result<Value> {
        let wide = |x: Value| if is_wide && x.element().is_float() { b.convert(x, Element::F32) } else { x };
        let rule = |_: &Rewriter, op: Op, operands: &[Value]| {
            let widened = match Arith::of(op) {
                Some(Arith::ExtF(_) | Arith::TruncF(_)) => Some(operands[0]),
                Some(Arith::SiToFp(_)) => Some(b.apply(Arith::SiToFp(Element::F32), operands)),
                Some(Arith::UiToFp(_)) => Some(b.apply(Arith::UiToFp(Element::F32), operands)),
                _ => op.result().as_number().map(|number| wide(b.splat(number.element().into(), number))),
            };
            Ok(widened.filter(|_| is_wide).map(|value| vec![value]))
        };
        let mut parameters = parameters.iter();
        self.steps.iter().try_fold(level, |earlier, step| {
            let mut arguments = vec![earlier; step.generic.inputs.len()];
            step.parameters.iter().zip(&mut parameters).for_each(|((at, _), &value)| arguments[*at] = wide(value));
            Ok(Rewriter::new(b, &rule).inline(step.generic.body(), &arguments)?[0])
        })
    }

    /// Whether its steps can be taken in f32, in place of a narrower float.
    pub fn can_widen(&self) -> bool {
        let suits = |op: &Op| {
            let mut values = op.operands().into_iter().chain(op.results());
            !matches!(Arith::of(*op), Some(Arith::Bitcast(_))) && values.all(|it| it.element() != Element::F64)
        };
        self.steps.iter().all(|step| step.generic.body().body().iter().all(suits))
    }

    /// Whether each weight is a multiple of its level plus a constant, but for rounding.
    pub fn is_affine(&self) -> bool {
        /// Integers below this have not wrapped, and are exact in f32.
        const SMALL: i64 = 1 << 24;
        // The line is found at the ends of the packed range, which the data need not reach. So its signs say nothing.
        let mut is_natural = self.least >= 0;
        let is_affine = |step: &Step| {
            let (body, result) = (step.generic.body(), step.generic.op.result());
            let Some(op) = body.yielded()[0].producer() else { return false };
            let is_direct = op.operands().iter().all(|it| it.producer().is_none() || it.as_number().is_some());
            let is_square = op.operands().len() > 1 && op.operand(0) == op.operand(1);
            let keeps_line = match Arith::of(op) {
                Some(Arith::ExtSi(_) | Arith::SiToFp(_) | Arith::AddF | Arith::SubF | Arith::MulF) => true,
                Some(Arith::ExtF(_) | Arith::TruncF(_)) => true,
                Some(Arith::ExtUi(_) | Arith::UiToFp(_)) => is_natural,
                Some(Arith::AddI | Arith::SubI) if result.element() == Element::I32 => {
                    Some(range(result)).is_some_and(|it| -SMALL < *it.start() && *it.end() < SMALL)
                }
                _ => false,
            };
            is_natural &= !matches!(Arith::of(op), Some(Arith::AddI | Arith::SubI));
            is_direct && !is_square && keeps_line
        };
        self.steps.iter().all(is_affine)
    }
}

/// What a tensor of small integers is stored less, which is 0 if that takes no more bits, and those bits.
/// Every level that they can hold is one that the element can hold too.
fn width(tensor: Value) -> Option<(i64, i64)> {
    let found = matches!(tensor.element(), Element::I8 | Element::I16 | Element::I32).then(|| range(tensor))?;
    let fits = |bits: i64| {
        let highest_start = (1 << (tensor.element().bits() - 1)) - (1 << bits);
        let starts = [0, *found.start()].map(|least| least.min(highest_start));
        starts.into_iter().find(|&least| least <= *found.start() && found.end() - least < 1 << bits)
    };
    WIDTHS.into_iter().find_map(|bits| Some((fits(bits)?, bits)))
}

/// The elementwise operation that makes an element, if just one thing that it reads varies within a block, and that thing.
fn step_to(contraction: &Contraction, (value, loops): &Subscripted) -> Option<(Step, Subscripted)> {
    let generic = Generic::of(value.producer()?).filter(is_plain)?;
    let (mut parameters, mut chained) = (Vec::new(), Vec::new());
    for at in generic.used_inputs() {
        let element = (generic.inputs[at].0, Index::apply(&generic.inputs[at].1, loops));
        match longest_block(contraction, &element) {
            Some(block) => parameters.push((at, Parameter { element, block })),
            None => chained.push(element),
        }
    }
    let [earlier] = chained.try_into().ok()?;
    Some((Step { generic, parameters }, earlier))
}

/// The longest blocks of the reduction within which an element stays the same.
fn longest_block(contraction: &Contraction, (value, index): &Subscripted) -> Option<i64> {
    const IN_BLOCK: usize = 3;
    let [batches, _, n, k] = contraction.dimensions();
    [k].into_iter().chain(BLOCKS.into_iter().filter(|&block| block < k)).find(|&block| {
        let variables = Index::variables(&[batches, n, ceil_div(k, block), block]);
        let step = &variables[2] * block + &variables[IN_BLOCK];
        let loops = contraction.loops(&variables[0], &Index::default(), &variables[1], &step);
        !may_vary(*value, &index.iter().map(|at| at.substitute(&loops)).collect::<Vec<_>>(), IN_BLOCK, DEEPEST_SEARCH)
    })
}

/// Whether an element may change with one variable of its index.
fn may_vary(value: Value, index: &[Index], variable: usize, depth: u32) -> bool {
    let follows_inputs = |kind: &TensorOp| match kind {
        TensorOp::Generic(generic) => is_plain(generic),
        _ => matches!(kind, TensorOp::Splat(_) | TensorOp::Reshape(_) | TensorOp::Slice { .. }),
    };
    let through = |(op, kind): (_, TensorOp)| {
        kind.reads(op, index)
            .into_iter()
            .any(|(input, at)| at.is_none_or(|at| may_vary(input, &at, variable, depth - 1)))
    };
    index.iter().any(|at| at.uses(|id| id == variable))
        && value
            .producer()
            .zip(TensorOp::defining(value).filter(|kind| depth > 0 && follows_inputs(kind)))
            .is_none_or(through)
}
