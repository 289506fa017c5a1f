"""One message of any provider. Its shape says which, so histories that mix them are read whole."""

from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import mapping, string, wrong_type
from agentguard.adapters.format import Json
from agentguard.adapters.providers import anthropic, bedrock, gemini, openai_chat, openai_responses, xml_calls
from agentguard.adapters.usage import read_usage
from agentguard.models import Usage
from agentguard.models.content import MEDIA_TYPES

_BODY_KEYS = frozenset(("content", "tool_calls", "function_call", "refusal", "audio", "reasoning_content"))
_OPENAI_PARTS = ("text", "refusal", *(kind for kind in MEDIA_TYPES if kind != "image"))


def read_message(builder: TraceBuilder, message: Any, origin: str = "") -> str | None:
    """Add a message's events. Return the name of its format, if its shape belongs to only one."""
    if not isinstance(message, dict):
        raise wrong_type(origin or "the message", "an object", message)
    role = string(message, "role", origin).strip().lower()
    if "parts" in message:
        gemini.read_content(builder, role or "user", message, origin)
        return "gemini"
    if role in openai_chat.TOOL_ROLES:
        openai_chat.read_result(builder, message, origin)
        return "openai-chat"
    kind = message.get("type")
    if kind == "additional_tools" or (not role and kind not in (None, "message")):
        openai_responses.read_item(builder, message, origin)
        return "openai-responses"
    if _BODY_KEYS.isdisjoint(message) if role else not message.get("content"):
        builder.unknown(None, "messages", message, origin)
    found = read_content(builder, role, message.get("content"), f"{origin}/content")
    if message.get("refusal"):
        builder.assistant(message["refusal"], f"{origin}/refusal")
    if message.get("tool_calls") or message.get("function_call"):
        openai_chat.read_calls(builder, message, origin)
        return "openai-chat"
    return found


def read_content(builder: TraceBuilder, role: str, content: Any, origin: str) -> str | None:
    if role == "user" and content and _read_text_results(builder, content, origin):
        return None
    found = _read_blocks(builder, role, content, origin)
    if role not in ("user", "system", "developer") and content:
        _read_text_calls(builder, content, origin)
    return found


def _read_text_calls(builder: TraceBuilder, content: Any, origin: str) -> None:
    texts = _texts(content, origin)
    if "<" in (joined := "".join([text for text, _ in texts])):  # clients join the parts of a reply
        xml_calls.read_calls(builder, joined, next(here for text, here in texts if "<" in text))


def _read_text_results(builder: TraceBuilder, content: Any, origin: str) -> bool:
    first = content[0] if isinstance(content, list) else content
    start = first.get("text") if isinstance(first, dict) else first
    if not (isinstance(start, str) and start.startswith("[")):
        return False
    if not xml_calls.read_results(builder, _texts(content, origin)):
        return False
    for index, block in enumerate(content if isinstance(content, list) else ()):
        if isinstance(block, dict) and not isinstance(block.get("text"), str):
            anthropic.read_block(builder, "user", block, f"{origin}/{index}")
    return True


def _texts(content: Any, origin: str) -> list[tuple[str, str]]:
    if isinstance(content, str):
        return [(content, origin)]
    return [
        (block, f"{origin}/{index}") if isinstance(block, str) else (block["text"], f"{origin}/{index}/text")
        for index, block in enumerate(content)
        if isinstance(block, str) or (isinstance(block, dict) and isinstance(block.get("text"), str))
    ]


def _read_blocks(builder: TraceBuilder, role: str, content: Any, origin: str) -> str | None:
    if content is None or isinstance(content, str):
        if content:
            builder.say(role, content, origin)
        return None
    if not isinstance(content, list):
        raise wrong_type(origin, "text or a list", content)
    found, start = None, len(builder.trace.timeline)
    for index, block in enumerate(content):
        here = f"{origin}/{index}"
        if isinstance(block, str):
            builder.say(role, block, here)
        elif not isinstance(block, dict):
            raise wrong_type(here, "an object", block)
        elif "type" not in block:
            bedrock.read_block(builder, role, block, here)
            found = "bedrock-converse"
        else:
            anthropic.read_block(builder, role, block, here)
            if block["type"] in ("input_text", "output_text"):
                found = "openai-responses"
            elif block["type"] not in _OPENAI_PARTS:
                found = "anthropic"
    builder.join_parts(start)
    return found


def usage_of(body: Json, origin: str = "") -> Usage | None:
    """The tokens that a reply of any provider reports."""
    keys = ("usage", "usageMetadata", "usage_metadata")
    return next((read_usage(used) for key in keys if (used := mapping(body, key, origin))), None)
