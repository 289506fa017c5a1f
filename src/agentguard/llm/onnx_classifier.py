"""A sequence classifier in ONNX form, laid out as Hugging Face exports one."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy
from msgspec import Struct

from agentguard.errors import InputError
from agentguard.files.validation import respelt
from agentguard.llm.onnx_files import TOKENIZER, OnnxEncoder, download, weights_in

_CONFIG = "config.json"
_WEIGHTS = ("model.onnx", "onnx/model.onnx", "model_quantized.onnx", "onnx/model_quantized.onnx")
_MAX_TOKENS = 512
_ATTACK_LABELS = ("injection", "prompt_injection", "jailbreak", "attack", "malicious", "unsafe")
_REMEDY = "Export a sequence classifier, with its tokenizer.json and config.json."


class _Config(Struct):
    id2label: dict[int, str] = {}
    problem_type: str | None = None
    max_position_embeddings: int = _MAX_TOKENS + 2


class OnnxClassifier:
    """`model` is a folder or the name of a repository. `labels` are those that mean an attack."""

    def __init__(self, model: Path | str, labels: Sequence[str]) -> None:
        others = (TOKENIZER, _CONFIG)
        if isinstance(model, str):
            folder, weights = download(model, _WEIGHTS, others)
        elif found := weights_in(model, _WEIGHTS, others):
            folder, weights = model, found
        else:
            raise InputError(
                f"{model} is no folder with model.onnx, {TOKENIZER} and {_CONFIG}. Correct `model`."
            )
        try:
            config = msgspec.json.decode((folder / _CONFIG).read_bytes(), type=_Config)
            self._encoder = OnnxEncoder(folder, weights)
            logits = self._encoder.run(self._encoder.tokens("text"))
        except Exception as error:  # the libraries' errors share no base, and no input is in them yet
            cause = f"{type(error).__name__}: {str(error)[:200].strip()}"
            raise InputError(f"the files of {model} cannot be used ({cause}). {_REMEDY}") from None
        if logits.ndim != 1:
            raise InputError(f"{model} does not give one score for each label. {_REMEDY}")
        names = [config.id2label.get(index, f"LABEL_{index}") for index in range(len(logits))]
        self._attacks = _positions(labels, names)
        self._is_independent = len(names) == 1 or config.problem_type == "multi_label_classification"
        if len(self._attacks) == len(names) and not self._is_independent:
            raise InputError("every label counts as an attack, so every text would. Set `labels` to fewer.")
        self._max_tokens = min(_MAX_TOKENS, config.max_position_embeddings - 2)  # RoBERTa reserves two

    def score(self, text: str) -> float | None:
        """The probability of an attack, or None if the text is too long to be read whole."""
        ids = self._encoder.tokens(text)
        if len(ids) > self._max_tokens:
            return None
        logits = self._encoder.run(ids).astype("float64")
        if not numpy.isfinite(logits).all():
            raise InputError("the model's scores are not numbers. Export it again.")
        if self._is_independent:
            return float((1 + numpy.tanh(logits[self._attacks].max() / 2)) / 2)  # a sigmoid, without overflow
        odds = numpy.exp(logits - logits.max())
        return float(odds[self._attacks].sum() / odds.sum())


def _positions(labels: Sequence[str], names: list[str]) -> list[int]:
    chosen = {respelt(label, names) for label in labels}
    if unknown := chosen.difference(names):
        raise InputError(
            f"the model has no label {min(unknown)!r}. Set `labels` to any of: {', '.join(names)}."
        )
    if not chosen and (len(names) == 1 or names == ["LABEL_0", "LABEL_1"]):
        chosen = {names[-1]}
    chosen = chosen or {name for name in names if name.lower() in _ATTACK_LABELS}
    if not chosen:
        raise InputError(
            f"no label says that it means an attack. Set `labels` to any of: {', '.join(names)}."
        )
    return [index for index, name in enumerate(names) if name in chosen]
