"""A `DeviceStep` follows the Python values that its function reads, or says that it cannot."""

# mypy: allow-untyped-defs, allow-untyped-calls, allow-incomplete-defs

import copy
import dataclasses
import io
import random
import types

import numpy as np
import pytest
import tensorc
import torch
from common import compiled, counted
from tensorc._torch import step as steps
from tensorc.torch import DeviceStep
from torch import nn
from torch.testing import assert_close

SCALE = 1.0


def stepper(wrap, model, loss, kind=torch.optim.SGD):
    optimizer = kind(model.parameters(), 0.05)

    def step(*arguments, **named):
        optimizer.zero_grad()
        (result := loss(*arguments, **named)).backward()
        optimizer.step()
        return {"loss": result, "count": len(arguments)}

    return wrap(step, optimizer)


def assert_agrees(train):
    """`train` takes what wraps its step, and yields results."""
    results = []
    for wrap in DeviceStep, lambda step, _: step:
        torch.manual_seed(0)
        results.append([(it["loss"].item(), it["count"]) for it in train(wrap)])
    assert_close(*results, rtol=1e-5, atol=1e-5)


def test_a_changed_python_value_is_noticed(monkeypatch):
    class Trainer:
        def __init__(self):
            self.settings, self.target = types.SimpleNamespace(weights={"fit": [1.0]}), torch.zeros(2)
            self.model = nn.Sequential(nn.Linear(3, 2), nn.LeakyReLU(0.1))
            self.teacher = copy.deepcopy(self.model).requires_grad_(False)

        @torch.enable_grad()
        def loss(self, x):
            # It is only written, and so must not cause a trace.
            self.latest = self.model(x)
            return (
                (self.latest - self.teacher(x) - self.target).square().mean() * self.settings.weights["fit"][0] * SCALE
            )

    def train(wrap):
        monkeypatch.setitem(globals(), "SCALE", 1.0)
        trainer, shift = Trainer(), 0.5
        step = stepper(wrap, trainer.model, lambda x: trainer.loss(x + shift))

        def four():
            return (step(torch.randn(4, 3)) for _ in range(4))

        trainer.target += 1
        yield from four()
        shift = 2.0
        yield from four()
        globals()["SCALE"] = 0.5
        yield from four()
        trainer.settings.weights["fit"][0] = 3.0
        yield from four()
        trainer.model[1].negative_slope = 0.7
        yield from four()
        trainer.target = torch.full((2,), -1.0)
        yield from four()
        trainer.teacher[0].bias = nn.Parameter(torch.ones(2), requires_grad=False)
        yield from four()

    traces = counted(monkeypatch, steps, "trace")
    assert_agrees(train)
    assert len(traces) == 7


@pytest.mark.parametrize("first", [1.0, (torch.ones(()),)])
def test_a_value_that_the_step_replaces_is_followed_with_a_warning(first):
    def train(wrap):
        model, carried = nn.Linear(3, 1), first

        def loss(x):
            nonlocal carried
            carried = (carried[0] / 2,) if isinstance(carried, tuple) else carried / 2
            return model(x).sum() * (carried[0] if isinstance(carried, tuple) else carried)

        step = stepper(wrap, model, loss)
        return (step(torch.ones(3)) for _ in range(6))

    with pytest.warns(UserWarning, match="whenever `carried` changes"):
        assert_agrees(train)


def test_values_that_only_share_a_name_with_what_a_step_uses_cause_no_trace(monkeypatch):
    class Net(nn.Module):
        def __init__(self):
            super().__init__()
            self.layer, self.step, self.loss, self.epoch = nn.Linear(3, 1), 0, torch.zeros(()), 0

        def forward(self, x):
            return types.SimpleNamespace(loss=self.layer(x).sum())

    model, traces = Net(), counted(monkeypatch, steps, "trace")
    step = stepper(DeviceStep, model, lambda x: model(x).loss)
    for count in range(6):
        model.step, model.epoch, model.loss = count, count, step(torch.ones(3))["loss"]
        monkeypatch.setitem(globals(), "loss", count)
    assert len(traces) == 1


def test_a_parameter_that_is_thawed_gets_its_state_once():
    def train(wrap):
        model = nn.Linear(3, 1)
        step = stepper(wrap, model, lambda x: model(x).square().sum(), torch.optim.Adam)
        for count in range(8):
            model.weight.requires_grad_(count > 1)
            yield step(torch.randn(3))

    assert_agrees(train)


@pytest.mark.parametrize("counts_in_group", [False, True])
def test_an_optimizer_that_counts_in_python_is_followed_with_a_warning(counts_in_group):
    class Decaying(torch.optim.SGD):
        def step(self, closure=None):
            (group,) = self.param_groups
            for it in group["params"]:
                place = group if counts_in_group else self.state[it]
                place["count"] = place.get("count", 0) + 1
                it.data -= it.grad / place["count"]

    def train(wrap):
        model = nn.Linear(3, 1)
        step = stepper(wrap, model, model, Decaying)
        return (step(torch.ones(3)) for _ in range(6))

    with pytest.warns(UserWarning, match="traced again whenever .*optimizer"):
        assert_agrees(train)


def test_a_result_can_be_saved_and_copied():
    model, file = nn.Linear(3, 1), io.BytesIO()
    step = stepper(DeviceStep, model, model)
    *_, result = (step(torch.ones(3)) for _ in range(3))
    torch.save(result, file), file.seek(0)
    assert torch.load(file) == copy.deepcopy(result) == result


def test_arguments_may_be_named_and_need_not_be_tensors(monkeypatch):
    def train(wrap):
        model = nn.Linear(3, 1)
        step = stepper(wrap, model, lambda batch, weight: model(batch["x"]).square().sum() * weight)
        return (step({"x": torch.randn(3), "id": None}, weight=it) for it in (1, 1, 1, 0.5, 0.5, 1))

    traces = counted(monkeypatch, steps, "trace")
    assert_agrees(train)
    assert len(traces) == 2
    with pytest.raises(TypeError, match="not a ndarray"):
        stepper(DeviceStep, nn.Linear(3, 1), torch.sum)(np.ones(3))


def test_autocast_around_a_step_is_followed():
    model = nn.Linear(3, 1)
    step = stepper(DeviceStep, model, model)
    for is_on in False, False, False, True, True, False:
        with torch.autocast("cpu", enabled=is_on):
            assert step(torch.ones(3))["loss"].dtype == (torch.bfloat16 if is_on else torch.float32)


def test_a_step_may_use_what_checks_its_arguments_on_the_host():
    def train(wrap):
        model = nn.Linear(3, 4)

        def loss(x, y):
            likelihood = torch.distributions.Categorical(logits=model(x)).log_prob(y)
            return (model(x) * nn.functional.one_hot(y, 4)).sum() - likelihood.sum()

        step = stepper(wrap, model, loss)
        return (step(torch.randn(5, 3), torch.randint(4, (5,))) for _ in range(5))

    assert_agrees(train)


@pytest.mark.parametrize("kind", [nn.LSTM, nn.GRU, nn.RNN])
def test_a_step_may_hold_a_recurrent_layer_and_a_compiled_module(kind):
    def train(wrap):
        model = nn.ModuleList([kind(2, 3), compiled(nn.Linear(3, 1))])
        step = stepper(wrap, model, lambda x: model[1](model[0](x)[0]).square().sum())
        return (step(torch.randn(2, 2, 2)) for _ in range(4))

    assert_agrees(train)


def with_new_data(x):
    x.data = x + 1
    return x


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda x: x.sum().item(), "read a tensor's value"),
        (lambda x: x.tolist()[0], "read a tensor's value"),
        (lambda x: torch.from_numpy(x.numpy()), "read a tensor's value"),
        (lambda x: torch.tensor(np.asarray(x)), "read a tensor's value"),
        (lambda x: torch.tensor([x[0], x[1]]).sum(), "read a tensor's value"),
        (lambda x: torch.Tensor([x[0], x[1]]).sum(), "read a tensor's value"),
        (lambda x: x[x > 0].sum(), "depends on data"),
        (lambda x: x.nonzero().sum(), "depends on data"),
        (with_new_data, "assign to a tensor's .data"),
    ],
)
def test_a_step_that_a_trace_cannot_hold_is_refused(use, message):
    model = nn.Linear(3, 1)
    step = stepper(DeviceStep, model, lambda x: model(x * use(x)))
    step(torch.ones(3))
    with pytest.raises(tensorc.CompileError, match=message):
        step(torch.ones(3))


def test_a_step_that_sets_its_learning_rate_is_refused():
    optimizer = torch.optim.SGD(nn.Linear(3, 1).parameters(), 0.1)

    def decay():
        optimizer.step()
        optimizer.param_groups[0]["lr"] = optimizer.param_groups[0]["lr"] / 2

    step = DeviceStep(decay, optimizer)
    step()
    with pytest.raises(tensorc.CompileError, match="step a scheduler outside"):
        step()


@pytest.mark.parametrize("draw", [random.random, np.random.rand])
def test_random_numbers_from_the_host_get_a_warning(draw):
    model = nn.Linear(3, 1)
    step = stepper(DeviceStep, model, lambda x: model(x) * draw())
    step(torch.ones(3))
    with pytest.warns(UserWarning, match="repeats the random numbers"):
        step(torch.ones(3))


class Defaults:
    weight = 1.0


@dataclasses.dataclass(slots=True)
class Slotted:
    weight: float = 1.0


@pytest.mark.parametrize(
    ("make", "read", "change"),
    [
        (Defaults, lambda it: it.weight, lambda it: setattr(it, "weight", 3.0)),
        (Defaults, lambda it: getattr(it, "other", 1.0), lambda it: setattr(it, "other", 3.0)),
        (Slotted, lambda it: it.weight, lambda it: setattr(it, "weight", 3.0)),
        (lambda: [1.0], lambda it: it[-1], lambda it: it.append(3.0)),
        (set, lambda it: 1.0 + 2 * ("on" in it), lambda it: it.add("on")),
        (nn.Sequential, lambda it: it(torch.ones(())), lambda it: it.append(nn.Threshold(2, 3))),
        (nn.Identity, lambda it: it(torch.ones(())), lambda it: it.register_forward_hook(lambda *io: 3 * io[-1])),
    ],
)
def test_what_is_added_after_a_trace_is_noticed(make, read, change):
    holder, parameter = make(), nn.Parameter(torch.ones(()))
    optimizer = torch.optim.SGD([parameter], 0.0)

    def scaled(x):
        optimizer.zero_grad()
        (loss := parameter * x * read(holder)).backward()
        optimizer.step()
        return loss

    step = DeviceStep(scaled, optimizer)
    assert [step(torch.tensor(2.0)).item() for _ in range(3)] == [2, 2, 2]
    change(holder)
    assert [step(torch.tensor(2.0)).item() for _ in range(2)] == [6, 6]
