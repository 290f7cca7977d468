"""Writes programs with masks and limits, each with answers for several extents: limited.py DIR.

Each input holds NaN past its extents. Each result is limited, and then masked so that all of it can be compared.
"""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]
Value = tuple[str, tuple[int, ...]]
rng = np.random.default_rng(0)


def tensor(shape: tuple[int, ...]) -> str:
    return "tensor<" + "".join(f"{size}x" for size in shape) + "f32>"


class Program:
    def __init__(self) -> None:
        self.lines: list[str] = []

    def emit(self, text: str, shape: tuple[int, ...]) -> Value:
        self.lines.append(f"%{len(self.lines)} = {text}")
        return f"%{len(self.lines) - 1}", shape

    def graph(self, name: str, operands: list[Value], attributes: str, shape: tuple[int, ...]) -> Value:
        types = ", ".join("tensor<i32>" if value in ("%m", "%n") else tensor(own) for value, own in operands)
        values = ", ".join(value for value, _ in operands)
        return self.emit(f'"graph.{name}"({values}) {{{attributes}}} : ({types}) -> {tensor(shape)}', shape)

    def scalar(self, text: str) -> Value:
        return self.emit(f"arith.constant dense<{text}> : tensor<f32>", ())

    def apply(self, name: str, *operands: Value) -> Value:
        return self.emit(f"{name} {', '.join(x for x, _ in operands)} : {tensor(operands[0][1])}", operands[0][1])

    def mask(self, x: Value, axis: int, extent: str, fill: str = "0.0") -> Value:
        return self.graph("mask", [x, (extent, ()), self.scalar(fill)], f"axis = {axis}", x[1])

    def reduce(self, x: Value, axis: int, extent: str, combiner: str) -> Value:
        fill = {"add": "0.0", "max": "0xFF800000"}[combiner]
        operands, shape = [self.mask(x, axis, extent, fill), self.scalar(fill)], x[1][:axis] + x[1][axis + 1 :]
        return self.graph("reduce", operands, f"axes = array<i64: {axis}>, combiner = @{combiner}", shape)

    def softmax(self, x: Value, extent: str) -> Value:
        def spread(rows: Value) -> Value:
            return self.graph("broadcast", [rows], f"shape = {ints(x[1])}, axes = array<i64: 0, 1>", x[1])

        powers = self.apply("math.exp", self.apply("arith.subf", x, spread(self.reduce(x, 2, extent, "max"))))
        return self.apply("arith.divf", powers, spread(self.reduce(powers, 2, extent, "add")))

    def dot(self, x: Value, y: Value, batch: int, left: int, right: int) -> Value:
        axes = {"lhs_batch": range(batch), "rhs_batch": range(batch), "lhs_contract": [left], "rhs_contract": [right]}
        shape = x[1][:left] + x[1][left + 1 :] + y[1][batch:right] + y[1][right + 1 :]
        return self.graph("dot", [x, y], ", ".join(f"{key} = {ints(tuple(it))}" for key, it in axes.items()), shape)


def ints(values: tuple[int, ...]) -> str:
    return f"array<i64: {', '.join(map(str, values))}>" if values else "array<i64>"


def layers(p: Program, x: Value, first: Value, second: Value) -> Value:
    return p.dot(p.apply("math.tanh", p.dot(x, first, 0, 2, 0)), second, 0, 2, 0)


def attention(p: Program, q: Value, k: Value, v: Value) -> Value:
    return p.dot(p.mask(p.softmax(p.dot(q, k, 1, 2, 2), "%n"), 2, "%n"), p.mask(v, 1, "%n"), 1, 2, 1)


def convolution(p: Program, x: Value, w: Value) -> Value:
    x = p.mask(p.mask(p.apply("math.tanh", x), 1, "%m"), 2, "%n")
    edges = f"low = {ints((0, 1, 1, 0))}, high = {ints((0, 1, 1, 0))}, interior = {ints((0, 0, 0, 0))}"
    padded = p.graph("pad", [x, p.scalar("0.0")], edges, (1, x[1][1] + 2, x[1][2] + 2, x[1][3]))
    unit = f"strides = {ints((1, 1))}, dilations = {ints((1, 1))}, groups = 1"
    return p.graph("convolution", [padded, w], unit, x[1])


def convolve(x: Array, w: Array) -> Array:
    padded, (_, height, width, _) = np.pad(np.tanh(x), [(0, 0), (1, 1), (1, 1), (0, 0)]), x.shape
    parts = [padded[:, y : y + height, z : z + width] @ w[y, z] for y in range(3) for z in range(3)]
    return np.asarray(sum(parts))


def softmax(x: Array) -> Array:
    return np.asarray(np.exp(x) / np.exp(x).sum(2, keepdims=True))


def write(
    name: str, bounds: tuple[int, int], shapes: str, build: Callable[..., Value], answer: Callable[..., Array]
) -> None:
    """`shapes` lists those of the inputs and then the result's, with m and n for the bounded axes."""
    *inputs, output = [shape.split("x") for shape in shapes.split()]

    def sized(shape: list[str], m: int, n: int) -> tuple[int, ...]:
        return tuple({"m": m, "n": n}[size] if size in "mn" else int(size) for size in shape)

    p, arguments = Program(), [(f"%x{at}", sized(shape, *bounds)) for at, shape in enumerate(inputs)]
    result, bounded = build(p, *arguments), [(axis, f"%{size}") for axis, size in enumerate(output) if size in "mn"]
    for axis, extent in bounded:
        result = p.graph("limit", [result, (extent, ())], f"axis = {axis}", result[1])
    for axis, extent in bounded:
        result = p.mask(result, axis, extent)
    declared = "".join(f"{value}: {tensor(shape)}, " for value, shape in arguments)
    text = [f"func.func @main({declared}%m: tensor<i32>, %n: tensor<i32>) -> {tensor(result[1])} {{", *p.lines]
    text += [f"return {result[0]} : {tensor(result[1])}", "}"]
    for combiner, op in [("add", "addf"), ("max", "maximumf")]:
        text += [f"func.func private @{combiner}(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {{"]
        text += [f"%0 = arith.{op} %a, %b : tensor<f32>", "return %0 : tensor<f32>", "}"]
    (case := Path(sys.argv[1], name)).mkdir(parents=True)
    (case / "model.mlir").write_text("\n".join(text))

    def placed(x: np.ndarray, shape: list[str], fill: float) -> Array:
        room = [(0, whole - own) for whole, own in zip(sized(shape, *bounds), x.shape, strict=True)]
        return np.pad(x.astype(np.float32), room, constant_values=fill)

    for at, (m, n) in enumerate([bounds, (bounds[0] // 2 + 1, bounds[1] // 3), (1, 0), (bounds[0] - 1, 1)]):
        data = [rng.random(sized(shape, m, n), np.float32) / 2 for shape in inputs]
        padded = [placed(x, shape, np.nan) for x, shape in zip(data, inputs, strict=True)]
        np.savez(case / f"inputs{at}.npz", *padded, np.int32(m), np.int32(n))
        np.savez(case / f"expected{at}.npz", out0=placed(answer(*data), output, 0))


def gram(p: Program, x: Value, y: Value) -> Value:
    return p.dot(p.mask(p.apply("math.tanh", x), 0, "%n"), p.mask(p.apply("math.tanh", y), 0, "%n"), 0, 0, 0)


write("layers", (3, 50), "mxnx24 24x72 72x20 mxnx20", layers, lambda x, a, b: np.tanh(x @ a) @ b)
write("attention", (70, 150), "16xmx16 16xnx16 16xnx16 16xmx16", attention, lambda q, k, v: softmax(q @ k.mT) @ v)
write(
    "projected_keys",
    (70, 150),
    "4xmx16 4xnx16 4x16x16 4xmx16",
    lambda p, q, x, w: attention(p, q, p.dot(x, w, 1, 2, 1), x),
    lambda q, x, w: softmax(q @ (x @ w).mT) @ x,
)
write("softmax", (9, 700), "2xmxn 2xmxn", lambda p, x: p.softmax(x, "%n"), softmax)
write("convolution", (22, 27), "1xmxnx48 3x3x48x48 1xmxnx48", convolution, convolve)
write("gram", (70, 2400), "nxm nx200 mx200", gram, lambda x, y: np.tanh(x).T @ np.tanh(y))
write("column_sums", (40, 4100), "nxm m", lambda p, x: p.reduce(x, 0, "%n", "add"), lambda x: x.sum(0))
write("row_sums", (2, 70000), "mxn m", lambda p, x: p.reduce(x, 1, "%n", "add"), lambda x: x.sum(1))
write(
    "projected_sums",
    (40, 4096),
    "nx16 16xm m",
    lambda p, x, w: p.reduce(p.dot(x, w, 0, 1, 0), 0, "%n", "add"),
    lambda x, w: (x @ w).sum(0),
)
