"""PEM private keys: whole, escaped inside a string, with numbered lines, or cut short."""

from collections.abc import Iterator
from itertools import pairwise

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.text.rewrite import LabelledSpan

PRIVATE_KEY = "private key"
LONGEST_KEY_CHARS = 16_384
SIGNAL = Pattern(r"PRIVATE KEY(?: BLOCK)? ?----")

_MARKER = Pattern(r"-{4,5} ?(BEGIN|END) [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)? ?-{4,5}")
_BASE64 = r"(?:[A-Za-z0-9+/=]|\\/)"
_BREAK = r"(?:\\+[nr]|[\r\n])"
# What may stand between two lines: escapes, quotes, indentation, line numbers, diff marks.
_GAP = r"(?:\\+[nrt]|[^A-Za-z])"
_HEADERS = rf"(?:{_GAP}*(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]*)*"
_FULL_LINE = Pattern(rf"{_BASE64}{{40}}")
_OPENING = Pattern(
    rf"^{_HEADERS}(?:(?:{_GAP}*?{_BASE64}{{20,}})+(?:{_BREAK}+{_BASE64}+)?"
    rf"|(?:{_BREAK}|\s)*(?:MI|MH|b3Bl){_BASE64}+|{_BREAK}+{_BASE64}{{3,}}{_BREAK}*$)"
)
_CLOSING = Pattern(rf"(?:{_BASE64}{{40,}}{_GAP}+)+(?:{_BASE64}+{_GAP}*)?$")


def find_private_keys(text: str) -> Iterator[LabelledSpan]:
    """A marker with no key material beside it, as in a grep pattern or a parser, is not a key."""
    markers = [LabelledSpan(match[1], *match.span()) for match in _MARKER.finditer(text)]
    edges = [LabelledSpan("", 0, 0), *markers, LabelledSpan("", len(text), len(text))]
    for left, right in pairwise(edges):
        if left.kind == "BEGIN":
            body = text[left.end : min(right.start, left.end + LONGEST_KEY_CHARS)]
            opening = _OPENING.search(body)
            closed = right.kind == "END" and left.end + len(body) == right.start
            if closed and (opening or _FULL_LINE.search(body)):
                yield LabelledSpan(PRIVATE_KEY, left.start, right.end)
            elif opening:
                yield LabelledSpan(PRIVATE_KEY, left.start, left.end + opening.end())
        elif right.kind == "END":
            start = max(left.end, right.start - LONGEST_KEY_CHARS)
            if closing := _CLOSING.search(text[start : right.start]):
                yield LabelledSpan(PRIVATE_KEY, start + closing.start(), right.end)
