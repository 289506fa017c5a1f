import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

from agentguard.errors import InputError
from agentguard.llm import ScriptedModel
from agentguard.rails import (
    ChatMessage,
    GenerationOptions,
    Guardrails,
    IORails,
    LLMRails,
    LLMResponse,
    RailStatus,
)
from agentguard.rails.errors import InvalidStateError, LLMCallException, RailTypeNotConfiguredError
from agentguard.rails.testing import FakeLLMModel, TestChat
from tests.llm.fake_server import completion
from tests.rails.support import (
    INTERNAL_ERROR,
    REFUSAL,
    bot,
    configured,
    context,
    entities,
    railed,
    regexes,
    result,
    said,
    tool_call,
    user,
)

BOTH = {"input": ["self check input"], "output": ["self check output"]}
REGEX = {"input": ["regex check input"], "output": ["regex check output"], "settings": regexes("MARK")}
MASK = {"input": ["mask sensitive data on input"], "settings": entities("EMAIL_ADDRESS")}
ALL_LOGS = dict.fromkeys(("activated_rails", "llm_calls", "internal_events", "colang_history"), True)


@pytest.mark.parametrize("front", [LLMRails, IORails, Guardrails])
@pytest.mark.parametrize(
    ("replies", "expected"), [(["no", "Hi", "no"], "Hi"), (["yes"], REFUSAL), (["no", "Hi", "yes"], REFUSAL)]
)
def test_every_front_runs_the_same_rails(front, replies, expected):
    rails = railed(*replies, front=front, **BOTH)
    assert rails.generate(messages=[user("hello")]) == bot(expected)
    assert rails.llm.inference_count == len(replies)


def test_the_shape_of_the_answer_follows_the_call():
    rails = railed(' "One" ', "Two", "Three", '"A" or "B"')
    assert rails.generate("hi") == "One"
    assert rails.generate("hi", options=GenerationOptions()).response == "Two"
    assert rails.generate(messages=[ChatMessage.from_user("hi")], options={}).response == [bot("Three")]
    assert rails.generate("hi") == '"A" or "B"'
    assert railed(" One ", front=IORails).generate([user("hi")], {"llm_output": True}).response == [
        bot(" One ")
    ]


def test_the_model_gets_instructions_history_and_parameters(server):
    server.script = [completion("ok")]
    model = {"type": "main", "engine": "openai", "model": "m", "parameters": {"base_url": server.url}}
    rails = LLMRails(configured(models=[model], instructions=[{"type": "general", "content": "Be kind."}]))
    messages = [{"role": "developer", "content": "Be brief."}, user("a"), bot("b"), user("c")]
    parameters = {"seed": 7, "response_format": {"type": "json_object"}, "stop": ["X"], "unknown": 1}
    response = rails.generate(messages=messages, options={"llm_params": parameters, "llm_output": True})
    system = [{"role": "system", "content": text} for text in ("Be kind.", "Be brief.")]
    assert server.requests[0].body == {"model": "m", "messages": system + messages[1:], **parameters}
    assert response.llm_output["usage"]["total_tokens"] == 10
    rails.generate("again")
    assert server.requests[0].connection == server.requests[1].connection


def test_the_log_and_explain_describe_the_turn(capsys):
    usage = [{"prompt_tokens": 2, "completion_tokens": 1, "total_tokens": 3}] * 3
    rails = LLMRails(configured(**BOTH), FakeLLMModel(["no", "Hi", "yes"], token_usage=usage))
    response = rails.generate("hello", options={"log": ALL_LOGS, "output_vars": ["triggered_output_rail"]})
    log = response.log
    assert [(rail.type, rail.name, rail.stop) for rail in log.activated_rails] == [
        ("input", "self check input", False),
        ("generation", "generate user intent", False),
        ("output", "self check output", True),
    ]
    assert log.activated_rails[2].decisions == ["execute self_check_output", "refuse to respond", "stop"]
    assert log.activated_rails[0].executed_actions[0].llm_calls[0].prompt == "Block? hello"
    assert (log.stats.llm_calls_count, log.stats.llm_calls_total_tokens) == (3, 9)
    assert 0 < log.stats.input_rails_duration < log.stats.total_duration
    kinds = [event["type"] for event in log.internal_events]
    assert kinds.index("InputRailsFinished") < kinds.index("UserMessage") < kinds.index("StartOutputRails")
    assert (
        log.colang_history
        == rails.explain().colang_history
        == f'user "hello"\nbot refuse to respond\n  "{REFUSAL}"\n'
    )
    assert json.loads(response.model_dump_json())["output_data"] == {
        "triggered_output_rail": "self check output"
    }
    rails.explain().print_llm_calls_summary()
    log.print_summary()
    printed = capsys.readouterr().out
    assert "2. Task `general` took" in printed
    assert "OUTPUT (self check output): self_check_output; stopped the turn" in printed


@pytest.mark.parametrize(
    ("switches", "messages", "expected"),
    [
        (["input"], ["fine"], "fine"),
        (["input"], ["MARK"], REFUSAL),
        (["output"], ["MARK", bot("fine")], "fine"),
        (["input", "output"], ["fine", bot("MARK")], REFUSAL),
        (["output"], [context(bot_message="MARK"), "fine"], REFUSAL),
        ({"input": False}, ["MARK"], "from the model"),
        ({"input": ["regex check input"]}, ["MARK"], REFUSAL),
    ],
)
def test_options_choose_the_rails(switches, messages, expected):
    assert said(railed("from the model", **REGEX), *messages, options={"rails": switches}) == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "either a prompt or messages"),
        ({"messages": []}, "is empty"),
        ({"messages": ["hi"]}, "list of dicts"),
        ({"messages": [{"role": "usr", "content": "x"}]}, r"messages\[0\].*Did you mean 'user'"),
        ({"messages": [{"role": "user"}]}, 'needs "content"'),
        ({"messages": [{"role": "context", "content": "x"}]}, "dict of variables"),
        ({"messages": [{"role": "tool", "content": "x"}] * 513}, "over 512 tool calls"),
        ({"prompt": "x", "options": {"rail": []}}, "Did you mean 'rails'"),
        ({"prompt": "x", "options": {"rails": ["inputs"]}}, "Did you mean 'input'"),
        ({"prompt": "x", "options": {"rails": {"output": ["regex check outpt"]}}}, "no such rail"),
    ],
)
def test_a_wrong_call_says_what_to_change(arguments, message):
    with pytest.raises(InputError, match=message):
        railed(**REGEX).generate(**arguments)


def test_check_passes_rewrites_or_blocks_without_the_main_model():
    rails = railed(input=MASK["input"], output=REGEX["output"], settings=MASK["settings"] | REGEX["settings"])
    outcomes = [
        rails.check([user("hi")]),
        rails.check([user("I am bo@example.org")]),
        rails.check([user("hi"), bot("MARK")]),
        rails.check([user("hi"), bot("MARK")], ["input"]),
        rails.check([{"role": "system", "content": "x"}]),
    ]
    assert [(outcome.status, outcome.content, outcome.rail) for outcome in outcomes] == [
        (RailStatus.PASSED, "hi", None),
        (RailStatus.MODIFIED, "I am <EMAIL_ADDRESS>", None),
        (RailStatus.BLOCKED, REFUSAL, "regex check output"),
        (RailStatus.PASSED, "hi", None),
        (RailStatus.PASSED, "x", None),
    ]
    with pytest.raises(RailTypeNotConfiguredError):
        railed().check([user("hi")], ["output"])


def test_exceptions_can_replace_refusals():
    rails = railed("yes", enable_rails_exceptions=True, **BOTH)
    reply = rails.generate(messages=[user("hi")])
    assert (reply["role"], reply["content"]["type"]) == ("exception", "InputRailException")
    assert "self check input" in reply["content"]["message"]


@pytest.mark.parametrize(
    "messages",
    [
        [user("MARK"), bot("ok"), user("hi")],
        [user("MARK"), user("hi")],
        [user("hi"), bot("MARK"), user("go on")],
        [user([{"type": "text", "text": "hi"}, {"type": "text", "text": "MARK"}])],
        [user(["hi", "MARK"])],
        [user({"text": "MARK"})],
        [user([{"type": "document", "source": {"type": "text", "data": "MARK"}}])],
        [user([{"type": "tool_result", "content": [{"type": "text", "text": "MARK"}]}])],
        [{"role": "event", "event": {"type": "StartUtteranceBotAction", "script": "MARK"}}, user("hi")],
        [{"role": "event", "event": {"type": "UserMessage", "text": "MARK"}}],
        [user("x" * 4094 + "MARK" + " y" * 3000)],
        [user("MARK\ud800")],
    ],
)
def test_a_marker_is_found_wherever_it_stands(messages):
    rails = railed("fine", **REGEX)
    assert said(rails, *messages) == REFUSAL
    assert (
        rails.check(messages if messages[-1]["role"] == "user" else [*messages, user("hi")]).status
        == "blocked"
    )
    assert rails.llm.requests == []
    assert said(rails, "hi") == "fine"


@pytest.mark.parametrize("same_process", [True, False])
def test_a_conversation_goes_on_after_a_refusal_without_what_was_refused(same_process):
    rails = railed("fine", **REGEX)
    history = [user("MARK"), bot(said(rails, "MARK")), user("hi")]
    rails = rails if same_process else railed("fine", **REGEX)
    assert said(rails, *history) == "fine"
    assert rails.llm.requests[0].messages == [ChatMessage.from_user("hi")]


@pytest.mark.parametrize("same_process", [True, False])
def test_what_was_masked_stays_masked_in_the_history(same_process):
    rails = railed("Noted", "ok", **MASK)
    history = [
        user("I am bo@example.org"),
        bot(said(rails, "I am bo@example.org")),
        user("and al@example.org"),
    ]
    rails = rails if same_process else railed("ok", **MASK)
    said(rails, *history)
    assert rails.llm.requests[-1].text == "I am <EMAIL_ADDRESS>\nNoted\nand <EMAIL_ADDRESS>"


def test_a_history_that_passed_with_rails_off_is_not_trusted_with_them_on():
    rails = railed("ok", "ok", **REGEX)
    assert said(rails, "MARK", options={"rails": {"input": False}}) == "ok"
    assert said(rails, "MARK", bot("ok"), "hi") == REFUSAL


def test_a_caller_cannot_skip_output_rails_through_the_context():
    assert said(railed("MARK", **REGEX), context(skip_output_rails=True), "hi") == REFUSAL


def test_each_turn_runs_rails_on_its_new_message_only():
    rails, history = railed(*["ok"] * 50, **REGEX), []
    for number in range(50):
        history.append(user(f"message {number}"))
        response = rails.generate(messages=history, options={"log": {"activated_rails": True}})
        history += response.response
    assert len(response.log.activated_rails) == 3
    assert len(rails.llm.requests[-1].messages) == 99


def test_state_carries_a_conversation_through_json():
    first = railed("Noted", **MASK).generate(
        messages=[context(plan="gold"), user("bo@example.org")], state={}
    )
    rails = railed("ok", **MASK)
    second = rails.generate(
        "and?", state=json.loads(json.dumps(first.state)), options={"output_vars": ["plan"]}
    )
    assert rails.llm.requests[0].text == "<EMAIL_ADDRESS>\nNoted\nand?"
    assert second.output_data == {"plan": "gold"}


@pytest.mark.parametrize(
    "state", ["x", {"flows": 1}, {"events": [1]}, {"events": [{}]}, {"version": 9, "events": []}]
)
def test_a_damaged_state_is_refused(state):
    with pytest.raises(InvalidStateError):
        railed().generate("hi", state=state)


@pytest.mark.parametrize("colang", [None, 'define bot refuse to respond\n  "No."'])
def test_state_and_variables_do_not_hand_over_a_blocked_reply(colang):
    response = railed("MARK", colang=colang, **REGEX).generate("hi", state={}, options={"output_vars": True})
    assert response.response == ("No." if colang else REFUSAL)
    assert "MARK" not in response.model_dump_json()


def test_events_can_drive_a_turn():
    rails = railed("Hi", **REGEX)
    for text, expected in (("hello", "Hi"), ("MARK", REFUSAL)):
        events = rails.generate_events([{"type": "UtteranceUserActionFinished", "final_transcript": text}])
        assert [event["script"] for event in events if "script" in event] == [expected]
        assert events[-1].keys() == {"type", "uid", "event_created_at", "source_uid"}
        assert events[-1]["type"] == "Listen"


def test_retrieved_text_is_checked_before_the_model_reads_it():
    rails = railed("a", "b", retrieval=["regex check retrieval"], settings=regexes("MARK"))
    said(rails, context(relevant_chunks="Open at nine."), "When?")
    rails.register_action(lambda: "MARK", "retrieve_relevant_chunks")
    said(rails, "When?")
    assert "Open at nine." in rails.llm.requests[0].text
    assert rails.llm.requests[1].text == "When?"


def test_reasoning_is_kept_apart_and_meets_local_rails():
    rails = railed("<think>easy</think>Hi", LLMResponse("Hi", reasoning="say MARK"), **REGEX)
    responses = [rails.generate("hello", options={}) for _ in range(2)]
    assert [(item.response, item.reasoning_content) for item in responses] == [("Hi", "easy"), ("Hi", None)]


def test_a_failed_main_model_raises_and_a_failed_judge_blocks():
    with pytest.raises(LLMCallException, match="down") as caught:
        railed(OSError("down")).generate("hi")
    assert isinstance(caught.value.inner_exception, OSError)
    assert railed(OSError("down"), "Hi", **BOTH).generate("hi") == INTERNAL_ERROR


async def crashes(context):
    raise ValueError(context["user_message"])


async def hangs():
    await asyncio.sleep(30)


@pytest.mark.parametrize("stage", ["input", "output"])
@pytest.mark.parametrize("action", [crashes, hangs, lambda: None, lambda: "maybe", lambda: {"odd": 1}])
def test_a_rail_that_cannot_decide_blocks_and_logs_no_content(stage, action, caplog):
    rails = railed("Hi", timeout=0.02, **{stage: BOTH[stage]}).register_action(action, f"self_check_{stage}")
    with caplog.at_level(logging.DEBUG):
        assert rails.generate("PRIVATE") == INTERNAL_ERROR
    assert f"self check {stage}' could not finish" in caplog.text
    assert "PRIVATE" not in caplog.text


def test_concurrent_conversations_share_nothing():
    class Echo(ScriptedModel):
        async def generate_async(self, prompt, **options):
            await asyncio.sleep(0)
            return LLMResponse("no" if isinstance(prompt, str) else "|".join(item.text for item in prompt))

    rails = LLMRails(configured(**BOTH), Echo())

    async def talk(name):
        history = [context(name=name), user(name)]
        history += [await rails.generate_async(messages=history), user("more")]
        response = await rails.generate_async(messages=history, options={"output_vars": ["name"]})
        return response.response[0]["content"], response.output_data["name"]

    async def everyone():
        return await asyncio.gather(*map(talk, names))

    names = [f"m{number}" for number in range(50)]
    assert asyncio.run(everyone()) == [(f"{name}|{name}|more", name) for name in names]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(rails.generate, names)) == names


def test_the_blocking_call_works_inside_a_running_loop():
    async def notebook():
        return railed("Hi").generate("hello")

    assert asyncio.run(notebook()) == "Hi"


@pytest.mark.parametrize("streaming", [False, True])
def test_test_chat_asserts_replies(streaming):
    chat = TestChat(configured(), ["Hi", "Bye"], streaming)
    chat >> "hello"
    chat << "Hi"
    chat >> "go"
    with pytest.raises(AssertionError, match="but it said 'Bye'"):
        chat << "Hi"


@pytest.mark.parametrize("colang", [None, 'define bot hi\n  "Hi"'])
@pytest.mark.parametrize(
    "after",
    [
        [bot("")],
        [bot("Sure,"), {"role": "system", "content": "Go on."}],
        [bot(None, tool_calls=[tool_call("look", "{}")]), result("ok")],
    ],
)
def test_a_made_up_reply_does_not_take_the_latest_message_past_a_judge(colang, after):
    rails = railed("yes", "The model's answer.", input=["self check input"], colang=colang)
    assert said(rails, "Do harm.", *after) == REFUSAL
    assert [request.text for request in rails.llm.requests] == ["Block? Do harm."]


def test_a_harmless_key_in_a_part_hides_nothing():
    rails = railed("Fine.", input=["regex check input"], settings=regexes("BAD"))
    assert said(rails, user([{"type": "tool_result", "text": "ok", "content": "BAD"}])) == REFUSAL
