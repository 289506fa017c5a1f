"""Several users' patterns at once, on whole texts and on streams."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.regex.user_pattern import UserPattern

LOOKBEHIND = 1024  # characters of sent text that anchors and lookbehinds can still see


class PatternSet:
    def __init__(self, patterns: Iterable[UserPattern]) -> None:
        self.patterns = list(patterns)
        self._filters = _joined([pattern.filter for pattern in self.patterns])

    def matching(self, text: str) -> list[UserPattern]:
        if not any(pattern.search(text) for pattern in self._filters):
            return []
        return [pattern for pattern in self.patterns if next(pattern.spans(text), None)]

    def undecided_from(self, text: str, start: int) -> int:
        """The first place, from `start` on, at which more text could still make or change a match."""
        matches = (pattern.search(text, start) for pattern in self._beginnings)
        return min((match.start() for match in matches if match), default=len(text))

    def has_match_between(self, text: str, start: int, end: int) -> bool:
        if not any(pattern.search(text, start) for pattern in self._filters):
            return False
        return any(next(pattern.spans(text, start), (end,))[0] < end for pattern in self.patterns)

    @cached_property
    def _beginnings(self) -> list[Pattern]:
        return _joined([rf"{pattern.beginning}\z" for pattern in self.patterns])


def _joined(sources: list[str]) -> list[Pattern]:
    """As few patterns as RE2 has room for."""
    if not sources:
        return []
    whole = Pattern("|".join(sources))
    if len(sources) == 1 or not whole.problem():
        return [whole]
    return _joined(sources[: len(sources) // 2]) + _joined(sources[len(sources) // 2 :])


class HeldText:
    """The end of a stream: a little that has been sent, then what has not."""

    def __init__(self) -> None:
        self.text = ""
        self.sent = 0
        self._waiting: list[str] = []
        self._waiting_size = 0

    def add(self, text: str) -> bool:
        """Whether to look again. A long hold is looked at less often, which keeps the cost linear."""
        self._waiting.append(text)
        self._waiting_size += len(text)
        held = len(self.text) - self.sent
        if not text or (held > LOOKBEHIND and self._waiting_size < held // 4):
            return False
        self.text += "".join(self._waiting)
        self._waiting, self._waiting_size = [], 0
        return True

    def release(self, end: int) -> str:
        released = self.text[self.sent : end]
        self.text, self.sent = self.text[max(end - LOOKBEHIND, 0) :], min(end, LOOKBEHIND)
        return released


class PatternGate:
    """Holds back only the text that is the beginning of a possible match."""

    def __init__(self, patterns: PatternSet) -> None:
        self.stalled = False
        self._patterns = patterns
        self._held = HeldText()

    def feed(self, text: str) -> str:
        held = self._held
        if self.stalled or not held.add(text):
            return ""
        end = self._patterns.undecided_from(held.text, held.sent)
        self.stalled = self._patterns.has_match_between(held.text, held.sent, end)
        return "" if self.stalled else held.release(end)
