"""Whole requests, replies and message lists of any provider."""

from collections.abc import Iterable, Iterator
from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects, wrong_type
from agentguard.adapters.format import Json, Record
from agentguard.adapters.providers import enclosed, gemini, history_key, is_reply
from agentguard.adapters.providers.messages import read_content, read_message, usage_of
from agentguard.adapters.providers.openai_responses import as_reply
from agentguard.adapters.tool_schemas import define_tools
from agentguard.models import AgentTrace
from agentguard.models.json_value import to_plain

_ID_KEYS = ("session_id", "conversation_id", "trace_id", "instance_id", "custom_id", "id")


def parse_openai_messages(
    messages: Iterable[Any], session_id: str = "session", agent_name: str = "agent", *, tools: Any = None
) -> AgentTrace:
    """A trace from Chat Completions messages or Responses items, as dicts or the SDK's objects."""
    return _parse(messages, tools, session_id, agent_name, "openai-chat")


def parse_anthropic_messages(
    messages: Iterable[Any], session_id: str = "session", agent_name: str = "agent", *, tools: Any = None
) -> AgentTrace:
    """A trace from Anthropic messages, as dicts or the SDK's objects."""
    return _parse(messages, tools, session_id, agent_name, "anthropic")


def _parse(messages: Any, tools: Any, session_id: str, agent_name: str, name: str) -> AgentTrace:
    if isinstance(messages, str | bytes | dict) or not isinstance(messages, Iterable):
        raise wrong_type("messages", "a list", messages)
    builder = TraceBuilder()
    define_tools(builder, {"tools": to_plain(tools)}, "tools", "")
    for index, message in enumerate(messages):
        builder.at(record := Record(to_plain(message), None, f"/{index}"))
        _read_entry(builder, record.data, "")
    trace = builder.trace
    trace.session_id, trace.agent_name, trace.format = session_id, agent_name, name
    return builder.build()


def read(record: Record) -> Iterator[AgentTrace]:
    builder, data = TraceBuilder(record), record.data
    builder.trace.format = read_body(builder, data) or "native"
    builder.trace.session_id = next(
        (data[key] for key in _ID_KEYS if isinstance(data.get(key), str | int)), ""
    )
    if not builder.trace.timeline and not builder.trace.notices:
        raise wrong_type("messages", "a list of messages", data.get("messages"))
    yield builder.build()


def read_tool_list(record: Record) -> Iterator[AgentTrace]:
    """Definitions alone, as an MCP server lists them. They can be poisoned."""
    builder = TraceBuilder(record)
    define_tools(builder, record.data, "tools", "")
    yield builder.build()


class MessageLog:
    """A conversation stored as a bare list, or one message on each line."""

    def __init__(self) -> None:
        self._builder = TraceBuilder()
        self._format: str | None = None

    def feed(self, record: Record) -> None:
        self._builder.at(record)
        found = _read_entry(self._builder, record.data, "")
        self._format = self._format or found

    def finish(self) -> Iterator[AgentTrace]:
        trace = self._builder.build()
        trace.format = self._format or trace.format
        if trace.timeline or trace.notices:
            yield trace


def _read_entry(builder: TraceBuilder, entry: Any, origin: str) -> str | None:
    """Programs append whole replies to their histories as well as messages."""
    if not isinstance(entry, dict):
        raise wrong_type(origin or "each message", "an object", entry)
    if ("role" not in entry or "stop_reason" in entry) and is_reply(entry):
        return read_reply(builder, entry, origin)
    found = read_message(builder, entry, origin)
    if "usage" in entry:
        builder.assistant("", origin, usage_of(entry, origin))
    return found


def read_body(builder: TraceBuilder, body: Json, origin: str = "", depth: int = 0) -> str | None:
    """A request, a reply, or a record that holds them. Returns the format's name if the shape shows it."""
    found = []
    if history_key(body):
        found.append(read_request(builder, body, origin))
    if is_reply(body):
        found.append(read_reply(builder, body, origin))
    for inner, pointer in enclosed(body, depth):
        found.append(read_body(builder, inner, origin + pointer, depth + 1))
    return next(filter(None, reversed(found)), None)


def read_request(builder: TraceBuilder, body: Json, origin: str = "") -> str | None:
    _read_setup(builder, body, origin)
    key = history_key(body) or "messages"
    found = {"input": "openai-responses", "contents": "gemini"}.get(key)
    if isinstance(body.get(key), str):
        builder.user(body[key], f"{origin}/{key}")
        return found
    for index, message in enumerate(body.get(key) or ()):
        shown = _read_entry(builder, message, f"{origin}/{key}/{index}")
        found = found or shown
    is_anthropic = "system" in body or as_text(body.get("model")).startswith("claude")
    return found or ("anthropic" if is_anthropic else None)


def _read_setup(builder: TraceBuilder, body: Json, origin: str) -> None:
    if isinstance(body.get("model"), str):
        builder.trace.agent_name = body["model"]
    for key in ("system", "instructions", "systemInstruction", "system_instruction"):
        if isinstance(prompt := body.get(key), dict):
            gemini.read_content(builder, "system", prompt, f"{origin}/{key}")
        elif isinstance(prompt, list) and key == "instructions":
            for index, item in enumerate(prompt):
                read_message(builder, item, f"{origin}/{key}/{index}")
        elif prompt:
            read_content(builder, "system", prompt, f"{origin}/{key}")
    for key in ("tools", "functions"):
        if isinstance(body.get(key), list) and all(isinstance(tool, dict) for tool in body[key]):
            define_tools(builder, body, key, origin)
        elif body.get(key):
            builder.notice("tool lists in an unknown form")
    if "toolConfig" in body:
        define_tools(builder, mapping(body, "toolConfig", origin), "tools", f"{origin}/toolConfig")


def read_reply(builder: TraceBuilder, body: Json, origin: str = "") -> str:
    _read_setup(builder, body, origin)
    if "choices" in body or "candidates" in body:
        name, key, inner = (
            ("openai-chat", "choices", "message")
            if "choices" in body
            else ("gemini", "candidates", "content")
        )
        for index, choice in enumerate(objects(body, key, origin)):
            here = f"{origin}/{key}/{index}"
            read_message(builder, {"role": "assistant"} | mapping(choice, inner, here), f"{here}/{inner}")
    elif isinstance(body.get("output"), list):
        name = "openai-responses"
        for index, item in enumerate(body["output"]):
            read_message(builder, as_reply(item), f"{origin}/output/{index}")
    elif isinstance(body.get("output"), dict):
        name = "bedrock-converse"
        read_message(builder, body["output"].get("message"), f"{origin}/output/message")
    else:
        name = "anthropic"
        read_content(builder, "assistant", body.get("content"), f"{origin}/content")
    builder.assistant("", origin, usage_of(body, origin))
    return name
