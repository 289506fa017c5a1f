"""Python functions that flows call."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, overload

from msgspec import Struct

from agentguard.files.validation import suggestion
from agentguard.rails.actions.outcome import adopted
from agentguard.rails.errors import ActionError
from agentguard.rails.library import ACTIONS
from agentguard.rails.observability.log import ExecutedAction

if TYPE_CHECKING:
    from agentguard.rails.pipeline.context import RailsContext
    from agentguard.rails.pipeline.flow_engine import TurnAction
    from agentguard.rails.pipeline.turn import Turn

T = TypeVar("T")
current_turn: ContextVar[Turn | None] = ContextVar("current_turn", default=None)


class ActionResult(Struct):
    return_value: Any = None
    events: list[dict[str, Any]] | None = None
    context_updates: dict[str, Any] | None = None


@overload
def action(is_system_action: Callable[..., T], /) -> Callable[..., T]: ...
@overload
def action(
    is_system_action: bool = False, name: str | None = None, execute_async: bool = False, **ignored: Any
) -> Callable[[T], T]: ...
def action(
    is_system_action: Any = False, name: str | None = None, execute_async: bool = False, **ignored: Any
) -> Any:
    """Marks a function or class as an action. A system action is left out of the history in prompts."""
    if callable(is_system_action):
        return action()(is_system_action)

    def mark(target: Any) -> Any:
        getattr(target, "__func__", target).action_meta = {
            "name": name or target.__name__,
            "is_system_action": is_system_action,
            "execute_async": execute_async,
        }
        return target

    return mark


class UserAction:
    """A function, a class or object with `run`, or a LangChain runnable."""

    def __init__(self, target: Any) -> None:
        self.target = target
        meta = getattr(target, "action_meta", None) or {}
        self.name: str = meta.get("name") or getattr(target, "__name__", type(target).__name__)
        self.is_system = bool(meta.get("is_system_action"))
        self.is_async = bool(meta.get("execute_async"))
        self._function: Callable[..., Any] | None = None
        self._parameters: dict[str, inspect.Parameter] = {}

    async def __call__(self, turn: Turn, /, **arguments: Any) -> Any:
        token = current_turn.set(turn)
        try:
            function = self._prepared()
            result = function(**self._injected(turn, arguments) | arguments)
            return await result if inspect.isawaitable(result) else result
        finally:
            current_turn.reset(token)

    def accepted(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Those of a built-in flow's arguments that this replacement for its action can take."""
        self._prepared()
        if any(parameter.kind is parameter.VAR_KEYWORD for parameter in self._parameters.values()):
            return arguments
        return {name: value for name, value in arguments.items() if name in self._parameters}

    def _prepared(self) -> Callable[..., Any]:
        if self._function is None:
            target: Any = self.target() if inspect.isclass(self.target) else self.target
            is_runnable = hasattr(target, "ainvoke")
            function: Any = (
                partial(_invoke_runnable, target) if is_runnable else getattr(target, "run", target)
            )
            self._parameters = dict(inspect.signature(function).parameters)
            self._function = function
        return self._function

    def _injected(self, turn: Turn, given: dict[str, Any]) -> dict[str, Any]:
        services = turn.services
        wanted = self._parameters.keys() - given.keys()
        offered = {
            **{f"{kind}_llm": model for kind, model in services.models.items()},
            "context": dict(turn.context) if "context" in wanted else None,
            "events": turn.events,
            "config": turn.config,
            "llm_task_manager": services.prompts,
            "llm": services.models.get("main"),
            "llms": services.models,
            "kb": services.engine.kb if services.engine else None,
            **({"state": turn.memory} if services.is_colang_2 else {}),
            **services.action_parameters,
        }
        return {name: offered[name] for name in wanted if name in offered}


async def _invoke_runnable(runnable: Any, /, **arguments: Any) -> Any:
    return await runnable.ainvoke(arguments)


def find_action(services: RailsContext, name: str) -> UserAction | TurnAction | None:
    tables = (services.actions, services.engine.actions if services.engine else {}, ACTIONS)
    for table in tables:
        if name in table:
            return table[name]
    plain = re.sub(r"(?<=[a-z0-9])(?=[A-Z])| ", "_", name.removesuffix("Action")).lower()
    return None if plain == name else find_action(services, plain)


async def execute(turn: Turn, name: str, arguments: dict[str, Any]) -> Any:
    target = find_action(turn.services, name)
    if target is None:
        raise ActionError(
            f"no action is called {name!r}. {suggestion(name, [*turn.services.actions, *ACTIONS])}"
        )
    is_system = not isinstance(target, UserAction) or target.is_system or turn.stage is not None
    about = {"action_name": name, "action_params": arguments, "is_system_action": is_system}
    if turn.is_watched:
        about["action_uid"] = turn.emit("StartInternalSystemAction", **about)["action_uid"]
    record, outer = ExecutedAction(name, arguments), turn.action
    if turn.rail:
        turn.rail.executed_actions.append(record)
        turn.rail.decisions.append(f"execute {name}")
    turn.action = record
    try:
        result = await target(turn, **arguments)
    except Exception as error:
        record.finish(error)
        turn.mark(
            "InternalSystemActionFinished", **about, status="failed", is_success=False, return_value=None
        )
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
    turn.mark(
        "InternalSystemActionFinished",
        **about,
        status="success",
        is_success=True,
        return_value=value,
        events=events,
    )
    for event in events:
        await _apply(turn, event)
    return value


async def _apply(turn: Turn, event: dict[str, Any]) -> None:
    match event["type"]:
        case "ContextUpdate":
            turn.update(event["data"])
        case "BotMessage":
            await turn.say(event["text"])
        case "StartUtteranceBotAction":
            await turn.say(event["script"], check=False)
        case kind:
            turn.emit(kind, **{key: value for key, value in event.items() if key != "type"})
