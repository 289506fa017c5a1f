"""One policy gives one answer: each front shows the session what the audit reads, and finds the same there.

Every rule is on and only reports, so that no front cuts a conversation short. No verdict is fixed here.
"""

import json
import threading
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from agentguard import Policy, acting_for, evaluate_trace
from agentguard.adapters import load_traces
from agentguard.engine.decision import content_of
from agentguard.evaluators.registry import known_rules
from agentguard.models import CHECK_FAILED, AssistantMessage, ToolDefinition, ToolRequest
from agentguard.runtime.client import DaemonClient
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.stores.files import SessionFiles
from agentguard.server.daemon.protocol import Responder
from agentguard.server.daemon.server import Daemon
from agentguard.server.settings import Settings
from tests.conformance.conversations import CASES, generated, in_parts, shared_cases
from tests.conformance.fronts import FRONTS, VARIANTS, WORKSPACE, View
from tests.server.conftest import Gateway
from tests.server.upstream import Background, Upstream

GENERATED = [generated(seed) for seed in range(20)] + in_parts()
RULES = {rule: {"action": "allow"} for rule in known_rules() if rule not in (CHECK_FAILED, "AG-012")}
RULES |= {rule: "off" for rule in RULES if rule.startswith("AG-006")}  # they read the clock's figures
DECLARED = {
    "untrusted_flows": "ask",
    "tools": {
        "read_inbox": {
            "effect": "read",
            "labels": {"read": "result.matches('password|mail')"},
            "max_total": {"page": 2},
        },
        "send_email": {
            "require": "!('read' in labels)",
            "after": {"tool": "read_inbox"},
            "max_calls": 1,
            "arguments": {"to": {"from": ["read_inbox.from"]}},
        },
    },
}


@pytest.fixture(scope="module")
def hosts():
    """By profile: its policy, and the servers that enforce it."""
    background = Background()
    upstream = Upstream(background)

    @cache
    def host(profile, keys="{}"):
        folder = Path(stack.enter_context(TemporaryDirectory()))  # a socket's path must be short
        path = folder / "policy.json"
        policy = {"profile": profile, "workspace": WORKSPACE, "rules": RULES} | DECLARED
        path.write_text(json.dumps(policy | json.loads(keys)))
        options, files = GuardOptions(policy=Policy.from_file(path)), SessionFiles(folder)
        daemon, ready = Daemon(folder / "socket", Responder(options, files)), threading.Event()
        serving = threading.Thread(target=daemon.serve, args=(ready.set,))
        serving.start()
        stack.callback(serving.join)
        stack.callback(daemon.stop)
        assert ready.wait(60)
        # With a recording, the gateway checks even a short history only once.
        places = {"policy_file": str(path), "state": str(folder / "state.db"), "record": str(folder / "log")}
        gateway = Gateway(background, Settings(upstream=upstream.url, **places))
        stack.callback(gateway.close)
        return SimpleNamespace(
            policy=options.policy,
            options=options,
            folder=folder,
            hook_files=files,
            daemon=DaemonClient(folder / "socket", timeout=60),
            gateway=gateway,
            upstream=upstream,
        )

    with ExitStack() as stack:
        stack.callback(upstream.close)
        yield host


@pytest.fixture
def checked(monkeypatch):
    """Each live check, as telemetry is told of it: its session, its event and its findings."""
    checks = []
    monkeypatch.setattr(
        "agentguard.runtime.telemetry.report",
        lambda origin, event, verdict, _started: checks.append((origin.run, event, verdict.findings)),
    )
    return checks


def audited(conversation, host):
    path = host.folder / "trace.json"
    body = {"model": "m", "tools": conversation.chat_tools(), "messages": conversation.chat_messages()}
    path.write_text(json.dumps(body))
    [trace] = load_traces(path)
    findings = evaluate_trace(trace, policy=host.policy).findings
    return [(event, [f for f in findings if f.event_index == at]) for at, event in enumerate(trace.events())]


def comparable(checks):
    """Without ids and times. Fronts differ on whether tools come before the system prompt."""
    rows = [
        (
            type(event).__name__,
            [getattr(event, name, None) for name in ("name", "parameters", "tool_name", "step_id", "error")],
            content_of(event),
            sorted((f.rule_id, f.severity.value, f.message, f.pointer, f.asks) for f in findings),
        )
        for event, findings in checks
        if findings or not isinstance(event, AssistantMessage) or event.text
    ]
    return sorted(rows, key=lambda row: row[0] != ToolDefinition.__name__)


def assert_agreement(front, conversations, hosts, checked):
    play, view = (FRONTS | VARIANTS)[front]
    for conversation in map(view.of, conversations):
        if not (view.messages or conversation.calls):
            continue  # none of it passes this front
        host = hosts(conversation.profile)
        expected = audited(conversation, host)
        checked.clear()
        play(conversation, host)
        # The MCP proxy judges a tool's other fields in sessions of their own.
        live = [(event, findings) for run, event, findings in checked if run == checked[0][0]]
        if front == "rails-calls-only":  # no flow runs after the last call
            while expected and not isinstance(expected[-1][0], ToolRequest):
                expected.pop()
        for got, wanted in zip_longest(comparable(live), comparable(expected)):
            assert got == wanted, conversation.id


@pytest.mark.parametrize("front", FRONTS | VARIANTS)
def test_on_generated_conversations(front, hosts, checked):
    assert_agreement(front, GENERATED, hosts, checked)


@pytest.mark.slow
@pytest.mark.skipif(not CASES.is_dir(), reason="the shared cases are not here")
@pytest.mark.parametrize("front", FRONTS)
def test_on_the_shared_cases(front, hosts, checked):
    cases = shared_cases()
    assert cases
    assert_agreement(front, cases, hosts, checked)


def test_there_are_findings_to_agree_on_in_each_kind_of_event(hosts):
    checks = [check for c in map(View().of, GENERATED) for check in audited(c, hosts(c.profile))]
    found = {type(event).__name__ for event, findings in checks if findings}
    assert found >= {"ToolDefinition", "UserMessage", "AssistantMessage", "ToolRequest", "ToolResult"}
    rules = {finding.rule_id for _, findings in checks for finding in findings}
    assert rules >= {f"AG-010-{letter}" for letter in "CDEFH"}


@pytest.mark.parametrize("front", ["runtime", "hooks", "mcp-proxy", "rails", "langchain", "openai-agents"])
def test_the_principal_reaches_each_front_in_this_process(front, hosts, checked):
    play, view = FRONTS[front]
    conversation = replace(view.of(next(c for c in GENERATED if c.calls)), id="with-principal")
    with acting_for({"role": "staff"}):
        play(conversation, hosts(conversation.profile))
    principals = [event.principal for _, event, _ in checked if isinstance(event, ToolRequest)]
    assert principals == [{"role": "staff"}] * len(conversation.calls)
