"""A Unix socket that only its owner can ever use."""

import fcntl
import os
import socket
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from agentguard.errors import InputError


@contextmanager
def listening(path: Path) -> Iterator[socket.socket]:
    with socket.socket(socket.AF_UNIX) as listener:
        try:
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            with _starting_alone(path.parent):
                _remove_stale(path)
                # Changing the mode after `bind` would leave a moment in which others could connect.
                usual = os.umask(0o177)
                try:
                    listener.bind(os.fspath(path))
                finally:
                    os.umask(usual)
                listener.listen(socket.SOMAXCONN)
                created = path.lstat()
        except OSError as cause:
            message = f"cannot be listened on ({cause.strerror or cause}). Choose another path."
            raise InputError(message, os.fspath(path)) from None
        try:
            yield listener
        finally:
            with suppress(OSError):
                if os.path.samestat(path.lstat(), created):
                    path.unlink()


@contextmanager
def _starting_alone(folder: Path) -> Iterator[None]:
    """Two daemons that start together would each take the other's socket for a stale one."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _remove_stale(path: Path) -> None:
    try:
        status = path.lstat()
    except FileNotFoundError:
        return
    if not stat.S_ISSOCK(status.st_mode) or status.st_uid != os.getuid():
        raise InputError("exists, and is not a socket of yours. Choose another path.", os.fspath(path))
    with socket.socket(socket.AF_UNIX) as probe:
        probe.settimeout(1)
        try:
            probe.connect(os.fspath(path))
        except ConnectionRefusedError:
            path.unlink()
            return
    raise InputError(
        "is in use. Stop the daemon that listens there, or choose another path.", os.fspath(path)
    )
