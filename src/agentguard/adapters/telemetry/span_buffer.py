"""Sets runs aside until their file ends, since any later line may belong to the same trace."""

import pickle
import weakref
from collections import defaultdict
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Generic, TypeVar

from agentguard.errors import TraceError

MEMORY_BYTES = 8 * 2**20
T = TypeVar("T")


class SpanBuffer(Generic[T]):
    """Lists by key. Beyond MEMORY_BYTES they wait in a nameless temporary file."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(MEMORY_BYTES)  # noqa: SIM115  (it lives as long as the shelf)
        weakref.finalize(self, self._file.close)
        self._offsets: defaultdict[str, list[int]] = defaultdict(list)
        self._end = 0
        self.count = 0

    def put(self, key: str, item: T) -> None:
        try:
            self._file.seek(self._end)
            size = self._file.write(pickle.dumps(item))
        except OSError as cause:
            raise TraceError(f"cannot be set aside ({cause.strerror}). Give TMPDIR more room.") from None
        self._offsets[key].append(self._end)
        self._end += size
        self.count += 1

    def get(self, key: str) -> list[T]:
        items = []
        for offset in self._offsets[key]:
            self._file.seek(offset)
            items.append(pickle.load(self._file))
        return items

    def __iter__(self) -> Iterator[list[T]]:
        return map(self.get, self._offsets)
