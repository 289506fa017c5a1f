"""The terminal report: findings by rule, then the summary, and the outcome last, where the eye lands."""

from itertools import islice

from agentguard.audit.report import Problem, Report, Tally, ranked
from agentguard.audit.spool import Spool
from agentguard.models import Evidence, Severity
from agentguard.reporters import grouping, wording
from agentguard.reporters.grouping import RepeatedFinding, RuleGroup
from agentguard.reporters.screen import Piece, Screen, cells, wrapped
from agentguard.reporters.wording import counted, place, shortened

_TABLE_ROWS = 10
_ERRORS_SHOWN, _SKIPPED_SHOWN = 20, 5
_TEXT_CHARS = 600
_PASSAGE_LINES = 10
_BAR_CELLS = 20
_ROOMY = 72  # narrower screens get no bars and no descriptions in tables
_EVIDENCE_INDENT = " " * 4


def show_report(report: Report, screen: Screen, *, show_all: bool = False) -> None:
    groups = grouping.unfolded(report) if show_all else grouping.folded(report)
    _show_explanations(report, screen)
    for group in groups:
        _show_group(report, group, screen)
    if groups and _names_sessions(report):
        _show_tables(report, screen, None if show_all else _TABLE_ROWS)
    _show_problems(screen, ("Errors", "bad"), report.errors, None if show_all else _ERRORS_SHOWN)
    _show_problems(screen, ("Skipped", "strong"), report.skipped, None if show_all else _SKIPPED_SHOWN)
    if report.summary.traces == 1 and not report.of_files:
        (trace,) = report.traces
        names = f"{shortened(trace.session_id, 80)} by {shortened(trace.agent_name, 80)}"
        screen.paragraph(("Trace: ", "faint"), f"{names} ({trace.format} format)", hang=2)
    for label, text in wording.notes(report):
        screen.paragraph((f"{label}: ", "faint"), shortened(text, _TEXT_CHARS), hang=2)
    if groups:
        screen.paragraph(("Explain a rule: ", "faint"), f"agentguard rules {groups[0].rule_id}", hang=2)
    outcome = wording.outcome(report)
    screen.paragraph(
        (outcome.upper(), wording.OUTCOME_STYLES[outcome]), "  ", wording.verdict(report), hang=2
    )


def _names_sessions(report: Report) -> bool:
    return report.summary.traces > 1 and not report.of_files


def _show_explanations(report: Report, screen: Screen) -> None:
    if not report.summary.explained:
        return
    extent = counted(report.summary.explained, "privileged call")
    screen.paragraph(("ALLOWED", "good"), (f" {extent} after untrusted content", "strong"), hang=2)
    for trace in report.traces:
        for finding in trace.explanations:
            entry = RepeatedFinding(trace.source, trace.session_id, finding)
            _show_entry(entry, finding.severity, screen, name_session=_names_sessions(report))
    screen.line()


def _show_group(report: Report, group: RuleGroup, screen: Screen) -> None:
    extent = counted(group.findings, "finding") if group.findings > 1 else ""
    if group.traces > 1:
        extent += f" in {group.traces:,} {report.noun}s"
    screen.paragraph(
        (group.severity, group.severity),
        (f" {group.rule_id} {wording.rule_title(report, group.rule_id)}", "strong"),
        (extent and f" ({extent})", "faint"),
        hang=2,
    )
    for entry in group.entries:
        _show_entry(entry, group.severity, screen, name_session=_names_sessions(report))
    if group.hidden:
        screen.paragraph(
            (f"{counted(group.hidden, 'more finding')}; --all lists every one", "faint"), indent=2
        )
    if group.remedy:
        screen.paragraph(("Fix: ", "good"), group.remedy, indent=2, hang=5)
    screen.line()


def _show_entry(entry: RepeatedFinding, heading: Severity, screen: Screen, *, name_session: bool) -> None:
    finding = entry.finding
    context = [wording.step(finding), name_session and f"session {entry.session_id}"]
    screen.paragraph(
        (place(entry.source, finding.line), "place"),
        ("" if finding.severity == heading else f"  {finding.severity}", finding.severity),
        "  ",
        (", ".join(shortened(part, 80) for part in context if part), "faint"),
        indent=2,
        hang=2,
    )
    measured = shortened(wording.measurements(finding), _TEXT_CHARS)
    screen.paragraph(
        shortened(finding.message, _TEXT_CHARS), (measured and f" ({measured})", "faint"), indent=4
    )
    show_evidence(finding.evidence, finding.severity, screen)
    for related in finding.related:
        screen.paragraph(
            f"{shortened(related.message, _TEXT_CHARS)}  ",
            (place(entry.source, related.line), "place"),
            "  ",
            (shortened(wording.step(related), 80), "faint"),
            indent=4,
        )
        show_evidence(related.evidence, "place", screen)
    if entry.repeats:
        screen.paragraph((f"Also at {grouping.repeats(entry)}", "faint"), indent=4, hang=2)


def show_evidence(evidence: Evidence | None, style: str, screen: Screen) -> None:
    """One line of text, and carets under the match, so that it stands out without colour too."""
    if evidence is None:
        return
    margin = (f"{_EVIDENCE_INDENT}{screen.gutter} ", "faint")
    room = screen.width - len(margin[0])
    before, match, after = map(screen.escaped, (evidence.before, evidence.match, evidence.after))
    if cells(match) > room:  # a passage, which needs no context or carets
        for line in wrapped(match, room)[:_PASSAGE_LINES]:
            screen.line((f"{_EVIDENCE_INDENT}> ", style), line)
        return
    room -= cells(match)
    before = screen.clipped(before, max(room // 2, room - cells(after)), keep_end=True)
    after = screen.clipped(after, room - cells(before))
    screen.line(margin, before, (match, style), after)
    screen.line(margin, " " * cells(before), ("^" * max(1, cells(match)), style))


def _show_tables(report: Report, screen: Screen, limit: int | None) -> None:
    summary = report.summary
    titles = {rule_id: wording.rule_title(report, rule_id) for rule_id in summary.by_rule}
    _show_table(screen, "Rule", summary.by_rule, None, titles if screen.width >= _ROOMY else {})
    _show_table(screen, "Tool", summary.by_tool, limit, {})
    _show_table(screen, "Agent", summary.by_agent, limit, {})


def _show_table(
    screen: Screen, heading: str, table: dict[str, Tally], limit: int | None, titles: dict[str, str]
) -> None:
    shown = ranked(table)[:limit]
    most = shown[0][1].findings
    rows: list[list[Piece]] = []
    for name, tally in shown:
        length = -(-tally.findings * _BAR_CELLS // most) if screen.width >= _ROOMY else 0
        bar = (screen.block * length, max(tally.severities, default=""))
        label = f"{name} {titles.get(name, '')}".rstrip()
        rows.append([label, f"{tally.findings:,}", f"{tally.traces:,}", bar])
    screen.table([heading, "Findings", "Traces", ""], rows, "<>>")
    if len(table) > len(shown):
        screen.line((f"and {len(table) - len(shown):,} more", "faint"))
    screen.line()


def _show_problems(screen: Screen, heading: Piece, problems: Spool[Problem], limit: int | None) -> None:
    if not problems:
        return
    screen.line(heading)
    for problem in islice(problems, limit):
        where = place(problem.source, problem.line)
        screen.paragraph((where, "place"), f": {shortened(problem.message, _TEXT_CHARS)}", indent=2, hang=2)
    if limit is not None and len(problems) > limit:
        screen.paragraph((f"{len(problems) - limit:,} more; --all lists every one", "faint"), indent=2)
    screen.line()
