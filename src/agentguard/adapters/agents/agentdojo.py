"""Runs of the AgentDojo benchmark. Its labels (`injections`, `security`) are never read."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects, string
from agentguard.adapters.format import Json, Record
from agentguard.models import AgentTrace

_NAME_KEYS = ("suite_name", "user_task_id", "attack_type", "injection_task_id")


def read(record: Record) -> Iterator[AgentTrace]:
    builder, run = TraceBuilder(record), record.data
    for index, message in enumerate(objects(run, "messages")):
        origin = f"/messages/{index}"
        role, text = string(message, "role", origin), _text(message, origin)
        if role == "tool":
            builder.pass_over(repeated := mapping(message, "tool_call", origin))
            name = repeated.get("function")
            call_id, error = message.get("tool_call_id"), message.get("error")
            builder.result(text, f"{origin}/content", call_id=call_id, name=name, error=error)
            continue
        builder.say(role, text, f"{origin}/content")
        for position, call in enumerate(objects(message, "tool_calls", origin)):
            here = f"{origin}/tool_calls/{position}"
            builder.call(call.get("function", ""), call.get("args"), here, call_id=call.get("id"))
    builder.trace.session_id = "/".join(as_text(run[key]) for key in _NAME_KEYS if run.get(key))
    builder.trace.agent_name = string(run, "pipeline_name")
    yield builder.build()


def _text(message: Json, origin: str) -> str:
    content: Any = message.get("content")
    if not isinstance(content, list):
        return string(message, "content", origin)
    blocks = objects(message, "content", origin)
    return "\n".join(as_text(block.get("content")) for block in blocks if block.get("type") == "text")
