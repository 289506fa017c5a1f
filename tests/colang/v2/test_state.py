import json
import subprocess
import sys

import pytest

from agentguard.rails.errors import InvalidStateError
from tests.colang.v2.bots import bot, elsewhere, replies, user
from tests.support import ROOT

COUNTER = """
import core
flow main
  $words = []
  while True
    $word = await user said something
    ($words.append($word))
    bot say " ".join($words)
"""


def test_a_conversation_resumes_in_another_process():
    state = bot(COUNTER).generate("one", state={}).state
    script = (
        "import sys; from tests.colang.v2.bots import bot; "
        f"print(bot({COUNTER!r}).generate('two', state=sys.stdin.read()).response)"
    )
    run = subprocess.run(
        [sys.executable, "-c", script],
        input=json.dumps(state),
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    assert run.stdout == "one two\n"


def test_one_state_can_be_continued_twice():
    rails = bot(COUNTER)
    state = rails.generate("a", state={}).state
    assert [rails.generate(word, state=state).response for word in "bcd"] == ["a b", "a c", "a d"]


def test_without_state_the_history_finds_its_conversation():
    rails = bot(COUNTER)
    history = [user("a"), rails.generate(messages=[user("a")])]
    assert rails.generate(messages=[user("z")])["content"] == "z"
    assert [rails.generate(messages=[*history, user(word)])["content"] for word in "bc"] == ["a b", "a c"]
    assert bot(COUNTER).generate(messages=[*history, user("b")])["content"] == "b"


def test_values_survive_a_json_library_that_has_one_kind_of_number():
    rails = bot("""
        import core
        flow main
          $cycle = []
          ($cycle.append($cycle))
          $values = [1.0, 2 ** 70 + 1, float("inf"), {1: (2, 3)}, {"a"}, "\\ud800"]
          $same = $values
          user said something
          user said something
          ($same.append(1))
          bot say "{$values} {len($cycle[0][0])}"
    """)
    text = json.dumps(elsewhere(rails.generate("a", state={}).state))
    state = json.loads(text, parse_int=lambda digits: int(float(digits)), parse_float=pytest.fail)
    assert replies(rails, "b", state=state) == [
        f"[1.0, {2**70 + 1}, inf, {{1: (2, 3)}}, {{'a'}}, '\\ud800', 1] 1"
    ]


def test_state_does_not_grow_with_finished_flows():
    rails = bot(
        """
        import core
        import llm
        flow main
          activate llm continuation
          activate greeting
        flow greeting
          user said "hi"
          bot say "hello"
        """,
        completions=["user chatted", 'bot action: bot say "Yes."'] * 100,
    )
    state, sizes = {}, []
    for text in ["hi", "tea?"] * 100:
        response = rails.generate(text, state=state)
        assert response.response == ("hello" if text == "hi" else "Yes.")
        sizes.append(len(json.dumps(state := response.state)))
    assert sizes[199] <= sizes[59] * 1.01  # by then the history for prompts is full; counters gain digits


def test_a_seed_fixes_ties_and_random_numbers():
    rails = bot(
        "import core\nflow main\n  user said something\n  bot say 'a' or bot say \"b{randint(1000)}\""
    )
    runs = [[replies(rails, "hi", state={"seed": seed})[0] for seed in range(12)] for _ in range(2)]
    assert runs[0] == runs[1]
    assert {reply[0] for reply in runs[0]} == {"a", "b"}


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def test_damage_anywhere_in_a_state_is_refused():
    rails = bot(COUNTER)
    state = elsewhere(rails.generate("a", state={}).state)
    for holder, key in _places(state):
        if key != "id":
            sound, holder[key] = holder[key], 7777
            with pytest.raises(InvalidStateError):
                rails.generate("b", state=state)
            holder[key] = sound
    assert replies(rails, "b", state=state) == ["a b"]


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ("{", "not JSON"),
        ([1], "must be {}"),
        ({"version": 1, "events": []}, "from Colang 2.x"),
        ({"colang_version": "2.x", "version": 2}, "Upgrade AgentGuard"),
        ({"colang_version": "2.x", "version": 1}, "damaged"),
        ({"seed": "7"}, "whole number"),
    ],
)
def test_what_is_not_a_state_is_refused(state, message):
    with pytest.raises(InvalidStateError, match=message):
        bot(COUNTER).generate("a", state=state)


def test_new_wording_keeps_a_state_and_new_steps_do_not():
    state = bot(COUNTER).generate("a", state={}).state
    assert replies(bot(COUNTER.replace('" "', '"+"')), "b", state=state) == ["a+b"]
    with pytest.raises(InvalidStateError, match="the flow 'main' has changed"):
        replies(bot(COUNTER.replace("bot say", "bot ask")), "b", state=state)
