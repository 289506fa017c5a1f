"""What one hook process leaves for the next: a SQLite file for each session, which is also its lock."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec
import xxhash

from agentguard.errors import InputError
from agentguard.runtime.stores.base import SessionBusyError, StoreEntry, default_folder, make_private

STATE_VERSION = 1
KEPT_DAYS = 30  # a session that has ended can be resumed, with all that it has read
_LOCK_SECONDS = 15


class SessionFiles:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or default_folder()) / "sessions"

    def path(self, session_id: str) -> Path:
        return self.folder / f"{xxhash.xxh3_128_hexdigest(session_id.encode())}.sqlite"

    @contextmanager
    def locked(self, session_id: str) -> Iterator[StoreEntry]:
        path = self.path(session_id)
        try:
            self._create(path)
            with closing(sqlite3.connect(path, timeout=_LOCK_SECONDS, isolation_level=None)) as database:
                # A killed hook cannot damage the file. A power cut could, and that is reported.
                database.execute("PRAGMA synchronous = OFF")
                database.execute("BEGIN IMMEDIATE")
                entry = _load(database, path)
                yield entry
                database.execute("REPLACE INTO session VALUES (1, ?)", (entry.value,))
                database.execute("COMMIT")
        except OSError as cause:
            message = f"cannot hold the hook's state ({cause.strerror}). Set AGENTGUARD_STATE_DIR."
            raise InputError(message, str(self.folder)) from None
        except (sqlite3.Error, msgspec.DecodeError) as cause:
            if getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise SessionBusyError("Another check holds this session. Try again.") from None
            message = f"the session's state is unusable ({cause}). If this lasts, delete the file."
            raise InputError(message, str(path)) from None

    def remove_expired(self) -> None:
        oldest = time.time() - KEPT_DAYS * 86_400
        for path in self.folder.glob("*.sqlite*"):
            with suppress(OSError):  # another hook may be sweeping too
                if path.stat().st_mtime < oldest:
                    path.unlink()

    def _create(self, path: Path) -> None:
        make_private(self.folder)
        # Exclusive, because closing a second descriptor would drop the lock that another thread holds.
        with suppress(FileExistsError):
            os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
            self.remove_expired()


def _load(database: sqlite3.Connection, path: Path) -> StoreEntry:
    [version] = database.execute("PRAGMA user_version").fetchone()
    if version > STATE_VERSION:
        raise InputError("is from a newer AgentGuard. Upgrade AgentGuard, or delete the file.", str(path))
    if version == 0:
        database.execute("CREATE TABLE session (id INTEGER PRIMARY KEY, state BLOB)")
        database.execute(f"PRAGMA user_version = {STATE_VERSION}")
    row = database.execute("SELECT state FROM session").fetchone()
    return StoreEntry(row[0] if row else None)
