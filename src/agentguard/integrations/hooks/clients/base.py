"""What a coding agent's module provides. The defaults are the words that most of the agents share."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from agentguard.integrations.hooks import agents

Json = dict[str, Any]


class HookClient(ABC):
    title: ClassVar[str]
    events: ClassVar[Mapping[str, str]]  # the agent's name for each event that is installed, and ours
    other_events: ClassVar[Mapping[str, str]] = {}  # understood, but not installed
    has_groups: ClassVar[bool] = True  # whether its settings nest the hooks in groups with a matcher
    shell: ClassVar[str] = "Bash"  # its tool for commands
    can_ask: ClassVar[bool] = False
    limits: ClassVar[str] = ""  # what `install` tells the user

    @abstractmethod
    def settings_files(self, project: str | os.PathLike[str]) -> dict[str, Path]:
        """Where hooks are set, by scope."""

    def entry(self, event: str, command: str) -> Json:
        """The hook in a settings file. `event` is our name."""
        limit = {} if event == agents.SESSION_END else {"timeout": agents.HOST_TIMEOUT_SECONDS}
        return {"type": "command", "command": command, **limit}

    def name_of(self, event: str) -> str:
        return next(name for name, ours in self.events.items() if ours == event)

    def sent(self, payload: Json) -> bool:
        """Whether a payload is this agent's, where --agent does not say so."""
        return False

    def event_name(self, payload: Json) -> Any:
        """Only a hand-made event lacks its name; one that has a tool's name and input is a call."""
        return payload.get("hook_event_name", agents.BEFORE_CALL)

    def repeats(self, payload: Json) -> bool:
        """Whether it holds nothing that an earlier event did not."""
        return False

    def fields(self, event: str, payload: Json) -> Json:
        """The payload, under the names of `HookEvent`."""
        return payload

    def payload(self, name: str, fields: Json) -> Json:
        """The reverse of `fields`, for the self-test. `name` is the agent's."""
        return fields | {"hook_event_name": name}

    def passed(self, event: str, tool: str) -> Json:
        return {}

    def block_prompt(self, reason: str) -> Json:
        return {"decision": "block", "reason": reason}

    def deny(self, for_model: str) -> Json:
        return specific(agents.BEFORE_CALL, permissionDecision="deny", permissionDecisionReason=for_model)

    def ask(self, reason: str, new_input: Any) -> Json:
        changes = {} if new_input is None else {"updatedInput": new_input}
        return specific(
            agents.BEFORE_CALL, permissionDecision="ask", permissionDecisionReason=reason, **changes
        )

    def can_withhold(self, tool: str) -> bool:
        return True

    def withhold(self, tool: str, response: Any, for_model: str) -> Json:
        return {"decision": "block", "reason": for_model}

    def replace(self, tool: str, response: Any, note: str) -> Json:
        """Gives the model `response` in place of the tool's own."""
        return self.withhold(tool, response, f"{note}\n\n{as_text(response)}")

    def tell_model(self, event: str, text: str) -> Json:
        return specific(event, additionalContext=text)

    def tell_user(self, event: str, text: str) -> Json:
        return {"systemMessage": text}


def specific(event: str, **fields: Any) -> Json:
    return {"hookSpecificOutput": {"hookEventName": event, **fields}}


def as_text(response: Any) -> str:
    return response if isinstance(response, str) else msgspec.json.encode(response).decode()


def system_folder(name: str, *, windows: str, mac: str = "", under: str = "ProgramData") -> Path:
    """Where only an administrator writes. Without `mac`, macOS uses /etc as Linux does."""
    if os.name == "nt":
        return Path("C:/", under, windows)
    return (
        Path("/Library/Application Support", mac) if mac and sys.platform == "darwin" else Path("/etc", name)
    )


def folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or os.path.expanduser(default))  # noqa: PTH111
