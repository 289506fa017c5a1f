"""Where recent conversations had got to, so that history which is sent again is not checked again."""

import threading
from collections import OrderedDict

MAX_BYTES = 64 * 2**20
MAX_ENTRIES = 4096


class PrefixCache:
    """It only saves time: whatever it forgets is worked out again from the history."""

    def __init__(self) -> None:
        self._entries: OrderedDict[bytes, bytes] = OrderedDict()  # least recent first
        self._bytes = 0
        self._lock = threading.Lock()

    def longest(self, keys: list[bytes], *, take: bool) -> tuple[int, bytes | None]:
        """How many of these chained keys the best entry covers, and the entry. `take` removes it."""
        with self._lock:
            for length in range(len(keys), 0, -1):
                if (saved := self._entries.get(keys[length - 1])) is not None:
                    self._entries.move_to_end(keys[length - 1])
                    if take:
                        self._bytes -= len(self._entries.popitem()[1])
                    return length, saved
        return 0, None

    def put(self, key: bytes, saved: bytes) -> None:
        with self._lock:
            self._bytes += len(saved) - len(self._entries.pop(key, b""))
            self._entries[key] = saved
            while self._bytes > MAX_BYTES or len(self._entries) > MAX_ENTRIES:
                self._bytes -= len(self._entries.popitem(last=False)[1])
