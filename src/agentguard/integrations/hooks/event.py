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
# Cursor and Copilot CLI also run the hooks in Claude Code's settings, with payloads of their own.
_OTHER_SENDERS = {None: (Agent.CODEX,), Agent.CLAUDE_CODE: (Agent.CURSOR, Agent.COPILOT_CLI)}
_REMEDY = "It expects one coding agent's event on stdin."


class HookEvent(Struct, kw_only=True):
    """The fields that we use, under Claude Code's names."""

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
    is_borrowed: bool = False  # it came through another agent's settings
    is_repeat: bool = False

    @property
    def is_checked(self) -> bool:
        if self.is_repeat:
            return False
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
    if event.hook_event_name not in agents.EVENTS:
        client = CLIENTS[event.likely_agent]
        raise InputError(
            f"{event.hook_event_name[:80]!r} is no event that the hook checks for {client.title}. "
            f"Run it only on {', '.join(client.events)}, or name another agent with --agent."
        )
    for field in _REQUIRED.get(event.hook_event_name, ()):
        if getattr(event, field) is None:
            raise InputError(f"The {event.hook_event_name} event has no {field}. {_REMEDY}")
    return event


def _translated(given: dict[str, Any], agent: Agent | None) -> dict[str, Any]:
    others = (other for other in _OTHER_SENDERS.get(agent, ()) if CLIENTS[other].sent(given))
    sender = next(others, agent or Agent.CLAUDE_CODE)
    client = CLIENTS[sender]
    name = msgspec.convert(client.event_name(given), str)
    event = client.events.get(name) or client.other_events.get(name, name)
    return client.fields(event, given) | {
        "hook_event_name": event,
        "sender": sender,
        "is_borrowed": agent not in (None, sender),
        "is_repeat": client.repeats(given),
    }


def _parsed(payload: bytes) -> Any:
    if len(payload) > agents.MAX_EVENT_BYTES:
        raise InputError(f"The hook's input is over {agents.MAX_EVENT_BYTES // 2**20} MB. Send less at once.")
    try:
        return parse_json(decode_text(payload))
    except ValueError:
        fault = "is not valid JSON" if payload.strip() else "is empty"
        raise InputError(f"The hook's input {fault}. {_REMEDY}") from None
