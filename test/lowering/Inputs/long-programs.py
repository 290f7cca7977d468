"""long-programs.py FOLDER: writes cases whose operations repeat many times, with NumPy's answers. All are exact in f32."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

random = np.random.default_rng(0)


class Value(NamedTuple):
    name: str
    array: np.ndarray

    def type(self) -> str:
        element = "f32" if self.array.dtype == np.float32 else "i32"
        return "tensor<" + "".join(f"{size}x" for size in self.array.shape) + element + ">"


class Program:
    def __init__(self) -> None:
        self.arguments: list[Value] = []
        self.lines: list[str] = []

    def argument(self, *shape: int) -> Value:
        self.arguments.append(Value(f"%arg{len(self.arguments)}", random.integers(-3, 4, shape).astype(np.float32)))
        return self.arguments[-1]

    def op(self, name: str, operands: list[Value], array: Any, attributes: str = "") -> Value:
        result = Value(f"%{len(self.lines)}", np.asarray(array))
        names, types = ", ".join(it.name for it in operands), ", ".join(it.type() for it in operands)
        self.lines.append(f'{result.name} = "stablehlo.{name}"({names}) {attributes} : ({types}) -> {result.type()}')
        return result

    def constant(self, array: np.ndarray) -> Value:
        return self.op("constant", [], array, f"{{value = dense<{array.flat[0]}> : {Value('', array).type()}}}")

    def add(self, x: Value, y: Value) -> Value:
        return self.op("add", [x, y], x.array + y.array)


def shuffles(p: Program, x: Value) -> list[Value]:
    for _ in range(60):
        x = p.op("transpose", [x], x.array.T, "{permutation = array<i64: 1, 0>}")
        x = p.op("reshape", [x], x.array.reshape(30, 77))
    return [x]


def shuffled_product(p: Program) -> list[Value]:
    a, b = p.argument(30, 8), p.argument(8, 77)
    return shuffles(p, p.op("dot", [a, b], a.array @ b.array))


def concatenation(p: Program) -> list[Value]:
    parts = [p.argument(1, 4) for _ in range(300)]
    return [p.op("concatenate", parts, np.concatenate([it.array for it in parts]), "{dimension = 0 : i64}")]


def splits(p: Program) -> list[Value]:
    """Both parts of each concatenation read the one before. Half of the cuts lie between vectors."""
    x = p.argument(4096)
    for cut in range(64, 64 + 40 * 24, 24):
        parts = []
        for start, end in (0, cut + cut // 24 % 2), (cut + cut // 24 % 2, 4096):
            limits = f"start_indices = array<i64: {start}>, limit_indices = array<i64: {end}>, strides = array<i64: 1>"
            part = p.op("slice", [x], x.array[start:end], f"{{{limits}}}")
            parts.append(p.add(part, p.constant(np.full(end - start, 2 if start else 1, np.float32))))
        x = p.op("concatenate", parts, np.concatenate([it.array for it in parts]), "{dimension = 0 : i64}")
    return [x]


def wide_epilogue(p: Program) -> list[Value]:
    """Every result follows one product, as an optimiser's follow the norm of its gradients."""
    a, b = p.argument(8, 8), p.argument(8, 8)
    scale = p.op("dot", [a, b], a.array @ b.array)
    speeds = [p.add(scale, p.argument(8, 8)) for _ in range(80)]
    return [*speeds, *(p.add(speed, p.argument(8, 8)) for speed in speeds)]


def normalisations(p: Program) -> list[Value]:
    """All have the same rows, so only the limit on buffers parts them."""
    x, least = p.argument(4, 32), p.constant(np.array(-1000.0, np.float32))
    scalar = least.type()
    body = (
        f"^bb0(%a: {scalar}, %b: {scalar}):\n%c = stablehlo.maximum %a, %b : {scalar}\nstablehlo.return %c : {scalar}"
    )
    for _ in range(40):
        most = p.op("reduce", [x, least], x.array.max(1), f"({{{body}}}) {{dimensions = array<i64: 1>}}")
        spread = np.repeat(most.array[:, None], 32, 1)
        most = p.op("broadcast_in_dim", [most], spread, "{broadcast_dimensions = array<i64: 0>}")
        x = p.add(p.op("subtract", [x, most], x.array - most.array), p.argument(4, 32))
    return [x]


def updates(p: Program) -> list[Value]:
    """Each reads, scales and writes at constants of its own."""
    x, rows = p.argument(100, 16), p.argument(100, 16)
    for i in range(100):
        limits = f"start_indices = array<i64: {99 - i}, 0>, limit_indices = array<i64: {100 - i}, 16>"
        row = p.op("slice", [rows], rows.array[99 - i : 100 - i], f"{{{limits}, strides = array<i64: 1, 1>}}")
        factor = p.constant(np.full((1, 16), 50.5 - i, np.float32))
        row = p.op("multiply", [row, factor], row.array * factor.array)
        updated = x.array.copy()
        updated[i] = row.array
        x = p.op("dynamic_update_slice", [x, row, *(p.constant(np.array(at, np.int32)) for at in (i, 0))], updated)
    return [x]


CASES: dict[str, Callable[[Program], list[Value]]] = {
    "shuffles": lambda p: shuffles(p, p.argument(30, 77)),
    **{
        case.__name__: case
        for case in (shuffled_product, concatenation, splits, wide_epilogue, normalisations, updates)
    },
}
for name, case in CASES.items():
    program, folder = Program(), Path(sys.argv[1], name)
    results = case(program)
    folder.mkdir(parents=True)
    head, types = (
        ", ".join(f"{it.name}: {it.type()}" for it in program.arguments),
        ", ".join(it.type() for it in results),
    )
    body = "\n".join([*program.lines, f"return {', '.join(it.name for it in results)} : {types}"])
    (folder / "model.mlir").write_text(f"func.func @main({head}) -> ({types}) {{\n{body}\n}}\n")
    inputs: dict[str, Any] = {f"arg{i}": it.array for i, it in enumerate(program.arguments)}
    outputs: dict[str, Any] = {f"out{i}": it.array for i, it in enumerate(results)}
    np.savez(folder / "inputs.npz", **inputs)
    np.savez(folder / "expected.npz", **outputs)
