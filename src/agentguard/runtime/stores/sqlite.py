"""One SQLite file for the workers of one machine."""

import asyncio
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from agentguard.errors import InputError
from agentguard.files.sqlite import use_write_ahead_log
from agentguard.runtime.stores.base import StoreUnavailableError
from agentguard.runtime.stores.shared import SharedStore

SCHEMA_VERSION = 1
_BUSY_SECONDS = 10
_SWEEP_SECONDS = 60


class SqliteStore(SharedStore):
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
        await self._sweep(now)

    async def check(self) -> None:
        if self._database:
            await self.get("")

    async def close(self) -> None:
        if self._database:
            await asyncio.wrap_future(self._thread.submit(self._database.close))
        self._thread.shutdown()

    async def _claim(self, key: str, token: bytes, seconds: int) -> bool:
        statement = (
            "INSERT INTO gateway_state VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE"
            " SET expires = excluded.expires, value = excluded.value WHERE expires < ? RETURNING 1"
        )
        return bool(await self._run(statement, key, time.time() + seconds, token, time.time()))

    async def _put_if_held(self, key: str, value: bytes, seconds: int, lock: str, token: bytes) -> bool:
        statement = (
            "REPLACE INTO gateway_state SELECT ?, ?, ? FROM gateway_state WHERE key = ? AND value = ?"
            " RETURNING 1"
        )
        now = time.time()
        is_held = await self._run(statement, key, now + seconds, value, lock, token)
        await self._sweep(now)
        return bool(is_held)

    async def _sweep(self, now: float) -> None:
        if now > self._next_sweep:
            self._next_sweep = now + _SWEEP_SECONDS
            await self._run("DELETE FROM gateway_state WHERE expires < ?", now)

    async def _release(self, key: str, token: bytes) -> None:
        await self._run("DELETE FROM gateway_state WHERE key = ? AND value = ?", key, token)

    async def _run(self, statement: str, *values: Any) -> Any:
        def run() -> Any:
            self._database = self._database or self.connect()
            return next(iter(self._database.execute(statement, values).fetchall()), None)

        try:
            return await asyncio.wrap_future(self._thread.submit(run))
        except (sqlite3.Error, InputError) as error:
            raise StoreUnavailableError(str(error)) from None
