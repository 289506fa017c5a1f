"""One policy streams in the rails as it does at the gateway."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agentguard.rails import LLMRails
from tests.rails.support import Chunked, configured, streamed
from tests.server.gateway.test_streams import HARMLESS, HOSTILE, PERSONAL, SYSTEM
from tests.server.support import PROSE, SECRET

MESSAGES = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": "I am ann@example.com."}]


def streaming(text, size=3, **agentguard):
    output = {"flows": ["agentguard check output"], "streaming": {"enabled": True}}
    config = configured(input=["agentguard check input"], output=output, settings={"agentguard": agentguard})
    return LLMRails(config, Chunked([text[at : at + size] for at in range(0, len(text), size)], [text]))


def test_text_flows_while_the_model_writes():
    text = (PROSE * 20).strip()
    sent, error = streamed(streaming(text))
    assert ("".join(sent), error) == (text, None)
    assert 160 <= len(sent[-1]) < 220


def test_hold_back_widens_the_gap_or_holds_everything():
    text = (PROSE * 20).strip()
    assert 400 <= len(streamed(streaming(text, hold_back=400))[0][-1]) < 500
    assert streamed(streaming(text, hold_back="all")) == ([text], None)


@pytest.mark.parametrize("hostile", HOSTILE, ids=HOSTILE.values())
def test_no_part_of_a_long_match_is_sent(hostile):
    sent, error = streamed(streaming(f"{PROSE * 6}{hostile} {PROSE * 6}"), MESSAGES)
    assert error["code"] == "content_blocked"
    assert "".join(sent).startswith(PROSE)
    assert HOSTILE[hostile] not in "".join(sent)


@settings(max_examples=30)
@given(
    st.lists(
        st.sampled_from([*HARMLESS, *PERSONAL, f" {SECRET} ", "<EMAIL_1> a b c d e f g h "]), max_size=8
    ),
    st.integers(1, 90),
)
def test_chunking_never_changes_a_rewrite(parts, size):
    policy = {"mask": True, "rules": {"AG-009-C": {"action": "redact"}}}
    rails = streaming("".join([PROSE, *parts, PROSE * 4]), size, policy=policy)
    whole = rails.generate(messages=MESSAGES)["content"]
    sent, error = streamed(rails, MESSAGES)
    assert ("".join(sent), error) == (whole, None)
    assert not any(part in whole for part in (SECRET, "<EMAIL_1>"))


def test_a_placeholder_is_never_cut_in_two():
    text = f"{PROSE * 3}<EMAIL_1> {'a b ' * 30}{PROSE * 6}".strip()
    sent, error = streamed(streaming(text, policy={"mask": True}), MESSAGES)
    assert ("".join(sent), error) == (text.replace("<EMAIL_1>", "ann@example.com"), None)
