"""Patterns whose matches are many, and so must be cheap."""

from collections.abc import Iterator

from agentguard.detect.regex.pattern import Pattern
from agentguard.models import Span


class AsciiPattern(Pattern):
    """A pattern that knows only ASCII. To `spans`, every other character reads as a question mark."""

    def spans(self, text: str) -> Iterator[Span]:
        # One byte for each character spares converting offsets, which is most of a match's cost.
        for match in self._compiled.finditer(text.encode("ascii", "replace")):
            yield match.span()
