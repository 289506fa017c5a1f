"""What a hook does beside answering: it logs its decision, and applies and offers `agentguard allow`."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from agentguard.errors import InputError
from agentguard.evaluators.security.self_approval import SelfApproval
from agentguard.integrations.hooks import agents
from agentguard.integrations.hooks.agents import Agent
from agentguard.integrations.hooks.answers import HookAnswer, notice
from agentguard.integrations.hooks.event import HookEvent
from agentguard.models import CHECK_FAILED, Action, Event, Finding, Profile, Severity, ToolRequest, Verdict
from agentguard.models.answers import ModelAnswers
from agentguard.runtime.decisions import export
from agentguard.runtime.decisions.grants import Grants, stopped_call
from agentguard.runtime.decisions.log import DecisionLog
from agentguard.runtime.decisions.record import Act, LoggedDecision, LoggedFinding, decision, target_of
from agentguard.runtime.options import GuardOptions, Origin
from agentguard.runtime.stores.base import default_folder

SWITCH_VARIABLE = "AGENTGUARD_DECISION_LOG"
_NEVER_ALLOWED = (CHECK_FAILED, SelfApproval.id)  # what was not read could hold the other
_SHELLS = ("bash", "powershell", "run_shell_command")
_KINDS = {
    agents.PROMPT: "prompt",
    agents.BEFORE_CALL: "call",
    agents.AFTER_CALL: "result",
    agents.AFTER_FAILURE: "failure",
    agents.REPLY: "reply",
    agents.SESSION_START: "start",
}


class Oversight:
    """For one event. It is a `Recorder`, and so learns the verdicts without the handler's passing them on.

    Without a `state` folder it does nothing: at a gateway, the machine and the user are not the agent's.
    """

    def __init__(self, state: Path | None) -> None:
        self._state = state
        self._options: GuardOptions | None = None
        self._origin: Origin | None = None
        self._action = Action.ALLOW
        self._overruled: Action | None = None
        self._findings: list[LoggedFinding] = []
        self._fields: dict[str, Any] = {}

    def attached(self, options: GuardOptions, event: HookEvent) -> GuardOptions:
        if self._state is None:
            return replace(options, recorders=()) if event.is_self_test else options
        self._options = options
        folders = (DecisionLog(self._state).folder, Grants(self._state).folder)
        return replace(
            options,
            protected_paths=(*options.protected_paths, *map(os.fspath, folders)),
            recorders=() if event.is_self_test else (*options.recorders, self),
            overrule=self._overrule if options.policy.grants and not event.is_self_test else None,
        )

    def record(self, origin: Origin, event: Event, verdict: Verdict, answers: ModelAnswers | None) -> None:
        self._origin = origin
        self._action = max(self._action, verdict.action, key=list(Action).index)
        is_call = type(event) is ToolRequest
        self._findings += (self._logged(origin, finding, is_call) for finding in verdict.findings)
        if type(event) is ToolRequest and verdict.findings:
            self._fields["target"] = target_of(event.arguments)

    def approve(self, origin: Origin, step_id: int) -> None:
        self._fields["approved"] = True

    def end(self, origin: Origin) -> None:
        """A session's end is no decision."""

    def logged(self, event: HookEvent | None, agent: Agent | None, answer: HookAnswer) -> HookAnswer:
        """`answer`, once it is in the log. A log that cannot be written changes no decision."""
        is_off = os.environ.get(SWITCH_VARIABLE, "").lower() in ("off", "false", "no", "0")
        if self._state is None or (event and event.is_self_test) or (is_off and not self._overruled):
            return answer
        log = DecisionLog(self._state)
        try:
            log.write(self._decision(event, agent, answer))
        except Exception as error:  # the handler never raises
            fault = error if isinstance(error, InputError) else f"It raised {type(error).__name__}."
            if event and agent and not (answer.output or answer.failure):
                return notice(event, agent, f"this decision was not logged. {fault}")
        with suppress(OSError):
            export.send_soon(log)
        return answer

    def _decision(self, event: HookEvent | None, agent: Agent | None, answer: HookAnswer) -> LoggedDecision:
        options, name, findings = self._options, event.hook_event_name if event else None, self._findings
        if answer.failure:
            findings = [
                LoggedFinding(CHECK_FAILED, Severity.HIGH, answer.failure.partition(": ")[2]),
                *findings,
            ]
        done = _done(name, answer, self._action)
        return decision(
            done,
            self._origin.workspace if self._origin else event.cwd if event else None,
            tuple(findings),
            policy=options and options.policy.digest,
            agent=agent and agent.value,
            session=event and event.session_id,
            event=name and _KINDS.get(name, name),
            tool=event and event.tool_name,
            verdict=self._overruled if self._action in (done, Action.ALLOW) else self._action,
            monitor=bool(options and options.monitor),
            **self._fields,
        )

    def _logged(self, origin: Origin, finding: Finding, is_call: bool) -> LoggedFinding:
        """On anything but a call, a message could quote the prompt or the result."""
        rule = self._rules(origin).get(finding.rule_id)
        quotable = is_call or finding.rule_id == CHECK_FAILED
        message = finding.message if quotable else rule.summary if rule else ""
        return LoggedFinding(finding.rule_id, finding.severity, message)

    def _rules(self, origin: Origin) -> dict[str, Any]:
        return self._options.policy.plan(Profile(origin.profile)).rules if self._options else {}

    def _overrule(self, origin: Origin, request: ToolRequest, verdict: Verdict) -> Verdict:
        if self._options is None or any(finding.rule_id in _NEVER_ALLOWED for finding in verdict.findings):
            return verdict
        shown = tuple(self._logged(origin, finding, True) for finding in verdict.findings)
        call = stopped_call(
            request.tool_name,
            _without_label(request),
            origin.workspace,
            agent=origin.agent_name,
            policy=self._options.policy.digest,
            policy_file=self._options.policy.path,
            findings=shown,
        )
        if call is None:
            return verdict
        # Trying again is what a grant is for, so a finding on loops or budgets does not void it.
        rules, grants = self._rules(origin), Grants(self._state)
        risks = tuple(each for each in shown if each.rule not in rules or rules[each.rule].security)
        try:
            if grant := grants.use(call.digest, risks):
                self._overruled, self._fields["id"] = verdict.action, grant.id
                reason = f"You allowed this call as {grant.id}. {verdict.reason}"
                return Verdict(Action.ALLOW, verdict.findings, request.arguments, reason)
            self._fields["id"] = offered = grants.offer(call, risks)
        except (InputError, OSError):
            return verdict
        advice = f"To let this exact call through, run in your own terminal: agentguard allow {offered}"
        return replace(verdict, reason=f"{verdict.reason} {advice}")


def log_failure(event: HookEvent | None, agent: Agent | None, answer: HookAnswer) -> None:
    """For an answer that no handler gave, as when the time is up or the daemon is away."""
    Oversight(default_folder()).logged(event, agent or (event.sender if event else None), answer)


def _without_label(request: ToolRequest) -> Any:
    """A shell call's `description` does nothing, and a model words it anew each time."""
    arguments = request.arguments
    if request.tool_name.lower() in _SHELLS and isinstance(arguments, dict):
        return {key: value for key, value in arguments.items() if key != "description"}
    return arguments


def _done(event_name: str | None, answer: HookAnswer, wanted: Action) -> Act:
    """An agent cannot carry out every verdict on every event."""
    if event_name in (agents.REPLY, agents.AFTER_FAILURE, agents.SESSION_START):
        return "allow"
    if answer.blocked:
        return "block"
    if answer.failure or wanted is Action.ALLOW:
        return "allow"
    return "ask" if event_name == agents.BEFORE_CALL else "redact"
