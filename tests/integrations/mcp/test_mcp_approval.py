"""A call that needs approval is put to the client's user."""

import asyncio
import os
import sys

import mcp_types as types
import pytest
from mcp import Client, StdioServerParameters

from agentguard.integrations.mcp.elicitation import MAX_OPEN_QUESTIONS
from tests.integrations.mcp.test_mcp_relay import Wire
from tests.support import ROOT

YES = {"action": "accept", "content": {"approve": True}}
NEWER = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {"elicitation": {"form": {}}},
}


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_the_sdks_client_is_asked(mode, tmp_path):
    (policy := tmp_path / "policy.yaml").write_text("tools: {run: {action: ask}, greet: {action: ask}}")
    server = [sys.executable, "-m", "tests.integrations.mcp_server"]
    arguments = ["-m", "agentguard", "mcp", "--policy", str(policy), "--", *server]
    proxy = StdioServerParameters(command=sys.executable, args=arguments, cwd=ROOT, env=dict(os.environ))
    unticked, name = YES | {"content": {"approve": False}}, YES | {"content": {"name": "Ada"}}
    answers, asked = [{"action": "decline"}, unticked, YES, YES, name], []

    async def answer(context, params):
        asked.append(params.message)
        return types.ElicitResult(**answers.pop(0))

    async def converse():
        async with Client(proxy, mode=mode, elicitation_callback=answer, read_timeout_seconds=60) as client:
            results = [await client.call_tool("run", {"command": f"ls {n}"}) for n in range(3)]
            assert [result.is_error for result in results] == [True, True, False]
            assert (await client.call_tool("called")).content[0].text == "run called"
            assert (await client.call_tool("greet")).content[0].text == "Hello Ada"  # the server asks too

    asyncio.run(converse())
    assert 'run {"command":"ls 0"}' in asked[0].replace('": "', '":"')
    assert answers == []


def asking(elicitation):
    wire = Wire(rules={"AG-003-B": {"action": "ask"}, "AG-002": "off"})
    wire.exchange("initialize", {"capabilities": {"elicitation": elicitation}}, {})
    wire.client.clear(), wire.server.clear()
    return wire


def call(wire, request_id=1, command="rm -rf /", **more):
    params = {"name": "get", "arguments": {"command": command}, **more}
    wire.from_client(id=request_id, method="tools/call", params=params)
    return wire.client[-1]


def test_a_client_without_forms_gets_a_denial():
    wire = asking({"url": {}})
    assert (call(wire)["result"]["isError"], wire.server) == (True, [])
    assert "offers no elicitation form" in wire.reports[-1]


def test_a_yes_to_a_cancelled_call_sends_nothing():
    wire = asking({})
    question = call(wire)
    wire.from_client(method="notifications/cancelled", params={"requestId": 1})
    wire.from_client(id=question["id"], result=YES)
    assert wire.client[-1]["params"] == {"requestId": question["id"]}
    assert [message["method"] for message in wire.server] == ["notifications/cancelled"]


def test_unanswered_questions_are_bounded():
    wire = asking({})
    answers = [call(wire, number) for number in range(MAX_OPEN_QUESTIONS + 1)]
    assert (answers[-2]["method"], answers[-1]["result"]["isError"]) == ("elicitation/create", True)


def test_a_yes_covers_the_same_call_once():
    wire = asking(None)

    def retry(question, request_id, **changes):
        token = question["result"]["requestState"]
        return call(wire, request_id, _meta=NEWER, requestState=token, inputResponses={token: YES}, **changes)

    swapped = retry(call(wire, _meta=NEWER), 2, command="rm -rf ~")
    assert (swapped["result"]["resultType"], wire.server) == ("input_required", [])
    question = call(wire, 3, _meta=NEWER)
    retry(question, 4), retry(question, 5)
    [sent] = wire.server
    assert (sent["id"], sent["params"].keys()) == (4, {"name", "arguments", "_meta"})
