"""Reads decision logs, from any number of machines."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

import msgspec

from agentguard.errors import InputError
from agentguard.runtime.decisions.record import DECISION_VERSION, LoggedDecision

MAX_LINE_BYTES = 2**20
_BOM = b"\xef\xbb\xbf"
_DECODER = msgspec.json.Decoder(LoggedDecision)


def merged(
    paths: Iterable[Path], wanted: Callable[[LoggedDecision], bool], on_fault: Callable[[InputError], None]
) -> Iterator[LoggedDecision]:
    """By time, and once each although files may overlap. SQLite sorts on disk what memory cannot hold."""
    with closing(sqlite3.connect("")) as database:
        database.execute("CREATE TABLE decisions (time REAL, line BLOB)")
        rows = (
            (each.time.timestamp(), msgspec.json.encode(each))
            for path in paths
            for each in filter(wanted, _decisions(path, on_fault))
        )
        database.executemany("INSERT INTO decisions VALUES (?, ?)", rows)
        for _, line in database.execute("SELECT time, line FROM decisions GROUP BY 1, 2 ORDER BY 1, 2"):
            yield _DECODER.decode(line)


def _decisions(path: Path, on_fault: Callable[[InputError], None]) -> Iterator[LoggedDecision]:
    try:
        with path.open("rb") as file:
            for number, line in enumerate(lines(file), 1):
                try:
                    if line.strip():
                        yield parsed(line.removeprefix(_BOM))
                except InputError as fault:
                    on_fault(InputError(fault.message, str(path), number))
    except OSError as cause:
        on_fault(InputError(f"cannot be read ({cause.strerror}). Check the path.", str(path)))


def lines(file: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long, only the start."""
    while line := file.readline(MAX_LINE_BYTES):
        rest = line
        while len(rest) == MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = file.readline(MAX_LINE_BYTES)
        yield line if rest is line else line + b"\n"


def parsed(line: bytes) -> LoggedDecision:
    try:
        data = msgspec.json.decode(line, type=dict[str, msgspec.Raw])
        if "agentguard_log" in data:
            raise InputError("is from an event log (--log). Read that with `agentguard evaluate`.")
        if msgspec.json.decode(data.get("agentguard_decision", b"0"), type=int) > DECISION_VERSION:
            raise InputError("is from a newer AgentGuard. Upgrade AgentGuard.")
        return _DECODER.decode(line)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as cause:
        raise InputError(f"is not a decision ({str(cause)[:200]}). Mend or remove the line.") from None
