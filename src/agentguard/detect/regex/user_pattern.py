"""Python regular expressions that users write, run in linear time wherever their syntax allows.

A pattern is translated for RE2. Where RE2 cannot say the same thing (lookarounds, backreferences, word
boundaries outside ASCII), the translation is looser, and a backtracking engine confirms its hits.

The tree comes from `re._parser`, which is private to CPython. No public parser is sure to read a pattern as
`re` does. A kind of node that a later Python adds is taken to match anything, which only costs time, and
the tests compare the translation with `re` on generated patterns.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from re import _parser  # type: ignore[attr-defined]
from typing import Any

from agentguard.detect.regex.pattern import Pattern
from agentguard.errors import LimitExceededError

BACKTRACKING_SECONDS = 1.0
_MAX_REPEAT = 1000  # RE2's limit
_ANYTHING = "(?s:.*)"
_CLASSES = {  # as in Unicode mode, then as in ASCII mode
    "DIGIT": (r"\p{Nd}", "0-9"),
    "WORD": (r"\pL\pN_", "0-9A-Za-z_"),
    "SPACE": (r"\t-\r\x1c-\x1f\x85\pZ", r"\t-\r "),
}


class UserPattern:
    """Raises `re.error` for a pattern that Python refuses."""

    def __init__(self, source: str, flags: int = 0) -> None:
        re.compile(source, flags)
        self.source = source
        self._flags = flags
        self._tree = _parser.parse(source, flags)
        self._writer = _Writer(unfinished=False)
        self.loose = self._written(self._writer)  # matches wherever the pattern does, and perhaps elsewhere
        if Pattern(self.loose).problem():  # too large for RE2
            self.loose, self._writer.is_exact = _ANYTHING, False
        self._linear = Pattern(self.loose)
        self._loose_in_any_script = Pattern(self.loose.replace(r"(?:\b)", "").replace(r"(?:\B)", ""))

    @property
    def filter(self) -> str:
        """RE2 source that matches any text in which the pattern does."""
        return self._loose_in_any_script.source

    @cached_property
    def beginning(self) -> str:
        """RE2 source that matches, up to the end of a text, whatever more text could turn into a match."""
        source = self._written(_Writer(unfinished=True))
        return _ANYTHING if Pattern(source).problem() else source

    def spans(self, text: str, start: int = 0) -> Iterator[tuple[int, int]]:
        if self._writer.is_exact and (not self._writer.has_boundary or text.isascii()):
            yield from (match.span() for match in self._linear.finditer(text, start))
        elif self._loose_in_any_script.search(text, start):
            try:
                for match in self._backtracking.finditer(text, start, timeout=BACKTRACKING_SECONDS):
                    yield match.span()
            except TimeoutError:
                message = f"the pattern {self.source!r} took over {BACKTRACKING_SECONDS:g} s. Simplify it."
                raise LimitExceededError(message) from None

    @cached_property
    def _backtracking(self) -> Any:
        import regex

        return regex.compile(self.source, self._flags)

    def _written(self, writer: _Writer) -> str:
        flags = self._tree.state.flags
        return f"(?{'i' if flags & re.IGNORECASE else ''}:{writer.sequence(self._tree, flags)})"


class _Writer:
    """Writes Python's parse tree as RE2 source. If `unfinished`, the text may end at any point of a match."""

    def __init__(self, *, unfinished: bool) -> None:
        self._unfinished = unfinished
        self.is_exact = True
        self.has_boundary = False

    def sequence(self, nodes: Any, flags: int) -> str:
        return "".join(self._node(str(kind), value, flags) for kind, value in nodes)

    def _node(self, kind: str, value: Any, flags: int) -> str:
        match kind:
            case "LITERAL" | "NOT_LITERAL" | "IN" | "ANY":
                character = self._character(kind, value, flags)
                return rf"(?:{character}|\z)" if self._unfinished else character
            case "BRANCH":
                return f"(?:{'|'.join(self.sequence(branch, flags) for branch in value[1])})"
            case "SUBPATTERN":
                _, added, removed, nodes = value
                flags = (flags | added) & ~removed
                return f"(?{'i' if flags & re.IGNORECASE else '-i'}:{self.sequence(nodes, flags)})"
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
                return self._repeat(kind, *value, flags=flags)
            case "AT":
                return self._anchor(str(value), flags)
        self.is_exact = False
        if kind == "ATOMIC_GROUP":
            return f"(?:{self.sequence(value, flags)})"
        if kind in ("ASSERT", "ASSERT_NOT"):
            looks_ahead = self._unfinished and value[0] > 0
            return rf"(?:{self.sequence(value[1], flags)}\z)?" if looks_ahead else ""
        return _ANYTHING

    def _repeat(self, kind: str, least: int, most: int, nodes: Any, *, flags: int) -> str:
        is_bounded = most != _parser.MAXREPEAT
        if kind == "POSSESSIVE_REPEAT" or least > _MAX_REPEAT or (is_bounded and most > _MAX_REPEAT):
            self.is_exact = False
        count = f"{{{min(least, _MAX_REPEAT)},{most if most <= _MAX_REPEAT else ''}}}"
        return f"(?:{self.sequence(nodes, flags)}){count}{'?' if kind == 'MIN_REPEAT' else ''}"

    def _anchor(self, name: str, flags: int) -> str:
        is_line = bool(flags & re.MULTILINE) and not name.endswith("STRING")
        if "BOUNDARY" in name:
            self.has_boundary |= not flags & re.ASCII
            return "" if self._unfinished else r"(?:\B)" if "NON" in name else r"(?:\b)"
        if "BEGINNING" in name:
            start = "(?m:^)" if is_line else r"\A"
            return rf"(?:{start}|\z)" if self._unfinished else start
        if name == "AT_END" and not is_line:  # Python's `$` also matches before a last line break
            self.is_exact = False
            return r"\n?\z"
        return "(?m:$)" if is_line else r"\z"

    def _character(self, kind: str, value: Any, flags: int) -> str:
        if kind == "ANY":
            return "(?s:.)" if flags & re.DOTALL else "."
        if kind != "IN":
            return _escaped(value) if kind == "LITERAL" else f"[^{_escaped(value)}]"
        members, complements = _members(value, bool(flags & re.ASCII))
        if str(value[0][0]) != "NEGATE":
            choices = [f"[^{other}]" for other in complements] + ([f"[{members}]"] if members else [])
            return f"(?:{'|'.join(choices)})"
        if complements:  # as in [^\W\d], and RE2 cannot subtract one class from another
            self.is_exact = False
            return f"[{complements[0]}]"
        return f"[^{members}]"


def _members(items: Any, is_ascii: bool) -> tuple[str, list[str]]:
    """What a character class lists, and the classes whose complements it lists."""
    members, complements = "", []
    for kind, item in items:
        if str(kind) == "LITERAL":
            members += _escaped(item)
        elif str(kind) == "RANGE":
            members += f"{_escaped(item[0])}-{_escaped(item[1])}"
        elif str(kind) == "CATEGORY":
            characters = _CLASSES[str(item).rpartition("_")[2]][is_ascii]
            if "NOT" in str(item):
                complements.append(characters)
            else:
                members += characters
    return members, complements


def _escaped(code: int) -> str:
    return chr(code) if chr(code).isascii() and chr(code).isalnum() else rf"\x{{{code:x}}}"
