"""What the rules that score prose have in common."""

from collections.abc import Iterable
from typing import Any

from agentguard.detect.injection.scoring import CERTAIN, SUSPECT, Passage
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Amount, Rule
from agentguard.models import Confidence, Event, Finding, Severity

MAX_PASSAGES = 10  # reported for one event


class PassageRule(Rule):
    threshold: Amount = CERTAIN

    def reportable(self, passages: Iterable[Passage]) -> list[Passage]:
        """The strongest passages that are at least suspect."""
        least = min(self.threshold, SUSPECT)
        return sorted((p for p in passages if p.score >= least), key=lambda p: -p.score)[:MAX_PASSAGES]

    def passage_finding(
        self,
        seen: Inspection[Event],
        passage: Passage,
        subject: str,
        severity: Severity | None = None,
        **details: Any,
    ) -> Finding:
        if passage.learned:
            details["model_score"] = passage.learned
        return self.finding(
            seen,
            f"{subject} {passage.described()}",
            span=(passage.start, passage.end),
            severity=severity,
            confidence=Confidence.HIGH if passage.score >= self.threshold else Confidence.LOW,
            score=passage.score,
            tactics=", ".join(tactic.name.lower() for tactic in passage.tactics),
            **details,
        )
