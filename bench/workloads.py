"""Times the programs of programs.py and applications.py beside XLA, on one device in one run, and checks every answer.

    python bench/workloads.py WORK_FOLDER [PROGRAM ...] [--gpu] [-- COMPILER_FLAG ...]
    python bench/workloads.py WORK_FOLDER applications --worst=3.5

XLA runs with its defaults, TF32 included, as its users run it. Every argument is an input, as under `jax.jit`. A time
counts only if the answer is within 0.02 of strict XLA's, by norm.

On a GPU machine without the compiler, run with --only=compile elsewhere, bring the work folder and tensorc-run, and run
with --only=measure. To compare builds or flags, compile each under its own --label: all of them are measured.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

import jax
import networks
import numpy as np
import report
from applications import APPLICATIONS
from programs import WORKS, Tree, Work

# The ordinary programs over which the mean is taken, unless others are named.
HEADLINE = [
    *["lstm", "graph_messages", "sort", "top_k", "cumsum", "fft_filter", "gaussian_process", "heat_equation"],
    *["conjugate_gradients", "n_body"],
]
WARM_UP_CALLS, LEAST_CALLS, MOST_CALLS = 3, 5, 500


def compile_program(name: str, options: argparse.Namespace) -> None:
    model = options.work / f"{name}.mlir"
    model.write_text(WORKS[name](options.gpu).text())
    target = ["--target=vulkan"] if options.gpu else []
    bundle = options.work / f"{name}.{options.label}.bundle"
    if subprocess.run([options.tensorc, model, "-o", bundle, *target, *options.flags], check=False).returncode:
        print(f"{name}: refused", file=sys.stderr, flush=True)


def time_xla(job: Work, arrays: Tree, seconds: float) -> float:
    """Donated arguments are fed back, as a user's loop does."""
    function, arguments = job.jitted(), list(jax.device_put(arrays))

    def call() -> float:
        start = time.perf_counter()
        results = jax.block_until_ready(function(*arguments))
        elapsed = time.perf_counter() - start
        arguments[: len(job.donate)] = results[: len(job.donate)] if job.donate else []
        return elapsed

    for _ in range(WARM_UP_CALLS):
        call()
    times: list[float] = []
    while len(times) < LEAST_CALLS or (sum(times) < seconds and len(times) < MOST_CALLS):
        times.append(call())
    return 1e3 * statistics.median(times)


def time_ours(bundle: Path, data: Path, options: argparse.Namespace) -> float:
    def run(command: str, *flags: str | Path) -> str:
        line = [options.runner, command, bundle, "--inputs", data / "inputs.npz", *flags]
        done = subprocess.run(line, capture_output=True, text=True, timeout=options.timeout, check=False)
        if done.returncode:
            raise RuntimeError(done.stderr.strip()[-300:])
        return done.stdout

    run("run", "--expect", data / "expected.npz", "--tolerance", "norm 0.02")
    if options.profile:
        print(bundle.name, run("bench", "--profile"), sep="\n", file=sys.stderr, flush=True)
    return float(json.loads(run("bench", "--json"))["median_ms"])


def measure(name: str, options: argparse.Namespace) -> dict[str, float | str]:
    job, random = WORKS[name](options.gpu), np.random.default_rng(0)
    arrays = jax.tree.map(lambda argument: argument.make(random), job.arguments)
    row: dict[str, float | str] = {"XLA": time_xla(job, arrays, options.seconds)}
    if options.llama_bench and name.startswith("llama_"):
        import llama_cpp_peer

        row["llama.cpp"] = llama_cpp_peer.median_ms(options.llama_bench, name, options.gpu, options.work)
    peers = dict(row)
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch)
        networks.save_arrays(data / "inputs.npz", "arg", jax.tree.leaves(arrays))
        with jax.default_matmul_precision("highest"):
            networks.save_arrays(data / "expected.npz", "out", jax.tree.leaves(job.jitted()(*arrays)))
        for bundle in sorted(options.work.glob(f"{name}.*.bundle")):
            label = bundle.stem.removeprefix(f"{name}.")
            try:
                row[label] = ours = time_ours(bundle, data, options)
                row |= {f"{label} over {peer}": ours / float(theirs) for peer, theirs in peers.items()}
            except (RuntimeError, subprocess.TimeoutExpired) as error:
                row[label] = "failed"
                print(f"{bundle.name}: {error}", file=sys.stderr, flush=True)
    print(name, row, file=sys.stderr, flush=True)
    return row


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path, help="for models and bundles")
    parser.add_argument("programs", nargs="*", default=HEADLINE, help=f"`applications`, or among: {' '.join(WORKS)}")
    parser.add_argument("--gpu", action="store_true", help="the larger sizes, on Vulkan")
    parser.add_argument("--only", choices=["compile", "measure"])
    parser.add_argument("--label", default="tensorc", help="names this build's bundles and columns")
    parser.add_argument("--tensorc", default="target/release/tensorc")
    parser.add_argument("--runner", default="target/release/tensorc-run")
    parser.add_argument("--llama-bench", type=Path, help="llama.cpp's program, as a second peer for the decoders")
    parser.add_argument("--profile", action="store_true", help="also print the time of each kernel")
    parser.add_argument("--seconds", type=float, default=1, help="for timing XLA on each program")
    parser.add_argument("--timeout", type=float, default=240, help="seconds after which a run of ours has failed")
    parser.add_argument("--geomean", type=float, default=math.inf, help="the most that passes, as our time over XLA's")
    parser.add_argument("--worst", type=float, default=math.inf, help="the same for each program")
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    options = parser.parse_intermixed_args(sys.argv[1:split])
    options.flags = sys.argv[split + 1 :]
    options.programs = [
        own for name in options.programs for own in (APPLICATIONS if name == "applications" else [name])
    ]
    if unknown := [name for name in options.programs if name not in WORKS]:
        parser.error(f"no program is called {unknown[0]}")
    return options


def main() -> int:
    options = parse_options()
    if options.only != "compile":
        networks.keep_to_xla(options.gpu)
    options.work.mkdir(parents=True, exist_ok=True)
    if options.only != "measure":
        for name in options.programs:
            compile_program(name, options)
    if options.only == "compile":
        return 0
    rows = {name: measure(name, options) for name in options.programs}
    print(report.table(rows, list(dict.fromkeys(column for row in rows.values() for column in row))))
    column = f"{options.label} over XLA"
    ratios = {name: float(row[column]) for name, row in rows.items() if column in row}
    if failed := [name for name, row in rows.items() if column not in row]:
        print(f"\nThere is no time for {', '.join(failed)}.")
        return 1
    print()
    print(report.summary("Our time over XLA's", ratios))
    return int(report.geometric_mean(ratios.values()) > options.geomean or max(ratios.values()) > options.worst)


if __name__ == "__main__":
    sys.exit(main())
