"""What a coding agent's module provides. The defaults are the words that most of the agents share."""

import os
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
    can_ask: ClassVar[bool] = False

    @abstractmethod
    def settings_files(self, project: str | os.PathLike[str]) -> dict[str, Path]:
        """Where hooks are set, by scope."""

    def entry(self, event: str, command: str) -> Json:
        """The hook in a settings file. `event` is our name."""
        limit = {} if event == agents.SESSION_END else {"timeout": agents.HOST_TIMEOUT_SECONDS}
        return {"type": "command", "command": command, **limit}

    def fields(self, event: str, payload: Json) -> Json:
        """The payload, under the names of `HookEvent`."""
        return payload

    def block_prompt(self, reason: str) -> Json:
        return {"decision": "block", "reason": reason}

    def deny(self, for_model: str) -> Json:
        return specific(agents.BEFORE_CALL, permissionDecision="deny", permissionDecisionReason=for_model)

    def ask(self, reason: str, new_input: Any) -> Json:
        changes = {} if new_input is None else {"updatedInput": new_input}
        return specific(
            agents.BEFORE_CALL, permissionDecision="ask", permissionDecisionReason=reason, **changes
        )

    def withhold(self, response: Any, for_model: str) -> Json:
        return {"decision": "block", "reason": for_model}

    def replace(self, response: Any, note: str) -> Json:
        """Gives the model `response` in place of the tool's own."""
        text = response if isinstance(response, str) else msgspec.json.encode(response).decode()
        return self.withhold(response, f"{note}\n\n{text}")

    def tell_model(self, event: str, text: str) -> Json:
        return specific(event, additionalContext=text)

    def tell_user(self, event: str, text: str) -> Json:
        return {"systemMessage": text}


def specific(event: str, **fields: Any) -> Json:
    return {"hookSpecificOutput": {"hookEventName": event, **fields}}


def folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or os.path.expanduser(default))  # noqa: PTH111
