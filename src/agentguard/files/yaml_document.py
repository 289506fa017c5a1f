"""YAML (and so JSON) that users type: plain data that remembers its lines, within limits."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from agentguard.errors import InputError
from agentguard.files.text import MAX_TYPED_FILE_BYTES, read_text
from agentguard.files.validation import KeyPath, LocatedData
from agentguard.models.json_value import MAX_DEPTH, well_formed

MAX_YAML_VALUES = 1_000_000  # counted with aliases expanded
MAX_YAML_CHARS = MAX_TYPED_FILE_BYTES  # likewise, so that aliases cost no more than a file could without them

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"
_YES_NO = {"yes", "no", "on", "off"}
_ODD_SPACE = r"[\u00a0\u2000-\u200b\u202f\u3000\ufeff]"  # as text copied from a web page has
# Where one was meant as syntax, it would silently become part of a name or a pattern that matches nothing.
_MEANT_AS_SYNTAX = rf"(?:-|[\w.-]+:)?({_ODD_SPACE})|[^ ]*({_ODD_SPACE})\Z"


def read_yaml(
    path: str | os.PathLike[str], error: type[InputError] = InputError, *, yes_no_are_text: bool = True
) -> LocatedData:
    return parse_yaml(read_text(path, error), os.fspath(path), error, yes_no_are_text=yes_no_are_text)


def parse_yaml(
    text: str, source: str | None, error: type[InputError] = InputError, *, yes_no_are_text: bool = True
) -> LocatedData:
    """Keys and dates stay text, and so by default do `yes`, `no`, `on` and `off`, as in YAML 1.2."""
    document = LocatedData(None, source, error)
    try:
        _Builder(yaml.parse(well_formed(text), _Loader), document, yes_no_are_text).build()
    except yaml.MarkedYAMLError as cause:
        line = cause.problem_mark.line + 1 if cause.problem_mark else None
        hint = _hint(cause, text.split("\n"))
        raise error(f"is not valid YAML: {cause.problem}. {hint}", source, line) from None
    except yaml.reader.ReaderError as cause:
        line = text.encode(errors="replace").count(b"\n", 0, cause.position) + 1
        raise error("holds a control character. Remove it.", source, line) from None
    return document


def _hint(cause: yaml.MarkedYAMLError, lines: list[str]) -> str:
    at = cause.problem_mark.line if cause.problem_mark else 0
    line = "".join(lines[at : at + 1])
    if "\t" in line:
        return "Indent with spaces, not tabs."
    if line.startswith("```"):
        return "Remove the Markdown fence."
    if "escape" in str(cause.problem) or "hex" in str(cause.problem):
        return "Put text that has a backslash in single quotes."
    # The parser often stumbles only on the line after.
    for number, near in enumerate(lines[max(at - 1, 0) : at + 1], max(at, 1)):
        if odd := re.search(_ODD_SPACE, near):
            return f"Line {number} has {_odd_space(odd[0])}"
    return "Check the indentation, and quote values that start with * or hold a colon."


def _odd_space(char: str) -> str:
    return f"U+{ord(char):04X}, which YAML does not take for a space. Retype it, or quote the text."


class _Anchored(NamedTuple):
    value: Any
    values: int
    chars: int
    height: int


class _Builder:
    """Works from parser events, because PyYAML's own composer overflows the stack on deep nesting."""

    def __init__(self, events: Iterator[Any], document: LocatedData, yes_no_are_text: bool) -> None:
        self._events = events
        self._document = document
        self._yes_no_are_text = yes_no_are_text
        self._scalars = yaml.SafeLoader("")
        self._anchors: dict[str, _Anchored] = {}
        self._deepest = 0  # in the value being read
        self._values = self._chars = 0

    def build(self) -> None:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, ())
                if value is not None and self._document.data is not None:
                    raise self._error(event, "a second YAML document starts here. Remove the `---`.")
                if value is not None:
                    self._document.data = value

    def _value(self, event: Any, path: KeyPath) -> Any:
        self._document.lines.setdefault(path, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(event, f"*{event.anchor} names no anchor. Quote it if it is text.")
            value, values, chars, height = self._anchors[event.anchor or ""]
            self._count(event, values, chars, len(path) + height)
            return value
        values, chars, deepest_outside, self._deepest = self._values, self._chars, self._deepest, 0
        self._count(event, 1, len(getattr(event, "value", "")), len(path))
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*path, index)) for index, item in enumerate(self._children())]
        else:
            value = self._mapping(path)
        if event.anchor:
            sizes = self._values - values, self._chars - chars, self._deepest - len(path)
            self._anchors[event.anchor] = _Anchored(value, *sizes)
        self._deepest = max(self._deepest, deepest_outside)
        return value

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        bases: list[dict[str, Any]] = []
        for key in self._children():
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error(key, "a key must be plain text. Quote it.")
            self._refuse_odd_spaces(key)
            self._chars += len(key.value)
            if key.value in own:
                first = self._document.lines[*path, key.value]
                raise self._error(key, f"{key.value!r} is already set on line {first}. Keep only one.")
            self._document.lines[*path, key.value] = line
            value = self._value(next(self._events), (*path, key.value))
            if key.value != "<<" or key.style:
                own[key.value] = value
                continue
            for base in reversed(value) if isinstance(value, list) else [value]:  # the first wins
                if not isinstance(base, dict):
                    raise self._error(key, "`<<` merges mappings only. Point it at one.")
                bases.append(base)
        return {name: item for entries in (*bases, own) for name, item in entries.items()}

    def _scalar(self, event: yaml.ScalarEvent) -> Any:
        if event.tag and event.tag.removeprefix(_TAG) not in ("str", "int", "float", "bool", "null", "!"):
            raise self._error(event, f"the tag {event.tag} is not supported. Quote the value.")
        if event.tag == "!" and not event.style:
            raise self._error(event, "starts with `!`, which YAML would drop. Quote the value.")
        self._refuse_odd_spaces(event)
        tag = event.tag or self._scalars.resolve(yaml.ScalarNode, event.value, event.implicit)  # type: ignore[no-untyped-call]
        kind = tag.removeprefix(_TAG)
        if kind not in ("int", "float", "bool", "null"):
            return event.value
        if self._yes_no_are_text and _only_yaml_1_1_converts(kind, event.value):
            return event.value
        try:
            return self._scalars.yaml_constructors[tag](self._scalars, yaml.ScalarNode(tag, event.value))
        except (ValueError, KeyError, IndexError):
            return event.value

    def _refuse_odd_spaces(self, event: yaml.ScalarEvent) -> None:
        if not (event.style or event.value.isascii()) and (odd := re.match(_MEANT_AS_SYNTAX, event.value)):
            raise self._error(event, f"holds {_odd_space(odd[1] or odd[2])}")

    def _count(self, event: Any, values: int, chars: int, depth: int) -> None:
        self._values += values
        self._chars += chars
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise self._error(event, f"is nested more than {MAX_DEPTH} levels deep. Flatten it.")
        if self._values > MAX_YAML_VALUES:
            raise self._error(event, f"expands to more than {MAX_YAML_VALUES:,} values. Use fewer aliases.")
        if self._chars > MAX_YAML_CHARS:
            raise self._error(event, f"expands to more than {MAX_YAML_CHARS // 2**20} MB. Use fewer aliases.")

    def _error(self, event: Any, message: str) -> InputError:
        return self._document.error_type(message, self._document.source, event.start_mark.line + 1)


def _only_yaml_1_1_converts(kind: str, text: str) -> bool:
    """`no`, `0123` and `12:30` are a country, an account and a time, not False, 83 and 750."""
    if kind == "int":
        return ":" in text or text.startswith("+") or (text.startswith("0") and len(text) > 1)
    return text.lower() in _YES_NO or ":" in text
