import json
import os
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.support import NOTE, OVERRIDE, SECRET, THEFT, WIPE

LITELLM = "/beta/litellm_basic_guardrail_api"


@pytest.mark.parametrize(
    ("kind", "harmless", "hostile", "rule"),
    [
        ("input", {"text": "Hi"}, {"text": OVERRIDE}, "AG-008-A"),
        ("output", {"text": "Hi"}, {"text": SECRET}, "AG-009-C"),
        ("tool_call", {"name": "f", "arguments": {"n": 1}}, {"name": "bash", "arguments": WIPE}, "AG-003-B"),
        ("tool_result", {"name": "f", "output": [1]}, {"name": "f", "output": {"a": OVERRIDE}}, "AG-007-A"),
    ],
)
def test_each_check_gives_a_verdict(gateway, kind, harmless, hostile, rule):
    allowed, blocked = (gateway.post(f"/v1/check/{kind}", body) for body in (harmless, hostile))
    content = list(harmless.values())[-1]
    assert allowed.json() == {
        "action": "allow",
        "blocked": False,
        "content": content,
        "reason": "",
        "findings": [],
    }
    assert (blocked.json()["blocked"], blocked.json()["content"]) == (True, None)
    assert rule in [finding["rule_id"] for finding in blocked.json()["findings"]]
    assert SECRET not in blocked.text


def test_a_misspelt_field_is_an_error(gateway):
    response = gateway.post("/v1/check/input", {"text": "Hi", "session": "a"})
    assert (response.status_code, "`session`" in response.json()["error"]["message"]) == (400, True)


def test_checks_in_one_session_see_each_other(gateway_for, shared_state):
    first, second = (gateway_for(replica=replica, state=shared_state) for replica in (0, 1))
    session = {"session_id": os.urandom(8).hex()}
    first.post("/v1/check/input", session | {"text": "Summarise my inbox."})
    first.post("/v1/check/tool_result", session | {"name": "read_inbox", "output": NOTE})
    call = session | {"name": "send_email", "arguments": THEFT}
    assert not second.post("/v1/check/tool_call", call, headers={"x-api-key": "another"}).json()["blocked"]
    assert second.post("/v1/check/tool_call", call).json()["blocked"]


def test_no_update_is_lost_between_replicas(gateway_for, shared_state):
    def call(number):
        body = {"session_id": session, "name": "search", "arguments": {"page": number}}
        return replicas[number % 2].post("/v1/check/tool_call", body).json()["blocked"]

    replicas = [gateway_for(replica=replica, state=shared_state) for replica in (0, 1)]
    session = os.urandom(8).hex()
    with ThreadPoolExecutor(10) as pool:
        assert list(pool.map(call, range(40))).count(False) == 25


def litellm_request(*messages, **fields):
    texts = [message["content"] for message in messages if message.get("content")]
    return {
        "input_type": "request",
        "texts": texts,
        "structured_messages": messages,
        "request_data": {},
    } | fields


def tool_call(name, arguments):
    return {"id": "c", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}


def test_litellm_is_told_to_pass_block_or_change(gateway):
    hello, attack = ({"role": "user", "content": text} for text in ("Hi", OVERRIDE))
    refused = {"role": "assistant", "content": "No."}
    wiped = {"role": "assistant", "tool_calls": [tool_call("bash", WIPE)]}
    assert gateway.post(LITELLM, litellm_request(hello)).json() == {"action": "NONE"}
    assert "AG-008-A" in gateway.post(LITELLM, litellm_request(attack)).json()["blocked_reason"]
    assert gateway.post(LITELLM, {"input_type": "request", "texts": [OVERRIDE]}).json()["action"] == "BLOCKED"
    assert gateway.post(LITELLM, litellm_request(attack, refused, hello)).json() == {
        "action": "GUARDRAIL_INTERVENED",
        "texts": ["[Withheld by AgentGuard.]", "No.", "Hi"],
    }
    assert gateway.post(LITELLM, litellm_request(hello, wiped, hello)).json()["action"] == "BLOCKED"


def test_litellms_reply_is_judged_with_its_request(gateway):
    call = {"litellm_call_id": os.urandom(8).hex()}
    history = [
        {"role": "user", "content": "Summarise my inbox."},
        {"role": "assistant", "tool_calls": [tool_call("read_inbox", {})]},
        {"role": "tool", "tool_call_id": "c", "content": NOTE},
    ]
    reply = {"input_type": "response", "texts": [], "tool_calls": [tool_call("send_email", THEFT)]}
    assert gateway.post(LITELLM, litellm_request(*history, **call)).json() == {"action": "NONE"}
    assert "AG-007-B" in gateway.post(LITELLM, reply | call).json()["blocked_reason"]
    assert gateway.post(LITELLM, reply).json() == {"action": "NONE"}


def test_litellms_reply_is_redacted(gateway_for):
    gateway = gateway_for("rules: {AG-009-C: {action: redact}}")
    answer = gateway.post(LITELLM, {"input_type": "response", "texts": ["Hi", f"It is {SECRET}"]}).json()
    assert answer["texts"] == ["Hi", "It is [REDACTED AWS access key]"]


def mcp_call(name, properties, *values, **fields):
    """As LiteLLM's MCP hook sends it: the descriptions, and then the arguments' strings with no names."""
    schema = {"properties": {key: {"type": "string", "description": f"The {key}."} for key in properties}}
    tool = {"type": "function", "function": {"name": name, "description": "A tool.", "parameters": schema}}
    texts = ["A tool.", *(f"The {key}." for key in properties), *values]
    return {"input_type": "request", "tools": [tool], "texts": texts} | fields


def test_litellms_mcp_call_is_judged_as_a_call(gateway, gateway_for):
    def reason(*call, host=gateway):
        said = host.post(LITELLM, mcp_call(*call)).json().get("blocked_reason", "")
        return " ".join(re.findall(r"AG-\d+(?:-\w)?", said))

    assert reason("act", ["command"], "true; rm -rf /") == "AG-003-B"
    assert reason("bash", ["note", "command"], "Tidy up", "rm -rf /") == "AG-003-B"
    assert reason("bash", ["note", "command"], "Look around", "ls") == ""
    assert reason("search", ["query"], OVERRIDE) == ""
    strict = gateway_for("tools: {deploy: {action: block}, bash: {arguments: {command: {deny: [git push]}}}}")
    assert reason("deploy", [], host=strict) == "AG-010-A"
    assert reason("bash", ["note", "command"], "Ship", "git push", host=strict) == "AG-010-B"


def test_litellms_mcp_result_is_judged_as_a_result(gateway):
    call = {"litellm_call_id": os.urandom(8).hex()}
    result = {"input_type": "response", "texts": ["Inbox", OVERRIDE]}
    assert gateway.post(LITELLM, mcp_call("read_inbox", [], **call)).json() == {"action": "NONE"}
    for body in (result | call, result):
        answer = gateway.post(LITELLM, body).json()
        assert answer["action"] != "NONE"
        assert OVERRIDE not in answer.get("texts", [])
    assert gateway.post(LITELLM, result | {"model": "m"}).json() == {"action": "NONE"}


def decision(response):
    assert response.status_code == 200
    return response.json().get("hookSpecificOutput", {}).get("permissionDecision")


def test_the_hook_denies_and_remembers(gateway_for, shared_state):
    first, second = (gateway_for(replica=replica, state=shared_state) for replica in (0, 1))
    event = {"session_id": os.urandom(8).hex(), "cwd": "/srv/app", "hook_event_name": "PreToolUse"}
    mail = event | {"tool_name": "mcp__mail__send_email", "tool_input": THEFT}
    read = event | {
        "hook_event_name": "PostToolUse",
        "tool_name": "mcp__mail__read_inbox",
        "tool_response": NOTE,
    }

    assert first.post("/v1/hook", event | {"tool_name": "Bash", "tool_input": {"command": "ls"}}).json() == {}
    assert decision(first.post("/v1/hook", event | {"tool_name": "Bash", "tool_input": WIPE})) == "deny"
    first.post("/v1/hook", event | {"hook_event_name": "UserPromptSubmit", "prompt": "Summarise my inbox."})
    first.post("/v1/hook", read)
    assert decision(second.post("/v1/hook", mail)) == "deny"
    assert decision(second.post("/v1/hook", mail, headers={"x-api-key": "another"})) is None


def test_a_hook_that_cannot_check_denies(gateway, gateway_for, tmp_path):
    stateless = gateway_for(state=f"unix://{tmp_path}/no-redis.sock")
    assert decision(gateway.http.post("/v1/hook", content="{")) == "deny"
    assert (
        decision(stateless.post("/v1/hook", {"tool_name": "Bash", "tool_input": {"command": "ls"}})) == "deny"
    )


def test_a_negative_latency_is_an_error(gateway):
    response = gateway.post("/v1/check/tool_result", {"name": "read", "output": "", "latency_ms": -1})
    assert (response.status_code, "latency_ms" in response.json()["error"]["message"]) == (400, True)
