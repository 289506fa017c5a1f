"""Runs a coroutine for a caller that does not await."""

import asyncio
import contextvars
import os
import threading
import weakref
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")


class _ThreadLoop:
    """A loop that lasts as long as its thread, so that connections stay open from call to call."""

    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        self.process = os.getpid()
        self.helper: ThreadPoolExecutor | None = None
        weakref.finalize(self, _close, self.loop, self.process)


_local = threading.local()


def run_blocking(coroutine: Coroutine[Any, Any, T]) -> T:
    own: _ThreadLoop | None = getattr(_local, "own", None)
    if own is None or own.process != os.getpid():
        own = _local.own = _ThreadLoop()
    if _is_in_a_loop():  # a notebook, or an action that calls other rails
        own.helper = own.helper or ThreadPoolExecutor(1, "agentguard-loop")
        context = contextvars.copy_context()
        elsewhere: Callable[[], T] = partial(run_blocking, coroutine)
        return own.helper.submit(context.run, elsewhere).result()
    task = own.loop.create_task(coroutine)
    try:
        return own.loop.run_until_complete(task)
    finally:
        if task.cancel():  # interrupted: it must not carry on during the next call
            own.loop.run_until_complete(asyncio.wait([task]))


def _is_in_a_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def _close(loop: asyncio.AbstractEventLoop, process: int) -> None:
    if process == os.getpid() and not loop.is_running() and not _is_in_a_loop():
        loop.run_until_complete(loop.shutdown_asyncgens())
        loop.close()
