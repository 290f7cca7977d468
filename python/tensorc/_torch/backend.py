"""The backend that the wheel registers with `torch.compile`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch._dynamo.backends.common import aot_autograd
from torch._functorch.partitioners import min_cut_rematerialization_partition
from torch.fx import GraphModule, Node
from torch.utils.checkpoint import CheckpointPolicy

from .decompositions import decompositions, drop_what_is_recomputed
from .graph import Graph
from .nodes import is_view
from .options import Options
from .upsampling import rewrite_upsampling


def backend(
    module: GraphModule, inputs: Sequence[Any], *, options: Mapping[str, Any] | None = None, mode: str | None = None
) -> Callable[..., Any]:
    """`mode` chooses among Inductor's settings, and means nothing here."""
    compiler = _Compiler(Options.of(options))
    rewrite_upsampling(module)
    compile_graphs = aot_autograd(
        fw_compiler=compiler.forward,
        bw_compiler=compiler.backward,
        partition_fn=compiler.partition,
        decompositions=decompositions(),
    )
    compiled: Callable[..., Any] = compile_graphs(module, inputs)
    return compiled


class _Compiler:
    """Compiles the graphs of one frame. The backward one shares the names of the forward one's inputs."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.visible: int | None = None
        self.lasting: set[str] = set()
        self.frozen: set[str] = set()

    def partition(self, joint: GraphModule, inputs: Any, *, num_fwd_outputs: int, **settings: Any) -> Any:
        self.visible = num_fwd_outputs
        drop_what_is_recomputed(joint)
        _save_no_views(joint, num_fwd_outputs)
        return min_cut_rematerialization_partition(joint, inputs, num_fwd_outputs=num_fwd_outputs, **settings)

    def forward(self, module: GraphModule, _inputs: Sequence[Any]) -> Graph:
        metadata, is_training = torch._guards.TracingContext.get().fw_metadata, self.visible is not None
        # No saved tensor is overwritten, so AOTAutograd need not refuse `retain_graph`.
        metadata.bw_donated_idxs = []
        placeholders = module.graph.find_nodes(op="placeholder")
        # With tensor subclasses or effects, the graph's inputs are not those that the metadata describes.
        if len(placeholders) == len(metadata.input_info):
            for position in metadata.static_input_indices:
                name, info = placeholders[position].name, metadata.input_info[position]
                self.lasting.add(name)
                if not info.mutates_data and not (is_training and info.requires_grad):
                    self.frozen.add(name)
        return Graph(module, self.options, self.visible, self.lasting, self.frozen)

    def backward(self, module: GraphModule, _inputs: Sequence[Any]) -> Graph:
        return Graph(module, self.options, None, self.lasting, self.frozen)


def _save_no_views(joint: GraphModule, visible: int) -> None:
    """A saved view would be a copy. So the backward pass makes its views again, and finds the parameters behind them."""
    forward = {it for it in joint.graph.output_node().args[0][:visible] if isinstance(it, Node)}
    remade = set()
    for node in reversed(joint.graph.nodes):
        if node in forward:
            forward.update(node.all_input_nodes)
        if is_view(node) and any(
            user in remade or (user not in forward and user.op != "output") for user in node.users
        ):
            remade.add(node)
            node.meta.setdefault("recompute", CheckpointPolicy.MUST_RECOMPUTE)
