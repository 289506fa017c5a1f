"""Tests of a configuration that need no real model."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import structs

from agentguard.errors import ProviderError
from agentguard.llm.blocking import run_blocking
from agentguard.llm.scripted import Reply, ScriptedModel, ScriptedRequest
from agentguard.llm.types import LLMResponse, UsageInfo
from agentguard.rails.llm_rails import LLMRails
from agentguard.rails.rails_config import RailsConfig

__all__ = ["FakeLLMModel", "TestChat"]


class FakeLLMModel(ScriptedModel):
    """Gives `responses` in order. `requests` holds what it was asked."""

    model_name = "fake"
    provider_name = "test"

    def __init__(
        self,
        responses: Iterable[Reply] | None = None,
        llm_responses: Iterable[LLMResponse] | None = None,
        llm_exception: Exception | None = None,
        token_usage: Sequence[Mapping[str, int]] | None = None,
        should_return_token_usage: bool = True,
    ) -> None:
        super().__init__(self._reply)
        self.responses: list[Reply] = list(llm_responses or responses or ())
        self.llm_exception = llm_exception
        self.token_usage = token_usage if should_return_token_usage and token_usage else ()
        self.inference_count = 0

    def _reply(self, request: ScriptedRequest) -> Reply:
        if self.llm_exception:
            return self.llm_exception
        index = self.inference_count
        if index >= len(self.responses):
            return ProviderError(f"the script has no reply for call {index + 1}. Add one.")
        self.inference_count += 1
        reply = self.responses[index]
        if index >= len(self.token_usage) or isinstance(reply, Exception):
            return reply
        counts = (
            self.token_usage[index].get(f"{kind}_tokens", 0) for kind in ("prompt", "completion", "total")
        )
        return structs.replace(
            LLMResponse(reply) if isinstance(reply, str) else reply, usage=UsageInfo(*counts)
        )


class TestChat:
    """`chat >> "Hi"` says something as the user, and `chat << "Hello"` asserts the bot's reply."""

    __test__ = False  # pytest would take it for a class of tests

    def __init__(
        self,
        config: RailsConfig,
        llm_completions: Iterable[Reply] | None = None,
        streaming: bool = False,
        llm_exception: Exception | None = None,
        token_usage: Sequence[Mapping[str, int]] | None = None,
        llm: Any = None,
    ) -> None:
        is_scripted = llm_completions is not None or llm_exception or not config.models
        self.llm = llm or (
            FakeLLMModel(llm_completions, None, llm_exception, token_usage) if is_scripted else None
        )
        self.config = config
        self.app = LLMRails(config, self.llm)
        self.streaming = streaming
        self.history: list[Any] = []

    def user(self, msg: Any) -> None:
        self.history.append(msg if isinstance(msg, dict) else {"role": "user", "content": msg})

    def bot(self, expected: str) -> None:
        run_blocking(self.bot_async(expected))

    async def bot_async(self, expected: str) -> None:
        if self.streaming:
            pieces = [piece async for piece in self.app.stream_async(messages=self.history)]
            reply = {"role": "assistant", "content": "".join(pieces)}
        else:
            reply = await self.app.generate_async(messages=self.history)
        if reply["content"] != expected:
            raise AssertionError(f"expected the bot to say {expected!r}, but it said {reply['content']!r}")
        self.history.append(reply)

    def __rshift__(self, msg: Any) -> None:
        self.user(msg)

    def __lshift__(self, expected: str) -> None:
        self.bot(expected)
