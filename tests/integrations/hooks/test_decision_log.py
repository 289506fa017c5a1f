import getpass
import json
import multiprocessing
import platform
import stat
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from agentguard import Policy
from agentguard.integrations.hooks.handler import handle_hook
from agentguard.runtime.decisions import log as log_module
from agentguard.runtime.decisions.log import DecisionLog
from agentguard.runtime.decisions.record import decision
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.stores.files import SessionFiles
from tests.integrations.hooks.decisions import DENYING, call, hook, logged, outcome, run
from tests.integrations.samples import INJECTION, SECRET
from tests.support import ROOT


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("policy.yaml").write_text(json.dumps(DENYING))


def event(name, **fields):
    return {"session_id": "s", "cwd": "/srv/app", "hook_event_name": name, **fields}


def line(time, action="block", rule="AG-003-B", **fields):
    findings = [{"rule": rule, "severity": "HIGH", "message": "m"}] if rule else []
    known = {"agentguard_decision": 1, "time": time, "action": action, "user": "u", "host": "h"}
    return json.dumps(known | {"findings": findings} | fields) + "\n"


@pytest.mark.parametrize(
    "origin", [f"https://me:{SECRET}@example.com/org/app.git", "git@example.com:org/app.git"]
)
@pytest.mark.parametrize("folder", ["app/src", "worktree"])
def test_a_decision_says_who_where_and_under_which_policy(tmp_path, origin, folder):
    Path("app/.git/worktrees/w").mkdir(parents=True)
    Path("app/.git/config").write_text(
        f'[remote "fork"]\n\turl = other\n[remote "origin"]\n\turl = {origin}\n'
    )
    Path("app/.git/worktrees/w/commondir").write_text("../..\n")
    Path("worktree").mkdir()
    Path("worktree/.git").write_text("gitdir: ../app/.git/worktrees/w\n")
    hook(call(cwd=str(tmp_path / folder)))
    [entry] = logged()
    assert abs(datetime.fromisoformat(entry.pop("time")) - datetime.now(UTC)) < timedelta(hours=1)
    assert entry.pop("id").startswith("ag-")
    assert entry == {
        "agentguard_decision": 1,
        "action": "block",
        "user": getpass.getuser(),
        "host": platform.node(),
        "repository": "example.com/org/app",
        "workspace": str(tmp_path / folder),
        "policy": Policy.from_file("policy.yaml").digest,
        "agent": "claude-code",
        "session": "s",
        "event": "call",
        "tool": "Bash",
        "target": "make deploy",
        "findings": [
            {"rule": "AG-010-B", "severity": "HIGH", "message": "The policy denies 'make deploy' in command"}
        ],
    }
    assert stat.S_IMODE(DecisionLog().path.stat().st_mode) == 0o600


def test_the_hash_follows_the_settings_and_not_their_layout():
    Path("a.yaml").write_text("# ours\ntools: {a: {action: ask}, b: {action: block}}\n")
    Path("b.yaml").write_text("tools:\n  b: {action: block}\n  a: {action: ask}\n")
    before = Policy(extends="a.yaml").digest
    assert Policy.from_file("a.yaml").digest == Policy.from_file("b.yaml").digest == before
    Path("a.yaml").write_text("tools: {a: {action: ask}}\n")
    assert Policy(extends="a.yaml").digest != before


def test_it_holds_no_prompt_result_content_or_secret():
    hook(event("UserPromptSubmit", prompt=f"PRIVATE {INJECTION}"))
    hook(call(f"make deploy KEY={SECRET}", description="PRIVATE"))
    hook(call("echo PRIVATE"))
    hook(
        event("PreToolUse", tool_name="Write", tool_input={"file_path": "/etc/sudoers", "content": "PRIVATE"})
    )
    hook(event("PostToolUse", tool_name="WebFetch", tool_input={}, tool_response=f"PRIVATE {INJECTION}"))
    hook(event("Stop", last_assistant_message=f"PRIVATE {SECRET}"))
    text = DecisionLog().path.read_text()
    assert [each["event"] for each in logged()] == ["prompt", "call", "call", "call", "result", "reply"]
    assert [part for part in ("PRIVATE", SECRET, INJECTION[:20]) if part in text] == []


def test_it_says_what_was_done_where_that_differs_from_the_verdict():
    Path("policy.yaml").write_text("tools: {Bash: {action: ask}}")
    hook(call(), "--agent", "codex")
    hook(call() | {"tool_use_id": "1"})
    hook(event("PostToolUse", tool_name="Bash", tool_use_id="1", tool_response="ok"))
    hook(call(), "--monitor")
    Path("policy.yaml").write_text("rules: [")
    run("hook", "--policy", "policy.yaml", stdin=json.dumps(call()))
    run("hook", stdin="not JSON")
    entries = logged()
    assert [
        (each["action"], *(key for key in ("verdict", "approved", "monitor") if key in each))
        for each in entries
    ] == [
        ("block", "verdict"),
        ("ask",),
        ("allow", "approved"),
        ("allow", "monitor"),
        ("block",),
        ("block",),
    ]
    assert logged("--rule", "AG-000") == entries[-2:]


def test_a_daemon_that_is_away_is_logged_by_the_hook():
    assert run("hook", "--socket", "absent.sock", stdin=json.dumps(call())).exit_code == 2
    assert [(each["action"], each["tool"]) for each in logged("--rule", "AG-000")] == [("block", "Bash")]


def test_a_failure_that_monitor_mode_lets_pass_is_logged_so():
    assert run("hook", "--monitor", "--policy", "absent.yaml", stdin=json.dumps(call())).exit_code == 0
    assert [each["action"] for each in logged("--rule", "AG-000")] == ["allow"]


def test_many_findings_of_one_rule_hide_no_other():
    hook(call("".join(f"rm -rf /srv/{number}; " for number in range(25)) + "make deploy"))
    [entry] = logged("--rule", "AG-010-B")
    assert len(entry["findings"]) == 20


def test_the_event_log_still_works_beside_it():
    hook(call(), "--log", "events.jsonl")
    assert run("evaluate", "events.jsonl", "--policy", "policy.yaml").exit_code == 1
    assert len(logged()) == 1
    assert "agentguard evaluate" in run("log", "events.jsonl").stderr


def test_the_agent_may_not_change_it(tmp_path, monkeypatch):
    monkeypatch.setenv("AGENTGUARD_STATE_DIR", str(tmp_path / "state"))
    assert "AG-003-E" in json.dumps(hook(call(f"echo > {DecisionLog().path}")))


def test_it_can_be_switched_off_and_a_gateway_keeps_none(monkeypatch):
    options = GuardOptions(policy=Policy.from_file("policy.yaml"))
    remote = handle_hook(call(), lambda _: options, SessionFiles(), is_remote=True)
    assert (remote.blocked, "agentguard allow" in json.dumps(remote.output)) == (True, False)
    monkeypatch.setenv("AGENTGUARD_DECISION_LOG", "off")
    hook(call())
    assert logged() == []


def test_a_log_that_cannot_be_written_changes_no_decision():
    DecisionLog().path.mkdir(parents=True)
    answer = hook(call("ls"))
    assert (outcome(answer), "not logged" in answer["systemMessage"]) == ("pass", True)
    assert outcome(hook(call())) == "deny"


@pytest.mark.slow
def test_self_test_writes_to_neither_log():
    assert run("hook", "install", "--log", "events.jsonl").exit_code == 0
    assert run("hook", "self-test").exit_code == 0
    assert (Path("events.jsonl").read_text(), logged(), run("allow").stdout[:7]) == ("", [], "No call")


def test_nor_does_it_through_a_daemon_which_has_its_own_state_folder():
    answer = hook(call() | {"session_id": "self-test-1"}, "--log", "events.jsonl")
    assert (outcome(answer), Path("events.jsonl").read_text(), logged()) == ("deny", "", [])


def write_many(writer):
    for number in range(150):
        DecisionLog().write(decision("allow", None, session=f"{writer}-{number}"))


@pytest.mark.filterwarnings("ignore:.*fork")
def test_parallel_processes_lose_nothing_to_rotation(monkeypatch):
    monkeypatch.setattr(log_module, "MAX_FILE_BYTES", 2000)
    with multiprocessing.get_context("fork").Pool(4) as pool:
        pool.map(write_many, range(4), 1)
    assert len(DecisionLog().files()) > 10
    assert len({each["session"] for each in logged()}) == 600


def test_it_is_bounded_and_keeps_the_newest(monkeypatch):
    monkeypatch.setattr(log_module, "MAX_FILE_BYTES", 1000)
    monkeypatch.setattr(log_module, "MAX_ROTATED_BYTES", 3000)
    write_many(0)
    assert sum(path.stat().st_size for path in DecisionLog().files()) <= 4000
    numbers = [int(each["session"][2:]) for each in logged()]
    assert numbers == list(range(150 - len(numbers), 150)) != []


@pytest.fixture
def team():
    Path("team/b").mkdir(parents=True)
    Path("team/a.jsonl").write_text(
        line("2030-01-03T00:00:00Z", "allow", None, session="4") + line("2030-01-01T10:00:00Z", session="2")
    )
    Path("team/b/b.jsonl").write_text(
        line("2030-01-01T11:00:00+02:00", "ask", "AG-004-C", session="1")
        + line("2030-01-02T23:00:00Z", rule="AG-003-E", session="3")
    )


@pytest.mark.parametrize(
    ("arguments", "sessions"),
    [
        ("", "1234"),
        ("team/a.jsonl", "1234"),
        ("--since 2030-01-02", "34"),
        ("--until 2030-01-02", "123"),
        ("--since 2030-01-01T09:30 --until 2030-01-01T12:30+02:00", "2"),
        ("--action BLOCK --action ask", "123"),
        ("--rule ag-003", "23"),
        ("--rule AG-003-E --rule AG-004 --action block", "3"),
        ("--until 99999w", None),
    ],
)
def test_many_machines_files_are_merged_and_filtered(team, arguments, sessions):
    assert "".join(each["session"] for each in logged("team", *arguments.split())) == (sessions or "")


def test_it_judges_nothing_again_and_an_age_counts_from_now():
    hook(call())
    before = run("log", "--since", "1h").stdout
    Path("policy.yaml").write_text("{}")
    Path("agentguard.yaml").write_text("rules: [")
    assert run("log").stdout == before
    assert "1 decision: 1 block." in before
    assert run("log", "--until", "1h").stdout == "No decision matches.\n"


def test_a_bad_line_is_named_and_the_rest_is_shown():
    good = line("2030-01-01T00:00:00Z")
    bad = [good[:30] + "\n", "[]\n", good.replace(": 1,", ": 2,"), good.replace("Z", ""), "x" * 2**21 + "\n"]
    Path("a.jsonl").write_bytes(
        "".join(["\ufeff", good, *bad, "\n"]).encode()
        + b'{"\xff": 1}\n'
        + line("2030-01-02T00:00:00Z").encode()
    )
    result = run("log", "a.jsonl", "absent.jsonl", "--format", "json")
    assert (result.exit_code, len(json.loads(result.stdout))) == (2, 2)
    places = [each.split(": ")[1] for each in result.stderr.splitlines()]
    assert places == [*(f"a.jsonl:{number}" for number in (2, 3, 4, 5, 6, 8)), "absent.jsonl"]
    assert "newer AgentGuard" in result.stderr


@pytest.mark.parametrize("format_name", ["console", "json"])
def test_other_peoples_text_stays_text(format_name):
    text = "\x1b]0;x\x07\u202e\x9b"
    names = ("user", "host", "repository", "tool", "target", "event", "id", "agent", "policy")
    Path("a.jsonl").write_text(line("2030-01-01T00:00:00Z", rule=text, **dict.fromkeys(names, text)))
    result = run("log", "a.jsonl", "--format", format_name)
    assert result.stdout.count("202e") == len(names) + 1
    assert result.stdout.replace("\n", "").isprintable()


def test_a_log_of_the_first_version_opens():
    entries = logged(ROOT / "tests/stored/decisions-v1.jsonl")
    assert [each["action"] for each in entries] == ["allow", "block", "grant", "allow"]
