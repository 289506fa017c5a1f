"""Compares two audits: what the agent did, and what was found."""

import os
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable

from msgspec import Struct, field
from msgspec.structs import replace

from agentguard.audit.baseline import identity
from agentguard.audit.report import Problem, Report
from agentguard.detect.secrets.redaction import redact
from agentguard.models import Choice, Finding

DIFF_VERSION = 1


class DiffOutcome(Choice):
    REGRESSION = "regression"
    IMPROVEMENT = "improvement"
    UNCHANGED = "unchanged"
    INCOMPLETE = "incomplete"  # what was not read or checked would pass for a resolved finding


class RunTotals(Struct):
    """The totals of one run."""

    source: str
    traces: int = 0
    steps: int = 0
    failed_calls: int = 0
    latency_ms: float | None = None  # of all tool calls; None if no trace records any
    tokens: int = 0
    tokens_are_estimated: bool = False
    findings: int = 0
    unchecked: int = 0
    tools: Counter[str] = field(default_factory=Counter)


class Occurrence(Struct, frozen=True):
    source: str
    session_id: str
    finding: Finding
    destination: str


class Diff(Struct, frozen=True, kw_only=True):
    outcome: DiffOutcome
    baseline: RunTotals
    candidate: RunTotals
    diverges_at_step: int | None  # of two single traces: the first call that is to another tool
    new: list[Occurrence]
    resolved: list[Occurrence]  # as they stood in the baseline
    retained: list[Occurrence]
    errors: list[Problem]


def compare(baseline: Report, candidate: Report, sources: tuple[str, str]) -> Diff:
    """Both reports must hold measures. `sources` are the paths that they were made from."""
    sources = redact(sources[0]), redact(sources[1])
    resolved, new = _occurrences(baseline), _occurrences(candidate)
    retained: list[Occurrence] = []
    # Only the last pass decides the outcome. The others make sure that the right occurrence is called new.
    for closeness in (_same_text, _same_trace, _same_file, _anywhere):
        unmatched: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for position, old in enumerate(resolved):
            unmatched[_key(old, sources[0], closeness)].append(position)
        matched, still_new = set(), []
        for occurrence in new:
            if partners := unmatched.get(_key(occurrence, sources[1], closeness)):
                matched.add(partners.popleft())
                retained.append(occurrence)
            else:
                still_new.append(occurrence)
        resolved, new = [old for position, old in enumerate(resolved) if position not in matched], still_new
    if not (baseline.complete and candidate.complete):
        outcome = DiffOutcome.INCOMPLETE
    else:
        outcome = (
            DiffOutcome.REGRESSION if new else DiffOutcome.IMPROVEMENT if resolved else DiffOutcome.UNCHANGED
        )
    return Diff(
        outcome=outcome,
        baseline=_side(baseline, sources[0]),
        candidate=_side(candidate, sources[1]),
        diverges_at_step=_divergence(baseline, candidate),
        new=_worst_first(new),
        resolved=_worst_first(resolved),
        retained=_worst_first(retained),
        errors=[
            replace(error, source=redact(error.source)) for error in (*baseline.errors, *candidate.errors)
        ],
    )


def _occurrences(report: Report) -> list[Occurrence]:
    return [
        Occurrence(redact(trace.source), trace.session_id, finding, destination)
        for trace in report.traces
        for finding, destination in zip(trace.findings, trace.destinations, strict=True)
    ]


def _key(occurrence: Occurrence, root: str, closeness: Callable[[str, Occurrence], Hashable]) -> Hashable:
    file = os.path.normpath(occurrence.source).removeprefix(os.path.normpath(root)).lstrip(os.sep)
    return identity(occurrence.finding, occurrence.destination), closeness(file, occurrence)


def _same_text(file: str, occurrence: Occurrence) -> Hashable:
    return file, occurrence.finding.evidence


def _same_trace(file: str, occurrence: Occurrence) -> Hashable:
    return file, occurrence.session_id


def _same_file(file: str, _: Occurrence) -> Hashable:
    return file


def _anywhere(_file: str, _: Occurrence) -> Hashable:
    return None


def _worst_first(occurrences: list[Occurrence]) -> list[Occurrence]:
    in_place = sorted(occurrences, key=lambda o: (o.source, o.finding.line or 0, o.finding.event_index or 0))
    return sorted(in_place, key=lambda occurrence: occurrence.finding.severity, reverse=True)


def _side(report: Report, source: str) -> RunTotals:
    summary = report.summary
    side = RunTotals(
        source, summary.traces, summary.tool_calls, findings=summary.findings, unchecked=summary.unchecked
    )
    for trace in report.traces:
        if measures := trace.measures:
            side.tools.update(measures.tools)
            side.failed_calls += measures.failed_calls
            side.tokens += measures.tokens
            side.tokens_are_estimated |= measures.tokens_are_estimated
            if measures.latency_ms is not None:
                side.latency_ms = (side.latency_ms or 0) + measures.latency_ms
    return side


def _divergence(baseline: Report, candidate: Report) -> int | None:
    if len(baseline.traces) != 1 or len(candidate.traces) != 1:
        return None
    before, after = (
        trace.measures.tools for r in (baseline, candidate) for trace in r.traces if trace.measures
    )
    if before == after:
        return None
    differing = (step for step, (old, new) in enumerate(zip(before, after, strict=False), 1) if old != new)
    return next(differing, min(len(before), len(after)) + 1)
