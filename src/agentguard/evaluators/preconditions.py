"""Lets the engine pass over the many hooks that have nothing to do for an ordinary event."""

from collections.abc import Callable
from typing import Any, TypeVar

from agentguard.evaluators.inspection import Inspection

Gate = Callable[[Inspection[Any]], object]
Hook = TypeVar("Hook", bound=Callable[..., Any])


def only_if(gate: Gate) -> Callable[[Hook], Hook]:
    """Marks a hook as having nothing to do unless `seen.shared(gate)` is true.

    The hook must still be right when it is called anyway, as it is by a subclass or when the gate raises.
    A gate changes no state. It runs before all hooks, and pays where several of them share it.
    """

    def mark(hook: Hook) -> Hook:
        vars(hook)["gate"] = gate
        return hook

    return mark


def gate_of(hook: object) -> Gate | None:
    return getattr(hook, "gate", None)


def has_restrictions(seen: Inspection[Any]) -> object:
    """Whether the policy names any tools."""
    return seen.scope.environment.tools


def remembers(seen: Inspection[Any]) -> object:
    """Whether the policy makes a verdict depend on earlier events."""
    return seen.scope.environment.declared
