"""The interactive report. The page is complete without its script, which only filters."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from agentguard.audit.report import NO_TOOL, OTHERS, MarkedValue, Moment, Report, Tally, TraceResult, ranked
from agentguard.audit.spool import Spool
from agentguard.models import Finding, Severity
from agentguard.reporters import wording
from agentguard.reporters.page import render_page
from agentguard.reporters.wording import WORST_FIRST

MAX_TRACES = 10_000
MAX_FINDINGS = 20_000
MAX_FINDINGS_PER_TRACE = 500
_PROBLEMS_SHOWN = 200
_BARS = 8
_PREVIEW_CHARS = 120
_KINDS = {
    "system": "System prompt",
    "user": "User",
    "assistant": "Assistant",
    "definition": "Tool definition",
    "call": "Call",
    "result": "Result",
    "document": "Document",
}


class _Step(Struct):
    moment: Moment
    label: str
    preview: str
    findings: list[Finding]
    is_source: bool  # another event's finding points here


class _Listed(Struct):
    """A trace as the page lists it."""

    trace: TraceResult
    findings: list[Finding]  # worst first
    rule_ids: list[str]
    steps: dict[int, _Step]  # by event index


class _Listing:
    """The traces that fit the page, worst first. The counts are final once it has been iterated."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.traces = self.findings = 0

    def __iter__(self) -> Iterator[_Listed]:
        for trace in islice(self._worst_first(), MAX_TRACES):
            room = min(MAX_FINDINGS_PER_TRACE, MAX_FINDINGS - self.findings)
            if trace.findings and not room:
                return
            findings = sorted(trace.findings, key=lambda finding: finding.severity, reverse=True)[:room]
            self.traces += 1
            self.findings += len(findings)
            rule_ids = list(dict.fromkeys(finding.rule_id for finding in findings))
            yield _Listed(trace, findings, rule_ids, _steps(trace, findings))

    def _worst_first(self) -> Iterator[TraceResult]:
        buckets: dict[Severity | None, Spool[TraceResult]] = {
            worst: Spool() for worst in (*WORST_FIRST, None)
        }
        for trace in self._report.traces:
            bucket = buckets[max((finding.severity for finding in trace.findings), default=None)]
            if len(bucket) < MAX_TRACES:
                bucket.append(trace, 1 + len(trace.findings))
        for bucket in buckets.values():
            yield from bucket


class _Bar(Struct):
    name: str
    tally: Tally
    segments: list[tuple[Severity, float, float]]  # with start and length, in percent


def render(report: Report) -> Iterator[str]:
    summary = report.summary
    tables = {"rule": summary.by_rule, "tool": summary.by_tool, "agent": summary.by_agent}
    return render_page(
        "audit",
        report=report,
        summary=summary,
        listing=_Listing(report),
        choices={key: sorted(table.keys() - {OTHERS}) for key, table in tables.items()},
        charts={key: _bars(table) for key, table in tables.items()},
        bars_shown=_BARS,
        errors=list(islice(report.errors, _PROBLEMS_SHOWN)),
        skipped=list(islice(report.skipped, _PROBLEMS_SHOWN)),
        no_tool=NO_TOOL,
        marked=_marked,
    )


def _bars(table: dict[str, Tally]) -> list[_Bar]:
    rows = [(name, tally) for name, tally in ranked(table) if tally.findings]
    bars = []
    for name, tally in rows:
        segments, start = [], 0.0
        for severity, findings in wording.by_severity(tally.severities):
            length = 100 * findings / rows[0][1].findings
            segments.append((severity, round(start, 2), round(max(length, 0.5), 2)))
            start += length
        bars.append(_Bar(name, tally, segments))
    return bars


def _steps(trace: TraceResult, findings: list[Finding]) -> dict[int, _Step]:
    by_event: dict[int | None, list[Finding]] = {}
    for finding in findings:
        by_event.setdefault(finding.event_index, []).append(finding)
    sources = {related.event_index for finding in findings for related in finding.related}
    steps = {}
    for moment in trace.timeline.moments if trace.timeline else ():
        index = moment.event_index
        preview = " ".join(" ".join(passage.text for passage in moment.passages).split())
        steps[index] = _Step(
            moment,
            _KINDS[moment.kind],
            wording.shortened(preview, _PREVIEW_CHARS),
            by_event.get(index, []),
            index in sources,
        )
    return steps


def _marked(passage: MarkedValue) -> Iterator[tuple[str, str]]:
    """The passage as pairs of plain text and the evidence that follows it."""
    position = 0
    for start, end in passage.marks:
        yield passage.text[position:start], passage.text[start:end]
        position = end
    yield passage.text[position:], ""
