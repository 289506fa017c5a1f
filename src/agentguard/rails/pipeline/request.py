"""The one path that every request takes, whichever front it came through."""

import asyncio
import json
from collections.abc import Sequence
from typing import Any

from msgspec import structs

from agentguard.errors import InputError
from agentguard.llm.types import ChatMessage, Role
from agentguard.rails.errors import ActionError, LLMCallException
from agentguard.rails.options import GenerationOptions
from agentguard.rails.pipeline import generation, runner, streaming
from agentguard.rails.pipeline.context import Pipeline
from agentguard.rails.pipeline.conversation import Conversation, RequestMessage, Trail
from agentguard.rails.pipeline.input import admit
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn

_PER_TURN = ("skip_output_rails", "bot_message", "bot_thinking", "tool_calls", "passthrough_output")


class RailsRequest:
    """The messages of one call, and the turn that answers them."""

    def __init__(
        self,
        pipeline: Pipeline[Turn],
        messages: list[RequestMessage],
        options: GenerationOptions,
        state: Any = None,
    ) -> None:
        self._supplied: RequestMessage | None = None
        if not options.rails.dialog and messages[-1].is_reply:
            *messages, self._supplied = messages
        self._trail: Trail | None = None
        if state is None:
            scope = repr(structs.astuple(options.rails)).encode()
            before, self._known, self._trail = pipeline.conversations.find(messages, scope)
        elif pipeline.is_colang_2:
            before, self._known = Conversation(memory=state), 0
        else:
            before, self._known = Conversation.from_state(state), 0
        self._messages = messages[self._known :]
        self.error: LLMCallException | None = None
        self.turn = start_turn(pipeline, options, before)

    async def run(self) -> Turn:
        turn = self.turn
        with turn.pipeline.telemetry.request(turn):
            try:
                await self._run()
            except ActionError as error:
                turn.fail(error)
            except LLMCallException as error:
                self.error = error
                raise
            turn.mark("Listen")
        return turn

    def remember(self) -> None:
        """File the conversation under the history that the caller will send next."""
        turn = self.turn
        if self._trail is None or turn.exception:
            return
        text = "\n".join(turn.replies)
        if turn.messages and turn.messages[-1].role != Role.ASSISTANT and not _was_refused_input(turn):
            turn.add_reply_to_history(ChatMessage(Role.ASSISTANT, text, turn.tool_calls or None))
        reply = RequestMessage("assistant", text, [call.to_plain() for call in turn.tool_calls] or None)
        saved = {**turn.saved, **{name: rail.snapshot() for name, rail in turn.live.items()}}
        # As text, a 2.x state takes far less room, and its size is known.
        memory = (
            json.dumps(turn.memory)
            if turn.pipeline.is_colang_2 and isinstance(turn.memory, dict)
            else turn.memory
        )
        after = Conversation(turn.messages, turn.events, turn.context, memory, saved)
        # A refused tool result leaves a call without its answer, which no model accepts.
        if not (turn.blocked_by and turn.blocked_by.type == Stage.TOOL_RESULT):
            self._trail.add([reply]).remember(after)

    async def _run(self) -> None:
        turn = self.turn
        if self._may_speculate():
            await self._speculate()
            return
        await admit(turn, self._messages, self._known)
        if turn.stopped:
            return
        if not turn.options.rails.dialog:
            await self._without_dialog()
        elif turn.pipeline.engine and not (turn.source or self._answers_a_tool()):
            await turn.pipeline.engine.respond(turn)
        else:
            await runner.retrieve(turn)
            await streaming.answer(turn)

    def _answers_a_tool(self) -> bool:
        """In Colang 2.x the call came from a flow, which is waiting for the result."""
        is_result = bool(self._messages) and self._messages[-1].role == "tool"
        return is_result and not self.turn.pipeline.is_colang_2

    async def _without_dialog(self) -> None:
        """The reply is the bot message that the caller supplied, else the checked input."""
        turn = self.turn
        if turn.context.get("relevant_chunks"):
            await runner.run_stage(turn, Stage.RETRIEVAL)
        if turn.stopped:
            return
        if self._supplied:
            await generation.deliver_supplied(turn, self._supplied.to_chat())
        elif turn.context.get("bot_message") is not None:
            await runner.say(turn, str(turn.context["bot_message"]))
        else:
            await runner.say(turn, turn.messages[-1].text if turn.messages else "", check=False)

    def _may_speculate(self) -> bool:
        turn = self.turn
        if not turn.pipeline.speculates or turn.send or not turn.options.rails.dialog:
            return False
        if turn.pipeline.passthrough_fn:  # unlike a model, it may act on a message that is then blocked
            return False
        return bool(self._messages) and self._messages[-1].role == "user"

    async def _speculate(self) -> None:
        """Asks the model while the input rails run. Its reply is used only if they pass."""
        turn = self.turn
        *earlier, latest = self._messages
        await admit(turn, earlier, self._known, user_follows=True)
        if turn.stopped:
            return
        latest.verify(self._known + len(earlier))
        ahead = turn.fork()
        ahead.messages = [*turn.messages, message := latest.to_chat()]
        ahead.context["user_message"] = message.text
        ahead.emit("UserMessage", text=message.text)
        reply = asyncio.create_task(generation.draft(ahead))
        try:
            await admit(turn, [latest])
            turn.notes["speculative_generation.mode_active"] = True
            turn.notes["speculative_generation.first_completed"] = (
                "generation" if reply.done() else "input_rails"
            )
            turn.notes["speculative_generation.first_rejector"] = "input_rails" if turn.stopped else "none"
            if not turn.stopped and turn.messages[-1] != message:  # a rail's replacement rewrote it
                await streaming.answer(turn)
            elif not turn.stopped:
                drafted = await reply
                turn.reply_prompt = ahead.reply_prompt
                await generation.deliver(turn, drafted)
        finally:
            reply.cancel()
            await asyncio.gather(reply, return_exceptions=True)


def start_turn(pipeline: Pipeline[Turn], options: GenerationOptions, before: Conversation) -> Turn:
    turn = Turn(pipeline, options, before)
    if list in map(type, structs.astuple(options.rails)):
        for stage in Stage:
            turn.selected(stage)  # a wrong name there is the caller's error, not a failed rail
    for name in turn.context.keys() & _PER_TURN:
        del turn.context[name]
    turn.context.setdefault("last_user_message", None)
    turn.context.setdefault("last_bot_message", None)
    turn.context["generation_options"] = options
    return turn


async def continue_events(
    pipeline: Pipeline[Turn], options: GenerationOptions, events: Sequence[Any]
) -> Turn:
    """One turn that starts from events instead of messages."""
    if not events:
        raise InputError("events is empty. Add an UtteranceUserActionFinished event.")
    turn = start_turn(pipeline, options, Conversation.from_events(events))
    turn.is_watched = True
    with pipeline.telemetry.request(turn):
        try:
            if pipeline.engine:
                await pipeline.engine.generate_events(turn)
            elif events[-1]["type"] == "UtteranceUserActionFinished":
                turn.context["user_message"] = str(events[-1].get("final_transcript", ""))
                if await runner.check_input(turn):
                    turn.emit("UserMessage", text=turn.context["user_message"])
                    await runner.retrieve(turn)
                    await streaming.answer(turn)
        except ActionError as error:
            turn.fail(error)
        if turn.events[-1]["type"] != "Listen" or len(turn.events) == turn.first_event:
            turn.emit("Listen")
    return turn


def _was_refused_input(turn: Turn) -> bool:
    return turn.blocked_by is not None and turn.blocked_by.type == Stage.INPUT
