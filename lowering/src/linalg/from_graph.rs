//! Rewrites `graph` and elementwise operations as `linalg.generic` and upstream's tensor views.

use std::collections::HashMap;

use tensorc_dialects::graph::Graph;
use tensorc_dialects::ir::AffineExpr::{self, Constant, Loop};
use tensorc_dialects::linalg::map_of;
use tensorc_dialects::{Arith, Builder, Element, Error, Function, Mark, Module, Number, Op, Result, Type, Value};

use super::ops::{Operand, Tensors, accumulator, pick};
use super::reduction::{identity, simple_step};
use crate::Options;

pub fn run(module: Module) -> Result<()> {
    let (symbols, optimize) = (module.symbols(), Options::of(module).optimize);
    for function in module.public_functions() {
        super::limit_loops::store_extents(
            function.rewrite(|b, op, operands| convert(b, op, operands, &symbols, optimize))?,
        )?;
    }
    crate::tensor::inline::remove_unused_functions(module);
    Ok(())
}

fn convert(
    b: &Builder,
    op: Op,
    operands: &[Value],
    symbols: &HashMap<String, Function>,
    optimize: bool,
) -> Result<Option<Vec<Value>>> {
    let Some(ty) = op.result_types().first().copied().filter(|ty| ty.is_tensor()) else { return Ok(None) };
    if let Some(arith) = Arith::of(op) {
        return Ok(Some(vec![if ty.count() == 0 { b.int(ty, 0) } else { b.mapped(arith, operands)? }]));
    }
    let Some(graph) = Graph::of(op) else { return Ok(None) };
    let shape = ty.shape();
    let rank = shape.len();
    let result = match &graph {
        Graph::Iota { element, axis, .. } => b.pointwise(&shape, *element, &[], |_| {
            let wide = if shape[*axis] > i64::from(i32::MAX) { Element::I64 } else { Element::I32 };
            Ok(b.convert(b.convert(b.loop_position(*axis), wide), *element))
        })?,
        Graph::Broadcast { axes, .. } => {
            let along = |(size, &axis): (i64, &usize)| if size == shape[axis] { Loop(axis) } else { Constant(0) };
            b.viewed(operands[0], &shape, operands[0].shape().into_iter().zip(axes).map(along).collect())?
        }
        Graph::Transpose { permutation } => b.permuted(operands[0], permutation)?,
        Graph::Reshape { .. } => b.reshaped(operands[0], &shape),
        Graph::Slice { start, strides, .. } => slice(b, operands[0], start, &shape, strides)?,
        Graph::Pad { low, high, interior } => pad(b, operands[0], operands[1], low, high, interior)?,
        Graph::Concatenate { axis } => b.joined(operands, *axis),
        Graph::Mask { axis } if operands[2].as_number().is_none() => {
            return Err(Error::invalid(format!("a mask along axis {axis} needs a constant fill")));
        }
        Graph::Gather { axes, follows, .. } => gather(b, operands, &shape, axes, follows)?,
        Graph::Dot { .. } => {
            let product = dot(b, &graph, operands, &shape)?;
            mark_if(op.has(Mark::ByteRows), product, Mark::ByteRows);
            product
        }
        Graph::Convolution { strides, dilations, groups, highest } => {
            let result = convolution(b, operands, &shape, strides, dilations, *groups)?;
            mark_if(*highest, result, Mark::Highest);
            b.reshaped(result, &shape)
        }
        Graph::Reduce { axes, combiner } => {
            let from = operands[0].shape();
            let order: Vec<usize> =
                (0..from.len()).filter(|axis| !axes.contains(axis)).chain(axes.iter().copied()).collect();
            let map = map_of(super::ops::inverse(&order));
            return reduce(b, operands, &pick(&from, &order), rank, &map, symbols[&combiner.name], true).map(Some);
        }
        Graph::ReduceWindow { window, strides, dilations, combiner } => {
            let taps = |axis: usize| Loop(axis) * strides[axis] + Loop(rank + axis) * dilations[axis];
            let (combiner, map) = (symbols[&combiner.name], Vec::from_iter((0..rank).map(taps)));
            let (operands, window, map) = match optimize {
                true => fold_rows_first(b, operands, &shape, window, map, combiner)?,
                false => (operands.to_vec(), window.clone(), map),
            };
            return reduce(b, &operands, &[shape, window].concat(), rank, &map, combiner, false).map(Some);
        }
        _ => return Ok(None),
    };
    Ok(Some(vec![result]))
}

/// Upstream's slices only go forwards, so a negative stride is a forward slice and then a reversing view.
fn slice(b: &Builder, x: Value, start: &[i64], shape: &[i64], strides: &[i64]) -> Result<Value> {
    let axes = || 0..shape.len();
    let lowest: Vec<i64> =
        axes().map(|axis| start[axis].min(start[axis] + (shape[axis] - 1) * strides[axis])).collect();
    let forward = b.sliced(x, &lowest, shape, &strides.iter().map(|stride| stride.abs()).collect::<Vec<_>>());
    let along = |axis: usize| if strides[axis] < 0 { Loop(axis) * -1 + Constant(shape[axis] - 1) } else { Loop(axis) };
    b.viewed(forward, shape, axes().map(along).collect())
}

/// Upstream pads only at the edges, and kernels only with a constant. Any other fill is selected by a padded mask.
pub fn pad(b: &Builder, x: Value, fill: Value, low: &[i64], high: &[i64], interior: &[i64]) -> Result<Value> {
    let with = |mut x: Value, fill: Number| {
        // Gaps are a new axis after this one, padded and merged with it.
        for axis in (0..interior.len()).filter(|&axis| interior[axis] > 0) {
            let (shape, step) = (x.shape(), interior[axis] + 1);
            let resized = |sizes: &[i64]| [&shape[..axis], sizes, &shape[axis + 1..]].concat();
            let gaps: Vec<i64> = (0..=shape.len()).map(|own| if own == axis + 1 { step - 1 } else { 0 }).collect();
            let spread = b.padded(b.reshaped(x, &resized(&[shape[axis], 1])), &vec![0; gaps.len()], &gaps, fill);
            let merged = b.reshaped(spread, &resized(&[shape[axis] * step]));
            x = b.sliced(
                merged,
                &vec![0; shape.len()],
                &resized(&[(shape[axis] - 1) * step + 1]),
                &vec![1; shape.len()],
            );
        }
        b.padded(x, low, high, fill)
    };
    if let Some(fill) = fill.as_number() {
        return Ok(with(x, fill));
    }
    let inside = with(b.int(x.ty().with_element(Element::Bool), 1), false.into());
    b.mapped(
        Arith::Select,
        &[inside, with(x, Number::int(x.element(), 0)), b.viewed(fill, &inside.shape(), Vec::new())?],
    )
}

/// A generic that extracts from x, at the clamped starts plus the positions of the loops that its axes follow.
fn gather(b: &Builder, operands: &[Value], shape: &[i64], axes: &[usize], follows: &[i64]) -> Result<Value> {
    let x = operands[0];
    let starts: Vec<Operand> = operands[1..].iter().map(|&start| (start, map_of(0..shape.len()))).collect();
    b.pointwise(shape, x.element(), &starts, |starts| {
        let along = |(axis, size): (usize, i64)| {
            let followed = usize::try_from(follows[axis]).ok();
            let offset = followed.map_or(b.index(0), |followed| b.loop_position(followed));
            let Some(start) = axes.iter().position(|&own| own == axis).map(|at| starts[at]) else { return offset };
            b.add(clamp_start(b, start, size - followed.map_or(1, |followed| shape[followed])), offset)
        };
        let index: Vec<Value> = x.shape().into_iter().enumerate().map(along).collect();
        Ok(b.emit("tensor.extract", &[&[x], &index[..]].concat(), &[x.element().into()], &[]).result())
    })
}

/// A signed start, kept in `0..=last`, as an `index`.
pub fn clamp_start(b: &Builder, start: Value, last: i64) -> Value {
    let least = if last > i64::from(i32::MAX) { Element::I64 } else { Element::I32 };
    let start = if start.element().bits() < least.bits() { b.convert(start, least) } else { start };
    b.convert(b.min(b.max(start, b.int(start.ty(), 0)), b.int(start.ty(), last)), Element::Index)
}

/// The loops are the result's axes, then the contracted ones.
fn dot(b: &Builder, dot: &Graph, operands: &[Value], shape: &[i64]) -> Result<Value> {
    let Graph::Dot { lhs_batch, rhs_batch, lhs_contract, rhs_contract, exact, highest } = dot else {
        unreachable!("the caller matched a dot")
    };
    let mut next_free = lhs_batch.len()..;
    let mut operand = |value: Value, batch: &[usize], contract: &[usize]| {
        let find = |axes: &[usize], axis| axes.iter().position(|&own| own == axis);
        let role =
            |axis| find(batch, axis).or_else(|| Some(shape.len() + find(contract, axis)?)).or_else(|| next_free.next());
        (value, map_of((0..value.rank()).filter_map(role)))
    };
    let (lhs, rhs) = (operand(operands[0], lhs_batch, lhs_contract), operand(operands[1], rhs_batch, rhs_contract));
    let product = b.contraction(&[shape, &pick(&operands[0].shape(), lhs_contract)].concat(), shape.len(), lhs, rhs)?;
    mark_if(*exact, product, Mark::KeepsPrecision);
    mark_if(*highest, product, Mark::Highest);
    Ok(product)
}

/// Marks the contraction that makes a product. One of 16-bit floats is behind the rounding of its f32 sums.
fn mark_if(wanted: bool, product: Value, mark: Mark) {
    let is_rounded = accumulator(product.element()) != product.element();
    let sums = product.producer().filter(|_| is_rounded).map_or(product, |rounding| rounding.operand(0));
    sums.producer().filter(|_| wanted).into_iter().for_each(|op| op.mark(mark));
}

/// The loops are: image, space..., group, output channel, then window..., input channel.
/// The result has an axis for the groups.
fn convolution(
    b: &Builder,
    operands: &[Value],
    shape: &[i64],
    strides: &[i64],
    dilations: &[i64],
    groups: i64,
) -> Result<Value> {
    let space = strides.len();
    let (group, output, window, channel) = (space + 1, space + 2, space + 3, 2 * space + 3);
    let grouped = |shape: &[i64]| [&shape[..=space], &[groups, shape[space + 1] / groups]].concat();
    let slid = (0..space).map(|axis| Loop(1 + axis) * strides[axis] + Loop(window + axis) * dilations[axis]);
    let input_map = [Loop(0)].into_iter().chain(slid).chain([Loop(group), Loop(channel)]).collect();
    let input = (b.reshaped(operands[0], &grouped(&operands[0].shape())), input_map);
    let filter_shape = operands[1].shape();
    let filter = (b.reshaped(operands[1], &grouped(&filter_shape)), map_of((window..=channel).chain([group, output])));
    let sizes = [&grouped(shape)[..], &filter_shape[..=space]].concat();
    b.contraction(&sizes, window, input, filter)
}

/// The first half of `operands` are read through `map`, and the second are their initial values. `any_order` says that the
/// combiner is associative.
fn reduce(
    b: &Builder,
    operands: &[Value],
    sizes: &[i64],
    parallel: usize,
    map: &[AffineExpr],
    combiner: Function,
    any_order: bool,
) -> Result<Vec<Value>> {
    let (inputs, initial) = operands.split_at(operands.len() / 2);
    let shape = &sizes[..parallel];
    let initial = initial.iter().map(|&value| b.viewed(value, shape, Vec::new())).collect::<Result<Vec<_>>>()?;
    if sizes.contains(&0) {
        return Ok(initial);
    }
    let sizes = [sizes, if sizes.len() == parallel { &[1] } else { &[] }].concat();
    let pair = combiner.arguments();
    if let Some((op, _)) = simple_step(combiner.block(), pair[0]).filter(|(_, term)| *term == pair[1]) {
        return simple_reduction(b, op, &sizes, &[(inputs[0], map.to_vec())], initial[0], |x| Ok(x[0]))
            .map(|only| vec![only]);
    }
    let inputs: Vec<Operand> = inputs.iter().map(|&input| (input, map.to_vec())).collect();
    let results = b.reduction(&sizes, &inputs, &initial, |x| {
        let (elements, accumulators) = x.split_at(inputs.len());
        b.call_elementwise(combiner, &[accumulators, elements].concat())
    })?;
    // StableHLO lets a reduction apply its initial values any number of times, so they must be identities.
    if any_order {
        results[0].producer().into_iter().for_each(|op| op.mark(Mark::Associative));
    }
    Ok(results)
}

/// Folds a large window along its last axis first, where that saves most of the taps, since neighbouring windows then
/// share the folds of their rows. Gives the operands, the window and the map of what is left to do.
fn fold_rows_first(
    b: &Builder,
    operands: &[Value],
    shape: &[i64],
    window: &[i64],
    mut map: Vec<AffineExpr>,
    combiner: Function,
) -> Result<(Vec<Value>, Vec<i64>, Vec<AffineExpr>)> {
    /// The saving must pay for storing the rows' folds. This admits 7×7 at a stride of 1.
    const LEAST_SAVING: i64 = 3;
    let (mut operands, mut window, rank, pair) =
        (operands.to_vec(), window.to_vec(), shape.len(), combiner.arguments());
    let (x, element) = (operands[0], operands[0].element());
    let simple = simple_step(combiner.block(), pair[0]).filter(|(_, term)| *term == pair[1] && operands.len() == 2);
    let start = simple.and_then(|(op, _)| identity(op, element)).filter(|_| accumulator(element) == element);
    let Some((start, axis)) = start.zip(window.iter().rposition(|&size| size > 1)) else {
        return Ok((operands, window, map));
    };
    let (mut rows, mut row) = (x.shape(), vec![1; rank]);
    (rows[axis], row[axis]) = (shape[axis], window[axis]);
    let taps =
        |places: &[i64], window: &[i64]| places.iter().chain(window).fold(1i64, |all, &size| all.saturating_mul(size));
    let (together, first) = (taps(shape, &window), taps(&rows, &row));
    if together > 0 && first.saturating_add(together / window[axis]) <= together / LEAST_SAVING {
        let mut along = map_of(0..rank);
        along[axis] = std::mem::replace(&mut map[axis], Loop(axis));
        let inputs = [x, b.splat(Type::tensor(&[], element), start)];
        operands[0] = reduce(b, &inputs, &[rows, row].concat(), rank, &along, combiner, false)?[0];
        window[axis] = 1;
    }
    Ok((operands, window, map))
}

/// Reduces terms by one operation, starting from its identity so that a schedule can split the work.
/// `initial` is combined once, at the end.
pub fn simple_reduction(
    b: &Builder,
    op: Arith,
    sizes: &[i64],
    inputs: &[Operand],
    initial: Value,
    term: impl FnOnce(&[Value]) -> Result<Value>,
) -> Result<Value> {
    let element = initial.element();
    let wide = accumulator(element);
    let start = b.splat(Type::tensor(&initial.shape(), wide), identity(op, wide).expect("the operation is simple"));
    let step = |x: &[Value]| Ok(vec![b.apply(op, &[x[inputs.len()], b.convert(term(&x[..inputs.len()])?, wide)])]);
    let mut total = b.reduction(sizes, inputs, &[start], step)?[0];
    if initial.as_number() != identity(op, element) {
        total = b.mapped(op, &[b.cast(initial, wide)?, total])?;
    }
    b.cast(total, element)
}
