"""One conversation under guard."""

import os
import threading
import time
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from agentguard.engine import Session
from agentguard.engine.decision import content_field, content_of, decide
from agentguard.engine.policy_format import OnError
from agentguard.engine.session import check_failed
from agentguard.errors import AgentGuardError
from agentguard.evaluators.loops.step_budget import StepBudget
from agentguard.models import (
    Action,
    AssistantMessage,
    Document,
    Event,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
    Verdict,
)
from agentguard.models.json_value import to_plain
from agentguard.runtime import telemetry
from agentguard.runtime.masker import Masker
from agentguard.runtime.options import GuardOptions, Origin

MAX_OPEN_CALLS = 256
_UNCHECKED = "The event could not be checked"


class _State(Struct):
    run: str
    last_event: float = 0
    has_user: bool = False
    open_calls: list[tuple[int, str, str | None]] = []  # step, tool, call id


class QuestionWithChanges(Verdict, frozen=True):
    """An ASK whose content was also redacted or masked, so that a yes makes it a REDACT."""


class LiveSession:
    """Checks are thread-safe and never raise: a failure is an AG-000 verdict.

    A verdict of ASK leaves the call stopped until `approve` is called. An `unscoped` session mixes the
    calls of many requests, so the default step budget only reports there until a turn is started.
    """

    def __init__(self, options: GuardOptions, session_id: str, *, unscoped: bool = False) -> None:
        self.options = options
        self.session = session = Session(
            options.policy,
            profile=options.profile,
            workspace=options.workspace,
            schemas=options.schemas,
            protected_paths=options.protected_paths,
        )
        self._state = _State(os.urandom(6).hex())
        workspace = session.scope.environment.workspace
        self.origin = Origin(session_id, self._state.run, options.agent_name, session.profile, workspace)
        self.masker = Masker(options.policy.mask) if options.policy.mask != () else None
        self._waived = StepBudget.id if unscoped else None
        self._lock = threading.RLock()

    def check_input(self, text: Any) -> Verdict:
        return self._check(lambda now, given: UserMessage(_text(given), timestamp=now), text)

    def check_output(self, text: Any) -> Verdict:
        return self._check(lambda now, given: AssistantMessage(_text(given), timestamp=now), text)

    def check_system_prompt(self, text: Any) -> Verdict:
        return self._check(lambda now, given: SystemPrompt(_text(given), timestamp=now), text)

    def check_document(self, text: Any, source: str | None = None) -> Verdict:
        return self._check(lambda now, given: Document(_text(given), to_plain(source), timestamp=now), text)

    def check_tool_definition(self, name: str, description: str | None, parameters: Any = None) -> Verdict:
        return self._check(
            lambda now, given: ToolDefinition(_text(name), _text(given), to_plain(parameters), timestamp=now),
            description,
        )

    def check_tool_call(self, name: str, arguments: Any, call_id: str | None = None) -> Verdict:
        return self.start_call(name, arguments, call_id)[0]

    def start_call(self, name: str, arguments: Any, call_id: str | None = None) -> tuple[Verdict, int]:
        """The verdict on a call, and its step."""

        def request(now: float, given: Any) -> ToolRequest:
            plain, malformed = _arguments(given)
            identifier = None if call_id is None else _text(call_id)
            return ToolRequest(
                _text(name), plain, self.session.steps + 1, identifier, malformed, timestamp=now
            )

        with self._lock:
            return self._check(request, arguments), self.session.steps

    def check_tool_result(
        self,
        name: str,
        output: Any,
        call_id: str | None = None,
        *,
        error: Any = None,
        latency_ms: float | None = None,
        step_id: int | None = None,
    ) -> Verdict:
        def result(now: float, given: Any) -> ToolResult:
            plain = None if output is None else to_plain(given)
            tool, latency = _text(name), None if latency_ms is None else float(latency_ms)
            step = self._close_call(tool, None if call_id is None else _text(call_id), step_id)
            return ToolResult(tool, plain, step, _text(error) or None, latency, timestamp=now)

        return self._check(result, error if output is None and error else output)

    def check_event(self, event: Event) -> Verdict:
        """Check an event that a reader built. Its steps must count on from `session.steps`."""
        return self._check(lambda _now, _given: event, content_of(event))

    def new_turn(self) -> None:
        """Start the per-turn budgets again, as a user message would."""
        self._check(lambda now, _given: UserMessage("", timestamp=now), "")

    def approve(self, step_id: int) -> None:
        """Note that a call with an ASK verdict is going ahead."""
        with self._lock:
            if step_id == self.session.steps:
                self.session.scope.last_call_blocked = False
            for recorder in self.options.recorders:
                recorder.approve(self.origin, step_id)

    def would_stop(self, name: str, text: str) -> bool:
        """Whether `text` as a result would be stopped or changed, without making it part of the session."""
        blank, event = self.session.blank(), ToolResult(name, text)
        return decide(blank, event, blank.observe(event), self.options.fail_on).action is not Action.ALLOW

    def end(self) -> None:
        for recorder in self.options.recorders:
            recorder.end(self.origin)

    def snapshot(self) -> bytes:
        """All state, for `restore`. If the policy masks personal data, that data is in it."""
        with self._lock:
            masks = self.masker.snapshot() if self.masker else b""
            return msgspec.msgpack.encode((self.session.snapshot(), self._state, masks))

    def restore(self, snapshot: bytes) -> None:
        try:
            engine, state, masks = msgspec.msgpack.decode(snapshot, type=tuple[bytes, _State, bytes])
        except msgspec.DecodeError as error:
            raise AgentGuardError(f"The saved session is damaged ({error}). Start a new one.") from None
        with self._lock:
            self.session.restore(engine)
            self._state, self.origin = state, replace(self.origin, run=state.run)
            if self.masker and masks:
                self.masker.restore(masks)

    def failure(self, what: str, error: Exception, original: Any) -> Verdict:
        """The verdict when the guard itself fails."""
        finding = check_failed(what, error, None, self.session.events)
        reason = f"{finding.rule_id}: {finding.message.rstrip('.')}. {finding.remedy}"
        if self.options.monitor or self.options.policy.on_error is OnError.ALLOW:
            return Verdict(Action.ALLOW, (finding,), original, reason)
        return Verdict(Action.BLOCK, (finding,), None, reason)

    def _check(self, build: Callable[[float, Any], Event], original: Any) -> Verdict:
        started, event, unreadable = time.time(), None, None
        with self._lock:
            try:
                try:
                    event = build(started, original)
                except Exception as error:  # the attempt is still counted and recorded, without its content
                    event, unreadable = build(started, None), error
                if type(event) is ToolRequest and self._has_been_idle(started):
                    self._judge(UserMessage("", timestamp=started), "")
                verdict = self._judge(event, original, unreadable)
            except Exception as error:
                verdict = self.failure(_UNCHECKED, error, original)
            self._state.last_event = started
        telemetry.report(self.origin, event, verdict, started)
        return verdict

    def _has_been_idle(self, now: float) -> bool:
        state = self._state
        return not state.has_user and 0 < state.last_event < now - self.options.idle_turn_seconds

    def _judge(self, event: Event, original: Any, unreadable: Exception | None = None) -> Verdict:
        options, masker, changed = self.options, None if self.options.monitor else self.masker, False
        if masker and isinstance(event, ToolRequest | AssistantMessage):
            restored = masker.unmask(content_of(event))
            if changed := restored != content_of(event):
                event, original = replace(event, **{content_field(event): restored}), restored
        findings = self.session.observe(event)
        if unreadable is not None:
            findings.append(check_failed(_UNCHECKED, unreadable, event, self.session.events - 1))
        if not findings:
            verdict = Verdict(Action.ALLOW, (), original)
        else:
            verdict = decide(self.session, event, findings, options.fail_on, self._waived)
            if options.monitor or verdict.action is Action.ALLOW:
                verdict = Verdict(Action.ALLOW, verdict.findings, original, verdict.reason)
            elif unreadable is not None:  # nobody can approve or redact what could not be read
                verdict = Verdict(Action.BLOCK, verdict.findings, None, verdict.reason)
        if masker:
            verdict = masker.applied(event, verdict, changed)
        if verdict.action is Action.ASK and (changed or verdict.content != content_of(event)):
            verdict = QuestionWithChanges(*msgspec.structs.astuple(verdict))
        event = self._note(event, verdict)
        for recorder in options.recorders:
            try:
                recorder.record(self.origin, event, verdict)
            except Exception as error:
                verdict = self._unrecorded(verdict, error)
        return verdict

    def _unrecorded(self, verdict: Verdict, error: Exception) -> Verdict:
        """A full disk may add a block, but must never lift one or undo a redaction."""
        failure = self.failure("The event could not be recorded", error, None)
        return replace(
            failure if failure.blocked else verdict,
            findings=verdict.findings + failure.findings,
            reason=f"{verdict.reason} {failure.reason}".lstrip(),
        )

    def _note(self, event: Event, verdict: Verdict) -> Event:
        state = self._state
        if type(event) is ToolRequest:
            if verdict.action is not Action.BLOCK:
                state.open_calls.append((event.step_id, event.tool_name, event.call_id))
                if len(state.open_calls) > MAX_OPEN_CALLS:
                    del state.open_calls[0]
            if verdict.findings and verdict.blocked:
                self.session.scope.last_call_blocked = True
                return replace(event, blocked=True)
        elif type(event) is UserMessage and event.text:
            state.has_user, self._waived = True, None
        return event

    def _close_call(self, name: str, call_id: str | None, step_id: int | None) -> int | None:
        """Newest first, so that a call whose result never came cannot shift every later pairing."""
        calls = self._state.open_calls
        for position in range(len(calls) - 1, -1, -1):
            step, tool, identifier = calls[position]
            if step == step_id if step_id else tool == name and call_id in (None, identifier):
                del calls[position]
                return step
        return step_id


def _text(value: Any) -> str:
    plain = to_plain(value)
    if isinstance(plain, str):
        return plain
    return "" if plain is None else msgspec.json.encode(plain).decode()


def _arguments(value: Any) -> tuple[Any, bool]:
    """Plain arguments, and whether they are broken JSON. Providers hand them over as JSON text."""
    plain = to_plain({} if value is None else value)
    if type(plain) is not str or not plain.lstrip().startswith("{"):
        return plain, False
    from agentguard.files.json import parse_json

    try:
        return to_plain(parse_json(plain)), False
    except ValueError:
        return plain, True
