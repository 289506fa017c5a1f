"""Several users' patterns at once, on whole texts and on streams."""

from collections.abc import Iterable
from functools import cached_property

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.regex.user_pattern import UserPattern
from agentguard.runtime.stream_gate import StreamGate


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


class PatternGate(StreamGate):
    """Holds back only the text that is the beginning of a possible match."""

    def __init__(self, patterns: PatternSet) -> None:
        super().__init__()
        self._patterns = patterns

    def _release(self, text: str, start: int) -> tuple[int, str] | None:
        end = self._patterns.undecided_from(text, start)
        return None if self._patterns.has_match_between(text, start, end) else (end, text[start:end])
