"""Readers of model providers' requests, replies and message lists."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.format import Format, Json

HISTORY_KEYS = ("messages", "traj", "contents", "conversation", "history", "trajectory", "chat_history")
# Where a log's record keeps a request or a reply. Requests come first.
_ENVELOPES = (
    *(("request",), ("request_body",), ("body",), ("params",), ("input", "inputBodyJson")),
    *(("response",), ("response_body",), ("result",), ("result", "message"), ("output", "outputBodyJson")),
)
_ITEM_ENDINGS = ("_call", "_call_output")
_MAX_ENVELOPES = 2
RESULT_HEADER = r"(?s)\[([\w-]+)(?: .*?)?\] Result:"  # as Cline writes it, in the user's turn


def is_message(record: Any) -> bool:
    if not isinstance(record, dict):
        return False
    if isinstance(record.get("role"), str):
        return "content" in record or "parts" in record or "tool_calls" in record or "function_call" in record
    kind = record.get("type")
    return isinstance(kind, str) and kind.endswith(_ITEM_ENDINGS) and "call_id" in record


def is_reply(body: Json) -> bool:
    if body.get("type") == "message" and "stop_reason" in body and "content" in body:
        return True
    output = body.get("output")
    return (
        _holds(body.get("choices"), "message")
        or _holds(body.get("candidates"), "content")
        or (isinstance(output, dict) and is_message(output.get("message")))
        or (isinstance(output, list) and (body.get("object") == "response" or any(map(is_message, output))))
    )


def history_key(body: Json) -> str | None:
    for key in (*HISTORY_KEYS, "input"):
        if isinstance(messages := body.get(key), list) and any(map(is_message, messages)):
            return key
    return next(
        (key for key in ("input", "contents") if isinstance(body.get(key), str) and "model" in body), None
    )


def enclosed(record: Json, depth: int) -> Iterator[tuple[Json, str]]:
    """The objects in a record that may be requests or replies, with their JSON pointers."""
    for path in _ENVELOPES if depth < _MAX_ENVELOPES else ():
        body: Any = record
        for key in path:
            body = body.get(key) if isinstance(body, dict) else None
        if isinstance(body, dict):
            yield body, "/" + "/".join(path)


def _holds(items: Any, key: str) -> bool:
    return isinstance(items, list) and any(isinstance(item, dict) and key in item for item in items)


def _is_exchange(record: Json, depth: int = 0) -> bool:
    # A message in a list of messages is not a reply that stands alone.
    if history_key(record) or (is_reply(record) and "role" not in record):
        return True
    return any(is_reply(body) or _is_exchange(body, depth + 1) for body, _ in enclosed(record, depth))


def _stands_alone(record: Json) -> bool:
    # A request with wrongly typed messages is an error to report, not a file to skip.
    return _is_exchange(record) or ("model" in record and record.get("messages") not in (None, []))


# One reader serves every provider, since gateways mix their shapes. It names the one that it found.
FORMATS = tuple(
    shape
    for name in ("openai-chat", "openai-responses", "anthropic", "gemini", "bedrock-converse")
    for shape in (
        Format(name, _stands_alone, "providers.exchange:read"),
        Format(name, is_message, "providers.exchange:MessageLog", is_log=True),
    )
)
