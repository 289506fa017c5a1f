"""The things that exist while a program runs."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

from msgspec import Struct

from agentguard.colang.v2.syntax.program import FlowDefinition, Group, Term

Scores = tuple[float, ...]  # one for each match that led here from the latest outside event
MAX_SCORES = 64


def extended(scores: Scores, score: float) -> Scores:
    """Rounded, so that 0.9 * 0.9 ties with 0.9 ** 2."""
    return (*scores, round(score, 12)) if len(scores) < MAX_SCORES else scores


class Status(StrEnum):
    STARTING = "starting"
    STARTED = "started"
    STOPPING = "stopping"
    FINISHED = "finished"
    FAILED = "failed"


class _StatusName(str):
    """Text, which flows written for NeMo Guardrails read as `.status.value`."""

    @property
    def value(self) -> str:
        return str(self)


def status_name(status: Status) -> str:
    return "stopped" if status is Status.FAILED else status.value


class ActionInstance(Struct, eq=False):
    uid: str
    name: str
    arguments: dict[str, Any]
    status: Status = Status.STARTING
    reported: dict[str, Any] = {}  # the parameters of its events so far
    holders: int = 0  # the flows that share it
    is_local: bool = False  # a Python function runs it
    has_raised: bool = False


class Activation(Struct, eq=False):
    """Keeps an instance of a flow running for as long as any flow that activated it does."""

    name: str
    arguments: dict[str, Any]
    loop: str
    position: tuple[int, ...]
    holders: int = 1
    instances: list[FlowInstance] = []
    is_due: bool = False  # its next instance starts when the program is next woken


class FlowInstance(Struct, eq=False):
    uid: str
    definition: FlowDefinition
    loop: str
    position: tuple[int, ...] = ()  # in the tree of flows; it orders those that react to one event
    arguments: dict[str, Any] = {}
    variables: dict[str, Any] = {}
    status: Status = Status.STARTING
    step: int = 0
    priority: float = 1.0
    parent: FlowInstance | None = None
    activation: Activation | None = None  # set on an instance of an activated flow
    has_successor: bool = False
    is_announced: bool = False  # other flows have been told that it ended
    heads: list[Head] = []
    held: dict[
        FlowInstance | ActionInstance | Activation, bool
    ] = {}  # what it started; true if its current statement did

    @property
    def has_ended(self) -> bool:
        return self.status is Status.FINISHED or self.status is Status.FAILED

    @property
    def group(self) -> Group:
        group = self.definition.body[self.step]
        assert isinstance(group, Group)
        return group

    def lineage(self) -> Iterator[FlowInstance]:
        flow: FlowInstance | None = self
        while flow:
            yield flow
            flow = flow.parent


class Head(Struct, eq=False):
    """One branch of the statement that a flow is at. It starts its terms in order, then waits for them."""

    flow: FlowInstance
    branch: int
    terms: list[Term]
    scores: Scores = ()
    started: int = 0  # how many terms
    subjects: dict[int, FlowInstance | ActionInstance] = {}  # by the index of the term that started it
    waits: dict[int, str] = {}  # the key that each unfinished term listens under
    is_alive: bool = True
    is_done: bool = False  # it waits only to learn whether it wins

    @property
    def has_all_events(self) -> bool:
        return self.is_alive and self.started == len(self.terms) and not self.waits


class Event(Struct, eq=False):
    name: str
    arguments: dict[str, Any]
    scores: Scores = ()
    subject: FlowInstance | ActionInstance | None = None  # what it is about
    sender: FlowInstance | None = None


class Reference:
    """What `as $name` gives. Expressions see the attributes chosen here, and nothing of the interpreter."""

    __slots__ = ("_target",)

    def __init__(self, target: FlowInstance | ActionInstance | Event) -> None:
        self._target = target

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        own, values = _attributes(self._target)
        return own.get(name, values.get(name))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reference) and other._target is self._target

    def __hash__(self) -> int:
        return id(self._target)

    def __repr__(self) -> str:
        target = self._target
        return f"<{target.definition.name if isinstance(target, FlowInstance) else target.name}>"


def target_of(value: Any) -> FlowInstance | ActionInstance | Event | None:
    return value._target if isinstance(value, Reference) else None


def _attributes(target: FlowInstance | ActionInstance | Event) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those that every reference of its kind has, and the variables or parameters of this one."""
    if isinstance(target, Event):
        own: dict[str, Any] = {"name": target.name, "arguments": target.arguments}
        if target.subject:
            own["flow" if isinstance(target.subject, FlowInstance) else "action"] = Reference(target.subject)
        return own, target.arguments
    own = {"uid": target.uid, "status": _StatusName(status_name(target.status))}
    if isinstance(target, ActionInstance):
        own |= {"name": target.name, "start_event_arguments": target.arguments, "context": target.reported}
        return own, target.arguments | target.reported
    own |= {
        "flow_id": target.definition.name,
        "loop_id": target.loop,
        "priority": target.priority,
        "activated": target.activation is not None,
        "new_instance_started": target.has_successor,
        "parent_uid": target.parent.uid if target.parent else None,
        "child_flow_uids": [child.uid for child in target.held if isinstance(child, FlowInstance)],
        "arguments": target.arguments,
        "context": target.variables,
    }
    return own, target.variables
