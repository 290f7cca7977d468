"""Writes upsampling by whole numbers without indices, so that its gradient is sums and not scatters.

This works on Dynamo's graph, since PyTorch turns upsampling into indexing before autograd or our decompositions see it.
"""

import inspect
from collections.abc import Sequence

import torch
from torch._prims_common import suggest_memory_format
from torch._subclasses import FakeTensor
from torch.fx import GraphModule, Node
from torch.nn import functional

from .builder import widened
from .sizes import floor_div, formula, is_symbolic

NEAREST, LINEAR = ("nearest", "nearest-exact"), ("linear", "bilinear", "trilinear")
# PyTorch multiplies positions by the factor's reciprocal in f32, and 41 is the first factor for which that falls short.
LARGEST_FACTOR = 40


def rewrite_upsampling(module: GraphModule) -> None:
    for part in module.modules():
        if isinstance(part, GraphModule):
            for node in part.graph.find_nodes(op="call_function", target=functional.interpolate):
                _rewrite(node)
                part.recompile()


def _rewrite(node: Node) -> None:
    given = inspect.signature(functional.interpolate).bind(*node.args, **node.kwargs).arguments
    x, result = (it.meta.get("example_value") for it in (given["input"], node))
    if not isinstance(x, FakeTensor) or not isinstance(result, FakeTensor):
        return
    mode, scales = given.get("mode", "nearest"), given.get("scale_factor")
    if mode not in NEAREST + LINEAR or given.get("align_corners") or given.get("antialias"):
        return
    if not result.requires_grad or result.dtype != x.dtype:
        return
    sizes = [(formula(old), formula(new)) for old, new in zip(x.shape[2:], result.shape[2:], strict=True)]
    factors = [floor_div(new, old) for old, new in sizes]
    if any(
        is_symbolic(it) or it > LARGEST_FACTOR or old * it != new for it, (old, new) in zip(factors, sizes, strict=True)
    ):
        return
    # A scale such as 2.1 can give twice the size too, but samples other places.
    if scales is None or factors == (list(scales) if isinstance(scales, Sequence) else [scales] * len(factors)):
        node.target, node.args, node.kwargs = _upsample, (given["input"], factors, mode in LINEAR), {}


def _upsample(x: torch.Tensor, factors: Sequence[int], is_linear: bool) -> torch.Tensor:
    layout = suggest_memory_format(x)
    # Channels that are last in memory stay last.
    channels, first = (1, 2) if layout == torch.contiguous_format else (-1, 1)
    result = x.to(widened(x.dtype)).movedim(1, channels)
    for axis, factor in reversed(list(enumerate(factors, first))):
        if factor > 1:
            result = (_blended if is_linear else _repeated)(result, axis, factor).flatten(axis, axis + 1)
    return result.movedim(channels, 1).to(x.dtype).clone(memory_format=layout)


def _repeated(x: torch.Tensor, axis: int, factor: int) -> torch.Tensor:
    return x.unsqueeze(axis + 1).expand(*x.shape[: axis + 1], factor, *x.shape[axis + 1 :])


def _blended(x: torch.Tensor, axis: int, factor: int) -> torch.Tensor:
    """Each element's samples lean towards the neighbour on their side. An end is its own neighbour."""
    padded = torch.cat([x.narrow(axis, 0, 1), x, x.narrow(axis, -1, 1)], axis)
    before, after = (padded.narrow(axis, start, x.shape[axis]) for start in (0, 2))
    offsets = [(at + 0.5) / factor - 0.5 for at in range(factor)]
    samples = [x * (1 - abs(it)) + (before if it < 0 else after) * abs(it) if it else x for it in offsets]
    return torch.stack(samples, axis + 1)
