"""Cursor's agent transcripts, and the `stream-json` output of its command line."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.agents.common import built, coding_builder, embedded_object, exit_error
from agentguard.adapters.fields import as_text, mapping, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.providers.messages import read_message
from agentguard.models import AgentTrace

_BOOKKEEPING = ("system", "result", "thinking", "turn_ended", "connection", "retry")
_ENDING = "ToolCall"


class CursorReader:
    def __init__(self) -> None:
        self._builder = coding_builder("cursor")
        self._started: dict[str, int] = {}

    def feed(self, record: Record) -> None:
        builder, data, kind = self._builder, record.data, record.data.get("type")
        builder.at(record)
        builder.trace.session_id = builder.trace.session_id or string(data, "session_id")
        builder.trace.workspace = builder.trace.workspace or string(data, "cwd")
        if kind == "tool_call":
            self._call(data)
        elif "message" in data and (role := data.get("role", kind)) in ("user", "assistant"):
            read_message(builder, {"role": role} | mapping(data, "message"), "/message")
        elif kind not in _BOOKKEEPING:
            builder.unknown(kind)

    def finish(self) -> Iterator[AgentTrace]:
        return built(self._builder)

    def _call(self, data: Json) -> None:
        """A call is logged when it starts, and again with its result."""
        builder, call_id, calls = self._builder, as_text(data.get("call_id")), mapping(data, "tool_call")
        key = next((key for key in calls if key.endswith(_ENDING) or key == "function"), None)
        if key is None:
            builder.unknown(next(iter(calls), None), "tool calls")
            return
        body, origin = mapping(calls, key, "/tool_call"), f"/tool_call/{key}"
        name, arguments = _request(key, body, origin)
        position = self._started.pop(call_id, None)
        if position is None or (arguments and builder.trace.tool_calls[position].arguments != arguments):
            position = builder.call(name, arguments, origin, call_id=call_id)
        if data.get("subtype") == "started":
            self._started[call_id] = position
            return
        result = body.get("result")
        outcome = embedded_object(result)
        error = exit_error(embedded_object(outcome.get("failure")).get("exitCode"))
        failed = not outcome.keys().isdisjoint(("error", "failure", "rejected"))
        builder.answer(position, outcome.get("success", result), f"{origin}/result", error=error or failed)


def _request(key: str, body: Json, origin: str) -> tuple[str, Any]:
    if key == "function":
        return string(body, "name", origin), embedded_object(body.get("arguments")) or body.get("arguments")
    arguments = mapping(body, "args", origin)
    if key == "mcpToolCall" and "args" in arguments:
        return f"mcp__{arguments.get('providerIdentifier')}__{arguments.get('toolName')}", arguments["args"]
    # A shell call's own parse of its command is left out: a word of it is no command.
    return key.removesuffix(_ENDING), {
        name: value for name, value in arguments.items() if name not in ("parsingResult", "simpleCommands")
    }
