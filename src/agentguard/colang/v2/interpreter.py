"""The event loop: takes events in, lets every flow react, and gives back the events that go out."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from agentguard.colang.diagnostics import NOWHERE, ColangRuntimeError
from agentguard.colang.v2 import history
from agentguard.colang.v2.commands import Commands
from agentguard.colang.v2.conflicts import ConflictResolver, reaction_order
from agentguard.colang.v2.event_queue import EventQueue, Runaway
from agentguard.colang.v2.functions import running
from agentguard.colang.v2.generated import MAX_GENERATED_WORK
from agentguard.colang.v2.instances import (
    ActionInstance,
    Activation,
    Event,
    FlowInstance,
    Head,
    Status,
    extended,
)
from agentguard.colang.v2.lifetimes import Lifetimes
from agentguard.colang.v2.matching import ENDINGS, IMPOSSIBLE, NO_MATCH, UNHANDLED, fit, keys_of
from agentguard.colang.v2.state import MAIN_LOOP, ProgramState
from agentguard.colang.v2.stepper import Stepper
from agentguard.colang.v2.syntax.program import FlowDefinition


class FlowInterpreter:
    """Serves one call from outside. Its limits count across everything fed to it."""

    def __init__(self, state: ProgramState) -> None:
        self.state = state
        state.generated_work.left = MAX_GENERATED_WORK
        self.queue = EventQueue(state.program.size)
        self._lifetimes = Lifetimes(state, self.queue)
        self._stepper = Stepper(state, self.queue, self._lifetimes)
        self._commands = Commands(state, self.queue, self._lifetimes, self._stepper)
        self._resolver = ConflictResolver(state, self.queue, self._stepper)

    def wake(self) -> list[Event]:
        """Starts the program, or `main` again if it has ended."""
        state = self.state
        if not state.serial:
            flows = state.program.flows
            for definition in sorted(flows.values(), key=lambda flow: flow.name == "main"):
                if definition.is_active or definition.name == "main":
                    state.activations[definition.name] = [
                        Activation(definition.name, {}, MAIN_LOOP, (), is_due=True)
                    ]
        outgoing = self._settle()
        for activation in [each for active in state.activations.values() for each in active if each.is_due]:
            activation.is_due = False
            self._lifetimes.restarts.append((activation, ()))
            outgoing += self._settle()
        return outgoing + self.feed(map(_echo, outgoing))

    def start_alone(self, name: str, arguments: dict[str, Any]) -> FlowInstance:
        """Starts one flow in place of the program. `wake` then gives its events."""
        state, token = self.state, running.set(self.state)
        caller = FlowInstance(state.new_uid(), FlowDefinition("", NOWHERE), MAIN_LOOP)
        flow = self._lifetimes.create(state.program.flows[name], arguments, state.new_uid(), caller)
        try:
            self._stepper.begin(flow, ())
        finally:
            running.reset(token)
        return flow

    def feed(self, events: Iterable[Event]) -> list[Event]:
        """What goes out also comes back in, since flows may be waiting for it."""
        pending, outgoing = deque(events), []
        while pending:
            event = pending.popleft()
            self._notice(event)
            self.queue.scored.clear()
            self.queue.queue.append(event)
            sent = self._settle()
            outgoing += sent
            pending += map(_echo, sent)
        return outgoing

    def _notice(self, event: Event) -> None:
        state, uid = self.state, event.arguments.get("action_uid")
        if event.name == "ContextUpdate" and isinstance(data := event.arguments.get("data"), dict):
            state.globals.update(data)
        if isinstance(uid, str) and (action := state.actions.get(uid)):
            event.subject = action
            if event.name.startswith(action.name):
                action.reported |= event.arguments
            if event.name == f"{action.name}Finished":
                action.status = Status.FINISHED
                del state.actions[uid]
            elif event.name == f"{action.name}Started" and action.status is Status.STARTING:
                action.status = Status.STARTED
        elif isinstance(uid, str) and "UserAction" in event.name and not event.subject:
            # No flow started it, but one can follow it with `match $event.action.Finished()`.
            name, stage = event.name.split("UserAction", 1)
            status = Status.FINISHED if stage == "Finished" else Status.STARTED
            event.subject = ActionInstance(uid, f"{name}UserAction", {}, status, dict(event.arguments))

    def _settle(self) -> list[Event]:
        """Internal events come first, then the winners of `or` groups, and only then events that go out."""
        queue, token = self.queue, running.set(self.state)
        try:
            while True:
                if queue.is_storm:
                    self._end_storm()
                elif self._lifetimes.restarts:
                    self._commands.start_instance(*self._lifetimes.restarts.pop())
                elif queue.failures:
                    if (head := queue.failures.pop(0)).is_alive:
                        self._stepper.fail(head)
                elif queue.queue:
                    self._dispatch(queue.queue.popleft())
                elif queue.finishers:
                    self._resolver.choose_branch()
                elif queue.senders:
                    self._resolver.resolve_conflicts()
                else:
                    outgoing, queue.outgoing = queue.outgoing, []
                    return outgoing
        finally:
            running.reset(token)

    def _dispatch(self, event: Event) -> None:
        history.record(self.state, event)
        is_obeyed = False
        if event.name == "StartFlow":
            is_obeyed = self._commands.start_flow(event)
        elif event.name in ("StopFlow", "FinishFlow"):
            is_obeyed = self._commands.end_flows(event)
        elif event.name in ENDINGS and isinstance(event.subject, FlowInstance):
            event.subject.is_announced = True
        reactions = self._reactions(event)
        idle = self.state.loops.keys() - {head.flow.loop for head, _, score in reactions if score > NO_MATCH}
        self._react(event, reactions)
        if not is_obeyed and event.name != UNHANDLED:
            self._report_unhandled(event, idle)  # a flow may have begun to wait for this just now

    def _react(self, event: Event, reactions: list[tuple[Head, int, float]]) -> None:
        """Flows that it fails end first. Then the best matches go on, and last those that catch a failure."""
        failing = [head for head, _, score in reactions if score == IMPOSSIBLE]
        for head in failing:
            if head.is_alive and not head.flow.group.is_race:
                head.scores = ()
                self._stepper.fail(head)
        for head, index, score in sorted(
            reactions, key=lambda reaction: -reaction[2] * reaction[0].flow.priority
        ):
            if score > NO_MATCH and head.is_alive and index in head.waits:
                # A check on the way to a reply must not wipe out how well the flow matched the user.
                subject = head.subjects.get(index)
                is_check = isinstance(subject, ActionInstance) and subject.is_local
                head.scores = extended(head.scores if is_check else event.scores, score * head.flow.priority)
                self.queue.scored.add(head)
                self._stepper.handle(head, index, event)
        for head in failing:
            if head.is_alive:
                head.scores = head.scores if head in self.queue.scored else ()
                self._stepper.fail(head)

    def _reactions(self, event: Event) -> list[tuple[Head, int, float]]:
        reactions = []
        for head, index in [wait for key in keys_of(event) for wait in self.state.listeners.get(key, ())]:
            try:
                score = fit(self.state, head, index, event) if head.is_alive else NO_MATCH
            except ColangRuntimeError as error:
                self._stepper.crash(head.flow, error)
                continue
            if score != NO_MATCH:
                reactions.append((head, index, score))
        if len(reactions) > 1:
            reactions.sort(key=lambda reaction: (reaction_order(reaction[0]), reaction[1]))
        return reactions

    def _report_unhandled(self, event: Event, loops: set[str]) -> None:
        listeners = self.state.listeners
        if f"{UNHANDLED} {event.name}" not in listeners and UNHANDLED not in listeners:
            if event.name == "StartFlow":
                self._commands.refuse_start(event)
        elif loops:
            details = event.arguments | {"event": event.name, "loop_ids": loops}
            self.queue.queue.appendleft(Event(UNHANDLED, details, event.scores))

    def _end_storm(self) -> None:
        names, reason = self.queue.blame()
        for name in names:
            flows = [flow for flow in self.state.flows.values() if flow.definition.name == name]
            definition = self.state.definition(name)
            if definition and name == names[0]:
                self.queue.report(FlowInstance("", definition, ""), Runaway(reason))
            for flow in flows:
                self._lifetimes.end(flow, Status.FAILED, (), restart_later=True)
        for activation, _ in self._lifetimes.restarts:
            activation.is_due |= activation.name in names
        self._lifetimes.restarts = [restart for restart in self._lifetimes.restarts if not restart[0].is_due]


def _echo(event: Event) -> Event:
    return Event(event.name, event.arguments, subject=event.subject)
