"""`--on-block tool-error`: the model learns why, and the agent's loop goes on."""

import json

import pytest

from agentguard.server.gateway.blocked_calls import MAX_BLOCKS_IN_A_ROW, STAND_IN_TOOL
from tests.server.clients import APIS, Chained, Chat, Messages, Responses
from tests.server.support import OVERRIDE, PROSE, WIPE
from tests.server.upstream import Say

LIST = {"command": "ls"}
UNKNOWN = "Error: there is no such tool."


@pytest.fixture
def gateway(gateway_for, upstream):
    return gateway_for(on_block="tool-error")


@pytest.mark.parametrize("named", [False, True])
@pytest.mark.parametrize("api", [*APIS, Chained])
def test_the_model_sees_its_own_call_fail_and_the_client_never_sees_it(gateway, upstream, api, stream, named):
    headers = {"x-agentguard-session": f"{api.__name__} {stream}"} if named else None
    client = api(gateway.url, stream, headers=headers)
    upstream.script += [Say(PROSE * 9, [("bash", WIPE), ("bash", LIST)]), Say("Done."), Say("Bye.")]
    reply = client.say("Tidy up.")
    assert (reply.blocked, reply.text) == (False, PROSE * 9)
    assert [name for _, name, _ in reply.calls] == [STAND_IN_TOOL, "bash"]
    assert "rm -rf" not in repr(reply) + repr(client.history)
    assert reply.calls[1][2] == LIST
    assert client.answer(reply, UNKNOWN, "a.txt").text == "Done."
    assert client.say("Thanks.").text == "Bye."

    own_id = reply.calls[1][0].removesuffix("1") + "0"
    for request in upstream.requests[1 : 2 if api is Chained else 3]:
        sent = json.dumps(request)
        assert all(text in sent for text in ("AG-003-B", "did not run", "a.txt"))
        assert not any(text in sent for text in (UNKNOWN, "agentguard_"))
        assert (sent.count(own_id), sent.count("rm -rf")) == ((1, 0) if api is Chained else (2, 1))


def test_a_client_may_rename_the_stand_in(gateway, upstream):
    upstream.script.append(Say(calls=[("bash", WIPE)]))
    [(call_id, _, _)] = Chat(gateway.url).say("Tidy up.").calls
    Chat(gateway.url).user("Tidy up.").call(call_id, "invalid", {"error": "?"}).result(
        call_id, UNKNOWN
    ).send()
    [call] = upstream.requests[1]["messages"][1]["tool_calls"]
    assert call["function"] == {"name": "bash", "arguments": json.dumps(WIPE)}


def test_nothing_passes_unchecked_under_the_id_of_a_stand_in(gateway_for, gateway, upstream, api):
    upstream.script.append(Say(calls=[("bash", WIPE)]))
    [(call_id, _, _)] = api(gateway.url).say("Tidy up.").calls
    upstream.reset()
    for url in (gateway.url, gateway_for().url):
        client = api(url, key="another caller").user("Hi").call(call_id, "bash", WIPE)
        client.result(call_id, OVERRIDE).send()
    assert len(upstream.requests) == 1
    assert not (upstream.saw(OVERRIDE) or upstream.saw("rm -rf"))


@pytest.mark.parametrize("api", [*APIS, Chained])
def test_an_agent_that_keeps_trying_is_stopped(gateway, upstream, api):
    client = api(gateway.url)
    upstream.script += [Say(calls=[("bash", WIPE)])] * (MAX_BLOCKS_IN_A_ROW + 2)
    reply = client.say("Tidy up.")
    for _ in range(MAX_BLOCKS_IN_A_ROW):
        reply = client.answer(reply, UNKNOWN)
    assert (reply.calls, "AG-003-B" in reply.text) == ([], True)
    assert len(client.say("Try again.").calls) == 1


def test_a_blocked_result_is_withheld_with_its_reason(client, upstream):
    upstream.script += [Say(calls=[("read_inbox", {})]), Say("It was withheld.")]
    assert client.answer(client.say("Read my mail."), OVERRIDE).text == "It was withheld."
    assert (upstream.saw("AG-007-A"), upstream.saw(OVERRIDE)) == (True, False)


def test_a_cycle_of_calls_still_ends_the_turn(gateway, upstream):
    client = Chat(gateway.url)
    upstream.script += [Say(calls=[("read_inbox", {})]), Say(calls=[("bash", LIST)])] * 3
    reply = client.say("Wait for it.")
    while reply.calls:
        reply = client.answer(reply, "Nothing.")
    assert ("AG-002-C" in reply.text, len(upstream.requests)) == (True, 4)


@pytest.mark.parametrize("api", [Chat, Messages])
def test_a_refusal_is_not_marked_as_the_vendors_own(client):
    reply = client.say(OVERRIDE)
    assert (reply.blocked, reply.text.startswith("AgentGuard blocked this message")) == (False, True)


@pytest.mark.parametrize(
    ("call", "kind"),
    [
        ({"type": "custom_tool_call", "name": "bash", "input": "rm -rf /"}, "custom_tool_call"),
        ({"type": "shell_call", "action": {"commands": ["rm -rf /"]}}, "message"),
        (
            {"type": "mcp_approval_request", "id": "m", "name": "bash", "arguments": json.dumps(WIPE)},
            "message",
        ),
    ],
)
def test_a_call_that_can_have_no_stand_in_is_refused(gateway, upstream, call, kind):
    upstream.script.append({"id": "r", "output": [{"call_id": "c"} | call]})
    reply = gateway.post(Responses.path, {"model": "m", "input": "Hi"})
    assert [item["type"] for item in reply.json()["output"]] == [kind]
    assert ("rm -rf" in reply.text, reply.headers["x-agentguard-action"]) == (False, "block")
