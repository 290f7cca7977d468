"""Elementwise operations, with PyTorch's type promotion."""

import math
import operator
from collections.abc import Callable
from typing import Any

import torch
from torch._inductor import inductor_prims
from torch._prims_common import ELEMENTWISE_TYPE_PROMOTION_KIND, elementwise_dtypes
from torch.fx import Node

from ..builder import Operand, Tensor, elementwise
from ..table import Call, Unsupported, aten, prims, rule

Function = Callable[..., Tensor]


def pointwise(
    *operations: Any, operands: int = 1, dtype: Callable[[Call], torch.dtype] = lambda call: call.wide
) -> Any:
    """Registers a function whose first arguments are brought to one type: by default, the one to compute the result in."""

    def register(function: Function) -> Function:
        @rule(*operations)
        def promote(call: Call, *arguments: Any) -> Tensor:
            common = dtype(call)
            promoted = [None if it is None else call.b.tensor(it, common) for it in arguments[:operands]]
            return function(*promoted, *arguments[operands:])

        return function

    return register


def common_type(call: Call) -> torch.dtype:
    """The type in which operands are compared."""
    traced = [it.meta["val"] if isinstance(it, Node) else it for it in call.node.args]
    return elementwise_dtypes(*traced, type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.NO_OPMATH)[1]


def result_type(call: Call) -> torch.dtype:
    return call.dtype


def _named(name: str) -> Function:
    return lambda *operands: elementwise(name, *operands)


def _rounding(name: str) -> Function:
    return lambda x: x.map(name) if x.dtype.is_floating_point else x


def trunc(x: Tensor) -> Tensor:
    return (x < 0).select(x.map("ceil"), x.map("floor")) if x.dtype.is_floating_point else x


def is_negative(x: Tensor) -> Tensor:
    """Whether the sign bit is set."""
    if not x.dtype.is_floating_point:
        return x < 0
    bits = torch.int64 if x.dtype == torch.float64 else torch.int32
    return elementwise("bitcast_convert", x.widened(), dtype=bits) < 0


def floor_divide(x: Tensor, y: Tensor) -> Tensor:
    """As in Python, a quotient of floats agrees with the remainder, which is exact."""
    if not x.dtype.is_floating_point:
        return x.floor_div(y)
    rest = x % y
    whole = (x - rest) / y - (rest.ne(0) & (rest < 0).ne(y < 0)).to(x.dtype)
    return y.eq(0).select(x / y, whole.eq(0).select(x / y * 0, whole.map("round_nearest_even")))


UNARY: dict[Any, Function] = {
    aten.acos: _named("chlo.acos"),
    aten.acosh: _named("chlo.acosh"),
    aten.asin: _named("chlo.asin"),
    aten.asinh: _named("chlo.asinh"),
    aten.atan: _named("chlo.atan"),
    aten.atanh: _named("chlo.atanh"),
    aten.bitwise_not: operator.invert,
    aten.ceil: _rounding("ceil"),
    aten.cos: _named("cosine"),
    aten.cosh: _named("chlo.cosh"),
    aten.digamma: _named("chlo.digamma"),
    aten.erf: _named("chlo.erf"),
    aten.erfc: _named("chlo.erfc"),
    aten.erfinv: _named("chlo.erf_inv"),
    aten.exp: _named("exponential"),
    aten.exp2: _named("exp2"),
    aten.expm1: _named("exponential_minus_one"),
    aten.floor: _rounding("floor"),
    aten.lgamma: _named("chlo.lgamma"),
    aten.log: _named("log"),
    aten.log10: lambda x: x.map("log") / math.log(10),
    aten.log1p: _named("log_plus_one"),
    aten.log2: _named("log2"),
    aten.neg: operator.neg,
    aten.reciprocal: lambda x: 1 / x,
    aten.relu: lambda x: x.max(0),
    aten.round.default: _rounding("round_nearest_even"),
    aten.rsqrt: _named("rsqrt"),
    aten.sigmoid: _named("logistic"),
    aten.sign: lambda x: x if x.dtype == torch.bool else (x > 0).to(x.dtype) - (x < 0),
    aten.silu: lambda x: x * x.map("logistic"),
    aten.sin: _named("sine"),
    aten.sinh: _named("chlo.sinh"),
    aten.sqrt: _named("sqrt"),
    aten.tan: _named("tan"),
    aten.tanh: _named("tanh"),
    aten.trunc: trunc,
}

BINARY: dict[Any, Function] = {
    aten.atan2: _named("atan2"),
    aten.bitwise_and: operator.and_,
    aten.bitwise_left_shift: _named("shift_left"),
    aten.bitwise_or: operator.or_,
    aten.bitwise_right_shift: lambda x, y: elementwise(
        "shift_right_arithmetic" if x.dtype.is_signed else "shift_right_logical", x, y
    ),
    aten.bitwise_xor: operator.xor,
    aten.copysign: lambda x, y: is_negative(y).select(-abs(x), abs(x)),
    aten.floor_divide: floor_divide,
    aten.fmax: lambda x, y: ((x > y) | y.is_nan()).select(x, y),
    aten.fmin: lambda x, y: ((x < y) | y.is_nan()).select(x, y),
    aten.fmod: operator.mod,
    aten.maximum: Tensor.max,
    aten.minimum: Tensor.min,
    aten.mul: operator.mul,
    aten.pow: operator.pow,
    aten.remainder: Tensor.floor_mod,
}

COMPARISONS: dict[Any, Function] = {
    aten.eq: Tensor.eq,
    aten.ge: operator.ge,
    aten.gt: operator.gt,
    aten.le: operator.le,
    aten.lt: operator.lt,
    aten.ne: Tensor.ne,
}

LOGIC: dict[Any, Function] = {
    aten.logical_and: operator.and_,
    aten.logical_not: operator.invert,
    aten.logical_or: operator.or_,
    aten.logical_xor: operator.xor,
}

# Their operand keeps its own type.
PROPERTIES: dict[Any, Function] = {
    aten.abs: lambda x: abs(x) if x.dtype.is_signed else x,
    aten.isinf: lambda x: abs(x).eq(math.inf) if x.dtype.is_floating_point or x.dtype.is_complex else x.is_nan(),
    aten.isnan: Tensor.is_nan,
    aten.signbit: is_negative,
}

for operation, function in UNARY.items():
    pointwise(operation)(function)
for operation, function in (BINARY | LOGIC).items():
    pointwise(operation, operands=2)(function)
for operation, function in COMPARISONS.items():
    pointwise(operation, operands=2, dtype=common_type)(function)
for operation, function in PROPERTIES.items():
    pointwise(operation, dtype=common_type)(function)


def scaled(x: Tensor, factor: Operand) -> Tensor:
    return x if factor == 1 else x * factor


@pointwise(aten.add, operands=2)
def add(x: Tensor, y: Tensor, alpha: Operand) -> Tensor:
    return x + scaled(y, alpha)


@pointwise(aten.sub, operands=2)
def sub(x: Tensor, y: Tensor, alpha: Operand) -> Tensor:
    return x - scaled(y, alpha)


@pointwise(aten.div, aten.true_divide, operands=2)
def div(x: Tensor, y: Tensor, rounding_mode: str | None = None) -> Tensor:
    if rounding_mode == "floor":
        return floor_divide(x, y)
    return trunc(x / y) if rounding_mode == "trunc" else x / y


@pointwise(aten.pow.Tensor_Scalar)
def power(x: Tensor, exponent: Operand) -> Tensor:
    """PyTorch has these cases too, and they differ from the general one at −∞."""
    cases: dict[float, Callable[[], Tensor]] = {
        1: lambda: x,
        2: lambda: x * x,
        3: lambda: x * x * x,
        0.5: lambda: x.map("sqrt"),
        -0.5: lambda: x.map("rsqrt"),
        -1: lambda: 1 / x,
        -2: lambda: 1 / (x * x),
    }
    return cases[exponent]() if exponent in cases else x**exponent


@pointwise(aten.clamp, aten.hardtanh, operands=3)
def clamp(x: Tensor, low: Tensor | None, high: Tensor | None) -> Tensor:
    x = x if low is None else x.max(low)
    return x if high is None else x.min(high)


@pointwise(inductor_prims.fma, operands=3)
def multiply_add(x: Tensor, y: Tensor, z: Tensor) -> Tensor:
    return x * y + z


@pointwise(aten.elu)
def elu(x: Tensor, alpha: Operand, scale: Operand, input_scale: Operand) -> Tensor:
    return (x > 0).select(scaled(x, scale), scaled(x, input_scale).map("exponential_minus_one") * (alpha * scale))


@pointwise(aten.leaky_relu)
def leaky_relu(x: Tensor, slope: Operand) -> Tensor:
    return (x > 0).select(x, x * slope)


@pointwise(aten.gelu)
def gelu(x: Tensor, approximate: str) -> Tensor:
    if approximate == "tanh":
        return 0.5 * x * (1 + (math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)).map("tanh"))
    return 0.5 * x * (1 + (x * math.sqrt(0.5)).map("chlo.erf"))


@pointwise(aten.nextafter, operands=2, dtype=result_type)
def next_after(x: Tensor, y: Tensor) -> Tensor:
    return elementwise("chlo.next_after", x, y)


@rule(aten.where.self)
def where(call: Call, condition: Tensor, x: Operand, y: Operand) -> Tensor:
    return condition.to(torch.bool).select(call.b.tensor(x, call.dtype), call.b.tensor(y, call.dtype))


@rule(aten._to_copy, prims.convert_element_type)
def convert(call: Call, x: Tensor) -> Tensor:
    # PyTorch wraps a float that a byte cannot hold, where StableHLO saturates.
    is_to_small_integer = call.dtype in (torch.uint8, torch.int8, torch.int16)
    return x.to(torch.int32) if is_to_small_integer and x.dtype.is_floating_point else x


@rule(aten.view.dtype)
def reinterpret(call: Call, x: Tensor) -> Tensor:
    if x.dtype.itemsize != call.dtype.itemsize or any(
        it == torch.bool or it.is_complex for it in (x.dtype, call.dtype)
    ):
        raise Unsupported(f"from {x.dtype} to {call.dtype}")
    return elementwise("bitcast_convert", x, dtype=call.dtype)
