"""The principal and the policy's limits, through the gateway."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.clients import Chat
from tests.server.upstream import Say

POLICY = """
rules: {AG-002: off}
tools:
  bash: {require: principal.role == 'staff'}
  send_email: {max_calls: 2}
"""
STAFF = {"X-AgentGuard-Principal": '{"role": "staff"}'}
LIST = {"name": "bash", "arguments": {"command": "ls"}}


@pytest.mark.parametrize("options", [{"api_keys": ("test",)}, {"trust_principal": True}])
def test_a_trusted_caller_names_the_principal_of_each_request(gateway_for, upstream, api, stream, options):
    url = gateway_for(POLICY, **options).url
    upstream.script += [Say("", [("bash", {"command": "ls"})])] * 2
    assert not api(url, stream, headers=STAFF).say("List the files").blocked
    assert api(url, stream).say("List the files").blocked
    assert "staff" not in repr(upstream.requests)


def test_any_other_claim_is_refused(gateway_for):
    open_gateway, trusting = gateway_for(POLICY), gateway_for(POLICY, trust_principal=True)
    for claim in ({"body": LIST, "headers": STAFF}, {"body": LIST | {"principal": {"role": "staff"}}}):
        refused = open_gateway.post("/v1/check/tool_call", **claim)
        assert (refused.status_code, refused.json()["error"]["code"]) == (403, "untrusted_principal")
        assert not trusting.post("/v1/check/tool_call", **claim).json()["blocked"]
    for text in ("staff", "[]", json.dumps({"a": "a" * 9000})):
        assert (
            trusting.post("/v1/check/tool_call", LIST, headers={"X-AgentGuard-Principal": text}).status_code
            == 400
        )


def test_replicas_share_a_limit(gateway_for, shared_state):
    replicas = [gateway_for(POLICY, replica, state=shared_state) for replica in (0, 1)]

    def passes(n):
        call = {"name": "send_email", "arguments": {"n": n}, "session_id": "limit"}
        return not replicas[n % 2].post("/v1/check/tool_call", call).json()["blocked"]

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(passes, range(12))) == 2


@pytest.mark.parametrize("headers", [None, {"X-AgentGuard-Session": "refused"}])
def test_the_calls_of_a_refused_reply_use_nothing_up(gateway_for, upstream, headers):
    client = Chat(gateway_for(POLICY).url, headers=headers)
    upstream.script += [Say("", [("send_email", {"n": n}) for n in range(count)]) for count in (3, 2, 1)]
    assert client.say("Send three. " * 100).blocked
    reply = client.say("Two, then")
    assert not reply.blocked
    assert client.answer(reply, "sent", "sent").blocked
