"""The comparison of two runs, for a terminal, a pull request or a program."""

from collections import defaultdict
from collections.abc import Iterator
from typing import IO

from msgspec.structs import asdict

from agentguard.audit.baseline import identity
from agentguard.audit.diff import DIFF_VERSION, Diff, DiffOutcome, Occurrence, RunTotals
from agentguard.reporters import markdown_text
from agentguard.reporters.json_text import json_pieces
from agentguard.reporters.markdown_text import code, prose
from agentguard.reporters.screen import Screen
from agentguard.reporters.wording import counted, place, shortened

_ROWS = 20  # of each list, which keeps the Markdown within a pull request comment
_TEXT_CHARS = 200
_COLUMNS = ("Baseline", "Candidate", "Change")
_STYLES = {DiffOutcome.REGRESSION: "bad", DiffOutcome.INCOMPLETE: "warning"}


def write_diff(diff: Diff, format_name: str, stream: IO[bytes]) -> None:
    if format_name == "console":
        _show(diff, Screen(stream))
    else:
        text = "\n".join(_markdown(diff)) + "\n" if format_name == "markdown" else _json(diff)
        stream.write(text.encode(errors="backslashreplace"))


def _json(diff: Diff) -> str:
    content = {"version": DIFF_VERSION} | asdict(diff)
    for name, side in (("baseline", diff.baseline), ("candidate", diff.candidate)):
        content[name] = asdict(side) | {"tools": dict(sorted(side.tools.items()))}
    for name, occurrences in _lists(diff):
        content[name.lower()] = [
            {"source": each.source, "session_id": each.session_id, "destination": each.destination}
            | asdict(each.finding)
            for each in occurrences
        ]
    return "".join(json_pieces(content))


def _show(diff: Diff, screen: Screen) -> None:
    screen.paragraph(("Baseline:  ", "faint"), diff.baseline.source)
    screen.paragraph(("Candidate: ", "faint"), diff.candidate.source)
    screen.line()
    screen.table(["", *_COLUMNS], _totals(diff), "<>>>")
    screen.line()
    if tools := _tool_mix(diff):
        screen.table(["Tool", *_COLUMNS], tools[:_ROWS], "<>>>")
        screen.line()
    for (title, occurrences), style in zip(_lists(diff), ("bad", "good", "strong"), strict=True):
        if not occurrences:
            continue
        screen.line((f"{title} ({len(occurrences):,})", style))
        groups = _grouped(occurrences)
        for group in groups[:_ROWS]:
            finding = group[0].finding
            message = shortened(finding.message, _TEXT_CHARS)
            screen.paragraph(
                (finding.severity, finding.severity), f" {finding.rule_id} {message}", indent=2, hang=2
            )
            tool = f"  {shortened(finding.tool_name, _TEXT_CHARS)}" if finding.tool_name else ""
            screen.paragraph((_where(group[0]), "place"), (tool + _others(group), "faint"), indent=4)
        screen.line()
    for remark in _remarks(diff):
        screen.paragraph((remark, "faint"), hang=2)
    screen.paragraph((diff.outcome.upper(), _STYLES.get(diff.outcome, "good")), f"  {_verdict(diff)}", hang=2)


def _markdown(diff: Diff) -> Iterator[str]:
    yield from (f"## AgentGuard diff: {diff.outcome}", "", _verdict(diff), "")
    yield from (f"Baseline {code(diff.baseline.source)}, candidate {code(diff.candidate.source)}.", "")
    yield from markdown_text.table(["", *_COLUMNS], _totals(diff), "<>>>")
    if tools := _tool_mix(diff):
        yield ""
        rows = ([code(name), *numbers] for name, *numbers in tools[:_ROWS])
        yield from markdown_text.table(["Tool", *_COLUMNS], rows, "<>>>")
    for title, occurrences in _lists(diff):
        if occurrences:
            yield from ("", f"### {title} ({len(occurrences):,})", "")
            rows = (_markdown_row(group) for group in _grouped(occurrences)[:_ROWS])
            yield from markdown_text.table(["Severity", "Rule", "Tool", "Finding", "Where"], rows)
    if diff.errors:
        yield from ("", f"### Errors ({len(diff.errors):,})", "")
        for error in diff.errors[:_ROWS]:
            yield f"- {code(place(error.source, error.line))} {prose(shortened(error.message, _TEXT_CHARS))}"
    for remark in _remarks(diff):
        yield from ("", remark)


def _markdown_row(group: list[Occurrence]) -> list[str]:
    finding = group[0].finding
    return [
        finding.severity,
        prose(finding.rule_id),
        code(shortened(finding.tool_name or "", _TEXT_CHARS)),
        prose(shortened(finding.message, _TEXT_CHARS)),
        code(_where(group[0])) + _others(group),
    ]


def _lists(diff: Diff) -> list[tuple[str, list[Occurrence]]]:
    return [("New", diff.new), ("Resolved", diff.resolved), ("Retained", diff.retained)]


def _grouped(occurrences: list[Occurrence]) -> list[list[Occurrence]]:
    groups = defaultdict(list)
    for occurrence in occurrences:
        groups[identity(occurrence.finding, "")].append(occurrence)
    return list(groups.values())


def _where(occurrence: Occurrence) -> str:
    step = "" if occurrence.finding.step_id is None else f" step {occurrence.finding.step_id}"
    return place(occurrence.source, occurrence.finding.line) + step


def _others(group: list[Occurrence]) -> str:
    return f" (and {len(group) - 1:,} more)" if len(group) > 1 else ""


def _totals(diff: Diff) -> list[list[str]]:
    old, new = diff.baseline, diff.candidate
    return [
        *([_row("Traces", old.traces, new.traces)] if (old.traces, new.traces) != (1, 1) else []),
        _row("Steps", old.steps, new.steps),
        _row("Failed calls", old.failed_calls, new.failed_calls),
        _row("Tool latency (ms)", old.latency_ms, new.latency_ms),
        _tokens(old, new),
        _row("Findings", old.findings, new.findings),
    ]


def _tokens(old: RunTotals, new: RunTotals) -> list[str]:
    label, before, after, change = _row("Tokens", old.tokens, new.tokens)
    if old.tokens_are_estimated == new.tokens_are_estimated:
        return [f"{label} (estimated)" if old.tokens_are_estimated else label, before, after, change]
    # An estimate counts each text once, and recorded usage once per request, so the two do not compare.
    about = "about {}".format
    return (
        [label, about(before), after, ""] if old.tokens_are_estimated else [label, before, about(after), ""]
    )


def _tool_mix(diff: Diff) -> list[list[str]]:
    """The tools whose number of calls changed, by how much."""
    old, new = diff.baseline.tools, diff.candidate.tools
    changed = sorted((-abs(new[name] - old[name]), name) for name in old | new if old[name] != new[name])
    return [_row(shortened(name, _TEXT_CHARS), old[name], new[name]) for _, name in changed]


def _row(label: str, before: float | None, after: float | None) -> list[str]:
    change = ""
    if before is not None and after is not None and abs(after - before) >= 1:
        change = f"{after - before:+,.0f}" + (f" ({after / before - 1:+.0%})" if before else "")
    return [
        label,
        *("not recorded" if value is None else f"{value:,.0f}" for value in (before, after)),
        change,
    ]


def _remarks(diff: Diff) -> Iterator[str]:
    if diff.diverges_at_step:
        yield f"The order of tools first differs at step {diff.diverges_at_step}."
    resolved = {identity(each.finding, "") for each in diff.resolved}
    if any(identity(each.finding, "") in resolved for each in diff.new):
        yield "A finding that is both new and resolved now goes to another destination."
    if max(len(_tool_mix(diff)), *(len(_grouped(found)) for _, found in _lists(diff))) > _ROWS:
        yield f"Lists stop at {_ROWS} rows. The JSON format has them all."


def _verdict(diff: Diff) -> str:
    new = counted(len(diff.new), "new finding")
    said = f"{new}, {len(diff.resolved):,} resolved, {len(diff.retained):,} retained."
    if diff.errors:
        said += f" {counted(len(diff.errors), 'input')} could not be read."
    if unchecked := diff.baseline.unchecked + diff.candidate.unchecked:
        said += f" {counted(unchecked, 'check')} could not finish."
    return said
