"""JSON with comments, TOML and YAML, as data that remembers its lines."""

import json
import re
import tomllib
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from agentguard.errors import InputError, LimitExceededError
from agentguard.files.validation import KeyPath, LocatedData
from agentguard.models.json_value import MAX_DEPTH, to_plain

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_JSON_TOKEN = rf'{_STRING}|[][{{}},\n]|[^][{{}},:"\s]++'
_TOML_KEY = r"""("[^"]*+"|'[^']*+'|(?<![\w-])[\w-]++)[ \t]*+(\]\]|[].=])"""
_TOML_PART = rf"""(?:[\w-]++|{_STRING}|'[^'\n]*+'?)"""
_TOML_DOTTED = rf"(?:[ \t]*+\.[ \t]*+{_TOML_PART})"
# Long strings, comments and dotted keys. The group is a key that has too many parts.
_TOML_TOKEN = (
    r'''(?s:"""(?:[^\\]|\\.)*?(?:"{3,5}|\\?\Z))|'''
    r"(?s:'''.*?(?:'{3,5}|\Z))|#[^\n]*+|"
    rf"({_TOML_PART}{_TOML_DOTTED}{{{MAX_DEPTH}}})|{_TOML_PART}{_TOML_DOTTED}*+"
)
_ARRAY = "]]"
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
    except ValueError:
        raise InputError("has a number with too many digits. Put it in quotes.") from None
    except LimitExceededError as fault:
        raise InputError(f"is too large: {fault}. {_REMEDY}") from None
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
        if any(re.findall(_TOML_TOKEN, text)):  # tomllib's time and memory grow with the square of a key
            raise RecursionError
        super().__init__(to_plain(tomllib.loads(text)))
        self._places: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)  # lines and columns
        for number, line in enumerate(text.split("\n"), 1):
            for found in re.finditer(_TOML_KEY, line) if not line.lstrip().startswith("#") else ():
                header = _ARRAY if found[2] == _ARRAY else ""
                self._places[found[1].strip("\"'") + header].append((number, found.end()))

    def line(self, path: KeyPath) -> int:
        here = (1, 0)
        for key, following in zip(path, (*path[1:], None), strict=False):
            # Each table of an array repeats its header.
            is_array = isinstance(following, int) and f"{key}{_ARRAY}" in self._places
            places = (
                self._places.get(f"{key}{_ARRAY}" if is_array else key, []) if isinstance(key, str) else []
            )
            index = bisect_right(places, here) + (following if isinstance(following, int) and is_array else 0)
            here = places[index] if index < len(places) else here
        return here[0]
