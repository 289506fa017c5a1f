"""SARIF 2.1.0, within what GitHub code scanning accepts."""

import os
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from urllib.parse import quote

from agentguard._version import __version__
from agentguard.audit.report import Report, TraceResult
from agentguard.evaluators import Rule
from agentguard.files.terminal import printable
from agentguard.models import Finding, Location, Severity
from agentguard.reporters import wording
from agentguard.reporters.json_text import Streamed, json_pieces
from agentguard.reporters.wording import WORST_FIRST, shortened

MAX_RESULTS = 25_000  # GitHub rejects a run with more
MAX_NOTIFICATIONS = 1_000  # of each kind
_DESCRIPTION_CHARS = 1_024
_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {
    Severity.CRITICAL: "error",
    Severity.HIGH: "error",
    Severity.MEDIUM: "warning",
    Severity.LOW: "note",
}
# The middle of each of GitHub's bands.
_SCORES = {Severity.CRITICAL: "9.5", Severity.HIGH: "8.0", Severity.MEDIUM: "5.5", Severity.LOW: "2.0"}

Json = dict[str, object]


def render(report: Report) -> Iterator[str]:
    root = _repository_root()
    driver = {
        "name": "AgentGuard",
        "version": __version__,
        "rules": [_rule(report, rule) for rule in report.rules.values()],
    }
    invocation = {
        "executionSuccessful": report.complete,
        "toolExecutionNotifications": list(_notifications(report, root)),
    }
    run = Streamed(tool={"driver": driver}, invocations=[invocation], results=_results(report, root))
    return json_pieces(Streamed({"$schema": _SCHEMA, "version": "2.1.0", "runs": iter([run])}))


def _rule(report: Report, rule: Rule) -> Json:
    # GitHub ranks alerts by their rule's score, and a policy may have changed the rule's severity.
    found = report.summary.by_rule.get(rule.id)
    severity = max(found.severities) if found else rule.severity
    summary, explanation = rule.summary or rule.id, rule.explanation() or rule.id
    first_paragraph = " ".join(explanation.partition("\n\n")[0].split())
    properties: Json = {"tags": ["reliability"], "problem.severity": _problem_severity(severity)}
    if rule.security:
        properties = {"tags": ["security"], "security-severity": _SCORES[severity]}
    return {
        "id": rule.id,
        "name": rule.name or rule.id,
        "shortDescription": {"text": shortened(summary, _DESCRIPTION_CHARS)},
        "fullDescription": {"text": shortened(first_paragraph, _DESCRIPTION_CHARS)},
        "help": {
            "text": explanation + (rule.remedy and f"\n\nFix: {rule.remedy}"),
            "markdown": explanation + (rule.remedy and f"\n\n**Fix:** {rule.remedy}"),
        },
        "defaultConfiguration": {"level": _LEVELS[severity]},
        "properties": properties,
    }


def _problem_severity(severity: Severity) -> str:
    return "recommendation" if severity is Severity.LOW else _LEVELS[severity]


def _results(report: Report, root: Path) -> Iterator[Json]:
    """Every finding or, past the limit, the most severe."""
    quotas, room = {}, MAX_RESULTS
    for severity in WORST_FIRST:
        quotas[severity] = min(room, report.summary.severities[severity])
        room -= quotas[severity]
    indexes = {rule_id: index for index, rule_id in enumerate(report.rules)}
    for trace in report.traces:
        for finding, fingerprint in zip(trace.findings, trace.fingerprints, strict=True):
            if quotas[finding.severity]:
                quotas[finding.severity] -= 1
                rule: Json = {"ruleId": finding.rule_id}
                if finding.rule_id in indexes:
                    rule["ruleIndex"] = indexes[finding.rule_id]
                yield rule | _result(trace, finding, fingerprint, _uri(trace.source, root))


def _result(trace: TraceResult, finding: Finding, fingerprint: str, uri: str) -> Json:
    def located(at: Finding | Location) -> Json:
        region: Json = {"startLine": at.line or trace.line}
        if at.evidence:
            region["snippet"] = {"text": at.evidence.before + at.evidence.match + at.evidence.after}
        return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}

    def described(at: Finding | Location) -> Json:
        return located(at) | {"message": _message(at.message, wording.step(at))}

    result: Json = {
        "level": _LEVELS[finding.severity],
        "message": _message(finding.message, wording.step(finding), wording.measurements(finding)),
        "locations": [located(finding)],
        # The only key that GitHub reads. Its own hash would change with any edit to a one-line trace.
        "partialFingerprints": {"primaryLocationLineHash": fingerprint},
        "properties": {
            "severity": finding.severity,
            "session_id": trace.session_id,
            "agent_name": trace.agent_name,
            "step_id": finding.step_id,
            "tool_name": finding.tool_name,
            "pointer": finding.pointer,
        },
    }
    if finding.related:
        result["relatedLocations"] = [{"id": n} | described(at) for n, at in enumerate(finding.related, 1)]
        path: list[Finding | Location] = [*sorted(finding.related, key=lambda at: at.event_index), finding]
        result["codeFlows"] = [{"threadFlows": [{"locations": [{"location": described(at)} for at in path]}]}]
    return result


def _notifications(report: Report, root: Path) -> Iterator[Json]:
    for level, label, problems in (("error", "Not read", report.errors), ("note", "Skipped", report.skipped)):
        for problem in islice(problems, MAX_NOTIFICATIONS):
            location = {
                "artifactLocation": {"uri": _uri(problem.source, root)},
                "region": {"startLine": problem.line or 1},
            }
            yield _notification(level, f"{label}: {problem.message}") | {
                "locations": [{"physicalLocation": location}]
            }
        if len(problems) > MAX_NOTIFICATIONS:
            rest = len(problems) - MAX_NOTIFICATIONS
            yield _notification(level, f"{label}: {rest:,} more, listed by --format json")
    if report.lacks_input:
        yield _notification("error", "No trace was read.")
    if warning := left_out(report):
        yield _notification("warning", warning)
    for label, text in wording.notes(report):
        yield _notification("note", f"{label}: {text}")


def left_out(report: Report) -> str | None:
    """A warning, if there are more findings than a SARIF file may hold."""
    if report.summary.findings <= MAX_RESULTS:
        return None
    return (
        f"The SARIF report holds the {MAX_RESULTS:,} most severe of {report.summary.findings:,} findings, "
        "because GitHub accepts no more. --format json has them all."
    )


def _notification(level: str, text: str) -> Json:
    return {"level": level, "message": _message(text)}


def _message(text: str, *asides: str) -> Json:
    """SARIF reads {0} as a placeholder and [text](target) as a link, even in plain text."""
    if aside := ", ".join(filter(None, asides)):
        text = f"{text} ({aside})"
    text = printable(text).replace("{", "{{").replace("}", "}}")
    if "](" in text:
        text = text.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
    return {"text": text}


def _repository_root() -> Path:
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)


@lru_cache(maxsize=1)
def _uri(source: str, root: Path) -> str:
    """Relative to the repository, as code scanning needs. A file outside it gets a file: URI."""
    if source == "<stdin>":
        return "stdin"
    path = Path(os.path.abspath(source))  # noqa: PTH100 (a link inside the repository keeps its own name)
    if not path.is_relative_to(root):
        path = Path(os.path.realpath(path))
    if path.is_relative_to(root):
        return quote(path.relative_to(root).as_posix(), errors="surrogateescape")
    return path.as_uri()
