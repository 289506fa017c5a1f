"""Bounds how much work runs at once, and how much may wait."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import Any, Self, TypeVar

from agentguard.errors import InputError
from agentguard.forking import fork_safe_lock
from agentguard.rails.errors import NonStreamingWorkQueueFullError

T = TypeVar("T")


class AsyncWorkQueue:
    """Work runs in the task that submits it, so it keeps that task's context and ends if that is cancelled.

    One queue serves any number of threads and event loops. `on_change(name, amount)` hears of every change
    to the numbers that are `queued`, `active` and turned away as `rejections`.
    """

    def __init__(
        self,
        name: str,
        max_queue_size: int,
        max_concurrency: int,
        reject_on_full: bool = False,
        on_change: Callable[[str, int], None] = lambda name, amount: None,
    ) -> None:
        if max_queue_size < 0 or max_concurrency < 1:
            raise InputError("max_concurrency must be at least 1, and max_queue_size at least 0.")
        self.name = name
        self._max_waiting = max_queue_size if reject_on_full else None
        self._free = max_concurrency
        self._waiting: deque[Future[None]] = deque()
        self._on_change = on_change
        self._lock = fork_safe_lock(self, "_lock")

    async def start(self) -> None:
        """There are no workers to start. It is here for callers that pair it with `stop`."""

    async def stop(self, wait_for_completion: bool = True) -> None:
        """Waits until everything that is queued has begun, or else cancels it."""
        with self._lock:
            waiting = list(self._waiting)
        for ticket in waiting:
            if not wait_for_completion:
                ticket.cancel()
            elif not ticket.done():
                await asyncio.wait([asyncio.wrap_future(ticket)])

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.stop()

    async def submit(self, function: Callable[..., Awaitable[T]], /, *arguments: Any, **keywords: Any) -> T:
        await self.acquire()
        try:
            return await function(*arguments, **keywords)
        finally:
            self.release()

    async def acquire(self) -> None:
        if ticket := self._take_place():
            self._on_change("queued", 1)
            try:
                await asyncio.wrap_future(ticket)
            except asyncio.CancelledError:
                self._give_up(ticket)
                raise
            finally:
                self._on_change("queued", -1)
        self._on_change("active", 1)

    def release(self) -> None:
        self._on_change("active", -1)
        self._pass_on()

    def _take_place(self) -> Future[None] | None:
        with self._lock:
            if self._free:
                self._free -= 1
                return None
            if self._max_waiting is None or len(self._waiting) < self._max_waiting:
                self._waiting.append(ticket := Future[None]())
                return ticket
        self._on_change("rejections", 1)
        raise NonStreamingWorkQueueFullError(f"the {self.name} queue is full. Try again shortly.")

    def _give_up(self, ticket: Future[None]) -> None:
        with self._lock:
            if ticket in self._waiting:
                self._waiting.remove(ticket)
            had_its_turn = not ticket.cancel()
        if had_its_turn:
            self._pass_on()

    def _pass_on(self) -> None:
        with self._lock:
            while self._waiting:
                if (ticket := self._waiting.popleft()).set_running_or_notify_cancel():
                    break
            else:
                self._free += 1
                return
        ticket.set_result(None)
