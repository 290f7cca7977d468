"""`torch.export` programs become bundles."""

# mypy: allow-untyped-defs, allow-untyped-calls, allow-incomplete-defs

import numpy as np
import pytest
import tensorc
import torch
from torch import nn
from torch.testing import assert_close


def test_an_exported_program_becomes_a_bundle(tmp_path):
    model = nn.TransformerEncoderLayer(16, 2, 24, batch_first=True).eval()
    sizes = {"src": {0: torch.export.Dim("batch", max=8), 1: torch.export.Dim("length", max=40)}}
    tensorc.compile(torch.export.export(model, (torch.randn(3, 5, 16),), dynamic_shapes=sizes)).save(
        tmp_path / "bundle"
    )
    loaded = tensorc.load(tmp_path / "bundle")
    assert [(it.name, it.shape) for it in loaded.inputs] == [("src", (8, 40, 16))]
    for x in torch.randn(1, 40, 16), torch.randn(8, 1, 16):
        assert_close(torch.from_numpy(loaded(src=x)[0]), model(x))


def test_an_exported_program_with_state_and_open_sizes():
    class Total(nn.Module):
        def __init__(self):
            super().__init__()
            self.total = nn.Buffer(torch.zeros(2))

        def forward(self, x):
            self.total += x.sum(0)
            return self.total * 2

    model = tensorc.compile(
        torch.export.export(Total(), (torch.ones(3, 2),), dynamic_shapes=[{0: torch.export.Dim.AUTO}])
    )
    total = np.zeros(2, np.float32)
    for rows in 3, 20:
        doubled, total = model(np.ones((rows, 2), np.float32), total)
    assert (doubled.tolist(), total.tolist()) == ([46, 46], [23, 23])


@pytest.mark.filterwarnings("error")
def test_an_exported_programs_dimensions_keep_their_names():
    class Sums(nn.Module):
        def forward(self, x, y, z):
            return (x + y).sum(0) + z.sum(0)

    batch, pairs = torch.export.Dim("batch", max=64), torch.export.Dim("pairs", max=10)
    inputs = torch.ones(3, 2), torch.ones(3, 2), torch.ones(6, 2)
    program = torch.export.export(Sums(), inputs, dynamic_shapes=[{0: batch}, {0: batch}, {0: 2 * pairs}])
    model = tensorc.compile(program, dims={"batch": range(1, 9), "pairs": range(1, 4)})
    assert [(it.shape[0], it.sizes[0]) for it in model.inputs] == [(8, "batch"), (8, "batch"), (6, "2 * pairs")]
    assert model(*inputs)[0].tolist() == [12, 12]
    for options in {"dims": {"y.0": 5}}, {"shapes": {"y": (5, 2)}}, {"flags": ["--dim", "batch=1..5"]}:
        assert [it.shape[0] for it in tensorc.compile(program, **options).inputs] == [5, 5, 20]
    with pytest.raises(tensorc.InputError, match="same dimension"):
        tensorc.compile(program, dims={"batch": 4, "x.0": 8})
    with pytest.warns(UserWarning, match="bacth=1..8 has no effect.*batch=1..64"):
        tensorc.compile(program, dims={"bacth": range(1, 9)})
    with pytest.raises(TypeError, match="torch.export.export"):
        tensorc.compile(Sums())


@pytest.mark.filterwarnings("error")
def test_a_dimension_without_a_bound_is_named_and_unused_buffers_are_left_out(tmp_path):
    norm, x = nn.BatchNorm1d(2).eval(), torch.randn(3, 2)
    model = tensorc.compile(torch.export.export(norm, (x,), dynamic_shapes=[{0: torch.export.Dim("batch")}]))
    with pytest.raises(tensorc.CompileError, match="'batch' has no upper bound"):
        model.save(tmp_path / "bundle")
    assert_close(torch.from_numpy(model(x)[0]), norm(x))
