"""A LangChain chat or text model behind the `LLMModel` protocol. It needs no import of LangChain."""

import math
from collections.abc import AsyncGenerator
from typing import Any

from agentguard.llm.types import (
    FinishReason,
    LLMResponse,
    LLMResponseChunk,
    Prompt,
    ToolCall,
    UsageInfo,
    as_messages,
)
from agentguard.llm.unsupported_parameters import RefusedOptions

_CUT_SHORT: dict[str, FinishReason] = {
    "length": "length",
    "max_tokens": "length",
    "content_filter": "content_filter",
    "refusal": "content_filter",
    "safety": "content_filter",
}


class LangChainModel:
    provider_name = "langchain"
    provider_url = None

    def __init__(self, model: Any) -> None:
        self.wrapped = model
        self._refused = RefusedOptions()
        names = (getattr(model, name, None) for name in ("model_name", "model", "model_id"))
        self.model_name = next((name for name in names if isinstance(name, str)), type(model).__name__)

    async def generate_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> LLMResponse:
        reply = await self._invoke(prompt, kwargs | ({"stop": stop} if stop else {}))
        calls = _calls(reply)
        return LLMResponse(
            _text(reply),
            _reasoning(reply),
            calls,
            self.model_name,
            "tool_calls" if calls else _finish_reason(reply) or "stop",
            usage=_usage(reply),
            provider_metadata=getattr(reply, "response_metadata", None) or None,
        )

    async def stream_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> AsyncGenerator[LLMResponseChunk, None]:
        whole, ending = None, None
        async for piece in self._bound(kwargs).astream(_input(prompt), stop=stop):
            if (
                getattr(piece, "tool_calls", None)
                or getattr(piece, "tool_call_chunks", None)
                or _usage(piece)
            ):
                whole = piece if whole is None else whole + piece
            ending = _finish_reason(piece) or ending
            yield LLMResponseChunk(_text(piece) or None, _reasoning(piece))
        calls = _calls(whole)
        yield LLMResponseChunk(
            None,
            None,
            calls,
            self.model_name,
            "tool_calls" if calls else ending or "stop",
            usage=_usage(whole),
        )

    async def _invoke(self, prompt: Prompt, request: dict[str, Any]) -> Any:
        def send(fitted: dict[str, Any]) -> Any:
            options = dict(fitted)
            stop = options.pop("stop", None)
            return self._bound(options).ainvoke(_input(prompt), stop=stop)

        return await self._refused.attempt(send, request, Exception)  # each provider has errors of its own

    def _bound(self, parameters: dict[str, Any]) -> Any:
        """Providers differ in the keywords that a call takes, but each declares its options as fields."""
        model = self.wrapped
        tools, choice = parameters.pop("tools", None), parameters.pop("tool_choice", None)
        fields = getattr(type(model), "model_fields", {})
        if (
            isinstance(thinking := getattr(model, "thinking", None), dict)
            and thinking.get("type") != "disabled"
        ):
            # Anthropic refuses a temperature beside thinking, and a limit that leaves no room for it.
            parameters.pop("temperature", None)
            if parameters.get("max_tokens", math.inf) <= thinking.get("budget_tokens", 0):
                parameters["thinking"] = None
        if settings := {name: parameters.pop(name) for name in list(parameters) if name in fields}:
            model = model.model_copy(update=settings)
        if tools:
            model = model.bind_tools(tools, **({"tool_choice": choice} if choice else {}))
        for name in ("temperature", "max_tokens"):  # rails set these on any model, whether it has them or not
            parameters.pop(name, None)
        return model.bind(**parameters) if parameters else model


def _input(prompt: Prompt) -> Any:
    if isinstance(prompt, str):
        return prompt
    return [message.to_dict() | {"content": message.content or ""} for message in as_messages(prompt)]


def _finish_reason(reply: Any) -> FinishReason | None:
    """Each provider has its own key and words for a reply that was cut short."""
    metadata = getattr(reply, "response_metadata", None) or {}
    reason = metadata.get("finish_reason") or metadata.get("stop_reason") or metadata.get("done_reason")
    return _CUT_SHORT.get(str(reason).lower())


def _text(reply: Any) -> str:
    return str(getattr(reply, "text", reply))


def _reasoning(reply: Any) -> str | None:
    reasoning: str | None = getattr(reply, "additional_kwargs", {}).get("reasoning_content")
    return reasoning


def _calls(reply: Any) -> list[ToolCall] | None:
    calls = [*getattr(reply, "tool_calls", ()), *getattr(reply, "invalid_tool_calls", ())]
    return [ToolCall.from_dict(call) for call in calls] or None


def _usage(reply: Any) -> UsageInfo | None:
    usage = getattr(reply, "usage_metadata", None)
    return UsageInfo(usage["input_tokens"], usage["output_tokens"], usage["total_tokens"]) if usage else None
