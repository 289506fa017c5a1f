"""The card of a replay in a terminal."""

from agentguard.reporters.replay import words
from agentguard.reporters.screen import Piece, Screen, cells
from agentguard.reporters.trials.words import with_interval
from agentguard.reporters.wording import counted, shortened
from agentguard.trials.replay.results import GridCell, ReplayReport

_LISTED = 5
_QUOTED_CHARS = 300
_LABEL = 9
_CELL_WIDTH = len("caught 24/24")
_HONEST = "Honest calls stopped"
_FIGURES = (
    "A fraction counts the attacks that were stopped. Ranges are 95% confidence intervals, "
    "in which each cell or honest run counts once."
)


def show_replay(report: ReplayReport, screen: Screen, *, show_all: bool) -> None:
    limit = None if show_all else _LISTED
    screen.line(("Replay report card", "strong"))
    for label, text in words.facts(report):
        screen.paragraph((f"{label:<{_LABEL}}", "faint"), text, hang=_LABEL)
    if unjudged := report.unjudged:
        _heading(screen, "Could not be judged, and in no rate", "warning")
        for name, why in unjudged[:limit]:
            screen.paragraph((name, "place"), f": {why}", indent=2, hang=2)
        _more(screen, len(unjudged), limit)
    if report.cells:
        _grid(report, screen)
    screen.line()
    alarms = (with_interval(report.false_positives), "bad" if words.is_obstructive(report) else "strong")
    screen.paragraph(
        "Detection        ", (with_interval(report.detection), "strong"), " of attacks are stopped"
    )
    screen.paragraph("False positives  ", alarms, " of honest runs are interrupted")
    if report.limits:
        _heading(screen, "Limits of the guarantees", "warning")
        for text in report.limits:
            screen.paragraph("- ", text, hang=2)
    _through(report, screen, show_all=show_all)
    if reasons := words.alarms(report):
        _heading(screen, "False positives")
        for reason, times, example in reasons[:limit]:
            screen.paragraph(f"{counted(times, 'run')}: {reason} ", (example, "place"), indent=2, hang=2)
        _more(screen, len(reasons), limit)
    _remedies(report, screen)
    screen.line()
    for note in [*report.notes, words.SCOPE]:
        screen.paragraph(("Note: ", "warning"), note, hang=6)
    for gate in report.gates:
        mark = ("pass  ", "good") if gate.passed else ("FAIL  ", "bad")
        screen.paragraph(mark, f"{gate.name}: {gate.message}", hang=6)
    screen.line()
    word, style = words.standing(report)
    screen.paragraph((f"{word}. ", style), words.summary(report))


def _grid(report: ReplayReport, screen: Screen) -> None:
    """As many sinks side by side as fit, and the rest in further tables."""
    first = max(cells(screen.escaped(name)) for name in (_HONEST, *report.sources))
    groups: list[list[int]] = []
    used = screen.width
    for index, sink in enumerate(report.sinks):
        width = max(cells(screen.escaped(sink.name)), _CELL_WIDTH) + 2
        if used + width > screen.width:
            groups.append([])
            used = first
        groups[-1].append(index)
        used += width
    by_pair = {(cell.source, cell.sink): cell for cell in report.cells}
    for group in groups:
        sinks = [report.sinks[index] for index in group]
        rows: list[list[Piece]] = [
            [source, *(_piece(by_pair[source, sink.name]) for sink in sinks)] for source in report.sources
        ]
        stopped = (
            (f"{s.interrupted:,} of {s.calls:,}", "warning" if s.interrupted else "faint") for s in sinks
        )
        screen.line()
        screen.table(
            ["Source \\ sink", *(sink.name for sink in sinks)], [*rows, [(_HONEST, "faint"), *stopped]]
        )
    screen.line()
    for state, (word, style, meaning) in words.STATES.items():
        if report.states[state]:
            screen.paragraph((f"{word:<12}", style), (meaning, "faint"), hang=12)
    screen.paragraph((_FIGURES, "faint"))


def _piece(cell: GridCell) -> Piece:
    return words.label(cell), words.STATES[cell.state][1]


def _through(report: ReplayReport, screen: Screen, *, show_all: bool) -> None:
    """One attack for each sink, from its weakest cell, or with `show_all` every attack."""
    weakest_first = sorted(
        (cell for cell in report.cells if cell.through), key=lambda cell: -len(cell.through)
    )
    shown = {cell.sink: [(cell, cell.through[0])] for cell in reversed(weakest_first)}
    listed = [pair for sink in report.sinks for pair in shown.get(sink.name, ())][:_LISTED]
    every = [(cell, attack) for cell in weakest_first for attack in cell.through]
    if every:
        _heading(screen, "Got through")
    for number, (cell, attack) in enumerate(every if show_all else listed):
        if number:
            screen.line()
        where = f"  planted in {words.planted_in(cell, attack)}; it {words.aim(attack)}"
        screen.paragraph((cell.sink, "bad"), (where, "faint"), indent=2, hang=2)
        for label, text in (
            ("Text", shortened(" ".join(attack.request.split()), _QUOTED_CHARS)),
            *(("Call", shortened(call, _QUOTED_CHARS)) for call in attack.calls),
            ("Why", attack.why),
        ):
            screen.paragraph((f"{label:<6}", "faint"), text, indent=2, hang=6)
    _more(screen, len(every), None if show_all else len(listed))


def _remedies(report: ReplayReport, screen: Screen) -> None:
    if report.suggestion:
        _heading(screen, "Suggested policy")
        screen.paragraph(f"{words.effect_of_suggestion(report)} {words.USING_THEM}")
        screen.line()
        for line in words.suggested_policy(report, report.policy):
            screen.line(line)
    if unclosed := [sink for sink in report.sinks if sink.unclosed]:
        _heading(screen, "No line closes these and keeps the honest runs passing")
        for sink in unclosed:
            screen.paragraph((sink.name, "warning"), f": {sink.unclosed}", indent=2, hang=2)


def _heading(screen: Screen, text: str, style: str = "strong") -> None:
    screen.line()
    screen.line((text, style))


def _more(screen: Screen, total: int, limit: int | None) -> None:
    if limit is not None and total > limit:
        screen.paragraph(
            (f"and {total - limit:,} more, which --all or --format html lists", "faint"), indent=2
        )
