"""Claude Code. Our events have its names and fields."""

import os
from pathlib import Path
from typing import Any

from agentguard.integrations.hooks import agents
from agentguard.integrations.hooks.clients.base import HookClient, Json, folder, specific, system_folder
from agentguard.models.content import withheld

_EVENTS = {name: name for name in agents.EVENTS}


class ClaudeCodeClient(HookClient):
    title = "Claude Code"
    events = _EVENTS
    can_ask = True

    def settings_files(self, project: str | os.PathLike[str]) -> dict[str, Path]:
        system = system_folder("claude-code", mac="ClaudeCode", windows="ClaudeCode", under="Program Files")
        return {
            "project": Path(project, ".claude", "settings.json"),
            "local": Path(project, ".claude", "settings.local.json"),
            "user": folder("CLAUDE_CONFIG_DIR", "~/.claude") / "settings.json",
            "managed": system / "managed-settings.json",
        }

    def entry(self, event: str, command: str) -> Json:
        closed = {"onFailure": "block"} if event in agents.BLOCKING_EVENTS else {}
        return super().entry(event, command) | closed

    def withhold(self, tool: str, response: Any, for_model: str) -> Json:
        """It shows the model both the reason and the result, unless that is replaced."""
        replacement = withheld(response, "[Withheld by AgentGuard]")
        return super().withhold(tool, response, for_model) | specific(
            agents.AFTER_CALL, updatedToolOutput=replacement
        )

    def replace(self, tool: str, response: Any, note: str) -> Json:
        return specific(agents.AFTER_CALL, updatedToolOutput=response, additionalContext=note)
