"""One conversation under guard. Every live front gives its events to `LiveSession.check`."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from agentguard.engine import Session
from agentguard.engine.decision import content_field, content_of, decide
from agentguard.engine.policy_format import OnError
from agentguard.engine.session import check_failed
from agentguard.evaluators.analysis.result_status import failed
from agentguard.evaluators.loops.history import forget_unanswered
from agentguard.evaluators.loops.step_budget import StepBudget, Steps
from agentguard.evaluators.rail_block import rail_block
from agentguard.forking import LockOrder, fork_safe_lock
from agentguard.models import (
    CHECK_FAILED,
    Action,
    AssistantMessage,
    Event,
    Finding,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
    Verdict,
)
from agentguard.models.answers import ModelAnswers
from agentguard.models.events import UNKNOWN_TOOL
from agentguard.runtime import telemetry
from agentguard.runtime.masker import Masker
from agentguard.runtime.options import GuardOptions, Origin
from agentguard.runtime.plain_events import call_key, plain_event
from agentguard.runtime.principal import principal_of
from agentguard.runtime.snapshot import SessionState, read_snapshot

MAX_OPEN_CALLS = 256
FROM_THE_MODEL = (AssistantMessage, ToolRequest)
_UNCHECKED = "The event could not be checked"


class LiveSession:
    """Checks are thread-safe and never raise: a failure is an AG-000 verdict.

    A verdict of ASK leaves the call stopped until `approve` is called. An `unscoped` session mixes the
    calls of many requests, so the default step budget only reports there until a turn is started.
    A front that cannot both change what the model reads and restore what it writes turns `masks` off.
    """

    def __init__(
        self, options: GuardOptions, session_id: str, *, unscoped: bool = False, masks: bool = True
    ) -> None:
        self.options = options
        self._engine = engine = Session(
            options.policy,
            profile=options.profile,
            workspace=options.workspace,
            schemas=options.schemas,
            protected_paths=options.protected_paths,
        )
        self.state = SessionState(os.urandom(6).hex(), session_id)
        workspace = engine.scope.environment.workspace
        self.origin = Origin(session_id, self.state.run, options.agent_name, engine.profile, workspace)
        self.masks = masks and not options.monitor and options.policy.mask != ()
        self._masker = Masker(options.policy.mask) if self.masks else None
        self._waived = StepBudget.id if unscoped else None
        self._held: dict[bytes, tuple[Verdict, int]] = {}
        self.principal = options.principal  # of calls that no surrounding block names one for
        self.lock = fork_safe_lock(self, "lock", LockOrder.SESSION)

    def check(
        self,
        event: Event,
        *,
        past: bool = False,
        blocked_by: str | None = None,
        found: Sequence[Finding] = (),
    ) -> Verdict:
        """The verdict on the next event. The session numbers a call, and pairs a result with its call.

        The event's fields may hold any Python value, and an ALLOW passes on that same value.
        A `past` reply or call is on its way back to the model as history. One that the rail
        `blocked_by` has stopped is checked and recorded, and stays blocked. What the front has `found`
        in files that the event loads is judged with it.
        """
        started, original, unreadable = time.time(), content_of(event), None
        with self.lock:
            if type(event) is ToolDefinition and self._is_only_a_name(event):
                return Verdict(Action.ALLOW, (), original)
            step = self._engine.steps + 1
            principal = (
                principal_of(self.origin.session_id, self.principal) if type(event) is ToolRequest else None
            )
            try:
                try:
                    event = plain_event(event, started, step, principal)
                except Exception as error:  # the attempt is still counted and recorded, without its content
                    event, unreadable = plain_event(_emptied(event), started, step, principal), error
                if type(event) is ToolRequest and self._has_been_idle(started):
                    self._judge(UserMessage("", timestamp=started), "")
                elif type(event) is ToolResult:
                    event = self._paired(event)
                    if past and event.step_id and not failed(event):
                        self._engine.charge(event.step_id)
                verdict = self._judge(event, original, unreadable, blocked_by, past, found)
                if past and isinstance(event, FROM_THE_MODEL):
                    verdict = self._as_history(event, verdict)
            except Exception as error:
                verdict = self.failure(_UNCHECKED, error, original)
            self.state.last_event = started
        telemetry.report(self.origin, event, verdict, started)
        return verdict

    def start_call(self, call: ToolRequest, found: Sequence[Finding] = ()) -> tuple[Verdict, int]:
        """`check`, and the step that the call was given."""
        with self.lock:
            held = self._held.pop(call_key(call), None) if self._held else None
            return held or (self.check(call, found=found), self._engine.steps)

    def hold(self, call: ToolRequest, verdict: Verdict, step: int) -> None:
        """Keep a verdict for this call's next `start_call`, so that a resumed call is the same step."""
        with self.lock:
            self._held[call_key(call)] = verdict, step
            if len(self._held) > MAX_OPEN_CALLS:
                del self._held[next(iter(self._held))]

    def held(self, call: ToolRequest) -> tuple[Verdict, int] | None:
        return self._held.get(call_key(call))

    def approve(self, step_id: int, *, has_run: bool = False) -> bool:
        """Let a call with an ASK verdict go ahead. False if others have since used up its tool's limits."""
        with self.lock:
            if has_run:
                self._engine.charge(step_id)
            if not self._engine.resume(step_id):
                return False
            for recorder in self.options.recorders:
                recorder.approve(self.origin, step_id)
            return True

    def withdraw(self, after_step: int) -> None:
        """Note that no call since this step will run, because the reply that made them was refused."""
        with self.lock:
            for step_id in range(after_step + 1, self._engine.steps + 1):
                self._engine.stop(step_id)

    def retry(self) -> None:
        """Note that the last reply was lost. The policy's limits still count its calls, in case they ran."""
        with self.lock:
            scope = self._engine.scope
            scope.state(Steps).add(scope, -forget_unanswered(scope))

    def probe(self, *, blank: bool = False) -> Callable[[Event], bool]:
        """Tests whether the rules would stop or cut events, on a copy of the session or on a `blank` one."""
        engine = self._engine.blank()
        if not blank:
            with self.lock:
                engine.restore(self._engine.snapshot())

        def objects_to(event: Event) -> bool:
            verdict = decide(engine, event, engine.observe(event), self.options.fail_on)
            return verdict.action is not Action.ALLOW

        return objects_to

    def fork(self) -> "LiveSession":
        """A copy that records nothing."""
        fork = LiveSession(
            replace(self.options, recorders=(), overrule=None), self.origin.session_id, masks=self.masks
        )
        fork.restore(self.snapshot())
        return fork

    def mask(self, content: Any) -> Any:
        return self._masker.mask(content) if self._masker else content

    def unmask(self, content: Any) -> Any:
        return self._masker.unmask(content) if self._masker else content

    @property
    def step_count(self) -> int:
        return self._engine.steps

    @property
    def event_count(self) -> int:
        return self._engine.events

    def definition(self, tool_name: str) -> ToolDefinition | None:
        return self._engine.scope.definitions.get(tool_name)

    def described(self, rule_ids: Iterable[str]) -> str:
        """These rules by id and summary, which say nothing of what they found."""
        rules = self._engine.plan.rules
        return ", ".join(f"{name} ({rules[name].summary})" if name in rules else name for name in rule_ids)

    def end(self) -> None:
        for recorder in self.options.recorders:
            recorder.end(self.origin)

    def snapshot(self) -> bytes:
        """All state, for `restore`. If the policy masks personal data, that data is in it."""
        with self.lock:
            state = replace(self.state)
            state.engine, state.masks = (
                self._engine.snapshot(),
                self._masker.snapshot() if self._masker else b"",
            )
            return msgspec.msgpack.encode(state)

    def restore(self, snapshot: bytes) -> None:
        state = read_snapshot(snapshot)
        with self.lock:
            self._engine.restore(state.engine)
            if self._masker and state.masks:
                self._masker.restore(state.masks)
            state.name, state.engine, state.masks = state.name or self.origin.session_id, b"", b""
            self.state = state
            self.origin = replace(self.origin, session_id=self.state.name, run=state.run)

    def failure(self, what: str, error: Exception, original: Any) -> Verdict:
        """The verdict when the guard itself fails."""
        finding = check_failed(what, error, None, self._engine.events)
        reason = f"{finding.rule_id}: {finding.message.rstrip('.')}. {finding.remedy}"
        if self.options.monitor or self.options.policy.on_error is OnError.ALLOW:
            return Verdict(Action.ALLOW, (finding,), original, reason)
        return Verdict(Action.BLOCK, (finding,), None, reason)

    def _is_only_a_name(self, tool: ToolDefinition) -> bool:
        """A remote tool's call names it again, which must not replace what its server said of it."""
        is_bare = tool.partial and not tool.description and tool.parameters is None
        return is_bare and self.definition(tool.name) is not None

    def _has_been_idle(self, now: float) -> bool:
        state = self.state
        return not state.has_user and 0 < state.last_event < now - self.options.idle_turn_seconds

    def _judge(
        self,
        event: Event,
        original: Any,
        unreadable: Exception | None = None,
        rail: str | None = None,
        past: bool = False,
        found: Sequence[Finding] = (),
    ) -> Verdict:
        options, masker, changed = self.options, self._masker, False
        if masker and isinstance(event, FROM_THE_MODEL):
            restored = masker.unmask(content_of(event))
            if changed := restored != content_of(event):
                event, original = replace(event, **{content_field(event): restored}), restored
        findings, answers = self._observe(event, past)
        findings += found
        if unreadable is not None:
            findings.append(check_failed(_UNCHECKED, unreadable, event, self._engine.events - 1))
        if not findings:
            verdict = Verdict(Action.ALLOW, (), original)
        else:
            verdict = decide(self._engine, event, findings, options.fail_on, self._waived)
            if options.monitor or verdict.action is Action.ALLOW:
                verdict = Verdict(Action.ALLOW, verdict.findings, original, verdict.reason)
            elif unreadable is not None:  # nobody can approve or redact what could not be read
                verdict = Verdict(Action.BLOCK, verdict.findings, None, verdict.reason)
        if rail is not None:
            finding = rail_block(rail, self._engine.events - 1)
            verdict = Verdict(Action.BLOCK, (*verdict.findings, finding), None, f"{finding.message}.")
        if masker:
            verdict = masker.applied(event, verdict, changed)
        if verdict.action is Action.ASK and (changed or verdict.content != content_of(event)):
            verdict = replace(verdict, rewritten=True)
        return self._settle(event, verdict, answers)

    def _settle(self, event: Event, verdict: Verdict, answers: ModelAnswers | None) -> Verdict:
        options = self.options
        if options.overrule and verdict.action is not Action.ALLOW and type(event) is ToolRequest:
            verdict = options.overrule(self.origin, event, verdict)
        event = self._note(event, verdict)
        for recorder in options.recorders:
            try:
                recorder.record(self.origin, event, verdict, answers)
            except Exception as error:
                verdict = self._unrecorded(verdict, error)
        return verdict

    def _observe(self, event: Event, past: bool) -> tuple[list[Finding], ModelAnswers | None]:
        findings = self._engine.observe(event)
        if not self.options.policy.has_models:
            return findings, None
        from agentguard.engine.consultation import consult

        return consult(self._engine, event, findings, past=past)

    def _as_history(self, event: Event, verdict: Verdict) -> Verdict:
        """A budget or a schema cannot undo an earlier step. Only what is unsafe to repeat is taken out."""
        if verdict.blocked:
            unsafe = list(filter(self._is_unsafe, verdict.findings))
            verdict = replace(
                decide(self._engine, event, unsafe, self.options.fail_on), findings=verdict.findings
            )
        if verdict.blocked or not self._masker:
            return verdict
        masked = self._masker.mask(verdict.content)
        return replace(
            verdict, action=Action.ALLOW if masked == content_of(event) else Action.REDACT, content=masked
        )

    def _is_unsafe(self, finding: Finding) -> bool:
        return finding.rule_id == CHECK_FAILED or self._engine.plan.rules[finding.rule_id].security

    def _unrecorded(self, verdict: Verdict, error: Exception) -> Verdict:
        """A full disk may add a block, but must never lift one or undo a redaction."""
        failure = self.failure("The event could not be recorded", error, None)
        return replace(
            failure if failure.blocked else verdict,
            findings=verdict.findings + failure.findings,
            reason=f"{verdict.reason} {failure.reason}".lstrip(),
        )

    def _note(self, event: Event, verdict: Verdict) -> Event:
        state = self.state
        if type(event) is ToolRequest:
            calls, call = state.open_calls, (event.step_id, event.tool_name, event.call_id)
            if verdict.action is not Action.BLOCK:
                calls.append(call)
            elif event.call_id:  # a history may show that it ran after all; any other call is preferred
                calls.insert(0, call)
            if len(calls) > MAX_OPEN_CALLS:
                del calls[0]
            if verdict.findings and verdict.blocked:
                self._engine.stop(event.step_id)
                return replace(event, blocked=True)
        elif type(event) is UserMessage and event.text:
            state.has_user, self._waived = True, None
            self._held.clear()
        return event

    def _paired(self, result: ToolResult) -> ToolResult:
        """Newest first, so that a call whose result never came cannot shift every later pairing."""
        calls, name, call_id = self.state.open_calls, result.tool_name, result.call_id
        for position in range(len(calls) - 1, -1, -1):
            step, tool, identifier = calls[position]
            if result.step_id:
                answers = step == result.step_id
            else:
                answers = call_id == identifier and name in (tool, UNKNOWN_TOOL) if call_id else name == tool
            if answers:
                del calls[position]
                return replace(result, tool_name=tool, step_id=step)
        return result


def _emptied(event: Event) -> Event:
    return replace(event, **{content_field(event): None})
