"""What the parser makes of a file: flows whose bodies are flat lists of instructions."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

from msgspec import Struct

from agentguard.colang.diagnostics import SourcePosition
from agentguard.colang.expressions import Expression

GENERATED = "<generated>"  # the source of a flow that a model wrote
# Parameters of StartFlow and StopFlow that are for the interpreter, and not for the flow.
CONTROL = ("flow_id", "flow_instance_uid", "source_flow_instance_uid", "activated", "deactivate")
Arguments = dict[str, Expression]  # a positional one is named by its index: "0", "1"


class Verb(StrEnum):
    MATCH = "match"
    SEND = "send"
    START = "start"
    AWAIT = "await"
    ACTIVATE = "activate"
    DEACTIVATE = "deactivate"


class Kind(StrEnum):
    EVENT = "event"
    ACTION = "action"
    FLOW = "flow"
    REFERENCE = "reference"


class Term(Struct):
    """One thing that a statement does or waits for, as in `match $talk.Finished(is_success=True) as $end`."""

    verb: Verb
    kind: Kind
    name: str
    place: SourcePosition
    arguments: Arguments = {}
    reference: Expression | None = None
    member: str | None = None
    member_arguments: Arguments = {}
    alias: str | None = None
    result: str | None = None  # the variable for an awaited return value


class Branch(Struct):
    """Terms joined by `and`, and where the flow goes on once they are all done."""

    terms: list[Term]
    target: int


class Group(Struct):
    """Branches that race. Every statement that sends, starts or waits is one of these."""

    branches: list[Branch]
    otherwise: int | None = None  # where to go when all of them fail; None fails the flow
    is_scoped: bool = False  # whatever it started is stopped when a branch wins

    @property
    def is_race(self) -> bool:
        return self.is_scoped or len(self.branches) > 1


class Assign(Struct):
    name: str | None  # None throws the value away
    value: Expression


class Jump(Struct):
    target: int
    unless: Expression | None = None


class Return(Struct):
    value: Expression | None


class Abort(Struct):
    pass


class Priority(Struct):
    value: Expression


class Log(Struct):
    value: Expression
    is_print: bool


class NewInstance(Struct):
    pass


Instruction = Group | Assign | Jump | Return | Abort | Priority | Log | NewInstance


class FlowDefinition(Struct):
    name: str
    place: SourcePosition
    parameters: dict[str, Expression | None] = {}
    outputs: dict[str, Expression | None] = {}
    body: list[Instruction] = []
    globals: set[str] = set()
    docstring: str = ""
    meta: Arguments = {}
    loop: str | None = None
    loop_priority: int = 0
    is_active: bool = False
    is_override: bool = False
    is_library: bool = False

    def terms(self) -> Iterator[Term]:
        for instruction in self.body:
            if isinstance(instruction, Group):
                for branch in instruction.branches:
                    yield from branch.terms

    def is_intent_of(self, party: str) -> bool:
        """An intent is marked as one, or is named after the user or the bot and has a single statement."""
        if f"{party}_intent" in self.meta:
            return True
        is_other = self.is_library or f"{party}_action" in self.meta or "exclude_from_llm" in self.meta
        return not is_other and self.name.startswith(f"{party} ") and len(self.body) <= 1

    def named(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """With each positional argument under its parameter's name."""
        names = {str(index): name for index, name in enumerate(self.parameters)}
        return {names.get(key, key): value for key, value in arguments.items()}


class Module(Struct):
    flows: list[FlowDefinition] = []
    imports: dict[str, SourcePosition] = {}  # dots are written as slashes
