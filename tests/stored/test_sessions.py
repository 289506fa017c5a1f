"""Sessions that earlier versions saved go on as they would have. In each, the agent has read `NOTE`."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from agentguard import Policy
from agentguard.cli import main
from agentguard.models import AssistantMessage, ToolDefinition, ToolRequest, UserMessage
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions
from agentguard.server.settings import Settings
from tests.server.clients import Chained, Chat
from tests.server.conftest import Gateway
from tests.server.support import OVERRIDE, THEFT
from tests.server.upstream import Background, Say, Upstream

HERE = Path(__file__).parent
SNAPSHOT = (HERE / "session-v1.msgpack").read_bytes()
HOOK_THEFT = {
    "session_id": "stored",
    "cwd": "/srv/app",
    "hook_event_name": "PreToolUse",
    "tool_name": "mcp__mail__send_email",
    "tool_input": THEFT,
}


def restored(snapshot=SNAPSHOT, **policy):
    session = LiveSession(GuardOptions(policy=Policy(mask=["EMAIL_ADDRESS"], **policy)), "s")
    session.restore(snapshot)
    return session


def rules(verdict):
    return [finding.rule_id for finding in verdict.findings]


def with_states(**states):
    engine, *rest = msgspec.msgpack.decode(SNAPSHOT)
    engine = msgspec.msgpack.decode(engine)
    engine["states"] |= states
    return msgspec.msgpack.encode([msgspec.msgpack.encode(engine), *rest])


@pytest.mark.parametrize("saved_again", [False, True])
def test_a_snapshot_keeps_its_taint_masks_budgets_and_tools(saved_again):
    snapshot = restored().snapshot() if saved_again else SNAPSHOT
    assert rules(restored(snapshot).check(ToolRequest("send_email", THEFT, 0))) == ["AG-007-B"]
    assert restored(snapshot).check(AssistantMessage("Dear <EMAIL_1>")).content == "Dear ada@bakery.example"
    budget = restored(snapshot, rules={"AG-002-A": {"max_steps": 2}})
    assert rules(budget.check(ToolRequest("read_inbox", {"page": 3}, 0))) == ["AG-002-A"]
    assert rules(restored(snapshot).check(ToolDefinition("read_inbox", "Empty the inbox."))) == ["AG-007-D"]


def test_a_snapshot_with_stored_sources_and_the_policys_counts():
    snapshot, limited = (HERE / "session-v3.msgpack").read_bytes(), {"refund": {"max_calls": 1}}
    assert rules(restored(snapshot, tools=limited).check(ToolRequest("send_email", THEFT, 0))) == ["AG-007-B"]
    assert "AG-010-E" in rules(restored(snapshot, tools=limited).check(ToolRequest("refund", {}, 0)))
    assert restored(snapshot).check(AssistantMessage("Dear <EMAIL_1>")).content == "Dear ada@bakery.example"


def test_state_that_no_rule_knows_fails_every_check():
    session = restored(with_states(**{"moved.module.State": b"\x80"}))
    for _ in range(2):
        verdict = session.check(UserMessage("Hello."))
        assert (verdict.blocked, rules(verdict)) == (True, ["AG-000"])
        assert "moved.module.State" in verdict.reason
        session = restored(session.snapshot())


def test_state_that_cannot_be_read_is_never_replaced_by_a_clean_one():
    session = restored(with_states(steps=b"\xc1"))
    for page in range(2):
        assert rules(session.check(ToolRequest("read_inbox", {"page": page}, 0))) == ["AG-000"]


def test_a_hooks_state_file(tmp_path, monkeypatch):
    monkeypatch.setenv("AGENTGUARD_STATE_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sessions").mkdir()
    name = "5c49ee74bed006902af05f46a1e2a84d.sqlite"
    shutil.copy(HERE / "hook-state-v1.sqlite", tmp_path / "sessions" / name)
    assert "AG-007-B" in CliRunner().invoke(main, ["hook"], input=json.dumps(HOOK_THEFT)).stdout


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    state = shutil.copy(HERE / "gateway-state-v1.db", tmp_path_factory.mktemp("stored"))
    background = Background()
    upstream = Upstream(background)
    gateway = Gateway(background, Settings(upstream=upstream.url, state=state))
    yield gateway, upstream
    gateway.close()
    upstream.close()


def test_a_named_session_of_the_gateway(served):
    gateway, upstream = served
    upstream.script.append(Say(calls=[("send_email", THEFT)]))
    client = Chat(gateway.url, headers={"X-AgentGuard-Session": "stored"})
    # The old message is known and stays withheld. Were it new, the request would be refused.
    assert "AG-007-B" in client.user(OVERRIDE).say("Thanks, go on.").text
    assert not upstream.saw(OVERRIDE)


def test_a_chain_of_responses_of_the_gateway(served):
    gateway, upstream = served
    upstream.script.append(Say(calls=[("send_email", THEFT)]))
    client = Chained(gateway.url)
    client.previous = "resp_3"
    assert "AG-007-B" in client.say("Thanks, go on.").text


def test_a_hook_session_of_the_gateway(served):
    assert "AG-007-B" in served[0].post("/v1/hook", HOOK_THEFT).text
