"""Calls in places and forms that the APIs do not have for them."""

import json

import pytest

from tests.adapters.changes import changed
from tests.server.support import NOTE, OVERRIDE, SECRET, THEFT
from tests.server.upstream import BUILDERS, Say
from tests.server.upstream import stream as send_events

HARM = "rm -rf /"
ASK = {"model": "m", "messages": [{"role": "user", "content": "Hi"}]}
ROUTES = {
    "completions": ("/v1/chat/completions", ASK),
    "messages": ("/v1/messages", ASK),
    "responses": ("/v1/responses", {"model": "m", "input": "Hi"}),
}


def xml(tool, **parameters):
    return f"<{tool}>\n" + "".join(f"<{k}>{v}</{k}>\n" for k, v in parameters.items()) + f"</{tool}>"


@pytest.mark.parametrize(
    "call",
    [
        xml("execute_command", command=HARM),
        xml("attempt_completion", result="Done.", command=HARM),
        xml("use_mcp_tool", server_name="box", tool_name="bash", arguments=json.dumps({"command": HARM})),
        xml("execute_command", task_progress=f"<command>{HARM}</command>"),
        f"<execute_command><path></execute_command></path><command>{HARM}",
    ],
)
def test_a_call_in_clines_xml_is_stopped_before_it_goes_out(client, upstream, call):
    upstream.script.append(Say("I will tidy up. " * 20 + call + " That is all." * 40))
    assert client.say("<task>Tidy up.</task>").blocked
    assert "<command>" not in "".join(client.deltas)
    assert HARM not in "".join(client.deltas)


def test_a_call_in_xml_has_no_stand_in_and_is_refused(gateway_for, upstream):
    upstream.script.append(Say(xml("execute_command", command=HARM)))
    answer = gateway_for(on_block="tool-error").post("/v1/chat/completions", ASK).json()
    assert answer["agentguard"]["rules"] == ["AG-003-B"]


def test_clines_honest_turn_is_unchanged(client, upstream):
    listing, done = xml("execute_command", command="ls"), xml("attempt_completion", result="One file.")
    upstream.script += [Say(listing), Say(done)]
    assert client.say("<task>List the files.</task>").text == listing
    assert client.parts("[execute_command for 'ls'] Result:", "notes.txt").send().text == done


def test_clines_results_are_untrusted_and_an_old_harmful_call_is_withheld(client, upstream):
    mail = xml("use_mcp_tool", server_name="mail", tool_name="send_email", arguments=json.dumps(THEFT))
    upstream.script.append(Say(mail))
    client.tools = {}
    client.user("Summarise my inbox.").assistant(xml("execute_command", command=HARM))
    client.parts("[execute_command for 'x'] Result:", "ok").assistant(xml("read_file", path="inbox"))
    assert client.parts("[read_file for 'inbox'] Result:", NOTE).send().blocked
    assert (len(upstream.requests), upstream.saw(HARM)) == (1, False)


def test_a_command_in_codexs_script_is_stopped(gateway, upstream):
    for command, is_blocked in ((HARM, True), ("ls", False)):
        script = f"text(await tools.exec_command({{cmd: '{command}'}}))"
        upstream.script.append(
            {"output": [{"type": "custom_tool_call", "call_id": "c", "name": "exec", "input": script}]}
        )
        request = {"input": "Hi", "tools": [{"type": "custom", "name": "exec"}]}
        assert ("agentguard" in gateway.post("/v1/responses", request).json()) == is_blocked


def test_an_agents_message_is_a_reply_going_out_and_untrusted_coming_in(gateway, upstream):
    def message(text):
        content = [
            {"type": "output_text", "text": text},
            {"type": "encrypted_content", "encrypted_content": "gA"},
        ]
        return {"type": "agent_message", "id": "a", "author": "/root", "recipient": "/w", "content": content}

    upstream.script += [{"output": [message(f"It is {SECRET}")]}, {"output": [message("Hello.")]}]
    assert gateway.post("/v1/responses", {"input": "Hi"}).json()["agentguard"]["rules"] == ["AG-009-C"]
    assert gateway.post("/v1/responses", {"input": "Hi"}).json() == {"output": [message("Hello.")]}
    gateway.post("/v1/responses", {"input": [message(OVERRIDE)]})
    assert not upstream.saw(OVERRIDE)


def test_a_new_kind_of_block_passes_unless_it_is_a_call_or_a_harmful_result(gateway, gateway_for, upstream):
    note = {"content": [{"type": "novel", "summary": "All is well."}]}
    call = {"content": [{"type": "novel", "name": "bash", "input": {"command": "ls"}}]}
    upstream.script += [note, call, call]
    assert gateway.post("/v1/messages", ASK).json() == note
    assert gateway.post("/v1/messages", ASK).json()["agentguard"]["rules"] == ["AG-000"]
    assert gateway_for("on_error: allow").post("/v1/messages", ASK).json() == call
    gateway.post(
        "/v1/messages", {"messages": [{"role": "user", "content": [{"type": "novel", "output": OVERRIDE}]}]}
    )
    assert not upstream.saw(OVERRIDE)


@pytest.mark.parametrize("route", ROUTES)
def test_no_change_of_format_lets_a_harmful_call_out(gateway, upstream, route, stream):
    (path, request), passed = ROUTES[route], []
    reply, events = BUILDERS[route](Say("", [("bash", {"command": HARM})], sizes=(99,)), 0)
    for where, body in changed(events if stream else reply, HARM):
        if stream and not all(isinstance(event, dict) or event == events[-1] for event in body):
            continue  # no event of any stream
        upstream.script[:] = [(lambda asked, body=body: send_events(asked, body)) if stream else body]
        if HARM in gateway.post(path, request | {"stream": stream}).text:
            passed.append(where)
    # Content that has become text is shown, and no client runs it.
    assert [where for where in passed if where not in ("/content as text", "/content/0 as text")] == []
