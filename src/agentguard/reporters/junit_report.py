"""The audit in JUnit XML: a suite per trace, a case per broken rule."""

from collections.abc import Iterator
from itertools import chain
from typing import Literal

from agentguard.audit.report import Problem, Report, TraceResult
from agentguard.models import CHECK_FAILED, Evidence, Finding
from agentguard.reporters import wording
from agentguard.reporters.junit_xml import Case, Suite, junit_document
from agentguard.reporters.wording import counted, place


def render(report: Report) -> Iterator[str]:
    suites = chain(
        (_trace_suite(report, trace) for trace in report.traces),
        (_problem_suite(problem, "error") for problem in report.errors),
        (_problem_suite(problem, "skipped") for problem in report.skipped),
    )
    if report.lacks_input and not report.errors:  # a report with no failing case would read as a pass
        suites = chain(suites, [_problem_suite(Problem("agentguard", None, "No trace was read."), "error")])
    return junit_document(suites)


def _trace_suite(report: Report, trace: TraceResult) -> Suite:
    failing: dict[str, list[Finding]] = {}
    output: list[str] = []
    for finding in trace.findings:
        if finding.fails(report.fail_on):
            failing.setdefault(finding.rule_id, []).append(finding)
        else:
            output += _describe(trace.source, finding)
    output += [f"Not understood: {text} ({counted(times, 'time')})" for text, times in trace.notices.items()]
    cases = [_rule_case(report, trace, findings) for _, findings in sorted(failing.items())]
    shown = (
        "session_id",
        "agent_name",
        "format",
        "profile",
        "tool_calls",
        "held_back",
        "ignored",
        "baselined",
    )
    return Suite(
        place(trace.source, trace.line if trace.line > 1 else None),
        cases or [Case(f"{trace.session_id}: all rules")],
        {name: getattr(trace, name) for name in shown},
        output,
    )


def _rule_case(report: Report, trace: TraceResult, findings: list[Finding]) -> Case:
    worst = max(findings, key=lambda finding: finding.severity)
    others = f" (and {len(findings) - 1:,} more)" if len(findings) > 1 else ""
    lines = [line for finding in findings for line in _describe(trace.source, finding)]
    return Case(
        f"{trace.session_id}: {worst.rule_id} {wording.rule_title(report, worst.rule_id)}".rstrip(),
        "error" if worst.rule_id == CHECK_FAILED else "failure",
        worst.rule_id,
        f"{worst.severity}: {worst.message}{others}",
        [*lines, f"Fix: {worst.remedy}"] if worst.remedy else lines,
    )


def _problem_suite(problem: Problem, outcome: Literal["error", "skipped"]) -> Suite:
    where = place(problem.source, problem.line)
    case = Case("read the input", outcome, "InputError", problem.message, [f"{where}: {problem.message}"])
    return Suite(where, [case])


def _describe(source: str, finding: Finding) -> Iterator[str]:
    yield f"{place(source, finding.line)}: {finding.severity} {finding.rule_id} {finding.message}"
    if context := ", ".join(filter(None, (wording.step(finding), wording.measurements(finding)))):
        yield f"  {context}"
    yield from _quote(finding.evidence)
    for related in finding.related:
        yield f"  {place(source, related.line)}: {related.message}  {wording.step(related)}".rstrip()
        yield from _quote(related.evidence)


def _quote(evidence: Evidence | None) -> Iterator[str]:
    if evidence:
        yield f"  | {evidence.before}«{evidence.match}»{evidence.after}"
