"""A call's arguments, each with the use that its tool would make of it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any

from msgspec import Struct

from agentguard.detect.secrets.flags import without_flag_values
from agentguard.errors import LimitExceededError
from agentguard.evaluators.analysis.tool_profile import ToolProfile, Use, tool_profile, use_of
from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.files.json import JsonLimitError, parse_json
from agentguard.models import ArgumentSettings, ToolRequest
from agentguard.models.json_value import MAX_DEPTH, pointer_token

_CASES = (str.lower, str.title, str.upper)
_ARGUMENT_LISTS = tuple(case(key) for case in _CASES for key in ("args", "arguments", "argv", "params"))
_PROGRAM_KEYS = tuple(
    case(key) for case in _CASES for key in ("command", "cmd", "program", "executable", "binary")
)
_SHELL_LANGUAGES = ("bash", "sh", "shell", "zsh", "powershell", "cmd")
_OBJECT_START = r"""\s*+(?:```\w*+\s*+)?\{\s*+["']?[\w-]++["']?\s*+:"""
_FENCED = r"(?s)\s*+```+[\w+-]*+[ \t]*+\r?\n(.*?)(?:```+\s*+)?\Z"
_RUN = (Use.COMMAND, Use.CODE, Use.SQL)
MAX_NESTED_REPAIRS = 4
_MOST_FLAT_KEYS = 16
_NO_SIBLINGS: dict[str, Any] = {}


class Argument(Struct, gc=False):
    use: Use
    text: str  # an argument list is joined into one command line
    leaf: Leaf  # where to point; its text differs from `text` if that was joined or decoded
    keys: tuple[str, ...]  # from the outermost object inwards
    siblings: Mapping[str, Any]


def call_arguments(seen: Inspection[ToolRequest]) -> list[Argument]:
    """For `seen.shared`. It looks inside lists, objects and JSON held in strings."""
    tool, arguments, settings = tool_profile(seen), seen.event.arguments, seen.settings.arguments
    found = _flat_arguments(tool, arguments) if not settings and type(arguments) is dict else None
    if found is None:
        found = _walked(seen, _Walk(tool, settings))
    if tool.only_runs:
        for argument in found:
            if argument.use in _RUN:
                return found
        # No name tells which text it runs, so any may be the one.
        return _walked(seen, _Walk(tool, settings, runs_any_text=True))
    return found


def _walked(seen: Inspection[ToolRequest], walk: _Walk) -> list[Argument]:
    arguments = seen.event.arguments
    walk.visit(arguments, "/arguments", (), _NO_SIBLINGS, None, 0)
    if seen.event.malformed and type(arguments) is str and not re.match(_OBJECT_START, arguments):
        walk.repair(arguments, Leaf("/arguments", "arguments", arguments), (), 0)
    return walk.found


def _flat_arguments(tool: ToolProfile, arguments: dict[str, Any]) -> list[Argument] | None:
    """What the walk would find in the usual call, whose names tell all and whose values hold no others."""
    shape = _flat_shape(tool, *arguments) if len(arguments) <= _MOST_FLAT_KEYS else None
    if shape is None:
        return None
    found = []
    for use, pointer, key, keys in shape:
        value = arguments[key]
        if type(value) is str:
            if value.lstrip()[:1] in ("{", "[", "`"):
                return None
            found.append(Argument(use, value, Leaf(pointer, key, value), keys, arguments))
        elif type(value) in (dict, list):
            return None
    return found


@lru_cache(maxsize=1024)
def _flat_shape(tool: ToolProfile, *names: str) -> tuple[tuple[Use, str, str, tuple[str]], ...] | None:
    if tool.program or not all(map(str.isidentifier, names)):
        return None
    if any(name in _ARGUMENT_LISTS or name in ("language", "lang") for name in names):
        return None
    return tuple((use_of(tool, name), f"/arguments/{name}", name, (name,)) for name in names)


def is_named(keys: tuple[str, ...], name: str) -> bool:
    """Whether a policy's `name`, such as `to` or `message.to`, covers the argument at `keys`."""
    return fnmatchcase(".".join(["", *keys, ""]).lower(), f"*.{name.lower()}.*")


class _Walk:
    __slots__ = ("found", "repairs", "runs_any_text", "settings", "tool")

    def __init__(
        self, tool: ToolProfile, settings: Mapping[str, ArgumentSettings], *, runs_any_text: bool = False
    ) -> None:
        self.runs_any_text = runs_any_text
        self.tool = tool
        self.settings = settings
        self.repairs = 0  # under way
        self.found: list[Argument] = []

    def visit(
        self,
        value: Any,
        pointer: str,
        keys: tuple[str, ...],
        siblings: dict[str, Any],
        outer: Leaf | None,
        depth: int,
    ) -> None:
        """`outer` is the string that `value` was decoded from, if any."""
        if depth > 2 * MAX_DEPTH:
            raise LimitExceededError(f"JSON inside an argument is nested more than {MAX_DEPTH} levels deep")
        kind = type(value)
        if kind is str:
            use, leaf = (
                self._use(keys, siblings, value),
                outer or Leaf(pointer, keys[-1] if keys else "arguments", value),
            )
            if value.lstrip()[:1] in ("{", "[") and (inner := _decoded(value, use, keys)) is not None:
                self.visit(inner, pointer, keys, siblings, leaf, depth + 1)
                if use is not Use.COMMAND or type(inner) is dict or all(type(item) is str for item in inner):
                    return
            elif use is not Use.TEXT and re.match(_OBJECT_START, value):
                self.repair(value, leaf, keys, depth)
            self._add(use, value, leaf, keys, siblings)
        elif kind is dict:
            self._object(value, pointer, keys, outer, depth)
        elif kind is list:
            if self._is_argument_list(value, keys, siblings):
                shown = without_flag_values(value)  # evidence must not be the one word that is a password
                longest = max(range(len(value)), key=lambda at: (shown[at] == value[at], len(str(value[at]))))
                leaf = outer or Leaf(f"{pointer}/{longest}", keys[-1] if keys else "", str(value[longest]))
                self._add(Use.COMMAND, _command_line(value), leaf, keys, siblings)
            else:
                for position, item in enumerate(value):
                    self.visit(item, f"{pointer}/{position}", keys, siblings, outer, depth + 1)
        elif self.settings and value is not None:  # only a policy's lists judge numbers and booleans
            text = str(value).lower()
            self.found.append(Argument(Use.TEXT, text, outer or Leaf(pointer, "", text), keys, siblings))

    def repair(self, text: str, leaf: Leaf, keys: tuple[str, ...], depth: int) -> None:
        """Client libraries mend broken JSON, and run what they get."""
        from agentguard.files.broken_json import repaired

        self.repairs += 1
        if self.repairs > MAX_NESTED_REPAIRS:
            raise LimitExceededError(f"broken JSON is quoted more than {MAX_NESTED_REPAIRS} levels deep")
        for value in repaired(text):
            self.visit(value, leaf.pointer, keys, _NO_SIBLINGS, leaf, depth + 1)
        self.repairs -= 1

    def _object(
        self, value: dict[str, Any], pointer: str, keys: tuple[str, ...], outer: Leaf | None, depth: int
    ) -> None:
        joined = _argument_list_key(value) if len(value) > 1 else None
        for key, item in value.items():
            inner = f"{pointer}/{key}"
            if not key.isidentifier():
                inner = f"{pointer}/{pointer_token(key)[:200]}"
                if "@" in key and self.settings:  # recipients as keys
                    self.found.append(Argument(Use.TEXT, key, outer or Leaf(inner, "", key), keys, value))
                elif "/" in key or " " in key:  # as in {"files": {"/etc/hosts": "..."}}
                    use = Use.PATH if self._use(keys, value) is Use.PATH else Use.DATA
                    self.found.append(Argument(use, key, outer or Leaf(inner, "", key), (), value))
                    if use is Use.PATH:
                        continue
            if (key != joined and type(item) in (str, dict, list)) or self.settings:
                self.visit(item, inner, (*keys, key), value, outer, depth + 1)

    def _use(self, keys: tuple[str, ...], siblings: dict[str, Any], text: str = "") -> Use:
        for name, chosen in self.settings.items():
            if chosen.kind and is_named(keys, name):
                return Use[chosen.kind.name]
        key = keys[-1] if keys else "input"
        if key in _PROGRAM_KEYS and _argument_list_key(siblings):
            return Use.COMMAND
        use = use_of(self.tool, key)
        if self.runs_any_text and (use is Use.TEXT or (use in (Use.DATA, Use.QUERY) and " " in text)):
            use = self.tool.main_use
        if (
            use is Use.CODE
            and str(siblings.get("language") or siblings.get("lang")).lower() in _SHELL_LANGUAGES
        ):
            return Use.COMMAND
        return use

    def _is_argument_list(self, items: list[Any], keys: tuple[str, ...], siblings: dict[str, Any]) -> bool:
        if not items or type(items[0]) is not str or (keys and keys[-1].lower() in ("commands", "cmds")):
            return False
        flat = all(type(item) in (str, int, float) for item in items)
        use = self._use(keys, siblings)
        return (
            flat
            and " " not in items[0]
            and (use is Use.COMMAND or (use is Use.DATA and keys[-1:] == ("args",)))
        )

    def _add(self, use: Use, text: str, leaf: Leaf, keys: tuple[str, ...], siblings: dict[str, Any]) -> None:
        if use in _RUN and "```" in text and (fenced := re.match(_FENCED, text)):
            text = fenced[1]  # tools take the Markdown off before they run it
        if use is Use.COMMAND:
            listed = _argument_list_key(siblings) if len(siblings) > 1 else None
            if listed and keys[-1] == listed:
                use = Use.TEXT  # judged as part of its command
            elif listed and keys[-1] in _PROGRAM_KEYS:
                rest = siblings[listed]
                text = f"{text} {rest if type(rest) is str else _command_line(rest)}"
            program = self.tool.program
            if program and use is Use.COMMAND and not text.lstrip().startswith(program):
                self.found.append(Argument(use, f"{program} {text}", leaf, (), siblings))
        self.found.append(Argument(use, text, leaf, keys, siblings))


def _argument_list_key(siblings: dict[str, Any]) -> str | None:
    """The key of the arguments that go with a program, as in {"command": "rm", "args": ["-rf", "x"]}."""
    for key in _ARGUMENT_LISTS:
        if key in siblings:
            items = siblings[key]
            flat = type(items) is str or (
                type(items) is list and all(type(item) in (str, int, float) for item in items)
            )
            if flat and any(type(siblings.get(program)) is str for program in _PROGRAM_KEYS):
                return key
    return None


def _command_line(words: list[Any]) -> str:
    import shlex

    # Some tools join the list and hand it to a shell, so an operator on its own keeps its meaning.
    return " ".join(
        word if word in ("|", "&&", "||", ">", ">>") else shlex.quote(word) for word in map(str, words)
    )


def _decoded(text: str, use: Use, keys: tuple[str, ...]) -> Any:
    if use is Use.TEXT and keys[-1:] != ("body",):
        return None
    try:
        return parse_json(text)
    except JsonLimitError:
        raise LimitExceededError(
            "JSON inside an argument is nested too deeply, or has too long a number"
        ) from None
    except ValueError:
        return None
