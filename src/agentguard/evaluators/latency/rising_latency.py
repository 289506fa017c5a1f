from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.latency.tool_time import tool_time_ms
from agentguard.evaluators.rule import Amount, Findings, ProfileSettings, Rule
from agentguard.models import Action, Profile, Severity, ToolResult

_STEP_GROWTH = 1.1
_TOTAL_GROWTH = 2


class LatencyTrend(Struct):
    state_name = "rising-latency"
    steps: int = 0
    first: float = 0
    last: float = 0
    earlier_peak: float = 0
    reported: bool = False


class RisingLatency(Rule):
    """Latency rose on each of `min_rising_steps` steps in a row, as it does when a backend is overloaded.

    To tell that from jitter, each step must be a tenth slower than the one before, and the last must be
    `min_rise_ms` slower than the first and twice as slow as anything before the climb. Live, this rule
    only reports until a policy sets one of its numbers.
    """

    id = "AG-006-C"
    name = "rising-latency"
    severity = Severity.LOW
    summary = "Latency rises step after step"
    remedy = "Look for a growing payload, a leak or rate limiting behind these tools."
    security = False
    action = Action.ALLOW
    profiles: ClassVar[ProfileSettings] = {Profile.CODING_AGENT: {"min_rising_steps": 8}}

    min_rising_steps: Annotated[int, Meta(ge=3)] = 4
    min_rise_ms: Amount = 200

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        latency = tool_time_ms(seen.event)
        if latency is None:
            return ()
        climb = seen.scope.state(LatencyTrend)
        if not climb.steps or latency <= climb.last * _STEP_GROWTH:
            climb.earlier_peak = max(climb.earlier_peak, climb.last)
            climb.steps, climb.first, climb.reported = 0, latency, False
        climb.steps += 1
        climb.last = latency
        if (
            climb.steps < self.min_rising_steps
            or climb.reported
            or latency < climb.first + self.min_rise_ms
            or latency < max(climb.first, climb.earlier_peak) * _TOTAL_GROWTH
        ):
            return ()
        climb.reported = True
        message = "Each step is slower than the one before"
        return [
            self.finding(seen, message, steps=climb.steps, from_ms=round(climb.first), to_ms=round(latency))
        ]
