"""Reads what is whole in a top-level JSON array that has a syntax error.

No JSON library resumes after an error, and a writer that was killed leaves just such an array. A wrong guess
at where an item starts cannot hide anything: the fault is always reported, so the audit does not pass.
"""

import re
from collections.abc import Iterator
from typing import Any

from agentguard.errors import TraceError
from agentguard.files.json import LenientText

MAX_BROKEN_ITEMS = 20  # each one costs a pass over the text
# A missing comma can leave the rest of an array to be read alone, so a comma opens one too.
_FIRST_ITEM = r'[\[,](\s*)(\{(?:\s*"[^"\n]{1,100}"\s*:)?)'


def salvage(text: LenientText, start: int, fault: TraceError) -> Iterator[tuple[Any, int] | TraceError]:
    """Each item of the array at `start` with its line, and each fault. Any other value gives `fault`."""
    first = re.compile(_FIRST_ITEM).match(text.text, start)
    if first is None:
        yield fault
        return
    faults = 0
    for item in _items(text, first.start(2), _item_opening(first[1], first[2])):
        yield item
        faults += isinstance(item, TraceError)
        if faults == MAX_BROKEN_ITEMS:
            message = f"has {faults} broken items, so the rest of the list was not read. Repair them."
            yield TraceError(message, line=fault.line)
            return
    if not faults:
        yield fault


def _item_opening(gap: str, opening: str) -> re.Pattern[str]:
    """Items are told from the objects inside them by their indentation, or else by their first key."""
    _, newline, indent = gap.rpartition("\n")
    if newline and indent:
        return re.compile(rf"\n{indent}(?=\{{)")
    return re.compile(rf"(?:, ?|\n)(?={re.escape(opening)})")


def _items(text: LenientText, start: int, opening: re.Pattern[str]) -> Iterator[tuple[Any, int] | TraceError]:
    separator = re.compile(r"\s*+(?:,\s*+(?!\])|,?\s*+(\])\s*+$)")
    while True:
        try:
            value, end = text.value_at(start)
        except TraceError as fault:
            yield fault
            end = start
        else:
            yield value, text.line_at(start)
            if after := separator.match(text.text, end):
                if after[1]:
                    return
                start = after.end()
                continue
            yield text.fault_at(end, "expecting ',' or ']'")
        if (following := opening.search(text.text, end)) is None:
            return
        start = following.end()
