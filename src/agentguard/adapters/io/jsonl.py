"""Splits lines into JSON values: JSON Lines, pretty-printed JSON, or any of them joined together."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from agentguard.adapters.io import source
from agentguard.adapters.io.recovery import salvage
from agentguard.errors import TraceError
from agentguard.files.json import STRICT_FAILURES, CommentError, LenientText, decode_strictly

_OPENERS = (b"{", b"[")
_BEFORE_A_VALUE = (b",", b":", b"[")
_TRACE_KEYS = (b'"tool_calls"', b'"role"')
_PADDING = b" \t\r\n\x1e\xef\xbb\xbf\0"


class ParsedValue(Struct):
    data: Any
    line: int
    size: int  # roughly, in bytes


class NotJsonError(TraceError):
    """A line that does not even start as JSON, or a settings file with comments."""


def starts_value(line: bytes, previous: bytes) -> bool:
    """Whether `line` cannot continue the value that the last non-blank line was part of."""
    return line.startswith(_OPENERS) and not previous.rstrip().endswith(_BEFORE_A_VALUE)


def read_values(lines: Iterable[bytes], first_line: int = 1) -> Iterator[ParsedValue | TraceError]:
    """Every value, and an error for each stretch that is not one."""
    held: list[bytes] = []  # the lines of a value that spans several
    previous, start, size, number = b"", 0, 0, first_line - 1
    try:
        for number, line in enumerate(lines, first_line):
            if held and starts_value(line, previous):
                yield from _decode_lines(held, start)
                held = []
            if held:
                held.append(line)
                previous = previous if line.isspace() else line
                size += len(line)
                if size > source.MAX_RECORD_BYTES:
                    yield TraceError(source.too_large(), line=start)
                    return
            elif not line.isspace():
                try:
                    yield ParsedValue(decode_strictly(line), number, len(line))
                except STRICT_FAILURES:
                    found = list(_decode(line, number))
                    if found and _may_go_on(found[-1]):
                        held, previous, start, size = [line], line, number, len(line)
                    else:
                        yield from found
    except TraceError as fault:
        if held:
            yield from (item for item in _decode_lines(held, start) if isinstance(item, ParsedValue))
        yield TraceError(fault.message, line=number + 1 if number else None)
        return
    if held:
        yield from _decode_lines(held, start)


def _may_go_on(last: ParsedValue | TraceError) -> bool:
    return isinstance(last, TraceError) and not isinstance(last, NotJsonError)


def _decode_lines(lines: list[bytes], start: int) -> Iterator[ParsedValue | TraceError]:
    text = b"".join(lines)
    try:
        yield ParsedValue(decode_strictly(text), start, len(text))
        return
    except STRICT_FAILURES:
        found = list(_decode(text, start))
    filled = [(number, line) for number, line in enumerate(lines, start) if not line.isspace()]
    if isinstance(found[-1], TraceError) and all(line.startswith(_OPENERS) for _, line in filled):
        # A line cut off after a comma had swallowed the records below it.
        for number, line in filled:
            yield from _decode(line, number)
    else:
        yield from found


def _decode(text: bytes, line: int) -> Iterator[ParsedValue | TraceError]:
    content = text.lstrip(_PADDING)
    if not content:
        return
    if not content.startswith(_OPENERS):
        yield NotJsonError("is not valid JSON: a record starts with { or [. Remove this line.", line=line)
        return
    lenient, end = LenientText(content.decode(errors="replace"), line), 0
    while (start := lenient.next_value(end)) is not None:
        try:
            data, end = lenient.value_at(start)
        except TraceError as fault:
            if isinstance(fault, CommentError) and not any(key in content for key in _TRACE_KEYS):
                yield NotJsonError(fault.message, line=fault.line)
                return
            for item in salvage(lenient, start, fault):
                yield item if isinstance(item, TraceError) else ParsedValue(*item, len(content))
            return
        yield ParsedValue(data, lenient.line_at(start), len(content))
