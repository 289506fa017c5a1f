"""Where a session is kept between checks that run in different processes."""

import os
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from agentguard.errors import ProviderError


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
