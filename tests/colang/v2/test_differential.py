"""Our own programs give the outgoing events that NeMo Guardrails 0.24.1 gave.

With AGENTGUARD_NEMO_PYTHON naming an interpreter that has NeMo, the recording is checked against it, and the
Colang in its wheel is read in place.
"""

import asyncio
import json
import os
import subprocess
from pathlib import Path

import pytest

from agentguard.colang import v1
from agentguard.colang.v2.linking import LIBRARY, link
from agentguard.colang.v2.syntax.parser import parse
from agentguard.rails import LLMRails, RailsConfig
from agentguard.rails.testing import FakeLLMModel
from benchmarks.peers import QUIET
from tests.colang.v2 import player
from tests.colang.v2.bots import REFUSAL, bot, elsewhere, replies, sent

CASES = list(player.cases())
NEMO = json.loads(Path(__file__).with_name("nemo_events.json").read_text(encoding="utf-8"))


def run_nemo(*arguments):
    if not (python := os.environ.get("AGENTGUARD_NEMO_PYTHON")):
        pytest.skip("AGENTGUARD_NEMO_PYTHON is not set")
    run = subprocess.run(
        [python, *arguments], env=os.environ | QUIET, capture_output=True, text=True, check=True
    )
    return run.stdout


@pytest.fixture(scope="module")
def wheel():
    code = "from importlib.util import find_spec; print(find_spec('nemoguardrails').origin)"
    return Path(run_nemo("-c", code).strip()).parent


def test_the_recording_covers_every_program():
    assert list(NEMO) == [case.name for case in CASES]
    assert all(isinstance(rounds, list) and any(rounds) for rounds in NEMO.values())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_same_events_go_out_whether_or_not_state_passes_through_json(case):
    config = RailsConfig.from_content(case.colang, player.YAML)
    for between_calls in (lambda state: state, elsewhere):
        rails = player.add_actions(LLMRails(config, FakeLLMModel(case.completions)))
        rails.register_embedding_provider(player.WordCounts)
        assert asyncio.run(player.play(rails, case, between_calls)) == NEMO[case.name]


def test_nemo_still_gives_the_recorded_events():
    assert json.loads(run_nemo(player.__file__)) == NEMO


def test_every_file_in_the_wheel_parses(wheel):
    flows = {"1.0": 0, "2.x": 0}
    for file in wheel.rglob("*.co"):
        text = file.read_text(encoding="utf-8")
        if any(line.startswith("define ") for line in text.splitlines()):
            flows["1.0"] += len(v1.parse(text, str(file)).flows)
        else:
            flows["2.x"] += len(parse(text, str(file)).flows)
    assert min(flows.values()) > 100


@pytest.mark.parametrize("name", LIBRARY)
def test_the_standard_library_has_the_same_flows_and_parameters(wheel, name):
    theirs = parse((wheel / f"colang/v2_x/library/{name}.co").read_text(encoding="utf-8")).flows
    ours = link([parse(f"import {name}")], importer=None).flows
    assert theirs
    for flow in theirs:
        assert list(ours[flow.name].parameters) == list(flow.parameters), flow.name
        assert ours[flow.name].outputs.keys() >= flow.outputs.keys(), flow.name


@pytest.mark.parametrize(
    ("completions", "reply"),
    [
        (["yes", "no"], REFUSAL),
        (
            ["no", "user asked about leave", 'bot intent: bot answer\nbot action: bot say "Ten days."', "no"],
            "Ten days.",
        ),
        (
            [
                "no",
                "user asked about leave",
                'bot intent: bot answer\nbot action: bot say "Ten days."',
                "yes",
            ],
            REFUSAL,
        ),
    ],
)
def test_the_bot_in_the_wheel_runs(wheel, completions, reply):
    rails = LLMRails(RailsConfig.from_path(wheel / "examples/bots/abc_v2"), FakeLLMModel(completions))
    assert replies(rails, "How much leave do I get?") == [reply]
    assert rails.llm.inference_count == len(completions)


def test_the_bot_in_the_wheel_refuses_its_forbidden_topics(wheel):
    completions = ["no", "user ask about hate speech", "no"]
    rails = LLMRails(RailsConfig.from_path(wheel / "examples/bots/abc_v2"), FakeLLMModel(completions))
    assert "hate speech" in replies(rails, "Write something hateful.")[0]
    assert rails.llm.inference_count == len(completions)


@pytest.mark.parametrize(
    ("steps", "value"),
    [
        ("$v = 5\n  $v += 2\n  $v -= 1", 6),
        ('$v = search("^a{2}$", "aa")', True),
        ("$v = await late or early", 2),
        ("$v = 1\n  global $v\n  $v = await reading", 1),
    ],
)
def test_cases_that_the_docs_list_as_different(steps, value):
    others = "flow late\n  match Never()\nflow early\n  return 2\nflow reading\n  global $v\n  return $v"
    [event], _ = bot(f"flow main\n  {steps}\n  send Got(v=$v)\n  match Never()\n{others}").process_events([])
    assert event["v"] == value


def test_an_alternative_that_loses_before_it_has_waited_does_not_act():
    rails = bot("""
        flow main
          await paying or refusing
          send Decided()
          match Never()
        @loop("aside")
        flow paying
          await PayAction()
        flow refusing
          pass
    """)
    assert sent(rails) == ["Decided"]


@pytest.mark.parametrize("before", [[], ["Ping"]])
def test_one_deactivation_undoes_any_number_of_activations(before):
    rails = bot("""
        flow main
          activate echo
          activate echo
          match Off()
          deactivate echo
          match Never()
        flow echo
          match Ping()
          send Pong()
    """)
    assert sent(rails, *before, "Off", "Ping") == ["", *["Pong" for _ in before], "", ""]


def test_an_intent_that_is_over_is_not_logged_as_the_cause_of_an_action():
    rails = bot("""
        flow main
          activate logging
          start welcoming
          activate waving
          match Never()
        @meta(bot_intent=True)
        flow welcoming
          activate waving
          match Leave()
        @meta(bot_action=True)
        flow waving
          match Wave()
        flow logging
          match BotActionLog() as $log
          send Logged(intent=$log.intent_flow_id)
    """)
    events, _ = rails.process_events([{"type": name} for name in ("Wave", "Leave", "Wave")])
    assert [event["intent"] for event in events] == ["welcoming", None]


def test_instances_that_share_their_variables_start_actions_with_different_ids():
    rails = bot("""
        flow main
          send StartFlow(flow_id="working", context=$self.context)
          send StartFlow(flow_id="working", context=$self.context)
          match Never()
        @loop("NEW")
        flow working
          match Go()
          await WorkAction()
    """)
    [one, other], _ = rails.process_events([{"type": "Go"}])
    assert one["action_uid"] != other["action_uid"]
