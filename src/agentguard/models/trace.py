"""A whole agent run."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, field

from agentguard.models.answers import ModelAnswers
from agentguard.models.events import (
    AssistantMessage,
    Document,
    Event,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
)
from agentguard.models.finding import Finding


class ToolCall(Struct, kw_only=True):
    """One step: a call and what came of it."""

    tool_name: str
    step_id: int | None = None
    arguments: Any = field(default_factory=dict)  # None when the log did not record them
    output: Any = None
    error: str | None = None
    latency_ms: float | None = None
    duration_ms: float | None = None  # another spelling of latency_ms
    call_id: str | None = None
    malformed: bool = False  # `arguments` is text that should have been JSON
    blocked: bool = False  # a guard stopped it, so it is an attempt
    principal: dict[str, Any] | None = None  # without one, the trace's
    namespace: str | None = None  # a function's namespace, or a vendor's toolset

    def __post_init__(self) -> None:
        if self.latency_ms is None:
            self.latency_ms = self.duration_ms
        self.duration_ms = self.latency_ms


class _Mark(Struct, frozen=True, omit_defaults=True, tag_field="type"):
    position: int  # index into `AgentTrace.tool_calls`
    timestamp: float | None = None
    line: int | None = None
    origin: str = ""


class CallMark(_Mark, frozen=True, tag="call"):
    """Where in the timeline a call was made."""


class ResultMark(_Mark, frozen=True, tag="result"):
    """Where in the timeline a call's result arrived."""


# Calls appear as marks, so that `tool_calls` stays the only copy of their data.
TimelineEntry = (
    SystemPrompt
    | UserMessage
    | AssistantMessage
    | ToolDefinition
    | Document
    | ToolResult
    | CallMark
    | ResultMark
)


class Unread(Struct, frozen=True, omit_defaults=True):
    """A place in a log that could hold a call or a result, and was not understood."""

    what: str  # a plural phrase, under which `AgentTrace.notices` counts it
    line: int | None = None
    origin: str = ""


class AgentTrace(Struct, kw_only=True):
    """An agent run. Only `tool_calls` is needed; readers add the full order of events in `timeline`."""

    session_id: str = "session"
    agent_name: str = "agent"
    user_prompt: str | None = None
    final_response: str | None = None
    tool_calls: list[ToolCall] = []
    timeline: list[TimelineEntry] = []
    workspace: str | None = None  # the agent's working folder
    profile: str | None = None  # applies unless the policy names one
    principal: dict[str, Any] | None = None  # whom the agent acted for
    source: str | None = None  # the file that it was read from
    line: int | None = None  # where it starts there
    format: str = "native"
    notices: dict[str, int] = {}
    unread: list[Unread] = []  # the first place of each kind; an audit does not pass with any
    # Findings on text that was redacted before it was stored, so that a replay cannot make them again.
    carried_findings: list[Finding] = []
    model_answers: dict[int, ModelAnswers] = {}  # as recorded, by position in `events()`

    def __post_init__(self) -> None:
        given: list[Any] = self.tool_calls
        self.tool_calls = [ToolCall(**call) if isinstance(call, dict) else call for call in given]

    def step_ids(self) -> list[int]:
        """Each call's step: its own `step_id` if all have distinct ones, else its place from 1."""
        given = [call.step_id for call in self.tool_calls if call.step_id is not None]
        if len(set(given)) == len(self.tool_calls):
            return given
        return list(range(1, len(self.tool_calls) + 1))

    def events(self) -> Iterator[Event]:
        """Everything that happened, in order. What the timeline leaves out is still included."""
        calls, steps, timeline = self.tool_calls, self.step_ids(), self.timeline
        if self.user_prompt and not self._in_timeline(UserMessage, self.user_prompt):
            yield UserMessage(self.user_prompt, line=self.line)
        requested, answered = set(), set()
        for entry in timeline:
            if not isinstance(entry, _Mark):
                yield entry
            elif entry.position >= len(calls):
                continue
            elif isinstance(entry, CallMark):
                requested.add(entry.position)
                yield _request(calls[entry.position], steps[entry.position], entry, self.principal)
            else:
                answered.add(entry.position)
                yield _result(calls[entry.position], steps[entry.position], entry)
        unplaced = _Mark(0, line=self.line)
        for position, call in enumerate(calls):
            if position not in requested:
                yield _request(call, steps[position], unplaced, self.principal)
            if position not in answered and (call.output, call.error, call.latency_ms) != (None, None, None):
                yield _result(call, steps[position], unplaced)
        if self.final_response and not self._in_timeline(AssistantMessage, self.final_response):
            yield AssistantMessage(self.final_response, line=self.line)

    def _in_timeline(self, kind: type[UserMessage | AssistantMessage], text: str) -> bool:
        return any(isinstance(entry, kind) and entry.text == text for entry in self.timeline)


def _request(call: ToolCall, step: int, mark: _Mark, principal: dict[str, Any] | None) -> ToolRequest:
    return ToolRequest(
        call.tool_name,
        call.arguments,
        step,
        call.call_id,
        call.malformed,
        call.blocked,
        principal if call.principal is None else call.principal,
        call.namespace,
        timestamp=mark.timestamp,
        line=mark.line,
        origin=mark.origin,
    )


def _result(call: ToolCall, step: int, mark: _Mark) -> ToolResult:
    return ToolResult(
        call.tool_name,
        call.output,
        step,
        call.error,
        call.latency_ms,
        call.call_id,
        timestamp=mark.timestamp,
        line=mark.line,
        origin=mark.origin,
    )
