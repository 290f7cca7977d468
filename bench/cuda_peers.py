"""Times PyTorch and XLA through CUDA. Each function gives a median in ms, from launch to completion.

A precision is "f32" for strict f32, "tf32" for the framework's defaults, or "f16".
"""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
import torch
from networks import Export
from torch.fx.experimental.optimization import fuse as fold_batch_norms

TOLERANCES = {"f32": 2e-3, "tf32": 2e-2, "f16": 2e-2}


def median_ms(call: Callable[[], object]) -> float:
    times = []
    for _ in range(35):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return 1e3 * statistics.median(times[5:])


def xla(export: Export, expected: np.ndarray, precision: str) -> float:
    with jax.default_matmul_precision("highest" if precision == "f32" else "default"):
        arguments = jax.device_put(export.arguments, jax.devices("gpu")[0])
        check(np.asarray(jax.tree.leaves(export.run(*arguments))[0]), expected, precision)
        return median_ms(lambda: jax.block_until_ready(export.run(*arguments)))


def check(got: np.ndarray, expected: np.ndarray, precision: str) -> None:
    got, expected = got.astype(np.float32), expected.astype(np.float32)
    if not np.linalg.norm(got - expected) <= TOLERANCES[precision] * np.linalg.norm(expected):
        raise ValueError("a peer's answer is wrong")


def keep_scale(module: Any) -> None:
    """With torchvision's initial weights, MobileNet's activations shrink until f16 has only zeros."""
    if isinstance(module, torch.nn.Conv2d):
        torch.nn.init.kaiming_normal_(module.weight, a=0.5)


def torch_network(name: str, batch: int) -> tuple[Any, list[Any]] | None:
    """The library's own network of the same architecture, with its own random weights."""
    import torchvision
    import transformers

    vision = {"resnet50": 224, "alexnet": 224, "mobilenet_v2": 224, "inception3": 299}
    if name in vision:
        options = {"aux_logits": False, "init_weights": False} if name == "inception3" else {}
        network = torchvision.models.get_model(name.replace("inception3", "inception_v3"), **options)
        return network.apply(keep_scale).eval(), [torch.randn(batch, 3, vision[name], vision[name])]
    if name == "bert_base":
        return transformers.BertModel(transformers.BertConfig()).eval(), [torch.randint(30522, (batch, 128))]
    if name.startswith("matmul_4096"):
        kind = torch.float16 if name.endswith("f16") else torch.float32
        return torch.matmul, [torch.randn(4096, 4096).to(kind) for _ in "ab"]
    return None


def graph_ms(network: Any, inputs: list[Any]) -> tuple[float, Any]:
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    with torch.cuda.stream(stream):
        for _ in range(3):
            network(*inputs)
    torch.cuda.synchronize()
    with torch.cuda.graph(graph):
        result = network(*inputs)

    def replay() -> None:
        graph.replay()
        torch.cuda.synchronize()

    return median_ms(replay), result


def pytorch(name: str, batch: int, precision: str) -> float | None:
    """As a CUDA graph. In f16 its batch norms are folded and its channels last. It is checked against itself on the CPU."""
    # By default, convolutions use TF32 and products do not.
    torch.backends.cudnn.allow_tf32 = precision != "f32"
    torch.backends.cudnn.benchmark = True
    if (found := torch_network(name, batch)) is None:
        return None
    network, inputs = found
    with torch.no_grad():
        expected = network(*(x.float() if x.is_floating_point() else x for x in inputs))[0].numpy()
        if precision == "f16" and inputs[0].dim() == 4:
            as_half = {"dtype": torch.float16, "memory_format": torch.channels_last}
            network, inputs = fold_batch_norms(network).to(**as_half), [inputs[0].to(**as_half)]
        elif precision == "f16":
            network = network.half()
        on_gpu = network.cuda() if isinstance(network, torch.nn.Module) else network
        milliseconds, result = graph_ms(on_gpu, [x.cuda() for x in inputs])
    check(result[0].cpu().numpy(), expected, precision)
    return milliseconds


def copy() -> float:
    """A device copy of 256 MiB, which is the floor for softmax, layer norm and transpose."""
    source = torch.randn(1 << 26, device="cuda")
    return graph_ms(torch.empty_like(source).copy_, [source])[0]
