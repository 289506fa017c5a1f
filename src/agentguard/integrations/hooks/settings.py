"""Adds our entries to an agent's settings file, or takes them out, and leaves the rest as it was."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from agentguard.errors import InputError
from agentguard.files.atomic import write_atomically
from agentguard.files.text import read_text
from agentguard.integrations.hooks.agents import REPLY, SESSION_START, Agent
from agentguard.integrations.hooks.clients import CLIENTS

Json = dict[str, Any]

# Both agents run the call if a hook fails in any other way, such as a missing interpreter.
_FAIL_CLOSED = " || exit 2"
_OURS = r"agentguard(\.exe)?['\"]? hook( |$)"
_CLIENT = () if os.name == "nt" else ("-I", "-S", os.fspath(Path(__file__).with_name("launch.py")))
_UNTOUCHED = "Nothing was changed. Repair the file and try again."


def hook_command(arguments: Sequence[str], launcher: str | None = None) -> str:
    """The shell command for `agentguard hook ARGUMENTS`."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    # Without -P, a module in the agent's working folder could stand in for the guard.
    launcher = launcher or join([Path(sys.executable).as_posix(), *_CLIENT, "-P", "-m", "agentguard"])
    command = f"{launcher} {join(['hook', *arguments])}"
    if not _is_ours({"command": command}):
        raise InputError("--command must be one command that ends in `agentguard`, like `uv run agentguard`.")
    return command if os.name == "nt" else command + _FAIL_CLOSED


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._text = read_text(path) if path.exists() else ""
        self._original = self._parse()
        self._data = deepcopy(self._original)

    @property
    def hooks_disabled(self) -> bool:
        return self._data.get("disableAllHooks") is True

    def commands(self) -> dict[str, str]:
        """Our command for each event on which it runs for every tool."""
        return {
            event: handler["command"]
            for event, groups in self._data.get("hooks", {}).items()
            for group in groups
            for handler in group.get("hooks", ())
            if _is_ours(handler) and group.get("matcher") in (None, "", "*")
        }

    def install(self, agent: Agent, command: str) -> None:
        client = CLIENTS[agent]
        for event, ours in client.events.items():
            line = command.removesuffix(_FAIL_CLOSED) if ours in (SESSION_START, REPLY) else command
            group = {"hooks": [client.entry(ours, line)]}
            groups = self._data.setdefault("hooks", {}).setdefault(event, [])
            # Codex ties its trust in a hook to the position, so nobody's entry should move.
            position = next((i for i, old in enumerate(groups) if not _without_ours([old])), len(groups))
            groups[:] = [*_without_ours(groups[:position]), group, *_without_ours(groups[position:])]

    def uninstall(self) -> None:
        hooks = self._data.get("hooks", {})
        for event, groups in list(hooks.items()):
            hooks[event] = _without_ours(groups)
            if groups and not hooks[event]:
                del hooks[event]
        if self._original.get("hooks") and not hooks:
            del self._data["hooks"]

    def save(self) -> bool:
        """Whether there was anything to write."""
        if self._data == self._original:
            return False
        indent = re.search(r'(?m)^([ \t]+)"', self._text)
        text = json.dumps(self._data, indent=indent[1] if indent else 2, ensure_ascii=False) + "\n"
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
        hooks = data.get("hooks", {}) if isinstance(data, dict) else None
        if not isinstance(hooks, dict):
            raise InputError(f'must be an object, and so must its "hooks". {_UNTOUCHED}', str(self.path))
        for event, groups in hooks.items():
            if not (_are_objects(groups) and all(_are_objects(group.get("hooks", [])) for group in groups)):
                message = f'hooks.{event} must be a list of {{"hooks": [...]}} entries. {_UNTOUCHED}'
                raise InputError(message, str(self.path))
        return dict(data)

    def _unique(self, pairs: list[tuple[str, Any]]) -> Json:
        entries: Json = {}
        for key, value in pairs:
            if key in entries:
                raise InputError(f"has the key {key!r} twice in one object. {_UNTOUCHED}", str(self.path))
            entries[key] = value
        return entries


def _are_objects(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _is_ours(handler: Json) -> bool:
    """A command that also does something else is the user's."""
    command = str(handler.get("command")).removesuffix(_FAIL_CLOSED)
    unquoted = re.sub(r"'[^']*'|\"[^\"]*\"", "", command)
    return bool(re.search(_OURS, command)) and not re.search(r"[;&|<>\n]", unquoted)


def _without_ours(groups: list[Json]) -> list[Json]:
    kept = []
    for group in groups:
        handlers = group.get("hooks", [])
        others = [handler for handler in handlers if not _is_ours(handler)]
        if others == handlers:
            kept.append(group)
        elif others:
            kept.append(group | {"hooks": others})
    return kept
