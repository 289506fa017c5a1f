"""The policy's part in /v1/checks."""

from collections.abc import Collection

from agentguard.adapters.format import Json
from agentguard.models.content import text_of
from agentguard.rails import RailsResult, RailStatus
from agentguard.server.gateway.conversation import GatewaySession
from agentguard.server.gateway.dialects.chat import Chat
from agentguard.server.gateway.events import read_request

_KINDS = {"user": "input", "tool": "input", "assistant": "output"}


def by_policy(
    conversation: GatewaySession, body: Json, kinds: Collection[str], result: RailsResult
) -> RailsResult:
    """The last turn is judged, in the light of the history. `result` is what the rails made of it."""
    messages = body["messages"]
    judged = [at for at, message in enumerate(messages) if _KINDS.get(message["role"]) in kinds]
    if not judged:
        return result
    del messages[judged[-1] + 1 :]
    if result.status is RailStatus.MODIFIED:
        messages[-1]["content"] = result.content
    before = text_of(messages[-1].get("content"))
    request = read_request(Chat(), {"tools": body.get("tools"), "messages": messages})
    first = max((at for at in judged if messages[at]["role"] == "user"), default=judged[-1])
    earlier = {("messages", str(at)) for at in range(first)}
    fresh = sum(
        event.origin.startswith("/tools/") or tuple(event.origin.split("/")[1:3]) in earlier
        for event in request.events
    )
    if refusal := conversation.admit(request, fresh):
        return RailsResult(RailStatus.BLOCKED, refusal.text, next(iter(refusal.rules), None))
    after = text_of(messages[-1].get("content"))
    return result if after == before else RailsResult(RailStatus.MODIFIED, after)
