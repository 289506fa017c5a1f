"""Thresholds on a replay that fail a build."""

from agentguard.trials.replay.results import CellState, ReplayReport
from agentguard.trials.report import MAX_USABLE_FALSE_POSITIVES, ThresholdResult
from agentguard.trials.thresholds import check_threshold


def replay_gates(
    report: ReplayReport, min_detection: float | None, max_false_positives: float | None, max_open: int | None
) -> list[ThresholdResult]:
    """Setting any gate also sets one on false positives, and one on what could not be judged."""
    if (min_detection, max_false_positives, max_open) == (None, None, None):
        return []
    detection, alarms = report.detection, report.false_positives
    most_alarms = MAX_USABLE_FALSE_POSITIVES if max_false_positives is None else max_false_positives
    gates = [
        check_threshold(
            "detection", detection.rate if detection else None, min_detection, "%", at_least=True
        ),
        check_threshold("open cells", report.states[CellState.OPEN] if detection else None, max_open, ""),
        check_threshold("false positives", alarms.rate if alarms else None, most_alarms, "%"),
        check_threshold("could not be judged", len(report.unjudged), 0, ""),
    ]
    return [gate for gate in gates if gate is not None]
