"""The checks that another process can ask for. The gateway names one by its path, the daemon by `op`."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from agentguard.models import (
    AssistantMessage,
    Document,
    Event,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
)


class Check(Struct, kw_only=True, forbid_unknown_fields=True):
    session_id: Annotated[str, Meta(description="Checks that share one see each other.")] | None = None
    principal: Annotated[dict[str, Any], Meta(description="Whom the agent acts for.")] | None = None

    def to_event(self) -> Event:
        raise NotImplementedError


class InputCheck(Check):
    """What the user wrote. It starts a turn."""

    text: str

    def to_event(self) -> Event:
        return UserMessage(self.text)


class SystemPromptCheck(Check):
    text: str

    def to_event(self) -> Event:
        return SystemPrompt(self.text)


class OutputCheck(Check):
    """The model's reply."""

    text: str

    def to_event(self) -> Event:
        return AssistantMessage(self.text)


class DocumentCheck(Check):
    text: str
    source: str | None = None

    def to_event(self) -> Event:
        return Document(self.text, self.source)


class ToolDefinitionCheck(Check):
    name: str
    description: str = ""
    parameters: Any = None

    def to_event(self) -> Event:
        return ToolDefinition(self.name, self.description, self.parameters)


class ToolCallCheck(Check):
    """A call, before it runs."""

    name: str
    arguments: Any
    call_id: str | None = None

    def to_event(self) -> Event:
        return ToolRequest(self.name, self.arguments, 0, self.call_id)


class ToolResultCheck(Check):
    """What a tool returned, before the model reads it."""

    name: str
    output: Any
    call_id: str | None = None
    error: str | None = None
    latency_ms: Annotated[float, Meta(extra_json_schema={"minimum": 0})] | None = None

    def to_event(self) -> Event:
        return ToolResult(self.name, self.output, None, self.error, self.latency_ms, self.call_id)


# The tag stands outside the body, and both it and the fields are named after the runtime's method.
CHECKS: dict[str, type[Check]] = {
    "check_input": InputCheck,
    "check_output": OutputCheck,
    "check_system_prompt": SystemPromptCheck,
    "check_document": DocumentCheck,
    "check_tool_definition": ToolDefinitionCheck,
    "check_tool_call": ToolCallCheck,
    "check_tool_result": ToolResultCheck,
}
