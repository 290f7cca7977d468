//! Rewrites a model's own `linalg.generic` in the forms that the schedules know.

use tensorc_dialects::ir::AffineExpr;
use tensorc_dialects::linalg::{Generic, map_of};
use tensorc_dialects::{Arith, Attr, Builder, Element, Error, IntPredicate, Op, Result, Rewriter, Value};

use super::{assertion, boxed, convert, recompute, unsupported};
use crate::linalg::from_graph::simple_reduction;
use crate::linalg::ops::{Operand, Tensors, inverse, pick};
use crate::linalg::reduction::{identity, simple_step};

/// Writes a generic again with its parallel loops first, in the order of its results' axes.
///
/// It takes the first form that fits, as the schedules do best with the simplest: the initial values if a loop is empty,
/// elementwise generics, a contraction, a simple reduction, one for the only live result, or a general reduction.
pub fn rewrite(b: &Rewriter, old: &Generic) -> Result<Vec<Value>> {
    let new = Reordered::of(b, old)?;
    let results = if new.sizes.contains(&0) {
        new.initial
    } else if new.parallel == new.sizes.len() {
        new.elementwise(b)?
    } else if let Some((op, term)) = simple_step(old.body(), new.accumulators[0]) {
        vec![new.contraction(b, op, term)?.map_or_else(|| new.simple_reduction(b, 0, op, term), Ok)?]
    } else if let Some((at, op, term)) = only_live_step(old) {
        [&new.initial[..at], &[new.simple_reduction(b, at, op, term)?], &new.initial[at + 1..]].concat()
    } else {
        b.reduction(&new.sizes, &new.inputs, &new.initial, |elements| new.evaluate(b, elements, &old.body().yielded()))?
    };
    Ok(results.into_iter().zip(old.op.results()).map(|(new, old)| b.reshaped(new, &old.shape())).collect())
}

/// A generic's loops in their new order, and its operands in terms of those.
struct Reordered<'a> {
    old: &'a Generic,
    new_of_old: Vec<usize>,
    sizes: Vec<i64>,
    /// How many of the loops are parallel.
    parallel: usize,
    /// The inputs that the body uses.
    inputs: Vec<Operand>,
    initial: Vec<Value>,
    /// The old body's arguments for `inputs`, and for `initial`.
    elements: Vec<Value>,
    accumulators: Vec<Value>,
}

impl<'a> Reordered<'a> {
    fn of(b: &Rewriter, old: &'a Generic) -> Result<Self> {
        let parallel: Vec<usize> = old.outputs[0].1.iter().filter_map(AffineExpr::as_loop).collect();
        let is_plain = |expr: &AffineExpr| matches!(expr, AffineExpr::Loop(_) | AffineExpr::Constant(0));
        let is_alike = |(_, map): &Operand| {
            map.iter().all(is_plain) && map.iter().filter_map(AffineExpr::as_loop).eq(parallel.iter().copied())
        };
        if !old.outputs.iter().all(is_alike) {
            return Err(unsupported(old.op));
        }
        let reduced = (0..old.sizes.len()).filter(|position| !parallel.contains(position));
        let order: Vec<usize> = parallel.iter().copied().chain(reduced).collect();
        let (new_of_old, sizes) = (inverse(&order), pick(&old.sizes, &order));
        let (renamed, shape) = (map_of(new_of_old.iter().copied()), &sizes[..parallel.len()]);
        let operand = |(value, map): &Operand| {
            let value = b.get(*value);
            Ok((
                if value.ty().is_tensor() { value } else { boxed(b, value)? },
                map.iter().map(|expr| expr.substitute(&renamed)).collect(),
            ))
        };
        let (used, arguments) = (old.used_inputs(), old.body().arguments());
        let inputs = pick(&old.inputs, &used).iter().map(operand).collect::<Result<_>>()?;
        let initial = old.outputs.iter().map(|(value, _)| b.reshaped(b.get(*value), shape)).collect();
        let (elements, accumulators) = (pick(&arguments, &used), arguments[old.inputs.len()..].to_vec());
        Ok(Self { old, new_of_old, sizes, parallel: parallel.len(), inputs, initial, elements, accumulators })
    }

    /// Writes the old body again and gives `wanted`, for an element of each input and perhaps the accumulators.
    fn evaluate(&self, b: &Rewriter, given: &[Value], wanted: &[Value]) -> Result<Vec<Value>> {
        let is_old = |operand: &Value| operand.block() == Some(self.old.body());
        let rule = |body: &Rewriter, op: Op, operands: &[Value]| match op.name() {
            "linalg.index" => {
                let dim = op.attr("dim").and_then(Attr::as_int);
                Ok(dim.map(|dim| vec![body.loop_position(self.new_of_old[dim as usize])]))
            }
            "cf.assert" => assertion(op, b.get(operands[0])).map(Some),
            // An operand that is still old depends on an accumulator that was not given, so nothing wanted needs this
            // operation. It writes nothing, and keeps its old results so that its users are left out in turn.
            _ if operands.iter().any(is_old) => Ok(Some(op.results())),
            _ => {
                let operands = operands.iter().map(|&operand| recompute(body, b.get(operand)));
                scalar_op(body, op, &operands.collect::<Result<Vec<_>>>()?).map(Some)
            }
        };
        let body = Rewriter::new(b, &rule);
        body.map(&[&self.elements[..], &self.accumulators].concat(), given);
        self.old.body().body().into_iter().try_for_each(|op| body.rewrite(op))?;
        wanted.iter().map(|&value| recompute(b, b.get(body.get(value)))).collect()
    }

    /// A generic for each result. If the body reads the outputs, they become inputs.
    fn elementwise(&self, b: &Rewriter) -> Result<Vec<Value>> {
        let mut inputs = self.inputs.clone();
        if self.accumulators.iter().any(|accumulator| accumulator.is_used()) {
            inputs.extend(self.initial.iter().map(|&value| (value, map_of(0..self.parallel))));
        }
        let result = |value: Value| {
            let body = |elements: &[Value]| Ok(self.evaluate(b, elements, &[value])?[0]);
            let result = b.pointwise(&self.sizes, value.element(), &inputs, body)?;
            Ok(constant_result(b, result).unwrap_or(result))
        };
        self.old.body().yielded().into_iter().map(result).collect()
    }

    /// The only result, if it is a sum of products.
    fn contraction(&self, b: &Rewriter, op: Arith, term: Value) -> Result<Option<Value>> {
        let Some([lhs, rhs]) = factors(b, op, term, &self.elements, &self.inputs)? else { return Ok(None) };
        let (product, initial) = (b.contraction(&self.sizes, self.parallel, lhs, rhs)?, self.initial[0]);
        let starts_at_zero = initial.as_number().is_some_and(|number| number.is_zero());
        Ok(Some(if starts_at_zero { product } else { b.mapped(op, &[product, initial])? }))
    }

    /// The result at a position, which combines `term` by `op`.
    fn simple_reduction(&self, b: &Rewriter, at: usize, op: Arith, term: Value) -> Result<Value> {
        let body = |elements: &[Value]| Ok(self.evaluate(b, elements, &[term])?[0]);
        simple_reduction(b, op, &self.sizes, &self.inputs, self.initial[at], body)
    }
}

/// If one result of a reduction is used, and simply combines an input: its position, the operation and the element.
/// torch-mlir finds the largest element of a softmax along with its unused index.
fn only_live_step(generic: &Generic) -> Option<(usize, Arith, Value)> {
    let live: Vec<Value> = generic.op.results().into_iter().filter(|result| result.is_used()).collect();
    let ([result], arguments) = (&live[..], generic.body().arguments()) else { return None };
    let (elements, accumulators) = arguments.split_at(generic.inputs.len());
    let step = generic.body().yielded()[result.position()].producer()?;
    let op = Arith::of(step).filter(|&op| identity(op, result.element()).is_some())?;
    let term = step.operands().into_iter().find(|operand| elements.contains(operand))?;
    step.operands().contains(&accumulators[result.position()]).then_some((result.position(), op, term))
}

/// The splat that a generic gives, if it only fills.
fn constant_result(b: &Builder, result: Value) -> Option<Value> {
    let generic = Generic::of(result.producer()?)?;
    let yielded = generic.body().yielded()[0];
    let number = if yielded.producer().is_some() {
        yielded.as_number()
    } else {
        generic.inputs[yielded.position()].0.as_number()
    };
    Some(b.splat(result.ty(), number?))
}

/// The two operands of a sum of products, with any casts in the body applied to them as tensors.
fn factors(
    b: &Builder,
    op: Arith,
    term: Value,
    arguments: &[Value],
    inputs: &[Operand],
) -> Result<Option<[Operand; 2]>> {
    let product = term.producer().filter(|&product| {
        matches!((op, Arith::of(product)), (Arith::AddF, Some(Arith::MulF)) | (Arith::AddI, Some(Arith::MulI)))
    });
    let factor = |position: usize| {
        let value = product?.operand(position);
        let cast = value.producer().and_then(Arith::of).filter(|cast| cast.cast_element().is_some());
        let element = cast.and(value.producer()).map_or(value, |cast| cast.operand(0));
        let (tensor, map) = inputs[arguments.iter().position(|&argument| argument == element)?].clone();
        Some(cast.map_or(Ok(tensor), |cast| b.mapped(cast, &[tensor])).map(|tensor| (tensor, map)))
    };
    factor(0).zip(factor(1)).map(|(lhs, rhs)| Ok([lhs?, rhs?])).transpose()
}

/// Copies an operation of a generic's body, or writes it with those that the schedules know.
fn scalar_op(b: &Rewriter, op: Op, x: &[Value]) -> Result<Vec<Value>> {
    // Division truncates. An inexact quotient is one step from its floor if negative, and from its ceiling if not.
    let rounded_div = |sign: IntPredicate, step: i64| {
        let (quotient, remainder) = (b.div(x[0], x[1]), b.apply(Arith::RemSi, x));
        let has_sign = b.cmpi(sign, b.apply(Arith::Xor, x), b.int(x[0].ty(), 0));
        b.select(
            b.and(b.convert(remainder, Element::Bool), has_sign),
            b.add(quotient, b.int(x[0].ty(), step)),
            quotient,
        )
    };
    Ok(vec![match op.name() {
        "arith.floordivsi" => rounded_div(IntPredicate::Slt, -1),
        "arith.ceildivsi" => rounded_div(IntPredicate::Sge, 1),
        "arith.index_castui" => b.convert(b.convert_with_signs(x[0], true, Element::I64, true), op.result().element()),
        "math.absi" => b.abs(x[0]),
        "math.fpowi" => b.apply(Arith::Math(tensorc_dialects::Math::Pow), &[x[0], b.convert(x[1], x[0].element())]),
        "math.isnan" => b.cmpf(tensorc_dialects::FloatPredicate::Uno, x[0], x[0]),
        "tensor.dim" => return convert(b, op, x).map(Option::unwrap_or_default),
        "arith.constant" | "tensor.extract" => return b.copy(op, x),
        _ if Arith::of(op).is_some() => return b.copy(op, x),
        name => return Err(Error::unsupported(format!("`{name}` inside a `linalg.generic` is not supported"))),
    }])
}
