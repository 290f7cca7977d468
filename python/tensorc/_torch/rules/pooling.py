"""Pooling over the last two or three axes, and its gradients."""

import dataclasses
import math
from collections.abc import Callable, Sequence
from typing import Any

import torch

from ..builder import Builder, Operand, Tensor, extremes
from ..sizes import Shape, Size, fixed, floor_div, inverse, is_symbolic, memory_order, resized
from ..table import Call, aten, rule
from .indexing import put, take


def _pooled_axes(call: Call) -> int:
    return 3 if "3d" in call.node.target.name() else 2


@dataclasses.dataclass(frozen=True)
class Window:
    """Each field has an entry for every axis of the input."""

    sizes: Sequence[int]
    strides: Sequence[int]
    low: Sequence[int]
    high: Sequence[int]
    dilations: Sequence[int]

    @staticmethod
    def of(
        call: Call, x: Tensor, sizes: Shape, strides: Shape, padding: Shape, dilations: Shape, ceil: bool
    ) -> "Window":
        def for_all_axes(given: Shape, default: int) -> list[int]:
            count = _pooled_axes(call)
            return [default] * (x.rank - count) + fixed(*given) * (count // len(given))

        steps, low = for_all_axes(strides or sizes, 1), for_all_axes(padding, 0)
        # Rounding the count of windows up may add one that PyTorch drops again.
        high = [margin + (step - 1) * ceil for margin, step in zip(low, steps, strict=True)]
        return Window(for_all_axes(sizes, 1), steps, low, high, for_all_axes(dilations, 1))

    def attributes(self) -> dict[str, object]:
        padding = [list(pair) for pair in zip(self.low, self.high, strict=True)]
        spelt = f"dense<{padding}> : tensor<{len(padding)}x2xi64>"
        return {"window_dimensions": self.sizes, "window_strides": self.strides, "padding": spelt}

    def counts(self, x: Tensor) -> list[Size]:
        axes = zip(x.shape, self.sizes, self.strides, self.low, self.high, self.dilations, strict=True)
        return [floor_div(n + low + high - (size - 1) * gap - 1, step) + 1 for n, size, step, low, high, gap in axes]

    def fold(
        self, inputs: Sequence[Tensor], initial: Sequence[float], combine: Callable[..., Any], shape: Shape
    ) -> list[Tensor]:
        b, dtypes = inputs[0].b, [it.dtype for it in inputs]
        operands = [*inputs, *map(b.tensor, initial, dtypes)]
        results, body = [(self.counts(inputs[0]), dtype) for dtype in dtypes], b.region(dtypes * 2, combine)
        folded = b.ops("reduce_window", operands, results, body, window_dilations=self.dilations, **self.attributes())
        return [_fitted(it, shape) for it in folded]

    def divisors(self, x: Tensor, shape: Shape, counts_padding: bool) -> Tensor:
        """How many elements each window averages."""
        total = x.b.tensor(1, torch.int32)
        for axis in range(x.rank):
            size, margin = self.sizes[axis], self.low[axis]
            if self.high[axis] == margin and (counts_padding or not margin):
                total *= size
            else:
                start, extra = x.b.positions(shape, axis) * self.strides[axis] - margin, margin * counts_padding
                total *= (start + size).min(x.shape[axis] + extra) - start.max(-extra)
        return total


def _fitted(x: Tensor, shape: Shape) -> Tensor:
    """Cut or padded with zeros at the ends of its axes."""
    if x.shape == tuple(shape):
        return x
    return x.pad([0] * x.rank, [wanted - size for wanted, size in zip(shape, x.shape, strict=True)])


def _keeps(best: Tensor, other: Tensor) -> Tensor:
    """PyTorch picks the first largest element, or the last NaN."""
    return ~((other > best) | other.is_nan())


def _better(best: Tensor, place: Tensor, other: Tensor, other_place: Tensor) -> list[Tensor]:
    stays = (other_place < 0) | ((place >= 0) & _keeps(best, other))
    return [stays.select(best, other), stays.select(place, other_place)]


@rule(aten.max_pool2d_with_indices, aten.max_pool3d_with_indices)
def max_pool(call: Call, x: Tensor, *window_arguments: Any) -> list[Tensor | None]:
    window, least = Window.of(call, x, *window_arguments), extremes(x.dtype)[0]
    if not call.uses(1):
        return [*window.fold([x], [least], Tensor.max, call.shape), None]
    places = call.b.tensor(0, torch.int32)
    for axis in range(x.rank - _pooled_axes(call), x.rank):
        places = places * x.shape[axis] + call.b.positions(x.shape, axis)
    return [*window.fold([x, places.broadcast_to(x.shape)], [least, -1], _better, call.shape)]


@rule(aten.max_pool2d_with_indices_backward, aten.max_pool3d_with_indices_backward)
def max_pool_backward(call: Call, gradient: Tensor, x: Tensor, *arguments: Any) -> Tensor:
    """Without the places of the maxima it finds them again, which spares saving them and a scatter."""
    *window_arguments, places = arguments
    if places is not None:
        return scatter_to_maxima(call, gradient, x, places)
    b, window, gradient = call.b, Window.of(call, x, *window_arguments), gradient.widened()
    operands = [x.widened(), _fitted(gradient, window.counts(x)), b.tensor(0, gradient.dtype)]
    regions = [b.region([gradient.dtype] * 2, body) for body in (_keeps, Tensor.__add__)]
    return b.op("select_and_scatter", operands, x.shape, gradient.dtype, *regions, **window.attributes())


@rule(aten.adaptive_max_pool2d_backward, aten.adaptive_max_pool3d_backward)
def scatter_to_maxima(call: Call, gradient: Tensor, x: Tensor, places: Tensor) -> Tensor:
    leading = x.rank - _pooled_axes(call)
    gradient, places = (it.reshape([*it.shape[:leading], math.prod(it.shape[leading:])]) for it in (gradient, places))
    zeros = call.b.full([*x.shape[:leading], math.prod(x.shape[leading:])], 0, call.wide)
    return put(zeros, {leading: places}, gradient, Tensor.__add__, batch=range(leading)).reshape(x.shape)


@rule(aten.avg_pool2d, aten.avg_pool3d)
def average_pool(
    call: Call,
    x: Tensor,
    sizes: Shape,
    strides: Shape,
    padding: Shape,
    ceil: bool,
    counts_padding: bool,
    divisor: int | None,
) -> Tensor:
    window = Window.of(call, x, sizes, strides, padding, [1], ceil)
    (sums,) = window.fold([x.widened()], [0], Tensor.__add__, call.shape)
    return sums / (divisor or window.divisors(x, call.shape, counts_padding))


@rule(aten.avg_pool2d_backward, aten.avg_pool3d_backward)
def average_pool_backward(
    call: Call,
    gradient: Tensor,
    x: Tensor,
    sizes: Shape,
    strides: Shape,
    padding: Shape,
    ceil: bool,
    counts_padding: bool,
    divisor: int | None,
) -> Tensor:
    window = Window.of(call, x, sizes, strides, padding, [1], ceil)
    shares = gradient.widened() / (divisor or window.divisors(x, gradient.shape, counts_padding))
    for axis in reversed(range(x.rank - _pooled_axes(call), x.rank)):
        shares, margin = _spread(shares, axis, window.sizes[axis], window.strides[axis]), window.low[axis]
        shares = shares.pad_axis(axis, -margin, x.shape[axis] + margin - shares.shape[axis])
    return shares


def _spread(shares: Tensor, axis: int, size: int, step: int) -> Tensor:
    """For each position along a padded axis, the sum of the shares of the windows that hold it.

    The axis is cut into blocks of `step`. A window covers `whole` blocks, and the first `rest` positions of one more.
    """
    whole, rest = divmod(size, step)
    blocks = shares.shape[axis] + (size - 1) // step

    def sums_of_last(count: int) -> Tensor:
        sums, ones, zeros = shares, [1] * shares.rank, [0] * shares.rank
        if count > 1:
            margins = resized(zeros, axis, count - 1)
            window = Window(resized(ones, axis, count), ones, margins, margins, ones)
            (sums,) = window.fold([shares], [0], Tensor.__add__, window.counts(shares))
        return _fitted(sums, resized(shares.shape, axis, blocks)).reshape(resized(shares.shape, axis, blocks, 1))

    shape = resized(shares.shape, axis, blocks, step)
    spread: Operand = sums_of_last(whole) if whole else 0
    if rest:
        spread = (shares.b.positions(shape, axis + 1) < rest).select(sums_of_last(whole + 1), spread)
    return shares.b.full(shape, spread, shares.dtype).reshape(resized(shares.shape, axis, blocks * step))


def _bins(b: Builder, inputs: Size, outputs: Size) -> tuple[Tensor, Tensor]:
    """Where each output's bin starts, and its length. With the sizes exchanged, these are the bins that hold each input."""
    # The product of two sizes can pass 32 bits.
    output = b.iota([outputs], 0, torch.int64)
    start, end = output * inputs / outputs, ((output + 1) * inputs + (outputs - 1)) / outputs
    return start.to(torch.int32), (end - start).to(torch.int32)


def _sums_of_bins(x: Tensor, axis: int, outputs: Size) -> Tensor:
    inputs = x.shape[axis]
    if not is_symbolic(inputs) and not is_symbolic(outputs) and inputs % outputs == 0:
        return x.split_axis(axis, outputs).sum([axis + 1]).reshape(resized(x.shape, axis, outputs))
    if not is_symbolic(inputs) and not is_symbolic(outputs) and outputs % inputs == 0:
        return _spread(x, axis, outputs // inputs, outputs // inputs)
    starts, lengths = _bins(x.b, inputs, outputs)
    longest = floor_div(inputs + 2 * outputs - 2, outputs)
    taps = x.b.positions([longest, outputs], 0)
    values = take(x, {axis: starts + taps}, axis)
    is_in_bin = (taps < lengths).broadcast(values.shape, [axis, axis + 1])
    return is_in_bin.select(values, 0).sum([axis]).reshape(resized(x.shape, axis, outputs))


def _in_memory_order(call: Call) -> tuple[Sequence[int], list[int]]:
    """The order of the result's axes, and the pooled ones' places in it. With channels last, a tap is then a whole row."""
    order = memory_order(call.results[0])
    return order, [at for at, axis in enumerate(order) if axis >= len(order) - _pooled_axes(call)]


@rule(aten._adaptive_avg_pool2d, aten._adaptive_avg_pool3d)
def adaptive_average_pool(call: Call, x: Tensor, _sizes: Shape) -> Tensor:
    order, axes = _in_memory_order(call)
    x = x.widened().transpose(order)
    for axis in axes:
        outputs = call.shape[order[axis]]
        _, lengths = _bins(call.b, x.shape[axis], outputs)
        x = _sums_of_bins(x, axis, outputs) / lengths.along(axis, x.rank)
    return x.transpose(inverse(order))


@rule(aten._adaptive_avg_pool2d_backward, aten._adaptive_avg_pool3d_backward)
def adaptive_average_pool_backward(call: Call, gradient: Tensor, x: Tensor) -> Tensor:
    if 0 in gradient.shape:
        return call.b.tensor(0, call.dtype)
    order, axes = _in_memory_order(call)
    gradient = gradient.widened().transpose(order)
    for axis in reversed(axes):
        inputs = x.shape[order[axis]]
        _, lengths = _bins(call.b, inputs, gradient.shape[axis])
        gradient = _sums_of_bins(gradient / lengths.along(axis, x.rank), axis, inputs)
    return gradient.transpose(inverse(order))
