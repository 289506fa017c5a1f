"""One request on its way through the rails."""

from __future__ import annotations

import copy
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from types import TracebackType
from typing import TYPE_CHECKING, Any, Protocol

from agentguard.llm.types import ChatMessage, LLMResponse, Prompt, ToolCall, as_messages
from agentguard.rails.actions import model_calls, registry
from agentguard.rails.library import BOT_MESSAGES, INTERNAL_ERROR
from agentguard.rails.observability.log import ActivatedRail, ExecutedAction, LLMCallInfo, Timed
from agentguard.rails.observability.logging import log_failure, log_rail
from agentguard.rails.pipeline import generation, runner
from agentguard.rails.pipeline.events import Event, new_event_dict
from agentguard.rails.pipeline.stage import Stage

if TYPE_CHECKING:
    from agentguard.rails.config import TaskPrompt
    from agentguard.rails.options import GenerationOptions
    from agentguard.rails.pipeline.context import RailsContext
    from agentguard.rails.pipeline.conversation import Conversation


class Stateful(Protocol):
    def snapshot(self) -> bytes: ...


class Turn:
    """Holds everything that belongs to the request, so that concurrent ones share nothing that changes."""

    def __init__(self, services: RailsContext, options: GenerationOptions, before: Conversation) -> None:
        self.services = services
        self.config = services.config
        self.options = options
        self.messages: list[ChatMessage] = list(before.messages)  # as the model may see them
        self.events = before.events.copy()
        self.first_event = len(self.events)
        self.context = dict(before.context)
        self.memory = (
            before.memory
        )  # the flow engine's; shared with other branches, so never changed in place
        self.first_message = len(self.messages)
        self.saved = before.saved  # what rails with state left at the end of the previous turn
        self.live: dict[str, Stateful] = {}
        self.conceal: Callable[[Any], Any] | None = None  # masks a restored reply again, for the history
        self.is_watched = bool(
            services.engine or services.actions or services.passthrough_fn or options.log.internal_events
        )
        self.message: ChatMessage | None = None  # the one that input or tool rails are checking

        self.replies: list[str] = []
        self.tool_calls: list[ToolCall] = []
        self.sent_events: list[Event] = []  # by Colang 2.x flows, to the application
        self.exception: Event | None = None
        self.response: LLMResponse | None = None  # the main model's
        self.reply_prompt: Prompt | None = None  # what the bot's message was an answer to
        self.stopped = False
        self.failed = False
        self.blocked_by: ActivatedRail | None = None

        self.clock = Timed()
        self.rails: list[ActivatedRail] = []
        self.llm_calls: list[LLMCallInfo] = []
        self.prompts: list[tuple[LLMCallInfo, Prompt]] = []  # written out only if someone reads the log
        self.text_arrivals: list[float] = []  # seconds from the start of a streamed call
        self.notes: dict[str, Any] = {}  # attributes for the request's span
        self.stage: Stage | None = None
        self.rail: ActivatedRail | None = None
        self.action: ExecutedAction | None = None
        self.send: Callable[[str], Awaitable[None]] | None = None  # set when the reply is streamed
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

    def update(self, variables: Mapping[str, Any]) -> None:
        self.context.update(variables)
        self.emit("ContextUpdate", data=dict(variables))

    def stop(self) -> None:
        """End the turn. In a rail, this blocks what the rail is checking."""
        self.stopped = True

    def fail(self, error: BaseException) -> None:
        """End the turn because something that should have checked it could not."""
        log_failure(self, error)
        self.stopped = self.failed = True
        self.exception = None
        self.replies = []
        self._reply(INTERNAL_ERROR)

    def activity(self, kind: str, name: str) -> Activity:
        """A context manager for one entry in the log."""
        return Activity(self, ActivatedRail(kind, name))

    def fork(self) -> Turn:
        """A twin for work that runs beside other work or may be thrown away. It writes to the same log."""
        twin = copy.copy(self)
        twin.context, twin.events, twin.replies = dict(self.context), self.events.copy(), list(self.replies)
        twin.send = None
        return twin

    def add_reply_to_history(self, reply: ChatMessage) -> None:
        if self.conceal:
            calls = [ToolCall.from_dict(self.conceal(call.to_plain())) for call in reply.tool_calls or ()]
            reply = ChatMessage(reply.role, self.conceal(reply.content), calls or None)
        self.messages.append(reply)

    def logged_calls(self) -> list[LLMCallInfo]:
        """`llm_calls`, with each prompt as text."""
        while self.prompts:
            call, prompt = self.prompts.pop()
            if not isinstance(prompt, str):
                prompt = "\n\n".join(f"[{message.role}]\n{message.text}" for message in as_messages(prompt))
            call.prompt = prompt
        return self.llm_calls

    async def say(self, text: str, check: bool = True) -> None:
        """Reply with `text`, once the output rails have passed it."""
        self.mark("BotMessage", text=text)
        skip = self.context.pop("skip_output_rails", False)
        if self.stage is not Stage.OUTPUT:
            self.context["bot_message"] = text
            if check and not skip:
                if not await runner.run_stage(self, Stage.OUTPUT):
                    return
                text = self.context["bot_message"]
        self._reply(text)

    async def utter(self, intent: str) -> None:
        """Say the text that the configuration, or else the library, gives for a bot intent."""
        if self.services.engine:
            await self.services.engine.utter(self, intent)
            return
        self.emit("BotIntent", intent=intent)
        if self.rail:
            self.rail.decisions.append(intent)
        await self.say((self.config.bot_messages.get(intent) or BOT_MESSAGES[intent])[0], check=False)

    async def answer(self) -> None:
        """Let the main model reply to the conversation as it stands."""
        await generation.answer(self)

    async def retrieve(self) -> str:
        """Fetch `relevant_chunks` and put them through the retrieval rails."""
        if self.stage is not None:  # a rail's refusal needs none
            return ""
        engine = self.services.engine
        if _RETRIEVE in self.services.actions or (engine and _RETRIEVE in engine.actions):
            found = await self.execute(_RETRIEVE, {})
            if isinstance(found, str):
                self.context["relevant_chunks"] = found
        if isinstance(chunks := self.context.get("relevant_chunks"), list):
            self.context["relevant_chunks"] = "\n".join(map(str, chunks))
        self.context.setdefault("relevant_chunks", "")
        return self.context["relevant_chunks"] or "" if await runner.run_stage(self, Stage.RETRIEVAL) else ""

    async def ask(
        self,
        task: str,
        variables: Mapping[str, Any] | None = None,
        default: TaskPrompt | None = None,
        **parameters: Any,
    ) -> str:
        """Run a task's prompt on its model. The configuration's prompt for the task beats `default`."""
        prompt = self.services.prompts.select(task, default)
        reply = await model_calls.run_prompt(self, prompt, variables or {}, parameters)
        return str(self.services.prompts.parse(prompt.output_parser, reply.content))

    async def execute(self, name: str, arguments: dict[str, Any]) -> Any:
        return await registry.execute(self, name, arguments)

    async def run_rail(self, name: str) -> None:
        """Run a flow, built in or written in Colang, as a step of another."""
        await runner.run_named(self, name)

    async def check_input(self) -> bool:
        """Whether the input rails pass `user_message`. If so, it joins what the model sees."""
        self.message = ChatMessage.from_user(self.context["user_message"])
        if not await runner.run_stage(self, Stage.INPUT):
            return False
        self.messages.append(ChatMessage.from_user(self.context["user_message"]))
        self.context["last_user_message"] = self.context["user_message"]
        return True

    def _reply(self, text: str) -> None:
        self.replies.append(text)
        self.context["last_bot_message"] = text
        self.emit("StartUtteranceBotAction", script=text)


_RETRIEVE = "retrieve_relevant_chunks"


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
        if self._turn.services.verbose:
            self._turn.logged_calls()
            log_rail(self._rail)
