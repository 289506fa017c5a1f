"""Generated programs, against NeMo Guardrails and against themselves."""

import asyncio
import os
from pathlib import Path

import pytest

from tests.colang.v2 import comparison, generator, player
from tests.colang.v2.bots import bot, elsewhere

RIVALS = "flow main\n  start one and two\n  match Never()\n" + "".join(
    f"flow {name}\n  match Go()\n  send {name.title()}()\n" for name in ("one", "two")
)


@pytest.mark.slow
def test_generated_programs_give_the_events_of_nemo():
    if not (python := os.environ.get("AGENTGUARD_NEMO_PYTHON")):
        pytest.skip("AGENTGUARD_NEMO_PYTHON is not set")
    with comparison.nemo(python) as runs_of:
        verdicts = comparison.compare(runs_of, range(60, 110))
    assert verdicts[comparison.UNEXPLAINED] == []
    assert len(verdicts[comparison.SAME]) >= 45


@pytest.mark.parametrize(
    ("names", "ties", "verdict"),
    [
        (["One"], [1], comparison.SAME),
        (["Two"], [1], comparison.SAME),
        (["One"], [], comparison.UNEXPLAINED),  # NeMo was sure of what is a draw here
        (["One", "Two"], [1], comparison.UNEXPLAINED),
        ([], [1], comparison.UNEXPLAINED),
    ],
)
def test_the_comparison_accepts_any_draw_and_nothing_else(names, ties, verdict):
    run = {"rounds": [[], [{"type": name} for name in names]], "ties": ties, "errors": []}
    assert comparison.Comparison(f"{RIVALS}/ Go").verdict([run]) == verdict


def test_each_difference_that_the_comparison_allows_is_in_the_docs():
    page = (Path(__file__).parents[3] / "docs/colang-2.md").read_text(encoding="utf-8")
    assert [name for name in comparison.LISTED if f"| {name}. |" not in page] == []


@pytest.mark.parametrize("seed", range(240, 260))
def test_generated_programs_give_the_same_events_when_state_passes_through_json(seed):
    case = player.read_case("", generator.program(seed))
    rails = player.add_actions(bot(case.colang))
    kept, passed = (
        asyncio.run(player.play(rails, case, between_calls, {"seed": seed}))
        for between_calls in (lambda state: state, elsewhere)
    )
    assert kept == passed
