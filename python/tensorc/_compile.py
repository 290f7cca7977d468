"""`tensorc.compile`."""

import contextlib
import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeGuard, TypeVar

import numpy as np

from . import _native
from ._adaptive import Adaptive, Call, Recipe
from ._arguments import Path, by_name, existing, strings
from ._arrays import Array, NDArray, to_host, to_numpy
from ._bounds import Axis, Bounds, Shape
from ._devices import resolve
from ._errors import CompileError, Error, InputError
from ._models import Model, Outputs, Weights, _Entry, _Loader, in_order, split_weights, warn

if TYPE_CHECKING:
    from torch.export import ExportedProgram

T = TypeVar("T", NDArray, Array)

# What makes a model of each package's own objects.
EXPORTS = {
    "torch.onnx": "program.model_proto.SerializeToString()",
    "torch": "torch.export.export(module, inputs) to tensorc.compile",
    "onnx": "model.SerializeToString()",
    **dict.fromkeys(["jax", "jaxlib"], "jax.export.export(jax.jit(function))(*inputs).mlir_module()"),
}


class _AdaptiveModel(Model):
    """A model whose sizes are open. It is compiled for those of its calls, and otherwise stands for the latest result."""

    def __init__(self, recipe: Recipe, declared: Sequence[Any] | None, donates: bool, complaint: CompileError) -> None:
        inputs, outputs = declared or ((), ())
        self._declared, self._names = inputs, None if declared is None else [name for name, _, _ in inputs]
        batches = frozenset(name for (_, position), name in open_axes(outputs).items() if name and position == 0)
        # A cache's output is larger than its input, so no one size would let it be donated.
        self._adaptive = Adaptive(recipe, Bounds(open_axes(inputs), donates, batches))
        self._complaint = complaint

    @property
    def _latest(self) -> Model:
        for model in self._adaptive.latest.models.values():
            return model
        # Only the sizes that depend on data may have been missing.
        recipe = self._adaptive.recipe
        with contextlib.suppress(CompileError):
            return Model._of(recipe.source.compile(recipe.flags, recipe.device, ([], []))[0], recipe.device)
        raise self._complaint

    @property
    def _loader(self) -> _Loader:  # type: ignore[override]
        return self._latest._loader

    @property
    def _entry(self) -> _Entry:  # type: ignore[override]
        return self._latest._entry

    @property
    def device(self) -> _native.Device:
        return self._adaptive.recipe.device

    def __call__(self, /, *inputs: Any, **named: Any) -> Outputs[NDArray]:
        return self._run(inputs, named, lambda model, arrays: model(*arrays))

    def execute(self, /, *inputs: Any, **named: Any) -> Outputs[Array]:
        def execute(model: Model, arrays: Sequence[Any]) -> Outputs[Array]:
            outputs = model.execute(*arrays)
            # Only the end of the call tells whether a bound was too low.
            if self._may_outgrow(model) and outputs:
                outputs[0].wait()
            return outputs

        return self._run(inputs, named, execute)

    def entry(self, name: str) -> Model:  # type: ignore[override]
        self._latest.entry(name)
        return self

    def __repr__(self) -> str:
        return repr(self._latest) if self._adaptive.latest.models else "<tensorc.Model, compiled when it is called>"

    def _run(
        self, inputs: Sequence[Any], named: Mapping[str, Any], run: Callable[[Model, Sequence[Any]], Outputs[T]]
    ) -> Outputs[T]:
        if self._names is None:
            self._names = self._input_names(inputs, named)
        arrays = in_order(self._names, inputs, named)
        call = Call({name: _shape(array) for name, array in zip(self._names, arrays, strict=True)})
        # A call that may have to run again must leave its donated inputs as they were.
        return self._adaptive.run(
            call,
            run=lambda model: run(model, [_shared(it) for it in arrays] if self._may_outgrow(model) else arrays),
            check=lambda: check_shapes(self._declared, call.shapes),
        )

    def _may_outgrow(self, model: Model) -> bool:
        """Whether a call may pass a bound that can then be raised."""
        return not model._loader.checked_sizes.issubset(self._adaptive.recipe.given)

    def _input_names(self, inputs: Sequence[Any], named: Mapping[str, Any]) -> list[str]:
        """Only ONNX tells them without compiling. The result is cached, and serves the first call too."""
        given = [*((f"arr_{position}", array) for position, array in enumerate(inputs)), *named.items()]
        recipe, shapes = self._adaptive.recipe, [(name, _shape(array)) for name, array in given]
        bundle, _ = recipe.source.compile(recipe.flags, recipe.device, (shapes, []))
        return [name for name, *_ in bundle.entries()[0][1]]


def _shared(array: Any) -> Any:
    return Array._of(array._tensor.share(), array.dtype) if isinstance(array, Array) else array


def _shape(array: Any) -> Shape:
    return array.shape if isinstance(array, Array) else to_numpy(array).shape


def open_axes(declared: Iterable[Any]) -> dict[Axis, str]:
    """The name of each axis that an ONNX model's inputs leave open."""
    axes = (((name, position), *own) for name, _, sizes in declared for position, own in enumerate(sizes or ()))
    return {axis: symbol for axis, size, symbol in axes if size is None}


def declared_shape(dimensions: Iterable[tuple[int | None, str]]) -> list[int | str | None]:
    return [name or None if size is None else size for size, name in dimensions]


def check_shapes(declared: Iterable[Any], shapes: Mapping[str, Shape]) -> None:
    """Refuses shapes that an ONNX model's inputs rule out, which is no fault of the model's."""
    for name, _, dimensions in declared:
        given = shapes[name]
        if dimensions is not None and (
            len(dimensions) != len(given)
            or any(own not in (None, size) for (own, _), size in zip(dimensions, given, strict=True))
        ):
            taken = declared_shape(dimensions)
            raise InputError(f"wrong shape for {name}: the model takes {taken}, but {list(given)} was given")


def read_source(model: Path | bytes, weights: Mapping[str, Any]) -> _native.Source:
    arrays = [(name, to_host(to_numpy(array))) for name, array in weights.items()]
    if isinstance(model, str) and ("\n" in model or "func.func " in model):
        model = model.encode()
    if isinstance(model, bytes | bytearray | memoryview):
        return _native.Source.from_bytes(bytes(model), arrays)
    for kind in type(model).__mro__:
        if advice := next((it for name, it in EXPORTS.items() if f"{kind.__module__}.".startswith(f"{name}.")), None):
            raise TypeError(f"the model must be a path, text or bytes, not a {type(model).__name__}; pass {advice}")
    return _native.Source.read(existing(model, "the model must be a path, text or bytes"), arrays)


def _is_exported_program(model: object) -> "TypeGuard[ExportedProgram]":
    """Whoever has one has imported PyTorch."""
    return "torch.export" in sys.modules and isinstance(model, sys.modules["torch.export"].ExportedProgram)


def _spell(sizes: object) -> str:
    """A value of `dims`, as `--dim` takes it."""
    if isinstance(sizes, range) and sizes.step == 1 and sizes:
        return f"{sizes[0]}..{sizes[-1]}"
    return ",".join(map(_spell, sizes)) if np.iterable(sizes) and not isinstance(sizes, str) else str(sizes)


def compile(
    model: "Path | bytes | ExportedProgram",
    *,
    target: str | _native.Device | None = None,
    weights: Weights = None,
    dims: Mapping[str, int | Sequence[int | range]] | None = None,
    shapes: Mapping[str, Sequence[int]] | None = None,
    donate: Mapping[str, str] | None = None,
    quantize: Literal["int8", "int4"] | None = None,
    flags: Sequence[str] = (),
) -> Model:
    """Compiles a model in any format that tensorc reads, from its path, its text or its bytes, or a `torch.export` program.

    If some of its sizes are still open, it is compiled when it is called, within bounds that grow as calls need.

    Args:
        target: What to compile for, chosen as `tensorc.device` does. A target that cannot run here can still be saved.
        weights: Arguments that become weights: arrays by name, or the path of an npz or safetensors file.
        dims: For a named dimension, its size, a `range` that one program serves whole, or a list of those.
        shapes: The shapes of inputs that have dynamic dimensions.
        donate: For an input, the output that updates it in place. `*` stands for the same text in both.
        quantize: Packs the float weights of matrix products as these integers. A warning reports the error that it made.
        flags: Any other flags of the `tensorc` command, such as `--precision=f16`.
    """
    flags = strings(flags, "flags")
    dims, shapes, donate = by_name(dims, "dims"), by_name(shapes, "shapes"), by_name(donate, "donate")
    if isinstance(target, str):
        with contextlib.suppress(Error):
            target = resolve(target)
    else:
        target = resolve(target)
    name, device = (target, None) if isinstance(target, str) else (target.target, target)
    files, arrays = split_weights(weights)
    unbounded: list[str] = []
    if _is_exported_program(model):
        from ._torch.export import export

        exported = export(model)
        in_flags = re.findall(r"--(?:dim|shape)[= ](\S+)=", " ".join(flags))
        dims = exported.dims(dims, [*shapes, *in_flags])
        unbounded = [it for it in exported.axes.values() if it not in dims] if not shapes and not in_flags else []
        model, arrays = exported.text, {**exported.weights, **arrays}
    all_flags = [
        f"--target={name}",
        *(f"--weights={os.fspath(file)}" for file in files),
        *(f"--dim={key}={_spell(sizes)}" for key, sizes in dims.items()),
        *(f"--shape={key}={'x'.join(map(str, shape))}" for key, shape in shapes.items()),
        *(f"--donate={old}={new}" for old, new in donate.items()),
        *([f"--quantize={quantize}"] if quantize else []),
        *flags,
    ]
    source = read_source(model, arrays)
    try:
        bundle, notes = source.compile(all_flags, device, None)
    except CompileError as error:
        if "--shape" not in str(error) and "--dim" not in str(error):
            raise
        error.add_note("note: here --shape and --dim are the arguments `shapes` and `dims`")
        if unbounded:
            # The compiler would quote a module that the user has never seen.
            advice = f"give its Dim a max, or pass dims={{{unbounded[0]!r}: range(1, 65)}}"
            error = CompileError(f"the dimension {unbounded[0]!r} has no upper bound: {advice}")
        if device is None or any(flag.startswith("--function") for flag in flags):
            raise error from None
        declared = None
        with contextlib.suppress(CompileError):
            declared = None if weights else source.onnx_interface()
        given = [flag.removeprefix("--dim=").rpartition("=")[0] for flag in all_flags if flag.startswith("--dim=")]
        recipe = Recipe(source, all_flags, device, given, keeps_bundle=True)
        return _AdaptiveModel(recipe, declared, bool(donate), error)
    warn(notes)
    return Model._of(bundle, target)
