"""How closely training with TF32 follows the loss of strict f32, on tensorc and on XLA, on one GPU in one run.

    python bench/training_loss.py [--steps=300] [--seeds=3]

It trains the transformer of `transformer_adam_step` on a text in which each word has four likely successors. Rounding
errors grow over a run, so tensorc's strict f32 is shown too: it differs from XLA's only in the order of its sums.
"""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable
from typing import Any

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

import jax
import networks
import numpy as np
import report
import tensorc
from programs import WORKS, Tree, Work

SUCCESSORS, WORDS_IN_USE = 4, 512
Step = Callable[..., Any]


def batches(shape: tuple[int, ...], steps: int, random: np.random.Generator) -> np.ndarray:
    successors = random.integers(WORDS_IN_USE, size=(WORDS_IN_USE, SUCCESSORS))
    words = random.integers(WORDS_IN_USE, size=(steps, *shape), dtype=np.int32)
    for at in range(1, shape[-1]):
        words[..., at] = successors[words[..., at - 1], words[..., at] % SUCCESSORS]
    return words


def on_xla(job: Work, precision: str) -> Step:
    with jax.default_matmul_precision(precision):
        specs = jax.tree.map(lambda it: jax.ShapeDtypeStruct(it.shape, it.dtype), job.arguments)
        compiled = job.jitted().lower(*specs).compile()
    structure = jax.tree.structure(specs)
    return lambda *leaves: jax.tree.leaves(compiled(*jax.tree.unflatten(structure, leaves)))


def on_tensorc(job: Work, precision: str, target: str) -> Step:
    return tensorc.compile(job.text().encode(), target=target, flags=[f"--precision={precision}"]).execute


def losses(step: Step, state: Tree, text: np.ndarray) -> np.ndarray:
    found = []
    for batch in text:
        *state, loss = step(*state, batch)
        found.append(float(loss))
    return np.array(found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--cpu", action="store_true", help="the small size, on the CPU, where TF32 changes nothing")
    options = parser.parse_args()
    networks.keep_to_xla(gpu=not options.cpu)
    job, target = WORKS["transformer_adam_step"](not options.cpu), "cpu" if options.cpu else "vulkan"
    strict = on_xla(job, "highest")
    others = {"XLA, TF32": on_xla(job, "default")}
    others |= {f"tensorc, {precision}": on_tensorc(job, precision, target) for precision in ("tf32", "f32")}
    differences: dict[str, list[np.ndarray]] = {name: [] for name in others}
    for seed in range(options.seeds):
        random = np.random.default_rng(seed)
        *state, ids = (argument.make(random) for argument in jax.tree.leaves(job.arguments))
        text = batches(ids.shape, options.steps, random)
        reference = losses(strict, state, text)
        print(f"With seed {seed}, the loss falls from {reference[0]:.3f} to {reference[-1]:.3f}.", flush=True)
        for name, step in others.items():
            differences[name].append(difference := losses(step, state, text) - reference)
            print(f"  {name} differs by at most {np.max(np.abs(difference)):.3g}.", flush=True)
    rows = {
        name: {"root mean square": float(np.sqrt(np.mean(np.square(it)))), "greatest": float(np.max(np.abs(it)))}
        for name, it in differences.items()
    }
    print(
        f"\nThe loss's difference from that of XLA in strict f32:\n\n{report.table(rows, ['root mean square', 'greatest'])}"
    )


if __name__ == "__main__":
    main()
