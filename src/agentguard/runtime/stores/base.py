"""Where a session is kept between checks that run in different processes."""

import os
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from agentguard.errors import InputError, ProviderError


class StoreEntry(Struct):
    value: bytes | None = None


class SessionStore(Protocol):
    """A `SharedStore` has the same `locked`, for `async with`."""

    folder: Path  # which the agent must not change

    def locked(self, key: str, /) -> AbstractContextManager[StoreEntry]:
        """The entry, for nobody else until the block ends. Changes are saved unless it raises."""

    def remove_expired(self) -> None: ...


class StoreUnavailableError(ProviderError):
    """The database failed. The message is the driver's own."""


class SessionBusyError(ProviderError):
    """Another request has held the key for too long."""


def default_folder() -> Path:
    if chosen := os.environ.get("AGENTGUARD_STATE_DIR"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state"), "agentguard")  # noqa: PTH111


def make_private(folder: Path) -> None:
    """Create a folder of state if need be, and see that only its owner can enter it."""
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        status = folder.stat()
        if hasattr(os, "getuid") and status.st_uid != os.getuid():
            raise InputError("belongs to another user. Set AGENTGUARD_STATE_DIR.", str(folder))
        if status.st_mode & 0o077:
            folder.chmod(0o700)
    except OSError as cause:
        message = f"cannot hold the hook's state ({cause.strerror}). Set AGENTGUARD_STATE_DIR."
        raise InputError(message, str(folder)) from None
