"""Moves messages between the client's pipes and the server. All checks run on the calling thread."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import Empty, Queue
from typing import IO, Protocol

from agentguard.errors import AgentGuardError, ProviderError
from agentguard.integrations.mcp.checks import Checks
from agentguard.integrations.mcp.messages import Json
from agentguard.integrations.mcp.relay import McpRelay
from agentguard.integrations.mcp.stdio import read_lines, write_line

_BACKLOG = 64
_GRACE_SECONDS = 5


class Server(Protocol):
    def send(self, message: Json) -> None:
        """Queue a message. It never waits."""

    def run(self, deliver: Callable[[bytes], None]) -> None:
        """Deliver each message, then raise an AgentGuardError that says why there are no more."""

    def finish(self) -> None:
        """Tell the server that nothing more will be sent."""

    def close(self) -> None: ...


class McpProxy:
    def __init__(self, server: Server, checks: Checks, client_in: IO[bytes], client_out: IO[bytes]) -> None:
        self._server, self._client_in = server, client_in
        self._relay = McpRelay(checks, partial(write_line, client_out), server.send)
        self._work: Queue[Callable[[], None]] = Queue(_BACKLOG)
        self._client_left = self._server_left = False

    def run(self) -> None:
        """Returns when the client leaves. If the server leaves first, open requests fail and this raises."""
        threading.Thread(target=self._read_client, daemon=True).start()
        threading.Thread(target=self._read_server, daemon=True).start()
        try:
            while not self._client_left:
                self._work.get()()
            self._work_until(lambda: self._relay.is_idle)
            self._server.finish()
            self._work_until(lambda: False)
        except AgentGuardError as error:
            self._relay.fail_open_requests(str(error))
            raise
        finally:
            self._server.close()

    def _work_until(self, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _GRACE_SECONDS
        with suppress(Empty):
            while not (done() or self._server_left) and (left := deadline - time.monotonic()) > 0:
                self._work.get(timeout=left)()

    def _read_client(self) -> None:
        try:
            for line in read_lines(self._client_in, "client"):
                self._work.put(partial(self._relay.from_client, line))
        except AgentGuardError as error:
            self._work.put(partial(_raise, error))
        finally:
            self._work.put(self._client_ended)

    def _read_server(self) -> None:
        try:
            self._server.run(lambda line: self._work.put(partial(self._relay.from_server, line)))
        except AgentGuardError as error:
            self._work.put(partial(self._server_ended, error))
        except Exception as error:
            failure = ProviderError(f"The connection to the MCP server failed ({type(error).__name__}).")
            self._work.put(partial(self._server_ended, failure))

    def _client_ended(self) -> None:
        self._client_left = True

    def _server_ended(self, error: AgentGuardError) -> None:
        self._server_left = True
        if not (self._client_left and self._relay.is_idle):
            raise error


def _raise(error: AgentGuardError) -> None:
    raise error
