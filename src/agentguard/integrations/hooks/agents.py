"""What differs between the coding agents."""

import os
from enum import StrEnum
from pathlib import Path

PROMPT = "UserPromptSubmit"
BEFORE_CALL = "PreToolUse"
AFTER_CALL = "PostToolUse"
AFTER_FAILURE = "PostToolUseFailure"
REPLY = "Stop"  # blocking it would make the agent carry on
SESSION_END = "SessionEnd"

HOST_TIMEOUT_SECONDS = 30
MAX_EVENT_BYTES = 32 * 2**20


class Agent(StrEnum):
    CLAUDE_CODE = "claude-code"
    CODEX = "codex"

    @property
    def events(self) -> tuple[str, ...]:
        """Codex reports a failed call as a result like any other."""
        failure = (AFTER_FAILURE,) if self is Agent.CLAUDE_CODE else ()
        return (PROMPT, BEFORE_CALL, AFTER_CALL, *failure, REPLY, SESSION_END)

    def settings_files(self, project: str | os.PathLike[str]) -> dict[str, Path]:
        """Where hooks are set, by scope."""
        if self is Agent.CODEX:
            home = _folder("CODEX_HOME", "~/.codex")
            return {"project": Path(project, ".codex", "hooks.json"), "user": home / "hooks.json"}
        return {
            "project": Path(project, ".claude", "settings.json"),
            "local": Path(project, ".claude", "settings.local.json"),
            "user": _folder("CLAUDE_CONFIG_DIR", "~/.claude") / "settings.json",
        }


def _folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or os.path.expanduser(default))  # noqa: PTH111
