"""Serves JSON lines on a Unix socket, with a thread for each connection."""

import select
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from agentguard.errors import LimitExceededError
from agentguard.runtime.client import MAX_REQUEST_BYTES
from agentguard.server.daemon.protocol import refusal
from agentguard.server.daemon.socket import listening

MAX_CONNECTIONS = 200  # under the 256 open files that macOS allows by default
REQUEST_SECONDS = 10  # to send the rest of a line, or to take a reply
IDLE_SECONDS = 300
SHUTDOWN_SECONDS = 10


class Daemon:
    def __init__(self, path: Path, respond: Callable[[bytes], bytes]) -> None:
        self._path = path
        self._respond = respond
        self._connections: dict[socket.socket, threading.Thread] = {}
        self._woken, self._waker = socket.socketpair()

    def serve(self, on_ready: Callable[[], None]) -> None:
        """Serve until `stop`, then finish the requests that have arrived."""
        with self._woken, self._waker, listening(self._path) as listener:
            on_ready()
            while self._woken not in select.select([listener, self._woken], [], [])[0]:
                try:
                    self._admit(listener.accept()[0])
                except OSError:  # out of descriptors, or the client has left
                    time.sleep(0.01)
        connections = self._connections.copy()
        for connection in connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RD)
        deadline = time.monotonic() + SHUTDOWN_SECONDS
        for thread in connections.values():
            thread.join(max(0, deadline - time.monotonic()))

    def stop(self) -> None:
        """Safe in a signal handler, and from any thread."""
        with suppress(OSError):
            self._waker.send(b"\0")

    def _admit(self, connection: socket.socket) -> None:
        if len(self._connections) >= MAX_CONNECTIONS:
            with connection:
                connection.send(refusal(f"The daemon has {MAX_CONNECTIONS} connections. Close idle ones."))
            return
        thread = threading.Thread(target=self._converse, args=(connection,), daemon=True)
        self._connections[connection] = thread
        thread.start()

    def _converse(self, connection: socket.socket) -> None:
        try:
            with connection, suppress(OSError):
                for reply in self._replies(connection):
                    connection.settimeout(REQUEST_SECONDS)
                    connection.sendall(reply)
        finally:
            del self._connections[connection]

    def _replies(self, connection: socket.socket) -> Iterator[bytes]:
        try:
            yield from (self._respond(line) for line in _lines(connection) if line.strip())
        except LimitExceededError as error:
            yield refusal(str(error))


def _lines(connection: socket.socket) -> Iterator[bytes]:
    partial = bytearray()
    waited = 0.0
    while True:
        started = time.monotonic()
        connection.settimeout(max(REQUEST_SECONDS - waited, 0.001) if partial else IDLE_SECONDS)
        try:
            chunk = connection.recv(2**16)
        except TimeoutError:
            if not partial:
                return
            raise LimitExceededError(
                f"No newline came within {REQUEST_SECONDS} s. End each request."
            ) from None
        if not chunk:
            yield bytes(partial)
            return
        waited += time.monotonic() - started if partial else 0
        for piece in chunk.split(b"\n")[:-1]:
            yield bytes(_within_limit(partial + piece))
            partial, waited = bytearray(), 0
        partial += chunk.rpartition(b"\n")[2]
        _within_limit(partial)


def _within_limit(line: bytearray) -> bytearray:
    if len(line) > MAX_REQUEST_BYTES:
        raise LimitExceededError(f"The request is over {MAX_REQUEST_BYTES // 2**20} MB. Send less at once.")
    return line
