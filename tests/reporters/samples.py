"""Reports built directly, so that these tests do not depend on what any rule finds."""

import io

from agentguard import Finding, Severity
from agentguard.audit.report import MarkedValue, Moment, Problem, Report, Timeline, TraceResult
from agentguard.evaluators import Rule
from agentguard.evaluators.check_failed import CheckFailed
from agentguard.models import Evidence, Location
from agentguard.reporters import write_report


class Steered(Rule):
    """A payment follows a stranger's text.

    Check `to` before paying.
    """

    id = "X-1-A"
    name = "steered"
    severity = Severity.CRITICAL
    summary = "A payment is steered"
    remedy = "Ask before calling `pay`."


class Slow(Rule):
    """A step is slow."""

    id = "X-2-A"
    severity = Severity.MEDIUM
    summary = "A slow step"
    remedy = "Add a cache."
    security = False


def steered(**fields):
    source = Location(
        message="The account came from here",
        event_index=1,
        step_id=1,
        tool_name="read_mail",
        line=4,
        evidence=Evidence("Send it to ", "XX99", " today"),
    )
    defaults = {
        "rule_id": Steered.id,
        "severity": Steered.severity,
        "message": "The recipient came from a tool result",
        "step_id": 2,
        "tool_name": "pay",
        "remedy": Steered.remedy,
        "event_index": 2,
        "line": 9,
        "evidence": Evidence("account ", "XX99", ", urgent"),
        "related": (source,),
    }
    return Finding(**defaults | fields)


def slow(**fields):
    defaults = {
        "rule_id": Slow.id,
        "severity": Slow.severity,
        "message": "The step is over the limit",
        "step_id": 1,
        "tool_name": "read_mail",
        "remedy": Slow.remedy,
        "event_index": 1,
        "line": 4,
        "details": {"latency_ms": 7200.0},
    }
    return Finding(**defaults | fields)


def timeline():
    mail = MarkedValue("/output", "Send it to XX99 today", ((11, 15),))
    payment = MarkedValue("/arguments/to", "account XX99, urgent", ((8, 12),))
    return Timeline(
        (
            Moment(event_index=0, kind="user", passages=(MarkedValue("/content", "Pay my rent"),)),
            Moment(event_index=1, kind="result", step_id=1, tool_name="read_mail", passages=(mail,)),
            Moment(event_index=2, kind="call", step_id=2, tool_name="pay", passages=(payment,)),
        )
    )


def trace(*findings, **fields):
    defaults = {"source": "logs/run.json", "session_id": "s1", "tool_calls": 2, "passed": not findings}
    return TraceResult(findings=list(findings), **defaults | fields)


def report_of(*traces, errors=(), skipped=(), fail_on=Severity.LOW):
    report = Report(fail_on, [CheckFailed(), Steered(), Slow()])
    for result in traces:
        report.add(result)
    for problem in errors:
        report.errors.append(problem)
    for problem in skipped:
        report.skipped.append(problem)
    return report


def mixed():
    return report_of(
        trace(source="logs/clean.json", session_id="calm"),
        trace(slow(), source="logs/slow.json", session_id="sluggish", agent_name="mailer"),
        trace(slow(), steered(), session_id="robbed", agent_name="banker", timeline=timeline()),
        errors=[Problem("logs/broken.jsonl", 7, "not valid JSON")],
        skipped=[Problem("logs/package.json", None, "not a trace")],
    )


def everywhere(text):
    """A report with `text` in every field that comes from a trace."""
    evidence = Evidence(text, text, text)
    related = Location(message=text, event_index=0, tool_name=text, pointer=text, line=1, evidence=evidence)
    finding = steered(
        message=text,
        tool_name=text,
        remedy=text,
        pointer=text,
        event_index=0,
        evidence=evidence,
        related=(related,),
        details={text: text},
    )
    passage = MarkedValue(text, text * 2, ((0, len(text)),))
    steps = Timeline((Moment(event_index=0, kind="call", tool_name=text, passages=(passage,)),))
    names = {"source": text, "session_id": text, "agent_name": text, "format": text}
    traces = [
        trace(finding, finding, **names, notices={text: 1}, profile_is_automatic=True, timeline=steps)
        for _ in range(2)
    ]
    return report_of(*traces, errors=[Problem(text, 1, text)], skipped=[Problem(text, None, text)])


def written(report, format_name, **options):
    stream = io.BytesIO()
    write_report(report, format_name, stream, **options)
    return stream.getvalue().decode()
