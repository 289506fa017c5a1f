"""From a bot intent to the words that the user reads."""

import random

from agentguard.rails.actions import model_calls
from agentguard.rails.colang_v1.bot_texts import RETRACTION, as_template
from agentguard.rails.colang_v1.dialog import Dialog
from agentguard.rails.colang_v1.prompts import BOT_MESSAGE
from agentguard.rails.colang_v1.stages import message_variables
from agentguard.rails.errors import ActionError
from agentguard.rails.library.builtin import BOT_MESSAGES
from agentguard.rails.pipeline import generation, runner, streaming
from agentguard.rails.pipeline.turn import Turn


async def utter(
    dialog: Dialog, turn: Turn, intent: str, instructions: str = "", drafted: str | None = None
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
    elif drafted is not None:
        await runner.say(turn, drafted)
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
    elif _may_stream(dialog, turn):
        prompt, stop, parameters = generation.request(turn)
        if not passes_through:
            variables = {**turn.context, **message_variables(turn, intent, instructions)}
            prompt = turn.pipeline.prompts.render(BOT_MESSAGE, variables, turn.events)
        await streaming.stream_answer(turn, task, (prompt, stop, parameters))
    elif passes_through:
        with turn.activity("generation", "generate bot message"):
            model = generation.model_type(turn, task)
            reply = await model_calls.call_model(turn, task, model, *generation.request(turn))
        await generation.deliver(turn, reply)
    else:
        with turn.activity("generation", "generate bot message"):
            text = await dialog.stages.bot_message(turn, intent, instructions)
        await runner.say(turn, text)


def _may_stream(dialog: Dialog, turn: Turn) -> bool:
    """Not what a flow may take back, nor the answer to a folder's own prompt, which has to be parsed."""
    if not turn.send or turn.replies or turn.stage or turn.context.get("skip_output_rails"):
        return False
    if any(RETRACTION in texts for texts in dialog.bot_messages.values()):
        return False
    return bool(turn.config.passthrough) or not turn.pipeline.prompts.find(BOT_MESSAGE.task)
