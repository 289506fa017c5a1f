"""How closely an event's parameters fit those that a `match` asks for."""

import operator
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct

from agentguard.colang.sandbox import SandboxViolation

LEFT_OUT = 0.9  # the score is multiplied by this for each parameter or item that a pattern does not name
REGEX_SECONDS = 1.0
COMPARISONS = {
    "less_than": operator.lt,
    "equal_less_than": operator.le,
    "greater_than": operator.gt,
    "equal_greater_than": operator.ge,
    "not_equal_to": operator.ne,
}


class Regex(Struct, frozen=True):
    pattern: str

    def is_in(self, text: str) -> bool:
        start, words = self.pattern.startswith("^"), self.pattern.removeprefix("^")
        if type(text) is str and words.replace(" ", "").isalnum():  # common, and needs no engine to be loaded
            return text.startswith(words) if start else words in text
        return self._run("search", text) is not None

    def find_all(self, text: str) -> list[Any]:
        return list(self._run("findall", text))

    def _run(self, method: str, text: str) -> Any:
        try:
            return getattr(_compiled(self.pattern), method)(text, timeout=REGEX_SECONDS)
        except TimeoutError:
            raise SandboxViolation(
                f"a regular expression took over {REGEX_SECONDS:g} s. Simplify it"
            ) from None


class Comparison(Struct, frozen=True):
    name: str
    bound: Any


def left_out(pattern: Any, value: Any) -> int | None:
    """How many parts of `value` the pattern does not name, or None if they do not match."""
    if isinstance(pattern, Regex):
        return 0 if isinstance(value, str | int | float) and pattern.is_in(str(value)) else None
    if isinstance(pattern, Comparison):
        are_numbers = isinstance(value, int | float) and isinstance(pattern.bound, int | float)
        return 0 if are_numbers and COMPARISONS[pattern.name](value, pattern.bound) else None
    if isinstance(pattern, dict):
        return _of_mapping(pattern, value) if isinstance(value, Mapping) else None
    if isinstance(pattern, list | set):
        return _of_items(pattern, value) if isinstance(value, list | set | tuple) else None
    is_same_type = type(pattern) is type(value) or isinstance(pattern, str)
    return 0 if is_same_type and pattern == value else None


def _of_mapping(pattern: dict[Any, Any], value: Mapping[Any, Any]) -> int | None:
    total = len(value) - len(pattern)
    for key, part in pattern.items():
        if key not in value or (count := left_out(part, value[key])) is None:
            return None
        total += count
    return total


def _of_items(pattern: list[Any] | set[Any], value: Any) -> int | None:
    """A list's items must come in the pattern's order, and a set's in any."""
    total, remaining = len(value) - len(pattern), iter(value)
    for part in pattern:
        counts = (left_out(part, item) for item in (value if isinstance(pattern, set) else remaining))
        if (count := next((count for count in counts if count is not None), None)) is None:
            return None
        total += count
    return max(total, 0)


@lru_cache(maxsize=512)
def _compiled(pattern: str) -> Any:
    import regex

    try:
        return regex.compile(pattern)
    except (regex.error, OverflowError):
        raise SandboxViolation("a regular expression is not valid") from None
