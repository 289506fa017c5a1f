"""The phrases that every format shares. Nothing here is escaped."""

from collections import Counter
from collections.abc import Mapping

from agentguard.audit.report import Report
from agentguard.models import Finding, Location, Profile, Severity

WORST_FIRST = tuple(reversed(Severity))
OUTCOME_STYLES = {"Passed": "good", "Failed": "bad", "Incomplete": "warning"}
_NOTICES_SHOWN = 10


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 3]}..."


def place(source: str, line: int | None) -> str:
    return f"{source}:{line}" if line else source


def step(at: Finding | Location) -> str:
    """Such as "step 3, send_email". Empty for a message, or a whole session."""
    number = None if at.step_id is None else f"step {at.step_id}"
    return ", ".join(filter(None, (number, at.tool_name)))


def measurements(finding: Finding) -> str:
    """A finding's details, such as "calls: 31, limit: 25", less those that its message ends with."""
    return ", ".join(
        f"{name.replace('_', ' ')}: {_value(value)}"
        for name, value in finding.details.items()
        if not finding.message.endswith(f"({value})")
    )


def _value(value: str | int | float | bool) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else f"{round(value, 2):,}".removesuffix(".0")


def rule_title(report: Report, rule_id: str) -> str:
    return report.rules[rule_id].summary if rule_id in report.rules else ""


def by_severity(severities: Mapping[Severity, int]) -> list[tuple[Severity, int]]:
    return [(severity, severities[severity]) for severity in WORST_FIRST if severities.get(severity)]


def outcome(report: Report) -> str:
    if not report.complete:
        return "Incomplete"
    return "Passed" if report.passed else "Failed"


def breakdown(severities: Mapping[Severity, int]) -> str:
    return ", ".join(f"{count:,} {severity.lower()}" for severity, count in by_severity(severities))


def verdict(report: Report) -> str:
    """The totals, and the reasons for the outcome."""
    return " ".join([_totals(report), *_reasons(report)])


def _totals(report: Report) -> str:
    summary = report.summary
    found = counted(summary.findings, "finding") if summary.findings else "No findings"
    if summary.findings:
        found += f" ({breakdown(summary.severities)})"
    if report.of_files:
        return f"{found} in {counted(summary.traces, 'file')}."
    return f"{found} in {counted(summary.traces, 'trace')} with {counted(summary.tool_calls, 'tool call')}."


def _reasons(report: Report) -> list[str]:
    summary, said = report.summary, []
    if report.lacks_input:
        said.append("No trace was read.")
    if report.errors:
        said.append(f"{counted(len(report.errors), 'input')} could not be read.")
    if summary.unchecked:
        said.append(f"{counted(summary.unchecked, 'check')} could not finish.")
    if summary.failed and summary.traces > 1:
        said.append(f"{summary.failed:,} of {summary.traces:,} {report.noun}s failed.")
    if summary.findings and report.fail_on > Severity.LOW:
        said.append(
            f"Findings below {report.fail_on} do not fail the {'scan' if report.of_files else 'audit'}."
        )
    return said


def notes(report: Report) -> list[tuple[str, str]]:
    """Labelled remarks: the profiles in use, and whatever the findings leave out."""
    summary = report.summary
    remarks = [("Profile", text) for text in _profiles(report)]
    for label, number, noun, why in (
        ("Held back", summary.held_back, "low-confidence finding", "that --profile strict would report"),
        ("Ignored", summary.ignored, "finding", "that the policy's ignore list covers"),
        ("Baselined", summary.baselined, "finding", "that the baseline already lists"),
    ):
        if number:
            remarks.append((label, f"{counted(number, noun)} {why}"))
    notices = summary.notices.most_common()
    remarks += [
        ("Not understood", f"{text} ({counted(times, 'time')})") for text, times in notices[:_NOTICES_SHOWN]
    ]
    if rest := notices[_NOTICES_SHOWN:]:
        remarks.append(("Not understood", f"{counted(len(rest), 'more kind')}, listed by --format json"))
    return remarks


def _profiles(report: Report) -> list[str]:
    if report.of_files:
        return list({trace.profile.value for trace in report.traces})
    uses = Counter(
        (trace.profile, trace.format if trace.profile_is_automatic else None) for trace in report.traces
    )
    described = []
    for (profile, chosen_by), traces in uses.most_common():
        if chosen_by:
            why = f", chosen automatically for {counted(traces, f'{chosen_by} trace')} (--profile overrides)"
        elif profile != Profile.DEFAULT:
            why = ", as --profile or the policy asks"
        else:
            why = f" for {counted(traces, 'trace')}" if len(uses) > 1 else ""
        described.append(f"{profile}{why}")
    return described
