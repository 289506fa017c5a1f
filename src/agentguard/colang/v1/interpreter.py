"""Which flows are under way, where each stands, and whose step comes next.

The machine runs what needs no outside help: assignments, jumps and calls to subflows. Its driver asks for the
`leader`, carries out that thread's step, and reports back with `complete` and `hear`.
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


class StackFrame(Struct):
    flow: Flow
    position: int = 0


class Thread(Struct, eq=False):
    """A flow under way, with the subflows that it has called. It has ended when no frame is left."""

    flow: Flow
    frames: list[StackFrame]
    held_by: Thread | None = None

    @classmethod
    def of(cls, flow: Flow) -> Thread:
        return cls(flow, [StackFrame(flow)])

    @property
    def step(self) -> Step:
        frame = self.frames[-1]
        return frame.flow.steps[frame.position]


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
        self._newest_leads = False
        self._silent_steps = 0

    def start(self, flow: Flow) -> Thread:
        self.threads.append(thread := Thread.of(flow))
        self._slide(thread)
        self._tidy()
        return thread

    def leader(self) -> Thread | None:
        """Of the threads that want to act, the one with the highest priority.

        A tie goes to the oldest; but after a bot intent to the newest, which is a reaction to that intent.
        """
        ready = [
            thread for thread in self.threads if not thread.held_by and not isinstance(thread.step, Wait)
        ]
        if self._newest_leads:
            ready.reverse()
        return max(ready, key=lambda thread: thread.frames[-1].flow.priority, default=None)

    def complete(self, leader: Thread | None, event: Event | None = None) -> None:
        """The leader's step is done, and gave `event`. Without a leader, the model took the step.

        Threads that wanted the same step go on too. Those that wanted another are dropped, unless an
        extension cut in: they then wait for it to end, as do threads whose awaited event did not come.
        """
        step = leader.step if leader else None
        running = self._running()
        for thread in [thread for thread in self.threads if not thread.held_by]:
            if isinstance(thread.step, Wait):
                if not (event and self._offer(thread, event)) and isinstance(step, Say):
                    thread.held_by = leader
            elif thread is leader or _agree(thread.step, step, event):
                self._advance(thread, thread.frames[-1].position + 1, event)
            elif leader and leader.flow.is_extension:
                thread.held_by = leader
            else:
                self._drop(thread)
        self._finish(event, running)

    def handle(self, event: Event) -> None:
        """An event that no step gave."""
        if event["type"] not in self._flow_index.awaited:
            return
        running = self._running()
        for thread in self.threads:
            if not thread.held_by and isinstance(thread.step, Wait):
                self._offer(thread, event)
        self._finish(event, running)

    def assign(self, variable: str, value: Any) -> None:
        self.variables[variable] = self.assigned[variable] = value

    def called(self, step: CallFlow) -> str:
        return step.flow if isinstance(step.flow, str) else str(step.flow.evaluate(self.variables))

    def _running(self) -> set[str]:
        return {frame.flow.name for thread in self.threads for frame in thread.frames}

    def _finish(self, event: Event | None, running: set[str]) -> None:
        if event:
            if event["type"] in ("UserIntent", "BotIntent"):
                self._newest_leads = event["type"] == "BotIntent"
            for flow in self._flow_index.candidates(event):
                if flow.is_parallel or flow.name not in running:
                    self._try(flow, event)
        self._tidy()

    def _try(self, flow: Flow, event: Event) -> None:
        thread = Thread.of(flow)
        self._slide(thread)
        if not thread.frames:
            return
        if isinstance(thread.step, Wait):
            if self._offer(thread, event, is_opening=True):
                self.threads.append(thread)
        elif _agree(thread.step, None, event):
            self._advance(thread, thread.frames[-1].position + 1, event)
            self.threads.append(thread)

    def _offer(self, thread: Thread, event: Event, is_opening: bool = False) -> bool:
        """Moves a waiting thread on, if this is what it waits for."""
        wait = thread.step
        assert isinstance(wait, Wait)
        target = next((target for pattern, target in wait.options if _fits(event, pattern)), None)
        if target is None and event["type"] == "UserIntent" and not is_opening:
            target = wait.otherwise
        if target is not None:
            self._advance(thread, target, event)
        return target is not None

    def _advance(self, thread: Thread, position: int, event: Event | None) -> None:
        self._given["event"] = event or self._given["event"]
        thread.frames[-1].position = position
        self._slide(thread)

    def _slide(self, thread: Thread) -> None:
        """Runs the thread up to its next step that waits or acts."""
        frames = thread.frames
        while frames:
            frame = frames[-1]
            if frame.position >= len(frame.flow.steps):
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

    def _drop(self, dropped: Thread) -> None:
        """Also drops what it had interrupted."""
        dropped.frames.clear()
        for thread in self.threads:
            if thread.held_by is dropped and thread.frames:
                self._drop(thread)

    def _tidy(self) -> None:
        self.threads = [thread for thread in self.threads if thread.frames][-MAX_THREADS:]
        for thread in self.threads:
            if thread.held_by and thread.held_by not in self.threads:
                thread.held_by = None


def _fits(event: Event, pattern: EventPattern) -> bool:
    return event["type"] == pattern.type and all(
        value == ANY or event.get(name) == value for name, value in pattern.fields.items()
    )


def _agree(wanted: Step, taken: Step | None, event: Event | None) -> bool:
    if isinstance(wanted, Say):
        return event is not None and event["type"] == "BotIntent" and event.get("intent") == wanted.intent
    return isinstance(wanted, Execute) and isinstance(taken, Execute) and _call(wanted) == _call(taken)


def _call(step: Execute) -> tuple[Any, ...]:
    return step.action, step.result, {name: value.text for name, value in step.arguments.items()}
