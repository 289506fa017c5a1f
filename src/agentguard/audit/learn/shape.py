"""The narrowest JSON Schema that fits the values seen, with room for what a small sample hides."""

import math
import re
from decimal import Decimal
from typing import Any

from agentguard.audit.destinations import is_recipient
from agentguard.models.numbers import is_plain_number, number_of

_TYPES = {str: "string", bool: "boolean", int: "number", float: "number", dict: "object", list: "array"}
_MOST_KEYS = 50  # an object with more is a map, whose keys are data
_ENOUGH_TO_REQUIRE = 20
_DEEPEST = 6
_HEADROOM = Decimal("1.5")
_LARGEST_QUANTITY = 10**15


def is_identifier(key: str) -> bool:
    return is_recipient(key) or re.search(r"(?i:(?:^|_)ids?$)|[a-z]Ids?$", key) is not None


def with_headroom(most: Decimal | int) -> int:
    """Rounded up to two digits, so that it reads as a limit and not as a value from the runs."""
    limit = math.ceil(most * _HEADROOM)
    unit: int = 10 ** max(len(str(limit)) - 2, 0)
    return -(-limit // unit) * unit


class Shape:
    def __init__(self) -> None:
        self._count = 0
        self._objects = 0
        self._types: set[str] = set()
        self._keys: dict[str, Shape] | None = {}
        self._items: Shape | None = None
        self._range: tuple[Decimal, Decimal] | None = (Decimal(0), Decimal(0))
        self._has_quantities = False

    def add(self, value: Any, depth: int = 0) -> None:
        self._count += 1
        self._types.add(_TYPES.get(type(value), "null"))
        if isinstance(value, dict):
            self._objects += 1
            self._add_keys(value, depth)
        elif isinstance(value, list) and depth < _DEEPEST:
            for item in value:
                self._items = self._items or Shape()
                self._items.add(item, depth + 1)
        elif value is not None:
            self._add_quantity(value)

    def schema(self, *, bounded: bool = False) -> dict[str, Any]:
        """If `bounded`, numbers other than ids get a minimum and a maximum."""
        types = sorted(self._types)
        schema: dict[str, Any] = {"type": types[0] if len(types) == 1 else types}
        if bounded and self._range and self._has_quantities:
            schema |= {
                "minimum": -with_headroom(-self._range[0]),
                "maximum": with_headroom(self._range[1] or 1),
            }
        if self._objects and self._keys is not None:
            keys = sorted(self._keys.items())
            schema["additionalProperties"] = False
            if required := [k for k, shape in keys if shape._count == self._objects >= _ENOUGH_TO_REQUIRE]:
                schema["required"] = required
            schema["properties"] = {
                key: shape.schema(bounded=bounded and not is_identifier(key)) for key, shape in keys
            }
        if self._items:
            schema["items"] = self._items.schema(bounded=bounded)
        return schema

    def _add_quantity(self, value: Any) -> None:
        """Text of digits alone may be a code. With a point in it, it is how a Decimal is recorded."""
        is_text = isinstance(value, str)
        number = None if is_text and not is_plain_number(value) else number_of(value)
        if number is None or abs(number) > _LARGEST_QUANTITY:
            self._range = None
        elif self._range:
            self._range = min(self._range[0], number), max(self._range[1], number)
            self._has_quantities |= not is_text or "." in value

    def _add_keys(self, value: dict[str, Any], depth: int) -> None:
        for key, item in value.items():
            if self._keys is None:
                return
            is_name = len(key) < 40 and key.replace("-", "_").strip("_$@").isidentifier()
            if not is_name or depth >= _DEEPEST or len(self._keys) > _MOST_KEYS:
                self._keys = None
            else:
                self._keys.setdefault(key, Shape()).add(item, depth + 1)
