"""The routes that stand in for the upstream's."""

from functools import partial
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

from agentguard.adapters.format import Json
from agentguard.files.json import parse_object
from agentguard.server.context import WorkerContext
from agentguard.server.gateway.dialects.dialect import Dialect
from agentguard.server.gateway.dialects.responses import Responses
from agentguard.server.gateway.proxy import BodyFilter, ModelProxy
from agentguard.server.gateway.request_guard import ModelCall, keep_compaction, model_call
from agentguard.server.gateway.upstream import Upstream, UpstreamResponse
from agentguard.server.middleware.errors import HttpError, bad_reply, bad_request
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.state import state_key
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


async def count_tokens(worker: WorkerContext, dialect: Dialect, path: str, request: Request) -> Response:
    call = model_call(worker, request, dialect, await _buffered(request), is_step=False)
    return await _unchecked(await _send_history(worker, call, request, path))


async def compact(worker: WorkerContext, request: Request) -> Response:
    """What comes back is history, which is checked when the client sends it."""
    call = model_call(worker, request, Responses(), await _buffered(request))
    answer = await _send_history(worker, call, request, "/responses/compact")
    response = await _unchecked(answer)
    if answer.status < 300:
        try:
            reply = await compute(len(answer.body), parse_object, answer.body)
        except ValueError:
            raise bad_reply("is not a JSON object") from None
        await keep_compaction(worker, call, reply)
    return response


async def _send_history(
    worker: WorkerContext, call: ModelCall, request: Request, path: str
) -> UpstreamResponse:
    """The history goes to the upstream, so it is withheld and masked as it would be for the model."""
    upstream = _upstream(worker)
    if (refusal := await call.admit()) and not call.conversation.is_clean:
        raise bad_request(refusal.text)
    await call.restore_blocked_calls()
    return await ask(upstream, request, path, call.dialect.outgoing(call.body))


async def stored_response(worker: WorkerContext, part: str, request: Request) -> Response:
    """The upstream keeps a reply as the model wrote it, so a blocked or changed one comes from here."""
    upstream, name = _upstream(worker), request.path_params["response_id"]
    if request.query_params.get("stream", "false").lower() != "false":
        raise bad_request("A stored response cannot be streamed. Leave out `stream`.", "stream")
    key = state_key(RequestContext.of(request).caller, "response", name)
    is_open = worker.settings.monitor and not worker.settings.upstream_key
    if name in (".", "..") or not (is_open or await worker.store.get(key)):
        raise HttpError(404, "not_found", "The gateway has not seen that response, or has forgotten it.")
    if request.method != "DELETE" and not part and (sent := await worker.store.get(f"{key}:sent")):
        return Response(sent, media_type="application/json")
    answer = await upstream.send(request, f"/responses/{quote(name, safe='')}{part}", None)
    if request.method == "DELETE" and answer.status in (200, 204, 404):
        for each in (key, f"{key}:sent"):
            await worker.store.put(each, b"", 1)
    return await _unchecked(answer)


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
