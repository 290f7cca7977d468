"""What a node of a traced graph is, and which symbols it involves."""

import operator
import os
import re
from collections.abc import Collection

import torch
from torch.fx import Node
from torch.utils._pytree import tree_leaves
from torch.utils._sympy.symbol import SymT, symbol_is_type

from .sizes import SYMBOLIC, Symbol, formula, symbols_in
from .table import aten

# They compute nothing, so running them eagerly is no fallback.
ASSERTIONS = (aten._assert_async, aten._assert_scalar)
# They only inform PyTorch's own reasoning.
ANNOTATIONS = (aten._assert_tensor_metadata, aten.sym_constrain_range, aten.sym_constrain_range_for_size)
FRAME = re.compile(r'File "(.*)", line (\d+)')
TORCH_FOLDER = os.path.dirname(torch.__file__) + os.sep


def is_number(node: Node) -> bool:
    """Whether its value is a formula, so that its users need not read it."""
    return isinstance(node.meta.get("val"), (*SYMBOLIC, int, float))


def is_operation(node: Node) -> bool:
    """Whether it does work: it is no input, constant, formula or annotation."""
    if node.op != "call_function" or getattr(node.target, "overloadpacket", None) in ANNOTATIONS:
        return False
    return not is_number(node) or bool(defined_symbols(node))


def is_assertion(node: Node) -> bool:
    return getattr(node.target, "overloadpacket", None) in ASSERTIONS


def is_view(node: Node) -> bool:
    return is_view(node.args[0]) if node.target is operator.getitem else getattr(node.target, "is_view", False)


def origin(node: Node) -> tuple[str, int] | None:
    """The line of the user's program that it comes from."""
    frames = FRAME.findall(node.meta.get("stack_trace") or "")
    own = [(file, int(line)) for file, line in frames if not file.startswith(TORCH_FOLDER)]
    return own[-1] if own else None


def tensors(node: Node) -> list[torch.Tensor]:
    """Its traced results."""
    traced = node.meta.get("val")
    return [traced] if isinstance(traced, torch.Tensor) else [it for it in tree_leaves(traced) if torch.is_tensor(it)]


def number_type(symbol: Symbol) -> torch.dtype:
    return torch.int64 if symbol.is_integer else torch.float64


def _symbols(node: Node) -> set[Symbol]:
    return symbols_in([node.meta["val"]] if is_number(node) else (size for it in tensors(node) for size in it.shape))


def data_symbols(node: Node) -> set[Symbol]:
    """The symbols in its result that depend on data."""
    return {it for it in _symbols(node) if symbol_is_type(it, (SymT.UNBACKED_INT, SymT.UNBACKED_FLOAT))}


def defined_symbols(node: Node) -> set[Symbol]:
    """The symbols that get their values from its data, as the length of `nonzero`'s result does."""
    own = data_symbols(node)
    return own.difference(*map(_symbols, node.all_input_nodes)) if own else own


def free_symbols(nodes: Collection[Node], inputs: Collection[Node]) -> tuple[list[Symbol], list[Symbol]]:
    """The symbols that these nodes need from outside: those that decide sizes, and the others."""
    near = {*nodes, *inputs, *(operand for node in nodes for operand in node.all_input_nodes)}
    defined = {symbol for node in nodes for symbol in defined_symbols(node)}
    sizes = symbols_in({formula(size) for node in near for it in tensors(node) for size in it.shape}) - defined
    numbers = symbols_in(node.meta["val"] for node in near if is_number(node)) - defined - sizes
    return sorted(sizes, key=str), sorted(numbers, key=str)
