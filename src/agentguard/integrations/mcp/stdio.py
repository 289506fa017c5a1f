"""JSON lines over pipes: the client's side, and a server that runs as a child process."""

import subprocess
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from queue import SimpleQueue
from shutil import which
from typing import IO, Any

import msgspec

from agentguard.errors import InputError, LimitExceededError, ProviderError

MAX_MESSAGE_BYTES = 64 * 2**20
_EXIT_GRACE_SECONDS = 5


def read_lines(stream: IO[bytes], sender: str) -> Iterator[bytes]:
    while line := stream.readline(MAX_MESSAGE_BYTES + 1):
        if len(line) > MAX_MESSAGE_BYTES:
            raise LimitExceededError(f"The MCP {sender} sent a message over {MAX_MESSAGE_BYTES // 2**20} MB.")
        if not line.isspace():
            yield line


def write_line(stream: IO[bytes], message: dict[str, Any]) -> None:
    """What was checked is encoded afresh, so that a repeated key cannot be read two ways."""
    stream.write(msgspec.json.encode(message) + b"\n")
    stream.flush()


class ProcessServer:
    """It inherits our stderr, and by default our environment and working folder."""

    def __init__(
        self, command: Sequence[str], environment: Mapping[str, str] | None = None, folder: str | None = None
    ) -> None:
        try:
            # On Windows only `which` finds npx.cmd.
            self._process = subprocess.Popen(
                [which(command[0]) or command[0], *command[1:]],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment,
                cwd=folder,
            )
        except OSError as cause:
            message = f"the MCP server cannot start ({cause.strerror}). Check its command."
            raise InputError(message, command[0]) from None
        # A thread of its own, or a server that is busy writing would deadlock with us.
        self._outbox: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        threading.Thread(target=self._write, daemon=True).start()

    def send(self, message: dict[str, Any]) -> None:
        self._outbox.put(message)

    def run(self, deliver: Callable[[bytes], None]) -> None:
        assert self._process.stdout is not None
        for line in read_lines(self._process.stdout, "server"):
            deliver(line)
        try:
            code = self._process.wait(_EXIT_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            raise ProviderError("The MCP server closed its output. Restart it.") from None
        how = f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"
        raise ProviderError(f"The MCP server {how}. Run its command alone to see why.")

    def finish(self) -> None:
        self._outbox.put(None)

    def close(self) -> None:
        self._process.terminate()
        try:
            self._process.wait(_EXIT_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _write(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError), self._process.stdin as stream:  # `run` reports the server's death
            while (message := self._outbox.get()) is not None:
                write_line(stream, message)
