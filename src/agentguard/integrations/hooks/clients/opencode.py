"""OpenCode has plugins instead of hooks. Ours, opencode.js, sends events under our own names."""

import os
from pathlib import Path

from agentguard.integrations.hooks import agents
from agentguard.integrations.hooks.clients.base import HookClient, Json, folder, system_folder

_EVENTS = {name: name for name in agents.EVENTS}
_FILE = "agentguard.js"


class OpenCodeClient(HookClient):
    title = "OpenCode"
    events = _EVENTS
    shell = "bash"
    limits = "It cannot ask, so a call that needs approval is denied."

    def settings_files(self, project: str | os.PathLike[str]) -> dict[str, Path]:
        return {
            "project": Path(project, ".opencode", "plugins", _FILE),
            "user": folder("XDG_CONFIG_HOME", "~/.config") / "opencode" / "plugins" / _FILE,
            "managed": system_folder("opencode", mac="opencode", windows="opencode") / _FILE,
        }

    def deny(self, for_model: str) -> Json:
        return {"decision": "block", "reason": for_model}
