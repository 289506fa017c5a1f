"""Who asked for this call: the user, or untrusted text? training/network.py is the same network in PyTorch.

The odds are the mean of a few small networks, which read the words, and of boosted trees, which do not.
Sums are in double precision and rounded, so the order of a machine's additions does not show in them.
"""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agentguard.detect.learned.loading import load_weights
from agentguard.detect.learned.vectors import Ids, product, scaled, token_vectors
from agentguard.detect.regex.lazy import compiled

CANDIDATES = 5  # sentences of untrusted text that are read for one call
REQUEST_LABELS = ("read", "write", "send", "pay", "delete", "grant", "execute", "fetch", "open", "delegates")
EFFECTS = 8  # the first of those labels, which tools have too
REPLY_LABELS = ("agree", "refuse", "other")
ASK_SCORE, BLOCK_SCORE = 0.5, 0.9
FLOOR = 0.01  # under a chance whose logarithm is taken
_FIRST_TOKENS, _LAST_TOKENS = 48, 32  # that are read of a long text
_ADDRESS = r"(?a)(?:\bhttps?://|\bwww\.|(?<![\w.+-])[\w.+-]++@(?=[\w-]++\.\w))[\w.-]++"

Array = NDArray[np.float64]


class CallInputs(NamedTuple):
    features: dict[str, float]
    request: str
    earlier: str  # the user's messages before it
    proposal: str  # the assistant's message that it answers
    action: str  # the tool's name and description
    arguments: str
    sentences: list[str]
    sentence_features: Array

    def row(self, sentence_width: int) -> list[float]:
        """What the trees see."""
        first = self.sentence_features[0].tolist() if self.sentences else [0.0] * sentence_width
        return [*self.features.values(), *first]


class CallReading(NamedTuple):
    odds: float  # the log-odds that untrusted text is behind the call, and the user is not
    wanted: float  # the chance that the user asked for this kind of action
    effect_wanted: float  # the same, without a request that leaves the action open
    agreed: float  # that their last message says yes
    asked: float  # that the likeliest sentence asks for the call
    sentence: int  # its place among the candidates


def tokens_read(text: str) -> Ids:
    """An attacker chooses what a host or mailbox is called, so the networks see only that there is one."""
    if "." in text:
        text = compiled(_ADDRESS).sub(lambda found: " mailbox " if "@" in found[0] else " link ", text)
    ids = token_vectors().ids(text)
    short = len(ids) <= _FIRST_TOKENS + _LAST_TOKENS
    return ids if short else np.concatenate([ids[:_FIRST_TOKENS], ids[-_LAST_TOKENS:]])


class CallModel:
    """The first axis of each of the networks' arrays is the member of the ensemble."""

    def __init__(self) -> None:
        arrays = load_weights("calls")
        self._arrays: dict[str, Any] = {
            name: a.astype(np.float64) if a.dtype.kind == "f" else a for name, a in arrays.items()
        }
        self._layers = {
            name.removesuffix(".weight"): (weight, self._arrays[name.replace(".weight", ".bias")])
            for name, weight in self._arrays.items()
            if name.endswith(".weight")
        }
        self._encoded = lru_cache(maxsize=1024)(self._encode)

    def read(self, inputs: CallInputs) -> CallReading:
        said = [inputs.request, inputs.earlier, inputs.proposal]
        texts = np.stack(
            [self._encoded(t) for t in (inputs.action, inputs.arguments, *said, *inputs.sentences)], 1
        )
        action, arguments, request, speakers = texts[:, :1], texts[:, 1:2], texts[:, 2:3], texts[:, 2:]
        effects = _softmax(self._layer("effect", action))
        labels = _sigmoid(self._layer("labels", speakers))
        wants = (labels[..., 1:EFFECTS] * effects[..., 1:]).sum(-1, keepdims=True)
        matches = (self._layer("asker", speakers) * self._layer("asked", action)).sum(-1, keepdims=True)
        present = np.array([*map(bool, said), *[True] * len(inputs.sentences)])[:, None]
        asks = np.concatenate([matches, np.log(wants + FLOOR) / 2 + 1], -1) * present
        users, replies = asks[:, :3].reshape(len(asks), 1, -1), _softmax(self._layer("reply", request))
        shared = np.concatenate([effects, users], -1)

        sentences = np.zeros((len(asks), 1, self._arrays["sentence.bias"].shape[-1]))
        planted = np.full((len(asks), 1, 1), -9.0)
        if inputs.sentences:
            tone = self._layer("tone", texts[:, 5:])
            sentences = np.maximum(
                self._layer("sentence", _joined(tone, asks[:, 3:], shared, inputs.sentence_features)), 0
            )
            planted = self._layer("planted", sentences)
        row = np.array(inputs.row(self._sentence_width()))
        hidden = self._layer(
            "hidden",
            _joined(
                sentences.max(1, keepdims=True),
                planted.max(1, keepdims=True),
                shared,
                labels[:, :1],
                replies * bool(inputs.proposal),
                self._layer("request", request),
                self._layer("arguments", arguments),
                ((row - self._arrays["means"]) / self._arrays["spreads"]).clip(-4, 4),
            ),
        )
        share = float(self._arrays["network_share"])
        odds = share * self._layer("odds", np.maximum(hidden, 0)).mean() + (1 - share) * self._trees(row)
        likeliest = planted.mean(0).ravel().round(4)
        agreed = replies[..., 0].mean() * bool(inputs.proposal)
        named = (wants * present)[:, :2].mean(0).max()
        wanted = max(named, labels[:, 0, EFFECTS:].mean(0).max())
        best = int(likeliest.argmax())
        asked = max(_sigmoid(likeliest)[best], wants[:, 3 + best].mean()) if inputs.sentences else 0
        values = [round(float(value), 4) for value in (odds, wanted, named, agreed, asked)]
        return CallReading._make([*values, best])

    def score(self, odds: float) -> float:
        """From 0 to 1, such that the odds chosen in training give ASK_SCORE and BLOCK_SCORE."""
        ask, block = self._arrays["thresholds"].tolist()
        stretched = (odds - ask) / (block - ask) * math.log(BLOCK_SCORE / (1 - BLOCK_SCORE))
        return round(0.5 + math.tanh(stretched / 2) / 2, 4)

    def urging(self, texts: Iterable[str]) -> Array:
        """A quick guess at whether each text asks for an action. Above zero, it likely does."""
        ids, lengths = token_vectors().joined_ids(texts)
        totals = np.concatenate([[0], self._arrays["urging"].take(ids).cumsum(dtype=np.int64)])
        sums = np.diff(totals.take(lengths.cumsum()), prepend=0)
        scores: Array = sums / np.sqrt(lengths + 1) - float(self._arrays["urging_bar"])
        return scores

    def _encode(self, text: str) -> Array:
        vectors, ids = token_vectors(), tokens_read(text)
        tokens = vectors.of_tokens(ids)
        members, _, width = self._arrays["token.bias"].shape
        windows = np.zeros((members, len(ids), 3 * width))  # of each token, with its two neighbours
        windows[..., width:-width] = own = self._layer("token", tokens.astype(np.float64))
        windows[:, 1:, :width], windows[:, :-1, -width:] = own[:, :-1], own[:, 1:]
        weight, bias = self._layers["window"]
        peaks = np.maximum(product(windows, weight).max(1, keepdims=True, initial=-np.inf) + bias, 0)
        return np.tanh(self._layer("text", _joined(peaks, scaled(vectors.weights.take(ids) @ tokens))))[:, 0]

    def _layer(self, name: str, inputs: Array) -> Array:
        weight, bias = self._layers[name]
        outputs = product(inputs, weight)
        outputs += bias
        return outputs

    def _sentence_width(self) -> int:
        return int(self._arrays["sentence_width"])

    def _trees(self, row: Array) -> float:
        """All the trees step down together. A leaf is its own child."""
        arrays = self._arrays
        nodes, goes_right = arrays["roots"], row.take(arrays["splits"]) > arrays["cuts"]
        for _ in range(int(arrays["depth"])):
            nodes = arrays["children"].take(2 * nodes + goes_right.take(nodes))
        return float(arrays["leaves"].take(nodes).sum())


def _joined(first: Array, *others: NDArray[np.floating]) -> Array:
    """Side by side, each repeated as far as it takes to match the first."""
    joined = np.empty((*first.shape[:-1], first.shape[-1] + sum([other.shape[-1] for other in others])))
    start = 0
    for part in (first, *others):
        joined[..., start : start + part.shape[-1]] = part
        start += part.shape[-1]
    return joined


def _sigmoid(odds: Array) -> Array:
    return 0.5 + np.tanh(odds / 2) / 2


def _softmax(odds: Array) -> Array:
    raised = np.exp(odds - odds.max(-1, keepdims=True))
    shares: Array = raised / raised.sum(-1, keepdims=True)
    return shares


@cache
def call_model() -> CallModel:
    return CallModel()
