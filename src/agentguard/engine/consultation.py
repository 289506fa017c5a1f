"""Consults a policy's classifier and judge on an event that the rules have seen.

It stands outside the rules because it reads files and the network, and takes time.
"""

from msgspec.structs import replace

from agentguard.engine.classifier import READS, Classifier
from agentguard.engine.session import Session, check_failed
from agentguard.evaluators import Inspection
from agentguard.models import Event, Finding, ToolResult, Trust
from agentguard.models.answers import ClassifierAnswer, ModelAnswers

_NONE = ModelAnswers()


def consult(
    session: Session,
    event: Event,
    findings: list[Finding],
    recorded: ModelAnswers | None = None,
    *,
    past: bool = False,
) -> tuple[list[Finding], ModelAnswers | None]:
    """The findings on the event that `session` has just observed, and the answers to record. It never raises.

    A `recorded` answer of the same model is used in place of a new one.
    """
    classifier, recorded = session.policy.classifier, recorded or _NONE
    if classifier and type(event) in READS:
        added, scores = _classified(classifier, session, event, recorded.classifier)
        return findings + added, ModelAnswers(classifier=scores) if scores else None
    return findings, None


def _classified(
    classifier: Classifier, session: Session, event: Event, recorded: ClassifierAnswer | None
) -> tuple[list[Finding], ClassifierAnswer | None]:
    rule, index = session.plan.rules.get(READS[type(event)][0]), session.events - 1
    seen = rule and session.inspect(event, index)
    if rule is None or not isinstance(seen, Inspection):  # the rules have reported what cannot be read
        return [], None
    if type(event) is ToolResult and seen.settings.trust is Trust.TRUSTED:
        return [], None
    try:
        answer = classifier.answer(seen.text, recorded)
        return session.adopt(classifier.findings(rule, seen, answer)), answer
    except Exception as error:
        failure = check_failed("The classifier could not run", error, event, index)
        return [replace(failure, remedy="Correct the policy's `classifier:`, or remove it.")], None
