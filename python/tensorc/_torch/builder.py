"""Writes StableHLO. A `Tensor` has NumPy's operators and broadcasting, and its sizes may be formulas."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
import torch

from .._arrays import NDArray
from . import formulas
from .sizes import Shape, Size, Symbol, broadcast_shapes, floor_div, formula, is_symbolic, resized

# StableHLO's name for each type, and NumPy's.
ELEMENTS = {
    torch.bool: ("i1", "bool"),
    torch.int8: ("i8", "int8"),
    torch.int16: ("i16", "int16"),
    torch.int32: ("i32", "int32"),
    torch.int64: ("i64", "int64"),
    torch.uint8: ("ui8", "uint8"),
    torch.uint16: ("ui16", "uint16"),
    torch.uint32: ("ui32", "uint32"),
    torch.uint64: ("ui64", "uint64"),
    torch.float16: ("f16", "float16"),
    torch.bfloat16: ("bf16", "bfloat16"),
    torch.float32: ("f32", "float32"),
    torch.float64: ("f64", "float64"),
    torch.complex64: ("complex<f32>", "complex64"),
    torch.complex128: ("complex<f64>", "complex128"),
}

# A tensor, a number or a formula. The last two take the type of the tensor that they meet. SymPy has no annotations.
Operand: TypeAlias = Any
Combiner: TypeAlias = Callable[["Tensor", "Tensor"], "Tensor"]


def quoted(text: str) -> str:
    return (
        '"' + "".join(chr(it) if 32 <= it < 127 and it not in b'"\\' else f"\\{it:02X}" for it in text.encode()) + '"'
    )


def _attribute(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return f"array<i64: {', '.join(map(str, value))}>" if value else "array<i64>"
    return str(value)


def _hexadecimal(values: NDArray) -> str:
    return f'dense<"0x{values.tobytes().hex()}">'


@functools.lru_cache(1024)
def _splat(number: complex, dtype: torch.dtype, _spelling: str) -> str:
    """The spelling keeps the two zeros apart in the cache."""
    if dtype.is_floating_point or dtype.is_complex:
        with np.errstate(over="ignore"):
            return _hexadecimal(
                np.array(complex(number) if dtype.is_complex else float(number.real)).astype(ELEMENTS[dtype][1])
            )
    if dtype == torch.bool:
        return f"dense<{_attribute(bool(number))}>"
    least, bits = torch.iinfo(dtype).min, torch.iinfo(dtype).bits
    return f"dense<{(int(number.real) - least) % (1 << bits) + least}>"


class Builder:
    """The body of one function."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.location = ""
        # The value of each symbol, and of each formula that has been computed from them.
        self.numbers: dict[Symbol, Tensor] = {}
        self._names = itertools.count()

    def value(self, shape: Shape, dtype: torch.dtype) -> Tensor:
        """A new name, for an argument or a result."""
        return Tensor(self, f"%{next(self._names)}", shape, dtype)

    def ops(
        self,
        name: str,
        operands: Sequence[Tensor],
        results: Sequence[tuple[Shape, torch.dtype]],
        *regions: str,
        **attributes: object,
    ) -> list[Tensor]:
        """An operation with any number of results. A name without a dialect is StableHLO's."""
        made = [self.value(*result) for result in results]
        line = f'"{name if "." in name else "stablehlo." + name}"({", ".join(it.name for it in operands)})'
        if made:
            line = f"{', '.join(it.name for it in made)} = {line}"
        if regions:
            line += f" ({', '.join(regions)})"
        if attributes:
            line += f" {{{', '.join(f'{key} = {_attribute(value)}' for key, value in attributes.items())}}}"
        types = [", ".join(it.type for it in side) for side in (operands, made)]
        self.lines.append(f"{line} : ({types[0]}) -> ({types[1]}){self.location}")
        return made

    def op(
        self,
        name: str,
        operands: Sequence[Tensor],
        shape: Shape,
        dtype: torch.dtype,
        *regions: str,
        **attributes: object,
    ) -> Tensor:
        return self.ops(name, operands, [(shape, dtype)], *regions, **attributes)[0]

    def region(
        self, dtypes: Sequence[torch.dtype], body: Callable[..., Tensor | Sequence[Tensor]], shape: Shape = ()
    ) -> str:
        outer, self.lines = self.lines, []
        arguments = [self.value(shape, dtype) for dtype in dtypes]
        results = body(*arguments)
        self.ops("return", [results] if isinstance(results, Tensor) else results, [])
        lines, self.lines = self.lines, outer
        return "\n".join([f"{{\n^entry({', '.join(f'{it.name}: {it.type}' for it in arguments)}):", *lines, "}"])

    def constant(self, values: torch.Tensor) -> Tensor:
        if not values.numel():
            return self.full(values.shape, 0, values.dtype)
        ty = self.value(values.shape, values.dtype).type
        data = values.flatten().clone().view(torch.uint8).numpy()
        return self.op("constant", [], values.shape, values.dtype, value=f"{_hexadecimal(data)} : {ty}")

    def tensor(self, operand: Operand, dtype: torch.dtype) -> Tensor:
        """An operand in that type."""
        if isinstance(operand, Tensor):
            return operand.to(dtype)
        if is_symbolic(operand := formula(operand)):
            return formulas.compute(self, operand).to(dtype)
        value = f"{_splat(operand, dtype, repr(operand))} : tensor<{ELEMENTS[dtype][0]}>"
        return self.op("constant", [], (), dtype, value=value)

    def full(self, shape: Shape, fill: Operand, dtype: torch.dtype) -> Tensor:
        return self.tensor(fill, dtype).broadcast_to(shape)

    def iota(self, shape: Shape, axis: int, dtype: torch.dtype = torch.int32) -> Tensor:
        return self.sized("iota", "dynamic_iota", [], shape, dtype, iota_dimension=axis)

    def positions(self, shape: Shape, axis: int) -> Tensor:
        """The positions along one axis of a shape, with size 1 along the others."""
        return self.iota(resized([1] * len(shape), axis, shape[axis]), axis)

    def sizes(self, sizes: Shape) -> Tensor:
        return concatenate([self.tensor(size, torch.int64).reshape([1]) for size in sizes], 0)

    def sized(
        self,
        static: str,
        dynamic: str,
        operands: Sequence[Tensor],
        shape: Shape,
        dtype: torch.dtype,
        **attributes: object,
    ) -> Tensor:
        """An operation whose dynamic form takes the shape of its result as a last operand."""
        if any(is_symbolic(formula(size)) for size in shape):
            return self.op(dynamic, [*operands, self.sizes(shape)], shape, dtype, **attributes)
        return self.op(static, operands, shape, dtype, **attributes)


def elementwise(name: str, *operands: Tensor, dtype: torch.dtype | None = None, **attributes: object) -> Tensor:
    first, last = operands[0], operands[-1]
    shape = first.shape
    if any(it.shape != shape for it in operands):
        name = "chlo.broadcast_" + name.removeprefix("chlo.")
        shape = tuple(broadcast_shapes(*(it.shape for it in operands)))
    return first.b.op(name, operands, shape, dtype or last.dtype, **attributes)


def concatenate(parts: Sequence[Tensor], axis: int) -> Tensor:
    first = parts[0]
    shape = resized(first.shape, axis, sum(it.shape[axis] for it in parts))
    return first.b.op("concatenate", parts, shape, first.dtype, dimension=axis) if parts[1:] else first


def stack(parts: Sequence[Tensor]) -> Tensor:
    """Along a new last axis."""
    return concatenate([it.reshape([*it.shape, 1]) for it in parts], parts[0].rank)


def extremes(dtype: torch.dtype) -> tuple[float, float]:
    if dtype.is_floating_point:
        return -math.inf, math.inf
    return (False, True) if dtype == torch.bool else (torch.iinfo(dtype).min, torch.iinfo(dtype).max)


def widened(dtype: torch.dtype) -> torch.dtype:
    """The type that PyTorch computes in."""
    return torch.float32 if dtype in (torch.float16, torch.bfloat16) else dtype


def _binary(name: str, is_reflected: bool = False) -> Callable[[Tensor, Operand], Tensor]:
    def method(x: Tensor, other: Operand) -> Tensor:
        y = x.b.tensor(other, x.dtype)
        return elementwise(name, y, x) if is_reflected else elementwise(name, x, y)

    return method


def _comparison(direction: str) -> Callable[[Tensor, Operand], Tensor]:
    def method(x: Tensor, other: Operand) -> Tensor:
        spelt = f"#stablehlo<comparison_direction {direction}>"
        return elementwise("compare", x, x.b.tensor(other, x.dtype), dtype=torch.bool, comparison_direction=spelt)

    return method


class Tensor:
    """A value. A binary operation has the type of its first tensor, and integers divide as in C."""

    def __init__(self, b: Builder, name: str, shape: Shape, dtype: torch.dtype) -> None:
        self.b, self.name, self.dtype = b, name, dtype
        self.shape: tuple[Size, ...] = tuple(map(formula, shape))
        self.rank = len(self.shape)
        self.type = f"tensor<{''.join('?x' if is_symbolic(it) else f'{it}x' for it in self.shape)}{ELEMENTS[dtype][0]}>"
        # What it is a view of, for the rules that can read that directly.
        self.reshaped_from: Tensor | None = None
        self.transposed_from: Tensor | None = None
        # The axes along which it is known to be a broadcast.
        self.broadcast_axes: set[int] = set()

    __add__, __radd__ = _binary("add"), _binary("add", True)
    __sub__, __rsub__ = _binary("subtract"), _binary("subtract", True)
    __mul__, __rmul__ = _binary("multiply"), _binary("multiply", True)
    __truediv__, __rtruediv__ = _binary("divide"), _binary("divide", True)
    __mod__, __pow__ = _binary("remainder"), _binary("power")
    __and__, __or__, __xor__ = _binary("and"), _binary("or"), _binary("xor")
    __lt__, __le__, __gt__, __ge__ = _comparison("LT"), _comparison("LE"), _comparison("GT"), _comparison("GE")
    eq, ne = _comparison("EQ"), _comparison("NE")

    def max(self, other: Operand) -> Tensor:
        return _binary("maximum")(self, other)

    def min(self, other: Operand) -> Tensor:
        return _binary("minimum")(self, other)

    def __bool__(self) -> bool:
        raise TypeError("a tensor has no value while it is being compiled")

    def __neg__(self) -> Tensor:
        return self.map("negate")

    def __invert__(self) -> Tensor:
        return self.map("not")

    def __abs__(self) -> Tensor:
        return elementwise("abs", self, dtype=self.dtype.to_real() if self.dtype.is_complex else None)

    def map(self, name: str) -> Tensor:
        return elementwise(name, self)

    def is_nan(self) -> Tensor:
        return self.ne(self)

    def select(self, then: Operand, otherwise: Operand) -> Tensor:
        """`then` where this holds. One of the two must be a tensor."""
        dtype = (then if isinstance(then, Tensor) else otherwise).dtype
        return elementwise("select", self, self.b.tensor(then, dtype), self.b.tensor(otherwise, dtype))

    def to(self, dtype: torch.dtype) -> Tensor:
        if dtype == self.dtype:
            return self
        return self.ne(0) if dtype == torch.bool else elementwise("convert", self, dtype=dtype)

    def widened(self) -> Tensor:
        return self.to(widened(self.dtype))

    def count(self, axes: Sequence[int] | None = None) -> Size:
        return math.prod(self.shape if axes is None else [self.shape[axis] for axis in axes])

    def reshape(self, shape: Shape) -> Tensor:
        source = self if self.reshaped_from is None else self.reshaped_from
        if tuple(shape) == source.shape:
            return source
        result = self.b.sized("reshape", "dynamic_reshape", [source], shape, self.dtype)
        result.reshaped_from = source
        return result

    def broadcast(self, shape: Shape, axes: Sequence[int]) -> Tensor:
        """`axes` has the place of each of its own axes in the shape."""
        if tuple(shape) == self.shape and list(axes) == sorted(axes):
            return self
        names = "broadcast_in_dim", "dynamic_broadcast_in_dim"
        result = self.b.sized(*names, [self], shape, self.dtype, broadcast_dimensions=list(axes))
        varying = {to for axis, to in enumerate(axes) if self.shape[axis] != 1 and axis not in self.broadcast_axes}
        result.broadcast_axes = set(range(len(shape))) - varying
        return result

    def broadcast_to(self, shape: Shape) -> Tensor:
        return self.broadcast(shape, range(len(shape) - self.rank, len(shape)))

    def along(self, axis: int, rank: int) -> Tensor:
        """A vector, along one axis of a tensor of that rank."""
        return self.reshape(resized([1] * rank, axis, self.shape[0]))

    def transpose(self, order: Sequence[int]) -> Tensor:
        if list(order) == list(range(self.rank)):
            return self
        result = self.b.op("transpose", [self], [self.shape[it] for it in order], self.dtype, permutation=list(order))
        result.transposed_from = self
        return result

    def move_axis(self, axis: int, to: int) -> Tensor:
        order = resized(range(self.rank), axis)
        return self.transpose([*order[:to], axis, *order[to:]])

    def reverse(self, axes: Sequence[int]) -> Tensor:
        return self.b.op("reverse", [self], self.shape, self.dtype, dimensions=list(axes))

    def narrow(self, axis: int, start: Size, length: Size, step: int = 1) -> Tensor:
        if start == 0 and step == 1 and length == self.shape[axis]:
            return self
        starts, steps = resized([0] * self.rank, axis, start), resized([1] * self.rank, axis, step)
        end = start + (length - 1) * step + 1 if length != 0 else start
        limits, shape = resized(self.shape, axis, end), resized(self.shape, axis, length)
        if any(map(is_symbolic, [start, *limits])):
            return self.b.op(
                "real_dynamic_slice", [self, *map(self.b.sizes, (starts, limits, steps))], shape, self.dtype
            )
        return self.b.op("slice", [self], shape, self.dtype, start_indices=starts, limit_indices=limits, strides=steps)

    def at(self, axis: int, position: Size) -> Tensor:
        return self.narrow(axis, position, 1).reshape(resized(self.shape, axis))

    def pad(self, low: Shape, high: Shape, fill: Operand = 0, gaps: Sequence[int] = ()) -> Tensor:
        gaps, operands = list(gaps) or [0] * self.rank, [self, self.b.tensor(fill, self.dtype)]
        shape = [a + size + (size - 1) * gap + z for a, size, gap, z in zip(low, self.shape, gaps, high, strict=True)]
        if any(map(is_symbolic, [*low, *high])):
            return self.b.op("dynamic_pad", [*operands, *map(self.b.sizes, (low, high, gaps))], shape, self.dtype)
        amounts = {"edge_padding_low": low, "edge_padding_high": high, "interior_padding": gaps}
        return self.b.op("pad", operands, shape, self.dtype, **amounts)

    def pad_axis(self, axis: int, low: Size, high: Size, fill: Operand = 0, gap: int = 0) -> Tensor:
        lows, highs, gaps = (resized([0] * self.rank, axis, amount) for amount in (low, high, gap))
        return self.pad(lows, highs, fill, gaps)

    def split_axis(self, axis: int, parts: Size) -> Tensor:
        return self.reshape(resized(self.shape, axis, parts, floor_div(self.shape[axis], parts)))

    def reduce(self, axes: Sequence[int], identity: float, combine: Combiner) -> Tensor:
        """The axes stay, with size 1."""
        operands, body = [self, self.b.tensor(identity, self.dtype)], self.b.region([self.dtype] * 2, combine)
        shape = [size for axis, size in enumerate(self.shape) if axis not in axes]
        result = self.b.op("reduce", operands, shape, self.dtype, body, dimensions=sorted(axes))
        return result.reshape([1 if axis in axes else size for axis, size in enumerate(self.shape)])

    def sum(self, axes: Sequence[int]) -> Tensor:
        return self.reduce(axes, 0, Tensor.__add__)

    def mean(self, axes: Sequence[int]) -> Tensor:
        return self.sum(axes) / self.count(axes)

    def largest(self, axes: Sequence[int]) -> Tensor:
        return self.reduce(axes, extremes(self.dtype)[0], Tensor.max)

    def smallest(self, axes: Sequence[int]) -> Tensor:
        return self.reduce(axes, extremes(self.dtype)[1], Tensor.min)

    def all(self, axes: Sequence[int]) -> Tensor:
        return self.reduce(axes, True, Tensor.__and__)

    def scan(self, axis: int, identity: float, combine: Combiner) -> Tensor:
        """The running totals."""
        rest = resized(self.shape, axis)
        body = self.b.region([self.dtype] * 2, lambda x, total: [combine(x, total)] * 2, rest)
        operands, results = (
            [self, self.b.full(rest, identity, self.dtype)],
            [(self.shape, self.dtype), (rest, self.dtype)],
        )
        return self.b.ops("chlo.scan", operands, results, body, dimension=axis, operandSegmentSizes="array<i32: 1, 1>")[
            0
        ]

    def floor_div(self, other: Operand) -> Tensor:
        """For integers."""
        return self / other - self._is_cut_upwards(other).to(self.dtype)

    def floor_mod(self, other: Operand) -> Tensor:
        return self._is_cut_upwards(other).select(self % other + other, self % other)

    def _is_cut_upwards(self, divisor: Operand) -> Tensor:
        rest = self % divisor
        return rest.ne(0) & (rest < 0).ne(self.b.tensor(divisor, self.dtype) < 0)
