"""Rails as a step in a LangChain chain."""

from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from typing import Any

from agentguard.errors import InputError, MissingExtraError
from agentguard.llm.blocking import run_blocking
from agentguard.llm.types import LLMResponse, ToolCall
from agentguard.models.content import text_of
from agentguard.rails.llm_rails import LLMRails
from agentguard.rails.pipeline.turn import current_turn
from agentguard.rails.rails_config import RailsConfig

try:
    from langchain_core.language_models import BaseChatModel, BaseLanguageModel
    from langchain_core.messages import (
        AIMessage,
        BaseMessage,
        convert_to_messages,
        convert_to_openai_messages,
    )
    from langchain_core.prompt_values import ChatPromptValue, PromptValue, StringPromptValue
    from langchain_core.runnables import Runnable, RunnableConfig
    from langchain_core.runnables.base import coerce_to_runnable
except ImportError:
    raise MissingExtraError("RunnableRails", "langchain") from None

__all__ = ["RunnableRails"]


class _Call:
    """One `invoke`: what came in, and what the wrapped runnable made of it."""

    def __init__(self, given: Any, config: RunnableConfig | None) -> None:
        self.given = given
        self.config = config
        self.output: Any = None
        self.reply: LLMResponse | None = None


_call: ContextVar[_Call] = ContextVar("runnable_call")


class RunnableRails(Runnable[Any, Any]):
    """`RunnableRails(config) | model` or `| chain` puts it inside the rails.

    It takes text, messages, a prompt value, or a dict with the text under `input_key`. It gives what the
    wrapped runnable gives, with the text checked, or the refusal in the shape that goes with the input.
    """

    def __init__(
        self,
        config: RailsConfig,
        llm: Any = None,
        tools: Iterable[Any] | None = None,
        passthrough: bool = True,
        runnable: Any = None,
        input_key: str = "input",
        output_key: str = "output",
        verbose: bool = False,
    ) -> None:
        self._arguments: dict[str, Any] = {
            "config": config,
            "llm": llm,
            "tools": list(tools or ()),
            "passthrough": passthrough,
            "input_key": input_key,
            "output_key": output_key,
            "verbose": verbose,
        }
        self._input_key, self._output_key = input_key, output_key
        self._wrapped = None if runnable is None else coerce_to_runnable(runnable)
        if llm is None and isinstance(getattr(runnable, "bound", runnable), BaseLanguageModel):
            llm = getattr(runnable, "bound", runnable)  # without its tools, for the rails' own questions
        self.rails = LLMRails(config.model_copy(update={"passthrough": passthrough}), llm, verbose)
        for tool in self._arguments["tools"]:
            self.rails.register_action(tool, tool.name)
        if self._wrapped is not None:
            self.rails.passthrough_fn = self._run_wrapped

    def __or__(self, other: Any) -> Any:  # type: ignore[override,unused-ignore]
        if self._wrapped is not None:
            return super().__or__(other)
        return RunnableRails(**self._arguments, runnable=other)

    def invoke(self, input: Any, config: RunnableConfig | None = None, **kwargs: Any) -> Any:
        return run_blocking(self.ainvoke(input, config))

    async def ainvoke(self, input: Any, config: RunnableConfig | None = None, **kwargs: Any) -> Any:
        token = _call.set(call := _Call(input, config))
        try:
            message = await self.rails.generate_async(messages=self._messages(input))
        finally:
            _call.reset(token)
        is_exception = message["role"] == "exception"
        text = str(message["content"].get("message", "")) if is_exception else message["content"]
        return self._shaped(call, text, [ToolCall.from_dict(item) for item in message.get("tool_calls", ())])

    def _messages(self, given: Any) -> list[Any]:
        if isinstance(given, Mapping):
            if self._input_key not in given:
                raise InputError(f"the input has no {self._input_key!r}. Set input_key to the text's key.")
            context = (
                [{"role": "context", "content": given["context"]}]
                if isinstance(given.get("context"), Mapping)
                else []
            )
            return context + self._messages(given[self._input_key])
        if isinstance(given, str):
            return [{"role": "user", "content": given}]
        messages = given.to_messages() if isinstance(given, PromptValue) else given
        return list(convert_to_openai_messages([messages] if isinstance(messages, BaseMessage) else messages))

    async def _run_wrapped(self, **ignored: Any) -> LLMResponse:
        call, turn = _call.get(), current_turn.get()
        assert self._wrapped is not None and turn is not None
        checked = convert_to_messages([m.to_dict() | {"content": m.content or ""} for m in turn.messages])
        call.output = await self._wrapped.ainvoke(self._rebuilt(call.given, checked), call.config)
        answer = call.output
        if isinstance(answer, Mapping):
            if self._output_key not in answer:
                raise InputError(f"the output has no {self._output_key!r}. Set output_key to the text's key.")
            answer = answer[self._output_key]
        calls = [ToolCall.from_dict(item) for item in getattr(answer, "tool_calls", ())]
        call.reply = LLMResponse(text_of(getattr(answer, "content", answer)), tool_calls=calls or None)
        return call.reply

    def _rebuilt(self, given: Any, checked: list[BaseMessage]) -> Any:
        """The input in its own shape, as the input rails left it."""
        if isinstance(given, Mapping):
            return {**given, self._input_key: self._rebuilt(given[self._input_key], checked)}
        if isinstance(given, str | StringPromptValue):
            text = text_of(checked[-1].content)
            return text if isinstance(given, str) else StringPromptValue(text=text)
        if isinstance(given, BaseMessage):
            return checked[-1]
        return ChatPromptValue(messages=checked) if isinstance(given, PromptValue) else checked

    def _shaped(self, call: _Call, text: str, calls: list[ToolCall]) -> Any:
        if call.reply and (call.reply.content, call.reply.tool_calls or []) == (text, calls):
            return call.output
        # Once the reply has changed, the output's other keys may still hold what a rail took out.
        if isinstance(call.output if call.reply else call.given, Mapping):
            return {self._output_key: text}
        is_chat = isinstance(getattr(self._wrapped, "bound", self._wrapped), BaseChatModel)
        if not is_chat and isinstance(call.output if call.reply else call.given, str | StringPromptValue):
            return text
        tool_calls = [
            {"id": item.id, "name": item.function.name, "args": item.function.arguments} for item in calls
        ]
        return AIMessage(text, tool_calls=tool_calls)
