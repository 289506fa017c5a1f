"""From a bot intent to the words that the user reads."""

import random

from agentguard.rails.actions import model_calls
from agentguard.rails.colang_v1 import answers
from agentguard.rails.colang_v1.bot_texts import RETRACTION, as_template
from agentguard.rails.colang_v1.dialog import Dialog
from agentguard.rails.colang_v1.prompts import BOT_MESSAGE
from agentguard.rails.colang_v1.stages import can_stream
from agentguard.rails.errors import ActionError
from agentguard.rails.library.builtin import BOT_MESSAGES
from agentguard.rails.pipeline import generation, runner, streaming
from agentguard.rails.pipeline.turn import Turn

_ACTIVITY = "generate bot message"


async def utter(
    dialog: Dialog,
    turn: Turn,
    intent: str,
    instructions: str = "",
    drafted: str | streaming.Pieces | None = None,
) -> None:
    """`drafted` is what the model has already written for this intent.

    The configuration's own texts skip the output rails. Those from a variable or a model do not.
    """
    await runner.retrieve(turn)
    if turn.stopped:
        return
    if BOT_MESSAGE.task in turn.pipeline.actions:
        if isinstance(text := await runner.execute(turn, BOT_MESSAGE.task, {}), str):
            await runner.say(turn, text)
    elif texts := dialog.bot_messages.get(intent) or BOT_MESSAGES.get(intent):
        await _say_predefined(turn, intent, random.choice(texts))
    elif intent.startswith("$") and (value := turn.context.get(intent[1:])) is not None:
        await runner.say(turn, str(value))
    elif isinstance(drafted, str):
        await runner.say(turn, drafted)
    elif drafted and _may_stream(dialog, turn):
        await streaming.stream_answer(turn, _ACTIVITY, answers.streamed_message(drafted))
    elif drafted:
        await runner.say(turn, answers.bot_message("".join([piece async for piece in drafted])))
    else:
        await _generate(dialog, turn, intent, instructions)


async def _say_predefined(turn: Turn, intent: str, text: str) -> None:
    if text == RETRACTION:
        turn.emit("StartUtteranceBotAction", script=text)
        del turn.replies[-1:]
        return
    try:
        text = turn.pipeline.prompts.render_text(as_template(text), turn.context)
    except Exception as error:
        raise ActionError(
            f"the text of `bot {intent}` cannot be filled in ({type(error).__name__})"
        ) from error
    await runner.say(turn, text, check=False)


async def _generate(dialog: Dialog, turn: Turn, intent: str, instructions: str) -> None:
    task, is_dialog = BOT_MESSAGE.task, turn.stage is None
    passes_through = is_dialog and turn.config.passthrough
    if is_dialog and turn.pipeline.passthrough_fn:
        await streaming.answer(turn)
    elif passes_through and _may_stream(dialog, turn):
        await streaming.stream_answer(
            turn, _ACTIVITY, streaming.model_text(turn, task, generation.request(turn))
        )
    elif _may_stream(dialog, turn) and can_stream(turn, BOT_MESSAGE):
        answer = await dialog.stages.stream_bot_message(turn, intent, instructions)
        await streaming.stream_answer(turn, _ACTIVITY, answers.streamed_message(answer))
    elif passes_through:
        with turn.activity("generation", _ACTIVITY):
            model = generation.model_type(turn, task)
            reply = await model_calls.call_model(turn, task, model, *generation.request(turn))
        await generation.deliver(turn, reply)
    else:
        with turn.activity("generation", _ACTIVITY):
            text = await dialog.stages.bot_message(turn, intent, instructions)
        await runner.say(turn, text)


def _may_stream(dialog: Dialog, turn: Turn) -> bool:
    """Not what a flow may take back, nor what follows a message that a rail changed after it was sent."""
    if not turn.send or turn.stage or turn.context.get("skip_output_rails"):
        return False
    may_retract = any(RETRACTION in texts for texts in dialog.bot_messages.values())
    return not may_retract and "\n".join(turn.replies).startswith("".join(turn.sent))
