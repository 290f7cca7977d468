"""Published models, unchanged, through `InferenceSession` beside ONNX Runtime: whether they agree, and their warm times.

    python bench/published.py FOLDER [MODEL ...] [--target vulkan]

FOLDER holds a folder for each model, as bench/prepare leaves it. Each engine runs the whole job, on its own caches.
"""

import argparse
import functools
import json
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import numpy.typing as npt
import onnxruntime
import tensorc
from tokenizers import Tokenizer

Array: TypeAlias = npt.NDArray[Any]
# Gives an engine's session for a file.
Opener: TypeAlias = Callable[[Path], Any]
# Does the work once, and gives the arrays to compare and what to show of them.
Job: TypeAlias = Callable[[], tuple[list[Array], str]]

# The largest difference, as a share of the largest value in its array.
TOLERANCE = 1e-3
MOST_TOKENS = 40
# Both engines' threads spin for a while after a call, and would slow the other.
SETTLING_SECONDS = 0.2

# "The quick brown fox jumps over the lazy dog, and then it runs back into the forest to sleep."
PHONEMES = "ðə kwˈɪk bɹˈaʊn fˈɑːks dʒˈʌmps ˌoʊvɚ ðə lˈeɪzi dˈɑːɡ, ænd ðˈɛn ɪt ɹˈʌnz bˈæk ˌɪntʊ ðə fˈɔːɹɪst tə slˈiːp."
PIPER = "piper/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


def read_json(path: Path) -> Any:
    return json.loads(path.read_text())


class Decoder:
    """Greedy decoding with a decoder of optimum's, which may be merged."""

    def __init__(self, session: Any, folder: Path) -> None:
        self.session, self.inputs = session, {it.name: it.shape for it in session.get_inputs()}
        self.outputs = [it.name for it in session.get_outputs()]
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.end = read_json(folder / "config.json")["eos_token_id"]

    def generate(self, prompt: list[int], context: Mapping[str, Array]) -> tuple[list[Array], str]:
        """The last row of each step's logits, and the text."""
        caches = [name for name in self.inputs if name.startswith("past_key_values")]
        feed = {name: np.zeros((1, self.inputs[name][1], 0, self.inputs[name][3]), np.float32) for name in caches}
        tokens, past, rows = list(prompt), 0, list[Array]()
        while len(rows) < MOST_TOKENS and (not rows or tokens[-1] != self.end):
            step = {
                "input_ids": np.array([tokens[past:]]),
                "attention_mask": np.ones((1, len(tokens)), np.int64),
                "position_ids": np.arange(past, len(tokens))[None],
                "cache_position": np.arange(past, len(tokens)),
                "use_cache_branch": np.array([past > 0]),
                **context,
            }
            feed |= {name: it for name, it in step.items() if name in self.inputs}
            outputs = dict(zip(self.outputs, self.session.run(None, feed), strict=True))
            # The encoder's keys and values come from the first step alone.
            changed = (name for name in caches if past == 0 or ".encoder." not in name)
            feed |= {name: outputs[name.replace("past_key_values", "present")] for name in changed}
            rows.append(outputs["logits"][0, -1].copy())
            past = len(tokens)
            tokens.append(int(rows[-1].argmax()))
        return rows, f"{len(rows)} tokens: {self.tokenizer.decode(tokens[len(prompt) :])!r}"


def smollm2(open_session: Opener, models: Path) -> Job:
    decoder = Decoder(open_session(models / "smollm2/model.onnx"), models / "smollm2")
    text = "<|im_start|>user\nExplain in a few sentences why the sky is blue.<|im_end|>\n<|im_start|>assistant\n"
    return functools.partial(decoder.generate, decoder.tokenizer.encode(text).ids, {})


def t5(open_session: Opener, models: Path) -> Job:
    encoder = open_session(models / "t5/encoder_model.onnx")
    decoder = Decoder(open_session(models / "t5/decoder_model_merged.onnx"), models / "t5")

    def translate(sentence: str) -> tuple[list[Array], str]:
        ids = np.array([decoder.tokenizer.encode(f"translate English to German: {sentence}").ids])
        (states,) = encoder.run(None, {"input_ids": ids, "attention_mask": np.ones_like(ids)})
        return decoder.generate([0], {"encoder_hidden_states": states, "encoder_attention_mask": np.ones_like(ids)})

    def translate_both() -> tuple[list[Array], str]:
        """They differ in length, so the encoder's is left to run time too."""
        first, _ = translate("The old house by the river was sold last year, and nobody has lived there since.")
        second, shown = translate("Our train leaves at seven in the morning.")
        return first + second, shown

    return translate_both


def piper_feed(models: Path, phonemes: str = PHONEMES) -> dict[str, Array]:
    """A sentence, with the noise at zero."""
    ids = read_json(models / f"{PIPER}.json")["phoneme_id_map"]
    spelt = np.array([[*(ids[it][0] for phoneme in f"^{phonemes}" for it in (phoneme, "_")), ids["$"][0]]])
    return {"input": spelt, "input_lengths": np.array([spelt.size]), "scales": np.array([0, 1, 0], np.float32)}


def piper(open_session: Opener, models: Path) -> Job:
    session = open_session(models / PIPER)
    feeds = [piper_feed(models, it) for it in (PHONEMES, PHONEMES.partition(",")[0], "həlˈoʊ.")]

    def speak() -> tuple[list[Array], str]:
        speeches = [session.run(None, feed)[0] for feed in feeds]
        return speeches, f"{[it.size for it in speeches]} samples"

    return speak


def kokoro(open_session: Opener, models: Path) -> Job:
    """Only lengths are compared, and that every sample is finite: the model takes the phase of bins that hold only rounding."""
    session, space, first_letter = open_session(models / "kokoro/onnx/model.onnx"), 16, 43
    # Its voices are files of their own, so this is a made-up one.
    voice = {
        "style": np.random.default_rng(0).normal(0, 0.1, (1, 256)).astype(np.float32),
        "speed": np.ones(1, np.float32),
    }
    spelt = [
        [space if it == " " else first_letter + ord(it) - ord("a") for it in text] for text in ("wi mit et nun", "helo")
    ]

    def speak() -> tuple[list[Array], str]:
        speeches = [session.run(None, {"input_ids": np.array([[0, *ids, 0]]), **voice})[0] for ids in spelt]
        return [np.isfinite(it) for it in speeches], f"{[it.size for it in speeches]} samples"

    return speak


@functools.cache
def spoken_features(models: Path) -> Array:
    """Whisper's input for the sentence as Piper says it: 30 seconds of log-mel spectrogram, on Slaney's scale."""
    rate, window, hop, bands = 16_000, 400, 160, 80
    speech = onnxruntime.InferenceSession(models / PIPER).run(None, piper_feed(models))[0].ravel()
    stride = read_json(models / f"{PIPER}.json")["audio"]["sample_rate"] / rate
    samples = np.interp(np.arange(30 * rate) * stride, np.arange(speech.size), speech, right=0)
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, window // 2, "reflect"), window)[:-1:hop]
    power = np.abs(np.fft.rfft(frames * np.hanning(window + 1)[:-1])) ** 2
    mels = np.linspace(0, 15 + 27 * np.log(rate / 2000) / np.log(6.4), bands + 2)
    edges, hertz = (
        np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27)),
        np.fft.rfftfreq(window, 1 / rate),
    )
    filters = [np.interp(hertz, edges[at : at + 3], [0, 2 / (edges[at + 2] - edges[at]), 0]) for at in range(bands)]
    logarithms = np.log10(np.maximum(filters @ power.T, 1e-10))
    return np.asarray((np.maximum(logarithms, logarithms.max() - 8) + 4) / 4, np.float32)[None]


def whisper(open_session: Opener, models: Path) -> Job:
    encoder, features = open_session(models / "whisper/encoder_model.onnx"), spoken_features(models)
    decoder = Decoder(open_session(models / "whisper/decoder_model_merged.onnx"), models / "whisper")
    prompt = [
        decoder.tokenizer.token_to_id(f"<|{it}|>") for it in ("startoftranscript", "en", "transcribe", "notimestamps")
    ]

    def transcribe() -> tuple[list[Array], str]:
        return decoder.generate(prompt, {"encoder_hidden_states": encoder.run(None, {"input_features": features})[0]})

    return transcribe


def ssdlite(open_session: Opener, models: Path) -> Job:
    session = open_session(models / "ssdlite/model.onnx")
    feed = {"images": np.random.default_rng(0).random((1, 3, 320, 320), np.float32)}

    def detect() -> tuple[list[Array], str]:
        found = session.run(None, feed)
        return found, f"{len(found[0])} boxes"

    return detect


MODELS: dict[str, Callable[[Opener, Path], Job]] = {
    it.__name__: it for it in (ssdlite, smollm2, whisper, t5, piper, kokoro)
}


def difference(ours: list[Array], theirs: list[Array]) -> float:
    """The largest, each as a share of the largest value in its array. It is infinite if a shape differs."""
    if [it.shape for it in ours] != [it.shape for it in theirs]:
        return np.inf
    pairs = ((a.astype(np.float64), b.astype(np.float64)) for a, b in zip(ours, theirs, strict=True) if b.size)
    return float(np.max([np.abs(a - b).max() / (np.abs(b).max() or 1) for a, b in pairs], initial=0))


def seconds(job: Job) -> float:
    time.sleep(SETTLING_SECONDS)
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def compare(name: str, models: Path, target: str, repeats: int) -> bool:
    """Prints how a model did, and says whether the engines agree."""
    ours = MODELS[name](lambda path: tensorc.InferenceSession(path, target=target), models)
    theirs = MODELS[name](onnxruntime.InferenceSession, models)
    cold, (expected, _) = seconds(ours), theirs()
    # The first run chose the bounds, so this one has the programs that are timed.
    results, shown = ours()
    error = difference(results, expected)
    verdict = "agrees" if error <= TOLERANCE else "DIFFERS"
    print(f"{name}: {verdict} ({error:.1e}), first run {cold:.1f} s; {shown}", flush=True)
    if repeats:
        own, other = np.median([[seconds(ours), seconds(theirs)] for _ in range(repeats)], axis=0)
        print(f"{name}: {own * 1e3:.1f} ms, ONNX Runtime {other * 1e3:.1f} ms, ratio {own / other:.2f}", flush=True)
    return error <= TOLERANCE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("models", nargs="*", choices=MODELS, help="by default, all")
    parser.add_argument("--target", default="cpu")
    parser.add_argument("--repeats", type=int, default=5, help="the warm runs, of which the median is shown")
    options = parser.parse_args()
    verdicts = [compare(name, options.folder, options.target, options.repeats) for name in options.models or MODELS]
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
