"""Cuts the input into tasks of about one size: many small files together, or a stretch of a large one."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import IO, Any

from msgspec import Struct
from msgspec.structs import replace

from agentguard.adapters.io.batches import LineBatch, is_splittable, split_lines
from agentguard.adapters.io.source import STDIN
from agentguard.audit.discovery import TraceFile
from agentguard.audit.quotes import WantedQuotes

TASK_BYTES = 2**19
_GZIP_RATIO = 16  # a guess, which only affects how evenly work is spread
_LEAST_FILE_BYTES = 2**10  # even an empty file takes time
_PIPE_HEAD_BYTES = 2**24  # what is read ahead, to see whether a pipe can be split


class Part(Struct, frozen=True):
    """A whole file, or some of its lines."""

    file: TraceFile
    size: int  # in bytes as stored
    content: LineBatch | bytes | None = None  # None: the worker opens the file


class AuditTask(Struct, frozen=True):
    parts: list[Part]
    quotes: WantedQuotes | None = None


def parts_of(files: Iterable[TraceFile], input_format: str | None, *, with_data: bool) -> Iterator[Part]:
    """With `ship`, every part holds its data, for workers that cannot open our files."""
    for file in files:
        try:
            yield from _file_parts(file, input_format, with_data)
        except OSError as cause:
            fault = f"cannot be read ({cause.strerror}). Check the path."
            yield Part(file, 0, LineBatch(file.source, 1, [], input_format, fault))


def grouped(parts: Iterable[Part]) -> Iterator[list[Part]]:
    group: list[Part] = []
    work = 0
    for part in parts:
        group.append(part)
        work += TASK_BYTES if isinstance(part.content, LineBatch) else _work(part.file, part.size)
        if work >= TASK_BYTES:
            yield group
            group, work = [], 0
    if group:
        yield group


def smallest_tasks(task: AuditTask) -> list[AuditTask]:
    """The same work as one task for each file, or for each record."""
    parts = task.parts
    if len(parts) == 1 and isinstance(batch := parts[0].content, LineBatch):
        records = split_lines(io.BytesIO(b"".join(batch.lines)), batch.input_format, batch_bytes=1)
        batches = [
            replace(batch, first_line=batch.first_line + each.first_line - 1, lines=each.lines, fault=None)
            for each in records
        ]
        batches[-1] = replace(batches[-1], fault=batch.fault)
        parts = [Part(parts[0].file, parts[0].size // len(batches), each) for each in batches]
    return [replace(task, parts=[part]) for part in parts]


def _work(file: TraceFile, size: int) -> int:
    return max(_LEAST_FILE_BYTES, size * (_GZIP_RATIO if file.path.endswith(".gz") else 1))


def _file_parts(file: TraceFile, input_format: str | None, with_data: bool) -> Iterator[Part]:
    if file.size is None:
        with nullcontext(sys.stdin.buffer) if file.path == STDIN else Path(file.path).open("rb") as pipe:
            head = pipe.read(_PIPE_HEAD_BYTES)
            if len(head) > TASK_BYTES and is_splittable(io.BytesIO(head), input_format):
                yield from _batches(file, Counted(file.source, io.BytesIO(head), pipe), input_format)
            else:
                content = head + pipe.read() if len(head) == _PIPE_HEAD_BYTES else head
                yield Part(file, len(content), content)
    elif _work(file, file.size) > TASK_BYTES and is_splittable(file.path, input_format):
        with Path(file.path).open("rb") as stream:
            yield from _batches(file, Counted(file.source, stream), input_format)
    else:
        yield Part(file, file.size, Path(file.path).read_bytes() if with_data else None)


def _batches(file: TraceFile, stream: Any, input_format: str | None) -> Iterator[Part]:
    reported = 0
    for batch in split_lines(stream, input_format, TASK_BYTES):
        yield Part(file, stream.bytes_read - reported, batch)
        reported = stream.bytes_read


class Counted:
    """Streams read one after another, under the name that reports will show."""

    def __init__(self, name: str, *streams: IO[bytes]) -> None:
        self.name = name
        self.bytes_read = 0
        self._streams = list(streams)

    def read(self, size: int) -> bytes:
        while self._streams:
            if block := self._streams[0].read(size):
                self.bytes_read += len(block)
                return block
            del self._streams[0]
        return b""
