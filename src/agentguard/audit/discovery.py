"""Turns the paths that a user names into files, in an order that is the same on every machine."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from agentguard.adapters.io.source import STDIN, name_of
from agentguard.adapters.reading import read_traces
from agentguard.audit.report import Problem, Report
from agentguard.errors import InputError
from agentguard.models import AgentTrace
from agentguard.models.json_value import well_formed

_TOOL_FOLDERS = frozenset({".git", ".hg", ".svn", "node_modules", "__pycache__"})
_TRACE_SUFFIXES = (".json", ".jsonl", ".ndjson", ".traj", ".eval")
_STANDARD_OUTPUTS = (1, 2)


class TraceFile(Struct, frozen=True):
    path: str
    size: int | None  # None for a pipe, which can be read only once
    named: bool  # by the user, rather than found in a folder

    @property
    def source(self) -> str:
        return well_formed(name_of(self.path))

    @property
    def looks_like_trace(self) -> bool:
        return self.named or self.path.lower().removesuffix(".gz").endswith(_TRACE_SUFFIXES)


class Discovery:
    """Finds each file once, however many links lead to it. What it passes over goes in the report.

    The audit's own `settings` and `outputs` may lie among the traces, and are left out without a word.
    """

    def __init__(self, report: Report, settings: Iterable[str] = (), outputs: Iterable[str] = ()) -> None:
        self._report = report
        self._settings = _identities(settings)
        self._outputs = _identities(outputs)
        self._redirects = _identities(_STANDARD_OUTPUTS)
        self._seen: set[int] = set()

    def files(self, paths: Iterable[str]) -> Iterator[TraceFile]:
        pending = [(path, True) for path in reversed(dict.fromkeys(paths))]
        while pending:
            path, named = pending.pop()
            if path == STDIN and named:
                yield TraceFile(path, None, named)
                continue
            try:
                status = os.stat(path)  # noqa: PTH116  (Path("") would mean the working folder)
                if self._is_repeat_or_ours(path, status):
                    continue
                if stat.S_ISDIR(status.st_mode):
                    pending += ((child, False) for child in reversed(self._children(path, named)))
                elif stat.S_ISREG(status.st_mode):
                    yield TraceFile(path, status.st_size, named)
                elif named:
                    yield TraceFile(path, None, named)
                else:
                    self._skip(path, "is not a regular file.")
            except OSError as cause:
                self._unreadable(TraceFile(path, None, named), cause)

    def _is_repeat_or_ours(self, path: str, status: os.stat_result) -> bool:
        identity = _identity(status)
        if not status.st_ino:  # some network file systems number nothing
            return False
        if identity in self._seen:
            return True
        self._seen.add(identity)
        if identity in self._outputs and isinstance(next(read_traces(path)), AgentTrace):
            raise InputError("is one of the traces, and would be overwritten. Choose another output.", path)
        return identity in self._outputs or identity in self._settings or identity in self._redirects

    def _children(self, folder: str, named: bool) -> list[str]:
        names = sorted(os.listdir(folder))  # noqa: PTH208
        if not named and (Path(folder).name in _TOOL_FOLDERS or "pyvenv.cfg" in names):
            self._skip(folder, "belongs to a development tool. Name it to have it audited.")
            return []
        if named and not names:
            self._skip(folder, "is an empty folder.")
        return [str(Path(folder, name)) if folder != "." or name != STDIN else "./-" for name in names]

    def _unreadable(self, file: TraceFile, cause: OSError) -> None:
        if not file.looks_like_trace and os.path.islink(file.path):  # noqa: PTH114
            self._skip(file.path, "is a broken link.")
        else:
            message = f"cannot be read ({cause.strerror}). Check the path."
            self._report.errors.append(Problem(file.source, None, message))

    def _skip(self, path: str, message: str) -> None:
        self._report.skipped.append(Problem(well_formed(path), None, message))


def _identities(files: Iterable[str | int]) -> set[int]:
    found = set()
    for file in files:
        with suppress(OSError):
            status = os.stat(file)  # noqa: PTH116
            if stat.S_ISREG(status.st_mode):
                found.add(_identity(status))
    return found


def _identity(status: os.stat_result) -> int:
    return status.st_dev << 128 | status.st_ino
