"""JSON with comments, TOML and YAML, as data that remembers its lines."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from agentguard.errors import InputError
from agentguard.files.validation import KeyPath, LocatedData
from agentguard.models.json_value import MAX_DEPTH

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_JSON_TOKEN = rf'{_STRING}|[][{{}},\n]|[^][{{}},:"\s]++'
_REMEDY = "Repair it, and scan again."


def parse_settings(text: str, suffix: str) -> LocatedData:
    try:
        if suffix in (".yaml", ".yml"):
            from agentguard.files.yaml_document import parse_yaml

            return parse_yaml(text, None)
        return _TomlData(text) if suffix == ".toml" else _json(text)
    except json.JSONDecodeError as fault:
        raise InputError(f"is not valid JSON ({fault.msg}). {_REMEDY}", None, fault.lineno) from None
    except tomllib.TOMLDecodeError as fault:
        line = re.search(r"at line (\d+)", str(fault))
        raise InputError(f"is not valid TOML: {fault}. {_REMEDY}", None, line and int(line[1])) from None
    except RecursionError:
        raise InputError(f"is nested more than {MAX_DEPTH} levels deep. Flatten it.") from None


def _json(text: str) -> LocatedData:
    """Editors allow comments and trailing commas. They are blanked, so that lines keep their numbers."""
    for extra in (_COMMENT, r",(?=\s*+[]}])"):
        text = re.sub(
            f"({_STRING})|{extra}", lambda found: found[1] or " " + "\n" * found[0].count("\n"), text
        )
    document = LocatedData(json.loads(text, parse_int=float) if text.strip() else {})
    document.lines = dict(_json_lines(text))
    return document


def _json_lines(text: str) -> Iterator[tuple[KeyPath, int]]:
    path: list[Any] = []  # None stands for a key that is still to come
    line = 1
    for token in re.findall(_JSON_TOKEN, text):
        if token == "\n":
            line += 1
        elif token in ("}", "]"):
            path.pop()
        elif token == ",":
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else None
        elif path and path[-1] is None:
            path[-1] = json.loads(token)
        else:
            yield tuple(path), line
            if token in ("{", "["):
                path.append(None if token == "{" else 0)
            if len(path) > MAX_DEPTH:
                raise RecursionError


class _TomlData(LocatedData):
    """tomllib keeps no positions, so a path's keys are looked for in turn."""

    def __init__(self, text: str) -> None:
        super().__init__(tomllib.loads(text))
        self._text = re.sub(r"(?m)^[ \t]*#.*", "", text)

    def line(self, path: KeyPath) -> int:
        position = 0
        for key, following in zip(path, (*path[1:], None), strict=False):
            if isinstance(key, int):
                continue
            name = rf"""(?<![\w-])["']?{re.escape(key)}["']?[ \t]*"""
            # Each table of an array repeats its header.
            tables = (
                list(re.finditer(rf"{name}\]\]", self._text[position:])) if type(following) is int else []
            )
            if tables and isinstance(following, int):
                position += tables[min(following, len(tables) - 1)].end()
            elif found := re.compile(rf"{name}[].=]").search(self._text, position):
                position = found.end()
        return self._text.count("\n", 0, position) + 1
