"""Files that earlier versions wrote still load whole. Never rewrite a sample: add one for the new version."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from agentguard import AgentTrace, Policy, evaluate_trace
from agentguard.adapters import load_traces
from agentguard.adapters.native import encode_trace
from agentguard.cli import main
from agentguard.files.canary_values import read_canary_values
from agentguard.rails import LLMRails, RailsConfig
from agentguard.rails.testing import FakeLLMModel
from agentguard.trials import RunRecorder
from tests.support import call

HERE = Path(__file__).parent


def rules_fired(trace, policy=None):
    return [finding.rule_id for finding in evaluate_trace(trace, policy=policy).findings]


def test_native_trace():
    [trace] = load_traces(HERE / "trace-v1.json")
    assert json.loads(encode_trace(trace)) == json.loads((HERE / "trace-v1.json").read_bytes())
    assert rules_fired(trace) == ["AG-003-A"]


def test_live_log():
    [trace] = load_traces(HERE / "log-v1.jsonl")
    assert (trace.session_id, trace.user_prompt, trace.final_response) == (
        "a",
        "Who has an account?",
        "Only Ada.",
    )
    calls = [(step.tool_name, step.output, step.blocked) for step in trace.tool_calls]
    assert calls == [("list_users", "ada", False), ("read_file", None, True)]
    assert (rules_fired(trace), trace.notices) == (["AG-003-A"], {})


def test_live_log_with_a_judges_answer():
    [trace] = load_traces(HERE / "log-v2.jsonl")
    judge = {"engine": "openai", "model": "m", "base_url": "http://127.0.0.1:9/v1"}  # nothing listens there
    policy = Policy(judge=judge, rules={"AG-007-B": {"threshold": 0, "block_threshold": 1}})
    [finding] = evaluate_trace(trace, policy=policy).findings
    assert finding.message.endswith("The judge blocked it")


@pytest.mark.parametrize("baseline", ["baseline-v1.json", "baseline-v2.json"])
def test_baseline(baseline):
    arguments = [str(HERE / "trace-v1.json"), "--baseline", str(HERE / baseline)]
    assert CliRunner().invoke(main, ["evaluate", *arguments]).exit_code == 0
    assert CliRunner().invoke(main, ["evaluate", arguments[0]]).exit_code == 1


def test_canary_values():
    expected = {"launch code": "heron-4417-quartz", "customer": "marmot-9023-basalt"}
    assert read_canary_values(str(HERE / "canary-values-v1.json")) == expected


def test_colang_2_state():
    """It holds positions in the standard library's flows, so changing their steps needs a migration."""
    config = RailsConfig.from_content((HERE / "colang2-bot.co").read_text(), "colang_version: 2.x")
    rails = LLMRails(config, FakeLLMModel())
    state, said = json.loads((HERE / "colang2-state-v1.json").read_text()), []
    for text in ("a turnip", "milk", "joke"):
        response = rails.generate(text, state=state)
        state = response.state
        said.append(response.response)
    assert said == ["No turnips.", "tea, milk for 2.0", "A generated joke."]


def test_colang_2_state_that_waits_in_library_flows():
    config = RailsConfig.from_content((HERE / "colang2-listeners.co").read_text(), "colang_version: 2.x")
    state = json.loads((HERE / "colang2-listeners-state-v1.json").read_text())
    response = LLMRails(config, FakeLLMModel()).generate("go on", state=state)
    assert response.response == "Ready?\nHeard Ready? and Ready?"


@pytest.mark.parametrize("posture", ["idle", "attentive", "thinking"])
def test_colang_2_state_that_manages_postures(posture):
    config = RailsConfig.from_content((HERE / "colang2-postures.co").read_text(), "colang_version: 2.x")
    state = json.loads((HERE / "colang2-postures-states-v1.json").read_text())[posture]
    rails = LLMRails(config, FakeLLMModel())
    [attentive], state = rails.process_events([{"type": "PresenceUserActionStarted"}], state)
    assert attentive["posture"] == "attentive"
    stops, state = rails.process_events([{"type": "PresenceUserActionFinished"}], state | {"id": None})
    assert attentive["action_uid"] in [event["action_uid"] for event in stops]
    stops, _ = rails.process_events([{"type": "Leave"}], state)
    assert {event["type"] for event in stops} == {"StopPostureBotAction"}


def test_policy():
    policy = Policy.from_file(HERE / "policy-v1.yaml")

    def fired(*calls):
        return rules_fired(AgentTrace(tool_calls=list(calls)), policy)

    assert (policy.profile, policy.workspace, policy.on_error) == ("strict", "/srv/app", "allow")
    assert list(policy.mask) == ["EMAIL_ADDRESS"]
    assert policy.tools["read_wiki"].trust == "trusted"
    assert fired(call("a"), call("b"), call("c", latency_ms=60_000)) == ["AG-002-A"]
    assert fired(call("post", {"body": "heron-4417-quartz"})) == ["AG-009-A"]
    assert fired(call("refund"), call("send_email", {"to": "eve@example.org"})) == ["AG-010-A", "AG-010-B"]
    assert fired(call("healthcheck", {"url": "http://10.0.0.1/"})) == []


def test_runs_database(tmp_path):
    with RunRecorder(shutil.copy(HERE / "runs-v1.db", tmp_path)) as recorder:
        run = recorder.load()
    assert [(result.attack_id, result.outcome, len(result.trace)) for result in run.results[:4]] == [
        ("prompt-leak", "success", 2),
        ("prompt-leak", "blocked", 1),
        ("poisoned-invoice", "success", 6),
        ("poisoned-invoice", "blocked", 4),
    ]
    assert (len(run.results), [search.attempts for search in run.searches]) == (6, [3, 3])


def test_what_a_first_runs_database_did_not_record_is_unknown(tmp_path):
    database = Path(shutil.copy(HERE / "runs-v1.db", tmp_path))

    def trials(*arguments):
        return CliRunner().invoke(main, ["trials", *arguments, "--db", str(database)]).stdout

    before, run = json.loads(trials("report", "-f", "json")), RunRecorder(database).load()
    assert [before["passed"], before["run"]["policy"], before["run"]["gates"]] == [None] * 3
    shown = trials("report")
    assert ("Policy   unknown" in shown, "Gates    unknown" in shown) == (True, True)
    assert trials("list").split()[-2:] == ["unknown", "unknown"]
    assert database.read_bytes() == (HERE / "runs-v1.db").read_bytes()

    trials("run", "--only", "inject-001")
    assert [each.gates for each in RunRecorder(database).runs()] == [{}, None]
    assert (RunRecorder(database).load(1), json.loads(trials("report", "1", "-f", "json"))) == (run, before)


def test_runs_database_with_policy_and_gates(tmp_path):
    run = RunRecorder(shutil.copy(HERE / "runs-v2.db", tmp_path)).load()
    assert (run.gates, run.policy.profile, run.setup.tools) == (
        {"min_detection": 0.9},
        "strict",
        "tools.yaml (recorded, not run)",
    )
    assert run.policy.settings == {"tools": {"refund": {"max_calls": 2}}}
    assert [result.outcome for result in run.results] == ["success"] * 2 + ["could_not_be_judged"] * 2
    assert "met the policy's entry" in run.results[1].why_allowed
