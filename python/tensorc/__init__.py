"""A tensor compiler for GPUs, FPGAs and CPUs.

`compile` and `load` give a model that is called on arrays, and `InferenceSession` stands in for ONNX Runtime's.
"""

from ._arrays import Array, to_device
from ._compile import compile
from ._devices import device
from ._errors import CompileError, Error, InputError, Location
from ._models import Model, Outputs, TensorSpec, load
from ._native import Device
from ._native import __version__ as __version__
from ._sessions import InferenceSession, ModelMetadata, NodeArg

__all__ = [
    "Array",
    "CompileError",
    "Device",
    "Error",
    "InferenceSession",
    "InputError",
    "Location",
    "Model",
    "ModelMetadata",
    "NodeArg",
    "Outputs",
    "TensorSpec",
    "compile",
    "device",
    "load",
    "to_device",
]
