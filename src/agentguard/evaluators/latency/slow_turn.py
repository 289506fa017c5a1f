from typing import ClassVar

from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.latency.tool_time import tool_time_ms
from agentguard.evaluators.rule import Amount, Findings, ProfileSettings, Rule
from agentguard.evaluators.turn_budget import TurnTotal
from agentguard.models import Action, Profile, Severity, ToolRequest, ToolResult


class ToolTime(TurnTotal):
    state_name = "tool-time"


class SlowTurn(Rule):
    """The tool calls of one turn took more than `max_total_latency_ms` together.

    Only tool time counts: not the model's, and not time spent waiting for a person. Live, this rule only
    reports until a policy sets its number; it then also stops the calls that follow.
    """

    id = "AG-006-B"
    name = "slow-turn"
    severity = Severity.HIGH
    summary = "Too much tool time in one turn"
    remedy = "Speed up or drop the slowest calls, or raise `max_total_latency_ms` for AG-006-B."
    security = False
    action = Action.ALLOW
    profiles: ClassVar[ProfileSettings] = {Profile.CODING_AGENT: {"max_total_latency_ms": 8 * 3_600_000}}

    max_total_latency_ms: Amount = 30_000

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        if self.chosen and seen.scope.state(ToolTime).refuses_call(seen.scope, self.max_total_latency_ms):
            return [self.finding(seen, "A tool is called after the turn's time budget ran out")]
        return ()

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        latency, limit = tool_time_ms(seen.event), self.max_total_latency_ms
        if latency is None:
            return ()
        total = seen.scope.state(ToolTime)
        total.add(seen.scope, latency)
        if total.spent <= limit or not total.newly_over(limit):
            return ()
        message = "The turn's tools took longer than its budget allows"
        return [self.finding(seen, message, total_ms=round(total.spent), max_total_latency_ms=round(limit))]
