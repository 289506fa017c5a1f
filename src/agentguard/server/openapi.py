"""The OpenAPI description of the routes that are being served."""

import re
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from agentguard._version import __version__
from agentguard.adapters.format import Json
from agentguard.server.middleware.stack import PUBLIC_PATHS

Handler = Callable[[Request], Awaitable[Response]]


class Operation(Struct):
    method: str
    path: str
    handler: Handler
    summary: str
    body: Any = None  # the types of what it takes and gives
    reply: Any = dict[str, Any]
    media_types: tuple[str, ...] = ("application/json",)


class MessageSchema(Struct):
    role: str
    content: str | list[dict[str, Any]] | None = None


class MessagesRequest(Struct):
    """The provider's own request. Fields that are not listed here are passed on too."""

    model: str
    messages: list[MessageSchema]
    tools: list[dict[str, Any]] | None = None
    stream: bool | None = None


class ResponsesRequest(Struct):
    """The provider's own request. Fields that are not listed here are passed on too."""

    model: str
    input: str | list[dict[str, Any]]
    instructions: str | None = None
    tools: list[dict[str, Any]] | None = None
    previous_response_id: str | None = None
    stream: bool | None = None


def describe_api(operations: Iterable[Operation], *, has_keys: bool, prefix: str) -> Json:
    operations = list(operations)
    types = [kind for operation in operations for kind in (operation.body or Any, operation.reply)]
    schemas, components = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
    paths: dict[str, Json] = {}
    for operation, body, reply in zip(operations, schemas[::2], schemas[1::2], strict=True):
        methods = paths.setdefault(operation.path.replace(":path", ""), {})
        methods[operation.method.lower()] = _described(operation, body, reply, has_keys)
    keys = {
        "bearer": {"type": "http", "scheme": "bearer"},
        "header": {"type": "apiKey", "in": "header", "name": "X-AgentGuard-Key"},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "AgentGuard gateway", "version": __version__},
        "servers": [{"url": prefix or "/"}],
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": keys},
    }


def _described(operation: Operation, body: Json, reply: Json, has_keys: bool) -> Json:
    content = {
        kind: {"schema": reply} if kind == "application/json" else {} for kind in operation.media_types
    }
    described: Json = {
        "summary": operation.summary,
        "responses": {
            "200": {"description": "The answer, which may be a block.", "content": content},
            "default": {"description": "An error in the API's own envelope, or the upstream's as it came."},
        },
    }
    if operation.body:
        described["requestBody"] = {"required": True, "content": {"application/json": {"schema": body}}}
    if names := re.findall(r"\{(\w+)", operation.path):
        described["parameters"] = [
            {"name": name, "in": "path", "required": True, "schema": {"type": "string"}} for name in names
        ]
    if has_keys and operation.path not in PUBLIC_PATHS:
        described["security"] = [{"bearer": []}, {"header": []}]
    return described
