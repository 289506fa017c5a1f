"""Durations and points in time, as people type and read them."""

import re
from datetime import UTC, date, datetime, timedelta

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}


def duration(text: str) -> timedelta | None:
    """Such as `30m` or `1h30m`."""
    if not re.fullmatch(r"(?:[0-9]{1,6}[smhdw]){1,5}", text):
        return None
    return timedelta(seconds=sum(int(n) * _UNITS[unit] for n, unit in re.findall(r"(\d+)(\w)", text)))


def moment(text: str, *, end_of_day: bool = False) -> datetime | None:
    """A duration counts back from now. A time with no zone is in UTC."""
    try:
        if (ago := duration(text)) is not None:
            return datetime.now(UTC) - ago
        if len(text) <= len("2030-01-31"):
            clock = datetime.max if end_of_day else datetime.min
            return datetime.combine(date.fromisoformat(text), clock.time(), UTC)
        parsed = datetime.fromisoformat(text)
    except (ValueError, OverflowError):
        return None
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)


def shown_time(when: datetime) -> str:
    try:
        return f"{when.astimezone(UTC):%Y-%m-%d %H:%M:%S}Z"
    except OverflowError:  # a time at the edge of the calendar
        return when.isoformat()
