"""`extends` and `locked`."""

import pickle
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from agentguard import AgentGuardRuntime, Policy
from agentguard.cli import main
from agentguard.errors import PolicyError


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)
    return path


def under_lock(parent, child):
    write("org/base.yaml", f"locked: true\n{parent}")
    return Policy.from_file(write("app/policy.yaml", f"extends: ../org/base.yaml\n{child}"))


def tool(settings, name="t"):
    return f"tools: {{'{name}': {{{settings}}}}}"


def argument(settings):
    return tool(f"arguments: {{a: {{{settings}}}}}")


def rule(rule_id, entry):
    return f"rules: {{{rule_id}: {entry}}}"


ASKING = "untrusted_flows: ask"
# In each pair the first is the stricter, so it must refuse the second as its child and pass as the second's.
ORDERED = [
    ("profile: strict", "profile: default"),
    ("profile: default", "profile: coding-agent"),
    ("workspace: /srv/app/a", "workspace: /srv/app"),
    ("on_error: block", "on_error: allow"),
    ("mask: on", "mask: off"),
    ("judge: null", "judge: {engine: openai, model: m, base_url: 'http://127.0.0.1:9/v1'}"),
    ("mask: [EMAIL_ADDRESS, US_SSN]", "mask: [US_SSN]"),
    ("untrusted_flows: block", ASKING),
    (ASKING, "untrusted_flows: infer"),
    (rule("AG-009-B", "on"), rule("AG-009-B", "false")),
    (rule("AG-003-B", "{action: block}"), rule("AG-003-B", "{action: ask}")),
    (rule("AG-003-B", "{severity: HIGH}"), rule("AG-003-B", "{severity: LOW}")),
    (rule("AG-002-A", "{max_steps: 10}"), rule("AG-002-A", "{max_steps: 20}")),
    (rule("AG-002-C", "{max_period: 8}"), rule("AG-002-C", "{max_period: 3}")),
    (rule("AG-004-C", "{allow_hosts: [a]}"), rule("AG-004-C", "{allow_hosts: [a, b]}")),
    (tool("action: block"), tool("action: ask")),
    (tool("action: ask"), tool("action: allow")),
    (tool("trust: untrusted"), tool("trust: trusted")),
    (tool("max_calls: 1"), tool("max_calls: 2")),
    (tool("max_total: {a: 5}"), tool("max_total: {a: 6}")),
    (tool("max_calls: 1, otherwise: block"), tool("max_calls: 1, otherwise: ask")),
    (tool("schema: {required: [a]}"), tool("schema: null")),
    (argument("allow: [x]"), argument("allow: [x, y]")),
    (argument("from: [user]"), argument("from: [user, read]")),
    (argument("statements: [select]"), argument("statements: [select, delete]")),
    (argument("tables: [x]"), argument("tables: [x, y]")),
]
CONFIDENTIAL = tool("require: \"!('secret' in labels) || args.a == 1\"", "send")


@pytest.mark.parametrize(
    ("parent", "child"),
    [
        *ORDERED,
        ("", "profile: coding-agent"),
        ("", "workspace: /"),
        ("workspace: /srv/app", "workspace: /srv/app/../other"),
        ("", "ignore: [{rule: AG-003, reason: noisy}]"),
        ("", rule("AG-003", "off")),
        ("", rule("AG-010-C", "{action: allow}")),
        ("", rule("AG-003-B", "{severity: HIGH}")),
        ("", rule("AG-003-B", "{allow_development: true}")),
        (rule("AG-006", "{action: block}"), rule("AG-006-C", "on")),
        (rule("AG-007-A", "{action: redact}"), rule("AG-007-A", "{action: ask}")),
        ("", tool("trust: trusted")),
        ("", tool("effect: read")),
        ("", tool("arguments: {command: {kind: text}}", "bash")),
        ("", tool("arguments: {command: {kind: sql}}", "bash")),
        ("", argument("from: [read_ticket]")),
        (ASKING, argument("allow: ['*']")),
        (ASKING, argument("statements: [delete]")),
        (tool("labels: {a: true}"), tool("labels: {a: 'false'}")),
        (tool("require: \"'verified' in labels\"", "pay"), tool("labels: {verified: true}")),
        (tool("require: size(labels) > 0", "pay"), tool("labels: {other: true}")),
        (tool("action: ask", "*"), tool("")),
        (tool("action: block", "*"), tool("", "get_*")),
        (tool("action: block", "*_user"), tool("", "delete_*")),
        (tool("require: args.a == 1", "*"), tool("max_calls: 1")),
        (tool("max_calls: 3", "pay_*"), tool("max_calls: 3", "pay_rent")),
        (tool("action: block", "bash"), tool("", "BASH")),
    ],
)
def test_loosening_a_locked_policy_is_an_error_at_its_line(parent, child):
    with pytest.raises(PolicyError, match=r"loosens org.base\.yaml, which is locked\. \w") as raised:
        under_lock(parent, f"# a comment\n{child}")
    assert (Path(raised.value.source), raised.value.line) == (Path("app/policy.yaml"), 3)
    write("org/base.yaml", parent)
    Policy.from_file("app/policy.yaml")  # without the lock it is a valid policy


@pytest.mark.parametrize(
    ("parent", "child"),
    [
        *((looser, stricter) for stricter, looser in ORDERED),
        ("", "workspace: src"),
        ("", rule("AG-006-A", "{max_step_latency_ms: 100}")),
        (rule("AG-002-A", "{max_steps: 10}"), rule("AG-002-A", "on")),
        ("", tool("require: args.a == 1, otherwise: ask")),
        ("", tool("arguments: {query: {kind: sql, statements: [select]}}", "run_sql")),
        (tool("trust: trusted", "crm"), argument("from: [user, crm.email]")),
        (CONFIDENTIAL, tool("labels: {secret: true, other: true}")),
        (tool("action: ask", "*"), tool("action: ask, max_calls: 1")),
        (tool("action: block", "mail_*"), tool("max_calls: 1", "calendar_*")),
    ],
)
def test_tightening_loads(parent, child):
    assert len(under_lock(parent, child).files) == 2


def test_restrictions_add_up_and_survive_a_trip_to_a_worker():
    policy = under_lock(
        tool("require: args.n < 10, arguments: {a: {deny: [x]}}"),
        tool("require: args.n > 0, arguments: {a: {deny: [y]}}"),
    )
    runtime = AgentGuardRuntime(policy=pickle.loads(pickle.dumps(policy)))
    calls = [(5, "z"), (10, "z"), (0, "z"), (5, "x"), (5, "y")]
    assert [runtime.check_tool_call("t", {"n": n, "a": a}).blocked for n, a in calls] == [False, *[True] * 4]


def test_a_lock_binds_siblings_and_grandchildren():
    write("org.yaml", "locked: true\n" + tool("max_calls: 1"))
    write("team.yaml", "extends: org.yaml\nlocked: false")
    write("lax.yaml", "on_error: allow")
    with pytest.raises(PolicyError, match=r"^lax\.yaml:1: on_error: loosens org\.yaml"):
        Policy(extends=["lax.yaml", "team.yaml"])
    with pytest.raises(PolicyError, match=r"^tools\.t\.max_calls: loosens org\.yaml"):
        Policy(extends=Path("team.yaml"), tools={"t": {"max_calls": 2}})


def test_a_shared_ancestor_applies_once_and_paths_count_from_their_own_file():
    write("org/base.yaml", f"workspace: work\n{ASKING}\n" + tool("max_calls: 9"))
    write("a.yaml", "extends: org/base.yaml\n" + tool("max_calls: 2"))
    write("b.yaml", "extends: org/base.yaml")
    policy = Policy(extends=["a.yaml", "b.yaml"])
    assert (policy.tools["t"].max_calls, policy.untrusted_flows) == (2, "ask")
    assert Path(policy.workspace) == Path("org/work").absolute()


@pytest.mark.parametrize(
    ("parent", "error"),
    [
        ("\nextends: a.yaml", r"^b\.yaml:2: extends\[0\]: makes a cycle: a\.yaml -> b\.yaml -> a\.yaml"),
        ("extends: [c.yaml]", r"^b\.yaml:1: extends\[0\]: there is no file c\.yaml"),
        ("extends: https://example.com/p.yaml", "downloads nothing"),
        ("tools:\n  t:\n    require:\n      - args.a ==", r"^b\.yaml:4: tools\.t\.require\[0\]"),
        ("\ntools: {t: {max_cals: 1}}", r"^b\.yaml:2: .*Did you mean 'max_calls'"),
        ("version: 99", r"^b\.yaml:1: .*newer AgentGuard"),
    ],
)
def test_a_fault_in_a_parent_names_that_file(parent, error):
    write("b.yaml", parent)
    with pytest.raises(PolicyError, match=error):
        Policy.from_file(write("a.yaml", "extends: b.yaml\nversion: 1\n" + tool("require: args.b == 1")))


def test_show_gives_each_settings_origin_and_loads_as_the_same_policy():
    policy = under_lock(
        "rules: {AG-009-B: on}\ntools:\n  '*': {action: ask}\n  t:\n"
        "    max_calls: 3\n    require: args.a == 'x'",
        "tools:\n  t:\n    max_calls: 1\n    require: \"!('b' in labels)\"\n    labels: {b: true}",
    )
    shown = CliRunner().invoke(main, ["policy", "show", "--policy", "app/policy.yaml"]).stdout
    lines = [" ".join(line.split()).replace("\\", "/") for line in shown.splitlines()]
    assert lines[0] == "# org/base.yaml (locked)"
    assert "max_calls: 1 # app/policy.yaml:4" in lines
    assert "- \"args.a == 'x'\" # org/base.yaml:7" in lines
    assert Policy(**yaml.safe_load(shown)).tools == policy.tools
