"""Static token vectors, in which words of like meaning lie close together whatever their language.

Every vector holds small whole numbers, so sums and products are exact and the same on every machine.
"""

from collections.abc import Sequence
from functools import cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from agentguard.detect.learned.loading import load_weights
from agentguard.detect.learned.tokens import Tokenizer

Ids = NDArray[np.intc]
Matrix = NDArray[np.float32]

LENGTH = 256  # of a pooled vector, before rounding
_BYTES = np.arange(256)
# Two four-bit steps in a byte, read as one 64-bit word so that a single lookup unpacks both.
_UNPACKED = (np.stack([_BYTES >> 4, _BYTES & 15], axis=1) * 2 - 15).astype(np.float32).view(np.uint64).ravel()


class TokenVectors:
    def __init__(self) -> None:
        arrays, glossary = load_weights("vectors"), load_weights("glossary")
        ids = dict(zip(_lines(arrays["vocabulary"]), count()))
        ids.update(zip(_lines(glossary["forms"]), glossary["ids"].tolist(), strict=True))
        self.tokenizer = Tokenizer(ids)
        self.weights: Matrix = arrays["weights"].astype(np.float32)  # low for the commonest tokens
        self._packed = arrays["vectors"]
        self.dimensions: int = 2 * self._packed.shape[1]

    def ids(self, text: str) -> Ids:
        return np.frombuffer(self.tokenizer.packed(text), np.intc)

    def of_tokens(self, ids: Ids) -> Matrix:
        rows: Matrix = _UNPACKED.take(self._packed.take(ids, axis=0)).view(np.float32)
        return rows

    def pooled(self, texts: Sequence[Ids]) -> Matrix:
        """One row for each text: the weighted sum of its tokens, scaled to LENGTH. No tokens give zeros."""
        sums = np.zeros((len(texts), self.dimensions), np.float32)
        for row, ids in enumerate(texts):
            sums[row] = self.weights.take(ids) @ self.of_tokens(ids)
        return scaled(sums)


def _lines(text: NDArray[np.uint8]) -> list[str]:
    return text.tobytes().decode().split("\n")


def scaled(rows: Matrix) -> Matrix:
    exact = rows.astype(np.float64)
    lengths = np.sqrt((exact * exact).sum(axis=-1, keepdims=True))
    result: Matrix = np.rint(exact * (LENGTH / np.maximum(lengths, 1))).astype(np.float32)
    return result


def likeness(rows: Matrix, others: Matrix) -> Matrix:
    """The cosine of each of `rows` with each of `others`, both scaled."""
    return rows @ others.T / np.float32(LENGTH * LENGTH)


@cache
def token_vectors() -> TokenVectors:
    return TokenVectors()
