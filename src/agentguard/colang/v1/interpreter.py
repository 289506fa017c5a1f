"""Which flows are under way, where each stands, and whose step comes next.

The machine runs what needs no outside help: assignments, jumps and calls to subflows. Its driver asks for the
`leader`, carries out that thread's step, and reports back with `complete`, `spoke` and `handle`.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterable, Mapping, MutableMapping
from typing import Any

from msgspec import Struct

from agentguard.colang.diagnostics import ColangRuntimeError
from agentguard.colang.v1.program import (
    ANY,
    CallFlow,
    EventPattern,
    Execute,
    Flow,
    Generate,
    GoTo,
    Say,
    SetVariable,
    Step,
    Wait,
)

MAX_SILENT_STEPS = 100_000
MAX_CALL_DEPTH = 100
MAX_THREADS = 100

Event = Mapping[str, Any]


class StackFrame(Struct, eq=False):
    flow: Flow
    position: int = 0

    @property
    def has_ended(self) -> bool:
        return self.position >= len(self.flow.steps)


class Thread(Struct, eq=False):
    """A flow under way, with the subflows that it has called. It has ended when no frame is left."""

    flow: Flow
    frames: list[StackFrame]
    held_by: StackFrame | None = None  # of the flow or subflow that interrupted it

    @classmethod
    def of(cls, flow: Flow) -> Thread:
        return cls(flow, [StackFrame(flow)])

    @property
    def step(self) -> Step:
        frame = self.frames[-1]
        return frame.flow.steps[frame.position]

    @property
    def is_ready(self) -> bool:
        return bool(self.frames) and not self.held_by and not isinstance(self.step, Wait)

    @property
    def is_waiting(self) -> bool:
        return bool(self.frames) and not self.held_by and isinstance(self.step, Wait)


class FlowIndex:
    """A program's flows, indexed by what can start them."""

    def __init__(self, flows: Mapping[str, Flow], startable: Iterable[Flow] = ()) -> None:
        self.flows = flows
        self.awaited = {"UserIntent", "BotIntent"}.union(
            pattern.type
            for flow in flows.values()
            for step in flow.steps
            if isinstance(step, Wait)
            for pattern, _ in step.options
        )
        self._by_opening: dict[tuple[str, Any], dict[int, Flow]] = {}
        for rank, flow in enumerate(startable):
            for opening in _openings(flow):
                self._by_opening.setdefault(opening, {})[rank] = flow

    def candidates(self, event: Event) -> list[Flow]:
        """In the order of their definitions."""
        found: dict[int, Flow] = {}
        for opening in ((event["type"], str(event.get("intent"))), (event["type"], ANY), (ANY, ANY)):
            found |= self._by_opening.get(opening, {})
        return [found[rank] for rank in sorted(found)]


def _openings(flow: Flow) -> list[tuple[str, Any]]:
    match flow.steps[0] if flow.steps else None:
        case Wait(options=options):
            return [(pattern.type, str(pattern.fields.get("intent", ANY))) for pattern, _ in options]
        case Say(intent=intent):
            return [("BotIntent", intent)]
        case SetVariable() | GoTo() | CallFlow():  # where it first waits depends on the variables
            return [(ANY, ANY)]
    return []


class FlowScheduler:
    def __init__(
        self,
        flow_index: FlowIndex,
        context: MutableMapping[str, Any],
        constants: Mapping[str, Any],
        threads: Iterable[Thread] = (),
    ) -> None:
        self.threads = list(threads)
        self.assigned: dict[str, Any] = {}  # since the driver last emptied it
        self._flow_index = flow_index
        self._given = {**constants, "event": None}
        self.variables = ChainMap(context, self._given)
        self._favoured: list[Thread] = []  # these win a tie, in this order
        self._silent_steps = 0

    def start(self, flow: Flow) -> Thread:
        self.threads.append(thread := Thread.of(flow))
        self._slide(thread)
        self._tidy()
        return thread

    def leader(self) -> Thread | None:
        """Of the threads that want to act, the one with the highest priority."""
        return _first([*self._favoured, *self.threads])

    def complete(self, leader: Thread | None, event: Event | None = None) -> None:
        """The leader's step is done, and gave `event`. Without a leader, the model took the step.

        Threads that wanted the same step go on too. Those that wanted another are dropped, unless an
        extension has just ended or goes next.
        """
        step = leader.step if leader else None
        losers = [
            thread
            for thread in self.threads
            if thread.is_ready and thread is not leader and not _agree(thread.step, step, event)
        ]
        self._react(event, [thread for thread in self.threads if thread not in losers], losers)

    def handle(self, event: Event) -> None:
        """An event that no step gave."""
        if event["type"] in self._flow_index.awaited:
            self._react(event, [thread for thread in self.threads if not thread.is_ready], [])

    def spoke(self) -> None:
        """The text of a bot intent is out. A tie now goes to the newest thread, which reacts to it."""
        _set_aside([thread for thread in self.threads if thread.is_waiting], _first(self.threads))
        self._favoured = self.threads[::-1]

    def assign(self, variable: str, value: Any) -> None:
        self.variables[variable] = self.assigned[variable] = value

    def called(self, step: CallFlow) -> str:
        return step.flow if isinstance(step.flow, str) else str(step.flow.evaluate(self.variables))

    def _react(self, event: Event | None, threads: list[Thread], losers: list[Thread]) -> None:
        """Moves on each of `threads` that has taken its step or awaits `event`, and starts new ones."""
        running = {frame.flow.name for thread in self.threads for frame in thread.frames}
        kind = event["type"] if event else None
        moved: list[Thread] = []
        unmoved: list[Thread] = []
        extension_ended = False
        for thread in [thread for thread in threads if not thread.held_by]:
            frame = thread.frames[-1]
            target = _target(thread.step, event) if thread.is_waiting else frame.position + 1
            if target is None:
                unmoved.append(thread)
                continue
            self._advance(thread, target, event, len(thread.frames))
            if frame.has_ended and frame is thread.frames[-1]:
                extension_ended |= frame.flow.is_extension
            else:
                moved.append(thread)
        if event:
            moved += self._start_flows(event, running)
        if extension_ended:
            moved, losers = moved + losers, []
        # After a bot intent, its text goes next and no flow does.
        successor = None if kind == "BotIntent" else _first(moved)
        if kind in (None, "UserIntent"):
            _set_aside(unmoved, successor)
        if successor and successor.frames[-1].flow.is_extension:
            _set_aside(losers, successor)
        else:
            for thread in losers:
                self.drop(thread)
        self._favoured = moved
        for thread in self.threads:
            if thread.frames and thread.frames[-1].has_ended:  # it goes back to the caller, if there is one
                self._slide(thread)
        self._tidy()

    def _start_flows(self, event: Event, running: set[str]) -> list[Thread]:
        started = []
        for flow in self._flow_index.candidates(event):
            if flow.is_parallel or flow.name not in running:
                self._slide(thread := Thread.of(flow))
                if thread.frames and (target := _opening_target(thread, event)) is not None:
                    self._advance(thread, target, event)
                    started.append(thread)
        self.threads += started
        return started

    def _advance(self, thread: Thread, position: int, event: Event | None, floor: int = 0) -> None:
        self._given["event"] = event or self._given["event"]
        thread.frames[-1].position = position
        self._slide(thread, floor)

    def _slide(self, thread: Thread, floor: int = 0) -> None:
        """Runs the thread up to a step that waits or acts, or until its frame at depth `floor` ends."""
        frames = thread.frames
        while frames:
            frame = frames[-1]
            if frame.has_ended:
                if len(frames) == floor:
                    return
                frames.pop()
                continue
            step = frame.flow.steps[frame.position]
            if isinstance(step, SetVariable):
                self.assign(step.variable, step.value.evaluate(self.variables))
                frame.position += 1
            elif isinstance(step, GoTo):
                holds = step.unless is not None and step.unless.evaluate(self.variables)
                frame.position = frame.position + 1 if holds else step.target
            elif not (isinstance(step, CallFlow) and self._enter(frames, step)):
                return
            self._silent_steps += 1
            if self._silent_steps > MAX_SILENT_STEPS:
                message = f"the flow took {MAX_SILENT_STEPS:,} steps in one turn. Make its loop end."
                raise ColangRuntimeError(message, step.place)

    def _enter(self, frames: list[StackFrame], call: CallFlow) -> bool:
        """False for a flow that is not written in Colang, which is the driver's to run."""
        for variable, value in call.arguments.items():
            self.assign(variable, value.evaluate(self.variables))
        flow = self._flow_index.flows.get(self.called(call))
        if flow is None:
            return False
        if len(frames) >= MAX_CALL_DEPTH:
            raise ColangRuntimeError(f"subflows nest over {MAX_CALL_DEPTH} deep. Use `while`.", call.place)
        frames[-1].position += 1
        frames.append(StackFrame(flow))
        return True

    def drop(self, dropped: Thread) -> None:
        """Also drops what it had interrupted."""
        frames, dropped.frames = dropped.frames, []
        for thread in self.threads:
            if thread.held_by in frames:
                self.drop(thread)

    def _tidy(self) -> None:
        self.threads = [thread for thread in self.threads if thread.frames][-MAX_THREADS:]
        self._favoured = [thread for thread in self._favoured if thread in self.threads]
        frames = {frame for thread in self.threads for frame in thread.frames}
        for thread in self.threads:
            if thread.held_by not in frames:
                thread.held_by = None


def _first(threads: Iterable[Thread]) -> Thread | None:
    ready = (thread for thread in threads if thread.is_ready)
    return max(ready, key=lambda thread: thread.frames[-1].flow.priority, default=None)


def _set_aside(threads: list[Thread], other: Thread | None) -> None:
    """Until the flow or subflow that `other` is in has ended."""
    for thread in threads:
        thread.held_by = other.frames[-1] if other else None


def _target(wait: Step, event: Event | None, *, may_differ: bool = True) -> int | None:
    """Where a waiting thread goes on, if `event` is what it waits for."""
    if event is None or not isinstance(wait, Wait):
        return None
    otherwise = wait.otherwise if may_differ and event["type"] == "UserIntent" else None
    fitting = [option for option in reversed(wait.options) if _fits(event, option[0])]
    # The last that fits, as in NeMo Guardrails, but `...` does not hide a branch that names the event.
    return min(fitting, key=lambda option: ANY in option[0].fields.values())[1] if fitting else otherwise


def _opening_target(thread: Thread, event: Event) -> int | None:
    if _agree(thread.step, None, event):
        return thread.frames[-1].position + 1
    return _target(thread.step, event, may_differ=False)


def _fits(event: Event, pattern: EventPattern) -> bool:
    return event["type"] == pattern.type and all(
        value == ANY or event.get(name) == value for name, value in pattern.fields.items()
    )


def _agree(wanted: Step, taken: Step | None, event: Event | None) -> bool:
    """As in NeMo Guardrails, one call of an action stands for all, whatever their arguments."""
    if isinstance(wanted, Say):
        return event is not None and event["type"] == "BotIntent" and event.get("intent") == wanted.intent
    if isinstance(wanted, Execute):
        return isinstance(taken, Execute) and wanted.action == taken.action
    return isinstance(wanted, Generate) and isinstance(taken, Generate)
