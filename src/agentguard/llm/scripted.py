"""A model that says what it is told to, for tests and offline runs."""

import re
from collections.abc import AsyncGenerator, Callable, Iterable
from typing import Any

from msgspec import Struct

from agentguard.errors import ProviderError
from agentguard.llm.types import ChatMessage, LLMResponse, LLMResponseChunk, Prompt, as_messages

Reply = str | LLMResponse | Exception


class ScriptedRequest(Struct):
    messages: list[ChatMessage]
    stop: list[str] | None
    parameters: dict[str, Any]

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.messages)


class ScriptedModel:
    """Gives its replies in order, or asks a function for each. An exception in the script is raised."""

    model_name = "scripted"
    provider_name = "scripted"
    provider_url = None

    def __init__(self, replies: Iterable[Reply] | Callable[[ScriptedRequest], Reply] = ()) -> None:
        self.requests: list[ScriptedRequest] = []
        self._replies = replies if callable(replies) else iter(replies)

    async def generate_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> LLMResponse:
        request = ScriptedRequest(as_messages(prompt), stop, kwargs)
        self.requests.append(request)
        reply = self._replies(request) if callable(self._replies) else next(self._replies, None)
        if reply is None:
            raise ProviderError(f"the script has no reply for call {len(self.requests)}. Add one.")
        if isinstance(reply, Exception):
            raise reply
        return LLMResponse(reply, finish_reason="stop") if isinstance(reply, str) else reply

    async def stream_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> AsyncGenerator[LLMResponseChunk, None]:
        reply = await self.generate_async(prompt, stop=stop, **kwargs)
        if reply.reasoning:
            yield LLMResponseChunk(delta_reasoning=reply.reasoning)
        for word in re.findall("[^ ]* |[^ ]+", reply.content):
            yield LLMResponseChunk(word)
        yield LLMResponseChunk(
            delta_tool_calls=reply.tool_calls, finish_reason=reply.finish_reason or "stop", usage=reply.usage
        )
