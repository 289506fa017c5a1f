"""Notices when files change."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from pathlib import Path

POLL_SECONDS = 0.5
Signature = dict[Path, tuple[int, ...]]


class Watcher:
    def __init__(self, files: Callable[[], Iterable[Path]]) -> None:
        self._files = files
        self._reported = self._signature()

    async def changes(self) -> AsyncIterator[None]:
        """Yields once the files have changed and come to rest. Half a file could be a valid, weaker one."""
        previous = self._reported
        while previous:
            await asyncio.sleep(POLL_SECONDS)
            current = self._signature() or previous
            if current == previous != self._reported:
                self._reported = current
                yield
            previous = current

    def _signature(self) -> Signature:
        return {file: _status(file) for file in self._files()}


def _status(file: Path) -> tuple[int, ...]:
    try:
        status = file.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_mtime_ns, status.st_size
