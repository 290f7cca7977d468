"""A whole training step as one program, whose state stays on the device."""

import collections
import warnings
import weakref
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

import torch

from .guards import PLAIN, first_changed, is_same
from .memory import Resident, Result, checksum, stamp
from .options import Options
from .tracing import Leaves, Trace, fixed_settings, run_eagerly, scalar, scheduled, trace

# Reading a step's verdict waits for the device, so that is done only this often.
STEPS_BETWEEN_CHECKS = 64
# How many traces are kept for one set of shapes. Each holds a program and its memory.
MOST_TRACES = 8
# This many calls in a row that no trace fits are a value that keeps changing, not a switch of modes.
MISSES_BEFORE_WARNING = 3


class Updated:
    """A tensor of PyTorch's as it was when the device took it over, and the device's latest value."""

    def __init__(self, tensor: torch.Tensor, result: Result, is_synced: bool) -> None:
        self.tensor, self.result, self.is_synced = tensor, result, is_synced
        self._stamp, self._content = stamp(tensor), (tensor._version, checksum(tensor))

    def is_replaced(self) -> bool:
        """Whether PyTorch has written the tensor since. The stamp also changes on some reads, such as `torch.save`'s."""
        now = stamp(self.tensor)
        if now == self._stamp:
            return False
        if self._content != (self.tensor._version, checksum(self.tensor)):
            return True
        if not self.is_synced:
            warnings.warn("a tensor was used while it was out of date: call DeviceStep.sync first", stacklevel=1)
        self._stamp = now
        return False


class DeviceStep:
    """Runs a training step, the optimiser included, as one program whose state stays on the device.

    `step` runs the forward and backward passes and the optimiser. The first call runs it eagerly, so that the optimiser
    makes its state, and the second traces it as it runs. Later calls run the trace, and do not wait for the device. Its
    Python code runs only when it is traced: once for each set of shapes, and again when a Python value that it reads has
    changed, such as an argument, a module's mode, or a setting of the optimiser other than those that schedulers change.

    The tensors that it updates are out of date in PyTorch until `sync` is called. `options` are those of `torch.compile`.
    """

    __module__ = "tensorc.torch"
    _all: ClassVar["weakref.WeakSet[DeviceStep]"] = weakref.WeakSet()

    def __init__(
        self, step: Callable[..., Any], optimizer: torch.optim.Optimizer, options: Mapping[str, Any] | None = None
    ) -> None:
        if not isinstance(optimizer, torch.optim.Optimizer):
            raise TypeError(f"a DeviceStep takes a function and its optimizer, not a {type(optimizer).__name__}")
        self._step, self._optimizer, self._options = step, optimizer, Options.of(options)
        self._is_warm, self._optimizer_state, self._misses = False, optimizer.state, 0
        # The latest comes first.
        self._traces: dict[object, collections.deque[Trace]] = {}
        # By the identity of the tensor.
        self._latest: dict[int, Updated] = {}
        self._unchecked: list[Callable[[], None]] = []
        self._all.add(self)

    def __call__(self, /, *positional: Any, **named: Any) -> Any:
        arguments, tensors = Leaves.split((positional, named))
        for other in arguments.others.values():
            if not isinstance(other, PLAIN):
                kinds = "tensors, numbers and strings, alone or in tuples, lists and dicts"
                raise TypeError(f"a DeviceStep takes {kinds}, but not a {type(other).__name__}")
        if not self._is_warm:
            self._sync_all()
            results, self._is_warm = run_eagerly(self._step, self._optimizer, (positional, named)), True
            return results
        groups = self._optimizer.param_groups
        tensors += [scalar(it, group) for group in groups for it in scheduled(group)]
        # Loading an optimiser's state replaces its tensors.
        if self._optimizer.state is not self._optimizer_state:
            self._optimizer_state, self._traces = self._optimizer.state, {}
        settings = fixed_settings(self._optimizer)
        autocast = torch.is_autocast_enabled("cpu") and torch.get_autocast_dtype("cpu")
        key = arguments.structure, *arguments.others, autocast, *((it.shape, it.dtype) for it in tensors)
        traces = self._traces.setdefault(key, collections.deque(maxlen=MOST_TRACES))
        if fitting := next((it for it in traces if not _changed(it, arguments, settings)), None):
            self._misses = 0
            return self._run(fitting, tensors)

        self._misses += bool(traces)
        if traces and self._misses == MISSES_BEFORE_WARNING:
            advice = "keep that value in a tensor, and update it in place"
            name = _changed(traces[0], arguments, settings)
            warnings.warn(
                f"a DeviceStep is slow, as it is traced again whenever {name} changes: {advice}", stacklevel=2
            )
        self._sync_all()
        made, results = trace(self._step, self._optimizer, arguments, tensors, self._options)
        traces.appendleft(made)
        return results

    def _run(self, trace: Trace, tensors: Sequence[torch.Tensor]) -> Any:
        for other in self._all:
            if other is not self and other._is_ahead_in(trace.state):
                other.sync()
        made = trace.segment.run([*tensors, *map(self._current, trace.state)], {}, wait=False)
        count = len(made) - len(trace.updated)
        for tensor, result in zip(trace.updated, made[count:], strict=True):
            if known := self._latest.get(id(tensor)):
                known.result, known.is_synced = result, False
            else:
                self._latest[id(tensor)] = Updated(tensor, result, is_synced=False)
        self._unchecked += [it.check for it in made[:1] if it.check]
        if len(self._unchecked) >= STEPS_BETWEEN_CHECKS:
            self._check()
        return trace.results.join(map(Resident, made[:count]))

    def sync(self) -> None:
        """Waits, and copies the parameters, buffers and optimiser's state back into PyTorch's tensors."""
        self._check()
        # In three passes, since a write to one tensor changes the stamps of all that share its storage.
        kept = [it for it in self._latest.values() if not it.is_replaced()]
        for it in kept:
            if not it.is_synced:
                it.tensor.detach().copy_(it.result.read())
        self._latest = {id(it.tensor): Updated(it.tensor, it.result, is_synced=True) for it in kept}

    def _sync_all(self) -> None:
        """Before an eager call, which may read what any step has updated."""
        for step in self._all:
            step.sync()
        self._latest = {}

    def _is_ahead_in(self, tensors: Sequence[torch.Tensor]) -> bool:
        return any((known := self._latest.get(id(it))) and not known.is_synced for it in tensors)

    def _check(self) -> None:
        while self._unchecked:
            self._unchecked.pop()()

    def _current(self, tensor: torch.Tensor) -> torch.Tensor | Result:
        """The device's value, unless PyTorch has written the tensor since."""
        if (known := self._latest.get(id(tensor))) and not known.is_replaced():
            return known.result
        self._latest.pop(id(tensor), None)
        return tensor


def _changed(trace: Trace, arguments: Leaves, settings: str) -> str | None:
    """What keeps the trace from serving a call."""
    if not is_same((*trace.arguments.others.values(),), (*arguments.others.values(),)):
        return "an argument that is no tensor"
    if trace.settings != settings:
        return "a setting of the optimizer"
    name = first_changed(trace.guards)
    return name and f"`{name}`"
