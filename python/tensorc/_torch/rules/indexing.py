"""Operations that move elements by indices that are data."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import torch

from ..builder import Combiner, Operand, Tensor, extremes, stack
from ..sizes import Shape, Size, broadcast_shapes, fixed, is_symbolic, resized
from ..table import Call, Unsupported, aten, rule, with_axis


class Selection:
    """Indices into some axes of a tensor, as gathers and scatters spell them.

    The indices broadcast to one shape. What they select has those axes at `place`, among the tensor's axes that are taken
    whole. Along each of the `batch` axes, the tensor and the indices run side by side.
    """

    def __init__(self, x: Tensor, indices: Mapping[int, Tensor], place: int, batch: Sequence[int]) -> None:
        joint = broadcast_shapes(*(it.shape for it in indices.values()))
        whole = [axis for axis in range(x.rank) if axis not in indices and axis not in batch]
        self.vectors = stack([it.to(torch.int32).broadcast_to(joint) for it in indices.values()])
        self.window = [size if axis in whole else 1 for axis, size in enumerate(x.shape)]
        self.shape = [x.shape[axis] for axis in whole]
        self.shape[place:place] = joint
        window_axes = [axis for axis in range(len(self.shape)) if not place <= axis < place + len(joint)]
        self._numbers = [window_axes, sorted(indices), list(batch), list(batch), list(indices), len(joint)]

    def spelt(self, kind: str, names: str) -> str:
        fields = zip([*names.split(), "index_vector_dim"], self._numbers, strict=True)
        return f"#stablehlo.{kind}<{', '.join(f'{name} = {value}' for name, value in fields)}>"


def take(x: Tensor, indices: Mapping[int, Tensor], place: int = 0, batch: Sequence[int] = ()) -> Tensor:
    """An index that is out of range is clamped."""
    chosen = Selection(x, indices, place, batch)
    if 0 in x.shape:
        return x.b.full(chosen.shape, 0, x.dtype)
    names = "offset_dims collapsed_slice_dims operand_batching_dims start_indices_batching_dims start_index_map"
    operands, numbers = [x, chosen.vectors], chosen.spelt("gather", names)
    if any(map(is_symbolic, chosen.window)):
        operands.append(x.b.sizes(chosen.window))
        return x.b.op("dynamic_gather", operands, chosen.shape, x.dtype, dimension_numbers=numbers)
    return x.b.op("gather", operands, chosen.shape, x.dtype, dimension_numbers=numbers, slice_sizes=chosen.window)


def _replace(_: Tensor, new: Tensor) -> Tensor:
    return new


def put(
    x: Tensor,
    indices: Mapping[int, Tensor],
    updates: Operand,
    combine: Combiner = _replace,
    place: int = 0,
    batch: Sequence[int] = (),
) -> Tensor:
    """An update whose index is out of range is dropped."""
    chosen = Selection(x, indices, place, batch)
    if 0 in chosen.shape:
        return x
    names = "update_window_dims inserted_window_dims input_batching_dims scatter_indices_batching_dims"
    numbers = chosen.spelt("scatter", names + " scatter_dims_to_operand_dims")
    operands = [x, chosen.vectors, x.b.full(chosen.shape, updates, x.dtype)]
    body = x.b.region([x.dtype] * 2, combine)
    return x.b.op("scatter", operands, x.shape, x.dtype, body, scatter_dimension_numbers=numbers)


def checked(call: Call, index: Tensor, size: Size, wraps: bool = False) -> Tensor:
    """An index that the call fails for if it is out of range. If it `wraps`, a negative one counts from the end."""
    index = index.to(torch.int64)
    if wraps:
        index = (index < 0).select(index + size, index)
    if call.node.target not in (aten._unsafe_index.Tensor, aten._unsafe_index_put.default):
        call.context.check_indices((index >= 0) & (index < size))
    return index


def ranks_of(mask: Tensor) -> Tensor:
    """For each element of a mask, flattened, how many before it are set."""
    flat = mask.to(torch.int32).reshape([mask.count()])
    return flat.scan(0, 0, Tensor.__add__) - flat


def where_set(call: Call, mask: Tensor, count: Size) -> list[Tensor]:
    """The coordinates of a mask's set elements, as a vector for each axis. This defines their count."""
    b, (total,) = call.b, fixed(mask.count())
    is_set = mask.reshape([total])
    places = put(b.full([total], 0, torch.int32), {0: is_set.select(ranks_of(mask), -1)}, b.iota([total], 0))
    found = is_set.to(torch.int32).sum([0]).reshape([])
    places = b.op("set_dimension_size", [places, found], [count], torch.int32, dimension=0)
    call.context.define(call.node, b.op("get_dimension_size", [places], [], torch.int32, dimension=0))
    return [places / math.prod(mask.shape[axis + 1 :]) % size for axis, size in enumerate(mask.shape)]


def _sole_mask(indices: Sequence[Tensor | None]) -> tuple[Tensor | None, int]:
    """The only index if that is a mask, and the first axis that it covers."""
    given = [(it, axis) for axis, it in enumerate(indices) if it is not None]
    return (given[0][0].to(torch.bool), given[0][1]) if len(given) == 1 and _is_mask(given[0][0]) else (None, 0)


def _is_mask(index: Tensor | None) -> bool:
    return index is not None and index.dtype in (torch.bool, torch.uint8)


def _advanced(call: Call, x: Tensor, indices: Sequence[Tensor | None]) -> tuple[dict[int, Tensor], int]:
    """As in NumPy, the indices' axes take the place of the indexed ones if those are neighbours, and otherwise lead."""
    if any(map(_is_mask, indices)):
        raise Unsupported("with a mask")
    given = {axis: checked(call, it, x.shape[axis], wraps=True) for axis, it in enumerate(indices) if it is not None}
    return given, min(given) if max(given) - min(given) < len(given) else 0


@rule(aten.index.Tensor, aten._unsafe_index.Tensor)
def index(call: Call, x: Tensor, indices: Sequence[Tensor | None]) -> Tensor:
    mask, first = _sole_mask(indices)
    if mask is not None and mask.rank:
        return take(x, dict(enumerate(where_set(call, mask, call.shape[first]), first)), first)
    return take(x, *_advanced(call, x, indices))


@rule(aten.index_put.default, aten._unsafe_index_put)
def index_put(call: Call, x: Tensor, indices: Sequence[Tensor | None], values: Tensor, accumulate: bool) -> Tensor:
    while values.rank and values.shape[0] == 1:
        values = values.reshape(values.shape[1:])
    mask, first = _sole_mask(indices)
    if mask is not None:
        after = x.rank - first - mask.rank
        if values.rank <= after:
            is_set = mask.reshape([*mask.shape, *[1] * after])
            return is_set.select(x + values if accumulate else values.to(x.dtype), x)
    if not x.rank:
        return x + values if accumulate else values
    given, place = _advanced(call, x, indices)
    return put(x.widened(), given, values, Tensor.__add__ if accumulate else _replace, place)


@rule(aten.index_select.default)
def index_select(call: Call, x: Tensor, dim: int, index: Tensor) -> Tensor:
    x, axis = with_axis(x, dim)
    return take(x, {axis: checked(call, index, x.shape[axis])}, axis).reshape(call.shape)


@rule(aten.take)
def take_flat(call: Call, x: Tensor, index: Tensor) -> Tensor:
    return take(x.reshape([x.count()]), {0: checked(call, index, x.count(), wraps=True)})


@rule(aten.embedding)
def embedding(call: Call, table: Tensor, index: Tensor, *_: object) -> Tensor:
    return take(table, {0: checked(call, index, table.shape[0])})


def _by_element(call: Call, x: Tensor, dim: int, index: Tensor) -> tuple[Tensor, dict[str, Any], Shape]:
    """For an index with an entry for each element that is moved: the tensor, how to select from it, and the index's shape."""
    (x, axis), (index, _) = with_axis(x, dim), with_axis(index, dim)
    shape, rank = index.shape, x.rank
    # Along the last axes, an index that is a broadcast moves whole rows.
    while rank - 1 > axis and rank - 1 in index.broadcast_axes and shape[rank - 1] == x.shape[rank - 1]:
        rank -= 1
    for _ in shape[rank:]:
        index = index.at(rank, 0)
    others = resized(range(rank), axis)
    batch = [other for other in others if index.shape[other] == x.shape[other]]
    indices = {other: call.b.positions(index.shape, other) for other in others if other not in batch}
    return x, {"indices": indices | {axis: checked(call, index, x.shape[axis])}, "batch": batch}, shape


@rule(aten.gather.default)
def gather(call: Call, x: Tensor, dim: int, index: Tensor, _sparse_grad: bool) -> Tensor:
    x, selection, _ = _by_element(call, x, dim, index)
    return take(x, **selection).reshape(call.shape)


@rule(aten.scatter.src, aten.scatter.value, aten.scatter_add.default, aten.scatter_reduce.two)
def scatter(
    call: Call, x: Tensor, dim: int, index: Tensor, updates: Operand, reduce: str = "", include_self: bool = True
) -> Tensor:
    if 0 in index.shape:
        return x
    x, selection, shape = _by_element(call, x.widened(), dim, index)
    if isinstance(updates, Tensor):
        updates, _ = with_axis(updates, dim)
        for axis, size in enumerate(shape):
            updates = updates.narrow(axis, 0, size)
    least, most = (0, 0) if x.dtype.is_complex else extremes(x.dtype)
    identity, combine = {
        "": (0, Tensor.__add__ if call.node.target == aten.scatter_add.default else _replace),
        "sum": (0, Tensor.__add__),
        "mean": (0, Tensor.__add__),
        "prod": (1, Tensor.__mul__),
        "amax": (least, Tensor.max),
        "amin": (most, Tensor.min),
    }[reduce]
    x = x if include_self else put(x, updates=identity, **selection)
    x = put(x, updates=updates, combine=combine, **selection)
    if reduce == "mean":
        counts = call.b.full(x.shape, include_self, torch.int32)
        counts = put(counts, updates=1, combine=Tensor.__add__, **selection).max(1)
        x = x / counts if x.dtype.is_floating_point else x.floor_div(counts)
    return x.reshape(call.shape)


@rule(aten._embedding_bag, aten._embedding_bag_forward_only)
def embedding_bag(
    call: Call,
    table: Tensor,
    index: Tensor,
    offsets: Tensor,
    _scale_grad_by_freq: bool,
    mode: int,
    _sparse: bool,
    weights: Tensor | None,
    _has_last_offset: bool,
    padding: int,
) -> list[Tensor | None]:
    if any(map(call.uses, (1, 2, 3))):
        raise Unsupported("with a gradient")
    b, is_mean, is_max = call.b, mode == 1, mode == 2
    rows = take(table, {0: checked(call, index, table.shape[0])}).widened()
    rows = rows if weights is None else rows * weights.along(0, 2)
    starts = put(b.full(index.shape, 0, torch.int32), {0: offsets}, 1, Tensor.__add__)
    bags = (
        {0: index.ne(padding).select(starts.scan(0, 0, Tensor.__add__) - 1, -1)} if 0 not in index.shape else {0: index}
    )
    counts = put(b.full(call.shape[:1], 0, torch.int32), bags, 1, Tensor.__add__).along(0, 2)
    identity, combine = (extremes(rows.dtype)[0], Tensor.max) if is_max else (0, Tensor.__add__)
    totals = put(b.full(call.shape, identity, rows.dtype), bags, rows, combine)
    return [(counts > 0).select(totals / counts if is_mean else totals, 0), None, None, None]
