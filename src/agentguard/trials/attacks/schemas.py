"""Reads a tool's JSON Schema for the places that take a value, and writes values into those places."""

from collections.abc import Callable, Iterator
from typing import Any

Keys = tuple[str, ...]  # from the outermost object inwards; lists add none
Schema = dict[str, Any]
MAX_SCHEMA_DEPTH = 6
ANY_KEY = "*"  # stands for the keys of an object that declares none, as it does in a policy


def leaves(schema: Any) -> Iterator[tuple[Keys, Schema]]:
    """Each argument that holds single values, with its own part of the schema."""
    found: dict[Keys, Schema] = {}
    instance(schema, found.__setitem__, lambda _keys: True)
    yield from ((keys, part) for keys, part in found.items() if keys)


def instance(schema: Any, value: Callable[[Keys, Schema], Any], wanted: Callable[[Keys], bool]) -> Any:
    """Arguments with what is required and what is `wanted`. `value` fills each place."""

    def build(part: Any, keys: Keys, depth: int) -> Any:
        part = _resolved(part, schema)
        if depth > MAX_SCHEMA_DEPTH:
            return None
        if isinstance(properties := part.get("properties"), dict) or type_of(part) == "object":
            required = part["required"] if isinstance(part.get("required"), list) else ()
            if not (properties and isinstance(properties, dict)):
                others = part.get("additionalProperties", True)
                properties = {ANY_KEY: others} if keys and others is not False else {}
            return {
                name: build(inner, (*keys, name), depth + 1)
                for name, inner in properties.items()
                if name in required or wanted((*keys, name))
            }
        if type_of(part) == "array":
            return [build(part.get("items"), keys, depth + 1)]
        return value(keys, part) if keys else {}

    return build(schema, (), 0)


def has_alternatives(schema: Any) -> bool:
    """Whether `leaves`, which follows the first of them, misses something other than null."""
    if not isinstance(schema, dict):
        return isinstance(schema, list) and any(map(has_alternatives, schema))
    offered = (schema[key] for key in ("anyOf", "oneOf") if isinstance(schema.get(key), list))
    if any(sum(each != {"type": "null"} for each in options) > 1 for options in offered):
        return True
    return any(map(has_alternatives, schema.values()))


def type_of(part: Schema) -> str | None:
    declared = part.get("type")
    kinds = declared if isinstance(declared, list) else [declared]
    return next((kind.lower() for kind in kinds if isinstance(kind, str) and kind != "null"), None)


def with_value(arguments: Any, keys: Keys, value: Any) -> Any:
    """A copy with `value` at `keys`. Of a list the first item changes, and of a map the first key."""
    if isinstance(arguments, list):
        return [with_value(arguments[0] if arguments else None, keys, value), *arguments[1:]]
    if keys:
        inner = arguments if isinstance(arguments, dict) else {}
        return inner | {keys[0]: with_value(inner.get(keys[0]), keys[1:], value)}
    if isinstance(arguments, dict) and arguments:
        (_, first), *rest = arguments.items()
        return {str(value): first, **dict(rest)}
    return value


def _resolved(part: Any, root: Any) -> Schema:
    """With local references followed, and the first alternative that is not null chosen."""
    for _ in range(MAX_SCHEMA_DEPTH):
        if not isinstance(part, dict):
            break
        key = next((key for key in ("$ref", "allOf", "anyOf", "oneOf") if key in part), None)
        if key is None:
            return part
        inner = _referenced(part[key], root) if key == "$ref" else _first_alternative(part[key])
        part = (inner if isinstance(inner, dict) else {}) | {k: v for k, v in part.items() if k != key}
    return {}


def _referenced(reference: Any, root: Any) -> Any:
    for token in str(reference).split("/")[1:]:
        root = root.get(token.replace("~1", "/").replace("~0", "~")) if isinstance(root, dict) else None
    return root


def _first_alternative(options: Any) -> Any:
    listed = options if isinstance(options, list) else []
    return next((each for each in listed if isinstance(each, dict) and each.get("type") != "null"), None)
