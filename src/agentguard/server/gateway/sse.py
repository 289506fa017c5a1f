"""Server-sent events, and what each one adds to a reply."""

from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Mapping
from contextlib import aclosing
from enum import Enum, auto

from msgspec import Struct
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from agentguard.adapters.format import Json
from agentguard.server.middleware.errors import bad_reply
from agentguard.server.wire import encode, parse_object

KEEP_ALIVE = b": waiting\n\n"
_DONE = b"[DONE]"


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
    return SseEvent({}, raw=b"data: %b\n\n" % _DONE)


async def read_frames(chunks: AsyncIterable[bytes]) -> AsyncIterator[list[SseEvent]]:
    """The events that each chunk completes."""
    unfinished: list[bytes] = []
    lines: list[bytes] = []
    after_return = False
    async for chunk in chunks:
        skip, after_return = after_return and chunk.startswith(b"\n"), chunk.endswith(b"\r")
        frames = []
        for line in chunk[skip:].splitlines(keepends=True):
            unfinished.append(line)
            if not line.endswith((b"\n", b"\r")):
                break
            line, unfinished = b"".join(unfinished).rstrip(b"\r\n"), []
            if line:
                lines.append(line)
            elif lines:
                frames.append(_frame(lines))
                lines = []
        yield frames
    if lines and not unfinished:  # some servers leave out the last blank line
        yield [_frame(lines)]


def _frame(lines: list[bytes]) -> SseEvent:
    name, data = None, []
    for line in lines:
        field, _, value = line.removeprefix(b"\xef\xbb\xbf").partition(b":")
        if field == b"data":
            data.append(value)
        elif field == b"event":
            name = value.strip().decode(errors="replace")
    raw, payload = b"\n".join(lines) + b"\n\n", b"\n".join(data).strip()
    if not payload or payload == _DONE:
        return SseEvent(
            {}, name, raw, ReleaseTiming.AT_END if payload else ReleaseTiming.WITH_NEXT, last=bool(payload)
        )
    try:
        return SseEvent(parse_object(payload), name, raw)
    except ValueError:
        raise bad_reply("holds an event that is not a JSON object") from None
