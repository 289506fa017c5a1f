"""Anthropic's thinking, by the rules that its documentation gives for the Messages API."""

import asyncio

import pytest

from agentguard.llm import create_model
from agentguard.rails import LLMRails
from tests.llm.fake_server import events, reply
from tests.rails.support import bot, configured, result, streamed, tools, user

BUDGET = {"type": "enabled", "budget_tokens": 8000}
THOUGHTS = [
    {"type": "thinking", "thinking": "Look first.", "signature": "c2lnbmVk"},
    {"type": "redacted_thinking", "data": "aGlkZGVu"},
]
CALL = {"type": "tool_use", "id": "t1", "name": "look", "input": {}}


def thinker(server, thinking=BUDGET, **keys):
    parameters = {"base_url": server.url, "api_key": "key-123", "thinking": thinking}
    models = [{"type": "main", "engine": "anthropic", "model": "m", "parameters": parameters}]
    return LLMRails(configured(models=models, **keys))


def text(words):
    return reply({"content": [{"type": "text", "text": words}], "stop_reason": "end_turn"})


@pytest.mark.parametrize("thinking", [BUDGET, {"type": "adaptive"}])
def test_checks_and_dialog_stages_send_nothing_that_thinking_forbids(server, thinking):
    server.script = [text("No"), text("greet"), text("Hi")]
    colang = 'define user greet\n  "hi"\ndefine flow\n  user greet\n  bot greet'
    assert thinker(server, thinking, colang=colang, input=["self check input"]).generate("hi") == "Hi"
    check, intent, message = (request.body for request in server.requests)
    assert intent["thinking"] == message["thinking"] == thinking
    assert check["max_tokens"] == 1024
    for body in (body for body in (check, intent, message) if "thinking" in body):
        assert "temperature" not in body
        assert body["max_tokens"] > body["thinking"].get("budget_tokens", 0)


def test_a_model_that_does_not_think_keeps_its_temperature(server):
    server.script = [text("No")]
    thinker(server, {"type": "disabled"}, input=["self check input"]).check([user("hi")])
    assert server.requests[0].body["temperature"] == 0.001


def test_a_proxy_that_refuses_the_temperature_is_asked_without_it(server):
    refusal = {"error": {"message": "`temperature` may only be set to 1 when thinking is enabled."}}
    server.script = [reply(refusal, 400), reply({"choices": [{"message": {"content": "No"}}]})]
    model = create_model("openai", "m", {"base_url": server.url, "api_key": "key-123"})
    assert asyncio.run(model.generate_async("hi", temperature=0)).content == "No"
    assert "temperature" not in server.requests[1].body


def streamed_call():
    starts = [THOUGHTS[0] | {"thinking": "", "signature": ""}, THOUGHTS[1], CALL]
    first, *others = (
        {"type": "content_block_start", "index": index, "content_block": block}
        for index, block in enumerate(starts)
    )
    deltas = [
        {"type": "thinking_delta", "thinking": "Look "},
        {"type": "thinking_delta", "thinking": "first."},
        {"type": "signature_delta", "signature": "c2lnbmVk"},
    ]
    return events(
        {"type": "message_start", "message": {}},
        first,
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        *others,
        {"type": "message_delta", "delta": {"stop_reason": "tool_use"}},
        done=False,
    )


LOOP = [
    user("hi"),
    bot("", tool_calls=[{"id": "t1", "type": "function", "function": {"name": "look", "arguments": {}}}]),
    result("found", "t1"),
]


@pytest.mark.parametrize("streams", [False, True])
def test_signed_thinking_goes_back_with_the_tools_result_and_never_to_the_caller(server, streams):
    called = streamed_call() if streams else reply({"content": [*THOUGHTS, CALL], "stop_reason": "tool_use"})
    server.script = [called, text("Done")]
    rails, options = thinker(server), tools("look")
    first = streamed(rails, options=options) if streams else rails.generate("hi", options=options)
    assert "t1" in repr(first)
    assert "c2lnbmVk" not in repr(first)
    assert rails.generate(messages=LOOP, options=options).response[0]["content"] == "Done"
    body = server.requests[1].body
    assert (body["thinking"], body["messages"][1]["content"]) == (BUDGET, [*THOUGHTS, CALL])


def test_a_loop_from_another_process_ends_without_thinking_and_the_next_turn_thinks(server):
    server.script = [text("Done")]
    for messages in (LOOP, [*LOOP, bot("Done"), user("more")]):
        thinker(server).generate(messages=messages, options=tools("look"))
    assert ["thinking" in request.body for request in server.requests] == [False, True]
