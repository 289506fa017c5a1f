"""Carries out StartFlow, FinishFlow and StopFlow."""

from typing import Any

from agentguard.colang.diagnostics import ColangRuntimeError
from agentguard.colang.v2.event_queue import EventQueue
from agentguard.colang.v2.instances import Activation, Event, FlowInstance, Scores, Status
from agentguard.colang.v2.lifetimes import Lifetimes, flow_event
from agentguard.colang.v2.linking import undefined
from agentguard.colang.v2.state import ProgramState
from agentguard.colang.v2.stepper import Stepper
from agentguard.colang.v2.syntax.program import CONTROL

ENVELOPE = ("type", "uid", "event_created_at", "source_uid")


class Commands:
    def __init__(
        self, state: ProgramState, queue: EventQueue, lifetimes: Lifetimes, stepper: Stepper
    ) -> None:
        self._state = state
        self._queue = queue
        self._lifetimes = lifetimes
        self._stepper = stepper

    def refuse_start(self, event: Event) -> None:
        """No flow offers to define the missing one, so its caller would wait for ever."""
        message = undefined(str(event.arguments.get("flow_id")), self._state.program)
        for head, index in list(self._state.listeners.get(str(event.arguments.get("flow_instance_uid")), ())):
            error = ColangRuntimeError(message, head.terms[index].place)
            self._queue.report(head.flow, error)
            self._queue.failures.append(head)

    def start_flow(self, event: Event) -> bool:
        state, given = self._state, event.arguments
        definition = state.definition(str(given.get("flow_id")))
        if definition is None:
            return False
        source, sender = str(given.get("source_flow_instance_uid") or _main_uid(state)), event.sender
        parent = state.flows.get(source)
        if sender and sender.uid == source and sender.step == len(sender.definition.body):
            parent = sender  # it asked on its way out, so the new flow runs on alone
        uid = str(given.get("flow_instance_uid") or state.new_uid())
        if parent is None or uid in state.flows:  # the flow that asked has been stopped since
            return True
        arguments = definition.named(_parameters(event))
        if not given.get("activated"):
            self._stepper.begin(self._lifetimes.create(definition, arguments, uid, parent), event.scores)
            return True
        try:
            activation = self._lifetimes.activate(definition, arguments, parent)
        except ColangRuntimeError as error:
            self._stepper.crash(parent, error)
            return True
        if activation:
            self.start_instance(activation, event.scores, uid)
        else:
            self._queue.queue.append(
                flow_event("FlowStarted", FlowInstance(uid, definition, parent.loop), event.scores)
            )
        return True

    def start_instance(self, activation: Activation, scores: Scores, uid: str | None = None) -> None:
        if activation.holders and (definition := self._state.definition(activation.name)):
            uid = uid or self._state.new_uid()
            self._stepper.begin(
                self._lifetimes.create(definition, activation.arguments, uid, activation), scores
            )

    def end_flows(self, event: Event) -> bool:
        state, name, uid = (
            self._state,
            str(event.arguments.get("flow_id")),
            event.arguments.get("flow_instance_uid"),
        )
        if uid is not None:
            flows = [state.flows[str(uid)]] if str(uid) in state.flows else []
        else:
            flows = [flow for flow in state.flows.values() if flow.definition.name == name]
            flows = [
                flow for flow in flows if _has_arguments(flow, flow.definition.named(_parameters(event)))
            ]
        for flow in flows:
            if event.arguments.get("deactivate") and flow.activation:
                flow.activation.holders = 0
            activation, is_early = flow.activation, flow.status is Status.STARTING
            if activation and event.name == "FinishFlow":  # it stays active, so its activator goes on
                self._lifetimes.announce_start(flow, event.scores)
            status = Status.FINISHED if event.name == "FinishFlow" else Status.FAILED
            self._lifetimes.end(flow, status, event.scores, restart_later=is_early)
            if activation and not activation.holders:
                self._lifetimes.deactivate(activation)
        return bool(flows)


def _parameters(event: Event) -> dict[str, Any]:
    return {
        name: value for name, value in event.arguments.items() if name not in CONTROL and name not in ENVELOPE
    }


def _has_arguments(flow: FlowInstance, wanted: dict[str, Any]) -> bool:
    return all(name in flow.arguments and flow.arguments[name] == value for name, value in wanted.items())


def _main_uid(state: ProgramState) -> str | None:
    return next((flow.uid for main in state.activations.get("main", ()) for flow in main.instances), None)
