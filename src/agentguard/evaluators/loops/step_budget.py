from typing import ClassVar

from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Count, Findings, ProfileSettings, Rule
from agentguard.evaluators.turn_budget import TurnTotal
from agentguard.models import Profile, Severity, ToolRequest


class Steps(TurnTotal):
    state_name = "steps"


class StepBudget(Rule):
    """The agent made more than `max_steps` tool calls in answer to one user message.

    A turn that never ends burns money, and usually means that the agent is stuck. The count starts again
    with each user message, so a long conversation of short turns stays quiet. A trace with no user
    messages is one turn.
    """

    id = "AG-002-A"
    name = "step-budget"
    severity = Severity.HIGH
    summary = "Too many calls in one turn"
    remedy = (
        "Find out why the agent does not finish. If the work is that long, raise the budget in the policy "
        "(rules: {AG-002-A: {max_steps: N}}). In a service, give each request its own turn with "
        "`with runtime.session():` or `runtime.check_input(text)`."
    )
    security = False
    profiles: ClassVar[ProfileSettings] = {Profile.CODING_AGENT: {"max_steps": 1000}}

    max_steps: Count = 25

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        steps = seen.scope.state(Steps)
        steps.add(seen.scope, 1)
        if steps.spent <= self.max_steps or not steps.refuses_call(seen.scope, self.max_steps):
            return ()
        message = "The turn has more tool calls than its budget allows"
        return [self.finding(seen, message, calls=int(steps.spent), max_steps=self.max_steps)]
