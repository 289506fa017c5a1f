"""Python functions that users write for flows to call."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, overload

from msgspec import Struct

T = TypeVar("T")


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

    async def call(self, arguments: dict[str, Any], offered: dict[str, Any]) -> Any:
        """Of `offered`, the action gets what it has a parameter for."""
        function = self._prepared()
        result = function(**{name: offered[name] for name in self._parameters if name in offered} | arguments)
        return await result if inspect.isawaitable(result) else result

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


async def _invoke_runnable(runnable: Any, /, **arguments: Any) -> Any:
    return await runnable.ainvoke(arguments)
