"""The dialog stage of one turn: flows react to events, and the model fills in where none does."""

from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import takewhile

from agentguard.colang.v1.generated import parse_generated
from agentguard.colang.v1.interpreter import Thread
from agentguard.colang.v1.program import Say, Wait
from agentguard.rails.colang_v1 import answers
from agentguard.rails.colang_v1.dialog import MODEL_STEP, Dialog
from agentguard.rails.colang_v1.flow_run import FlowRun
from agentguard.rails.colang_v1.state import EVENT, forget_flows, recall_flows, remember_flows
from agentguard.rails.pipeline import runner, streaming
from agentguard.rails.pipeline.events import Event
from agentguard.rails.pipeline.stage import EVENT_NAMES
from agentguard.rails.pipeline.turn import Turn

_STEP_ACTIONS = ("generate_next_steps", "generate_next_step")
_ENDS_A_TURN = ("Listen", "StartUtteranceBotAction", "StartToolCallBotAction", EVENT)
_BACKGROUND = ("ContextUpdate", "SystemMessage", "UserToolMessages")
_RAILS_START = frozenset(f"Start{name}Rails" for name in EVENT_NAMES.values())
_RAILS_END = frozenset(f"{name}RailsFinished" for name in EVENT_NAMES.values())


class DialogRun(FlowRun):
    def __init__(self, dialog: Dialog, turn: Turn) -> None:
        flow_index = dialog.dialog_index
        super().__init__(dialog, turn, flow_index, recall_flows(turn, flow_index.flows))
        self._next_event = len(turn.events)
        self._delivered: Event | None = None
        self._unanswered: Event | None = None  # a user message that nothing has acted on yet
        self._user_intent = ""
        self._draft: answers.WholeTurn | None = None
        self._streams = AsyncExitStack()

    async def answer_messages(self) -> None:
        """The input rails have passed this turn's messages, which are among its events."""
        self._next_event = max(self._turn_start(), self.turn.first_event)
        # A caller's `event` message does not get to speak for the bot.
        arrived = [event for event in self._new_events() if event["type"] != "BotIntent"]
        for event in arrived:
            self._handle(event)
        if not self.dialog.has_intents and all(event["type"] in _BACKGROUND for event in arrived):
            await self._understand("")  # with no message to answer, the model goes on from what there is
        await self._run()

    async def answer_events(self) -> None:
        turn = self.turn
        arrived = turn.events[self._turn_start() :]
        is_checked = any(event["type"] == "UserMessage" for event in arrived)
        for event in arrived:
            if turn.stopped:
                break
            if event["type"] == "UtteranceUserActionFinished" and not is_checked:
                self._handle(event)
                await self._check_input(str(event.get("final_transcript", "")))
            elif event["type"] == "BotIntent":
                await self.deliver_intent(None, event)
            elif event["type"] == "BotMessage":
                await runner.say(turn, str(event.get("text")))
            else:
                self._handle(event)
        await self._run()

    def _turn_start(self) -> int:
        events = self.turn.events
        return len(events) - sum(
            1 for _ in takewhile(lambda e: e["type"] not in _ENDS_A_TURN, reversed(events))
        )

    async def _check_input(self, text: str) -> None:
        self.turn.context["user_message"] = text
        if await runner.check_input(self.turn):
            self.turn.emit("UserMessage", text=self.turn.context["user_message"])

    async def _run(self) -> None:
        turn = self.turn
        try:
            while not turn.stopped and await self._proceed():
                pass
        except Exception:
            forget_flows(turn)
            raise
        finally:
            await self._streams.aclose()
        self.record_assignments()
        remember_flows(turn, [] if turn.stopped else self.scheduler.threads)

    async def _proceed(self) -> bool:
        """Does the next thing, if there is one."""
        for event in self._new_events():
            if event["type"] != "BotIntent":
                self._handle(event)
            elif event is not self._delivered:  # an action returned it
                self.check_limit()
                await self.deliver_intent(None, event)
                return True
        self.record_assignments()
        unanswered, self._unanswered = self._unanswered, None
        thread = self.scheduler.leader()
        if thread and thread.flow is MODEL_STEP:
            self.check_limit()
            await self._choose_step(thread)
        elif thread and (unanswered is None or thread.frames[-1].flow.priority >= MODEL_STEP.priority):
            await self._follow(thread)
            if thread.flow.is_extension and not (thread.frames and isinstance(thread.step, Wait)):
                self._unanswered = unanswered  # it only cut in, so the user is still owed an answer
        elif unanswered:
            self.check_limit()
            await self._understand(str(unanswered.get("text", "")))
        return bool(thread or unanswered)

    def _new_events(self) -> Iterator[Event]:
        """The new events, without those that belong to the work of rails."""
        events, depth = self.turn.events, 0
        while self._next_event < len(events):
            event = events[self._next_event]
            self._next_event += 1
            if event["type"] in _RAILS_START:
                depth += 1
            elif event["type"] in _RAILS_END:
                depth -= 1
            elif depth <= 0:
                yield event

    def _handle(self, event: Event) -> None:
        self.scheduler.handle(event)
        if event["type"] == "UserMessage":
            self._unanswered = event
        elif event["type"] == "UserIntent":
            self._unanswered, self._user_intent = None, str(event.get("intent"))

    async def deliver_intent(
        self, thread: Thread | None, event: Event, drafted: str | streaming.Pieces | None = None
    ) -> None:
        self._delivered = event
        draft = self._draft
        if draft and draft.bot_intent == event.get("intent"):
            drafted, self._draft = draft.bot_message, None
        await super().deliver_intent(thread, event, drafted)

    async def _follow(self, thread: Thread) -> None:
        """Takes one step. Making and checking a text have their own entries in the log."""
        step = thread.step
        with self.turn.activity("dialog", thread.flow.name) as entry:
            if isinstance(step, Say):
                entry.decisions.append(step.intent)
            else:
                await self.take_step(thread)
        if isinstance(step, Say):
            await self.take_step(thread)

    async def _understand(self, text: str) -> None:
        turn = self.turn
        if "generate_user_intent" in turn.pipeline.actions:
            await runner.execute(turn, "generate_user_intent", {})
        elif self.dialog.has_intents:
            with turn.activity("dialog", "generate user intent"):
                intent = await self._intent(text)
            if not turn.stopped:
                turn.emit("UserIntent", intent=intent)
        else:
            await runner.retrieve(turn)
            await streaming.answer(turn)

    async def _intent(self, text: str) -> str | None:
        turn, stages, settings = self.turn, self.dialog.stages, self.turn.config.rails.dialog
        if settings.user_messages.embeddings_only and (intent := await stages.nearest_intent(turn, text)):
            return intent
        if not settings.single_call.enabled:
            return await stages.user_intent(turn, text)
        await runner.retrieve(turn)
        if turn.stopped:
            return None
        self._draft = await stages.whole_turn(turn, text, self._streams)
        if not settings.single_call.fallback_to_multiple_calls:
            bot_intent = self._draft.bot_intent or answers.GENERAL_RESPONSE
            message = self._draft.bot_message or answers.NOTHING_TO_SAY
            self._draft = self._draft._replace(bot_intent=bot_intent, bot_message=message)
        return self._draft.user_intent

    async def _choose_step(self, thread: Thread) -> None:
        turn = self.turn
        self.scheduler.complete(thread)
        if replaced := next((name for name in _STEP_ACTIONS if name in turn.pipeline.actions), None):
            await runner.execute(turn, replaced, {})
            return
        intent = self._draft.bot_intent if self._draft else None
        if intent is None:
            with turn.activity("dialog", "generate next step"):
                answer = await self.dialog.stages.next_steps(turn, self._user_intent)
            intent = answers.bot_intent(answer)
            if intent and turn.config.enable_multi_step_generation and (flow := parse_generated(answer)):
                await self._follow(self.scheduler.start(flow))
                return
        await self.say(None, intent or answers.GENERAL_RESPONSE)
