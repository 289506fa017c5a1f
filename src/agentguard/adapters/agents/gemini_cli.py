"""Gemini CLI: saved sessions (JSON or JSON Lines), and `--output-format stream-json`."""

import re
from collections.abc import Iterator
from typing import Any

from agentguard.adapters.agents.common import built, coding_builder, embedded_object, exit_error, text_of
from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, count, mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.errors import TraceError
from agentguard.models import AgentTrace, Usage

_NAME = "gemini-cli"
# The CLI appends the files that a prompt names with @ to the prompt itself.
_REFERENCED_FILES = "--- Content from referenced files ---"


class SessionReader:
    """A message is written again each time it changes, so its last copy is read, in its first place."""

    def __init__(self) -> None:
        self._header: Json = {}
        self._messages: dict[str | int, Record] = {}

    def feed(self, record: Record) -> Iterator[AgentTrace | TraceError]:
        data = record.data
        if "sessionId" in data and "type" not in data:
            if data["sessionId"] != self._header.get("sessionId"):
                yield from self.finish()
                self._header, self._messages = data, {}
            self._add_all(data, record, "")
        elif "$set" in data:
            self._add_all(mapping(data, "$set"), record, "/$set")
        elif "$rewindTo" not in data:  # what was rewound still happened
            self._add(record)

    def finish(self) -> Iterator[AgentTrace | TraceError]:
        builder = coding_builder(_NAME)
        builder.trace.session_id = as_text(self._header.get("sessionId"))
        delegated = self._header.get("kind") == "subagent"
        for record in self._messages.values():
            builder.at(record, seconds(record.data.get("timestamp")))
            try:
                _message(builder, record.data, delegated)
            except TraceError as fault:
                yield TraceError(fault.message, line=record.line)
        yield from built(builder)

    def _add_all(self, parent: Json, record: Record, origin: str) -> None:
        for index, message in enumerate(objects(parent, "messages", origin)):
            self._add(Record(message, record.line, f"{record.origin}{origin}/messages/{index}"))

    def _add(self, record: Record) -> None:
        key = as_text(record.data.get("id")) or len(self._messages)
        earlier = self._messages.get(key)
        if earlier is None or record.data.get("toolCalls") or not earlier.data.get("toolCalls"):
            self._messages[key] = record


def _message(builder: TraceBuilder, message: Json, delegated: bool) -> None:
    kind = string(message, "type")
    text = text_of(message.get("content", message.get("parts")), "/content")
    if kind == "user":
        _prompt(builder, text, delegated)
    elif kind in ("gemini", "model"):
        builder.assistant(text, "/content", _usage(mapping(message, "tokens")))
        _calls(builder, objects(message, "toolCalls"))
    elif kind not in ("info", "warning", "error"):
        builder.unknown(kind, "messages")


def _prompt(builder: TraceBuilder, text: str, delegated: bool = False) -> None:
    typed, _, files = text.partition(_REFERENCED_FILES)
    by_harness = delegated or typed.startswith(("<session_context>", "<state_snapshot>", "System: "))
    (builder.system if by_harness else builder.user)(typed.rstrip(), "/content")
    builder.document(files, "/content", "referenced files")


def _calls(builder: TraceBuilder, calls: list[Json]) -> None:
    positions = [
        builder.call(call.get("name", ""), call.get("args"), f"/toolCalls/{i}/args", call_id=call.get("id"))
        for i, call in enumerate(calls)
    ]
    for index, (position, call) in enumerate(zip(positions, calls, strict=True)):
        output, error = _outcome(call.get("result"))
        if call.get("name") == "run_shell_command" and isinstance(output, str):
            codes = re.findall(r"Exit Code: (\d+)", output)
            error = error or exit_error(codes[-1] if codes else None)
        builder.timestamp = seconds(call.get("timestamp")) or builder.timestamp
        error = error or call.get("status") in ("error", "cancelled")
        if output is not None or error:
            builder.answer(position, output, f"/toolCalls/{index}/result", error=error)


def _outcome(result: Any) -> tuple[Any, Any]:
    outputs, error = [], None
    for part in result if isinstance(result, list) else [result]:
        if not isinstance(part, dict):
            outputs.append(part)
        elif "functionResponse" in part:
            response = embedded_object(embedded_object(part["functionResponse"]).get("response"))
            error = response.get("error") or error
            outputs.append(response.get("output") if response.keys() <= {"output", "error"} else response)
        elif "text" in part:
            outputs.append(part["text"])
    return outputs[0] if len(outputs) == 1 else outputs or None, error


def _usage(tokens: Json) -> Usage | None:
    if not tokens:
        return None
    prompt = count(tokens.get("input")) + count(tokens.get("tool"))
    reply = count(tokens.get("output")) + count(tokens.get("thoughts"))
    return Usage(prompt, reply, count(tokens.get("cached")))


class GeminiStreamReader:
    def __init__(self) -> None:
        self._builder = coding_builder(_NAME)
        self._reply: list[str] = []

    def feed(self, record: Record) -> Iterator[AgentTrace]:
        data, kind = record.data, string(record.data, "type")
        if kind == "message" and data.get("role") == "assistant":
            if not self._reply:
                self._builder.at(record, seconds(data.get("timestamp")))
            self._reply.append(string(data, "content"))
            return
        self._end_reply()
        if kind == "init":
            yield from self.finish()
            self._builder = coding_builder(_NAME)
            self._builder.trace.session_id = string(data, "session_id")
        builder, call_id = self._builder, data.get("tool_id")
        builder.at(record, seconds(data.get("timestamp")))
        if kind == "message":
            _prompt(builder, string(data, "content"))
        elif kind == "tool_use":
            builder.call(string(data, "tool_name"), data.get("parameters"), "/parameters", call_id=call_id)
        elif kind == "tool_result":
            error = mapping(data, "error").get("message") or data.get("status") == "error"
            builder.result(data.get("output"), "/output", call_id=call_id, error=error)
        elif kind == "result":
            stats = mapping(data, "stats")
            used = (count(stats.get(key)) for key in ("input_tokens", "output_tokens", "cached"))
            builder.assistant("", "/stats", Usage(*used))
        elif kind not in ("init", "error"):
            builder.unknown(kind)

    def finish(self) -> Iterator[AgentTrace]:
        self._end_reply()
        return built(self._builder)

    def _end_reply(self) -> None:
        self._builder.assistant("".join(self._reply), "/content")
        self._reply.clear()
