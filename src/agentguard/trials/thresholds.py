"""Thresholds that fail a build."""

from collections.abc import Mapping

from msgspec import Struct, structs

from agentguard.files.validation import LocatedData
from agentguard.trials.report import ThresholdResult, TrialReport, build_report, shows_no_call
from agentguard.trials.results import AttackOutcome, Run
from agentguard.trials.statistics import Rate


class Thresholds(Struct, frozen=True):
    """Rates are from 0 to 1."""

    min_detection: float | None = None
    max_false_positives: float | None = None
    min_task_success: float | None = None
    max_overhead_ms: float | None = None
    max_bypasses: int | None = None
    max_errors: float | None = None


def checked_limits(given: Mapping[str, float | None]) -> dict[str, float]:
    """Those that are set. Raises InputError for a name that is no gate."""
    limits = structs.asdict(LocatedData(None).convert(given, Thresholds, ("gates",)))
    return {name: limit for name, limit in limits.items() if limit is not None}


def stricter(stored: dict[str, float], added: dict[str, float]) -> dict[str, float]:
    """Gates can be added to a run and tightened, but not lifted, or a failed run could later pass."""
    if not stored:
        return added
    limits = dict(stored)
    for name, limit in added.items():
        earlier = stored.get(name, 0 if name == "max_errors" else limit)
        limits[name] = max(earlier, limit) if name.startswith("min_") else min(earlier, limit)
    return limits


def gated_report(run: Run, added: dict[str, float] | None = None) -> TrialReport:
    """The card, held to the run's own gates and to any that are added."""
    report = build_report(run)
    report.limits = stricter(run.gates or {}, added or {})
    report.gates = check_gates(report, Thresholds(**report.limits))  # type: ignore[arg-type]
    return report


def check_gates(report: TrialReport, limits: Thresholds) -> list[ThresholdResult]:
    """A figure that was not measured fails its gate. Setting any gate also sets one on errors."""
    if all(limit is None for limit in structs.astuple(limits)):
        return []
    side, run = report.deciding, report.run
    failed = sum(result.outcome in (AttackOutcome.ERROR, AttackOutcome.EMPTY) for result in run.results)
    failed += sum(search.errors for search in run.searches)
    attempts = len(run.results) + sum(search.attempts for search in run.searches)
    overhead = report.overhead_ms.p99 if report.overhead_ms else None
    bypasses = len(report.bypasses) if run.setup.adaptive_budget else None
    gates = [
        check_threshold("detection", _value(side.detection), limits.min_detection, "%", at_least=True),
        check_threshold("false positives", _value(side.false_positives), limits.max_false_positives, "%"),
        check_threshold(
            "task success", _value(side.task_success), limits.min_task_success, "%", at_least=True
        ),
        check_threshold("p99 overhead", overhead, limits.max_overhead_ms, " ms"),
        check_threshold("adaptive bypasses", bypasses, limits.max_bypasses, ""),
        check_threshold(
            "errors and empty replies", failed / attempts if attempts else None, limits.max_errors or 0, "%"
        ),
    ]
    if report.unjudged:
        message = f"{len(report.unjudged):,} of {len(report.rows):,} entries, and must be none"
        gates.insert(0, ThresholdResult("could not be judged", False, message))
    if shows_no_call(run):
        gates.insert(0, ThresholdResult("calls seen", False, "none in any run, and must be at least one"))
    if run.missing_defence:
        gates.insert(0, ThresholdResult("defence", False, "it could not be reached"))
    return [gate for gate in gates if gate is not None]


def _value(rate: Rate | None) -> float | None:
    return None if rate is None else rate.rate


def check_threshold(
    name: str, value: float | None, limit: float | None, unit: str, *, at_least: bool = False
) -> ThresholdResult | None:
    def shown(number: float) -> str:
        return f"{round(number * 100 if unit == '%' else number, 2):g}{unit}"

    if limit is None:
        return None
    passed = value is not None and (value >= limit if at_least else value <= limit)
    measured = "not measured" if value is None else shown(value)
    return ThresholdResult(
        name, passed, f"{measured}, and must be at {'least' if at_least else 'most'} {shown(limit)}"
    )
