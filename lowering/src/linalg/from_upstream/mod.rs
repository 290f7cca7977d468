//! Brings a model that arrives as TOSA or linalg into the form that `tensor_op` describes.
//!
//! Upstream lowers TOSA and generalises named operations. Assertions on data are dropped: an index out of
//! range is clamped, and a division by zero gives what IEEE 754 says.

mod generic;

use tensorc_dialects::graph::Graph;
use tensorc_dialects::ir::AffineExpr;
use tensorc_dialects::linalg::{Generic, map_of};
use tensorc_dialects::{Arith, Attr, Builder, Element, Error, Module, Op, Result, Rewriter, Shapes, Type, Value};
use tensorc_dialects::{IntPredicate, ensure};

use super::from_graph::pad;
use super::ops::Tensors;

pub fn run(module: Module) -> Result<()> {
    let names: Vec<&str> = module.op().walk().into_iter().map(Op::name).collect();
    let has = |dialect: &str| names.iter().any(|name| name.starts_with(dialect) && *name != "tensor.extract");
    if !has("tosa.") && !has("linalg.") && !has("tensor.") && !has("cf.") {
        return Ok(());
    }
    module.admit(Shapes::Static)?;
    for op in module.op().walk().into_iter().filter(|op| op.name() == "tosa.scatter") {
        op.replace(&[tosa_scatter(&Builder::before(op), module, op)?]);
    }
    module.op().walk().into_iter().filter(|op| op.name() == "tosa.slice").try_for_each(check_tosa_slice)?;
    let pipeline = format!("{}linalg-generalize-named-ops", if has("tosa.") { Module::FROM_TOSA } else { "" });
    let lowered = module.run_upstream_on_model(&pipeline, Shapes::Static)?;
    // TOSA's lowering may bring in types of its own, such as i48.
    lowered.admit(Shapes::Inferred)?;
    module.block().ops().into_iter().for_each(Op::erase);
    lowered.block().ops().into_iter().for_each(|op| module.block().insert(op, None));
    for function in module.public_functions() {
        function.rewrite(convert)?;
    }
    Ok(())
}

/// Upstream would make a loop that moves one row at a time.
fn tosa_scatter(b: &Builder, module: Module, op: Op) -> Result<Value> {
    let (target, indices, updates) = (op.operand(0), op.operand(1), op.operand(2));
    let known = |value: &Value| value.ty().try_element().is_some() && value.shape().iter().all(|&size| size >= 0);
    let (&[batch, height, width], true) = (&target.shape()[..], op.operands().iter().all(known)) else {
        return Err(unsupported(op).at(op.location()));
    };
    let indices = b.convert(indices, Element::I32);
    let rows = b.fma(b.iota(&indices.shape(), Element::I32, 0)?, b.int(indices.ty(), height), indices);
    let pair = [Type::tensor(&[], target.element()); 2];
    let combiner = module.add_function("replace", &pair, op.location(), |_, pair| Ok(vec![pair[1]]))?.symbol();
    let operands = [
        b.reshape(target, &[batch * height, width])?,
        b.reshape(rows, &[rows.count()])?,
        b.reshape(updates, &[rows.count(), width])?,
    ];
    b.reshape(b.graph1(&Graph::Scatter { combiner, unique: false }, &operands)?, &target.shape())
}

/// torch-mlir writes `cf.assert false` beside code that it knows to be wrong.
fn assertion(op: Op, condition: Value) -> Result<Vec<Value>> {
    let in_branch = op.parent().is_some_and(|parent| parent.name().starts_with("scf."));
    if !in_branch && condition.as_number().is_some_and(|holds| holds.is_zero()) {
        let message = op.attr("msg").and_then(Attr::as_string).unwrap_or_default();
        return Err(Error::invalid(format!("an assertion in the model always fails: {message}")));
    }
    Ok(Vec::new())
}

fn unsupported(op: Op) -> Error {
    Error::unsupported(format!("this form of `{}` is not supported", op.name()))
}

fn convert(b: &Rewriter, op: Op, operands: &[Value]) -> Result<Option<Vec<Value>>> {
    let shape = op.results().first().map(|result| result.shape()).unwrap_or_default();
    if op.name() == "cf.assert" {
        return assertion(op, operands[0]).map(Some);
    } else if !op.results().is_empty()
        && op.results().iter().all(|result| result.ty().is_tensor() && result.count() == 0)
    {
        return Ok(Some(op.result_types().into_iter().map(|ty| b.int(ty, 0)).collect()));
    }
    let needs_shape = ["collapse_shape", "expand_shape", "reshape", "cast", "splat", "extract_slice"];
    if shape.iter().any(|&size| size < 0)
        && op.name().strip_prefix("tensor.").is_some_and(|name| needs_shape.contains(&name))
    {
        return Err(Error::invalid("the shape of this result is not known, or does not suit the operands"));
    }
    let result = match op.name() {
        "linalg.generic" => return generic::rewrite(b, &Generic::of(op).ok_or_else(|| unsupported(op))?).map(Some),
        "tensor.collapse_shape" | "tensor.expand_shape" | "tensor.reshape" | "tensor.cast" => {
            b.reshaped(operands[0], &shape)
        }
        "tensor.concat" => b.joined(operands, op.attr("dim").and_then(Attr::as_int).unwrap_or(0) as usize),
        "tensor.dim" => b.index(
            operands[1]
                .as_number()
                .and_then(|axis| operands[0].shape().get(axis.bits() as usize).copied())
                .ok_or_else(|| unsupported(op))?,
        ),
        "tensor.splat" => b.viewed(boxed(b, operands[0])?, &shape, Vec::new())?,
        "tensor.from_elements" => {
            let parts =
                operands.iter().map(|&scalar| Ok(b.reshaped(boxed(b, scalar)?, &[1]))).collect::<Result<Vec<_>>>()?;
            b.reshaped(b.joined(&parts, 0), &shape)
        }
        "tensor.pad" if op.blocks()[0].arguments().iter().all(|position| !position.is_used()) => {
            let fill = boxed(b, b.inline(op.blocks()[0], &[])?[0])?;
            let [low, high] = lists(op, ["static_low", "static_high"], &operands[1..])?;
            pad(b, operands[0], fill, &low, &high, &vec![0; shape.len()])?
        }
        "tensor.extract_slice" => {
            let [start, sizes, strides] = lists(op, SLICE, &operands[1..])?;
            check_slice(operands[0], &start, &sizes, &strides)?;
            b.reshaped(extract_slice(b, operands[0], &start, &sizes, &strides)?, &shape)
        }
        "tensor.insert" => insert(b, operands[0], operands[1], &operands[2..])?,
        "tensor.insert_slice" => insert_slice(b, operands[0], operands[1], lists(op, SLICE, &operands[2..])?)?,
        "tensor.empty" | "tensor.extract" => return Ok(None),
        name if name.starts_with("tensor.") || name.starts_with("linalg.") || name.starts_with("tosa.") => {
            return Err(unsupported(op));
        }
        _ => return Ok(None),
    };
    Ok(Some(vec![result]))
}

/// A tensor of rank 0 that holds a scalar.
fn boxed(b: &Builder, scalar: Value) -> Result<Value> {
    match scalar.as_number() {
        Some(number) => Ok(b.splat(Type::tensor(&[], number.element()), number)),
        None => b.pointwise(&[], scalar.element(), &[], |_| recompute(b, scalar)),
    }
}

/// Computes again, inside a generic's body, a scalar from outside it.
fn recompute(b: &Builder, scalar: Value) -> Result<Value> {
    if scalar.ty().is_tensor() || scalar.block() == Some(b.current_block()) {
        return Ok(scalar);
    }
    let op = scalar.producer().filter(|op| op.blocks().is_empty());
    let op = op.ok_or_else(|| Error::unsupported("a scalar that a loop or branch carries is not supported"))?;
    let operands = op.operands().into_iter().map(|operand| recompute(b, operand)).collect::<Result<Vec<_>>>()?;
    Ok(Rewriter::copying(b).copy(op, &operands)?[scalar.position()])
}

const SLICE: [&str; 3] = ["static_offsets", "static_sizes", "static_strides"];

/// Lists of which some entries are operands, in order. Those must be constants.
fn lists<const N: usize>(op: Op, names: [&str; N], operands: &[Value]) -> Result<[Vec<i64>; N]> {
    const DYNAMIC: i64 = i64::MIN;
    let (mut lists, mut operands) = (names.map(|name| op.ints(name)), operands.iter());
    for entry in lists.iter_mut().flatten().filter(|entry| **entry == DYNAMIC) {
        *entry = operands.next().and_then(|operand| operand.as_number()).ok_or_else(|| unsupported(op))?.signed();
    }
    Ok(lists)
}

fn check_slice(whole: Value, start: &[i64], sizes: &[i64], strides: &[i64]) -> Result<()> {
    let is_inside = |(axis, length): (usize, i64)| {
        let last = i128::from(start[axis]) + i128::from(sizes[axis] - 1) * i128::from(strides[axis]);
        sizes[axis] == 0
            || length < 0
            || (sizes[axis] > 0 && [start[axis].into(), last].iter().all(|at| (0..length.into()).contains(at)))
    };
    ensure!(
        whole.shape().into_iter().enumerate().all(is_inside),
        "a slice of {sizes:?} at {start:?} lies outside {}",
        whole.ty()
    );
    Ok(())
}

/// Upstream folds a slice that is as large as its operand, wherever it starts.
fn check_tosa_slice(op: Op) -> Result<()> {
    let list = |position: usize| Some(op.operand(position).producer()?.attr("values")?.as_literal()?.ints());
    let Some((start, sizes)) =
        list(1).zip(list(2)).filter(|(start, sizes)| [start.len(), sizes.len()] == [op.operand(0).rank(); 2])
    else {
        return Ok(());
    };
    // A size of -1 takes the rest.
    let sizes: Vec<i64> = sizes.into_iter().map(|size| if size == -1 { 1 } else { size }).collect();
    check_slice(op.operand(0), &start, &sizes, &vec![1; sizes.len()]).map_err(|error| error.at(op.location()))
}

/// Replaces one element, unless it is out of range.
fn insert(b: &Builder, scalar: Value, whole: Value, position: &[Value]) -> Result<Value> {
    let (one, element) = (vec![1; whole.rank()], boxed(b, scalar)?);
    let Some(first) = position.first() else { return Ok(element) };
    let is_inside = |(&at, size): (&Value, i64)| b.cmpi(IntPredicate::Ult, at, b.int(first.ty(), size));
    let inside = position.iter().zip(whole.shape()).map(is_inside).fold(b.int(Element::Bool, 1), |x, y| b.and(x, y));
    let starts = position.iter().map(|&at| boxed(b, b.convert(at, Element::I32))).collect::<Result<Vec<_>>>()?;
    let old = b.reshaped(b.dynamic_slice(whole, &starts, &one)?, &[]);
    let new = b.reshaped(b.mapped(Arith::Select, &[boxed(b, inside)?, element, old])?, &one);
    b.graph1(&Graph::UpdateSlice, &[&[whole, new], &starts[..]].concat())
}

/// A slice whose strides may also be negative or zero.
fn extract_slice(b: &Builder, whole: Value, start: &[i64], sizes: &[i64], strides: &[i64]) -> Result<Value> {
    if strides.iter().all(|&stride| stride > 0) {
        return Ok(b.sliced(whole, start, sizes, strides));
    }
    let position = |axis: usize| AffineExpr::Loop(axis) * strides[axis] + AffineExpr::Constant(start[axis]);
    b.viewed(whole, sizes, (0..sizes.len()).map(position).collect())
}

fn insert_slice(
    b: &Builder,
    part: Value,
    whole: Value,
    [mut start, sizes, mut strides]: [Vec<i64>; 3],
) -> Result<Value> {
    check_slice(whole, &start, &sizes, &strides)?;
    if sizes.contains(&0) {
        return Ok(whole);
    }
    // Writing backwards is writing the reversed part forwards, from the other end.
    let mut order = map_of(0..sizes.len());
    for (axis, last) in sizes.iter().map(|size| size - 1).enumerate() {
        ensure!(last == 0 || strides[axis] != 0, "a stride of 0 writes several elements to one place");
        if last == 0 {
            strides[axis] = 1;
        } else if strides[axis] < 0 {
            (start[axis], strides[axis]) = (start[axis] + last * strides[axis], -strides[axis]);
            order[axis] = AffineExpr::Loop(axis) * -1 + AffineExpr::Constant(last);
        }
    }
    let part = b.viewed(b.reshaped(part, &sizes), &sizes, order)?;
    if strides.iter().all(|&stride| stride == 1) {
        let starts: Vec<Value> = start.iter().map(|&at| b.int(Type::tensor(&[], Element::I32), at)).collect();
        return b.graph1(&Graph::UpdateSlice, &[&[whole, part], &starts[..]].concat());
    }
    let high: Vec<i64> = (0..sizes.len())
        .map(|axis| whole.shape()[axis] - start[axis] - (sizes[axis] - 1) * strides[axis] - 1)
        .collect();
    let gaps: Vec<i64> = strides.iter().map(|stride| stride - 1).collect();
    let spread = |x: Value| pad(b, x, b.int(Type::tensor(&[], x.element()), 0), &start, &high, &gaps);
    b.mapped(Arith::Select, &[spread(b.int(part.ty().with_element(Element::Bool), 1))?, spread(part)?, whole])
}
