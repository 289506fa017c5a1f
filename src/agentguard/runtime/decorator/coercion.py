"""Puts redacted or masked data back into the types that a tool and its caller expect."""

import copy
from pathlib import PurePath
from typing import Any

from msgspec import Struct, structs

from agentguard.models.json_value import to_plain


def retyped(original: Any, changed: Any) -> Any:
    """`changed`, an edited plain copy of `original`, in its types. An unknown type stays plain."""
    return _retyped(original, to_plain(original), changed)


def _retyped(original: Any, before: Any, after: Any) -> Any:
    if before == after:
        return original
    if isinstance(after, str):
        if isinstance(original, bytes | bytearray):
            return type(original)(after.encode())
        return type(original)(after) if isinstance(original, PurePath) else after
    if isinstance(after, list) and isinstance(original, list | tuple) and len(original) == len(after):
        items = [_retyped(*versions) for versions in zip(original, before, after, strict=True)]
        if hasattr(original, "_make"):
            return original._make(items)
        return tuple(items) if isinstance(original, tuple) else items
    if isinstance(after, dict) and isinstance(before, dict) and before.keys() == after.keys():
        return _with_fields(original, before, after)
    return after


def _with_fields(original: Any, before: dict[str, Any], after: dict[str, Any]) -> Any:
    if isinstance(original, dict) and len(original) == len(after):
        pairs = zip(original.items(), after, strict=True)
        return {key: _retyped(item, before[name], after[name]) for (key, item), name in pairs}
    kind = type(original)
    if not (
        isinstance(original, Struct) or hasattr(kind, "__dataclass_fields__") or hasattr(kind, "model_copy")
    ):
        return after
    fields = {
        name: _retyped(getattr(original, name), before[name], item)
        for name, item in after.items()
        if item != before[name]
    }
    if isinstance(original, Struct):
        return structs.replace(original, **fields)
    if hasattr(kind, "model_copy"):
        return original.model_copy(update=fields)
    duplicate = copy.copy(original)
    for name, item in fields.items():
        object.__setattr__(duplicate, name, item)  # it may be frozen
    return duplicate
