"""How flows, activations and actions begin and end. Nothing outlives the flows that hold it."""

from collections.abc import Iterable
from typing import Any

from agentguard.colang.diagnostics import ColangRuntimeError
from agentguard.colang.v2.event_queue import EventQueue, Runaway
from agentguard.colang.v2.instances import (
    ActionInstance,
    Activation,
    Event,
    FlowInstance,
    Head,
    Scores,
    Status,
)
from agentguard.colang.v2.logs import log_events
from agentguard.colang.v2.state import MAIN_LOOP, FlowVariables, ProgramState
from agentguard.colang.v2.syntax.program import FlowDefinition

MAX_FLOW_DEPTH = 200
MAX_RUNNING_FLOWS = 100_000


class Lifetimes:
    def __init__(self, state: ProgramState, queue: EventQueue) -> None:
        self._state = state
        self._queue = queue
        self.restarts: list[tuple[Activation, Scores]] = []

    def create(
        self,
        definition: FlowDefinition,
        arguments: dict[str, Any],
        uid: str,
        origin: FlowInstance | Activation,
    ) -> FlowInstance:
        state = self._state
        loop = state.new_uid() if definition.loop == "NEW" else definition.loop or origin.loop
        flow = FlowInstance(uid, definition, loop, origin.position, dict(arguments))
        if "context" not in definition.parameters and type(arguments.get("context")) is dict:
            flow.variables = flow.arguments.pop("context")
        flow.variables.update(item for item in arguments.items() if item[0] in definition.parameters)
        if isinstance(origin, Activation):
            flow.activation = origin
            origin.instances.append(flow)
        elif not origin.has_ended:
            flow.parent, flow.position = origin, state.new_position(origin)
            origin.held[flow] = any(index == head.started for head, index in state.listeners.get(uid, ()))
        state.add_flow(flow)
        return flow

    def bind(self, flow: FlowInstance) -> None:
        """Gives the parameters that were left out their defaults."""
        definition, scope = flow.definition, FlowVariables(self._state, flow)
        if len(flow.position) > MAX_FLOW_DEPTH:
            raise Runaway(f"flows are nested over {MAX_FLOW_DEPTH} deep. Use `while` in place of recursion.")
        if len(self._state.flows) > MAX_RUNNING_FLOWS:
            raise Runaway(f"over {MAX_RUNNING_FLOWS:,} flows are running. Stop those that are done with.")
        if any(name.isdigit() for name in flow.arguments):
            raise ColangRuntimeError(f"it takes {len(definition.parameters)} parameters, and was given more.")
        for name, default in (definition.outputs | definition.parameters).items():
            if name not in flow.arguments or name not in definition.parameters:
                flow.variables[name] = default.evaluate(scope) if default else None
        flow.arguments = flow.arguments | {name: flow.variables[name] for name in definition.parameters}

    def activate(
        self, definition: FlowDefinition, arguments: dict[str, Any], holder: FlowInstance | None
    ) -> Activation | None:
        """None if it was active already. Without a holder, it stays active for good."""
        defaults = {
            name: value.evaluate({})
            for name, value in definition.parameters.items()
            if value and not value.names
        }
        arguments = defaults | arguments
        active = self._state.activations.setdefault(definition.name, [])
        if known := next((each for each in active if each.arguments == arguments), None):
            if holder and known not in holder.held:
                holder.held[known] = False
                known.holders += 1
            return None
        loop, position = (holder.loop, self._state.new_position(holder)) if holder else (MAIN_LOOP, ())
        active.append(activation := Activation(definition.name, arguments, loop, position))
        if holder:
            holder.held[activation] = False
        return activation

    def deactivate(self, activation: Activation) -> None:
        active = self._state.activations.get(activation.name, [])
        if activation in active:
            active.remove(activation)
            if not active:
                del self._state.activations[activation.name]
        activation.holders = 0
        for flow in list(activation.instances):
            self.end(flow, Status.FAILED, ())

    def announce_start(self, flow: FlowInstance, scores: Scores) -> None:
        if flow.status is Status.STARTING:
            flow.status = Status.STARTED
            self._queue.queue.append(flow_event("FlowStarted", flow, scores))

    def complete(self, flow: FlowInstance, scores: Scores) -> None:
        """An activated flow that never waited stays as it is, or it would restart for ever."""
        is_resting = flow.activation is not None and flow.status is Status.STARTING
        self.announce_start(flow, scores)
        if not is_resting:
            self.end(flow, Status.FINISHED, scores)

    def end(self, flow: FlowInstance, status: Status, scores: Scores, *, restart_later: bool = False) -> None:
        if flow.has_ended:
            return
        # A flow that failed by itself before it waited would only do the same again.
        is_stuck = flow.status is Status.STARTING and flow not in self._queue.outbid
        restart_later |= is_stuck or flow.definition.name == "main"
        flow.status = status
        self.drop_heads(flow)
        self.release_all(flow, flow.held)
        self._queue.queue.append(
            flow_event("FlowFinished" if status is Status.FINISHED else "FlowFailed", flow, scores)
        )
        if status is Status.FINISHED and flow.definition.meta:
            self._queue.queue += log_events(self._state, self._queue, flow, scores)
        self._state.remove_flow(flow)
        if flow.parent:
            flow.parent.held.pop(flow, None)
        if activation := flow.activation:
            activation.instances.remove(flow)
            if restart_later and not flow.has_successor:
                activation.is_due = True
            else:
                self._hand_over(flow, scores)
        flow.parent = flow.activation = None

    def start_successor(self, flow: FlowInstance, scores: Scores) -> None:
        """Not before the flow has waited once, or each new instance would do the same at once."""
        if flow.status is Status.STARTING:
            return
        if flow.activation:
            self._hand_over(flow, scores)
            return
        about = {"flow_id": flow.definition.name, "source_flow_instance_uid": flow.uid}
        self._queue.count(flow)
        self._queue.queue.appendleft(Event("StartFlow", flow.arguments | about, scores, sender=flow))

    def _hand_over(self, flow: FlowInstance, scores: Scores) -> None:
        """Asks for the next instance of an activated flow."""
        if flow.activation and flow.activation.holders and not flow.has_successor:
            flow.has_successor = True
            self._queue.count(flow)
            self.restarts.append((flow.activation, scores))

    def release_all(
        self, holder: FlowInstance, held: Iterable[FlowInstance | ActionInstance | Activation]
    ) -> None:
        """The actions of the flows under the holder stop before its own."""
        for each in sorted(held, key=lambda each: isinstance(each, ActionInstance)):
            self.release(holder, each)

    def release(self, holder: FlowInstance, held: FlowInstance | ActionInstance | Activation) -> None:
        if holder.held.pop(held, None) is None:
            return
        if isinstance(held, FlowInstance):
            self.end(held, Status.FAILED, ())
            return
        held.holders -= 1
        if held.holders:
            return
        if isinstance(held, Activation):
            self.deactivate(held)
        elif self._state.actions.pop(held.uid, None) and held.status is not Status.STOPPING:
            held.status = Status.STOPPING
            self._queue.outgoing.append(Event(f"Stop{held.name}", {"action_uid": held.uid}, subject=held))

    def drop_heads(self, flow: FlowInstance) -> None:
        for head in flow.heads:
            self.drop(head)
        flow.heads = []

    def drop(self, head: Head) -> None:
        head.is_alive = False
        for index in list(head.waits):
            self._state.stop_listening(head, index)


def flow_event(name: str, flow: FlowInstance, scores: Scores) -> Event:
    about = {
        "flow_id": flow.definition.name,
        "flow_instance_uid": flow.uid,
        "source_flow_instance_uid": flow.parent.uid if flow.parent else None,
    }
    return Event(name, flow.variables | about, scores, flow)
