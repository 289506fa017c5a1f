"""Chooses among heads that want different things."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import Any

from agentguard.colang.diagnostics import ColangRuntimeError
from agentguard.colang.v2.event_queue import EventQueue
from agentguard.colang.v2.instances import MAX_SCORES, ActionInstance, Event, Head, Scores, Status
from agentguard.colang.v2.state import ProgramState
from agentguard.colang.v2.stepper import Stepper
from agentguard.colang.v2.syntax.program import Verb


def strength(head: Head) -> Scores:
    """Compared from the left. A chain of matches is no weaker for being shorter."""
    return head.scores + (1.0,) * (MAX_SCORES - len(head.scores))


def reaction_order(head: Head) -> tuple[Any, ...]:
    flow = head.flow
    return -flow.definition.loop_priority, flow.position, head.branch


def strongest(state: ProgramState, ranked: Sequence[Head], differs: Callable[[Head, Head], bool]) -> Head:
    """The seed breaks a tie between equal chains, and is drawn on only if the choice matters."""
    first, *others = takewhile(lambda head: head.scores == ranked[0].scores, ranked)
    return (
        state.random().choice([first, *others]) if any(differs(first, other) for other in others) else first
    )


def _ranked(heads: Iterable[Head]) -> list[Head]:
    return sorted(heads, key=strength, reverse=True)


class ConflictResolver:
    def __init__(self, state: ProgramState, queue: EventQueue, stepper: Stepper) -> None:
        self._state = state
        self._queue = queue
        self._stepper = stepper

    def choose_branch(self) -> None:
        """Moves on the branch that has waited longest, or the better one that its flow has."""
        head = self._queue.finishers.popleft()
        if not head.is_alive:
            return
        if not head.is_done:
            self._stepper.complete(head)
            return
        rivals = _ranked(rival for rival in head.flow.heads if rival.has_all_events)
        best = strongest(self._state, rivals, lambda one, other: True)
        if best is head:
            self._stepper.win(head)
            return
        for rival in rivals:
            rival.is_alive = rival is best

    def resolve_conflicts(self) -> None:
        by_loop: dict[str, dict[Head, Event]] = {}
        for head, event in self._queue.senders:
            try:
                if head.is_alive:
                    event = event or self._stepper.event_of(head)
                    by_loop.setdefault(head.flow.loop, {})[head] = event
            except ColangRuntimeError as error:
                self._stepper.crash(head.flow, error)
        self._queue.senders = []
        verdicts = [verdict for events in by_loop.values() for verdict in self._send_one(events)]
        for head, has_won in verdicts:
            if head.is_alive:
                (self._stepper.proceed if has_won else self._stepper.fail)(head)

    def _send_one(self, events: dict[Head, Event]) -> list[tuple[Head, bool]]:
        """Of the events that one loop wants to send, one goes out. The flows that agree on it share it."""
        state = self._state

        def differs(one: Head, other: Head) -> bool:
            return one is not other and _intention(state, events[one]) != _intention(state, events[other])

        # A conflict in another loop may have ended a flow. Its event still goes out, but no action starts.
        wanting = (head for head in events if head.is_alive or head.terms[head.started].verb is Verb.SEND)
        if not (heads := _ranked(wanting)):
            return []
        best = strongest(state, heads, differs)
        heads.sort(key=lambda head: head is not best)
        event, verdicts = events[best], [(head, not differs(best, head)) for head in heads]
        starters = [
            head for head, has_won in verdicts if has_won and head.terms[head.started].verb is not Verb.SEND
        ]
        if started := re.fullmatch(r"Start(\w+Action)", event.name):
            uid = str(event.arguments.get("action_uid") or state.new_uid())
            event.subject = action = ActionInstance(uid, started[1], event.arguments)
            event.arguments = event.arguments | {"action_uid": uid}
            for head in starters:
                state.actions[uid] = action
                action.holders += action not in head.flow.held
                head.flow.held[action] = True
                self._stepper.take(head, action)
        elif (running := state.actions.get(str(event.arguments.get("action_uid")))) and (
            event.name == f"Stop{running.name}"
        ):
            event.subject, running.status = running, Status.STOPPING
        self._queue.count(best.flow, is_outgoing=True)
        self._queue.outgoing.append(event)
        for head, has_won in verdicts:
            if not has_won:
                self._queue.outbid.update(head.flow.lineage())
                if head.is_alive and not head.flow.group.is_race:
                    self._stepper.fail(head)
        return verdicts


def _intention(state: ProgramState, event: Event) -> tuple[Any, ...]:
    """Two checks of different messages are different actions, though both read the message from a global."""
    return event.name, event.arguments, state.owned_globals(event.sender) if event.sender else None
