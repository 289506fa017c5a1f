"""Checks typed-in data against a Struct, with errors that give the line and the nearest valid word."""

from collections.abc import Iterable, Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Struct

from agentguard.errors import InputError

KeyPath = tuple[str | int, ...]
T = TypeVar("T")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_LISTED_CHOICES = 12


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_lower = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word.lower()[:200], by_lower, n=1, cutoff=cutoff)
    return by_lower[matches[0]] if matches else None


def respelt(word: str, choices: Iterable[str]) -> str:
    """The choice that is `word` in another letter case, or else `word`."""
    return next((choice for choice in choices if choice.lower() == word.lower()), word)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that points from a wrong word to the right ones."""
    choices = list(choices)
    if match := nearest(word, choices):
        return f"Did you mean {match!r}?"
    more = ", ..." if len(choices) > _LISTED_CHOICES else "."
    return f"Use one of: {', '.join(choices[:_LISTED_CHOICES])}{more}" if choices else "Remove it."


class LocatedData:
    """Plain data, and the line of each value where it came from a file."""

    def __init__(self, data: Any, source: str | None = None, error: type[InputError] = InputError) -> None:
        self.data = data
        self.source = source
        self.error_type = error
        self.lines: dict[KeyPath, int] = {}

    def line(self, path: KeyPath) -> int | None:
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path)

    def error(self, path: KeyPath, message: str) -> InputError:
        where = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path).removeprefix(".")
        return self.error_type(f"{where}: {message}" if where else message, self.source, self.line(path))

    def convert(self, value: Any, kind: type[T], path: KeyPath = ()) -> T:
        """`value` as `kind`. Unknown keys are errors; one item serves as a list; case is free in choices."""
        converted: T = self._convert(value, kind, path)
        return converted

    def _convert(self, value: Any, kind: Any, path: KeyPath) -> Any:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType) and len(arguments) == 2 and arguments[1] is NoneType:
            return None if value is None else self._convert(value, arguments[0], path)
        if origin in (list, tuple):
            items = value if isinstance(value, list | tuple) else [] if value is None else [value]
            return origin(self._convert(item, arguments[0], (*path, i)) for i, item in enumerate(items))
        if origin is dict:
            entries = self._mapping(value, path).items()
            return {str(key): self._convert(item, arguments[1], (*path, key)) for key, item in entries}
        if isinstance(kind, type) and issubclass(kind, Struct):
            return value if isinstance(value, kind) else self._struct(self._mapping(value, path), kind, path)
        return self._scalar(value, kind, path)

    def _mapping(self, value: Any, path: KeyPath) -> Mapping[str, Any]:
        if value is None:
            return {}
        if not isinstance(value, Mapping):
            raise self.error(path, f"expected `key: value` entries, but found {_describe(value)}.")
        return value

    def _struct(self, value: Mapping[str, Any], kind: type[Struct], path: KeyPath) -> Struct:
        fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
        for key in value:
            if key not in fields:
                raise self.error((*path, key), f"unknown key. {suggestion(str(key), fields)}")
        for key, field in fields.items():
            if field.required and key not in value:
                raise self.error(path, f"{key!r} is missing. Add it.")
        return kind(
            **{fields[k].name: self._convert(v, fields[k].type, (*path, k)) for k, v in value.items()}
        )

    def _scalar(self, value: Any, kind: Any, path: KeyPath) -> Any:
        if isinstance(kind, type) and issubclass(kind, Enum):
            try:
                return kind(value)
            except ValueError:
                raise self._no_choice(value, (str(member.value) for member in kind), path) from None
        if get_origin(kind) is Literal:
            if (choice := respelt(str(value), get_args(kind))) not in get_args(kind):
                raise self._no_choice(value, get_args(kind), path)
            return choice
        if kind is str and isinstance(value, int | float):
            return str(value).lower()
        if kind is bool and isinstance(value, str):
            value = _BOOLEANS.get(value.lower(), value)
        try:
            return msgspec.convert(value, kind, strict=False)
        except msgspec.ValidationError as cause:
            expected = str(cause).partition(", got")[0].replace("`", "")
            raise self.error(path, f"cannot be {_describe(value)}. {expected}.") from None

    def _no_choice(self, value: Any, choices: Iterable[str], path: KeyPath) -> InputError:
        return self.error(
            path, f"{_describe(value)} is not a valid choice. {suggestion(str(value), choices)}"
        )


def _describe(value: Any) -> str:
    if isinstance(value, list | Mapping):
        return "a list" if isinstance(value, list) else "a mapping"
    return "empty" if value is None else repr(value)[:80]
