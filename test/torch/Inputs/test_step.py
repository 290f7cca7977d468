"""A `DeviceStep` trains as eager PyTorch does."""

# mypy: allow-untyped-defs, allow-untyped-calls, allow-incomplete-defs

import copy
import io

import pytest
import tensorc
import torch
from common import IS_CPU, counted, small_cnn
from tensorc._torch import memory
from tensorc._torch import step as steps
from tensorc.torch import DeviceStep
from torch import nn
from torch.nn import functional
from torch.testing import assert_close

OPTIMIZERS = {
    "sgd": lambda parameters: torch.optim.SGD(parameters, 0.1, momentum=0.9, weight_decay=0.01),
    "adamw": lambda parameters: torch.optim.AdamW(parameters, 0.01),
}


def trainer(model, kind):
    optimizer = OPTIMIZERS[kind](model.parameters())

    def step(x, labels):
        optimizer.zero_grad()
        loss = functional.cross_entropy(model(x), labels)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 0.5)
        optimizer.step()
        return loss

    return step, optimizer, torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.8)


@pytest.mark.parametrize("kind", OPTIMIZERS)
def test_a_whole_step_stays_on_the_device(kind, compilations, monkeypatch):
    ours = small_cnn()
    theirs = copy.deepcopy(ours)
    (step, optimizer, schedule), (eager_step, _, eager_schedule) = trainer(ours, kind), trainer(theirs, kind)
    step, downloads = DeviceStep(step, optimizer), counted(monkeypatch, memory.Result, "read")

    def train(count):
        for _ in range(count):
            batch = torch.randn(6, 3, 12, 12), torch.randint(4, (6,))
            assert step(*batch).item() == pytest.approx(eager_step(*batch).item(), rel=1e-4)
            schedule.step(), eager_schedule.step()

    train(4)
    assert all(it.handle.shape == [] for (it,) in downloads)
    # What PyTorch writes replaces the device's value.
    for model in (ours, theirs):
        nn.init.ones_(model[-1].bias)
    train(2)
    step.sync()
    assert_close(ours.state_dict(), theirs.state_dict())
    assert len(compilations) == 1


def assert_steps_agree(between, kind="sgd", schedule=None, prepare=None):
    """Trains with a DeviceStep and eagerly, and calls `between` with the model, the count of steps and the way to sync."""

    def run(wrap):
        torch.manual_seed(0)
        model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.BatchNorm1d(4), nn.Linear(4, 3))
        if prepare:
            prepare(model)
        step, optimizer, _ = trainer(model, kind)
        step, scheduler = wrap(step, optimizer), schedule and schedule(optimizer)
        sync = getattr(step, "sync", list)
        for count in range(1, 9):
            step(torch.randn(16, 4), torch.randint(3, (16,)))
            between(model, count, sync)
            if scheduler:
                scheduler.step()
        sync()
        return model.state_dict()

    assert_close(run(DeviceStep), run(lambda step, _: step))


def test_a_step_is_not_rolled_back_by_reading_its_parameters():
    with pytest.warns(UserWarning, match="call DeviceStep.sync first"):
        assert_steps_agree(lambda model, *_: torch.save(model.state_dict(), io.BytesIO()))


@pytest.mark.filterwarnings("error:a tensor was used")
def test_a_step_returns_to_the_checkpoint_of_its_last_sync():
    file = io.BytesIO()

    def between(model, count, sync):
        if count == 3:
            sync(), file.seek(0), torch.save(model.state_dict(), file)
        if count == 6:
            file.seek(0), model.load_state_dict(torch.load(file))

    assert_steps_agree(between)


def test_a_step_syncs_parameters_that_lie_in_one_buffer():
    def flatten(model):
        nn.utils.vector_to_parameters(nn.utils.parameters_to_vector(model.parameters()).detach(), model.parameters())

    assert_steps_agree(lambda *_: None, prepare=flatten)


def test_a_step_follows_modes_and_frozen_parameters(compilations):
    def between(model, count, _):
        model.train(count not in (3, 4))
        model[0].requires_grad_(count < 6)

    assert_steps_agree(between)
    assert len(compilations) == 3


@pytest.mark.parametrize("kind", OPTIMIZERS)
def test_a_cycled_momentum_is_an_input_of_the_step(kind, monkeypatch):
    traces = counted(monkeypatch, steps, "trace")
    assert_steps_agree(lambda *_: None, kind, lambda it: torch.optim.lr_scheduler.OneCycleLR(it, 0.1, total_steps=10))
    assert len(traces) == 1


def descent(loss, weight):
    optimizer = torch.optim.SGD([weight], 0.1)

    def step(*arguments):
        weight.grad = torch.autograd.grad(loss(*arguments), weight)[0]
        optimizer.step()

    return step, optimizer


@pytest.mark.skipif(not IS_CPU, reason="not every GPU has f64")
def test_a_step_that_is_traced_on_one_tensor_twice_takes_two():
    def run(wrap):
        weight, x = nn.Parameter(torch.ones(3, dtype=torch.float64)), torch.arange(3.0)
        step = wrap(*descent(lambda x, y: (weight * x - y).square().sum(), weight))
        for y in x, x, x * 2, x * 3:
            step(x, y)
        getattr(step, "sync", list)()
        return weight

    assert_close(run(DeviceStep), run(lambda step, _: step), rtol=1e-12, atol=0)


def test_steps_see_each_others_updates():
    def run(wrap):
        weights = [nn.Parameter(torch.full((3,), it)) for it in (1.0, 2.0)]
        steps = [wrap(*descent(lambda x: (weights[0] * weights[1] - x).square().sum(), it)) for it in weights]
        for step in steps * 6:
            step(torch.arange(3.0))
        for step in steps:
            getattr(step, "sync", list)()
        return weights

    assert_close(run(DeviceStep), run(lambda step, _: step))


def test_a_step_that_only_accumulates_is_refused():
    weight = nn.Parameter(torch.ones(3))
    with pytest.raises(tensorc.CompileError, match="in every call"):
        DeviceStep(lambda x: (weight * x).sum().backward(), torch.optim.SGD([weight]))(torch.ones(3))


def test_a_step_updates_other_tensors_and_follows_a_loaded_optimizer():
    def run(wrap):
        weight, average = nn.Parameter(torch.ones(3)), torch.zeros(3)
        optimizer = torch.optim.SGD([weight], 0.1, momentum=0.5)

        def step(x):
            (weight * x).square().sum().backward()
            optimizer.step()
            optimizer.zero_grad()
            average.data.lerp_(weight.data, 0.5)

        step = wrap(step, optimizer)
        step(torch.ones(3))
        saved = copy.deepcopy(optimizer.state_dict())
        for count in range(8):
            if count == 4:
                optimizer.load_state_dict(saved)
            step(torch.arange(3.0))
        getattr(step, "sync", list)()
        return weight, average

    assert_close(run(DeviceStep), run(lambda step, _: step))
