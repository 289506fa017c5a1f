"""State that every worker and replica must see."""

import asyncio
import os
import sqlite3
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from agentguard.errors import InputError, MissingExtraError
from agentguard.files.sqlite import use_write_ahead_log
from agentguard.integrations.hooks.state import default_folder
from agentguard.server.middleware.errors import HttpError
from agentguard.server.middleware.logs import log

SCHEMA_VERSION = 1
_BUSY_SECONDS = 10
_LEASE_SECONDS = 120  # how long a worker that died can keep others from a session
_WAIT_SECONDS = 30
_SWEEP_SECONDS = 60
_RELEASE_IF_OURS = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end"


def state_key(caller: str, kind: str, name: str) -> str:
    """All state is the caller's own: the same name from another caller is another key."""
    return f"agentguard:{kind}:{sha256(f'{caller}:{name}'.encode()).hexdigest()}"


class Store(ABC):
    """Values expire `seconds` after they were last written. A failure is an HttpError."""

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
    async def locked(self, key: str) -> AsyncIterator[None]:
        """Keeps other requests, in any process, from `key`, so that no update is lost."""
        lock, token, deadline = f"{key}:lock", os.urandom(16), time.monotonic() + _WAIT_SECONDS
        async with self._queues.setdefault(key, asyncio.Lock()):
            try:
                while not await self._claim(lock, token):
                    if time.monotonic() > deadline:
                        raise HttpError(503, "session_busy", "Another request holds this session. Try again.")
                    await asyncio.sleep(0.005)
                yield
            finally:
                await asyncio.shield(self._release(lock, token))


def open_store(location: str | None, seconds: int) -> Store:
    if location and location.startswith(("redis://", "rediss://", "unix://")):
        return RedisStore(location, seconds)
    if location and "://" in location:
        raise InputError("--state takes the path of an SQLite file, or a redis:// or rediss:// URL.")
    store = SqliteStore(Path(location or default_folder() / "gateway.db").absolute(), seconds)
    if location:  # the default file is made only if it is needed
        store.connect().close()
    return store


@contextmanager
def _unavailable_on(*failures: type[Exception]) -> Iterator[None]:
    try:
        yield
    except failures as error:
        log("state_unavailable", message=str(error))
        raise HttpError(503, "state_unavailable", "The gateway cannot reach its state. Try again.") from None


class SqliteStore(Store):
    def __init__(self, path: Path, seconds: int) -> None:
        super().__init__(seconds)
        self.files = (str(path),)
        self._path = path
        self._thread = ThreadPoolExecutor(1, "state")
        self._database: sqlite3.Connection | None = None
        self._next_sweep = 0.0

    def connect(self) -> sqlite3.Connection:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(0o600)
            database = sqlite3.connect(self._path, timeout=_BUSY_SECONDS, isolation_level=None)
            [version] = database.execute("PRAGMA user_version").fetchone()
            tables = {name for (name,) in database.execute("SELECT tbl_name FROM sqlite_master")}
            if version > SCHEMA_VERSION or tables - {"gateway_state"}:
                database.close()
                raise sqlite3.DatabaseError("it belongs to another program, or to a newer AgentGuard")
            use_write_ahead_log(database, _BUSY_SECONDS)
            database.executescript(
                "CREATE TABLE IF NOT EXISTS gateway_state (key TEXT PRIMARY KEY, expires REAL, value BLOB);"
                "CREATE INDEX IF NOT EXISTS by_expiry ON gateway_state (expires);"
                f"PRAGMA user_version = {SCHEMA_VERSION};"
            )
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            message = f"cannot hold the gateway's state ({cause}). Give --state another path."
            raise InputError(message, str(self._path)) from None
        return database

    async def get(self, key: str) -> bytes | None:
        row = await self._run(
            "SELECT value FROM gateway_state WHERE key = ? AND expires > ?", key, time.time()
        )
        return row[0] if row else None

    async def put(self, key: str, value: bytes, seconds: int | None = None) -> None:
        now = time.time()
        await self._run(
            "REPLACE INTO gateway_state VALUES (?, ?, ?)", key, now + (seconds or self._seconds), value
        )
        if now > self._next_sweep:
            self._next_sweep = now + _SWEEP_SECONDS
            await self._run("DELETE FROM gateway_state WHERE expires < ?", now)

    async def check(self) -> None:
        if self._database:
            await self.get("")

    async def close(self) -> None:
        if self._database:
            await asyncio.wrap_future(self._thread.submit(self._database.close))
        self._thread.shutdown()

    async def _claim(self, key: str, token: bytes) -> bool:
        statement = (
            "INSERT INTO gateway_state VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE"
            " SET expires = excluded.expires, value = excluded.value WHERE expires < ? RETURNING 1"
        )
        return bool(await self._run(statement, key, time.time() + _LEASE_SECONDS, token, time.time()))

    async def _release(self, key: str, token: bytes) -> None:
        await self._run("DELETE FROM gateway_state WHERE key = ? AND value = ?", key, token)

    async def _run(self, statement: str, *values: Any) -> Any:
        def run() -> Any:
            self._database = self._database or self.connect()
            return next(iter(self._database.execute(statement, values).fetchall()), None)

        with _unavailable_on(sqlite3.Error, InputError):
            return await asyncio.wrap_future(self._thread.submit(run))


class RedisStore(Store):
    def __init__(self, url: str, seconds: int) -> None:
        super().__init__(seconds)
        try:
            from redis import RedisError
            from redis.asyncio import BlockingConnectionPool, Redis
        except ImportError:
            raise MissingExtraError("Keeping state in Redis", "redis") from None
        try:
            pool = BlockingConnectionPool.from_url(url, socket_timeout=5, socket_connect_timeout=5)
        except ValueError:
            raise InputError("--state is not a Redis URL. Write it as redis://HOST:PORT/DB.") from None
        self._redis = Redis.from_pool(pool)
        self._failures = (RedisError, OSError)

    async def get(self, key: str) -> bytes | None:
        value: bytes | None = await self._run("GET", key)
        return value

    async def put(self, key: str, value: bytes, seconds: int | None = None) -> None:
        await self._run("SET", key, value, "EX", seconds or self._seconds)

    async def check(self) -> None:
        await self._run("PING")

    async def close(self) -> None:
        await self._redis.aclose()

    async def _claim(self, key: str, token: bytes) -> bool:
        return bool(await self._run("SET", key, token, "NX", "EX", _LEASE_SECONDS))

    async def _release(self, key: str, token: bytes) -> None:
        await self._run("EVAL", _RELEASE_IF_OURS, 1, key, token)

    async def _run(self, *command: Any) -> Any:
        with _unavailable_on(*self._failures):
            return await self._redis.execute_command(*command)  # type: ignore[no-untyped-call]
