import asyncio

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from agentguard.colang.diagnostics import ColangSyntaxError
from agentguard.colang.v2.syntax.parser import parse
from agentguard.errors import InputError
from tests.colang.v2 import player, strategies
from tests.colang.v2.bots import bot, elsewhere


@settings(max_examples=300)
@given(strategies.texts)
def test_any_text_is_a_program_or_a_syntax_error_with_its_place(text):
    try:
        parse(text, "bot.co")
    except ColangSyntaxError as error:
        source, line, column = error.place
        assert source == "bot.co"
        assert 1 <= line <= text.count("\n") + text.count("\r") + 1
        assert column >= 1


@settings(max_examples=100)
@given(strategies.texts)
def test_any_text_that_loads_also_runs(text):
    try:
        rails = bot(text, completions=["x"] * 60)
    except InputError:
        return
    _, state = rails.process_events([{"type": "UtteranceUserActionFinished", "final_transcript": "hi"}])
    rails.process_events([{"type": "Ping"}], elsewhere(state))


@settings(max_examples=50, phases=[Phase.generate])  # shrinking a failure takes minutes
@given(strategies.programs(), strategies.steps, st.integers(0, 9))
def test_saving_and_restoring_changes_neither_events_nor_state(colang, steps, seed):
    def played(pass_on):
        states = []

        def between_calls(state):
            states.append(elsewhere(state))
            return pass_on(state)

        case = player.Case("", colang, steps, [], False)
        events = asyncio.run(
            player.play(player.add_actions(bot(colang)), case, between_calls, {"seed": seed})
        )
        return events, states

    assert played(elsewhere) == played(lambda state: state)
