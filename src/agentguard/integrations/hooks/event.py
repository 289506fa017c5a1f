"""A hook's input, validated."""

from typing import Any

import msgspec
from msgspec import Struct

from agentguard.errors import InputError
from agentguard.files.json import parse_json
from agentguard.files.text import decode_text
from agentguard.integrations.hooks import agents
from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.clients import CLIENTS

SELF_TEST_PREFIX = "self-test-"  # of a session id
_REQUIRED = {
    agents.PROMPT: ("prompt",),
    agents.BEFORE_CALL: ("tool_name", "tool_input"),
    agents.AFTER_CALL: ("tool_name",),
    agents.AFTER_FAILURE: ("tool_name",),
}
_REMEDY = "It expects one coding agent's event on stdin."


class HookEvent(Struct, kw_only=True):
    """The fields that we use, under Claude Code's names."""

    # Only a hand-made event lacks its name; one that has a tool's name and input is a call.
    hook_event_name: str = agents.BEFORE_CALL
    session_id: str | None = None
    cwd: str | None = None
    prompt: str | None = None
    last_assistant_message: str | None = None
    tool_name: str | None = None
    tool_input: Any = None
    tool_use_id: str | None = None
    tool_response: Any = None
    error: Any = None
    duration_ms: float | None = None
    sender: Agent | None = None  # set once the fields have our names

    @property
    def is_checked(self) -> bool:
        is_reply = self.hook_event_name == agents.REPLY and bool(self.last_assistant_message)
        return is_reply or self.can_block or self.hook_event_name == agents.SESSION_START

    @property
    def can_block(self) -> bool:
        return self.hook_event_name in agents.BLOCKING_EVENTS

    @property
    def is_self_test(self) -> bool:
        """It is judged like any other, and recorded nowhere."""
        return self.session_name.startswith(SELF_TEST_PREFIX)

    @property
    def session_name(self) -> str:
        return self.session_id or f"unnamed in {self.cwd}"

    @property
    def likely_agent(self) -> Agent:
        return self.sender or Agent.CLAUDE_CODE


def read_event(payload: bytes | dict[str, Any], agent: Agent | None = None) -> HookEvent:
    try:
        given = msgspec.convert(_parsed(payload) if isinstance(payload, bytes) else payload, dict[str, Any])
        event = msgspec.convert(given if given.get("sender") else _translated(given, agent), HookEvent)
    except msgspec.ValidationError as fault:
        raise InputError(f"The hook's input is not an event ({fault}). {_REMEDY}") from None
    for field in _REQUIRED.get(event.hook_event_name, ()):
        if getattr(event, field) is None:
            raise InputError(f"The {event.hook_event_name} event has no {field}. {_REMEDY}")
    return event


def _translated(given: dict[str, Any], agent: Agent | None) -> dict[str, Any]:
    agent = agent or (Agent.CLAUDE_CODE if given.get("turn_id") is None else Agent.CODEX)
    client, name = CLIENTS[agent], given.get("hook_event_name", agents.BEFORE_CALL)
    event = client.events.get(str(name), name)
    return client.fields(event, given) | {"hook_event_name": event, "sender": agent}


def _parsed(payload: bytes) -> Any:
    if len(payload) > agents.MAX_EVENT_BYTES:
        raise InputError(f"The hook's input is over {agents.MAX_EVENT_BYTES // 2**20} MB. Send less at once.")
    try:
        return parse_json(decode_text(payload))
    except ValueError:
        fault = "is not valid JSON" if payload.strip() else "is empty"
        raise InputError(f"The hook's input {fault}. {_REMEDY}") from None
