"""Finds the action that a flow names, calls it and logs the call."""

import re
from functools import partial
from typing import Any

from agentguard.files.validation import suggestion
from agentguard.rails.actions.outcome import adopted
from agentguard.rails.actions.user_action import ActionResult, UserAction
from agentguard.rails.errors import ActionError
from agentguard.rails.library.registry import ACTIONS
from agentguard.rails.observability.log import ExecutedAction
from agentguard.rails.pipeline.context import Pipeline
from agentguard.rails.pipeline.flow_engine import TurnAction
from agentguard.rails.pipeline.turn import Turn, current_turn


def find_action(pipeline: Pipeline[Turn], name: str) -> UserAction | TurnAction | None:
    tables = (pipeline.actions, pipeline.engine.actions if pipeline.engine else {}, ACTIONS)
    for table in tables:
        if name in table:
            return table[name]
    plain = re.sub(r"(?<=[a-z0-9])(?=[A-Z])| ", "_", name.removesuffix("Action")).lower()
    return None if plain == name else find_action(pipeline, plain)


async def call_action(turn: Turn, name: str, arguments: dict[str, Any]) -> ActionResult:
    target = find_action(turn.pipeline, name)
    if target is None:
        raise ActionError(
            f"no action is called {name!r}. {suggestion(name, [*turn.pipeline.actions, *ACTIONS])}"
        )
    is_system = not isinstance(target, UserAction) or target.is_system or turn.stage is not None
    about = {"action_name": name, "action_params": arguments, "is_system_action": is_system}
    if turn.is_watched:
        about["action_uid"] = turn.emit("StartInternalSystemAction", **about)["action_uid"]
    finished = partial(turn.mark, "InternalSystemActionFinished", **about)
    run = partial(_call_user_action, target) if isinstance(target, UserAction) else target
    record, outer = ExecutedAction(name, arguments), turn.action
    if turn.rail:
        turn.rail.executed_actions.append(record)
        turn.rail.decisions.append(f"execute {name}")
    turn.action = record
    try:
        result = await run(turn, **arguments)
    except Exception as error:
        record.finish(error)
        finished(status="failed", is_success=False, return_value=None)
        raise ActionError(f"the action {name!r} raised {type(error).__name__}") from error
    finally:
        turn.action = outer
    record.finish()
    if type(result).__name__ != "ActionResult":  # by name, since it may be an installed NeMo Guardrails' own
        result = ActionResult(result)
    record.return_value = value = adopted(result.return_value)
    if result.context_updates:
        turn.update(result.context_updates)
    events = result.events or []
    finished(status="success", is_success=True, return_value=value, events=events)
    return ActionResult(value, events)


async def _call_user_action(action: UserAction, turn: Turn, /, **arguments: Any) -> Any:
    pipeline = turn.pipeline
    offered = {
        **{f"{kind}_llm": model for kind, model in pipeline.models.items()},
        "context": dict(turn.context),
        "events": turn.events,
        "config": turn.config,
        "llm_task_manager": pipeline.prompts,
        "llm": pipeline.models.get("main"),
        "llms": pipeline.models,
        "kb": pipeline.engine.kb if pipeline.engine else None,
        **({"state": turn.memory} if pipeline.is_colang_2 else {}),
        **pipeline.action_parameters,
    }
    token = current_turn.set(turn)
    try:
        return await action.call(arguments, offered)
    finally:
        current_turn.reset(token)
