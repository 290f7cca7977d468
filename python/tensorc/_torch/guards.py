"""Notices when a Python value that a traced function may have read is no longer what it was.

A trace holds only tensor operations: a loss's weight or a module's `p` is a constant in it. To find such values, we follow
the function's closure, the globals and attributes that its code reads, and the parts of every module on the way. A
library's own code is not followed, so all the settings of its layers are watched.
"""

import contextlib
import dis
import functools
import sys
from collections.abc import Callable, Iterable, Iterator
from types import CodeType, FunctionType, MemberDescriptorType, MethodType, ModuleType
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.utils._pytree import tree_any

LIBRARIES = sys.stdlib_module_names | {"numpy", "tensorc", "torch"}
# These count by their values, and all else by its identity.
PLAIN = (int, float, complex, str, np.number, np.bool_, type(None))
# A longer list, set or dict is taken for data, which would cost too much to go through in every call.
MOST_ENTRIES = 256
_MISSING = object()


class Guard(NamedTuple):
    name: str
    read: Callable[[], object]
    value: object


def is_same(old: Any, new: Any) -> bool:
    if old is new or type(old) is not type(new):
        return old is new
    if isinstance(old, tuple):
        return len(old) == len(new) and all(map(is_same, old, new))
    return isinstance(old, (*PLAIN, frozenset)) and bool(old == new)


def first_changed(guards: Iterable[Guard]) -> str | None:
    return next(
        (name for name, read, value in guards if (now := read()) is not value and not is_same(value, now)), None
    )


class Search:
    """Finds the guards of a step, which must not have run yet. The optimiser's groups are left to the caller."""

    def __init__(self, step: Callable[..., Any], optimizer: torch.optim.Optimizer) -> None:
        self.guards: list[Guard] = []
        # The objects are kept, so that no other takes an identity.
        self._seen: dict[int, object] = {id(it): it for it in (optimizer.param_groups, *optimizer.param_groups)}
        # The attributes that the code reads, and those that it calls. `optimizer.step()` does not read a counter `self.step`.
        self._read, self._called = {"training"}, {"__call__", "forward"}
        # Where attributes lie, and the names that have been looked up in each.
        self._scopes: list[tuple[str, Any, set[str]]] = []
        # A trace in which the optimiser makes a parameter's state would make it anew in every call.
        self._watch("optimizer.state", len, optimizer.state)
        for state in optimizer.state.values():
            self.follow("optimizer.state[...]", state)
        self.follow("step", step)

    def follow(self, name: str, root: object) -> None:
        found = [] if id(root) in self._seen else [(name, root)]
        while found:
            while found:
                name, value = found.pop()
                if id(value) not in self._seen and not isinstance(value, (*PLAIN, torch.Tensor)):
                    self._seen[id(value)] = value
                    found += self._parts(name, value)
            # A function that was found late may name an attribute of an object that was found early.
            for prefix, scope, done in self._scopes:
                for key in sorted((scope.keys() & self._read | scope.keys() & self._called) - done):
                    if key in self._read or not isinstance(scope[key], (*PLAIN, torch.Tensor)):
                        done.add(key)
                        found.append(self._watch(prefix + key, scope.get, key, _MISSING))

    def lasting(self, state: Iterable[torch.Tensor]) -> list[Guard]:
        """After the trace. A result may be kept in an attribute, which does no harm unless the step reads it back."""
        storages = {it.untyped_storage() for it in state}

        def may_be_read(old: object) -> bool:
            if isinstance(old, torch.Tensor) and old.layout == torch.strided:
                return old.untyped_storage() in storages
            return isinstance(old, PLAIN)

        def is_steady(guard: Guard) -> bool:
            return not isinstance(guard.value, torch.Tensor) and is_same(guard.value, guard.read())

        return [it for it in self.guards if is_steady(it) or tree_any(may_be_read, it.value)]

    def _watch(self, name: str, function: Callable[..., object], *arguments: object) -> tuple[str, object]:
        read = functools.partial(function, *arguments)
        self.guards.append(Guard(name, read, read()))
        return name, read()

    def _parts(self, name: str, value: Any) -> Iterator[tuple[str, object]]:
        if isinstance(value, FunctionType):
            yield from self._parts_of_function(value)
        elif isinstance(value, MethodType):
            yield from ((name, value.__func__), ("self", value.__self__))
        elif isinstance(value, functools.partial):
            yield from ((name, it) for it in (value.func, value.args, value.keywords))
        elif isinstance(value, property | staticmethod | classmethod):
            yield name, value.fget if isinstance(value, property) else value.__func__
        elif isinstance(value, dict) and len(value) <= MOST_ENTRIES:
            yield self._watch(name, len, value)
            for key in value:
                yield self._watch(f"{name}[{key!r}]" if isinstance(key, PLAIN) else name, value.get, key, _MISSING)
        elif isinstance(value, list | tuple) and len(value) <= MOST_ENTRIES:
            yield self._watch(name, len, value)
            yield from (self._watch(f"{name}[{at}]", _entry, value, at) for at in range(len(value)))
        elif isinstance(value, set) and len(value) <= MOST_ENTRIES:
            yield self._watch(name, frozenset, value)
        elif isinstance(value, type | ModuleType):
            if not _is_library(value.__module__ if isinstance(value, type) else value.__name__):
                self._scopes.append((f"{value.__name__}.", vars(value), set()))
        elif hasattr(value, "__dict__") or hasattr(value, "__slots__"):
            yield from ((name, it) for it in type(value).__mro__)
            yield from (self._watch(f"{name}.{key}", getattr, value, key, _MISSING) for key in _slots(type(value)))
            yield from self._attributes(name, value)

    def _attributes(self, name: str, value: object) -> Iterator[tuple[str, object]]:
        own, done = getattr(value, "__dict__", {}), set[str]()
        # A new attribute may hide its class's default, or answer a `getattr`.
        growing = [own]
        self._scopes.append((f"{name}.", own, done))
        if isinstance(value, torch.nn.Module):
            if any(_is_library(it.__module__) for it in type(value).__mro__ if it not in torch.nn.Module.__mro__):
                done.update(key for key in own if not key.startswith("_"))
            tables = value._parameters, value._buffers, value._modules
            for table, keys in (own, sorted(done)), *zip(tables, tables, strict=True):
                yield from (self._watch(f"{name}.{key}", table.get, key, _MISSING) for key in keys)
            hooks = value._forward_pre_hooks, value._forward_hooks, value._backward_pre_hooks, value._backward_hooks
            yield from ((name, table) for table in hooks if table)
            growing += [*tables, *hooks]
        yield self._watch(name, _total_length, growing)

    def _parts_of_function(self, function: FunctionType) -> Iterator[tuple[str, object]]:
        if _is_library(function.__globals__.get("__name__")):
            yield function.__name__, getattr(function, "__wrapped__", None)
            return
        for it in _instructions(function.__code__):
            if it.opname == "LOAD_GLOBAL" and it.argval in function.__globals__:
                yield self._watch(it.argval, function.__globals__.get, it.argval, _MISSING)
            elif it.opname in ("LOAD_ATTR", "LOAD_METHOD", "LOAD_SUPER_ATTR"):
                # From Python 3.12, `dis` marks a method in its text.
                is_called = it.opname == "LOAD_METHOD" or "NULL|self" in it.argrepr
                (self._called if is_called else self._read).add(it.argval)
            elif it.opname == "LOAD_CONST" and isinstance(it.argval, str) and "getattr" in function.__code__.co_names:
                self._read.add(it.argval)
        for key, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
            yield self._watch(key, _contents, cell)
        yield from ((function.__name__, it) for it in (function.__defaults__, function.__kwdefaults__))


def _is_library(module: object) -> bool:
    return str(module).partition(".")[0] in LIBRARIES


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _instructions(inner)


def _slots(kind: type) -> list[str]:
    owners = (it for it in kind.__mro__ if not _is_library(it.__module__))
    return [key for owner in owners for key, it in vars(owner).items() if isinstance(it, MemberDescriptorType)]


def _total_length(tables: list[dict[Any, Any]]) -> int:
    return sum(map(len, tables))


def _entry(entries: Any, position: int) -> object:
    return entries[position] if position < len(entries) else _MISSING


def _contents(cell: Any) -> object:
    with contextlib.suppress(ValueError):
        return cell.cell_contents
    return _MISSING
