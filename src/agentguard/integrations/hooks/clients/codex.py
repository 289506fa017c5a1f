"""Codex. It runs the call if an answer has a field that it does not know."""

import os
from pathlib import Path

from agentguard.integrations.hooks import agents
from agentguard.integrations.hooks.clients.base import HookClient, Json, folder, system_folder

# It reports a failed call as a result like any other.
_EVENTS = {name: name for name in agents.EVENTS if name != agents.AFTER_FAILURE}


class CodexClient(HookClient):
    title = "Codex"
    events = _EVENTS
    limits = "It cannot ask, so a call that needs approval is denied."

    def settings_files(self, project: str | os.PathLike[str]) -> dict[str, Path]:
        return {
            "project": Path(project, ".codex", "hooks.json"),
            "user": folder("CODEX_HOME", "~/.codex") / "hooks.json",
            "managed": system_folder("codex", windows="OpenAI/Codex") / "hooks.json",
        }

    def sent(self, payload: Json) -> bool:
        return payload.get("turn_id") is not None
