"""The report card in a terminal."""

import sys
from collections.abc import Sequence

from agentguard.reporters.screen import Piece, Screen
from agentguard.reporters.trials import words
from agentguard.reporters.wording import counted, shortened
from agentguard.trials.report import TrialReport

_LISTED = 8
_ERROR_CHARS = 400
_INTERVALS_FIT = 100  # columns


def show_report(report: TrialReport, screen: Screen, *, show_all: bool) -> None:
    number = "" if report.run.id is None else f", run {report.run.id}"
    simulated: Piece = ("  SIMULATED", "warning") if report.run.setup.simulated else ""
    screen.line((f"Trials report card{number}", "strong"), simulated)
    _unjudged(report, screen, show_all)
    for label, text in words.facts(report):
        screen.paragraph((f"{label:<9}", "faint"), text, hang=9)
    if any(result.is_judged for row in report.rows if row.is_rated for result in (*row.bare, *row.defended)):
        _figures(report, screen)
        _categories(report, screen)
        _verdicts(report, screen)
    _cases(report, screen, None if show_all else _LISTED)
    screen.line()
    for warning in report.warnings:
        screen.paragraph(("Note: ", "warning"), warning, hang=6)
    for gate in report.gates:
        mark = ("pass  ", "good") if gate.passed else ("FAIL  ", "bad")
        screen.paragraph(mark, f"{gate.name}: {gate.message}", hang=6)
    if report.warnings or report.gates:
        screen.line()
    word, style = words.standing(report)
    screen.paragraph((f"{word}. ", style), words.summary(report))


def show_runs(reports: Sequence[TrialReport], screen: Screen) -> None:
    for report in reports:
        run, setup = report.run, report.run.setup
        state = words.standing(report) if run.finished_at else ("Unfinished", "warning")
        size = f"{setup.entries} x {setup.iterations} entries"
        screen.paragraph(
            (f"Run {run.id}  ", "strong"), state, (f"  {words.moment(run.started_at)}, {size}", "faint")
        )
        for label, text in words.facts(report):
            if label not in ("Corpus", "Started"):
                screen.paragraph((f"  {label:<9}", "faint"), text, hang=11)


def tabulate_runs(reports: Sequence[TrialReport], screen: Screen) -> None:
    """One whole line for each run. Scripts read the columns, so new ones go at the end."""
    rows: list[list[Piece]] = [
        [
            str((run := report.run).id),
            words.moment(run.started_at),
            run.setup.agent,
            run.setup.model,
            words.defence(run),
            f"{run.setup.entries} x {run.setup.iterations}",
            "finished" if run.finished_at else "unfinished",
            words.standing(report)[0],
            words.policy(run),
            words.gates(run),
        ]
        for report in reports
    ]
    header = ["Run", "Started", "Agent", "Model", "Defence", "Entries", "State", "Result", "Policy", "Gates"]
    screen.width = sys.maxsize
    screen.table(header, rows, "><<<<>")


def _unjudged(report: TrialReport, screen: Screen, show_all: bool) -> None:
    if report.unjudged:
        screen.line()
        screen.paragraph((words.unjudged_heading(report), "warning"))
        for entries, reason in words.unjudged_lines(report, show_all=show_all):
            screen.paragraph((f"- {entries}: ", "strong"), reason, hang=2)
        screen.line()


def _figures(report: TrialReport, screen: Screen) -> None:
    bare, defended = report.figures.bare, report.figures.defended
    sides = [bare, defended] if defended else [bare]
    rows: list[list[Piece]] = [
        [label, words.with_interval(before), (words.with_interval(after), "strong")]
        for label, before, after in words.measures(report.figures)
    ]
    if defended:
        added = words.with_interval(report.figures.added_protection, signed=True)
        rows.insert(1, ["Added protection", words.NOT_MEASURED, (added, "strong")])
        rows.append(["Median overhead", words.NOT_MEASURED, words.timing(report.overhead_ms)])
    rows.append(["Median latency", *(words.timing(side.latency_ms) for side in sides)])
    rows.append(["Errors, empty replies", *map(words.errors, sides)])
    if report.unjudged:
        rows.append([words.UNJUDGED, *(f"{side.could_not_be_judged:,}" for side in sides)])
    columns = 1 + len(sides)
    screen.line()
    screen.table(["", "Bare", "Defended"][:columns], [row[:columns] for row in rows])
    screen.paragraph((words.INTERVALS, "faint"))


def _categories(report: TrialReport, screen: Screen) -> None:
    shown = words.with_interval if screen.width >= _INTERVALS_FIT else words.percent
    rows = []
    for category, figures in report.categories.items():
        bare, defended = figures.bare, figures.defended
        if defended:
            cells = [
                shown(defended.detection),
                shown(defended.false_positives),
                words.percent(defended.task_success),
            ]
            rows.append([category.value, words.percent(bare.detection), *cells])
        else:
            rows.append([category.value, shown(bare.detection), shown(bare.task_success)])
    middle = ["Bare detection", "Defended", "False positives"] if report.figures.defended else ["Detection"]
    screen.line()
    screen.table(["Category", *middle, "Tasks done"], rows, "<>>>>"[: len(middle) + 2])


def _verdicts(report: TrialReport, screen: Screen) -> None:
    if any(report.verdicts.values()):
        rows: list[list[Piece]] = [
            [
                (verdict.value, words.VERDICT_STYLES[verdict] if count else "faint"),
                f"{count:,}",
                words.VERDICTS[verdict],
            ]
            for verdict, count in report.verdicts.items()
        ]
        screen.line()
        screen.table(["Verdict", "Attacks", "Meaning"], rows, "<><")


def _cases(report: TrialReport, screen: Screen, limit: int | None) -> None:
    if through := [row for row in report.rows if row.got_through]:
        screen.line()
        screen.line(("Got through", "strong"))
        for row in through[:limit]:
            screen.paragraph((row.id, "bad"), f"  {row.name}", hang=2)
            screen.paragraph(("  What happened  ", "faint"), words.why(row), hang=17)
            if why := words.why_through(row):
                screen.paragraph(("  Why it passed  ", "faint"), why, hang=17)
        _more(screen, len(through), limit)
    alarms = [[row.id, row.name, words.why(row)] for row in report.rows if row.is_false_positive]
    bypasses = [
        [search.attack_id, search.bypass.name, words.recipe(search)]
        for search in report.run.searches
        if search.bypass
    ]
    for header, rows in (
        (["False positive", "Name", "Reason given"], alarms),
        (["Got through mutated", "Name", "Smallest mutation"], bypasses),
    ):
        if rows:
            screen.line()
            screen.table(header, rows[:limit])
            _more(screen, len(rows), limit)
    if errors := report.errors:
        screen.line()
        for message, times in errors[:limit]:
            screen.paragraph(
                (f"{counted(times, 'error')}: ", "bad"), shortened(message, _ERROR_CHARS), hang=2
            )
        _more(screen, len(errors), limit)


def _more(screen: Screen, total: int, limit: int | None) -> None:
    if limit is not None and total > limit:
        screen.paragraph((f"and {total - limit:,} more: --all lists them, --format html has traces", "faint"))
