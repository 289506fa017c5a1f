"""Everything that one conversation's program remembers between events."""

import hashlib
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from agentguard.colang.sandbox import Meter
from agentguard.colang.v2.instances import ActionInstance, Activation, FlowInstance, Head, Reference
from agentguard.colang.v2.linked_program import LinkedProgram
from agentguard.colang.v2.syntax.program import GENERATED, FlowDefinition

MAX_HISTORY = 100
SINGLE_USE = "generated_flow_"  # a flow whose name starts with this is forgotten when it ends
MAIN_LOOP = "main"


class ProgramState:
    def __init__(self, program: LinkedProgram, seed: int) -> None:
        self.program = program
        self.seed = seed
        self.serial = 0  # counts ids, positions and random draws, so all follow from the seed
        self.globals: dict[str, Any] = {}
        self.flows: dict[
            str, FlowInstance
        ] = {}  # running ones; an ended one lasts only while a variable holds it
        self.actions: dict[str, ActionInstance] = {}
        self.activations: dict[str, list[Activation]] = {}
        self.history: deque[tuple[str, str]] = deque(maxlen=MAX_HISTORY)  # (kind, text), for prompts
        self.generated: dict[str, tuple[str, FlowDefinition]] = {}  # by name, with its source
        # The rest is worked out again when a state is restored.
        self.system: Any = None
        self.generated_work = Meter()
        self.loops: Counter[str] = Counter()
        self.listeners: dict[str, dict[tuple[Head, int], None]] = {}
        digits = hashlib.blake2b(str(seed).encode(), digest_size=10).hexdigest()
        self._prefix = "-".join((digits[:8], digits[8:12], digits[12:16], digits[16:], ""))

    def new_uid(self) -> str:
        self.serial += 1
        return f"{self._prefix}{self.serial:012x}"

    def new_position(self, parent: FlowInstance) -> tuple[int, ...]:
        self.serial += 1
        return (*parent.position, self.serial)

    def random(self) -> Random:
        return Random(self.new_uid())

    def definition(self, name: str) -> FlowDefinition | None:
        return self.program.flows.get(name) or (self.generated[name][1] if name in self.generated else None)

    def add_flow(self, flow: FlowInstance) -> None:
        self.flows[flow.uid] = flow
        self.loops[flow.loop] += 1

    def remove_flow(self, flow: FlowInstance) -> None:
        del self.flows[flow.uid]
        if flow.definition.name.startswith(SINGLE_USE):
            self.generated.pop(flow.definition.name, None)
        self.loops[flow.loop] -= 1
        if not self.loops[flow.loop]:
            del self.loops[flow.loop]

    def listen(self, head: Head, index: int, key: str) -> None:
        head.waits[index] = key
        self.listeners.setdefault(key, {})[head, index] = None

    def stop_listening(self, head: Head, index: int) -> None:
        key = head.waits.pop(index)
        del self.listeners[key][head, index]
        if not self.listeners[key]:
            del self.listeners[key]

    def home_of_global(self, flow: FlowInstance, name: str) -> dict[str, Any]:
        owners = self.program.owners
        if name in owners.values():
            for outer in flow.lineage():
                if owners.get(outer.definition.name) == name:
                    return outer.variables
        return self.globals

    def owned_globals(self, flow: FlowInstance) -> dict[str, Any]:
        """The globals that `flow` sees differently from flows elsewhere."""
        homes = ((name, self.home_of_global(flow, name)) for name in self.program.owners.values())
        return {name: home.get(name) for name, home in homes if home is not self.globals}

    def assign(self, flow: FlowInstance, name: str, value: Any) -> None:
        home = self.home_of_global(flow, name) if name in flow.definition.globals else flow.variables
        home[name] = value


class FlowVariables(Mapping[str, Any]):
    """The variables as one flow sees them."""

    __slots__ = ("_flow", "_state")

    def __init__(self, state: ProgramState, flow: FlowInstance) -> None:
        self._state = state
        self._flow = flow

    def __getitem__(self, name: str) -> Any:
        flow = self._flow
        if name in flow.definition.globals:
            return self._state.home_of_global(flow, name).get(name)
        if name in flow.variables:
            return flow.variables[name]
        if name == "system" and flow.definition.place.source != GENERATED:
            return self._state.system
        return Reference(flow) if name == "self" else None

    def __iter__(self) -> Iterator[str]:
        return iter({*self._flow.variables, *self._flow.definition.globals})

    def __len__(self) -> int:
        return sum(1 for _ in self)
