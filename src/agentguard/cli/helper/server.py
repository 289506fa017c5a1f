"""The helper process. It loads AgentGuard once, and hands each event to a process forked from itself.

One worker stays, with warm caches. While it is busy, each event gets a worker of its own, so that none waits
for another. The client gives the helper its listening socket as standard input.
"""

import gc
import os
import signal
import socket
import sys
import time
from contextlib import suppress
from pathlib import Path

from agentguard.cli.helper.installed_code import InstalledCode
from agentguard.cli.helper.warm_up import warm_up
from agentguard.cli.helper.worker import FREE, HookWorker

IDLE_SECONDS = 300
_LOOK_SECONDS = 1


class HelperProcess:
    def __init__(self, path: Path, inode: int) -> None:
        self._path, self._inode = path, inode
        self._listener = socket.socket(fileno=os.dup(0))
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self._code = InstalledCode()
        self._resident: socket.socket | None = None  # the channel to the worker that stays

    def serve(self) -> None:
        """Until it is idle, or no longer at its socket."""
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        self._listener.settimeout(_LOOK_SECONDS)
        try:
            warm_up()
            self._code.add_loaded_modules()
            gc.freeze()  # or each collection in a fork would copy every page
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)
            last_event = time.monotonic()
            while time.monotonic() - last_event < IDLE_SECONDS and self._is_reachable():
                with suppress(TimeoutError), self._listener.accept()[0] as connection:
                    last_event = time.monotonic()
                    self._hand_over(connection)
        finally:
            self._withdraw()

    def _hand_over(self, connection: socket.socket) -> None:
        if self._resident:
            try:
                if self._resident.recv(1) == FREE:
                    socket.send_fds(self._resident, [FREE], [connection.fileno()])
                    return
            except BlockingIOError:
                self._fork(connection, None)
                return
            except OSError:
                pass
            self._resident.close()  # it has left
        self._resident, channel = socket.socketpair()
        self._resident.setblocking(False)
        with channel:
            self._fork(connection, channel)

    def _fork(self, connection: socket.socket, channel: socket.socket | None) -> None:
        if os.fork() != 0:
            return
        try:
            for number in (signal.SIGCHLD, signal.SIGTERM):
                signal.signal(number, signal.SIG_DFL)
            for inherited in filter(None, (self._listener, self._resident)):
                inherited.close()
            HookWorker(self._code, channel, self._withdraw).work(connection)
        finally:
            os._exit(0)

    def _is_reachable(self) -> bool:
        with suppress(OSError):
            return self._path.lstat().st_ino == self._inode
        return False

    def _withdraw(self) -> None:
        if self._is_reachable():
            self._path.with_suffix(".pid").unlink(missing_ok=True)
            self._path.unlink(missing_ok=True)


if __name__ == "__main__":
    HelperProcess(Path(f"{sys.argv[1]}.sock").absolute(), int(sys.argv[2])).serve()
