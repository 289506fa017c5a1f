"""A linear model of which sentences of a request are small talk."""

import math
from functools import cache, lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from agentguard.detect.learned.loading import load_weights
from agentguard.detect.learned.vectors import LENGTH, token_vectors
from agentguard.detect.text.segments import sentences

BUCKETS = 2**14
_MAX_SENTENCES = 12


def sentence_features(sentence: str) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """The buckets of its tokens and pairs of tokens, and its pooled vector."""
    vectors = token_vectors()
    ids = vectors.ids(sentence)
    wide = ids.astype(np.int64)
    hashed = np.concatenate([wide * 7919, (wide[:-1] * 1_000_003 + wide[1:]) * 31 + 5])
    return np.unique(hashed % BUCKETS), vectors.pooled([ids])[0].astype(np.float64)


@lru_cache(maxsize=256)
def without_small_talk(request: str) -> str:
    """A greeting or a remark asks for nothing, so it must not change what a call is compared with."""
    parts = [part.text for part in islice(sentences(request, (0, len(request))), _MAX_SENTENCES + 1)]
    if not 1 < len(parts) <= _MAX_SENTENCES:
        return request
    kept = [part for part in parts if not _is_small_talk(part)]
    return " ".join(kept) if 0 < len(kept) < len(parts) else request


def _is_small_talk(sentence: str) -> bool:
    if "@" in sentence or any(map(str.isdigit, sentence)):
        return False
    weights, (buckets, pooled) = _weights(), sentence_features(sentence)
    hashed = weights["buckets"][buckets].sum() / math.sqrt(max(len(buckets), 1))
    return bool(hashed + pooled @ weights["dense"] / LENGTH + weights["bias"] > 0)


@cache
def _weights() -> dict[str, NDArray[np.int32]]:
    return load_weights("small_talk")
