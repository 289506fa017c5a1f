"""The base of the plain data that rails take and give."""

from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from typing import Any, Self

import msgspec
from msgspec import structs

from agentguard.files.validation import LocatedData
from agentguard.models.json_value import to_plain

# Names of fields, or a mapping from each to True or to a selection within it.
Selection = Collection[Any] | None
Data = dict[str, Any]


class PydanticCompatible(msgspec.Struct):
    """Has the methods of Pydantic 1 and 2 that code written for NeMo Guardrails calls on such data."""

    def model_dump(
        self,
        *,
        mode: str = "python",
        include: Selection = None,
        exclude: Selection = None,
        by_alias: bool | None = None,
        exclude_unset: bool = False,
        exclude_defaults: bool = False,
        exclude_none: bool = False,
    ) -> Data:
        """Always JSON data. No field has an alias, and one that holds its default counts as unset."""
        data: Data = to_plain(_pruned(self, exclude_unset or exclude_defaults, exclude_none))
        return _selected(data, include, exclude)  # type: ignore[no-any-return]

    def model_dump_json(
        self, *, indent: int | None = None, exclude_none: bool = False, **options: Any
    ) -> str:
        text = msgspec.json.encode(self.model_dump(exclude_none=exclude_none, **options)).decode()
        return msgspec.json.format(text, indent=indent) if indent else text

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        return structs.replace(deepcopy(self) if deep else self, **(update or {}))

    @classmethod
    def model_validate(cls, obj: Any) -> Self:
        return obj if isinstance(obj, cls) else LocatedData(None).convert(cls._readable(obj), cls)

    @classmethod
    def model_validate_json(cls, json_data: str | bytes) -> Self:
        return cls.model_validate(msgspec.json.decode(json_data))

    @classmethod
    def model_json_schema(cls) -> Data:
        _, definitions = msgspec.json.schema_components([cls])
        return {**definitions[cls.__name__], "$defs": definitions}

    @classmethod
    def parse_obj(cls, obj: Any) -> Self:
        return cls.model_validate(obj)

    @classmethod
    def parse_raw(cls, b: str | bytes) -> Self:
        return cls.model_validate_json(b)

    @classmethod
    def _readable(cls, obj: Any) -> Any:
        """For a class that also takes its data in a shorter form."""
        return obj

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return iter(structs.asdict(self).items())

    def copy(self, **options: Any) -> Self:
        return self.model_copy(**options)

    def json(self, **options: Any) -> str:
        return self.model_dump_json(**options)

    def dict(self, **options: Any) -> Data:
        return self.model_dump(**options)


def _pruned(value: Any, defaults: bool, nones: bool) -> Any:
    """Without the fields, at any depth, that hold their default or None."""
    if isinstance(value, list) and (defaults or nones):
        return [_pruned(item, defaults, nones) for item in value]
    if not (isinstance(value, PydanticCompatible) and (defaults or nones)):
        return value
    kept = {}
    for field in structs.fields(value):
        item = getattr(value, field.name)
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        if not (nones and item is None) and not (defaults and item == default):
            kept[field.name] = _pruned(item, defaults, nones)
    return kept


def _selected(value: Any, include: Any, exclude: Any) -> Any:
    if not isinstance(value, dict | list) or (include is None and exclude is None):
        return value
    kept = {}
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        wanted, unwanted = True if include is None else _part(include, key), _part(exclude or (), key)
        if wanted is not None and unwanted is not True:
            kept[key] = _selected(item, None if wanted is True else wanted, unwanted)
    return kept if isinstance(value, dict) else list(kept.values())


def _part(selection: Collection[Any], key: Any) -> Any:
    """True for the whole of an item, None for nothing of it, or else the selection within it."""
    parts = selection if isinstance(selection, Mapping) else dict.fromkeys(selection, True)
    part = parts.get(key, parts.get("__all__"))
    return True if part is ... else part or None
