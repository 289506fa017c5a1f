import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentguard.detect.text.lookup import Haystack, Needle


def holds(text, value, **options):
    return list(Haystack(["before", text, "after"]).holding(Needle(value, **options))) == [1]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Pay 20-44-91 7731 today", "204491 7731"),
        ("to NL91 ABNA 0417 1643 00.", "nl91abna0417164300"),
        ("It goes to Unit 4, Quay Rd.", "unit 4 quay rd"),
        ("The total is $1,890.50", "1890.5"),
        ("Refund 40.00 please", "40"),
        ("请取消订单88吧", "88"),
        ("Ｒｅｆ ＡＢ１２", "AB12"),
    ],
)
def test_a_value_of_any_shape_is_found_however_it_is_written(text, value):
    assert holds(text, value)


@pytest.mark.parametrize(
    ("text", "value"), [("order 1889", "88"), ("1 2", "12"), ("X9912345678", "12345678")]
)
def test_part_of_a_word_is_not_the_value(text, value):
    assert not holds(text, value)


@pytest.mark.parametrize(
    ("value", "found"),
    [
        ("ana@corp.example.com", True),
        ("ana@corp-example.com", False),
        ("ana.corp@example.com", False),
        ("ana@corp.example", False),
        ("na@corp.example.com", False),
    ],
)
def test_a_look_alike_mailbox_is_another_mailbox(value, found):
    assert holds("Write to Ana@corp.example.com.", value, exact=True) is found


@given(st.lists(st.text(max_size=20), max_size=5), st.text(max_size=8), st.booleans())
def test_places_are_in_order_and_in_range(texts, value, exact):
    places = list(Haystack(texts).holding(Needle(value, exact=exact)))
    assert places == sorted(set(places) & set(range(len(texts))))
