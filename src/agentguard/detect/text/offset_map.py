"""A rewritten text that can say where each part of it came from."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate, pairwise

from agentguard.detect.regex.lazy import compiled
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.regex.scanner import Scanner
from agentguard.detect.text.rewrite import replaced
from agentguard.models import Span

Edit = tuple[int, int, int]  # the start and end of what was replaced, and the length of its replacement
Replacement = str | Callable[[str], str]  # a text without backslashes, or a function of the match
_SHORT_TEXT = 16_000  # characters
_BLOCK = r"""(?s).{4000}[^<"({]*+|.+"""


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
        return [(start, end, len(new)) for new, start, end in _changes(self.text, expression, replace)]

    def rewrite_near(self, scanner: Scanner, *steps: tuple[Pattern, str, Replacement]) -> OffsetMap:
        """Rewrite with each expression in turn. In a long text, only blocks that hold its cue are read.

        Otherwise one odd word would cost a pass over a whole page. No match may hold any of `<"({`.
        """
        view = self
        if len(self.text) <= _SHORT_TEXT:
            for _, expression, replace in steps:
                view = view.rewrite(expression, replace)
            return view
        blocks = compiled(_BLOCK).findall(self.text) if steps else []
        hits = [scanner.scan(block.encode(errors="replace")) for block in blocks]
        for cue, expression, replace in steps:
            changes, offset = [], 0
            for number, block in enumerate(blocks):
                if cue in hits[number] and (own := list(_changes(block, expression, replace))):
                    changes += [(new, offset + start, offset + end) for new, start, end in own]
                    blocks[number] = replaced(block, own)
                offset += len(block)
            view = view._replaced(changes)
        return view

    def around_changes(self, other: str, words: int) -> OffsetMap:
        """The whole lines that `other` does not have, and those within `words` of them."""
        lines, known = self.text.split("\n"), set(other.split("\n"))
        kept = bytearray(len(lines))
        changed = [number for number, line in enumerate(lines) if line not in known]
        for step in (1, -1):
            for number, following in pairwise([*changed[::step], len(lines) if step > 0 else -1]):
                kept[number], left = 1, words
                for near in range(number + step, following, step):
                    if left < 0:
                        break
                    kept[near], left = 1, left - len(lines[near].split(None, words))
        starts = list(accumulate((len(line) + 1 for line in lines), initial=0))
        return self._replaced(
            [("", starts[gap.start()], starts[gap.end()]) for gap in re.finditer(b"\0+", kept)]
        )

    def _replaced(self, changes: list[tuple[str, int, int]]) -> OffsetMap:
        edits = [(start, end, len(new)) for new, start, end in changes]
        return OffsetMap(replaced(self.text, changes), self, lambda: edits) if changes else self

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


def _changes(text: str, expression: str, replace: Replacement) -> Iterator[tuple[str, int, int]]:
    for match in re.finditer(expression, text):
        if (new := replace if isinstance(replace, str) else replace(match[0])) != match[0]:
            yield new, match.start(), match.end()


class _Reversed(OffsetMap):
    def source_span(self, start: int, end: int) -> Span:
        assert self._parent is not None
        return self._parent.source_span(len(self.text) - end, len(self.text) - start)
