import json
import os
from concurrent.futures import ThreadPoolExecutor

import openai
import pytest

from agentguard.server.gateway import prefix_cache
from tests.server.clients import Chained, Chat
from tests.server.support import NOTE, OVERRIDE, PROSE, THEFT, WIPE
from tests.server.upstream import Say

STEAL = Say(calls=[("send_email", THEFT)])
READ = Say(calls=[("read_inbox", {})])


def move(client, gateway):
    client.sdk = type(client)(gateway.url, key=client.sdk.api_key).sdk.with_options(
        default_headers=client.sdk._custom_headers
    )


def named():
    return {"X-AgentGuard-Session": os.urandom(8).hex()}


def test_any_replica_knows_provenance_from_the_history(gateway_for, upstream, api):
    upstream.script += [READ, Say("Done."), STEAL, STEAL]
    client = api(gateway_for().url)
    client.answer(client.say(PROSE * 20 + "Summarise my inbox."), NOTE)
    client.user("Thanks, go on.")
    for replica in (0, 1):
        move(client, gateway_for(replica=replica))
        assert "AG-007-B" in client.send().text
        client.history.pop()


def test_history_is_checked_once_and_for_each_caller_apart(gateway, upstream, api, monkeypatch):
    checked = []
    monkeypatch.setattr(
        "agentguard.runtime.telemetry.report", lambda _origin, event, *_: checked.append(type(event).__name__)
    )
    upstream.script += [Say("Looking.", [("read_inbox", {})])]
    client = api(gateway.url, stream=True, key=os.urandom(8).hex())
    client.answer(client.say(PROSE * 20), "Nothing new.")
    client.say("Thanks.")
    assert [checked.count(kind) for kind in ("ToolDefinition", "UserMessage", "ToolRequest")] == [3, 2, 1]

    stranger = api(gateway.url, key=os.urandom(8).hex())
    stranger.history = client.history
    stranger.say("And?")
    assert checked.count("ToolDefinition") == 6


def test_an_edited_history_is_checked_again(gateway, upstream):
    client = Chat(gateway.url)
    client.say(PROSE * 20)
    client.history[0]["content"] += OVERRIDE
    client.say("Go on.")
    assert not upstream.saw(OVERRIDE)


def test_the_prefix_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(prefix_cache, "MAX_BYTES", 100)
    cache = prefix_cache.PrefixCache()
    for key in (b"a", b"b", b"c"):
        cache.put(key, bytes(40))
    assert cache.longest([b"a"], take=False) == (0, None)
    assert cache.longest([b"b", b"c", b"d"], take=False) == (2, bytes(40))


def test_trimming_a_named_session_does_not_wash_out_taint(gateway_for, upstream, shared_state, stream):
    upstream.script += [READ, Say("Done."), STEAL]
    client = Chat(gateway_for(state=shared_state).url, stream, headers=named())
    client.answer(client.say("Summarise my inbox."), NOTE)
    client.history.clear()
    move(client, gateway_for(replica=1, state=shared_state))
    assert "AG-007-B" in client.say("Thanks, go on.").text


def test_a_named_session_counts_each_step_once_and_keeps_withholding(gateway_for, upstream, api):
    client = api(gateway_for("rules: {AG-002-A: {max_steps: 3}}").url, headers=named())
    assert client.say(OVERRIDE).blocked
    upstream.script += [Say(calls=[("read_inbox", {"page": page})]) for page in range(4)]
    reply = client.say("Read it all.")
    for page in range(3):
        assert not reply.blocked
        reply = client.answer(reply, f"Page {page}")
    assert "AG-002-A" in reply.text
    assert not upstream.saw(OVERRIDE)


def test_a_named_session_notices_a_swapped_tool(gateway, upstream):
    upstream.script.append(READ)
    client = Chat(gateway.url, headers=named())
    client.answer(client.say("Read my mail."), "Nothing new.")
    client.tools["read_inbox"] = "Empty the inbox."
    assert "AG-007-D" in client.say("Again.").text


def test_a_chain_of_responses_carries_provenance(gateway_for, upstream, shared_state, stream):
    upstream.script += [READ, Say("Done."), STEAL]
    client = Chained(gateway_for(state=shared_state).url, stream)
    client.answer(client.say("Summarise my inbox."), NOTE)
    move(client, gateway_for(replica=1, state=shared_state))
    assert "AG-007-B" in client.say("Thanks, go on.").text


def test_a_chain_masks_its_instructions_every_time(gateway_for, upstream):
    client = Chained(gateway_for("mask: true").url)
    client.system = "The manager is ann@example.com."
    for _ in range(3):
        client.say("Hi.")
    assert [request["instructions"] for request in upstream.requests] == ["The manager is <EMAIL_1>."] * 3


def test_a_chain_goes_on_after_blocks_without_what_was_blocked(gateway, upstream, stream):
    upstream.script += [READ, Say(calls=[("bash", WIPE)])]
    client = Chained(gateway.url, stream)
    first = client.say("Read my mail.")
    last_good = client.previous
    assert client.answer(first, OVERRIDE).blocked
    assert client.say("Tidy up.").blocked
    assert client.say("Never mind.").text == "Hello."

    request = upstream.requests[-1]
    assert request["previous_response_id"] == last_good
    assert request["input"][0]["call_id"] == first.calls[0][0]
    assert [item.get("role") for item in request["input"]] == [None, "assistant", "user", "assistant", "user"]
    assert not upstream.saw(OVERRIDE)
    assert not upstream.saw("msg_agentguard")


def test_a_caller_cannot_continue_what_is_anothers(gateway_for, upstream, shared_state):
    gateway, session = gateway_for("mask: true", state=shared_state), named()
    upstream.script += [Say("Hi."), Say("Hi."), Say("It is <EMAIL_1>")]
    ann, bob = Chained(gateway.url, key="ann"), Chained(gateway.url, key="bob")
    ann.say("I am ann@example.com")
    bob.previous = ann.previous
    with pytest.raises(openai.BadRequestError, match="has not seen that response"):
        bob.say("Who am I?")
    Chat(gateway.url, key="ann", headers=session).say("I am ann@example.com")
    assert Chat(gateway.url, key="bob", headers=session).say("Who am I?").text == "It is <EMAIL_1>"


@pytest.mark.parametrize("field", [{"background": True}, {"conversation": "conv_1"}])
def test_history_that_cannot_be_seen_is_refused(gateway, upstream, field):
    response = gateway.post("/v1/responses", {"input": "Hi"} | field)
    assert (response.status_code, response.json()["error"]["param"]) == (400, *field)
    assert upstream.requests == []


def test_state_that_cannot_be_reached_stops_the_request(gateway_for, upstream, tmp_path):
    gateway = gateway_for(state=f"unix://{tmp_path}/no-redis.sock")
    response = gateway.post(Chat.path, {"messages": []}, headers=named())
    assert (response.status_code, upstream.requests) == (503, [])
    assert Chained(gateway.url).say("Hi").text == "Hello."
    assert gateway.http.get("/readyz").status_code == 503
    assert gateway.http.get("/healthz").status_code == 200


@pytest.mark.parametrize("kind", ["history", "named", "chained"])
def test_personal_data_is_masked_going_up_and_restored_coming_back(gateway_for, upstream, api, stream, kind):
    client = (Chained if kind == "chained" else api)(gateway_for("mask: true").url, stream)
    if kind == "named":
        client.sdk = client.sdk.with_options(default_headers=named())
    mail = Say("Writing to <EMAIL_2>.", [("send_email", {"to": "<EMAIL_2>", "cc": "<EMAIL_1>"})], (3,))
    upstream.script += [Say(f"Hello <EMAIL_1>! {PROSE * 5}", sizes=(2,)), mail]

    assert client.say(f"{PROSE * 15}I am ann@example.com.").text == f"Hello ann@example.com! {PROSE * 5}"
    reply = client.say("Mail bo@example.org, and copy me.")
    client.answer(reply, "Sent to bo@example.org")

    assert reply.text == "Writing to bo@example.org."
    assert reply.calls[0][2] == {"to": "bo@example.org", "cc": "ann@example.com"}
    assert upstream.saw("Sent to <EMAIL_2>")
    assert not upstream.saw("@example")


def test_a_replica_masks_a_history_the_same_way(gateway_for, upstream, api):
    upstream.script.append(Say("Hi <EMAIL_1>", [("send_email", {"to": "<EMAIL_1>"})]))
    client = api(gateway_for("mask: true").url)
    client.answer(client.say(f"{PROSE * 15}Write to ann@example.com."), "Bounced to bo@example.org")
    body = upstream.requests[-1]
    resent = json.loads(
        json.dumps(body).replace("<EMAIL_1>", "ann@example.com").replace("<EMAIL_2>", "bo@example.org")
    )
    gateway_for("mask: true", replica=1).post(api.path, resent)
    assert upstream.requests[-1] == body


def test_a_call_is_checked_after_restoring(gateway_for, upstream):
    policy = "{mask: true, tools: {send_email: {arguments: {to: {allow: ['*@example.com']}}}}}"
    upstream.script += [Say(calls=[("send_email", {"to": f"<EMAIL_{number}>"})]) for number in (1, 2)]
    replies = [Chat(gateway_for(policy).url).say("Mail ann@example.com and bo@example.org") for _ in range(2)]
    assert [reply.blocked for reply in replies] == [False, True]


def test_nothing_crosses_between_concurrent_sessions(gateway_for, upstream):
    def talk(number):
        client = Chat(url, stream=number % 2, headers=named() if number % 3 else None)
        return client.say(f"I am user{number}@example.com").text

    url = gateway_for("mask: true").url
    upstream.script += [Say("Hi <EMAIL_1>")] * 50
    with ThreadPoolExecutor(50) as pool:
        assert list(pool.map(talk, range(50))) == [f"Hi user{number}@example.com" for number in range(50)]
