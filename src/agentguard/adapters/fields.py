"""Reads the fields of foreign records. A missing or null field is empty; a wrongly typed one is named."""

import math
from typing import Any

from agentguard.adapters.format import Json
from agentguard.errors import TraceError
from agentguard.files.json import to_json

_KINDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    bool: "true or false",
    int: "a number",
    float: "a number",
    type(None): "null",
}
# Seconds since the epoch stay below this until the year 5138, so a larger number is in a finer unit.
_MAX_SECONDS = 1e11


def wrong_type(field: str, expected: str, value: Any) -> TraceError:
    found = _KINDS.get(type(value), type(value).__name__)
    return TraceError(f"{field.lstrip('/')} should be {expected}, but is {found}. Correct that field.")


def string(parent: Json, key: str, origin: str = "") -> str:
    value = parent.get(key)
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    raise wrong_type(f"{origin}/{key}", "text", value)


def mapping(parent: Json, key: str, origin: str = "") -> Json:
    value = parent.get(key)
    if isinstance(value, dict):
        return value
    if value is None:
        return {}
    raise wrong_type(f"{origin}/{key}", "an object", value)


def objects(parent: Json, key: str, origin: str = "") -> list[Json]:
    value = parent.get(key)
    if value is None:
        return []
    if not isinstance(value, list):
        raise wrong_type(f"{origin}/{key}", "a list", value)
    for index, item in enumerate(value):
        if not isinstance(item, dict):
            raise wrong_type(f"{origin}/{key}/{index}", "an object", item)
    return value


def number(value: Any) -> float | None:
    """A measurement, which some formats store as text. Anything else is unknown."""
    if value is None or isinstance(value, bool):
        return None
    try:
        measured = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return measured if math.isfinite(measured) else None


def count(value: Any) -> int:
    if type(value) is int and 0 <= value < 2**53:
        return value
    return max(int(number(value) or 0), 0)


def seconds(value: Any) -> float | None:
    """Seconds since the epoch, from ISO 8601 text (UTC unless it says) or a count of s, ms, us or ns."""
    if isinstance(value, str) and value[4:5] == "-":
        from datetime import UTC, datetime

        try:
            moment = datetime.fromisoformat(value)
            return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
        except (ValueError, OverflowError):
            return None
    instant = number(value)
    while instant is not None and instant > _MAX_SECONDS:
        instant /= 1000
    return instant


def as_text(value: Any) -> str:
    """Text as it is, and other data as JSON."""
    if value is None:
        return ""
    return value if isinstance(value, str) else to_json(value)
