"""One pass over a text that tells which of many patterns occur in it."""

import os
from collections.abc import Callable, Iterable

from agentguard.detect.regex.pattern import Pattern
from agentguard.forking import fork_safe_lock

Matcher = Callable[[bytes], set[Pattern]]

# Compiling for Hyperscan takes seconds, so a short run with a cold cache is quicker on RE2 alone.
_WORTH_COMPILING_BYTES = 512 * 1024


class Scanner:
    """Scans with Hyperscan where it is installed, else with RE2. Both give the same answer.

    That holds because both work on UTF-8 bytes. So in a scanned pattern, `.`, gaps and classes count
    bytes, a non-ASCII character is a plain literal (group it before repeating it), `\\b` and `\\w` know
    ASCII only, and the end of a line is `(?m:$)`, never a bare `$`.
    """

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self.patterns = tuple(dict.fromkeys(patterns))
        for pattern in self.patterns:
            if pattern.ignore_case and not pattern.source.isascii():
                raise ValueError(f"{pattern!r}: scan case-folded text instead of ignoring case")
        self._match: Matcher = self._match_while_cold
        self._fallback: Matcher | None = None
        self._cold_bytes = 0
        self._lock = fork_safe_lock(self, "_lock")

    def scan(self, data: bytes) -> set[Pattern]:
        """The patterns that occur in `data`."""
        # The engines disagree on whether a vertical tab is white space; a form feed is for both.
        return self._match(data.replace(b"\v", b"\f"))

    def prepare(self) -> None:
        """Do all compiling now, so that no later scan waits for it."""
        with self._lock:
            if self._match == self._match_while_cold:
                self._match = self._hyperscan(compile_if_missing=True) or self._re2()

    def _match_while_cold(self, data: bytes) -> set[Pattern]:
        with self._lock:
            if self._fallback is None and (cached := self._hyperscan(compile_if_missing=False)):
                self._match = cached
                return cached(data)
            self._cold_bytes += len(data)
            if self._cold_bytes < _WORTH_COMPILING_BYTES:
                return self._re2()(data)
        self.prepare()
        return self._match(data)

    def _hyperscan(self, *, compile_if_missing: bool) -> Matcher | None:
        if os.environ.get("AGENTGUARD_NO_HYPERSCAN", "0") not in ("", "0"):
            return None
        try:
            from agentguard.detect.regex.hyperscan_matcher import load_matcher
        except ImportError:
            return None
        return load_matcher(self.patterns, compile_if_missing=compile_if_missing)

    def _re2(self) -> Matcher:
        if self._fallback is None:
            from agentguard.detect.regex.re2_matcher import Re2Matcher

            self._fallback = Re2Matcher(self.patterns)
        return self._fallback
