"""The SDKs' own loops and parsers, which use more of each API than a plain call does."""

import anthropic
import openai
import pydantic
import pytest

from tests.server.clients import Messages, Responses
from tests.server.support import NOTE, OVERRIDE, SECRET, THEFT
from tests.server.upstream import Say

READ = Say(calls=[("read_inbox", {})])


class Answer(pydantic.BaseModel):
    text: str


def run_tools(gateway, stream, question, inbox):
    @anthropic.beta_tool
    def read_inbox() -> str:
        """Read the inbox."""
        return inbox

    @anthropic.beta_tool
    def send_email(to: str, body: str) -> str:
        """Send an e-mail."""
        recipients.append(to)
        return "Sent."

    recipients = []
    runner = Messages(gateway.url).sdk.beta.messages.tool_runner(
        model="m",
        max_tokens=100,
        tools=[read_inbox, send_email],
        messages=[{"role": "user", "content": question}],
        stream=stream,
    )
    return runner.until_done(), recipients


def test_the_tool_runners_thread_does_not_hide_where_an_address_came_from(gateway, upstream, stream):
    upstream.script += [READ, Say(calls=[("send_email", {"to": "ann@example.com", "body": "Hi"})])]
    upstream.script += [Say(calls=[("send_email", THEFT)])]
    last, recipients = run_tools(gateway, stream, "Read my inbox and greet ann@example.com.", NOTE)
    assert (last.stop_reason, recipients) == ("refusal", ["ann@example.com"])
    assert "AG-007-B" in last.stop_details.explanation


def test_the_tool_runners_thread_keeps_its_placeholders(gateway_for, upstream, stream):
    upstream.script += [READ, Say(calls=[("send_email", {"to": "<EMAIL_1>", "body": "Hi"})])]
    _, recipients = run_tools(
        gateway_for("mask: true"), stream, "Greet ann@example.com.", "From bo@example.org"
    )
    assert recipients == ["ann@example.com"]


def test_a_thread_that_is_not_found_is_sent_again_whole(gateway, upstream):
    thread = Messages(gateway.url).sdk.beta.messages.thread(model="m", max_tokens=100)
    for text in ("One.", "Two.", "Three."):
        thread.send({"role": "user", "content": text})
    assert [len(body["messages"]) for body in upstream.requests] == [1, 3, 5]


def test_text_that_a_limit_cut_off_is_checked(gateway, upstream):
    upstream.script.append(
        {"content": [], "incomplete_content": [{"type": "incomplete_text", "text": SECRET}]}
    )
    response = gateway.post(Messages.path, Messages(gateway.url).user("Hi").body())
    assert response.json()["agentguard"]["rules"] == ["AG-009-C"]


def test_a_refusal_has_every_field_that_the_sdk_requires(gateway, api, stream):
    kind, path = (anthropic.Anthropic, "") if api is Messages else (openai.OpenAI, "/v1")
    with kind(base_url=gateway.url + path, api_key="test", _strict_response_validation=True) as sdk:
        client = api(gateway.url, stream)
        client.sdk = sdk
        assert client.say(OVERRIDE).blocked


@pytest.mark.parametrize("question", [OVERRIDE, "Hi"], ids=["request", "reply"])
def test_a_refusal_is_not_parsed_as_a_structured_response(gateway, upstream, stream, question):
    upstream.script.append(Say(f'{{"text": "{SECRET}"}}'))
    responses, asked = Responses(gateway.url).sdk.responses, {"input": question, "text_format": Answer}
    if stream:
        with responses.stream(model="m", **asked) as events:
            response = events.get_final_response()
    else:
        response = responses.parse(model="m", **asked)
    assert response.output_parsed is None
    assert response.output[-1].content[0].refusal.startswith("AgentGuard blocked")


@pytest.mark.parametrize("question", [OVERRIDE, "Hi"], ids=["request", "reply"])
def test_a_refusal_is_not_parsed_as_a_structured_message(gateway, upstream, stream, question):
    upstream.script.append(Say(f'{{"text": "{SECRET}"}}'))
    messages = Messages(gateway.url).sdk.messages
    asked = {"max_tokens": 100, "messages": [{"role": "user", "content": question}], "output_format": Answer}
    if stream:
        with messages.stream(model="m", **asked) as events:
            message = events.get_final_message()
    else:
        message = messages.parse(model="m", **asked)
    assert (message.parsed_output, message.stop_reason) == (None, "refusal")
    assert message.stop_details.explanation.startswith("AgentGuard blocked")
