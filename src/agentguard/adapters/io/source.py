"""A trace file as UTF-8 lines, whatever its compression and encoding."""

import codecs
import gzip
import io
import os
import sys
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, BinaryIO

from agentguard.errors import TraceError
from agentguard.files.text import sniff_encoding

Source = str | os.PathLike[str] | BinaryIO
Progress = Callable[[int], object]  # told how many more bytes of the stored file were read
STDIN = "-"
MAX_RECORD_BYTES = 256 * 2**20
# Logs shrink 5 to 50 times, a file of one repeated trace about 300 times, and a bomb about 1,000 times.
MAX_EXPANSION = 500
FREE_EXPANSION_BYTES = 32 * 2**20
_BLOCK_BYTES = 2**16
_GZIP_MARK = b"\x1f\x8b"
_ZIP_MARK, _ZIP_NAME_AT = b"PK\x03\x04", 30
_EVAL_MEMBERS = (b"_journal/", b"header.json", b"samples/", b"summaries.json")


def name_of(source: Source) -> str:
    if isinstance(source, str | os.PathLike):
        return "<stdin>" if source == STDIN else os.fspath(source)
    return str(getattr(source, "name", "<stream>"))


def too_large() -> str:
    limit = MAX_RECORD_BYTES // 2**20
    return f"holds a record over the {limit} MB limit. Split it, or save one trace on each line."


def read_lines(source: Source, progress: Progress | None = None) -> Generator[bytes, None, None]:
    """Each line with its line end. A fault that stops the reading is raised as a TraceError."""
    try:
        with ExitStack() as stack:
            if isinstance(source, str | os.PathLike):
                source = sys.stdin.buffer if source == STDIN else stack.enter_context(Path(source).open("rb"))
            stream = _decompressed(source, progress)
            encoding = sniff_encoding(start := stream.peek(4))
            if start.startswith(_ZIP_MARK) and start[_ZIP_NAME_AT:].startswith(_EVAL_MEMBERS):
                yield from _eval_lines(stream)
            elif encoding.startswith("utf-8"):
                stream.read(len(codecs.BOM_UTF8) if encoding == "utf-8-sig" else 0)
                while lines := io.BytesIO(stream.read1()).readlines():  # twice as fast as line by line
                    last = lines.pop()
                    yield from lines
                    yield _bounded(last if last.endswith(b"\n") else last + stream.readline(MAX_RECORD_BYTES))
            else:
                text = io.TextIOWrapper(stream, encoding, "replace", "\n")
                while line := text.readline(MAX_RECORD_BYTES + 1):
                    yield _bounded(line.encode())
    except EOFError:
        raise TraceError("is a gzip file that was cut short. Fetch or compress it again.") from None
    except (gzip.BadGzipFile, zlib.error):
        raise TraceError("is a damaged gzip file. Fetch or compress it again.") from None
    except OSError as cause:
        raise TraceError(f"cannot be read ({cause.strerror or cause}). Check the path.") from None


def _eval_lines(stream: "io.BufferedReader[_Counted]") -> Iterator[bytes]:
    from agentguard.adapters.io.eval_archive import sample_lines

    unpacked = 0
    for line in sample_lines(stream, MAX_RECORD_BYTES):
        unpacked += len(line)
        _check_expansion(stream.raw.total, unpacked)
        yield _bounded(line)


def _check_expansion(packed: int, unpacked: int) -> None:
    if unpacked > max(FREE_EXPANSION_BYTES, packed * MAX_EXPANSION):
        raise TraceError(f"expands over {MAX_EXPANSION} times. If you trust it, decompress it first.")


def _bounded(line: bytes) -> bytes:
    if len(line) > MAX_RECORD_BYTES:
        raise TraceError(too_large())
    return line


class _Counted(io.RawIOBase):
    """Tells `on_read` the size of each block that is read."""

    def __init__(self, read: Callable[[int], bytes], on_read: Progress | None) -> None:
        self._read, self._on_read, self.total = read, on_read, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        block = self._read(len(buffer))
        buffer[: len(block)] = block
        self.total += len(block)
        if self._on_read:
            self._on_read(len(block))
        return len(block)


def _decompressed(file: BinaryIO, progress: Progress | None) -> "io.BufferedReader[_Counted]":
    def check_expansion(_size: int) -> None:
        _check_expansion(packed.total, unpacked.total)

    stream = io.BufferedReader(packed := _Counted(file.read, progress), _BLOCK_BYTES)
    if not stream.peek(2).startswith(_GZIP_MARK):
        return stream
    unpacked = _Counted(gzip.GzipFile(fileobj=stream).read1, check_expansion)
    return io.BufferedReader(unpacked, _BLOCK_BYTES)
