"""JSON-RPC messages as plain data, so that fields we do not know pass unchanged."""

from typing import Any

import msgspec

Json = dict[str, Any]

UNREADABLE = -32700
INVALID = -32600
INTERNAL = -32603
CONNECTION_CLOSED = -32000
_PROTOCOL_KEYS = "io.modelcontextprotocol/"
CAPABILITIES = f"{_PROTOCOL_KEYS}clientCapabilities"

encode = msgspec.json.encode


def child(parent: Json, key: str) -> Json:
    value = parent.get(key)
    return value if isinstance(value, dict) else {}


def error(request_id: Any, message: str, code: int = INTERNAL) -> Json:
    return {"jsonrpc": "2.0", "id": request_id, "error": {"code": code, "message": message}}


def refusal(request: Json, text: str) -> Json:
    """For a call it is a failed result: unlike a protocol error, the model reads that and can recover."""
    if request["method"] not in ("tools/call", "tasks/result"):
        return error(request["id"], text)
    result: Json = {"content": [{"type": "text", "text": text}], "isError": True}
    if protocol_fields(request):
        result["resultType"] = "complete"
    return {"jsonrpc": "2.0", "id": request["id"], "result": result}


def protocol_fields(request: Json) -> Json:
    """Parameters that say who is asking. The newer protocol has them in place of a handshake."""
    meta = child(child(request, "params"), "_meta")
    stated = {key: value for key, value in meta.items() if key.startswith(_PROTOCOL_KEYS)}
    return {"_meta": stated} if f"{_PROTOCOL_KEYS}protocolVersion" in stated else {}
