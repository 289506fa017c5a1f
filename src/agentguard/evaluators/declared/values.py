"""The single values inside a call's arguments or a tool's result, each with the keys that lead to it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from agentguard.adapters.io.embedded_json import decoded
from agentguard.evaluators.analysis.arguments import is_named
from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.models import ToolRequest
from agentguard.models.json_value import pointer_token, to_plain
from agentguard.models.numbers import spelling

_LONGEST_CACHED_PATH = 200
_HOLDS_A_NUMBER = re.compile(r"\d{5}").search  # longer than in `sha256` or `iso8601`
_is_named = lru_cache(maxsize=4096)(is_named)


class Scalar(NamedTuple):
    keys: tuple[str, ...]
    pointer: str
    value: str | int | float | bool

    @property
    def text(self) -> str:
        return spelling(self.value)

    @property
    def leaf(self) -> Leaf:
        return Leaf(self.pointer, self.keys[-1] if self.keys else "arguments", str(self.value))

    def is_under(self, name: str) -> bool:
        short = sum(map(len, self.keys)) <= _LONGEST_CACHED_PATH
        return (_is_named if short else is_named)(self.keys, name)


def scalars(value: Any, keys: tuple[str, ...] = (), pointer: str = "") -> Iterator[Scalar]:
    """A key that is no name, such as an address or an account number, is a value too."""
    if type(value) is dict:
        for key, item in value.items():
            inner = f"{pointer}/{pointer_token(key)[:200]}"
            if not key.replace("-", "_").isidentifier() or _HOLDS_A_NUMBER(key):
                yield Scalar(keys, inner, key)
            yield from scalars(item, (*keys, key), inner)
    elif type(value) is list:
        for position, item in enumerate(value):
            yield from scalars(item, keys, f"{pointer}/{position}")
    elif value is not None:
        yield Scalar(keys, pointer, value)


def call_scalars(seen: Inspection[ToolRequest]) -> list[Scalar]:
    """For `seen.shared`."""
    return list(scalars(seen.event.arguments, (), "/arguments"))


def is_unreadable(call: ToolRequest) -> bool:
    return call.malformed or call.arguments is None


def values_of(seen: Inspection[ToolRequest], name: str) -> list[Scalar]:
    return [scalar for scalar in seen.shared(call_scalars) if scalar.is_under(name)]


def possible_values_of(seen: Inspection[ToolRequest], name: str) -> list[Scalar]:
    """All that a tool might take for the argument: also unnamed values, and those in JSON held in text."""
    found = []
    for scalar in seen.shared(call_scalars):
        if scalar.is_under(name) or (not scalar.keys and type(seen.event.arguments) is not dict):
            found.append(scalar)
        elif (inner := as_data(scalar.value)) is not scalar.value:
            held = scalars(inner, scalar.keys)
            found += [item._replace(pointer=scalar.pointer) for item in held if item.is_under(name)]
    return found


def as_data(value: Any) -> Any:
    """What a text spells in JSON or as a Python literal, which is how most fronts get a result."""
    data = decoded(value)
    return value if data is value else to_plain(data)
