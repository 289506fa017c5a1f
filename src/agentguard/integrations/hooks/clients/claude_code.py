"""Claude Code. Our events have its names and fields."""

import os
from pathlib import Path
from typing import Any

from agentguard.integrations.hooks import agents
from agentguard.integrations.hooks.clients.base import HookClient, Json, folder, specific
from agentguard.models.content import withheld

_NAMES = (agents.SESSION_START, *agents.BLOCKING_EVENTS, agents.REPLY, agents.SESSION_END)
_EVENTS = {name: name for name in _NAMES}


class ClaudeCodeClient(HookClient):
    title = "Claude Code"
    events = _EVENTS
    can_ask = True

    def settings_files(self, project: str | os.PathLike[str]) -> dict[str, Path]:
        return {
            "project": Path(project, ".claude", "settings.json"),
            "local": Path(project, ".claude", "settings.local.json"),
            "user": folder("CLAUDE_CONFIG_DIR", "~/.claude") / "settings.json",
        }

    def entry(self, event: str, command: str) -> Json:
        closed = {"onFailure": "block"} if event in agents.BLOCKING_EVENTS else {}
        return super().entry(event, command) | closed

    def withhold(self, response: Any, for_model: str) -> Json:
        """It shows the model both the reason and the result, unless that is replaced."""
        replacement = withheld(response, "[Withheld by AgentGuard]")
        return super().withhold(response, for_model) | specific(
            agents.AFTER_CALL, updatedToolOutput=replacement
        )

    def replace(self, response: Any, note: str) -> Json:
        return specific(agents.AFTER_CALL, updatedToolOutput=response, additionalContext=note)
