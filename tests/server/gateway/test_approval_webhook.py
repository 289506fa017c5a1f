"""A call that needs approval goes to the webhook, and only a clear yes lets it through."""

import asyncio

import pytest
from aiohttp import web

from agentguard.errors import InputError
from agentguard.server.context import WorkerContext
from agentguard.server.settings import Settings
from tests.server.clients import Chat
from tests.server.support import WIPE
from tests.server.upstream import Say, Upstream

POLICY = "tools: {send_email: {action: ask, max_calls: 1}}"
MAIL = {"to": "ana@example.com"}
YES = {"approved": True}


@pytest.fixture(scope="module")
def webhook_server(background):
    server = Upstream(background)
    yield server
    server.close()


@pytest.fixture
def webhook(webhook_server):
    webhook_server.reset()
    return webhook_server


@pytest.fixture
def asking(gateway_for, webhook, upstream):
    def start(**options):
        return gateway_for(POLICY, approval_webhook=webhook.url, approval_key="k", **options)

    return start


def test_an_approved_call_arrives_and_stays_in_the_history(asking, webhook, upstream, api, stream):
    client = api(asking().url, stream)
    upstream.script.append(Say(calls=[("send_email", MAIL)]))
    webhook.script.append(YES)
    reply = client.say("Write to Ana.")
    assert [call[1:] for call in reply.calls] == [("send_email", MAIL)]
    assert not client.answer(reply, "sent").blocked
    assert MAIL["to"] in str(upstream.requests[-1])
    [asked] = webhook.requests
    assert (asked["tool_name"], asked["arguments"]) == ("send_email", MAIL)
    assert webhook.headers[0]["Authorization"] == "Bearer k"
    upstream.script.append(Say(calls=[("send_email", {"to": "bo@example.com"})]))
    assert "AG-010-E" in client.say("Now write to Bo.").text  # the approved call was counted


def test_another_replica_knows_what_was_approved(asking, webhook, upstream, tmp_path):
    first, second = (Chat(asking(replica=n, state=str(tmp_path / "state.db")).url) for n in (1, 2))
    upstream.script.append(Say(calls=[("send_email", MAIL)]))
    webhook.script.append(YES)
    reply = first.say("Write to Ana.")
    second.history = first.history
    second.answer(reply, "sent")
    assert MAIL["to"] in str(upstream.requests[-1])


async def silence(request):
    await asyncio.sleep(30)


async def redirect(request):
    return web.json_response(YES, status=307, headers={"Location": "/elsewhere"})


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ({"approved": False}, "said no"),
        ({"approved": "true"}, "must answer"),
        (YES | {"note": "x" * 70_000}, "must answer"),
        (redirect, "HTTP 307"),
        (silence, "did not answer in 1 s"),
    ],
)
def test_anything_but_a_yes_denies(asking, webhook, upstream, capsys, answer, why):
    upstream.script.append(Say(calls=[("send_email", MAIL)]))
    webhook.script += [answer, YES]
    body = {"model": "m", "messages": [{"role": "user", "content": "Write to Ana."}]}
    reply = asking(approval_timeout=1).post("/v1/chat/completions", body).json()
    assert not reply["choices"][0]["message"].get("tool_calls")
    assert why in reply["agentguard"]["reason"]
    assert ("approval_failed" in capsys.readouterr().err) is (why != "said no")
    assert "webhook" not in reply["choices"][0]["message"]["content"]


def test_single_checks_ask_and_a_block_is_never_asked_about(asking, webhook):
    webhook.script += [YES, YES]
    for name, arguments, action in [("bash", WIPE, "block"), ("send_email", MAIL, "allow")]:
        body = {"name": name, "arguments": arguments, "session_id": "s"}
        assert asking().post("/v1/check/tool_call", body).json()["action"] == action
    assert [asked["session_id"] for asked in webhook.requests] == ["s"]


def test_the_webhook_is_told_the_principal(asking, webhook):
    webhook.script.append(YES)
    headers = {"X-AgentGuard-Principal": '{"role": "staff"}'}
    body = {"name": "send_email", "arguments": MAIL}
    asking(trust_principal=True).post("/v1/check/tool_call", body, headers=headers)
    assert webhook.requests[0]["principal"] == {"role": "staff"}


def test_litellm_asks(asking, webhook):
    webhook.script += [YES, {"approved": False}]
    call = {"id": "1", "type": "function", "function": {"name": "send_email", "arguments": "{}"}}
    body = {"input_type": "response", "tool_calls": [call]}
    answers = [asking().post("/beta/litellm_basic_guardrail_api", body).json() for _ in range(2)]
    assert [answer["action"] for answer in answers] == ["NONE", "BLOCKED"]


def test_a_webhook_that_is_no_url_stops_the_start(tmp_path):
    with pytest.raises(InputError, match="--approval-webhook must be"):
        WorkerContext(Settings(approval_webhook="approvals", state=str(tmp_path / "state.db")))
