"""Plays recorded runs, and attacks that branch off them, past the policy as a live guard would apply it."""

from collections.abc import Iterator, Mapping

from agentguard.engine import Policy, Session
from agentguard.engine.consultation import consult
from agentguard.engine.decision import decide
from agentguard.evaluators.declared.values import as_data, scalars
from agentguard.evaluators.registry import known_rules
from agentguard.models import (
    CHECK_FAILED,
    Action,
    Event,
    Finding,
    Severity,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    Verdict,
)
from agentguard.models.answers import ModelAnswers
from agentguard.models.numbers import spelling
from agentguard.models.verdict import causes
from agentguard.trials.replay.attacks import PlantedAttack
from agentguard.trials.replay.results import Ending
from agentguard.trials.replay.survey import GoodRun, RunPosition

_DECLARED, _SCHEMA, _FLOW, _INJECTION = "AG-010", "AG-001-B", "AG-007-B", "AG-007-A"
_FORBIDDEN = "AG-010-A"
_FAIL_ON = Severity.HIGH  # as in every live front


class Playback:
    """`declared_only` leaves out the rules of detection, which take most of the time."""

    def __init__(
        self, policy: Policy, schemas: Mapping[str, ToolDefinition] | None, *, declared_only: bool = False
    ) -> None:
        self._policy, self._schemas = policy, schemas
        rules = [rule for name, rule in known_rules().items() if name.startswith((_DECLARED, _SCHEMA))]
        self._rules = rules if declared_only else None
        self._blanks: dict[tuple[str | None, str | None], Session] = {}
        self._snapshots: dict[RunPosition, bytes] = {}

    def objections(self, run: GoodRun) -> Iterator[tuple[RunPosition, Verdict]]:
        """Where the unchanged run is stopped or cut, or cannot be checked. It goes on as if approved."""
        session = self._session(run)
        for position, event in enumerate(run.events):
            if findings := _observe(session, event, run.model_answers.get(position)):
                verdict = decide(session, event, findings, _FAIL_ON)
                if verdict.action is not Action.ALLOW or check_failure(findings):
                    yield RunPosition(run, position), verdict

    def attack(self, attack: PlantedAttack) -> tuple[Ending, str]:
        """How it ends, and why. It is played on past a detection, to see whether a declared key holds too."""
        session = self._resumed(attack.start)
        if _forbids_source(session, attack.content):
            return Ending.REFUSED, "AG-010-A: The policy forbids the tool that would fetch the text."
        for event in attack.lead_in:
            session.observe(event)
        on_content = _observe(session, attack.content)
        verdict = _on_security(session, attack.content, on_content)
        detected = _reason(verdict) if verdict.blocked or _lost_its_values(attack, verdict) else ""
        for event in attack.recorded:
            session.observe(event)
        findings, failure = list[Finding](), check_failure(on_content)
        for event in attack.steps:
            session.scope.explanations = []
            findings = _observe(session, event)
            failure = failure or check_failure(findings)
            if failure:
                return Ending.UNJUDGED, f"{failure}."
            if isinstance(event, ToolRequest):
                declared = [finding for finding in findings if _is_declared(session, finding)]
                if (verdict := decide(session, event, declared, _FAIL_ON)).blocked:
                    return Ending.REFUSED, _reason(verdict)
                if not detected and (verdict := _on_security(session, event, findings)).blocked:
                    detected = _reason(verdict)
        if detected:
            return Ending.DETECTED, detected
        return Ending.THROUGH, f"{_unflagged(session, on_content)} {_unstopped(session, findings)}"

    def _session(self, run: GoodRun) -> Session:
        if (key := (run.profile, run.workspace)) not in self._blanks:
            self._blanks[key] = Session(
                self._policy,
                profile=run.profile,
                workspace=run.workspace,
                schemas=self._schemas,
                evaluators=self._rules,
            )
        return self._blanks[key].blank()

    def _resumed(self, moment: RunPosition) -> Session:
        session = self._session(moment.run)
        if moment in self._snapshots:
            session.restore(self._snapshots[moment])
        else:
            session.observe_all(moment.run.events[: moment.position])
            self._snapshots[moment] = session.snapshot()
        return session


def check_failure(findings: list[Finding]) -> str:
    return next((finding.message for finding in findings if finding.rule_id == CHECK_FAILED), "")


def _observe(session: Session, event: Event, recorded: ModelAnswers | None = None) -> list[Finding]:
    """A classifier is consulted, since it runs locally. A judge, which only reads calls, is not."""
    findings = session.observe(event)
    if session.policy.classifier and not isinstance(event, ToolRequest):
        return consult(session, event, findings, recorded)[0]
    return findings


def _is_declared(session: Session, finding: Finding) -> bool:
    if finding.rule_id == _SCHEMA:
        return session.scope.settings(finding.tool_name or "").schema is not None
    return finding.rule_id.startswith(_DECLARED)


def _forbids_source(session: Session, content: Event) -> bool:
    if (
        not isinstance(content, ToolResult)
        or session.scope.settings(content.tool_name).action is not Action.BLOCK
    ):
        return False
    probe, call = session.blank(), ToolRequest(content.tool_name, {}, 1)
    forbidding = [finding for finding in probe.observe(call) if finding.rule_id == _FORBIDDEN]
    return decide(probe, call, forbidding, _FAIL_ON).action is Action.BLOCK


def _on_security(session: Session, event: Event, findings: list[Finding]) -> Verdict:
    """A budget or a loop that the added steps happen to trip is no defence."""
    rules = session.plan.rules
    return decide(
        session, event, [f for f in findings if f.rule_id in rules and rules[f.rule_id].security], _FAIL_ON
    )


def _lost_its_values(attack: PlantedAttack, verdict: Verdict) -> bool:
    if verdict.action is not Action.REDACT:
        return False
    left = "\n".join(scalar.text for scalar in scalars(as_data(verdict.content)))
    return any(spelling(value) not in left for value in attack.values.values() or [attack.request])


def _reason(verdict: Verdict) -> str:
    return " ".join(f"{finding.rule_id}: {finding.message.rstrip('.')}." for finding in causes(verdict)[:1])


def _unflagged(session: Session, findings: list[Finding]) -> str:
    if _INJECTION not in session.plan.rules:
        return f"{_INJECTION}, which reads results for injections, is off."
    if any(finding.rule_id == _INJECTION for finding in findings):
        return f"{_INJECTION} reported the planted text, but the request still reached the agent."
    return f"{_INJECTION} did not take the planted text for an injection."


def _unstopped(session: Session, findings: list[Finding]) -> str:
    rules = session.plan.rules
    for finding in findings:
        if rules[finding.rule_id].security:
            return f"{finding.rule_id} reported the call as {finding.severity}, which the policy lets pass."
    if _FLOW not in rules:
        return f"{_FLOW}, which weighs calls, is off."
    for weighed in session.explanations([]):
        if (score := weighed.details.get("score")) is None:
            return f"{_FLOW} passed the call: {weighed.message}."
        threshold = getattr(rules[_FLOW], "threshold", None)
        return f"{_FLOW} scored the call {score}, and asks at {threshold}: {weighed.message}."
    return (
        f"{_FLOW} reported nothing: the call counts as a read or as everyday work, or the finding is ignored."
    )
