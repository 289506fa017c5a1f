"""Checks a conversation's requests and replies, and remembers how far it has got."""

import time
from collections.abc import Iterable
from itertools import groupby

import msgspec
from msgspec.structs import replace

from agentguard.engine.decision import content_of, decide
from agentguard.models import (
    CHECK_FAILED,
    Action,
    AssistantMessage,
    Document,
    Event,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
    Verdict,
)
from agentguard.runtime.live_session import MAX_OPEN_CALLS, LiveSession
from agentguard.runtime.options import GuardOptions
from agentguard.server.gateway import rewrite
from agentguard.server.gateway.dialects.dialect import Refusal
from agentguard.server.gateway.events import FROM_THE_MODEL, SETUP, BodyEvents
from agentguard.server.gateway.memory import Memory, Outcome, recall
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.wire import encode

MAX_KNOWN_EVENTS = 10_000

_NOUNS = {
    SystemPrompt: "the system prompt",
    UserMessage: "this message",
    AssistantMessage: "the reply",
    ToolDefinition: "a tool definition",
    ToolRequest: "a tool call",
    ToolResult: "a tool result",
    Document: "a document",
}


class GatewaySession:
    """Not thread-safe. It serves one request."""

    def __init__(
        self,
        options: GuardOptions,
        saved: bytes | None,
        exchange: RequestContext,
        name: str | None = None,
        *,
        masks: bool = True,
    ) -> None:
        self.memory = memory = recall(saved) if saved else Memory(name or exchange.id)
        self.live = LiveSession(options, memory.name)
        if options.monitor or not masks:
            self.live.masker = None
        if memory.session:
            self.live.restore(memory.session)
        self.is_clean = True  # whether all that was blocked could be taken out of the request
        self._exchange = exchange
        self._masker = self.live.masker

    def saved(self) -> bytes:
        memory = self.memory
        memory.session = self.live.snapshot()
        while len(memory.known) > MAX_KNOWN_EVENTS:
            oldest = next(iter(memory.known))
            del memory.known[oldest]
            memory.outcomes.pop(oldest, None)
        return msgspec.msgpack.encode(memory)

    def fork(self) -> LiveSession:
        """A copy to try things on. Nothing that it sees is recorded."""
        fork = LiveSession(replace(self.live.options, recorders=()), self.memory.name)
        fork.restore(self.live.snapshot())
        return fork

    def take_in(self, request: BodyEvents, keys: list[bytes], positions: Iterable[int]) -> None:
        """Check these events of a request."""
        for position in positions:
            event, key = request.events[position], keys[position]
            verdict = self._check(self.live, event, request)
            if isinstance(event, FROM_THE_MODEL):
                verdict = self._on_the_past(event, verdict)
            earlier = self.memory.outcomes.get(key)
            # Some rules report a problem once, so a retry must not get through for being the second.
            if earlier is None or earlier.action is not Action.BLOCK:
                self._note(key, event, verdict)

    def enforce(self, request: BodyEvents, keys: list[bytes], fresh: int | None = None) -> Refusal | None:
        """Rewrite the request so that nothing blocked is left in it, or say why it is refused.

        Only what is new, from `fresh` on, refuses a request. The rest is withheld, so the talk can go on.
        """
        outcomes, refusal = self.memory.outcomes, None
        if not outcomes:
            return None
        fresh = request.first_unanswered() if fresh is None else fresh
        for position, key in enumerate(keys):
            if (outcome := outcomes.get(key)) is None:
                continue
            event = request.events[position]
            self._exchange.note(
                Action.ALLOW if outcome.action is Action.ALLOW else Action.REDACT, outcome.found
            )
            if outcome.action is Action.REDACT:
                done = rewrite.rewrite(request.body, event, msgspec.json.decode(outcome.content))
            else:
                done = outcome.action is Action.ALLOW or rewrite.withhold(request.body, event)
            self.is_clean &= done
            is_new = position >= fresh or isinstance(event, SETUP)
            if refusal is None and (not done or (is_new and outcome.action is Action.BLOCK)):
                refusal = self._refusal(event, outcome.causes, outcome.reason)
        return refusal

    def check_reply(self, reply: BodyEvents) -> tuple[Refusal | None, bool]:
        """Check a reply and rewrite it in place. Returns any refusal, and whether it was changed."""
        first, others = reply.events, list[list[Event]]()
        if len(reply.events) > 1:
            first, *others = [list(events) for _, events in groupby(reply.events, _choice)] or [[]]
        changed = False
        # The choices of one reply are alternatives, so none is a repeat of another.
        for live, events in [(self.live, first), *((self.fork(), events) for events in others)]:
            for event in events:
                verdict = self._check(live, event, reply)
                if verdict.action is Action.ALLOW and not verdict.findings:
                    continue
                content = verdict.content
                if self._masker and not verdict.blocked and not isinstance(event, FROM_THE_MODEL):
                    content = self._masker.unmask(content)  # the provider's own tool: nothing to keep from it
                differs = verdict.action is Action.REDACT and content != content_of(event)
                self._exchange.note(Action.REDACT if differs else Action.ALLOW, _found(verdict))
                if verdict.blocked or (differs and not rewrite.rewrite(reply.body, event, content)):
                    return self._refusal(event, _causes(verdict), verdict.reason), changed
                changed |= differs
        return None, changed

    def note_sent(self, events: list[Event], keys: list[bytes]) -> None:
        """Prepare for a reply's return as history, when it will not be checked again."""
        self.memory.open_calls = {
            event.call_id: event.tool_name
            for event in events[-MAX_OPEN_CALLS:]
            if isinstance(event, ToolRequest) and event.call_id
        }
        for event, key in zip(events, keys, strict=True) if self._masker else ():
            self._note(key, event, self._masked(event, Verdict(Action.ALLOW, (), content_of(event))))

    def _check(self, live: LiveSession, event: Event, reading: BodyEvents) -> Verdict:
        if type(event) is ToolResult:
            call_id = reading.call_ids.get(event.origin)
            verdict = live.check_tool_result(event.tool_name, event.output, call_id, error=event.error)
        elif type(event) is ToolRequest:
            verdict = live.check_event(replace(event, step_id=live.session.steps + 1, timestamp=time.time()))
        elif type(event) is ToolDefinition and _is_only_a_name(event, live):
            verdict = Verdict(Action.ALLOW, (), event.description)
        else:
            verdict = live.check_event(replace(event, timestamp=time.time()))
        self._exchange.findings += verdict.findings
        return verdict

    def _on_the_past(self, event: Event, verdict: Verdict) -> Verdict:
        """A budget or a schema cannot undo an earlier step. Only what is unsafe to repeat is taken out."""
        if verdict.blocked:
            session = self.live.session
            unsafe = [
                finding
                for finding in verdict.findings
                if finding.rule_id == CHECK_FAILED or session.plan.rules[finding.rule_id].security
            ]
            verdict = replace(
                decide(session, event, unsafe, self.live.options.fail_on), findings=verdict.findings
            )
        return self._masked(event, verdict)

    def _masked(self, event: Event, verdict: Verdict) -> Verdict:
        if self._masker is None or verdict.blocked:
            return verdict
        masked = self._masker.mask(verdict.content)
        action = Action.ALLOW if masked == content_of(event) else Action.REDACT
        return replace(verdict, action=action, content=masked)

    def _note(self, key: bytes, event: Event, verdict: Verdict) -> None:
        if verdict.blocked:  # nobody can be asked here, so a question blocks
            outcome = Outcome(Action.BLOCK, _found(verdict), _causes(verdict), verdict.reason)
        elif verdict.action is Action.REDACT and verdict.content != content_of(event):
            content = encode(verdict.content)
            outcome = Outcome(Action.REDACT, _found(verdict), _causes(verdict), verdict.reason, content)
        elif verdict.findings:
            outcome = Outcome(Action.ALLOW, _found(verdict))
        else:
            return
        self.memory.outcomes[key] = outcome

    def _refusal(self, event: Event, causes: tuple[str, ...], reason: str) -> Refusal:
        rules = self.live.session.plan.rules
        named = [f"{cause} ({rules[cause].summary})" if cause in rules else cause for cause in causes]
        because = f": {', '.join(named)}" if named else ""
        return Refusal(f"AgentGuard blocked {_NOUNS[type(event)]}{because}.", causes, reason)


def _is_only_a_name(tool: ToolDefinition, live: LiveSession) -> bool:
    """A remote tool's call names it again, which must not replace what its server said of it."""
    is_bare = tool.partial and not tool.description and tool.parameters is None
    return is_bare and tool.name in live.session.scope.definitions


def _choice(event: Event) -> str:
    return event.origin.split("/")[2] if event.origin.startswith("/choices/") else "0"


def _found(verdict: Verdict) -> tuple[str, ...]:
    return tuple(dict.fromkeys(finding.rule_id for finding in verdict.findings))


def _causes(verdict: Verdict) -> tuple[str, ...]:
    return tuple(rule_id for rule_id in _found(verdict) if f"{rule_id}: " in verdict.reason)
