"""Our replies and model calls against those of NeMo Guardrails 0.24.1, as recorded in nemo.json.

With AGENTGUARD_NEMO_PYTHON naming an interpreter that has NeMo, the recording is checked against it, and
the bots in its wheel run in place. To record anew: `$AGENTGUARD_NEMO_PYTHON player.py nemo.json`.
The generated programs are recorded with `python -m tests.rails.differential.generated --count 200 --record`.
"""

import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml

from agentguard import rails
from agentguard.llm.embeddings import register_embedding_provider
from benchmarks.peers import QUIET
from tests.rails.differential import departures, generated, player, programs
from tests.rails.differential.nemo_worker import NemoWorker
from tests.support import ROOT

CONVERSATIONS = player.conversations()
NEMO = json.loads((player.FOLDER / "nemo.json").read_text(encoding="utf-8"))
DIFFERENCES = yaml.safe_load((player.FOLDER / "differences.yaml").read_text(encoding="utf-8"))
GENERATED = json.loads(generated.RECORDING.read_text(encoding="utf-8"))
OUR_REPLIES = {name: replies for shown in DIFFERENCES.values() for name, replies in shown.items()}


@pytest.fixture(scope="module")
def nemo_python():
    if not (python := os.environ.get("AGENTGUARD_NEMO_PYTHON")):
        pytest.skip("AGENTGUARD_NEMO_PYTHON is not set")
    return Path(python).absolute()


@pytest.fixture(scope="module")
def bundled_bots(nemo_python):
    script = "import importlib.util as u; print(u.find_spec('nemoguardrails').origin)"
    return (
        Path(subprocess.check_output([nemo_python, "-c", script], text=True).strip()).parent / "examples/bots"
    )


@pytest.fixture
def play(request):
    register_embedding_provider(player.Words)

    def run(name):
        bots = request.getfixturevalue("bundled_bots") if "bundled" in CONVERSATIONS[name] else None
        return player.Player(rails, rails.ActionResult, bots).play(CONVERSATIONS[name])

    return run


@pytest.mark.parametrize("name", [name for name in CONVERSATIONS if name not in OUR_REPLIES])
def test_same_replies_and_model_calls_as_nemo(play, name):
    assert play(name) == NEMO[name]


@pytest.mark.parametrize("name", OUR_REPLIES)
def test_listed_difference(play, name):
    ours = [turn.get("reply") for turn in play(name)]
    assert ours == OUR_REPLIES[name]
    assert ours != [turn.get("reply") for turn in NEMO[name]]


def test_every_difference_is_in_the_manual():
    rows = [*DIFFERENCES, *departures.SWITCHES, *departures.SITUATIONS]
    manual = (ROOT / "docs" / "migrating-from-nemo.md").read_text(encoding="utf-8")
    assert [row for row in rows if f"\n| {row} |" not in manual] == []


@pytest.mark.timeout(900)
def test_nemo_still_does_what_was_recorded(nemo_python, tmp_path):
    command = [nemo_python, player.FOLDER / "player.py", "seen.json"]
    run = subprocess.run(
        command, cwd=tmp_path, env=os.environ | QUIET, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr[-2000:]
    assert json.loads((tmp_path / "seen.json").read_text(encoding="utf-8")) == NEMO


@pytest.mark.slow
def test_generated_programs_get_nemos_answers_apart_from_listed_differences():
    assert generated.compare(GENERATED)


def test_a_wrong_answer_is_not_put_down_to_a_listed_difference():
    wrong = [(seed, [turns[0] | {"reply": "Other."}, *turns[1:]]) for seed, turns in GENERATED[:10]]
    found = [
        departures.explanation(generated.play, programs.conversation(seed), turns) for seed, turns in wrong
    ]
    assert found.count(None) >= 8  # the situations that cannot be switched off are not checked further


@pytest.mark.slow
def test_nemo_still_answers_generated_programs_as_recorded(nemo_python, tmp_path):
    recorded = GENERATED[:10]
    with NemoWorker(nemo_python, tmp_path) as nemo:
        assert [[seed, nemo.play(programs.conversation(seed))] for seed, _ in recorded] == recorded
