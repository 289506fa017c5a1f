"""A trace file as UTF-8 lines, whatever its compression and encoding."""

import codecs
import io
import os
import sys
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from typing import BinaryIO

from agentguard.errors import TraceError
from agentguard.files.text import sniff_encoding

Source = str | os.PathLike[str] | BinaryIO
Progress = Callable[[int], object]  # told how many more bytes of the stored file were read
STDIN = "-"
MAX_RECORD_BYTES = 256 * 2**20
# Logs shrink 5 to 50 times, a file of one repeated trace about 300 times, and a bomb about 1,000 times.
MAX_EXPANSION = 500
FREE_EXPANSION_BYTES = 32 * 2**20
_BLOCK_BYTES = 2**18
_GZIP_MARK = b"\x1f\x8b"
_GZIP_WINDOW = zlib.MAX_WBITS | 16


def name_of(source: Source) -> str:
    if isinstance(source, str | os.PathLike):
        return "<stdin>" if source == STDIN else os.fspath(source)
    return str(getattr(source, "name", "<stream>"))


def too_large() -> str:
    limit = MAX_RECORD_BYTES // 2**20
    return f"holds a record over the {limit} MB limit. Split it, or save one trace on each line."


def read_lines(source: Source, progress: Progress | None = None) -> Generator[bytes, None, None]:
    """Each line with its line end. A fault that stops the reading is raised as a TraceError."""
    unfinished: list[bytes] = []
    size = 0
    for block in _as_utf8(_decompressed(_blocks(source, progress))):
        lines = io.BytesIO(block).readlines()
        tail = lines.pop() if lines and not block.endswith(b"\n") else b""
        if lines and unfinished:
            if size + len(lines[0]) > MAX_RECORD_BYTES:
                raise TraceError(too_large())
            lines[0] = b"".join([*unfinished, lines[0]])
            unfinished, size = [], 0
        yield from lines
        if tail:
            unfinished.append(tail)
            size += len(tail)
            if size > MAX_RECORD_BYTES:
                raise TraceError(too_large())
    if unfinished:
        yield b"".join(unfinished)


def _blocks(source: Source, progress: Progress | None) -> Iterator[bytes]:
    try:
        with ExitStack() as stack:
            if isinstance(source, str | os.PathLike):
                stream = sys.stdin.buffer if source == STDIN else stack.enter_context(io.FileIO(source))
            else:
                stream = source
            while block := stream.read(_BLOCK_BYTES):
                if progress:
                    progress(len(block))
                yield block
    except OSError as cause:
        raise TraceError(f"cannot be read ({cause.strerror or cause}). Check the path.") from None


def _peek(blocks: Iterator[bytes]) -> bytes:
    head = b""
    while len(head) < 4 and (block := next(blocks, b"")):
        head += block
    return head


def _decompressed(blocks: Iterator[bytes]) -> Iterator[bytes]:
    head = _peek(blocks)
    if not head.startswith(_GZIP_MARK):
        yield head
        yield from blocks
        return
    inflater = zlib.decompressobj(_GZIP_WINDOW)
    pending, packed, unpacked = head, 0, 0
    while pending or (pending := next(blocks, b"")):
        if inflater.eof:  # joined files, or padding
            if not (pending := pending.lstrip(b"\0")):
                continue
            inflater = zlib.decompressobj(_GZIP_WINDOW)
        try:
            block = inflater.decompress(pending, _BLOCK_BYTES)
        except zlib.error:
            raise TraceError("is a damaged gzip file. Fetch or compress it again.") from None
        rest = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
        packed, unpacked, pending = packed + len(pending) - len(rest), unpacked + len(block), rest
        if unpacked > max(FREE_EXPANSION_BYTES, packed * MAX_EXPANSION):
            raise TraceError(f"expands over {MAX_EXPANSION} times. If you trust it, decompress it first.")
        if block:
            yield block
    if not inflater.eof:
        yield inflater.flush()
        raise TraceError("is a gzip file that was cut short. Fetch or compress it again.")


def _as_utf8(blocks: Iterator[bytes]) -> Iterator[bytes]:
    head = _peek(blocks)
    encoding = sniff_encoding(head[:4])
    if encoding.startswith("utf-8"):
        yield head.removeprefix(codecs.BOM_UTF8)
        yield from blocks
        return
    decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
    yield decoder.decode(head).encode()
    for block in blocks:
        yield decoder.decode(block).encode()
    yield decoder.decode(b"", final=True).encode()
