"""Times `torch.compile(backend="tensorc")` beside PyTorch's own ways. The models have random weights.

    torch_compile.py [CASE...]     on the CPU, beside eager PyTorch and Inductor
    torch_compile.py --gpu         a ResNet-50 training step that stays on the GPU, beside eager CUDA, both with TF32

The ways take turns, and each has its own copy of the model. The results are compared before anything is timed.
"""

# mypy: allow-untyped-defs, allow-untyped-calls

import argparse
import copy
import statistics
import time

import tensorc
import torch
from tensorc.torch import DeviceStep
from torch import nn

# For this long after its last work, OpenMP keeps cores busy that the next way needs.
SPINNING_SECONDS = 0.25


def resnet50():
    import torchvision

    x = torch.randn(1, 3, 224, 224)
    return torchvision.models.resnet50().eval(), lambda model: torch.no_grad()(lambda: model(x))


def bert_base():
    import transformers

    tokens = torch.randint(30_000, (1, 128))
    return transformers.BertModel(transformers.BertConfig()).eval(), lambda model: torch.no_grad()(
        lambda: model(tokens)[0]
    )


def small_mlp():
    """So little work that the time is that of a call."""
    x = torch.randn(1, 64)
    model = nn.Sequential(nn.Linear(64, 128), nn.ReLU(), nn.Linear(128, 10))
    return model.eval(), lambda model: torch.no_grad()(lambda: model(x))


class Adapted(nn.Module):
    """A frozen linear layer with a trained update of low rank."""

    def __init__(self, base, rank=8):
        super().__init__()
        self.base = base
        self.down, self.up = (
            nn.Linear(base.in_features, rank, bias=False),
            nn.Linear(rank, base.out_features, bias=False),
        )

    def forward(self, x):
        return self.base(x) + self.up(self.down(x))


def smollm2_lora():
    """A step of AdamW on 128 tokens, for adapters on the queries and values of SmolLM2-135M."""
    import transformers

    sizes = {"hidden_size": 576, "intermediate_size": 1536, "num_hidden_layers": 30, "vocab_size": 49152}
    heads = {"num_attention_heads": 9, "num_key_value_heads": 3}
    config = transformers.LlamaConfig(**sizes, **heads, tie_word_embeddings=True, use_cache=False)
    model, tokens = transformers.LlamaForCausalLM(config).requires_grad_(False), torch.randint(49152, (1, 128))
    for layer in model.model.layers:
        layer.self_attn.q_proj, layer.self_attn.v_proj = (
            Adapted(layer.self_attn.q_proj),
            Adapted(layer.self_attn.v_proj),
        )

    def stepper(model):
        optimizer = torch.optim.AdamW([it for it in model.parameters() if it.requires_grad], 1e-4)

        def step():
            optimizer.zero_grad()
            loss = model(tokens, labels=tokens).loss
            loss.backward()
            optimizer.step()
            return loss.detach()

        return step

    return model, stepper


CASES = {it.__name__: it for it in (resnet50, bert_base, smollm2_lora, small_mlp)}


def warm_up(ways, calls, share):
    for _ in range(calls):
        want, *others = (call().double().cpu() for call in ways.values())
        assert all((got - want).norm() <= share * want.norm() for got in others), (want, others)


def milliseconds(ways, rounds, calls):
    """The median time of a call in each way. Each turn ends by reading a result, and starts with a call that is not timed."""
    times: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(rounds):
        for name, call in ways.items():
            time.sleep(SPINNING_SECONDS)
            call().sum().item()
            start = time.perf_counter()
            [call() for _ in range(calls)][-1].sum().item()
            times[name].append((time.perf_counter() - start) / calls * 1e3)
    return {name: statistics.median(own) for name, own in times.items()}


def cpu_ways(case):
    model, make_call = CASES[case]()
    ours = torch.compile(copy.deepcopy(model), backend="tensorc", options={"target": "cpu", "fallback": False})
    return {
        "eager": make_call(model),
        "inductor": make_call(torch.compile(copy.deepcopy(model))),
        "tensorc": make_call(ours),
    }


def gpu_ways(batch):
    """Each step takes its batch from the host."""
    import torchvision

    torch.set_float32_matmul_precision("high")
    torch.backends.cudnn.benchmark = True
    model, x, labels = torchvision.models.resnet50(), torch.randn(batch, 3, 224, 224), torch.randint(1000, (batch,))

    def trainer(model):
        optimizer = torch.optim.SGD(model.parameters(), 1e-4, momentum=0.9)

        def step(x, labels):
            optimizer.zero_grad()
            loss = nn.functional.cross_entropy(model(x), labels)
            loss.backward()
            optimizer.step()
            return loss.detach()

        return step, optimizer

    (eager, _), ours = trainer(copy.deepcopy(model).cuda()), DeviceStep(*trainer(model))
    return {"eager CUDA": lambda: eager(x.cuda(), labels.cuda()), "tensorc": lambda: ours(x, labels)}


def report(case, times):
    ratio = times["tensorc"] / min(own for name, own in times.items() if name != "tensorc")
    print(f"{case}:", *(f"{name} {own:.3g} ms," for name, own in times.items()), f"ratio {ratio:.2f}", flush=True)
    return ratio


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", default=list(CASES))
    parser.add_argument("--gpu", action="store_true")
    parser.add_argument("--batch", type=int, default=64, help="of the GPU's step")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    torch.manual_seed(0)
    if options.gpu:
        warm_up(ways := gpu_ways(options.batch), calls=4, share=1e-2)
        report(f"resnet50_step on {tensorc.device().name}", milliseconds(ways, options.rounds, calls=20))
        return
    ratios = []
    for case in options.cases:
        warm_up(ways := cpu_ways(case), calls=2, share=1e-4)
        ratios.append(report(case, milliseconds(ways, options.rounds, calls=2000 if case == "small_mlp" else 2)))
    print(f"geometric mean {statistics.geometric_mean(ratios):.2f}")


if __name__ == "__main__":
    main()
