"""The scanner's portable engine."""

from collections.abc import Sequence

import re2

from agentguard.detect.regex.pattern import Pattern

_MEMORY_BYTES = 64 * 2**20


class Re2Matcher:
    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._patterns = patterns
        self._options = re2.Options()
        self._options.encoding = re2.Options.Encoding.LATIN1
        self._options.max_mem = _MEMORY_BYTES
        self._options.log_errors = False
        self._sources = [(b"(?i)" if p.ignore_case else b"") + p.source.encode() for p in patterns]
        self._set = re2.Set.SearchSet(self._options)
        for source in self._sources:
            self._set.Add(source)
        # A set that runs out of memory reports no match. This pattern always matches, so silence shows.
        self._sentinel: int = self._set.Add(b"^")
        self._set.Compile()

    def __call__(self, data: bytes) -> set[Pattern]:
        found: list[int] = self._set.Match(data) or []
        if self._sentinel in found:
            found.remove(self._sentinel)
        else:
            found = [i for i, source in enumerate(self._sources) if re2.search(source, data, self._options)]
        return set(map(self._patterns.__getitem__, found))
