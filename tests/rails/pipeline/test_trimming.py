"""The pieces of a stream. Expected ones are NeMo Guardrails 0.24.1's, unless a test says otherwise."""

import asyncio
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentguard.rails import LLMRails, LLMResponseChunk, RailsConfig
from tests.rails.support import Chunked, streamed

DIALOG = 'define user hi\n  "hi"\ndefine bot fixed\n  "Fixed."\ndefine flow\n  user hi\n'
QUOTED = ['  "Hello ', "there, ", 'you."']
SINGLE_CALL = {"rails": {"dialog": {"single_call": {"enabled": True}}}}


def dialog(pieces, steps="  bot answer\n", **config):
    return LLMRails(RailsConfig.from_content(DIALOG + steps, config=config), Chunked(pieces, ["hi"]))


@pytest.mark.parametrize("pieces", [["Hello ", "there ", "you"], ["Hello", " there", ",", " ", "you"]])
@pytest.mark.parametrize("passthrough", [True, False])
def test_a_reply_keeps_the_models_edges(pieces, passthrough):
    rails = LLMRails(RailsConfig.from_content(config={"passthrough": passthrough}), Chunked(pieces))
    assert streamed(rails) == (pieces, None)


@pytest.mark.parametrize("prompts", [[], [{"task": "generate_bot_message", "content": "{{ examples }}"}]])
@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        (QUOTED, ["Hello ", "there, ", "you."]),
        (['  "Say ', '"yes" ', 'now"'], ["Say ", '"yes" ', "now"]),
        (['  "one\n\n', "two ", 'x"'], ["one\n\n", "two ", "x"]),
    ],
)
def test_a_quoted_message_streams_without_its_quotes(pieces, expected, prompts):
    assert streamed(dialog(pieces, prompts=prompts)) == (expected, None)


@pytest.mark.parametrize("opening", ['"', '  "'])
def test_without_a_dialog_too_where_nemo_would_send_the_quotes(opening):
    rails = LLMRails(
        RailsConfig.from_content(config={}), Chunked([f"{opening}Hello ", "there ", 'you"', "\n"])
    )
    assert streamed(rails) == (["Hello ", "there ", "you"], None)


def test_a_single_call_streams_its_message():
    rails = dialog(["  hi\n", "bot answer\n", *QUOTED], **SINGLE_CALL)
    assert streamed(rails) == (["Hello ", "there, ", "you."], None)
    assert [call.task for call in rails.explain().llm_calls] == ["generate_intent_steps_message"]


def test_a_single_call_is_left_unread_when_a_flow_has_the_text():
    rails = dialog(["  hi\n", "bot answer\n", *QUOTED], "  bot fixed\n", **SINGLE_CALL)
    assert (streamed(rails), rails.llm.taken) == ((["Fixed."], None), 3)
    assert rails.explain().llm_calls[0].finished_at


def test_each_message_of_a_turn_streams_after_a_line_break_that_nemo_leaves_out():
    pieces, _ = streamed(dialog(QUOTED, "  bot fixed\n  bot answer\n  bot more\n  bot fixed\n  bot fixed\n"))
    assert pieces == ["Fixed.", *["\nHello ", "there, ", "you."] * 2, "\nFixed.", "\nFixed."]


@pytest.mark.parametrize(("start", "config"), [([], {}), (["  hi\n", "bot answer\n"], SINGLE_CALL)])
def test_a_quoted_message_arrives_while_the_model_still_writes(start, config):
    async def scenario():
        rails, has_arrived = dialog([], **config), asyncio.Event()

        async def write(prompt, **options):
            for piece in [*start, '  "Hello ', "there"]:
                yield LLMResponseChunk(piece)
            await has_arrived.wait()
            yield LLMResponseChunk('"')

        rails.llm.stream_async = write
        stream = rails.stream_async("hi")
        first = await asyncio.wait_for(anext(stream), 20)
        has_arrived.set()
        return [first, *[piece async for piece in stream]]

    assert asyncio.run(scenario()) == ["Hello ", "there"]


PARTS = [
    "a",
    " ",
    "  ",
    '"',
    "\n",
    "\\",
    "n",
    "bot ",
    "Bot message:",
    "user ",
    "User message:",
    "<think>",
    "</think>",
]


@pytest.mark.parametrize("has_dialog", [True, False])
def test_any_pieces_add_up_to_the_reply_that_is_not_streamed(has_dialog):
    rails = dialog([]) if has_dialog else LLMRails(RailsConfig.from_content(config={}))
    intent = ["hi"] * has_dialog

    @given(st.lists(st.sampled_from(PARTS), max_size=12).map("".join), st.sets(st.integers(0, 40)))
    def compare(text, cuts):
        pieces = [text[start:end] for start, end in pairwise([0, *sorted(cuts), None])]
        rails.update_llm(Chunked(pieces, [*intent, text, *intent]))
        whole = rails.generate("hi")
        sent, error = streamed(rails)
        assert ("".join(sent), error) == (whole, None)

    compare()
