"""Times tensorc on Vulkan against PyTorch and XLA on CUDA, on one GPU in one run, and checks every answer.

    python bench/gpu.py WORK_FOLDER [CASE ...]

A case is a network of networks.py, then optionally :BATCH, :train, and :tf32 or :f16 (for --precision) or :hlsl (the
emitted HLSL, compiled by DXC). The peers run in strict f32, with their defaults for :tf32, and PyTorch in f16 for :f16.
The words tf32, f16, f32, hlsl and kernels each stand for a table's cases. Ratios are those of tensorc untuned.

On a GPU machine without the compiler, run with --only=compile elsewhere, bring the work folder and tensorc-run, and run
with --only=measure.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

import jax
import networks
import numpy as np
import report

INFERENCE = [
    *["resnet50:1", "resnet50:32", "bert_base:1", "bert_base:32"],
    *["alexnet:32", "inception3:32", "mobilenet_v2:32"],
]
NETWORKS = [*INFERENCE, "vit_b16:32", "gpt2:8", "resnet50:32:train", "bert_base:32:train"]
BANDWIDTH = ["softmax", "layer_norm", "transpose"]
GROUPS = {
    "tf32": [f"{case}:tf32" for case in NETWORKS],
    "f16": [f"{case}:f16" for case in INFERENCE],
    "f32": NETWORKS,
    "hlsl": [f"{case}:hlsl" for case in INFERENCE],
    "kernels": ["matmul_4096", "matmul_4096:tf32", "matmul_4096_f16", *BANDWIDTH],
}
RATIO = "time over CUDA"
COLUMNS = ["tensorc", "tuned", "PyTorch", "XLA", "copy", RATIO]


def model_of(case: str) -> str:
    """The case without the options that only change how it is compiled."""
    return case.removesuffix(":hlsl").removesuffix(":f16").removesuffix(":tf32")


def precision_of(case: str) -> str:
    return next((precision for precision in ("tf32", "f16") if case.endswith(f":{precision}")), "f32")


def folder_of(work: Path, case: str) -> Path:
    return work / case.replace(":", "-")


def compile_case(case: str, options: argparse.Namespace) -> None:
    folder = folder_of(options.work, model_of(case))
    if not (folder / "model.mlir").exists():
        export = networks.build(model_of(case))
        export.write_model(folder)
        if export.first_weight is not None:
            # Only the names matter for external weights.
            names = range(export.first_weight, len(jax.tree.leaves(export.arguments)))
            networks.save_arrays(folder / "weight_names.npz", "arg", [np.zeros(0) for _ in names], export.first_weight)
    bundle = folder_of(options.work, case).with_suffix(".bundle")
    command = [options.tensorc, folder / "model.mlir", "-o", bundle]
    command += ["--target=dx12", "--emulate"] if case.endswith(":hlsl") else ["--target=vulkan"]
    command += [f"--variants={options.variants}"] if options.budget and not case.endswith(":hlsl") else []
    command.append(f"--precision={precision_of(case)}")
    if (folder / "weight_names.npz").exists():
        command += ["--weights", folder / "weight_names.npz", "--external-weights"]
    subprocess.run(command, check=True)


def time_ours(case: str, options: argparse.Namespace) -> dict[str, float | str]:
    data, bundle = folder_of(options.work, model_of(case)), folder_of(options.work, case).with_suffix(".bundle")
    files: list[str | Path] = [bundle, "--inputs", data / "inputs.npz"]
    files += ["--weights", data / "weights.npz"] if (data / "weights.npz").exists() else []
    loose = ["--tolerance", "norm 0.02"] if case.endswith((":train", ":tf32", ":f16")) else []

    def run(command: str, *flags: str | Path) -> str:
        done = subprocess.run([options.runner, command, *files, *flags], capture_output=True, text=True, check=False)
        if done.returncode:
            raise RuntimeError(f"{case}: {done.stderr[-500:]}")
        return done.stdout

    def checked_time(*tuning: str) -> float:
        run("run", "--expect", data / "expected.npz", *tuning, *loose)
        return float(json.loads(run("bench", "--json", *tuning))["median_ms"])

    row: dict[str, float | str] = {"tensorc": checked_time()}
    if options.budget and not case.endswith(":hlsl"):
        tuning = f"--tuning={bundle.with_suffix('.tuning')}"
        run("tune", tuning, f"--seconds={options.budget}", *loose)
        row["tuned"] = checked_time(tuning)
    return row


def time_peers(case: str, export: networks.Export, work: Path) -> dict[str, float | str]:
    import cuda_peers

    name, *rest = case.split(":")
    precision, expected = precision_of(case), np.load(folder_of(work, model_of(case)) / "expected.npz")["out0"]
    row: dict[str, float | str] = {} if precision == "f16" else {"XLA": cuda_peers.xla(export, expected, precision)}
    batch = next((int(option) for option in rest if option.isdigit()), 1)
    if "train" not in rest and (milliseconds := cuda_peers.pytorch(name, batch, precision)):
        row["PyTorch"] = milliseconds
    return row | ({"copy": cuda_peers.copy()} if name in BANDWIDTH else {})


def measure(options: argparse.Namespace) -> None:
    def prepare(model: str) -> networks.Export:
        export = networks.build(model)
        export.write_data(folder_of(options.work, model))
        return export

    models = list(dict.fromkeys(map(model_of, options.cases)))
    with ThreadPoolExecutor() as pool:
        exports = dict(zip(models, pool.map(prepare, models), strict=True))
    rows = {}
    for case in options.cases:
        row = rows[case] = time_ours(case, options) | (
            {} if case.endswith(":hlsl") else time_peers(case, exports[model_of(case)], options.work)
        )
        if peers := [float(row[peer]) for peer in ("PyTorch", "XLA") if peer in row]:
            row[RATIO] = float(row["tensorc"]) / min(peers)
        print(case, row, file=sys.stderr, flush=True)
    print(report.table(rows, COLUMNS))
    for name, group in (GROUPS | {"tf32, the seven for inference": GROUPS["tf32"][: len(INFERENCE)]}).items():
        if ratios := {case: float(rows[case][RATIO]) for case in group if RATIO in rows.get(case, {})}:
            print(f"\n{report.summary(name, ratios)}")
    if charted := {model_of(case): rows[case] for case in GROUPS["tf32"] if case in rows}:
        chart = report.chart(charted, ["tensorc", "PyTorch", "XLA"], "Time in ms, with TF32 allowed; shorter is better")
        (options.work / "gpu.svg").write_text(chart)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path, help="for models, data and bundles")
    parser.add_argument("cases", nargs="*", default=list(GROUPS))
    parser.add_argument("--only", choices=["compile", "measure"])
    parser.add_argument("--tensorc", default="target/release/tensorc")
    parser.add_argument("--runner", default="target/release/tensorc-run")
    parser.add_argument("--variants", type=int, default=6, help="the schedules of each kernel to tune among")
    parser.add_argument("--budget", type=int, default=0, help="seconds of tuning for each case")
    options = parser.parse_intermixed_args()
    options.cases = [case for name in options.cases for case in GROUPS.get(name, [name])]
    if options.only != "measure":
        for case in options.cases:
            compile_case(case, options)
    if options.only != "compile":
        networks.keep_to_xla(gpu=True)
        measure(options)


if __name__ == "__main__":
    main()
