"""Colang 1.0 text as a tree of logical lines: comments set aside, continuations joined, blocks nested."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msgspec import Struct, field

from agentguard.colang.diagnostics import ColangSyntaxError, SourcePosition

MAX_NESTING = 50

_TOKEN = r"""(?<!\\)"(?:[^"\\]|\\.)*+"|(?<![\w\\])'(?:[^'\\]|\\.)*+'|[#()\[\]{}]"""
_MAY_SPAN_LINES = r"\$|(?:set|if|elif|else if|while|check|execute|run|create|event|do)\b"


class SourceLine(Struct):
    text: str
    place: SourcePosition
    indent: int
    last_line: int
    comment: str = ""
    children: list[SourceLine] = field(default_factory=list)

    def error(self, message: str) -> ColangSyntaxError:
        return ColangSyntaxError(message, self.place)

    def refuse_block(self) -> None:
        if self.children:
            raise self.children[0].error("this line is indented too far. Line it up with the one above.")

    def place_of(self, tail: str) -> SourcePosition:
        """Where a part of this line starts."""
        return self.place.shifted(max(self.text.rfind(tail), 0))


def read_blocks(rows: list[str], source: str | None) -> list[SourceLine]:
    root = SourceLine("", SourcePosition(source), -1, 0)
    open_blocks = [root]
    for line in _Reader(rows, source):
        while line.indent <= open_blocks[-1].indent:
            open_blocks.pop()
        if len(open_blocks) > MAX_NESTING:
            raise line.error(f"blocks nest over {MAX_NESTING} deep. Move some into a subflow.")
        open_blocks[-1].children.append(line)
        for block in open_blocks:
            block.last_line = line.last_line
        open_blocks.append(line)
    return root.children


class _Reader:
    def __init__(self, rows: list[str], source: str | None) -> None:
        self._rows = rows
        self._source = source
        self._read = 0

    def __iter__(self) -> Iterator[SourceLine]:
        comments: list[str] = []
        while (row := self._next()) is not None:
            text = row.strip()
            margin = row[: len(row) - len(row.lstrip())]
            place = SourcePosition(self._source, self._read, len(margin) + 1)
            if text.startswith("#"):
                comments.append(text[1:].strip())
            elif text.startswith('"""'):
                comments.append(self._docstring(text, place))
            elif text:
                text = self._quoted(text, place) if text[0] == '"' else self._statement(text, place)
                yield SourceLine(text, place, len(margin.expandtabs(4)), self._read, "\n".join(comments))
                comments = []

    def _next(self) -> str | None:
        if self._read == len(self._rows):
            return None
        self._read += 1
        return self._rows[self._read - 1]

    def _docstring(self, text: str, place: SourcePosition) -> str:
        parts = [text[3:]]
        while '"""' not in parts[-1]:
            if (row := self._next()) is None:
                raise ColangSyntaxError('this comment never ends. Close it with """.', place)
            parts.append(row.strip())
        return "\n".join(parts).partition('"""')[0].strip()

    def _quoted(self, text: str, place: SourcePosition) -> str:
        """A text may hold bare quotes, and runs on until a line ends in one."""
        if closed := re.match(r'("(?:[^"\\]|\\.)*+"),?\s*+(?:#|$)', text):
            return closed[1]
        parts = [text]
        while not parts[-1].endswith('"') or parts == ['"']:
            row = self._next()
            if row is None or re.match(r'define |\s*"\w', row):
                raise ColangSyntaxError('this text never ends. Close it with ".', place)
            parts.append(row.strip())
        return "\n".join(parts)

    def _statement(self, text: str, place: SourcePosition) -> str:
        """Runs on after a backslash or `or`, and inside the brackets of an expression."""
        counts_brackets = re.match(_MAY_SPAN_LINES, text) is not None
        parts, depth = [], 0
        while True:
            code, opened = _without_comment(text)
            depth += opened if counts_brackets else 0
            parts.append(code.removesuffix("\\").rstrip())
            if depth <= 0 and not code.endswith(("\\", " or")):
                return " ".join(parts)
            row = self._next()
            if row is None or row.startswith("define "):
                remedy = "Close the bracket." if depth > 0 else "Finish it on the next line."
                raise ColangSyntaxError(f"this statement never ends. {remedy}", place)
            text = row.strip()


def _without_comment(text: str) -> tuple[str, int]:
    """The code before any `#`, and how many brackets it leaves open."""
    opened = 0
    for token in re.finditer(_TOKEN, text):
        if token[0] == "#":
            return text[: token.start()].rstrip(), opened
        opened += (token[0] in "([{") - (token[0] in ")]}")
    return text, opened


def split_arguments(text: str) -> list[str]:
    """Splits at the commas that are outside quotes and brackets."""
    parts, start, depth = [], 0, 0
    for token in re.finditer(f"{_TOKEN}|,", text):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "," and depth == 0:
            parts.append(text[start : token.start()])
            start = token.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def unquote(text: str) -> str:
    return re.sub(r'\\(["n])', lambda escape: "\n" if escape[1] == "n" else '"', text[1:-1])
