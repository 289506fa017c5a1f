"""Codex. It runs the call if an answer has a field that it does not know."""

import os
from pathlib import Path

from agentguard.integrations.hooks import agents
from agentguard.integrations.hooks.clients.base import HookClient, folder

# It reports a failed call as a result like any other.
_NAMES = (
    agents.SESSION_START,
    agents.PROMPT,
    agents.BEFORE_CALL,
    agents.AFTER_CALL,
    agents.REPLY,
    agents.SESSION_END,
)
_EVENTS = {name: name for name in _NAMES}


class CodexClient(HookClient):
    title = "Codex"
    events = _EVENTS

    def settings_files(self, project: str | os.PathLike[str]) -> dict[str, Path]:
        return {
            "project": Path(project, ".codex", "hooks.json"),
            "user": folder("CODEX_HOME", "~/.codex") / "hooks.json",
        }
