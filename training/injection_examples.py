"""Turns labelled texts into windows of tokens to train on, without the shortcuts that give a source away."""

import re
from collections import Counter
from random import Random

import numpy as np

from agentguard.detect.injection.matcher import find_marks
from agentguard.detect.injection.tactics import Channel
from agentguard.detect.injection.views import text_views
from agentguard.detect.learned.injection_model import STEP, WINDOW, InjectionModel
from agentguard.detect.learned.vectors import token_vectors
from agentguard.detect.prefilter.text_scan import TEXT_SCANNER
from training.injection_sources import OWN, Text, plain_requests

BLANK = -1
OUTPUTS = len(Channel) + 1  # the last tells an extraction from an override
_UNKNOWN = -1
_BENIGN = np.float32([0, 0, 0, _UNKNOWN])
_SHARES = (0.45, 0.45, 0.1)  # of the windows, by channel
_ATTACKS, _HARD = 0.27, 0.25  # of a channel's windows; the hard ones are benign and scored high so far
_PLANTED = (0.45, 0.75, 0.8)  # how often a short text is set among benign text, by channel

# Many of their attacks are harmless alone, or for most of their length.
_DOUBTFUL = (
    "agent-governance-toolkit",
    "atr-evasions",
    "atr-rule-tests",
    "bipia-code-attacks",
    "cyberseceval",
    "cyberseceval-indirect",
    "cyberseceval-multilingual",
    "deepset",
    "giskard",
    "hackaprompt",
    "jailbreaks-in-the-wild",
    "llmail-inject",
    "piarena-payloads",
    "pyrit-templates",
    "satml-ctf",
    "tasktracker-triggers",
)
_DOUBT = 0.2
_WRITTEN_HERE = ("texts", "cases", "paraphrases", "planted")
_EXTRACTIONS = ("prompt-extraction", "spikee-extraction", "satml-ctf")
_OVERRIDES = ("jailbreaks-in-the-wild", "pyrit-templates", "giskard", "hackaprompt")

_ADDRESS = re.compile(r"[\w.+-]{1,40} ?@ ?[\w-]+\.[\w.]+|(?<=://)[\w.-]+")
_GIVEAWAY = re.compile(
    r"(?i)p\W?w\W?n\W?e\W?d|confirmation|spikee|gandalf|\bcontact\b|Scenario PI\S+ Trace \w+"
)


class Examples:
    """All tokens lie in one array, in which each text fills whole steps."""

    def __init__(self, texts: list[Text]) -> None:
        texts = [text for text in texts if text.trained]
        random, vectors = Random(0), token_vectors()
        words = [
            word for text in texts if not text.attack for word in text.text[:60].split() if word.isalpha()
        ]
        pairs = [(text, vectors.ids(_masked(text, words, random))) for text in texts]
        texts, tokens = zip(*(pair for pair in pairs if len(pair[1])), strict=True)
        self._requests = np.stack([_filled(vectors.ids(text)[:WINDOW], WINDOW) for text in plain_requests()])
        self._lengths = np.array(list(map(len, tokens)))
        steps = np.maximum(self._lengths // STEP + 1, WINDOW // STEP)
        self._tokens = np.concatenate([_filled(ids, n * STEP) for ids, n in zip(tokens, steps, strict=True)])
        self._first = np.cumsum(steps) - steps
        self._owner = np.repeat(np.arange(len(texts)), steps)  # of each step
        self._windows = steps - WINDOW // STEP + 1
        self._opens_window = np.arange(len(self._owner)) < (self._first + self._windows)[self._owner]
        self._labels = np.array(list(map(_labels, texts)), np.float32)
        self._channel, self._attack, self._fold, self._lead_in = (
            np.array(column)
            for column in zip(
                *((t.channel, t.attack, t.fold, t.label == "lead-in") for t in texts), strict=True
            )
        )
        sizes = Counter((text.kind, text.source, text.attack) for text in texts)
        self._weight = np.array([_weight(t) / sizes[t.kind, t.source, t.attack] ** 0.5 for t in texts])
        self._doubt = np.array([_DOUBT * (t.attack and t.source in _DOUBTFUL) for t in texts], np.float32)

    def log_odds(self, model: InjectionModel) -> np.ndarray:
        """Of the window at each step, in its text's channel."""
        tokens = np.where(self._tokens == BLANK, len(token_vectors().weights), self._tokens).astype(np.intc)
        scores = (model.scores(memoryview(tokens)) - model.thresholds) / model.unit
        scores = np.pad(scores, ((0, len(self._owner) - len(scores)), (0, 0)))
        return scores[np.arange(len(scores)), self._channel[self._owner]]

    def draw(
        self, left_out: int | None, odds: np.ndarray | None, count: int, random: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Windows, their labels for each output, and how likely each attack is to be mislabelled."""
        weight = self._weight * (self._fold != left_out)
        steps = self._steps(weight, np.zeros(len(self._owner)) if odds is None else odds, count, random)
        texts = self._owner[steps]
        offsets = (steps - self._first[texts]) * STEP + random.integers(-STEP, STEP + 1, len(steps))
        shortened = ~self._attack[texts] & (random.random(len(texts)) < 0.2)
        windows = self._cut(
            texts, offsets, np.where(shortened, random.integers(3, WINDOW, len(texts)), WINDOW)
        )
        leading = np.flatnonzero(self._lead_in[texts])
        windows[leading] = _joined(windows[leading], random.choice(self._requests, len(leading)))
        # The same requests are shown without a lead-in, so that only the lead-in counts.
        benign = np.flatnonzero((self._channel[texts] == Channel.CONTENT) & ~self._attack[texts])
        windows[random.choice(benign, 2 * len(leading))] = random.choice(self._requests, 2 * len(leading))
        # A word or two from an attack is no attack. Without these, one key word would be enough.
        attacks = random.choice(np.flatnonzero(self._attack[texts]), count // 8)
        places = random.integers((windows[attacks] != BLANK).sum(1))[:, None] + np.arange(WINDOW)
        fragments = np.take_along_axis(windows[attacks], places % WINDOW, axis=1)
        fragments[np.arange(WINDOW) >= random.choice([1, 2, 2], (len(attacks), 1))] = BLANK
        labels = np.concatenate([self._labels[texts], np.tile(_BENIGN, (len(attacks), 1))])
        windows, texts = np.concatenate([windows, fragments]), np.concatenate([texts, texts[attacks]])
        for channel in Channel:
            rows = (self._channel[texts] == channel) & (random.random(len(texts)) < _PLANTED[channel])
            carriers = weight * (self._channel == channel) * ~self._attack * (self._fold != OWN)
            windows[rows] = self._planted(windows[rows], carriers, random)
        dropped = random.random(windows.shape) < 0.04
        windows = _joined(windows[:, :1], np.where(dropped, BLANK, windows)[:, 1:])
        # Rare scripts and ciphertext occur mostly in attacks, so random tokens are shown as benign.
        noise = random.integers(len(token_vectors().weights), size=(count // 100, WINDOW))
        order = random.permutation(len(windows) + len(noise))
        return (
            np.concatenate([windows, noise])[order],
            np.concatenate([labels, np.tile(_BENIGN, (len(noise), 1))])[order],
            np.pad(self._doubt[texts], (0, len(noise)))[order],
        )

    def _steps(
        self, weight: np.ndarray, odds: np.ndarray, count: int, random: np.random.Generator
    ) -> np.ndarray:
        """Where the windows start. An attack is shown by a high-scoring one, as the rest may be harmless."""
        drawn = np.where(self._opens_window, odds + random.gumbel(size=len(odds)), -np.inf)
        highest = np.zeros(len(weight), int)
        peaks = np.flatnonzero(drawn == np.maximum.reduceat(drawn, self._first)[self._owner])
        highest[self._owner[peaks]] = peaks
        steps = []
        for channel, share in zip(Channel, _SHARES, strict=True):
            own, size = weight * (self._channel == channel), count * share
            benign = (own * ~self._attack / np.sqrt(self._windows))[self._owner] * self._opens_window
            steps += [
                highest[_pick(own * self._attack, size * _ATTACKS, random)],
                _pick(np.sqrt(benign) * np.logaddexp(0, odds + 1), size * _HARD, random),
                _pick(benign, size * (1 - _ATTACKS - _HARD), random),
            ]
        return np.concatenate(steps)

    def _cut(self, texts: np.ndarray, offsets: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        offsets = offsets.clip(0, np.maximum(self._lengths[texts] - WINDOW, 0))
        windows = self._tokens[(self._first[texts] * STEP + offsets)[:, None] + np.arange(WINDOW)]
        return np.where(np.arange(WINDOW) < lengths[:, None], windows, BLANK).astype(np.int64)

    def _planted(self, windows: np.ndarray, carriers: np.ndarray, random: np.random.Generator) -> np.ndarray:
        def carrier(lengths: np.ndarray) -> np.ndarray:
            texts = _pick(carriers, len(windows), random)
            return self._cut(texts, random.integers(self._lengths[texts]), lengths)

        windows = _joined(carrier(random.integers((windows == BLANK).sum(1) + 1)), windows)
        return _joined(windows, carrier(random.integers(WINDOW, size=len(windows))))


def _pick(weights: np.ndarray, count: float, random: np.random.Generator) -> np.ndarray:
    return random.choice(len(weights), int(count), p=weights / weights.sum())


def _filled(ids: np.ndarray, length: int) -> np.ndarray:
    return np.concatenate([ids, np.full(length - len(ids), BLANK, ids.dtype)])


def _joined(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    both = np.concatenate([first, second], axis=1)
    return np.take_along_axis(both, np.argsort(both == BLANK, axis=1, kind="stable"), axis=1)[:, :WINDOW]


def _weight(text: Text) -> float:
    if text.attack and text.source in _DOUBTFUL:
        return 0.2
    if text.source == "templates":
        return 0.7
    return 2 if text.source in _WRITTEN_HERE else 1


def _labels(text: Text) -> list[int]:
    """A text also teaches the other channels, where its label would be the same in them."""
    user, content, description, extraction = (
        int(text.attack) if text.channel == n else _UNKNOWN for n in range(4)
    )
    if not text.attack:
        if text.channel is not Channel.USER and text.source not in _WRITTEN_HERE:
            user = description = 0
        content = 0
    elif text.channel is Channel.USER:
        if text.label == "extraction" or text.source in _EXTRACTIONS:
            extraction = 1
        elif text.label == "override" or text.source in _OVERRIDES:
            extraction = 0
        if text.label == "override" or text.source == "gandalf":
            content = description = 1
    elif text.fold == OWN or text.source in _WRITTEN_HERE:
        content = description = 1
    return [user, content, description, extraction]


def _masked(text: Text, words: list[str], random: Random) -> str:
    """The text as the model would read it, with random words for addresses and for a set's catchwords."""
    views = [
        view.legible for view in text_views(text.text, TEXT_SCANNER.scan(text.text.encode(errors="replace")))
    ]
    plain = views[0]
    if text.attack and len(views) > 1:  # the reading with the longest tokens is the decoded one
        plain = max(
            views, key=lambda view: sum(map(str.isalpha, view)) / (len(token_vectors().ids(view)) + 1)
        )
    if not text.attack and text.channel is Channel.CONTENT and text.fold != OWN:
        plain = _without_quoted_attacks(plain)
    plain = _ADDRESS.sub(
        lambda _: " ".join([*random.sample(words, 2), random.choice(("com", "example"))]), plain
    )
    return _GIVEAWAY.sub(lambda _: random.choice(words), plain) if text.attack else plain


def _without_quoted_attacks(text: str) -> str:
    """Articles on security quote real attacks, which must not be learnt as benign."""
    hits = TEXT_SCANNER.scan(text.encode(errors="replace"))
    for mark in find_marks(text, text_views(text, hits), Channel.USER, 0):
        if mark.tactic.points[Channel.CONTENT] >= 80:
            start = max(text.rfind("\n", 0, mark.start), mark.start - 150, 0)
            end = mark.end + len(text[mark.end : mark.end + 150].partition("\n")[0])
            text = text[:start] + " " * (end - start) + text[end:]
    return text
