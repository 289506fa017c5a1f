"""What a rule may know about its session beyond the current event."""

from __future__ import annotations

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any, Protocol, TypeVar

import msgspec
from msgspec import Struct

from agentguard.evaluators.declarations import Declarations
from agentguard.evaluators.state_names import state_name
from agentguard.models import Finding, Profile, ToolDefinition, ToolSettings
from agentguard.models.settings import IrreversibleCommand

S = TypeVar("S", bound=Struct)
NO_SETTINGS = ToolSettings()


class SessionContext(Struct, frozen=True, kw_only=True):
    """The fixed facts that the policy and the trace supply."""

    profile: Profile = Profile.DEFAULT
    workspace: str | None = None  # None: relative paths count from an unnamed root
    tools: Mapping[str, ToolSettings] = {}
    declared: Declarations | None = None
    schemas: Mapping[str, ToolDefinition] | None = None  # replaces the session's own definitions
    canaries: Mapping[str, str] = {}  # name to value
    irreversible: tuple[IrreversibleCommand, ...] = ()
    protected_paths: tuple[str, ...] = ()  # the policy file and the guard's own state


class _StateOfKind(Protocol):
    def __call__(self, kind: type[S], /) -> S:
        """This session's instance of `kind`, a Struct of plain, bounded data with default values.

        State moves between processes, so it must not depend on `hash()` or `id()`. It is saved
        under the class attribute `state_name`, or without one under the path of the class.
        """


class _States(dict[type, Any]):
    __slots__ = ("saved",)
    saved: dict[str, bytes]  # as restored. One that cannot be decoded stays, and so fails each time.

    def __missing__(self, kind: type) -> Any:
        saved = self.saved.get(state_name(kind)) if self.saved else None
        state = self[kind] = kind() if saved is None else msgspec.msgpack.decode(saved, type=kind)
        return state


class Scope:
    """One session's environment, tool definitions and rule state."""

    __slots__ = (
        "_states",
        "definitions",
        "environment",
        "explanations",
        "last_call_blocked",
        "state",
        "turn",
    )

    def __init__(self, environment: SessionContext, saved: dict[str, bytes] | None = None) -> None:
        self.environment = environment
        self.definitions: dict[str, ToolDefinition] = {}  # updated after rules have seen a definition
        self.turn = 0  # user messages so far
        # A lasting problem is reported once, and again on each attempt while a guard is stopping calls.
        self.last_call_blocked = False
        self.explanations: list[Finding] | None = None  # on request, why privileged calls were allowed
        self._states = _States()
        self._states.saved = saved or {}
        self.state: _StateOfKind = self._states.__getitem__  # no method, as each event asks a dozen times

    def save(self) -> dict[str, bytes]:
        states, encode = self._states, msgspec.msgpack.encode
        return states.saved | {state_name(kind): encode(state) for kind, state in states.items()}

    def definition(self, tool_name: str) -> ToolDefinition | None:
        schemas = self.environment.schemas
        return (self.definitions if schemas is None else schemas).get(tool_name)

    def settings(self, tool_name: str) -> ToolSettings:
        entry = self.entry(tool_name) if self.environment.tools else None
        return NO_SETTINGS if entry is None else self.environment.tools[entry]

    def entry(self, tool_name: str) -> str | None:
        """The key of the policy's entry for a tool: its exact name, else the longest pattern that fits."""
        tools = self.environment.tools
        if tool_name in tools:
            return tool_name
        fitting = [pattern for pattern in tools if fnmatchcase(tool_name.lower(), pattern.lower())]
        return max(fitting, key=len, default=None)
