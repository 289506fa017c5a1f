"""The recent conversation, which prompts show to a model."""

from agentguard.colang.v2.instances import Event
from agentguard.colang.v2.state import ProgramState

USER_SAID, BOT_SAID = "user said", "bot say"
USER_ACTION, USER_INTENT, BOT_INTENT = "user action", "user intent", "bot intent"
BOT_ACTION, RESULT = "bot action", "result"
_LOGS = {"UserActionLog": USER_ACTION, "UserIntentLog": USER_INTENT, "BotIntentLog": BOT_INTENT}


def record(state: ProgramState, event: Event) -> None:
    entry = _entry(state, event) if state.program.keeps_history else None
    if entry and (not state.history or state.history[-1] != entry):  # many flows may hear one utterance
        state.history.append(entry)


def _entry(state: ProgramState, event: Event) -> tuple[str, str] | None:
    arguments = event.arguments
    if event.name == "StartUtteranceBotAction":
        return BOT_SAID, str(arguments.get("script"))
    if event.name == "UtteranceUserActionFinished":
        # With input rails, the library logs the utterance once they have passed it.
        return (
            None
            if "input rails" in state.program.flows
            else (USER_SAID, str(arguments.get("final_transcript")))
        )
    if event.name not in _LOGS:
        return None
    name, parameter = str(arguments.get("flow_id")), arguments.get("parameter")
    if name == USER_SAID:
        return USER_SAID, str(parameter)
    return _LOGS[event.name], name if parameter is None else f"{name} {parameter!r}"
