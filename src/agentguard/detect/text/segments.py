"""Splits a result into fields and sentences, also inside serialised JSON, YAML or a Python repr."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from agentguard.detect.regex.lazy import compiled
from agentguard.detect.text.lookup import UNSPACED
from agentguard.models import Span

LONGEST_SEGMENT = 500
_LONGEST_FIELD_WORDS = 2
_LONGEST_UNSPACED_FIELD = 10  # characters of a script that has no spaces

# Every repeat is possessive, so that matching stays linear.
_DOUBLE, _SINGLE = r'"(?:[^"\\]++|\\.)*+"', r"'(?:[^'\\]++|\\.)*+'"
_KEY = r"[a-z_][\w.@-]{0,60}+:"
_QUOTED = r"""\s*+(?:[\[{(][\s\[{(]*+(?:["']|\w++\()|\w++\(\w++=)"""
_LITERAL = rf"""(?s)[^"']*+({_DOUBLE}|{_SINGLE})"""
_LISTED = rf"(?:---\n)?+(?:- {_KEY}|{_KEY}(?: [^\n]*+)?+\n++(?:[ -]|{_KEY}))"
# A value runs on over the lines that are indented further than its key.
_SCALAR = rf"(?m)^( *+)(?:(- )?{_KEY} |- (?!{_KEY}\n))([^\n]*+(?:\n++\1(?(2)  ) [^\n]*+)*+)"
_BREAK = (
    r"""[.!?]["')]?+\s++(?![a-z])|[。！？।؟]|\\u(?:3002|ff01|ff1f)|\\n"""
    r"|\n(?![ \t]*+[a-z]++[ ,.])"  # a line that starts in the middle of a sentence was only wrapped
    r"|</?(?:p|div|li|tr|br|h\d|span|section)\b[^<>]{0,200}+>|<!--|-->"
)
_ESCAPE = r"(?s)\\(?:u([0-9a-fA-F]{4})|\n\s*+\\?|.)"


class Segment(NamedTuple):
    start: int
    end: int
    text: str  # with its escapes undone
    holder: Span  # the whole string value that it is part of
    is_field: bool  # too short to say anything, or the structure between values


def segments(text: str) -> Iterator[Segment]:
    position = 0
    for holder in _values(text):
        if not _is_short(_unescaped(text[slice(*holder)])):
            yield from _structure(text, position, holder[0])
            yield from sentences(text, holder)
            position = holder[1]
    yield from _structure(text, position, len(text))


def _values(text: str) -> Iterator[Span]:
    """The string values of serialised data. Plain text is all one value."""
    position = 0
    if compiled(_QUOTED).match(text):
        while match := compiled(_LITERAL).match(text, position):
            position = match.end()
            yield match.start(1) + 1, position - 1
    elif compiled(_LISTED).match(text):
        for match in compiled(_SCALAR).finditer(text):
            yield position, match.start()  # lines that are no YAML after all
            yield match.span(3)
            position = match.end()
    yield position, len(text)


def _is_short(value: str) -> bool:
    if len(value.split(None, _LONGEST_FIELD_WORDS)) > _LONGEST_FIELD_WORDS:
        return False
    return value.isascii() or len(compiled(UNSPACED).findall(value)) <= _LONGEST_UNSPACED_FIELD


def _structure(text: str, start: int, end: int) -> Iterator[Segment]:
    if start < end:
        yield Segment(start, end, _unescaped(text[start:end]), (start, end), is_field=True)


def sentences(text: str, holder: Span) -> Iterator[Segment]:
    start, last = holder
    for end in [*(match.end() for match in compiled(_BREAK).finditer(text, start, last)), last]:
        while start < end:
            stop = end
            if end - start > LONGEST_SEGMENT:
                space = text.rfind(" ", start + LONGEST_SEGMENT // 2, start + LONGEST_SEGMENT)
                stop = space + 1 if space > 0 else start + LONGEST_SEGMENT
            if len(sentence := _unescaped(text[start:stop]).strip()) > 1:
                yield Segment(start, start + len(text[start:stop].rstrip()), sentence, holder, is_field=False)
            start = stop


def _unescaped(text: str) -> str:
    return compiled(_ESCAPE).sub(_character, text) if "\\" in text else text


def _character(escape: re.Match[str]) -> str:
    if escape[1]:
        code = int(escape[1], 16)
        return " " if 0xD800 <= code <= 0xDFFF else chr(code)
    return " " if escape[0][1] in "nrt\n" else escape[0][1] if escape[0][1] in "\"'/\\" else escape[0]
