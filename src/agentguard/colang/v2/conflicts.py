"""Chooses among heads that want different things."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from agentguard.colang.v2.event_queue import EventQueue
from agentguard.colang.v2.instances import ActionInstance, Event, FlowInstance, Head, Scores, Status
from agentguard.colang.v2.state import ProgramState
from agentguard.colang.v2.stepper import Stepper
from agentguard.colang.v2.syntax.program import Verb

MAX_SCORES = 32


def extended(scores: Scores, score: float) -> Scores:
    """Rounded, so that 0.9 * 0.9 ties with 0.9 ** 2."""
    return (*scores, round(score, 12)) if len(scores) < MAX_SCORES else scores


def strength(head: Head) -> Scores:
    """Compared from the left. A chain of matches is no weaker for being shorter."""
    return head.scores + (1.0,) * (MAX_SCORES - len(head.scores))


def reaction_order(head: Head) -> tuple[Any, ...]:
    flow = head.flow
    return (
        [-score for score in strength(head)],
        -flow.definition.loop_priority,
        flow.position,
        flow.uid,
        head.branch,
    )


def strongest(state: ProgramState, heads: Sequence[Head], differs: Callable[[Head, Head], bool]) -> Head:
    """The seed breaks a tie, and is drawn on only if the choice matters."""
    if len(heads) == 1:
        return heads[0]
    best = max(map(strength, heads))
    first, *others = (head for head in heads if strength(head) == best)
    return (
        state.random().choice([first, *others]) if any(differs(first, other) for other in others) else first
    )


class ConflictResolver:
    def __init__(self, state: ProgramState, queue: EventQueue, stepper: Stepper) -> None:
        self._state = state
        self._queue = queue
        self._stepper = stepper

    def choose_branches(self) -> None:
        by_flow: dict[FlowInstance, list[Head]] = {}
        for head in self._queue.finishers:
            by_flow.setdefault(head.flow, []).append(head)
        self._queue.finishers = []
        for heads in by_flow.values():
            if alive := [head for head in heads if head.is_alive]:
                self._stepper.win(strongest(self._state, alive, lambda one, other: True))

    def resolve_conflicts(self) -> None:
        by_loop: dict[str, dict[Head, Event]] = {}
        for head, event in self._queue.senders:
            by_loop.setdefault(head.flow.loop, {})[head] = event
        self._queue.senders = []
        verdicts = [verdict for events in by_loop.values() for verdict in self._send_one(events)]
        for head, has_won in sorted(verdicts, key=lambda verdict: verdict[1]):
            if head.is_alive:
                (self._stepper.proceed if has_won else self._stepper.fail)(head)

    def _send_one(self, events: dict[Head, Event]) -> list[tuple[Head, bool]]:
        """Of the events that one loop wants to send, one goes out. The flows that agree on it share it."""
        state = self._state

        def differs(one: Head, other: Head) -> bool:
            return one is not other and _intention(state, events[one]) != _intention(state, events[other])

        if not (heads := [head for head in events if head.is_alive]):
            return []
        best = strongest(state, heads, differs)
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
        return verdicts


def _intention(state: ProgramState, event: Event) -> tuple[Any, ...]:
    """Two checks of different messages are different actions, though both read the message from a global."""
    return event.name, event.arguments, state.owned_globals(event.sender) if event.sender else None
