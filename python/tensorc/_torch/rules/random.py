"""Random numbers. Each is Threefry of its position, so it depends on neither the target nor the bounds."""

import math

import torch

from ..builder import Operand, Tensor, elementwise
from ..sizes import Shape
from ..table import Call, Unsupported, aten, rule
from .selection import sorted_with_positions


def _words(call: Call, shape: Shape) -> list[Tensor]:
    """Two tensors of random u32."""
    b = call.b
    seed, stream = call.context.random_key()
    position = b.tensor(0, torch.int32)
    for axis, size in enumerate(shape):
        position = position * size + b.positions(shape, axis)
    operands = [it.to(torch.uint32).broadcast_to(shape) for it in (seed.at(0, 0), seed.at(0, 1), stream, position)]
    return b.ops("custom_call", operands, [(shape, torch.uint32)] * 2, call_target_name='"cu_threefry2x32_ffi"')


def _fraction(word: Tensor, dtype: torch.dtype) -> Tensor:
    """From 0 up to 1, with no more bits than the type holds, so that it never rounds to 1."""
    if dtype.is_complex:
        raise Unsupported("of complex numbers")
    bits = min(32, 1 - round(math.log2(torch.finfo(dtype).eps)))
    whole = elementwise("shift_right_logical", word, word.b.tensor(32 - bits, word.dtype))
    return whole.to(torch.promote_types(dtype, torch.float32)) * 2.0**-bits


def _uniform(call: Call, dtype: torch.dtype = torch.float32) -> Tensor:
    return _fraction(_words(call, call.shape)[0], dtype)


@rule(aten.rand, aten.rand_like)
def rand(call: Call, _like: object) -> Tensor:
    return _uniform(call, call.dtype)


@rule(aten.uniform)
def uniform(call: Call, _like: Tensor, low: Operand, high: Operand) -> Tensor:
    return _uniform(call, call.dtype) * (high - low) + low


@rule(aten.randn.default, aten.randn.generator, aten.randn_like)
def randn(call: Call, _like: object) -> Tensor:
    """The Box-Muller transform."""
    radius, angle = (_fraction(word, call.wide) for word in _words(call, call.shape))
    return (-2 * (1 - radius).map("log")).map("sqrt") * (angle * math.tau).map("cosine")


@rule(aten.normal_functional)
def normal(call: Call, like: Tensor, mean: Operand, deviation: Operand) -> Tensor:
    return randn(call, like) * deviation + mean


@rule(aten.exponential.default)
def exponential(call: Call, _like: Tensor, rate: Operand) -> Tensor:
    """Never 0, since `gumbel_softmax` takes its logarithm. That draw stands for half of the step between two others."""
    draw = (-(-_uniform(call)).map("log_plus_one")).max(2.0**-25)
    return (draw.to(call.wide) / rate).max(torch.finfo(call.dtype).tiny)


@rule(aten.randint.low)
def randint(call: Call, low: Operand, high: Operand, _shape: Shape) -> Tensor:
    first, second = (word.to(torch.uint64) for word in _words(call, call.shape))
    return ((first * (1 << 32) + second) % (high - low)).to(torch.int64) + low


@rule(aten.randint.default)
def randint_from_zero(call: Call, high: Operand, shape: Shape) -> Tensor:
    return randint(call, 0, high, shape)


@rule(aten.randperm)
def randperm(call: Call, _count: Operand) -> Tensor:
    return sorted_with_positions(randint(call, 0, 1 << 62, call.shape), 0)[1]


@rule(aten.bernoulli)
def bernoulli(call: Call, x: Tensor, probability: Operand | None = None) -> Tensor:
    return _uniform(call) < (x if probability is None else probability)


@rule(aten.native_dropout)
def dropout(call: Call, x: Tensor, probability: float, is_training: bool | None) -> list[Tensor]:
    if is_training is False:
        return [x, call.b.tensor(True, torch.bool)]
    is_kept = _uniform(call) >= probability
    return [x.widened() * is_kept * (0 if probability == 1 else 1 / (1 - probability)), is_kept]
