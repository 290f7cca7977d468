"""How a graph is brought to the operations in our table."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch._decomp import _core_aten_decompositions_post_autograd, get_decompositions
from torch.fx import GraphModule
from torch.nn import functional

from .rules import attention
from .table import aten, find
from .translate import objection

MAX_POOL_GRADIENTS = (aten.max_pool2d_with_indices_backward.default, aten.max_pool3d_with_indices_backward.default)
# The `mask_type` of a mask of [batch, keys].
KEY_PADDING_MASK = 1

# Operations whose decompositions are no part of the way to Core ATen.
FURTHER = """
    _addmm_activation _batch_norm_no_update _batch_norm_with_update_functional _upsample_nearest_exact1d
    _upsample_nearest_exact2d _upsample_nearest_exact3d adaptive_max_pool2d addmv as_strided_copy batch_norm_backward
    dist grid_sampler_2d narrow_copy native_batch_norm permute_copy tril_indices triu_indices
    unbind_copy upsample_bicubic2d upsample_bilinear2d upsample_nearest1d upsample_nearest2d upsample_nearest3d view_copy
"""


# What optimisers and gradient clipping do to lists of tensors. The compiler fuses those itself.
FOR_EACH: dict[str, Callable[..., torch.Tensor]] = {
    "addcdiv": lambda x, y, z, value=1: x + y / z * value,
    "addcmul": lambda x, y, z, value=1: x + y * z * value,
    "maximum": torch.clamp_min,
    "minimum": torch.clamp_max,
    "norm": torch.linalg.vector_norm,
    **{
        name: getattr(torch, name)
        for name in ("abs", "add", "div", "lerp", "mul", "neg", "pow", "reciprocal", "sign", "sqrt", "sub")
    },
}


def _for_each(function: Callable[..., torch.Tensor]) -> Callable[..., list[torch.Tensor]]:
    def apply(*args: Any, **kwargs: Any) -> list[torch.Tensor]:
        count = len(next(it for it in args if isinstance(it, list)))
        return [function(*(it[at] if isinstance(it, list) else it for it in args), **kwargs) for at in range(count)]

    return apply


def _encoder_layer(x: torch.Tensor, width: int, heads: int, *arguments: Any) -> torch.Tensor:
    """In inference, `nn.TransformerEncoderLayer` is one operation. It takes any number but 0 in a mask to hide a key."""
    into, out_of, (is_gelu, is_norm_first, epsilon) = arguments[0:2], arguments[2:4], arguments[4:7]
    first_norm, second_norm, up, down = (arguments[at : at + 2] for at in range(7, 15, 2))
    mask = arguments[15] if len(arguments) > 15 else None
    if mask is not None and len(arguments) > 16 and arguments[16] == KEY_PADDING_MASK:
        mask = mask[:, None, None]

    def attend(x: torch.Tensor) -> torch.Tensor:
        operands = functional.linear(x, *into).unflatten(2, (3, heads, width // heads)).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(*operands.unbind(), None if mask is None else mask == 0)
        return functional.linear(attended.transpose(1, 2).flatten(2), *out_of)

    def feed_forward(x: torch.Tensor) -> torch.Tensor:
        return functional.linear((functional.gelu if is_gelu else functional.relu)(functional.linear(x, *up)), *down)

    for block, parameters in (attend, first_norm), (feed_forward, second_norm):
        if is_norm_first:
            x = x + block(functional.layer_norm(x, [width], *parameters, epsilon))
        else:
            x = functional.layer_norm(x + block(x), [width], *parameters, epsilon)
    return x.contiguous()


@functools.cache
def decompositions() -> dict[Any, Callable[..., Any]]:
    """An operation that has a rule stays whole."""
    table = _core_aten_decompositions_post_autograd() | get_decompositions(
        [getattr(aten, it) for it in FURTHER.split()]
    )
    table |= dict.fromkeys([aten.__lshift__.Scalar, aten.__lshift__.Tensor], torch.bitwise_left_shift)
    table |= dict.fromkeys([aten.__rshift__.Scalar, aten.__rshift__.Tensor], torch.bitwise_right_shift)
    table[aten._transformer_encoder_layer_fwd.default] = _encoder_layer
    for name, function in FOR_EACH.items():
        packet = getattr(aten, f"_foreach_{name}")
        # The overloads of two of them for a tensor take one factor from it for each list entry.
        overloads = [it for it in packet.overloads() if "out" not in it and not (it == "Tensor" and "addc" in name)]
        table |= {getattr(packet, it): _for_each(function) for it in overloads}
    return {operation: function for operation, function in table.items() if not find(operation)}


def drop_what_is_recomputed(joint: GraphModule) -> None:
    """Takes from gradients the operands that their rules do without, so that the forward pass need not make them."""
    for node in joint.graph.nodes:
        if node.target is attention.BACKWARD and objection(node, {}) is None:
            node.update_arg(5, None)
        elif node.target in MAX_POOL_GRADIENTS and set(node.args[5]) == {1} and objection(node, {}) is None:
            node.update_arg(7, None)
    joint.graph.eliminate_dead_code()
