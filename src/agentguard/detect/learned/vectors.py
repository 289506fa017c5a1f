"""Static token vectors, in which words of like meaning lie close together whatever their language.

Every vector holds small whole numbers, so sums and products are exact and the same on every machine.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, count, pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from agentguard.detect.learned.loading import load_weights
from agentguard.detect.learned.tokens import Tokenizer

Ids = NDArray[np.intc]
Matrix = NDArray[np.float32]
Real = TypeVar("Real", np.float32, np.float64)

LENGTH = 256  # of a pooled vector, before rounding
_SQUARED_LENGTH = np.float32(LENGTH * LENGTH)
_SINGLE_THREAD_TERMS = 2**18
_POOLED_AT_ONCE = 64  # texts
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

    def joined_ids(self, texts: Iterable[str]) -> tuple[Ids, NDArray[np.intp]]:
        """The tokens of all the texts in one array, and how many each text has."""
        packed = list(map(self.tokenizer.packed, texts))
        ids = np.frombuffer(b"".join(packed), np.intc)
        return ids, np.fromiter(map(len, packed), np.intp, len(packed)) // ids.itemsize

    def of_tokens(self, ids: Ids) -> Matrix:
        rows: Matrix = _UNPACKED.take(self._packed.take(ids, axis=0)).view(np.float32)
        return rows

    def pooled(self, texts: Sequence[Ids]) -> Matrix:
        """One row for each text: the weighted sum of its tokens, scaled to LENGTH. No tokens give zeros."""
        sums = np.zeros((len(texts), self.dimensions), np.float32)
        for first in range(0, len(texts), _POOLED_AT_ONCE):
            batch = texts[first : first + _POOLED_AT_ONCE]
            ids = batch[0] if len(batch) == 1 else np.concatenate(batch)
            weights, rows = self.weights.take(ids), self.of_tokens(ids)
            for row, (start, end) in enumerate(pairwise(accumulate(map(len, batch), initial=0)), first):
                sums[row] = weights[start:end] @ rows[start:end]
        return scaled(sums)


def _lines(text: NDArray[np.uint8]) -> list[str]:
    return text.tobytes().decode().split("\n")


def scaled(rows: Matrix) -> Matrix:
    exact = rows.astype(np.float64)
    lengths = np.sqrt(np.add.reduce(exact * exact, -1, keepdims=True))
    exact *= LENGTH / np.maximum(lengths, 1.0)
    result: Matrix = np.rint(exact, out=exact).astype(np.float32)
    return result


def product(rows: NDArray[Real], matrix: NDArray[Real]) -> NDArray[Real]:
    """`rows @ matrix`, on this thread. BLAS would share out a large one, and stall on a busy machine."""
    step = max(1, _SINGLE_THREAD_TERMS // max(1, matrix.shape[-2] * matrix.shape[-1]))
    if rows.shape[-2] <= step:
        return rows @ matrix
    return np.concatenate(
        [rows[..., at : at + step, :] @ matrix for at in range(0, rows.shape[-2], step)], -2
    )


def likeness(rows: Matrix, others: Matrix) -> Matrix:
    """The cosine of each of `rows` with each of `others`, both scaled."""
    products = product(rows, others.T) if rows.ndim == others.ndim == 2 else rows @ others.T
    return products / _SQUARED_LENGTH


@cache
def token_vectors() -> TokenVectors:
    return TokenVectors()
