"""Locks that survive `fork`. A child has only the thread that forked, so no other can release one."""

import os
import threading
import time
import weakref
from enum import IntEnum
from typing import Any

WAIT_SECONDS = 10  # a check may be waiting for a remote model


class LockOrder(IntEnum):
    """A thread that holds a lock takes only later ones."""

    STORE = 0
    SESSION = 1
    INNERMOST = 2


_locks: dict[int, tuple[LockOrder, "weakref.ref[Any]", str]] = {}
_forking = threading.local()


def fork_safe_lock(
    owner: object, attribute: str, order: LockOrder = LockOrder.INNERMOST
) -> "threading.RLock":
    """A lock for `owner` to keep in `attribute`. A fork waits for it, so that the child gets whole state."""
    key, locks = id(owner), _locks
    locks[key] = (order, weakref.ref(owner, lambda _: locks.pop(key, None)), attribute)
    return threading.RLock()


def _acquire_all() -> None:
    deadline, _forking.held = time.monotonic() + WAIT_SECONDS, []
    for order in LockOrder:
        for its_order, owner, attribute in _locks.copy().values():
            lock = getattr(owner(), attribute, None) if its_order is order else None
            if lock and lock.acquire(timeout=max(deadline - time.monotonic(), 0)):
                _forking.held.append(lock)


def _release_all() -> None:
    while _forking.held:
        _forking.held.pop().release()


def _renew_all() -> None:
    _release_all()
    for _, reference, attribute in _locks.copy().values():
        if (owner := reference()) is not None:
            setattr(owner, attribute, threading.RLock())


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_acquire_all, after_in_parent=_release_all, after_in_child=_renew_all)
