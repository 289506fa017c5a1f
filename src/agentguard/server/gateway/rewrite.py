"""Writes a verdict back into the body that its event was read from."""

from contextlib import suppress
from typing import Any

import msgspec

from agentguard.adapters.fields import as_text
from agentguard.adapters.format import Json
from agentguard.engine.decision import content_field, content_of
from agentguard.files.json import parse_object, to_json
from agentguard.models import Action, Event, ToolDefinition, ToolRequest, ToolResult
from agentguard.models.content import rewritten, split_like, walk, withheld
from agentguard.runtime.history import WITHHELD
from agentguard.runtime.snapshot import HistoryOutcome
from agentguard.server.gateway.events import BodyEvents

_PLAIN_ARGUMENTS = ("arguments", "input", "args")
_TYPED_ARGUMENTS = ("action", "operation")
_OPTIONS = ("action", "background", "output_format", "quality", "size", "modalities", "file_id", "video_id")
_LISTS = ("outputs", "results", "tools")


def value_at(body: Any, pointer: str) -> Any:
    """Raises LookupError if there is none."""
    for step in pointer.split("/")[1:]:
        if not isinstance(body, dict | list):
            raise LookupError(step)
        body = body[_key(body, step)]
    return body


def apply(read: BodyEvents, event: Event, outcome: HistoryOutcome, notice: str = WITHHELD) -> bool:
    """False if the event has to change, and cannot."""
    if outcome.action is Action.REDACT:
        return rewrite(read, event, msgspec.json.decode(outcome.content))
    return outcome.action is Action.ALLOW or withhold(read, event, notice)


def rewrite(read: BodyEvents, event: Event, content: Any) -> bool:
    """Put `content` in the place of the event's own. False if it has no one place."""
    if isinstance(event, ToolRequest) and is_in_text(read, event):
        return _rewrite_in_text(read.body, event, content)
    if parts := read.parts.get(event.origin):
        for origin, text in zip(parts, split_like(list(parts.values()), content), strict=True):
            holder, key = _parent(read.body, origin)
            holder[key] = (
                text or WITHHELD
            )  # providers refuse an empty part, and removing it would move others
        return True
    if (item := _own_arguments(read.body, event)) is not None:
        item.update(content)
        return True
    if (place := _place(read.body, event, _PLAIN_ARGUMENTS + _TYPED_ARGUMENTS)) is None:
        return False
    holder, key = place
    if content_field(event) == "error" and isinstance(holder[key], dict):  # the rules read it as JSON text
        if error := _like(holder.pop(key), content):
            holder[key] = error
    elif isinstance(holder[key], str):
        holder[key] = content if isinstance(content_of(event), str) else to_json(content)
    else:
        holder[key] = content if isinstance(event, ToolRequest) else rewritten(holder[key], content)
    return True


def withhold(read: BodyEvents, event: Event, notice: str = WITHHELD) -> bool:
    """Take an event's content out, and leave the message that held it well-formed."""
    if isinstance(event, ToolRequest) and is_in_text(read, event):
        holder, key = _parent(read.body, event.origin)
        holder[key] = WITHHELD
        return True
    if (item := _own_arguments(read.body, event)) is not None:
        item.update(withheld({key: item[key] for key in content_of(event) if key not in _OPTIONS}, WITHHELD))
        return True
    if isinstance(event, ToolRequest):
        emptied = WITHHELD if isinstance(event.arguments, str) and not event.malformed else {}
        if (place := _place(read.body, event, _PLAIN_ARGUMENTS + _TYPED_ARGUMENTS)) is None:
            return False
        holder, key = place
        if key in _PLAIN_ARGUMENTS:
            holder[key] = "{}" if isinstance(holder[key], str) and not emptied else emptied
        else:
            holder[key] = withheld(holder[key], WITHHELD)
        return True
    if not isinstance(event, ToolResult):
        return rewrite(read, event, notice)
    holder, key = _parent(read.body, event.origin)
    kind = as_text(holder.get("type")) if isinstance(holder, dict) else ""
    if kind == "mcp_call" or not kind.endswith("_call") or holder.get(key) is not None:
        holder[key] = _empty_result(kind, key, holder, notice)
    if key in _LISTS:
        read.emptied += (f"{event.origin}/",)
    if isinstance(holder, dict) and holder.get("error") and isinstance(holder.pop("error"), str):
        holder["error"] = notice  # an object has fixed fields, and is left out instead
    return True


def _empty_result(kind: str, key: str, holder: Any, notice: str) -> Any:
    """The vendors' own tools have results of fixed types, and a request with any other is refused."""
    if kind.endswith("_tool_result") and kind != "mcp_tool_result":
        return {"type": f"{kind}_error", "error_code": "unavailable"}
    if kind == "shell_call_output":
        return [{"stdout": notice, "stderr": "", "outcome": {"type": "exit", "exit_code": 1}}]
    if kind == "computer_call_output" and isinstance(picture := holder.get(key), dict):
        return {name: picture[name] for name in ("type", "image_url", "file_id") if name in picture}
    if key in _LISTS:
        return []
    if kind == "custom_tool_call_output" and isinstance(holder.get(key), list):
        return [{"type": "input_text", "text": notice}]
    return None if kind == "image_generation_call" else notice


def _own_arguments(body: Json, event: Event) -> Json | None:
    """The item, if it is a call of a vendor's tool whose arguments are the item's own fields."""
    if not (isinstance(event, ToolRequest) and isinstance(event.arguments, dict)):
        return None
    item = value_at(body, event.origin)
    if not isinstance(item, dict) or "name" in item or not event.arguments.keys() <= item.keys():
        return None
    has_field = any(isinstance(item.get(key), dict) for key in _TYPED_ARGUMENTS)
    return None if has_field or any(item.get(key) is not None for key in _PLAIN_ARGUMENTS) else item


def _like(error: Json, text: str) -> Json | None:
    """An error that has lost a field to a redaction is left out."""
    with suppress(ValueError):
        if (changed := parse_object(text)).keys() == error.keys():
            return changed
    return None


def is_in_text(read: BodyEvents, call: ToolRequest) -> bool:
    return isinstance(value_at(read.body, call.origin), str)


def _rewrite_in_text(body: Json, call: ToolRequest, arguments: Any) -> bool:
    """For a call that the model wrote as XML. The rewriting of that text may have done it already."""
    holder, key = _parent(body, call.origin)
    old, new = dict(walk(call.arguments)), dict(walk(arguments))
    changes = [(str(old[at]), str(new.get(at, ""))) for at in old if old[at] != new.get(at)]
    for before, after in changes:
        holder[key] = holder[key].replace(before, after)
    return all(after in holder[key] for _, after in changes)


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
