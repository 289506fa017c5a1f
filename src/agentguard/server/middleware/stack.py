"""What every request goes through: access, limits, cancellation, errors, the log and metrics."""

import os
import time
from collections.abc import Collection

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from agentguard.errors import AgentGuardError
from agentguard.runtime.principal import Principal, parse_principal
from agentguard.runtime.stores.base import SessionBusyError, StoreUnavailableError
from agentguard.server.middleware.auth import Access, speaks_anthropic
from agentguard.server.middleware.errors import HttpError, bad_request
from agentguard.server.middleware.logs import describe, log
from agentguard.server.middleware.metrics import Metrics
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.middleware.timeouts import ClientLeft, RequestTimeout
from agentguard.server.settings import Settings
from agentguard.server.wire import json_response

CLIENT_LEFT = 499
PUBLIC_PATHS = frozenset({"/", "/healthz", "/readyz", "/v1/health", "/openapi.json"})
_UNMETERED_PATHS = PUBLIC_PATHS | {"/metrics"}  # they answer under overload too


class RequestMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings, metrics: Metrics, paths: Collection[str]) -> None:
        self._app = app
        self._settings = settings
        self._metrics = metrics
        self._paths = paths
        self._access = Access(settings)
        self._active = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        prefix = self._settings.prefix
        scope["path"] = scope["path"][len(prefix) :] if scope["path"].startswith(f"{prefix}/") else "/other"
        context = scope["agentguard"] = RequestContext(os.urandom(8).hex())
        started = time.perf_counter()
        is_due = scope["path"] not in _UNMETERED_PATHS

        def report() -> None:
            nonlocal is_due
            if is_due:
                is_due = False
                self._report(scope, context, time.perf_counter() - started)

        async def reply(message: Message) -> None:
            if message["type"] == "http.response.start":
                context.status = message["status"]
                message["headers"].append((b"x-agentguard-request-id", context.id.encode()))
            elif not message.get("more_body"):
                report()  # whoever has the reply can count on its log line
            await send(message)

        try:
            await self._serve(scope, receive, reply, context)
        except Exception as error:
            failure = as_http_error(error, context)
            if not context.status:
                await error_response(failure, scope)(scope, receive, reply)
        finally:
            report()

    async def _serve(self, scope: Scope, receive: Receive, send: Send, context: RequestContext) -> None:
        headers = dict(scope["headers"])
        context.session = headers.get(b"x-agentguard-session", b"").decode("latin-1")
        if scope["path"] not in PUBLIC_PATHS:
            self._access.identify(headers, context)
            context.may_name_principal = bool(context.key_headers) or self._settings.trust_principal
        if scope["path"] in _UNMETERED_PATHS:
            return await self._app(scope, receive, send)
        if self._active >= self._settings.max_requests:
            raise HttpError(503, "queue_full", "The gateway is at its limit of requests. Try again shortly.")
        self._active += 1
        self._metrics.active.inc()
        try:
            with context.acting_for(_principal(headers)), RequestTimeout(receive) as timeout:
                context.body = await self._read_body(headers, receive)
                timeout.body_arrived()
                await self._app(scope, receive, send)
        except ClientLeft:
            context.status = CLIENT_LEFT
        finally:
            self._active -= 1
            self._metrics.active.dec()

    async def _read_body(self, headers: dict[bytes, bytes], receive: Receive) -> bytes:
        limit, chunks, size = self._settings.max_body_bytes, [], 0
        if headers.get(b"content-encoding", b"identity") != b"identity":
            raise HttpError(415, "unsupported_encoding", "Send the body without compression.")
        declared = int(headers.get(b"content-length", 0))
        while max(size, declared) <= limit:
            message = await receive()
            if message["type"] != "http.request":
                raise ClientLeft
            chunks.append(message.get("body", b""))
            size += len(chunks[-1])
            if size <= limit and not message.get("more_body"):
                return b"".join(chunks)
        remedy = "Send less, or raise --max-body-mb."
        raise HttpError(413, "request_too_large", f"The body is larger than {limit / 2**20:g} MB. {remedy}")

    def _report(self, scope: Scope, context: RequestContext, seconds: float) -> None:
        route = scope["path"] if scope["path"] in self._paths else "other"
        self._metrics.count(route, context, seconds)
        details: dict[str, object] = {"rules": list(context.rules)} if context.rules else {}
        if context.error:
            details["error"] = context.error
        if context.findings and self._settings.log_content:
            details["findings"] = context.findings
        log(
            "request",
            id=context.id,
            route=route,
            status=context.status,
            ms=int(seconds * 10_000) / 10,
            caller=context.caller[:8],
            action=context.action,
            **details,
        )


def _principal(headers: dict[bytes, bytes]) -> Principal | None:
    try:
        return parse_principal(headers.get(b"x-agentguard-principal"), "X-AgentGuard-Principal")
    except AgentGuardError as error:
        raise bad_request(str(error)) from None


def as_http_error(error: Exception, context: RequestContext) -> HttpError:
    if isinstance(error, SessionBusyError):
        error = HttpError(503, "session_busy", str(error))
    elif isinstance(error, StoreUnavailableError):
        log("state_unavailable", message=str(error))
        error = HttpError(503, "state_unavailable", "The gateway cannot reach its state. Try again.")
    elif not isinstance(error, HttpError):
        log("failure", id=context.id, cause=describe(error))
        error = HttpError(500, "internal_error", "The guard failed, so nothing unchecked was passed on.")
    context.error = error.code
    return error


def error_response(error: HttpError, scope: Scope) -> Response:
    envelope = error.for_anthropic() if speaks_anthropic(scope) else error.for_openai()
    return json_response(envelope, error.status, error.headers)
