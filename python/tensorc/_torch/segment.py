"""A part of a graph that runs as one program, and is compiled again only when a call does not fit."""

import contextlib
import dataclasses
import functools
import threading
from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
import torch
from torch.fx import Node

from .. import _native
from .._adaptive import MOST_EXACT_MODELS
from .._arrays import Host, to_host
from .._bounds import roomy
from .._errors import CompileError, OutOfMemoryError
from .._models import warn
from .memory import Resident, Result, lend, mirror, stamp
from .nodes import free_symbols, number_type
from .options import Options
from .sizes import NeedsFixedSizes, Symbol
from .translate import Module, Port, translate

Value: TypeAlias = torch.Tensor | Result

# Sizes are the usual ones once their calls outnumber all others by this much. It doubles with each such compilation, so that
# batches that are sorted by length cause few.
FIRST_LEAD = 16
# A program for the usual sizes has its own copy of the weights, and saves too little to be worth more memory than this.
MOST_BYTES_COPIED = 256 << 20


@dataclasses.dataclass(frozen=True)
class Loaded:
    module: Module
    program: _native.Program
    entry: str


class Usual:
    """Finds the sizes that most calls have, by Boyer and Moore's majority vote."""

    def __init__(self) -> None:
        self.sizes: tuple[int, ...] | None = None
        self._candidate: tuple[int, ...] = ()
        self._lead, self._lead_needed = 0, FIRST_LEAD

    def count(self, sizes: tuple[int, ...]) -> None:
        if not self._lead:
            self._candidate = sizes
        self._lead = min(self._lead + 1, self._lead_needed) if sizes == self._candidate else self._lead - 1
        if self._lead == self._lead_needed and sizes != self.sizes:
            self.sizes, self._lead_needed = sizes, 2 * self._lead_needed


class Segment:
    """Dimensions get bounds, which grow as calls need. If it cannot take bounds, it is compiled for each set of sizes.
    Fixed sizes are faster, and one short batch makes Dynamo leave a size open for good. So the usual sizes are compiled too.

    The `frozen` inputs become weights, so that work on them alone is done once. Those that keep changing are given up.
    The other `lasting` inputs are mirrored on a GPU.
    """

    def __init__(
        self,
        nodes: Sequence[Node],
        inputs: Sequence[Port],
        outputs: Sequence[Port],
        options: Options,
        lasting: Collection[Node] = (),
        frozen: Collection[Node] = (),
    ) -> None:
        self.nodes, self.inputs, self.outputs, self.options = nodes, inputs, outputs, options
        self._dimensions, self._numbers = free_symbols(nodes, [it.node for it in inputs])
        self._is_mirrored = [options.device.target != "cpu" and port.node in lasting for port in inputs]
        # The stamp of each weight when it was loaded, by its position among the inputs.
        self._weights: dict[int, object] = {
            at: None for at, port in enumerate(inputs) if options.freeze and port.node in frozen
        }
        self._reloads = 0
        self._bounds: dict[Symbol, range] = {}
        self._is_rigid = False
        self._usual = Usual() if self._dimensions else None
        # By the settings for TF32, and the values of any symbols that are fixed. The least recently used comes first.
        self._loaded: dict[object, Loaded] = {}
        self._lock = threading.Lock()

    def run(self, values: Sequence[Value], symbols: dict[Symbol, Any], wait: bool = True) -> list[Result]:
        """It adds what it finds to the symbols. Without `wait`, a failure is raised when a result is read."""
        with self._lock:
            self._watch_weights(values)
            loaded, weights = self._choose(values, symbols), set(self._weights)
        module = loaded.module
        arguments = [self._argument(at, value) for at, value in enumerate(values) if at not in weights]
        arguments += [to_host(np.empty((symbols[it], 0), np.bool_)) for it in module.measures]
        arguments += [lend(torch.tensor(symbols[it], dtype=number_type(it)), ()) for it in module.numbers]
        if module.is_random:
            arguments.append(lend(torch.empty(2, dtype=torch.int32).random_(), ()))
        handles = loaded.program.execute(loaded.entry, arguments, wait)

        check = functools.cache(functools.partial(_check_indices, handles.pop())) if module.checks_indices else None
        for symbol in reversed(module.found):
            symbols[symbol] = Result(handles.pop(), number_type(symbol), ()).read().item()
        if check and wait:
            check()
        return [
            Result(it, port.node.meta["val"].dtype, port.order, check)
            for it, port in zip(handles, self.outputs, strict=True)
        ]

    def _argument(self, position: int, value: Value) -> _native.Tensor | Host:
        order, device = self.inputs[position].order, self.options.device
        if isinstance(value, Resident):
            value = value.result if value._fetched is None else value.fetch()
        if isinstance(value, Result):
            if value.order == order and value.handle.device is device:
                return value.handle
            value = value.read()
        return mirror(value, order, device) if self._is_mirrored[position] else lend(value, order)

    def _watch_weights(self, values: Sequence[Value]) -> None:
        """One change may be a checkpoint that is loaded. After a second those weights become inputs, and after a third all."""
        stamps = {at: stamp(on_host(values[at])) for at in self._weights}
        if stamps != self._weights:
            self._reloads += bool(self._loaded)
            if self._reloads > 1:
                stamps = {at: it for at, it in stamps.items() if it == self._weights[at] and self._reloads == 2}
            self._weights, self._loaded = dict(stamps), {}

    def _choose(self, values: Sequence[Value], symbols: Mapping[Symbol, Any]) -> Loaded:
        tf32 = self.options.tf32()
        if not self._is_rigid and all(symbols[it] >= 0 for it in self._dimensions):
            if loaded := self._for_usual_sizes(values, symbols, tf32):
                return loaded
            self._widen(symbols)
            try:
                return self._kept((tf32,), values, {}, tf32)
            except (NeedsFixedSizes, CompileError, OutOfMemoryError):
                if not self._dimensions and not self._numbers:
                    raise
                self._is_rigid = True
        known = {symbol: symbols[symbol] for symbol in self._dimensions + self._numbers}
        return self._kept((tf32, *known.values()), values, known, tf32)

    def _for_usual_sizes(
        self, values: Sequence[Value], symbols: Mapping[Symbol, Any], tf32: Collection[str]
    ) -> Loaded | None:
        if not self._usual:
            return None
        known, before = {it: symbols[it] for it in self._dimensions}, self._usual.sizes
        self._usual.count(sizes := tuple(known.values()))
        if sizes != self._usual.sizes:
            return None
        if sizes != before:
            self._loaded.pop((tf32, before), None)
        if sizes == before or sum(on_host(values[at]).nbytes for at in self._weights) <= MOST_BYTES_COPIED:
            with contextlib.suppress(OutOfMemoryError):
                return self._kept((tf32, sizes), values, known, tf32)
        self._usual = None
        return None

    def _widen(self, symbols: Mapping[Symbol, Any]) -> None:
        for symbol in self._dimensions:
            size, old = symbols[symbol], self._bounds.get(symbol, range(0))
            if size not in old:
                # PyTorch gives the sizes 0 and 1 graphs of their own, unless they depend on data.
                least = min(size, old.start if old else 2)
                self._bounds[symbol] = range(least, max(old.stop, roomy(max(size, 1), size == old.stop) + 1))
                self._loaded = {}

    def _kept(self, key: object, values: Sequence[Value], known: Mapping[Symbol, Any], tf32: Collection[str]) -> Loaded:
        loaded = self._loaded.pop(key) if key in self._loaded else self._load(values, known, tf32)
        self._loaded[key] = loaded
        if len(self._loaded) > MOST_EXACT_MODELS:
            del self._loaded[next(iter(self._loaded))]
        return loaded

    def _load(self, values: Sequence[Value], known: Mapping[Symbol, Any], tf32: Collection[str]) -> Loaded:
        module, device = translate(self.nodes, self.inputs, self.outputs, known, tf32), self.options.device
        weights = [(f"arg{at}", lend(on_host(values[at]), self.inputs[at].order)) for at in self._weights]
        flags = [*self.options.flags, *["--precision=tf32"] * module.has_tf32]
        flags += [
            f"--dim={name}={self._bounds[it][0]}..{self._bounds[it][-1]}" for it, name in module.dimensions.items()
        ]
        bundle, notes = _native.Source.from_bytes(module.text.encode(), weights).compile(flags, device, None)
        program, more_notes = bundle.load(device, [], [])
        # The user never named those weights.
        warn(it for it in notes + more_notes if not it.startswith("the model does not use the weights"))
        return Loaded(module, program, bundle.entries()[0][0])


def on_host(value: Value) -> torch.Tensor:
    return value.read() if isinstance(value, Result) else value.fetch() if isinstance(value, Resident) else value


def _check_indices(verdict: _native.Tensor) -> None:
    if not Result(verdict, torch.bool, ()).read():
        raise IndexError("an index is out of range; run the model without torch.compile to see which")
