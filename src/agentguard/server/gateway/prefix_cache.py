"""Where recent conversations had got to, so that history which is sent again is not checked again.

`runtime/history.py` knows what one session has seen. This finds that session for a request that names none.
"""

import threading

from cachetools import LRUCache

MAX_BYTES = 64 * 2**20
MAX_ENTRIES = 4096


class PrefixCache:
    """Snapshots by chained event key. Whatever it forgets is worked out again from the history."""

    def __init__(self) -> None:
        least = MAX_BYTES // MAX_ENTRIES
        self._entries: LRUCache[bytes, bytes] = LRUCache(MAX_BYTES, lambda saved: max(len(saved), least))
        self._lock = threading.Lock()

    def longest(self, keys: list[bytes], *, take: bool) -> tuple[int, bytes | None]:
        """How many of these keys the best entry covers, and the entry. `take` removes it."""
        with self._lock:
            for length in range(len(keys), 0, -1):
                if (key := keys[length - 1]) in self._entries:
                    return length, self._entries.pop(key) if take else self._entries[key]
        return 0, None

    def put(self, key: bytes, saved: bytes) -> None:
        if len(saved) <= MAX_BYTES:
            with self._lock:
                self._entries[key] = saved
