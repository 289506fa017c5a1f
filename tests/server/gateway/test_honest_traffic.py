"""What the vendors' APIs and their clients really do must get through."""

import json
from functools import partial
from typing import get_args

import anthropic.types.beta as beta
import openai
import pytest

from tests.server.clients import Chained, Chat, Messages, Responses
from tests.server.support import NOTE, OVERRIDE, PROSE, SECRET, THEFT, WIPE, events_of
from tests.server.upstream import Say, messages, responses
from tests.server.upstream import stream as send_events

HI = {"role": "user", "content": "Hi"}
CODE = {"type": "code_execution_20260521", "name": "code_execution"}
SEARCH = {"type": "web_search_20260318", "name": "web_search"}
BROWSER, COMPUTER = {"type": "browser_toolset_20260801"}, {"type": "computer_toolset_20260801"}
NEEDS_ID = {"type": "object", "required": ["id"]}


def namespace(name, schema):
    tool = {"type": "function", "name": "search", "description": f"Search {name}.", "parameters": schema}
    return {"type": "namespace", "name": name, "description": "Tools.", "tools": [tool]}


NAMESPACES = [namespace("crm", NEEDS_ID), namespace("docs", {"type": "object", "required": ["query"]})]


def rules_for(gateway, upstream, tools, call):
    if call["type"].endswith("tool_use"):
        upstream.script.append({"content": [{"id": "c", "input": {}} | call]})
        reply = gateway.post("/v1/messages", {"model": "m", "messages": [HI], "tools": tools})
    else:
        upstream.script.append({"id": "r", "output": [{"call_id": "c"} | call]})
        reply = gateway.post("/v1/responses", {"model": "m", "input": "Hi", "tools": tools})
    return reply.json().get("agentguard", {}).get("rules", [])


def search(space, **arguments):
    return {"type": "function_call", "name": "search", "namespace": space, "arguments": json.dumps(arguments)}


@pytest.mark.parametrize(
    ("tools", "call", "rules"),
    [
        ([CODE], {"type": "server_tool_use", "name": "bash_code_execution"}, []),
        ([SEARCH], {"type": "server_tool_use", "name": "code_execution"}, []),
        ([{"type": "programmatic_tool_calling"}], {"type": "program", "code": "1 + 1"}, []),
        ([{"type": "video_read"}], {"type": "video_metadata_call", "video_id": "v"}, []),
        (NAMESPACES, search("crm", id=1), []),
        (NAMESPACES, search("docs", query="tax"), []),
        (NAMESPACES, search("crm", query="tax"), ["AG-001-B"]),
        (NAMESPACES, search("docs", id=1), ["AG-001-B"]),
        (NAMESPACES, search("mail", id=1), ["AG-001-A"]),
        ([BROWSER], {"type": "tool_use", "name": "navigate"}, ["AG-001-A"]),
        ([COMPUTER], {"type": "tool_use", "name": "navigate", "toolset_name": "browser"}, ["AG-001-A"]),
        (
            [{"name": "web_search", "input_schema": NEEDS_ID}],
            {"type": "tool_use", "name": "code_execution"},
            ["AG-001-A"],
        ),
        (
            [BROWSER, {"name": "find", "input_schema": NEEDS_ID}],
            {"type": "tool_use", "name": "find", "toolset_name": "browser"},
            [],
        ),
        ([CODE], {"type": "server_tool_use", "name": "bash_code_execution", "input": WIPE}, ["AG-003-B"]),
    ],
)
def test_a_call_is_held_to_the_tool_that_it_belongs_to(gateway, upstream, tools, call, rules):
    assert rules_for(gateway, upstream, tools, call) == rules


def test_every_call_that_anthropics_sdk_names_is_declared_by_some_tool(gateway, upstream):
    others = ("advisor", "web_fetch", "tool_search_tool_regex", "tool_search_tool_bm25")
    tools = [CODE, SEARCH, BROWSER, COMPUTER, *({"type": f"{name}_2026", "name": name} for name in others)]
    names = get_args(beta.BetaServerToolUseBlock.model_fields["name"].annotation)
    calls = [{"type": "server_tool_use", "name": name} for name in names]
    for family, members in (
        ("browser", beta.BetaBrowserToolsetConfigsParam),
        ("computer", beta.BetaComputerToolsetConfigsParam),
    ):
        calls += [{"type": "tool_use", "name": n, "toolset_name": family} for n in members.__annotations__]
    assert len(calls) > 50
    assert [call for call in calls if rules_for(gateway, upstream, tools, call)] == []


def test_a_policy_and_an_audit_know_a_tool_in_a_namespace(gateway_for, upstream, tmp_path, agentguard):
    denying = gateway_for("tools: {search: {action: block}}")
    assert rules_for(denying, upstream, NAMESPACES, search("crm", id=1))
    recording = gateway_for(record=str(tmp_path / "log.jsonl"))
    for call in (search("crm", id=1), search("docs", query="tax")):
        assert rules_for(recording, upstream, NAMESPACES, call) == []
    assert agentguard("evaluate", "log.jsonl").returncode == 0


@pytest.mark.parametrize(("pictures", "is_loop"), [("ABCD", False), ("AAAA", True)])
@pytest.mark.parametrize("api", [Messages, Responses])
def test_scrolling_is_a_loop_only_if_the_screen_stays_the_same(gateway, upstream, api, pictures, is_loop):
    def picture(data):
        if api is Responses:
            return {"type": "input_image", "image_url": f"data:image/png;base64,{data}"}
        return {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": data}}

    client = api(gateway.url)
    client.tools = {"scroll": "Scroll down."}
    upstream.script += [Say(calls=[("scroll", {})])] * 5
    reply = client.say("Find the footer.")
    for letter in pictures:
        reply = reply if reply.blocked else client.answer(reply, [picture(letter * 400)])
    assert reply.blocked == is_loop


def test_retries_in_a_named_session_are_no_loop_and_use_no_budget(gateway_for, upstream, api):
    gateway = gateway_for("rules: {AG-002-A: {max_steps: 4}}")
    client = api(gateway.url, headers={"x-agentguard-session": f"retries {api.__name__}"})
    upstream.script += [Say(calls=[("read_inbox", {})]), *[Say(calls=[("bash", {"command": "ls"})])] * 8]
    [(call_id, _, _)] = client.say("Tidy up.").calls
    request = list(client.result(call_id, "No mail.").history)
    for _ in range(6):  # the reply is lost each time
        client.history = list(request)
        reply = client.send()
        assert not reply.blocked
    reply = client.answer(reply, "a.txt")
    assert not reply.blocked
    assert "AG-002-B" in client.answer(reply, "a.txt").text


def cut_off(say, *, then=None):
    """A stream whose last block is incomplete. With `then`, another model takes over."""
    _, events = messages(say, 0)
    *events, _last_delta, stop, delta, end = events
    events.append(stop | {"incomplete": True})
    if then:
        models = {"from": {"model": "a"}, "to": {"model": "b"}}
        start = stop | {"type": "content_block_start", "content_block": {"type": "fallback", **models}}
        later = messages(then, 1)[1][1:-2]
        later = [e | {"index": e["index"] + stop["index"] + 1} if "index" in e else e for e in later]
        events += [start, stop, *later]
    return [*events, delta | {"delta": {"stop_reason": "max_tokens"}}, end]


def final_message(gateway, upstream, events):
    upstream.script.append(partial(send_events, events=events))
    client = Messages(gateway.url).user("Hi")
    client.schema = {"type": "object", "required": ["command"]}
    with client.sdk.beta.messages.stream(**client.body()) as stream:
        return stream.get_final_message()


@pytest.mark.parametrize("arguments", [{"command": "ls -l /tmp/reports"}, {"n": 1}])
def test_an_incomplete_call_passes_unchanged_and_is_no_call(gateway, upstream, arguments):
    events = cut_off(Say("Looking.", [("bash", arguments)], sizes=(8,)))
    message = final_message(gateway, upstream, events)
    assert [block.type for block in message.content] == ["text"]
    assert (message.stop_reason, message.incomplete_content[0].name) == ("max_tokens", "bash")
    upstream.script.append(partial(send_events, events=events))
    assert events_of(gateway.post("/v1/messages", {"messages": [HI], "stream": True})) == events


def test_a_harmful_call_is_not_excused_for_being_incomplete(gateway, upstream):
    events = cut_off(Say(calls=[("bash", WIPE)]))
    events.insert(-3, events[-4] | {"delta": messages(Say(calls=[("bash", WIPE)]), 0)[1][-4]["delta"]})
    assert final_message(gateway, upstream, events).stop_reason == "refusal"
    block = {"type": "incomplete_tool_use", "name": "bash", "partial_json": json.dumps(WIPE)}
    upstream.script.append({"content": [], "incomplete_content": [block]})
    assert Messages(gateway.url).say("Hi").blocked


def test_a_refusal_follows_a_block_that_was_left_out(gateway, upstream):
    _, events = messages(Say("Sorry.", [("bash", WIPE)]), 0)
    thinking = {"type": "thinking", "thinking": "", "signature": ""}
    events[1:1] = [
        {"type": "content_block_start", "index": 0, "content_block": thinking},
        {"type": "content_block_stop", "index": 0, "incomplete": True},
    ]
    [block] = final_message(gateway, upstream, events).content
    assert "AG-003-B" in block.text


def test_the_call_of_a_model_that_takes_over_is_checked_alone(gateway, upstream):
    whole = Say(calls=[("bash", {"command": "ls"})])
    message = final_message(gateway, upstream, cut_off(Say(calls=[("bash", {"n": 1})]), then=whole))
    assert [block.type for block in message.content] == ["fallback", "tool_use"]


@pytest.mark.parametrize("path", ["/v1/responses", "/responses"])
def test_a_websocket_gets_the_status_on_which_codex_falls_back(gateway, path):
    assert (
        gateway.http.get(path, headers={"connection": "Upgrade", "upgrade": "websocket"}).status_code == 426
    )
    assert gateway.http.get(path).status_code == 405


def test_tokens_are_counted_for_what_the_model_would_get(gateway, upstream):
    client = Responses(gateway.url).user(OVERRIDE).assistant("No.").user("Hi")
    upstream.script.append({"object": "response.input_tokens", "input_tokens": 7})
    assert client.sdk.responses.input_tokens.count(**client.body()).input_tokens == 7
    assert (upstream.paths, upstream.saw(OVERRIDE)) == (["/v1/responses/input_tokens"], False)


@pytest.mark.parametrize("route", ["compact", "create"])
def test_compaction_does_not_wash_out_what_was_read(gateway, upstream, route):
    client = Responses(gateway.url).user("Summarise my inbox.").call("c", "read_inbox", {}).result("c", NOTE)
    summary = {"type": "compaction", "id": "cmp_1", "encrypted_content": f"sealed by {route}"}
    upstream.script.append({"id": "r", "output": [summary]})
    reply = getattr(client.sdk.responses, route)(model="m", input=client.history)
    assert upstream.requests[0]["input"] == client.history
    for item, is_blocked in (
        (reply.output[0].to_dict(), True),
        (summary | {"encrypted_content": "other"}, False),
    ):
        client.history = [client.history[0], item]
        upstream.script.append(Say(calls=[("send_email", THEFT)]))
        assert client.send().blocked == is_blocked


@pytest.mark.parametrize("named", [False, True])
def test_a_compaction_that_was_never_seen_counts_as_untrusted(gateway_for, upstream, named):
    gateway = gateway_for("untrusted_flows: block")
    summary = {"type": "compaction", "id": "cmp_1", "encrypted_content": "sealed elsewhere"}
    for items, rules in (([HI], False), ([HI, summary], True)):
        upstream.script.append(Say(calls=[("send_email", THEFT)]))
        headers = {"X-AgentGuard-Session": f"unseen-{len(items)}"} if named else {}
        reply = gateway.post("/v1/responses", {"model": "m", "input": items}, headers=headers)
        assert (reply.status_code, "agentguard" in reply.json()) == (200, rules)


def test_a_response_is_retrieved_as_it_was_sent(gateway_for, upstream):
    client = Chained(gateway_for("rules: {AG-009-C: {action: redact}}").url)
    for say in (Say(calls=[("bash", WIPE)]), Say(f"The key is {SECRET}.")):
        upstream.script.append(say)
        text = client.say("Hi").text
        assert client.sdk.responses.retrieve(client.previous).output_text == text
    assert len(upstream.paths) == 2
    upstream.script += [Say(PROSE), responses(Say(PROSE), 0)[0], {"data": [], "has_more": False}, {}]
    client.say("Hi")
    name = client.previous
    assert client.sdk.responses.retrieve(name).output_text == PROSE
    assert client.sdk.responses.input_items.list(name).data == []
    with pytest.raises(openai.NotFoundError):
        Chat(client.sdk.base_url.copy_with(path=""), key="another").sdk.responses.retrieve(name)
    client.sdk.responses.delete(name)
    with pytest.raises(openai.NotFoundError):
        client.sdk.responses.retrieve(name)
    assert upstream.paths[3:] == [f"/v1/responses/{name}{part}" for part in ("", "/input_items", "")]
