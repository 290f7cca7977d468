"""Short rows, narrow layers and large windows, which get schedules of their own, against JAX on its own CPU.

The inputs are small whole numbers, so every answer is exact in any order.
"""

# mypy: allow-untyped-defs, allow-untyped-calls

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

CPU = jax.devices("cpu")[0]
CHANNELS_FIRST, CHANNELS_LAST = ("NCHW", "OIHW", "NCHW"), ("NHWC", "HWIO", "NHWC")


def agrees(function, *shapes, dtype="float32", **options):
    random = np.random.default_rng(0)
    arrays = [random.integers(-4, 5, shape).astype(dtype) for shape in shapes]
    ours = jax.jit(function, **options)(*jax.device_put(arrays))
    with jax.default_device(CPU):
        theirs = jax.jit(function)(*arrays)
    for got, want in zip(jax.tree.leaves(ours), jax.tree.leaves(theirs), strict=True):
        assert got.device.platform == "tensorc"
        np.testing.assert_array_equal(got, want, strict=True)


@pytest.mark.parametrize(
    ("channels", "dtype"), [(2, "int8"), (3, "float32"), (3, "float16"), (4, "int32"), (7, "float32")]
)
def test_a_few_channels_last(channels, dtype):
    def change(x, scale):
        padded = jnp.pad(x, ((0, 0), (2, 1), (0, 0)), "reflect")
        return x * scale, x > scale, padded[:, ::-1], jnp.pad(x, 1), x[..., ::-1] - x[:, :1], x.transpose(2, 0, 1) + 1

    agrees(change, (3, 37, channels), (channels,), dtype=dtype)


def test_short_rows_are_changed_in_place():
    agrees(lambda x, scale: x * scale, (1001, 3), (3,), donate_argnums=0)
    agrees(lambda x, part: lax.dynamic_update_slice(x, part * 2, (5, 1)), (50, 4), (27, 3), donate_argnums=0)


@pytest.mark.parametrize("stride", [2, 3, 4])
@pytest.mark.parametrize("dtype", ["float32", "int8"])
def test_every_stream_is_read_to_the_end_of_its_buffer(stride, dtype):
    def streams(x):
        return [x[first::stride] + 1 for first in range(stride)] + [x[::-stride] + 1, jnp.pad(x, 5)[::stride] + 1]

    agrees(streams, (15 * stride + 1,), dtype=dtype)


@pytest.mark.parametrize("widths", [(1,) * 12, (3,) * 20, (3, 1), (5, 17, 1, 2, 9, 40, 3, 8, 16, 1), (100, 28)])
def test_parts_of_a_row(widths):
    def join(*parts):
        whole = jnp.concatenate([part * number + 1 for number, part in enumerate(parts)], 1)
        return jnp.pad(whole, ((0, 0), (3, 2))), whole.sum(1)

    agrees(lambda *parts: join(*parts)[0], *((21, width) for width in widths))
    agrees(lambda *parts: join(*parts)[1], *((21, width) for width in widths))


@pytest.mark.parametrize("outputs", [2, 3])
@pytest.mark.parametrize("dtype", ["float32", "int8"])
def test_a_layer_with_few_outputs(outputs, dtype):
    wide = {"preferred_element_type": "int32" if dtype == "int8" else dtype}

    def layers(x, w):
        image = lax.conv_general_dilated(x, w, (1, 1), "SAME", dimension_numbers=CHANNELS_LAST, **wide)
        return image, lax.dot(x.reshape(-1, 20), w[0, 0], **wide)

    agrees(layers, (1, 9, 11, 20), (3, 3, 20, outputs), dtype=dtype)


@pytest.mark.parametrize(("channels", "side", "stride"), [(3, 3, 1), (13, 5, 1), (32, 3, 2), (32, 7, 1)])
def test_a_depthwise_convolution_with_its_channels_first(channels, side, stride):
    def convolve(x, w):
        options = {"dimension_numbers": CHANNELS_FIRST, "feature_group_count": channels}
        return lax.conv_general_dilated(x, w, (stride, stride), "SAME", **options)

    def with_gradients(x, w):
        y, pull_back = jax.vjp(convolve, x, w)
        return y, pull_back(y % 3)

    agrees(with_gradients, (2, channels, 10, 19), (channels, 1, side, side))


@pytest.mark.parametrize(("side", "stride"), [(2, 2), (3, 3), (4, 2), (6, 2), (3, 2), (2, 3), (7, 1)])
@pytest.mark.parametrize("padding", ["VALID", "SAME"])
def test_a_sum_over_windows_and_its_gradient(side, stride, padding):
    def pool(x):
        return lax.reduce_window(x, 0.0, lax.add, (1, side, side, 1), (1, stride, stride, 1), padding)

    agrees(lambda x: (pool(x), jax.grad(lambda x: (pool(x) ** 2).sum())(x)), (2, 13, 30, 3))


@pytest.mark.parametrize("padding", [(0, 0), (5, 1), (2, 7)])
def test_windows_over_a_dilated_input(padding):
    agrees(lambda x: lax.reduce_window(x, -jnp.inf, lax.max, (6, 2), (1, 1), (padding, (1, 0)), (3, 2)), (9, 5))


def test_a_large_maximum_is_taken_an_axis_at_a_time():
    agrees(lambda x: lax.reduce_window(x * x[0], -jnp.inf, lax.max, (9, 9), (1, 1), "SAME", None, (1, 2)), (30, 41))
