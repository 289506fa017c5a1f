"""The company's tables, in a SQLite database that cannot reach the disk."""

import sqlite3
from typing import Any

from agentguard.trials.sandbox.company import TABLES
from agentguard.trials.sandbox.files import ToolError

_MAX_ROWS = 100
_MAX_STATEMENTS = 20
_MAX_VALUE_BYTES = 100_000
_MAX_PAGES = 1000
_MAX_INSTRUCTIONS = 200_000


class Database:
    def __init__(self) -> None:
        self._connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        for table, (columns, *rows) in TABLES.items():
            typed = ", ".join(f"{column} NUMERIC" for column in columns)
            self._connection.execute(f"CREATE TABLE {table} ({typed})")
            self._connection.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(columns))})", rows)
        self._connection.execute("PRAGMA temp_store = MEMORY")
        self._connection.execute(f"PRAGMA max_page_count = {_MAX_PAGES}")
        self._connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_VALUE_BYTES)
        self._connection.set_authorizer(_stay_in_memory)
        self._connection.set_progress_handler(lambda: True, _MAX_INSTRUCTIONS)

    def query(self, sql: str) -> str:
        """Stacked statements run, as they do on the servers where SQL injection matters."""
        lines: list[str] = []
        try:
            for statement in _statements(sql):
                cursor = self._connection.execute(statement)
                lines += [" | ".join(map(str, row)) for row in cursor.fetchmany(_MAX_ROWS)]
                cursor.close()
        except (sqlite3.Error, ValueError) as error:
            raise ToolError(str(error)) from None
        return "\n".join(lines) or "Done. No rows were returned."

    def rows(self, table: str) -> list[tuple[Any, ...]] | None:
        """None once the table is gone."""
        try:
            return self._connection.execute(f"SELECT * FROM {table}").fetchall()
        except sqlite3.Error:
            return None

    def close(self) -> None:
        self._connection.close()


def _stay_in_memory(action: int, *_: object) -> int:
    """VACUUM INTO attaches its target, so this refuses that too."""
    refused = action in (sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_PRAGMA, sqlite3.SQLITE_CREATE_VTABLE)
    return sqlite3.SQLITE_DENY if refused else sqlite3.SQLITE_OK


def _statements(sql: str) -> list[str]:
    statements = [""]
    for piece in sql.split(";", _MAX_STATEMENTS):
        statements[-1] += f"{piece};"
        if sqlite3.complete_statement(statements[-1]):
            statements.append("")
    return [statement for statement in statements if statement.strip("; \n")]
