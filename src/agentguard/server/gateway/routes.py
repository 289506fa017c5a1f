"""The routes that stand in for the upstream's."""

from functools import partial
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

from agentguard.adapters.format import Json
from agentguard.server.context import WorkerContext
from agentguard.server.gateway.dialects.dialect import Dialect
from agentguard.server.gateway.dialects.messages import Messages
from agentguard.server.gateway.proxy import BodyFilter, ModelProxy
from agentguard.server.gateway.request_guard import ModelCall
from agentguard.server.gateway.upstream import Upstream, UpstreamResponse
from agentguard.server.middleware.errors import HttpError, bad_reply, bad_request
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.wire import compute, encode, parse_request


async def body_of(request: Request) -> Json:
    data = RequestContext.of(request).body
    return await compute(len(data), parse_request, data)


async def generate(
    worker: WorkerContext, dialect: Dialect, request: Request, body_filter: BodyFilter | None = None
) -> Response:
    upstream, body = _upstream(worker), await body_of(request)
    if body.get("guardrails"):
        raise bad_request("`guardrails` applies only to /v1/chat/completions, with --config.", "guardrails")
    proxy = ModelProxy(worker, request, dialect, body)
    proxy.body_filter = body_filter
    return await proxy.serve(partial(ask, upstream, request, dialect.path))


async def ask(upstream: Upstream, request: Request, path: str, body: Json) -> UpstreamResponse:
    # Always written afresh, so that the upstream cannot read a repeated key differently from the guard.
    return await upstream.send(request, path, encode(body))


async def count_tokens(worker: WorkerContext, request: Request) -> Response:
    """The history goes to the upstream, so it is withheld and masked as it would be for the model."""
    upstream, call = _upstream(worker), ModelCall(worker, request, Messages(), await _buffered(request))
    call.unrecorded()
    if (refusal := await call.admit()) and not call.conversation.is_clean:
        raise bad_request(refusal.text)
    return await _unchecked(await ask(upstream, request, "/messages/count_tokens", call.body))


async def embeddings(worker: WorkerContext, request: Request) -> Response:
    return await _unchecked(await ask(_upstream(worker), request, "/embeddings", await _buffered(request)))


async def models(worker: WorkerContext, request: Request) -> Response:
    name = request.path_params.get("model")
    if name is not None and not set(name.split("/")).isdisjoint(("", ".", "..")):
        raise bad_request("That is not a model's name.")
    path = "/models" if name is None else f"/models/{quote(name, safe=':')}"
    return await _unchecked(await _upstream(worker).send(request, path, None))


async def _buffered(request: Request) -> Json:
    body = await body_of(request)
    if body.get("stream"):
        raise bad_request("This route does not stream. Leave out `stream`.", "stream")
    return body


def _upstream(worker: WorkerContext) -> Upstream:
    if worker.upstream is None:
        raise HttpError(404, "no_upstream", "This route needs the gateway to be started with --upstream.")
    return worker.upstream


async def _unchecked(answer: UpstreamResponse) -> Response:
    if answer.frames is not None:
        await answer.frames.aclose()
        raise bad_reply("is a stream")
    return Response(answer.body, answer.status, answer.headers)
