"""Splits a file into logical lines of tokens."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from agentguard.colang.diagnostics import ColangSyntaxError, SourcePosition

MAX_NESTING = 50
BRACKETS = {"(": ")", "[": "]", "{": "}"}

# Inside `{$...}`, a string may use its own kind of quote.
_TOKEN = r"""(?x)[^\S\n]*+(?:
      (?P<name>[^\W\d]\w*+)
    | (?P<newline>\n)
    | (?P<variable>\$[^\W\d]\w*+)
    | (?P<string>(?s:"{3}.*?"{3}|'{3}.*?'{3})
        | (?!"{3})"(?:\{\$\w[^{}\n]*+\}|[^"\\\n]|\\.)*+"
        | (?!'{3})'(?:\{\$\w[^{}\n]*+\}|[^'\\\n]|\\.)*+')
    | (?P<number>(?:\d[\d_]*+\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?)
    | (?P<comment>\#.*+|\\\n|\Z)
    | (?P<sign>\.\.\.|->|[-+=!<>]=|.)
)"""


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    column: int

    def touches(self, before: Token) -> bool:
        return self.line == before.line and self.column == before.column + len(before.text)


class TokenLine:
    """One statement's tokens, and how far the parser has read them."""

    def __init__(self, tokens: list[Token], source: str | None, comment_indent: int) -> None:
        self.tokens = tokens
        self.source = source
        self.indent = tokens[0].column
        self.position = 0
        self.comment_indent = comment_indent  # of the deepest comment between this line and the next
        last = tokens[-1]
        self._end = Token("end", "", last.line, last.column + len(last.text))

    def peek(self, ahead: int = 0) -> Token:
        index = self.position + ahead
        return self.tokens[index] if index < len(self.tokens) else self._end

    def take(self) -> Token:
        token = self.peek()
        self.position += 1
        return token

    def accept(self, text: str) -> bool:
        found = self.peek().text == text
        self.position += found
        return found

    def expect(self, kind: str, description: str) -> Token:
        """`kind` is a kind of token or its exact text."""
        token = self.peek()
        if kind != (token.text if token.kind == "sign" else token.kind):
            raise self.expected(description)
        return self.take()

    def close(self, alternatives: str = "") -> None:
        if self.peek().kind != "end":
            raise self.expected(f"{alternatives}the end of the line")

    def take_until(self, *ends: str) -> list[Token]:
        """The tokens before the first of `ends` that stands outside brackets."""
        start, depth = self.position, 0
        while (token := self.peek()).kind != "end" and (depth or token.text not in ends):
            depth += (token.text in BRACKETS) - (token.text in (")", "]", "}"))
            self.position += 1
        return self.tokens[start : self.position]

    def take_brackets(self) -> list[Token]:
        opening = self.take()
        return [opening, *self.take_until(BRACKETS[opening.text]), self.take()]

    def place(self, token: Token | None = None) -> SourcePosition:
        token = token or self.peek()
        return SourcePosition(self.source, token.line, token.column)

    def error(self, message: str, token: Token | None = None) -> ColangSyntaxError:
        return ColangSyntaxError(message, self.place(token))

    def expected(self, description: str) -> ColangSyntaxError:
        token = self.peek()
        found = "the end of the line" if token.kind == "end" else f"`{token.text[:40]}`"
        return self.error(f"expected {description}, but found {found}.")


def read_lines(text: str, source: str | None) -> list[TokenLine]:
    """A statement goes on inside brackets, and over lines that begin with `and` or `or`."""
    statements: list[list[Token]] = []
    comments: dict[int, int] = {}
    for tokens in _bracketed_lines(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")), source):
        is_branch = len(tokens) > 1 and tokens[1].text == "when"
        if tokens[0].kind == "comment":
            comments[len(statements)] = max(tokens[0].column, comments.get(len(statements), 0))
        elif statements and tokens[0].text in ("and", "or") and not is_branch:
            statements[-1] += tokens
        else:
            statements.append(tokens)
    return [TokenLine(tokens, source, comments.get(number, 0)) for number, tokens in enumerate(statements, 1)]


def _bracketed_lines(text: str, source: str | None) -> Iterator[list[Token]]:
    tokens: list[Token] = []
    unclosed: list[Token] = []
    line, line_start = 1, 0
    for match in re.finditer(_TOKEN, text):
        kind = match.lastgroup or ""
        word, start = match[kind], match.start(kind)
        if kind == "newline":
            if tokens and not unclosed:
                yield tokens
                tokens = []
        elif kind != "comment":
            tokens.append(Token(kind, word, line, start - line_start + 1))
            if kind == "sign":
                _check_sign(tokens[-1], unclosed, source)
        elif not tokens and word.startswith("#"):
            yield [Token(kind, word, line, start - line_start + 1)]
        if "\n" in word:
            line, line_start = line + word.count("\n"), start + word.rindex("\n") + 1
    if unclosed:
        raise _error(f"expected a `{BRACKETS[unclosed[-1].text]}` to close this.", unclosed[-1], source)
    if tokens:
        yield tokens


def _check_sign(token: Token, unclosed: list[Token], source: str | None) -> None:
    if token.text in ('"', "'"):
        raise _error("expected a closing quote for this string.", token, source)
    if token.text in BRACKETS:
        unclosed.append(token)
        if len(unclosed) > MAX_NESTING:
            raise _error(f"brackets nest over {MAX_NESTING} deep. Split the statement up.", token, source)
    elif token.text in (")", "]", "}"):
        wanted = BRACKETS[unclosed.pop().text] if unclosed else None
        if wanted != token.text:
            expectation = f"`{wanted}`" if wanted else "an opening bracket first"
            raise _error(f"expected {expectation}, but found `{token.text}`.", token, source)


def _error(message: str, token: Token, source: str | None) -> ColangSyntaxError:
    return ColangSyntaxError(message, SourcePosition(source, token.line, token.column))
