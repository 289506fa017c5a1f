"""Threads for checking large bodies. A body waits only behind others of about its size."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from typing import Any, TypeVar

from agentguard.runtime.history import abandoned

T = TypeVar("T")
THREADS_PER_LANE = 2  # more would share one interpreter lock, and take it from the event loop
BACKLOG_SECONDS = 15
_queued: dict[threading.Event, float] = {}  # since when each piece of work has waited


async def in_lane(size: int, work: Callable[..., T], *arguments: Any) -> T:
    """If the request is cancelled, its work never starts, or stops before its next event."""
    left = threading.Event()

    def run() -> T:
        _queued.pop(left, None)
        abandoned.set(left)
        return work(*arguments)

    _queued[left] = time.monotonic()
    try:
        lane = _lane(size.bit_length() // 2)
        return await asyncio.get_running_loop().run_in_executor(lane, copy_context().run, run)
    finally:
        left.set()
        _queued.pop(left, None)


def is_backlogged() -> bool:
    now = time.monotonic()
    return now - min(_queued.copy().values(), default=now) > BACKLOG_SECONDS


@cache
def _lane(number: int) -> ThreadPoolExecutor:
    """Each takes bodies up to four times the size of the one before."""
    return ThreadPoolExecutor(THREADS_PER_LANE, f"agentguard-lane-{number}")
