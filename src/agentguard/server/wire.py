"""JSON in and out."""

import gc
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec
from starlette.responses import Response

from agentguard.adapters.format import Json
from agentguard.engine import Policy
from agentguard.files.json import parse_object
from agentguard.models.json_value import MAX_DEPTH, MAX_VALUES
from agentguard.runtime.threads import off_loop
from agentguard.server.lanes import in_lane
from agentguard.server.middleware.errors import bad_request

T = TypeVar("T")
_QUICK_BYTES = 16_384

encode = msgspec.json.Encoder().encode


def parse_request(data: bytes) -> Json:
    try:
        body = parse_object(data)
    except ValueError:
        raise bad_request("The body must be one JSON object, in UTF-8.") from None
    if len(data) > MAX_VALUES or data.count(b"[") + data.count(b"{") > MAX_DEPTH:
        _check_extent(body)
    return body


def _check_extent(body: Json) -> None:
    level: list[Any] = [body]
    values = 0
    for _ in range(MAX_DEPTH):
        # What these lists and dicts hold. A loop in Python would take many times as long as parsing did.
        level = gc.get_referents(*level)
        if (values := values + len(level)) > MAX_VALUES:
            raise bad_request(f"The body cannot be checked: it holds more than {MAX_VALUES:,} items.")
    if any(isinstance(value, dict | list) for value in level):
        raise bad_request(f"The body cannot be checked: it is nested more than {MAX_DEPTH} levels deep.")


def convert(body: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(body, kind)
    except msgspec.ValidationError as error:
        raise bad_request(f"{error}. The fields are described at /openapi.json.") from None


def json_response(value: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(encode(value), status, headers, "application/json")


async def compute(size: int, work: Callable[..., T], *arguments: Any) -> T:
    """Work on a large input runs on a thread, so that other requests are served meanwhile."""
    return work(*arguments) if size < _QUICK_BYTES else await in_lane(size, work, *arguments)


async def checking(policy: Policy, size: int, work: Callable[..., T], *arguments: Any) -> T:
    """`compute`, for work that checks events and so may wait for the policy's models."""
    return await (
        off_loop(policy, work, *arguments) if policy.has_models else compute(size, work, *arguments)
    )
