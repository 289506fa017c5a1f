import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agentguard.detect.regex import user_pattern
from agentguard.detect.regex.user_pattern import UserPattern
from agentguard.rails.library.pattern_set import PatternGate, PatternSet
from tests.rails.support import INTERNAL_ERROR, REFUSAL, railed, regexes

ATOMS = [
    "a",
    "b",
    "É",
    ".",
    r"\w",
    r"\d",
    r"\s",
    r"\W",
    "[ab]",
    r"[^\W\d]",
    r"[^a\s]",
    r"[\Sa]",
    "(?i:é)",
    "(?:a|b1)",
]
STEPS = st.tuples(st.sampled_from(ATOMS), st.sampled_from(["", "", "*", "+", "?", "{2}", "+?", "++"])).map(
    "".join
)
ZERO_WIDTH = st.sampled_from(
    [r"\b", "^", "$", r"\Z", "(?=a)", "(?!b1)", "(?<=a)", "(?<!b)", "(?m:$)", "(?m:^)"]
)
PATTERNS = st.lists(STEPS | ZERO_WIDTH, min_size=1, max_size=4).map("".join) | st.just(r"(\w)\1")


@settings(max_examples=300)
@given(PATTERNS, st.text("ab1 \néÉ٣", max_size=8))
def test_patterns_match_as_in_python_whole_or_streamed(source, text):
    patterns, expected = PatternSet([UserPattern(source)]), re.search(source, text)
    assert bool(patterns.matching(text)) == bool(expected)
    gate = PatternGate(patterns)
    sent = "".join(map(gate.feed, text))
    assert text.startswith(sent)
    if expected:
        assert len(sent) <= expected.start()
    else:
        assert not gate.stalled


@pytest.mark.parametrize(
    "text", ["a" * 60_000, " " * 20_000, "\n" * 20_000], ids=["token", "spaces", "lines"]
)
def test_patterns_that_would_backtrack_for_ever_finish(text):
    rails = railed(
        "ok", input=["regex check input"], settings=regexes(r"(a+)+b", r"\s*\s*\s*x(?=y)", r"\w+@\w+")
    )
    assert rails.generate(text) == "ok"


def test_a_pattern_that_must_backtrack_and_takes_too_long_blocks(monkeypatch):
    monkeypatch.setattr(user_pattern, "BACKTRACKING_SECONDS", 0.01)
    rails = railed("ok", input=["regex check input"], settings=regexes(r"^(a|aa)+\1(?=b)"))
    assert rails.generate("a" * 200) == INTERNAL_ERROR


def test_case_huge_counts_and_other_scripts_work():
    settings = regexes(r"\bсекрет\b", "x{1500}", "(?:(?:y{900}){900})z", case_insensitive=True)
    rails = railed("ok", "ok", input=["regex check input"], settings=settings)
    texts = ("это СЕКРЕТ!", "X" * 1500, "секреты", "x" * 1499)
    assert [rails.generate(text) for text in texts] == [REFUSAL, REFUSAL, "ok", "ok"]
