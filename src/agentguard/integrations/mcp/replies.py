"""Checks the server's reply to each kind of request."""

import time
from collections.abc import Callable
from typing import Any

from cachetools import FIFOCache
from msgspec import Struct

from agentguard.integrations.mcp.checks import Checks, McpRefusal
from agentguard.integrations.mcp.messages import INTERNAL, Json, child

SAMPLING = "sampling/createMessage"
_LISTS = {
    "prompts/list": "prompts",
    "resources/directory/read": "resources",
    "resources/list": "resources",
    "resources/templates/list": "resourceTemplates",
    "skills/list": "skills",
}
_MOST_REMEMBERED = 1000


class PendingCall(Struct):
    name: str
    call_id: str
    identity: bytes = b""
    arguments: Any = None  # as they were let through
    started: float | None = None


class Replies:
    def __init__(self, checks: Checks) -> None:
        self._checks = checks
        self._tasks: FIFOCache[str, PendingCall] = FIFOCache(_MOST_REMEMBERED)
        self._awaiting_input: FIFOCache[bytes, PendingCall] = FIFOCache(_MOST_REMEMBERED)

    def resumed(self, identity: bytes) -> PendingCall | None:
        """The call that a retry with the server's missing input carries on, if it is unchanged."""
        return self._awaiting_input.pop(identity, None)

    def error(self, request: Json, call: PendingCall | None, error: Json) -> Json:
        """Hosts show an error's text to the model too."""
        if call := call or self.task_of(request):
            return self._result(call, error, failed=True)
        if request["method"] in ("resources/read", "prompts/get"):
            checked: Json = self._checks.documents(error, request["method"])
            return checked
        return error

    def result(self, request: Json, call: PendingCall | None, result: Json) -> Json:
        method = request["method"]
        self.input_requests(result)
        if call is not None:
            return self._of_call(call, result)
        if method == "tasks/result":
            return self._result(self.task_of(request) or PendingCall("task", ""), result)
        if method.startswith("tasks/"):
            return self.task_state(result)
        if method == "tools/list":
            return _with(result, "tools", self._checks.tools)
        if method in _LISTS:
            return _with(result, _LISTS[method], lambda entries: self._harmless(entries, method))
        return self._of_content(method, result)

    def input_requests(self, holder: Json) -> None:
        for wanted in child(holder, "inputRequests").values():
            if isinstance(wanted, dict) and wanted.get("method") == SAMPLING:
                self._checks.orders(child(wanted, "params"), "this sampling request")

    def task_of(self, request: Json) -> PendingCall | None:
        return self._tasks.get(str(child(request, "params").get("taskId")))

    def task_state(self, state: Json) -> Json:
        """In newer protocols a finished task carries its result, and a failed one its error."""
        call = self._tasks.get(str(state.get("taskId"))) or PendingCall("task", "")
        if isinstance(state.get("error"), dict):
            try:
                state = state | {"error": self._result(call, state["error"], failed=True)}
            except McpRefusal as refusal:
                state = state | {"error": {"code": INTERNAL, "message": str(refusal)}}
        if not isinstance(state.get("result"), dict):
            return state
        try:
            return state | {"result": self._result(call, state["result"])}
        except McpRefusal as refusal:
            return state | {"result": {"content": [{"type": "text", "text": str(refusal)}], "isError": True}}

    def _of_call(self, call: PendingCall, result: Json) -> Json:
        task_id = child(result, "task").get("taskId") or result.get("taskId")
        if "content" in result or "structuredContent" in result:
            return self._result(call, result)
        call.started = None  # from here on, the time includes waiting for a person or a poll
        if result.get("resultType") == "input_required":
            self._awaiting_input[call.identity] = call
            return result
        if task_id is not None:
            self._tasks[str(task_id)] = call
            return self.task_state(result)
        return self._result(call, result)

    def _of_content(self, method: str, result: Json) -> Json:
        if method == "resources/read":
            return _with(result, "contents", lambda contents: [self._resource(item) for item in contents])
        if method == "prompts/get":
            result = _with(result, "messages", lambda items: [self._prompt_message(item) for item in items])
            self._checks.orders(result, "this prompt")
        elif method == "skills/get":
            self._checks.orders(result, "this skill")
        elif method in ("initialize", "server/discover") and "instructions" in result:
            try:
                self._checks.orders({"text": result["instructions"]}, "the server's instructions")
            except McpRefusal:
                return {key: value for key, value in result.items() if key != "instructions"}
        return result

    def _result(self, call: PendingCall, result: Json, *, failed: bool = False) -> Json:
        latency = None if call.started is None else (time.monotonic() - call.started) * 1000
        failed = failed or result.get("isError") is True
        return self._checks.result(call.name, call.call_id, result, latency, failed=failed)

    def _resource(self, item: Any) -> Any:
        if not isinstance(item, dict):
            return self._checks.documents(item, "resource")
        body = {key: value for key, value in item.items() if key not in ("uri", "_meta")}
        return item | self._checks.documents(body, str(item.get("uri")))

    def _prompt_message(self, message: Any) -> Any:
        if isinstance(message, dict) and "resource" in (content := child(message, "content")):
            return message | {"content": content | {"resource": self._resource(content["resource"])}}
        return message

    def _harmless(self, entries: list[Any], method: str) -> list[Any]:
        kept = []
        for entry in entries:
            try:
                self._checks.orders(
                    entry if isinstance(entry, dict) else {"": entry}, f"an entry of {method}"
                )
            except McpRefusal:
                continue
            kept.append(entry)
        return kept


def _with(result: Json, key: str, change: Callable[[list[Any]], list[Any]]) -> Json:
    if result.get(key) is None:
        return result
    if not isinstance(result[key], list):
        raise McpRefusal(f"The MCP server's `{key}` is not a list, so AgentGuard cannot check it.")
    return result | {key: change(result[key])}
