"""Turns what a reader finds, in order, into a trace."""

from itertools import compress
from typing import Any

from msgspec.structs import replace

from agentguard.adapters.fields import as_text, wrong_type
from agentguard.adapters.format import Record
from agentguard.adapters.pairing import OpenCalls
from agentguard.adapters.unread import (
    MAX_UNREAD_PLACES,
    Lookalike,
    has_other_data,
    holds_text,
    lookalikes,
    pointer_of,
    unaccounted,
)
from agentguard.files.json import parse_json
from agentguard.models import (
    AgentTrace,
    AssistantMessage,
    CallMark,
    Document,
    ResultMark,
    SystemPrompt,
    ToolCall,
    ToolDefinition,
    ToolResult,
    Usage,
    UserMessage,
)
from agentguard.models.events import UNKNOWN_TOOL
from agentguard.models.trace import Unread

_Said = SystemPrompt | UserMessage | AssistantMessage


class TraceBuilder:
    """Events take their line and time from the last `at`. Each `origin` is relative to that record.

    Set `session_id`, `agent_name`, `workspace` and `profile` on `trace` directly. Whatever in a record looks
    like a call or a result, and is not in the trace by the end, is listed in `trace.unread`.
    """

    trusts_replies = False

    def __init__(self, record: Record | None = None) -> None:
        self.trace = AgentTrace(session_id="", line=record.line if record else None)
        self.timestamp: float | None = None
        self.parts: dict[str, dict[str, str]] = {}  # by a joined text's origin: each part, by its own
        self._line = self.trace.line
        self._base = record.origin if record else ""
        self._add = self.trace.timeline.append
        self._first_prompt: int | None = None  # its place in the timeline
        self._open = OpenCalls()
        self._answered: set[int] = set()
        self._system_prompts: set[str] = set()
        self._definitions: dict[str, tuple[str, Any]] = {}
        self._record = record
        self._read: dict[int, Any] = {}  # by id: the arguments and outputs taken from that record
        self._suspects: list[tuple[Lookalike, Record]] = []

    def at(self, record: Record, timestamp: float | None = None) -> None:
        if record is not self._record:
            self._search_record()
            self._record = record
        self._line, self._base, self.timestamp = record.line, record.origin, timestamp
        if self.trace.line is None:
            self.trace.line = record.line

    def pass_over(self, part: Any = ...) -> None:
        """The current record, or a part of it, is known to hold nothing more, whatever its shape suggests."""
        if part is ... or (self._record is not None and part is self._record.data):
            self._record = None
        else:
            self._read[id(part)] = part

    def system(self, text: str, origin: str = "") -> None:
        """Instructions from the operator or the harness. Repeats are dropped."""
        if _has_text(text, origin) and text not in self._system_prompts:
            self._system_prompts.add(text)
            self._add(
                SystemPrompt(text, timestamp=self.timestamp, line=self._line, origin=self._base + origin)
            )

    def instructions(self, text: str, origin: str, source: str) -> None:
        """An instruction file or a skill. The agent is meant to obey it, but anyone may have written it."""
        if text not in self._system_prompts:
            self.system(text, origin)
            self.document(text, origin, source)

    def user(self, text: str, origin: str = "") -> None:
        """Only what a person wrote: it is trusted, and starts a turn."""
        if _has_text(text, origin):
            self._open.end_batch()
            self._add(
                UserMessage(text, timestamp=self.timestamp, line=self._line, origin=self._base + origin)
            )
            if self.trace.user_prompt is None:
                self.trace.user_prompt, self._first_prompt = text, len(self.trace.timeline) - 1

    def assistant(self, text: str, origin: str = "", usage: Usage | None = None) -> None:
        """A reply. Give each model request's usage once."""
        if _has_text(text, origin):
            self.trace.final_response = text
        elif usage is None:
            return
        origin = self._base + origin
        self._add(
            AssistantMessage(text or "", usage, timestamp=self.timestamp, line=self._line, origin=origin)
        )

    def say(self, role: str, text: str, origin: str) -> None:
        if role in ("user", "human"):
            self.user(text, origin)
        elif role in ("assistant", "model", "ai"):
            self.assistant(text, origin)
        elif role in ("system", "developer"):
            self.system(text, origin)
        else:  # nothing says that a person or the operator wrote it
            self.notice(_of_unknown_type(role, "messages"))
            self.document(text, origin)

    def join_parts(self, start: int) -> None:
        """Make one text of the message that was read from `start` on, so that nothing hides across its parts.

        It stands where its first part did. Text after a tool's result may depend on it, and stays apart.
        So does what a harness adds to a user's message.
        """
        trace, timeline = self.trace, self.trace.timeline
        if len(timeline) - start < 2:
            return
        entries, runs = timeline[start:], list[tuple[int, list[_Said]]]()
        del timeline[start:]
        open_runs: dict[type, list[_Said]] = {}
        prompt_at = self._first_prompt
        for position, entry in enumerate(entries, start):
            if position == prompt_at:
                self._first_prompt = len(timeline)
            if isinstance(entry, _Said):
                run = open_runs.setdefault(type(entry), [])
                run.append(entry)
                if len(run) > 1:
                    continue
                runs.append((len(timeline), run))
            elif isinstance(entry, ResultMark | ToolResult):
                open_runs = {}
            timeline.append(entry)
        for position, (first, *rest) in runs:
            if rest:
                self.parts[first.origin] = {part.origin: part.text for part in (first, *rest)}
                text = "\n".join(part.text for part in (first, *rest))
                timeline[position] = replace(first, text=text)
                if isinstance(first, UserMessage) and position == self._first_prompt:
                    trace.user_prompt = text
                elif isinstance(first, AssistantMessage) and position == runs[-1][0]:
                    trace.final_response = text

    def document(self, text: str, origin: str = "", source: str | None = None) -> None:
        """Third-party text that reached the model without a tool call."""
        if _has_text(text, origin):
            origin, source = self._base + origin, as_text(source) or None
            self._add(Document(text, source, timestamp=self.timestamp, line=self._line, origin=origin))

    def definition(
        self,
        name: str,
        description: str | None,
        parameters: Any,
        origin: str = "",
        *,
        partial: bool = False,
        namespace: str | None = None,
    ) -> None:
        """A tool offered to the model. Repeats are dropped, and changes kept."""
        if not isinstance(name, str):
            raise wrong_type(f"{origin}/name", "text", name)
        schema = parameters if isinstance(parameters, dict | bool) else None
        content = (as_text(description), schema)
        if self._definitions.get(key := f"{namespace}.{name}" if namespace else name) != content:
            self._definitions[key] = content
            origin = self._base + origin
            self._add(
                ToolDefinition(
                    name,
                    *content,
                    partial,
                    namespace,
                    timestamp=self.timestamp,
                    line=self._line,
                    origin=origin,
                )
            )

    def remote_tool(self, name: Any, origin: str) -> None:
        """A tool that the provider found on an MCP server. It exists, though the request does not list it."""
        if self._definitions and isinstance(name, str) and name not in self._definitions:
            self.definition(name, None, None, origin, partial=True)

    def implied_tool(self, name: str, origin: str) -> None:
        """A tool that is called in text, and so is in no list of tools."""
        self.remote_tool(name, origin)

    def call(
        self,
        name: str,
        arguments: Any,
        origin: str = "",
        *,
        call_id: Any = None,
        freeform: bool = False,
        namespace: Any = None,
    ) -> int:
        """Add a call, and return its position for `answer`.

        Text arguments are parsed as JSON, unless the tool takes `freeform` text. None means not recorded.
        """
        if not isinstance(name, str):
            raise wrong_type(f"the tool name in {origin.lstrip('/') or 'the record'}", "text", name)
        malformed = False
        self._read[id(arguments)] = arguments
        if not arguments and self._has_other_data(origin, of_result=False):
            self.unread("calls whose arguments are in an unknown field", origin)
        elif arguments is None:
            self.notice("calls whose arguments were not recorded")
        if isinstance(arguments, str) and not freeform:
            arguments, malformed = _parse_arguments(arguments)
        calls = self.trace.tool_calls
        position, call_id = len(calls), _identifier(call_id)
        name = name or UNKNOWN_TOOL
        calls.append(
            ToolCall(
                tool_name=name,
                step_id=position + 1,
                arguments=arguments,
                call_id=call_id,
                malformed=malformed,
                namespace=as_text(namespace) or None,
            )
        )
        self._open.add(position, call_id, name)
        self._add(CallMark(position, self.timestamp, self._line, self._base + origin))
        return position

    def result(
        self,
        output: Any,
        origin: str = "",
        *,
        call_id: Any = None,
        name: str | None = None,
        error: Any = None,
        latency_ms: float | None = None,
    ) -> int | None:
        """Add a result, paired by id, else by name and order. Return its call's position, if it has one.

        `error` is its text, or True when the log only flags the output as a failure.
        """
        name = name if isinstance(name, str) else None
        position = self._open.match(_identifier(call_id), name)
        if position is None:
            self.notice("results with no matching call")
            self._take_output(output, origin)
            self._add_loose_result(
                name or UNKNOWN_TOOL, output, origin, error, latency_ms, _identifier(call_id)
            )
        else:
            self.answer(position, output, origin, error=error, latency_ms=latency_ms)
        return position

    def answer(
        self,
        position: int,
        output: Any,
        origin: str = "",
        *,
        error: Any = None,
        latency_ms: float | None = None,
    ) -> None:
        """Add the result of a known call. A further result is kept beside the first."""
        call = self.trace.tool_calls[position]
        self._take_output(output, origin)
        if position in self._answered:
            self._add_loose_result(call.tool_name, output, origin, error, latency_ms, call.call_id)
            return
        self._answered.add(position)
        self._open.close(position)
        call.output, call.error = _outcome(output, error)
        call.latency_ms = call.duration_ms = latency_ms
        self._add(ResultMark(position, self.timestamp, self._line, self._base + origin))

    def awaits(self, name: str | None) -> bool:
        """Whether a call of this tool, or of any with None, has no result yet."""
        return self._open.match(None, name) is not None

    def notice(self, what: str) -> None:
        """Count something that could not be audited. `what` is a plural phrase."""
        self.trace.notices[what] = self.trace.notices.get(what, 0) + 1

    def skip_media(self) -> None:
        self.notice("images, audio and binary files, which are not inspected")

    def unknown(self, kind: Any, what: str = "records", data: Any = None, origin: str = "") -> None:
        """`data`, by default the whole record, is of a kind that the reader does not know."""
        if data is None and self._record is not None:
            data = self._record.data
        self.pass_over(data)
        if data is None or holds_text(data):
            self.unread(_of_unknown_type(kind, what), origin)
        else:
            self.notice(_of_unknown_type(kind, what))

    def unread(self, what: str, origin: str = "") -> None:
        """Count something that could be a call or a result."""
        self._add_unread(Unread(what, self._line, self._base + origin))

    def build(self) -> AgentTrace:
        """The trace. Reading a file fills in its source, its format and any missing session id."""
        trace = self.trace
        self._search_record()
        if suspects := self._suspects:
            missing = unaccounted(
                [suspect for suspect, _ in suspects], trace, trusts_replies=self.trusts_replies
            )
            for count, (suspect, record) in enumerate(compress(suspects, missing)):
                origin = record.origin + (
                    pointer_of(suspect, record.data) if count < MAX_UNREAD_PLACES else ""
                )
                self._add_unread(Unread(f"objects that look like a tool {suspect.noun}", record.line, origin))
            suspects.clear()
        trace.session_id, trace.agent_name = as_text(trace.session_id), as_text(trace.agent_name) or "agent"
        if not isinstance(trace.workspace, str) or not trace.workspace:
            trace.workspace = None
        return trace

    def _search_record(self) -> None:
        if (record := self._record) is not None:
            self._suspects += ((found, record) for found in lookalikes(record.data, self._read))
        self._record = None
        self._read.clear()

    def _add_unread(self, place: Unread) -> None:
        places = self.trace.unread
        self.notice(place.what)
        if len(places) < MAX_UNREAD_PLACES and all(place.what != other.what for other in places):
            places.append(place)

    def _has_other_data(self, origin: str, *, of_result: bool) -> bool:
        return self._record is not None and has_other_data(self._record.data, origin, of_result=of_result)

    def _take_output(self, output: Any, origin: str) -> None:
        self._read[id(output)] = output
        if output is None and self._has_other_data(origin, of_result=True):
            self.unread("results whose output is in an unknown field", origin)

    def _add_loose_result(
        self, name: str, output: Any, origin: str, error: Any, latency: float | None, call_id: str | None
    ) -> None:
        output, error = _outcome(output, error)
        result = ToolResult(name, output, None, error, latency, call_id)
        self._add(replace(result, timestamp=self.timestamp, line=self._line, origin=self._base + origin))


def _of_unknown_type(kind: Any, what: str) -> str:
    return (
        f"{what} of unknown type {kind[:60]!r}" if isinstance(kind, str) and kind else f"{what} with no type"
    )


def _has_text(text: Any, origin: str) -> bool:
    if isinstance(text, str) or text is None:
        return bool(text)
    raise wrong_type(origin or "the message", "text", text)


def _identifier(value: Any) -> str | None:
    return as_text(value) or None


def _parse_arguments(text: str) -> tuple[Any, bool]:
    try:
        arguments = parse_json(text) if text.strip() else None
    except ValueError:
        return text, True
    return {} if arguments is None else arguments, False


def _outcome(output: Any, error: Any) -> tuple[Any, str | None]:
    # The output is never copied into the error, or each finding in it would be reported twice.
    if error is True:
        return output, "the tool reported an error"
    return output, as_text(error) if error else None
