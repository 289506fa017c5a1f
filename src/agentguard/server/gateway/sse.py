"""Server-sent events, and what each one adds to a reply."""

from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Mapping
from contextlib import aclosing
from enum import Enum, auto

from msgspec import Struct
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from agentguard.adapters.format import Json
from agentguard.files.json import parse_object
from agentguard.llm.sse import DONE, SseFrame, decode_sse
from agentguard.server.middleware.errors import bad_reply
from agentguard.server.wire import encode

KEEP_ALIVE = b": waiting\n\n"


class ReleaseTiming(Enum):
    """When an event may go on to the client. None ever overtakes another."""

    NOW = auto()  # it holds nothing that is checked
    WITH_NEXT = auto()  # alone, it could leave the client with an empty block
    WHEN_CLEAR = auto()  # it holds text, which waits until enough of what follows has been read
    AT_END = auto()  # it waits for the verdict on the whole reply


class Delta(Struct):
    """`holder[key]`, inside an event, is the next part of the reply's value at `pointer`, or all of it."""

    pointer: str
    holder: Json
    key: str
    whole: bool = False


class SseEvent(Struct):
    """One event. `data` is empty for comments and for the closing mark."""

    data: Json
    name: str | None = None
    raw: bytes | None = None  # as it arrived; None once `data` has been changed
    timing: ReleaseTiming = ReleaseTiming.AT_END
    pieces: list[Delta] = []
    last: bool = False  # a client hangs up when it has read this
    optional: bool = False  # it repeats part of the reply in a form that cannot be rewritten
    labels: list[Delta] = []  # a call's id and name; a later fragment of a name is not `whole`

    def encoded(self) -> bytes:
        if self.raw is not None:
            return self.raw
        head = b"event: %b\n" % self.name.encode() if self.name else b""
        return b"%bdata: %b\n\n" % (head, encode(self.data))


class EventStream(Response):
    media_type = "text/event-stream"

    def __init__(self, chunks: AsyncGenerator[bytes, None], headers: Mapping[str, str]) -> None:
        self._chunks = chunks
        self.init_headers({**headers, "cache-control": "no-cache", "x-accel-buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._chunks) as chunks:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            async for chunk in chunks:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
        await send({"type": "http.response.body", "body": b""})


def joined(frames: list[SseEvent]) -> bytes:
    return b"".join([frame.encoded() for frame in frames])


def named(kind: str, **fields: object) -> SseEvent:
    return SseEvent({"type": kind, **fields}, kind)


def done() -> SseEvent:
    return SseEvent({}, raw=b"data: %b\n\n" % DONE)


async def read_frames(chunks: AsyncIterable[bytes]) -> AsyncIterator[list[SseEvent]]:
    """The events that each chunk completes."""
    async for frames in decode_sse(chunks):
        yield [_event(frame) for frame in frames]


def _event(frame: SseFrame) -> SseEvent:
    if not frame.data:
        return SseEvent({}, frame.name, frame.raw, ReleaseTiming.WITH_NEXT)
    if frame.data == DONE:
        return SseEvent({}, frame.name, frame.raw, last=True)
    try:
        return SseEvent(parse_object(frame.data), frame.name, frame.raw)
    except ValueError:
        raise bad_reply("holds an event that is not a JSON object") from None
