"""Inspect's evaluation logs. Each sample is a trace."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.agents.common import built, embedded_object
from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.providers import anthropic
from agentguard.models import AgentTrace
from agentguard.models.content import readable
from agentguard.models.json_value import MAX_DEPTH

# These may quote the calls that were expected, or repeat calls with their long texts left out.
_NOT_SEARCHED = (
    *("metadata", "scores", "store", "target", "input", "output"),
    *("events", "events_data", "attachments", "error_retries"),
)
_ATTACHMENT = "attachment://"


def read(record: Record) -> Iterator[AgentTrace]:
    for index, sample in enumerate(objects(record.data, "samples")):
        yield from read_sample(Record(sample, record.line, f"{record.origin}/samples/{index}"))


def read_sample(record: Record) -> Iterator[AgentTrace]:
    sample = record.data
    conversation = {key: value for key, value in sample.items() if key not in _NOT_SEARCHED}
    reader = _SampleReader(Record(conversation, record.line, record.origin), mapping(sample, "attachments"))
    reader.builder.trace.session_id = f"{as_text(sample.get('id'))}/{as_text(sample.get('epoch'))}"
    for index, message in enumerate(objects(sample, "messages")):
        reader.message(message, f"/messages/{index}")
    reader.events(sample, "")
    for index, message in enumerate(objects(mapping(sample, "events_data"), "messages", "/events_data")):
        reader.missing_result(message, f"/events_data/messages/{index}")
    return built(reader.builder)


class _SampleReader:
    def __init__(self, record: Record, attachments: Json) -> None:
        self.builder = TraceBuilder(record)
        self._attachments = attachments
        self._calls: set[str] = set()
        self._results: set[str] = set()

    def message(self, message: Json, origin: str) -> None:
        builder, role = self.builder, string(message, "role", origin)
        content, here = self._resolved(message.get("content")), f"{origin}/content"
        if role == "tool":
            self._result(message, "content", message.get("tool_call_id"), origin)
        elif isinstance(content, str):
            # A tool's images come in a user's message, which names the call.
            builder.say("tool" if message.get("tool_call_id") else role, content, here)
        else:
            start = len(builder.trace.timeline)
            for index, block in enumerate(objects({"content": content}, "content", origin)):
                self._block(role, block, f"{here}/{index}")
            builder.join_parts(start)
        self._calls_of(message, origin, only_new=False)

    def events(self, parent: Json, origin: str) -> None:
        """The calls of subagents, and those that were compacted away, are only in the transcript."""
        for index, event in enumerate(objects(parent, "events", origin)):
            here = f"{origin}/events/{index}"
            if event.get("event") == "tool":
                if as_text(event.get("id")) not in self._calls:
                    self._call(event, here)
                if as_text(event.get("id")) not in self._results:
                    self._result(event, "result", event.get("id"), here)
            elif event.get("event") == "model":
                for at, message in enumerate(objects(event, "input", here)):
                    self.missing_result(message, f"{here}/input/{at}")
                for at, choice in enumerate(objects(mapping(event, "output", here), "choices", here)):
                    place = f"{here}/output/choices/{at}/message"
                    self._calls_of(mapping(choice, "message", here), place, only_new=True)
            self.events(event, here)

    def missing_result(self, message: Json, origin: str) -> None:
        if message.get("role") == "tool" and as_text(message.get("tool_call_id")) not in self._results:
            self._result(message, "content", message.get("tool_call_id"), origin)

    def _block(self, role: str, block: Json, origin: str) -> None:
        if block.get("type") == "tool_use":  # the provider ran it
            self.builder.remote_tool(name := string(block, "name", origin), origin)
            arguments = embedded_object(block.get("arguments")) or block.get("arguments")
            position = self.builder.call(name, arguments, origin, call_id=block.get("id"), freeform=True)
            self.builder.answer(position, block.get("result"), f"{origin}/result", error=block.get("error"))
        elif block.get("type") in ("document", "data"):
            self.builder.skip_media()
        else:
            anthropic.read_block(self.builder, role, block, origin)

    def _calls_of(self, message: Json, origin: str, *, only_new: bool) -> None:
        for index, call in enumerate(objects(message, "tool_calls", origin)):
            if not (only_new and as_text(call.get("id")) in self._calls):
                self._call(call, f"{origin}/tool_calls/{index}")

    def _call(self, call: Json, origin: str) -> None:
        self._calls.add(as_text(call.get("id")))
        arguments = self._resolved(call.get("arguments"))
        if arguments is None:  # Inspect always records them
            self.builder.unread("calls whose arguments are in an unknown field", origin)
        self.builder.call(string(call, "function", origin), arguments, origin, call_id=call.get("id"))

    def _result(self, holder: Json, key: str, call_id: Any, origin: str) -> None:
        self._results.add(as_text(call_id))
        output = readable(self._resolved(holder.get(key)), self.builder.skip_media)
        error = embedded_object(holder.get("error")).get("message") or holder.get("error")
        self.builder.result(
            output, f"{origin}/{key}", call_id=call_id, name=holder.get("function"), error=error
        )

    def _resolved(self, value: Any, depth: int = 0) -> Any:
        """Long texts are stored once, and referred to by their hash."""
        if not self._attachments or depth >= MAX_DEPTH:
            return value
        if isinstance(value, dict):
            return {key: self._resolved(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list):
            return [self._resolved(item, depth + 1) for item in value]
        if isinstance(value, str) and value.startswith(_ATTACHMENT):
            return self._attachments.get(value.removeprefix(_ATTACHMENT), value)
        return value
