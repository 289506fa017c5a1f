"""Anthropic's Messages API, taking and giving the same shapes as the other models."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from itertools import takewhile
from typing import Any

from cachetools import LRUCache

from agentguard.forking import fork_safe_lock
from agentguard.llm.endpoint import Endpoint
from agentguard.llm.errors import LLMConnectionError, LLMServerError
from agentguard.llm.types import (
    ChatMessage,
    FinishReason,
    LLMResponse,
    LLMResponseChunk,
    Prompt,
    Role,
    ToolCall,
    ToolCallFunction,
    UsageInfo,
    as_messages,
)

API_VERSION = "2023-06-01"
_DEFAULT_MAX_TOKENS = 4096  # the API has no default
MAX_THINKING_CHARS = 16_000_000
_THINKING = ("thinking", "redacted_thinking")
Block = dict[str, Any]
_FINISH_REASONS: dict[str, FinishReason] = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "tool_use": "tool_calls",
    "refusal": "content_filter",
}


class AnthropicModel:
    provider_name = "anthropic"

    def __init__(self, model: str, endpoint: Endpoint, parameters: Mapping[str, Any] | None = None) -> None:
        self.model_name = model
        self.provider_url = endpoint.label
        self._endpoint = endpoint
        self._parameters = dict(parameters or {})
        # The API wants the signed thinking back with a tool's result. It stays here, by the id of the call,
        # because callers must not get reasoning that no rail has checked.
        self._thinking: LRUCache[str, list[Block]] = LRUCache(
            MAX_THINKING_CHARS, lambda blocks: len(str(blocks))
        )
        self._lock = fork_safe_lock(self, "_lock")
        endpoint.refused.add("seed")

    async def generate_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> LLMResponse:
        reply = await self._endpoint.post(self._request(prompt, stop, kwargs))
        with self._endpoint.reading():
            blocks = reply["content"]
            self._keep_thinking(blocks)
            return LLMResponse(
                "".join(block["text"] for block in blocks if block["type"] == "text"),
                "".join(block["thinking"] for block in blocks if block["type"] == "thinking") or None,
                [_call(block, block["input"]) for block in blocks if block["type"] == "tool_use"] or None,
                reply.get("model"),
                _FINISH_REASONS.get(reply.get("stop_reason"), "other"),
                reply.get("stop_sequence"),
                reply.get("id"),
                _usage(reply.get("usage") or {}),
            )

    async def stream_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> AsyncGenerator[LLMResponseChunk, None]:
        request = self._request(prompt, stop, kwargs) | {"stream": True}
        reply = _StreamedReply()
        async with aclosing(self._endpoint.events(request)) as events:
            async for event in events:
                with self._endpoint.reading():
                    if event["type"] == "error":
                        raise LLMServerError(f"{self.provider_url} failed: {self._endpoint.describe(event)}")
                    chunk = reply.read(event)
                    if chunk and chunk.delta_tool_calls:
                        self._keep_thinking(list(reply.blocks.values()))
                if chunk:
                    yield chunk
        if not reply.finished:
            raise LLMConnectionError(f"the stream from {self.provider_url} ended before the reply did.")

    def _request(self, prompt: Prompt, stop: list[str] | None, overrides: dict[str, Any]) -> dict[str, Any]:
        request = {"model": self.model_name, **self._parameters, **overrides}
        request.pop("stream", None)
        budget = (request.get("thinking") or {}).get("budget_tokens", 0)
        request.setdefault("max_tokens", _DEFAULT_MAX_TOKENS + budget)
        request["max_tokens"] = request.pop("max_completion_tokens", request["max_tokens"])
        messages = as_messages(prompt)
        turns = [self._with_thinking(_turn(message)) for message in messages if message.role != Role.SYSTEM]
        system = "\n\n".join(message.text for message in messages if message.role == Role.SYSTEM)
        request["messages"] = [turn for turn in turns if turn["content"]] or [
            {"role": "user", "content": system}
        ]
        if system and turns:
            request["system"] = system
        if sequences := [text for text in stop or () if text.strip()]:  # blank ones are refused
            request["stop_sequences"] = sequences
        if "tools" in request:
            request["tools"] = [_tool(tool) for tool in request["tools"]]
        if "tool_choice" in request:
            request["tool_choice"] = _tool_choice(request["tool_choice"])
        is_limited = "max_tokens" in overrides or "max_completion_tokens" in overrides
        if budget and ((is_limited and request["max_tokens"] <= budget) or _lacks_thinking(turns)):
            del request["thinking"]  # the API would refuse it
        if (request.get("thinking") or {}).get("type", "disabled") != "disabled":
            request.pop("temperature", None)
            request.pop("top_k", None)
        return request

    def _keep_thinking(self, blocks: list[Block]) -> None:
        thinking = [block for block in blocks if block["type"] in _THINKING]
        if thinking and len(str(thinking)) <= MAX_THINKING_CHARS:
            with self._lock:
                self._thinking.update(
                    {block["id"]: thinking for block in blocks if block["type"] == "tool_use"}
                )

    def _with_thinking(self, turn: dict[str, Any]) -> dict[str, Any]:
        blocks = turn["content"]
        if any(block.get("type") in _THINKING for block in blocks):  # the caller kept it
            return turn
        with self._lock:
            kept = [self._thinking.get(block["id"]) for block in blocks if block.get("type") == "tool_use"]
        return turn | {"content": [*next(filter(None, kept), []), *blocks]}


class _StreamedReply:
    def __init__(self) -> None:
        self.finished = False
        self.blocks: dict[int, Block] = {}
        self._message: dict[str, Any] = {}
        self._calls: dict[int, tuple[Block, list[str]]] = {}

    def read(self, event: dict[str, Any]) -> LLMResponseChunk | None:
        kind, delta = event["type"], event.get("delta", {})
        if kind == "message_start":
            self._message = event["message"]
        elif kind == "content_block_start":
            block = self.blocks[event["index"]] = event["content_block"]
            if block["type"] == "tool_use":
                self._calls[event["index"]] = block, []
        elif kind == "content_block_delta" and event["index"] in self._calls:
            self._calls[event["index"]][1].append(delta["partial_json"])
        elif kind == "content_block_delta":
            block = self.blocks.get(event["index"], {})
            block |= {
                key: block.get(key, "") + delta[key] for key in ("thinking", "signature") if key in delta
            }
            return LLMResponseChunk(delta.get("text"), delta.get("thinking"))
        elif kind == "message_delta" and delta.get("stop_reason"):
            self.finished = True
            counts = {key: count for key, count in event.get("usage", {}).items() if count is not None}
            return LLMResponseChunk(
                delta_tool_calls=[_call(block, "".join(text)) for block, text in self._calls.values()]
                or None,
                model=self._message.get("model"),
                finish_reason=_FINISH_REASONS.get(delta["stop_reason"], "other"),
                request_id=self._message.get("id"),
                usage=_usage(self._message.get("usage", {}) | counts),
            )
        return None


def _lacks_thinking(turns: list[dict[str, Any]]) -> bool:
    """Whether a tool loop is under way whose opening thinking is lost, as it is in another process."""
    loop = list(
        takewhile(lambda turn: turn["role"] != "user" or _opens_with(turn, "tool_result"), reversed(turns))
    )
    return bool(loop) and not _opens_with(loop[-1], *_THINKING)


def _opens_with(turn: dict[str, Any], *kinds: str) -> bool:
    return bool(turn["content"]) and turn["content"][0].get("type") in kinds


def _turn(message: ChatMessage) -> dict[str, Any]:
    """The API itself joins neighbouring turns of one role."""
    content = message.content
    parts = content if isinstance(content, list) else [{"type": "text", "text": content}] if content else []
    blocks = [_block(part) for part in parts]
    if message.role == Role.TOOL:
        result = {"type": "tool_result", "tool_use_id": message.tool_call_id, "content": blocks}
        return {"role": "user", "content": [result]}
    blocks += [
        {"type": "tool_use", "id": call.id, "name": call.function.name, "input": call.function.arguments}
        for call in message.tool_calls or ()
    ]
    return {"role": str(message.role), "content": blocks}


def _block(part: dict[str, Any]) -> dict[str, Any]:
    if part.get("type") != "image_url":
        return part
    url = part["image_url"]["url"] if isinstance(part["image_url"], dict) else part["image_url"]
    if not url.startswith("data:"):
        return {"type": "image", "source": {"type": "url", "url": url}}
    media_type, _, data = url.removeprefix("data:").partition(";base64,")
    return {"type": "image", "source": {"type": "base64", "media_type": media_type, "data": data}}


def _tool(tool: dict[str, Any]) -> dict[str, Any]:
    if "function" not in tool:
        return tool
    function = tool["function"]
    return {
        "name": function["name"],
        "description": function.get("description", ""),
        "input_schema": function.get("parameters") or {"type": "object"},
    }


def _tool_choice(choice: Any) -> Any:
    if isinstance(choice, str):
        return {"type": "any" if choice == "required" else choice}
    return {"type": "tool", "name": choice["function"]["name"]} if "function" in choice else choice


def _call(block: dict[str, Any], arguments: Any) -> ToolCall:
    return ToolCall(block["id"], function=ToolCallFunction.parse(block["name"], arguments))


def _usage(usage: dict[str, Any]) -> UsageInfo:
    cached = usage.get("cache_read_input_tokens")
    sent = (usage.get("input_tokens") or 0) + (usage.get("cache_creation_input_tokens") or 0) + (cached or 0)
    received = usage.get("output_tokens") or 0
    return UsageInfo(sent, received, sent + received, cached_tokens=cached)
