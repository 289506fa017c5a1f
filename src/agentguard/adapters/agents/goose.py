"""Goose's sessions: `goose session export --format json`, and the JSON Lines files of older versions."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.agents.common import built, coding_builder, embedded_object, mcp_output
from agentguard.adapters.fields import mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.models import AgentTrace

# Reasoning, notes for the interface, and questions about a call that has its own block.
_UNAUDITED = (
    *("thinking", "redactedThinking", "reasoning", "toolConfirmationRequest", "actionRequired", "error"),
    *("systemNotification", "contextLengthExceeded", "summarizationRequested", "conversationCompacted"),
)


def read(record: Record) -> Iterator[AgentTrace]:
    reader, data = GooseReader(), record.data
    reader.feed(Record({k: v for k, v in data.items() if k != "conversation"}, record.line, record.origin))
    for index, message in enumerate(objects(data, "conversation")):
        reader.feed(Record(message, record.line, f"{record.origin}/conversation/{index}"))
    return reader.finish()


class GooseReader:
    def __init__(self) -> None:
        self._builder = coding_builder("goose")

    def feed(self, record: Record) -> None:
        builder, data = self._builder, record.data
        builder.at(record, seconds(data.get("created")))
        if "working_dir" in data:
            builder.trace.workspace, builder.trace.session_id = data["working_dir"], string(data, "id")
        elif "content" not in data:
            builder.unknown(None)
        role = string(data, "role")
        if role == "user" and mapping(data, "metadata").get("userVisible") is False:
            role = "system"  # such as a summary, which Goose puts in the user's turn
        start = len(builder.trace.timeline)
        for index, block in enumerate(objects(data, "content")):
            self._block(role, block, f"/content/{index}")
        builder.join_parts(start)

    def finish(self) -> Iterator[AgentTrace]:
        return built(self._builder)

    def _block(self, role: str, block: Json, origin: str) -> None:
        builder, kind = self._builder, string(block, "type", origin)
        if kind == "text":
            builder.say(role, string(block, "text", origin), f"{origin}/text")
        elif kind in ("toolRequest", "frontendToolRequest"):
            outcome, here = mapping(block, "toolCall", origin), f"{origin}/toolCall"
            if outcome.get("status") != "error":  # otherwise Goose could not parse it, and kept only why
                call = mapping(outcome, "value", here)
                name = string(call, "name", here)
                builder.call(name, call.get("arguments") or {}, f"{here}/value", call_id=block.get("id"))
        elif kind == "toolResponse":
            outcome = mapping(block, "toolResult", origin)
            value: Any = outcome.get("value")
            result = {"content": value} if isinstance(value, list) else embedded_object(value)
            output, error = (
                mcp_output(result) if result else value,
                outcome.get("error") or result.get("isError"),
            )
            builder.result(output, f"{origin}/toolResult/value", call_id=block.get("id"), error=error)
        elif kind in ("image", "document"):
            builder.skip_media()
        elif kind not in _UNAUDITED:
            builder.unknown(kind, "content blocks", block, origin)
