"""Pairs requests with replies and decides where each message goes. It does no I/O of its own."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import Struct

from agentguard.files.json import parse_json
from agentguard.integrations.mcp import messages
from agentguard.integrations.mcp.checks import Checks, McpRefusal
from agentguard.integrations.mcp.elicitation import AskedCall, Elicitations, is_token, is_yes
from agentguard.integrations.mcp.messages import Json, child
from agentguard.integrations.mcp.replies import SAMPLING, PendingCall, Replies
from agentguard.models import Verdict
from agentguard.runtime.approval import Question

Send = Callable[[Json], None]
MAX_TOOL_PAGES = 1000
_CANNOT_ASK = "The client offers no elicitation form, or has too many open, so nobody can be asked."
_RETRY_KEYS = ("inputResponses", "requestState")


class _Open(Struct):
    request: Json
    call: PendingCall | None = None
    page: int = 0  # above zero for the proxy's own listing of tools


class McpRelay:
    def __init__(self, checks: Checks, to_client: Send, to_server: Send) -> None:
        self._checks, self._to_client, self._to_server = checks, to_client, to_server
        self._replies = Replies(checks)
        self._elicitations = Elicitations()
        self._open: dict[str, _Open] = {}  # by id as text, since clients differ on whether "1" is 1
        self._held: list[Json] = []  # calls that wait for the tools' definitions
        self._listing = self._tools_changed = False
        self._calls = 0

    @property
    def is_idle(self) -> bool:
        """A subscription has no end, so nobody waits for one."""
        waiting = (entry.request["method"] != "subscriptions/listen" for entry in self._open.values())
        return not self._held and not any(waiting)

    def from_client(self, line: bytes) -> None:
        message = _parsed(line)
        if not isinstance(message, dict) or not isinstance(message.get("method", ""), str):
            code = messages.UNREADABLE if message is None else messages.INVALID
            self._to_client(messages.error(None, "Send one JSON-RPC object on each line.", code))
        elif "method" in message and "id" in message:
            self._request(message)
        elif "method" not in message and is_token(message.get("id")):
            if asked := self._elicitations.take(message["id"]):
                self._forward(asked.request, asked, child(message, "result"))
        elif message.get("method", "notifications/").startswith("notifications/"):
            if message.get("method") == "notifications/cancelled":
                self._forget(str(child(message, "params").get("requestId")))
            self._to_server(message)
        else:
            self._checks.report(f"dropped a {message['method']} request that has no id")

    def from_server(self, line: bytes) -> None:
        parsed = _parsed(line)
        for message in parsed if isinstance(parsed, list) else [parsed]:
            if not isinstance(message, dict) or "jsonrpc" not in message:
                self._checks.report(f"the server printed: {line.decode(errors='replace').strip()}")
            elif "method" in message:
                # With a result as well, a client might take it for a reply that was never checked.
                self._server_message({k: v for k, v in message.items() if k not in ("result", "error")})
            elif entry := self._open.pop(str(message.get("id")), None):
                self._reply(entry, message)
            elif message.get("id") is None and "error" in message:
                self._checks.report(f"the server reported: {child(message, 'error').get('message')}")

    def fail_open_requests(self, reason: str) -> None:
        asked = [each.request for each in self._elicitations.waiting().values()]
        forwarded = [entry.request for entry in self._open.values() if not entry.page]
        for request in [*forwarded, *self._held, *asked]:
            self._to_client(messages.error(request["id"], reason, messages.CONNECTION_CLOSED))

    def _request(self, request: Json) -> None:
        name = child(request, "params").get("name")
        if request["method"] == "initialize":
            self._elicitations.handshake = child(request, "params")
        if request["method"] != "tools/call":
            self._forward(request)
        elif not isinstance(name, str):
            self._to_client(messages.error(request["id"], "The call names no tool.", messages.INVALID))
        elif self._listing or self._tools_changed or not self._checks.knows(name):
            # A client may call from a list that it cached, or from none.
            self._held.append(request)
            if not self._listing:
                self._listing, self._tools_changed = True, False
                self._list_tools(messages.protocol_fields(request), 1)
        else:
            self._forward(request)

    def _forward(self, request: Json, asked: AskedCall | None = None, answer: Json | None = None) -> None:
        entry, params = _Open(request), child(request, "params")
        if str(request["id"]) in self._open:
            self._to_client(messages.error(request["id"], "This id is already in use.", messages.INVALID))
            return
        try:
            if request["method"] == "tools/call":
                entry.call = self._answered(asked, answer or {}) if asked else self._call(request)
                if entry.call is None:
                    return
                self._start(entry.call, params)
            elif request["method"] == "resources/read":
                self._checks.address(params.get("uri"))
        except Exception as error:
            if why := self._checks.refusal_for(error):
                self._to_client(messages.refusal(request, why))
                return
        self._open[str(request["id"])] = entry
        self._to_server(request)

    def _call(self, request: Json) -> PendingCall | None:
        """Check a call. None if the client has been asked about it."""
        params = request["params"]
        name, given = params["name"], messages.encode((params["name"], params.get("arguments")))
        if is_token(token := params.get("requestState")):
            answer, asked = child(child(params, "inputResponses"), token), self._elicitations.take(token)
            for key in _RETRY_KEYS:  # the server never asked
                params.pop(key, None)
            if asked and asked.call.identity == given:
                params |= {key: value for key, value in asked.request["params"].items() if key in _RETRY_KEYS}
                return self._answered(asked, answer)
        if any(key in params for key in _RETRY_KEYS) and (call := self._replies.resumed(given)):
            return call
        self._calls += 1
        call = PendingCall(name, str(self._calls), given)
        checked = self._checks.call(name, params.get("arguments"), call.call_id)
        if not isinstance(checked, Question):
            call.arguments = checked
            return call
        if not self._elicitations.can_ask(request):
            return self._settled(call, checked.denied(_CANNOT_ASK))
        self._to_client(self._elicitations.ask(AskedCall(request, call, checked)))
        return None

    def _answered(self, asked: AskedCall, answer: Json) -> PendingCall:
        return self._settled(asked.call, asked.question.answered(is_yes(answer)))

    def _settled(self, call: PendingCall, verdict: Verdict) -> PendingCall:
        call.arguments = self._checks.arguments(call.name, verdict)
        return call

    def _start(self, call: PendingCall, params: Json) -> None:
        """Leave in `params` the arguments to send."""
        self._checks.require_offered(call.name)
        if call.arguments is not None:
            params["arguments"] = call.arguments
        call.started = time.monotonic()

    def _forget(self, request_id: str) -> None:
        self._open.pop(request_id, None)
        self._held = [request for request in self._held if str(request["id"]) != request_id]
        for token, asked in self._elicitations.waiting().items():
            if str(asked.request["id"]) == request_id:
                self._elicitations.take(token)
                asked.question.denied("The client cancelled the call.")
                cancelled = {"method": "notifications/cancelled", "params": {"requestId": token}}
                self._to_client({"jsonrpc": "2.0", **cancelled})

    def _list_tools(self, params: Json, page: int) -> None:
        request_id = f"agentguard-{os.urandom(8).hex()}"
        request = {"jsonrpc": "2.0", "id": request_id, "method": "tools/list", "params": params}
        self._open[request_id] = _Open(request, page=page)
        self._to_server(request)

    def _listed(self, entry: _Open, reply: Json) -> None:
        result, failure = child(reply, "result"), None
        try:
            self._replies.result(entry.request, None, result)
        except Exception as error:
            failure = self._checks.refusal_for(error)
        if result.get("nextCursor") and failure is None:
            if entry.page < MAX_TOOL_PAGES:
                self._list_tools(entry.request["params"] | {"cursor": result["nextCursor"]}, entry.page + 1)
                return
            failure = f"The MCP server lists more than {MAX_TOOL_PAGES:,} pages of tools."
        held, self._held, self._listing = self._held, [], False
        self._tools_changed |= "error" in reply or failure is not None
        for request in held:
            if failure is not None:
                self._to_client(messages.refusal(request, failure))
            elif "error" in reply:  # a tool whose definition cannot be had is not called
                self._reply(_Open(request, PendingCall(request["params"]["name"], "")), reply)
            else:
                self._forward(request)

    def _reply(self, entry: _Open, reply: Json) -> None:
        if entry.page:
            self._listed(entry, reply)
            return
        request, checked = entry.request, reply | {"id": entry.request["id"]}
        try:
            if not all(isinstance(reply.get(key), dict | None) for key in ("result", "error")):
                raise McpRefusal("The MCP server's reply is not an object, so AgentGuard cannot check it.")
            if reply.get("error") is not None:
                checked["error"] = self._replies.error(request, entry.call, reply["error"])
            if reply.get("result") is not None:
                checked["result"] = self._replies.result(request, entry.call, reply["result"])
        except Exception as error:
            if why := self._checks.refusal_for(error):
                checked = messages.refusal(request, why)
        self._to_client(checked)

    def _server_message(self, message: Json) -> None:
        method = str(message["method"])
        self._tools_changed |= method == "notifications/tools/list_changed"
        try:
            if method == SAMPLING:
                self._checks.orders(child(message, "params"), "this sampling request")
            elif method.startswith("notifications/tasks"):
                self._replies.input_requests(child(message, "params"))
                message["params"] = self._replies.task_state(child(message, "params"))
        except Exception as error:
            if why := self._checks.refusal_for(error):
                if "id" in message:
                    self._to_server(messages.refusal(message, why))
                return
        self._to_client(message)


def _parsed(line: bytes) -> Any:
    with suppress(ValueError):
        return parse_json(line.decode(errors="replace"))
    return None
