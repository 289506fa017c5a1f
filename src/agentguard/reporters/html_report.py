"""The interactive report. The page is complete without its script, which searches, filters and sorts."""

from collections import Counter
from collections.abc import Iterator
from heapq import nsmallest
from itertools import islice

from msgspec import Struct

from agentguard.audit.report import (
    NO_TOOL,
    OTHERS,
    EventValue,
    MarkedValue,
    Moment,
    Report,
    Tally,
    TraceResult,
    ranked,
)
from agentguard.models import Finding, Severity
from agentguard.reporters import wording
from agentguard.reporters.page import render_page, visible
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
    position: int  # in the files
    is_whole: bool  # a search sees all of it
    steps: dict[int, _Step]  # by event index


class _Listing:
    """The traces that fit the page, worst first. The counts are final once it has been iterated."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.traces = self.findings = 0
        self._texts: dict[str, int] = {}  # traces share prompts and results, so each is held once
        self._unshown: list[list[tuple[int, str, int]]] = []

    def __iter__(self) -> Iterator[_Listed]:
        for position, trace in self._worst_first():
            room = min(MAX_FINDINGS_PER_TRACE, MAX_FINDINGS - self.findings)
            findings = sorted(trace.findings, key=lambda finding: finding.severity, reverse=True)[:room]
            self.traces += 1
            self.findings += len(findings)
            rule_ids = list(dict.fromkeys(finding.rule_id for finding in findings))
            steps = _steps(trace, findings)
            self._unshown.append([self._indexed(v) for v in trace.values if not _is_shown(v, steps)])
            is_whole = trace.has_all_values and len(findings) == len(trace.findings)
            yield _Listed(trace, findings, rule_ids, position, is_whole, steps)

    def unshown(self) -> dict[str, object]:
        """For the search: each listed trace's events that its timeline shortens or leaves out."""
        return {"texts": list(map(visible, self._texts)), "traces": self._unshown}

    def _indexed(self, value: EventValue) -> tuple[int, str, int]:
        label = visible(f"{_KINDS[value.kind]} {value.tool_name or ''}".strip())
        return value.event_index, label, self._texts.setdefault(value.text, len(self._texts))

    def _worst_first(self) -> list[tuple[int, TraceResult]]:
        """Only ranks are held while all traces are read, as the traces may not fit in memory."""
        ranks = ((_rank(trace), n, len(trace.findings)) for n, trace in enumerate(self._report.traces))
        chosen, findings = dict[int, int](), 0
        for _, position, count in nsmallest(MAX_TRACES, ranks):
            if count and findings >= MAX_FINDINGS:
                break
            chosen[position], findings = len(chosen), findings + min(count, MAX_FINDINGS_PER_TRACE)
        listed = [entry for entry in enumerate(self._report.traces) if entry[0] in chosen]
        return sorted(listed, key=lambda entry: chosen[entry[0]])


def _rank(trace: TraceResult) -> list[int]:
    """The lowest is an attack that led to a call. Next come the most findings of the worst severity."""
    severities = Counter(finding.severity for finding in trace.findings)
    return [-trace.attack_led_to_call, *(-severities[severity] for severity in WORST_FIRST)]


def _is_shown(value: EventValue, steps: dict[int, _Step]) -> bool:
    step = steps.get(value.event_index)
    return step is not None and value.text == "\n".join(passage.text for passage in step.moment.passages)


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
