"""A world as versioned JSON, and back.

Variables may share a list or hold a reference, so values are written as a graph: anything that is not a plain
scalar is an array that starts with its kind, and `["same", n]` stands for the nth such thing written before.
Floats and huge integers are text, because many JSON libraries would turn 1.0 into 1, or round them.
"""

import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from agentguard.colang.diagnostics import NOWHERE, ColangSyntaxError
from agentguard.colang.v2.generated import add_generated
from agentguard.colang.v2.instances import (
    ActionInstance,
    Activation,
    Event,
    FlowInstance,
    Head,
    Reference,
    Status,
    target_of,
)
from agentguard.colang.v2.linked_program import LinkedProgram
from agentguard.colang.v2.matching import event_name
from agentguard.colang.v2.patterns import Comparison, Regex
from agentguard.colang.v2.state import ProgramState
from agentguard.colang.v2.syntax.program import FlowDefinition, Group
from agentguard.errors import InputError

VERSION = 1
_CONTENT = ("seed", "serial", "generated", "history", "values", "flows")
_DAMAGED = "this state is damaged. Pass it exactly as it was returned, or start again with {}."
_EXACT_BITS = 53
_TAGS: dict[type, str] = {FlowInstance: "Flow", ActionInstance: "Action"}
# Earlier shapes of library flows that now wait for other events, and the `match` that replaces each wait.
_NEW_STEPS = {
    ("managing attentive posture", "a1d15415"): {0: 0, 2: 0},
    ("managing thinking posture", "94cb7b09"): {0: 0, 2: 2},
}


class StateError(InputError):
    """A state cannot be written or read."""


def save(state: ProgramState, simplify: Callable[[Any], Any]) -> dict[str, Any]:
    """`simplify` turns a value of any other type into one that is made of the known ones."""
    writer = _Writer(state, simplify)
    try:
        values = [
            writer.write(state.globals),
            writer.write([each for active in state.activations.values() for each in active]),
        ]
        flows = [writer.running(flow) for flow in state.flows.values()]
    except RecursionError:
        raise StateError("a variable is nested too deeply to be saved. Flatten its value.") from None
    saved = {
        "colang_version": "2.x",
        "version": VERSION,
        "seed": state.seed,
        "serial": state.serial,
        "generated": [source for source, _ in state.generated.values()],
        "history": [list(entry) for entry in state.history],
        "values": values,
        "flows": flows,
    }
    return saved | {"checksum": _checksum(saved)}


def restore(program: LinkedProgram, saved: Mapping[str, Any]) -> ProgramState:
    if saved.get("colang_version") != "2.x":
        raise StateError('state must be {} or the "state" of an earlier response from Colang 2.x.')
    if isinstance(version := saved.get("version"), int) and version > VERSION:
        raise StateError("this state is from a newer AgentGuard. Upgrade AgentGuard.")
    try:
        if saved["checksum"] != _checksum(saved):
            raise StateError(_DAMAGED)
        state = ProgramState(program, int(saved["seed"]))
        state.serial = int(saved["serial"])
        state.history += ((str(kind), str(text)) for kind, text in saved["history"])
        for source in saved["generated"]:
            with suppress(ColangSyntaxError):  # a flow that it calls has other parameters now
                add_generated(state, source)
        reader = _Reader(state)
        state.globals, activations = map(reader.read, saved["values"])
        for activation in activations:
            state.activations.setdefault(activation.name, []).append(activation)
        for row in saved["flows"]:
            reader.running(*row)
    except (AssertionError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        if isinstance(error, StateError):
            raise
        raise StateError(_DAMAGED) from None
    return state


def _checksum(saved: Mapping[str, Any]) -> int:
    """It shows damage. It is no defence against someone who means to change the state."""
    return zlib.crc32(json.dumps([saved[key] for key in _CONTENT], check_circular=False).encode())


class _Writer:
    def __init__(self, state: ProgramState, simplify: Callable[[Any], Any]) -> None:
        self._state = state
        self._simplify = simplify
        self._numbers: dict[int, tuple[int, Any]] = {}  # holds each value, so that its id is not reused

    def running(self, flow: FlowInstance) -> list[Any]:
        write = self.write
        return [
            write(flow),
            self._state.program.shape(flow.definition),
            [list(flow.position), flow.step, flow.has_successor],
            write(flow.parent or flow.activation),
            [[write(held), is_new] for held, is_new in flow.held.items()],
            [
                [
                    head.branch,
                    head.started,
                    [[i, write(each)] for i, each in head.subjects.items()],
                    [list(wait) for wait in head.waits.items()],
                ]
                for head in flow.heads
            ],
        ]

    def write(self, value: Any) -> Any:
        kind = type(value)
        if kind is str or value is None or kind is bool:
            return value
        if kind is int:
            return value if value.bit_length() <= _EXACT_BITS else ["int", hex(value)]
        if kind is float:
            return ["float", repr(value)]
        if kind is Reference:
            return ["reference", self.write(target_of(value))]
        if id(value) in self._numbers:
            return ["same", self._numbers[id(value)][0]]
        if (fields := _fields(value)) is None:
            return self.write(self._simplify(value))
        if kind not in (tuple, Regex, Comparison):
            self._numbers[id(value)] = len(self._numbers), value
        return [_TAGS.get(kind) or kind.__name__, *map(self.write, fields)]


def _fields(value: Any) -> Any:
    kind = type(value)
    if kind is dict:
        return [part for pair in value.items() for part in pair]
    if kind is FlowInstance:
        return (
            value.definition.name,
            value.uid,
            value.loop,
            value.status.value,
            value.priority,
            value.is_announced,
            value.arguments,
            value.variables,
        )
    if kind is list or kind is tuple:
        return value
    if kind is set:
        return sorted(value, key=repr)
    if kind is ActionInstance:
        return (
            value.uid,
            value.name,
            value.status.value,
            value.holders,
            value.is_local,
            value.has_raised,
            value.arguments,
            value.reported,
        )
    if kind is Activation:
        return value.name, value.loop, value.position, value.holders, value.is_due, value.arguments
    if kind is Event:
        return value.name, value.arguments, value.subject
    if kind is Comparison:
        return value.name, value.bound
    return [value.pattern] if kind is Regex else None


def _migrated(flow: FlowInstance, shape: str, heads: list[Any]) -> list[Any] | None:
    """The heads of a library flow that a release has restated, or None if it cannot carry on."""
    definition = flow.definition
    if not definition.is_library:
        return None
    if not heads:  # an activated flow that never waited
        flow.step = len(definition.body)
        return heads
    if steps := _NEW_STEPS.get((definition.name, shape)):
        flow.step = steps[flow.step]
        return [[branch, len(waits), {}, waits] for branch, waits in enumerate(_waits(flow.group))]
    if flow.step or not isinstance(definition.body[0], Group):
        return None
    return heads if _waits(flow.group) == [waits for *_, waits in heads] else None


def _waits(group: Group) -> list[list[Any]]:
    return [[[i, event_name(term)] for i, term in enumerate(branch.terms)] for branch in group.branches]


class _Reader:
    def __init__(self, state: ProgramState) -> None:
        self._state = state
        self._numbered: list[Any] = []

    def running(
        self, written: Any, shape: str, progress: list[Any], origin: Any, held: list[Any], heads: list[Any]
    ) -> None:
        state, flow = self._state, self.read(written)
        position, flow.step, flow.has_successor = progress
        origin = self.read(origin)
        flow.held = {self.read(each): is_new for each, is_new in held}
        heads = [
            [branch, started, {index: self.read(each) for index, each in subjects}, waits]
            for branch, started, subjects, waits in heads
        ]
        current = heads if state.program.shape(flow.definition) == shape else _migrated(flow, shape, heads)
        if not state.definition(flow.definition.name) or current is None:
            name = flow.definition.name
            raise StateError(
                f"the flow {name!r} has changed since this state was saved. Start again with {{}}."
            )
        state.add_flow(flow)
        flow.position = tuple(position)
        if isinstance(origin, Activation):
            flow.activation = origin
            origin.instances.append(flow)
        else:
            flow.parent = origin
        state.actions |= {
            each.uid: each
            for each in flow.held
            if isinstance(each, ActionInstance) and each.status is not Status.FINISHED
        }
        for branch, started, subjects, waits in current:
            head = Head(flow, branch, flow.group.branches[branch].terms, started=started, subjects=subjects)
            flow.heads.append(head)
            for index, key in waits:
                state.listen(head, index, key)

    def read(self, written: Any) -> Any:
        if not isinstance(written, list):
            return written
        kind, fields = written[0], map(self.read, written[1:])
        match kind:
            case "same":
                return self._numbered[written[1]]
            case "float":
                return float(written[1])
            case "int":
                return int(written[1], 16)
            case "reference":
                return Reference(next(fields))
            case "tuple":
                return tuple(fields)
            case "Regex" | "Comparison":
                return (Regex if kind == "Regex" else Comparison)(*fields)
        return self._shared(kind, fields)

    def _shared(self, kind: str, fields: Iterator[Any]) -> Any:
        """Each is numbered before its parts are read, because they may lead back to it."""
        value: Any
        match kind:
            case "dict":
                self._numbered.append(value := {})
                value.update(zip(fields, fields, strict=True))
            case "list":
                self._numbered.append(value := [])
                value.extend(fields)
            case "set":
                self._numbered.append(value := set())
                value.update(fields)
            case "Flow":
                name = next(fields)
                definition = self._state.definition(name) or FlowDefinition(name, NOWHERE)
                self._numbered.append(
                    value := FlowInstance(next(fields), definition, next(fields), status=Status(next(fields)))
                )
                value.priority, value.is_announced, value.arguments, value.variables = fields
            case "Action":
                self._numbered.append(
                    value := ActionInstance(next(fields), next(fields), {}, Status(next(fields)))
                )
                value.holders, value.is_local, value.has_raised, value.arguments, value.reported = fields
            case "Activation":
                self._numbered.append(value := Activation(next(fields), {}, next(fields), next(fields)))
                value.holders, value.is_due, value.arguments = fields
            case "Event":
                self._numbered.append(value := Event(next(fields), {}))
                value.arguments, value.subject = fields
            case _:
                raise ValueError(kind)
        return value
