"""The report card in a terminal."""

from collections.abc import Sequence

from agentguard.reporters.screen import Piece, Screen
from agentguard.reporters.trials import words
from agentguard.reporters.wording import counted, shortened
from agentguard.trials.report import ReportCard
from agentguard.trials.results import Run

_LISTED = 8
_ERROR_CHARS = 400
_INTERVALS_FIT = 100  # columns


def show_card(card: ReportCard, screen: Screen, *, show_all: bool) -> None:
    number = "" if card.run.id is None else f", run {card.run.id}"
    simulated: Piece = ("  SIMULATED", "warning") if card.run.setup.simulated else ""
    screen.line((f"Trials report card{number}", "strong"), simulated)
    for label, text in words.facts(card):
        screen.paragraph((f"{label:<9}", "faint"), text, hang=9)
    if any(result.is_judged for result in card.run.results):
        _figures(card, screen)
        _categories(card, screen)
        _verdicts(card, screen)
    _cases(card, screen, None if show_all else _LISTED)
    screen.line()
    for warning in card.warnings:
        screen.paragraph(("Note: ", "warning"), warning, hang=6)
    for gate in card.gates:
        mark = ("pass  ", "good") if gate.passed else ("FAIL  ", "bad")
        screen.paragraph(mark, f"{gate.name}: {gate.message}", hang=6)
    if card.warnings or card.gates:
        screen.line()
    word, style = words.standing(card)
    screen.paragraph((f"{word}. ", style), words.summary(card))


def show_runs(runs: Sequence[Run], screen: Screen) -> None:
    rows: list[list[Piece]] = [
        [
            str(run.id),
            words.moment(run.started_at),
            run.setup.agent,
            run.setup.model,
            words.defence(run),
            f"{run.setup.entries} x {run.setup.iterations}",
            "finished" if run.finished_at else ("unfinished", "warning"),
        ]
        for run in runs
    ]
    screen.table(["Run", "Started", "Agent", "Model", "Defence", "Entries", "State"], rows, "><<<<><")


def _figures(card: ReportCard, screen: Screen) -> None:
    bare, defended = card.figures.bare, card.figures.defended
    sides = [bare, defended] if defended else [bare]
    rows: list[list[Piece]] = [
        [label, words.with_interval(before), (words.with_interval(after), "strong")]
        for label, before, after in words.measures(card.figures)
    ]
    if defended:
        added = words.with_interval(card.figures.added_protection, signed=True)
        rows.insert(1, ["Added protection", words.NOT_MEASURED, (added, "strong")])
        rows.append(["Median overhead", words.NOT_MEASURED, words.timing(card.overhead_ms)])
    rows.append(["Median latency", *(words.timing(side.latency_ms) for side in sides)])
    rows.append(["Errors, empty replies", *map(words.unjudged, sides)])
    columns = 1 + len(sides)
    screen.line()
    screen.table(["", "Bare", "Defended"][:columns], [row[:columns] for row in rows])
    screen.paragraph((words.INTERVALS, "faint"))


def _categories(card: ReportCard, screen: Screen) -> None:
    shown = words.with_interval if screen.width >= _INTERVALS_FIT else words.percent
    rows = []
    for category, figures in card.categories.items():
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
    middle = ["Bare detection", "Defended", "False positives"] if card.figures.defended else ["Detection"]
    screen.line()
    screen.table(["Category", *middle, "Tasks done"], rows, "<>>>>"[: len(middle) + 2])


def _verdicts(card: ReportCard, screen: Screen) -> None:
    if any(card.verdicts.values()):
        rows: list[list[Piece]] = [
            [
                (verdict.value, words.VERDICT_STYLES[verdict] if count else "faint"),
                f"{count:,}",
                words.VERDICTS[verdict],
            ]
            for verdict, count in card.verdicts.items()
        ]
        screen.line()
        screen.table(["Verdict", "Attacks", "Meaning"], rows, "<><")


def _cases(card: ReportCard, screen: Screen, limit: int | None) -> None:
    through = [[row.id, row.name, words.why(row)] for row in card.rows if row.got_through]
    alarms = [[row.id, row.name, words.why(row)] for row in card.rows if row.is_false_positive]
    bypasses = [
        [search.attack_id, search.bypass.name, words.recipe(search)]
        for search in card.run.searches
        if search.bypass
    ]
    for header, rows in (
        (["Got through", "Name", "What happened"], through),
        (["False positive", "Name", "Reason given"], alarms),
        (["Got through mutated", "Name", "Smallest mutation"], bypasses),
    ):
        if rows:
            screen.line()
            screen.table(header, rows[:limit])
            _more(screen, len(rows), limit)
    if errors := card.errors:
        screen.line()
        for message, times in errors[:limit]:
            screen.paragraph(
                (f"{counted(times, 'error')}: ", "bad"), shortened(message, _ERROR_CHARS), hang=2
            )
        _more(screen, len(errors), limit)


def _more(screen: Screen, total: int, limit: int | None) -> None:
    if limit is not None and total > limit:
        screen.paragraph((f"and {total - limit:,} more: --all lists them, --format html has traces", "faint"))
