"""Consults a policy's classifier and judge on an event that the rules have seen.

It stands outside the rules because it reads files and the network, and takes time.
"""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from agentguard.detect.secrets.redaction import redact
from agentguard.detect.text.rewrite import label, rewrite_value
from agentguard.engine.classifier import READS, Classifier
from agentguard.engine.decision import decide
from agentguard.engine.session import Session, check_failed
from agentguard.evaluators import Inspection
from agentguard.evaluators.taint.provenance.user_intent import UserIntent
from agentguard.models import Action, Event, Finding, Severity, ToolRequest, ToolResult, Trust
from agentguard.models.answers import ClassifierAnswer, JudgeAnswer, ModelAnswers
from agentguard.models.json_value import to_plain

if TYPE_CHECKING:
    from agentguard.engine.judge import Judge

_TAINTED_FLOW = "AG-007-B"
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
    classifier, judge, recorded = session.policy.classifier, session.policy.judge, recorded or _NONE
    if classifier and type(event) in READS:
        added, scores = _classified(classifier, session, event, recorded.classifier)
        return findings + added, ModelAnswers(classifier=scores) if scores else None
    if (
        judge
        and type(event) is ToolRequest
        and (asks := [f for f in findings if _is_open(session, event, f)])
    ):
        answer = recorded.judge
        if answer is None or answer.model != judge.name:
            answer = _ask(judge, session, event, asks, [f for f in findings if f not in asks], past)
        if answer.action is Action.ALLOW:
            return [f for f in findings if f not in asks], ModelAnswers(judge=answer)
        return [_judged(f, answer) if f in asks else f for f in findings], ModelAnswers(judge=answer)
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


def _is_open(session: Session, call: ToolRequest, finding: Finding) -> bool:
    """Whether the evidence left it to a person. A policy that blocks on it has left nothing open."""
    if finding.rule_id != _TAINTED_FLOW or not finding.asks:
        return False
    return decide(session, call, [finding], Severity.HIGH).action is not Action.BLOCK


def _ask(
    judge: "Judge",
    session: Session,
    call: ToolRequest,
    asks: list[Finding],
    others: list[Finding],
    past: bool,
) -> JudgeAnswer:
    # At the default threshold, since an audit has none and must skip the same calls.
    if decide(session, call, others, Severity.HIGH).blocked:
        return JudgeAnswer(judge.name)
    try:
        return judge.answer(_question(session, call, asks), past=past)
    except Exception as error:
        return JudgeAnswer(judge.name, failure=f"the call could not be shown to it ({type(error).__name__})")


def _question(session: Session, call: ToolRequest, asks: list[Finding]) -> dict[str, Any]:
    """The assistant's messages and a finding's excerpts are left out, as they may quote a result."""
    policy = session.policy

    def masked(text: str, key: str) -> str:
        for canary in policy.canaries.values():
            text = text.replace(canary, label("canary"))
        return redact(text, key)

    fields = {
        "user_messages": [r.text for r in session.scope.state(UserIntent).requests if r.text],
        "call": {"tool": call.tool_name, "arguments": call.arguments},
        "evidence": [{"summary": finding.message, **finding.details} for finding in asks],
    }
    question: dict[str, Any] = rewrite_value(to_plain(fields), masked)
    if policy.mask != ():  # the judge is a model too
        from agentguard.detect.pii.vault import Vault

        question = Vault().mask(question, policy.mask)
    return question


def _judged(finding: Finding, answer: JudgeAnswer) -> Finding:
    """The judge's own words go only into `details`: the message reaches the agent."""
    message, details = finding.message.rstrip("."), finding.details | {"judge": answer.model}
    if answer.reason:
        details["judge_reason"] = answer.reason
    if answer.action is Action.BLOCK:
        if "action" in details:
            details["action"] = Action.BLOCK.value
        message += ". The judge blocked it"
        return replace(finding, severity=Severity.CRITICAL, asks=False, message=message, details=details)
    if answer.action:
        return replace(finding, message=f"{message}. The judge left it to a person", details=details)
    if answer.failure:
        return replace(
            finding, message=f"{message}. The judge gave no answer: {answer.failure}", details=details
        )
    return finding
