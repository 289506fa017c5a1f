"""LiteLLM's generic guardrail API."""

import copy
from collections import Counter
from typing import Any, Literal

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from agentguard.adapters.fields import as_text
from agentguard.adapters.format import Json
from agentguard.adapters.io.embedded_json import as_object
from agentguard.models import Action, ToolDefinition, ToolRequest, ToolResult, Verdict
from agentguard.models.content import split_like, texts, walk
from agentguard.models.events import UNKNOWN_TOOL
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
_TEXTLESS = ("integer", "number", "boolean")
_CANNOT_REWRITE = "Part of it must be removed, and through LiteLLM AgentGuard rewrites only message text."


class LiteLLMRequest(Struct):
    input_type: Literal["request", "response"] = "request"
    texts: list[str] | None = None
    structured_messages: list[dict[str, Any]] | None = None
    tools: list[dict[str, Any]] | None = None
    tool_calls: list[dict[str, Any]] | None = None
    model: str | None = None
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
    # Calls are not rewritten here, so a placeholder in one could not be restored: nothing is masked.
    conversation = GatewaySession(
        worker.policy.options, saved, context, masks=False, approvals=worker.approvals
    )
    size, tool = len(context.body), _mcp_tool(asked)
    may_be_result = is_reply and not (asked.model or asked.tool_calls)
    called = await worker.store.get(f"{key}:mcp") if key and may_be_result else None
    if tool:
        answer = await checking(worker.policy.options.policy, size, _on_mcp_call, conversation, asked, tool)
    elif called or (may_be_result and not saved):
        answer = await _on_mcp_result(conversation, asked, size, called.decode() if called else None)
    else:
        answer = await (_on_reply if is_reply else _on_request)(conversation, asked, size)
    if answer.action == "BLOCKED":
        context.note(Action.BLOCK)
    elif key and not is_reply:
        await worker.store.put(key, conversation.live.snapshot(), _REPLY_WITHIN_SECONDS)
        if tool:
            await worker.store.put(f"{key}:mcp", tool.name.encode(), _REPLY_WITHIN_SECONDS)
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


def _mcp_tool(asked: LiteLLMRequest) -> ToolDefinition | None:
    """LiteLLM does not name its hook. Only those for MCP send one tool, with no model and no messages."""
    if (
        asked.input_type != "request"
        or asked.model
        or asked.structured_messages
        or len(asked.tools or ()) != 1
    ):
        return None
    events = read_request(Chat(), {"tools": asked.tools, "messages": []}).events
    return next((event for event in events if isinstance(event, ToolDefinition)), None)


def _on_mcp_call(conversation: GatewaySession, asked: LiteLLMRequest, tool: ToolDefinition) -> LiteLLMAnswer:
    """`texts` are the tool's descriptions, and then its string arguments without their names."""
    given = asked.texts or []
    if (verdict := conversation.check_alone(tool, aside=True)).action is not Action.ALLOW:
        return _blocked(conversation, verdict)
    described = [text for at, text in walk(tool.parameters) if at.endswith("/description")]
    prose = Counter([tool.description, *described])
    start = 0
    while start < len(given) and prose[given[start]] > 0:
        prose[given[start]] -= 1
        start += 1
    values = given[start:]
    name = _only_text_parameter(tool) if len(values) == 1 else None
    # A bare text is held to every list that the policy has for the tool's arguments.
    calls: list[Any] = [{name: values[0]}] if name else values or [{}]
    kept = []
    for arguments in calls:
        verdict = conversation.check_alone(ToolRequest(tool.name, arguments, 0, origin="/texts"), aside=True)
        if verdict.blocked:
            return _blocked(conversation, verdict)
        kept.append(verdict.content[name] if name else verdict.content)
    return _with_texts(asked, given[:start] + kept[: len(values)])


def _only_text_parameter(tool: ToolDefinition) -> str | None:
    fields = as_object(as_object(tool.parameters).get("properties"))
    names = [name for name in fields if as_object(fields[name]).get("type") not in _TEXTLESS]
    return names[0] if len(names) == 1 and as_object(fields[names[0]]).get("type") == "string" else None


async def _on_mcp_result(
    conversation: GatewaySession, asked: LiteLLMRequest, size: int, tool: str | None
) -> LiteLLMAnswer:
    """With no `tool`, nothing says that it is not a model's reply, so it is checked as both."""
    given = asked.texts or []
    if tool is None:
        if (answer := await _on_reply(conversation, asked, size)).action == "BLOCKED":
            return answer
        given = answer.texts or given
    result = ToolResult(tool or UNKNOWN_TOOL, "\n".join(given))
    verdict = await checking(conversation.live.options.policy, size, conversation.check_alone, result)
    if verdict.blocked:
        return _blocked(conversation, verdict)
    return _with_texts(asked, split_like(given, verdict.content) if given else [])


def _blocked(conversation: GatewaySession, verdict: Verdict) -> LiteLLMAnswer:
    """The model reads it, so it names the rules and says nothing of what they found."""
    rules = tuple(dict.fromkeys(finding.rule_id for finding in verdict.findings))
    return LiteLLMAnswer(
        "BLOCKED", f"AgentGuard blocked this use of a tool: {conversation.live.described(rules)}."
    )


def _with_texts(asked: LiteLLMRequest, new: list[str]) -> LiteLLMAnswer:
    return (
        LiteLLMAnswer("NONE")
        if new == (asked.texts or [])
        else LiteLLMAnswer("GUARDRAIL_INTERVENED", texts=new)
    )


def _changes(asked: LiteLLMRequest, before: Json, after: Json) -> LiteLLMAnswer:
    """Changes go back only as `texts`: older LiteLLM versions ignore rewritten messages and calls."""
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
