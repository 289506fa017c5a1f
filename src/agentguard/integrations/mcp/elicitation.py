"""Puts a call that needs approval to the client's user, and matches the answer with the call."""

import os

from cachetools import FIFOCache
from msgspec import Struct

from agentguard.files.json import to_json
from agentguard.files.terminal import printable
from agentguard.integrations.mcp import messages
from agentguard.integrations.mcp.messages import Json, child
from agentguard.integrations.mcp.replies import PendingCall
from agentguard.runtime.approval import Question
from agentguard.runtime.options import ApprovalRequest

MAX_OPEN_QUESTIONS = 100
_PREFIX = "agentguard-approval-"
_FIELD = "approve"
# A form with no field is one that some clients accept by themselves.
_FORM = {
    "type": "object",
    "properties": {_FIELD: {"type": "boolean", "title": "Run this call", "default": False}},
    "required": [_FIELD],
}


class AskedCall(Struct):
    request: Json
    call: PendingCall
    question: Question


class Elicitations:
    def __init__(self) -> None:
        self.handshake: Json = {}  # the client's `initialize` parameters, in the older protocol
        self._asked: FIFOCache[str, AskedCall] = FIFOCache(MAX_OPEN_QUESTIONS)

    def can_ask(self, request: Json) -> bool:
        stated = child(messages.protocol_fields(request), "_meta")
        capabilities = (
            child(stated, messages.CAPABILITIES) if stated else child(self.handshake, "capabilities")
        )
        modes = capabilities.get("elicitation")
        # The newer protocol keeps no request open, so there the oldest question can simply be forgotten.
        has_room = bool(stated) or len(self._asked) < MAX_OPEN_QUESTIONS
        return has_room and isinstance(modes, dict) and (not modes or "form" in modes)

    def ask(self, asked: AskedCall) -> Json:
        """The message for the client: a request, or in the newer protocol a result that calls for a retry."""
        token = _PREFIX + os.urandom(16).hex()
        self._asked[token] = asked
        params = {"message": _text(asked.question.request), "requestedSchema": _FORM}
        wanted = {"method": "elicitation/create", "params": params}
        if not messages.protocol_fields(asked.request):
            return {"jsonrpc": "2.0", "id": token, **wanted}
        result = {"resultType": "input_required", "inputRequests": {token: wanted}, "requestState": token}
        return {"jsonrpc": "2.0", "id": asked.request["id"], "result": result}

    def take(self, token: object) -> AskedCall | None:
        """An answer serves once."""
        return self._asked.pop(str(token), None)

    def waiting(self) -> dict[str, AskedCall]:
        """By token, the calls whose request is still open."""
        return {
            key: asked for key, asked in self._asked.items() if not messages.protocol_fields(asked.request)
        }


def is_token(value: object) -> bool:
    return isinstance(value, str) and value.startswith(_PREFIX)


def is_yes(answer: Json) -> bool:
    return answer.get("action") == "accept" and child(answer, "content").get(_FIELD) is True


def _text(request: ApprovalRequest) -> str:
    call = printable(f"{request.tool_name} {to_json(request.arguments)}")
    return f"AgentGuard needs your approval for this call:\n\n{call}\n\n{printable(request.reason)}"
