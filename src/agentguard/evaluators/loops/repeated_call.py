from typing import Annotated

from msgspec import Meta

from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.loops.history import WINDOW, RecentCalls, record_call, record_result
from agentguard.evaluators.rule import Findings, Rule
from agentguard.models import Severity, ToolRequest, ToolResult


class RepeatedCall(Rule):
    """The agent made the same call, with the same arguments, `max_repeats` times and got nowhere.

    Getting somewhere means that the call's result changed, another call succeeded in between, or the user
    wrote again. So polling whose result changes, and tests rerun after an edit, stay quiet. Under
    `coding-agent`, so does a call that sleeps or waits for a background job.
    """

    id = "AG-002-B"
    name = "repeated-call"
    severity = Severity.HIGH
    summary = "The same call repeats with no progress"
    remedy = (
        "Return an error that tells the model what to change, or cap retries. If the tool is meant to be "
        "polled, raise `max_repeats` or ignore this rule for it."
    )
    security = False

    max_repeats: Annotated[int, Meta(ge=2, lt=WINDOW)] = 3

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        history = seen.shared(record_call)
        if history is None:
            return ()
        repeats = _fruitless_repeats(history)
        if repeats == self.max_repeats or (repeats > self.max_repeats and seen.scope.last_call_blocked):
            message = f"{seen.event.tool_name} is called again with the same arguments and no progress"
            return [self.finding(seen, message, pointer="/arguments", repeats=repeats)]
        return ()

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        seen.shared(record_result)
        return ()


def _fruitless_repeats(history: RecentCalls) -> int:
    """How often the latest call has been made since anything last changed."""
    repeats, witness = 0, history.steps[-1]
    for call, step in zip(reversed(history.calls), reversed(history.steps), strict=True):
        if call != history.calls[-1]:
            if step.failed:
                continue
            break
        if not step.matches(witness):
            break
        repeats += 1
        if step.outcome is not None:
            witness = step
    return repeats
