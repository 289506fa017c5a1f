"""Runs a stage's list of rails, one after another or side by side. A rail that cannot finish blocks."""

import asyncio
from collections.abc import Sequence
from typing import Any

from agentguard.llm.types import ChatMessage
from agentguard.models.content import text_of
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.actions.registry import call_action
from agentguard.rails.errors import ActionError
from agentguard.rails.library.builtin import BOT_MESSAGES, BuiltinFlow
from agentguard.rails.pipeline.plan import Rail
from agentguard.rails.pipeline.stage import EVENT_NAMES, VARIABLES, Stage
from agentguard.rails.pipeline.turn import Turn

_RETRIEVE = "retrieve_relevant_chunks"


async def run_stage(turn: Turn, stage: Stage, rails: Sequence[Rail] | None = None) -> bool:
    """Whether what is in the stage's context variable may go on, perhaps rewritten."""
    rails = turn.selected(stage) if rails is None else rails
    if not rails:
        return True
    outer, turn.stage = turn.stage, stage
    was_stopped, turn.stopped = turn.stopped, False
    turn.mark(f"Start{EVENT_NAMES[stage]}Rails")
    try:
        if len(rails) > 1 and getattr(turn.config.rails, stage).parallel:
            await _run_together(turn, stage, rails)
        else:
            await _run_in_order(turn, stage, rails)
    finally:
        turn.stage = outer
    if turn.stopped:
        if stage is Stage.OUTPUT:  # `output_vars` must not hand over what was blocked
            turn.context["bot_message"] = turn.replies[-1] if turn.replies else ""
        return False
    turn.stopped = was_stopped
    turn.mark(f"{EVENT_NAMES[stage]}RailsFinished")
    return True


async def run_rail(turn: Turn, name: str) -> None:
    """Run a flow, built in or written in Colang, as a step of another."""
    rail = turn.pipeline.plan.resolve(name)
    if rail is None:
        raise ActionError(f"no flow is called {name!r}.")
    await _run_flow(turn, rail)


async def _run_in_order(turn: Turn, stage: Stage, rails: Sequence[Rail]) -> None:
    for rail in rails:
        if not turn.stopped:
            await _run_one(turn, stage, rail)


async def _run_together(turn: Turn, stage: Stage, rails: Sequence[Rail]) -> None:
    """Rails known to rewrite go first, so that the others see, and send to vendors, only the result."""
    first = [rail for rail in rails if rail.builtin and rail.builtin.rewrites]
    await _run_in_order(turn, stage, first)
    if turn.stopped:
        return
    rest = [rail for rail in rails if rail not in first]
    forks = [turn.fork() for _ in rest]
    pending = {
        asyncio.create_task(_run_one(fork, stage, rail)) for fork, rail in zip(forks, rest, strict=True)
    }
    try:
        while pending and not any(fork.stopped for fork in forks):
            done, pending = await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()  # a rail that ended in any other way must not count as passed
    finally:
        for task in pending:
            task.cancel()
        await asyncio.gather(*pending, return_exceptions=True)
    variable = VARIABLES[stage]
    if blocker := next((fork for fork in forks if fork.stopped), None):
        absorb(turn, [blocker])
    elif any(fork.context.get(variable) != turn.context.get(variable) for fork in forks):
        await _run_in_order(turn, stage, rest)  # each of them judged a text that another has changed
    else:
        absorb(turn, forks)


def absorb(turn: Turn, forks: list[Turn]) -> None:
    """Takes over what happened in forks of the turn."""
    events, replies, context = len(turn.events), len(turn.replies), dict(turn.context)
    for fork in forks:
        turn.events += fork.events[events:]
        turn.replies = fork.replies if fork.failed else turn.replies + fork.replies[replies:]
        changed = (
            name for name in fork.context if name not in context or context[name] is not fork.context[name]
        )
        turn.context.update({name: fork.context[name] for name in changed})
        turn.stopped, turn.failed, turn.memory = fork.stopped, fork.failed, fork.memory
        turn.exception, turn.blocked_by = fork.exception, fork.blocked_by


async def _run_one(turn: Turn, stage: Stage, rail: Rail) -> None:
    trigger = f"triggered_{stage}_rail"
    turn.context[trigger] = rail.entry
    turn.mark(f"Start{EVENT_NAMES[stage]}Rail", flow_id=rail.entry)
    exception, checked = turn.exception, turn.context.get(VARIABLES[stage])
    with turn.activity(stage.value, rail.entry) as record:
        try:
            if turn.pipeline.is_local(rail):
                await _run_flow(turn, rail)
            else:
                async with asyncio.timeout(turn.config.rails.timeout):
                    await _run_flow(turn, rail)
                _settle_text(turn, stage)
        except (Exception, asyncio.CancelledError) as error:
            if isinstance(error, asyncio.CancelledError) and _is_being_cancelled():
                raise
            record.error = type(error.__cause__ or error).__name__
            turn.fail(error)
        if turn.stopped or turn.exception is not exception:
            turn.stopped = record.stop = True
            turn.blocked_by = turn.blocked_by or record
            record.decisions += [] if record.decisions[-1:] == ["stop"] else ["stop"]
            return
    if isinstance(checked, str) and turn.context.get(VARIABLES[stage]) != checked:
        turn.rewritten_by.append(rail.entry)
    turn.context[trigger] = None
    turn.mark(f"{EVENT_NAMES[stage]}RailFinished", flow_id=rail.entry)


def _is_being_cancelled() -> bool:
    """If not, the rail only waited for something that was, and so it has not finished its check."""
    task = asyncio.current_task()
    return task is None or task.cancelling() > 0


def _settle_text(turn: Turn, stage: Stage) -> None:
    """A flow may have assigned an action's whole outcome, or nothing at all, to the checked variable."""
    value = turn.context.get(variable := VARIABLES[stage])
    if isinstance(value, RailOutcome):
        if not isinstance(value.answer, str):
            raise ActionError(f"${variable} was set to an outcome that holds no text")
        turn.context[variable] = value.answer
    elif stage is not Stage.TOOL_CALL:
        turn.context[variable] = text_of(value)


async def _run_flow(turn: Turn, rail: Rail) -> None:
    turn.context.update(rail.variables)
    if rail.builtin:
        await _run_builtin(turn, rail, rail.builtin)
    elif turn.pipeline.engine:
        await turn.pipeline.engine.run_rail(turn, rail.name)


async def _run_builtin(turn: Turn, rail: Rail, flow: BuiltinFlow) -> None:
    if flow.only_if and not turn.context.get(flow.only_if):
        return
    stage = turn.stage if turn.stage in flow.stages else flow.stages[0]
    outcome = await judge(turn, rail, flow, stage)
    if flow.only_if:
        turn.context[flow.only_if] = False
    if turn.rail and outcome.reason:
        turn.rail.additional_info = {"reason": outcome.reason}
    if outcome.failed:
        raise ActionError(outcome.reason or f"the action {flow.action!r} failed")
    if outcome.is_transform:
        turn.context[VARIABLES[stage]] = outcome.transform_text.get(VARIABLES[stage], outcome.answer)
    elif outcome.is_blocked:
        await _refuse(turn, rail, flow, stage, outcome)


async def judge(turn: Turn, rail: Rail, flow: BuiltinFlow, stage: Stage) -> RailOutcome:
    """What a built-in flow's action, or the user's replacement for it, makes of the stage's text."""
    variable = VARIABLES[stage]
    arguments: dict[str, Any] = dict(flow.arguments)
    if flow.text_argument:
        arguments[flow.text_argument] = turn.context.get(variable) or ""
    for name, argument in flow.variables.items():
        if value := rail.variables.get(name) or (name == "model" and turn.context.get(name)):
            arguments[argument] = value
    if replacement := turn.pipeline.actions.get(flow.action):
        arguments = replacement.accepted(arguments)
    result = await execute(turn, flow.action, arguments)
    if isinstance(result, RailOutcome):
        return result
    if result is None:
        raise ActionError(f"the action {flow.action!r} returned nothing")
    if isinstance(result, str) and flow.rewrites:
        return RailOutcome.transform([(variable, result)])
    if isinstance(result, str):
        raise ActionError(f"the action {flow.action!r} returned text where a decision is needed")
    return RailOutcome.of(flow.blocks_on(result), f"{flow.action} said so")


def exception_message(stage: Stage, name: str) -> str:
    subject = EVENT_NAMES[stage]
    return f"{subject} not allowed. The {subject.lower()} was blocked by the '{name}' flow."


async def _refuse(turn: Turn, rail: Rail, flow: BuiltinFlow, stage: Stage, outcome: RailOutcome) -> None:
    if turn.config.enable_rails_exceptions:
        name = (
            outcome.metadata.get("refusal_exception")
            or flow.exception
            or f"{EVENT_NAMES[stage]}RailException"
        )
        turn.emit(name, message=exception_message(stage, rail.name))
    elif text := outcome.metadata.get("refusal_message"):
        await say(turn, text, check=False)
    else:
        await utter(turn, outcome.metadata.get("refusal_intent", flow.intent))
    turn.stop()


async def say(turn: Turn, text: str, check: bool = True) -> None:
    """Reply with `text`, once the output rails have passed it."""
    turn.mark("BotMessage", text=text)
    skip = turn.context.pop("skip_output_rails", False)
    if turn.stage is not Stage.OUTPUT:
        turn.context["bot_message"] = text
        if check and not skip:
            if not await run_stage(turn, Stage.OUTPUT):
                return
            text = turn.context["bot_message"]
    turn.reply(text)


async def utter(turn: Turn, intent: str) -> None:
    """Say the text that the configuration, or else the library, gives for a bot intent."""
    if turn.pipeline.engine:
        await turn.pipeline.engine.utter(turn, intent)
        return
    turn.emit_intent(intent)
    await say(turn, (turn.config.bot_messages.get(intent) or BOT_MESSAGES[intent])[0], check=False)


async def retrieve(turn: Turn) -> str:
    """Fetch `relevant_chunks` and put them through the retrieval rails."""
    if turn.stage is not None:  # a rail's refusal needs none
        return ""
    engine = turn.pipeline.engine
    if _RETRIEVE in turn.pipeline.actions or (engine and _RETRIEVE in engine.actions):
        found = await execute(turn, _RETRIEVE, {})
        if isinstance(found, str):
            turn.context["relevant_chunks"] = found
    if isinstance(chunks := turn.context.get("relevant_chunks"), list):
        turn.context["relevant_chunks"] = "\n".join(map(str, chunks))
    turn.context.setdefault("relevant_chunks", "")
    return turn.context["relevant_chunks"] or "" if await run_stage(turn, Stage.RETRIEVAL) else ""


async def check_input(turn: Turn) -> bool:
    """Whether the input rails pass `user_message`. If so, it joins what the model sees."""
    turn.message = ChatMessage.from_user(turn.context["user_message"])
    if not await run_stage(turn, Stage.INPUT):
        return False
    turn.messages.append(ChatMessage.from_user(turn.context["user_message"]))
    turn.context["last_user_message"] = turn.context["user_message"]
    return True


async def execute(turn: Turn, name: str, arguments: dict[str, Any]) -> Any:
    """Calls an action, and acts on the events that it returns."""
    result = await call_action(turn, name, arguments)
    for event in result.events or ():
        await apply_event(turn, event["type"], {key: value for key, value in event.items() if key != "type"})
    return result.return_value


async def apply_event(turn: Turn, kind: str, fields: dict[str, Any]) -> None:
    if kind == "BotMessage":
        await say(turn, str(fields.get("text")))
    elif kind == "StartUtteranceBotAction":
        await say(turn, str(fields.get("script")), check=False)
    elif kind == "ContextUpdate":
        turn.update(fields.get("data") or {})
    else:
        turn.emit(kind, **fields)
