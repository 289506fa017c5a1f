"""Regular expressions that run in linear time and compile on first use."""

from collections.abc import Iterator
from functools import cached_property
from itertools import repeat
from re import Match
from typing import Any, cast

from agentguard.models.json_value import well_formed


class Pattern:
    """An RE2 expression. Offsets in its matches count characters."""

    def __init__(self, source: str, *, ignore_case: bool = False) -> None:
        self.source = source
        self.ignore_case = ignore_case

    def __repr__(self) -> str:
        return f"Pattern({self.source!r})"

    def search(self, text: str, start: int = 0, end: int | None = None) -> Match[str] | None:
        if not text.isascii():
            return next(self.finditer(text, start, end), None)
        match = self._compiled.search(text.encode(), start, end)
        return cast("Match[str] | None", match and _AsciiMatch(match, text))

    def finditer(self, text: str, start: int = 0, end: int | None = None) -> Iterator[Match[str]]:
        matches: Iterator[Any]
        if text.isascii():  # bytes spare RE2's wrapper converting every offset, which is most of the cost
            matches = map(_AsciiMatch, self._compiled.finditer(text.encode(), start, end), repeat(text))
        else:
            matches = self._compiled.finditer(well_formed(text), start, end)
        return matches

    def problem(self) -> str | None:
        """Why RE2 refuses this expression, if it does. For patterns that users write."""
        import re2

        try:
            _ = self._compiled
        except re2.error as error:
            reason = error.args[0]
            return reason.decode(errors="replace") if isinstance(reason, bytes) else str(reason)
        return None

    @cached_property
    def _compiled(self) -> Any:
        import re2

        options = re2.Options()
        options.case_sensitive = not self.ignore_case
        options.log_errors = False
        return re2.compile(self.source, options)


class _AsciiMatch:
    """A match on a text's bytes that gives its groups as text."""

    __slots__ = ("_match", "span", "string")

    def __init__(self, match: Any, text: str) -> None:
        self._match, self.span, self.string = match, match.span, text

    def __getitem__(self, group: int | str) -> str | None:
        start, end = self.span(self._match.re.groupindex[group] if isinstance(group, str) else group)
        return None if start < 0 else self.string[start:end]

    def group(self, group: int | str = 0) -> str | None:
        return self[group]

    def groups(self) -> tuple[str | None, ...]:
        return tuple(self[group] for group in range(1, self._match.re.groups + 1))

    def start(self, group: int = 0) -> int:
        return int(self.span(group)[0])

    def end(self, group: int = 0) -> int:
        return int(self.span(group)[1])

    @property
    def lastindex(self) -> int | None:
        index: int | None = self._match.lastindex
        return index
