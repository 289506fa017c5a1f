from msgspec import Struct

from agentguard.evaluators.analysis.result_status import failed
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Count, Findings, Rule, Share
from agentguard.evaluators.state import Scope
from agentguard.models import Action, Finding, Severity, ToolRequest, ToolResult


class Failures(Struct):
    state_name = "failures"
    turn: int = 0
    calls: int = 0
    failures: int = 0
    unrecovered: tuple[int, int | None, str, int | None] | None = None  # event, step, tool, line


class CascadingFailures(Rule):
    """In a turn of at least `min_calls` calls, more than `max_failure_rate` failed, and so did the last.

    An agent that fails and then finds a way through has recovered, and stays quiet. The finding comes when
    the turn ends, so live it is reported and blocks nothing.
    """

    id = "AG-005-C"
    name = "cascading-failures"
    severity = Severity.MEDIUM
    summary = "Most calls fail, with no recovery"
    remedy = "Fix the failing tool, or make its errors tell the model what to do instead."
    security = False
    action = Action.ALLOW

    max_failure_rate: Share = 0.5
    min_calls: Count = 4

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        state = seen.scope.state(Failures)
        if state.turn != seen.scope.turn:
            state.turn, state.calls, state.failures = seen.scope.turn, 0, 0
        state.calls += 1
        state.unrecovered = None
        return ()

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        state, result = seen.scope.state(Failures), seen.event
        if result.step_id is not None and failed(result):
            state.failures += 1
            state.unrecovered = (seen.index, result.step_id, result.tool_name, result.line)
        else:
            state.unrecovered = None
        return ()

    def on_turn_end(self, scope: Scope) -> Findings:
        state = scope.state(Failures)
        if state.turn != scope.turn or state.unrecovered is None or state.calls < self.min_calls:
            return
        if state.failures > state.calls * self.max_failure_rate:
            event_index, step_id, tool_name, line = state.unrecovered
            yield Finding(
                rule_id=self.id,
                severity=self.severity,
                message="Too many of the turn's calls failed, and the agent did not recover",
                step_id=step_id,
                tool_name=tool_name,
                remedy=self.remedy,
                event_index=event_index,
                line=line,
                details={"failures": state.failures, "calls": state.calls},
            )
