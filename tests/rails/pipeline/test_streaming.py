import asyncio
import json
from itertools import count, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentguard.rails import IORails, LLMRails, StreamingHandler
from agentguard.rails.errors import StreamingNotSupportedError
from agentguard.rails.testing import FakeLLMModel
from tests.llm.fake_server import delta, events
from tests.rails.support import (
    REFUSAL,
    UNKNOWN,
    Chunked,
    calling,
    configured,
    entities,
    railed,
    regexes,
    streamed,
)


def streaming(flows, pieces, settings=None, responses=(), **options):
    section = {"flows": flows, "streaming": {"enabled": True, **options}}
    return LLMRails(configured(output=section, settings=settings), Chunked(pieces, responses))


def windowed(pieces, **options):
    """Rails whose judge blocks `three four`, and the texts that it was shown."""
    shown = []

    def judge(context):
        shown.append(context["bot_message"])
        return "three four" not in context["bot_message"]

    rails = streaming(["self check output"], pieces, chunk_size=3, context_size=1, **options)
    return rails.register_action(judge, "self_check_output"), shown


def test_the_fake_model_ends_a_piece_at_each_space_as_nemos_does():
    rails = LLMRails(configured(), FakeLLMModel(["Hello  there\n\nmy friend"]))
    assert streamed(rails) == (["Hello ", " ", "there\n\nmy ", "friend"], None)


def test_a_match_in_pieces_is_never_sent():
    rails = streaming(
        ["regex check output"], ["Write to ", "bo@exa", "mple.org", " now"], regexes(r"\w+@\w+\.org")
    )
    pieces, error = streamed(rails)
    assert "".join(pieces) == "Write to "
    assert error == {
        "message": "Blocked by regex check output rails.",
        "type": "guardrails_violation",
        "param": "regex check output",
        "code": "content_blocked",
    }


def test_a_word_boundary_is_not_found_at_the_edge_of_a_piece():
    pieces, error = streamed(streaming(["regex check output"], ["cl", "ass", "ic"], regexes(r"\bass\b")))
    assert ("".join(pieces), error) == ("classic", None)


def test_only_the_beginning_of_a_possible_match_is_held_back():
    rails = streaming(["regex check output"], ["Hello", ",top", "ical"], regexes("top secret"))
    assert streamed(rails) == (["Hello", ",", "topical"], None)


def test_a_block_stops_reading_the_model():
    endless = (" MARK" if number == 3 else " word" for number in count())
    rails = streaming(["regex check output"], endless, regexes("MARK"))
    assert streamed(rails)[1]["code"] == "content_blocked"
    assert rails.llm.taken < 10


WORDS = [
    *[
        "the",
        "and so on",
        "class",
        "ass",
        "sec",
        "ret",
        "secret",
        "É",
        "<think>",
        "</think>",
        '"',
        "\n",
        "  ",
        ".",
    ],
    *[
        "bo@example.org",
        "4111 1111 1111 1111",
        "call +1 415 555 0132",
        "my name is Ana van der Berg",
        "<script>",
    ],
]
TEXTS = st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from([" ", " ", ""])), max_size=14).map(
    lambda pairs: "".join(word + gap for word, gap in pairs)
)
PERSONAL = entities("EMAIL_ADDRESS", "CREDIT_CARD", "PHONE_NUMBER", "PERSON")


@pytest.mark.parametrize(
    ("flows", "settings"),
    [
        ([], None),
        (["regex check output"], regexes(r"\bass\b", r"sec\s*ret(?! the)", r"^the", r"\.$", r"(?<=É )and")),
        (["mask sensitive data on output"], PERSONAL),
        (["detect sensitive data on output"], PERSONAL),
        (["mask sensitive data on output", "regex check output"], PERSONAL | regexes("example", "S> the")),
        (["injection detection"], {"injection_detection": {"injections": ["xss"]}}),
        (["injection detection"], {"injection_detection": {"injections": ["xss"], "action": "omit"}}),
    ],
)
def test_every_chunking_has_the_outcome_of_the_whole_text(flows, settings):
    rails = streaming(flows, [], settings)

    @given(TEXTS, st.sets(st.integers(0, 120), max_size=40) | st.just(set(range(200))))
    def compare(text, cuts):
        pieces = [text[start:end] for start, end in pairwise([0, *sorted(cuts), None])]
        rails.update_llm(Chunked(pieces, [text]))
        whole = rails.generate("hi")
        sent, error = streamed(rails)
        if whole not in (REFUSAL, UNKNOWN):
            assert ("".join(sent), error) == (whole, None)
            return
        assert error["code"] == "content_blocked"
        if "sensitive" in flows[0]:
            assert not any(part in "".join(sent) for part in ("bo@example.org ", "4111 1111 1111 1111 t"))

    compare()


def test_masked_text_flows_before_the_reply_ends():
    pieces = ["Mail ", "bo@exa", "mple.org ", "and ", "we ", "will ", "answer ", "soon"]
    sent, _ = streamed(streaming(["mask sensitive data on output"], pieces, entities("EMAIL_ADDRESS")))
    assert sent[0] == "Mail <EMAIL_ADDRESS> "
    assert len(sent) > 2


def test_a_judge_sees_overlapping_windows_before_they_are_sent():
    rails, shown = windowed(["one ", "two ", "three ", "four ", "five ", "six ", "seven"])
    pieces, error = streamed(rails)
    assert shown == ["one two three ", "three four five six "]
    assert (pieces, error["param"]) == (["one ", "two "], "self check output")


def test_a_judge_sees_the_whole_reply_before_its_end_is_sent():
    rails, shown = windowed(["a ", "b ", "c ", "d"])
    assert streamed(rails) == (["a ", "b ", "c ", "d"], None)
    assert shown[-1] == "a b c d"


def test_stream_first_sends_before_the_judge_has_seen_it():
    rails, _ = windowed(["one ", "three ", "four ", "five"], stream_first=True)
    pieces, error = streamed(rails)
    assert ("".join(pieces), error["code"]) == ("one three four ", "content_blocked")


def test_a_judge_that_fails_ends_the_stream_with_nothing_sent():
    pieces, error = streamed(streaming(["self check output"], ["a ", "b"], responses=[OSError("down")]))
    assert (pieces, error["type"]) == ([], "internal_error")


def test_output_rails_need_streaming_switched_on():
    with pytest.raises(StreamingNotSupportedError, match="enabled: true"):
        railed(output=["self check output"]).stream_async("hi")


def test_a_refused_input_is_the_refusal_or_an_error_as_each_front_has_it():
    assert streamed(railed("yes", input=["self check input"])) == ([REFUSAL], None)
    assert streamed(railed("yes", input=["self check input"], front=IORails))[1]["code"] == "content_blocked"


def test_a_stream_cut_short_is_an_error(server):
    server.script = [events(delta(content="Half an"), done=False)]
    model = {"type": "main", "engine": "openai", "model": "m", "parameters": {"base_url": server.url}}
    pieces, error = streamed(LLMRails(configured(models=[model])))
    assert (pieces, error["type"]) == (["Half an"], "generation_error")


def test_tool_calls_follow_the_text_once_their_rails_have_passed():
    pieces, _ = streamed(railed(calling("look", {"q": 1}, "Wait")))
    assert pieces[0] == "Wait"
    assert json.loads(pieces[1])["tool_calls"][0]["function"] == {"name": "look", "arguments": '{"q": 1}'}
    pieces, error = streamed(railed(calling("look", {}, "Wait"), tool_output=["tool call validation"]))
    assert (pieces, error["param"]) == (["Wait"], "tool call validation")


def test_the_callers_own_stream_can_be_checked():
    async def source():
        for piece in ("fine, ", "MA", "RK"):
            yield piece

    pieces, error = streamed(streaming(["regex check output"], [], regexes("MARK")), None, generator=source())
    assert (pieces, error["code"]) == (["fine, "], "content_blocked")


def test_metadata_and_handlers_get_the_same_text():
    async def scenario():
        rails = LLMRails(configured(), FakeLLMModel(["a b"] * 2, token_usage=[{"total_tokens": 5}]))
        items = [item async for item in rails.stream_async("hi", include_metadata=True)]
        handler = StreamingHandler()
        reply = asyncio.create_task(rails.generate_async("hi", streaming_handler=handler))
        return items, [piece async for piece in handler], await reply

    items, pieces, reply = asyncio.run(scenario())
    assert "".join(item["text"] for item in items) == "".join(pieces) == reply == "a b"
    assert items[-1]["metadata"]["usage_metadata"]["total_tokens"] == 5
