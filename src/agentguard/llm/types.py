"""What goes to a chat model and what comes back."""

from __future__ import annotations

import json
from collections.abc import AsyncIterator, Mapping, Sequence
from enum import StrEnum
from typing import Any, Literal, Protocol, runtime_checkable

from msgspec import Struct, field

from agentguard.files.json import parse_object
from agentguard.models.content import text_of, texts

FinishReason = Literal["stop", "length", "tool_calls", "content_filter", "error", "other"]
Content = str | list[dict[str, Any]] | None


class Role(StrEnum):
    USER = "user"
    ASSISTANT = "assistant"
    SYSTEM = "system"
    TOOL = "tool"


class ToolCallFunction(Struct):
    name: str = ""
    arguments: dict[str, Any] = {}
    unparsed: str | None = None  # what the model wrote, when that is not a JSON object

    @classmethod
    def parse(cls, name: str, arguments: Any) -> ToolCallFunction:
        if isinstance(arguments, Mapping):
            return cls(name, dict(arguments))
        text = arguments if isinstance(arguments, str) else "" if arguments is None else json.dumps(arguments)
        try:
            return cls(name, parse_object(text or "{}"))
        except ValueError:
            return cls(name, {}, text)


class ToolCall(Struct):
    id: str
    type: str = "function"
    function: ToolCallFunction = field(default_factory=ToolCallFunction)

    @classmethod
    def from_dict(cls, call: Mapping[str, Any]) -> ToolCall:
        """From OpenAI's shape, or LangChain's flat `{name, args, id}`."""
        function = call.get("function") or call
        arguments = function.get("arguments", function.get("args"))
        name = str(function.get("name") or "")
        return cls(str(call.get("id") or ""), function=ToolCallFunction.parse(name, arguments))

    def to_plain(self) -> dict[str, Any]:
        """OpenAI's shape, with the arguments as data if they could be parsed."""
        function = self.function
        arguments = function.unparsed or function.arguments
        return {"id": self.id, "type": self.type, "function": {"name": function.name, "arguments": arguments}}

    def to_dict(self) -> dict[str, Any]:
        """OpenAI's shape, with the arguments as JSON text."""
        function = self.function
        arguments = function.unparsed or json.dumps(function.arguments, ensure_ascii=False, default=str)
        return {"id": self.id, "type": self.type, "function": {"name": function.name, "arguments": arguments}}


class ChatMessage(Struct):
    role: Role
    content: Content = None
    tool_calls: list[ToolCall] | None = None
    tool_call_id: str | None = None
    name: str | None = None
    provider_metadata: dict[str, Any] = {}

    @classmethod
    def from_user(cls, content: Content) -> ChatMessage:
        return cls(Role.USER, content)

    @classmethod
    def from_assistant(cls, content: Content, tool_calls: list[ToolCall] | None = None) -> ChatMessage:
        return cls(Role.ASSISTANT, content, tool_calls)

    @classmethod
    def from_system(cls, content: Content) -> ChatMessage:
        return cls(Role.SYSTEM, content)

    @classmethod
    def from_tool(cls, content: Content, tool_call_id: str) -> ChatMessage:
        return cls(Role.TOOL, content, tool_call_id=tool_call_id)

    @classmethod
    def from_dict(cls, message: Mapping[str, Any]) -> ChatMessage:
        role = message.get("role") or message["type"]
        calls = [ToolCall.from_dict(call) for call in message.get("tool_calls") or ()]
        return cls(
            Role(_ROLE_ALIASES.get(role, role)),
            message.get("content"),
            calls or None,
            message.get("tool_call_id"),
            message.get("name"),
        )

    def to_dict(self) -> dict[str, Any]:
        message: dict[str, Any] = {"role": str(self.role), "content": self.content}
        if self.tool_calls:
            message["tool_calls"] = [call.to_dict() for call in self.tool_calls]
        if self.tool_call_id is not None:
            message["tool_call_id"] = self.tool_call_id
        if self.name is not None:
            message["name"] = self.name
        return message

    @property
    def text(self) -> str:
        return text_of(self.content)

    @property
    def attachments(self) -> list[dict[str, Any]]:
        """The parts that are not text, such as images."""
        parts = self.content if isinstance(self.content, list) else []
        return [part for part in parts if not any(texts([part]))]


_ROLE_ALIASES = {"bot": "assistant", "ai": "assistant", "human": "user", "developer": "system"}
Prompt = str | Sequence[ChatMessage | Mapping[str, Any]]


def as_messages(prompt: Prompt) -> list[ChatMessage]:
    if isinstance(prompt, str):
        return [ChatMessage(Role.USER, prompt)]
    return [item if isinstance(item, ChatMessage) else _converted(item) for item in prompt]


def _converted(message: Any) -> ChatMessage:
    return ChatMessage.from_dict(message.to_dict() if hasattr(message, "to_dict") else message)


def answered_call(
    earlier: Sequence[ChatMessage], call_id: str | None, end: int | None = None
) -> ToolCall | None:
    """The call with that id in the last message before `end` that is not itself a result."""
    for index in reversed(range(len(earlier) if end is None else end)):
        if earlier[index].role != Role.TOOL:
            return next((call for call in earlier[index].tool_calls or () if call.id == call_id), None)
    return None


class UsageInfo(Struct):
    input_tokens: int = 0
    output_tokens: int = 0
    total_tokens: int = 0
    reasoning_tokens: int | None = None
    cached_tokens: int | None = None


class LLMResponse(Struct):
    content: str
    reasoning: str | None = None
    tool_calls: list[ToolCall] | None = None
    model: str | None = None
    finish_reason: FinishReason | None = None
    stop_sequence: str | None = None
    request_id: str | None = None
    usage: UsageInfo | None = None
    provider_metadata: dict[str, Any] | None = None


class LLMResponseChunk(Struct):
    delta_content: str | None = None
    delta_reasoning: str | None = None
    delta_tool_calls: list[ToolCall] | None = None  # whole calls, never fragments
    model: str | None = None
    finish_reason: FinishReason | None = None
    request_id: str | None = None
    usage: UsageInfo | None = None
    provider_metadata: dict[str, Any] | None = None


@runtime_checkable
class LLMModel(Protocol):
    """A chat model. Keyword arguments are OpenAI's request fields: `temperature`, `tools` and so on."""

    @property
    def model_name(self) -> str: ...

    @property
    def provider_name(self) -> str | None: ...

    @property
    def provider_url(self) -> str | None: ...

    async def generate_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> LLMResponse: ...

    def stream_async(
        self, prompt: Prompt, *, stop: list[str] | None = None, **kwargs: Any
    ) -> AsyncIterator[LLMResponseChunk]: ...
