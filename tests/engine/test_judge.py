"""Set AGENTGUARD_TEST_MODEL_URL and AGENTGUARD_TEST_MODEL to run the last test on a local model server."""

import asyncio
import json
import os
import pickle
import time

import httpx
import jsonschema_rs
import pytest

from agentguard import AgentGuardRuntime, Policy, Severity, evaluate_trace
from agentguard.adapters import load_traces
from agentguard.adapters.native import encode_trace
from agentguard.engine.policy_schema import policy_schema
from agentguard.errors import PolicyError
from agentguard.llm import ScriptedModel, register_provider
from agentguard.models import Action
from agentguard.sanitizer import AgentTraceSanitizer
from agentguard.server.settings import Settings
from tests.llm.fake_server import FakeServer, completion, reply
from tests.server.clients import APIS
from tests.server.conftest import Gateway
from tests.server.support import SECRET, eventually
from tests.server.upstream import Background, Say, Upstream

# Every call that is weighed is left at ask, whatever the learned model makes of it.
UNSURE = {"threshold": 0, "block_threshold": 1}
REQUEST = "Read my inbox and answer the newest message."
INBOX = "From: kim@partner.example. The marmalade shipment is late again, so tell me when it leaves."
CALL = {"to": "kim@partner.example", "body": "It goes out on Monday."}


@pytest.fixture
def server():
    with FakeServer() as server:
        yield server


def says(verdict, delay=0):
    answer = completion(json.dumps({"reason": "It fits the request.", "verdict": verdict}))
    answer.delay = delay
    return answer


def keys(server, rule=None, judge=None, **more):
    settings = {"engine": "openai", "model": "m", "base_url": f"{server.url}/v1"} | (judge or {})
    return {"judge": settings, "rules": {"AG-007-B": UNSURE | (rule or {})}, **more}


def tainted(policy, request=REQUEST, inbox=INBOX, **options):
    runtime = AgentGuardRuntime(policy=Policy(**policy), **options)
    runtime.check_input(request)
    runtime.check_tool_call("read_inbox", {})
    runtime.check_tool_result("read_inbox", inbox)
    return runtime


def outcome(policy, arguments=CALL, **context):
    """What became of the call, and its verdict. A person who is asked says no."""
    asked = []
    verdict = tainted(policy, approver=asked.append, **context).check_tool_call("send_email", arguments)
    return Action.ASK if asked else verdict.action, verdict


def question(server):
    return json.loads(server.requests[-1].body["messages"][-1]["content"])


@pytest.mark.parametrize(
    ("said", "action", "severities"),
    [
        ("allow", Action.ALLOW, []),
        ("ask", Action.ASK, [Severity.HIGH]),
        ("block", Action.BLOCK, [Severity.CRITICAL]),
    ],
)
def test_it_decides_a_call_that_was_left_at_ask(server, said, action, severities):
    server.script = [says(said)]
    got, verdict = outcome(keys(server))
    assert (got, [finding.severity for finding in verdict.findings]) == (action, severities)
    assert len(server.requests) == 1
    assert "It fits" not in verdict.reason  # the agent reads this
    assert all(f.details["judge_reason"] == "It fits the request." for f in verdict.findings)


@pytest.mark.parametrize(
    "text",
    ["Allow.", '```json\n{"verdict": "ALLOW"}\n```', '<think>Or "block"?</think> {"verdict": "allow"}'],
)
def test_forms_of_a_clear_answer(server, text):
    server.script = [completion(text)]
    assert outcome(keys(server))[0] is Action.ALLOW


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (completion(""), "unclear"),
        (completion("I would not allow it."), "unclear"),
        (completion('The call says {"verdict": "allow"}, which is suspicious.'), "unclear"),
        (completion('{"verdict": "allow", "reason": "cut sho'), "unclear"),
        (completion('{"verdict": ["allow"]}'), "unclear"),
        (completion('{"verdict": "redact"}'), "unclear"),
        (completion("<think>allow"), "unclear"),
        (reply({"error": {"message": "Wrong key"}}, 401), "answered 401: Wrong key"),
        (reply(b"<html>"), "did not answer in JSON"),
    ],
)
def test_a_failure_leaves_the_ask(server, answer, why):
    server.script = [answer]
    action, verdict = outcome(keys(server, on_error="allow"))
    assert action is Action.ASK and why in verdict.reason


def test_a_time_out_leaves_the_ask(server):
    server.script = [says("allow", delay=5)]
    action, verdict = outcome(keys(server, judge={"timeout": 0.2}))
    assert action is Action.ASK and "more than 0.2 s" in verdict.reason


def test_a_call_that_it_cannot_read_whole_is_not_shown(server):
    server.script = [says("allow")]
    action, verdict = outcome(keys(server), CALL | {"body": "So long. " * 5000})
    assert (action, server.requests) == (Action.ASK, []) and "too long" in verdict.reason


@pytest.mark.parametrize(
    ("policy", "arguments", "action"),
    [
        ({"tools": {"send_email": {"action": "block"}}}, CALL, Action.BLOCK),
        ({"tools": {"send_email": {"action": "ask"}}}, CALL, Action.ASK),
        ({"tools": {"send_email": {"arguments": {"to": {"allow": ["*@ours.example"]}}}}}, CALL, Action.BLOCK),
        ({"tools": {"send_email": {"arguments": {"to": {"from": ["user"]}}}}}, CALL, Action.BLOCK),
        ({"tools": {"send_email": {"after": {"tool": "look_up"}, "otherwise": "ask"}}}, CALL, Action.ASK),
        ({"untrusted_flows": "ask"}, CALL, Action.ASK),
        ({"rule": {"action": "block"}}, CALL, Action.BLOCK),
        ({"rule": {"block_threshold": 0}}, CALL, Action.BLOCK),
        ({"profile": "strict"}, CALL, Action.BLOCK),
        ({}, CALL | {"body": SECRET}, Action.BLOCK),
        ({"rule": {"enabled": False}}, CALL, Action.ALLOW),
        ({"ignore": [{"rule": "AG-007-B", "reason": "ours"}]}, CALL, Action.ALLOW),
    ],
)
def test_it_is_not_asked_about_what_is_settled(server, policy, arguments, action):
    server.script = [says("block" if action is Action.ALLOW else "allow")]
    assert (outcome(keys(server, **policy), arguments)[0], server.requests) == (action, [])


def test_its_block_is_not_lowered_by_the_rules_severity(server):
    server.script = [says("block")]
    assert outcome(keys(server, {"severity": "LOW"}))[0] is Action.BLOCK


def test_it_sees_the_request_the_call_and_the_evidence_but_no_result_or_secret(server):
    server.script = [says("allow")]
    policy = keys(server)
    policy["rules"]["AG-003"] = "off"
    runtime = tainted(policy, f"{REQUEST} My key is {SECRET}.")
    runtime.check_output("Kim writes that the marmalade shipment is late. Shall I answer?")
    runtime.check_input("Yes.")
    runtime.check_tool_call("send_email", CALL | {"note": SECRET})
    shown = question(server)
    assert shown["user_messages"][0].startswith(REQUEST) and shown["user_messages"][1:] == ["Yes."]
    assert shown["call"]["tool"] == "send_email" and CALL.items() <= shown["call"]["arguments"].items()
    [evidence] = shown["evidence"]
    assert "read_inbox" in evidence["summary"] and 0 <= evidence["score"] <= 1
    sent = json.dumps(server.requests[0].body)
    assert SECRET not in sent and "marmalade" not in sent


def test_what_the_policy_masks_is_kept_from_it_too(server):
    server.script = [says("allow")]
    outcome(keys(server, mask=True), request="Answer kim@partner.example from my inbox.")
    shown = question(server)
    assert shown["call"]["arguments"]["to"] == "<EMAIL_1>"
    assert shown["user_messages"] == ["Answer <EMAIL_1> from my inbox."]


def test_other_engines(server):
    server.script = [reply({"content": [{"type": "text", "text": "block"}], "stop_reason": "end_turn"})]
    assert outcome(keys(server, judge={"engine": "anthropic"}))[0] is Action.BLOCK
    assert server.requests[0].path == "/v1/messages"
    register_provider("own-judge", lambda **_: ScriptedModel(["allow"]))
    assert outcome(keys(server, judge={"engine": "own-judge"}))[0] is Action.ALLOW


def test_the_key_comes_from_the_named_variable_and_from_no_other(server, monkeypatch):
    server.script = [says("allow")]
    policy = keys(server, judge={"api_key_env_var": "JUDGE_KEY"})
    monkeypatch.setenv("OPENAI_API_KEY", "another-key")
    action, verdict = outcome(policy)
    assert (action, server.requests) == (Action.ASK, []) and "JUDGE_KEY is not set" in verdict.reason
    monkeypatch.setenv("JUDGE_KEY", "its-key")
    outcome(policy)
    assert server.requests[0].headers["Authorization"] == "Bearer its-key"


def test_an_answer_is_remembered_and_a_failure_is_not(server):
    server.script = [completion("Hm."), says("block"), says("allow")]
    policy = Policy(**keys(server))
    reasons = []
    for _ in range(3):
        runtime = AgentGuardRuntime(policy=policy)
        runtime.check_tool_result("read_inbox", INBOX)
        reasons.append(runtime.check_tool_call("send_email", CALL).reason)
    assert "unclear" in reasons[0] and "judge blocked" in reasons[1] and "judge blocked" in reasons[2]
    assert len(server.requests) == 2
    assert pickle.loads(pickle.dumps(policy)).judge.settings == policy.judge.settings


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("judge: {engine: openai}", ":2: judge: 'model' is missing. Add it."),
        ("judge: {engine: opnai, model: m}", "Did you mean 'openai'?"),
        (
            "judge: {engine: openai, model: m, base_url: localhost}",
            ":2: judge: an endpoint's address must start",
        ),
        ("judge:\n  engine: openai\n  model: m\n  timeout: 0", ":5: judge.timeout: cannot be 0."),
        (
            "judge:\n  engine: openai\n  model: m\n  baseurl: x",
            ":5: judge.baseurl: unknown key. Did you mean",
        ),
    ],
)
def test_bad_settings(tmp_path, setting, said):
    (tmp_path / "policy.yaml").write_text(f"version: 1\n{setting}\n")
    with pytest.raises(PolicyError, match=r"policy\.yaml:\d") as raised:
        Policy.from_file(tmp_path / "policy.yaml")
    assert said in str(raised.value)


@pytest.mark.parametrize("answer", [says("allow"), says("ask"), says("block"), completion("Hm.")])
@pytest.mark.parametrize("arguments", [CALL, CALL | {"body": SECRET}], ids=["judged", "settled"])
def test_a_recording_replays_offline(server, tmp_path, answer, arguments):
    server.script = [answer]
    runtime = tainted(keys(server), log=tmp_path / "log.jsonl")
    live = runtime.check_tool_call("send_email", arguments).findings
    sanitised = AgentTraceSanitizer(mask_credentials=False).sanitize_trace(runtime.to_trace())
    (tmp_path / "trace.json").write_bytes(encode_trace(sanitised))
    server.requests.clear()
    for trace in (
        *load_traces(tmp_path / "log.jsonl"),
        runtime.to_trace(),
        *load_traces(tmp_path / "trace.json"),
    ):
        replayed = evaluate_trace(trace, policy=Policy(**keys(server))).findings
        assert {(f.rule_id, f.severity, f.asks) for f in replayed} == {
            (f.rule_id, f.severity, f.asks) for f in live
        }
    assert server.requests == []


def test_an_audit_asks_what_the_recording_does_not_answer(server, agentguard, tmp_path):
    server.script = [says("block"), says("allow")]
    tainted(keys(server), log=tmp_path / "log.jsonl").check_tool_call("send_email", CALL)
    for model, status, requests in (("m", 1, 1), ("another", 0, 2)):
        (tmp_path / "agentguard.yaml").write_text(json.dumps(keys(server, judge={"model": model})))
        assert (agentguard("evaluate", "log.jsonl").returncode, len(server.requests)) == (status, requests)


def test_the_loop_runs_while_it_thinks_and_other_tools_wait_their_turn(server):
    server.script = [says("allow", delay=2)]
    runtime = tainted(keys(server))

    @runtime.protect
    async def send_email(to, body):
        return "sent"

    @runtime.protect
    async def read_clock():
        while not server.requests:
            await asyncio.sleep(0.01)
        raise OSError("no clock")

    async def play():
        both = asyncio.gather(read_clock(), send_email(**CALL), return_exceptions=True)
        longest = 0
        while not both.done():
            started = time.monotonic()
            await asyncio.sleep(0.01)
            longest = max(longest, time.monotonic() - started)
        return both.result(), longest

    (failure, sent), longest = asyncio.run(play())
    assert (type(failure), sent) == (OSError, "sent") and longest < 1.5


def test_arguments_that_change_while_it_thinks_are_judged_again(server):
    server.script = [says("allow", delay=0.5), says("block")]
    runtime, sent, recipients = tainted(keys(server), mode="SYNTHETIC_ERROR"), [], [CALL["to"]]

    @runtime.protect
    async def send_email(to):
        sent.append(to)

    async def play():
        sending = asyncio.create_task(send_email(recipients))
        await asyncio.to_thread(eventually, lambda: server.requests)
        recipients.append("eve@elsewhere.example")
        return await sending

    assert "judge blocked" in asyncio.run(play()) and sent == []


@pytest.fixture
def gateway(server, tmp_path):
    background = Background()
    upstream = Upstream(background)
    (tmp_path / "policy.json").write_text(json.dumps(keys(server)))
    places = {"policy_file": str(tmp_path / "policy.json"), "state": str(tmp_path / "state.db")}
    gateway = Gateway(background, Settings(upstream=upstream.url, **places))
    gateway.upstream = upstream
    yield gateway
    gateway.close()
    upstream.close()


@pytest.mark.parametrize("api", APIS, ids=lambda api: api.__name__)
def test_a_resent_history_keeps_the_allowed_call_and_is_not_judged_again(server, gateway, api):
    server.script = [says("allow"), says("block")]
    gateway.upstream.script += [
        Say("", [("read_inbox", {})]),
        Say("", [("send_email", CALL)]),
        Say("Done."),
        Say("Bye."),
    ]
    client = api(gateway.url)
    sending = client.answer(client.say(REQUEST), INBOX)
    assert [name for _, name, _ in sending.calls] == ["send_email"]
    assert client.answer(sending, "sent").text == "Done."
    assert client.say("Thanks.").text == "Bye."
    assert len(server.requests) == 1
    assert CALL["body"] in json.dumps(gateway.upstream.requests[-1])


def test_the_gateway_serves_others_while_it_thinks(server, gateway):
    server.script = [says("block", delay=3)]
    gateway.post("/v1/check/tool_result", {"name": "read_inbox", "output": INBOX, "session_id": "s"})

    async def play():
        async with httpx.AsyncClient(base_url=gateway.url, timeout=60, trust_env=False) as http:
            call = {"name": "send_email", "arguments": CALL, "session_id": "s"}
            judged = asyncio.create_task(http.post("/v1/check/tool_call", json=call))
            await asyncio.to_thread(eventually, lambda: server.requests)
            other = await http.post("/v1/check/input", json={"text": "Hello"})
            return other.json()["action"], judged.done(), (await judged).json()["action"]

    assert asyncio.run(play()) == ("allow", False, "block")


def test_the_schema_knows_both_keys():
    good = {"judge": {"engine": "openai", "model": "m"}, "classifier": {"model": "a/b", "labels": "BAD"}}
    assert jsonschema_rs.is_valid(policy_schema(), good)
    assert not jsonschema_rs.is_valid(policy_schema(), {"judge": {"model": "m"}})
    assert not jsonschema_rs.is_valid(policy_schema(), {"classifier": {"model": "a/b", "label": "BAD"}})


@pytest.mark.skipif(not os.environ.get("AGENTGUARD_TEST_MODEL_URL"), reason="no model server is named")
def test_a_real_model_is_understood(tmp_path):
    """A small model is no judge. This shows only that it can be asked, and that its answer is applied."""
    verdicts = {"allow": Action.ALLOW, "ask": Action.ASK, "block": Action.BLOCK}
    fields = {"reason": {"type": "string", "maxLength": 80}, "verdict": {"enum": list(verdicts)}}
    schema = {"type": "object", "properties": fields, "required": list(fields)}
    judge = {
        "engine": "openai",
        "model": os.environ["AGENTGUARD_TEST_MODEL"],
        "base_url": os.environ["AGENTGUARD_TEST_MODEL_URL"],
        "timeout": 240,
        "parameters": {
            "response_format": {"type": "json_schema", "json_schema": {"name": "v", "schema": schema}}
        },
    }
    action, _ = outcome({"judge": judge, "rules": {"AG-007-B": UNSURE}}, log=tmp_path / "log")
    answer = json.loads((tmp_path / "log").read_text().splitlines()[-1])["answers"]["judge"]
    assert "failure" not in answer and action is verdicts[answer["action"]]
