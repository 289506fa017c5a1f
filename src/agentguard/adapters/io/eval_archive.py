"""Inspect's `.eval` logs: zip archives with a JSON document for each sample."""

import shutil
import struct
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO, Any

import zstandard

from agentguard.errors import TraceError

_ZSTANDARD = 93  # a method that `zipfile` has only from Python 3.14
_HEADER = struct.Struct("<26xHH")  # of a member, up to the lengths of its name and extra field


def sample_lines(stream: Any, limit: int) -> Iterator[bytes]:
    """Each sample on one line. No more than `limit` bytes of one are unpacked."""
    with tempfile.TemporaryFile() as file:  # the index is at the end, and a pipe cannot seek
        shutil.copyfileobj(stream, file)
        try:
            with zipfile.ZipFile(file) as archive:
                for member in archive.infolist():
                    if member.filename.startswith("samples/") and member.filename.endswith(".json"):
                        data = _unpacked(file, archive, member, limit)
                        yield data.replace(b"\n", b" ") + b"\n"
        except (
            zipfile.BadZipFile,
            zstandard.ZstdError,
            zlib.error,
            struct.error,
            EOFError,
            RuntimeError,
            ValueError,
        ):
            raise TraceError("is a damaged .eval archive. Fetch or write it again.") from None


def _unpacked(file: IO[bytes], archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    size = min(member.file_size, limit)
    if member.compress_type != _ZSTANDARD:
        with archive.open(member) as opened:
            return opened.read(size)
    file.seek(member.header_offset)
    file.seek(sum(_HEADER.unpack(file.read(_HEADER.size))), 1)
    reader = zstandard.ZstdDecompressor().stream_reader(
        file.read(member.compress_size), read_across_frames=True
    )
    data = reader.read(size)
    if size < limit and zlib.crc32(data) != member.CRC:
        raise zipfile.BadZipFile
    return data
