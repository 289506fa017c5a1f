"""Exact search among the vectors of an embedding model."""

import heapq
import math
from collections.abc import Callable, Sequence
from typing import Any

from agentguard.errors import ProviderError
from agentguard.llm.embeddings.types import EmbeddingModel, EmbeddingsIndex, IndexItem

BATCH_SIZE = 64


class VectorIndex(EmbeddingsIndex):
    def __init__(self, model: EmbeddingModel) -> None:
        self._model = model
        self._items: list[IndexItem] = []
        self._vectors: list[list[float]] = []
        self._cosines: Callable[[list[float]], list[float]] = lambda query: []

    async def add_item(self, item: IndexItem) -> None:
        self._items.append(item)

    async def build(self) -> None:
        for start in range(len(self._vectors), len(self._items), BATCH_SIZE):
            self._vectors += await self._embed(
                [item.text for item in self._items[start : start + BATCH_SIZE]]
            )
        self._cosines = _multiplier(self._vectors)

    async def search(
        self, text: str, max_results: int = 20, threshold: float | None = None
    ) -> list[IndexItem]:
        if not self._vectors:
            return []
        cosines = self._cosines((await self._embed([text or " "]))[0])  # endpoints refuse an empty text
        best = heapq.nlargest(max_results, range(len(cosines)), key=cosines.__getitem__)
        return [self._items[at] for at in best if threshold is None or _similarity(cosines[at]) >= threshold]

    async def _embed(self, texts: list[str]) -> list[list[float]]:
        vectors = [_unit(vector) for vector in await self._model.encode_async(texts)]
        if len(vectors) != len(texts) or len({len(vector) for vector in vectors + self._vectors[:1]}) != 1:
            raise ProviderError("the embedding model must give one vector for each text, all of one length.")
        return vectors


def _similarity(cosine: float) -> float:
    """One less half the distance between unit vectors: the scale of NeMo Guardrails' thresholds."""
    return 1 - math.sqrt(max(2 - 2 * round(cosine, 6), 0)) / 2


def _unit(vector: Sequence[float]) -> list[float]:
    length = math.hypot(*vector) or 1.0
    return [float(part) / length for part in vector]


def _multiplier(vectors: list[list[float]]) -> Callable[[list[float]], Any]:
    import numpy  # not for a dialog that searches by words

    matrix = numpy.array(vectors)
    return lambda query: numpy.einsum("ij,j->i", matrix, query).tolist()
