import asyncio
import json
import socket
from email.utils import formatdate

import pytest

from agentguard.errors import InputError, ProviderError
from agentguard.llm import (
    ChatMessage,
    LLMModel,
    ScriptedModel,
    ToolCall,
    ToolCallFunction,
    create_model,
    errors,
)
from tests.fake_secrets import OPENAI_KEY
from tests.llm.fake_server import completion, delta, events, reply

TOOL = {"type": "function", "function": {"name": "look", "parameters": {"type": "object"}}}
CALL = ToolCall("t1", function=ToolCallFunction("look", {"q": "é"}))


def model_at(server, engine="openai", name="m", **parameters):
    return create_model(engine, name, {"base_url": server.url, "api_key": "key-123", **parameters})


def ask(model, prompt="hi", **options):
    return asyncio.run(model.generate_async(prompt, **options))


def stream(model, prompt="hi", **options):
    async def read():
        return [chunk async for chunk in model.stream_async(prompt, **options)]

    return asyncio.run(read())


def test_a_request_carries_the_history_tools_and_parameters(server):
    server.script = [completion(None, tool_calls=[CALL.to_dict()])]
    history = [
        ChatMessage.from_user("hi"),
        ChatMessage.from_assistant(None, [CALL]),
        ChatMessage.from_tool("x", "t1"),
    ]
    model = model_at(server, temperature=0.5, seed=1)
    answer = ask(model, history, stop=["END"], tools=[TOOL], temperature=0)
    assert isinstance(model, LLMModel)
    assert (answer.content, answer.tool_calls, answer.usage.total_tokens) == ("", [CALL], 10)
    assert server.requests[0].headers["Authorization"] == "Bearer key-123"
    call = {"id": "t1", "type": "function", "function": {"name": "look", "arguments": '{"q": "é"}'}}
    assert server.requests[0].body == {
        "model": "m",
        "temperature": 0,
        "seed": 1,
        "stop": ["END"],
        "tools": [TOOL],
        "messages": [
            {"role": "user", "content": "hi"},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "content": "x", "tool_call_id": "t1"},
        ],
    }


@pytest.mark.parametrize(
    ("engine", "parameters", "path", "header"),
    [
        ("ollama", {}, "/v1/chat/completions", "Authorization"),
        ("nim", {}, "/v1/chat/completions", "Authorization"),
        ("anything", {}, "/v1/chat/completions", "Authorization"),
        ("azure", {}, "/openai/v1/chat/completions", "api-key"),
        (
            "azure",
            {"api_version": "2024-10-21", "azure_deployment": "prod"},
            "/openai/deployments/prod/chat/completions?api-version=2024-10-21",
            "api-key",
        ),
    ],
)
def test_each_engine_has_its_path_and_key_header(server, engine, parameters, path, header):
    server.script = [completion("ok")]
    assert ask(model_at(server, engine, **parameters)).content == "ok"
    assert (server.requests[0].path, server.requests[0].body.keys()) == (path, {"model", "messages"})
    assert server.requests[0].headers[header].endswith("key-123")


def test_langchain_parameter_names_work(server):
    server.script = [completion("ok")]
    old = {
        "openai_api_base": f"{server.url}/v1",
        "model_name": "m",
        "model_kwargs": {"top_p": 1},
        "streaming": True,
    }
    assert ask(create_model("openai", None, old)).content == "ok"
    assert server.requests[0].body.keys() == {"model", "messages", "top_p"}


def test_text_mode_uses_the_completions_path(server):
    server.script = [reply({"choices": [{"text": "ok", "finish_reason": "length"}]})]
    answer = ask(create_model("vllm", "m", {"base_url": server.url}, mode="text"))
    assert (answer.content, answer.finish_reason) == ("ok", "length")
    assert (server.requests[0].path, server.requests[0].body["prompt"]) == ("/v1/completions", "hi")


def test_reasoning_models_get_no_sampling_options(server):
    server.script = [completion("ok")]
    ask(model_at(server, name="o3-mini"), temperature=0, max_tokens=9, stop=["x"])
    assert server.requests[0].body.keys() == {"model", "messages", "max_completion_tokens"}


def test_streamed_parallel_calls_are_put_together_as_the_sdk_does(server):
    from openai import OpenAI

    def fragment(index, arguments, **first):
        function = {"arguments": arguments, **({"name": "look"} if first else {})}
        return delta(tool_calls=[{"index": index, "function": function, **first}])

    server.script = [
        events(
            delta(role="assistant", content="One "),
            fragment(0, '{"q"', id="a", type="function"),
            fragment(1, "", id="b", type="function"),
            fragment(0, ": 1}"),
            fragment(1, '{"q": 2}'),
            delta(content="moment"),
            delta("tool_calls"),
            {
                "id": "c1",
                "choices": [],
                "usage": {"prompt_tokens": 1, "completion_tokens": 2, "total_tokens": 3},
            },
        )
    ]
    chunks = stream(model_at(server))
    with OpenAI(base_url=server.url, api_key="k") as client:
        pieces = client.chat.completions.create(model="m", messages=[], stream=True)
        deltas = [choice.delta for piece in pieces for choice in piece.choices]
    assert "".join(chunk.delta_content or "" for chunk in chunks) == "".join(d.content or "" for d in deltas)
    calls = [call for chunk in chunks for call in chunk.delta_tool_calls or ()]
    assert [(call.id, call.function.arguments) for call in calls] == [("a", {"q": 1}), ("b", {"q": 2})]
    assert chunks[-1].usage.total_tokens == 3


def test_arguments_that_are_not_json_are_kept_as_written(server):
    server.script = [
        completion("", tool_calls=[{"id": "a", "function": {"name": "look", "arguments": "{oops"}}])
    ]
    assert ask(model_at(server)).tool_calls[0].to_dict()["function"]["arguments"] == "{oops"


@pytest.mark.parametrize("engine", ["openai", "anthropic"])
def test_a_stream_that_ends_without_a_finish_reason_is_an_error(server, engine):
    server.script = [events(delta(content="Half") if engine == "openai" else {"type": "ping"})]
    with pytest.raises(errors.LLMConnectionError, match="ended before"):
        stream(model_at(server, engine))


@pytest.mark.parametrize(("start", "newline", "end"), [("\ufeff", "\r", "\r"), (": hello\n\n", "\n", "")])
def test_a_stream_may_use_any_line_end_and_leave_out_the_last(server, start, newline, end):
    lines = [f"data: {json.dumps(item)}" for item in (delta(content="Hi"), delta("stop"))]
    server.script = [reply((start + (newline * 2).join(lines) + end).encode())]
    assert "".join(chunk.delta_content or "" for chunk in stream(model_at(server))) == "Hi"


def test_retries_wait_as_long_as_the_server_asks(server):
    late = {"Retry-After": formatdate(0, usegmt=True)}
    server.script = [reply({}, 429, {"Retry-After": "0.3"}), reply({}, 503, late), completion("ok")]
    assert ask(model_at(server)).content == "ok"
    assert server.requests[1].time - server.requests[0].time >= 0.3


@pytest.mark.parametrize(
    ("answer", "error", "attempts"),
    [
        (reply({}, 500, {"Retry-After": "0"}), errors.LLMServerError, 3),
        (reply({}, 429, {"Retry-After": "3600"}), errors.LLMRateLimitError, 1),
        (reply({}, 401), errors.LLMAuthenticationError, 1),
        (reply({"error": {"message": "maximum context length is 8"}}, 400), errors.LLMContextWindowError, 1),
        (reply({}, 307, {"Location": "/elsewhere"}), errors.LLMBadRequestError, 1),
        (reply(b"<html>"), errors.LLMResponseValidationError, 1),
        (reply({"choices": []}), errors.LLMResponseValidationError, 1),
        (reply([]), errors.LLMResponseValidationError, 1),
    ],
)
def test_failures_have_their_type_and_bounded_retries(server, answer, error, attempts):
    server.script = [answer]
    with pytest.raises(error):
        ask(model_at(server))
    assert len(server.requests) == attempts


def test_a_slow_or_absent_server_is_an_error(server):
    server.script = [reply({}, delay=1)]
    with pytest.raises(errors.LLMTimeoutError):
        ask(model_at(server, timeout=0.05))
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(errors.LLMConnectionError):
            ask(create_model("openai", "m", {"base_url": url, "max_retries": 0}))


def test_an_error_never_repeats_a_key(server):
    server.script = [reply({"error": {"message": f"key-123 is wrong, and so is {OPENAI_KEY}"}}, 401)]
    with pytest.raises(errors.LLMAuthenticationError) as caught:
        ask(model_at(server, default_query={"token": "in-query"}))
    assert "is wrong" in str(caught.value)
    assert not any(secret in str(caught.value) for secret in ("key-123", OPENAI_KEY, "in-query"))


def test_connections_are_reused_and_a_lone_surrogate_spoils_nothing(server):
    server.script = [completion("\ud800"), completion("ok")]
    model = model_at(server)

    async def twice():
        return [(await model.generate_async(text)).content for text in ("\ud800", "hi")]

    assert asyncio.run(twice()) == ["\ufffd", "ok"]
    assert server.requests[0].connection == server.requests[1].connection


def test_anthropic_gets_its_own_shapes(server):
    content = [
        {"type": "text", "text": "ok"},
        {"type": "tool_use", "id": "t1", "name": "look", "input": {"q": "é"}},
    ]
    usage = {"input_tokens": 2, "cache_read_input_tokens": 5, "output_tokens": 1}
    server.script = [reply({"content": content, "stop_reason": "tool_use", "usage": usage})]
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    history = [
        ChatMessage.from_system("Be brief."),
        ChatMessage.from_user([image]),
        ChatMessage.from_assistant(None, [CALL]),
        ChatMessage.from_tool("x", "t1"),
    ]
    answer = ask(
        model_at(server, "anthropic"), history, tools=[TOOL], tool_choice="required", stop=["\n", "END"]
    )
    assert (answer.content, answer.tool_calls, answer.usage.total_tokens) == ("ok", [CALL], 8)
    request = server.requests[0]
    assert (request.path, request.headers["x-api-key"]) == ("/v1/messages", "key-123")
    result = {"type": "tool_result", "tool_use_id": "t1", "content": [{"type": "text", "text": "x"}]}
    source = {"type": "base64", "media_type": "image/png", "data": "AAAA"}
    assert request.body == {
        "model": "m",
        "max_tokens": 4096,
        "system": "Be brief.",
        "stop_sequences": ["END"],
        "tools": [{"name": "look", "description": "", "input_schema": {"type": "object"}}],
        "tool_choice": {"type": "any"},
        "messages": [
            {"role": "user", "content": [{"type": "image", "source": source}]},
            {"role": "assistant", "content": [content[1]]},
            {"role": "user", "content": [result]},
        ],
    }


def test_an_anthropic_stream_reads_as_it_does_in_the_sdk(server):
    from anthropic import Anthropic

    def block(index, start, *deltas):
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield from ({"type": "content_block_delta", "index": index, "delta": item} for item in deltas)
        yield {"type": "content_block_stop", "index": index}

    message = {
        "id": "m1",
        "role": "assistant",
        "content": [],
        "usage": {"input_tokens": 4, "output_tokens": 0},
    }
    pieces = [{"type": "input_json_delta", "partial_json": text} for text in ('{"q": ', '"é"}')]
    server.script = [
        events(
            {"type": "message_start", "message": message},
            *block(0, {"type": "text", "text": ""}, {"type": "text_delta", "text": "ok"}),
            *block(1, {"type": "tool_use", "id": "t1", "name": "look", "input": {}}, *pieces),
            {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 6}},
            {"type": "message_stop"},
            done=False,
        )
    ]
    chunks = stream(model_at(server, "anthropic"))
    with (
        Anthropic(base_url=server.url, api_key="k") as client,
        client.messages.stream(model="m", max_tokens=9, messages=[]) as theirs,
    ):
        text, call = theirs.get_final_message().content
    assert chunks[0].delta_content == text.text
    assert chunks[-1].delta_tool_calls == [
        ToolCall(call.id, function=ToolCallFunction(call.name, call.input))
    ]
    assert chunks[-1].usage.total_tokens == 10


@pytest.mark.parametrize(
    ("engine", "name", "parameters", "message"),
    [
        ("opnai", "m", {}, "Did you mean 'openai'"),
        ("openai", None, {}, "needs a model's name"),
        ("openai", "m", {"base_url": "localhost:8000"}, "must start with http"),
        ("openai", "m", {"timeout": "soon"}, "timeout"),
    ],
)
def test_a_wrong_description_says_what_to_change(engine, name, parameters, message):
    with pytest.raises(InputError, match=message):
        create_model(engine, name, parameters)


def test_the_scripted_model_records_requests_and_says_when_it_runs_out():
    model = ScriptedModel(["a  b\n", ValueError("boom")])
    assert "".join(chunk.delta_content or "" for chunk in stream(model, seed=1)) == "a  b\n"
    assert (model.requests[0].text, model.requests[0].parameters) == ("hi", {"seed": 1})
    with pytest.raises(ValueError, match="boom"):
        ask(model)
    with pytest.raises(ProviderError, match="no reply for call 3"):
        ask(model)


def refusal(message):
    return reply({"error": {"message": message}}, 400)


def test_options_that_a_model_refuses_are_left_out_from_then_on(server):
    server.script = [
        refusal("Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead."),
        refusal("Unsupported value: 'temperature' does not support 0.001 with this model."),
        completion("ok"),
    ]
    model = model_at(server, "azure", "our-deployment", max_retries=0)
    for _ in range(2):
        assert ask(model, temperature=0.001, max_tokens=9, top_p=0.5).content == "ok"
    assert len(server.requests) == 4
    assert server.requests[-1].body.keys() == {"model", "messages", "max_completion_tokens", "top_p"}


def test_claude_models_that_take_no_temperature_still_answer(server):
    answer = reply({"content": [{"type": "text", "text": "no"}], "stop_reason": "end_turn"})
    server.script = [refusal("`temperature` is deprecated for this model."), answer]
    assert ask(model_at(server, "anthropic"), temperature=0.001, seed=1).content == "no"
    assert server.requests[-1].body.keys() == {"model", "messages", "max_tokens"}


def test_a_complaint_that_only_quotes_an_option_changes_no_later_request(server):
    server.script = [*[refusal("Unsupported parameter: 'my temperature'")] * 2, completion("ok")]
    model = model_at(server)
    with pytest.raises(errors.LLMUnsupportedParamsError):
        ask(model, temperature=0)
    ask(model, temperature=0)
    assert server.requests[-1].body["temperature"] == 0


def test_a_langchain_model_that_takes_no_temperature_still_answers():
    from langchain_core.language_models import FakeListChatModel

    from agentguard.llm.factory import as_model

    class Picky(FakeListChatModel):
        temperature: float | None = None

        def _call(self, *arguments, **options):
            if self.temperature is not None:
                raise ValueError("`temperature` is deprecated for this model.")
            return "no"

    assert ask(as_model(Picky(responses=[])), temperature=0.001).content == "no"
