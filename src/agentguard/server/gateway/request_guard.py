"""One request to a model and its reply, checked in the light of the conversation so far."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace
from starlette.requests import Request

from agentguard.adapters.fields import as_text
from agentguard.adapters.format import Json
from agentguard.engine.decision import content_of
from agentguard.models import Action, AssistantMessage, Document, SystemPrompt
from agentguard.runtime.history import event_keys, prefix_keys
from agentguard.runtime.stores.base import StoreUnavailableError
from agentguard.server.context import WorkerContext
from agentguard.server.gateway.blocked_calls import BlockedCalls, as_history
from agentguard.server.gateway.conversation import GatewaySession
from agentguard.server.gateway.dialects.dialect import Dialect, Refusal
from agentguard.server.gateway.events import BodyEvents, read_reply, read_request
from agentguard.server.middleware.errors import HttpError, bad_request
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.settings import TOOL_ERROR
from agentguard.server.state import state_key
from agentguard.server.wire import checking, compute, encode

_WORTH_CACHING_BYTES = 1024  # a shorter history is checked again sooner than it is saved and restored
# It stands in for an encrypted summary of unknown history, which may have come from anyone.
_UNSEEN_SUMMARY = Document("An encrypted summary of earlier turns.", "compaction")


class ModelCall:
    """The conversation is the history in the request. A cache spares checking its start again."""

    conversation: GatewaySession
    _request: BodyEvents
    _prefixes: list[bytes]

    def __init__(self, worker: WorkerContext, request: Request, dialect: Dialect, body: Json) -> None:
        self.dialect = dialect
        self.body = body
        self.context = RequestContext.of(request)
        self.options = worker.policy.options
        self.size = len(self.context.body)
        self._worker = worker
        self._blocked_calls = None
        if worker.settings.on_block == TOOL_ERROR and not self.options.monitor:
            self._blocked_calls = BlockedCalls(worker.store, self.context.caller)
        self._seed = f"{worker.policy.generation}:{self.context.caller}:".encode()
        # A recording must hold each event once, so there an entry is continued by one request only.
        self._linear = bool(self.options.recorders)
        self._cached = self._linear or self.size >= _WORTH_CACHING_BYTES

    def unrecorded(self) -> None:
        """For a request that is no step of its conversation."""
        self.options, self._seed = replace(self.options, recorders=()), b"aside:" + self._seed

    async def admit(self) -> Refusal | None:
        """Check the request, and rewrite `body` for the model."""
        compaction = _compaction_key(self.context.caller, self.body.get("input"))
        self._seed += compaction.encode()
        known = await compute(self.size, self._read)
        if compaction and not known and (saved := await self._worker.store.get(compaction)):
            self._open(saved)  # the summary cannot be read, so what it stands for must not be forgotten
            self.conversation.history.keep_only(())
            self.conversation.live.retry()  # calls that followed the summary come again, as history
        elif compaction and not known:
            await checking(self.options.policy, self.size, self.conversation.check_alone, _UNSEEN_SUMMARY)
        await self.conversation.recall_approvals(self._request.events[known:])
        return await checking(self.options.policy, self.size, self._admit, known)

    async def restore_blocked_calls(self) -> None:
        """The last step of making `body` ready for the model."""
        if self._blocked_calls:
            await self._blocked_calls.restore()

    async def conclude(self, reply: Json, size: int) -> tuple[Refusal | None, bool]:
        """Check the reply, and rewrite it for the client. Returns any refusal, and whether it changed."""
        events = await compute(size, read_reply, self.dialect, reply)
        for call in self.dialect.unfinished_calls(reply):
            if refusal := await self.conversation.check_unfinished(call, size):
                return refusal, False
        return await self.conversation.check_reply(events, size)

    def refused(self, refusal: Refusal, reply: Json) -> Json:
        self.context.note(Action.BLOCK, refusal.rules)
        return self.dialect.refusal(replace(refusal, is_marked=not self._blocked_calls), self.body, reply)

    def blocked_by_rail(self, rail: str, reply: str) -> None:
        """The policy never gets what a rail stops, and a recording must show it."""
        self.conversation.live.check(AssistantMessage(reply), blocked_by=rail)

    def system_prompts(self) -> list[str]:
        return [event.text for event in self._request.events if isinstance(event, SystemPrompt)]

    async def remember(self, sent: Json) -> None:
        """Get ready for the request that follows `sent`."""
        await compute(self.size, self._remember, sent)

    def _read_request(self) -> BodyEvents:
        self._request = read_request(self.dialect, self.body)
        if self._blocked_calls:
            self._blocked_calls.set_aside(self._request)
        return self._request

    def _read(self) -> int:
        """Read the request. Returns how many of its events the cache has spared."""
        request = self._read_request()
        self._prefixes = prefixes = prefix_keys(request.events, self._seed)
        known, saved = self._worker.prefixes.longest(prefixes, take=self._linear)
        self._open(saved)
        return known

    def _admit(self, known: int) -> Refusal | None:
        request, prefixes = self._request, self._prefixes
        history, setup = self.conversation.history, request.setup_length()
        if known < setup:
            history.review(request.events[:setup])
            if not self._linear:  # other conversations start the same way
                self._worker.prefixes.put(prefixes[setup - 1], self.conversation.live.snapshot())
        for position in range(max(known, setup), len(prefixes)):
            history.check(request.events[position], prefixes[position])
        has_outcomes = bool(self.conversation.live.state.outcomes)
        keys = event_keys(request.events[:setup]) + prefixes[setup:] if has_outcomes else []
        return self.conversation.enforce(request, history.outcomes(keys))

    def _remember(self, sent: Json) -> None:
        if self._cached and self._prefixes and (keys := self._note_sent(sent, self._prefixes[-1])):
            self._worker.prefixes.put(keys[-1], self.conversation.live.snapshot())

    def _note_sent(self, sent: Json, prefix: bytes | None = None) -> list[bytes]:
        events = read_reply(self.dialect, sent).events
        events = [event for event in events if not isinstance(event, AssistantMessage) or event.text]
        if self._blocked_calls:
            events = list(map(as_history, events))
        keys = event_keys(events) if prefix is None else prefix_keys(events, prefix)
        live = self.conversation.live
        for event, key in zip(events, keys, strict=True):
            self.conversation.history.remember(event, key, for_model=live.mask(content_of(event)))
        return keys

    def _open(self, saved: bytes | None, name: str | None = None) -> None:
        self.conversation = GatewaySession(
            self.options,
            saved,
            self.context,
            name,
            approvals=self._worker.approvals,
            blocked_calls=self._blocked_calls,
        )


class SessionCall(ModelCall):
    """The caller has named the conversation, so what it trims from the history is not forgotten."""

    def __init__(self, worker: WorkerContext, request: Request, dialect: Dialect, body: Json) -> None:
        super().__init__(worker, request, dialect, body)
        self._name = self.context.session
        self._key = state_key(self.context.caller, "session", self._name)

    async def admit(self) -> Refusal | None:
        async with self._worker.store.locked(self._key) as entry:
            self.size += len(entry.value or b"")
            refusal = await checking(self.options.policy, self.size, self._admit_unknown, entry.value)
            if refusal is None:  # otherwise the model has seen none of it
                entry.value = self.conversation.live.snapshot()
        return refusal

    async def conclude(self, reply: Json, size: int) -> tuple[Refusal | None, bool]:
        async with self._worker.store.locked(self._key) as entry:
            self._open(entry.value, self._name)
            refusal, changed = await super().conclude(reply, size)
            if refusal is None:
                self._note_sent(reply)
            entry.value = self.conversation.live.snapshot()
        return refusal, changed

    async def remember(self, sent: Json) -> None:
        """Done already, under the lock."""

    def _admit_unknown(self, saved: bytes | None) -> Refusal | None:
        self._open(saved, self._name)
        if not saved and _compaction_key(self.context.caller, self.body.get("input")):
            self.conversation.check_alone(_UNSEEN_SUMMARY)
        request = self._read_request()
        history, fresh = self.conversation.history, request.first_unanswered()
        keys = event_keys(request.events)
        if is_retry := history.is_retry(request.events[fresh:], keys):
            self.conversation.live.retry()
        outcomes = history.review(request.events, keys, new_from=None if is_retry else fresh)
        return self.conversation.enforce(request, outcomes)


class ChainedCall(ModelCall):
    """The upstream holds the history, under `previous_response_id`, so the gateway holds its own state."""

    async def admit(self) -> Refusal | None:
        previous = self.body["previous_response_id"]
        if not isinstance(previous, str):
            raise bad_request("previous_response_id should be text.", "previous_response_id")
        saved = await self._worker.store.get(state_key(self.context.caller, "response", previous))
        # Under one key to the upstream, only the gateway can tell whose response it is.
        if not saved and (self._worker.settings.upstream_key or not self.options.monitor):
            message = "The gateway has not seen that response, or has forgotten it. Send the whole history."
            raise HttpError(400, "previous_response_not_found", message, "previous_response_id")
        self.size += len(saved or b"")
        return await checking(self.options.policy, self.size, self._admit_all, saved)

    async def remember(self, sent: Json) -> None:
        """No history comes back, so there is no prefix to cache."""

    def _admit_all(self, saved: bytes | None) -> Refusal | None:
        self._open(saved)
        state, body = self.conversation.live.state, self.body
        request = self._read_request()
        # Only the tools and the instructions are sent again.
        history, setup = self.conversation.history, request.setup_length()
        history.keep_only(request.events[:setup])
        refusal = self.conversation.enforce(request, history.review(request.events, new_from=setup))
        if state.unsent_items:
            body["input"] = msgspec.json.decode(state.unsent_items) + _items(body)
            del body["previous_response_id"]
            body |= {"previous_response_id": state.previous_response} if state.previous_response else {}
        return refusal


def model_call(
    worker: WorkerContext, request: Request, dialect: Dialect, body: Json, *, is_step: bool = True
) -> ModelCall:
    """A request that is no step of its conversation leaves no trace in it."""
    kind = SessionCall if is_step and RequestContext.of(request).session else ModelCall
    if dialect.stores_replies and body.get("previous_response_id") is not None:
        kind = ChainedCall
    call = kind(worker, request, dialect, body)
    if not is_step:
        call.unrecorded()
    return call


async def keep_compaction(worker: WorkerContext, call: ModelCall, reply: Json) -> None:
    """Save the conversation under the summary that takes the place of its history."""
    if key := _compaction_key(call.context.caller, reply.get("output")):
        await worker.store.put(key, await compute(call.size, call.conversation.live.snapshot))


def _compaction_key(caller: str, items: Any) -> str:
    for item in reversed(items) if isinstance(items, list) else ():
        if isinstance(item, dict) and item.get("type") == "compaction":
            return state_key(caller, "compaction", as_text(item.get("encrypted_content")))
    return ""


async def keep_response(
    worker: WorkerContext, call: ModelCall, sent: Json, *, refused: bool, changed: bool
) -> None:
    """Save the conversation under a response's id, so that a later request can continue from it."""
    await keep_compaction(worker, call, sent)
    if call.body.get("store") is False or not call.conversation.is_clean:
        return
    state = call.conversation.live.state
    state.previous_response = call.body.get("previous_response_id")
    state.unsent_items = encode([*_items(call.body), *sent["output"]]) if refused else b""
    key = state_key(call.context.caller, "response", as_text(sent.get("id")))
    with suppress(StoreUnavailableError):  # the reply is paid for; only continuing from it will be refused
        if refused or changed:  # first, so that the upstream's copy can never be retrieved in its place
            await worker.store.put(f"{key}:sent", encode(sent), worker.settings.state_seconds + 60)
        await worker.store.put(key, await compute(call.size, call.conversation.live.snapshot))


def _items(body: Json) -> list[Any]:
    given = body.get("input")
    return [{"role": "user", "content": given}] if isinstance(given, str) else given or []
