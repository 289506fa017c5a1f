"""OpenAI's chat and completion formats, which Azure, NIM, Ollama, vLLM and llama.cpp also speak."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from typing import Any

from agentguard.llm.endpoint import Endpoint
from agentguard.llm.errors import LLMConnectionError, LLMServerError
from agentguard.llm.types import (
    FinishReason,
    LLMResponse,
    LLMResponseChunk,
    Prompt,
    ToolCall,
    ToolCallFunction,
    UsageInfo,
    as_messages,
)
from agentguard.models.content import text_of

_FINISH_REASONS: dict[str, FinishReason] = {
    "stop": "stop",
    "length": "length",
    "tool_calls": "tool_calls",
    "function_call": "tool_calls",
    "content_filter": "content_filter",
}
_STANDARD_FIELDS = frozenset({"id", "model", "choices", "usage", "object", "created"})
_REASONING_MODELS = ("o1", "o3", "o4", "gpt-5", "gpt-6")


class OpenAIChatModel:
    def __init__(
        self,
        model: str,
        endpoint: Endpoint,
        provider: str = "openai",
        parameters: Mapping[str, Any] | None = None,
        *,
        text_mode: bool = False,
    ) -> None:
        self.model_name = model
        self.provider_name = provider
        self.provider_url = endpoint.label
        self._endpoint = endpoint
        self._parameters = dict(parameters or {})
        self._text_mode = text_mode
        if model.startswith(_REASONING_MODELS) and "-chat" not in model:
            endpoint.refused.update(("temperature", "stop", "max_tokens"))

    async def generate_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> LLMResponse:
        reply = await self._endpoint.post(self._request(prompt, stop, kwargs))
        with self._endpoint.reading():
            self._raise_reported_error(reply)
            choice = reply["choices"][0]
            message = {"content": choice["text"]} if self._text_mode else choice["message"]
            return LLMResponse(
                text_of(message.get("content") or message.get("refusal")),
                reasoning=_reasoning(message),
                tool_calls=[ToolCall.from_dict(call) for call in message.get("tool_calls") or ()] or None,
                model=reply.get("model"),
                finish_reason=_finish_reason(choice),
                request_id=reply.get("id"),
                usage=_usage(reply),
                provider_metadata={key: reply[key] for key in reply.keys() - _STANDARD_FIELDS} or None,
            )

    async def stream_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> AsyncGenerator[LLMResponseChunk, None]:
        request = {"stream_options": {"include_usage": True}, **self._request(prompt, stop, kwargs)}
        calls = _CallFragments()
        finished = False
        async with aclosing(self._endpoint.events(request | {"stream": True})) as events:
            async for event in events:
                with self._endpoint.reading():
                    chunk = self._chunk(event, calls)
                finished = finished or chunk.finish_reason is not None
                yield chunk
        if not finished:
            raise LLMConnectionError(f"the stream from {self._endpoint.label} ended before the reply did.")

    def _chunk(self, event: dict[str, Any], calls: "_CallFragments") -> LLMResponseChunk:
        self._raise_reported_error(event)
        choice: dict[str, Any] = next(
            (item for item in event.get("choices") or () if not item.get("index")), {}
        )
        delta = choice.get("delta") or {"content": choice.get("text")}
        for fragment in delta.get("tool_calls") or ():
            calls.add(fragment)
        reason = _finish_reason(choice)
        return LLMResponseChunk(
            text_of(delta.get("content") or delta.get("refusal")) or None,
            _reasoning(delta),
            calls.take() if reason else None,
            event.get("model"),
            reason,
            event.get("id"),
            _usage(event),
        )

    def _raise_reported_error(self, reply: dict[str, Any]) -> None:
        if reply.get("error"):
            raise LLMServerError(f"{self._endpoint.label} failed: {self._endpoint.describe(reply)}")

    def _request(self, prompt: Prompt, stop: list[str] | None, overrides: dict[str, Any]) -> dict[str, Any]:
        request = {"model": self.model_name, **self._parameters, **overrides}
        request.pop("stream", None)
        if stop:
            request["stop"] = stop
        if self._text_mode:
            request["prompt"] = "\n".join(message.text for message in as_messages(prompt))
        else:
            request["messages"] = [message.to_dict() for message in as_messages(prompt)]
        return request


class _CallFragments:
    """Puts streamed tool calls back together."""

    def __init__(self) -> None:
        self._calls: list[tuple[str, list[str], list[str]]] = []
        self._latest: dict[int, int] = {}

    def add(self, fragment: dict[str, Any]) -> None:
        index, call_id = fragment.get("index") or 0, fragment.get("id") or ""
        # Some servers give every call index 0, and only the id tells them apart.
        if index not in self._latest or call_id not in ("", self._calls[self._latest[index]][0]):
            self._latest[index] = len(self._calls)
            self._calls.append((call_id, [], []))
        _, name, arguments = self._calls[self._latest[index]]
        function = fragment.get("function") or {}
        if function.get("name") and name != [function["name"]]:
            name.append(function["name"])
        arguments.append(text_of(function.get("arguments")))

    def take(self) -> list[ToolCall] | None:
        calls, self._calls, self._latest = self._calls, [], {}
        return [
            ToolCall(call_id, function=ToolCallFunction.parse("".join(name), "".join(arguments)))
            for call_id, name, arguments in calls
        ] or None


def _reasoning(message: dict[str, Any]) -> str | None:
    return text_of(message.get("reasoning_content") or message.get("reasoning")) or None


def _finish_reason(choice: dict[str, Any]) -> FinishReason | None:
    reason = choice.get("finish_reason")
    return _FINISH_REASONS.get(reason, "other") if reason else None


def _usage(reply: dict[str, Any]) -> UsageInfo | None:
    if not (usage := reply.get("usage")):
        return None
    sent, received = int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)
    return UsageInfo(
        sent,
        received,
        int(usage.get("total_tokens") or sent + received),
        (usage.get("completion_tokens_details") or {}).get("reasoning_tokens"),
        (usage.get("prompt_tokens_details") or {}).get("cached_tokens"),
    )
