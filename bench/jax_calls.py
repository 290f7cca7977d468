"""What a call costs through JAX, on tensorc and on JAX's own CPU, and whether memory grows over many steps."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import numpy as np

CALLS, ROUNDS, STEPS = 200, 50, 10_000


def microseconds(call: Callable[[], Any]) -> float:
    started = time.perf_counter()
    for _ in range(CALLS):
        result = call()
    jax.block_until_ready(result)
    return (time.perf_counter() - started) / CALLS * 1e6


def calls(platform: str) -> dict[str, Callable[[], Any]]:
    x, add = jax.device_put(np.ones(4, np.float32), jax.devices(platform)[0]), jax.jit(lambda x: x + 1)
    return {
        "not awaited": lambda: add(x),
        "awaited": lambda: add(x).block_until_ready(),
        "read by NumPy": lambda: np.asarray(add(x)),
    }


def resident_kib() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 1024


def growth() -> list[int]:
    """The process's memory after each of several runs of steps, which upload, donate and read."""

    def step(weights: jax.Array, batch: jax.Array) -> Any:
        loss, gradient = jax.value_and_grad(lambda weights: ((batch @ weights) ** 2).mean())(weights)
        return weights - 0.01 * gradient, loss

    jitted, weights, sizes = jax.jit(step, donate_argnums=0), jax.numpy.ones((64, 64)), []
    for _ in range(3):
        for _ in range(STEPS):
            weights, loss = jitted(weights, np.ones((32, 64), np.float32))
            float(loss)
        sizes.append(resident_kib())
    return sizes


def main() -> None:
    ours, theirs = calls("tensorc"), calls("cpu")
    for name in ours:
        best = np.min([[microseconds(ours[name]), microseconds(theirs[name])] for _ in range(ROUNDS)], axis=0)
        print(f"{name}: {best[0]:.1f} us on tensorc, {best[1]:.1f} us on JAX's CPU, ratio {best[0] / best[1]:.2f}")
    print(f"resident KiB after each {STEPS} steps: {growth()}")


if __name__ == "__main__":
    main()
