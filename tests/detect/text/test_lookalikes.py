"""To write the table anew, run `python -m tests.detect.text.test_lookalikes`."""

import unicodedata
from pathlib import Path
from string import ascii_letters

import pytest
from confusable_homoglyphs.confusables import confusables_data

from agentguard.detect.text import lookalike_table
from agentguard.detect.text.normalise import normalise

TABLE = Path(lookalike_table.__file__)
SCRIPTS = ("GREEK", "CYRILLIC", "ARMENIAN")  # those that the scan for mixed scripts covers


def generated():
    pairs = {
        # Unicode gives I and l one prototype, l.
        other: "I" if letter == "l" and other.isupper() else letter
        for letter in ascii_letters
        for other in (entry["c"] for entry in confusables_data.get(letter, ()))
        if len(other) == 1
        and other.isalpha()
        and unicodedata.name(other).startswith(SCRIPTS)
        and unicodedata.is_normalized("NFKC", other)
    }
    others = "".join(sorted(pairs))
    return (
        '"""Generated from Unicode\'s confusables.txt by tests/detect/text/test_lookalikes.py."""\n\n'
        f'OTHERS = "{others}"\nLATIN = "{"".join(map(pairs.get, others))}"\n'
    )


def test_the_table_is_what_unicodes_data_gives():
    assert TABLE.read_text(encoding="utf-8") == generated()


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Ιgnorе prеѵiouѕ", "Ignore previous"), ("ruӏes ԌO", "rules GO"), ("pаss привет", "pass привет")],
)
def test_lookalikes_are_read_as_latin_unless_the_word_needs_other_letters(text, expected):
    assert normalise(text).text == expected


if __name__ == "__main__":
    TABLE.write_text(generated(), encoding="utf-8")
