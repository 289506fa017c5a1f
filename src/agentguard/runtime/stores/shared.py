"""State that every worker and replica of the gateway must see."""

import asyncio
import os
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from agentguard.runtime.stores.base import SessionBusyError, StoreEntry, StoreUnavailableError

LEASE_SECONDS = 8  # how long a worker that died can keep others from a session
_RENEW_SECONDS = 1
_WAIT_SECONDS = 30


class SharedStore(ABC):
    """Values expire `seconds` after they were last written. A failure is a StoreUnavailableError."""

    files: tuple[str, ...] = ()

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @abstractmethod
    async def get(self, key: str) -> bytes | None: ...

    @abstractmethod
    async def put(self, key: str, value: bytes, seconds: int | None = None) -> None: ...

    @abstractmethod
    async def check(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def _claim(self, key: str, token: bytes, seconds: int) -> bool: ...

    @abstractmethod
    async def _put_if_held(self, key: str, value: bytes, seconds: int, lock: str, token: bytes) -> bool:
        """Write, in one step with seeing that `lock` still holds `token`."""

    @abstractmethod
    async def _release(self, key: str, token: bytes) -> None: ...

    @asynccontextmanager
    async def locked(self, key: str) -> AsyncIterator[StoreEntry]:
        lock, token, deadline = f"{key}:lock", os.urandom(16), time.monotonic() + _WAIT_SECONDS
        renewal = None
        async with self._queues.setdefault(key, asyncio.Lock()):
            try:
                while not await self._claim(lock, token, LEASE_SECONDS):
                    if time.monotonic() > deadline:
                        raise SessionBusyError("Another request holds this session. Try again.")
                    await asyncio.sleep(0.005)
                renewal = asyncio.create_task(self._renew(lock, token))
                entry = StoreEntry(saved := await self.get(key))
                yield entry
                if entry.value is None or entry.value is saved:
                    return
                if not await self._put_if_held(key, entry.value, self._seconds, lock, token):
                    raise SessionBusyError("The hold on this session was lost during the check. Try again.")
            finally:
                if renewal:
                    renewal.cancel()
                with suppress(StoreUnavailableError):  # the lease runs out by itself
                    await asyncio.shield(self._release(lock, token))

    async def _renew(self, lock: str, token: bytes) -> None:
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            with suppress(StoreUnavailableError):
                await self._put_if_held(lock, token, LEASE_SECONDS, lock, token)
