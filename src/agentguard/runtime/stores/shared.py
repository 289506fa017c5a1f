"""State that every worker and replica of the gateway must see."""

import asyncio
import os
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from agentguard.runtime.stores.base import SessionBusyError, StoreEntry

LEASE_SECONDS = 120  # how long a worker that died can keep others from a session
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
    async def _claim(self, key: str, token: bytes) -> bool: ...

    @abstractmethod
    async def _release(self, key: str, token: bytes) -> None: ...

    @asynccontextmanager
    async def locked(self, key: str) -> AsyncIterator[StoreEntry]:
        lock, token, deadline = f"{key}:lock", os.urandom(16), time.monotonic() + _WAIT_SECONDS
        async with self._queues.setdefault(key, asyncio.Lock()):
            try:
                while not await self._claim(lock, token):
                    if time.monotonic() > deadline:
                        raise SessionBusyError("Another request holds this session. Try again.")
                    await asyncio.sleep(0.005)
                entry = StoreEntry(saved := await self.get(key))
                yield entry
                if entry.value is not None and entry.value is not saved:
                    await self.put(key, entry.value)
            finally:
                await asyncio.shield(self._release(lock, token))
