"""The live guard's log: one event a line, from many sessions."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from agentguard.adapters.format import Record
from agentguard.errors import TraceError
from agentguard.models import (
    Action,
    AgentTrace,
    AssistantMessage,
    CallMark,
    Event,
    Finding,
    Profile,
    ResultMark,
    ToolCall,
    ToolRequest,
    ToolResult,
    UserMessage,
)
from agentguard.models.answers import ModelAnswers

# Version 2 adds `answers`. A line without them says 1, so that an older reader still takes it.
LOG_VERSION = 2


class LogRecord(Struct, kw_only=True, omit_defaults=True):
    agentguard_log: int
    session_id: str
    run: str = ""  # tells apart sessions that reuse an id
    agent_name: str = "agent"
    profile: Profile | None = None
    workspace: str | None = None
    event: Event | None = None
    action: Action | None = None
    findings: tuple[Finding, ...] = ()
    answers: ModelAnswers | None = None
    redacted: bool = False  # secrets were taken out of the event
    approved_step: int | None = None  # a call that was logged as stopped went ahead after all
    ended: bool = False


class EventTrace:
    """Builds a trace from events that are already paired by step."""

    def __init__(self, trace: AgentTrace) -> None:
        self.trace = trace
        self.events = 0
        self._positions: dict[int, int] = {}
        self._unanswered: set[int] = set()

    def add(self, event: Event, answers: ModelAnswers | None = None) -> None:
        trace, place = self.trace, (event.timestamp, event.line, event.origin)
        if answers:
            trace.model_answers[self.events] = answers
        self.events += 1
        if isinstance(event, ToolRequest):
            position = self._positions[event.step_id] = len(trace.tool_calls)
            self._unanswered.add(event.step_id)
            fields = {name: getattr(event, name) for name in _CALL_FIELDS}
            trace.tool_calls.append(ToolCall(**fields))
            trace.timeline.append(CallMark(position, *place))
        elif isinstance(event, ToolResult) and event.step_id in self._unanswered:
            self._unanswered.remove(event.step_id)
            position = self._positions[event.step_id]
            call = trace.tool_calls[position]
            call.output, call.error = event.output, event.error
            call.latency_ms = call.duration_ms = event.latency_ms
            trace.timeline.append(ResultMark(position, *place))
        else:
            trace.timeline.append(event)
            if isinstance(event, UserMessage):
                trace.user_prompt = trace.user_prompt or event.text or None
            elif isinstance(event, AssistantMessage):
                trace.final_response = event.text or trace.final_response

    def approve(self, step_id: int) -> None:
        if step_id in self._positions:
            self.trace.tool_calls[self._positions[step_id]].blocked = False


_CALL_FIELDS = (
    "tool_name",
    "step_id",
    "arguments",
    "call_id",
    "malformed",
    "blocked",
    "principal",
    "namespace",
)


class EventLog:
    def __init__(self) -> None:
        self._open: dict[tuple[str, str], EventTrace] = {}

    def feed(self, record: Record) -> Iterable[AgentTrace]:
        entry = _parsed(record)
        key = (entry.session_id, entry.run)
        if entry.ended:
            return [self._open.pop(key).trace] if key in self._open else []
        if key not in self._open:
            self._open[key] = EventTrace(
                AgentTrace(
                    session_id=entry.session_id,
                    agent_name=entry.agent_name,
                    profile=entry.profile,
                    workspace=entry.workspace,
                    line=record.line,
                )
            )
        builder = self._open[key]
        if entry.approved_step is not None:
            builder.approve(entry.approved_step)
        if entry.event is not None:
            if entry.redacted:
                builder.trace.carried_findings += [
                    replace(finding, event_index=builder.events, line=record.line, related=())
                    for finding in entry.findings
                ]
            builder.add(
                replace(entry.event, line=record.line, origin=f"{record.origin}/event"), entry.answers
            )
        return []

    def finish(self) -> Iterator[AgentTrace]:
        return (builder.trace for builder in self._open.values())


def _parsed(record: Record) -> LogRecord:
    if record.data.get("agentguard_log", LOG_VERSION) not in range(1, LOG_VERSION + 1):
        raise TraceError(f"is not in version 1 to {LOG_VERSION} of the log format. Upgrade AgentGuard.")
    try:
        return msgspec.convert(record.data, LogRecord)
    except msgspec.ValidationError as error:
        raise TraceError(f"is not a log record ({error}). Repair or remove this record.") from None
