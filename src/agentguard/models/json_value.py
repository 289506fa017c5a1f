"""Turns any Python value into JSON-like data, so that rules and recordings see the same thing."""

import codecs
import math
import os
from collections import UserString
from collections.abc import Mapping, Sequence, Set, ValuesView
from enum import Enum
from types import MemberDescriptorType
from typing import Any

from msgspec import Struct, structs

from agentguard.errors import LimitExceededError

MAX_DEPTH = 100
MAX_VALUES = 2_000_000
CYCLE = "<cycle>"
_INT_BITS = 2000  # far below the size at which str(int) refuses or turns quadratic


def pointer_token(key: object) -> str:
    """A key as one step of a JSON pointer."""
    return str(key).replace("~", "~0").replace("/", "~1")


def well_formed(text: str) -> str:
    """Replace each lone surrogate, which no encoder accepts, keeping every offset."""
    if text.isascii():
        return text
    try:
        text.encode()
    except UnicodeEncodeError:
        return text.encode("utf-32-le", "surrogatepass").decode("utf-32-le", "replace")
    return text


def to_plain(value: Any) -> Any:
    """A copy of `value` made only of dicts, lists, strings, numbers, booleans and None."""
    if type(value) is str:
        return well_formed(value)
    return _Copier().copy(value)


class _Copier:
    def __init__(self) -> None:
        self._open: set[int] = set()
        self._values = 0

    def copy(self, value: Any) -> Any:
        kind = type(value)
        if kind is str:
            return well_formed(value)
        if value is None or kind is bool:
            return value
        if kind is int:
            return value if value.bit_length() < _INT_BITS else hex(value)
        if kind is float:
            return value if math.isfinite(value) else None
        if id(value) in self._open:
            return CYCLE
        if len(self._open) >= MAX_DEPTH:
            raise LimitExceededError(f"the value is nested more than {MAX_DEPTH} levels deep")
        self._open.add(id(value))
        copied = self._container(value) if kind is dict or kind is list else self.copy(_simplify(value))
        self._open.discard(id(value))
        return copied

    def _container(self, value: dict[Any, Any] | list[Any]) -> Any:
        # Shared references can make a small object graph expand without end.
        self._values += len(value)
        if self._values > MAX_VALUES:
            raise LimitExceededError(f"the value holds more than {MAX_VALUES:,} items")
        if isinstance(value, list):
            return [self.copy(item) for item in value]
        copied: dict[str, Any] = {}
        for key, item in value.items():
            name = key if type(key) is str and key.isascii() else well_formed(str(key))
            while name in copied:  # 1 and "1" are two keys, and neither value may hide the other
                name += f" ({len(copied)})"
            copied[name] = self.copy(item)
        return copied


def _simplify(value: Any) -> Any:
    """One step from a foreign object toward plain data. Iterators are never consumed."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int | float):
        return int(value) if isinstance(value, int) else float(value)
    if isinstance(value, bytes | bytearray | memoryview):
        data = bytes(value)
        is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf-16" if is_wide else "utf-8", errors="replace")
    if isinstance(value, range | UserString):
        return str(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence | ValuesView):
        return list(value)
    if isinstance(value, Set):
        return sorted(value, key=repr)
    return _fields(value)


def _fields(value: Any) -> Any:
    kind = type(value)
    if isinstance(value, Struct):
        return structs.asdict(value)
    if hasattr(kind, "__dataclass_fields__"):
        return {name: getattr(value, name, None) for name in kind.__dataclass_fields__}
    if hasattr(kind, "model_dump"):
        return dict(value)  # unlike model_dump, this survives cycles and hides no excluded field
    describes_itself = any("__str__" in vars(base) for base in kind.__mro__[:-1])
    if describes_itself or callable(value):
        return str(value)
    slots = [
        name
        for base in kind.__mro__
        for name, item in vars(base).items()
        if isinstance(item, MemberDescriptorType)
    ]
    names = [name for name in (*getattr(value, "__dict__", ()), *slots) if not name.startswith("_")]
    return {name: getattr(value, name, None) for name in names} or str(value)
