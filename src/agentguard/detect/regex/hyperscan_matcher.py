"""The scanner's fast engine, and the cache that spares each process its compile time."""

import os
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import hyperscan
import xxhash

from agentguard.detect.regex.pattern import Pattern
from agentguard.errors import InputError
from agentguard.files.atomic import write_atomically

_CHECKSUM_BYTES = 16


def load_matcher(
    patterns: Sequence[Pattern], *, compile_if_missing: bool
) -> Callable[[bytes], set[Pattern]] | None:
    key = repr((vars(hyperscan)["__version__"], [(p.source, p.ignore_case) for p in patterns])).encode()
    path = _cache_folder() / f"{xxhash.xxh3_128_hexdigest(key)}.hsdb"
    database = _read_cache(path, key)
    if database is None:
        if not compile_if_missing:
            return None
        try:
            database = _compile(patterns)
        except hyperscan.ArchitectureError:  # the processor lacks the instructions that it needs
            return None
        with suppress(InputError):  # a read-only cache only costs time
            serialised = hyperscan.dumpb(database)
            write_atomically(path, xxhash.xxh3_128_digest(key + serialised) + serialised, 0o600)
    return _matcher(database, patterns)


def _cache_folder() -> Path:
    if chosen := os.environ.get("AGENTGUARD_CACHE_DIR"):
        return Path(chosen)
    # os.path, unlike Path, copes with a user who has no home folder.
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "agentguard")  # noqa: PTH111


def _read_cache(path: Path, key: bytes) -> hyperscan.Database | None:
    try:
        stored = path.read_bytes()
        checksum, serialised = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if xxhash.xxh3_128_digest(key + serialised) != checksum:
            return None
        database = hyperscan.loadb(serialised, hyperscan.HS_MODE_BLOCK)
        hyperscan.Scratch(database)  # fails if another kind of processor compiled it
    except (OSError, hyperscan.error):
        return None
    return database


def _compile(patterns: Sequence[Pattern]) -> hyperscan.Database:
    database = hyperscan.Database(mode=hyperscan.HS_MODE_BLOCK)
    database.compile(
        expressions=[pattern.source.encode() for pattern in patterns],
        ids=list(range(len(patterns))),
        flags=[
            hyperscan.HS_FLAG_SINGLEMATCH | (hyperscan.HS_FLAG_CASELESS if pattern.ignore_case else 0)
            for pattern in patterns
        ],
    )
    return database


def _matcher(database: hyperscan.Database, patterns: Sequence[Pattern]) -> Callable[[bytes], set[Pattern]]:
    per_thread, scan = threading.local(), database.scan

    def collect(index: int, _start: int, _end: int, _flags: int, found: Any) -> None:
        found.add(patterns[index])

    def match(data: bytes) -> set[Pattern]:
        try:
            scratch = per_thread.scratch
        except AttributeError:
            scratch = per_thread.scratch = hyperscan.Scratch(database)
        found: set[Pattern] = set()
        scan(data, collect, 0, found, scratch)
        return found

    return match
