"""Does one task. This is all that a worker runs, here or on another machine."""

import io
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from msgspec import Struct

from agentguard.adapters.io.batches import LineBatch, read_batch
from agentguard.adapters.reading import Item, NotATraceError, read_traces
from agentguard.audit.evaluate import evaluate_trace
from agentguard.audit.locations import Locator
from agentguard.audit.report import Problem, TraceResult
from agentguard.audit.tasks import AuditTask, Counted, Part
from agentguard.detect.secrets.redaction import redact
from agentguard.detect.text.rewrite import label
from agentguard.engine import Policy
from agentguard.errors import AgentGuardError, TraceError
from agentguard.models import AgentTrace, Profile, ToolDefinition
from agentguard.models.json_value import well_formed

_NAME_CHARS = 200
_PERSONAL_DATA = "AG-009-B"  # a policy that looks for it does not want it in a report


class TaskResult(Struct):
    """What came of a task."""

    size: int
    results: list[TraceResult] = []
    errors: list[Problem] = []
    skipped: list[Problem] = []


class Auditor(Struct, frozen=True, kw_only=True):
    policy: Policy
    schemas: Mapping[str, ToolDefinition] | None = None
    input_format: str | None = None
    measures: bool = False
    destinations: bool = False
    accept_unread: bool = False
    explain: bool = False

    def __call__(self, task: AuditTask) -> TaskResult:
        outcome = TaskResult(sum(part.size for part in task.parts))
        for part in task.parts:
            try:
                self._audit_part(part, task, outcome)
            except Exception as error:  # a fault in one file must not cost the others their results
                outcome.errors.append(Problem(part.file.source, None, _failure(error)))
        return outcome

    def _audit_part(self, part: Part, task: AuditTask, outcome: TaskResult) -> None:
        source, results, faults = part.file.source, [], []
        locator = Locator(part.content.first_line if isinstance(part.content, LineBatch) else 1)
        for item in self._items(part):
            if isinstance(item, TraceError):
                faults.append(item)
                continue
            try:
                result = self._result(item, part, task)
                locator.add(result, item)
                results.append(result)
            except Exception as error:
                faults.append(TraceError(_failure(error), line=item.line))
        if locator:
            locator.resolve(_opened(part))
        outcome.results += results
        problems = [Problem(source, fault.line, redact(well_formed(fault.message))) for fault in faults]
        if not faults or results or part.file.named or isinstance(part.content, LineBatch):
            outcome.errors += problems
        elif isinstance(faults[0], NotATraceError):
            outcome.skipped += problems
        elif part.file.looks_like_trace:
            outcome.errors += problems
        else:  # such as a README or a TOML file that starts with a bracket
            outcome.skipped.append(Problem(source, None, "is not a trace: it cannot be read as JSON."))

    def _items(self, part: Part) -> Iterator[Item]:
        if isinstance(part.content, LineBatch):
            return read_batch(part.content)
        return read_traces(_opened(part), self.input_format)

    def _result(self, trace: AgentTrace, part: Part, task: AuditTask) -> TraceResult:
        evaluation = evaluate_trace(
            trace,
            policy=self.policy,
            schemas=self.schemas,
            accept_unread=self.accept_unread,
            explain=self.explain,
        )
        result = TraceResult(
            source=part.file.source,
            line=trace.line or 1,
            session_id=_name(trace.session_id),
            agent_name=_name(trace.agent_name),
            format=trace.format,
            profile=evaluation.profile,
            profile_is_automatic=self.policy.profile is None and evaluation.profile is not Profile.DEFAULT,
            tool_calls=len(trace.tool_calls),
            passed=evaluation.passed,
            findings=evaluation.findings,
            notices={_name(notice): times for notice, times in trace.notices.items()},
            held_back=evaluation.held_back,
            ignored=evaluation.ignored,
            explanations=evaluation.explanations,
        )
        if wanted := task.quotes:
            from agentguard.audit.timeline import MaskedTrace

            masked = MaskedTrace(trace, result.findings, partial(self._mask, evaluation.profile))
            if wanted.flagged_timelines if result.findings else wanted.clean_timelines:
                result.timeline = masked.timeline()
            if wanted.values or wanted.arguments:
                result.values = masked.values(only_calls=not wanted.values)
                result.has_all_values = wanted.values and masked.is_whole
        if self.destinations and result.findings:
            from agentguard.audit.destinations import destinations

            result.destinations = destinations(trace, result.findings, self.policy.plan(evaluation.profile))
        if self.measures:
            from agentguard.audit.measures import measure

            result.measures = measure(trace)
        return result

    def _mask(self, profile: Profile, text: str, key: str) -> str:
        for canary in self.policy.canaries.values():
            text = text.replace(canary, label("canary"))
        text = redact(text, key)
        if _PERSONAL_DATA in self.policy.plan(profile).rules:
            from agentguard.detect.pii.analyzer import redact_pii

            text = redact_pii(text, key=key)
        return text


def lost(task: AuditTask) -> TaskResult:
    """The outcome of a task that no worker survived."""
    message = "was not audited: every worker that tried it was killed. It may need more memory."
    return TaskResult(
        sum(part.size for part in task.parts),
        errors=[
            Problem(part.file.source, getattr(part.content, "first_line", None), message)
            for part in task.parts
        ],
    )


def _opened(part: Part) -> Any:
    if part.content is None:
        return part.file.path
    data = b"".join(part.content.lines) if isinstance(part.content, LineBatch) else part.content
    return Counted(part.file.source, io.BytesIO(data))


def _name(text: str) -> str:
    return redact(well_formed(text))[:_NAME_CHARS]


def _failure(error: Exception) -> str:
    # Only our own errors are quoted: another exception's text may hold the input.
    if isinstance(error, AgentGuardError):
        return f"could not be audited: {redact(str(error))}"
    if isinstance(error, MemoryError):
        return "could not be audited: it needs more memory. Save one trace on each line."
    return f"could not be audited ({type(error).__name__}). This is a bug; please report it."
