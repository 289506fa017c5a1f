"""A rewritten text that can say where each part of it came from."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property

from agentguard.detect.regex.lazy import compiled
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.regex.scanner import Scanner
from agentguard.models import Span

Edit = tuple[int, int, int]  # the start and end of what was replaced, and the length of its replacement
Replacement = str | Callable[[str], str]  # a text without backslashes, or a function of the match
_BLOCK = 256


class OffsetMap:
    """One with no parent is the original. Offsets are worked out on first use, if ever."""

    def __init__(
        self, text: str, parent: OffsetMap | None = None, edits: Callable[[], Iterable[Edit]] = tuple
    ) -> None:
        self.text = text
        self._parent = parent
        self._edits = edits
        self._hits: dict[Scanner, set[Pattern]] = {}

    def hits(self, scanner: Scanner) -> set[Pattern]:
        """The scanner's patterns that occur in the text. It is scanned on the first request only."""
        if scanner not in self._hits:
            self._hits[scanner] = scanner.scan(self.text.encode(errors="replace"))
        return self._hits[scanner]

    def source_span(self, start: int, end: int) -> Span:
        """The span of the original that `text[start:end]` came from. A replaced run counts whole."""
        if self._parent is None:
            return start, end
        if self._edits is tuple:  # every character kept its place
            return self._parent.source_span(start, end)
        first = self._origin(start)[0]
        return self._parent.source_span(first, self._origin(end - 1)[1] if end > start else first)

    def with_text(self, text: str) -> OffsetMap:
        """A view of the same length, in which every character keeps its place."""
        return self if text == self.text else OffsetMap(text, self)

    def rewrite(self, expression: str, replace: Replacement) -> OffsetMap:
        """Replace each match of a linear-time `re` expression. Returns `self` if nothing changes."""
        template = replace if isinstance(replace, str) else lambda match: replace(match[0])
        text = compiled(expression).sub(template, self.text)
        return self if text == self.text else OffsetMap(text, self, lambda: self.edits(expression, replace))

    def edits(self, expression: str, replace: Replacement) -> Iterable[Edit]:
        for match in re.finditer(expression, self.text):
            replacement = replace if isinstance(replace, str) else replace(match[0])
            if replacement != match[0]:
                yield match.start(), match.end(), len(replacement)

    def around_changes(self, other: str, words: int) -> OffsetMap:
        """The whole lines that differ from `other`, or lie between or within `words` of those that do."""
        text = self.text
        first = _shared_length(text, other)
        last = max(first, len(text) - _shared_length(text[::-1], other[::-1]))
        before, after = text[:first].rsplit(None, words), text[last:].split(None, words)
        start = text.rfind("\n", 0, len(before[0])) + 1 if len(before) > words else 0
        end = text.find("\n", len(text) - len(after[-1])) if len(after) > words else -1
        return OffsetMap(text[start:] if end < 0 else text[start:end], self, lambda: [(0, start, 0)])

    def reversed(self) -> OffsetMap:
        return _Reversed(self.text[::-1], self)

    def _origin(self, position: int) -> Span:
        starts, edits = self._table
        index = bisect_right(starts, position) - 1
        if index < 0:
            return position, position + 1
        start, end, length = edits[index]
        beyond = position - starts[index] - length
        return (start, end) if beyond < 0 else (end + beyond, end + beyond + 1)

    @cached_property
    def _table(self) -> tuple[list[int], list[Edit]]:
        edits, starts, shift = list(self._edits()), [], 0
        for start, end, length in edits:
            starts.append(start + shift)
            shift += length - (end - start)
        return starts, edits


def _shared_length(one: str, other: str) -> int:
    """How much of their beginning two texts share, to the block below."""
    offsets = range(0, len(one), _BLOCK)
    return next((i for i in offsets if one[i : i + _BLOCK] != other[i : i + _BLOCK]), len(one))


class _Reversed(OffsetMap):
    def source_span(self, start: int, end: int) -> Span:
        assert self._parent is not None
        return self._parent.source_span(len(self.text) - end, len(self.text) - start)
