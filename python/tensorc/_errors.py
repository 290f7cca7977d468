"""The exceptions."""

import dataclasses


@dataclasses.dataclass(frozen=True)
class Location:
    """A place in a model. In an ONNX model `file` also names the node, and `line` and `column` are 0."""

    file: str
    line: int
    column: int


class Error(RuntimeError):
    """Any failure of tensorc's."""

    __module__ = "tensorc"


class InputError(Error, ValueError):
    """An array or an option is not what the model needs.

    If a size is out of its bounds, `out_of_bounds` has the name of that dimension, and the size.
    """

    __module__ = "tensorc"

    def __init__(self, message: str, out_of_bounds: tuple[str, int] | None = None) -> None:
        super().__init__(message)
        self.out_of_bounds = out_of_bounds


class OutOfMemoryError(Error, MemoryError):
    """The device has too little memory."""


class CompileError(Error):
    """A model is invalid, or holds something that is not supported."""

    __module__ = "tensorc"

    def __init__(self, message: str, location: tuple[str, int, int] | None = None) -> None:
        super().__init__(message)
        self.location = Location(*location) if location else None
