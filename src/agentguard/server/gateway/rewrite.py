"""Writes a verdict back into the body that its event was read from."""

from typing import Any

import msgspec

from agentguard.adapters.format import Json
from agentguard.engine.decision import content_field, content_of
from agentguard.files.json import to_json
from agentguard.models import Action, Event, ToolDefinition, ToolRequest, ToolResult
from agentguard.models.content import rewritten, split_like
from agentguard.runtime.history import WITHHELD
from agentguard.runtime.snapshot import HistoryOutcome
from agentguard.server.gateway.events import BodyEvents

_PLAIN_ARGUMENTS = ("arguments", "input", "args")
_TYPED_ARGUMENTS = ("action", "operation")


def value_at(body: Any, pointer: str) -> Any:
    """Raises LookupError if there is none."""
    for step in pointer.split("/")[1:]:
        if not isinstance(body, dict | list):
            raise LookupError(step)
        body = body[_key(body, step)]
    return body


def apply(read: BodyEvents, event: Event, outcome: HistoryOutcome) -> bool:
    """False if the event has to change, and cannot."""
    if outcome.action is Action.REDACT:
        return rewrite(read, event, msgspec.json.decode(outcome.content))
    return outcome.action is Action.ALLOW or _withhold(read, event)


def rewrite(read: BodyEvents, event: Event, content: Any) -> bool:
    """Put `content` in the place of the event's own. False if it has no one place."""
    if parts := read.parts.get(event.origin):
        for origin, text in zip(parts, split_like(list(parts.values()), content), strict=True):
            holder, key = _parent(read.body, origin)
            holder[key] = (
                text or WITHHELD
            )  # providers refuse an empty part, and removing it would move others
        return True
    if (place := _place(read.body, event, _PLAIN_ARGUMENTS + _TYPED_ARGUMENTS)) is None:
        return False
    holder, key = place
    if isinstance(holder[key], str):
        holder[key] = content if isinstance(content_of(event), str) else to_json(content)
    else:
        holder[key] = content if isinstance(event, ToolRequest) else rewritten(holder[key], content)
    return True


def _withhold(read: BodyEvents, event: Event) -> bool:
    """Take an event's content out, and leave the message that held it well-formed."""
    if isinstance(event, ToolRequest):
        emptied = WITHHELD if isinstance(event.arguments, str) and not event.malformed else {}
        if (place := _place(read.body, event, _PLAIN_ARGUMENTS)) is None:
            return False
        holder, key = place
        holder[key] = "{}" if isinstance(holder[key], str) and not emptied else emptied
        return True
    if not isinstance(event, ToolResult):
        return rewrite(read, event, WITHHELD)
    holder, key = _parent(read.body, event.origin)
    holder[key] = WITHHELD
    if holder.get("error"):
        holder["error"] = WITHHELD
    return True


def _place(body: Json, event: Event, argument_keys: tuple[str, ...]) -> tuple[Any, Any] | None:
    if isinstance(event, ToolRequest | ToolDefinition):
        holder = value_at(body, event.origin)
        keys = argument_keys if isinstance(event, ToolRequest) else ("description", "server_description")
        return next(((holder, key) for key in keys if holder.get(key) is not None), None)
    holder, key = _parent(body, event.origin)
    if content_field(event) == "error":
        return (holder, "error") if "error" in holder else None
    return holder, key


def _parent(body: Json, pointer: str) -> tuple[Any, Any]:
    path, _, last = pointer.rpartition("/")
    holder = value_at(body, path)
    return holder, _key(holder, last)


def _key(holder: Any, step: str) -> Any:
    return int(step) if isinstance(holder, list) else step.replace("~1", "/").replace("~0", "~")
