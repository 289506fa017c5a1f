from typing import Annotated

from msgspec import Meta

from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.loops.history import RecentCalls, record_call, record_result
from agentguard.evaluators.rule import Findings, Rule
from agentguard.models import Event, Severity, ToolRequest, ToolResult


class CallCycle(Rule):
    """The agent went round the same calls `max_rounds` times (A B A B, A B C A B C) and nothing changed.

    Both the arguments and the results must repeat, so a search and a read that alternate over new
    arguments stay quiet, and so does waiting on a status that moves. Cycles of up to `max_period` calls
    are found.
    """

    id = "AG-002-C"
    name = "call-cycle"
    severity = Severity.CRITICAL
    summary = "Calls go round in a cycle with no progress"
    remedy = "Give the agent a way out: a clearer error, a stop condition, or a hand-over to a person."
    security = False

    max_rounds: Annotated[int, Meta(ge=2, le=7)] = 2
    max_period: Annotated[int, Meta(ge=2, le=8)] = 6

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        history = seen.shared(record_call)
        if history is None:
            return ()
        period = self._period(history)
        if not period:
            history.cycle_reported = False
            return ()
        if history.cycle_reported:
            return self._report(seen, history, period) if seen.scope.last_call_blocked else ()
        # This call's result may yet differ, so wait for it unless the log keeps no results.
        if history.steps[-1 - period].outcome is not None:
            return ()
        return self._report(seen, history, period)

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        history = seen.shared(record_result)
        if history is None or history.steps[-1].outcome is None:
            return ()
        period = self._period(history)
        if period and not history.cycle_reported:
            return self._report(seen, history, period)
        history.cycle_reported = bool(period)
        return ()

    def _period(self, history: RecentCalls) -> int:
        """The length of the shortest cycle that the latest steps have gone round enough times, or 0."""
        calls, steps = history.calls, history.steps
        for period in range(2, min(self.max_period, len(calls) // self.max_rounds) + 1):
            if calls[-1] != calls[-1 - period]:
                continue
            repeated = range(len(calls) - period * (self.max_rounds - 1), len(calls))
            if len(set(calls[-period:])) > 1 and all(
                calls[i] == calls[i - period] and steps[i].matches(steps[i - period]) for i in repeated
            ):
                return period
        return 0

    def _report(self, seen: Inspection[Event], history: RecentCalls, period: int) -> Findings:
        history.cycle_reported = True
        names = [step.tool_name for step in history.steps[-period:]]
        # Named from a fixed starting point, so that the message is the same wherever the cycle is entered.
        cycle = min(names[start:] + names[:start] for start in range(period))
        message = f"The agent is going round a cycle with no progress: {' -> '.join([*cycle, cycle[0]])}"
        return [self.finding(seen, message, period=period)]
