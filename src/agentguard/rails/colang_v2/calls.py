"""Runs the Python function behind an action, and reports the result as events."""

import re
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from typing import Any, NamedTuple

from agentguard.colang.v2.commands import ENVELOPE
from agentguard.colang.v2.instances import ActionInstance, Event, FlowInstance
from agentguard.colang.v2.state import ProgramState
from agentguard.rails.errors import ActionError, LLMCallException
from agentguard.rails.pipeline import runner
from agentguard.rails.pipeline.turn import Turn

_BOOKKEEPING = (
    r"(Start)?((Tool)?(In|Out)put|Retrieval)Rails?(Finished)?|.*InternalSystemAction.*|Bot(Message|Intent)"
)


class ActionState(NamedTuple):
    """What an action's `state` parameter receives."""

    state: ProgramState
    flow: FlowInstance

    @property
    def context(self) -> dict[str, Any]:
        return self.state.globals


async def run_action(
    turn: Turn, call: ActionState, action: ActionInstance, failures: list[ActionError]
) -> list[Event]:
    """The events that the function asked for, then the one that finishes the action."""
    fork, known = turn.fork(), len(turn.events)
    fork.context |= call.state.globals | call.state.owned_globals(call.flow)
    fork.memory = call
    value = None
    is_rail = action.name == "RunBuiltInRailAction"
    try:
        with nullcontext() if is_rail else fork.activity("dialog", call.flow.definition.name):
            value = await runner.execute(fork, action.name, action.arguments)
        action.has_raised = fork.stopped
    except ActionError as error:
        if isinstance(error.__cause__, LLMCallException):
            raise error.__cause__ from None
        failures.append(error)
        action.has_raised = True
    asked = [event for event in fork.events[known:] if not is_bookkeeping(event["type"])]
    turn.events += (event for event in fork.events[known:] if is_bookkeeping(event["type"]))
    return [*incoming(asked), finished(action, return_value=detached(value))]


def finished(action: ActionInstance, **details: Any) -> Event:
    about = {"action_uid": action.uid, "action_name": action.name, "is_success": not action.has_raised}
    return Event(
        f"{action.name}Finished", about | {"status": "failed" if action.has_raised else "success"} | details
    )


def is_tool(action_name: str) -> bool:
    """As against speech, gestures, timers and screens, which only the application's front can do."""
    return not action_name.endswith(("BotAction", "SceneAction", "UserAction"))


def is_bookkeeping(name: str) -> bool:
    """Whether the pipeline wrote this event for its log."""
    return re.fullmatch(_BOOKKEEPING, name) is not None


def payload_of(event: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in event.items() if key not in ENVELOPE and key != "action_uid"}


def incoming(events: Iterable[Mapping[str, Any]]) -> list[Event]:
    return [
        Event(event["type"], {key: detached(event[key]) for key in event if key != "type"})
        for event in events
    ]


def detached(value: Any, depth: int = 100) -> Any:
    """Flows can change a list or a dict, which must not be one that the application or another user holds."""
    if depth and type(value) is dict:
        return {key: detached(item, depth - 1) for key, item in value.items()}
    if depth and type(value) is list:
        return [detached(item, depth - 1) for item in value]
    return set(value) if type(value) is set else value
