"""What the framework adapters share: a runtime's session, whose questions go to its approver."""

from collections.abc import Callable
from typing import Any, TypeVar

from agentguard.errors import AgentGuardBlockedException
from agentguard.models import Action, Event, ToolDefinition, Verdict
from agentguard.runtime.guard import AgentGuardRuntime, live_session, settled
from agentguard.runtime.history import History, verdict_of
from agentguard.runtime.live_session import FROM_THE_MODEL
from agentguard.runtime.options import RuntimeMode
from agentguard.runtime.threads import off_loop

T = TypeVar("T")
ALLOWED = Verdict(Action.ALLOW)


class FrameworkSession:
    def __init__(self, runtime: AgentGuardRuntime, session_id: str | None) -> None:
        self.live = live_session(runtime, session_id)
        self.history = History(self.live, self._settle_history)
        self._runtime = runtime

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """How a coroutine does any work on the session."""
        return await off_loop(self._runtime.policy, work, *arguments)

    def check(self, event: Event) -> Verdict:
        """The verdict on an event as it happens."""
        return settled(self._runtime, self.live, event, self.live.check(event))

    def review(self, events: list[Event], new_from: int | None = None) -> list[Verdict]:
        """A verdict on each event of a history."""
        outcomes = self.history.review(events, new_from=new_from)
        return [verdict_of(outcomes[at]) if at in outcomes else ALLOWED for at in range(len(events))]

    def declare(self, name: str, description: str, schema: Any) -> Verdict:
        """The verdict on a tool's definition. It cannot be redacted, so any objection blocks it."""
        return as_block(*self.review([ToolDefinition(name, description, schema)]))

    def raise_if_blocking(self, verdict: Verdict) -> None:
        if self._runtime.mode is RuntimeMode.BLOCK:
            raise AgentGuardBlockedException(verdict)

    def _settle_history(self, event: Event, verdict: Verdict) -> Verdict:
        """It is too late to ask about what the model has already done."""
        return (
            verdict
            if isinstance(event, FROM_THE_MODEL)
            else settled(self._runtime, self.live, event, verdict)
        )


def as_block(verdict: Verdict) -> Verdict:
    """For content that cannot be changed, where a redaction has to stop all of it."""
    if verdict.action is Action.REDACT and verdict.findings:
        return Verdict(Action.BLOCK, verdict.findings, None, verdict.reason)
    return verdict
