"""Audits one trace."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import Struct

from agentguard.adapters.tool_schemas import parse_tool_schemas
from agentguard.detect.secrets.redaction import redact
from agentguard.engine import Policy, Session
from agentguard.evaluators.check_failed import CheckFailed
from agentguard.evaluators.registry import RuleSource
from agentguard.models import CHECK_FAILED, AgentTrace, Finding, Profile, Severity
from agentguard.models.trace import Unread


class EvaluationResult(Struct, frozen=True, kw_only=True):
    session_id: str
    profile: Profile
    passed: bool
    findings: list[Finding]
    held_back: int = 0  # low-confidence findings that the strict profile would report
    ignored: int = 0  # findings that the policy's `ignore` entries dropped
    explanations: list[Finding] = []  # with `explain`, the evidence on privileged calls that were allowed


def evaluate_trace(
    trace: AgentTrace,
    evaluators: Iterable[RuleSource] | None = None,
    policy: Policy | None = None,
    *,
    schemas: Any = None,
    fail_on: Severity = Severity.LOW,
    accept_unread: bool = False,
    explain: bool = False,
) -> EvaluationResult:
    """Run a policy over a trace. `evaluators`, if given, replace the default set of rules.

    What the trace's reader could not understand is AG-000, unless `accept_unread` is set.
    """
    session = Session(
        policy or _default_policy(),
        profile=trace.profile,
        workspace=trace.workspace,
        schemas=parse_tool_schemas(schemas) if schemas else None,
        evaluators=evaluators,
    )
    session.scope.explanations = [] if explain else None
    findings = (
        _consulting(session, trace) if session.policy.has_models else session.observe_all(trace.events())
    )
    findings += session.finish()
    if trace.carried_findings:
        replayed = {(finding.rule_id, finding.event_index) for finding in findings}
        findings += session.adopt(
            f for f in trace.carried_findings if (f.rule_id, f.event_index) not in replayed
        )
        findings.sort(key=lambda finding: finding.event_index or 0)
    if trace.unread and not accept_unread:
        findings += map(_unread, trace.unread)
    return EvaluationResult(
        session_id=trace.session_id,
        profile=session.profile,
        passed=not any(finding.fails(fail_on) for finding in findings),
        findings=findings,
        held_back=session.held_back,
        ignored=session.ignored,
        explanations=session.explanations(findings),
    )


def _consulting(session: Session, trace: AgentTrace) -> list[Finding]:
    from agentguard.engine.consultation import consult

    findings = []
    for index, event in enumerate(trace.events()):
        findings += consult(session, event, session.observe(event), trace.model_answers.get(index))[0]
    return findings


def _unread(place: Unread) -> Finding:
    return Finding(
        rule_id=CHECK_FAILED,
        severity=CheckFailed.severity,
        message=redact(f"The log holds {place.what}, which were not read and could be calls or results"),
        remedy="Upgrade AgentGuard, or check --input-format. To pass without them, add --accept-unread.",
        line=place.line,
        pointer=redact(place.origin),
    )


@cache
def _default_policy() -> Policy:
    return Policy()
