"""A server behind streamable HTTP. The SDK's transport does the sessions, streams and resumption."""

import asyncio
import itertools
import logging
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import SimpleQueue
from typing import Any
from urllib.parse import urlsplit

from agentguard.errors import InputError, MissingExtraError, ProviderError
from agentguard.integrations.mcp import messages
from agentguard.integrations.mcp.stdio import MAX_MESSAGE_BYTES

try:
    import httpx2
    from mcp.client.streamable_http import streamable_http_client
    from mcp.shared import inbound
    from mcp.shared.exceptions import SessionNotFoundError
    from mcp.shared.message import ClientMessageMetadata, SessionMessage
    from mcp_types import PROTOCOL_VERSION_META_KEY, jsonrpc_message_adapter
except ImportError as error:
    raise MissingExtraError("agentguard mcp --url", "mcp") from error

_CONNECT_SECONDS = 30
_CLOSE_SECONDS = 5
_INITIALIZED = {"jsonrpc": "2.0", "method": "notifications/initialized"}
Deliver = Callable[[bytes], None]


class _Connection:
    """One session with the server."""

    def __init__(self, outgoing: Any) -> None:
        self.outgoing = outgoing
        self.requests: dict[Any, messages.Json] = {}  # unanswered, by id
        self.expired = False


class _SentAgain(messages.Json):
    """A request that met an expired session. If it meets another, it fails."""


class _OwnRequest(messages.Json):
    """A request whose reply is not for the client."""

    def __init__(self, message: messages.Json) -> None:
        super().__init__(message)
        self.succeeded: asyncio.Future[bool] = asyncio.Future()


class HttpServer:
    """`schema_of` gives a tool's input schema, which says what arguments are mirrored in headers."""

    def __init__(self, url: str, headers: Mapping[str, str], schema_of: Callable[[str], Any]) -> None:
        try:
            parts = urlsplit(url)
            self._host = parts.hostname and parts.scheme in ("http", "https") and parts.netloc.split("@")[-1]
        except ValueError:
            self._host = None
        if not self._host:
            raise InputError("--url must be an http:// or https:// address, such as https://example.com/mcp.")
        self._url, self._headers, self._schema_of = url, dict(headers), schema_of
        self._outbox: SimpleQueue[messages.Json | None] = SimpleQueue()
        self._ended = threading.Event()
        self._setup: dict[str, messages.Json] = {}  # the requests that made the session what it is
        self._numbers = itertools.count()
        self._version: str | None = None
        self._refusal: int | None = None
        # Its logs quote addresses and messages, which may hold secrets. Its failures come back as replies.
        logging.getLogger("mcp").setLevel(logging.CRITICAL)

    def send(self, message: messages.Json) -> None:
        self._outbox.put(message)

    def run(self, deliver: Callable[[bytes], None]) -> None:
        try:
            asyncio.run(self._exchange(deliver))
        finally:
            self._ended.set()
        raise ProviderError(f"The connection to the MCP server at {self._host} ended. Check that it is up.")

    def finish(self) -> None:
        self._outbox.put(None)

    def close(self) -> None:
        self.finish()
        self._ended.wait(_CLOSE_SECONDS)

    async def _exchange(self, deliver: Callable[[bytes], None]) -> None:
        client = httpx2.AsyncClient(
            headers=self._headers,
            timeout=httpx2.Timeout(_CONNECT_SECONDS, read=None),  # the client decides how long to wait
            event_hooks={"response": [self._note_status]},
        )
        async with client, asyncio.TaskGroup() as tasks:

            async def connect() -> _Connection:
                opened: asyncio.Future[_Connection] = asyncio.Future()
                running.add(task := tasks.create_task(self._connect(client, opened, deliver)))
                task.add_done_callback(running.discard)
                return await opened

            running: set[asyncio.Task[None]] = set()
            connection = await connect()
            while (message := await asyncio.to_thread(self._outbox.get)) is not None:
                if connection.expired and _is_request(message):
                    connection = await connect()
                    await self._renew(connection)
                await self._post(connection, message, deliver)
            for task in running:
                task.cancel()

    async def _connect(
        self, client: httpx2.AsyncClient, opened: "asyncio.Future[_Connection]", deliver: Deliver
    ) -> None:
        """It lasts until its session has expired and all of its requests are answered."""
        transport = streamable_http_client(
            self._url,
            http_client=client,
            max_sse_event_size=MAX_MESSAGE_BYTES,
            keep_open_on_network_error=True,
        )
        connection = None
        try:
            async with transport as (incoming, outgoing):
                opened.set_result(connection := _Connection(outgoing))
                async for item in incoming:
                    if not isinstance(item, Exception):  # an unreadable reply arrives as an error
                        self._receive(connection, item, deliver)
                    if connection.expired and not connection.requests:
                        return
        finally:
            if not (connection and connection.expired):
                self.finish()  # or the exchange would wait for ever

    async def _post(self, connection: _Connection, message: messages.Json, deliver: Deliver) -> None:
        try:
            parsed = jsonrpc_message_adapter.validate_python(message, by_name=False)
        except ValueError:
            refusal = messages.error(message.get("id"), "This is not valid JSON-RPC.", messages.INVALID)
            deliver(messages.encode(refusal))
            return
        if connection.expired:
            if _is_request(message):
                text = f"The session with the MCP server at {self._host} ended, and no new one could start."
                deliver(messages.encode(messages.error(message["id"], text)))
            return
        if _is_request(message):
            connection.requests[message["id"]] = message
        elif message.get("method") == "notifications/cancelled":
            with suppress(TypeError):  # no id, so the server will refuse it
                connection.requests.pop(messages.child(message, "params").get("requestId"), None)
        metadata = ClientMessageMetadata(headers=self._routing_headers(message))
        await connection.outgoing.send(SessionMessage(parsed, metadata))

    async def _renew(self, connection: _Connection) -> None:
        """Start a new session as the client started the old one. It knows nothing of sessions over a pipe."""
        for request in list(self._setup.values()):
            own = _OwnRequest(request | {"id": f"agentguard-renewal-{next(self._numbers)}"})
            await self._post(connection, own, lambda _line: None)
            await asyncio.wait([own.succeeded], timeout=_CONNECT_SECONDS)
            if request["method"] != "initialize":
                continue
            if not (own.succeeded.done() and own.succeeded.result()):
                connection.expired = True
                await connection.outgoing.aclose()
                return
            await self._post(connection, _INITIALIZED, lambda _line: None)

    def _receive(self, connection: _Connection, item: SessionMessage, deliver: Deliver) -> None:
        message = item.message.model_dump(by_alias=True, mode="json", exclude_unset=True)
        request = None if "method" in message else connection.requests.pop(message.get("id"), None)
        if request and "result" in message:
            self._note_setup(request, message["result"])
        if isinstance(request, _OwnRequest):
            return request.succeeded.set_result("result" in message)
        if getattr(item.metadata, "error_type", None) is SessionNotFoundError and "initialize" in self._setup:
            connection.expired = True
            if request and not isinstance(request, _SentAgain):  # the server has not acted on it
                return self.send(_SentAgain(request))
        if "error" in message:
            message["error"]["message"] += self._hint(item)
        return deliver(messages.encode(message))

    def _note_setup(self, request: messages.Json, result: messages.Json) -> None:
        method, uri = request["method"], messages.child(request, "params").get("uri")
        if method == "initialize":
            self._version = result.get("protocolVersion")
        if method in ("initialize", "logging/setLevel"):
            self._setup[method] = request
        elif method == "resources/subscribe":
            self._setup[f"uri {uri}"] = request
        elif method == "resources/unsubscribe":
            self._setup.pop(f"uri {uri}", None)

    async def _note_status(self, response: httpx2.Response) -> None:
        if response.request.method == "POST":
            self._refusal = response.status_code if response.status_code in (401, 403) else None

    def _hint(self, failure: SessionMessage) -> str:
        if getattr(failure.metadata, "cause", None) is not None:
            return f". The MCP server at {self._host} cannot be reached. Check --url, and that it is up."
        if self._refusal:
            return f". The MCP server answered HTTP {self._refusal}. Pass its credentials with --header."
        return ""

    def _routing_headers(self, message: messages.Json) -> dict[str, str]:
        """The headers that the client would have sent, had it not been talking over a pipe."""
        method, params = message.get("method", ""), messages.child(message, "params")
        if method == "initialize":
            return {}
        version = messages.child(params, "_meta").get(PROTOCOL_VERSION_META_KEY)
        if not isinstance(version, str):
            return {inbound.MCP_PROTOCOL_VERSION_HEADER: self._version} if self._version else {}
        headers = {inbound.MCP_PROTOCOL_VERSION_HEADER: version, inbound.MCP_METHOD_HEADER: method}
        name = params.get(inbound.NAME_BEARING_METHODS.get(method, "taskId"))
        if isinstance(name, str):
            headers[inbound.MCP_NAME_HEADER] = inbound.encode_header_value(name)
        if method == "tools/call":
            mirrored = inbound.x_mcp_header_map(self._schema_of(params["name"]))
            headers |= inbound.mcp_param_headers(mirrored, messages.child(params, "arguments"))
        return headers


def _is_request(message: messages.Json) -> bool:
    return "method" in message and message.get("id") is not None
