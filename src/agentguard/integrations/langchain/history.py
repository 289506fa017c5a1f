"""Checks LangChain messages once each, and gives them back as the model may read them."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from langchain_core.messages import AIMessage, BaseMessage, SystemMessage, ToolMessage
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_function

from agentguard.integrations.content import Readable
from agentguard.integrations.conversation import ALLOWED, FrameworkSession
from agentguard.models import Action, Verdict
from agentguard.runtime.live_session import LiveSession

M = TypeVar("M", bound=BaseMessage)
_THOUGHTS = ("thinking", "redacted_thinking", "reasoning")


def key_of(message: BaseMessage) -> tuple[Any, ...]:
    """A user's message may repeat word for word, so it goes by id. The others get theirs only later."""
    if isinstance(message, ToolMessage):
        return ("result", message.tool_call_id, message.content)
    if isinstance(message, AIMessage):
        return ("reply", message.text, [call["id"] for call in message.tool_calls])
    return (message.type, None if isinstance(message, SystemMessage) else message.id, message.content)


def review(conversation: FrameworkSession, messages: Sequence[BaseMessage]) -> list[Verdict]:
    """A verdict on each message. History that is new to the session is checked now."""
    names: dict[str | None, str] = {}
    verdicts = []
    with conversation.lock:
        for message in messages:
            if isinstance(message, AIMessage):
                names |= {call["id"]: call["name"] for call in message.tool_calls}
            verdicts.append(conversation.once(key_of(message), partial(_check, conversation, message, names)))
    return verdicts


def declare(conversation: FrameworkSession, tool: BaseTool) -> Verdict:
    return conversation.declare(
        tool.name, tool.description, convert_to_openai_function(tool).get("parameters")
    )


def as_allowed(message: M, verdict: Verdict) -> M:
    if verdict.action is Action.ALLOW:
        return message
    if verdict.blocked:
        return with_content(message, f"[Withheld by AgentGuard. {verdict.reason}]")
    if isinstance(message, AIMessage):
        return with_text(message, verdict.content)
    return with_content(message, Readable(message.content).replaced(verdict.content))


def with_content(message: M, content: Any) -> M:
    return message.model_copy(update={"content": content})


def with_text(message: M, text: str) -> M:
    """A reply with other words. Its signed reasoning and its calls must go back to the provider unchanged."""
    if isinstance(message.content, str):
        return with_content(message, text)
    others = [block for block in message.content if isinstance(block, dict) and block.get("type") != "text"]
    thoughts = [block for block in others if block.get("type") in _THOUGHTS]
    return with_content(
        message, [*thoughts, {"type": "text", "text": text}, *(b for b in others if b not in thoughts)]
    )


def check_result(
    conversation: FrameworkSession, name: str, message: ToolMessage, latency_ms: float | None = None
) -> Verdict:
    error = "the tool reported an error" if message.status == "error" else None
    verdict = conversation.live.check_tool_result(
        name, Readable(message.content).content, message.tool_call_id, error=error, latency_ms=latency_ms
    )
    return conversation.settled(verdict, name)


def _check(conversation: FrameworkSession, message: BaseMessage, names: dict[str | None, str]) -> Verdict:
    live = conversation.live
    if isinstance(message, ToolMessage):
        return check_result(conversation, names.get(message.tool_call_id) or message.name or "tool", message)
    if isinstance(message, AIMessage):
        # The model wrote this and its calls are over, so what is found is recorded and no more.
        if message.text:
            live.check_output(message.text)
        for call in message.tool_calls:
            live.check_tool_call(call["name"], call["args"], call["id"])
        return _only_masked(live, message.text)
    if message.additional_kwargs.get("lc_source") == "summarization":
        # It has the user's role, but repeats what tools said: the user vouches for none of it.
        return _only_masked(live, message.text)
    readable = Readable(message.content)
    is_system = isinstance(message, SystemMessage)
    verdict = conversation.settled(
        (live.check_system_prompt if is_system else live.check_input)(readable.text)
    )
    if verdict.action is Action.REDACT and len(readable.pieces) > 1:
        # Parts are checked as one text, so that nothing hides across them. The first now holds it all.
        pieces = [verdict.content, *(" " for _ in readable.pieces[1:])]
        return Verdict(Action.REDACT, verdict.findings, pieces, verdict.reason)
    return verdict


def _only_masked(live: LiveSession, text: str) -> Verdict:
    masked = live.masker.mask(text) if live.masker and not live.options.monitor else text
    return ALLOWED if masked == text else Verdict(Action.REDACT, (), masked)
