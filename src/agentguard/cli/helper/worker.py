"""Answers events one at a time, each in its caller's folder and environment, with the policy read afresh."""

import io
import marshal
import os
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial

from agentguard.cli.commands.hook import command
from agentguard.cli.helper.installed_code import InstalledCode
from agentguard.cli.hook_run import HookFlags, run_hook
from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.helper_client import LIFE_SECONDS, READY

FREE = b"."
_BYTES_BEFORE_LEAVING = 16 * 2**20  # of requests, so that what large checks took is given back


class HookWorker:
    """If anything goes wrong it says nothing, and the client does the check itself.

    Further connections come over `channel`, if it has one. `withdraw` takes the helper's socket away.
    """

    def __init__(
        self, code: InstalledCode, channel: socket.socket | None, withdraw: Callable[[], None]
    ) -> None:
        self._code, self._channel, self._withdraw = code, channel, withdraw
        self._bytes_read = 0

    def work(self, connection: socket.socket) -> None:
        while not self._code.has_changed():
            signal.alarm(LIFE_SECONDS)
            with connection:
                reply = self._answer(connection)
                channel = self._channel if self._bytes_read < _BYTES_BEFORE_LEAVING else None
                try:
                    if channel:  # first, or the caller's next event could find us busy
                        channel.sendall(FREE)
                finally:
                    connection.sendall(reply)
                    connection.shutdown(socket.SHUT_WR)
            signal.alarm(0)
            os.chdir("/")
            self._code.add_loaded_modules()
            if not channel or not (descriptors := socket.recv_fds(channel, 1, 1)[1]):
                return
            connection = socket.socket(fileno=descriptors[0])
            connection.setblocking(True)
        self._withdraw()

    def _answer(self, connection: socket.socket) -> bytes:
        connection.sendall(READY)
        request = b"".join(iter(partial(connection.recv, 2**16), b""))
        self._bytes_read += len(request)
        arguments, folder, environment, mask, payload = marshal.loads(request)
        os.chdir(folder)
        os.umask(mask)
        if os.environ != (variables := {os.fsdecode(k): os.fsdecode(v) for k, v in environment.items()}):
            os.environ.clear()
            os.environ.update(variables)
        output, errors = io.BytesIO(), io.BytesIO()
        sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(payload)), io.TextIOWrapper(output)
        sys.stderr = io.TextIOWrapper(errors, sys.stderr.encoding, "backslashreplace", write_through=True)

        def reply(code: int) -> bytes:
            return marshal.dumps((code, output.getvalue(), errors.getvalue()))

        def leave(code: int) -> None:
            try:
                connection.sendall(reply(code))
            finally:
                os._exit(0)

        # Only the flags are parsed, so no other command can be run from here.
        flags = command.make_context("hook", arguments).params
        agent = flags.pop("agent")
        return reply(run_hook(Agent(agent) if agent else None, HookFlags(**flags), leave))
