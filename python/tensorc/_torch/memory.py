"""How tensors pass between PyTorch's memory and a device's, and how we know that one has changed."""

import dataclasses
import weakref
import zlib
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Self

import numpy as np
import torch
from torch.utils._pytree import tree_map_only

from .. import _native
from .._arrays import Host, NDArray
from .builder import ELEMENTS
from .sizes import inverse, memory_order

# A tensor whose writes PyTorch cannot report is read whole for each call up to this size, which takes some microseconds.
MOST_BYTES_READ_WHOLE = 64 << 10
# How many bytes stand for a larger one.
SAMPLED_BYTES = 256


class _Bytes:
    """A dense tensor's memory, for NumPy. `Tensor.numpy` would count as a write, and forbid resizing ever after."""

    def __init__(self, tensor: torch.Tensor) -> None:
        self.tensor = tensor
        address = torch._C._data_address(tensor) + tensor.storage_offset() * tensor.itemsize
        self.__array_interface__ = {"version": 3, "typestr": "|u1", "shape": (tensor.nbytes,), "data": (address, True)}


def _bytes(tensor: torch.Tensor) -> NDArray:
    return np.asarray(_Bytes(tensor)) if tensor.numel() else np.empty(0, np.uint8)


def lend(tensor: torch.Tensor, order: Sequence[int]) -> Host:
    """Its own memory, if it is dense with its axes in that order. Otherwise a copy that is."""
    tensor = tensor.permute(order) if any(place != axis for place, axis in enumerate(order)) else tensor
    if tensor.is_conj() or tensor.is_neg() or not tensor.is_contiguous():
        tensor = tensor.clone(memory_format=torch.contiguous_format)
    return ELEMENTS[tensor.dtype][1], tensor.shape, _bytes(tensor)


@dataclasses.dataclass(frozen=True)
class Result:
    """A tensor on a device, with its axes in this order."""

    handle: _native.Tensor
    dtype: torch.dtype
    order: tuple[int, ...]
    # Raises if the call that made it went wrong in a way that the device does not report.
    check: Callable[[], None] | None = None

    def layout(self) -> tuple[list[int], list[int]]:
        """The sizes and strides that PyTorch sees."""
        sizes, strides = self.handle.shape, [1] * len(self.order)
        for axis in range(len(sizes) - 1, 0, -1):
            strides[axis - 1] = strides[axis] * max(sizes[axis], 1)
        places = inverse(self.order)
        return [sizes[it] for it in places], [strides[it] for it in places]

    def read(self) -> torch.Tensor:
        """On the CPU, PyTorch takes over its memory."""
        if self.check:
            self.check()
        sizes, strides = self.layout()
        if 0 in sizes:
            return torch.empty_strided(sizes, strides, dtype=self.dtype)
        return torch.frombuffer(self.handle.memory(True), dtype=self.dtype).as_strided_(sizes, strides)


class Resident(torch.Tensor):
    """A result that PyTorch holds while it stays on the device. Any eager operation on it fetches it."""

    result: Result
    _fetched: torch.Tensor | None
    __torch_function__ = torch._C._disabled_torch_function_impl

    def __new__(cls, result: Result) -> Self:
        sizes, strides = result.layout()
        resident: Self = torch.Tensor._make_wrapper_subclass(cls, sizes, strides, dtype=result.dtype)
        resident.result, resident._fetched = result, None
        return resident

    def fetch(self) -> torch.Tensor:
        if self._fetched is None:
            self._fetched = self.result.read()
        return self._fetched

    @classmethod
    def __torch_dispatch__(cls, operation: Any, _types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if operation is torch.ops.aten.detach.default and args[0]._fetched is None:
            return Resident(args[0].result)
        args, kwargs = tree_map_only(Resident, Resident.fetch, (args, kwargs or {}))
        return operation(*args, **kwargs)

    def numpy(self, *, force: bool = False) -> Any:
        return self.fetch().numpy(force=force)

    def tolist(self) -> Any:
        return self.fetch().tolist()

    def __reduce_ex__(self, protocol: Any) -> Any:
        return self.fetch().__reduce_ex__(protocol)

    def __deepcopy__(self, _memo: object) -> torch.Tensor:
        return self.fetch().clone()

    def __format__(self, specification: str) -> str:
        return format(self.fetch(), specification)

    def __repr__(self) -> str:
        return repr(self.fetch())


class Contents:
    """What a storage holds between two writes, and its copies on devices.

    A tensor's version misses writes through `.data` and NumPy. So the storage is marked as copy-on-write, with no other
    owner: PyTorch then clears the mark whenever it hands out the memory for writing, and copies nothing. A NumPy view that
    is older than the mark gets round it, so there a checksum is taken too. Memory that PyTorch does not own, such as a
    mapped checkpoint's, cannot be marked. There the version and a checksum or a sample stand in.
    """

    _of_storage: ClassVar["weakref.WeakKeyDictionary[torch.UntypedStorage, Contents]"] = weakref.WeakKeyDictionary()

    def __init__(self, is_marked: bool, may_have_array: bool = False) -> None:
        self.is_marked, self.may_have_array = is_marked, may_have_array
        self.copies: dict[object, tuple[object, _native.Tensor]] = {}

    @classmethod
    def of(cls, tensor: torch.Tensor) -> "Contents":
        storage = tensor.untyped_storage()
        contents = cls._of_storage.get(storage)
        if contents is None or (contents.is_marked and not torch._C._is_cow_tensor(tensor)):
            # A NumPy view forbids resizing, and is a holder beside the tensor and `storage`.
            may_have_array = not storage.resizable() and torch._C._storage_Use_Count(storage._cdata) > 2
            try:
                torch._lazy_clone(tensor.detach())
                contents = cls(is_marked=True, may_have_array=may_have_array)
            except RuntimeError:
                contents = cls(is_marked=False)
            cls._of_storage[storage] = contents
        return contents


def checksum(tensor: torch.Tensor) -> int:
    return zlib.crc32(lend(tensor, memory_order(tensor))[2].data)


def stamp(tensor: torch.Tensor) -> tuple[Contents, object, object]:
    """Two stamps are equal only if the values are: the contents of the storage, the place in it, and any sample."""
    contents, place = Contents.of(tensor), (tensor.storage_offset(), tensor.shape, tensor.stride(), tensor.dtype)
    if contents.is_marked:
        return contents, place, checksum(tensor) if contents.may_have_array else None
    version = tensor.is_inference() or tensor._version
    if tensor.nbytes <= MOST_BYTES_READ_WHOLE:
        return contents, place, (version, checksum(tensor))
    # An odd step reaches every byte of an element.
    sample = lend(tensor, memory_order(tensor))[2][:: tensor.nbytes // SAMPLED_BYTES | 1].tobytes()
    return contents, place, (version, sample)


def mirror(tensor: torch.Tensor, order: tuple[int, ...], device: _native.Device) -> _native.Tensor:
    """Its copy on a device, which is uploaded again only if it has changed."""
    contents, place, sample = stamp(tensor)
    known = contents.copies.get((device, place, order))
    if known is None or known[0] != sample:
        known = contents.copies[device, place, order] = sample, _native.Tensor(device, lend(tensor, order))
    return known[1]
