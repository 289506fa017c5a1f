"""The events that say that a flow tagged as an intent or an action has finished."""

from collections.abc import Iterator
from typing import Any

from agentguard.colang.diagnostics import ColangRuntimeError
from agentguard.colang.v2.event_queue import EventQueue
from agentguard.colang.v2.instances import Event, FlowInstance, Scores
from agentguard.colang.v2.state import FlowVariables, ProgramState

_LOGS = {
    "user_intent": "UserIntentLog",
    "bot_intent": "BotIntentLog",
    "user_action": "UserActionLog",
    "bot_action": "BotActionLog",
}


def log_events(state: ProgramState, queue: EventQueue, flow: FlowInstance, scores: Scores) -> list[Event]:
    events, parameter = [], next(map(flow.arguments.get, flow.definition.parameters), None)
    for tag, name in _LOGS.items():
        try:
            if not (value := _tag(state, flow, tag)):
                continue
            details = (
                {"flow_id": value, "parameter": None}
                if isinstance(value, str)
                else {"flow_id": flow.definition.name, "parameter": parameter}
            )
            if tag.endswith("_action"):
                details["intent_flow_id"] = intent_of(state, flow)
            events.append(Event(name, details, scores))
        except ColangRuntimeError as error:
            queue.report(flow, error)
    return events


def intent_of(state: ProgramState, flow: FlowInstance) -> str | None:
    """The name of the nearest intent that started or activated the flow, directly or not."""
    for outer in _callers(state, flow):
        for party in ("bot", "user"):
            if value := _tag(state, outer, f"{party}_intent"):
                return value if isinstance(value, str) else outer.definition.name
            if f"logging marked {party} intent flows" in state.activations and (
                outer.definition.is_intent_of(party)
            ):
                return outer.definition.name
    return None


def _callers(state: ProgramState, flow: FlowInstance) -> Iterator[FlowInstance]:
    while caller := _activator(state, flow) if flow.activation else flow.parent:
        yield (flow := caller)


def _activator(state: ProgramState, flow: FlowInstance) -> FlowInstance | None:
    """Of the flows that hold the activation, the one that made it."""
    above = (each for each in state.flows.values() if each.position == flow.position[:-1])
    return next((each for each in above if flow.activation in each.held), None) if flow.position else None


def _tag(state: ProgramState, flow: FlowInstance, tag: str) -> Any:
    value = flow.definition.meta.get(tag)
    return value.evaluate(FlowVariables(state, flow)) if value else None
