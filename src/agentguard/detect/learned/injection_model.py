"""Scores each window of a text for how much it reads like an injection. docs/injection.md has the design.

Every value is a whole number that float32 holds exactly, so scores are the same on every machine.
"""

from array import array
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agentguard.detect.learned.vectors import Matrix, product, token_vectors

STEP = 8  # tokens; a phrase is two steps long, and one starts at each step
PHRASES = 5  # in a window
WINDOW = STEP * (PHRASES + 1)
TAPS = 3
MAX_FEATURE = 2047  # which keeps every sum below 2**24
_CHUNK = 256 * STEP  # tokens scored at once, which stay in the processor's cache
_ZERO = np.zeros((), np.float32)


class InjectionModel:
    """A convolution over token vectors, pooled into phrases, and a second layer pooled into windows."""

    step, window = STEP, WINDOW

    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self._vectors = token_vectors()
        self._filters, self._filter_bias, self._hidden, self._hidden_bias, self._output = (
            weights[name].astype(np.float32)
            for name in ("filters", "filter_bias", "hidden", "hidden_bias", "output")
        )
        self._filter_scale, hidden_scale = weights["scales"].astype(np.float32)  # powers of two
        self._hidden *= hidden_scale
        self._hidden_bias = self._hidden_bias[None] * hidden_scale
        self.unit = int(weights["unit"])  # what one point of log-odds comes to in a score
        self.thresholds: list[int] = weights["thresholds"].tolist()  # one for each output
        # What each token adds to the filters before, at and after it. Rows are filled on first use.
        blank = len(self._vectors.weights)
        self._table = np.zeros((TAPS, blank + 1, len(self._hidden)), np.int16)
        self._before, self._at, self._after = self._table
        self._at[blank] = -3 * MAX_FEATURE
        self._filled: set[int] = set()
        self._blank = array("i", [blank]).tobytes()

    def tokens(self, text: str) -> memoryview:
        return memoryview(self._vectors.tokenizer.packed(text)).cast("i")

    def scores(self, tokens: memoryview) -> Matrix:
        """A row for the window at each step, with a column for each output. Short texts have one row."""
        if not self._filled.issuperset(tokens):
            self._fill(set(tokens) - self._filled)
        if len(tokens) < _CHUNK + WINDOW:
            return self._scores(tokens)
        starts = range(0, len(tokens) - WINDOW + STEP, _CHUNK)
        return np.concatenate([self._scores(tokens[at : at + _CHUNK + WINDOW - STEP]) for at in starts])

    def _scores(self, tokens: memoryview) -> Matrix:
        steps = max(2, -(-len(tokens) // STEP))
        padded = b"".join((self._blank, tokens, self._blank * (steps * STEP - len(tokens) + 1)))
        before, at, after = np.frombuffer(padded, np.intc)[_places(steps)].astype(np.intp)
        filters = self._before.take(before, 0)
        filters += self._at.take(at, 0)
        filters += self._after.take(after, 0)
        pooled = np.maximum.reduce(filters, 0, initial=0)
        phrases = np.maximum(pooled[:-1], pooled[1:]).astype(np.float32)
        if steps <= PHRASES + 1:
            windows = np.maximum.reduce(phrases.dot(self._hidden), 0, keepdims=True)
        else:
            phrases = product(phrases, self._hidden)
            windows = phrases[PHRASES - 1 :].copy()
            for shift in range(PHRASES - 1):
                np.maximum(windows, phrases[shift : shift + len(windows)], out=windows)
        windows += self._hidden_bias
        scores: Matrix = np.rint(np.maximum(windows, _ZERO)).dot(self._output)
        return scores

    def _fill(self, tokens: set[int]) -> None:
        ids = np.fromiter(tokens, np.intc)
        for some in (ids[at : at + _CHUNK] for at in range(0, len(ids), _CHUNK)):
            taps = product(self._vectors.of_tokens(some), self._filters) + self._filter_bias
            limited = np.rint(taps * self._filter_scale).clip(-MAX_FEATURE, MAX_FEATURE)
            self._table[:, some] = limited.reshape(len(some), TAPS, -1).swapaxes(0, 1)
        self._filled |= tokens


@lru_cache(maxsize=64)
def _places(steps: int) -> NDArray[np.intp]:
    """Of the token under each tap. The step is the last axis, so that pooling reads whole rows."""
    return np.arange(TAPS)[:, None, None] + np.arange(STEP)[:, None] + STEP * np.arange(steps)
