"""Writes a verdict back into the body that its event was read from."""

from itertools import zip_longest
from typing import Any

from agentguard.adapters.format import Json
from agentguard.engine.decision import content_field, content_of
from agentguard.files.json import to_json
from agentguard.models import Event, ToolDefinition, ToolRequest, ToolResult

WITHHELD = "[Withheld by AgentGuard.]"
_MEDIA = "[media]"
_PLAIN_ARGUMENTS = ("arguments", "input", "args")
_TYPED_ARGUMENTS = ("action", "operation")


def value_at(body: Any, pointer: str) -> Any:
    """Raises LookupError if there is none."""
    for step in pointer.split("/")[1:]:
        if not isinstance(body, dict | list):
            raise LookupError(step)
        body = body[_key(body, step)]
    return body


def rewrite(body: Json, event: Event, content: Any) -> bool:
    """Put `content` in the place of the event's own. False if it has no one place."""
    if (place := _place(body, event, _PLAIN_ARGUMENTS + _TYPED_ARGUMENTS)) is None:
        return False
    holder, key = place
    holder[key] = _written(holder[key], content_of(event), content)
    return True


def withhold(body: Json, event: Event) -> bool:
    """Take an event's content out, and leave the message that held it well-formed."""
    if isinstance(event, ToolRequest):
        emptied = WITHHELD if isinstance(event.arguments, str) and not event.malformed else {}
        if (place := _place(body, event, _PLAIN_ARGUMENTS)) is None:
            return False
        holder, key = place
        holder[key] = "{}" if isinstance(holder[key], str) and not emptied else emptied
        return True
    if not isinstance(event, ToolResult):
        return rewrite(body, event, WITHHELD)
    holder, key = _parent(body, event.origin)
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


def _written(raw: Any, seen: Any, new: Any) -> Any:
    """`new` in the form of `raw`, which the reader had simplified to `seen`."""
    if new == seen:
        return raw
    if isinstance(raw, str):
        return new if isinstance(seen, str) else to_json(new)
    if isinstance(seen, str):
        return _parts(raw, seen, new) if isinstance(raw, list) else _text_part([raw], new)
    if isinstance(raw, list) and isinstance(new, list) and len(raw) == len(seen) == len(new):
        return [_written(*forms) for forms in zip(raw, seen, new, strict=True)]
    if isinstance(raw, dict) and isinstance(new, dict):
        unread = {key: value for key, value in raw.items() if key not in seen}
        return {k: _written(raw[k], seen[k], v) if k in seen else v for k, v in new.items()} | unread
    return new


def _parts(raw: list[Any], seen: str, new: str) -> list[Any]:
    """The reader joined these parts into one text, with a mark for each image. The images are kept."""
    media = [part for part in raw if not _has_text(part)]
    texts = new.split(_MEDIA) if media else [new]
    was_joined = seen == "\n".join(part["text"] if _has_text(part) else _MEDIA for part in raw)
    if not (media and was_joined and len(texts) == len(media) + 1):
        return [_text_part(raw, new)]
    parts: list[Any] = []
    for text, image in zip_longest(texts, media):
        parts += [_text_part(raw, text.strip("\n"))] if text.strip() else []
        parts += [image] if image else []
    return parts


def _text_part(raw: list[Any], text: str) -> Json:
    model: Json = next(filter(_has_text, reversed(raw)), {"type": "text"})
    return model | {"text": text}


def _has_text(part: Any) -> bool:
    return isinstance(part, dict) and isinstance(part.get("text"), str)
