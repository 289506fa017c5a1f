"""Gives the events of requests and replies to a session, and writes its verdicts back into them."""

from functools import partial
from itertools import groupby

from msgspec.structs import replace

from agentguard.engine.decision import content_of
from agentguard.errors import AgentGuardError
from agentguard.evaluators.loops.call_cycle import CallCycle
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
from agentguard.runtime.approval import Question
from agentguard.runtime.history import WITHHELD, History, outcome_of
from agentguard.runtime.live_session import FROM_THE_MODEL, LiveSession
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.snapshot import HistoryOutcome, SnapshotTooNewError
from agentguard.server.gateway import rewrite
from agentguard.server.gateway.approvals import Approvals
from agentguard.server.gateway.blocked_calls import BlockedCalls
from agentguard.server.gateway.dialects.dialect import Refusal
from agentguard.server.gateway.events import SETUP, BodyEvents
from agentguard.server.middleware.errors import HttpError
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.wire import checking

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
        context: RequestContext,
        name: str | None = None,
        *,
        masks: bool = True,
        approvals: Approvals | None = None,
        blocked_calls: BlockedCalls | None = None,
    ) -> None:
        self.live = LiveSession(options, name or context.id, masks=masks)
        self.history = History(self.live, self._settle_history)
        self.is_clean = True  # whether all that was blocked could be taken out of the request
        self._context = context
        self._approvals = approvals
        self._blocked_calls = blocked_calls
        self._approved: set[str] = set()
        try:
            if saved:
                self.live.restore(saved)
        except AgentGuardError as error:
            code = "state_too_new" if isinstance(error, SnapshotTooNewError) else "state_damaged"
            raise HttpError(409, code, str(error)) from None

    async def recall_approvals(self, events: list[Event]) -> None:
        """Call it before these events are checked as history."""
        if self._approvals:
            self._approved = await self._approvals.recall(self._context.caller, events)

    async def check(self, event: Event, size: int, live: LiveSession | None = None) -> Verdict:
        """The verdict on an event as it happens. A question about a call goes to the webhook."""
        live = live or self.live
        if not (self._approvals and isinstance(event, ToolRequest)):
            return await checking(live.options.policy, size, live.check, event)
        verdict, step = await checking(live.options.policy, size, live.start_call, event)
        if verdict.action is Action.ASK:
            verdict = await Question(live, verdict, event.tool_name, step).ask_async(self._approvals.ask)
            if not verdict.blocked:
                await self._approvals.remember(self._context.caller, event)
        return verdict

    def admit(self, request: BodyEvents, fresh: int | None = None) -> Refusal | None:
        """Check all of a request, and enforce the outcomes."""
        return self.enforce(request, self.history.review(request.events, new_from=0), fresh)

    def enforce(
        self, request: BodyEvents, outcomes: dict[int, HistoryOutcome], fresh: int | None = None
    ) -> Refusal | None:
        """Rewrite the request so that nothing blocked is left in it, or say why it is refused.

        Only what is new, from `fresh` on, refuses a request. The rest is withheld, so the talk can go on.
        """
        if not outcomes:
            return None
        refusal = None
        fresh = request.first_unanswered() if fresh is None else fresh
        for position, outcome in outcomes.items():
            event = request.events[position]
            if event.origin.startswith(request.emptied):  # such as a tool that a withheld search had found
                continue
            self._context.note(
                Action.ALLOW if outcome.action is Action.ALLOW else Action.REDACT, outcome.found
            )
            explains = self._explains(event, outcome)
            notice = f"{WITHHELD} {self._refusal(event, outcome).text}" if explains else WITHHELD
            done = rewrite.apply(request, event, outcome, notice)
            self.is_clean &= done
            is_new = (position >= fresh or isinstance(event, SETUP)) and not explains
            if refusal is None and (not done or (is_new and outcome.action is Action.BLOCK)):
                refusal = self._refusal(event, outcome)
        return refusal

    async def check_reply(self, reply: BodyEvents, size: int) -> tuple[Refusal | None, bool]:
        """Check a reply and rewrite it in place. Returns any refusal, and whether it was changed."""
        if reply.trace.unread and (refusal := self._refuse_unread(reply)):
            return refusal, False
        first, others = reply.events, list[list[Event]]()
        if len(reply.events) > 1:
            first, *others = [list(events) for _, events in groupby(reply.events, _choice)] or [[]]
        changed, step = False, self.live.step_count
        # The choices of one reply are alternatives, so none is a repeat of another.
        for live, events in [(self.live, first), *((self.live.fork(), events) for events in others)]:
            for event in events:
                verdict = await self.check(event, size, live)
                self._context.findings += verdict.findings
                if verdict.action is Action.ALLOW and not verdict.findings:
                    continue
                content = verdict.content
                if not verdict.blocked and not isinstance(event, FROM_THE_MODEL):
                    content = live.unmask(content)  # the provider's own tool: nothing to keep from it
                differs = verdict.action is Action.REDACT and content != content_of(event)
                outcome = outcome_of(event, verdict)
                self._context.note(Action.REDACT if differs else Action.ALLOW, outcome.found)
                if verdict.blocked and await self._stand_in(reply, event, verdict):
                    self._context.note(Action.BLOCK)
                    changed = True
                elif verdict.blocked or (differs and not rewrite.rewrite(reply, event, content)):
                    self.live.withdraw(step)
                    return self._refusal(event, outcome), changed
                changed |= differs
        return None, changed

    async def check_unfinished(self, call: ToolRequest, size: int) -> Refusal | None:
        """It is no step, and cannot be held to a schema. It must be harmless if a client runs it anyway."""
        check = partial(self.live.fork().check, call, past=True)
        verdict = await checking(self.live.options.policy, size, check)
        if verdict.action is Action.ALLOW or not verdict.findings:
            return None
        self._context.findings += verdict.findings
        return self._refusal(call, outcome_of(call, verdict))

    async def _stand_in(self, reply: BodyEvents, event: Event, verdict: Verdict) -> bool:
        if not (self._blocked_calls and isinstance(event, ToolRequest)) or rewrite.is_in_text(reply, event):
            return False
        reason = f"AgentGuard blocked this call, so it did not run. {verdict.model_message}"
        return await self._blocked_calls.replace(reply, event, self.live.mask(reason))

    def _explains(self, event: Event, outcome: HistoryOutcome) -> bool:
        """Whether the model reads why, and carries on. A loop is the one thing that must not carry on."""
        return (
            self._blocked_calls is not None
            and outcome.action is Action.BLOCK
            and isinstance(event, ToolResult | Document)
            and CallCycle.id not in outcome.causes
        )

    def check_alone(self, event: Event, *, aside: bool = False) -> Verdict:
        """One event that is in no body. One that is set `aside` leaves the session as it was."""
        verdict = (self.live.fork() if aside else self.live).check(event)
        self._context.findings += verdict.findings
        self._context.note(
            Action.REDACT if verdict.action is Action.REDACT else Action.ALLOW,
            outcome_of(event, verdict).found,
        )
        return verdict

    def _refuse_unread(self, reply: BodyEvents) -> Refusal | None:
        cause = AgentGuardError(f"it holds {reply.trace.unread[0].what}, in a form that is not known")
        verdict = self.live.failure("The reply could not be checked", cause, None)
        self._context.findings += verdict.findings
        self._context.note(Action.ALLOW, (CHECK_FAILED,))
        text = "AgentGuard blocked the reply, which it could not read."
        return Refusal(text, (CHECK_FAILED,), verdict.reason) if verdict.blocked else None

    def _settle_history(self, event: Event, verdict: Verdict) -> Verdict:
        self._context.findings += verdict.findings
        if not (
            verdict.action is Action.ASK and type(event) is ToolRequest and event.call_id in self._approved
        ):
            return verdict
        step, _, _ = self.live.state.open_calls[-1]
        self.live.approve(step)
        return replace(verdict, action=Action.REDACT, content=self.live.mask(verdict.content))

    def _refusal(self, event: Event, outcome: HistoryOutcome) -> Refusal:
        """The user reads it, and the model later. Only what the model can mend is described."""
        is_talk = isinstance(event, UserMessage | AssistantMessage)
        rules = ", ".join(outcome.causes) if is_talk else self.live.described(outcome.causes)
        because = rules and f": {rules}"
        return Refusal(f"AgentGuard blocked {_NOUNS[type(event)]}{because}.", outcome.causes, outcome.reason)


def _choice(event: Event) -> str:
    return event.origin.split("/")[2] if event.origin.startswith("/choices/") else "0"
