"""A hook's input, validated."""

from typing import Any

import msgspec
from msgspec import Struct

from agentguard.errors import InputError
from agentguard.files.json import parse_json
from agentguard.files.text import decode_text
from agentguard.integrations.hooks import agents
from agentguard.integrations.hooks.agents import Agent

_REQUIRED = {
    agents.PROMPT: ("prompt",),
    agents.BEFORE_CALL: ("tool_name", "tool_input"),
    agents.AFTER_CALL: ("tool_name",),
    agents.AFTER_FAILURE: ("tool_name",),
}
_REMEDY = "It expects one Claude Code or Codex event on stdin."


class HookEvent(Struct, kw_only=True):
    """The fields that we use, under the vendors' names."""

    # Only a hand-made event lacks its name; one that has a tool's name and input is a call.
    hook_event_name: str = agents.BEFORE_CALL
    session_id: str | None = None
    cwd: str | None = None
    turn_id: Any = None
    prompt: str | None = None
    last_assistant_message: str | None = None
    tool_name: str | None = None
    tool_input: Any = None
    tool_use_id: str | None = None
    tool_response: Any = None
    error: Any = None
    duration_ms: float | None = None

    @property
    def is_checked(self) -> bool:
        is_reply = self.hook_event_name == agents.REPLY and bool(self.last_assistant_message)
        return is_reply or self.can_block

    @property
    def can_block(self) -> bool:
        return self.hook_event_name in _REQUIRED

    @property
    def session_name(self) -> str:
        return self.session_id or f"unnamed in {self.cwd}"

    @property
    def likely_agent(self) -> Agent:
        return Agent.CLAUDE_CODE if self.turn_id is None else Agent.CODEX


def read_event(payload: bytes | dict[str, Any]) -> HookEvent:
    try:
        event = msgspec.convert(_parsed(payload) if isinstance(payload, bytes) else payload, HookEvent)
    except msgspec.ValidationError as fault:
        raise InputError(f"The hook's input is not an event ({fault}). {_REMEDY}") from None
    for field in _REQUIRED.get(event.hook_event_name, ()):
        if getattr(event, field) is None:
            raise InputError(f"The {event.hook_event_name} event has no {field}. {_REMEDY}")
    return event


def _parsed(payload: bytes) -> Any:
    if len(payload) > agents.MAX_EVENT_BYTES:
        raise InputError(f"The hook's input is over {agents.MAX_EVENT_BYTES // 2**20} MB. Send less at once.")
    try:
        return parse_json(decode_text(payload))
    except ValueError:
        fault = "is not valid JSON" if payload.strip() else "is empty"
        raise InputError(f"The hook's input {fault}. {_REMEDY}") from None
