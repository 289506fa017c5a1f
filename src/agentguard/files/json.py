"""JSON as real logs hold it: NaN, lone surrogates and stray bytes are read, not refused."""

import math
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from agentguard.errors import TraceError

decode_strictly = msgspec.json.Decoder().decode
STRICT_FAILURES = (msgspec.DecodeError, UnicodeError, RecursionError)
_ESCAPE = r"(?i)\\(?:ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(ud[89a-f][0-9a-f]{2})|.)"
_NOT_BETWEEN_VALUES = r"[^\s\ufeff\x1e]"  # joined files keep their marks; RFC 7464 uses a record separator


class CommentError(TraceError):
    """JSON with comments, which editors and compilers keep their settings in."""


class JsonLimitError(TraceError):
    """JSON that may be valid, and that another program may well read."""


def to_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def parse_json(text: str | bytes) -> Any:
    """The one value in `text`. Raises ValueError if it holds anything else, or bytes that are not UTF-8."""
    try:
        return decode_strictly(text)
    except STRICT_FAILURES:
        [value] = decode_leniently(text if isinstance(text, str) else text.decode())
        return value


def parse_object(text: str | bytes) -> dict[str, Any]:
    if not isinstance(value := parse_json(text), dict):
        raise ValueError("not an object")
    return value


def decode_leniently(text: str) -> Iterator[Any]:
    """Each value in `text`, up to the first fault, which is raised as a TraceError."""
    lenient, end = LenientText(text), 0
    while (start := lenient.next_value(end)) is not None:
        value, end = lenient.value_at(start)
        yield value


class LenientText:
    """Text that the strict decoder refused, read one value at a time."""

    def __init__(self, text: str, line: int = 1) -> None:
        import json

        if "\\ud" in text or "\\uD" in text:
            text = re.sub(_ESCAPE, lambda escape: "\\ufffd" if escape[1] else escape[0], text)
        self.text = text.rstrip()
        self._decode = json.JSONDecoder(parse_constant=_finite, parse_float=_finite).raw_decode
        self._offset, self._line = 0, line

    def next_value(self, offset: int) -> int | None:
        """Where the first value from `offset` on starts."""
        found = re.compile(_NOT_BETWEEN_VALUES).search(self.text, offset)
        return found.start() if found else None

    def value_at(self, start: int) -> tuple[Any, int]:
        """The value and its end. Raises TraceError."""
        from json import JSONDecodeError

        try:
            return self._decode(self.text, start)
        except JSONDecodeError as fault:
            offset = len(self.text) if fault.msg.startswith("Unterminated") else fault.pos
            raise self.fault_at(offset, _lowered(fault.msg)) from None
        except RecursionError:
            message = "is nested too deeply to read. Remove this record."
        except ValueError:
            message = "holds a number too long to read. Remove this record."
        raise JsonLimitError(message, line=self.line_at(start))

    def fault_at(self, offset: int, cause: str) -> TraceError:
        if self.text.startswith(("//", "/*"), offset):
            return CommentError(
                "is not valid JSON: it has a comment. Remove that.", line=self.line_at(offset)
            )
        column = offset - self.text.rfind("\n", 0, offset)
        cause = "it ends too early" if offset >= len(self.text) else f"{cause} at column {column}"
        message = f"is not valid JSON: {cause}. Repair or remove this record."
        return TraceError(message, line=self.line_at(offset))

    def line_at(self, offset: int) -> int:
        # Counted from the last place asked about, so that many values cost one pass.
        self._line += self.text.count("\n", self._offset, offset) - self.text.count(
            "\n", offset, self._offset
        )
        self._offset = offset
        return self._line


def _lowered(message: str) -> str:
    return message[0].lower() + message[1:].removesuffix(" at")


def _finite(text: str) -> float | None:
    value = float(text)
    return value if math.isfinite(value) else None
