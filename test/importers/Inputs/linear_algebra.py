"""Gives hard matrices to the LAPACK custom calls, and checks the answers by reconstruction and against NumPy in f64.

linear_algebra.py LETTERS ROUTINE:SIZE... [-- FLAG...]

The letters are LAPACK's for the element types. A size is such as 7 or 9x4. The flags go to `tensorc run`.
"""

import subprocess
import sys
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

TYPES: dict[str, Any] = {"s": np.float32, "d": np.float64, "c": np.complex64, "z": np.complex128}
SPELLINGS = {"f4": "f32", "f8": "f64", "c8": "complex<f32>", "c16": "complex<f64>", "i4": "i32"}
# Errors are counted in epsilons times the root of the size, against the largest singular value.
LIMIT = 8
random = np.random.default_rng(0)
Errors = Iterator[tuple[str, Any]]


def spelled(shape: tuple[int, ...], dtype: Any) -> str:
    return f"tensor<{''.join(f'{size}x' for size in shape)}{SPELLINGS[np.dtype(dtype).str[1:]]}>"


def call(target: str, operands: list[Any], results: list[tuple[Any, Any]], **letters: str) -> list[Any]:
    """Runs one custom call, and gives its results in double precision."""
    given, taken = [spelled(a.shape, a.dtype) for a in operands], ", ".join(spelled(*result) for result in results)
    options = ", ".join(f"{name} = {ord(letter)} : ui8" for name, letter in letters.items())
    with open("model.mlir", "w") as model:
        model.write(f"""func.func @main({", ".join(f"%arg{i}: {ty}" for i, ty in enumerate(given))}) -> ({taken}) {{
  %0:{len(results)} = stablehlo.custom_call @{target}({", ".join(f"%arg{i}" for i in range(len(given)))})
    {{mhlo.backend_config = {{{options}}}}} : ({", ".join(given)}) -> ({taken})
  return {", ".join(f"%0#{i}" for i in range(len(results)))} : {taken}
}}""")
    np.savez("in.npz", **{f"arg{i}": operand for i, operand in enumerate(operands)})
    subprocess.run(["tensorc", "run", "model.mlir", "--inputs=in.npz", "--outputs=out.npz", *FLAGS], check=True)
    return [wide(result) for result in np.load("out.npz").values()]


def wide(a: Any) -> Any:
    return a if a.dtype.kind == "i" else a.astype(np.result_type(a, np.float64))


def normal(dtype: Any, *shape: int) -> Any:
    return random.normal(size=shape) + (1j * random.normal(size=shape) if np.dtype(dtype).kind == "c" else 0)


def adjoint(a: Any) -> Any:
    return a.conj().swapaxes(-1, -2)


def largest(a: Any) -> Any:
    """The largest magnitude in each member of a batch."""
    return np.abs(a).max(axis=tuple(range(1, a.ndim)), initial=0)


def skew(q: Any) -> Any:
    """How far the columns are from orthonormal."""
    return largest(adjoint(q) @ q - np.eye(q.shape[-1]))


def hard_matrices(dtype: Any, m: int, n: int, hermitian: bool) -> Any:
    k, limits = min(m, n), np.finfo(dtype)
    left = np.linalg.qr(normal(dtype, m, k))[0]
    right = left if hermitian else np.linalg.qr(normal(dtype, n, k))[0]
    place, plain = np.arange(k), normal(dtype, m, n)
    graded = np.logspace(0, 2 * np.log10(limits.eps), k)
    spectra = [place * 0 + 1, place % 2, place % 3 - 1, place == 0, 1 + place * 8 * limits.eps, graded]
    row, column = np.indices((m, n))
    grading = 10.0 ** (-(row + column) * limits.precision / max(m, n, 1))
    matrices = [left * spectrum @ adjoint(right) for spectrum in spectra]
    matrices += [plain, plain * grading, plain * grading[::-1, ::-1], plain * (row % 2) * (column % 2)]
    matrices += [plain * (limits.max / (16 * max(m, n, 1))), plain * (limits.tiny / limits.eps)]
    matrices += [row * 0, row * 0 + 1, row == column, row + column == k - 1, 1 / (row + column + 1), row + column]
    matrices += [
        (abs(row - column) == 1) + (row == column) * abs(row - k // 2),
        (-1) ** np.bitwise_count(row & column).astype(int),
    ]
    batch = np.stack(matrices)
    return (batch / 2 + adjoint(batch) / 2 if hermitian else batch).astype(dtype)


def with_faults(a: Any) -> Any:
    """The batch, then a matrix with a NaN and one with an infinity."""
    faulty = a[:2].copy()
    faulty[0, -1:, -1:], faulty[1, :1, :1] = np.nan, np.inf
    return np.concatenate([a, faulty])


def without_faults(a: Any, info: Any, *results: Any) -> list[Any]:
    """Checks that only the last two matrices failed, and gives the results of the others."""
    assert list(info != 0) == [False] * len(a) + [a.size > 0] * 2, f"info is {info}"
    assert a.size == 0 or all(np.isnan(result[-2:].real).all() for result in results), "a failure is not NaN"
    return [result[:-2] for result in results]


def norms(a: Any) -> Any:
    """The largest singular value of each matrix, or 1 for zero, as a batch of 1x1 matrices."""
    norm = largest(np.linalg.svd(wide(a), compute_uv=False))
    return np.where(norm == 0, 1, norm)[:, None, None]


def singular_values(a: Any) -> Any:
    """From a Hermitian matrix that has them as eigenvalues. NumPy's `svd` merges values that are tens of epsilons apart."""
    _, m, n = a.shape
    return np.linalg.eigvalsh(np.pad(a, [(0, 0), (n, 0), (0, m)]))[:, ::-1][:, : min(m, n)]


def eigh(letter: str, n: int) -> Errors:
    a = hard_matrices(TYPES[letter], n, n, hermitian=True)
    count, norm, target = len(a) + 2, norms(a), f"lapack_{letter}{'he' if letter in 'cz' else 'sy'}evd_ffi"
    results = [((count, n, n), a.dtype), ((count, n), a.real.dtype), ((count,), "i4")]
    for uplo, triangle in ("L", np.tri(n, dtype=bool)), ("U", np.tri(n, dtype=bool).T):
        v, w, info = call(target, [np.where(triangle, with_faults(a), np.nan)], results, mode="V", uplo=uplo)
        v, w = without_faults(a, info, v, w)
        assert (np.diff(w) >= 0).all(), "the eigenvalues do not rise"
        yield "values", largest(w / norm[:, 0] - np.linalg.eigvalsh(a / norm))
        yield "vectors", skew(v)
        yield "product", largest(v * (w[:, None] / norm) @ adjoint(v) - a / norm)


def svd(letter: str, m: int, n: int, modes: str = "ASN") -> Errors:
    a = hard_matrices(TYPES[letter], m, n, hermitian=False) if max(m, n) <= 256 else some_hard_matrices(letter, m, n)
    count, norm, k = len(a) + 2, norms(a), min(m, n)
    for mode in modes:
        sides = [(count, m, m), (count, n, n)] if mode == "A" else [(count, m, k), (count, k, n)]
        results = [((count, m, n), a.dtype), ((count, k), a.real.dtype), *((side, a.dtype) for side in sides)]
        _, s, u, vt, info = call(f"lapack_{letter}gesdd_ffi", [with_faults(a)], [*results, ((count,), "i4")], mode=mode)
        s, u, vt = without_faults(a, info, s, u, vt)
        assert (np.diff(s) <= 0).all() and (s >= 0).all(), "the singular values do not fall to zero"
        yield "values", largest(s / norm[:, 0] - singular_values(a / norm))
        if mode != "N":
            yield "vectors", np.maximum(skew(u), skew(adjoint(vt)))
            yield "product", largest(u[..., :k] * (s[:, None] / norm) @ vt[:, :k] - a / norm)


def identity(letter: str, n: int) -> Errors:
    """Its values are exact, and its vectors are not mixed, so that `pinv` leaves zeros where they belong."""
    a = np.eye(n, dtype=TYPES[letter])
    matrix, values, info = (a.shape, a.dtype), ((n,), a.real.dtype), ((), "i4")
    _, s, u, vt, _ = call(f"lapack_{letter}gesdd_ffi", [a], [matrix, values, matrix, matrix, info], mode="S")
    assert (s == 1).all(), f"the values are {s}"
    assert abs(u @ vt * (1 - a)).max() < np.finfo(a.dtype).eps / 100, "the vectors are mixed"
    yield "product", abs(u @ vt - a).max()


def graded(letter: str, n: int) -> Errors:
    """Small values keep their own digits, where scaling alone makes them small. Their product is the determinant."""
    dtype = TYPES[letter]
    scales = 2.0 ** random.permutation(np.linspace(0, -np.finfo(dtype).nmant, n).round())
    core = normal(dtype, n, n) / (8 * n**0.5)
    core = wide((np.eye(n) + core + adjoint(core)).astype(dtype))
    a = (core * scales * scales[:, None]).astype(dtype)
    matrix, values, info = ((n, n), dtype), ((n,), a.real.dtype), ((), "i4")
    w = call(f"lapack_{letter}syevd_ffi", [a], [matrix, values, info], mode="V", uplo="L")[1]
    s = call(
        f"lapack_{letter}gesdd_ffi", [(core * scales).astype(dtype)], [matrix, values, matrix, matrix, info], mode="N"
    )[1]
    yield "eigenvalues", abs(np.prod(w / np.sort(scales) ** 2) / np.linalg.det(core) - 1)
    yield "singular values", abs(np.prod(s[::-1] / np.sort(scales)) / np.linalg.det(core) - 1)


def large_graded(letter: str, n: int) -> Errors:
    """The same in single precision, for each value. A matrix that is not graded shares the batch, and takes another way."""
    dtype = TYPES[letter]
    scales = 2.0 ** np.stack([random.permutation(np.linspace(0, -20, n).round()), np.zeros(n)])[:, None]
    core = normal(dtype, n, n) / (8 * n**0.5)
    core = wide((np.eye(n) + core + adjoint(core)).astype(dtype))
    columns, both_sides = (core * scales).astype(dtype), (core * scales * adjoint(scales)).astype(dtype)
    matrix, values, info = (columns.shape, dtype), ((2, n), columns.real.dtype), ((2,), "i4")
    w = call(f"lapack_{letter}syevd_ffi", [both_sides], [matrix, values, info], mode="V", uplo="L")[1]
    s = call(f"lapack_{letter}gesdd_ffi", [columns], [matrix, values, matrix, matrix, info], mode="N")[1]
    roots = np.linalg.svd(adjoint(np.linalg.cholesky(core)) * scales, compute_uv=False)
    yield "eigenvalues", largest(w[:, ::-1] / roots**2 - 1)
    yield "singular values", largest(s / np.linalg.svd(core * scales, compute_uv=False) - 1)


def wide_graded(letter: str, m: int, n: int) -> Errors:
    """The same for a wide matrix in single precision, whose shortest columns come first."""
    dtype = TYPES[letter]
    core = np.eye(m, n, n - m) + normal(dtype, m, n) / (8 * n**0.5)
    a = (core * 2.0 ** np.linspace(-24, 0, n).round()).astype(dtype)
    matrix, values, info = (a.shape, dtype), ((m,), a.real.dtype), ((), "i4")
    s = call(f"lapack_{letter}gesdd_ffi", [a], [matrix, values, matrix, matrix, info], mode="N")[1]
    yield "singular values", abs(s / np.linalg.svd(wide(a)[:, ::-1], compute_uv=False) - 1).max()


def pivoted_qr(letter: str, m: int, n: int) -> Errors:
    a = hard_matrices(TYPES[letter], m, n, hermitian=False)
    count, norm, k = len(a), norms(a), min(m, n)
    results = [(a.shape, a.dtype), ((count, n), "i4"), ((count, k), a.dtype)]
    factors, order, scales = call(f"lapack_{letter}geqp3_ffi", [a, np.zeros((count, n), "i4")], results)
    assert (np.sort(order) == np.arange(1, n + 1)).all(), "the order is no permutation"
    q, r = np.tile(np.eye(m), (count, 1, 1)), np.triu(factors) / norm
    for j in range(k):
        vector = (np.tril(factors, -1) + np.eye(m, n))[..., j : j + 1]
        q = q - scales[:, j, None, None] * (q @ vector) @ adjoint(vector)
    yield "vectors", skew(q)
    yield "product", largest(q @ r - np.take_along_axis(a / norm, order[:, None] - 1, 2))
    yield "order", largest(np.diff(abs(np.diagonal(r, 0, 1, 2))).clip(0))


def some_hard_matrices(letter: str, m: int, n: int, hermitian: bool = False) -> Any:
    """All of them if they are small. Else one of half the rank, a plain one, a graded one, and a huge one."""
    a = hard_matrices(TYPES[letter], m, n, hermitian)
    return a if m * n <= 64 * 64 else a[[1, 6, 7, 10]]


def reduction(letter: str, n: int) -> Errors:
    a, real = some_hard_matrices(letter, n, n, hermitian=True), np.finfo(TYPES[letter]).dtype
    count, target = len(a), f"lapack_{letter}{'he' if letter in 'cz' else 'sy'}trd_ffi"
    results = [(a.shape, a.dtype), ((count, n), real), ((count, n - 1), real), ((count, n - 1), a.dtype)]
    factors, main, beside, scales, _ = call(target, [a], [*results, ((count,), "i4")], uplo="L")
    q, t = np.tile(np.eye(n), (count, 1, 1)), main[..., None] * np.eye(n)
    for j in range(n - 1):
        vector = (np.tril(factors, -2) + np.eye(n, k=-1))[..., j : j + 1]
        q = q - scales[:, j, None, None] * (q @ vector) @ adjoint(vector)
        t[:, j, j + 1] = t[:, j + 1, j] = beside[:, j]
    yield "vectors", skew(q)
    yield "product", largest(q @ (t / norms(a)) @ adjoint(q) - a / norms(a))


def cholesky(letter: str, n: int) -> Errors:
    root = some_hard_matrices(letter, n, n)
    root, limits = root / norms(root), np.finfo(TYPES[letter])
    a = root @ adjoint(root) + 8 * n**0.5 * limits.eps * np.eye(n)
    a = np.concatenate([a, a[:1] * (limits.max / 4), a[:1] * limits.tiny**0.5, a[:1]]).astype(TYPES[letter])
    a[-1, n * 2 // 3, n * 2 // 3] = -1
    for uplo, triangle in ("L", np.tri(n, dtype=bool)), ("U", np.tri(n, dtype=bool).T):
        results = [(a.shape, a.dtype), ((len(a),), "i4")]
        factor, info = call(f"lapack_{letter}potrf_ffi", [np.where(triangle, a, np.nan)], results, uplo=uplo)
        assert list(info) == [0] * (len(a) - 1) + [n * 2 // 3 + 1], f"info is {info}"
        assert not np.where(triangle, 0, factor[:-1]).any(), "the other triangle is not zero"
        norm = norms(a[:-1])
        lower = (factor if uplo == "L" else adjoint(factor))[:-1] / np.sqrt(norm)
        yield "product", largest(lower @ adjoint(lower) - a[:-1] / norm)


def lu(letter: str, m: int, n: int) -> Errors:
    a, k = some_hard_matrices(letter, m, n), min(m, n)
    a = np.where(largest(a)[:, None, None] > 1e30, a / 4, a)
    results = [(a.shape, a.dtype), ((len(a), k), "i4"), ((len(a),), "i4")]
    factors, pivots, info = call(f"lapack_{letter}getrf_ffi", [a], results)
    swapped, each = wide(a) / norms(a), np.arange(len(a))
    for j, other in enumerate(pivots.T - 1):
        assert (other >= j).all(), "a finished row is swapped"
        swapped[each, j], swapped[each, other] = swapped[each, other], swapped[each, j]
    lower, upper = np.tril(factors, -1)[..., :k] + np.eye(m, k), np.triu(factors)[:, :k] / norms(a)
    is_zero = np.diagonal(factors, 0, 1, 2) == 0
    assert list(info) == list(np.where(is_zero.any(1), is_zero.argmax(1) + 1, 0)), f"info is {info}"
    yield "multipliers", (largest(lower) - (2**0.5 if letter in "cz" else 1)).clip(0)
    yield "product", largest(lower @ upper - swapped)


def qr(letter: str, m: int, n: int) -> Errors:
    a, k = some_hard_matrices(letter, m, n), min(m, n)
    factors, scales = call(f"lapack_{letter}geqrf_ffi", [a], [(a.shape, a.dtype), ((len(a), k), a.dtype)])
    reflections = [factors[..., :k].astype(a.dtype), scales.astype(a.dtype)]
    [q] = call(f"lapack_{letter}orgqr_ffi", reflections, [(reflections[0].shape, a.dtype)])
    yield "vectors", skew(q)
    yield "product", largest(q @ (np.triu(factors)[:, :k] / norms(a)) - a / norms(a))


def solve(letter: str, n: int, sides: int) -> Errors:
    """The residual is small in each row, which it would not be if blocks were inverted."""
    dtype = TYPES[letter]
    for uplo, trans, diag, side in "LNNL", "UCUL", "UNNL", "LTNR":
        triangle = np.tri(n, k=-(diag == "U"), dtype=bool)
        triangle = triangle if uplo == "L" else triangle.T
        given = (normal(dtype, 2, n, n) * [[[n**-0.5]], [[3 * n**-0.5]]] + 2 * np.eye(n)).astype(dtype)
        b = normal(dtype, *((2, n, sides) if side == "L" else (2, sides, n))).astype(dtype)
        operands, letters = [np.where(triangle, given, np.nan), b], {"uplo": uplo, "trans_x": trans, "diag": diag}
        [x] = call(f"lapack_{letter}trsm_ffi", operands, [(b.shape, dtype)], side=side, **letters)
        a = np.where(triangle, wide(given), np.eye(n))
        a = {"N": a, "T": a.swapaxes(1, 2), "C": adjoint(a)}[trans]
        product, size = (a @ x, abs(a) @ abs(x)) if side == "L" else (x @ a, abs(x) @ abs(a))
        yield "residual", largest((product - b) / size)


def tridiagonal(letter: str, n: int, sides: int) -> Errors:
    dtype, limits = TYPES[letter], np.finfo(TYPES[letter])
    plain, constant = normal(dtype, 3, n), np.ones((3, n))
    # Without pivoting, the second and third would divide by zero or lose every digit.
    bands = [plain, plain * [[1], [limits.eps], [1]], plain * np.where((np.arange(n) == n - 1) | [[1], [0], [1]], 1, 0)]
    bands += [constant * [[-1], [2], [-1]], constant * [[1], [-1.9], [1]], constant * [[0], [1], [-1]]]
    bands += [plain * limits.max**0.75, plain * limits.tiny**0.75, plain * (np.arange(n) != n // 2)]
    band, b = np.stack(bands, 1).astype(dtype), normal(dtype, len(bands), n, sides).astype(dtype)
    b *= np.where(largest(band.swapaxes(0, 1)) > 0, largest(band.swapaxes(0, 1)), 1)[:, None, None]
    band[0, :, :1] = band[2, :, -1:] = 0
    below, main, above = wide(band)[..., None]
    band[0, :, :1] = band[2, :, -1:] = np.nan

    def residual(x: Any) -> Any:
        product = below * np.roll(x, 1, 1) + main * x + above * np.roll(x, -1, 1)
        size = largest(abs(below) + abs(main) + abs(above)) * largest(x) + largest(b)
        return largest(product - b) / np.where(size == 0, 1, size) * max(n, 1) ** 0.5

    results = [(a.shape, dtype) for a in [*band, b]]
    *_, x, info = call(f"lapack_{letter}gtsv_ffi", [*band, b], [*results, ((len(b),), "i4")])
    assert list(info != 0) == [False] * (len(b) - 1) + [b.size > 0] and np.isnan(x[-1]).all(), f"info is {info}"
    yield "residual", residual(x)[:-1]
    if n > 1:
        yield "perturbed residual", residual(call("tridiagonal_solve_perturbed_ffi", [*band, b], results[3:])[0])


ROUTINES: dict[str, Callable[..., Errors]] = {
    f.__name__: f
    for f in (eigh, svd, identity, graded, large_graded, reduction, pivoted_qr, cholesky, lu, qr, solve, tridiagonal)
}
ROUTINES["wide_graded"] = wide_graded
ROUTINES["thin_svd"] = lambda letter, m, n: svd(letter, m, n, "S")
ROUTINES["svd_values"] = lambda letter, m, n: svd(letter, m, n, "N")

if __name__ == "__main__":
    end = [*sys.argv, "--"].index("--")
    FLAGS, wrong = sys.argv[end + 1 :], 0
    for letter in sys.argv[1]:
        for job in sys.argv[2:end]:
            routine, size = job.split(":")
            sizes = [int(part) for part in size.split("x")]
            for name, errors in ROUTINES[routine](letter, *sizes):
                errors = np.atleast_1d(errors / np.finfo(TYPES[letter]).eps / max(*sizes, 1) ** 0.5)
                is_right = (errors <= LIMIT).all()
                wrong += not is_right
                print("right" if is_right else "WRONG", letter, job, f"{name}: {errors.max():.2f} at {errors.argmax()}")
    sys.exit(wrong > 0)
