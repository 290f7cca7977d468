"""JAX's platform `tensorc`. JAX finds this module by the wheel's entry point. See docs/jax.md."""

import atexit

import jax

from .. import _native
from . import callbacks, hooks, programs


class _Framework:
    """What the plugin asks of JAX beyond PJRT."""

    stablehlo_version = staticmethod(programs.stablehlo_version)
    read = staticmethod(programs.read)
    callback = staticmethod(callbacks.find)

    @staticmethod
    def warn(message: str) -> None:
        # The compiler warns that a host function must be supplied, and these are.
        if not any(map(callbacks.exists, message.split("`"))):
            hooks.warn(f"tensorc: {message}")


def _finish() -> None:
    """Lets effects, such as prints, happen. Any other work has nobody left to read its results."""
    try:
        jax.effects_barrier()
    finally:
        _native.pjrt_stop()


def initialize() -> None:
    """Registers the platform. The device is opened only if JAX goes on to use it."""
    if not _native.HAS_COMPILER:
        return
    hooks.register(_native.pjrt_api(_Framework))
    atexit.register(_finish)
