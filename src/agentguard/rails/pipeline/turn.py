"""One request on its way through the rails."""

from __future__ import annotations

import copy
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextvars import ContextVar
from types import TracebackType
from typing import Any, Protocol

from agentguard.errors import InputError
from agentguard.files.validation import suggestion
from agentguard.llm.types import ChatMessage, LLMResponse, Prompt, ToolCall
from agentguard.rails.library.builtin import INTERNAL_ERROR
from agentguard.rails.observability.log import ActivatedRail, ExecutedAction, TurnLog
from agentguard.rails.observability.logging import log_failure, log_rail
from agentguard.rails.options import GenerationOptions
from agentguard.rails.pipeline.context import Pipeline
from agentguard.rails.pipeline.conversation import Conversation
from agentguard.rails.pipeline.events import Event, new_event_dict
from agentguard.rails.pipeline.plan import Rail
from agentguard.rails.pipeline.stage import Stage


class Stateful(Protocol):
    def snapshot(self) -> bytes: ...


class Turn(TurnLog):
    """Holds everything that belongs to the request, so that concurrent ones share nothing that changes."""

    def __init__(self, pipeline: Pipeline[Turn], options: GenerationOptions, before: Conversation) -> None:
        super().__init__(pipeline.config, dict(before.context), verbose=pipeline.verbose)
        self.pipeline = pipeline
        self.options = options
        self.messages: list[ChatMessage] = list(before.messages)  # as the model may see them
        self.events = before.events.copy()
        self.first_event = len(self.events)
        self.memory = before.memory  # the flow engine's; shared by branches, so never changed in place
        self.saved = before.saved  # what rails with state left at the end of the previous turn
        self.live: dict[str, Stateful] = {}
        self.conceal: Callable[[Any], Any] | None = None  # masks a restored reply again, for the history
        self.is_watched = bool(
            pipeline.engine or pipeline.actions or pipeline.passthrough_fn or options.log.internal_events
        )
        self.message: ChatMessage | None = None  # the one that input or tool rails are checking

        self.tool_calls: list[ToolCall] = []
        self.sent_events: list[Event] = []  # by Colang 2.x flows, to the application
        self.exception: Event | None = None
        self.response: LLMResponse | None = None  # the main model's
        self.reply_prompt: Prompt | None = None  # what the bot's message was an answer to
        self.stopped = False
        self.errors: list[BaseException] = []  # why it failed. Branches share this list and the next.
        self.rewritten_by: list[str] = []

        self.stage: Stage | None = None
        self.action: ExecutedAction | None = None
        self.send: Callable[[str], Awaitable[None]] | None = None  # set when the reply is streamed
        self.sent: list[str] = []  # the pieces that output rails have let into the stream
        self.source: AsyncIterator[Any] | None = None  # the caller's stream, to check in place of a model's

    def emit(self, event_type: str, /, **payload: Any) -> Event:
        event = new_event_dict(event_type, **payload)
        self.events.append(event)
        if event_type.endswith("Exception"):
            self.exception = event
        return event

    def mark(self, event_type: str, /, **payload: Any) -> None:
        """An event that only reports progress. It is left out when there is nobody to read it."""
        if self.is_watched:
            self.emit(event_type, **payload)

    def emit_intent(self, intent: str, **payload: Any) -> Event:
        if self.rail:
            self.rail.decisions.append(intent)
        return self.emit("BotIntent", intent=intent, **payload)

    def update(self, variables: Mapping[str, Any]) -> None:
        self.context.update(variables)
        self.emit("ContextUpdate", data=dict(variables))

    def stop(self) -> None:
        """End the turn. In a rail, this blocks what the rail is checking."""
        self.stopped = True

    def fail(self, error: BaseException) -> None:
        """End the turn because something that should have checked it could not."""
        log_failure(self, error)
        self.errors.append(error)
        self.stopped = self.failed = True
        self.exception = None
        self.replies = []
        self.reply(INTERNAL_ERROR)

    def activity(self, kind: str, name: str) -> Activity:
        """A context manager for one entry in the log."""
        return Activity(self, ActivatedRail(kind, name))

    def fork(self) -> Turn:
        """A twin for work that runs beside other work or may be thrown away. It writes to the same log."""
        clone = copy.copy(self)
        clone.context, clone.events, clone.replies = (
            dict(self.context),
            self.events.copy(),
            list(self.replies),
        )
        clone.send = None
        return clone

    def selected(self, stage: Stage) -> list[Rail]:
        """The stage's rails that the request's options leave on."""
        rails = self.pipeline.plan.rails[stage]
        if stage in self.pipeline.plan.inner_rails and (self.source or not self.options.rails.dialog):
            rails = [*rails, self.pipeline.plan.inner_rails[stage]]
        choice = getattr(self.options.rails, stage)
        if isinstance(choice, bool):
            return rails if choice else []
        names = [name for rail in rails for name in (rail.name, rail.entry)]
        for name in choice:
            if name not in names:
                raise InputError(
                    f"options.rails.{stage}: no such rail as {name!r}. {suggestion(name, set(names))}"
                )
        return [rail for rail in rails if rail.name in choice or rail.entry in choice]

    def add_reply_to_history(self, reply: ChatMessage) -> None:
        if self.conceal:
            calls = [ToolCall.from_dict(self.conceal(call.to_plain())) for call in reply.tool_calls or ()]
            reply = ChatMessage(reply.role, self.conceal(reply.content), calls or None)
        self.messages.append(reply)

    def unsent(self, sent: str) -> list[str]:
        """The reply after `sent`, a piece for each message."""
        pieces, skipped = [], len(sent)
        for message in [*self.replies[:1], *(f"\n{text}" for text in self.replies[1:])]:
            pieces.append(message[skipped:])
            skipped = max(skipped - len(message), 0)
        return list(filter(None, pieces))

    def reply(self, text: str) -> None:
        """Adds text that needs no more checking."""
        self.replies.append(text)
        self.context["last_bot_message"] = text
        self.emit("StartUtteranceBotAction", script=text)


current_turn: ContextVar[Turn | None] = ContextVar("current_turn", default=None)


class Activity:
    def __init__(self, turn: Turn, rail: ActivatedRail) -> None:
        self._turn = turn
        self._rail = rail
        self._outer = turn.rail, turn.action

    def __enter__(self) -> ActivatedRail:
        self._turn.rails.append(self._rail)
        self._turn.rail, self._turn.action = self._rail, None
        return self._rail

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self._rail.finish(error)
        for action in self._rail.executed_actions:
            if action.finished_at is None:  # it was cancelled, or it stands for a bare call to a model
                action.duration = sum(call.duration for call in action.llm_calls)
                action.finished_at = action.started_at + action.duration
        self._turn.rail, self._turn.action = self._outer
        if self._turn.verbose:
            self._turn.logged_calls()
            log_rail(self._rail)
