"""Reads what a model meant as JSON, as the client libraries that repair and then run it would."""

import re
from typing import Any

from agentguard.errors import LimitExceededError
from agentguard.models.json_value import MAX_DEPTH

_QUOTES = {'"': '"', "'": "'", "`": "`", "\u201c": "\u201d", "\u2018": "\u2019"}
_BETWEEN = r"(?:[\s,:]++|//[^\n]*+|/\*(?:[^*]|\*(?!/))*+(?:\*/)?)*+"
# A quote that is not escaped ends its string only where the structure goes on.
_GOES_ON = (
    r"""\s*+(?:\Z|[}\]]\s*+(?:\Z|[,{}\]`])|["'][\w-]++["']\s*+:|/[/*]"""
    r"""|,\s*+(?:\Z|[}\]{\["'`\u201c\u2018/]|[\w-]++\s*+[:,\]]))"""
)
_ESCAPE = r"(?s)\\(?:u([0-9a-fA-F]{4})|(.))"
_LETTERS = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "/": "/", "\\": "\\", '"': '"', "'": "'"}


def repaired(text: str) -> list[Any]:
    """The objects and arrays in `text`. A repeated key starts another object, so that no value is lost."""
    if re.match(r'[\s{\[]++\\"', text):  # escaped once too often
        text = re.sub(_ESCAPE, _character, text)
    if re.match(r"""\s*+["'][\w-]++["']\s*+:""", text):  # the opening brace was the prompt's
        text = "{" + text
    values: list[Any] = []
    open_values: list[Any] = []
    key: str | None = None
    at, between = 0, re.compile(_BETWEEN)
    while at < len(text):
        if not open_values:
            if not (start := re.compile(r"[{\[]").search(text, at)):
                break
            at = start.start()
        at = between.match(text, at).end()  # type: ignore[union-attr]
        if at >= len(text) or text[at] in "}]":
            open_values, key, at = open_values[:-1], None, at + 1
            continue
        parent = open_values[-1] if open_values else values
        is_key = isinstance(parent, dict) and key is None
        value, at = _value(text, at, is_key=is_key)
        if is_key and isinstance(value, str):
            key = value
        elif isinstance(parent, list):
            parent.append(value)
        else:
            if (name := key or "") in parent:
                values.append({name: value})
            else:
                parent[name] = value
            key = None
        if not isinstance(value, str):
            open_values.append(value)
            if len(open_values) > MAX_DEPTH:
                raise LimitExceededError(f"broken JSON is nested more than {MAX_DEPTH} levels deep")
    return values


def _value(text: str, at: int, *, is_key: bool) -> tuple[Any, int]:
    """A container comes back empty, and whatever else as text."""
    if text[at] in "{[":
        return {} if text[at] == "{" else [], at + 1
    if closing := _QUOTES.get(text[at]):
        ending = rf"(?s)\\.|({closing})" + ("" if is_key else f"(?={_GOES_ON})")
        ends = (found.start() for found in re.compile(ending).finditer(text, at + 1) if found[1])
        end = next(ends, len(text))
        body = text[at + 1 : end] if end < len(text) else text[at + 1 :].rstrip("}] \n")
        return re.sub(_ESCAPE, _character, body), end + 1
    stop = re.compile(r"[:,}\]]" if is_key else r"[,}\]\n]").search(text, at + 1)
    end = stop.start() if stop else len(text)
    return text[at:end].strip(" \t\r\n\"'"), end


def _character(escape: re.Match[str]) -> str:
    if escape[2]:
        return _LETTERS.get(escape[2], escape[0])
    code = int(escape[1], 16)
    return "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)
