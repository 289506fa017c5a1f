"""A report for a pull request comment or a job summary."""

from collections.abc import Iterator
from itertools import islice

from agentguard.audit.report import Problem, Report, Tally, ranked
from agentguard.audit.spool import Spool
from agentguard.files.terminal import printable
from agentguard.models import Evidence, Finding, Location
from agentguard.reporters import grouping, wording
from agentguard.reporters.grouping import RepeatedFinding, RuleGroup
from agentguard.reporters.markdown_text import code, code_block, prose, table
from agentguard.reporters.screen import cells, wrapped
from agentguard.reporters.wording import counted, place, shortened

MAX_BYTES = 60_000  # a GitHub comment holds 65,536 characters
_CUT_SHORT = (
    "*Some sections were left out to fit a comment. `--format html` and `--format json` have them.*\n"
)
_ICONS = {"Passed": "✅", "Failed": "❌", "Incomplete": "⚠️"}
_ROWS = 10
_RULE_ROWS = 50
_MATCH_CELLS = 90  # a longer match is quoted alone, over several lines
_TEXT_CHARS, _NAME_CHARS, _CONTEXT_CHARS = 400, 200, 30

Lines = list[str]


def render(report: Report) -> Iterator[str]:
    """Sections come most important first, and one that does not fit is left out whole."""
    room = MAX_BYTES - len(_CUT_SHORT)
    cut_short = False
    for lines in filter(None, _sections(report)):
        section = "\n".join(lines) + "\n\n"
        size = len(section.encode())
        if size <= room:
            room -= size
            yield section
        else:
            cut_short = True
    if cut_short:
        yield _CUT_SHORT


def _sections(report: Report) -> Iterator[Lines]:
    summary, outcome = report.summary, wording.outcome(report)
    yield [f"## {_ICONS[outcome]} AgentGuard: {outcome.lower()}"]
    yield [wording.verdict(report)]
    yield [f"- **{label}:** {_text(text)}" for label, text in wording.notes(report)]
    groups = grouping.folded(report)
    if groups:
        rows = [
            [group.severity, _rule(report, group), f"{group.findings:,}", f"{group.traces:,}"]
            for group in groups[:_RULE_ROWS]
        ]
        yield table(["Severity", "Rule", "Findings", f"{report.noun.title()}s"], rows, "<<>>")
    yield _problems("Errors", report.errors)
    for group in groups:
        yield _group(report, group)
    if groups and summary.traces > 1 and not report.of_files:
        yield _collapsed("By tool", _tally_table("Tool", summary.by_tool))
        yield _collapsed("By agent", _tally_table("Agent", summary.by_agent))
    yield _problems("Skipped", report.skipped)


def _group(report: Report, group: RuleGroup) -> Lines:
    # A rule's own remedy is Markdown. One written for a single finding may quote the trace.
    rule = report.rules.get(group.rule_id)
    remedy = rule.remedy if rule and rule.remedy == group.remedy else _text(group.remedy)
    body = [f"**Fix:** {remedy}", ""] if remedy else []
    for entry in group.entries:
        body += _entry(entry)
    if group.hidden:
        body.append(f"And {counted(group.hidden, 'more finding')}.")
    return [f"### {_rule(report, group)}", "", *_collapsed(counted(group.findings, "finding"), body)]


def _entry(entry: RepeatedFinding) -> Lines:
    finding = entry.finding
    measured = wording.measurements(finding)
    message = _text(finding.message + (measured and f" ({measured})"))
    lines = [f"**{finding.severity}** at {_where(entry.source, finding)}: {message}", ""]
    lines += _evidence(finding.evidence)
    for related in finding.related:
        lines += [f"Related, at {_where(entry.source, related)}: {_text(related.message)}", ""]
        lines += _evidence(related.evidence)
    if entry.repeats:
        lines += [f"Also at {_text(grouping.repeats(entry))}", ""]
    return lines


def _evidence(evidence: Evidence | None) -> Lines:
    if evidence is None:
        return []
    before, match = printable(evidence.before[-_CONTEXT_CHARS:]), printable(evidence.match)
    if cells(match) > _MATCH_CELLS:
        return [*code_block(wrapped(match, _MATCH_CELLS)), ""]
    carets = " " * cells(before) + "^" * max(1, cells(match))
    return [*code_block([before + match + evidence.after[:_CONTEXT_CHARS], carets]), ""]


def _tally_table(heading: str, tallies: dict[str, Tally]) -> Lines:
    rows = [[_name(name), f"{row.findings:,}", f"{row.traces:,}"] for name, row in ranked(tallies)[:_ROWS]]
    if len(tallies) > _ROWS:
        rows.append([f"and {len(tallies) - _ROWS:,} more", "", ""])
    return table([heading, "Findings", "Traces"], rows, "<>>")


def _problems(heading: str, problems: Spool[Problem]) -> Lines:
    lines = [f"- {_name(place(p.source, p.line))}: {_text(p.message)}" for p in islice(problems, _ROWS)]
    if len(problems) > _ROWS:
        lines.append(f"- and {len(problems) - _ROWS:,} more")
    return [f"### {heading}", "", *lines] if lines else []


def _collapsed(title: str, body: Lines) -> Lines:
    return [f"<details><summary>{title}</summary>", "", "\n".join(body).rstrip(), "", "</details>"]


def _rule(report: Report, group: RuleGroup) -> str:
    return _text(f"{group.rule_id} {wording.rule_title(report, group.rule_id)}")


def _where(source: str, at: Finding | Location) -> str:
    step = "" if at.step_id is None else f"step {at.step_id}"
    return ", ".join(filter(None, (_name(place(source, at.line)), step, _name(at.tool_name or ""))))


def _name(text: str) -> str:
    return code(shortened(text, _NAME_CHARS))


def _text(text: str) -> str:
    return prose(shortened(text, _TEXT_CHARS))
