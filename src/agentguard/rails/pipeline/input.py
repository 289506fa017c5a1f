"""Takes a request's new messages into the turn, each through the rails for its role."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from agentguard.errors import InputError
from agentguard.llm.types import ChatMessage, answered_call
from agentguard.models.content import with_text
from agentguard.rails.pipeline import runner
from agentguard.rails.pipeline.conversation import RequestMessage
from agentguard.rails.pipeline.plan import Rail
from agentguard.rails.pipeline.stage import VARIABLES, Stage
from agentguard.rails.pipeline.turn import Turn

MAX_CALLS = 512
WITHHELD = "[This result was withheld by a guardrail.]"
_USER_EVENTS = ("UtteranceUserActionFinished", "UserMessage")


async def admit(
    turn: Turn, messages: Sequence[RequestMessage], first_index: int = 0, *, user_follows: bool = False
) -> None:
    """Messages that the bot has yet to answer meet every rail, and so does the user's latest.

    Earlier ones that this process has not seen could be forged, so they meet the rails that need no model.
    """
    unanswered = len(messages)
    while unanswered and not messages[unanswered - 1].is_reply:
        unanswered -= 1
    results = 0
    for index, message in enumerate(messages):
        message.verify(first_index + index)
        results = results + (message.role == "tool") if not message.is_reply else 0
        if max(results, len(message.tool_calls or ())) > MAX_CALLS:
            raise InputError(
                f"messages[{first_index + index}]: over {MAX_CALLS} tool calls in one step. Send fewer."
            )
    if unanswered:
        latest = None if user_follows else next(filter(_is_from_user, reversed(messages)), None)
        await _admit_history(turn, messages[:unanswered], latest)
    new = messages[unanswered:]
    # Rails see the variables of a context message wherever it stands among the new ones.
    for message in sorted(new, key=lambda message: message.role != "context") if len(new) > 1 else new:
        if not turn.stopped:
            await _admit_one(turn, message, is_new=True)


async def _admit_history(
    turn: Turn, history: Sequence[RequestMessage], latest: RequestMessage | None
) -> None:
    """What was refused at the time is kept from the model, and does not end the conversation for good."""
    start = 0
    for end, reply in enumerate(history):
        if not reply.is_reply:
            continue
        asked, start = history[start:end], end + 1
        withheld = _guarded_roles(turn) if _is_refusal(turn, reply) else set()
        for message in asked:
            if turn.stopped:
                return
            if message.role not in withheld:
                await _admit_one(turn, message, is_new=message is latest)
            elif message.role == "tool":  # a model accepts no call without its result
                turn.messages.append(ChatMessage.from_tool(WITHHELD, message.tool_call_id or ""))
        was_dropped = "user" in withheld and not (
            turn.messages and turn.messages[-1].role in ("user", "tool")
        )
        if not (turn.stopped or was_dropped):
            await _admit_one(turn, reply, is_new=False)


def _is_from_user(message: RequestMessage) -> bool:
    is_event = message.role == "event" and (message.event or {}).get("type") in _USER_EVENTS
    return is_event or message.role == "user"


def _guarded_roles(turn: Turn) -> set[str]:
    stages = {"user": Stage.INPUT, "tool": Stage.TOOL_RESULT}
    return {role for role, stage in stages.items() if turn.selected(stage)}


def _is_refusal(turn: Turn, reply: RequestMessage) -> bool:
    is_text = isinstance(reply.content, str) and not reply.tool_calls
    return reply.role == "exception" or (is_text and reply.content in turn.pipeline.refusals)


async def _admit_one(turn: Turn, message: RequestMessage, is_new: bool) -> None:
    match message.role:
        case "context":
            turn.update(
                {name: value for name, value in message.content.items() if name != "skip_output_rails"}
            )
        case "event":
            await _admit_event(turn, dict(message.event or {}), is_new)
        case "system" | "developer":
            turn.messages.append(chat := message.to_chat())
            turn.emit("SystemMessage", content=chat.text)
        case "user":
            await _admit_user(turn, message.to_chat(), is_new)
        case "tool":
            await _admit_result(turn, message.to_chat(), is_new)
        case "assistant" | "bot":
            await _admit_reply(turn, message.to_chat())


async def _admit_event(turn: Turn, event: dict[str, Any], is_new: bool) -> None:
    """An event that carries someone's words is a message, and cannot be used to pass the rails by."""
    kind = event.pop("type")
    if kind in _USER_EVENTS:
        text = event.get("final_transcript") or event.get("text") or ""
        await _admit_user(turn, ChatMessage.from_user(str(text)), is_new)
    elif kind == "StartUtteranceBotAction":
        await _admit_reply(turn, ChatMessage.from_assistant(str(event.get("script", ""))))
    else:
        turn.emit(kind, **event)


async def _admit_user(turn: Turn, message: ChatMessage, is_new: bool) -> None:
    utterance = (
        turn.emit("UtteranceUserActionFinished", final_transcript=message.text) if turn.is_watched else {}
    )
    checked = await _checked(turn, Stage.INPUT, message, is_new)
    if checked:
        turn.messages.append(checked)
        turn.context["last_user_message"] = utterance["final_transcript"] = checked.text
        turn.emit("UserMessage", text=checked.text)


async def _admit_result(turn: Turn, message: ChatMessage, is_new: bool) -> None:
    call = answered_call(turn.messages, message.tool_call_id)
    turn.context.update(
        tool_name=call.function.name if call else message.name, tool_call_id=message.tool_call_id
    )
    if checked := await _checked(turn, Stage.TOOL_RESULT, message, is_new):
        turn.messages.append(checked)
        turn.emit("UserToolMessages", tool_messages=[checked.to_dict()])


async def _admit_reply(turn: Turn, message: ChatMessage) -> None:
    checked: ChatMessage | None = message
    if message.text and message.text not in turn.pipeline.scripted_replies:
        checked = await _checked(turn, Stage.OUTPUT, message, is_new=False)
    if checked and checked.tool_calls:
        turn.message = message
        turn.context["tool_calls"] = [call.to_plain() for call in checked.tool_calls]
        if not await runner.run_stage(turn, Stage.TOOL_CALL, _for_history(turn, Stage.TOOL_CALL)):
            return
        turn.emit("StartToolCallBotAction", tool_calls=turn.context["tool_calls"])
    if checked:
        turn.add_reply_to_history(checked)
        if text := turn.messages[-1].text:
            turn.context["last_bot_message"] = text
            turn.emit("StartUtteranceBotAction", script=text)


async def _checked(turn: Turn, stage: Stage, message: ChatMessage, is_new: bool) -> ChatMessage | None:
    turn.message = message
    turn.context[VARIABLES[stage]] = text = message.text
    if not await runner.run_stage(turn, stage, None if is_new else _for_history(turn, stage)):
        return None
    rewritten = turn.context[VARIABLES[stage]]
    if rewritten == text:
        return message
    return structs.replace(message, content=with_text(message.content, rewritten))


def _for_history(turn: Turn, stage: Stage) -> list[Rail]:
    rails = turn.selected(stage)
    return [
        rail for rail in rails if turn.pipeline.is_local(rail) and rail.builtin and rail.builtin.on_history
    ]
