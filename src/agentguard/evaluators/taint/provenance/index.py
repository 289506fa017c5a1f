"""Stored text, prepared for searching by value and by meaning. It is built when a call needs it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from agentguard.detect.learned.vectors import Ids, Matrix, token_vectors
from agentguard.detect.regex.lazy import lazy
from agentguard.detect.text.decode import readings
from agentguard.detect.text.lookup import Haystack
from agentguard.detect.text.segments import Segment, segments, sentences
from agentguard.evaluators.taint.provenance.store import StoredSource, StoredText
from agentguard.models import Span

_MAX_READINGS = 4
_SMALL_CHARS = 2000


class SourcePart(NamedTuple):
    """A field or a sentence of a source."""

    stored: StoredText
    segment: Segment
    span: Span  # in the stored text
    disguised: bool = False  # it shows only once the text is decoded

    @property
    def injected(self) -> bool:
        return any(start < self.span[1] and self.span[0] < end for start, end in self.stored.injections)


class RecordIndex:
    def __init__(self, texts: tuple[StoredText, ...]) -> None:
        self.parts = [part for stored in texts for part in _parts(stored)]
        self.prose = [place for place, part in enumerate(self.parts) if not part.segment.is_field]

    @lazy
    def haystack(self) -> Haystack:
        return Haystack([part.segment.text for part in self.parts])

    @lazy
    def tokens(self) -> list[Ids]:
        """Of each sentence in `prose`."""
        return [token_vectors().ids(self.parts[place].segment.text) for place in self.prose]

    @lazy
    def vectors(self) -> Matrix:
        return token_vectors().pooled(self.tokens)


def index_of(record: StoredSource) -> RecordIndex:
    return (_small if record.size() <= _SMALL_CHARS else _large)(record.texts)


# Two caches, so that many small sources fit and large ones cannot fill the memory.
_small, _large = lru_cache(maxsize=1024)(RecordIndex), lru_cache(maxsize=48)(RecordIndex)


def _parts(stored: StoredText) -> Iterator[SourcePart]:
    written = set()
    for segment in segments(stored.text):
        written.add(segment.text)
        yield SourcePart(stored, segment, (segment.start, segment.end))
    for _, view in zip(range(_MAX_READINGS), readings(stored.text), strict=False):
        if view.text is not stored.text:
            for segment in segments(view.text):
                if segment.text not in written:
                    written.add(segment.text)
                    span = view.source_span(segment.start, segment.end)
                    yield SourcePart(stored, segment, span, disguised=True)


class Wording:
    """A message, by sentence."""

    def __init__(self, text: str) -> None:
        self.text = text

    @lazy
    def haystack(self) -> Haystack:
        return Haystack([self.text])

    @lazy
    def tokens(self) -> Ids:
        return token_vectors().ids(self.text)

    @lazy
    def distinct_tokens(self) -> Ids:
        return np.array(list(set(self.tokens.tolist())), np.intc)

    @lazy
    def vectors(self) -> Matrix:
        """The whole message, then each sentence."""
        vectors, parts = token_vectors(), [part.text for part in sentences(self.text, (0, len(self.text)))]
        return vectors.pooled([self.tokens, *map(vectors.ids, parts if len(parts) > 1 else ())])


wording_of = lru_cache(maxsize=512)(Wording)
