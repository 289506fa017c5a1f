"""How a live guard behaves."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Protocol

from msgspec import Struct

from agentguard.engine import Policy
from agentguard.models import Choice, Event, Finding, Severity, ToolDefinition, ToolRequest, Verdict
from agentguard.models.answers import ModelAnswers


class RuntimeMode(Choice):
    BLOCK = "BLOCK"  # a protected function raises AgentGuardBlockedException
    SYNTHETIC_ERROR = "SYNTHETIC_ERROR"  # it returns an error that the model can recover from
    MONITOR = "MONITOR"  # findings are reported, and nothing is stopped or changed


class ApprovalRequest(Struct, frozen=True):
    """What an approver is asked. A yes covers exactly these arguments, once."""

    session_id: str
    tool_name: str | None  # None for a message or document
    arguments: Any  # a copy of the call's arguments, or of the content in question
    reason: str
    findings: tuple[Finding, ...]
    principal: dict[str, Any] | None = None  # whom the agent acts for


Approver = Callable[[ApprovalRequest], bool | Awaitable[bool]]


class Origin(Struct, frozen=True):
    """Which session an event belongs to."""

    session_id: str
    run: str  # tells apart sessions that reuse an id
    agent_name: str
    profile: str
    workspace: str | None


class Recorder(Protocol):
    def record(
        self, origin: Origin, event: Event, verdict: Verdict, answers: ModelAnswers | None
    ) -> None: ...

    def approve(self, origin: Origin, step_id: int) -> None: ...

    def end(self, origin: Origin) -> None: ...


class GuardOptions(Struct, frozen=True, kw_only=True):
    """What all of one guard's sessions share."""

    policy: Policy
    fail_on: Severity = Severity.HIGH
    monitor: bool = False
    profile: str | None = None  # applies unless the policy names one
    workspace: str | None = None  # likewise
    schemas: Mapping[str, ToolDefinition] | None = None
    protected_paths: tuple[str, ...] = ()
    agent_name: str = "agent"
    principal: dict[str, Any] | None = None  # for a process that serves one user
    recorders: tuple[Recorder, ...] = ()
    # Has the last word on a call that the policy would not simply allow.
    overrule: Callable[[Origin, ToolRequest, Verdict], Verdict] | None = None
    # In a session that never sees a user message, a pause this long starts a new turn.
    idle_turn_seconds: float = 60
