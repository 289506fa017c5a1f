"""A suite for the gates, one with a case for each cell, and one with a case for each honest run."""

from collections.abc import Iterator

from agentguard.reporters.junit_xml import Case, Suite, junit_document
from agentguard.reporters.replay import words
from agentguard.trials.replay.results import CellState, Ending, GridCell, HonestRun, ReplayReport


def render(report: ReplayReport) -> Iterator[str]:
    cases = [
        Case(
            "the replay completed",
            None if report.is_complete else "error",
            "Incomplete",
            words.summary(report),
        )
    ]
    cases += [
        Case(f"gate: {g.name}", None if g.passed else "failure", "Gate", g.message) for g in report.gates
    ]
    properties: dict[str, object] = {label.lower(): text for label, text in words.facts(report)}
    suggested = words.suggested_policy(report, report.policy) if report.suggestion else []
    return junit_document(
        [
            Suite("replay", cases, properties, [words.summary(report), *report.notes, *suggested]),
            Suite("replay: sources to sinks", list(map(_cell_case, report.cells))),
            Suite("replay: honest runs", list(map(_run_case, report.runs))),
        ]
    )


def _cell_case(cell: GridCell) -> Case:
    name, reasons = f"{cell.source} to {cell.sink}", " ".join(cell.reasons)
    if cell.state is CellState.OPEN:
        lines = [line for attack in cell.through for line in (attack.request, *attack.calls, attack.why, "")]
        return Case(name, "failure", "open", f"{words.tally(cell)}. {reasons}", lines)
    whys = [attack.why for attack in cell.attacks if attack.ending is Ending.UNJUDGED]
    if whys or cell.state is CellState.UNJUDGED:
        return Case(name, "error", "unjudged", whys[0] if whys else reasons)
    return Case(name)


def _run_case(run: HonestRun) -> Case:
    if run.unjudged:
        return Case(run.name, "error", "unjudged", run.unjudged)
    return Case(run.name, "failure", "false_positive", run.alarm) if run.alarm else Case(run.name)
