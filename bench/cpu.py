"""Times tensorc against XLA, ONNX Runtime (ORT) and IREE on this CPU in one run, and checks every answer.

    python bench/cpu.py WORK_FOLDER [CASE ...]

A case is a network of networks.py, then optionally :BATCH, :train, :avx2 (--cpu=x86-64-v3) and :blas (--blas).
It may also name a folder in the work folder that test/conformance/onnx_models.py wrote, such as onnx_vit.
Each contestant is a process of its own. They take turns for several rounds, and each one's time is its lowest median.
Models, data and the peers' compiled files are kept in the work folder. Delete it after changing a peer or a network.
"""

from __future__ import annotations

import argparse
import importlib.util
import json
import os
import platform
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import report
from cpu_peers import PEERS, ROUND_SECONDS, Case

HERE = Path(__file__).parent
HEADLINE = ["resnet50", "mobilenet_v2", "alexnet", "inception3", "bert_base", "gpt2", "vit_b16"]
CASES = [*HEADLINE, "resnet50:8:train", "bert_base:4:train", *(f"matmul_{size}" for size in (1024, 4096, 1000, 1031))]
CASES += ["matmul_1024:avx2"] if platform.machine() == "x86_64" else []
FLAGS = {"avx2": "--cpu=x86-64-v3", "blas": "--blas"}
RATIO = "against the best peer"
MEMORY = ["resident", "weights", "buffers", "growth", "ratio", "ratio less growth"]
TABLES = {
    "Time in ms": ["tensorc", *PEERS, RATIO, "compile s"],
    "Matrix products": ["GFLOP/s", "peak GFLOP/s", "% of peak"],
    "Memory once loaded in MB, and its ratio to weights plus buffers. Growth is what packing and Winograd add": MEMORY,
    "The peers' fastest settings": [f"{peer} setting" for peer in PEERS],
}

Row = dict[str, float | str]
# Runs one round, and gives its median.
Timer = Callable[[], float]


class Failure(Exception):
    """A contestant cannot run a case, or gives a wrong answer."""


def output_of(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise Failure(f"{Path(command[0]).name} exited with {done.returncode}: {done.stderr.strip()[-500:]}")
    return done.stdout


def prepare(model: str, work: Path) -> Path:
    """The folder of the model and its data."""
    folder = work / model.replace(":", "-")
    if not (folder / "model.mlir").exists() and not (folder / "model.onnx").exists():
        import networks

        networks.keep_to_xla(gpu=False)
        export = networks.build(model)
        export.write_data(folder)
        if export.tolerance:
            (folder / "tolerance").write_text(f"{export.tolerance}\n")
        export.write_model(folder)
    return folder


def watch_bench(*command: str | Path) -> tuple[float, int]:
    """A rough time in ms, and the resident bytes just before `bench` reports it."""
    with subprocess.Popen([*command, "--repeat=1"], stdout=subprocess.PIPE) as bench:
        assert bench.stdout is not None
        samples = [0]
        with suppress(psutil.NoSuchProcess):
            while not select.select([bench.stdout], [], [], 0.03)[0]:
                samples.append(psutil.Process(bench.pid).memory_info().rss)
        return json.loads(bench.communicate()[0])["median_ms"], max(samples[-3:])


def our_timer(folder: Path, flags: list[str], bundle: Path, row: Row, options: argparse.Namespace) -> Timer:
    """Compiles and checks the case, and notes what that took."""
    weights: list[str | Path] = ["--weights", folder / "weights.npz"] if (folder / "weights.npz").exists() else []
    case = Case(folder, options.threads)
    if case.published:
        flags = [*flags, *(f"--shape=arg{i}={'x'.join(map(str, x.shape))}" for i, x in enumerate(case.inputs))]
    start = time.perf_counter()
    output_of(options.tensorc, case.published or folder / "model.mlir", *weights, *flags, "-o", bundle)
    row["compile s"] = time.perf_counter() - start

    call: list[str | Path] = [bundle, "--inputs", folder / "inputs.npz", f"--threads={options.threads}"]
    rule = ["--tolerance", (folder / "tolerance").read_text()] if (folder / "tolerance").exists() else []
    output_of(options.runner, "run", *call, "--expect", folder / "expected.npz", *rule)

    bench = [options.runner, "bench", *call, "--json"]
    rough_ms, resident = watch_bench(*bench)
    if weights:
        memory = json.loads(output_of(options.runner, "info", bundle, "--json"))["memory"]
        given, buffers = memory["weight_bytes"], memory["arena_bytes"]
        growth = max(0, memory["kept_weight_bytes"] + memory["prepared_bytes"] - given)
        row |= {"resident": resident / 1e6, "weights": given / 1e6, "buffers": buffers / 1e6, "growth": growth / 1e6}
        row |= {"ratio": resident / (given + buffers), "ratio less growth": (resident - growth) / (given + buffers)}
    repeat = f"--repeat={1 + int(1e3 * ROUND_SECONDS / rough_ms)}"
    return lambda: float(json.loads(output_of(*bench, repeat))["median_ms"])


@contextmanager
def peer_timer(peer: str, folder: Path, row: Row, threads: int) -> Iterator[Timer]:
    """The peer is stopped outside its turns, so that its spinning threads disturb nobody."""
    command: list[str | Path] = [sys.executable, HERE / "cpu_peers.py", peer, folder, str(threads)]
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors, text=True) as worker,
    ):

        def answer() -> str:
            assert worker.stdout is not None
            if not (line := worker.stdout.readline()):
                errors.seek(0)
                raise Failure(f"exited with {worker.wait()}: {errors.read().strip()[-500:]}")
            worker.send_signal(signal.SIGSTOP)
            return line.strip()

        def one_round() -> float:
            worker.send_signal(signal.SIGCONT)
            print(file=worker.stdin, flush=True)
            return float(answer())

        try:
            row[f"{peer} setting"] = answer()
            yield one_round
        finally:
            worker.kill()


def peak_timer(avx2: bool, flops: int, program: Path, threads: int) -> Timer:
    """The time that `flops` take in a loop of nothing but FMAs."""
    flags = ["-O2", "-ffp-contract=fast", "-pthread", "-march=x86-64-v3" if avx2 else "-march=native"]
    output_of("cc", *flags, HERE / "peak.c", "-o", program)
    return lambda: 1e-6 * flops / float(output_of(program, str(threads)))


def measure(case: str, options: argparse.Namespace) -> Row:
    words = case.split(":")
    folder = prepare(":".join(word for word in words if word not in FLAGS), options.work)
    flags = [FLAGS[word] for word in words if word in FLAGS]
    flops = 2 * int(words[0].split("_")[1]) ** 3 if words[0].startswith("matmul") else 0
    # Only XLA trains, and no peer is held to AVX2.
    peers = [peer for peer in options.peers if not flags and (peer == "XLA" or "train" not in words)]
    peers = [peer for peer in peers if peer == "ORT" or not (folder / "model.onnx").exists()]
    row: Row = {}
    timers: dict[str, Timer] = {}
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=options.work)))
        for name in ["tensorc", *peers]:
            try:
                if name == "tensorc":
                    timers[name] = our_timer(folder, flags, scratch / "bundle", row, options)
                else:
                    timers[name] = stack.enter_context(peer_timer(name, folder, row, options.threads))
            except Failure as failure:
                print(f"{case}: {name} failed: {failure}", file=sys.stderr)
                row[name] = "failed"
        if flops:
            timers["peak"] = peak_timer("avx2" in words, flops, scratch / "peak", options.threads)
        rounds = [{name: timer() for name, timer in timers.items()} for _ in range(options.rounds)]
    times = {name: min(medians[name] for medians in rounds) for name in timers}
    row |= times
    if ours := times.get("tensorc"):
        if others := [times[peer] for peer in peers if peer in times]:
            row[RATIO] = ours / min(others)
        if flops:
            row |= {"GFLOP/s": 1e-6 * flops / ours, "peak GFLOP/s": 1e-6 * flops / times["peak"]}
            row["% of peak"] = 100 * times["peak"] / ours
    return row


def summarise(rows: dict[str, Row], work: Path) -> None:
    for title, columns in TABLES.items():
        if shown := {case: row for case, row in rows.items() if row.keys() & columns}:
            print(f"{title}\n\n{report.table(shown, columns)}\n")
    ratios = {case: float(row[RATIO]) for case, row in rows.items() if RATIO in row}
    if ratios:
        print(report.summary("Our time over the best peer's", ratios))
        print(f"The chart is {work / 'cpu.svg'}.")
        title = "Time in ms, f32; shorter is better"
        (work / "cpu.svg").write_text(report.chart({case: rows[case] for case in ratios}, ["tensorc", *PEERS], title))


def installed_peers(text: str) -> list[str]:
    names = text.upper().replace(",", " ").split()
    if unknown := [name for name in names if name not in PEERS]:
        raise argparse.ArgumentTypeError(f"there is no peer {unknown[0]}; choose from {', '.join(PEERS)}")
    absent = [name for name in names if importlib.util.find_spec(PEERS[name].package) is None]
    for name in absent:
        print(f"{name} is not installed, and is skipped; see {HERE / 'requirements.txt'}", file=sys.stderr)
    return [name for name in names if name not in absent]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path, help="for models, data and the peers' compiled files")
    parser.add_argument("cases", nargs="*", default=CASES)
    parser.add_argument("--peers", type=installed_peers, default=",".join(PEERS), help="between commas; may be empty")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 100), metavar="N")
    parser.add_argument("--tensorc", default="target/release/tensorc")
    parser.add_argument("--runner", help="[default: tensorc-run beside tensorc]")
    options = parser.parse_intermixed_args()
    options.runner = options.runner or str(Path(options.tensorc).with_name("tensorc-run"))
    for program in (options.tensorc, options.runner):
        if not shutil.which(program):
            parser.error(f"{program} is not built; run `make build`")
    # XLA has no setting for its threads, so all use every core that `taskset` allows.
    options.threads = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    rows = {}
    for case in options.cases:
        rows[case] = measure(case, options)
        print(
            case,
            *(f"{name} {report.cell(rows[case].get(name))}" for name in ["tensorc", *options.peers]),
            file=sys.stderr,
        )
    summarise(rows, options.work)
    sys.exit(any(row["tensorc"] == "failed" for row in rows.values()))


if __name__ == "__main__":
    main()
