"""The networks that the benchmarks time, in JAX, with seeded random weights."""

from __future__ import annotations

import math
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax

Tree = Any
Function = Callable[..., Tree]


def keep_to_xla(gpu: bool) -> None:
    """Where tensorc's package is installed, JAX would otherwise run the peer on tensorc."""
    jax.config.update("jax_platforms", "cuda,cpu" if gpu else "cpu")
    jax.devices("gpu" if gpu else "cpu")


class Random:
    """Random data seeded by a name, so that adding a case never changes another."""

    def __init__(self, name: str) -> None:
        self.seed = zlib.crc32(name.encode())
        self._rng = np.random.default_rng(self.seed)

    def normal(self, *shape: int, scale: float = 1.0) -> np.ndarray:
        return np.asarray(self._rng.standard_normal(shape, np.float32) * scale, np.float32)

    def uniform(self, *shape: int, low: float = 0.5, high: float = 1.5) -> np.ndarray:
        return np.asarray(self._rng.uniform(low, high, shape), np.float32)

    def integers(self, *shape: int, low: int = 0, high: int, dtype: Any = np.int32) -> np.ndarray:
        return np.asarray(self._rng.integers(low, high, shape), dtype)

    def weight(self, *shape: int, gain: float = 1.0) -> np.ndarray:
        """A kernel whose last axis is the output, scaled by its fan-in."""
        return self.normal(*shape, scale=gain / math.sqrt(math.prod(shape[:-1])))


@dataclass(frozen=True)
class Export:
    """A model's text, and JAX's own way to run it. Arguments from `first_weight` on are weights."""

    model: str
    run: Function
    arguments: Tree
    first_weight: int | None = None
    tolerance: str | None = None

    def write_model(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "model.mlir").write_text(self.model)

    def write_data(self, folder: Path) -> None:
        """Writes the inputs, the weights if there are any, and the answers, which come from the CPU."""
        folder.mkdir(parents=True, exist_ok=True)
        leaves = jax.tree.leaves(self.arguments)
        save_arrays(folder / "inputs.npz", "arg", leaves[: self.first_weight])
        if self.first_weight is not None:
            save_arrays(folder / "weights.npz", "arg", leaves[self.first_weight :], self.first_weight)
        with jax.default_device(jax.devices("cpu")[0]):
            save_arrays(folder / "expected.npz", "out", self.run(*self.arguments))


def save_arrays(path: Path, prefix: str, tree: Tree, first: int = 0) -> None:
    leaves = jax.tree.leaves(tree)
    arrays: dict[str, Any] = {f"{prefix}{i}": np.array(a, order="C") for i, a in enumerate(leaves, first)}
    np.savez(path, **arrays)


def from_jax(function: Function, *arguments: Tree) -> Export:
    # Without keep_unused, JAX drops unused arguments from @main and the numbering shifts.
    jitted = jax.jit(function, keep_unused=True)
    return Export(jitted.lower(*arguments).as_text(), jitted, arguments)


def layer_norm(x: Array, scale: Array, bias: Array, eps: float = 1e-5) -> Array:
    return (x - x.mean(-1, keepdims=True)) * lax.rsqrt(x.var(-1, keepdims=True) + eps) * scale + bias


def batch_norm(x: Array, scale: Array, bias: Array, mean: Array, variance: Array) -> Array:
    return (x - mean) * (scale * lax.rsqrt(variance + 1e-5)) + bias


def conv(x: Array, w: Array, stride: int = 1, padding: Any = "SAME", **options: Any) -> Array:
    layout = ("NHWC", "HWIO", "NHWC")
    return lax.conv_general_dilated(x, w, (stride, stride), padding, dimension_numbers=layout, **options)


def max_pool(x: Array, size: int, stride: int, padding: str = "VALID") -> Array:
    return lax.reduce_window(x, -jnp.inf, lax.max, (1, size, size, 1), (1, stride, stride, 1), padding)


def avg_pool(x: Array, size: int, stride: int, padding: str = "VALID") -> Array:
    return lax.reduce_window(x, 0.0, lax.add, (1, size, size, 1), (1, stride, stride, 1), padding) / size**2


def attend(q: Array, k: Array, v: Array, heads: int, mask: Array | None = None) -> Array:
    """Multi-head attention on [batch, sequence, width]; mask is true where a key is visible."""
    shape = q.shape
    q, k, v = (t.reshape(*t.shape[:2], heads, -1).transpose(0, 2, 1, 3) for t in (q, k, v))
    scores = q @ k.swapaxes(-1, -2) / math.sqrt(q.shape[-1])
    if mask is not None:
        scores = jnp.where(mask, scores, jnp.finfo(scores.dtype).min)
    return (jax.nn.softmax(scores) @ v).transpose(0, 2, 1, 3).reshape(shape)


def causal_mask(length: int) -> Array:
    return jnp.tril(jnp.ones((length, length), bool))


class Net:
    """Layers that create their weights when first traced, and take them as arguments later."""

    def __init__(self, r: Random, given: Sequence[Array] | None = None) -> None:
        self.created: list[np.ndarray] = []
        self._r = r
        self._given = None if given is None else iter(given)

    def _parameter(self, create: Callable[[], np.ndarray]) -> Array:
        if self._given is not None:
            return next(self._given)
        self.created.append(create())
        return jnp.zeros(self.created[-1].shape)

    def normal(self, *shape: int, scale: float = 0.02) -> Array:
        return self._parameter(lambda: self._r.normal(*shape, scale=scale))

    def near(self, value: float, size: int) -> Array:
        return self._parameter(lambda: self._r.uniform(size, low=0.8 * value, high=1.2 * value))

    def weight(self, *shape: int, gain: float = 1.0) -> Array:
        return self._parameter(lambda: self._r.weight(*shape, gain=gain))

    def dense(self, x: Array, width: int, gain: float = 1.0) -> Array:
        return x @ self.weight(x.shape[-1], width, gain=gain) + self.normal(width)

    def conv_bias(self, x: Array, width: int, size: int, stride: int = 1, padding: Any = "SAME") -> Array:
        w = self.weight(size, size, x.shape[-1], width, gain=math.sqrt(2))
        return conv(x, w, stride, padding) + self.normal(width)

    def conv_norm(
        self, x: Array, width: int, size: int | tuple[int, int], stride: int = 1, padding: str = "SAME",
        groups: int = 1, activation: Function | None = jax.nn.relu, scale: float = 1.0,
    ) -> Array:  # fmt: skip
        window = (size, size) if isinstance(size, int) else size
        w = self.weight(*window, x.shape[-1] // groups, width, gain=math.sqrt(2) if activation else 1.0)
        x = conv(x, w, stride, padding, feature_group_count=groups)
        x = batch_norm(x, self.near(scale, width), self.normal(width), self.normal(width), self.near(1, width))
        return activation(x) if activation else x

    def layer_norm(self, x: Array) -> Array:
        return layer_norm(x, self.near(1, x.shape[-1]), self.normal(x.shape[-1]))

    def attention(self, x: Array, mask: Array | None = None) -> Array:
        q, k, v = (self.dense(x, 768) for _ in range(3))
        return self.dense(attend(q, k, v, 12, mask), 768, gain=0.5)

    def feed_forward(self, x: Array, approximate: bool) -> Array:
        return self.dense(jax.nn.gelu(self.dense(x, 3072), approximate), 768, gain=0.5)


def resnet50(net: Net, x: Array) -> Array:
    x = max_pool(net.conv_norm(x, 64, 7, 2), 3, 2, "SAME")
    for width, blocks, first_stride in ((64, 3, 1), (128, 4, 2), (256, 6, 2), (512, 3, 2)):
        for block in range(blocks):
            stride = 1 if block else first_stride
            y = net.conv_norm(net.conv_norm(x, width, 1), width, 3, stride)
            y = net.conv_norm(y, 4 * width, 1, activation=None, scale=0.3)
            x = jax.nn.relu(y + (x if block else net.conv_norm(x, 4 * width, 1, stride, activation=None)))
    return net.dense(x.mean((1, 2)), 1000)


def alexnet(net: Net, x: Array) -> Array:
    x = max_pool(jax.nn.relu(net.conv_bias(x, 64, 11, 4, [(2, 2), (2, 2)])), 3, 2)
    x = max_pool(jax.nn.relu(net.conv_bias(x, 192, 5)), 3, 2)
    for width in (384, 256, 256):
        x = jax.nn.relu(net.conv_bias(x, width, 3))
    x = max_pool(x, 3, 2).reshape(x.shape[0], -1)
    for _ in range(2):
        x = jax.nn.relu(net.dense(x, 4096))
    return net.dense(x, 1000)


def inception3(net: Net, x: Array) -> Array:
    def chain(x: Array, *layers: tuple[Any, ...]) -> Array:
        for layer in layers:
            x = net.conv_norm(x, *layer)
        return x

    def join(*branches: Array) -> Array:
        return jnp.concatenate(branches, -1)

    def pooled(x: Array, width: int) -> Array:
        return net.conv_norm(avg_pool(x, 3, 1, "SAME"), width, 1)

    def fork(x: Array) -> Array:
        return join(net.conv_norm(x, 384, (1, 3)), net.conv_norm(x, 384, (3, 1)))

    row, column, halve = (1, 7), (7, 1), (3, 2, "VALID")
    x = max_pool(chain(x, (32, *halve), (32, 3, 1, "VALID"), (64, 3)), 3, 2)
    x = max_pool(chain(x, (80, 1), (192, 3, 1, "VALID")), 3, 2)
    for c in (32, 64, 64):
        x = join(chain(x, (64, 1)), chain(x, (48, 1), (64, 5)), chain(x, (64, 1), (96, 3), (96, 3)), pooled(x, c))
    x = join(chain(x, (384, *halve)), chain(x, (64, 1), (96, 3), (96, *halve)), max_pool(x, 3, 2))
    for c in (128, 160, 160, 192):
        single = chain(x, (c, 1), (c, row), (192, column))
        double = chain(x, (c, 1), (c, column), (c, row), (c, column), (192, row))
        x = join(chain(x, (192, 1)), single, double, pooled(x, 192))
    deep = chain(x, (192, 1), (192, row), (192, column), (192, *halve))
    x = join(chain(x, (192, 1), (320, *halve)), deep, max_pool(x, 3, 2))
    for _ in range(2):
        x = join(chain(x, (320, 1)), fork(chain(x, (384, 1))), fork(chain(x, (448, 1), (384, 3))), pooled(x, 192))
    return net.dense(x.mean((1, 2)), 1000)


def mobilenet_v2(net: Net, x: Array) -> Array:
    unit = partial(net.conv_norm, activation=jax.nn.relu6)
    stages = (1, 16, 1, 1), (6, 24, 2, 2), (6, 32, 3, 2), (6, 64, 4, 2), (6, 96, 3, 1), (6, 160, 3, 2), (6, 320, 1, 1)
    x = unit(x, 32, 3, 2)
    for expansion, width, blocks, stride in stages:
        for block in range(blocks):
            hidden = expansion * x.shape[-1]
            y = unit(x, hidden, 1) if expansion > 1 else x
            y = unit(y, hidden, 3, 1 if block else stride, groups=hidden)
            y = net.conv_norm(y, width, 1, activation=None, scale=0.5 if block else 1.0)
            x = x + y if block else y
    return net.dense(unit(x, 1280, 1).mean((1, 2)), 1000)


def bert_base(net: Net, ids: Array, segments: Array, mask: Array) -> Tree:
    x = net.normal(30522, 768)[ids] + net.normal(512, 768)[: ids.shape[1]] + net.normal(2, 768)[segments]
    x = net.layer_norm(x)
    for _ in range(12):
        x = net.layer_norm(x + net.attention(x, mask[:, None, None, :] > 0))
        x = net.layer_norm(x + net.feed_forward(x, approximate=False))
    return x, jnp.tanh(net.dense(x[:, 0], 768))


def gpt2(net: Net, ids: Array) -> Array:
    tokens = net.normal(50257, 768)
    x = tokens[ids] + net.normal(1024, 768)[: ids.shape[1]]
    for _ in range(12):
        q, k, v = jnp.split(net.dense(net.layer_norm(x), 3 * 768), 3, axis=-1)
        x += net.dense(attend(q, k, v, 12, causal_mask(ids.shape[1])), 768, gain=0.5)
        x += net.feed_forward(net.layer_norm(x), approximate=True)
    return net.layer_norm(x) @ tokens.T


def vit_b16(net: Net, x: Array) -> Array:
    x = net.conv_bias(x, 768, 16, 16, "VALID").reshape(x.shape[0], 196, 768)
    x = jnp.concatenate([jnp.tile(net.normal(1, 1, 768), (x.shape[0], 1, 1)), x], 1) + net.normal(197, 768)
    for _ in range(12):
        x += net.attention(net.layer_norm(x))
        x += net.feed_forward(net.layer_norm(x), approximate=False)
    return net.dense(net.layer_norm(x)[:, 0], 1000)


def from_net(model: Function, r: Random, *inputs: np.ndarray) -> Export:
    """The entry function takes the inputs first, then the weights in order of use."""
    first_trace = Net(r)
    jax.eval_shape(partial(model, first_trace), *inputs)

    def forward(inputs: Tree, weights: Tree) -> Tree:
        return model(Net(r, weights), *inputs)

    forward.__name__ = model.__name__
    return replace(from_jax(forward, inputs, first_trace.created), first_weight=len(inputs))


def training(network: Export) -> Export:
    """The forward and backward pass. It is judged by norm, because rounding flips a few ReLUs."""

    def loss(inputs: Tree, weights: Tree) -> Array:
        return jnp.mean(jax.tree.leaves(network.run(inputs, weights))[0] ** 2)

    def gradients(inputs: Tree, weights: Tree) -> Tree:
        value, grads = jax.value_and_grad(loss, argnums=1)(inputs, weights)
        return value, grads

    return replace(from_jax(gradients, *network.arguments), tolerance="norm 0.02")


def bert_inputs(r: Random, batch: int) -> list[np.ndarray]:
    position = np.tile(np.arange(128), (batch, 1))
    return [r.integers(batch, 128, high=30522), (position >= 48).astype(np.int32), (position < 112).astype(np.int32)]


NETWORKS: dict[str, Callable[[Random, int], Export]] = {
    "resnet50": lambda r, batch: from_net(resnet50, r, r.normal(batch, 224, 224, 3)),
    "alexnet": lambda r, batch: from_net(alexnet, r, r.normal(batch, 224, 224, 3)),
    "inception3": lambda r, batch: from_net(inception3, r, r.normal(batch, 299, 299, 3)),
    "mobilenet_v2": lambda r, batch: from_net(mobilenet_v2, r, r.normal(batch, 224, 224, 3)),
    "bert_base": lambda r, batch: from_net(bert_base, r, *bert_inputs(r, batch)),
    "gpt2": lambda r, batch: from_net(gpt2, r, r.integers(batch, 128, high=50257)),
    "vit_b16": lambda r, batch: from_net(vit_b16, r, r.normal(batch, 224, 224, 3)),
    "matmul_1024": lambda r, _: from_jax(jnp.matmul, r.normal(1024, 1024), r.weight(1024, 1024)),
    "matmul_1000": lambda r, _: from_jax(jnp.matmul, r.normal(1000, 1000), r.weight(1000, 1000)),
    "matmul_1031": lambda r, _: from_jax(jnp.matmul, r.normal(1031, 1031), r.weight(1031, 1031)),
    "matmul_4096_f16": lambda r, _: from_jax(
        jnp.matmul, *(r.weight(4096, 4096, gain=8).astype(np.float16) for _ in "ab")
    ),
    "softmax": lambda r, _: from_jax(jax.nn.softmax, r.normal(16384, 4096)),
    "layer_norm": lambda r, _: from_jax(layer_norm, r.normal(16384, 4096), r.uniform(4096), r.normal(4096)),
    "transpose": lambda r, _: from_jax(jnp.transpose, r.normal(8192, 8192)),
    "matmul_4096": lambda r, _: from_jax(jnp.matmul, r.normal(4096, 4096), r.weight(4096, 4096)),
}


def build(case: str) -> Export:
    """A case is a network's name, then optionally `:BATCH` and `:train`."""
    name, *options = case.split(":")
    export = NETWORKS[name](Random(name), next((int(option) for option in options if option.isdigit()), 1))
    return training(export) if "train" in options else export
