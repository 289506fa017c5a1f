"""Turns whatever objects an application hands over into events of plain data."""

import os
from typing import Any

import msgspec
from msgspec.structs import replace

from agentguard.models import (
    AssistantMessage,
    Document,
    Event,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
)
from agentguard.models.json_value import to_plain
from agentguard.runtime.principal import Principal


def plain_event(event: Event, now: float, step: int, principal: Principal | None) -> Event:
    """The event as plain data. One that has an origin was read from JSON, and is plain already."""
    if event.origin:
        if isinstance(event, ToolRequest):  # the reader has counted steps in its own way
            return replace(event, step_id=step, principal=principal, timestamp=now)
        if isinstance(event, ToolResult):
            return replace(event, step_id=None, timestamp=now)
        return replace(event, timestamp=now)
    if isinstance(event, (UserMessage, AssistantMessage, SystemPrompt)):
        return replace(event, text=_text(event.text), timestamp=now)
    if isinstance(event, ToolRequest):
        arguments, malformed = _arguments(event.arguments)
        malformed |= event.malformed
        return ToolRequest(
            _text(event.tool_name),
            arguments,
            step,
            _id(event.call_id),
            malformed,
            False,
            principal,
            timestamp=now,
        )
    if isinstance(event, ToolResult):
        name, output, error = _text(event.tool_name), to_plain(event.output), _text(event.error) or None
        latency = None if event.latency_ms is None else float(event.latency_ms)
        return ToolResult(name, output, event.step_id, error, latency, _id(event.call_id), timestamp=now)
    if isinstance(event, ToolDefinition):
        name, description = _text(event.name), _text(event.description)
        return ToolDefinition(name, description, to_plain(event.parameters), event.partial, timestamp=now)
    return Document(_text(event.text), to_plain(event.source), timestamp=now)


def call_key(call: ToolRequest) -> bytes:
    try:
        identity = _text(call.tool_name), _id(call.call_id), _arguments(call.arguments)
        return msgspec.json.encode(identity)
    except Exception:  # what cannot be read is the same as no other call
        return os.urandom(16)


def _id(call_id: Any) -> str | None:
    return None if call_id is None else _text(call_id)


def _text(value: Any) -> str:
    if type(value) is str and value.isascii():
        return value
    plain = to_plain(value)
    if isinstance(plain, str):
        return plain
    return "" if plain is None else msgspec.json.encode(plain).decode()


def _arguments(value: Any) -> tuple[Any, bool]:
    """Plain arguments, and whether they are broken JSON. Providers hand them over as JSON text."""
    plain = to_plain({} if value is None else value)
    if type(plain) is not str or not plain.lstrip().startswith("{"):
        return plain, False
    from agentguard.files.json import parse_json

    try:
        return to_plain(parse_json(plain)), False
    except ValueError:
        return plain, True
