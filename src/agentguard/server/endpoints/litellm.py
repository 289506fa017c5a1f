"""LiteLLM's generic guardrail API."""

import copy
from typing import Any, Literal

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from agentguard.adapters.fields import as_text
from agentguard.adapters.format import Json
from agentguard.models import Action
from agentguard.models.content import texts
from agentguard.runtime.history import WITHHELD
from agentguard.server.context import WorkerContext
from agentguard.server.gateway.conversation import GatewaySession
from agentguard.server.gateway.dialects.chat import Chat
from agentguard.server.gateway.events import BodyEvents, read_request
from agentguard.server.gateway.routes import body_of
from agentguard.server.middleware.request_context import RequestContext
from agentguard.server.state import state_key
from agentguard.server.wire import checking, compute, convert, json_response

_REPLY_WITHIN_SECONDS = 3600
_CANNOT_REWRITE = "Part of it must be removed, in a place that LiteLLM does not let a guardrail change."


class LiteLLMRequest(Struct):
    input_type: Literal["request", "response"] = "request"
    texts: list[str] | None = None
    structured_messages: list[dict[str, Any]] | None = None
    tools: list[dict[str, Any]] | None = None
    tool_calls: list[dict[str, Any]] | None = None
    litellm_call_id: str | None = None
    request_data: dict[str, Any] | None = None


class LiteLLMAnswer(Struct, omit_defaults=True):
    action: Literal["NONE", "BLOCKED", "GUARDRAIL_INTERVENED"]
    blocked_reason: str | None = None
    texts: list[str] | None = None


async def guardrail(worker: WorkerContext, request: Request) -> Response:
    """The request's state is kept under its call id, so that the reply is judged in its light."""
    asked, context = convert(await body_of(request), LiteLLMRequest), RequestContext.of(request)
    user = as_text((asked.request_data or {}).get("user_api_key_hash"))
    key = asked.litellm_call_id and state_key(context.caller, "litellm", f"{user}:{asked.litellm_call_id}")
    is_reply = asked.input_type == "response"
    saved = await worker.store.get(key) if key and is_reply else None
    # A placeholder in a call could not be restored here, so nothing is masked.
    conversation = GatewaySession(
        worker.policy.options, saved, context, masks=False, approvals=worker.approvals
    )
    answer = await (_on_reply if is_reply else _on_request)(conversation, asked, len(context.body))
    if answer.action == "BLOCKED":
        context.note(Action.BLOCK)
    elif key and not is_reply:
        await worker.store.put(key, conversation.live.snapshot(), _REPLY_WITHIN_SECONDS)
    return json_response(answer, headers=context.headers())


async def _on_request(conversation: GatewaySession, asked: LiteLLMRequest, size: int) -> LiteLLMAnswer:
    messages = asked.structured_messages or []
    placed = {text for message in messages for _, text in texts(message.get("content"))}
    if loose := [{"type": "text", "text": text} for text in asked.texts or () if text not in placed]:
        messages = [*messages, {"role": "user", "content": loose}]
    body = {"tools": asked.tools, "messages": messages}
    request = await compute(size, _read, body)
    await conversation.recall_approvals(request.events)
    if refusal := await checking(conversation.live.options.policy, size, conversation.admit, request):
        return LiteLLMAnswer("BLOCKED", refusal.text)
    return await compute(size, _changes, asked, body, request.body)


async def _on_reply(conversation: GatewaySession, asked: LiteLLMRequest, size: int) -> LiteLLMAnswer:
    content = [{"type": "text", "text": text} for text in asked.texts or ()]
    body = {"messages": [{"role": "assistant", "content": content, "tool_calls": asked.tool_calls}]}
    reply = await compute(size, _read, body)
    refusal, _ = await conversation.check_reply(reply, size)
    if refusal:
        return LiteLLMAnswer("BLOCKED", refusal.text)
    return await compute(size, _changes, asked, body, reply.body)


def _read(body: Json) -> BodyEvents:
    return read_request(Chat(), copy.deepcopy(body))


def _changes(asked: LiteLLMRequest, before: Json, after: Json) -> LiteLLMAnswer:
    """LiteLLM takes changes only as a new list of `texts`."""
    if before == after:
        return LiteLLMAnswer("NONE")
    changed: dict[str, str] = {}
    possible = before.get("tools") == after.get("tools")
    for old, new in zip(before["messages"], after["messages"], strict=True):
        if old != new:
            kept = dict(texts(new.get("content")))
            pairs = ((text, kept.get(pointer, WITHHELD)) for pointer, text in texts(old.get("content")))
            differing = {text: replacement for text, replacement in pairs if text != replacement}
            possible &= bool(differing) and old | {"content": None} == new | {"content": None}
            changed |= differing
    if not possible or not changed.keys() <= set(asked.texts or ()):
        return LiteLLMAnswer("BLOCKED", _CANNOT_REWRITE)
    return LiteLLMAnswer(
        "GUARDRAIL_INTERVENED", texts=[changed.get(text, text) for text in asked.texts or ()]
    )
