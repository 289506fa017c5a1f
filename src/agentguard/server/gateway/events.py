"""Requests and replies as events, through the readers that the audit uses."""

from collections.abc import Callable
from typing import Any, cast

from msgspec.structs import replace

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text
from agentguard.adapters.format import Json, Record
from agentguard.errors import TraceError
from agentguard.models import (
    AssistantMessage,
    Event,
    SystemPrompt,
    ToolDefinition,
    Usage,
    UserMessage,
)
from agentguard.models.content import readable
from agentguard.runtime.live_session import FROM_THE_MODEL
from agentguard.server.gateway.dialects.dialect import Dialect
from agentguard.server.gateway.dialects.entries import refuse_other_case
from agentguard.server.middleware.errors import bad_reply, bad_request

Reader = Callable[[TraceBuilder, Json], None]
SETUP = (SystemPrompt, ToolDefinition)


class BodyEvents(TraceBuilder):
    """The events of one body. Each has the `origin` at which it can be rewritten."""

    emptied: tuple[str, ...] = ()  # where lists have been withheld, with the events in them
    trusts_replies = True  # structured output is JSON, and no client of these APIs runs it as a call

    def __init__(self, read: Reader, body: Json, *, is_reply: bool = False) -> None:
        super().__init__(Record(body) if is_reply else None)
        self.body, self._is_reply = body, is_reply
        read(self, body)
        if is_reply:
            self.build()
        trace = self.trace  # its timeline holds only marks for calls and their results
        self.events = list(trace.events()) if trace.tool_calls else cast("list[Event]", trace.timeline)

    def system(self, text: str, origin: str = "") -> None:
        if text:  # a repeat is kept, since it may have to be masked too
            self.trace.timeline.append(SystemPrompt(text, origin=origin))

    def assistant(self, text: str, origin: str = "", usage: Usage | None = None) -> None:
        timeline = self.trace.timeline
        if usage and not text and timeline and isinstance(timeline[-1], AssistantMessage):
            timeline[-1] = replace(timeline[-1], usage=usage)  # one check instead of two
        else:
            super().assistant(text, origin, usage)

    def remote_tool(self, name: Any, origin: str) -> None:
        if isinstance(name, str) and name not in self._definitions:  # the others may be in an earlier body
            self.definition(name, None, None, origin, partial=True)

    def implied_tool(self, name: str, origin: str) -> None:
        """Given with each call, so that a reply has the same events when it comes back as history."""
        self.trace.timeline.append(ToolDefinition(name, partial=True, origin=origin))

    def unknown(self, kind: Any, what: str = "records", data: Any = None, origin: str = "") -> None:
        """Vendors add types often, so a type alone refuses nothing. What could be a result is checked."""
        if self._is_reply and isinstance(data, dict) and isinstance(data.get("input"), dict):
            super().unknown(kind, what, data, origin)
        elif isinstance(data, dict) and not self._is_reply:
            for key in ("output", "result", "response", *(("content",) if what == "content blocks" else ())):
                self.document(as_text(readable(data.get(key) or None)), f"{origin}/{key}")

    def setup_length(self) -> int:
        """How many tools and system prompts stand before the first message."""
        return next((at for at, event in enumerate(self.events) if not isinstance(event, SETUP)), 0)

    def first_unanswered(self) -> int:
        """Where the events begin that neither the model nor a later message of the user's has followed."""
        later_entry = None
        for index in range(len(self.events) - 1, -1, -1):
            event = self.events[index]
            entry = event.origin.split("/")[:3]
            if isinstance(event, FROM_THE_MODEL) or later_entry not in (None, entry):
                return index + 1
            if isinstance(event, UserMessage):
                later_entry = entry
        return 0


def read_request(dialect: Dialect, body: Json) -> BodyEvents:
    refuse_other_case(body)
    try:
        return BodyEvents(dialect.read_request, body)
    except TraceError as error:
        raise bad_request(error.message) from None


def read_reply(dialect: Dialect, reply: Json) -> BodyEvents:
    try:
        return BodyEvents(dialect.read_reply, reply, is_reply=True)
    except (TraceError, RecursionError):
        raise bad_reply("does not have the form of this API") from None
