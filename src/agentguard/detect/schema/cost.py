"""An upper bound on the work of validating, since the validator cannot be stopped once it has begun.

A few references that each name the next twice would keep it busy for years, and a tool's author picks them.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from agentguard.errors import LimitExceededError

MAX_SCHEMA_STEPS = 1_000_000

_KEYS_PER_STEP = 16
_REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")
_ON_THE_VALUE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else")
_ON_THE_VALUE_BY_NAME = ("dependentSchemas", "dependencies")
_ON_ITEMS = ("items", "additionalItems", "contains", "unevaluatedItems")
_ON_PROPERTIES = ("additionalProperties", "unevaluatedProperties", "propertyNames")


class SchemaWork:
    """Where a reference could lead to several places, the dearest counts."""

    def __init__(self, schema: Any) -> None:
        self.schema = schema
        self.parts = list(_objects(schema))
        self.has_references = any(
            isinstance(part.get(key), str) for part in self.parts for key in _REFERENCES
        )
        self._roots = [schema]
        self._anchored: defaultdict[str, list[Any]] = defaultdict(list)
        self._targets: dict[str, list[Any]] = {}
        for part in self.parts[1:]:
            if any(isinstance(name := part.get(key), str) and name[:1] != "#" for key in ("$id", "id")):
                self._roots.append(part)
        for part in self.parts:
            for key in ("$anchor", "$dynamicAnchor", "$id", "id"):
                if isinstance(name := part.get(key), str):
                    self._anchored[unquote(name.rpartition("#")[2])].append(part)

    def to_compile(self) -> int:
        walk = _Walk(self)
        return sum(walk.total(part, None) for part in self.parts)

    def to_validate(self, value: Any) -> int:
        return _Walk(self).total(self.schema, value)

    def targets(self, reference: str, walk: "_Walk") -> list[Any]:
        if reference not in self._targets:
            fragment = unquote(reference.partition("#")[2])
            walk.step(len(self._roots))
            is_pointer = fragment[:1] in ("", "/")
            found = [_at(root, fragment) for root in self._roots] if is_pointer else self._anchored[fragment]
            self._targets[reference] = [target for target in found if isinstance(target, dict)]
        return self._targets[reference]


class _Walk:
    def __init__(self, work: SchemaWork) -> None:
        self._work = work
        self._known: dict[tuple[int, int], int] = {}
        self._open: set[tuple[int, int]] = set()
        self._steps = self._loops = 0

    def total(self, schema: Any, value: Any) -> int:
        try:
            return self._cost(schema, value)
        except RecursionError:
            raise too_involved() from None

    def step(self, count: int = 1) -> None:
        self._steps += count
        if self._steps > MAX_SCHEMA_STEPS:
            raise too_involved()

    def _cost(self, schema: Any, value: Any) -> int:
        self.step()
        if not isinstance(schema, dict):
            return 1
        if (pair := (id(schema), id(value))) in self._known:
            return self._known[pair]
        if pair in self._open:  # the validator, too, follows a loop once
            self._loops += 1
            return 1
        self._open.add(pair)
        self.step(len(schema) // _KEYS_PER_STEP)
        loops, cost = self._loops, 1
        for inner, part in _applications(schema, value):
            cost += self._cost(inner, part)
        for key in _REFERENCES:
            if isinstance(schema.get(key), str):
                targets = self._work.targets(schema[key], self)
                cost += max([self._cost(target, value) for target in targets], default=0)
        self._open.remove(pair)
        if loops == self._loops:  # otherwise it depends on the way here
            self._known[pair] = cost
        return cost


def too_involved() -> LimitExceededError:
    return LimitExceededError("the tool's schema takes too many steps to apply")


def _applications(schema: dict[str, Any], value: Any) -> Iterator[tuple[Any, Any]]:
    """Each subschema with the part of `value` that it may be applied to."""
    for key, inner in schema.items():
        if key in _ON_THE_VALUE or key in _ON_THE_VALUE_BY_NAME:
            by_name = key in _ON_THE_VALUE_BY_NAME and isinstance(inner, dict)
            each = inner.values() if by_name else inner if isinstance(inner, list) else [inner]
            yield from ((one, value) for one in each)
        elif isinstance(value, list):
            if key in ("items", "prefixItems") and isinstance(inner, list):
                yield from zip(inner, value, strict=False)
            elif key in _ON_ITEMS:
                yield from ((inner, item) for item in value)
        elif isinstance(value, dict):
            if key == "properties" and isinstance(inner, dict):
                yield from ((inner.get(name), item) for name, item in value.items())
            elif key == "patternProperties" and isinstance(inner, dict):
                yield from ((one, item) for one in inner.values() for item in value.values())
            elif key in _ON_PROPERTIES:
                yield from ((inner, item) for item in value.values())


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    waiting = [value]
    while waiting:
        if isinstance(value := waiting.pop(), dict):
            yield value
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value


def _at(value: Any, pointer: str) -> Any:
    for key in pointer.split("/")[1:]:
        if isinstance(value, list) and key.removeprefix("+").isdecimal() and len(key) < 100:
            value = value[int(key)] if int(key) < len(value) else None
        else:
            value = value.get(key.replace("~1", "/").replace("~0", "~")) if isinstance(value, dict) else None
    return value
