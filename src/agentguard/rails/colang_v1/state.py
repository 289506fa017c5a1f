"""Where the flows stand between turns: in the turn's memory, and in an event for `state=`."""

from collections.abc import Mapping

from agentguard.colang.v1 import Flow
from agentguard.colang.v1 import state as saved
from agentguard.colang.v1.interpreter import Thread
from agentguard.rails.errors import InvalidStateError
from agentguard.rails.pipeline.turn import Turn

EVENT = "DialogState"
VERSION = 1


def recall_flows(turn: Turn, flows: Mapping[str, Flow]) -> list[Thread]:
    data = turn.memory
    if data is None:
        # Not among this turn's own events, where an `event` message could have put one.
        earlier = (turn.events[index] for index in reversed(range(turn.first_event)))
        event = next(
            (event for event in earlier if event["type"] == EVENT), {"version": VERSION, "threads": []}
        )
        if event.get("version") != VERSION:
            raise InvalidStateError("this state is from a newer AgentGuard. Upgrade AgentGuard.")
        data = event.get("threads")
    try:
        return saved.restore(data, flows)
    except ValueError:
        raise InvalidStateError(f"the state's {EVENT} event is damaged. Pass it back unchanged.") from None


def remember_flows(turn: Turn, threads: list[Thread]) -> None:
    turn.memory = saved.save(threads)
    turn.emit(EVENT, version=VERSION, threads=turn.memory)


def forget_flows(turn: Turn) -> None:
    remember_flows(turn, [])
