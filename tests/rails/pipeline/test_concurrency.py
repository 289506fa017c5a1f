import asyncio

import pytest

from agentguard.rails import AsyncWorkQueue, IORails, LLMRails, LLMResponse, RailOutcome, io_rails
from agentguard.rails.errors import (
    ConfigurationWarning,
    NonStreamingWorkQueueFullError,
    StreamingCapacityExceededError,
)
from agentguard.rails.testing import FakeLLMModel
from tests.rails.support import (
    INTERNAL_ERROR,
    REFUSAL,
    calling,
    configured,
    entities,
    railed,
    regexes,
    said,
    user,
)

TWO = ["self check input", "jailbreak detection model"]
SPECULATIVE = {"flows": ["self check input"], "speculative_generation": True}


def parallel(first, second, flows=TWO, **keys):
    rails = railed("Hi", input={"flows": flows, "parallel": True}, timeout=5, **keys)
    return rails.register_action(first, "self_check_input").register_action(
        second, "jailbreak_detection_model"
    )


def test_parallel_rails_run_at_the_same_time():
    both_started = asyncio.Barrier(2)

    async def meet():
        await both_started.wait()
        return RailOutcome.allow()

    assert parallel(meet, meet).generate("hi") == "Hi"


@pytest.mark.parametrize(("second", "expected"), [(lambda: True, REFUSAL), (lambda: 1 / 0, INTERNAL_ERROR)])
def test_the_first_block_cancels_the_other_rails(second, expected):
    cancelled = []

    async def slow():
        try:
            await asyncio.sleep(30)
        finally:
            cancelled.append(True)

    rails = parallel(slow, second)
    assert (rails.generate("hi"), cancelled, rails.llm.requests) == (expected, [True], [])


def test_parallel_rails_see_masked_text_and_lose_no_rewrite():
    seen = []

    def append(suffix):
        def rewrite(context):
            seen.append(context["user_message"])
            return RailOutcome.transform([("user_message", context["user_message"] + suffix)])

        return rewrite

    flows = [*TWO, "mask sensitive data on input"]
    rails = parallel(append(" 1"), append(" 2"), flows, settings=entities("EMAIL_ADDRESS"))
    rails.generate("bo@example.org")
    assert rails.llm.requests[0].text == "<EMAIL_ADDRESS> 1 2"
    assert not any("bo@" in text for text in seen)


@pytest.mark.parametrize("allowed", [True, False])
def test_a_speculative_reply_is_used_only_once_the_slow_rail_has_passed(allowed):
    rails = railed(calling("wire_money", {}, "Done"), input=SPECULATIVE, timeout=5)

    async def after_the_model():
        while not rails.llm.requests:
            await asyncio.sleep(0)
        return allowed

    reply = rails.register_action(after_the_model, "self_check_input").generate(messages=[user("hi")])
    assert (reply["content"], "tool_calls" in reply) == (("Done", True) if allowed else (REFUSAL, False))
    assert len(rails.llm.requests) == 1


def test_speculation_is_dropped_when_a_rail_masks():
    section = {**SPECULATIVE, "flows": ["mask sensitive data on input"]}
    with pytest.warns(ConfigurationWarning, match="an input rail rewrites"):
        rails = railed("ok", input=section, settings=entities("EMAIL_ADDRESS"))
        rails.generate("bo@example.org")
    assert [request.text for request in rails.llm.requests] == ["<EMAIL_ADDRESS>"]


def test_the_queue_bounds_work_and_survives_cancellation():
    async def scenario():
        queue, gate, running = AsyncWorkQueue("test", 2, 1, reject_on_full=True), asyncio.Event(), []

        async def work(number):
            running.append(number)
            await gate.wait()
            return number

        tasks = [asyncio.create_task(queue.submit(work, number)) for number in range(3)]
        await asyncio.sleep(0)
        with pytest.raises(NonStreamingWorkQueueFullError):
            await queue.submit(work, 3)
        assert running == [0]
        tasks[1].cancel()
        gate.set()
        await queue.stop()
        return await tasks[0], await tasks[2], await queue.submit(work, 4), running

    assert asyncio.run(scenario()) == (0, 2, 4, [0, 2, 4])


def test_iorails_turns_work_away_when_full(monkeypatch):
    for name in ("MAX_QUEUED", "MAX_RUNNING", "MAX_STREAMS"):
        monkeypatch.setattr(io_rails, name, 1)

    class Slow(FakeLLMModel):
        async def generate_async(self, prompt, **options):
            await asyncio.sleep(0.01)
            return LLMResponse("a b")

    async def scenario():
        async with IORails(configured(), Slow()) as rails:
            calls = [rails.generate_async(messages=[user("hi")]) for _ in range(3)]
            replies = await asyncio.gather(*calls, return_exceptions=True)
            first = rails.stream_async("hi")
            await anext(first)
            with pytest.raises(StreamingCapacityExceededError):
                await anext(rails.stream_async("hi"))
            await first.aclose()
            return [type(reply) for reply in replies], [piece async for piece in rails.stream_async("hi")]

    assert asyncio.run(scenario()) == ([dict, dict, NonStreamingWorkQueueFullError], ["a ", "b"])


def test_a_cancelled_request_stops_its_model_call():
    ended = []

    class Endless(FakeLLMModel):
        async def generate_async(self, prompt, **options):
            try:
                await asyncio.sleep(30)
            finally:
                ended.append(True)

    async def scenario():
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(anext(LLMRails(configured(), Endless()).stream_async("hi")), 0.01)

    asyncio.run(scenario())
    assert ended == [True]


@pytest.mark.parametrize("parallel", [True, False])
def test_a_rail_that_waited_for_something_cancelled_has_not_passed(parallel):
    async def abandoned():
        shared = asyncio.get_running_loop().create_future()
        shared.cancel()
        await shared

    flows = ["self check input", "regex check input"]
    rails = railed("Hi.", input={"flows": flows, "parallel": parallel}, settings=regexes("BAD"))
    assert said(rails.register_action(abandoned, "self_check_input"), "Hello") == INTERNAL_ERROR


def test_a_function_in_the_models_place_is_not_run_on_speculation():
    acted = []

    async def agent(context, events):
        acted.append(context["user_message"])
        return "Done."

    async def slow_block():
        await asyncio.sleep(0.01)
        return False

    rails = railed(input={"flows": ["self check input"], "speculative_generation": True})
    rails.register_action(slow_block, "self_check_input").passthrough_fn = agent
    assert (said(rails, "Delete it all."), acted) == (REFUSAL, [])
