"""The events that make up a session, whether read from a log or seen live."""

from typing import Any

from msgspec import Struct

UNKNOWN_TOOL = "unknown"


class Usage(Struct, frozen=True, omit_defaults=True):
    """Tokens of one model request. `input_tokens` is the whole prompt, `cached_tokens` included."""

    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0


class BaseEvent(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type"):
    timestamp: float | None = None  # seconds since the epoch
    line: int | None = None  # where the event's record starts in its file
    origin: str = ""  # JSON pointer to the event inside that record


class SystemPrompt(BaseEvent, frozen=True, tag="system"):
    text: str


class UserMessage(BaseEvent, frozen=True, tag="user"):
    """What a person wrote. It starts a turn."""

    text: str


class AssistantMessage(BaseEvent, frozen=True, tag="assistant"):
    """One model reply. A reply that only calls tools has no text, but may still report usage."""

    text: str = ""
    usage: Usage | None = None


class ToolDefinition(BaseEvent, frozen=True, tag="definition"):
    name: str
    description: str = ""
    parameters: dict[str, Any] | bool | None = None  # a JSON Schema
    partial: bool = False  # it adds to tools that the log does not list, so it rules no other tool out
    namespace: str | None = None  # tools of one name may differ between namespaces

    @property
    def qualified_name(self) -> str:
        return f"{self.namespace}.{self.name}" if self.namespace else self.name

    def add_to(self, tools: "dict[str, ToolDefinition]") -> None:
        """Also under its bare name, if no other tool has that, since results and many logs give no more."""
        tools[self.qualified_name] = self
        if self.namespace and tools.get(self.name, self).namespace == self.namespace:
            tools[self.name] = self


class ToolRequest(BaseEvent, frozen=True, tag="request"):
    """The model asks for a tool to run."""

    tool_name: str
    arguments: Any  # JSON-like; None when the log did not record them
    step_id: int
    call_id: str | None = None
    malformed: bool = False  # `arguments` is text that should have been JSON
    blocked: bool = False  # a guard stopped it, so it is an attempt
    principal: dict[str, Any] | None = None  # whom the agent acts for, as the application says
    namespace: str | None = None  # a function's namespace, or a vendor's toolset

    @property
    def qualified_name(self) -> str:
        return f"{self.namespace}.{self.tool_name}" if self.namespace else self.tool_name


class ToolResult(BaseEvent, frozen=True, tag="tool_result"):
    tool_name: str
    output: Any = None  # JSON-like
    step_id: int | None = None  # None when the log holds no matching call
    error: str | None = None
    latency_ms: float | None = None
    call_id: str | None = None


class Document(BaseEvent, frozen=True, tag="document"):
    """Third-party text that reached the model without a tool call, such as a retrieved chunk."""

    text: str
    source: str | None = None


Event = SystemPrompt | UserMessage | AssistantMessage | ToolDefinition | ToolRequest | ToolResult | Document
