"""Checks the links of every page, and the code of those that `follow.py` does not run. It works in the current folder.

`tensorc` commands and Rust are run. Python, which needs the frameworks, and JSON are parsed. Of `make` and `python`
commands, the target or script must exist. Other commands install things, and are left alone.
"""

import ast
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[3]
BUILT = Path(os.environ["TENSORC"]).parent
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("examples/**/README.md"))]
FOLLOWED = {"README.md", "docs/guide.md", "docs/internals/walkthrough.md"}
BLOCK = re.compile(r"^ *```(\w*)[\w,]*\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)

# With these words, a command's flags are only parsed, and Rust is only type-checked: it needs a download, a device or icpx.
NOT_AT_HAND = re.compile(r"gpt2|minilm|bert|model\.onnx|--dim |--library|--flow|run design|from_wgpu")
# Rust that is left out. Metal's types exist only on Apple's systems, and test/examples builds the crate with a build.rs.
# The page on tensors is among that crate's own documentation tests.
NOT_COMPILED = re.compile(r"hal::metal|// build\.rs|tensorc_tensors")

# The variables that a block of Rust may use without declaring them.
AT_HAND = """
    let path = std::path::Path::new("rust-tuning.json");
    let bundle = Bundle::read("digits.bundle")?;
    let runtime = Runtime::for_bundle(&bundle, &DeviceOptions::default())?;
"""
GIVEN = """
    let (adapter, device, queue, mut encoder): (wgpu::Adapter, wgpu::Device, wgpu::Queue, wgpu::CommandEncoder) = given();
    let (image, scores, input_spec, output_spec): (wgpu::Buffer, wgpu::Buffer, &TensorSpec, &TensorSpec) = given();
"""


def run(command: str, folder: Path) -> Iterator[str]:
    done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, capture_output=True, check=False)
    if done.returncode != 0:
        yield f"`{command}` failed:\n{done.stderr.decode()}"


def link_checkout(folder: Path) -> Path:
    """Makes a folder that looks like the checkout."""
    (folder / "target").mkdir(parents=True)
    (folder / "target/release").symlink_to(BUILT)
    for name in ("bench", "examples", "test"):
        (folder / name).symlink_to(ROOT / name)
    return folder


def set_up(folder: Path) -> Path:
    """Makes such a folder, with the files that the manual takes the reader to have."""
    link_checkout(folder)
    case = ROOT / "test/cases/core/mlp"
    shutil.copytree(case, folder, dirs_exist_ok=True)
    np.savez(folder / "weights.npz")
    return folder


def check_references(page: Path, prose: str) -> Iterator[str]:
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", prose)):
        target = page.parent / path if path else page
        if not target.exists():
            yield f"the link to {path} leads nowhere"
        elif heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            if heading not in (re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles):
                yield f"{target.name} has no heading #{heading}"
    for top, rest in re.findall(r"`(\w+)/([\w./-]+)`", prose):
        if top != "target" and (ROOT / top).is_dir() and not (ROOT / top / rest).exists():
            yield f"there is no {top}/{rest}"


def check_pages_are_found() -> Iterator[str]:
    """The source and its messages name only pages that exist, and the README or the architecture links to each page."""
    sources = [path for crate in ROOT.glob("*/src") for path in crate.rglob("*.rs")]
    sources += [path for folder in ("python", "bench", "tools") for path in (ROOT / folder).rglob("*.py")]
    for source in sources:
        for name in re.findall(r"docs/[\w/-]+\.md", source.read_text()):
            if not (ROOT / name).exists():
                yield f"{source.relative_to(ROOT)}: there is no {name}"
    indexes = (ROOT / "README.md").read_text() + (ROOT / "docs/architecture.md").read_text()
    for page in ROOT.glob("docs/**/*.md"):
        if f"/{page.name})" not in indexes:
            yield f"no table of pages has {page.relative_to(ROOT)}"


def check_commands(block: str, folder: Path) -> Iterator[str]:
    for line in block.replace("\\\n", " ").splitlines():
        words = shlex.split(line, comments=True)
        match words:
            case [program, *_] if re.fullmatch(r"(target/release/)?tensorc(-run)?", program):
                yield from run(shlex.join([*words, "--help"]) if NOT_AT_HAND.search(line) else line, folder)
            case ["make", *goals] if "-C" not in goals:
                yield from run(shlex.join(["make", "--dry-run", *goals]), ROOT)
            case ["python" | "python3", script, *_] if "/" in script and not (ROOT / script).exists():
                yield f"there is no {script}"


def check_rust(blocks: list[str], folder: Path) -> Iterator[str]:
    functions, calls = [], []
    for number, block in enumerate(blocks):
        runs = not NOT_AT_HAND.search(block)
        functions.append(f"fn block{number}() -> Outcome {{{AT_HAND}{'' if runs else GIVEN}{{\n{block}}}\nOk(()) }}\n")
        calls += [f"block{number}().unwrap();"] * runs
    context = Path(__file__).with_name("context.rs").read_text()
    (folder / "manual.rs").write_text(f"{context}\n{''.join(functions)}fn main() {{ {' '.join(calls)} }}\n")
    yield from run(
        "tensorc examples/embed/digits.mlir --weights examples/embed/digits.npz -o digits.bundle && "
        "tensorc examples/embed/digits.mlir --weights examples/embed/digits.npz "
        "--target=vulkan -o digits-vulkan.bundle && "
        "tensorc bench/step.mlir -o step.bundle && "
        "rustc --edition 2024 manual.rs -L dependency=target/release/deps "
        "--extern tensorc_runtime=target/release/libtensorc_runtime.rlib && ./manual",
        folder,
    )


def main() -> None:
    faults, rust = list(check_pages_are_found()), []
    for number, page in enumerate(PAGES):
        text, folder = page.read_text(), set_up(Path(f"{number}-{page.stem}"))
        found = list(check_references(page, BLOCK.sub("", text)))
        for language, indented in [] if str(page.relative_to(ROOT)) in FOLLOWED else BLOCK.findall(text):
            block = textwrap.dedent(indented)
            match language:
                case "sh":
                    found += check_commands(block, folder)
                case "rust" if not NOT_COMPILED.search(block):
                    rust.append(block)
                case "python":
                    ast.parse(block, page)
                case "json":
                    json.loads(block)
                case "":
                    found.append("a block names no language, so it cannot be checked")
        faults += [f"{page.relative_to(ROOT)}: {fault}" for fault in found]
    faults += check_rust(rust, set_up(Path("rust")))
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
