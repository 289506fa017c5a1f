"""The complete report, for programs."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import asdict

from agentguard._version import __version__
from agentguard.audit.report import REPORT_VERSION, Report, Summary, Tally, TraceResult, ranked
from agentguard.models import Severity
from agentguard.reporters.json_text import Streamed, json_pieces
from agentguard.reporters.wording import WORST_FIRST


def render(report: Report) -> Iterator[str]:
    return json_pieces(
        Streamed(
            version=REPORT_VERSION,
            agentguard_version=__version__,
            passed=report.passed,
            complete=report.complete,
            fail_on=report.fail_on,
            summary=_summary(report.summary),
            traces=map(_trace, report.traces),
            errors=iter(report.errors),
            skipped=iter(report.skipped),
        )
    )


def _trace(trace: TraceResult) -> dict[str, object]:
    return {
        "source": trace.source,
        "line": trace.line,
        "session_id": trace.session_id,
        "agent_name": trace.agent_name,
        "format": trace.format,
        "profile": trace.profile,
        "profile_is_automatic": trace.profile_is_automatic,
        "tool_calls": trace.tool_calls,
        "passed": trace.passed,
        "held_back": trace.held_back,
        "ignored": trace.ignored,
        "baselined": trace.baselined,
        "notices": trace.notices,
        "findings": [
            asdict(finding) | {"fingerprint": fingerprint}
            for finding, fingerprint in zip(trace.findings, trace.fingerprints, strict=True)
        ],
        **({"explanations": list(map(asdict, trace.explanations))} if trace.explanations else {}),
    }


def _summary(summary: Summary) -> dict[str, object]:
    return {
        "traces": summary.traces,
        "failed": summary.failed,
        "tool_calls": summary.tool_calls,
        "findings": summary.findings,
        "severities": _severities(summary.severities),
        "held_back": summary.held_back,
        "ignored": summary.ignored,
        "baselined": summary.baselined,
        "notices": dict(summary.notices),
        "by_rule": _table(summary.by_rule),
        "by_tool": _table(summary.by_tool),
        "by_agent": _table(summary.by_agent),
    }


def _table(table: dict[str, Tally]) -> dict[str, object]:
    return {
        name: {"findings": row.findings, "traces": row.traces, "severities": _severities(row.severities)}
        for name, row in ranked(table)
    }


def _severities(counts: Counter[Severity]) -> dict[str, int]:
    return {severity.value: counts[severity] for severity in WORST_FIRST}
