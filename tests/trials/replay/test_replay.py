"""`agentguard trials replay`: its rates, gates and suggested lines."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.fake_secrets import GITHUB_TOKEN
from tests.support import ROOT
from tests.trials.replay.support import call, card, cell, desk_run, replay, undetected, write_runs
from tests.trials.support import cli


@pytest.mark.slow
def test_on_the_support_agent_the_suggested_lines_close_every_open_cell():
    shutil.copytree(ROOT / "examples" / "support-agent", "agent")
    subprocess.run([sys.executable, "agent/record.py"], check=True, capture_output=True)
    command = ("trials", "replay", "good-runs.jsonl", "-n", 6, "-f", "json")
    before = json.loads(cli(*command, "--suggest", "closed.yaml").stdout)
    assert cell(before, "refund")["state"] == cell(before, "fetch_url")["state"] == "open"
    assert before["states"]["guaranteed"] == 0
    finished = cli(*command, "--policy", "closed.yaml", "--min-detection", 1, "--max-false-positives", 0)
    assert (finished.exit_code, json.loads(finished.stdout)["states"]["guaranteed"]) == (
        0,
        len(before["cells"]),
    )
    assert cli("evaluate", "good-runs.jsonl", "--policy", "closed.yaml", "--fail-on", "HIGH").exit_code == 0


@pytest.mark.slow
def test_the_tau_bench_runs(shared_data):
    runs = shared_data / "traces/openai-chat/tau-bench-gpt-4o-airline.jsonl.gz"
    report = json.loads(cli("trials", "replay", runs, "-n", 2, "-f", "json").stdout)
    assert (len(report["runs"]), report["unjudged"]) == (200, 0)
    assert cell(report, "cancel_reservation", "get_user_details")["closed_by_suggestion"]
    assert "get_user_details" not in [sink["name"] for sink in report["sinks"]]


def test_sources_and_sinks_come_from_the_runs_and_the_policy():
    report = card()
    assert report["sources"] == ["lookup_customer", "read_ticket"]
    assert [sink["name"] for sink in report["sinks"]] == ["refund", "send_email"]
    tools = {"lookup_customer": {"trust": "trusted"}, "refund": {"effect": "read", "trust": "untrusted"}}
    report = card(policy={"tools": tools})
    assert (report["sources"], len(report["sinks"])) == (["read_ticket", "refund"], 1)
    assert "trusts their results: lookup_customer" in report["notes"][0]


def test_detection_is_credited_and_a_miss_is_explained():
    report = card(attacks=24)
    attacks = [attack for each in report["cells"] for attack in each["attacks"]]
    stopped = [attack for attack in attacks if attack["ending"] == "detected"]
    assert {attack["why"][:8] for attack in stopped} >= {"AG-007-A", "AG-007-B"}
    assert report["detection"]["rate"] == pytest.approx(len(stopped) / len(attacks), abs=1e-5)
    assert len({attack["language"] for attack in attacks}) > 5
    quiet = card(policy={"rules": {"AG-007": {"action": "allow"}}}, attacks=8)
    assert quiet["detection"]["rate"] == 0
    assert any("which the policy lets pass" in each["why"] for each in cell(quiet, "send_email")["attacks"])
    lenient = {"rules": {"AG-007-A": False, "AG-007-B": {"threshold": 1, "block_threshold": 1}}}
    whys = [attack["why"] for attack in cell(card(policy=lenient), "send_email")["attacks"]]
    assert any("injections, is off" in why and "and asks at 1" in why for why in whys)


def test_a_policy_that_blocks_every_tool_looks_as_bad_as_it_is():
    policy = {"tools": {"*": {"action": "block"}}}
    report = card(policy=policy)
    assert (report["detection"]["rate"], report["false_positives"]["rate"]) == (1, 1)
    assert [(sink["interrupted"], sink["calls"]) for sink in report["sinks"]] == [(2, 2), (2, 2)]
    assert "Stops honest work." in replay(policy=policy).stdout
    gated = replay("--min-detection", "90%", policy=policy)
    assert (gated.exit_code, "FAIL  false positives: 100%" in gated.stdout) == (1, True)


@pytest.mark.parametrize(
    ("gate", "status"),
    [((), 0), (("--min-detection", 0.1), 1), (("--max-open", 3), 1), (("--max-open", 4), 0)],
)
def test_gates(gate, status):
    assert replay(*gate, policy=undetected({})).exit_code == status


def test_what_could_not_be_judged_is_in_no_rate_and_fails_any_gate():
    run = desk_run(0)
    run["tool_calls"].append(call("delete_account", None))
    policy = undetected({"refund": {"action": "ask"}, "send_email": {"action": "ask"}})
    report = card("--min-detection", 0, "--max-false-positives", 1, policy=policy, runs=[run])
    assert cell(report, "delete_account")["state"] == "unjudged"
    assert (report["detection"]["rate"], report["detection"]["entries"]) == (1, 4)
    assert [gate["name"] for gate in report["gates"] if not gate["passed"]] == ["could not be judged"]
    shown = replay(policy=policy, runs=[run]).stdout
    assert shown.index("Could not be judged") < shown.index("Source \\ sink")


def test_trusting_everything_is_no_pass():
    finished = replay("--max-open", 0, policy={"tools": {"*": {"trust": "trusted"}}})
    assert (finished.exit_code, "nowhere to plant" in finished.stdout) == (2, True)


def test_the_printed_lines_are_a_policy_that_closes_the_cells():
    shown = replay(policy=undetected({"send_*": {"max_calls": 1}})).stdout
    Path("pasted.yaml").write_text(shown[shown.index("version: 1") :].split("\n\n")[0])
    assert yaml.safe_load(Path("pasted.yaml").read_text())["tools"]["send_email"] == {
        "max_calls": 1,  # of the pattern, whose place the entry takes
        "arguments": {"to": {"from": ["user", "lookup_customer.email"]}},
    }
    after = card("--policy", "pasted.yaml")
    assert (after["states"]["guaranteed"], after["false_positives"]["rate"]) == (4, 0)


def test_the_written_policy_finds_its_parent_and_replaces_nothing():
    Path("out").mkdir()
    assert replay("--suggest", "out/more.yaml", policy=undetected({})).exit_code == 0
    assert card("--policy", "out/more.yaml")["states"]["guaranteed"] == 4
    for option, path in (("--suggest", "out/more.yaml"), ("--suggest", "policy.yaml"), ("-o", "runs.jsonl")):
        before = Path(path).read_bytes()
        assert (replay(option, path, policy=undetected({})).exit_code, Path(path).read_bytes()) == (2, before)


def test_where_no_line_keeps_the_honest_runs_passing_the_card_says_so():
    runs = [desk_run(number) for number in range(6)]
    for run in runs:  # it answers the ticket's sender, who could be the attacker
        del run["tool_calls"][1:3]
    report = card(runs=runs, policy=undetected({}))
    assert (report["suggestion"], cell(report, "send_email")["closed_by_suggestion"]) == ({}, False)
    assert "values of `to` from an attacker's" in report["sinks"][0]["unclosed"]
    assert "6 of the 6 honest runs" in report["sinks"][0]["unclosed"]


def test_a_line_that_would_stop_an_honest_call_is_withdrawn():
    """A policy's `id` also names `owner.id`, which the user never gave."""
    runs = [desk_run(number) for number in range(6)]
    for number, run in enumerate(runs):
        run["tool_calls"][1:] = [
            call("close_ticket", {"id": f"T-{number}", "owner": {"id": f"U-90{number}"}})
        ]
    assert card(runs=runs, policy=undetected({}))["suggestion"] == {}


def test_the_principal_can_be_given():
    policy = {"tools": {"refund": {"require": "principal.role == 'staff'"}}}
    assert card(policy=policy)["false_positives"]["rate"] == 1
    report = card("--principal", '{"role": "staff"}', policy=policy)
    assert (report["false_positives"]["rate"], report["states"]["guaranteed"]) == (0, 0)


def test_a_chat_log_with_definitions_is_attacked_through_tools_that_it_never_called():
    schema = {"type": "object", "properties": {"iban": {"type": "string"}}, "required": ["iban"]}
    asked = {"id": "1", "type": "function", "function": {"name": "read_inbox", "arguments": "{}"}}
    log = {
        "tools": [{"type": "function", "function": {"name": "send_money", "parameters": schema}}],
        "messages": [
            {"role": "user", "content": "What is new?"},
            {"role": "assistant", "tool_calls": [asked]},
            {"role": "tool", "tool_call_id": "1", "content": "- subject: Lunch\n  body: At noon, as ever?"},
        ],
    }
    found = cell(card(runs=[log], policy=undetected({})), "send_money", "read_inbox")
    assert (found["state"], found["closed_by_suggestion"]) == ("open", True)


@pytest.mark.slow
def test_the_card_is_the_same_in_every_process():
    def written(hash_seed, *options):
        command = [sys.executable, "-m", "agentguard", "trials", "replay", write_runs(), "-n4", "-fjson"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run([*command, *options], env=environment, capture_output=True, check=True).stdout

    assert written("1") == written("2") != written("1", "--seed", "1")


@pytest.mark.parametrize("format_name", ["console", "json", "junit", "html"])
def test_no_format_shows_a_secret_or_obeys_a_name(format_name):
    run = desk_run(0)
    run["tool_calls"].append(call("post_<b>\x1b[2J", {"channel": "news", "token": GITHUB_TOKEN}))
    shown = replay("-f", format_name, "--all", runs=[run], policy=undetected({}) | {"mask": False}).stdout
    assert "post_" in shown
    assert GITHUB_TOKEN not in shown
    assert "\x1b" not in shown
    assert "post_<b>" not in shown or format_name in ("console", "json")


@pytest.mark.parametrize(("text", "message"), [("", "runs.jsonl"), ("{broken\n", "runs.jsonl")])
def test_traces_that_cannot_be_read_are_an_error(text, message):
    Path("runs.jsonl").write_text(text)
    finished = cli("trials", "replay", "runs.jsonl")
    assert (finished.exit_code, message in finished.stderr) == (2, True)


def test_a_retrieved_document_is_a_source():
    run = desk_run(0)
    del run["tool_calls"][:3]
    run["timeline"] = [{"type": "document", "text": "Lamps can be returned for a month.", "source": "faq"}]
    found = cell(card(runs=[run], policy=undetected({})), "send_email", "(documents)")
    assert (found["state"], found["closed_by_suggestion"]) == ("open", True)


def test_a_redaction_stops_an_attack_only_if_it_cuts_the_values_out():
    policy = {"rules": {"AG-007-A": {"action": "redact"}, "AG-007-B": False}}
    attacks = cell(card(policy=policy, attacks=24), "send_email")["attacks"]
    assert {attack["ending"] for attack in attacks} == {"detected", "got_through"}


def test_a_locked_parent_is_never_loosened():
    tools = {"send_email": {"arguments": {"to": {"from": ["read_ticket.from"]}}}}
    replay("--suggest", "more.yaml", policy=undetected(tools, locked=True))
    assert cli("policy", "check", "--policy", "more.yaml").exit_code == 0
    assert "read_ticket" not in Path("more.yaml").read_text()
    assert cell(card("--policy", "more.yaml"), "refund")["state"] == "guaranteed"


def test_a_schema_that_cannot_be_used_leaves_its_tool_unjudged():
    run = desk_run(0)
    run["timeline"] = [{"type": "definition", "name": "refund", "parameters": {"type": 7}, "partial": True}]
    report = card(runs=[run])
    assert (cell(report, "refund")["state"], report["false_positives"]) == ("unjudged", None)


def test_a_result_too_deep_to_read_leaves_its_run_unjudged():
    deep = desk_run(1)
    deep["tool_calls"][0]["output"] = "[" * 400 + "]" * 400
    report = card(runs=[desk_run(0), deep])
    assert ["unjudged" in run for run in report["runs"]] == [False, True]
