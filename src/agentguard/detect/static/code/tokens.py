"""Splits code into tokens and nests them by their brackets. One reading serves every language."""

import re
import unicodedata
from typing import NamedTuple

from agentguard.detect.static.host_model import MAX_NESTING
from agentguard.errors import LimitExceededError
from agentguard.models import Span

MAX_CODE_CHARS = 2**20
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_REST = (
    r"|(?P<string>(?<!\\)(?P<prefix>[rbfuRBFU]{0,2})"  # escaped quotes would each start a search to the end
    r"(?P<body>'''(?:[^\\]|\\.)*?'''|\"\"\"(?:[^\\]|\\.)*?\"\"\""
    r"""|'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+"|`(?:[^`\\]|\\.)*+`))"""
    r"|(?P<name>(?:(?<!\$)\$++)?\w++)|(?P<sign>[=!<>]==?|=>|->|::|\+=|:=|\?\.|[^\s\\]|\n)"
)
_PYTHON = r"(?P<skip>\#[^\n]*+|\\\n)|(?P<shell>(?<![^\n])[ \t]*+(?:!|%(?:system|sx) )[^\n]++)" + _REST
_JAVASCRIPT = (
    r"(?P<skip>//[^\n]*+|/\*(?:[^*]|\*(?!/))*+(?:\*/)?|\A\#![^\n]*+)"
    r"|(?P<regex>(?<=[(=,])\s?/(?![/*])(?:[^/\\\n]|\\.){1,200}+/)" + _REST
)


class CodeToken(NamedTuple):
    kind: str  # name, string, sign, regex, shell, or the opening bracket of a group
    text: str = ""
    prefix: str = ""  # of a string, with ` for a template
    inner: "tuple[CodeToken, ...]" = ()
    span: Span = (0, 0)


def looks_like_javascript(code: str) -> bool:
    return bool(
        re.search(
            r"(?m)(?:^|[;{])[ \t]*+(?:(?:const|let|var) |//|/\*|console\.|import .{0,200} from ['\"])", code
        )
    )


def tokenise(code: str, *, javascript: bool) -> tuple[CodeToken, ...]:
    if len(code) > MAX_CODE_CHARS:
        raise LimitExceededError(f"the code is longer than {MAX_CODE_CHARS // 2**20} MB")
    groups: list[tuple[str, list[CodeToken]]] = [("", [])]
    for match in re.finditer(_JAVASCRIPT if javascript else _PYTHON, code, re.DOTALL):
        kind, text = match.lastgroup or "", match[0]
        if text in _CLOSING:
            if len(groups) > MAX_NESTING:
                raise LimitExceededError(f"the code is nested more than {MAX_NESTING} levels deep")
            groups.append((text, []))
        elif text == _CLOSING.get(groups[-1][0]):
            _close(groups, match.end())
        elif kind == "string":
            body = match["body"]
            quotes = 3 if len(body) >= 6 and body[:3] in ("'''", '"""') else 1
            prefix = "`" if body[0] == "`" else match["prefix"].lower()
            groups[-1][1].append(CodeToken(kind, body[quotes:-quotes], prefix, span=match.span()))
        elif kind != "skip":  # Python folds look-alike letters in names
            groups[-1][1].append(CodeToken(kind, unicodedata.normalize("NFKC", text), span=match.span()))
    while len(groups) > 1:
        _close(groups, len(code))
    return tuple(groups[0][1])


def _close(groups: list[tuple[str, list[CodeToken]]], end: int) -> None:
    bracket, inner = groups.pop()
    groups[-1][1].append(
        CodeToken(bracket, inner=tuple(inner), span=(inner[0].span[0] if inner else end, end))
    )


def split(tokens: tuple[CodeToken, ...], separators: tuple[str, ...]) -> list[tuple[CodeToken, ...]]:
    parts: list[list[CodeToken]] = [[]]
    for token in tokens:
        if token.kind == "sign" and token.text in separators:
            parts.append([])
        elif token.kind != "sign" or token.text != "\n":
            parts[-1].append(token)
    return [tuple(part) for part in parts if part]
