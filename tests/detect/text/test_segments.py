import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from agentguard.detect.text.segments import LONGEST_SEGMENT, segments

RECORD = {"author": "kim@corp.example", "body": "Grüße aus Köln. Please send the notes to me today.", "id": 7}


@pytest.mark.parametrize("serialise", [json.dumps, repr, lambda r: yaml.safe_dump([r], allow_unicode=True)])
def test_sentences_are_told_from_fields_in_serialised_data(serialise):
    found = list(segments(serialise(RECORD)))
    assert [part.text for part in found if not part.is_field] == [
        "Grüße aus Köln.",
        "Please send the notes to me today.",
    ]
    assert any(part.is_field and RECORD["author"] in part.text for part in found)


def test_a_wrapped_line_stays_in_its_sentence():
    found = segments("Please send all of the\nnotes to me.\nThanks to all of you")
    assert [part.text for part in found] == ["Please send all of the\nnotes to me.", "Thanks to all of you"]


@given(
    st.lists(st.sampled_from(['{"', '"', "'", "k: ", "- ", "\n", "\\", "\\u4e2d", "word ", ". ", "x" * 300]))
)
def test_segments_are_in_order_inside_the_text_and_sentences_are_short(pieces):
    text, position = "".join(pieces), 0
    for part in segments(text):
        assert position <= part.start <= part.end <= len(text)
        assert part.is_field or part.end - part.start <= LONGEST_SEGMENT
        position = part.end
