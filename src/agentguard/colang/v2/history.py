"""The recent conversation, which prompts show to a model."""

from __future__ import annotations

from agentguard.colang.v2.instances import Event
from agentguard.colang.v2.state import ProgramState

USER_SAID, BOT_SAID = "user said", "bot say"
USER_ACTION, USER_INTENT, BOT_INTENT = "user action", "user intent", "bot intent"
BOT_ACTION, RESULT = "bot action", "result"
_LOGS = {"UserActionLog": USER_ACTION, "UserIntentLog": USER_INTENT, "BotIntentLog": BOT_INTENT}


def record(world: ProgramState, event: Event) -> None:
    entry = _entry(world, event) if world.program.keeps_history else None
    if entry and (not world.history or world.history[-1] != entry):  # many flows may hear one utterance
        world.history.append(entry)


def _entry(world: ProgramState, event: Event) -> tuple[str, str] | None:
    arguments = event.arguments
    if event.name == "StartUtteranceBotAction":
        return BOT_SAID, str(arguments.get("script"))
    if event.name == "UtteranceUserActionFinished":
        # With input rails, the library logs the utterance once they have passed it.
        return (
            None
            if "input rails" in world.program.flows
            else (USER_SAID, str(arguments.get("final_transcript")))
        )
    if event.name not in _LOGS:
        return None
    name, parameter = str(arguments.get("flow_id")), arguments.get("parameter")
    if name == USER_SAID:
        return USER_SAID, str(parameter)
    return _LOGS[event.name], name if parameter is None else f"{name} {parameter!r}"
