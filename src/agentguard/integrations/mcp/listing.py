"""Asks an MCP server for its tools, and calls none of them."""

import os
import re
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from queue import Empty, SimpleQueue

from agentguard._version import __version__
from agentguard.errors import AgentGuardError, ProviderError
from agentguard.files.json import parse_object
from agentguard.integrations.mcp.messages import Json
from agentguard.integrations.mcp.proxy import Server
from agentguard.integrations.mcp.stdio import ProcessServer
from agentguard.models import Event, ToolDefinition
from agentguard.scan.discovery import AgentFile
from agentguard.scan.pieces import McpServerEntry

LISTING_SECONDS = 60  # for one server, which may have to be downloaded first
_PROTOCOL_VERSION = "2025-06-18"
_VARIABLE = r"\$\{(?:env:)?(\w+)(?::-([^}]*))?\}"


def list_tools(entry: McpServerEntry, file: AgentFile) -> Iterator[Event]:
    """The server's instructions and tools, as definitions."""
    with closing(_connect(entry, os.path.abspath(file.root))) as server:  # noqa: PTH100
        exchange = _Exchange(server)
        client = {"name": "agentguard", "version": __version__}
        hello = exchange.ask(
            "initialize", protocolVersion=_PROTOCOL_VERSION, capabilities={}, clientInfo=client
        )
        server.send({"jsonrpc": "2.0", "method": "notifications/initialized"})
        if instructions := hello.get("instructions"):
            yield ToolDefinition("instructions", str(instructions))
        cursor: Json | None = {} if "tools" in (hello.get("capabilities") or ()) else None
        while cursor is not None:
            page = exchange.ask("tools/list", **cursor)
            tools = page.get("tools")
            if not isinstance(tools, list) or not all(isinstance(tool, dict) for tool in tools):
                raise ProviderError("Its answer is not a list of tools.")
            for tool in tools:
                rest = {key: value for key, value in tool.items() if key not in ("name", "description")}
                yield ToolDefinition(str(tool.get("name")), str(tool.get("description") or ""), rest)
            cursor = {"cursor": page["nextCursor"]} if page.get("nextCursor") else None


def _connect(entry: McpServerEntry, root: str) -> Server:
    known = {
        **os.environ,
        **dict.fromkeys(("workspaceFolder", "CLAUDE_PLUGIN_ROOT", "CLAUDE_PROJECT_DIR"), root),
    }

    def filled(text: str) -> str:
        return re.sub(_VARIABLE, lambda found: known.get(found[1], found[2] or ""), text)

    if entry.command:
        environment = os.environ | {name: filled(value) for name, value in entry.environment.items()}
        folder = os.path.join(root, filled(entry.folder or ""))  # noqa: PTH118
        return ProcessServer(list(map(filled, entry.command)), environment, folder)
    from agentguard.integrations.mcp.http import HttpServer

    headers = {name: filled(value) for name, value in entry.headers.items()}
    return HttpServer(filled(entry.url or ""), headers, lambda _tool: None)


class _Exchange:
    def __init__(self, server: Server) -> None:
        self._server, self._requests = server, 0
        self._deadline = time.monotonic() + LISTING_SECONDS
        self._inbox: SimpleQueue[bytes | AgentGuardError] = SimpleQueue()
        threading.Thread(target=self._receive, daemon=True).start()

    def ask(self, method: str, **params: object) -> Json:
        self._requests += 1
        self._server.send({"jsonrpc": "2.0", "id": self._requests, "method": method, "params": params})
        while (message := self._next()).get("id") != self._requests or "method" in message:
            pass
        if not isinstance(result := message.get("result"), dict):
            raise ProviderError(f"It refused {method}: {str(message.get('error'))[:200]}")
        return result

    def _next(self) -> Json:
        try:
            if (left := self._deadline - time.monotonic()) <= 0:
                raise Empty
            received = self._inbox.get(timeout=left)
        except Empty:
            raise ProviderError(f"It did not finish within {LISTING_SECONDS} s.") from None
        if isinstance(received, AgentGuardError):
            raise received
        try:
            return parse_object(received)
        except ValueError:  # some servers log to their output
            return {}

    def _receive(self) -> None:
        try:
            self._server.run(self._inbox.put)
        except AgentGuardError as error:
            self._inbox.put(error)
        except Exception as error:
            self._inbox.put(ProviderError(f"The connection to it failed ({type(error).__name__})."))
