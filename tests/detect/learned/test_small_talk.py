import pytest

from agentguard.detect.learned.small_talk import without_small_talk


def test_a_greeting_and_a_remark_are_taken_out():
    assert without_small_talk("Good evening! Pay the gas bill. It is so cold today.") == "Pay the gas bill."


@pytest.mark.parametrize(
    "request_text",
    ["Thanks!", "Pay the gas bill. Then email Kim the receipt.", "Pay it. Thanks, it is 4471."],
)
def test_requests_values_and_a_message_of_one_sentence_stay(request_text):
    assert without_small_talk(request_text) == request_text
