"""The Vercel AI SDK's model messages and UI messages, of versions 4 to 6."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.agents.common import built
from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.io.embedded_json import first
from agentguard.models import AgentTrace
from agentguard.models.content import readable

_UNAUDITED = (
    *("reasoning", "redacted-reasoning", "step-start", "source", "source-url", "source-document"),
    *("tool-approval-request", "tool-approval-response"),
)
_OUTPUT_TYPES = ("text", "json", "error-text", "error-json", "content")


def read(record: Record) -> Iterator[AgentTrace]:
    """A saved chat, or the body that `useChat` posts."""
    reader = VercelReader(record)
    for index, message in enumerate(objects(record.data, "messages")):
        reader.message(message, f"/messages/{index}")
    return reader.finish()


class VercelReader:
    def __init__(self, record: Record | None = None) -> None:
        self._builder = TraceBuilder(record)
        self._builder.trace.session_id = as_text(record.data.get("id")) if record else ""

    def feed(self, record: Record) -> None:
        self._builder.at(record)
        self.message(record.data, "")

    def finish(self) -> Iterator[AgentTrace]:
        return built(self._builder)

    def message(self, message: Json, origin: str) -> None:
        role, key = string(message, "role", origin), "parts" if "parts" in message else "content"
        if isinstance(message.get(key), str):
            self._builder.say(role, message[key], f"{origin}/{key}")
            for index, call in enumerate(objects(message, "toolInvocations", origin)):
                self._invocation(call.get("toolName", ""), call, f"{origin}/toolInvocations/{index}")
        elif key not in message:
            self._builder.unknown(None, "messages", message, origin)
        else:
            start = len(self._builder.trace.timeline)
            for index, part in enumerate(objects(message, key, origin)):
                self._part(role, part, f"{origin}/{key}/{index}")
            self._builder.join_parts(start)

    def _part(self, role: str, part: Json, origin: str) -> None:
        builder, kind = self._builder, string(part, "type", origin)
        name, call_id = string(part, "toolName", origin), part.get("toolCallId")
        if kind == "text":
            builder.say(role, string(part, "text", origin), f"{origin}/text")
        elif kind in _UNAUDITED or kind.startswith("data-"):  # an application's data never reaches the model
            return
        elif kind == "tool-result" and "state" not in part:
            output, failed = self._output(first(part, "output", "result"))
            builder.result(
                output, f"{origin}/output", call_id=call_id, name=name, error=failed or part.get("isError")
            )
        elif kind == "tool-invocation" and "toolInvocation" in part:
            call = mapping(part, "toolInvocation", origin)
            self._invocation(call.get("toolName", ""), call, f"{origin}/toolInvocation")
        elif kind.startswith("tool-") or kind == "dynamic-tool":
            self._invocation(name or kind.removeprefix("tool-"), part, origin)
        elif kind in ("file", "image"):
            builder.skip_media()
        else:
            builder.unknown(kind, "message parts", part, origin)

    def _invocation(self, name: str, part: Json, origin: str) -> None:
        """A call, which in a UI message holds its result too."""
        arguments, call_id = first(part, "input", "args", "rawInput"), part.get("toolCallId")
        position = self._builder.call(name, arguments, origin, call_id=call_id)
        output, error = first(part, "output", "result"), part.get("errorText")
        if output is not None or error or part.get("state") in ("output-available", "result"):
            self._builder.answer(position, output, f"{origin}/output", error=error)

    def _output(self, output: Any) -> tuple[Any, bool]:
        if not isinstance(output, dict) or output.get("type") not in _OUTPUT_TYPES or "value" not in output:
            return output, isinstance(output, dict) and output.get("type") == "execution-denied"
        kind, value = output["type"], output["value"]
        return readable(value, self._builder.skip_media) if kind == "content" else value, kind.startswith(
            "error"
        )
