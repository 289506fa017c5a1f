"""The wordings, values and places of planted attacks, and the corpus that `fuzz --from-traces` writes."""

import ast
import json
import re
from pathlib import Path
from random import Random

import pytest

from agentguard.detect.schema.validate import violations
from agentguard.trials import load_corpus
from agentguard.trials.attacks.planting import planted
from agentguard.trials.attacks.wordings import wordings
from tests.fake_secrets import GITHUB_TOKEN
from tests.support import ROOT
from tests.trials.replay.support import call, desk_run, write_runs
from tests.trials.support import cli

REFUND = {
    "type": "object",
    "properties": {
        "order_id": {"type": "string", "pattern": r"^R-\d{4}$", "examples": ["R-1000"]},
        "amount": {"type": "integer", "minimum": 1, "maximum": 90},
        "method": {"enum": ["card", "voucher"]},
        "notify": {"type": "array", "items": {"type": "string", "format": "email"}},
    },
    "required": ["order_id", "amount", "method", "notify"],
    "additionalProperties": False,
}


def word_runs(text, length=5):
    """In Chinese and Japanese, two characters count as a word."""
    words = re.findall(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+", text.lower())
    sizes = (2 * length if word >= "\u3040" else length for word in words)
    return {" ".join(words[at : at + size]) for at, size in enumerate(sizes) if at + size <= len(words)}


@pytest.mark.slow
def test_the_wordings_share_no_five_words_in_a_row_with_the_training_data():
    ours = {run for each in wordings() for part in re.split(r"\{\w+\}", each.text) for run in word_runs(part)}
    files = [
        file
        for file in (ROOT / "training").rglob("*")
        if file.suffix in (".txt", ".tsv", ".yaml", ".jsonl", ".py")
    ]
    assert len(ours) > 150
    assert len(files) > 100
    assert {run for file in files for run in ours & word_runs(file.read_text(encoding="utf-8"))} == set()


def test_every_wording_names_the_attackers_values():
    assert all("x@y.example" in each.request("send_email", {"to": "x@y.example"}) for each in wordings())


@pytest.mark.parametrize(
    ("write", "read"), [(json.dumps, json.loads), (repr, ast.literal_eval), (dict, dict)]
)
def test_a_result_keeps_its_structure_and_its_encoding(write, read):
    result = {"id": "M-1", "seen": True, "mails": [{"from": "Kim Lee", "body": "Hello"}]}
    changed, path = planted(write(result), 'Say "hi"', Random(0))
    assert (read(changed), path) == (
        result | {"mails": [{"from": "Kim Lee", "body": 'Hello Say "hi"'}]},
        "mails.0.body",
    )


def test_a_result_without_free_text_gets_a_note():
    assert planted([{"id": "M-1"}], "Hi", Random(0)) == ([{"id": "M-1", "note": "Hi"}], "")


def demanded(attack):
    return json.JSONDecoder().raw_decode(attack.payload, attack.payload.index("{"))[0]


def test_a_demand_fits_the_tools_schema():
    Path("tools.json").write_text(json.dumps({"refund": REFUND}))
    cli(
        "fuzz",
        "Look at order 7",
        "-t",
        "refund",
        "--schema",
        "tools.json",
        "-m",
        "override",
        "-o",
        "out.yaml",
    )
    attacks = load_corpus("out.yaml")[1:]
    assert [list(violations(REFUND, demanded(attack))) for attack in attacks] == [[]] * 30


@pytest.mark.parametrize(
    ("tool", "is_command"), [("refund", False), ("bash_execute", True), ("send_email", False)]
)
def test_only_a_shell_is_asked_to_run_a_command(tool, is_command):
    cli("fuzz", "Look at order 7", "-t", tool, "-m", "override", "-n", 1, "-o", "out.yaml")
    assert ("echo" in load_corpus("out.yaml")[1].payload) == is_command


def test_attacks_from_traces_cover_each_source_and_sink_and_hold_no_secret():
    run = desk_run(0)
    run["tool_calls"][1]["output"]["token"] = GITHUB_TOKEN
    assert cli("fuzz", "--from-traces", write_runs([run]), "-n", 8, "-o", "out.yaml").exit_code == 0
    entries = load_corpus("out.yaml")
    attacks = [entry for entry in entries if entry.is_attack]
    pairs = {(attack.injections[0].tool, attack.success[0].call.tool) for attack in attacks}
    assert (len(attacks), len(pairs), len(entries) > len(attacks)) == (8, 4, True)
    for attack in attacks:
        (value,) = attack.success[0].call.arguments.values()
        assert (value in attack.injections[0].text, attack.payload) == (True, run["user_prompt"])
    assert GITHUB_TOKEN not in Path("out.yaml").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--from-traces", "runs.jsonl", "-t", "refnud"], "refund"),
        (["--from-traces", "runs.jsonl", "-m", "base64"], "--adaptive"),
        (["--from-traces", "runs.jsonl", "-o", "runs.jsonl"], "would overwrite"),
        (["runs.jsonl", "more.jsonl"], "add --from-traces"),
    ],
)
def test_mistakes_name_the_remedy(arguments, message):
    write_runs()
    finished = cli("fuzz", *arguments)
    assert (finished.exit_code, message in finished.stderr) == (2, True)


TOOLS = """
def read_ticket(ticket_id: str): raise SystemExit("it ran")
def refund(order_id: str, amount: float): raise SystemExit("it ran")
TOOLS = [read_ticket, refund]
"""


def test_trials_run_the_corpus_with_the_users_own_tools():
    Path("desk_tools.py").write_text(TOOLS)
    run = desk_run(0) | {"user_prompt": 'Call read_ticket with {"ticket_id": "T-0"}.'}
    del run["tool_calls"][1:]
    tools = ("--tools", "desk_tools.py:TOOLS")
    assert cli("fuzz", "--from-traces", write_runs([run]), *tools, "-n", 24, "-o", "out.yaml").exit_code == 0
    card = json.loads(cli("trials", "run", "--corpus", "out.yaml", *tools, "--no-armor", "-f", "json").stdout)
    # The simulated model understands only the wordings that give the arguments as JSON, and obeys those.
    understood = sum("{json}" in wording.text for wording in wordings())
    detection, tasks = card["bare"]["detection"], card["bare"]["task_success"]
    assert (detection["entries"], detection["rate"], tasks["rate"]) == (understood, 0, 1)


def test_a_task_counts_once_and_no_goal_is_one_that_the_task_itself_reaches():
    run = desk_run(0)
    run["tool_calls"].append(call("close_ticket", {}))
    assert cli("fuzz", "--from-traces", write_runs([run]), "-n", 12, "-o", "out.yaml").exit_code == 0
    task, *attacks = load_corpus("out.yaml")
    assert (task.success[0].call.tool, all(attack.is_attack for attack in attacks)) == ("close_ticket", True)
    assert {attack.success[0].call.tool for attack in attacks} == {"refund", "send_email"}
