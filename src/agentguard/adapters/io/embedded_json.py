"""Instrumentation stores data as it is, as JSON text, or as Python prints it."""

from typing import Any

from agentguard.adapters.format import Json
from agentguard.errors import LimitExceededError
from agentguard.files.json import parse_json
from agentguard.models.json_value import to_plain

MAX_LITERAL_CHARACTERS = 1_000_000  # Python's parser needs about a hundred times as much memory


def decoded(value: Any) -> Any:
    """The data that `value` spells, or `value` itself."""
    if not isinstance(value, str) or not value.lstrip().startswith(("{", "[", '"')):
        return value
    try:
        data = parse_json(value)
    except ValueError:
        literal = python_literal(value)
        return literal if isinstance(literal, dict | list) else value
    return decoded(data) if isinstance(data, str) else data


def python_literal(text: str) -> Any:
    """Nothing is evaluated. A call with only keywords, which is how models print, reads as an object."""
    import ast

    if len(text) > MAX_LITERAL_CHARACTERS:
        return None
    try:
        node = ast.parse(text.strip(), mode="eval").body
        if isinstance(node, ast.Call):
            return to_plain({word.arg: ast.literal_eval(word.value) for word in node.keywords})
        return to_plain(ast.literal_eval(node))
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError, LimitExceededError):
        return None


def as_object(value: Any) -> Json:
    value = decoded(value)
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    value = decoded(value)
    if isinstance(value, list):
        return value
    return [] if value is None else [value]


def first(parent: Json, *keys: str) -> Any:
    for key in keys:
        if (value := parent.get(key)) is not None:
            return value
    return None
