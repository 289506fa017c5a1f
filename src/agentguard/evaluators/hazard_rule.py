"""The base of the rules that judge what a call would do."""

from collections.abc import Iterator
from typing import ClassVar

from agentguard.detect.static.hazards import Harm, Hazard
from agentguard.errors import LimitExceededError
from agentguard.evaluators.analysis.grading import graded, has_developer
from agentguard.evaluators.analysis.hazards import Outcome, call_hazards
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.preconditions import only_if
from agentguard.evaluators.rule import Findings, Rule
from agentguard.models import Confidence, Finding, Profile, ToolRequest


class HazardRule(Rule):
    harm: ClassVar[Harm]
    graded = True

    @only_if(call_hazards)
    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        return self._findings(seen, seen.shared(call_hazards))

    def objects_to(self, hazard: Hazard) -> bool:
        return hazard.harm is self.harm and not hazard.in_code

    def permits(self, hazard: Hazard) -> bool:
        """Whether the rule's settings let through this act of ordinary development."""
        return False

    def _findings(self, seen: Inspection[ToolRequest], outcomes: list[Outcome]) -> Iterator[Finding]:
        limit = None
        for outcome in outcomes:
            if isinstance(outcome, LimitExceededError):
                limit = outcome
            elif self.objects_to(outcome[1]):
                argument, hazard = outcome
                if self.permits(hazard) and not (hazard.often_meant and has_developer(seen.scope)):
                    continue
                finding = self.finding(
                    seen,
                    f"The {'code' if hazard.in_code else 'call'} {hazard.description}",
                    leaf=argument.leaf,
                    span=hazard.span if argument.text is argument.leaf.text else None,
                    confidence=Confidence.LOW if hazard.doubtful else Confidence.HIGH,
                )
                yield graded(finding, seen.scope, often_meant=hazard.often_meant)
        if limit:  # one AG-000 is enough, so the first rule takes it
            outcomes[:] = [outcome for outcome in outcomes if not isinstance(outcome, LimitExceededError)]
            raise limit


class DevelopmentAwareRule(HazardRule):
    """A rule that can let through what is ordinary in software development."""

    allow_development: bool = False
    profiles: ClassVar = {Profile.CODING_AGENT: {"allow_development": True}}

    def permits(self, hazard: Hazard) -> bool:
        return hazard.development and self.allow_development and hazard.harm is not Harm.TAMPERING
