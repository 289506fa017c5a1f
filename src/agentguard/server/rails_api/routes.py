"""The routes that a rails folder adds or takes over."""

from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text
from agentguard.adapters.format import Json
from agentguard.files.json import parse_object
from agentguard.models import Action
from agentguard.rails import LLMRails, RailStatus
from agentguard.server.context import WorkerContext
from agentguard.server.gateway.conversation import GatewaySession
from agentguard.server.gateway.dialects.chat import Chat
from agentguard.server.gateway.dialects.dialect import Dialect, Refusal
from agentguard.server.gateway.proxy import ModelProxy
from agentguard.server.gateway.routes import body_of, generate
from agentguard.server.middleware.errors import HttpError
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.rails_api.main_model import requested
from agentguard.server.rails_api.policy_check import by_policy
from agentguard.server.rails_api.registry import ConfigRegistry
from agentguard.server.rails_api.request import Asked, invalid, read_asked
from agentguard.server.rails_api.response import RailsModel, rails_errors, with_context
from agentguard.server.rails_api.upstream_rails import OutcomeCaches, RailFilter
from agentguard.server.state import state_key
from agentguard.server.wire import checking, encode, json_response

_ACTIONS = {
    RailStatus.PASSED: Action.ALLOW,
    RailStatus.MODIFIED: Action.REDACT,
    RailStatus.BLOCKED: Action.BLOCK,
}


class RailsRoutes:
    def __init__(self, worker: WorkerContext, registry: ConfigRegistry) -> None:
        self._worker = worker
        self._registry = registry
        self._trusted = worker.settings.allow_request_options
        self._caches = OutcomeCaches()

    async def configs(self, request: Request) -> Response:
        registry = self._registry
        if "details" not in request.query_params:  # as NeMo's server answers
            return json_response([{"id": name} for name in registry.ids])
        return json_response(
            [
                {"id": name, "default": name == registry.default, "model": registry.model_name(name)}
                for name in registry.ids
            ]
        )

    async def challenges(self, _request: Request) -> Response:
        return json_response(self._registry.challenges)

    async def models(self, _request: Request) -> Response:
        fields = {"object": "model", "created": 0, "owned_by": "system"}
        return json_response(
            {"object": "list", "data": [{"id": name} | fields for name in self._registry.model_names]}
        )

    async def chat(self, request: Request) -> Response:
        body, asked, rails = await self._read(request)
        if not (isinstance(body.get("model"), str) or (asked.is_legacy and "model" not in body)):
            raise invalid("`model` is required.", "model")
        if body.get("n") not in (None, 1):
            raise invalid("Rails give one reply, so `n` must be 1.", "n")
        context, store = RequestContext.of(request), self._worker.store
        proxy = ModelProxy(self._worker, request, _RailsChat(asked), body)
        if asked.fields.thread_id:
            key = state_key(context.caller, "thread", asked.fields.thread_id)
            earlier, added = await store.get(key) or b"[]", encode(body["messages"])
            if len(earlier) + len(added) > self._worker.settings.max_body_bytes:
                raise HttpError(413, "thread_too_long", "The thread is full. Start a new one.")
            body["messages"] = msgspec.json.decode(earlier) + body["messages"]
            proxy.call.size += len(earlier)
            proxy.on_reply = partial(self._extend_thread, key, added)
        response = await proxy.serve(RailsModel(rails, asked, proxy.call, trusted=self._trusted).answer)
        if not asked.is_legacy or body.get("stream"):
            return response
        reply = parse_object(bytes(response.body))
        return json_response(
            reply | {"messages": [reply["choices"][0]["message"]]}, headers=context.headers()
        )

    async def generate(self, dialect: Dialect, request: Request) -> Response:
        """The other model routes get the default rails too, or choosing one would switch them off."""
        if not self._registry.default:
            raise invalid("This route cannot name its rails. Start the gateway with --default-config-id.")
        rails = await self._registry.engine([self._registry.default])
        self._note_model(request, await body_of(request))
        body_filter = RailFilter(rails, self._caches, RequestContext.of(request))
        return await generate(self._worker, dialect, request, body_filter)

    async def check(self, request: Request) -> Response:
        body, asked, rails = await self._read(request)
        context = RequestContext.of(request)
        with rails_errors():
            result = await rails.check_async(with_context(body, context), asked.fields.rail_types or None)
        if result.status is not RailStatus.BLOCKED:
            conversation = GatewaySession(self._worker.policy.options, None, context, masks=False)
            kinds = asked.fields.rail_types or ("input", "output")
            policy = conversation.live.options.policy
            result = await checking(policy, len(context.body), by_policy, conversation, body, kinds, result)
        context.note(_ACTIONS[result.status], [result.rail] if result.rail else ())
        return json_response(result, headers=context.headers())

    async def _read(self, request: Request) -> tuple[Json, Asked, LLMRails]:
        body = await body_of(request)
        asked = read_asked(body, self._registry.default, trusted=self._trusted)
        self._note_model(request, body)
        return body, asked, await self._registry.engine(asked.ids)

    def _note_model(self, request: Request, body: Json) -> None:
        upstream = self._worker.upstream
        requested.set((as_text(body.get("model")), upstream.key_for(request) if upstream else None))

    async def _extend_thread(self, key: str, added: bytes, reply: Json) -> None:
        async with self._worker.store.locked(key) as entry:
            messages = msgspec.json.decode(entry.value or b"[]") + msgspec.json.decode(added)
            entry.value = encode([*messages, reply["choices"][0]["message"]])


class _RailsChat(Chat):
    def __init__(self, asked: Asked) -> None:
        self._config_id = asked.ids[0]

    def read_request(self, builder: TraceBuilder, body: Json) -> None:
        super().read_request(builder, body)
        builder.document(as_text(body["context"].get("relevant_chunks")), "/context/relevant_chunks")

    def refusal(self, refusal: Refusal, request: Json, reply: Json) -> Json:
        return super().refusal(refusal, request, reply) | {"guardrails": {"config_id": self._config_id}}
