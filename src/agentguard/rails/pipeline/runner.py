"""Runs a stage's list of rails, one after another or side by side. A rail that cannot finish blocks."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from agentguard.errors import InputError
from agentguard.files.validation import suggestion
from agentguard.llm.types import text_of
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.errors import ActionError
from agentguard.rails.library.builtin import BuiltinFlow
from agentguard.rails.pipeline.stage import EVENT_NAMES, VARIABLES, Stage

if TYPE_CHECKING:
    from agentguard.rails.pipeline.plan import Rail
    from agentguard.rails.pipeline.turn import Turn


def selected(turn: Turn, stage: Stage) -> list[Rail]:
    """The stage's rails that the request's options leave on."""
    rails = turn.services.plan.rails[stage]
    if stage in turn.services.plan.inner_rails and (turn.source or not turn.options.rails.dialog):
        rails = [*rails, turn.services.plan.inner_rails[stage]]
    choice = getattr(turn.options.rails, stage)
    if isinstance(choice, bool):
        return rails if choice else []
    names = [name for rail in rails for name in (rail.name, rail.entry)]
    for name in choice:
        if name not in names:
            raise InputError(
                f"options.rails.{stage}: no such rail as {name!r}. {suggestion(name, set(names))}"
            )
    return [rail for rail in rails if rail.name in choice or rail.entry in choice]


async def run_stage(turn: Turn, stage: Stage, rails: Sequence[Rail] | None = None) -> bool:
    """Whether what is in the stage's context variable may go on, perhaps rewritten."""
    rails = selected(turn, stage) if rails is None else rails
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


async def run_named(turn: Turn, name: str) -> None:
    rail = turn.services.plan.resolve(name)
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
    exception = turn.exception
    with turn.activity(stage.value, rail.entry) as record:
        try:
            if turn.services.is_local(rail):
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
    elif turn.services.engine:
        await turn.services.engine.run_rail(turn, rail.name)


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
    if replacement := turn.services.actions.get(flow.action):
        arguments = replacement.accepted(arguments)
    result = await turn.execute(flow.action, arguments)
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
        name = flow.exception or f"{EVENT_NAMES[stage]}RailException"
        turn.emit(name, message=exception_message(stage, rail.name))
    elif text := outcome.metadata.get("refusal_message"):
        await turn.say(text, check=False)
    else:
        await turn.utter(flow.intent)
    turn.stop()
