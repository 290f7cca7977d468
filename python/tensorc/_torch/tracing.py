"""Records a training step, the optimiser included, as a segment that mutates nothing."""

import contextlib
import dataclasses
import itertools
import operator
import pickle
import random
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any
from unittest import mock

import numpy as np
import torch
from torch._dispatch.python import enable_python_dispatcher
from torch._subclasses.functional_tensor import FunctionalTensorMode, dispatch_functionalize
from torch.fx import GraphModule, Node
from torch.fx.experimental.proxy_tensor import make_fx
from torch.overrides import TorchFunctionMode
from torch.utils import _pytree as pytree

from .._errors import CompileError
from .decompositions import decompositions, drop_what_is_recomputed
from .export import whole_graph
from .graph import ports
from .guards import Guard, Search
from .nodes import tensors as traced_tensors
from .options import Options
from .segment import Segment
from .table import aten

# The keyword that scales the second operand.
FACTORS = {
    torch.Tensor.add: "alpha",
    torch.Tensor.add_: "alpha",
    torch.Tensor.addcdiv_: "value",
    torch.Tensor.addcmul_: "value",
}
# How optimisers ask whether they have a momentum.
COMPARISONS = (torch.Tensor.ne, torch.Tensor.gt)
# The tracer refuses other reads of a value itself, but would take what these give for constants.
UNSEEN_READS = (torch.Tensor.tolist, torch.Tensor.numpy, torch.Tensor.__array__, torch.Tensor.__float__)
# So it would with the tensors in a list that one of these is given.
CONSTRUCTORS = (torch.tensor, torch.as_tensor, torch.asarray, torch.Tensor.new_tensor)
CHANGES_INPUTS = "a DeviceStep must not change its arguments or the learning rate: step a scheduler outside it"
READS_VALUE = (
    "a DeviceStep must not read a tensor's value, as item(), numpy(), torch.tensor of tensors, an `if` on a tensor and "
    "a GradScaler do: compute with the tensor itself, or return it and read it outside"
)


@dataclasses.dataclass(frozen=True)
class Leaves:
    """Nested arguments or results without their tensors."""

    structure: pytree.TreeSpec
    # What is no tensor, by its position among the leaves.
    others: Mapping[int, object]

    @staticmethod
    def split(nested: object) -> tuple["Leaves", list[torch.Tensor]]:
        leaves, structure = pytree.tree_flatten(nested)
        others = {at: it for at, it in enumerate(leaves) if not isinstance(it, torch.Tensor)}
        return Leaves(structure, others), [it for at, it in enumerate(leaves) if at not in others]

    def join(self, tensors: Iterator[torch.Tensor]) -> Any:
        leaves = [self.others[at] if at in self.others else next(tensors) for at in range(self.structure.num_leaves)]
        return pytree.tree_unflatten(leaves, self.structure)


@dataclasses.dataclass(frozen=True)
class Trace:
    """The segment takes the arguments and then the state. It gives the results and then the state that it updates."""

    segment: Segment
    state: Sequence[torch.Tensor]
    updated: Sequence[torch.Tensor]
    arguments: Leaves
    results: Leaves
    settings: str
    guards: Sequence[Guard]


def run_eagerly(step: Callable[..., Any], optimizer: torch.optim.Optimizer, arguments: Any) -> Any:
    """A step that accumulates gradients over several calls would be replayed as just one of them."""
    steps: list[None] = []
    with optimizer.register_step_post_hook(lambda *_: steps.append(None)), torch.compiler.set_stance("force_eager"):
        results = step(*arguments[0], **arguments[1])
    if not steps:
        raise CompileError("a DeviceStep must step its optimizer in every call: accumulate gradients within one")
    return pytree.tree_map_only(torch.Tensor, torch.Tensor.detach, results)


def trace(
    step: Callable[..., Any],
    optimizer: torch.optim.Optimizer,
    arguments: Leaves,
    tensors: Sequence[torch.Tensor],
    options: Options,
) -> tuple[Trace, Any]:
    """It takes a real step, and gives that step's results too. `tensors` has the arguments' and then the scheduled settings."""
    results, search, settings, draws = [], Search(step, optimizer), fixed_settings(optimizer), _host_generators()

    def flat_step(*flat: torch.Tensor) -> list[torch.Tensor]:
        remaining = iter(flat)
        given = arguments.join(remaining)
        with _traceable(optimizer, list(remaining)):
            results.append(run_eagerly(step, optimizer, given))
        return Leaves.split(results[0])[1]

    def follow(module: torch.nn.Module, _arguments: object) -> None:
        search.follow(type(module).__name__, module)

    with _refusing_reads(), torch.nn.modules.module.register_module_forward_pre_hook(follow), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Using `torch.compile.module.` when there are global hooks")
        # A tensor that is passed twice would be traced as one input.
        module = make_fx(flat_step)(*(it.detach().requires_grad_(it.requires_grad) for it in tensors))
    if draws != _host_generators():
        advice = "draw them with PyTorch, or pass them as tensors"
        warnings.warn(f"a DeviceStep repeats the random numbers of Python and NumPy: {advice}", stacklevel=3)
    _refuse_sizes_from_data(module)
    state, updated = _lift_state(module), list[int]()
    module = _functional(module, tensors, state, updated)
    drop_what_is_recomputed(module)
    _refuse_overlaps(state, updated)

    inputs, outputs = ports(module.graph.find_nodes(op="placeholder")), ports(module.graph.output_node().args[0])
    for output, position in enumerate(updated, len(outputs) - len(updated)):
        at = len(tensors) + position
        inputs[at] = dataclasses.replace(inputs[at], donated_to=output)
        outputs[output] = dataclasses.replace(outputs[output], order=inputs[at].order)
    constant = {port.node for port in inputs[len(tensors) :] if port.donated_to is None}
    segment = Segment(whole_graph(module), inputs, outputs, options, constant, constant)
    layout, guards = Leaves.split(results[0])[0], search.lasting(state)
    return Trace(segment, state, [state[at] for at in updated], arguments, layout, settings, guards), results[0]


def _host_generators() -> object:
    return random.getstate(), pickle.dumps(np.random.get_state())


@contextlib.contextmanager
def _refusing_reads() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        if "get value out of a tracing tensor" in str(error):
            raise CompileError(READS_VALUE).with_traceback(error.__traceback__) from None
        raise


def scheduled(group: Mapping[str, Any]) -> list[Any]:
    """The settings that are inputs of the program: the learning rate, and the momentum if a scheduler cycles it."""
    if "max_momentum" not in group:
        return [group["lr"]]
    momentum = group["betas"][0] if "betas" in group else group["momentum"]
    return [group["lr"], momentum] if momentum > 0 else [group["lr"]]


def scalar(setting: Any, group: Mapping[str, Any]) -> torch.Tensor:
    is_double = any(it.dtype == torch.float64 for it in group["params"])
    return torch.tensor(float(setting), dtype=torch.float64 if is_double else torch.float32)


def _as_settings(group: Mapping[str, Any], values: Iterator[Any]) -> dict[str, Any]:
    """The next values, in the places of the group's scheduled settings."""
    settings = {"lr": next(values)}
    if len(scheduled(group)) > 1:
        settings |= {"betas": (next(values), *group["betas"][1:])} if "betas" in group else {"momentum": next(values)}
    return settings


def fixed_settings(optimizer: torch.optim.Optimizer) -> str:
    def of(group: Mapping[str, Any]) -> dict[str, Any]:
        trained = [id(it) for it in group["params"] if it.requires_grad]
        return {**group, **_as_settings(group, itertools.repeat(None)), "params": trained}

    return repr([*map(of, optimizer.param_groups)])


class _TensorsOnly(TorchFunctionMode):
    """PyTorch would read a tensor that is given as `alpha` or `value`, as the learning rate is, on the host.

    It would also read a scheduled momentum to compare it with zero, which it is known to exceed. What the tracer
    would miss is refused.
    """

    def __init__(self, momenta: Sequence[torch.Tensor]) -> None:
        super().__init__()
        self.momenta = momenta

    def __torch_function__(self, function: Any, _types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = dict(kwargs or {})
        lists = [it for it in args if isinstance(it, list | tuple)] if function in CONSTRUCTORS else []
        if function in UNSEEN_READS or pytree.tree_any(torch.is_tensor, lists):
            raise CompileError(READS_VALUE)
        # `x.data -= y` assigns the tensor to itself.
        if function == torch.Tensor.data.__set__ and _place(args[0]) != _place(args[1]):
            raise CompileError(
                "a DeviceStep must not assign to a tensor's .data: write to the tensor in place, as copy_ does"
            )
        if function in COMPARISONS and any(args[0] is it for it in self.momenta) and args[1] == 0:
            return True
        if function is torch.lstm:
            # oneDNN would run it as one operation of its own.
            with torch.backends.mkldnn.flags(False, deterministic=None, allow_tf32=None, fp32_precision=None):
                return function(*args, **kwargs)
        if function is torch.nn.functional.one_hot:
            function = _one_hot
        if isinstance(kwargs.get(name := FACTORS.get(function)), torch.Tensor):
            args = args[0], args[1] * kwargs.pop(name), *args[2:]
        return function(*args, **kwargs)


def _place(tensor: torch.Tensor) -> object:
    return tensor.untyped_storage(), tensor.storage_offset(), tensor.shape, tensor.stride()


def _one_hot(tensor: torch.Tensor, num_classes: int = -1) -> torch.Tensor:
    """PyTorch's own reads the classes on the host, to check them."""
    if num_classes < 0:
        raise CompileError("in a DeviceStep, one_hot needs num_classes")
    return tensor.new_zeros(*tensor.shape, num_classes).scatter(-1, tensor.unsqueeze(-1), 1)


@contextlib.contextmanager
def _overridden(group: dict[str, Any], settings: Mapping[str, Any]) -> Iterator[None]:
    """Whatever else an optimiser writes in its group stays."""
    own = {name: group[name] for name in settings}
    group.update(settings)
    try:
        yield
        if any(group[name] is not it for name, it in settings.items()):
            raise CompileError(CHANGES_INPUTS)
    finally:
        group.update(own)


@contextlib.contextmanager
def _traceable(optimizer: torch.optim.Optimizer, settings: Sequence[torch.Tensor]) -> Iterator[None]:
    """Makes an optimiser and PyTorch's layers compute with tensors alone, as they do under `torch.compile`."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(mock.patch.object(torch.compiler, "_is_compiling_flag", True))
        stack.enter_context(mock.patch.object(torch.distributions.Distribution, "_validate_args", False))
        values = iter(settings)
        for group in optimizer.param_groups:
            wanted = {**_as_settings(group, values), "capturable": True, "foreach": False, "fused": False}
            stack.enter_context(_overridden(group, {name: it for name, it in wanted.items() if name in group}))
        stack.enter_context(_TensorsOnly([group.get("momentum") for group in optimizer.param_groups]))
        yield


def _lift_state(module: GraphModule) -> list[torch.Tensor]:
    """Makes the tensors that a trace found outside its arguments into further arguments, and drops the profiler's marks."""
    graph, lifted = module.graph, dict[str, Node]()
    last = graph.find_nodes(op="placeholder")[-1]
    for node in graph.find_nodes(op="get_attr"):
        if node.target not in lifted:
            with graph.inserting_after(last):
                last = lifted[node.target] = graph.placeholder(f"state_{len(lifted)}")
        node.replace_all_uses_with(lifted[node.target])
        graph.erase_node(node)
    for node in reversed(graph.nodes):
        if getattr(node.target, "namespace", None) == "profiler":
            graph.erase_node(node)
    graph.set_codegen(torch.fx.CodeGen())
    module.recompile()
    return [operator.attrgetter(name)(module) for name in lifted]


def _refuse_sizes_from_data(module: GraphModule) -> None:
    """The trace would hold the size of this one call, as in the gradient of a mean."""
    for node in module.graph.nodes:
        if node.target is aten.index.Tensor:
            indices = (it for index in node.args[1] if index is not None for it in traced_tensors(index))
            varies = any(it.dtype in (torch.bool, torch.uint8) for it in indices)
        else:
            is_tagged = torch.Tag.dynamic_output_shape in getattr(node.target, "tags", ())
            varies = is_tagged and node.kwargs.get("output_size") is None
        if varies:
            advice = "in place of a boolean index, use torch.where or a loss's ignore_index"
            raise CompileError(
                f"a DeviceStep must not have a size that depends on data, as {node.target} gives: {advice}"
            )


def _refuse_overlaps(state: Sequence[torch.Tensor], updated: Sequence[int]) -> None:
    """On the device each tensor has its own memory, so an update would not reach another view of the same elements."""

    def span(tensor: torch.Tensor) -> tuple[int, int]:
        last = sum((size - 1) * stride for size, stride in zip(tensor.shape, tensor.stride(), strict=True))
        return tensor.data_ptr(), tensor.data_ptr() + last * tensor.itemsize

    spans = sorted((*span(it), at in updated) for at, it in enumerate(state) if it.numel())
    if any(start <= end and (first or second) for (_, end, first), (start, _, second) in itertools.pairwise(spans)):
        raise CompileError("a DeviceStep must not update a tensor that shares memory with another")


def _functional(
    module: GraphModule, tensors: Sequence[torch.Tensor], state: Sequence[torch.Tensor], updated: list[int]
) -> GraphModule:
    """The graph without mutation, with the new values of the state as further results. It lists their positions."""

    def step(*arguments: torch.Tensor) -> list[torch.Tensor]:
        results, own = module(*arguments), arguments[len(tensors) :]
        mutated = [
            at for at, it in enumerate(arguments, -len(tensors)) if torch._functionalize_has_data_mutation(it.elem)
        ]
        if min(mutated, default=0) < 0:
            raise CompileError(CHANGES_INPUTS)
        updated.extend(mutated)
        return [*results, *(own[at] for at in updated)]

    with torch.no_grad(), enable_python_dispatcher():
        functional = dispatch_functionalize(step, FunctionalTensorMode())
        traced: GraphModule = make_fx(functional, decompositions(), "fake")(*(it.detach() for it in (*tensors, *state)))
    return traced
