"""The hook in one agent's settings of one scope."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any

from agentguard.errors import InputError
from agentguard.files.atomic import write_atomically
from agentguard.files.text import read_text
from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.clients import CLIENTS
from agentguard.integrations.hooks.plugin import PluginFile
from agentguard.integrations.hooks.settings import JsonSettings, SettingsFile

MANAGED = "managed"
_CODEX_REQUIREMENT = "hooks = true  # for AgentGuard\n"


class HookInstallation:
    def __init__(self, agent: Agent, scope: str, project: Path) -> None:
        files = CLIENTS[agent].settings_files(project)
        if scope not in files:
            raise InputError(f"{agent} has no {scope} settings. Use --scope {' or '.join(files)}.")
        self.agent, self.scope, self.project, self.path = agent, scope, project, files[scope]
        self.file = PluginFile(self.path) if agent is Agent.OPENCODE else SettingsFile(self.path, agent)

    def install(self, command: str) -> bool:
        """Whether anything changed."""
        self.file.install(command)
        return self._save(installed=True)

    def uninstall(self) -> bool:
        self.file.uninstall()
        return self._save(installed=False)

    def _save(self, *, installed: bool) -> bool:
        if self.scope != MANAGED:
            return self.file.save()
        if not installed and not self.path.exists():
            return False
        folder = next(parent for parent in self.path.parents if parent.exists())
        if not os.access(folder, os.W_OK):
            raise InputError("cannot be written. Run this command as an administrator.", str(folder))
        mask = os.umask(0o022)  # every user's agent must read these files, and none may change them
        try:
            return self._keep_switched_on(installed) | self.file.save()
        finally:
            os.umask(mask)

    def _keep_switched_on(self, installed: bool) -> bool:
        """Some agents need a second setting, or a project could turn an administrator's hooks off."""
        if self.agent is Agent.CODEX:
            return _require_codex_hooks(self.path.with_name("requirements.toml"), installed)
        if self.agent is Agent.OPENCODE:
            return _list_plugin(JsonSettings(self.path.with_name("opencode.json")), self.path, installed)
        if self.agent is Agent.GEMINI_CLI and installed and isinstance(self.file, SettingsFile):
            self.file.section("hooksConfig", dict)["enabled"] = True
        return False


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path)) if path.exists() else {}
    except tomllib.TOMLDecodeError as fault:
        raise InputError(f"is not valid TOML ({fault}). Repair the file and try again.", str(path)) from None


def _require_codex_hooks(path: Path, installed: bool) -> bool:
    """Adds or removes one line, so that the administrator's comments and layout stay."""
    old, data = read_text(path) if path.exists() else "", read_toml(path)
    if not installed:
        new = old.replace(_CODEX_REQUIREMENT, "")
    elif isinstance(features := data.get("features"), dict) and features.get("hooks") is True:
        new = old
    elif features is None:
        new = f"{old}\n[features]\n{_CODEX_REQUIREMENT}".lstrip("\n")
    else:
        new, count = re.subn(r"(?m)^[ \t]*\[features\].*\n", rf"\g<0>{_CODEX_REQUIREMENT}", old)
        if count != 1 or "hooks" in features:
            remedy = "Nothing was changed. Set `hooks = true` under [features], and try again."
            raise InputError(f"does not require hooks. {remedy}", str(path))
    if new != old:
        write_atomically(path, new)
    return new != old


def _list_plugin(settings: JsonSettings, plugin: Path, installed: bool) -> bool:
    plugins, address = settings.section("plugin", list), plugin.as_uri()
    if (address in plugins) == installed:
        return False
    if installed:
        plugins.append(address)
    else:
        plugins.remove(address)
    return settings.save()
