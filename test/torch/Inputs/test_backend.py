"""PyTorch's meaning holds under the backend, on the target in TENSORC_TARGET."""

# mypy: allow-untyped-defs, allow-untyped-calls, allow-incomplete-defs

import copy
import mmap
import resource
import subprocess
import sys
from typing import Any

import numpy as np
import pytest
import tensorc
import torch
from common import IS_CPU, compiled, counted, gradients, small_cnn
from tensorc._torch import memory, segment
from tensorc._torch.options import Options
from torch import nn
from torch.nn import functional
from torch.testing import assert_close


def test_importing_tensorc_does_not_import_torch():
    subprocess.run([sys.executable, "-c", "import sys, tensorc; sys.exit('torch' in sys.modules)"], check=True)


def test_strides_are_eager_ones():
    def function(image, matrix, gaps, repeated):
        return image.relu(), matrix * 2, gaps + repeated, matrix.t().contiguous().as_strided((3, 2), (1, 4), 2) + 1

    image = torch.randn(2, 3, 4, 5).to(memory_format=torch.channels_last)
    arguments = image, torch.randn(4, 6).t(), torch.randn(5, 9)[1:, ::3], torch.randn(3).expand(4, 3)
    assert_close(compiled(function)(*arguments), function(*arguments), check_stride=True)


def test_an_offset_into_storage_is_refused_once_the_input_has_moved():
    function, storage = compiled(lambda x: x.as_strided((2, 2), (1, 2), 3) + 1), torch.arange(12.0)
    assert function(storage[:10]).tolist() == [[4, 6], [5, 7]]
    with pytest.raises(ValueError, match="has moved in its storage"):
        function(storage[2:])


def test_outputs_alias_as_eager_ones_do():
    def function(x):
        y = x + 1
        return x[1:].t(), y, y[0]

    x = torch.zeros(3, 4)
    of_x, y, row = compiled(function)(x)
    of_x.fill_(5), row.fill_(7)
    assert x[:, 0].tolist() == [0, 5, 5] and y[:, 0].tolist() == [7, 1, 1]


def test_an_output_that_needs_a_gradient_can_be_changed_in_place():
    layer, x = nn.Linear(4, 3), torch.randn(2, 5, 4)
    results = [torch.autograd.grad(it(x).relu_().sum(), layer.weight) for it in (compiled(layer), layer)]
    assert_close(*results)


def test_inputs_are_mutated():
    def function(x, y):
        x[1:, 0] += y
        y.mul_(2)
        return x.sum()

    ours = torch.randn(4, 3), torch.randn(3)
    theirs = copy.deepcopy(ours)
    assert_close((compiled(function)(*ours), ours), (function(*theirs), theirs))


def test_types_are_promoted():
    def function(whole, byte, half, flag, scalar):
        quotients = whole / 2, whole // -2, whole % -3, byte - 7, whole >> 1, byte << byte
        return *quotients, byte + whole, half * scalar, half + whole, flag + flag, flag * 1.5, whole > 0.5, byte.sum()

    whole, half = torch.arange(-3, 3), torch.randn(6).half()
    arguments = whole, whole.abs().byte(), half, whole > 0, torch.tensor(3.0)
    assert_close(compiled(function)(*arguments), function(*arguments))


def test_autocast():
    model, x = nn.Sequential(nn.Linear(8, 8), nn.GELU(), nn.Linear(8, 2)), torch.randn(4, 8)
    with torch.autocast("cpu"):
        got, want = compiled(model)(x), model(x)
    assert got.dtype == torch.bfloat16
    assert_close(*((it, torch.autograd.grad(it.sum(), model[0].weight)) for it in (got, want)), rtol=2e-2, atol=1e-2)


def test_dropout_follows_the_seed():
    drop = compiled(lambda x: (functional.dropout(x, 0.25), functional.dropout(x, 0.25)))
    x = torch.ones(100, 100, requires_grad=True)
    torch.manual_seed(1)
    (first, other), (second, _) = drop(x), drop(x)
    torch.manual_seed(1)
    assert torch.equal(drop(x)[0], first) and not torch.equal(first, second) and not torch.equal(first, other)
    assert_close(first.unique(), torch.tensor([0, 4 / 3]))
    assert abs(first.mean() - 1) < 0.03
    assert_close(torch.autograd.grad(first.sum(), x)[0], first)


def test_random_numbers_have_their_distributions():
    draw = compiled(lambda n: (torch.rand(n), torch.randn(n), torch.randint(-2, 3, (n,)), torch.randperm(50)))
    uniform, normal, whole, order = draw(40_000)
    moments = [float(it) for x in (uniform, normal, whole.float()) for it in (x.mean(), x.var())]
    assert moments == pytest.approx([0.5, 1 / 12, 0, 1, 0, 2], rel=0.03, abs=0.02)
    assert sorted(order.tolist()) == list(range(50)) != order.tolist()


def test_gumbel_softmax_picks_by_the_probabilities():
    shares = torch.tensor([0.2, 0.5, 0.3])
    draw = compiled(lambda x: (functional.gumbel_softmax(x, hard=True).mean(0), torch.empty_like(x).exponential_(4)))
    picked, waits = draw(shares.log().expand(20_000, 3))
    assert_close(picked, shares, rtol=0, atol=0.02)
    assert [float(waits.mean()), float(waits.std())] == pytest.approx([0.25, 0.25], rel=0.03)


def test_training_with_changing_sizes(compilations):
    ours = small_cnn()
    theirs, run = copy.deepcopy(ours), compiled(ours, dynamic=True)
    for batch, side in (5, 17), (2, 20), (7, 14):
        x, labels = torch.randn(batch, 3, side, side), torch.randint(4, (batch,))
        for model in (run, theirs):
            functional.cross_entropy(model(x), labels).backward()
        assert_close((gradients(ours), ours.state_dict()), (gradients(theirs), theirs.state_dict()))
    assert len(compilations) == 2


def test_a_graph_can_be_retained():
    x = torch.randn(5, 5, requires_grad=True)
    loss = compiled(lambda x: (x @ x).tanh().mm(x).sum(), dynamic=True)(x)
    (want,) = torch.autograd.grad((x @ x).tanh().mm(x).sum(), x)
    loss.backward(retain_graph=True)
    loss.backward()
    assert_close(x.grad, 2 * want)


def test_bounds_grow(compilations):
    function = compiled(lambda x, n: x[-2:].sum() / x.shape[0] + torch.arange(n).sum(), dynamic=True)
    for size in 3, 5, 100, 4:
        assert_close(function(torch.ones(size), size + 1), torch.tensor(2 / size + size * (size + 1) / 2))
    assert len(compilations) == 2


def test_the_usual_sizes_get_a_program_of_their_own(compilations):
    model = nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 2))
    run = compiled(model, dynamic=True)
    for batch in [6, 6, 6, 6, 6, 3] * 5:
        x = torch.randn(batch, 3)
        assert_close(*((it, torch.autograd.grad(it.sum(), model[0].weight)) for it in (run(x), model(x))))
    # Each is of the forward pass and of the backward one.
    assert [[*known.values()] for *_, known, _ in compilations] == [[], [], [6], [6]]


def test_sizes_that_keep_changing_get_few_programs(compilations):
    function = compiled(lambda x: x.sum(), dynamic=True)
    for size in range(8, 1, -1):
        for _ in range(3 * segment.FIRST_LEAD):
            assert function(torch.ones(size)) == size
    assert len(compilations) == 3


def test_an_optimizers_step_is_compiled_whole():
    def train(wrap):
        weight = nn.Parameter(torch.ones(3))
        step = wrap(torch.optim.Adam([weight], 0.1).step)
        for count in range(3):
            weight.grad = torch.arange(3.0) - count
            step()
        return weight

    whole = train(lambda it: torch.compile(it, backend="tensorc", options={"fallback": False}))
    assert_close(whole, train(lambda it: it))


def test_what_takes_no_bounds_is_compiled_for_each_size():
    function = compiled(lambda x: torch.fft.rfft(x).abs(), dynamic=True)
    for x in torch.randn(6), torch.randn(9):
        assert_close(function(x), torch.fft.rfft(x).abs())


def test_sizes_and_numbers_that_depend_on_data():
    def function(x):
        return (x > 0).nonzero() * 2, x[:, x[0] > 0].sum(1), x[x > 0], x[0, 0].nonzero(), x * x.max().item()

    run = compiled(function)
    for x in torch.randn(3, 4), -torch.ones(3, 4):
        assert_close(run(x), function(x))


def test_an_index_out_of_range_is_an_error():
    embedding = compiled(nn.Embedding(5, 2))
    embedding(torch.tensor([0, 4]))
    with pytest.raises(IndexError):
        embedding(torch.tensor([0, 5]))


@pytest.mark.parametrize("is_causal", [False, True])
def test_attention(is_causal):
    mask = None if is_causal else torch.rand(2, 1, 9, 9) < 0.7
    if mask is not None:
        mask[0, 0, 3] = False

    def attend(*operands):
        return functional.scaled_dot_product_attention(*operands, mask, is_causal=is_causal, enable_gqa=True)

    operands = [torch.randn(2, heads, 9, 8, requires_grad=True) for heads in (4, 2, 2)]
    outputs, weights = (compiled(attend)(*operands), attend(*operands)), torch.randn(2, 4, 9, 8)
    assert_close(*((it, torch.autograd.grad(it, operands, weights)) for it in outputs))


@pytest.mark.parametrize("masks", range(3))
def test_an_encoder_layer_in_inference(masks):
    activation = "gelu" if masks else "relu"
    layer = nn.TransformerEncoderLayer(8, 2, 12, activation=activation, batch_first=True, norm_first=masks == 1).eval()
    for parameter in layer.parameters():
        nn.init.normal_(parameter, std=0.5)
    padding, causal = torch.arange(5) >= torch.tensor([[5], [2], [3]]), torch.ones(5, 5).triu(1).bool()
    arguments = torch.randn(3, 5, 8), causal if masks > 1 else None, padding if masks else None
    with torch.no_grad():
        assert_close(compiled(layer, dynamic=masks == 1)(*arguments), layer(*arguments))


def test_checkpointing():
    model, x = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 4)), torch.randn(2, 3, 4)
    ours = compiled(lambda x: torch.utils.checkpoint.checkpoint(model, x, use_reentrant=False))
    assert_close(*(torch.autograd.grad(it(x).sum(), model[0].weight) for it in (ours, model)))


def with_a_missing_operation(x):
    y = x.exp()
    return torch.special.bessel_y0(y.t()) + y.t(), torch.special.bessel_y0(y + 1)[0]


def test_a_missing_operation_runs_eagerly_with_one_warning():
    function = compiled(with_a_missing_operation, dynamic=True, fallback=True)
    inputs = torch.randn(3, 4), torch.randn(5, 2)
    with pytest.warns(UserWarning, match="lacks aten.special_bessel_y0") as notes:
        got = [function(x) for x in inputs]
    assert_close(got, [with_a_missing_operation(x) for x in inputs])
    assert [it.filename for it in notes if "lacks" in str(it.message)] == [__file__]


def test_a_wrapped_operation_is_named():
    with pytest.warns(UserWarning, match="lacks aten.") as notes:
        compiled(lambda x: torch.linalg.inv(x) + 1, fallback=True)(torch.eye(2))
    assert any("_linalg_check_errors" in str(it.message) for it in notes)


def test_a_missing_operation_can_be_an_error():
    with pytest.raises(tensorc.CompileError, match="lacks aten.special_bessel_y0") as error:
        compiled(with_a_missing_operation)(torch.randn(3, 4))
    assert error.value.location.file == __file__


def test_other_options_are_flags():
    x = torch.full((8, 8), 1 + 2**-12)
    assert compiled(torch.mm, precision="f16")(x, x)[0, 0] == 8
    with pytest.raises(tensorc.InputError, match="--no-such"):
        compiled(torch.add, no_such=1)(x, x)


def test_an_option_of_the_wrong_type_is_refused_and_none_is_the_default():
    assert Options.of({"precision": None, "fallback": None}) == Options.of(None)
    wrong: list[Any] = [{"flags": "--exact"}, {"fallback": "false"}, [("exact", True)]]
    for options in wrong:
        with pytest.raises(TypeError):
            Options.of(options)


def test_tf32_follows_the_settings_for_cuda(monkeypatch):
    loads = counted(monkeypatch, segment.Segment, "_load")
    function, x = compiled(lambda x: functional.conv2d(x, x)[..., 0, 0] @ x[..., 0, 0]), torch.randn(2, 2, 3, 3)
    for matmul, conv in ("highest", False), ("highest", True), ("high", True):
        torch.set_float32_matmul_precision(matmul)
        torch.backends.cudnn.allow_tf32 = conv
        assert_close(function(x), functional.conv2d(x, x)[..., 0, 0] @ x[..., 0, 0], rtol=1e-2, atol=1e-2)
    assert {it[-1] for it in loads} == ({()} if IS_CPU else {(), ("conv",), ("matmul", "conv")})


@pytest.mark.parametrize("is_own_memory", [True, False])
def test_a_changed_parameter_is_noticed(is_own_memory, compilations):
    layer, x = nn.Linear(40, 30, bias=False), torch.randn(2, 40)
    if not is_own_memory:
        layer.weight = nn.Parameter(torch.from_numpy(np.ones((30, 40), np.float32)))
    run = compiled(layer)
    changes = [lambda it: it.data.mul_(2), lambda it: it[3, 4].add_(1), lambda it: it.detach().numpy().fill(3)]
    with torch.no_grad():
        for change in [lambda _: None, *changes, *changes]:
            change(layer.weight)
            assert_close((run(x), run(x)), (layer(x), layer(x)))
    # It is a weight twice, and then an input for good.
    assert len(compilations) == 3


@pytest.mark.parametrize("is_own_memory", [True, False])
def test_a_write_through_an_earlier_numpy_view_is_noticed(is_own_memory):
    layer, x = nn.Linear(400 if is_own_memory else 40, 50, bias=False), torch.ones(400 if is_own_memory else 40)
    view = layer.weight.detach().numpy()
    if not is_own_memory:
        layer.weight = nn.Parameter(torch.from_numpy(view))
    run = compiled(layer)
    with torch.no_grad():
        for row in range(4):
            view[row, 1] += 1
            assert_close(run(x), layer(x))


def test_a_large_foreign_parameter_is_noticed_by_its_version_or_its_sample():
    layer, x = nn.Linear(400, 50, bias=False), torch.ones(400)
    layer.weight = nn.Parameter(torch.from_numpy(np.ones((50, 400), np.float32)))
    run = compiled(layer)
    with torch.no_grad():
        for change in lambda _: None, lambda it: it.data.mul_(3), lambda it: it[3, 4].add_(1):
            change(layer.weight)
            assert_close(run(x), layer(x))


@pytest.mark.skipif(not IS_CPU, reason="a GPU has its own memory")
def test_the_cpu_reads_an_input_where_it_lies():
    pages = 20_000
    x = torch.frombuffer(mmap.mmap(-1, pages * mmap.PAGESIZE), dtype=torch.float32)
    function = compiled(lambda x: x[7] + 1)
    function(torch.empty_like(x))
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    assert function(x) == 1
    # A copy would touch every page.
    assert resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before < pages / 100


@pytest.mark.skipif(IS_CPU, reason="the CPU has no transfers")
def test_only_what_has_changed_is_uploaded_and_activations_stay(monkeypatch):
    model, x = nn.Sequential(nn.Linear(4, 6), nn.Tanh(), nn.Linear(6, 2)), torch.randn(7, 4)
    run = compiled(model)
    run(x).sum().backward()
    uploads, downloads = counted(monkeypatch, memory, "lend"), counted(monkeypatch, memory.Result, "read")
    model[0].bias.data += 1
    run(x).sum().backward()
    assert [it is model[0].bias for it, _ in uploads] == [True]
    # The output and the gradients.
    assert sorted(np.prod(it.handle.shape) for (it,) in downloads) == [2, 6, 12, 14, 24]


def test_an_output_that_is_also_saved_is_an_ordinary_tensor():
    def function(x):
        y = x.exp().t()
        return y, y @ x

    x = torch.randn(3, 3, requires_grad=True)
    got, want = compiled(function)(x), function(x)
    assert type(got[0]) is torch.Tensor
    assert_close(*((it, torch.autograd.grad(it[1].sum(), x)) for it in (got, want)))
