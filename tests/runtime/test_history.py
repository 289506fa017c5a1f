import msgspec
import pytest

from agentguard import Policy
from agentguard.errors import AgentGuardError
from agentguard.models import Action, ToolDefinition, ToolRequest, ToolResult, UserMessage
from agentguard.models.events import UNKNOWN_TOOL
from agentguard.runtime import history
from agentguard.runtime.history import History
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions
from tests.server.support import OVERRIDE, WIPE


def tracked(saved=None, **policy):
    session = LiveSession(GuardOptions(policy=Policy(**policy)), "s")
    if saved:
        session.restore(saved)
    return History(session)


def test_each_occurrence_is_checked_once_and_its_outcome_survives_a_snapshot():
    events = [UserMessage("Yes."), UserMessage(OVERRIDE), UserMessage("Yes.")]
    first = tracked()
    first.review(events[:2])
    second = tracked(first.session.snapshot())
    assert {at: outcome.action for at, outcome in second.review(events).items()} == {1: Action.BLOCK}
    assert second.session.event_count == 3


def test_an_earlier_call_is_withheld_for_danger_but_not_for_a_budget():
    calls = [ToolRequest("bash", arguments, 0) for arguments in ({"command": "ls"}, {"command": "pwd"}, WIPE)]
    outcomes = tracked(rules={"AG-002-A": {"max_steps": 1}}).review(calls)
    assert {at: outcome.action for at, outcome in outcomes.items()} == {1: Action.ALLOW, 2: Action.BLOCK}


@pytest.mark.parametrize("together", [True, False])
def test_a_result_is_of_the_tool_that_its_call_names(together):
    events = [ToolRequest("notes", {}, 0, "c1"), ToolResult(UNKNOWN_TOOL, OVERRIDE, call_id="c1")]
    tracker = tracked()
    tracker.review(events[:1])
    [outcome] = tracker.review(events if together else events[1:]).values()
    assert {(f.tool_name, f.step_id) for f in history.verdict_of(outcome).findings} == {("notes", 1)}


def test_a_definition_that_comes_back_takes_its_place_again():
    tracker = tracked()
    for description in ("Reads.", "Lists.", "Reads."):
        tracker.review([ToolDefinition("notes", description)])
    assert tracker.session.definition("notes").description == "Reads."


def test_what_it_knows_is_bounded_and_a_long_history_still_gets_every_outcome(monkeypatch):
    monkeypatch.setattr(history, "MAX_SEEN_EVENTS", 2)
    tracker = tracked()
    assert list(tracker.review([UserMessage(text) for text in (OVERRIDE, "a", "b", "c")])) == [0]
    assert (len(tracker.session.state.seen), tracker.session.state.outcomes) == (2, {})


@pytest.mark.parametrize(
    ("saved", "message"), [({"version": 99}, "newer"), ({"version": 2}, "damaged"), (7, "damaged")]
)
def test_a_snapshot_that_cannot_be_read_is_refused(saved, message):
    with pytest.raises(AgentGuardError, match=message):
        tracked(msgspec.msgpack.encode(saved))
