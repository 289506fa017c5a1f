"""Runs a policy's rules over events, one at a time."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping
from itertools import count, islice
from typing import Any, cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from agentguard.detect.secrets.redaction import redact, surely_harmless
from agentguard.engine.ignores import is_ignored
from agentguard.engine.policy import Policy
from agentguard.engine.ruleset import Hooks
from agentguard.errors import AgentGuardError, LimitExceededError
from agentguard.evaluators import Inspection
from agentguard.evaluators.analysis.scripts import STEP_RULES, scripted_calls
from agentguard.evaluators.analysis.written_files import WRITES, confirm_writes, remember_writes
from agentguard.evaluators.check_failed import CheckFailed
from agentguard.evaluators.declared import bookkeeping
from agentguard.evaluators.kept_calls import KeptCalls
from agentguard.evaluators.registry import RuleSource
from agentguard.evaluators.state import Scope, SessionContext
from agentguard.evaluators.state_names import under_current_names, unknown_names
from agentguard.evaluators.taint.provenance.migration import migrated
from agentguard.models import (
    CHECK_FAILED,
    Confidence,
    Event,
    Finding,
    Profile,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
)
from agentguard.models.json_value import to_plain

MAX_DEFINITIONS = 10_000
SNAPSHOT_VERSION = 3
_BATCH_EVENTS = 64


class _Snapshot(Struct):
    version: int
    events: int
    steps: int
    turn: int
    last_call_blocked: bool
    definitions: bytes  # JSON, because a schema's numbers can be too large for MessagePack
    states: dict[str, bytes]


class Session:
    """One conversation's checks. Its state is bounded and it keeps no history. Not thread-safe.

    The policy's profile and workspace win over the ones given here, which come from the trace or host.
    """

    def __init__(
        self,
        policy: Policy,
        *,
        profile: str | None = None,
        workspace: str | None = None,
        schemas: Mapping[str, ToolDefinition] | None = None,
        evaluators: Iterable[RuleSource] | None = None,
        protected_paths: tuple[str, ...] = (),
    ) -> None:
        self.policy = policy
        self.profile = policy.profile or Profile(profile or Profile.DEFAULT)
        self.plan = policy.plan(self.profile, evaluators)
        self.scope = Scope(
            SessionContext(
                profile=self.profile,
                workspace=policy.workspace or workspace,
                tools=policy.tools,
                declared=policy.declared,
                schemas=schemas,
                canaries=policy.canaries,
                irreversible=policy.irreversible,
                protected_paths=policy.files + policy.folders + protected_paths,
            )
        )
        self.events = 0
        self.steps = 0
        self.held_back = 0  # low-confidence findings that the strict profile would report
        self.ignored = 0
        self._unknown_states: list[str] = []
        self._keeps_calls = self.plan.keeps_calls or bool(policy.declared and policy.declared.labels)

    def observe(self, event: Event) -> list[Finding]:
        """Check the next event. It never raises: a failure is finding AG-000.

        A user message ends the turn before it, so some findings may be about earlier events.
        """
        return self._judge(event, self.inspect(event, self.events))

    def observe_all(self, events: Iterable[Event]) -> list[Finding]:
        """The same for many events. Scanning several before judging them keeps each step's code in cache."""
        findings: list[Finding] = []
        remaining = iter(events)
        while batch := list(islice(remaining, _BATCH_EVENTS)):
            inspections = list(map(self.inspect, batch, count(self.events)))
            for found in map(self._judge, batch, inspections):
                findings += found
        return findings

    def finish(self) -> list[Finding]:
        """The findings that ending the turn now would add. The session can carry on afterwards."""
        findings: list[Finding] = []
        self._run(self.plan.turn_end, self.scope, findings, None)
        return self._reportable(findings)

    def stop(self, step_id: int) -> None:
        """Note that a call is not going ahead. Until then it counts against the policy's limits."""
        if step_id == self.steps:
            self.scope.last_call_blocked = True
        if self.policy.declared:
            bookkeeping.stop(self.scope, step_id)
        if self._keeps_calls:
            self.scope.state(KeptCalls).mark(step_id, blocked=True)

    def resume(self, step_id: int) -> bool:
        """Let a stopped call go ahead, unless others have used up the policy's limits since its check."""
        if self.policy.declared and not bookkeeping.resume(self.scope, step_id):
            return False
        if step_id == self.steps:
            self.scope.last_call_blocked = False
        if self._keeps_calls:
            self.scope.state(KeptCalls).mark(step_id, blocked=False)
        return True

    def charge(self, step_id: int) -> None:
        """Count a call that ran, whatever its verdict was."""
        if self.policy.declared:
            bookkeeping.charge(self.scope, step_id)

    def adopt(self, findings: Iterable[Finding]) -> list[Finding]:
        """Those of another session's findings that this policy would report."""
        return self._reportable([finding for finding in findings if finding.rule_id in self.plan.rules])

    def explanations(self, findings: Iterable[Finding]) -> list[Finding]:
        """Why the weighed calls that have none of these findings were allowed, if the scope kept that."""
        if not self.scope.explanations:
            return []
        reported = {finding.event_index for finding in findings}
        return [
            _without_secrets(each) for each in self.scope.explanations if each.event_index not in reported
        ]

    def blank(self) -> Session:
        """A session with the same rules and surroundings, and no past."""
        session = copy.copy(self)
        session.scope = Scope(self.scope.environment)
        session.events = session.steps = session.held_back = session.ignored = 0
        session._unknown_states = []
        return session

    def snapshot(self) -> bytes:
        """The session's state, for `restore` in this or another process."""
        scope = self.scope
        definitions = msgspec.json.encode(scope.definitions)
        counters = (self.events, self.steps, scope.turn, scope.last_call_blocked)
        return msgspec.msgpack.encode(_Snapshot(SNAPSHOT_VERSION, *counters, definitions, scope.save()))

    def restore(self, snapshot: bytes) -> None:
        try:
            saved = msgspec.msgpack.decode(snapshot, type=_Snapshot)
            definitions = msgspec.json.decode(saved.definitions, type=dict[str, ToolDefinition])
        except msgspec.DecodeError as error:
            raise AgentGuardError(f"The saved session is damaged ({error}). Start a new one.") from None
        if saved.version > SNAPSHOT_VERSION:
            raise AgentGuardError("The saved session is from a newer AgentGuard. Upgrade AgentGuard.")
        self.events, self.steps = saved.events, saved.steps
        states = migrated(under_current_names(saved.states), saved.turn)
        self.scope, self._unknown_states = Scope(self.scope.environment, states), unknown_names(states)
        self.scope.turn, self.scope.definitions = saved.turn, definitions
        self.scope.last_call_blocked = saved.last_call_blocked

    def inspect(self, event: Event, index: int) -> Inspection[Event] | Exception:
        """It depends on nothing that earlier events change."""
        try:
            try:
                return Inspection(event, index, self.scope)
            except (UnicodeEncodeError, TypeError, RecursionError, ValueError):
                return Inspection(_plain(event), index, self.scope)  # rare, so others are spared the copy
        except Exception as error:
            return error

    def _judge(self, event: Event, seen: Inspection[Event] | Exception) -> list[Finding]:
        findings: list[Finding] = []
        scope, kind = self.scope, type(event)
        self.events += 1
        if kind is UserMessage:
            self._run(self.plan.turn_end, scope, findings, None)
            scope.turn += 1
        try:
            if not isinstance(seen, Inspection):
                raise seen
            self._run(self.plan.hooks[kind].due(seen), seen, findings, event)
            if kind is ToolResult:
                confirm_writes(cast("Inspection[ToolResult]", seen))
            elif WRITES in seen.analyses:
                remember_writes(cast("Inspection[ToolRequest]", seen))
            if kind is ToolRequest and "tools" in seen.text:
                self._judge_script(cast("Inspection[ToolRequest]", seen), findings)
            if self.policy.declared:
                bookkeeping.note(seen, self.policy.declared)
            if self._keeps_calls:
                self._keep(seen)
            if type(seen.event) is ToolDefinition:
                self._define(seen.event)
            if self._unknown_states:
                raise AgentGuardError(
                    f"the saved session holds the state {self._unknown_states[0]!r}, which no rule here can "
                    "read. Load the rule or the AgentGuard that saved it, or start a new session"
                )
        except Exception as error:
            findings.append(check_failed("The event could not be checked", error, event, self.events - 1))
        if type(event) is ToolRequest:
            self.steps += 1
            scope.last_call_blocked = event.blocked
        return (
            self._reportable(findings, seen if isinstance(seen, Inspection) else None)
            if findings
            else findings
        )

    def _judge_script(self, outer: Inspection[ToolRequest], findings: list[Finding]) -> None:
        for pointer, call in scripted_calls(outer):
            seen, found = Inspection(call, outer.index, self.scope), list[Finding]()
            due = self.plan.hooks[ToolRequest].due(seen)
            self._run(tuple(hook for hook in due if not hook[0].startswith(STEP_RULES)), seen, found, call)
            findings += (replace(finding, pointer=pointer, span=None) for finding in found)
            if WRITES in seen.analyses:
                remember_writes(seen)
            if self.policy.declared:
                bookkeeping.note(seen, self.policy.declared)

    def _run(self, hooks: Hooks, argument: Any, findings: list[Finding], event: Event | None) -> None:
        for rule_id, hook in hooks:
            try:
                if found := hook(argument):
                    findings += map(_checked, found)
            except Exception as error:
                findings.append(
                    check_failed(f"Rule {rule_id} could not finish", error, event, self.events - 1)
                )

    def _keep(self, seen: Inspection[Event]) -> None:
        if self.plan.keeps_calls or seen.settings.labels:
            if type(seen.event) is ToolRequest:
                self.scope.state(KeptCalls).add(seen.event)
            elif type(seen.event) is ToolResult:
                self.scope.state(KeptCalls).answer(seen.event.step_id)

    def _define(self, definition: ToolDefinition) -> None:
        definitions = self.scope.definitions
        if len(definitions) >= MAX_DEFINITIONS and definition.qualified_name not in definitions:
            raise LimitExceededError(f"the session defines more than {MAX_DEFINITIONS:,} tools")
        definition.add_to(definitions)

    def _reportable(self, findings: list[Finding], seen: Inspection[Event] | None = None) -> list[Finding]:
        kept: dict[tuple[str, str, int | None], Finding] = {}
        for finding in map(_without_secrets, findings):
            if finding.rule_id != CHECK_FAILED:
                if finding.confidence is Confidence.LOW and self.profile is not Profile.STRICT:
                    self.held_back += 1
                    continue
                rule = self.plan.rules.get(finding.rule_id)
                if self.policy.ignore and is_ignored(self.policy.ignore, finding, rule, seen):
                    self.ignored += 1
                    continue
                if severity := self.plan.severities.get(finding.rule_id):
                    finding = replace(finding, severity=severity)
            key = (finding.rule_id, finding.message, finding.event_index)
            if key not in kept or finding.severity > kept[key].severity:
                kept[key] = finding
        return list(kept.values())


def _plain(event: Event) -> Event:
    names = [name for name in event.__struct_fields__ if name != "usage"]
    return replace(event, **{name: to_plain(getattr(event, name)) for name in names})


def _checked(finding: object) -> Finding:
    if not isinstance(finding, Finding):
        raise TypeError("a rule must yield findings")
    return finding


def _without_secrets(finding: Finding) -> Finding:
    details = [value for value in finding.details.values() if isinstance(value, str)]
    if surely_harmless([finding.message, finding.tool_name or "", finding.pointer, *details]):
        return finding
    return replace(
        finding,
        message=redact(finding.message),
        tool_name=finding.tool_name and redact(finding.tool_name),
        pointer=redact(finding.pointer),
        details={k: redact(v) if isinstance(v, str) else v for k, v in finding.details.items()},
    )


def check_failed(what: str, error: Exception, event: Event | None, index: int) -> Finding:
    # Only our own errors are quoted: another exception's text may hold the input.
    cause = str(error) if isinstance(error, AgentGuardError) else f"it raised {type(error).__name__}"
    return Finding(
        rule_id=CHECK_FAILED,
        severity=CheckFailed.severity,
        message=f"{what}: {cause}",
        step_id=getattr(event, "step_id", None),
        tool_name=getattr(event, "tool_name", None),
        remedy=CheckFailed.remedy,
        event_index=index,
        line=event.line if event else None,
    )
