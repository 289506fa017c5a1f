"""Flattens a model's recorded input or output into texts, calls and results.

A span does not say whose message format it holds, and many mix several, so each piece is read by its shape.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from agentguard.adapters.fields import as_text
from agentguard.adapters.format import Json
from agentguard.adapters.io.embedded_json import as_list, as_object, decoded, first, python_literal


class Text(Struct):
    role: str  # system, user, assistant, or other
    text: str


class SpanToolCall(Struct):
    name: str
    arguments: Any
    call_id: str = ""


class Result(Struct):
    output: Any
    call_id: str = ""
    name: str = ""
    failed: bool = False


class Offer(Struct):
    tool: Json


class Unknown(Struct):
    kind: Any
    data: Json


Piece = Text | SpanToolCall | Result | Offer | Unknown

_ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "chatbot", "agent", "tool-call"), "assistant"),
    **dict.fromkeys(("tool", "function"), "tool"),
}
_CALLS = (
    *("tool_call", "tool-call", "tool_use", "function_call", "custom_tool_call", "invalid_tool_call"),
    *("server_tool_use", "server_tool_call", "mcp_tool_use", "mcp_call", "web_search_call"),
)
_RESULT_ENDINGS = ("tool_result", "tool-result", "tool_call_response", "_call_output")
_TEXTS = ("text", "input_text", "output_text", "refusal")
_UNREAD = ("image", "audio", "video", "file", "blob", "uri", "reasoning", "thinking", "document")
_SYSTEM_KEYS = ("system", "instructions", "system_instruction", "systemInstruction")
_LIST_KEYS = ("messages", "contents", "generations", "choices", "candidates", "message", "output", "input")


def pieces(value: Any, role: str) -> list[Piece]:
    """`role` is the speaker of whatever names none."""
    data = decoded(value)
    found = list(_payload(data, role))
    if not found and isinstance(value, str) and data and not _has_role(data):
        return [Text(role, value)]  # a structured answer
    return found


def _has_role(data: Any) -> bool:
    return any(isinstance(item, dict) and "role" in item for item in as_list(data))


def _payload(data: Any, role: str) -> Iterator[Piece]:
    if isinstance(data, str):
        yield from _part(data, role)
    elif isinstance(data, list):
        for item in data:
            if isinstance(item, list) and len(item) == 2 and as_text(item[0]) in _ROLES:
                item = {"role": item[0], "content": item[1]}
            yield from _payload(item, role)
    elif isinstance(data, dict):
        yield from _object(unwrapped(data), role)


def unwrapped(data: Json) -> Json:
    """A LangChain message's own fields, out of the wrapper that `dumpd` or `messages_to_dict` adds."""
    if isinstance(fields := data.get("kwargs"), dict) and ("lc" in data or "content" in fields):
        path = data.get("id")
        return {"type": path[-1] if isinstance(path, list) and path else None, **fields}
    if data.keys() == {"type", "data"} and isinstance(data["data"], dict):
        return {**data["data"], "type": data["type"]}
    return data


def _object(data: Json, role: str) -> Iterator[Piece]:
    kind = as_text(data.get("type"))
    named = as_text(data.get("role") or kind).lower().removesuffix("chunk").removesuffix("message")
    if "role" not in data and (kind in _CALLS or kind.endswith(_RESULT_ENDINGS) or _is_bare_call(data)):
        yield from _part(data, role)
    elif "role" in data or named in _ROLES:
        yield from _message(data, _ROLES.get(named.removeprefix("messagerole."), "other"))
    elif isinstance(data.get("message"), dict) and data.get("text"):  # a LangChain generation
        yield from _message({"content": data["text"]} | unwrapped(data["message"]), role)
    elif key := next((key for key in (*_LIST_KEYS, "prompt", "prompts") if data.get(key)), None):
        for name in _SYSTEM_KEYS:
            yield from _content((as_object(data.get("config")) or data).get(name), "system")
        yield from _payload(data[key], role)
    elif isinstance(data.get("content"), dict) and "parts" in data["content"]:
        yield from _object(data["content"], role)
    elif any(key in data for key in ("content", "parts", "tool_calls", "text")):
        yield from _message(data, role)


def _is_bare_call(data: Json) -> bool:
    return "tool.name" in data or "toolName" in data


def _message(message: Json, role: str) -> Iterator[Piece]:
    content = first(message, "content", "parts", "contents", "text")
    if role == "tool":
        yield from _tool_message(message, content)
        return
    found = list(_content(content, role))
    extra = as_object(message.get("additional_kwargs"))
    listed = as_list(message.get("tool_calls") or None) + as_list(message.get("invalid_tool_calls") or None)
    legacy = message.get("function_call") or extra.get("function_call")
    calls = [_call(as_object(call)) for call in listed or as_list(extra.get("tool_calls") or legacy)]
    ids = {call.call_id for call in calls}  # LangChain lists a call twice: parsed, and as a content block
    if texts := [piece.text for piece in found if isinstance(piece, Text)]:
        found = [*(piece for piece in found if not isinstance(piece, Text)), Text(role, "\n".join(texts))]
    # In a reply, a result is that of a call beside it, which the provider ran.
    last = (SpanToolCall, Result) if role == "assistant" else (SpanToolCall,)
    found.sort(key=lambda piece: isinstance(piece, last))
    yield from (piece for piece in found if not (isinstance(piece, SpanToolCall) and piece.call_id in ids))
    yield from calls


def _tool_message(message: Json, content: Any) -> Iterator[Piece]:
    call_id = as_text(message.get("tool_call_id"))
    if isinstance(content, dict) and not call_id and ("function" in content or "input_schema" in content):
        yield Offer(content)  # how Langfuse records the tools on offer
        return
    found = list(_content(content, "other")) if isinstance(content, list) else []
    if any(isinstance(piece, Result) for piece in found):
        yield from found
    else:
        yield Result(
            _output(content), call_id, as_text(message.get("name")), message.get("status") == "error"
        )


def _content(content: Any, role: str) -> Iterator[Piece]:
    if isinstance(content, dict) and "parts" in content:
        content = content["parts"]
    for part in content if isinstance(content, list) else [content]:
        yield from _part(part, role)


def _part(part: Any, role: str) -> Iterator[Piece]:
    if not isinstance(part, dict):
        text = as_text(part)
        printed = role == "assistant" and text.startswith("ResponseFunctionToolCall(")
        if printed and isinstance(call := python_literal(text), dict):
            yield _call(call)
        elif text:
            yield Text(role, text)
        return
    kind = as_text(part.get("type"))
    if result := as_object(first(part, "function_response", "functionResponse", "toolResult")):
        yield _result(result)
    elif kind.endswith(_RESULT_ENDINGS):
        yield _result(part)
    elif call := as_object(first(part, "function_call", "functionCall", "toolUse")):
        yield _call(call)
    elif kind in _CALLS or _is_bare_call(part):
        yield _call(part)
    elif kind in _TEXTS or not kind:
        if not part.get("thought"):
            yield from _part(first(part, "text", "content", "refusal"), role)
    elif not any(word in kind for word in _UNREAD):
        yield Unknown(kind, part)


def _call(call: Json) -> SpanToolCall:
    fields = as_object(call.get("function")) or call
    name = as_text(first(fields, "name", "toolName", "tool.name", "type"))
    arguments = decoded(
        first(fields, "args", "arguments", "input", "tool.args", "action", "server_tool_call")
    )
    return SpanToolCall(name, arguments, as_text(first(call, "call_id", "toolCallId", "toolUseId", "id")))


def _result(part: Json) -> Result:
    call_id = first(part, "call_id", "tool_use_id", "tool_call_id", "toolCallId", "toolUseId", "id")
    output = _output(first(part, "response", "result", "output", "content", "server_tool_call_response"))
    failed = part.get("is_error") is True or part.get("status") == "error"
    return Result(output, as_text(call_id), as_text(first(part, "name", "toolName")), failed)


def _output(content: Any) -> Any:
    if isinstance(content, list) and content and all(_is_text(part) for part in content):
        return "\n".join(as_text(first(part, "text", "content")) for part in content)
    return content


def _is_text(part: Any) -> bool:
    return isinstance(part, dict) and part.get("type") == "text" and len(part) == 2


def tool_result(value: Any) -> Result:
    """A tool's recorded output, out of any ToolMessage that wraps it."""
    message = unwrapped(as_object(value))
    if "tool_call_id" not in message or "content" not in message:
        return Result(value)
    failed = message.get("status") == "error"
    return Result(_output(message["content"]), as_text(message["tool_call_id"]), "", failed)
