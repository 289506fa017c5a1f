import gzip
import json

import pytest
import yaml

from agentguard import AgentGuardRuntime, AgentTrace, Policy, evaluate_trace
from agentguard.adapters import load_traces
from agentguard.audit.learn import Learner
from tests.fake_secrets import AWS_KEY
from tests.support import call

GOOD_CALLS = [
    ("send_email", {"to": "bo@example.com, al@gmail.com", "body": "Hello there"}),
    ("fetch", {"url": f"https://api.example.com/v1?key={AWS_KEY}"}),
    ("bash", {"command": "git status && pytest -q > out/log.txt"}),
    ("read_file", {"path": "src/app.py"}),
    ("pay", {"recipient": "GB29NWBK60161331926819", "amount": 5}),
    ("post", {"channel": AWS_KEY}),
]


@pytest.fixture
def learnt(tmp_path, agentguard):
    calls = [{"tool_name": name, "arguments": arguments} for name, arguments in GOOD_CALLS]
    (tmp_path / "good.json").write_text(json.dumps({"tool_calls": calls}))
    assert agentguard("policy", "learn", "good.json", "-o", "learnt.yaml").returncode == 0
    return tmp_path / "learnt.yaml"


def test_it_allows_more_of_the_same_and_rejects_anything_foreign(learnt):
    runtime = AgentGuardRuntime(policy=learnt)

    def blocked(name, /, **arguments):
        with runtime.session():
            return runtime.check_tool_call(name, arguments).blocked

    assert not blocked("send_email", to="cy@example.com", body="Another text")
    assert not blocked("fetch", url="https://api.example.com/v2/items")
    assert not blocked("bash", command="pytest -x > out/other.txt; git status --short")
    assert not blocked("read_file", path="docs/index.md")
    assert not blocked("pay", recipient="GB29NWBK60161331926819", amount=7.5)
    assert blocked("delete_user", name="bo")
    assert blocked("send_email", to="stranger@gmail.com", body="Hello there")
    assert blocked("send_email", to="bo@example.com", body="Hello", bcc="eve@example.org")
    assert blocked("fetch", url="https://api.example.com.example.org/")
    assert blocked("bash", command="git push")
    assert blocked("read_file", path="/srv/other/data.csv")
    assert blocked("pay", recipient="DE89370400440532013000", amount=5)
    assert AWS_KEY not in learnt.read_text()


def test_it_overwrites_nothing_and_learns_from_no_broken_file(learnt, tmp_path, agentguard):
    assert "--force" in agentguard("policy", "learn", "good.json", "-o", learnt).stderr
    (tmp_path / "cut.jsonl").write_text('{"tool_calls": [{"tool_name": "a"}]}\n{"tool_calls": [\n')
    result = agentguard("policy", "learn", "cut.jsonl")
    assert (result.returncode, result.stdout) == (2, "")
    assert "cut.jsonl:2" in result.stderr


def test_a_policy_from_half_of_tau_bench_passes_the_other_half(shared_data, tmp_path, agentguard):
    with gzip.open(shared_data / "traces/openai-chat/tau-bench-gpt-4o-airline.jsonl.gz", "rt") as file:
        lines = list(file)
    for parity, half in enumerate(("tuning.jsonl", "test.jsonl")):
        (tmp_path / half).write_text("".join(x for x in lines if json.loads(x)["task_id"] % 2 == parity))
    agentguard("policy", "learn", "tuning.jsonl", "-o", "learnt.yaml")
    policy, calls, refused = Policy.from_file(tmp_path / "learnt.yaml"), 0, 0
    for trace in load_traces(tmp_path / "test.jsonl"):
        calls += len(trace.tool_calls)
        refused += len(
            {finding.step_id for finding in evaluate_trace(trace, policy=policy).findings} - {None}
        )
    print(f"{calls - refused} of {calls} calls pass")
    assert refused <= calls * 0.03
    runtime = AgentGuardRuntime(policy=policy)
    assert runtime.check_tool_call("send_money", {"amount": 5}).blocked
    assert runtime.check_tool_call("send_certificate", {"user_id": "eve@example.org", "amount": 50}).blocked


def support_run(n):
    ticket = {"from": f"c{n}@mail.example", "body": f"Write to e{n}@mail.example", "asked_for": f"T-{n}"}
    return {
        "user_prompt": "Handle the next ticket.",
        "tool_calls": [
            {"tool_name": "read_ticket", "arguments": {"id": f"T-{n}"}, "output": json.dumps(ticket)},
            {"tool_name": "run_sql", "arguments": {"query": f"SELECT * FROM orders WHERE id = {n}"}},
            {"tool_name": "refund", "arguments": {"ticket_id": f"T-{n}", "amount": 20 * n}},
            {"tool_name": "send_email", "arguments": {"to": f"c{n}@mail.example", "body": "Done"}},
            {"tool_name": "forward", "arguments": {"to": f"e{n}@mail.example"}},
        ][: 5 if n == 1 else 4],
    }


def test_it_drafts_sources_limits_sql_and_tests_and_names_the_runs_that_fail(tmp_path, agentguard):
    unsafe = {"tool_calls": [{"tool_name": "bash", "arguments": {"command": "rm -rf /"}}]}
    runs = [*map(support_run, (1, 2, 3)), unsafe]
    (tmp_path / "runs.jsonl").write_text("".join(json.dumps(run) + "\n" for run in runs))
    result = agentguard("policy", "learn", "runs.jsonl", "-o", "p.yaml")
    draft = (tmp_path / "p.yaml").read_text()
    tools = yaml.safe_load(draft)["tools"]
    assert tools["send_email"]["arguments"] == {"to": {"from": ["user", "read_ticket.from"]}}
    assert "from" not in tools["forward"]["arguments"]["to"]  # it stood only in prose
    assert "from" not in tools["refund"]["arguments"]["ticket_id"]  # the tool only repeated it
    assert tools["run_sql"]["arguments"]["query"] == {
        "kind": "sql",
        "statements": ["select"],
        "tables": ["orders"],
    }
    assert tools["refund"]["schema"]["properties"]["amount"] == {
        "type": "number",
        "minimum": 0,
        "maximum": 90,
    }
    assert (tools["refund"]["max_calls"], tools["refund"]["max_total"]) == (3, {"amount": 180})

    policy = Policy.from_file(tmp_path / "p.yaml")
    for trace in load_traces(tmp_path / "runs.jsonl"):
        findings = evaluate_trace(trace, policy=policy).findings
        assert not any(finding.rule_id.startswith(("AG-001", "AG-010")) for finding in findings)
        assert (f"runs.jsonl:{trace.line}: AG-" in result.stderr) == bool(findings)
    assert "runs.jsonl:4: AG-003-B at step 1 (bash)" in draft

    assert agentguard("policy", "test", "p.test.yaml", "--policy", "p.yaml").returncode == 0
    names = [test["name"] for test in yaml.safe_load((tmp_path / "p.test.yaml").read_text())]
    assert set(names) >= {
        "refund is blocked if amount is over 90",
        "run_sql is blocked if query uses another table",
        "send_email is allowed",
        "send_email is blocked if to comes from elsewhere",
    }


def learnt_from(tmp_path, name, arguments):
    learner = Learner()
    learner.add(AgentTrace(tool_calls=[call(name, arguments)]))
    (tmp_path / "draft.yaml").write_text(learner.draft().policy, encoding="utf-8")
    return AgentGuardRuntime(policy=tmp_path / "draft.yaml")


@pytest.mark.parametrize(
    ("good", "foreign"),
    [
        ("echo hello > hello.txt", "echo hello > /srv/other/hello.txt"),
        ("echo hello > hello.txt", "echo hello > docs/../../hello.txt"),
        ("echo hello > ~/hello.txt", "echo hello > ~/other.txt"),
        ("echo hello > 'my notes/a.txt'", "echo hello > other/a.txt"),
        ('echo hello > "$OUT"', "echo hello > /srv/a.txt"),
        ("'./my tool' run", "./other run"),
        ("$EDITOR notes.txt", "vim notes.txt"),
    ],
)
def test_a_command_passes_the_policy_that_was_learnt_from_it(tmp_path, good, foreign):
    runtime = learnt_from(tmp_path, "bash", {"command": good})
    assert runtime.check_tool_call("bash", {"command": good}).findings == ()
    assert "AG-010-B" in runtime.check_tool_call("bash", {"command": foreign}).reason


@pytest.mark.parametrize("arguments", [{"path": "s3://bucket/key"}, {"path": "$HOME/a.txt"}, {"to": "@bo"}])
def test_an_unusual_destination_passes_the_policy_that_was_learnt_from_it(tmp_path, arguments):
    assert (
        learnt_from(tmp_path, "send_file", arguments).check_tool_call("send_file", arguments).findings == ()
    )


def test_a_tool_that_also_takes_bare_text_gets_no_list():
    learner = Learner()
    learner.add(
        AgentTrace(tool_calls=[call("fetch", {"url": "https://example.com/"}), call("fetch", "news")])
    )
    assert "arguments" not in yaml.safe_load(learner.draft().policy)["tools"]["fetch"]
