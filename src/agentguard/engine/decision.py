"""Turns the findings on one live event into a verdict."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from agentguard.detect.text.rewrite import rewrite_value
from agentguard.engine.policy_format import OnError
from agentguard.engine.session import Session, check_failed
from agentguard.evaluators import Inspection
from agentguard.models import (
    CHECK_FAILED,
    Action,
    Document,
    Event,
    Finding,
    Profile,
    Severity,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    Verdict,
)

_WEIGHT = {action: weight for weight, action in enumerate(Action)}
_REASONS_SHOWN = 3


def content_of(event: Event) -> Any:
    """The part of an event that a verdict passes on."""
    return getattr(event, content_field(event))


def content_field(event: Event) -> str:
    if type(event) is ToolRequest:
        return "arguments"
    if type(event) is ToolResult:
        return "error" if event.output is None and event.error else "output"
    return "description" if type(event) is ToolDefinition else "text"


def decide(
    session: Session, event: Event, findings: Sequence[Finding], fail_on: Severity, waived: str | None = None
) -> Verdict:
    """The verdict on the event that `session` has just observed. `waived` only reports, unless configured."""
    acting = [(_action(session, finding, fail_on, waived), finding) for finding in findings]
    failures = [finding for finding in findings if finding.rule_id == CHECK_FAILED]
    acting = [(action, finding) for action, finding in acting if action is not Action.ALLOW]
    acting.sort(key=lambda pair: (_WEIGHT[pair[0]], pair[1].severity), reverse=True)
    action = acting[0][0] if acting else Action.ALLOW
    content = content_of(event)
    cutting = list(dict.fromkeys(finding.rule_id for wanted, finding in acting if wanted is Action.REDACT))
    if cutting and action is not Action.BLOCK:
        try:
            content = _redacted(session, event, cutting, [finding for _, finding in acting])
        except Exception as error:
            # Even under `on_error: allow`: the check finished, and what it found is still there.
            what = f"Rule {' or '.join(cutting)} could not redact"
            failure = check_failed(what, error, event, session.events - 1)
            content, findings = None, [*findings, failure]
            acting.append((Action.BLOCK, failure))
        if content is None:
            action = Action.BLOCK
    reason = _reason(
        [finding for _, finding in acting] or failures
    )  # a failure that is let through still says so
    return Verdict(action, tuple(findings), None if action is Action.BLOCK else content, reason)


def _action(session: Session, finding: Finding, fail_on: Severity, waived: str | None) -> Action:
    rule_id = finding.rule_id
    if rule_id == CHECK_FAILED:
        return Action.ALLOW if session.policy.on_error is OnError.ALLOW else Action.BLOCK
    if finding.event_index not in (None, session.events - 1):  # about the turn that has just ended
        return Action.ALLOW
    action = session.plan.actions.get(rule_id, Action.BLOCK)
    binding = rule_id in session.plan.binding
    if action is Action.ALLOW or (
        rule_id == waived and not binding and not session.plan.rules[rule_id].chosen
    ):
        return Action.ALLOW
    if finding.asks:
        if not session.plan.rules[rule_id].graded:
            return Action.ASK
        action = action if binding else Action.ASK
    if finding.delegated:
        if session.profile is Profile.STRICT and finding.severity < fail_on:
            return Action.ASK
        binding = False
    return action if binding or finding.severity >= fail_on else Action.ALLOW


def _redacted(session: Session, event: Event, rule_ids: list[str], findings: list[Finding]) -> Any:
    """The content without what these rules object to, or None if they cannot remove all of it."""
    content = before = content_of(event)
    classifier = session.policy.classifier
    if classifier and any("classifier" in f.details and f.rule_id in rule_ids for f in findings):
        if not isinstance(event, ToolResult | Document):  # as with the rules that it reports under
            return None
        content = classifier.redact(Inspection(event, session.events - 1, session.scope), content)
    for rule_id in rule_ids:
        redact = session.plan.rules[rule_id].redact
        content = rewrite_value(content, lambda text, key, cut=redact: cut(text, session.scope, key))  # type: ignore[misc]
        if content == before and rule_id == rule_ids[0]:
            return None
    # Cutting text out can join what is left into something new.
    remaining = session.blank().observe(replace(event, **{content_field(event): content}))
    return None if any(finding.rule_id in (*rule_ids, CHECK_FAILED) for finding in remaining) else content


def _reason(findings: list[Finding]) -> str:
    if not findings:
        return ""
    causes = [f"{finding.rule_id}: {finding.message.rstrip('.')}." for finding in findings[:_REASONS_SHOWN]]
    return " ".join([*causes, findings[0].remedy]).strip()
