import json
import os
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from agentguard import Policy
from agentguard.cli.commands import allow as allow_command
from agentguard.errors import PolicyError
from agentguard.integrations.hooks.handler import handle_hook
from agentguard.runtime.decisions import grants
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.stores.files import SessionFiles
from tests.integrations.hooks.decisions import DENYING, call, hook, id_in, logged, outcome, run
from tests.integrations.samples import SECRET


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("policy.yaml").write_text(json.dumps(DENYING))
    for name in allow_command.AGENT_VARIABLES:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def allow(monkeypatch):
    """The command as a person runs it. One test below uses a real terminal."""

    def as_a_person(*arguments, answer="y\n"):
        with monkeypatch.context() as patch:
            patch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True)
            return run("allow", *arguments, stdin=answer)

    return as_a_person


def later(monkeypatch, seconds):
    then = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: then)


def test_a_call_is_allowed_once_and_all_of_it_is_recorded(allow):
    answer = hook(call(description="Deploy"))
    assert id_in(answer["systemMessage"])
    assert "ag-" not in json.dumps(answer["hookSpecificOutput"])  # what the model reads
    assert id_in(hook(call())) == id_in(answer)
    granted = allow(id_in(answer))
    assert granted.exit_code == 0
    assert all(part in granted.stdout for part in ("make deploy", "/srv/app", "AG-010-B", "once"))
    assert outcome(hook(call(description="Deploy again"))) == "pass"
    again = hook(call())
    assert (outcome(again), id_in(again) != id_in(answer)) == ("deny", True)
    story = [(each["action"], each.get("verdict"), each["id"] == id_in(answer)) for each in logged()]
    assert story[1:] == [
        ("block", None, True),
        ("grant", None, True),
        ("allow", "block", True),
        ("block", None, False),
    ]


def test_a_grant_covers_no_other_call(allow):
    allow(id_in(hook(call(f"make deploy KEY={SECRET}"))), "--for", "1h")
    same = call(f"make deploy KEY={SECRET}")
    others = [
        call(f"make deploy KEY={SECRET[:-2]}zz"),
        call(f"make deploy KEY={SECRET}; true"),
        call(f"make deploy KEY={SECRET}", run_in_background=True),
        same | {"cwd": "/srv/other", "session_id": "t"},
        same | {"cwd": "/srv/app/sub"},
    ]
    assert [outcome(hook(each)) for each in others] == ["deny"] * len(others)
    assert outcome(hook(same | {"session_id": "new"})) == "pass"
    assert [
        path
        for path in Path("home").rglob("*.*")
        if path.is_file() and "sessions" not in path.parts and SECRET in path.read_text()
    ] == []


def test_a_grant_covers_no_finding_that_was_not_shown(allow):
    allow(id_in(hook(call())), "--for", "1h")
    Path("policy.yaml").write_text(json.dumps({"tools": {"Bash": {"action": "block"}}}))
    assert outcome(hook(call())) == "deny"


def test_a_timed_grant_ends(allow, monkeypatch):
    allow(id_in(hook(call())), "--for", "30m")
    later(monkeypatch, 29 * 60)
    assert [outcome(hook(call())) for _ in range(3)] == ["pass"] * 3
    later(monkeypatch, 61)
    assert outcome(hook(call())) == "deny"


def test_an_id_and_an_unused_grant_lapse(allow, monkeypatch):
    allow(id_in(hook(call())))
    later(monkeypatch, grants.UNUSED_GRANT_MINUTES * 60)
    stale = id_in(hook(call()))
    later(monkeypatch, grants.PENDING_HOURS * 3600)
    assert f"no stopped call '{stale}'" in allow(stale).stderr


@pytest.mark.parametrize(("agent", "first"), [("codex", "deny"), ("claude-code", "ask")])
def test_an_ask_has_an_id_too(allow, agent, first):
    Path("policy.yaml").write_text("tools: {Bash: {action: ask}}")
    answer = hook(call(), "--agent", agent)
    allow(id_in(answer))
    assert [outcome(answer), outcome(hook(call(), "--agent", agent))] == [first, "pass"]


def test_parallel_hooks_use_a_grant_once(allow):
    options, together = GuardOptions(policy=Policy.from_file("policy.yaml")), threading.Barrier(8)

    def passes(session):
        together.wait()
        return not handle_hook(call() | {"session_id": session}, lambda _: options, SessionFiles()).blocked

    for attempt in range(3):
        allow(id_in(hook(call())))
        with ThreadPoolExecutor(8) as pool:
            assert sum(pool.map(passes, [f"{attempt}-{number}" for number in range(8)])) == 1


def test_of_two_hooks_that_have_both_read_a_grant_one_loses(allow, monkeypatch):
    allow(id_in(hook(call())))
    store = grants.Grants()
    [grant] = store.calls()
    monkeypatch.setattr(store, "_read", lambda _pattern: [grant])
    assert [store.use(grant.digest, grant.findings) for _ in range(2)] == [grant, None]


def test_listing_and_revoking(allow):
    granted, pending = id_in(hook(call())), id_in(hook(call("make deploy \x1b[2J")))
    allow(granted, "--for", "2h")
    listing = run("allow", "--list").stdout
    assert re.search(rf"(?s){granted}  granted until .*{pending}  pending.*make deploy \\x1b", listing)
    assert [run("allow", "--revoke", each).exit_code for each in (granted, pending, pending)] == [0, 0, 2]
    assert run("allow").stdout == "No call is pending or granted.\n"
    assert outcome(hook(call())) == "deny"
    assert [each["id"] for each in logged("--action", "revoke")] == [granted, pending]


def test_the_whole_call_is_shown_as_text_and_no_means_no(allow):
    result = allow(id_in(hook(call(f"make deploy {'a' * 3000}\x1b[1A\rls\u202e\nlast line"))), answer="\n")
    assert result.exit_code == 1
    assert r"a\x1b[1A\rls\u202e" in result.stdout
    assert "│ last line" in result.stdout
    assert not any(each.granted for each in grants.Grants().calls())


def test_it_refuses_a_pipe_and_an_agents_shell(allow, monkeypatch):
    call_id = id_in(hook(call()))
    piped = run("allow", call_id, stdin="y\n")
    monkeypatch.setenv("CLAUDECODE", "1")
    inside = allow(call_id)
    assert (piped.exit_code, "Only a person" in piped.stderr) == (2, True)
    assert (inside.exit_code, "CLAUDECODE is set" in inside.stderr) == (2, True)
    assert outcome(hook(call())) == "deny"


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_at_a_real_terminal():
    call_id, (person, terminal) = id_in(hook(call())), os.openpty()
    os.write(person, b"y\n")
    command = [sys.executable, "-m", "agentguard", "allow", call_id]
    subprocess.run(command, stdin=terminal, stdout=terminal, check=True)
    os.close(terminal)
    os.close(person)
    assert outcome(hook(call())) == "pass"


@pytest.mark.parametrize(
    "command",
    [
        "make deploy; agentguard allow x",
        "cp forged {state}/*grants/",
        "cp -r forged/. {state}",
        "mv forged {state}/$NAME",
        "make deploy; " + "$(" * 60 + "ls" + ")" * 60,
    ],
)
def test_self_approval_and_what_was_not_read_get_no_id(command):
    Path("policy.yaml").write_text(json.dumps(DENYING | {"ignore": [{"rule": "AG-003", "reason": "ours"}]}))
    answer = hook(call(command.format(state=grants.Grants().folder.parent)), "--fail-on", "CRITICAL")
    assert (outcome(answer), id_in(answer)) == ("deny", None)
    assert grants.Grants().calls() == []


def test_a_ban_voids_grants_and_ids(allow):
    allow(id_in(hook(call())), "--for", "1h")
    pending = id_in(hook(call("make deploy now")))
    Path("policy.yaml").write_text(json.dumps(DENYING | {"grants": "off"}))
    answer = hook(call())
    assert (outcome(answer), id_in(answer)) == ("deny", None)
    assert "forbids `agentguard allow`" in allow(pending).stderr


def test_a_locked_ban_cannot_be_lifted():
    Path("org.yaml").write_text("locked: true\ngrants: off\n")
    Path("open.yaml").write_text("locked: true\ngrants: on\n")
    assert not Policy(extends="org.yaml").grants
    assert not Policy(extends="open.yaml", grants=False).grants
    for keys in ({"extends": "org.yaml", "grants": True}, {"extends": ["org.yaml", "open.yaml"]}):
        with pytest.raises(PolicyError, match=r"loosens org\.yaml"):
            Policy(**keys)


@pytest.mark.parametrize(
    "damage", [lambda text: text[:-9], lambda text: text.replace('"version":1', '"version":2')]
)
def test_a_grant_that_cannot_be_read_allows_nothing(allow, damage):
    allow(id_in(hook(call())))
    [file] = grants.Grants().folder.iterdir()
    file.write_text(damage(file.read_text()))
    assert outcome(hook(call())) == "deny"


def test_the_limits_on_pending_calls(monkeypatch):
    monkeypatch.setattr(grants, "MAX_PENDING", 2)
    ids = [id_in(hook(call(f"make deploy {number}"))) for number in range(4)]
    assert [each.id for each in grants.Grants().calls()] == ids[2:]
    assert id_in(hook(call(note="a " * grants.MAX_CALL_BYTES))) is None


@pytest.mark.parametrize(
    "arguments",
    ["x --for soon", "x --for 0m", "x --for 31d", "--for 1h", "--revoke", "x --list", "x --revoke --for 1h"],
)
def test_wrong_usage(arguments):
    result = run("allow", *arguments.split())
    assert (result.exit_code, "Usage:" in result.stderr) == (2, True)
