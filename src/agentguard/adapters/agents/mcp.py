"""Logs of Model Context Protocol traffic: JSON-RPC messages of both directions, one after another."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from agentguard.adapters.agents.common import built, elapsed_ms, embedded_object, mcp_output
from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.tool_schemas import define_tools
from agentguard.models import AgentTrace

_QUIET_METHODS = (
    *("initialize", "ping", "server/", "notifications/", "tools/list", "resources/", "prompts/"),
    *("logging/", "completion/", "roots/", "elicitation/", "tasks/", "subscriptions/"),
)


class _Request(Struct):
    position: int | None = None  # of the tool call that its response answers
    started: float | None = None


class McpReader:
    def __init__(self) -> None:
        self._builder = TraceBuilder()
        # Each side numbers its own requests, so an id can be open twice; the inner one is answered first.
        self._open: dict[str, list[_Request]] = {}
        self._tasks: dict[str, int] = {}
        self._person_asked_at = float("-inf")

    def feed(self, record: Record) -> None:
        data = record.data
        message, origin = (data, "") if "jsonrpc" in data else (mapping(data, "message"), "/message")
        self._builder.at(record, seconds(data.get("timestamp", data.get("time"))))
        if "method" in message:
            self._request(message, origin)
        elif "result" in message or "error" in message:
            self._response(message, origin)
        else:
            self._builder.unknown(None)

    def finish(self) -> Iterator[AgentTrace]:
        return built(self._builder)

    def _request(self, message: Json, origin: str) -> None:
        builder, request = self._builder, _Request()
        method, params = string(message, "method", origin), mapping(message, "params", origin)
        origin += "/params"
        if method.startswith(_QUIET_METHODS):
            builder.pass_over()  # a prompt has a name and arguments too
        if method == "tools/call":
            name, arguments = string(params, "name", origin), params.get("arguments") or {}
            position = builder.call(name, arguments, f"{origin}/arguments", call_id=message.get("id"))
            request = _Request(position, builder.timestamp)
        elif method == "tasks/result":
            request = _Request(self._tasks.pop(as_text(params.get("taskId")), None))
        elif method == "sampling/createMessage":
            builder.document(string(params, "systemPrompt", origin), f"{origin}/systemPrompt", method)
            self._documents(params, "messages", origin, method)
        elif method == "elicitation/create":
            builder.document(string(params, "message", origin), f"{origin}/message", method)
            self._person_asked_at = builder.timestamp or self._person_asked_at
        elif not method.startswith(_QUIET_METHODS):
            builder.unknown(method, "messages")
        if "id" in message:
            self._open.setdefault(as_text(message["id"]), []).append(request)

    def _response(self, message: Json, origin: str) -> None:
        builder, result = self._builder, mapping(message, "result", origin)
        waiting = self._open.get(as_text(message.get("id")))
        request = waiting.pop() if waiting else None
        here = f"{origin}/result"
        if request is not None and request.position is not None:
            if "task" in result and "content" not in result:
                self._tasks[as_text(mapping(result, "task", here).get("taskId"))] = request.position
                return
            error = _error(message.get("error")) or result.get("isError") is True
            output, latency = mcp_output(result) if result else None, self._latency(request.started)
            builder.answer(request.position, output, here, error=error, latency_ms=latency)
        elif isinstance(result.get("content"), list) and "role" not in result:
            builder.result(mcp_output(result), here, call_id=message.get("id"))
        else:
            define_tools(builder, result, "tools", here)
            server = as_text(embedded_object(result.get("serverInfo")).get("name"))
            # A server's instructions are meant for the agent, like a tool's description.
            builder.system(string(result, "instructions", here), f"{here}/instructions")
            builder.trace.agent_name = server or builder.trace.agent_name
            self._documents(result, "contents", here, "resources/read")
            self._documents(result, "messages", here, "prompts/get")

    def _documents(self, parent: Json, key: str, origin: str, method: str) -> None:
        for index, item in enumerate(objects(parent, key, origin)):
            content = item.get("content", item)
            for part in map(embedded_object, content if isinstance(content, list) else [content]):
                part = embedded_object(part.get("resource")) or part
                source = part.get("uri") or method
                self._builder.document(as_text(part.get("text")), f"{origin}/{key}/{index}", source)

    def _latency(self, started: float | None) -> float | None:
        asked = started is not None and self._person_asked_at >= started
        return None if asked else elapsed_ms(started, self._builder.timestamp)


def _error(error: Any) -> Any:
    return error["message"] if isinstance(error, dict) and error.keys() == {"code", "message"} else error
