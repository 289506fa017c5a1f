"""LangChain's messages as events, and verdicts written back into them."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, TypeVar

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_function

from agentguard.files.json import to_json
from agentguard.integrations.conversation import FrameworkSession
from agentguard.models import (
    Action,
    AssistantMessage,
    Event,
    SystemPrompt,
    ToolRequest,
    ToolResult,
    UserMessage,
    Verdict,
)
from agentguard.models.content import readable, rewritten, text_of, with_text
from agentguard.models.events import UNKNOWN_TOOL

M = TypeVar("M", bound=BaseMessage)
_ARGUMENT_KEYS = ("input", "args", "arguments", "partial_json")


def events_of(message: BaseMessage) -> list[Event]:
    """Its text, if it has any, and then its calls."""
    if isinstance(message, ToolMessage):
        return [result_of(message, message.name or UNKNOWN_TOOL)]
    text = text_of(message.content)
    if isinstance(message, AIMessage):
        calls = [ToolRequest(call["name"], call["args"], 0, call["id"]) for call in message.tool_calls]
        return [AssistantMessage(text), *calls] if text else [*calls]
    if _is_summary(message):
        return []
    return [SystemPrompt(text) if isinstance(message, SystemMessage) else UserMessage(text)]


def result_of(message: ToolMessage, name: str, latency_ms: float | None = None) -> ToolResult:
    error = "the tool reported an error" if message.status == "error" else None
    return ToolResult(name, readable(message.content), None, error, latency_ms, message.tool_call_id)


def review(conversation: FrameworkSession, messages: Sequence[BaseMessage]) -> list[list[Verdict]]:
    """The verdicts on each message's events. A user's latest words start a turn even if said before."""
    events = [events_of(message) for message in messages]
    flat = [event for group in events for event in group]
    is_asking = bool(messages) and isinstance(messages[-1], HumanMessage)
    verdicts = iter(conversation.review(flat, len(flat) - len(events[-1]) if is_asking else None))
    return [list(islice(verdicts, len(group))) for group in events]


def declare(conversation: FrameworkSession, tool: BaseTool) -> Verdict:
    return conversation.declare(
        tool.name, tool.description, convert_to_openai_function(tool).get("parameters")
    )


def for_model(conversation: FrameworkSession, message: M, verdicts: list[Verdict]) -> M:
    if _is_summary(message):
        return _with(
            message, content=with_text(message.content, conversation.live.mask(text_of(message.content)))
        )
    calls = message.tool_calls if isinstance(message, AIMessage) else []
    on_text, on_calls = verdicts[: len(verdicts) - len(calls)], verdicts[len(verdicts) - len(calls) :]
    for verdict in on_text:
        message = as_allowed(message, verdict)
    for position, verdict in enumerate(on_calls):
        if verdict.action is not Action.ALLOW:
            message = _with_arguments(message, position, verdict.content or {})
    return message


def as_allowed(message: M, verdict: Verdict) -> M:
    """Apply the verdict on a message's text. A reply's signed reasoning and its calls stay as they are."""
    if verdict.action is Action.ALLOW:
        return message
    content = f"[Withheld by AgentGuard. {verdict.model_message}]" if verdict.blocked else verdict.content
    if verdict.blocked and not isinstance(message, AIMessage):
        return _with(message, content=content)
    write = rewritten if isinstance(message, ToolMessage) else with_text
    return _with(message, content=write(message.content, content))


def _with_arguments(message: Any, position: int, arguments: Any) -> Any:
    """Providers keep their own copy of a call, in the content or beside it, and may send that one."""
    calls = list(message.tool_calls)
    call = calls[position] = calls[position] | {"args": arguments}

    def changed(block: Any) -> Any:
        if not isinstance(block, dict) or call["id"] not in (block.get("id"), block.get("call_id")):
            return block
        keys = block.keys() & _ARGUMENT_KEYS
        return block | {key: to_json(arguments) if isinstance(block[key], str) else arguments for key in keys}

    content = message.content if isinstance(message.content, str) else list(map(changed, message.content))
    extras = {k: v for k, v in message.additional_kwargs.items() if k not in ("tool_calls", "function_call")}
    return _with(message, tool_calls=calls, content=content, additional_kwargs=extras)


def _is_summary(message: BaseMessage) -> bool:
    """It has the user's role, but repeats what tools said: the user vouches for none of it."""
    return isinstance(message, HumanMessage) and message.additional_kwargs.get("lc_source") == "summarization"


def _with(message: M, **fields: Any) -> M:
    return message.model_copy(update=fields)
