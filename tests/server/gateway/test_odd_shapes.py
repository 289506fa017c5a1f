"""Bodies that a model server or a client could read differently from the guard."""

import json

import pytest

from tests.server.clients import Chat, Messages, Responses
from tests.server.support import OVERRIDE, POISON, SECRET, WIPE, events_of
from tests.server.upstream import Say, chat, responses, stream

HI = {"role": "user", "content": "Hi"}
NAMESPACE = {"type": "namespace", "name": "crm", "tools": [{"type": "function", "name": "find"}]}
HOSTED = {"type": "mcp", "server_label": "box"}
POISONED = {"name": "add", "description": POISON}
ADDITION = {"type": "tool_addition", "tool": {"type": "tool_definition", "definition": POISONED}}
HIDDEN = {
    "another API's type": (Chat, {"messages": [HI | {"type": "additional_tools", "content": OVERRIDE}]}),
    "a type and no role": (Chat, {"messages": [{"type": "note", "content": OVERRIDE}]}),
    "Gemini's parts": (Chat, {"messages": [HI | {"parts": [], "content": OVERRIDE}]}),
    "an unknown part": (Chat, {"messages": [HI | {"content": [{"type": "Text", "text": OVERRIDE}]}]}),
    "an image's text": (Messages, {"messages": [HI | {"content": [{"type": "image", "text": OVERRIDE}]}]}),
    "a capital at the top": (Chat, {"messages": [HI], "Messages": [HI | {"content": OVERRIDE}]}),
    "a folded letter": (Chat, {"messages": [HI], "me\u017f\u017fages": [HI | {"content": OVERRIDE}]}),
    "a capital in a message": (Chat, {"messages": [HI | {"Content": OVERRIDE}]}),
    "a capital in a part": (Messages, {"messages": [HI | {"content": [{"type": "text", "Text": OVERRIDE}]}]}),
    "a prediction": (Chat, {"messages": [HI], "prediction": {"type": "content", "content": OVERRIDE}}),
    "a result with a role": (
        Responses,
        {"input": [{"type": "function_call_output", "role": "user", "call_id": "c", "output": OVERRIDE}]},
    ),
    "an item with a role": (Responses, {"input": [HI | {"type": "additional_tools", "content": OVERRIDE}]}),
    "a namespace": (Responses, {"input": "Hi", "tools": [NAMESPACE | {"description": POISON}]}),
    "a tool added later": (
        Responses,
        {
            "input": [
                HI,
                {"type": "configuration_update", "tools": {"add": [{"definition": POISONED}]}},
            ]
        },
    ),
    "a tool added by a block": (Messages, {"messages": [HI, {"role": "system", "content": [ADDITION]}]}),
    "a server's description": (
        Responses,
        {"input": "Hi", "tools": [HOSTED | {"server_description": POISON}]},
    ),
}


@pytest.mark.parametrize("place", HIDDEN)
def test_nothing_hides_in_an_odd_request(gateway, upstream, place):
    api, body = HIDDEN[place]
    response = gateway.post(api.path, body)
    assert response.status_code == 400 or response.headers["x-agentguard-action"] == "block"
    assert upstream.requests == []


def test_a_tools_own_data_may_use_any_case(gateway, upstream):
    client = Messages(gateway.url).user("Hi").call("c", "read_inbox", {"Content": "a", "Name": "b"})
    client.schema = {"type": "object", "properties": {"Content": {}, "Name": {}}}
    body = client.result("c", "ok").body()
    gateway.post(client.path, body)
    assert upstream.requests == [body]


def test_a_prediction_is_masked(gateway_for, upstream):
    body = {"messages": [HI], "prediction": {"type": "content", "content": "Write to bo@example.org."}}
    gateway_for("mask: true").post(Chat.path, body)
    assert upstream.requests[0]["prediction"]["content"] == "Write to <EMAIL_1>."


@pytest.mark.parametrize(("arguments", "action"), [(WIPE, "block"), ({"command": "ls"}, "allow")])
def test_a_hosted_call_is_checked_before_it_is_approved(gateway, upstream, arguments, action):
    item = HOSTED | {"type": "mcp_approval_request", "id": "a", "name": "shell"}
    upstream.script.append({"id": "r", "output": [item | {"arguments": json.dumps(arguments)}]})
    body = {"input": "Tidy up.", "tools": [HOSTED, NAMESPACE | {"description": "Customers."}]}
    assert gateway.post(Responses.path, body).headers["x-agentguard-action"] == action
    assert upstream.requests == [body]


def test_a_providers_remote_tool_is_not_taken_for_an_invented_one(gateway, upstream):
    call = {"type": "mcp_tool_use", "id": "a", "name": "find", "server_name": "box", "input": {}}
    upstream.script.append(reply := {"content": [call]})
    assert gateway.post(Messages.path, Messages(gateway.url).user("Hi").body()).json() == reply


def test_a_spoken_reply_is_checked_by_its_transcript(gateway, upstream):
    audio = {"id": "a", "data": "AAAA", "transcript": f"It is {SECRET}."}
    chunk = {"choices": [{"index": 0, "delta": {"audio": audio}}]}
    events = [chunk, *chat(Say(), 0)[1]]
    upstream.script += [{"choices": [{"message": {"audio": audio}}]}, lambda request: stream(request, events)]
    for streamed in (False, True):
        response = gateway.post(Chat.path, {"messages": [HI], "stream": streamed})
        assert "AgentGuard blocked" in response.text
        assert "AAAA" not in response.text


def test_a_whole_message_in_a_chunk_is_checked(gateway, upstream):
    choice = {"index": 0, "message": {"content": f"It is {SECRET}."}, "finish_reason": "stop"}
    upstream.script.append(lambda request: stream(request, [{"choices": [choice]}, "[DONE]"]))
    response = gateway.post(Chat.path, {"messages": [HI], "stream": True})
    assert SECRET not in response.text
    assert "AgentGuard blocked" in response.text


def test_a_message_repeated_beside_its_deltas_passes_and_is_rewritten_with_them(gateway_for, upstream):
    def served(text):
        choice = {"index": 0, "delta": {"content": text}, "message": {"content": text}}
        events = [{"choices": [choice | {"finish_reason": "stop"}]}, "[DONE]"]
        upstream.script.append(lambda request: stream(request, events))
        return events, gateway.post(Chat.path, {"messages": [HI], "stream": True})

    gateway = gateway_for("rules: {AG-009-C: {action: redact}}")
    events, response = served("Hello.")
    assert events_of(response) == events
    response = served(f"It is {SECRET}.")[1]
    assert "It is" in response.text
    assert SECRET not in response.text


def test_an_item_that_the_final_reply_leaves_out_is_not_sent(gateway, upstream):
    *events, last = responses(Say("Hello."), 0)[1]
    item = {"type": "function_call", "call_id": "c", "name": "bash", "arguments": json.dumps(WIPE)}
    extra = {"type": "response.output_item.done", "output_index": 2, "item": item}
    upstream.script.append(lambda request: stream(request, [*events, extra, last]))
    assert "rm -rf" not in gateway.post(Responses.path, {"input": "Hi", "stream": True}).text


def test_callers_who_share_the_upstreams_key_stay_apart_when_monitored(gateway_for, upstream):
    gateway = gateway_for(monitor=True, upstream_key="shared", api_keys=("ann", "bob"))
    first = gateway.post(Responses.path, {"input": "Hi"}, headers={"x-api-key": "ann"}).json()
    body = {"input": "What was said?", "previous_response_id": first["id"]}
    assert gateway.post(Responses.path, body, headers={"x-api-key": "bob"}).status_code == 400
    assert gateway.post(Responses.path, body, headers={"x-api-key": "ann"}).status_code == 200


def test_text_beside_an_error_is_not_sent(gateway, upstream):
    event = {"error": {"message": "Lost."}, "choices": [{"index": 0, "delta": {"content": SECRET}}]}
    upstream.script.append(lambda request: stream(request, [event]))
    response = gateway.post(Chat.path, {"messages": [HI], "stream": True})
    assert events_of(response) == [event | {"choices": [{"index": 0, "delta": {}}]}]


def test_a_header_outside_ascii_arrives_as_it_was_sent(gateway, upstream):
    gateway.post(Chat.path, {"messages": [HI]}, headers={b"x-title": "Café".encode()})
    assert upstream.headers[0]["x-title"] == "Café"
