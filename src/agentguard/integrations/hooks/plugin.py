"""Writes our plugin for OpenCode, or removes it."""

import json
import re
from pathlib import Path

from agentguard.errors import InputError
from agentguard.files.atomic import write_atomically
from agentguard.files.text import read_text
from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.clients import CLIENTS

_SOURCE = Path(__file__).parent / "clients" / "opencode.js"
_HEAD = "// AgentGuard's plugin"
_COMMAND = r'(?m)^const COMMAND = ("(?:[^"\\]|\\["\\]|\\u[0-9a-f]{4})*")'


class PluginFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._text = self._original = read_text(path) if path.exists() else ""
        if self._text and not self._text.startswith(_HEAD):
            raise InputError("is not AgentGuard's plugin. Nothing was changed. Rename that file.", str(path))

    def commands(self) -> dict[str, str]:
        found = re.search(_COMMAND, self._text)
        return dict.fromkeys(CLIENTS[Agent.OPENCODE].events, json.loads(found[1])) if found else {}

    def install(self, command: str) -> None:
        self._text = re.sub(_COMMAND, lambda _: f"const COMMAND = {json.dumps(command)}", read_text(_SOURCE))

    def uninstall(self) -> None:
        self._text = ""

    def save(self) -> bool:
        """Whether there was anything to write."""
        if self._text == self._original:
            return False
        if self._text:
            write_atomically(self.path, self._text)
        else:
            self.path.unlink()
        return True
