"""Rewrites what only 2.x has, `"{$x}"` and methods that change a value, into the shared expressions."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from agentguard.colang.diagnostics import ColangSyntaxError, SourcePosition
from agentguard.colang.expressions import Expression, Functions, compile_expression
from agentguard.colang.v2.functions import CHANGING_METHODS, FUNCTIONS, HARMLESS_FUNCTIONS, generated_work
from agentguard.colang.v2.syntax.program import GENERATED
from agentguard.colang.v2.syntax.tokens import BRACKETS, Token, TokenLine, read_lines

_PREFIXES = ("f", "r")
_HOLE = r"\{\{|\}\}|\{((?:[^{}]|\{[^{}]*+\})++)\}"


def expression(tokens: Sequence[Token], line: TokenLine) -> Expression:
    compiled = _compiled(tokens, line)
    return compiled.drawing_on(generated_work) if line.source == GENERATED else compiled


def _compiled(tokens: Sequence[Token], line: TokenLine) -> Expression:
    if not tokens:
        raise line.expected("a value")
    first, place = tokens[0], line.place(tokens[0])
    if len(tokens) == 1 and first.kind == "variable":  # most are this or plain text, which need no parser
        name = first.text[1:]
        return Expression(first.text, place, lambda scope: scope.variables.get(name), frozenset([name]))
    if len(tokens) == 1 and (text := plain_text(first.text)) is not None:
        return constant(text, place, first.text)
    compiled = compile_expression(_rewritten(tokens, place), place, _functions(place))
    # Errors quote it as it was written.
    compiled.text = first.text + "".join(" " * (not b.touches(a)) + b.text for a, b in pairwise(tokens))
    return compiled


def _functions(place: SourcePosition) -> Functions:
    return HARMLESS_FUNCTIONS if place.source == GENERATED else FUNCTIONS


def constant(value: Any, place: SourcePosition, text: str = "") -> Expression:
    return Expression(text, place, lambda scope: value, frozenset())


def plain_text(source: str) -> str | None:
    """The value of a string literal that has no escapes and no expressions."""
    return source[1:-1] if re.fullmatch(r""""[^"\\{}]*"|'[^'\\{}]*'""", source) else None


def string_value(token: Token, place: SourcePosition) -> str:
    """Leaves braces as they are."""
    width = 3 if token.text[:3] in ('"""', "'''") else 1
    return _unescaped(token.text[width:-width], place)


def _rewritten(tokens: Sequence[Token], place: SourcePosition) -> str:
    pieces: list[str] = []
    receivers: list[int | None] = [None]  # for each open bracket, where the latest `$x.y[z]` began
    for index, token in enumerate(tokens):
        text = _interpolated(token, place) if token.kind == "string" else token.text
        if text != token.text and index and tokens[index - 1].text in _PREFIXES:
            raise ColangSyntaxError("expected no letter before a string that has braces. Remove it.", place)
        is_attribute = index > 0 and tokens[index - 1].text == "."
        if token.kind == "variable":
            receivers[-1] = index
        elif text == "(" and _changes(tokens, index) and (receiver := receivers[-1]) is not None:
            pieces[receiver] = f" change({pieces[receiver]}"
            pieces[-2:], text = [",", repr(tokens[index - 1].text)], ","
            receivers.append(None)
        elif text in BRACKETS:
            receivers.append(None)
        elif text in (")", "]", "}"):
            receivers.pop()
        elif text != "." and not is_attribute:
            receivers[-1] = None
        pieces.append(text if index == 0 or token.touches(tokens[index - 1]) else f" {text}")
    return "".join(pieces)


def _changes(tokens: Sequence[Token], bracket: int) -> bool:
    return bracket > 2 and tokens[bracket - 2].text == "." and tokens[bracket - 1].text in CHANGING_METHODS


def _interpolated(token: Token, place: SourcePosition) -> str:
    if "{" not in token.text and "}" not in token.text:
        return token.text
    return f"join_text({', '.join(_parts(string_value(token, place), place))})"


def _parts(text: str, place: SourcePosition) -> Iterator[str]:
    written = 0
    for hole in re.finditer(_HOLE, text):
        code = _hole(hole[1], place) if hole[1] else repr(hole[0][0])
        if code:
            yield repr(text[written : hole.start()])
            yield code
            written = hole.end()
    yield repr(text[written:])


def _hole(inside: str, place: SourcePosition) -> str | None:
    """None for braces that hold no expression, such as a regular expression's count or a piece of JSON."""
    if re.fullmatch(r"\d*+,?\d*+", inside):
        return None
    try:
        code = _rewritten(read_lines(f"({inside}\n)", None)[0].tokens, place)
        compile_expression(code, place, _functions(place))
    except ColangSyntaxError as error:
        if inside.lstrip().startswith("$"):
            raise ColangSyntaxError(f"in `{{{inside[:60]}}}`: {error.message}", place) from None
        return None
    return code


def _unescaped(text: str, place: SourcePosition) -> str:
    def character(escape: re.Match[str]) -> str:
        return str(ast.literal_eval(f'"{escape[0]}"'))

    try:
        with warnings.catch_warnings(action="ignore"):  # "\d" in a string is no mistake here
            return re.sub(r"(?s)\\(?:x\w{2}|u\w{4}|U\w{8}|[0-7]{1,3}|.)", character, text)
    except (SyntaxError, ValueError):
        raise ColangSyntaxError(r"expected an escape such as \n. Write a backslash as \\.", place) from None
