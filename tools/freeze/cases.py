"""cases.py FOLDER: writes the cases of the second release, laid out as in test/cases, with NumPy's answers.

Each shows a part of what the formats have gained. A file `refused_*.npz` holds inputs that a call must refuse.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import onnx

Arrays = Sequence[Any]
random = np.random.default_rng(0)


def numbers(*shape: int) -> Any:
    """Small whole numbers, whose sums are exact in any order."""
    return random.integers(-4, 5, shape).astype(np.float32)


def write(
    name: str,
    model: str,
    answer: Callable[..., Arrays],
    calls: Sequence[Arrays],
    flags: str = "",
    refused: Mapping[str, Arrays] | None = None,
    **weights: Any,
) -> None:
    """The model is a function of MLIR's, or else a graph in ONNX's text."""
    folder = Path(sys.argv[1], name)
    folder.mkdir(parents=True)
    if model.startswith("func.func"):
        (folder / "model.mlir").write_text(model.replace("\n    ", "\n") + "\n")
    else:
        onnx.save(onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["" : 24]> {model}'), folder / "model.onnx")
    (folder / "flags").write_text(f"{flags} {'--weights=weights.npz' if weights else ''}".strip() + "\n")
    files = {f"refused_{why}": inputs for why, inputs in (refused or {}).items()}
    for number, inputs in enumerate(calls):
        files |= {f"inputs_{number}": inputs, f"expected_{number}": answer(*inputs)}
    for file, arrays in files.items():
        np.savez_compressed(folder / file, *arrays)
    if weights:
        np.savez_compressed(folder / "weights", **weights)


def formulas() -> None:
    """Each kind of formula that the host works out, and a requirement."""
    model = """formulas (float[n, 3] x, float[m, 3] y, float[k, 3] z)
            => (float[?, 3] joined, float[?] flat, float[?, 3] odd, float[?, 3] head, float[?, 3] sum)
            <int64[1] zero = {0}, int64[1] one = {1}, int64[1] two = {2}, int64[1] end = {99}, int64[1] rest = {-1}> {
        joined = Concat <axis = 0> (x, y)
        flat = Reshape(x, rest)
        odd = Slice(y, one, end, zero, two)
        head = Slice(x, zero, two, zero)
        sum = Add(x, z)
    }"""
    calls = [[numbers(n, 3), numbers(m, 3), numbers(n, 3)] for n, m in [(1, 0), (3, 5), (8, 6)]]
    refused = {"bound": [numbers(9, 3), numbers(1, 3), numbers(9, 3)], "unequal": [numbers(it, 3) for it in (2, 1, 3)]}
    flags = "--dim=n=1..8 --dim=m=0..6 --dim=k=1..8"
    write("formulas", model, lambda x, y, z: [np.r_[x, y], x.ravel(), y[1::2], x[:2], x + z], calls, flags, refused)


def found() -> None:
    """Sizes that depend on data, the checks of their bounds, and a check of no bound."""
    model = """found (float[n] x, float end) => (int64[1, count] places, float[steps] counted) <float one = {1}> {
        places = NonZero(x)
        counted = Range(one, end, one)
    }"""
    calls = [
        [np.array(x, "f4"), np.float32(end)] for x, end in [([0, 0], 1), ([0, 1, 0, 2, 3], 3), ([1, 1, 0, 0] * 2, 7)]
    ]
    refused = {"count": [np.ones(5, "f4"), np.float32(1)], "endless": [np.ones(1, "f4"), np.float32("nan")]}
    flags = "--dim=n=1..8 --dim=count=0..4 --dim=steps=0..6"
    write("found", model, lambda x, end: [np.nonzero(x), np.arange(1, end, dtype="f4")], calls, flags, refused)


def cache() -> None:
    """An input that is appended to in place, and so lies as it would at its bounds."""
    model = """cache (float[2, length, 3] new, float[2, before, 3] past) => (float[2, 3] sum, float[2, ?, 3] present)
            <int64[1] axis = {1}> {
        present = Concat <axis = 1> (past, new)
        sum = ReduceSum <keepdims = 0> (present, axis)
    }"""

    def answer(new: Any, past: Any) -> Arrays:
        return [new.sum(1) + past.sum(1), np.concatenate([past, new], 1)]

    calls = [[numbers(2, length, 3), numbers(2, before, 3)] for length, before in [(2, 0), (1, 5), (4, 12)]]
    write("cache", model, answer, calls, "--dim=length=1..4 --dim=before=0..12 --donate=past=present")


def counted() -> None:
    """Random numbers, which follow a count of the calls. So there is no one answer."""
    model = "counted (float[256] x) => (float[256] drawn) { drawn = RandomUniformLike(x) }"
    write("counted", model, lambda x: [], [])


def ranges() -> None:
    """An entry that is large enough to have ranges, with a call for the narrowest, one between and the widest."""
    model = """ranges (int32[n] rows, float[5, 64] table, float[64, 64] w) => (float[n] sums) <int64[1] axis = {1}> {
        picked = Gather(table, rows)
        product = MatMul(picked, w)
        positive = Relu(product)
        sums = ReduceSum <keepdims = 0> (positive, axis)
    }"""
    table, w = numbers(5, 64), numbers(64, 64)
    calls = [[np.arange(n, dtype=np.int32) % 5] for n in (1, 40, 8000)]
    write("ranges", model, lambda rows: [(table[rows] @ w).clip(0).sum(1)], calls, "--dim=n=1..8192", table=table, w=w)


def narrow() -> None:
    """Narrow types as an input, a weight and an output."""
    model = """func.func @main(%w: tensor<3xf8E4M3FN>, %x: tensor<3xf8E4M3FN>, %n: tensor<3xi4>)
        -> (tensor<3xf8E4M3FN>, tensor<3xi4>) {
      %0 = stablehlo.multiply %w, %x : tensor<3xf8E4M3FN>
      %1 = stablehlo.add %n, %n : tensor<3xi4>
      return %0, %1 : tensor<3xf8E4M3FN>, tensor<3xi4>
    }"""
    w, x = np.array([[2, 0.5, -3], [1.5, -1, 4]], ml_dtypes.float8_e4m3fn)
    write("narrow", model, lambda x, n: [w * x, n + n], [[x, np.array([-1, 3, -4], ml_dtypes.int4)]], w=w)


def quantised() -> None:
    """A weight of which only the name is left. Each block has every level, so quantising changes nothing."""
    model = "quantised (float[1, 128] x, float[128, 128] w) => (float[1, 128] y) { y = MatMul(x, w) }"
    w = (np.add.outer(np.arange(128), np.arange(128)) % 16 - 8).astype(np.float32)
    write("quantised", model, lambda x: [x @ w], [[numbers(1, 128)]], "--quantize=int4 --exact", w=w)


def checked() -> None:
    """A check in an entry of fixed sizes, which is a send on its own channel. Equal scores make attention a mean."""
    model = """checked (float[1, 1, 1, 4] q, float[1, 1, 4, 4] k, float[1, 1, 4, 4] v, int64[1] length) => (float[1, 1, 1, 4] y) {
        y = Attention(q, k, v, , , , length)
    }"""
    q, k, v = 0 * numbers(1, 1, 1, 4), numbers(1, 1, 4, 4), numbers(1, 1, 4, 4)
    full = {"full": [q, k, v, np.array([5], "i8")]}
    write("checked", model, lambda *_: [v[:, :, :2].mean(2, keepdims=True)], [[q, k, v, np.array([2], "i8")]], "", full)


def alternatives() -> None:
    """A long sum, which is split, and an alternative in which it is not."""
    model = "alternatives (float[65536] x) => (float sum) { sum = ReduceSum <keepdims = 0> (x) }"
    write("alternatives", model, lambda x: [x.sum()], [[np.resize(numbers(7), 65536)]], "--variants=2")


def factors() -> None:
    """A factorisation, which stages hold as panels."""
    model = """func.func @main(%a: tensor<12x12xf32>) -> tensor<12x12xf32> {
      %0 = stablehlo.cholesky %a, lower = true : tensor<12x12xf32>
      return %0 : tensor<12x12xf32>
    }"""
    lower = np.tril(numbers(12, 12), -1) + 16 * np.eye(12, dtype=np.float32)
    write("factors", model, lambda a: [lower], [[lower @ lower.T]])


def algorithms() -> None:
    """Operations that are long enough for algorithms of their own, which stages hold as phases with parameters."""
    model = """algorithms (float[32768] x, int64[32768] rows, float[4096] start)
            => (float[32768] sums, float[512, 64] columns, float[32768] sorted, float[4] best, float[4096] totals)
            <int64 axis = {0}, int64[1] all = {32768}, int64[1] four = {4}, int64[2] shape = {512, 64}> {
        sums = CumSum(x, axis)
        matrix = Reshape(x, shape)
        columns = CumSum(matrix, axis)
        sorted, order = TopK(x, all)
        best, places = TopK(x, four)
        totals = ScatterElements <reduction = "add"> (start, rows, x)
    }"""

    def answer(x: Any, rows: Any, start: Any) -> Arrays:
        falling, totals = -np.sort(-x), start + np.bincount(rows, x, len(start)).astype("f4")
        return [x.cumsum(), x.reshape(512, 64).cumsum(0), falling, falling[:4], totals]

    x, rows = (
        np.resize(np.array([3, -1, 0, -4, 2], "f4"), 32768),
        np.resize(np.array([7, 4095, 0, 7, 300, 12, 9], "i8"), 32768),
    )
    write("algorithms", model, answer, [[x, rows, np.ones(4096, "f4")]])


def dense() -> None:
    """A layer of floats, whose weights an FPGA's stream keeps between calls, and its engine packs at load."""
    model = "dense (float[4, 8] x, float[8, 6] w) => (float[4, 6] y) { product = MatMul(x, w) y = Relu(product) }"
    w = numbers(8, 6)
    write("dense", model, lambda x: [(x @ w).clip(0)], [[numbers(4, 8)]], w=w)


def integers() -> None:
    """Two layers of bytes with constant weights, which become dataflow designs."""
    x, first, second = (numbers(*shape).astype(np.int8) for shape in [(1, 8), (8, 4), (4, 3)])
    model = f"""func.func @main(%x: tensor<1x8xi8>) -> tensor<1x3xi32> {{
      %first = stablehlo.constant dense<"0x{first.tobytes().hex()}"> : tensor<8x4xi8>
      %second = stablehlo.constant dense<{second.tolist()}> : tensor<4x3xi8>
      %0 = stablehlo.dot %x, %first : (tensor<1x8xi8>, tensor<8x4xi8>) -> tensor<1x4xi32>
      %1 = stablehlo.convert %0 : (tensor<1x4xi32>) -> tensor<1x4xi8>
      %2 = stablehlo.dot %1, %second : (tensor<1x4xi8>, tensor<4x3xi8>) -> tensor<1x3xi32>
      return %2 : tensor<1x3xi32>
    }}"""
    write("integers", model, lambda x: [(x @ first).astype(np.int32) @ second], [[x]])


def panels() -> None:
    """The other steps of factorisations. The matrix is positive definite and needs no pivoting, so each diagonal has one answer."""
    model = """func.func @main(%a: $M) -> ($V, $V, $M, $M, $M, $M) {
      %eigen:3 = stablehlo.custom_call @lapack_ssyevd_ffi(%a) {mhlo.backend_config = {mode = 86 : ui8, uplo = 76 : ui8}}
        : ($M) -> ($M, $V, tensor<i32>)
      %svd:5 = stablehlo.custom_call @lapack_sgesdd_ffi(%a) {mhlo.backend_config = {mode = 78 : ui8}}
        : ($M) -> ($M, $V, $M, $M, tensor<i32>)
      %lu:3 = stablehlo.custom_call @lapack_sgetrf_ffi(%a) : ($M) -> ($M, tensor<36xi32>, tensor<i32>)
      %qr:2 = stablehlo.custom_call @lapack_sgeqrf_ffi(%a) : ($M) -> ($M, $V)
      %solved = "stablehlo.triangular_solve"(%a, %a) <{left_side = true, lower = true, unit_diagonal = false,
        transpose_a = #stablehlo<transpose NO_TRANSPOSE>}> : ($M, $M) -> $M
      %one = stablehlo.constant dense<1.0> : $V
      %four = stablehlo.constant dense<4.0> : $V
      %band:5 = stablehlo.custom_call @lapack_sgtsv_ffi(%one, %four, %one, %a) : ($V, $V, $V, $M) -> ($V, $V, $V, $M, tensor<i32>)
      return %eigen#1, %svd#1, %lu#0, %qr#0, %solved, %band#3 : $V, $V, $M, $M, $M, $M
    }""".replace("$M", "tensor<36x36xf32>").replace("$V", "tensor<36xf32>")

    def answer(a: Any) -> Arrays:
        values, lower = np.linalg.eigvalsh(a), np.linalg.cholesky(a)
        lu = np.tril(lower / lower.diagonal(), -1) + (lower * lower.diagonal()).T
        band = (4 * np.eye(36) + np.eye(36, k=1) + np.eye(36, k=-1)).astype(np.float32)
        return [
            values,
            values[::-1],
            lu,
            np.linalg.qr(a, "raw")[0].T,
            *np.linalg.solve(np.stack([np.tril(a), band]), a),
        ]

    half = numbers(36, 36)
    write("panels", model, answer, [[(half + half.T) / 256 + np.eye(36, dtype=np.float32)]])


def scaled() -> None:
    """With TF32, a product whose weights have a table of f16, beside one that asks for the highest precision."""
    model = """func.func @main(%w: tensor<96x96xf32>, %x: tensor<512x96xf32>) -> (tensor<512x96xf32>, tensor<96x96xf32>) {
      %0 = stablehlo.dot %x, %w : (tensor<512x96xf32>, tensor<96x96xf32>) -> tensor<512x96xf32>
      %1 = stablehlo.dot_general %x, %x, contracting_dims = [0] x [0], precision = [HIGHEST, HIGHEST]
        : (tensor<512x96xf32>, tensor<512x96xf32>) -> tensor<96x96xf32>
      return %0, %1 : tensor<512x96xf32>, tensor<96x96xf32>
    }"""
    w, x = np.resize(numbers(97), (96, 96)), np.resize(numbers(101), (512, 96))
    write("scaled", model, lambda x: [x @ w, x.T @ x], [[x]], "--precision=tf32", w=w)


# A new case goes last, so that the others keep their random numbers.
CASES = formulas, found, cache, counted, ranges, narrow, quantised, checked, alternatives, factors, algorithms
FPGA_CASES = dense, integers
STAGE_CASES = panels, scaled
for case in CASES + FPGA_CASES + STAGE_CASES:
    case()
