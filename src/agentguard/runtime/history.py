"""Histories that are sent again: each event is checked once, and what became of it holds from then on."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from hashlib import sha256
from typing import Any

import msgspec
from msgspec.structs import replace

from agentguard.engine.decision import content_of
from agentguard.errors import AgentGuardError
from agentguard.models import (
    Action,
    AssistantMessage,
    Event,
    Finding,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    Verdict,
)
from agentguard.models.verdict import causes
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.snapshot import HistoryOutcome

MAX_SEEN_EVENTS = 10_000
WITHHELD = "[Withheld by AgentGuard.]"
Settle = Callable[[Event, Verdict], Verdict]
# A front that checks on a thread sets this event when nobody waits for the outcome any more.
abandoned: ContextVar[threading.Event | None] = ContextVar("abandoned", default=None)
_encode = msgspec.json.Encoder(enc_hook=repr).encode


class History:
    """The events that a session has been shown. All that it knows is in the session's snapshot.

    `settle` gets each new verdict, and may answer its question. A question that is left open blocks.
    """

    def __init__(self, session: LiveSession, settle: Settle = lambda _event, verdict: verdict) -> None:
        self.session = session
        self._settle = settle

    def review(
        self, events: Sequence[Event], keys: Sequence[bytes] | None = None, new_from: int | None = None
    ) -> dict[int, HistoryOutcome]:
        """Check the events that are unseen, and give the outcomes of all, by position.

        Those from `new_from` on are checked even if seen: in a trimmed history, a repeat looks like one.
        """
        events = list(_paired(events))
        keys = event_keys(events) if keys is None else keys
        new_from = len(events) if new_from is None else new_from
        with self.session.lock:
            seen, occurrences = self.session.state.seen, dict.fromkeys(keys, 0)
            for position, (event, key) in enumerate(zip(events, keys, strict=True)):
                occurrences[key] += 1
                if occurrences[key] > seen.get(key, 0) or position >= new_from:
                    self._forget_replaced(event)
                    self.check(event, key)
                seen[key] = max(seen.pop(key, 0), occurrences[key])
            outcomes = self.outcomes(keys)
            self._trim()
        return outcomes

    def is_retry(self, latest: Sequence[Event], keys: Iterable[bytes]) -> bool:
        """Whether a history with these keys, which ends in the results `latest`, has all been sent before."""
        state = self.session.state
        awaited = {call_id or tool for _, tool, call_id in state.open_calls}
        return (
            bool(latest)
            and all(type(e) is ToolResult and (e.call_id or e.tool_name) not in awaited for e in latest)
            and all(key in state.seen for key in keys)
        )

    def check(self, event: Event, key: bytes) -> None:
        """Check an event of a history, and keep its outcome."""
        if (left := abandoned.get()) and left.is_set():
            raise AgentGuardError("The request was abandoned.")
        asked = self.session.check(event, past=True)
        verdict, outcomes = self._settle(event, asked), self.session.state.outcomes
        # Some rules report a problem once, so a retry must not get through for being the second.
        if key in outcomes and outcomes[key].action is Action.BLOCK and asked.action is not Action.ASK:
            return
        if verdict.findings or verdict.action is not Action.ALLOW:
            outcomes[key] = outcome_of(event, verdict)

    def outcomes(self, keys: Iterable[bytes]) -> dict[int, HistoryOutcome]:
        outcomes = self.session.state.outcomes
        return {at: outcomes[key] for at, key in enumerate(keys) if key in outcomes} if outcomes else {}

    def remember(self, event: Event, key: bytes | None = None, *, for_model: Any = None) -> None:
        """An event that was checked as it happened is not checked again when it comes back.

        `for_model` is what the model then reads in place of its content.
        """
        key = key or event_keys([event])[0]
        with self.session.lock:
            seen = self.session.state.seen
            seen[key] = seen.pop(key, 0) + 1
            if for_model is not None and for_model != content_of(event):
                self.session.state.outcomes[key] = HistoryOutcome(Action.REDACT, content=_encode(for_model))
            self._trim()

    def keep_only(self, events: Iterable[Event]) -> None:
        """Forget all but these events, and the blocks, which a retry must meet again."""
        state = self.session.state
        keys = {key for key, outcome in state.outcomes.items() if outcome.action is Action.BLOCK}
        keys.update(event_keys(events))
        state.seen = {key: count for key, count in state.seen.items() if key in keys}
        state.outcomes = {key: outcome for key, outcome in state.outcomes.items() if key in keys}

    def _forget_replaced(self, event: Event) -> None:
        """A definition that comes back after another has taken its place is a change too."""
        if (
            type(event) is ToolDefinition
            and not event.partial
            and (old := self.session.definition(event.qualified_name))
        ):
            self.session.state.seen.pop(event_keys([old])[0], None)

    def _trim(self) -> None:
        state = self.session.state
        while len(state.seen) > MAX_SEEN_EVENTS:
            oldest = next(iter(state.seen))
            del state.seen[oldest]
            state.outcomes.pop(oldest, None)


def outcome_of(event: Event, verdict: Verdict) -> HistoryOutcome:
    found = tuple(dict.fromkeys(finding.rule_id for finding in verdict.findings))
    changed = verdict.action is Action.REDACT and verdict.content != content_of(event)
    if not (changed or verdict.blocked):
        return HistoryOutcome(Action.ALLOW, found)
    acting = tuple(dict.fromkeys(finding.rule_id for finding in causes(verdict)))
    action, content = (Action.REDACT, _encode(verdict.content)) if changed else (Action.BLOCK, b"")
    return HistoryOutcome(action, found, acting, verdict.reason, content, _encode(verdict.findings))


def verdict_of(outcome: HistoryOutcome) -> Verdict:
    """Only a REDACT has content: what is allowed stays as it is."""
    content = msgspec.json.decode(outcome.content) if outcome.content else None
    findings = msgspec.json.decode(outcome.findings, type=tuple[Finding, ...])
    return Verdict(outcome.action, findings, content, outcome.reason)


def event_keys(events: Iterable[Event], seed: bytes = b"") -> list[bytes]:
    """A digest of each event, wherever it stands."""
    return [sha256(seed + _encoded(event)).digest() for event in events]


def prefix_keys(events: Iterable[Event], seed: bytes) -> list[bytes]:
    """A digest of each event that also covers all before it."""
    return [seed := sha256(seed + _encoded(event)).digest() for event in events]


def _encoded(event: Event) -> bytes:
    try:
        return _encode(_identity(event))
    except (UnicodeEncodeError, TypeError, RecursionError, OverflowError):
        return ascii(_identity(event)).encode()


def _identity(event: Event) -> Event:
    """Saved sessions hold digests of this, so it must not change."""
    if type(event) is ToolRequest:
        return replace(event, origin="", step_id=0, namespace=None)
    if type(event) is ToolResult:
        return replace(event, origin="", step_id=0, call_id=None, latency_ms=None)
    if type(event) is AssistantMessage:
        return replace(event, origin="", usage=None)
    return replace(event, origin="", timestamp=None)


def _paired(events: Iterable[Event]) -> Iterator[Event]:
    """A result is of the tool that its call names, whatever it says itself."""
    names: dict[str, str] = {}
    for event in events:
        if type(event) is ToolRequest and event.call_id:
            names[event.call_id] = event.tool_name
        elif type(event) is ToolResult and not event.origin and event.call_id in names:
            event = replace(event, tool_name=names[event.call_id])
        yield event
