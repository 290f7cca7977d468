"""Every use of JAX's private modules: registering the platform, and the rules that JAX lacks for a new one."""

import itertools
import sys
import traceback
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import jax
from jax._src import callback, checkify, core, debugging, xla_bridge
from jax._src.interpreters import mlir
from jax._src.lax import linalg

from .callbacks import Callback

PLATFORM = "tensorc"
TESTED_VERSIONS = ((0, 11), (0, 12))
# Above the CPU's and other plugins' 400, so that installing tensorc makes it the default.
PRIORITY = 500

# The CPU's rules for these write calls to LAPACK, which tensorc compiles for every target.
AS_ON_THE_CPU = (
    linalg.eigh_p,
    linalg.geqp3_p,
    linalg.hessenberg_p,
    linalg.lu_p,
    linalg.svd_p,
    linalg.tridiagonal_p,
    linalg.tridiagonal_solve_p,
)
ON_THE_HOST = (linalg.eig_p, linalg.schur_p)
CALLBACKS = {
    callback.io_callback_p: callback.io_callback_impl,
    callback.pure_callback_p: callback.pure_callback_impl,
    debugging.debug_callback_p: debugging.debug_callback_impl,
    debugging.debug_print_p: debugging.debug_print_impl,
}


def warn(message: str) -> None:
    """Warns at the program's own line, which is the nearest outside JAX and this package."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(sys._getframe()))
    skipped = itertools.takewhile(lambda name: name.partition(".")[0] in ("tensorc", "jax", "contextlib"), modules)
    warnings.warn(message, stacklevel=len(list(skipped)) + 1)


def register(api: object) -> None:
    if jax.__version_info__[:2] not in TESTED_VERSIONS:
        tested = " and ".join(f"{major}.{minor}" for major, minor in TESTED_VERSIONS)
        warnings.warn(f"tensorc is tested with JAX {tested}, and this is {jax.__version__}", stacklevel=1)
    rules = {primitive: mlir._platform_specific_lowerings["cpu"][primitive].rule for primitive in AS_ON_THE_CPU}
    # CUDA's rule is one call. The general one is a loop of scatters, which a batch cannot share out.
    to_permutation = linalg.lu_pivots_to_permutation_p
    rules[to_permutation] = mlir._platform_specific_lowerings["cuda"][to_permutation].rule
    rules |= {primitive: partial(_lower_on_the_host, primitive) for primitive in ON_THE_HOST}
    rules |= {primitive: partial(_call_host, primitive.name, run) for primitive, run in CALLBACKS.items()}
    rules[checkify.check_p] = checkify.check_lowering_rule_unsupported

    xla_bridge.register_plugin(PLATFORM, priority=PRIORITY, c_api=api)
    mlir._platforms_with_donation.append(PLATFORM)
    for primitive, rule in rules.items():
        mlir.register_lowering(primitive, rule, platform=PLATFORM)


def _call_host(kind: str, run: Callable[..., Sequence[Any]], ctx: Any, /, *operands: Any, **parameters: Any) -> Any:
    """Lowers to a call of `run` on the operands' values."""
    # A random key crosses as its bits.
    types = ([core.physical_aval(aval) for aval in avals] for avals in (ctx.avals_in, ctx.avals_out))
    function = Callback(kind, partial(run, **parameters), *types)
    ctx.module_context.add_keepalive(function)
    # tensorc keeps these calls in the program's order, and the stream keeps programs in theirs.
    ctx.set_tokens_out(ctx.tokens_in)
    return jax.ffi.ffi_lowering("tensorc.host", has_side_effect=True)(ctx, *operands, name=function.name)


def _lower_on_the_host(primitive: Any, ctx: Any, /, *operands: Any, **parameters: Any) -> Any:
    warn(f"tensorc has no `{primitive.name}`: it runs on the host, through XLA's LAPACK, while the device waits")
    cpu = jax.devices("cpu")[0]

    def run(*arrays: Any) -> Sequence[Any]:
        with jax.default_device(cpu):
            return list(primitive.bind(*jax.device_put(arrays, cpu), **parameters))

    return _call_host(primitive.name, run, ctx, *operands)
