"""Checks a value against a JSON Schema, offline, in words that never repeat the value."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from agentguard.detect.schema.cost import MAX_SCHEMA_STEPS, SchemaWork, too_involved
from agentguard.errors import InputError, LimitExceededError
from agentguard.models.json_value import pointer_token
from agentguard.models.numbers import number_of

MAX_VALIDATION_STEPS = 100_000_000  # about a second
_MOST_STEPS_TO_EXPLAIN = 200_000  # each may give an error, and the validator keeps them all in memory
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_TYPES = "Use one of these, in lower case: object, array, string, number, integer, boolean, null"


class Violation(NamedTuple):
    pointer: str
    message: str
    missing: bool = False
    keyword: str = ""


_UNEXPLAINED = Violation("", "The arguments must fit the schema", missing=True)  # one may be


def violations(schema: Any, value: Any) -> Iterator[Violation]:
    """Raises InputError if the schema cannot be used. `value` must be within the nesting limit."""
    validator, work = _compiled(msgspec.json.encode(schema))
    if work.has_references and work.to_validate(value) > MAX_VALIDATION_STEPS:
        raise too_involved()
    if validator.is_valid(value):
        return
    if work.to_validate(value) > _MOST_STEPS_TO_EXPLAIN:
        yield _UNEXPLAINED
        return
    for error in validator.iter_errors(value):
        yield from _described(error)


def violations_by_value(schema: Any, value: Any) -> Iterator[Violation]:
    """The bounds that numeric text breaks. JSON Schema lets any text pass them, and a Decimal is text."""
    numeric = _with_numbers(value)
    if numeric != value:
        for violation in violations(schema, numeric):
            if violation.keyword in _BOUNDS or violation is _UNEXPLAINED:
                yield violation


def _with_numbers(value: Any) -> Any:
    if type(value) is dict:
        return {key: _with_numbers(item) for key, item in value.items()}
    if type(value) is list:
        return list(map(_with_numbers, value))
    number = number_of(value) if type(value) is str else None
    return value if number is None else max(-sys.float_info.max, min(float(number), sys.float_info.max))


def check_schema(schema: Any) -> None:
    """Raises InputError if the schema cannot be used."""
    _compiled(msgspec.json.encode(schema))


@lru_cache(maxsize=2048)
def _compiled(encoded: bytes) -> tuple[Any, SchemaWork]:
    work = SchemaWork(msgspec.json.decode(encoded))
    with suppress(LimitExceededError):
        if not work.has_references or work.to_compile() <= MAX_SCHEMA_STEPS:
            return _validator(work.schema), work
    raise InputError("the tool's schema has references that take too many steps to follow. Simplify it.")


def _validator(schema: Any) -> Any:
    import jsonschema_rs

    if isinstance(schema, dict) and "json-schema.org/draft" not in str(schema.get("$schema")):
        schema.pop("$schema", None)  # a private dialect cannot be fetched; its standard keywords still hold
    try:
        return jsonschema_rs.validator_for(schema, offline=True)
    except jsonschema_rs.ValidationError as error:
        if error.kind.name in ("$ref", "referencing"):
            problem = "has a $ref that leads outside it or nowhere. Copy the target into its $defs"
        else:
            where = "/".join(map(str, error.instance_path))
            remedy = _TYPES if where.endswith("type") else "Correct that keyword"
            problem = f"is not a valid JSON Schema at /{where}. {remedy}"
    # Tools in the wild still use draft 4 forms, such as a list under `items`.
    try:
        return jsonschema_rs.Draft4Validator(schema, offline=True)
    except ValueError:
        raise InputError(f"the tool's schema {problem}.") from None


def _described(error: Any) -> Iterator[Violation]:
    path, kind, facts = list(error.instance_path), error.kind.name, error.kind.as_dict()
    if kind == "required":
        yield Violation(
            _pointer(path), f"The required argument {_name([*path, facts['property']])} is missing", True
        )
    elif kind in ("additionalProperties", "unevaluatedProperties"):
        for key in sorted(facts["unexpected"]):
            yield Violation(
                _pointer([*path, key]), f"The argument {_name([*path, key])} is not in the schema"
            )
    else:
        subject = f"The argument {_name(path)}" if path else "The arguments"
        yield Violation(_pointer(path), f"{subject} {_requirement(kind, facts)}", keyword=kind)


def _requirement(kind: str, facts: dict[str, Any]) -> str:
    if kind == "type":
        return f"must be of type {' or '.join(sorted(facts['types']))}"
    if kind == "enum":
        return f"must be one of {msgspec.json.encode(facts['options']).decode()[:200]}"
    limit = facts.get("limit", facts.get("pattern"))
    return f"must satisfy the schema's {kind}" + ("" if limit is None else f" ({str(limit)[:100]})")


def _pointer(path: list[Any]) -> str:
    return "".join("/" + pointer_token(key) for key in path)


def _name(path: list[Any]) -> str:
    """Positions in lists are left out, so that the same mistake has the same message."""
    return repr("".join("[]" if isinstance(key, int) else f".{key}" for key in path).removeprefix(".")[:200])
