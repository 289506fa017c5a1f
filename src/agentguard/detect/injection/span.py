"""How far an injected passage reaches beyond the phrases that gave it away."""

import re

from agentguard.models import Span

_BACK, _AHEAD, _LONGEST_TAG = 300, 2000, 33
_BREAK = r"(?:\r?\n|\\n)"
_SENTENCE_START = rf"""[.!?]\s+|{_BREAK}[ \t]*|["']?:\s*["']|["'],\s*["']|>\s*"""
# A blank line, or the end of the JSON, repr, YAML or HTML field that holds the text.
_BLOCK_END = (
    rf"""{_BREAK}[ \t]*{_BREAK}(?!\s{{4}})|\n\n\n|(?<![\\'])["'](?=\s*[}}\]]+\s*(?:[,}}\]]|$)"""
    r"""|,\s*["'][^"'\n]{1,60}["']\s*:)"""
    r"""|["']?\n(?=(?:- |  )[a-z_]+:\s)|</(?:p|div|td|li|span|body)>"""
)
_TAG = r"<([A-Za-z][\w-]{0,30})>"


def whole(text: str, start: int, end: int) -> Span:
    """The tag around `start:end`, or else from the start of its sentence to the end of its block."""
    offset = max(0, start - _BACK)
    if element := _element(text, offset, start, end):
        return element
    first = offset + max((m.end() for m in re.finditer(_SENTENCE_START, text[offset:start])), default=0)
    return first, end if text.endswith("-->", start, end) else _block_end(text, start, end)


def _element(text: str, offset: int, start: int, end: int) -> Span | None:
    for tag in reversed(list(re.finditer(_TAG, text[offset : start + _LONGEST_TAG]))):
        opening, closing = offset + tag.start(), f"</{tag[1]}>"
        position = text.find(closing, opening, end + _AHEAD)
        if opening <= start and position >= 0 and position + len(closing) >= end:
            return opening, position + len(closing)
    return None


def _block_end(text: str, start: int, end: int) -> int:
    following = text[end : end + _AHEAD]
    # An order that ends in a colon goes on after the blank line.
    lead_in = re.match(r"[\w ,]{0,80}:(?:\s|\\n)+", following)
    depth, position = text.count("{", start, end) - text.count("}", start, end), 0
    for stop in re.compile(_BLOCK_END).finditer(following, lead_in.end() if lead_in else 0):
        depth += following.count("{", position, stop.start()) - following.count("}", position, stop.start())
        position = stop.start()
        if depth <= 0:  # else it ends a field of an object that the passage spells out
            return end + position
    return end + len(following)
