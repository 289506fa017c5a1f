"""OpenCode: `opencode export`, and what `opencode run --format json` prints."""

from collections.abc import Iterator

from agentguard.adapters.agents.common import built, coding_builder, embedded_object, exit_error
from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import count, mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.usage import usage_from
from agentguard.models import AgentTrace

_UNAUDITED = ("reasoning", "step-start", "snapshot", "patch", "agent", "retry", "compaction", "subtask")


def read(record: Record) -> Iterator[AgentTrace]:
    builder, session = coding_builder("opencode", record), mapping(record.data, "info")
    builder.trace.session_id, builder.trace.workspace = (
        string(session, "id", "/info"),
        session.get("directory"),
    )
    for index, message in enumerate(objects(record.data, "messages")):
        origin = f"/messages/{index}"
        about = mapping(message, "info", origin)
        builder.timestamp = seconds(mapping(about, "time", f"{origin}/info").get("created"))
        if "parts" not in message:
            builder.unknown(None, "messages", message, origin)
        start = len(builder.trace.timeline)
        for position, part in enumerate(objects(message, "parts", origin)):
            _read_part(builder, string(about, "role", f"{origin}/info"), part, f"{origin}/parts/{position}")
        builder.join_parts(start)
    return built(builder)


class OpenCodeStreamReader:
    def __init__(self) -> None:
        self._builder = coding_builder("opencode")

    def feed(self, record: Record) -> None:
        builder, data = self._builder, record.data
        builder.at(record, seconds(data.get("timestamp")))
        builder.trace.session_id = builder.trace.session_id or string(data, "sessionID")
        if "part" in data:
            _read_part(builder, "assistant", mapping(data, "part"), "/part")
        elif data.get("type") != "error":
            builder.unknown(data.get("type"))

    def finish(self) -> Iterator[AgentTrace]:
        return built(self._builder)


def _read_part(builder: TraceBuilder, role: str, part: Json, origin: str) -> None:
    kind = string(part, "type", origin)
    if kind == "text" and role == "user" and part.get("synthetic"):  # such as a file that the user named
        builder.document(string(part, "text", origin), f"{origin}/text")
    elif kind == "text":
        builder.say(role, string(part, "text", origin), f"{origin}/text")
    elif kind == "tool":
        _read_tool(builder, part, origin)
    elif kind == "step-finish":
        tokens = mapping(part, "tokens", origin)
        cache = mapping(tokens, "cache", f"{origin}/tokens")
        prompt = count(tokens.get("input")) + count(cache.get("read")) + count(cache.get("write"))
        builder.assistant("", f"{origin}/tokens", usage_from(prompt, tokens.get("output"), cache.get("read")))
    elif kind == "file":
        builder.skip_media()
    elif kind not in _UNAUDITED:
        builder.unknown(kind, "message parts", part, origin)


def _read_tool(builder: TraceBuilder, part: Json, origin: str) -> None:
    """Its times include waiting for permission, so they are not its latency."""
    state, here = mapping(part, "state", origin), f"{origin}/state"
    position = builder.call(
        string(part, "tool", origin), state.get("input"), here, call_id=part.get("callID")
    )
    if state.get("status") not in ("pending", "running"):
        error = state.get("error") or exit_error(embedded_object(state.get("metadata")).get("exit"))
        builder.answer(position, state.get("output"), f"{here}/output", error=error)
