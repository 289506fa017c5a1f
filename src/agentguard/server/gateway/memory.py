"""What is kept of a conversation between requests, and the keys under which its events are known."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from agentguard.models import Action, AssistantMessage, Event, ToolRequest, ToolResult
from agentguard.server.middleware.errors import HttpError
from agentguard.server.wire import encode

MEMORY_VERSION = 1


class Outcome(Struct, frozen=True, array_like=True):
    """What became of an event that had findings or was changed. It holds for each later request too."""

    action: Action
    found: tuple[str, ...] = ()
    causes: tuple[str, ...] = ()  # the rules that acted
    reason: str = ""
    content: bytes = b""  # for REDACT, as JSON: MessagePack cannot hold every number


class Memory(Struct):
    """What the next request of a conversation starts from."""

    name: str
    version: int = MEMORY_VERSION
    session: bytes = b""
    outcomes: dict[bytes, Outcome] = {}
    known: dict[bytes, None] = {}  # of a named session: the events seen, least recent first
    open_calls: dict[str, str] = {}  # tool names by call id
    # After a block the upstream lacks a response, so the next one builds on this and sends these again.
    previous_response: str | None = None
    unsent_items: bytes = b""


def recall(saved: bytes) -> Memory:
    try:
        memory = msgspec.msgpack.decode(saved, type=Memory)
    except msgspec.DecodeError:
        raise HttpError(409, "state_damaged", "The saved conversation is damaged. Start a new one.") from None
    if memory.version > MEMORY_VERSION:
        raise HttpError(
            409, "state_too_new", "The conversation was saved by a newer AgentGuard. Upgrade this one."
        )
    return memory


def event_keys(events: Iterable[Event], seed: bytes, *, chained: bool) -> list[bytes]:
    """A digest of each event, wherever it stands in a body. A chained one also covers all before it."""
    keys = []
    for event in events:
        keys.append(sha256(seed + encode(_identity(event))).digest())
        if chained:
            seed = keys[-1]
    return keys


def _identity(event: Event) -> Any:
    if isinstance(event, ToolRequest | ToolResult):
        return replace(event, origin="", step_id=0)
    if isinstance(event, AssistantMessage):
        return replace(event, origin="", usage=None)
    return replace(event, origin="")
