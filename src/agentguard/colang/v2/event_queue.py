"""The work that the events of one call still cause, and the limits on it."""

from collections import Counter, deque
from typing import NamedTuple

from agentguard.colang.diagnostics import ColangRuntimeError, SourcePosition
from agentguard.colang.v2.instances import Event, FlowInstance, Head

MAX_OUTGOING = 500
BASE_EVENTS = 20_000
EVENTS_PER_TERM = 20  # starting a large program takes more events than starting a small one


class Runaway(ColangRuntimeError):
    """A flow passed a limit."""


class Note(NamedTuple):
    """What `log` or `print` was given."""

    text: str
    is_print: bool


class EventQueue:
    def __init__(self, program_size: int) -> None:
        self.queue: deque[Event] = deque()
        # Each waits to learn whether its event may go out. That of a `send` is not worked out until then.
        self.senders: list[tuple[Head, Event | None]] = []
        # Branches that have all their events. They go on one at a time, each once the queue is empty.
        self.finishers: deque[Head] = deque()
        self.failures: list[Head] = []  # branches that began to wait for something that had failed
        self.outgoing: list[Event] = []
        self.errors: list[ColangRuntimeError] = []
        self.aborted: list[FlowInstance] = []  # each flow that ran `abort`, and those above it
        self.outbid: set[FlowInstance] = set()  # each flow that lost a conflict, and those above it
        self.scored: set[Head] = set()  # those whose scores are from the latest outside event
        self.notes: list[Note] = []
        self.activity: Counter[str] = Counter()  # events, by the name of the flow that caused them
        self.storms = 0
        self._event_limit = BASE_EVENTS + EVENTS_PER_TERM * program_size
        self._events = self._sent = 0

    def count(self, flow: FlowInstance, *, is_outgoing: bool = False) -> None:
        """The library only does as it is told, so its events count against the flow that called it."""
        author = next((outer for outer in flow.lineage() if not outer.definition.is_library), flow)
        self.activity[author.definition.name] += 1
        self._events += 1
        self._sent += is_outgoing

    @property
    def is_storm(self) -> bool:
        return self._sent > MAX_OUTGOING or self._events > self._event_limit

    def blame(self) -> tuple[list[str], str]:
        """The flows to stop, and why. If stopping the busiest was not enough, it is all the busy ones."""
        amount = (
            f"{MAX_OUTGOING} outgoing" if self._sent > MAX_OUTGOING else f"{self._event_limit:,} internal"
        )
        names = [name for name, _ in self.activity.most_common(None if self.storms else 1)]
        self.storms += 1
        self.activity.clear()
        self._events = self._sent = 0
        return names, f"it caused over {amount} events in one call. Make it wait for an outside event."

    def report(self, flow: FlowInstance, error: ColangRuntimeError) -> None:
        place: SourcePosition = error.place if error.place.line else flow.definition.place
        failure = type(error)(f"the flow {flow.definition.name!r} failed: {error.message}", place)
        self.errors.append(failure)
        details = {"type": type(error).__name__, "error": failure.message, "flow_id": flow.definition.name}
        self.queue.append(Event("ColangError", details))
