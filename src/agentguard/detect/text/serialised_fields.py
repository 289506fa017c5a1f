"""Where the free text is inside serialised JSON, YAML or a Python repr, without parsing all of it."""

import re
from bisect import bisect_right
from functools import cache

from agentguard.models import Span

_LABEL_CHARS = 48
_LONGEST_LABEL_WORDS = 3


class Fields:
    """The string values of several words in a text. Plain text has none: it is all one field."""

    __slots__ = ("_spans", "_text", "_values")

    def __init__(self, text: str) -> None:
        self._text = text
        self._spans = _prose_spans(text)
        self._values = set(self._spans)

    def around(self, position: int) -> Span:
        """The value that holds `position`, or else the stretch between two values."""
        spans = self._spans
        after = bisect_right(spans, (position, len(self._text)))
        if after and position < spans[after - 1][1]:
            return spans[after - 1]
        return spans[after - 1][1] if after else 0, spans[after][0] if after < len(spans) else len(self._text)

    def stands_alone(self, start: int, end: int) -> bool:
        """Whether the text at this span is a value, cell or header of its own, not part of a sentence."""
        text, (low, high) = self._text, self.around(start)
        before = text[max(low, start - _LABEL_CHARS) : start]
        if (low, high) in self._values:  # only as in "Ann Lee <ann@example.com>"
            return before.endswith("<") and text[end:high] == ">" and start - low <= _LABEL_CHARS
        after = text[end : end + _LABEL_CHARS].partition("\n")[0].lstrip(" ")
        if after and after[0] not in "\"',;|\t\r>]})":
            return False
        if after.startswith(") ") and after[2:3].islower():  # "The team (x@example.com) needs a copy"
            return False
        before = before.rpartition("\n")[2]
        label = before.rstrip(" ")
        if before.endswith(", "):
            return "@" in before or before.count(",") * _LONGEST_LABEL_WORDS > len(before.split())
        if not label or label[-1] in "\"',;|\t[=":
            return not label.endswith("href=", 0, -1)
        return label[-1] in ":-<*(" and len(label[:-1].split()) <= _LONGEST_LABEL_WORDS


def unescaped(text: str) -> str:
    """`text` with the escapes of quoted strings turned into white space, keeping every offset."""
    if "\\" not in text:
        return text
    for escape, plain in (("\\\\", "//"), ("\\\n", "  "), ("\\n", " \n"), ("\\t", "  "), ("\\r", "  ")):
        text = text.replace(escape, plain)
    return text.replace("\\", " ")


def _prose_spans(text: str) -> list[Span]:
    quoted, literal, listed, scalar = _expressions()
    if quoted.match(text):
        spans, position = [], 0
        while match := literal.match(text, position):
            position = match.end()
            spans.append((match.start(1) + 1, position - 1))
        return spans
    if listed.match(text):
        return [match.span(3) for match in scalar.finditer(text) if text.count(" ", *match.span(3)) > 1]
    return []


@cache
def _expressions() -> tuple[re.Pattern[str], ...]:
    # Every repeat is possessive, so that matching stays linear.
    double, single = r'"(?:[^"\\]++|\\.)*+"', r"'(?:[^'\\]++|\\.)*+'"
    short = r""""[^"\\ ]*+(?: [^"\\ ]*+)?+"|'[^'\\ ]*+(?: [^'\\ ]*+)?+'"""
    key = r"[a-z_][\w.@-]{0,60}+:"
    return (
        re.compile(r"""\s*+(?:[\[{(][\s\[{(]*+(?:["']|\w++\()|\w++\(\w++=)"""),
        re.compile(rf"""(?:[^"']++|{short})*+({double}|{single})""", re.DOTALL),
        re.compile(rf"(?:---\n)?+(?:- |{key}(?: [^\n]*+)?+\n++(?:[ -]|{key}))"),
        # A value runs on over the lines that are indented further than its key.
        re.compile(rf"(?m)^( *+)(?:(- )?{key} |- (?!{key}\n))([^\n]*+(?:\n++\1(?(2)  ) [^\n]*+)*+)"),
    )
