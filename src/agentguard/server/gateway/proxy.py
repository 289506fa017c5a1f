"""The model routes: check the request, ask the model, check the reply."""

import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import Protocol

from starlette.requests import Request
from starlette.responses import Response

from agentguard.adapters.fields import objects
from agentguard.adapters.format import Json
from agentguard.adapters.unread import holds_arguments
from agentguard.engine.policy_format import OnError
from agentguard.errors import TraceError
from agentguard.files.json import parse_object
from agentguard.models import CHECK_FAILED, AssistantMessage
from agentguard.runtime.policy_gate import PolicyGate
from agentguard.server.context import WorkerContext
from agentguard.server.gateway.dialects.dialect import Assembler, Dialect, Refusal
from agentguard.server.gateway.events import BodyEvents, read_reply, read_request
from agentguard.server.gateway.request_guard import keep_response, model_call
from agentguard.server.gateway.sse import KEEP_ALIVE, EventStream, ReleaseTiming, SseEvent, joined
from agentguard.server.gateway.stream import OpenRelay, StreamRelay
from agentguard.server.gateway.upstream import UpstreamResponse, cut_short
from agentguard.server.middleware.errors import bad_reply
from agentguard.server.middleware.stack import as_http_error
from agentguard.server.wire import compute, encode, json_response

Model = Callable[[Json], Awaitable[UpstreamResponse]]

_KEEP_ALIVE_SECONDS = 5
_INCONSISTENT = Refusal(
    f"AgentGuard blocked the reply: {CHECK_FAILED}.",
    (CHECK_FAILED,),
    f"{CHECK_FAILED}: The checked reply does not continue the text that was already streamed.",
)


class BodyFilter(Protocol):
    """A further check, inside the policy's. Each method rewrites the body that it has read."""

    reads_replies: bool

    async def request(self, reading: BodyEvents) -> Refusal | None: ...

    async def reply(self, reading: BodyEvents) -> tuple[Refusal | None, bool]: ...


class ModelProxy:
    """Serves one request."""

    def __init__(self, worker: WorkerContext, request: Request, dialect: Dialect, body: Json) -> None:
        self.call = model_call(worker, request, dialect, body)
        self.body_filter: BodyFilter | None = None
        self.on_reply: Callable[[Json], Awaitable[None]] | None = None  # gets what the client will
        self._dialect = dialect
        self._worker = worker

    async def serve(self, model: Model) -> Response:
        call, dialect = self.call, self._dialect
        refusal = await self._admit()
        await call.restore_blocked_calls()
        if refusal:
            sent = await self._send(call.refused(refusal, {}), refused=True)
            if not call.body.get("stream"):
                return json_response(sent, headers=call.context.headers())
            events = joined(dialect.ending(sent, [], {}))
            return Response(events, 200, call.context.headers(), EventStream.media_type)
        answer = await model(dialect.outgoing(call.body))
        if answer.frames is not None:
            return EventStream(self._stream(answer.frames), answer.headers | call.context.headers())
        body = await self._checked(answer.body) if answer.status < 300 else answer.body
        return Response(body, answer.status, answer.headers | call.context.headers(), "application/json")

    async def _admit(self) -> Refusal | None:
        refusal = await self.call.admit()
        if self.body_filter is None:
            return refusal
        filtered = await self.body_filter.request(read_request(self._dialect, self.call.body))
        if filtered and not refusal:
            self.call.blocked_by_rail(", ".join(filtered.rules), "")
        return refusal or filtered

    async def _conclude(self, reply: Json, size: int) -> tuple[Refusal | None, bool]:
        filtered = False
        if self.body_filter:
            refusal, filtered = await self.body_filter.reply(reading := read_reply(self._dialect, reply))
            if refusal:
                text = "\n".join(e.text for e in reading.events if isinstance(e, AssistantMessage) and e.text)
                await compute(size, self.call.blocked_by_rail, ", ".join(refusal.rules), text)
                return refusal, False
        refusal, changed = await self.call.conclude(reply, size)
        if changed or filtered:
            self._dialect.drop_tokens(reply)
        return refusal, changed or filtered

    async def _checked(self, body: bytes) -> bytes:
        try:
            reply = await compute(len(body), parse_object, body)
        except ValueError:
            raise bad_reply("is not a JSON object") from None
        refusal, changed = await self._conclude(reply, len(body))
        if refusal:
            return encode(await self._send(self.call.refused(refusal, reply), refused=True))
        await self._send(reply, changed=changed)
        return encode(reply) if changed else body

    async def _send(self, reply: Json, *, refused: bool = False, changed: bool = False) -> Json:
        """State is saved first, since the client's next request may reach another replica at once."""
        await self.call.remember(reply)
        if self._dialect.stores_replies:
            await keep_response(self._worker, self.call, reply, refused=refused, changed=changed)
        if self.on_reply:
            await self.on_reply(reply)
        return reply

    async def _stream(self, arriving: AsyncGenerator[list[SseEvent], None]) -> AsyncGenerator[bytes, None]:
        assembler, relay = self._dialect.assembler(), self._relay()
        size, last_sent = 0, time.monotonic()
        try:
            async with aclosing(arriving):
                async for frames in arriving:
                    if failure := next(filter(_is_error, frames), None):
                        self.call.context.error = "upstream_error"
                        yield _without_deltas(failure).encoded()
                        return
                    arrived = sum(len(frame.raw or b"") for frame in frames)
                    size += arrived
                    ready = await compute(arrived + relay.backlog, _advance, assembler, relay, frames)
                    # While a long call is held, the client must not take the silence for a dead server.
                    if ready or time.monotonic() > last_sent + _KEEP_ALIVE_SECONDS:
                        last_sent = time.monotonic()
                        yield ready or KEEP_ALIVE
            yield await self._end(assembler, relay, size)
        except Exception as error:
            yield self._dialect.failure(as_http_error(error, self.call.context)).encoded()

    async def _end(self, assembler: Assembler, relay: StreamRelay, size: int) -> bytes:
        if (reply := assembler.reply()) is None:
            raise cut_short()
        refusal, changed = await self._conclude(reply, size)
        rest = None if refusal else await compute(size, relay.rest, reply, changed)
        if rest is None:
            sent = await self._send(self.call.refused(refusal or _INCONSISTENT, reply), refused=True)
            return joined(relay.refuse(sent))
        await self._send(reply, changed=changed)
        return joined(rest)

    def _relay(self) -> StreamRelay:
        call, window = self.call, self._worker.settings.hold_back
        if self.body_filter and self.body_filter.reads_replies:
            return StreamRelay(self._dialect, None, None)
        if call.options.monitor:
            return OpenRelay(self._dialect, None, None)
        gate = None if window is None else PolicyGate(window, call.conversation.live, call.system_prompts())
        live = call.conversation.live
        relay = StreamRelay(self._dialect, gate, live.unmask if live.masks else None)
        relay.refuses_unread = call.options.policy.on_error is not OnError.ALLOW
        return relay


def _is_error(frame: SseEvent) -> bool:
    return frame.name == "error" or frame.data.get("type") == "error" or bool(frame.data.get("error"))


def _without_deltas(failure: SseEvent) -> SseEvent:
    """OpenRouter, for one, reports an error in a chunk, whose text will never be checked."""
    if choices := objects(failure.data, "choices"):
        return SseEvent(
            failure.data | {"choices": [choice | {"delta": {}} for choice in choices]}, failure.name
        )
    return failure


def _is_stray_call(frame: SseEvent) -> bool:
    """What no piece points at is in no reply, and so would go out unchecked."""
    if frame.pieces or "response" in frame.data:
        return False
    is_reasoning_or_code = frame.timing is not ReleaseTiming.AT_END or frame.optional
    return holds_arguments(frame.data, under_any_name=not is_reasoning_or_code)


def _advance(assembler: Assembler, relay: StreamRelay, frames: list[SseEvent]) -> bytes:
    for frame in frames:
        try:
            if frame.data:
                assembler.add(frame)
        except TraceError:
            raise bad_reply("holds an event that does not have the form of this API") from None
        if relay.refuses_unread and _is_stray_call(frame):
            raise bad_reply("holds part of a call in an event that this API does not have")
        relay.add(frame)
    return joined(relay.release())
