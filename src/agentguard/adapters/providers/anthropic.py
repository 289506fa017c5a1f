"""The content blocks of Anthropic Messages."""

from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects, string
from agentguard.adapters.format import Json
from agentguard.adapters.tool_schemas import add_tool, define_tools
from agentguard.models.content import MEDIA_TYPES, TEXT_TYPES, readable

# The model's reasoning is neither shown nor acted on, and the others hold no text.
_REASONING = ("thinking", "redacted_thinking", "reasoning", "reasoning_text")
_UNAUDITED = (*_REASONING, "fallback", "tool_removal", "encrypted_content")


def read_block(builder: TraceBuilder, role: str, block: Json, origin: str) -> None:
    """One typed block. OpenAI's content parts have the same form, so they are read here too."""
    kind = string(block, "type", origin)
    if kind in TEXT_TYPES or kind == "refusal":
        key = "refusal" if kind == "refusal" else "text"
        builder.say(role, string(block, key, origin), f"{origin}/{key}")
    elif kind.endswith("tool_use"):
        if kind == "mcp_tool_use":
            builder.remote_tool(block.get("name"), origin)
        name, toolset = block.get("name", ""), block.get("toolset_name")
        builder.call(name, block.get("input"), origin, call_id=block.get("id"), namespace=toolset)
    elif kind.endswith("tool_result"):
        read_result(builder, block, origin)
    elif kind in ("document", "search_result", "compaction"):
        _read_document(builder, block, origin)
        for index, change in enumerate(objects(block, "tool_changes", origin)):
            _read_tool_change(builder, change, f"{origin}/tool_changes/{index}")
    elif kind == "mcp_tool_listing":
        define_tools(builder, block, "tools", origin, partial=True)
    else:
        _read_other(builder, role, kind, block, origin)


def _read_tool_change(builder: TraceBuilder, change: Json, origin: str) -> None:
    add_tool(builder, mapping(change, "tool", origin), f"{origin}/tool")


def _read_other(builder: TraceBuilder, role: str, kind: str, block: Json, origin: str) -> None:
    if kind in MEDIA_TYPES:
        builder.skip_media()
    elif kind == "tool_addition":
        _read_tool_change(builder, block, origin)
    elif kind not in _UNAUDITED:
        builder.unknown(kind, "content blocks", block, origin)
    elif role != "user":
        return
    for key in ("text", "thinking"):  # a lenient server shows the model these, whatever the type
        if isinstance(block.get(key), str):
            builder.say(role, block[key], f"{origin}/{key}")


def read_result(builder: TraceBuilder, block: Json, origin: str, latency_ms: float | None = None) -> None:
    content = block.get("content")
    error: Any = block.get("is_error") is True
    if isinstance(content, dict) and as_text(content.get("type")).endswith("_error"):
        error = content.get("error_code") or True
    output, call_id = readable(content, builder.skip_media), block.get("tool_use_id")
    builder.result(output, f"{origin}/content", call_id=call_id, error=error, latency_ms=latency_ms)


def _read_document(builder: TraceBuilder, block: Json, origin: str) -> None:
    source = block.get("source")
    name = source if isinstance(source, str) else block.get("title")
    for key in ("title", "context"):
        builder.document(string(block, key, origin), f"{origin}/{key}", name)
    if isinstance(source, dict):
        block, origin = source, f"{origin}/source"
        if source.get("type") == "text":
            builder.document(string(source, "data", origin), f"{origin}/data", name)
        elif source.get("type") != "content":
            builder.skip_media()
    builder.document(
        as_text(readable(block.get("content") or None, builder.skip_media)), f"{origin}/content", name
    )
