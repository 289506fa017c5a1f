"""GitHub Copilot CLI: a session's `events.jsonl`, and what `--output-format json` prints."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.agents.common import built, coding_builder, embedded_object, exit_error
from agentguard.adapters.fields import as_text, mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.usage import usage_from
from agentguard.models import AgentTrace

_CALLS = ("tool.execution_start", "tool.user_requested", "external_tool.requested")
# State of the session, questions to the user, and pieces of what other events hold whole.
_BOOKKEEPING = (
    *("session.", "session_limits", "assistant.", "model.", "hook.", "permission.", "subagent.", "workflow."),
    *("mcp.", "ui.", "command.", "commands.", "capabilities.", "elicitation.", "user_input.", "sampling."),
    *("exit_plan_mode.", "auto_mode_switch.", "pending_messages.", "tool_search.", "abort", "result"),
    *("tool.execution_partial_result", "tool.execution_progress", "tool.shell_output"),
    "external_tool.completed",
)


class CopilotReader:
    def __init__(self) -> None:
        self._builder = coding_builder("copilot-cli")
        self._asked: dict[str, Any] = {}  # arguments by call id, until the call ends

    def feed(self, record: Record) -> None:
        builder, kind, data = self._builder, string(record.data, "type"), mapping(record.data, "data")
        builder.at(record, seconds(record.data.get("timestamp")))
        if kind in _CALLS:
            self._call(data, "toolName", "/data")
        elif kind == "tool.execution_complete":
            self._result(data)
        elif kind in ("user.message", "system.message", "assistant.message"):
            self._message(kind.partition(".")[0], data)
        elif kind in ("system.notification", "skill.invoked"):
            builder.document(string(data, "content", "/data"), "/data/content", data.get("path"))
        elif kind == "session.start":
            builder.trace.session_id = string(data, "sessionId", "/data")
            builder.trace.workspace = mapping(data, "context", "/data").get("cwd")
        elif kind == "session.usage_record":
            used = mapping(data, "usage", "/data")
            tokens = (used.get(key) for key in ("inputTokens", "outputTokens", "cacheReadTokens"))
            builder.assistant("", "/data/usage", usage_from(*tokens))
        elif not kind.startswith(_BOOKKEEPING):
            builder.unknown(kind)
        elif not kind.startswith("assistant."):  # a new kind of reply could hold calls
            builder.pass_over()

    def finish(self) -> Iterator[AgentTrace]:
        return built(self._builder)

    def _message(self, role: str, data: Json) -> None:
        is_injected = data.get("isAutopilotContinuation") or data.get("source") not in (None, "user")
        role = "system" if role == "user" and is_injected else role
        self._builder.say(role, string(data, "content", "/data"), "/data/content")
        for index, request in enumerate(objects(data, "toolRequests", "/data")):
            self._call(request, "name", f"/data/toolRequests/{index}")

    def _call(self, call: Json, name_key: str, origin: str) -> None:
        """A call is logged when the model asks, and again when it starts. A hook may change it in between."""
        call_id, arguments = as_text(call.get("toolCallId")), call.get("arguments")
        if call_id not in self._asked or self._asked[call_id] != arguments:
            self._asked[call_id] = arguments
            name, is_text = string(call, name_key, origin), not embedded_object(arguments)
            self._builder.call(name, arguments, origin, call_id=call_id, freeform=is_text)

    def _result(self, data: Json) -> None:
        call_id, result = as_text(data.get("toolCallId")), mapping(data, "result", "/data")
        self._asked.pop(call_id, None)
        error = embedded_object(data.get("error")).get("message") or data.get("success") is False
        error = error or exit_error(embedded_object(data.get("shellExecution")).get("exitCode"))
        output = result.get("content", result or None)
        self._builder.result(output, "/data/result/content", call_id=call_id, error=error)
