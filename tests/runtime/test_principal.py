"""Whom the agent acts for, from each place where an application can say it, and in what is recorded."""

import asyncio
import json

import pytest

from agentguard import AgentGuardRuntime, AgentTrace, Policy, acting_for, evaluate_trace
from agentguard.adapters import load_traces
from agentguard.adapters.native import encode_trace
from agentguard.errors import InputError
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.stores.files import SessionFiles
from agentguard.sanitizer import AgentTraceSanitizer
from agentguard.server.daemon.protocol import Responder
from tests.fake_secrets import AWS_KEY

TOOLS = {"lookup": {"require": "principal.role == 'staff'"}}
POLICY = Policy(tools=TOOLS, rules={"AG-002": "off"})
STAFF, GUEST = {"role": "staff"}, {"role": "guest"}


def test_a_session_keeps_its_principal_and_lends_it_to_none_that_has_its_own():
    guard, given = AgentGuardRuntime(policy=POLICY), dict(GUEST)
    with guard.session("guest", principal=given):
        given["role"] = "staff"
    with guard.session("staff", principal=STAFF):
        assert not guard.check_tool_call("lookup", {}).blocked
        assert guard.check_tool_call("lookup", {}, "guest").blocked
        with guard.session("nobody"):
            assert guard.check_tool_call("lookup", {"principal": STAFF}).blocked
    assert not guard.check_tool_call("lookup", {}, "staff").blocked
    assert guard.check_tool_call("lookup", {}).blocked


def test_tasks_that_share_a_session_keep_their_own():
    guard = AgentGuardRuntime(policy=POLICY)

    async def request(principal):
        with guard.session("channel", principal=principal):
            await asyncio.sleep(0)
            return guard.check_tool_call("lookup", {}).blocked

    async def both():
        return await asyncio.gather(request(GUEST), request(STAFF))

    assert asyncio.run(both()) == [True, False]


@pytest.mark.parametrize("principal", ["staff", {"groups": ["g" * 100] * 100}])
def test_an_unfit_principal_is_an_error(principal):
    with pytest.raises(InputError, match="The principal"):
        acting_for(principal)


def test_recordings_replay_the_same_verdicts_and_keep_no_secret(tmp_path):
    guard = AgentGuardRuntime(policy=POLICY, log=tmp_path / "log.jsonl")
    for principal in (STAFF | {"token": AWS_KEY}, GUEST, STAFF):
        with guard.session("s", principal=principal):
            guard.check_tool_call("lookup", {})
    (tmp_path / "trace.json").write_bytes(
        encode_trace(AgentTraceSanitizer().sanitize_trace(guard.to_trace("s")))
    )
    for name in ("log.jsonl", "trace.json"):
        [trace] = load_traces(tmp_path / name)
        assert [finding.step_id for finding in evaluate_trace(trace, policy=POLICY).findings] == [2]
        assert AWS_KEY not in (tmp_path / name).read_text()


def test_a_trace_may_name_one_for_all_its_calls():
    calls = [{"tool_name": "lookup"}, {"tool_name": "lookup", "principal": GUEST}]
    findings = evaluate_trace(AgentTrace(principal=STAFF, tool_calls=calls), policy=POLICY).findings
    assert [finding.step_id for finding in findings] == [2]


def test_the_daemon_keeps_one_only_for_a_named_session(tmp_path):
    respond = Responder(GuardOptions(policy=POLICY), SessionFiles(tmp_path))

    def blocked(op="check_tool_call", **fields):
        fields |= {"name": "lookup", "arguments": {}} if op == "check_tool_call" else {}
        return json.loads(respond(json.dumps({"version": 1, "op": op, **fields}).encode()))["blocked"]

    assert [blocked(principal=STAFF), blocked()] == [False, True]
    assert not blocked("check_input", text="Hello", session_id="a", principal=STAFF)
    assert [blocked(session_id="a"), blocked(session_id="b")] == [False, True]
    event = {"hook_event_name": "PreToolUse", "session_id": "h", "tool_name": "lookup", "tool_input": {}}
    assert [blocked("hook", event=event, principal=STAFF), blocked("hook", event=event)] == [False, True]


def test_commands_read_it_from_an_option_or_the_environment(agentguard, tmp_path):
    (tmp_path / "agentguard.yaml").write_text(json.dumps({"tools": TOOLS}))
    event = {"hook_event_name": "PreToolUse", "cwd": str(tmp_path), "tool_name": "lookup", "tool_input": {}}
    assert agentguard("check", "call", "lookup", "--principal", json.dumps(STAFF)).returncode == 0
    assert "must be a JSON object" in agentguard("check", "call", "lookup", "--principal", "staff").stderr
    state = {"AGENTGUARD_STATE_DIR": str(tmp_path / "state")}
    assert "deny" in agentguard("hook", stdin=json.dumps(event), env=state).stdout
    answer = agentguard(
        "hook", stdin=json.dumps(event), env=state | {"AGENTGUARD_PRINCIPAL": json.dumps(STAFF)}
    )
    assert (answer.returncode, answer.stdout) == (0, "")
