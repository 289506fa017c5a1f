"""Adds our entries to an agent's settings file, or takes them out, and leaves the rest as it was."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, TypeVar

from agentguard.errors import InputError
from agentguard.files.atomic import write_atomically
from agentguard.files.text import read_text
from agentguard.integrations.hooks.agents import REPLY, SESSION_START, Agent
from agentguard.integrations.hooks.clients import CLIENTS

Json = dict[str, Any]
T = TypeVar("T")

# Most agents run the call if a hook fails in any other way, such as a missing interpreter.
_FAIL_CLOSED = " || exit 2"
_OURS = r"agentguard(\.exe)?['\"]? hook( |$)"
_CLIENT = () if os.name == "nt" else ("-I", "-S", os.fspath(Path(__file__).with_name("launch.py")))
_FORMAT = {"version": 1}  # of the agents whose hooks have no groups
_NO_EVENTS = ("enabled", "disabled", "notifications")  # earlier Gemini CLIs kept these under "hooks"
_UNTOUCHED = "Nothing was changed. Repair the file and try again."


def hook_command(arguments: Sequence[str], launcher: str | None = None, *, isolated: bool = False) -> str:
    """The shell command for `agentguard hook ARGUMENTS`."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    # Without -P, a module in the agent's working folder could stand in for the guard.
    # Isolated, neither can one on PYTHONPATH, nor a program of the user's that poses as the helper process.
    flags = ("-I",) if isolated else (*_CLIENT, "-P")
    # Another launcher may make a new environment or container each time, and with it a new helper.
    if launcher == "agentguard" and not isolated:
        arguments = ["--helper", *arguments]
    launcher = launcher or join([Path(sys.executable).as_posix(), *flags, "-m", "agentguard"])
    command = f"{launcher} {join(['hook', *arguments])}"
    if not _is_ours({"command": command}):
        raise InputError("--command must be one command that ends in `agentguard`, like `uv run agentguard`.")
    return command if os.name == "nt" else command + _FAIL_CLOSED


class JsonSettings:
    """A settings file that keeps its other entries, its indentation and its permissions."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._text = read_text(path) if path.exists() else ""
        self._original = self._parse()
        self.data = deepcopy(self._original)

    def section(self, key: str, kind: type[T]) -> T:
        if not isinstance(value := self.data.setdefault(key, kind()), kind):
            raise InputError(f'has a "{key}" of the wrong type. {_UNTOUCHED}', str(self.path))
        return value

    def save(self) -> bool:
        """Whether there was anything to write."""
        if self.data == self._original:
            return False
        indent = re.search(r'(?m)^([ \t]+)"', self._text)
        text = json.dumps(self.data, indent=indent[1] if indent else 2, ensure_ascii=False) + "\n"
        write_atomically(self.path, text.encode(errors="backslashreplace"))
        return True

    def _parse(self) -> Json:
        try:
            data = json.loads(self._text, object_pairs_hook=self._unique) if self._text.strip() else {}
        except json.JSONDecodeError as fault:
            message = f"is not valid JSON ({fault.msg}). {_UNTOUCHED}"
            raise InputError(message, str(self.path), fault.lineno) from None
        except RecursionError:
            raise InputError(f"is nested too deeply. {_UNTOUCHED}", str(self.path)) from None
        if not isinstance(data, dict):
            raise InputError(f"must hold an object. {_UNTOUCHED}", str(self.path))
        return data

    def _unique(self, pairs: list[tuple[str, Any]]) -> Json:
        entries: Json = {}
        for key, value in pairs:
            if key in entries:
                raise InputError(f"has the key {key!r} twice in one object. {_UNTOUCHED}", str(self.path))
            entries[key] = value
        return entries


class SettingsFile(JsonSettings):
    def __init__(self, path: Path, agent: Agent) -> None:
        super().__init__(path)
        self._client = CLIENTS[agent]
        if not isinstance(self.data.get("hooks", {}), dict):
            raise InputError(f'must have an object as its "hooks". {_UNTOUCHED}', str(path))
        for event, groups in self._events().items():
            if not (_are_objects(groups) and all(_are_objects(_handlers(group)) for group in groups)):
                raise InputError(f"hooks.{event} must be a list of hooks. {_UNTOUCHED}", str(path))

    def entries(self) -> Iterator[tuple[str, tuple[int, int], Json, Json]]:
        """The event, position, group and handler of each hook of ours that runs for every tool."""
        for event, groups in self._events().items():
            for outer, group in enumerate(groups):
                for inner, handler in enumerate(_handlers(group)):
                    if _is_ours(handler) and group.get("matcher") in (None, "", "*"):
                        yield event, (outer, inner), group, handler

    def commands(self) -> dict[str, str]:
        return {event: _command(handler) for event, _, _, handler in self.entries()}

    def install(self, command: str) -> None:
        client = self._client
        if not client.has_groups:
            self.data = _FORMAT | self.data
        for event, ours in client.events.items():
            line = command.removesuffix(_FAIL_CLOSED) if ours in (SESSION_START, REPLY) else command
            group = {"hooks": [client.entry(ours, line)]} if client.has_groups else client.entry(ours, line)
            groups = self.data.setdefault("hooks", {}).setdefault(event, [])
            # Codex ties its trust in a hook to the position, so nobody's entry should move.
            position = next((i for i, old in enumerate(groups) if not _without_ours([old])), len(groups))
            groups[:] = [*_without_ours(groups[:position]), group, *_without_ours(groups[position:])]

    def uninstall(self) -> None:
        hooks = self.data.get("hooks", {})
        for event, groups in self._events().items():
            hooks[event] = _without_ours(groups)
            if groups and not hooks[event]:
                del hooks[event]
        # A file of hooks alone is invalid without the key.
        if self._original.get("hooks") and not hooks and self._client.has_groups:
            del self.data["hooks"]

    def _events(self) -> Json:
        return {key: value for key, value in self.data.get("hooks", {}).items() if key not in _NO_EVENTS}


def _handlers(group: Json) -> Any:
    """An entry without hooks of its own is one."""
    return group.get("hooks", [group])


def _are_objects(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _command(handler: Json) -> str:
    return next((str(handler[key]) for key in ("bash", "powershell", "command") if key in handler), "")


def _is_ours(handler: Json) -> bool:
    """A command that also does something else is the user's."""
    command = _command(handler).removesuffix(_FAIL_CLOSED)
    unquoted = re.sub(r"'[^']*'|\"[^\"]*\"", "", command)
    return bool(re.search(_OURS, command)) and not re.search(r"[;&|<>\n]", unquoted)


def _without_ours(groups: list[Json]) -> list[Json]:
    kept = []
    for group in groups:
        handlers = _handlers(group)
        others = [handler for handler in handlers if not _is_ours(handler)]
        if others == handlers:
            kept.append(group)
        elif others:
            kept.append(group | {"hooks": others})
    return kept
