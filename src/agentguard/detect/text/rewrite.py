"""Replaces parts of a text, or of every string in JSON-like data."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any, NamedTuple

LABEL_START = "[REDACTED "
Rewrite = Callable[[str, str], str]


class LabelledSpan(NamedTuple):
    """A stretch of text, and what kind of thing it is."""

    kind: str
    start: int
    end: int


def merged(pieces: Iterable[LabelledSpan]) -> list[LabelledSpan]:
    """The pieces in order, with overlapping ones joined. Of two that start together, the first names both."""
    result: list[LabelledSpan] = []
    for piece in sorted(pieces, key=lambda piece: piece.start):
        if not result or piece.start >= result[-1].end:
            result.append(piece)
        elif piece.end > result[-1].end:
            result[-1] = result[-1]._replace(end=piece.end)
    return result


def replaced(text: str, replacements: Iterable[tuple[str, int, int]]) -> str:
    """`text` with each (new text, start, end) applied. They must be in order and must not overlap."""
    parts, position = [], 0
    for new, start, end in replacements:
        parts += [text[position:start], new]
        position = end
    return "".join([*parts, text[position:]])


def labelled(text: str, pieces: Iterable[tuple[str, int, int]]) -> str:
    """`text` with a label in place of each piece."""
    return replaced(text, ((label(kind), start, end) for kind, start, end in pieces))


def label(kind: str) -> str:
    return f"{LABEL_START}{kind}]"


def rewrite_value(value: Any, rewrite: Rewrite, key: str = "", rewrite_key: Rewrite | None = None) -> Any:
    """A copy of plain data with `rewrite(text, key)` applied to its keys, strings and whole numbers.

    `key` is the name that the text is stored under. A number stays a number unless its digits change.
    """
    if isinstance(value, str):
        return rewrite(value, key)
    if isinstance(value, dict):
        return _rewrite_object(value, rewrite, rewrite_key or rewrite)
    if isinstance(value, list | tuple):
        return [
            rewrite_value(item, rewrite, _option_name(previous) or key, rewrite_key)
            for previous, item in pairwise([None, *value])
        ]
    if type(value) is int:
        rewritten = rewrite(str(value), key)
        return value if rewritten == str(value) else rewritten
    return value


def _rewrite_object(value: dict[Any, Any], rewrite: Rewrite, rewrite_key: Rewrite) -> dict[str, Any]:
    result: dict[str, Any] = {}
    clashes = 1
    pair_name = value.get("name") or value.get("key")  # as in lists of headers or environment variables
    for name, item in value.items():
        new_name = stem = rewrite_key(str(name), "")
        while new_name in result or (new_name != name and new_name in value):
            clashes += 1
            new_name = f"{stem} ({clashes})"
        key = pair_name if name == "value" and isinstance(pair_name, str) else str(name)
        result[new_name] = rewrite_value(item, rewrite, key, rewrite_key)
    return result


def _option_name(previous: Any) -> str:
    """In a command's argument list, `--name` is the key of the item after it."""
    return previous[2:] if isinstance(previous, str) and previous.startswith("--") else ""
