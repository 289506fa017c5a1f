"""Ends a request whose body is late, or whose client has left."""

import asyncio
from types import TracebackType

from starlette.types import Receive

from agentguard.server.middleware.errors import HttpError

UPLOAD_SECONDS = 120
_QUICK_SECONDS = 0.05  # watching takes a task, which a request that is answered sooner is spared


class ClientLeft(Exception):
    pass


class RequestTimeout:
    """Cancels the block, and raises ClientLeft or a 408 in its place."""

    def __init__(self, receive: Receive) -> None:
        self._receive = receive
        self._loop = loop = asyncio.get_running_loop()
        self._request = asyncio.current_task(loop)
        self._body = loop.create_future()
        self._cause: Exception | None = None

    def __enter__(self) -> "RequestTimeout":
        self._watch: asyncio.TimerHandle | asyncio.Task[None] = self._loop.call_later(
            _QUICK_SECONDS, self._begin
        )
        return self

    def __exit__(self, kind: type | None, error: object, traceback: TracebackType | None) -> None:
        self._watch.cancel()
        del self._watch  # it refers back to this
        if self._cause and self._request and not self._request.uncancel() and kind is asyncio.CancelledError:
            raise self._cause from None

    def body_arrived(self) -> None:
        self._body.set_result(None)

    def _begin(self) -> None:
        self._watch = self._loop.create_task(self._wait())

    async def _wait(self) -> None:
        if not self._body.done():
            await asyncio.wait([self._body], timeout=UPLOAD_SECONDS)
        if self._body.done():
            await self._receive()  # after the body, the only message is the disconnect
            self._cause = ClientLeft()
        else:
            self._cause = HttpError(408, "request_timeout", "The body did not arrive in time.")
        if self._request:
            self._request.cancel()
