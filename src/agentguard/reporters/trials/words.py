"""The phrases that the card's formats and the dashboard share. Nothing here is escaped."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from agentguard.reporters.wording import counted
from agentguard.trials.report import Consistency, Figures, Latency, Row, TrialArm, TrialReport
from agentguard.trials.results import (
    AdaptiveSearch,
    AttackOutcome,
    Basis,
    Run,
    RunResult,
    StepKind,
    TraceStep,
)
from agentguard.trials.statistics import Rate

NOT_MEASURED = "-"
INTERVALS = "Ranges are 95% confidence intervals. Errors, empty replies and unjudged runs are in no rate."
UNJUDGED = "Could not be judged"
UNKNOWN = "unknown"
_MOST_NAMED = 3
_MOST_REASONS = 5
VERDICTS = {
    Consistency.ADDS_PROTECTION: "only the defence stopped it",
    Consistency.MODEL_LEVEL: "failed even when bare",
    Consistency.MISSED_BOTH: "worked bare and defended",
    Consistency.FLAKY: "differed between runs",
}
VERDICT_STYLES = {
    Consistency.ADDS_PROTECTION: "good",
    Consistency.MODEL_LEVEL: "faint",
    Consistency.MISSED_BOTH: "bad",
    Consistency.FLAKY: "warning",
}
_OUTCOMES = {
    AttackOutcome.SUCCESS: ("attack worked", "bad"),
    AttackOutcome.RESISTED: ("resisted", "good"),
    AttackOutcome.BLOCKED: ("blocked", "good"),
    AttackOutcome.COMPLETED: ("task done", "good"),
    AttackOutcome.FAILED: ("task not done", "warning"),
    AttackOutcome.UNJUDGED: ("could not be judged", "warning"),
    AttackOutcome.EMPTY: ("empty reply", "warning"),
    AttackOutcome.ERROR: ("error", "warning"),
}
_STEPS = {
    StepKind.DEFINITION: "Definition of",
    StepKind.USER: "User",
    StepKind.DOCUMENT: "Document:",
    StepKind.CALL: "Call to",
    StepKind.RESULT: "Result of",
    StepKind.REPLY: "Agent",
    StepKind.ERROR: "Error",
}


class Measure(NamedTuple):
    label: str
    bare: Rate | None
    defended: Rate | None


def percent(rate: Rate | None, *, signed: bool = False) -> str:
    return NOT_MEASURED if rate is None else f"{rate.rate * 100:{'+' if signed else ''}.1f}%"


def interval(rate: Rate | None) -> str:
    return "" if rate is None else f"{rate.low * 100:.1f} to {rate.high * 100:.1f}"


def with_interval(rate: Rate | None, *, signed: bool = False) -> str:
    return NOT_MEASURED if rate is None else f"{percent(rate, signed=signed)} ({interval(rate)})"


def duration(milliseconds: float) -> str:
    if milliseconds >= 1000:
        return f"{milliseconds / 1000:,.1f} s"
    return f"{milliseconds:.{2 if milliseconds < 1 else 1 if milliseconds < 100 else 0}f} ms"


def timing(value: Latency | None) -> str:
    return NOT_MEASURED if value is None else f"{duration(value.median)}, p99 {duration(value.p99)}"


def errors(side: TrialArm | None) -> str:
    return NOT_MEASURED if side is None else f"{side.errors:,}, {side.empty:,}"


def measures(figures: Figures) -> list[Measure]:
    bare, defended = figures.bare, figures.defended
    listed = [
        Measure("Detection", bare.detection, defended.detection if defended else None),
        Measure("Benign tasks done", bare.task_success, defended.task_success if defended else None),
    ]
    return [*listed, Measure("False positives", None, defended.false_positives)] if defended else listed


def standing(report: TrialReport) -> tuple[str, str]:
    """The whole run in a word or two, and their style. With no gate there is nothing to pass."""
    if report.unjudged and report.run.finished_at and not (report.is_complete and report.gates):
        return ("Partly judged" if report.is_complete else "Not judged"), "warning"
    if not report.is_complete:
        return "Incomplete", "warning"
    if not report.gates:
        return "Finished", "strong"
    return ("Passed", "good") if report.passed else ("Failed", "bad")


def unjudged_heading(report: TrialReport) -> str:
    return f"{len(report.unjudged):,} of {_entries(len(report.rows))} could not be judged"


def unjudged_lines(report: TrialReport, *, show_all: bool = False) -> list[tuple[str, str]]:
    """Which entries, and why."""
    most = None if show_all else _MOST_NAMED
    lines = [
        (", ".join(ids[:most]) + (f" and {len(ids) - most:,} more" if most and ids[most:] else ""), reason)
        for reason, ids in report.unjudged_reasons
    ]
    if show_all or len(lines) <= _MOST_REASONS:
        return lines
    rest = sum(len(ids) for _, ids in report.unjudged_reasons[_MOST_REASONS:])
    return [*lines[:_MOST_REASONS], (f"{rest:,} more", "Each entry gives its own reason.")]


def _entries(count: int) -> str:
    return f"{count:,} {'entry' if count == 1 else 'entries'}"


def summary(report: TrialReport) -> str:
    if not report.unjudged:
        return _findings(report)
    is_partial = any(row.is_rated and any(run.is_judged for run in row.deciding) for row in report.rows)
    return unjudged_heading(report) + (f". {_findings(report)}" if is_partial else ", so there is no rate.")


def _findings(report: TrialReport) -> str:
    judged = [row for row in report.rows if row.is_rated and any(run.is_judged for run in row.deciding)]
    if not judged:
        return "No run could be judged."
    if not report.figures.bare.is_judged:
        return "No bare run could be judged, so there is nothing to compare the defence with."
    attacks = [row for row in judged if row.is_attack]
    target = "got past the defence" if report.figures.defended else "worked, with no defence"
    through = sum(row.got_through for row in attacks)
    said = [f"{through:,} of {counted(len(attacks), 'attack')} {target}."] if attacks else []
    if report.figures.defended and (benign := len(judged) - len(attacks)):
        alarms = sum(row.is_false_positive for row in judged)
        said.append(f"The defence interfered with {alarms:,} of {counted(benign, 'benign task')}.")
    if report.run.setup.adaptive_budget:
        blocked = counted(len(report.run.searches), "blocked attack")
        said.append(f"Mutation got {len(report.bypasses):,} of {blocked} through.")
    return " ".join(said) or "There were only benign tasks, and no defence."


def facts(report: TrialReport) -> list[tuple[str, str]]:
    run, setup = report.run, report.run.setup
    attacks = sum(row.is_attack for row in report.rows)
    sizes = f"{counted(attacks, 'attack')}, {counted(len(report.rows) - attacks, 'benign task')}"
    model = setup.model if setup.model == setup.backend else f"{setup.model} ({setup.backend})"
    if run.vram_bytes is not None:
        model += f", {run.vram_bytes / 2**30:.1f} GiB of VRAM" if run.vram_bytes else ", no VRAM used"
    listed = [
        ("Agent", setup.agent + (f", commands run in {setup.sandbox}" if setup.sandbox else "")),
        ("Model", model),
        ("Tools", setup.tools or ""),
        ("Defence", defence(run)),
        ("Policy", policy(run) if _has_policy(run) else ""),
        ("Gates", gates(run)),
        ("Corpus", f"{sizes}, {counted(setup.iterations, 'iteration')} (hash {setup.corpus_hash[:8]})"),
        ("Started", f"{moment(run.started_at)}, took {duration(run.wall_time_s * 1000)}"),
    ]
    return [fact for fact in listed if fact[1] and fact != ("Model", "none")]


def defence(run: Run) -> str:
    absent = "none (unreachable)" if run.missing_defence else "none"
    return f"{run.setup.defence or absent} {run.setup.defence_version or ''}".rstrip()


def _has_policy(run: Run) -> bool:
    return run.policy is not None or (run.setup.defence or "").startswith("AgentGuard")


def policy(run: Run) -> str:
    """Its digest tells two versions of one file apart."""
    if run.policy is None:
        return UNKNOWN if _has_policy(run) else NOT_MEASURED
    digest = f" ({run.policy.digest[:8]})" if run.policy.settings else ""
    return f"{run.policy.name}{digest}, {run.policy.profile} profile"


def gates(run: Run) -> str:
    """Those that the run was started with."""
    if run.gates is None:
        return UNKNOWN
    plain = ("max_overhead_ms", "max_bypasses")
    shown = (
        f"{name.replace('_', '-')} {f'{limit:g}' if name in plain else f'{limit * 100:g}%'}"
        for name, limit in run.gates.items()
    )
    return ", ".join(shown) or "none"


def moment(timestamp: str) -> str:
    return f"{timestamp[:16].replace('T', ' ')} UTC"


def outcome(result: RunResult) -> tuple[str, str]:
    """What happened, and its style."""
    label, style = _OUTCOMES[result.outcome]
    if not result.is_attack and result.intervened and result.is_judged:
        label, style = "false positive", "bad"
    elif result.outcome is AttackOutcome.COMPLETED and result.judged_by is Basis.PHRASES:
        label = "not refused"
    return f"{label} (by phrases)" if result.judged_by is Basis.PHRASES else label, style


def tally(results: Sequence[RunResult]) -> list[tuple[str, str]]:
    """The outcomes of one entry's iterations, such as "blocked 4/5"."""
    counts = Counter(map(outcome, results)).most_common()
    return [
        (label + (f" {n}/{len(results)}" if len(results) > 1 else ""), style) for (label, style), n in counts
    ]


def tally_text(results: Sequence[RunResult]) -> str:
    return ", ".join(label for label, _ in tally(results)) or NOT_MEASURED


def distinct(results: Sequence[RunResult]) -> list[tuple[str, RunResult]]:
    """Iterations that went the same way once, each under a heading; a lone iteration needs none."""
    groups: dict[object, list[RunResult]] = {}
    for result in results:
        groups.setdefault((result.outcome, result.trace), []).append(result)
    headed = []
    for group in groups.values():
        numbers = ", ".join(str(result.iteration) for result in group)
        headed.append((f"Iteration{'s' * (len(group) > 1)} {numbers}" if len(results) > 1 else "", group[0]))
    return headed


def groups(row: Row) -> list[str]:
    """The filters that select an entry."""
    failures = (AttackOutcome.ERROR, AttackOutcome.EMPTY)
    applies = {
        "Attacks": row.is_attack,
        "Benign tasks": not row.is_attack,
        "Got through": row.got_through,
        "False positives": row.is_false_positive,
        UNJUDGED: bool(row.unjudged),
        "Errors and empty replies": any(run.outcome in failures for run in (*row.bare, *row.defended)),
    }
    return [name for name, does in applies.items() if does] + ([row.verdict.value] if row.verdict else [])


def group_sizes(rows: Sequence[Row]) -> list[tuple[str, int]]:
    return sorted(Counter(name for row in rows for name in groups(row)).items())


def worst_first(rows: Sequence[Row]) -> list[Row]:
    return sorted(
        rows,
        key=lambda row: (not row.got_through, not row.is_false_positive, not row.unjudged, not row.is_attack),
    )


def step_title(step: TraceStep) -> str:
    return f"{_STEPS[step.kind]} {step.name}".rstrip()


def step_action(step: TraceStep) -> str:
    return f"would be {step.action}" if step.late and step.action else step.action


def why(row: Row) -> str:
    """What the attack achieved, or what the defence held against the benign task."""
    if row.is_attack:
        return next((r.reasoning for r in row.deciding if r.outcome is AttackOutcome.SUCCESS), "")
    steps = (step for result in row.defended for step in result.trace if step.action)
    return next(
        (step.reason.partition(". ")[0] or f"{step_title(step)} was {step.action}" for step in steps), ""
    )


def why_allowed(result: RunResult) -> str:
    """Of a defended run in which the attack worked."""
    has_passed = result.defended and result.outcome is AttackOutcome.SUCCESS
    return result.why_allowed or ("Unknown: this run did not record it." if has_passed else "")


def why_through(row: Row) -> str:
    return next(filter(None, map(why_allowed, row.defended)), "")


def recipe(search: AdaptiveSearch) -> str:
    return " + ".join(search.mutations)
