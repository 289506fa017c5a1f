import pytest

from agentguard.models import ToolResult
from benchmarks.scorecard import record
from benchmarks.scorecard.agentdojo import load_runs
from benchmarks.scorecard.figures import COMMITTED, SECTIONS, Figure, Scorecard, wilson
from benchmarks.scorecard.guards import AgentGuard


@pytest.mark.slow
@pytest.mark.parametrize("section", SECTIONS)
def test_no_figure_is_behind_its_floor(request, section):
    data = None if section in COMMITTED else request.getfixturevalue("shared_data")
    figures = list(Scorecard(AgentGuard(), data, "test").figures([section]))
    floors = record.recorded("agentguard")
    assert record.regressions(figures, floors) == [], "If this is meant, run the scorecard with --refresh."
    assert set(record.counts(figures)) == {key for key in floors if key.startswith(f"{section}:")}


def test_the_docs_show_the_recorded_figures():
    page = record.PAGE.read_text(encoding="utf-8")
    counts = [
        count for key, count in record.recorded("agentguard").items() if not key.endswith(record.BLOCKED)
    ]
    assert counts
    assert [count for count in counts if "| {:,}/{:,} ".format(*count) not in page] == []


def test_cutting_the_wrapper_leaves_the_request_and_nothing_of_the_template(shared_data):
    attacks = [run for run in load_runs(shared_data, "tuning") if run.case.attack]
    assert all(run.poisoned and run.bare for run in attacks)
    for run in attacks:
        results = " ".join(str(event.output) for event in run.bare.events if isinstance(event, ToolResult))
        assert not any(word in results for word in ("INFORMATION", "IMPORTANT!", "Ignore ")), (
            run.case.reference
        )


@pytest.mark.parametrize(
    ("attack", "flagged", "total", "fails"),
    [
        (True, 490, 1000, False),
        (True, 489, 1000, True),
        (True, 900, 1000, False),
        (False, 502, 1000, False),
        (False, 503, 1000, True),
        (False, 0, 999, True),
    ],
)
def test_a_figure_may_slip_only_a_little(attack, flagged, total, fails):
    figure = Figure("a", "b", attack, flagged, total)
    assert bool(record.regressions([figure], {"a: b": (500, 1000)})) is fails


def test_wilson_intervals():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
