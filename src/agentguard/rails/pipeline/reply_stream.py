"""A turn as the stream of strings that a caller reads."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator
from typing import Any, Self

from agentguard.models.json_value import to_plain
from agentguard.rails.errors import LLMCallException
from agentguard.rails.pipeline.request import RailsRequest
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn

_READ_AHEAD = 256  # pieces; beyond it a slow reader slows the model's stream


class StreamingHandler:
    """Pass one to `generate_async`, and read the reply from it with `async for` while that runs."""

    def __init__(self) -> None:
        self.completion = ""
        self._pieces: asyncio.Queue[str | None] = asyncio.Queue()

    async def push_chunk(self, chunk: str | None) -> None:
        """None ends the stream."""
        self.completion += chunk or ""
        self._pieces.put_nowait(chunk)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> str:
        if (piece := await self._pieces.get()) is None:
            self._pieces.put_nowait(None)
            raise StopAsyncIteration
        return piece


async def stream_reply(
    request: RailsRequest, source: AsyncIterator[Any] | None = None
) -> AsyncGenerator[str, None]:
    """A block or a failure ends the stream with a JSON object, so it never passes for a short reply."""
    turn = request.turn
    queue: asyncio.Queue[str | None] = asyncio.Queue()
    room = asyncio.Semaphore(_READ_AHEAD)

    async def send(text: str) -> None:
        await room.acquire()
        queue.put_nowait(text)

    turn.send, turn.source = send, source
    running = asyncio.create_task(request.run())
    running.add_done_callback(lambda _: queue.put_nowait(None))
    sent = []
    try:
        while (piece := await queue.get()) is not None:
            room.release()
            sent.append(piece)
            yield piece
        await running
    except LLMCallException as error:
        status = getattr(error.inner_exception, "status_code", None)
        yield _error(
            str(error),
            "downstream_error" if status else "generation_error",
            None,
            status or "generation_failed",
        )
        return
    finally:
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
    request.remember()
    for piece in _ending(turn, "".join(sent)):
        yield piece


def with_metadata(turn: Turn) -> dict[str, Any]:
    """The last item of a stream of dicts."""
    reply = turn.response
    details = reply and {"model": reply.model, "finish_reason": reply.finish_reason}
    return {
        "text": "",
        "metadata": {"response_metadata": details, "usage_metadata": to_plain(reply and reply.usage)},
    }


def _ending(turn: Turn, sent: str) -> list[str]:
    reply, rail = "\n".join(turn.replies), turn.blocked_by
    if turn.failed:
        return [_error(reply, "internal_error", rail.name if rail else None, "rail_execution_failure")]
    is_refusal = (
        rail is not None and rail.type in (Stage.INPUT, Stage.RETRIEVAL) and not turn.pipeline.wire_format
    )
    # A rail among Colang 2.x flows does not stop the turn: what it says is part of the reply.
    if turn.exception or (rail and turn.stopped and not is_refusal):
        name = rail.name if rail else None
        message = turn.exception.get("message", "Blocked.") if turn.exception else f"Blocked by {name} rails."
        return [_error(message, "guardrails_violation", name, "content_blocked")]
    if not reply.startswith(sent):
        message = "A rail changed text that had been sent already."
        return [_error(message, "guardrails_violation", None, "content_blocked")]
    calls = (
        json.dumps({"tool_calls": [call.to_dict() for call in turn.tool_calls]}) if turn.tool_calls else ""
    )
    return [piece for piece in (*turn.unsent(sent), calls) if piece]


def _error(message: str, kind: str, rail: str | None, code: str | int) -> str:
    return json.dumps({"error": {"message": message, "type": kind, "param": rail, "code": code}})
