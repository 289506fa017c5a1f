"""Finds the settings that keep an agent from running an installed hook."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from agentguard.integrations.hooks.agents import BLOCKING_EVENTS, Agent
from agentguard.integrations.hooks.clients import CLIENTS
from agentguard.integrations.hooks.installation import MANAGED, HookInstallation, read_toml
from agentguard.integrations.hooks.settings import JsonSettings, SettingsFile

_CODEX_DEFAULT_SECONDS = 600


def reasons_not_run(hook: HookInstallation) -> Iterator[str]:
    """Each has its remedy."""
    files = CLIENTS[hook.agent].settings_files(hook.project)
    if hook.agent is Agent.CLAUDE_CODE:
        yield from _disabled_in([hook.path] if hook.scope == MANAGED else list(files.values()))
        if hook.scope != MANAGED and JsonSettings(files[MANAGED]).data.get("allowManagedHooksOnly") is True:
            yield f'{files[MANAGED]} has "allowManagedHooksOnly": true. Install with --scope managed.'
    elif hook.agent is Agent.COPILOT_CLI and hook.scope != MANAGED:
        shared = (".github/copilot", ".claude")
        names = ("settings.json", "settings.local.json")
        yield from _disabled_in(
            [hook.path, *(hook.project / each / name for each in shared for name in names)]
        )
    elif hook.agent is Agent.GEMINI_CLI:
        yield from _gemini(hook, files)
    elif hook.agent is Agent.CODEX:
        yield from _codex(hook, files)


def _disabled_in(files: list[Path]) -> Iterator[str]:
    for path in files:
        if JsonSettings(path).data.get("disableAllHooks") is True:
            yield f'{path} has "disableAllHooks": true. Remove it, or install with --scope managed.'


def _gemini(hook: HookInstallation, files: dict[str, Path]) -> Iterator[str]:
    configs = {files[scope]: JsonSettings(files[scope]).data for scope in (MANAGED, "project", "user")}
    switches = {path: _at(data, "hooksConfig", "enabled") for path, data in configs.items()}
    deciding = next((path for path, switch in switches.items() if switch is not None), None)
    if deciding and switches[deciding] is False:
        yield f"{deciding} sets hooksConfig.enabled to false. Remove it, or install with --scope managed."
    for path, data in configs.items():
        disabled = _at(data, "hooksConfig", "disabled")
        if isinstance(disabled, list) and any(each in disabled for each in hook.file.commands().values()):
            yield f"{path} lists the hook under hooksConfig.disabled. Remove it there."


def _codex(hook: HookInstallation, files: dict[str, Path]) -> Iterator[str]:
    required = read_toml(requirements := files[MANAGED].with_name("requirements.toml"))
    is_required = _at(required, "features", "hooks") is True
    if hook.scope == MANAGED:
        if not is_required:
            yield f"{requirements} does not require hooks, so a project can turn them off. Install again."
        return
    if required.get("allow_managed_hooks_only") is True:
        yield f"{requirements} allows only managed hooks. Install with --scope managed."
    configs = {scope: files[scope].with_name("config.toml") for scope in ("project", "user")}
    for path in configs.values():
        if not is_required and _at(read_toml(path), "features", "hooks") is False:
            yield f"{path} sets features.hooks to false. Remove it, or install with --scope managed."
    user = read_toml(configs["user"])
    levels = (
        _at(user, "projects", str(each), "trust_level") for each in (hook.project, *hook.project.parents)
    )
    if hook.scope == "project" and next(filter(None, levels), None) != "trusted":
        yield "Codex has not trusted this folder. Start codex here, and answer that you trust it."
    if untrusted := list(_untrusted_events(hook.file, user)) if isinstance(hook.file, SettingsFile) else []:
        yield (
            f"Codex has not trusted the hook on {', '.join(untrusted)}, or has it turned off. "
            "Start codex here, open /hooks, and trust it."
        )


def _untrusted_events(settings: SettingsFile, config: dict[str, Any]) -> Iterator[str]:
    """Codex keeps a hash of each hook that the user trusted, under the hook's file and position."""
    for event, position, group, handler in settings.entries():
        label = re.sub(r"(?<=.)(?=[A-Z])", "_", event).lower()
        state = _at(config, "hooks", "state", f"{settings.path}:{label}:{position[0]}:{position[1]}")
        whole = {"async": False, "timeout": _CODEX_DEFAULT_SECONDS} | handler
        identity = group | {"event_name": label, "hooks": [whole]}
        text = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        is_trusted = (
            _at(state, "trusted_hash") == f"sha256:{sha256(text.encode(errors='replace')).hexdigest()}"
        )
        if event in BLOCKING_EVENTS and (not is_trusted or _at(state, "enabled") is False):
            yield event


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
