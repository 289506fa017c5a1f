"""Every route of the gateway."""

from functools import partial
from typing import Any

from msgspec import Struct
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.requests import Request
from starlette.responses import Response

from agentguard.integrations.hooks.event import HookEvent
from agentguard.rails import RailsResult
from agentguard.runtime.protocol import CHECKS
from agentguard.server.context import WorkerContext
from agentguard.server.endpoints import checks, hook, litellm
from agentguard.server.endpoints.chat_page import chat_page
from agentguard.server.gateway import routes as model_routes
from agentguard.server.gateway.dialects.chat import Chat
from agentguard.server.gateway.dialects.messages import Messages
from agentguard.server.gateway.dialects.responses import Responses
from agentguard.server.lanes import is_backlogged
from agentguard.server.middleware.errors import HttpError
from agentguard.server.openapi import MessagesRequest, Operation, ResponsesRequest
from agentguard.server.rails_api.request import GuardrailsOptions
from agentguard.server.rails_api.routes import RailsRoutes
from agentguard.server.wire import json_response

_MAY_STREAM = ("application/json", "text/event-stream")


class RailsChatRequest(MessagesRequest):
    """A Chat Completions request, and which rails to run on it."""

    guardrails: GuardrailsOptions | None = None


class Health(Struct, omit_defaults=True):
    status: str
    policy: str | None = None


def model_operations(worker: WorkerContext, rails: RailsRoutes | None) -> list[Operation]:
    """Those that a provider's SDK calls. Their paths start with /v1."""
    generate = rails.generate if rails else partial(model_routes.generate, worker)
    chat, chat_body = (
        (rails.chat, RailsChatRequest) if rails else (partial(generate, Chat()), MessagesRequest)
    )
    models = partial(model_routes.models, worker)
    generating = [
        Operation("POST", "/v1/chat/completions", chat, "OpenAI Chat Completions", chat_body),
        Operation(
            "POST", "/v1/responses", partial(generate, Responses()), "OpenAI Responses", ResponsesRequest
        ),
        Operation(
            "POST", "/v1/messages", partial(generate, Messages()), "Anthropic Messages", MessagesRequest
        ),
    ]
    for operation in generating:
        operation.media_types = _MAY_STREAM
    count, embed = partial(model_routes.count_tokens, worker), partial(model_routes.embeddings, worker)
    stored, compact = partial(model_routes.stored_response, worker), partial(model_routes.compact, worker)
    counting = (
        (Messages(), "/messages/count_tokens", MessagesRequest),
        (Responses(), "/responses/input_tokens", ResponsesRequest),
    )
    return [
        *generating,
        *(
            Operation("POST", f"/v1{path}", partial(count, api, path), "Count what the model would get", body)
            for api, path, body in counting
        ),
        Operation("POST", "/v1/responses/compact", compact, "Compact a history", ResponsesRequest),
        Operation("GET", "/v1/responses/{response_id}", partial(stored, ""), "A response, as it was sent"),
        Operation("DELETE", "/v1/responses/{response_id}", partial(stored, ""), "Delete a response"),
        Operation(
            "GET", "/v1/responses/{response_id}/input_items", partial(stored, "/input_items"), "Its input"
        ),
        Operation("POST", "/v1/embeddings", embed, "Embeddings, unchecked", dict[str, Any]),
        Operation("GET", "/v1/models", rails.models if rails and not worker.upstream else models, "Models"),
        Operation("GET", "/v1/models/{model:path}", models, "One model"),
    ]


def own_operations(worker: WorkerContext, rails: RailsRoutes | None) -> list[Operation]:
    guardrail = partial(litellm.guardrail, worker)
    operations = [
        *(
            Operation(
                "POST",
                path,
                partial(checks.check, worker, op),
                CHECKS[op].__doc__ or "",
                CHECKS[op],
                checks.CheckResult,
            )
            for path, op in checks.OPS_BY_PATH.items()
        ),
        Operation(
            "POST",
            "/beta/litellm_basic_guardrail_api",
            guardrail,
            "LiteLLM's generic guardrail",
            litellm.LiteLLMRequest,
            litellm.LiteLLMAnswer,
        ),
        Operation("POST", "/v1/hook", partial(hook.hook, worker), "A coding agent's hook", HookEvent),
        Operation(
            "GET", "/v1/rails/configs", rails.configs if rails else _none, "The rails served", reply=list
        ),
        Operation("GET", "/healthz", _health, "Whether it is running", reply=Health),
        Operation("GET", "/v1/health", _health, "The same as /healthz", reply=Health),
        Operation("GET", "/readyz", partial(_readiness, worker), "Whether it can serve", reply=Health),
        Operation(
            "GET", "/metrics", partial(_metrics, worker), "Prometheus metrics", media_types=("text/plain",)
        ),
    ]
    if rails:
        operations += [
            Operation(
                "POST", "/v1/checks", rails.check, "Rails without the model", RailsChatRequest, RailsResult
            ),
            Operation("GET", "/v1/challenges", rails.challenges, "The folder's challenges.json", reply=Any),
        ]
    if worker.settings.chat_page:
        operations.append(Operation("GET", "/", chat_page, "A page to try it on", media_types=("text/html",)))
    return operations


async def _none(_request: Request) -> Response:
    return json_response([])


async def _health(_request: Request) -> Response:
    return json_response(Health("pass"))


async def _readiness(worker: WorkerContext, _request: Request) -> Response:
    await worker.store.check()
    if is_backlogged():
        raise HttpError(503, "backlogged", "Large requests are waiting for their checks. Add --workers.")
    return json_response(Health("pass", "stale" if worker.policy.stale else "current"))


async def _metrics(worker: WorkerContext, _request: Request) -> Response:
    return Response(worker.metrics.text(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
