"""`InferenceSession`, beside ONNX Runtime's."""

import dataclasses
from typing import Any

import numpy as np
import onnx
import onnxruntime
import pytest
import tensorc
from models import CACHE, CASES, onnx_model
from numpy.testing import assert_allclose, assert_array_equal


def feed(length: int) -> dict[str, Any]:
    random = np.random.default_rng(length)
    rows, past = (random.random((count, 32), np.float32) for count in (length, 8))
    return {"past.0": past, "rows": rows, "places": np.arange(length)[:, None]}


def test_it_agrees_with_onnx_runtime(device: tensorc.Device) -> None:
    ours = tensorc.InferenceSession(CACHE, providers=["CPUExecutionProvider"], target=device)
    theirs = onnxruntime.InferenceSession(CACHE, providers=["CPUExecutionProvider"])
    described = [
        [(it.name, it.type, it.shape) for it in own.get_inputs() + own.get_outputs()] for own in (ours, theirs)
    ]
    assert described[0] == described[1]
    for length, names in (2, None), (3, ["present.0", "total"]), (2, ["total"]), (3, []):
        outputs = ours.run(names, feed(length))
        assert type(outputs) is list
        for output, expected in zip(outputs, theirs.run(names, feed(length)), strict=True):
            assert_allclose(output, expected, rtol=1e-5, strict=True)


def test_an_input_may_decide_a_shape() -> None:
    session = tensorc.InferenceSession(
        onnx_model("g (float[6] x, int64[2] to) => (float[?, ?] y) { y = Reshape(x, to) }")
    )
    assert session.get_outputs()[0].shape == [None, None]
    for first, shape in enumerate([[2, 3], [3, 2], [2, 3]]):
        x = np.arange(first, first + 6, dtype=np.float32)
        assert_array_equal(session.run(None, {"x": x, "to": shape})[0], x.reshape(shape), strict=True)
    for shape in [2, 2], [7, 1], [-1, 4]:
        with pytest.raises(tensorc.InputError, match=r"to \[\?, \?\]: the numbers of elements differ$"):
            session.run(None, {"x": x, "to": shape})
    with pytest.raises(tensorc.InputError, match=r"the shape \[\?, \?\] has a negative size$"):
        session.run(None, {"x": x, "to": [-2, -3]})


def test_a_model_that_cannot_run_is_refused_at_once() -> None:
    with pytest.raises(tensorc.CompileError, match="Acme") as caught:
        tensorc.InferenceSession(onnx_model("g (float[n] x) => (float[n] y) { y = Acme(x) }"))
    assert caught.value.location and "Acme" in caught.value.location.file
    with pytest.raises(tensorc.CompileError, match="strings"):
        tensorc.InferenceSession(onnx_model("g (string[n] x) => (string[n] y) { y = Identity(x) }"))
    with pytest.raises(tensorc.CompileError, match="not ONNX"):
        tensorc.InferenceSession(CASES / "core/mlp/model.mlir")


@pytest.mark.parametrize(
    ("names", "change", "complaint"),
    [
        (["totl"], {}, "no output named 'totl'"),
        (None, {"row": 1}, "not expected: row"),
        (None, {"rows": np.ones((2, 31), np.float32)}, r"wrong shape for rows: the model takes \['length', 32\]"),
        (None, {"rows": np.ones((2, 32))}, "wrong type for rows"),
    ],
)
def test_wrong_inputs(names: list[str] | None, change: dict[str, Any], complaint: str) -> None:
    with pytest.raises(tensorc.InputError, match=complaint):
        tensorc.InferenceSession(CACHE).run(names, feed(2) | change)


def test_names_and_feeds_of_other_types() -> None:
    session: Any = tensorc.InferenceSession(CACHE)
    last = session.get_outputs()[-1].name
    assert_array_equal(session.run(iter([last]), feed(2)), session.run(None, feed(2))[-1:], strict=True)
    with pytest.raises(TypeError, match="output_names must be a list of strings"):
        session.run(last, feed(2))
    with pytest.raises(TypeError, match="input_feed must be a dict"):
        session.run(None, list(feed(2).values()))


def test_each_run_draws_new_numbers_and_each_session_the_same(device: tensorc.Device) -> None:
    noise = onnx_model("g (float[8] x) => (float[8] y) { y = RandomNormalLike(x) }")
    sessions = [tensorc.InferenceSession(noise, target=device) for _ in range(2)]
    first, second = ([own.run(None, {"x": np.zeros(8, np.float32)})[0] for _ in range(3)] for own in sessions)
    assert np.unique(first).size == 24
    assert_array_equal(first, second)


def test_it_has_the_metadata_that_onnx_runtime_has() -> None:
    model = onnx.load(CACHE)
    model.producer_name, model.domain, model.model_version, model.doc_string = "maker", "org.acme", 7, "A cache"
    model.graph.doc_string = "Its graph"
    onnx.helper.set_model_props(model, {"names": "{0: 'café'}", "stride": "32"})
    ours, theirs = (own.InferenceSession(model.SerializeToString()) for own in (tensorc, onnxruntime))
    fields = dataclasses.asdict(ours.get_modelmeta())
    assert fields == {name: getattr(theirs.get_modelmeta(), name) for name in fields}
    ours.set_providers(["CUDAExecutionProvider"])
    assert ours.get_providers() == list(ours.get_provider_options()) == ["TensorcExecutionProvider"]
    assert ours.get_overridable_initializers() == theirs.get_overridable_initializers()
