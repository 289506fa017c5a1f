"""The web application, from start to stop."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from agentguard.evaluators.inspection import prepare_scanners
from agentguard.server.context import WorkerContext
from agentguard.server.middleware.errors import HttpError
from agentguard.server.middleware.stack import RequestMiddleware
from agentguard.server.openapi import Handler, Operation, describe_api
from agentguard.server.rails_api.registry import ConfigRegistry
from agentguard.server.rails_api.routes import RailsRoutes
from agentguard.server.routes import model_operations, own_operations
from agentguard.server.settings import Settings
from agentguard.server.wire import json_response


def create_app(settings: Settings) -> ASGIApp:
    """Raises InputError if a setting, or a file that one names, cannot be used."""
    worker = WorkerContext(settings)
    registry = ConfigRegistry(settings.config, settings) if settings.config else None
    prepare_scanners()

    @asynccontextmanager
    async def lifespan(_app: object) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(files.follow()) for files in (worker.policy, registry) if files]
        yield
        for task in tasks:
            task.cancel()
        await worker.close()

    routes = _routes(worker, RailsRoutes(worker, registry) if registry else None)
    router = Router(routes, redirect_slashes=False, default=_not_found, lifespan=lifespan)
    app = RequestMiddleware(router, settings, worker.metrics, {route.path for route in routes})
    if not settings.cors_origins:
        return app
    return CORSMiddleware(app, settings.cors_origins, ["GET", "POST", "DELETE"], ["*"], expose_headers=["*"])


def _routes(worker: WorkerContext, rails: RailsRoutes | None) -> list[Route]:
    async def openapi(_request: Request) -> Response:
        settings = worker.settings
        return json_response(
            describe_api(operations, has_keys=bool(settings.api_keys), prefix=settings.prefix)
        )

    model_api = model_operations(worker, rails)
    operations = [
        *model_api,
        *own_operations(worker, rails),
        Operation("GET", "/openapi.json", openapi, "This"),
    ]
    # Some clients add /v1 to their base URL and some do not, so each way of writing that URL works.
    aliases = [
        replace(operation, path=start + operation.path.removeprefix("/v1"))
        for start in ("", "/v1/v1")
        for operation in model_api
    ]
    endpoints: defaultdict[str, _Endpoint] = defaultdict(_Endpoint)
    for operation in operations + aliases:
        methods = ("GET", "HEAD") if operation.method == "GET" else (operation.method,)
        endpoints[operation.path].handlers |= dict.fromkeys(methods, operation.handler)
    return [Route(path, endpoint) for path, endpoint in endpoints.items()]


class _Endpoint:
    def __init__(self) -> None:
        self.handlers: dict[str, Handler] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in self.handlers:
            if dict(scope["headers"]).get(b"upgrade", b"").lower() == b"websocket":
                # On this status, and on no other, Codex goes over to HTTP at once.
                raise HttpError(426, "websocket_not_supported", "The gateway has no WebSockets. Use HTTP.")
            allowed = ", ".join(self.handlers)
            raise HttpError(
                405, "method_not_allowed", f"This route takes {allowed}.", headers={"allow": allowed}
            )
        response = await self.handlers[scope["method"]](Request(scope))
        await response(scope, receive, send)


async def _not_found(scope: Scope, receive: Receive, send: Send) -> None:
    message = "The gateway does not pass this route on. Those that it serves are listed at /openapi.json."
    raise HttpError(404, "not_found", message)
