"""One message of any provider. Its shape says which, so histories that mix them are read whole."""

from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import mapping, string, wrong_type
from agentguard.adapters.format import Json
from agentguard.adapters.providers import anthropic, bedrock, gemini, openai_chat, openai_responses
from agentguard.adapters.usage import read_usage
from agentguard.models import Usage
from agentguard.models.content import MEDIA_TYPES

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
    if not role and not message.get("content"):
        builder.unknown(None, "messages")
    found = read_content(builder, role, message.get("content"), f"{origin}/content")
    if message.get("refusal"):
        builder.assistant(message["refusal"], f"{origin}/refusal")
    if message.get("tool_calls") or message.get("function_call"):
        openai_chat.read_calls(builder, message, origin)
        return "openai-chat"
    return found


def read_content(builder: TraceBuilder, role: str, content: Any, origin: str) -> str | None:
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
