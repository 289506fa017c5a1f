"""A parsed Colang 1.0 program.

A flow is a flat list of steps with jumps, so a running flow is only a name and a position.
"""

from __future__ import annotations

from typing import Any

from msgspec import Struct, field

from agentguard.colang.diagnostics import NOWHERE, SourcePosition
from agentguard.colang.expressions import Expression

ANY = "..."
STOP = "stop"

Arguments = dict[str, Expression]


class EventPattern(Struct, frozen=True):
    """An event of this type with these fields. `user x` is a UserIntent whose intent is x."""

    type: str
    fields: dict[str, Any]


class Wait(Struct, frozen=True):
    """`user`, `event`, `any` and `when`: goes on at the target of the first pattern that an event fits."""

    place: SourcePosition
    options: list[tuple[EventPattern, int]]
    otherwise: int | None = None


class Say(Struct, frozen=True):
    """`bot`. The intent may be a `$variable`; `instructions` is the comment above the step."""

    place: SourcePosition
    intent: str
    instructions: str = ""


class Execute(Struct, frozen=True):
    place: SourcePosition
    action: str
    arguments: Arguments
    result: str | None = None


class Create(Struct, frozen=True):
    place: SourcePosition
    type: str
    arguments: Arguments


class Generate(Struct, frozen=True):
    """`$variable = ...`"""

    place: SourcePosition
    variable: str
    instructions: str = ""


class SetVariable(Struct, frozen=True):
    place: SourcePosition
    variable: str
    value: Expression


class GoTo(Struct):
    """Goes to `target`, or to the next step when `unless` holds."""

    place: SourcePosition
    target: int = -1
    unless: Expression | None = None


class CallFlow(Struct, frozen=True):
    """`do`. The flow may be named by an expression."""

    place: SourcePosition
    flow: str | Expression
    arguments: Arguments


Step = Wait | Say | Execute | Create | Generate | SetVariable | GoTo | CallFlow


class Flow(Struct):
    name: str
    steps: list[Step] = field(default_factory=list)
    place: SourcePosition = NOWHERE
    text: str = ""
    priority: float = 1.0
    is_subflow: bool = False
    is_extension: bool = False
    is_parallel: bool = False


class Program(Struct):
    user_messages: dict[str, list[str]] = field(default_factory=dict)
    bot_messages: dict[str, list[str]] = field(default_factory=dict)
    flows: dict[str, Flow] = field(default_factory=dict)

    def __add__(self, other: Program) -> Program:
        """Samples of one intent add up; of two flows with one name, the later stays."""
        return Program(
            _joined(self.user_messages, other.user_messages),
            _joined(self.bot_messages, other.bot_messages),
            self.flows | other.flows,
        )


def _joined(first: dict[str, list[str]], second: dict[str, list[str]]) -> dict[str, list[str]]:
    return {intent: [*first.get(intent, ()), *second.get(intent, ())] for intent in first | second}
