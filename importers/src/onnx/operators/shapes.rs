//! Constants, shapes, and moving data by a fixed rule.

use tensorc_dialects::{Arith, DType, Result, ensure};

use crate::limits::{MAX_ELEMENTS, MAX_RANK};
use crate::onnx::data::Constant;
use crate::onnx::node::{Node, check_sizes, missing};
use crate::onnx::proto::Kind;
use crate::tensor::axes::{Axes, positions, resized};
use crate::tensor::{DTypeExt, Shape, Size, Tensor, all_fixed, broadcast_sizes};

fn value(n: Node<'_>) -> Result<Option<Tensor<'_>>> {
    let tensor = n.attribute("value", Kind::Tensor)?.and_then(|attribute| attribute.t.clone());
    tensor.map(|tensor| Constant::decode(tensor, n.scope.context.folders)?.write(n.w)).transpose()
}

pub(super) fn constant(n: Node<'_>) -> Result<Tensor<'_>> {
    Ok(match n.attributes {
        [("value_int", _)] => n.vector(DType::I64, &[n.required_int("value_int")?]).reshape(&[])?,
        [("value_ints", _)] => n.vector(DType::I64, &n.required_ints("value_ints")?),
        [("value_float", _)] => n.w.scalar(DType::F32, n.float("value_float", 0.0)?),
        [("value_floats", _)] => {
            let floats = n.floats("value_floats")?;
            n.w.reals(&[floats.len() as i64], DType::F32, floats)
        }
        _ => value(n)?.ok_or_else(|| missing("value"))?,
    })
}

pub(super) fn constant_of_shape(n: Node<'_>) -> Result<Tensor<'_>> {
    let fill = value(n)?.unwrap_or_else(|| n.w.scalar(DType::F32, 0.0));
    fill.reshape(&[])?.broadcast_to(&n.shape_input(0)?)
}

pub(super) fn eye_like(n: Node<'_>) -> Result<Tensor<'_>> {
    let shape = n.input(0).extents::<2>()?;
    let above = n.w.iota(&shape, DType::I64, 1)? - n.w.iota(&shape, DType::I64, 0)?;
    Ok(above.eq(n.int("k", 0)?).convert(n.dtype("dtype", n.input(0).dtype())?))
}

pub(super) fn range(n: Node<'_>) -> Result<Tensor<'_>> {
    let [start, limit, step] = [n.input(0).reshape(&[])?, n.input(1).reshape(&[])?, n.input(2).reshape(&[])?];
    let known = |x| n.known_real(x, "the length of the range");
    let length = match start.dtype().is_float().then(|| [start, limit, step].map(known)) {
        Some([Ok(start), Ok(limit), Ok(step)]) => {
            let span = limit - start;
            ensure!((span / step).is_finite(), "a range of {span} in steps of {step} has no end");
            ((span / step).ceil() as i64).into()
        }
        Some(_) => steps_within(n, limit.widened() - start.widened(), step.widened())?,
        None => {
            let (span, step) = (n.one_size(limit - start)?, n.one_size(step)?);
            n.w.require(step.equals(0).complement(), || "the step is 0".into())?;
            span.ceil_div(step)
        }
    };
    let (length, first) = (n.w.bounded(length, &n.size_name(0, 0))?, start.widened());
    Ok((n.positions(length, first.dtype())? * step.widened() + first).convert(start.dtype()))
}

/// The length of a range of floats that is not constant.
fn steps_within<'a>(n: Node<'a>, span: Tensor<'a>, step: Tensor<'a>) -> Result<Size> {
    let count = (span / step).unary(Arith::Ceil);
    let size = n.one_size(count)?;
    if !size.depends_on_raw_data() {
        return Ok(size);
    }
    n.w.check(count.abs().lt(count.like(f64::INFINITY)), "the range has no end")?;
    // The quotient may have been rounded down to a whole number, which that of constants is not.
    let left = n.w.tensor(n.w.b.apply(Arith::Fma, &[(-count).value(), step.value(), span.value()]), span.dtype());
    n.one_size(step.gt(0).select(left, -left).gt(0).select(count + 1, count))
}

pub(super) fn shape(n: Node<'_>) -> Result<Tensor<'_>> {
    let sizes = n.input(0).sizes();
    let rank = sizes.len() as i64;
    let clamp = |at: i64| (if at < 0 { at + rank } else { at }).clamp(0, rank) as usize;
    n.w.size_list(sizes.get(clamp(n.int("start", 0)?)..clamp(n.int("end", rank)?)).unwrap_or(&[]), DType::I64)
}

pub(super) fn size(n: Node<'_>) -> Result<Tensor<'_>> {
    Ok(n.w.size(n.input(0).total(), DType::I64))
}

pub(super) fn reshape(n: Node<'_>) -> Result<Tensor<'_>> {
    let (x, wanted) = (n.input(0), n.required_run_time_list("shape", 1)?);
    ensure!(wanted.len() <= MAX_RANK, "a tensor has rank {}, and the limit is {MAX_RANK}", wanted.len());
    let (copies, total) = (!n.flag("allowzero")?, x.total());
    let mut sizes = Vec::new();
    for (axis, &size) in wanted.iter().enumerate() {
        sizes.push(match x.extent(axis) {
            own if size == 0 && copies => own?,
            Ok(own) if size.depends_on_raw_data() && copies => size.equals(0).choose(own, size),
            _ => size,
        });
    }
    let is_open = |size: &Size| size.equals(-1);
    let rest = Size::product(&sizes.iter().map(|size| is_open(size).choose(1, *size)).collect::<Vec<_>>());
    if sizes.iter().any(|size| is_open(size) == 1) {
        let remainder = (total % rest).fixed().filter(|&left| left != 0);
        ensure!(rest.most() > 0 && remainder.is_none(), "cannot reshape {x} to {wanted:?}");
        ensure!(
            sizes.iter().filter(|size| is_open(size) == 1).count() == 1,
            "the shape {wanted:?} has a negative size"
        );
    }
    let unfit = || format!("cannot reshape {x} to {wanted:?}: the numbers of elements differ");
    // No size that comes from data can be more than the number of elements, unless there are none.
    let close = |size: &Size| match is_open(size).choose(total / rest, *size) {
        size if size.depends_on_raw_data() && total.most() > 0 => {
            n.w.require_at_most(size, total.most(), unfit)?;
            Ok(size.min(total.most()))
        }
        size => Ok(size),
    };
    let sizes = n.output_sizes(&sizes.iter().map(close).collect::<Result<Vec<_>>>()?)?;
    // `reshape` would check this too, but in terms of names that the model never gave.
    if wanted.iter().any(|size| size.depends_on_raw_data()) {
        n.w.require(total.equals(Size::product(&sizes)), unfit)?;
    }
    x.reshape(&sizes)
}

pub(super) fn flatten(n: Node<'_>) -> Result<Tensor<'_>> {
    let (x, axis) = (n.input(0), n.int("axis", 1)?);
    as_matrix(x, if axis == x.rank() as i64 { x.rank() } else { x.axis(axis)? })
}

/// The axes before `axis` become the rows, and the rest the columns.
pub(super) fn as_matrix(x: Tensor<'_>, axis: usize) -> Result<Tensor<'_>> {
    x.reshape(&[Size::product(&x.sizes()[..axis]), Size::product(&x.sizes()[axis..])])
}

pub(super) fn squeeze(n: Node<'_>) -> Result<Tensor<'_>> {
    let (x, shape) = (n.input(0), n.input(0).sizes());
    let listed = n.list("axes", 1)?.filter(|axes| !axes.is_empty());
    let ones = || Ok((0..x.rank()).filter(|&axis| shape[axis] == 1).collect());
    let axes: Vec<usize> = listed.as_ref().map_or_else(ones, |axes| positions(axes, x.rank()))?;
    for (axis, size) in shape.iter().enumerate() {
        if axes.contains(&axis) {
            n.w.require(size.equals(1), || format!("the axes {axes:?} of {x} do not all have size 1"))?;
        } else if listed.is_none() {
            n.w.require(size.equals(1).complement(), || {
                format!("the rank of its result would change where {size} is 1")
            })?;
        }
    }
    x.reshape(&(0..x.rank()).filter(|axis| !axes.contains(axis)).map(|axis| shape[axis]).collect::<Vec<_>>())
}

pub(super) fn unsqueeze(n: Node<'_>) -> Result<Tensor<'_>> {
    let (x, axes) = (n.input(0), n.required_list("axes", 1)?);
    ensure!(axes.len() <= MAX_RANK, "it adds more than {MAX_RANK} axes");
    let mut axes = positions(&axes, x.rank() + axes.len())?;
    axes.sort_unstable();
    axes.into_iter().try_fold(x, Axes::unsqueeze)
}

pub(super) fn transpose(n: Node<'_>) -> Result<Tensor<'_>> {
    let x = n.input(0);
    x.transpose(&n.ints("perm")?.map_or(Ok((0..x.rank()).rev().collect()), |order| positions(&order, x.rank()))?)
}

pub(super) fn expand(n: Node<'_>) -> Result<Tensor<'_>> {
    let x = n.input(0);
    let mut wanted = n.size_list(n.input(1))?;
    // Where x is not stretched, a size from data need only suit it.
    for (size, own) in wanted.iter_mut().rev().zip(x.sizes().into_iter().rev()) {
        if size.depends_on_raw_data() && own != 1 {
            n.w.require(size.equals(1).max(size.equals(own)), || format!("cannot expand {x} to that shape"))?;
            *size = Size::ONE;
        }
    }
    x.broadcast_to(&broadcast_sizes(&[x, n.zeros(&n.output_sizes(&wanted)?, DType::Bool)?])?)
}

pub(super) fn tile(n: Node<'_>) -> Result<Tensor<'_>> {
    let (x, repeats) = (n.input(0), n.required_run_time_list("repeats", 1)?);
    ensure!(repeats.len() == x.rank(), "`repeats` has {} entries, not {}", repeats.len(), x.rank());
    n.output_sizes(&repeats)?.into_iter().enumerate().filter(|&(_, times)| times != 1).try_fold(
        x,
        |x, (axis, times)| {
            x.unsqueeze(axis)?.repeat_each(axis, times)?.reshape(&resized(x.sizes(), axis, x.extent(axis)? * times))
        },
    )
}

pub(super) fn concat(n: Node<'_>) -> Result<Tensor<'_>> {
    Tensor::concatenate(&n.tensors(), n.input(0).axis(n.required_int("axis")?)?)
}

pub(super) fn split(n: Node<'_>) -> Result<Vec<Tensor<'_>>> {
    let x = n.input(0);
    let axis = x.axis(n.int("axis", 0)?)?;
    let (size, count) = (x.extent(axis)?, n.outputs.len() as i64);
    ensure!(count > 0 && n.int("num_outputs", count)? == count, "`num_outputs` is not the number of outputs");
    let part = (size + count - 1) / count;
    let even = || (0..count).map(|at| (size - part * at).max(0).min(part)).collect();
    pieces(x, axis, &n.run_time_list("split", 1)?.filter(|sizes| !sizes.is_empty()).unwrap_or_else(even))
}

/// Cuts an axis into pieces of these sizes.
pub(super) fn pieces<'a>(x: Tensor<'a>, axis: usize, sizes: &(impl Shape + ?Sized)) -> Result<Vec<Tensor<'a>>> {
    let (whole, mut end, mut pieces) = (x.extent(axis)?, Size::ZERO, Vec::new());
    let unfit = || format!("the sizes of the pieces do not add up to axis {axis} of {x}");
    for size in sizes.to_sizes() {
        x.w.require(size.less(0).max(whole.less(size)).complement(), unfit)?;
        let size = x.w.bounded(size.min(whole), "")?;
        x.w.require_at_most(end + size, whole, unfit)?;
        pieces.push(x.narrow(axis, end, size)?);
        end = end + size;
    }
    x.w.require(end.equals(whole), unfit).map(|()| pieces)
}

/// The axes in an optional list, or else the first `count`.
fn listed_axes(list: Option<Vec<i64>>, count: usize, x: Tensor<'_>) -> Result<Vec<usize>> {
    let axes = positions(&list.unwrap_or_else(|| (0..count as i64).collect()), x.rank())?;
    ensure!(axes.len() == count, "`axes` has {} entries, not {count}", axes.len());
    Ok(axes)
}

pub(super) fn slice(n: Node<'_>) -> Result<Tensor<'_>> {
    let (x, starts, ends) = (n.input(0), n.required_run_time_list("starts", 1)?, n.required_run_time_list("ends", 2)?);
    let axes = listed_axes(n.list("axes", 3)?, starts.len(), x)?;
    let given = n.list("steps", 4)?.unwrap_or_else(|| vec![1; axes.len()]);
    ensure!(ends.len() == axes.len() && given.len() == axes.len(), "`starts`, `ends` and `steps` differ in length");
    let (mut first, mut sizes, mut strides) = (vec![Size::ZERO; x.rank()], x.sizes(), vec![1; x.rank()]);
    for (at, axis) in axes.into_iter().enumerate().filter(|&(_, axis)| x.sizes()[axis] != 0) {
        let (size, step) = (sizes[axis], given[at].clamp(-sizes[axis].most().max(1), sizes[axis].most().max(1)));
        ensure!(step != 0, "a step is 0");
        let place = |edge: Size, least: i64| {
            let edge = edge.max(-size.most() - 1).min(size.most());
            let last = if step > 0 { size } else { size - 1 };
            edge.less(0).choose((edge + size).max(least), edge).min(last)
        };
        let (start, end) = (place(starts[at], 0), place(ends[at], if step > 0 { 0 } else { -1 }));
        let length = ((end - start) * step.signum()).max(0).ceil_div(step.abs());
        (first[axis], sizes[axis], strides[axis]) = (start, n.w.bounded(length, &n.size_name(0, axis))?, step);
    }
    x.section(&first, &sizes, &strides)
}

pub(super) fn pad(n: Node<'_>) -> Result<Tensor<'_>> {
    let (x, pads) = (n.input(0), n.required_run_time_list("pads", 1)?);
    let listed = n.list("axes", 3)?;
    let count = listed.as_ref().map_or(x.rank(), Vec::len);
    let axes = listed_axes(listed, count, x)?;
    check_sizes(
        "pads",
        &pads.iter().map(|pad| pad.fixed().unwrap_or(0)).collect::<Vec<_>>(),
        2 * count,
        -MAX_ELEMENTS,
    )?;
    let (mut low, mut high) = (vec![Size::ZERO; x.rank()], vec![Size::ZERO; x.rank()]);
    for (at, &axis) in axes.iter().enumerate() {
        // An amount from data may cut the whole axis, and needs a bound on what it adds.
        let most_cut = x.sizes()[axis].most();
        let bounded = |amount: Size| match amount.depends_on_raw_data() {
            true => {
                n.w.require_at_most(-most_cut, amount, || format!("padding cuts more than there is from {x}"))?;
                let added = n.w.bounded(amount, &n.size_name(0, axis))?;
                Result::<_>::Ok(added - n.w.bounded((-amount.max(-most_cut)).max(0), "")?)
            }
            false => Ok(amount),
        };
        (low[axis], high[axis]) = (bounded(pads[at])?, bounded(pads[count + at])?);
    }
    let mode = n.choice("mode", &["constant", "reflect", "edge", "wrap"])?;
    if mode == "constant" {
        let given = n.optional(2).filter(|fill| !fill.is_empty());
        let fill = given.map_or(Ok(n.w.scalar(x.dtype(), n.float("value", 0.0)?)), |fill| fill.reshape(&[]))?;
        return x.pad(fill, &low, &high, &vec![0; x.rank()]);
    }
    axes.into_iter().try_fold(x, |x, axis| {
        let x = x.pad_axis(axis, low[axis].min(0), high[axis].min(0), 0.0)?;
        repeat_edges(x, axis, [low[axis].max(0), high[axis].max(0)], mode)
    })
}

/// Pads an axis with its own elements.
fn repeat_edges<'a>(x: Tensor<'a>, axis: usize, [low, high]: [Size; 2], mode: &str) -> Result<Tensor<'a>> {
    let (w, size) = (x.w, x.extent(axis)?);
    if low + high == 0 {
        return Ok(x);
    }
    w.require(Size::ZERO.less(size).max((low + high).equals(0)), || {
        format!("axis {axis} of {x} has nothing to repeat")
    })?;
    let read = |first: Size, length: Size| {
        let at = w.iota(&[length], DType::I32, 0)? + first;
        let within = |period: Size| (at % period.max(1) + period) % period.max(1);
        let source = match mode {
            "wrap" => within(size),
            "reflect" => -(within(size * 2 - 2) - (size - 1)).abs() + (size - 1),
            _ => at.min(size - 1).max(0),
        };
        x.take(axis, source.known_ints().map_or(Ok(source), |known| w.size_list(&known.to_sizes(), DType::I32))?)
    };
    match all_fixed(&[low, size, high]) {
        Some(_) => Tensor::concatenate(&[read(-low, low)?, x, read(size, high)?], axis),
        None => read(-low, low + size + high),
    }
}

pub(super) fn center_crop_pad(n: Node<'_>) -> Result<Tensor<'_>> {
    let sizes = n.shape_input(1)?;
    listed_axes(n.ints("axes")?, sizes.len(), n.input(0))?.into_iter().zip(sizes).try_fold(
        n.input(0),
        |x, (axis, size)| {
            let growth = size - x.extent(axis)?;
            let before = growth.truncating_div(2.into());
            x.pad_axis(axis, before, growth - before, 0.0)
        },
    )
}

pub(super) fn depth_to_space(n: Node<'_>) -> Result<Tensor<'_>> {
    let ([batch, channels, height, width], block) = (n.input(0).extents()?, Size::from(n.count("blocksize", None)?));
    let depth = channels / (block * block);
    let (split, order) = match n.choice("mode", &["DCR", "CRD"])? {
        "DCR" => ([batch, block, block, depth, height, width], [0, 3, 4, 1, 5, 2]),
        _ => ([batch, depth, block, block, height, width], [0, 1, 4, 2, 5, 3]),
    };
    n.input(0).reshape(&split)?.transpose(&order)?.reshape(&[batch, depth, height * block, width * block])
}

pub(super) fn space_to_depth(n: Node<'_>) -> Result<Tensor<'_>> {
    let ([batch, channels, height, width], block) = (n.input(0).extents()?, Size::from(n.count("blocksize", None)?));
    let blocks = n.input(0).reshape(&[batch, channels, height / block, block, width / block, block])?;
    blocks.transpose(&[0, 3, 5, 1, 2, 4])?.reshape(&[batch, channels * block * block, height / block, width / block])
}

pub(super) fn trilu(n: Node<'_>) -> Result<Tensor<'_>> {
    let x = n.input(0).ranked(2)?;
    let plane = &x.sizes()[x.rank() - 2..];
    let above = n.w.iota(plane, DType::I32, 1)? - n.w.iota(plane, DType::I32, 0)?;
    let k = n.optional(1).map_or(Ok(n.w.scalar(DType::I32, 0.0)), |k| k.signed_indices()?.reshape(&[]))?;
    let k = k.max(-plane[0].most()).min(plane[1].most()).convert(DType::I32);
    Ok(if n.int("upper", 1)? != 0 { above.ge(k) } else { above.le(k) }.select(x, x.like(0)))
}
