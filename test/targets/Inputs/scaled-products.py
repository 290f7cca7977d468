"""A batch of products whose operands lie far outside f16's range, and a check of each result against TF32's bound on its error.

python scaled-products.py CASE [RESULTS]

Without results, it writes CASE.mlir and CASE.npz. For weights, CASE_0.npz has the first operand alone and CASE_but_0.npz
the rest, and likewise with 1. The model adds the products to its third argument, which is zero.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# m, n, k, whether each operand is transposed, and the element.
CASES = {
    "aligned": (64, 96, 96, False, False, "f32"),
    "ragged": (61, 118, 93, False, True, "f32"),
    "wide": (60, 92, 100, False, False, "f32"),
    "bf16": (120, 64, 160, True, True, "bf16"),
}
# Both operands are rounded to eleven digits, and underflow may cost as much as one of them again.
TOLERANCE = 3 * 2.0**-11


def operands(m: int, n: int, k: int) -> Iterator[tuple[str, Floats, Floats]]:
    random = np.random.default_rng(0)
    a, b = random.normal(size=(m, k)), random.normal(size=(k, n))
    rows, columns, steps = (10 ** random.uniform(-15, 15, shape) for shape in [(m, 1), (1, n), (k, 1)])
    yield "ordinary", a, b
    yield "tiny", a * 1e-33, b
    yield "huge", a * 1e36, b * 1e-3
    yield "each line of its own size", a * rows, b * columns
    yield "opposite sizes along k", a * steps.T, b / steps
    yield "a wide range that is only moved", a * steps.T, np.eye(k, n)
    yield "mostly zero", a * rows * (random.random((m, k)) < 0.02), np.triu(b)
    outlier, unweighted = a.copy(), b.copy()
    outlier[3, k - 1], unweighted[k - 1, ::2] = 1e30, 0
    yield "an outlier with no weight", outlier, unweighted
    spoilt = a * 1e6
    spoilt[1, 2], spoilt[20, 40] = np.inf, np.nan
    yield "not finite", spoilt, b * columns
    spoilt = b * 1e6
    spoilt[2, 1], spoilt[40, 20], spoilt[5, 9] = -np.inf, np.nan, 1e35
    yield "not finite on the right", a, spoilt


def stored(x: Floats, element: str) -> NDArray[np.float32]:
    single = np.ascontiguousarray(x, np.float32)
    return (single.view(np.uint32) & 0xFFFF0000).view(np.float32) if element == "bf16" else single


def tensor(x: NDArray[np.float32], element: str = "f32") -> str:
    return f"tensor<{'x'.join(map(str, x.shape))}x{element}>"


def main(case: str, results: str | None = None) -> None:
    m, n, k, turns_a, turns_b, element = CASES[case]
    names, *sides = zip(*operands(m, n, k), strict=True)
    a, b = (stored(np.stack(side), element) for side in sides)
    if results:
        for name, x, y, got in zip(names, a, b, np.load(results)["out0"], strict=True):
            with np.errstate(invalid="ignore"):
                exact, size = x.astype(float) @ y, abs(x.astype(float)) @ abs(y)
                is_right = np.where(np.isfinite(exact), abs(got - exact) <= TOLERANCE * size, got == exact)
            is_right |= np.isnan(got) & np.isnan(exact)
            assert is_right.all(), f"{name}: {(~is_right).sum()} results are wrong"
        return
    a, b = (np.ascontiguousarray(x.swapaxes(1, 2)) if turns else x for x, turns in [(a, turns_a), (b, turns_b)])
    c = np.zeros((len(names), m, n), np.float32)
    arrays: dict[str, Any] = {"arg0": a, "arg1": b, "arg2": c}
    np.savez(f"{case}.npz", **arrays)
    for side in "01":
        np.savez(f"{case}_{side}.npz", **{name: x for name, x in arrays.items() if name.endswith(side)})
        np.savez(f"{case}_but_{side}.npz", **{name: x for name, x in arrays.items() if not name.endswith(side)})
    Path(f"{case}.mlir").write_text(f"""
func.func @main(%arg0: {tensor(a)}, %arg1: {tensor(b)}, %arg2: {tensor(c)}) -> {tensor(c)} {{
  %a = stablehlo.convert %arg0 : ({tensor(a)}) -> {tensor(a, element)}
  %b = stablehlo.convert %arg1 : ({tensor(b)}) -> {tensor(b, element)}
  %c = stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [{2 - turns_a}] x [{1 + turns_b}] :
    ({tensor(a, element)}, {tensor(b, element)}) -> {tensor(c)}
  %sum = stablehlo.add %c, %arg2 : {tensor(c)}
  return %sum : {tensor(c)}
}}
""")


if __name__ == "__main__":
    main(*sys.argv[1:])
