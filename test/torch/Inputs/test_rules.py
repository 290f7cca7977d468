"""The rules that have a faster way for some arguments agree with eager PyTorch, forwards and backwards."""

# mypy: allow-untyped-defs, allow-untyped-calls, allow-incomplete-defs

import math

import pytest
import torch
from common import compiled, counted
from tensorc._torch import upsampling
from tensorc._torch.rules import indexing
from torch.nn import functional
from torch.testing import assert_close

static_and_dynamic = pytest.mark.parametrize("dynamic", [False, True])


def spoilt(x):
    """With a NaN and an infinity, which must reach only the results that read them."""
    x.view(-1)[x.numel() // 3], x.view(-1)[-1] = math.nan, math.inf
    return x


@torch._dynamo.config.patch(specialize_int=True, specialize_float=True)
def check(function, *arguments, dynamic=False, fill=spoilt):
    """Only sizes are dynamic, since a window that is not fixed would fix them too."""
    inputs = [it.requires_grad_() for it in arguments if it.is_floating_point()]
    got, want = compiled(function, dynamic)(*arguments), function(*arguments)
    assert_close(got, want, equal_nan=True, check_stride=True)
    seeds = [fill(torch.randn(it.shape, dtype=it.dtype)) for it in want]
    assert_close(*(torch.autograd.grad(it, inputs, seeds) for it in (got, want)), equal_nan=True, rtol=1e-4, atol=1e-5)


@static_and_dynamic
@pytest.mark.parametrize(
    ("pool", "shape", "arguments"),
    [
        (functional.avg_pool1d, (2, 3, 23), (7, 3, 3, True, False)),
        (functional.avg_pool1d, (2, 3, 22), (2, 5, 1, True)),
        (functional.avg_pool2d, (2, 3, 11, 14), (4,)),
        (functional.avg_pool2d, (3, 11, 14), ((3, 6), (1, 2), (1, 2), True, True, 5)),
        (functional.avg_pool2d, (2, 3, 5, 4), ((5, 1), (7, 3), (2, 0), True, False)),
        (functional.avg_pool3d, (2, 3, 7, 8, 9), ((2, 3, 5), (3, 2, 4), (0, 1, 2), True)),
    ],
)
def test_average_pooling(pool, shape, arguments, dynamic):
    check(lambda x: [pool(x, *arguments)], spoilt(torch.randn(shape)), dynamic=dynamic)


@static_and_dynamic
@pytest.mark.parametrize(
    ("pool", "shape", "size"),
    [
        (functional.adaptive_avg_pool1d, (2, 3, 47), 13),
        (functional.adaptive_avg_pool2d, (2, 3, 12, 5), (4, 13)),
        (functional.adaptive_avg_pool2d, (3, 4, 14), (12, 6)),
        (functional.adaptive_avg_pool3d, (2, 3, 7, 8, 9), (1, 8, 4)),
    ],
)
def test_adaptive_average_pooling(pool, shape, size, dynamic):
    check(lambda x: [pool(x, size)], spoilt(torch.randn(shape)), dynamic=dynamic)


def test_adaptive_average_pooling_with_channels_last():
    x = spoilt(torch.randn(2, 3, 11, 5)).to(memory_format=torch.channels_last)
    check(lambda x: [functional.adaptive_avg_pool2d(x, (4, 7))], x)


def test_adaptive_average_pooling_of_sizes_whose_product_passes_32_bits():
    check(lambda x: [functional.adaptive_avg_pool1d(x, 44_101)], torch.randn(1, 1, 100_003))


@static_and_dynamic
@pytest.mark.parametrize(
    ("shape", "settings", "is_rewritten"),
    [
        ((2, 3, 5, 7), {"scale_factor": (2, 3)}, True),
        ((2, 3, 1, 4, 5), {"scale_factor": (7, 1, 2), "mode": "nearest-exact"}, True),
        ((2, 3, 7), {"size": 35, "mode": "linear"}, True),
        ((2, 3, 5, 7), {"scale_factor": (4, 3), "mode": "bilinear"}, True),
        ((2, 3, 1, 2, 5), {"scale_factor": 2, "mode": "trilinear"}, True),
        ((2, 3, 4, 3), {"scale_factor": 2.1, "mode": "bilinear"}, False),
        ((2, 3, 5, 7), {"scale_factor": 2, "mode": "bilinear", "align_corners": True}, False),
        ((2, 3, 5, 7), {"size": (10, 15)}, False),
    ],
)
def test_upsampling(shape, settings, is_rewritten, dynamic, monkeypatch):
    calls = counted(monkeypatch, upsampling, "_upsample")
    # Eager PyTorch's blends also spread a NaN to where its weight is 0.
    fill = torch.clone if "linear" in settings.get("mode", "") else spoilt
    check(lambda x: [functional.interpolate(x, **settings)], fill(torch.randn(shape)), dynamic=dynamic, fill=fill)
    assert bool(calls) == is_rewritten or (dynamic and "size" in settings)


def test_upsampling_keeps_the_layout_and_follows_the_sizes():
    def function(x):
        size = [2 * it for it in x.shape[2:]]
        return [functional.interpolate(x, size, mode=mode) for mode in ("nearest", "bilinear")]

    for shape in (2, 3, 5, 7), (2, 3, 8, 4):
        check(function, torch.randn(shape).to(memory_format=torch.channels_last), dynamic=True, fill=torch.clone)


def test_linear_upsampling_keeps_a_nan_near():
    x = torch.tensor([[[1, math.nan, 1, 1, 1]]], requires_grad=True)
    result = compiled(lambda x: functional.interpolate(x, scale_factor=2, mode="linear"))(x)
    assert result.flatten().isnan().tolist() == [False] + [True] * 4 + [False] * 5


@static_and_dynamic
@pytest.mark.parametrize(
    ("index_shape", "expanded", "moves_rows"),
    [
        ((2, 9, 1, 1), (2, 9, 3, 4), True),
        ((1, 9, 3, 1), (1, 9, 3, 4), True),
        ((1, 9, 1, 1), (2, 9, 2, 4), True),
        ((2, 9, 1, 1), (2, 9, 3, 2), False),
        ((2, 9, 1, 4), (2, 9, 3, 4), False),
    ],
)
def test_an_expanded_index(index_shape, expanded, moves_rows, dynamic, monkeypatch):
    def function(x, index, updates):
        index = index.expand(expanded)
        kinds = ("amax", True), ("amin", False), ("mean", False)
        reduced = [x.scatter_reduce(1, index, updates, kind, include_self=own) for kind, own in kinds]
        return [x.scatter_add(1, index, updates), x.gather(1, index), *reduced]

    calls = counted(monkeypatch, indexing, "Selection")
    arguments = torch.randn(2, 7, 3, 4), torch.randint(7, index_shape), torch.randn(expanded)
    check(function, *arguments, dynamic=dynamic, fill=torch.clone)
    assert dynamic or any(indices[1].rank < x.rank for x, indices, *_ in calls) == moves_rows


def test_an_expanded_index_is_checked():
    function = compiled(lambda x, index: x.scatter_add(0, index[:, None].expand(-1, 4), x))
    with pytest.raises(IndexError):
        function(torch.randn(3, 4), torch.tensor([0, 3, 1]))
