"""A bounded cache."""

from collections import OrderedDict
from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Forgets the least recently used values once their weights add up to more than `capacity`."""

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._entries: OrderedDict[bytes, tuple[T, int]] = OrderedDict()
        self._lock = Lock()

    def get(self, key: bytes) -> T | None:
        with self._lock:
            if key not in self._entries:
                return None
            self._entries.move_to_end(key)
            return self._entries[key][0]

    def put(self, key: bytes, value: T, weight: int = 1) -> None:
        with self._lock:
            if replaced := self._entries.pop(key, None):
                self._room += replaced[1]
            self._entries[key] = value, weight
            self._room -= weight
            while self._room < 0:
                self._room += self._entries.popitem(last=False)[1][1]
