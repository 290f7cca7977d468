"""A `torch.export` program as a model for `tensorc.compile`."""

import dataclasses
import warnings
from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
import torch
from torch.export import ExportedProgram
from torch.export.graph_signature import InputKind, OutputKind
from torch.fx import GraphModule, Node

from .._arrays import NDArray
from .._errors import CompileError, InputError
from .decompositions import decompositions
from .graph import report
from .memory import lend
from .nodes import is_assertion, is_operation
from .sizes import NeedsFixedSizes, Symbol, formula
from .table import Unsupported, find
from .translate import Port, objection, translate

# What `dims` may say of a dimension.
Sizes: TypeAlias = int | Sequence[int | range]


@dataclasses.dataclass(frozen=True)
class Exported:
    text: bytes
    weights: dict[str, NDArray]
    # The program's own bounds for its dimensions, where it has any.
    bounds: dict[str, range]
    # The dimension that each open axis is, such as `batch` for `x.0`.
    axes: dict[str, str]

    def dims(self, given: Mapping[str, Sizes], decided: Collection[str]) -> dict[str, Sizes]:
        """The user's sizes, and its own for the rest. `decided` has the inputs and dimensions that other flags name."""
        keys: dict[str, str] = {}
        for key in given:
            if (first := keys.setdefault(self.axes.get(key, key), key)) != key:
                raise InputError(f"{first!r} and {key!r} are the same dimension, so give only one of them")
        taken = {name for axis, name in self.axes.items() if axis in decided or axis.rpartition(".")[0] in decided}
        own = {name: bounds for name, bounds in self.bounds.items() if name not in taken and name not in decided}
        return {**own, **{name: given[key] for name, key in keys.items()}}


def whole_graph(module: GraphModule) -> list[Node]:
    """The nodes to compile, for a graph that has no eager PyTorch beside it. Its assertions are dropped."""
    nodes = [it for it in module.graph.nodes if it.op == "get_attr" or (is_operation(it) and not is_assertion(it))]
    for node in nodes:
        if node.op == "call_function" and (reason := objection(node, {})) is not None:
            report(node, reason, fallback=False)
    return nodes


def _port(node: Node, name: str, donated_to: int | None = None) -> Port:
    if not isinstance(node, Node) or not isinstance(node.meta.get("val"), torch.Tensor):
        raise CompileError(f"{name} is not a tensor, as a model's inputs and outputs must be")
    return Port(node, tuple(range(node.meta["val"].dim())), name, donated_to)


def _array(tensor: torch.Tensor) -> NDArray:
    dtype, shape, data = lend(tensor.detach().cpu(), range(tensor.dim()))
    return np.ndarray(shape, dtype, data)


def _dim_names(program: ExportedProgram) -> dict[Symbol, str]:
    """The name of each symbol's `Dim`. A program that has been saved and loaded has lost them."""
    values = (node.meta.get("val") for node in program.graph.find_nodes(op="placeholder"))
    sizes = (size for it in values if isinstance(it, torch.Tensor) for size in it.shape)
    shape_env = next((size.node.shape_env for size in sizes if isinstance(size, torch.SymInt)), None)
    if shape_env is None:
        return {}
    names = {}
    for symbol, sources in shape_env.var_to_sources.items():
        for source in sources:
            # The root of a derived `Dim`, as `k` is of `2 * k`, is a source of its own.
            if str(name := shape_env.source_name_to_debug_name.get(source.name, source.name)).isidentifier():
                names[symbol] = name
    return names


def export(program: ExportedProgram) -> Exported:
    """An input or a buffer that it mutates is an input that is donated to an output."""
    names = _dim_names(program)
    table: dict[Any, Any] = {**dict(torch.export.default_decompositions().items()), **decompositions()}
    with warnings.catch_warnings():
        # PyTorch copies a class of its own that it has deprecated.
        warnings.filterwarnings("ignore", ".*LeafSpec", FutureWarning)
        program = program.run_decompositions({op: it for op, it in table.items() if not find(op)})
    graph, signature = program.graph, program.graph_signature

    results = list(zip(graph.output_node().args[0], signature.output_specs, strict=True))
    outputs = [
        _port(it, f"out{at}") for at, it in enumerate(it for it, spec in results if spec.kind == OutputKind.USER_OUTPUT)
    ]
    updates = {}
    for node, spec in results:
        if spec.kind != OutputKind.USER_OUTPUT:
            updates[spec.target] = len(outputs)
            outputs.append(_port(node, f"new.{spec.target}"))

    inputs, weights, state = [], {}, {**program.state_dict, **program.constants}
    placeholders = zip(graph.find_nodes(op="placeholder"), signature.input_specs, strict=True)
    for node, spec in sorted(placeholders, key=lambda it: it[1].kind != InputKind.USER_INPUT):
        name = spec.target or node.name
        is_weight = spec.kind != InputKind.USER_INPUT and name not in updates
        if node.users or (isinstance(node.meta["val"], torch.Tensor) and not is_weight):
            inputs.append(_port(node, name, updates.get(name)))
        if node.users and is_weight:
            weights[name] = _array(state[name])

    try:
        module = translate(whole_graph(program.graph_module), inputs, outputs, {}, reports=False, names=names)
    except NeedsFixedSizes:
        raise CompileError("an operation of this program needs fixed sizes: export it without dynamic_shapes") from None
    except Unsupported as reason:
        raise CompileError(f"tensorc lacks an operation {reason}") from None
    limits = {name: program.range_constraints[symbol] for symbol, name in module.dimensions.items()}
    # PyTorch traces with sizes from 2, and takes the result to hold for 1 too.
    bounds = {
        name: range(it.lower if it.lower > 2 else 1, it.upper + 1) for name, it in limits.items() if it.upper.is_Integer
    }
    sizes = {f"{it.name}.{axis}": formula(size) for it in inputs for axis, size in enumerate(it.node.meta["val"].shape)}
    axes = {axis: module.dimensions[size] for axis, size in sizes.items() if size in module.dimensions}
    return Exported(module.text.encode(), weights, bounds, axes)
