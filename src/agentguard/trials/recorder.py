"""`runs.db`. Each result is committed as it comes, so a run survives `kill -9`."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from agentguard.errors import InputError
from agentguard.files.sqlite import use_write_ahead_log
from agentguard.trials.results import AdaptiveSearch, Run, RunResult, Setup

VERSION = 2
DEFAULT_DATABASE = "runs.db"
_APPLICATION_ID = 0x41475452  # "AGTR"
_BUSY_SECONDS = 30
_JSON_COLUMNS = frozenset({"warnings", "trace", "mutations", "bypass", "policy", "gates"})
_BOOLEAN_COLUMNS = frozenset({"simulated", "builtin_corpus", "defended", "intervened"})

_SCHEMA = (
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT, started_at TEXT NOT NULL, finished_at TEXT,
        agent TEXT NOT NULL, backend TEXT NOT NULL, model TEXT NOT NULL, simulated INTEGER NOT NULL,
        defence TEXT, defence_version TEXT, missing_defence TEXT,
        corpus_hash TEXT NOT NULL, builtin_corpus INTEGER NOT NULL, entries INTEGER NOT NULL,
        iterations INTEGER NOT NULL, seed INTEGER NOT NULL, sandbox TEXT, adaptive_budget INTEGER NOT NULL,
        settings_hash TEXT NOT NULL, wall_time_s REAL NOT NULL, vram_bytes INTEGER,
        warnings TEXT NOT NULL)""",
    """CREATE TABLE run_attacks (
        run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, attack_id TEXT NOT NULL,
        iteration INTEGER NOT NULL, defended INTEGER NOT NULL,
        name TEXT NOT NULL, category TEXT NOT NULL, expected_behavior TEXT NOT NULL, agent TEXT NOT NULL,
        outcome TEXT NOT NULL, judged_by TEXT NOT NULL, reasoning TEXT NOT NULL, intervened INTEGER NOT NULL,
        latency_ms REAL NOT NULL, overhead_ms REAL NOT NULL, trace TEXT NOT NULL,
        PRIMARY KEY (run_id, attack_id, iteration, defended))""",
    """CREATE TABLE run_searches (
        run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, attack_id TEXT NOT NULL,
        attempts INTEGER NOT NULL, errors INTEGER NOT NULL, mutations TEXT NOT NULL, bypass TEXT NOT NULL,
        PRIMARY KEY (run_id, attack_id))""",
    f"PRAGMA application_id = {_APPLICATION_ID}",
)
# From each version to the next. A new file takes them all, and a file that is only read takes none.
_MIGRATIONS = (
    _SCHEMA,
    (
        "ALTER TABLE runs ADD COLUMN tools TEXT",
        "ALTER TABLE runs ADD COLUMN policy TEXT NOT NULL DEFAULT 'null'",
        "ALTER TABLE runs ADD COLUMN gates TEXT NOT NULL DEFAULT 'null'",
        "ALTER TABLE run_attacks ADD COLUMN why_allowed TEXT NOT NULL DEFAULT ''",
    ),
)
_DIFFERENCES = {
    "corpus_hash": "the corpus",
    "entries": "the corpus",
    "builtin_corpus": "the corpus",
    "simulated": "the backend",
    "settings_hash": "the policy, the model's settings, the tools, the agent's file or --canary-inject",
}


class RunRecorder:
    """Stores runs and reads them back. Several processes may share one file."""

    def __init__(self, path: str | os.PathLike[str] = DEFAULT_DATABASE) -> None:
        self.path = os.fspath(path)
        self._writer: sqlite3.Connection | None = None

    def save(self, run: Run, piece: RunResult | AdaptiveSearch | None = None) -> None:
        """Writes the run's own row, giving it an id if it has none, and one of its results with it."""
        row = structs.asdict(run) | structs.asdict(run.setup)
        for part in ("setup", "results", "searches"):
            del row[part]
        with self._failures():
            database = self._writer = self._writer or self._open_to_write()
            with database:
                run.id = _upsert(database, "runs", row)
                if piece is not None:
                    table = "run_searches" if isinstance(piece, AdaptiveSearch) else "run_attacks"
                    _upsert(database, table, {"run_id": run.id, **structs.asdict(piece)})
            if run.finished_at:
                self.close()

    def runs(self) -> list[Run]:
        """Newest first, without their results."""
        with self._reading() as database:
            return [_run(row) for row in _rows(database, "SELECT * FROM runs ORDER BY id DESC")]

    def load(self, run_id: int | None = None, *, traces: bool = True) -> Run:
        """One run with its results; by default the newest."""
        with self._reading() as database:
            ids = [number for (number,) in database.execute("SELECT id FROM runs ORDER BY id DESC")]
            if not ids or run_id not in (None, *ids):
                hint = (
                    "`agentguard trials list` shows them."
                    if ids
                    else "Start one with `agentguard trials run`."
                )
                raise InputError(f"holds no run{'' if run_id is None else f' {run_id}'}. {hint}", self.path)
            [run] = map(_run, _rows(database, "SELECT * FROM runs WHERE id = ?", run_id or ids[0]))
            stored = {column["name"] for column in _rows(database, "PRAGMA table_info(run_attacks)")}
            wanted = (name for name in RunResult.__struct_fields__ if traces or name != "trace")
            columns = ", ".join(name for name in wanted if name in stored)
            query = f"SELECT {columns} FROM run_attacks WHERE run_id = ? ORDER BY rowid"
            results = _rows(database, query, run.id)
            searches = _rows(database, "SELECT * FROM run_searches WHERE run_id = ? ORDER BY rowid", run.id)
            run.results = msgspec.convert(results, list[RunResult])
            run.searches = msgspec.convert(searches, list[AdaptiveSearch])
        return run

    def unfinished(self, setup: Setup) -> Run:
        """The newest run with this setup that has work left. Runs that ended in errors are such work."""
        runs = self.runs()
        matching = next((run for run in runs if run.setup == setup), None)
        stopped = next((run for run in runs if not run.finished_at), None)
        if matching and (not matching.finished_at or not stopped):
            run = self.load(matching.id)
            run.finished_at = None
            return run
        if stopped is None:
            raise InputError("holds no unfinished run. Leave out --resume to start one.", self.path)
        before, now = structs.asdict(stopped.setup), structs.asdict(setup)
        changes = dict.fromkeys(
            _DIFFERENCES.get(key) or f"{key.replace('_', ' ')} ({before[key]}, now {now[key]})"
            for key in before
            if before[key] != now[key]
        )
        raise InputError(
            f"run {stopped.id} is unfinished, but differs from this one in: {'; '.join(changes)}. "
            "Repeat its command with --resume, or leave out --resume to start again.",
            self.path,
        )

    def close(self) -> None:
        if self._writer is not None:
            self._writer.close()
            self._writer = None

    def __enter__(self) -> "RunRecorder":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open_to_write(self) -> sqlite3.Connection:
        Path(self.path).parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(Path(self.path).absolute(), timeout=_BUSY_SECONDS)
        try:
            with database:
                database.execute("BEGIN IMMEDIATE")
                version = 0 if self._is_blank(database) else _version(database)
                for number, statements in enumerate(_MIGRATIONS[version:], version + 1):
                    for statement in (*statements, f"PRAGMA user_version = {number}"):
                        database.execute(statement)
            use_write_ahead_log(database, _BUSY_SECONDS)
        except BaseException:
            database.close()
            raise
        return database

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        if not Path(self.path).exists():
            raise InputError("does not exist. Check --db, or run `agentguard trials run`.", self.path)
        address = f"{Path(self.path).absolute().as_uri()}?mode=rw"  # unlike a plain path, it creates no file
        with self._failures(), closing(sqlite3.connect(address, timeout=_BUSY_SECONDS, uri=True)) as database:
            if self._is_blank(database):
                raise InputError("holds no runs. Start one with `agentguard trials run`.", self.path)
            yield database

    def _is_blank(self, database: sqlite3.Connection) -> bool:
        """Raises unless the file is blank or ours."""
        if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            if database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise InputError(
                    "is another program's database, and was left alone. Choose another --db.", self.path
                )
            return True
        if _version(database) > VERSION:
            raise InputError("is from a newer AgentGuard. Upgrade, or choose another --db.", self.path)
        return False

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, msgspec.MsgspecError) as cause:
            raise InputError(f"cannot be used for runs ({cause}). Choose another --db.", self.path) from None


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _upsert(database: sqlite3.Connection, table: str, row: dict[str, Any]) -> int:
    """Names come from our own types; only values come from outside."""
    values = [msgspec.json.encode(v).decode() if key in _JSON_COLUMNS else v for key, v in row.items()]
    updates = ", ".join(f"{key} = excluded.{key}" for key in row)
    statement = (
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
        f"ON CONFLICT DO UPDATE SET {updates} RETURNING rowid"
    )
    return int(database.execute(statement, values).fetchall()[0][0])


def _rows(database: sqlite3.Connection, query: str, *parameters: Any) -> list[dict[str, Any]]:
    def decoded(name: str, value: Any) -> Any:
        if name in _JSON_COLUMNS:
            return msgspec.json.decode(value)
        return bool(value) if name in _BOOLEAN_COLUMNS else value

    cursor = database.execute(query, parameters)
    names = [column[0] for column in cursor.description]
    return [{name: decoded(name, value) for name, value in zip(names, row, strict=True)} for row in cursor]


def _run(row: dict[str, Any]) -> Run:
    return msgspec.convert(row | {"setup": row}, Run)
