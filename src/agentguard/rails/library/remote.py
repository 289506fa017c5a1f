"""Calls to a vendor's service."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from agentguard.errors import InputError
from agentguard.llm.errors import LLMResponseValidationError
from agentguard.rails.config.ignored_keys import warn
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.observability.log import HttpCall
from agentguard.rails.pipeline.turn import Turn

if TYPE_CHECKING:  # it needs the "rails" extra
    from agentguard.llm.endpoint import Endpoint

T = TypeVar("T")


async def post(turn: Turn, url: str, headers: dict[str, str], timeout: float, body: Any, reply: type[T]) -> T:
    """The service's answer as `reply`. Any other shape is an error, and so blocks."""
    endpoint = turn.pipeline.shared(_endpoint, url, tuple(headers.items()), timeout)
    call = HttpCall(endpoint.label)
    if turn.action:
        turn.action.http_calls.append(call)
    with call:
        try:
            return msgspec.convert(await endpoint.post(body), reply)
        except msgspec.ValidationError as error:
            message = f"the answer from {endpoint.label} cannot be read: {error}"
            raise LLMResponseValidationError(message) from None


def _endpoint(
    config: LoadedConfig, url: str, headers: tuple[tuple[str, str], ...], timeout: float
) -> Endpoint:
    from agentguard.llm.endpoint import Endpoint

    return Endpoint(url, dict(headers), timeout=timeout)


def environment(name: str) -> str:
    if value := os.environ.get(name, "").strip():
        return value
    raise InputError(f"{name} is not set. Export it.")


def expect_environment(*names: str) -> None:
    """Only a warning, because a replacement for the action may need none of them."""
    for name in names:
        if not os.environ.get(name):
            warn(f"{name} is not set, so the rail that needs it will block every message. Export it.")
