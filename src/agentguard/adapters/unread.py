"""Finds the calls and results that a reader has passed over, by their shape alone.

A reader knows only the fields of the versions that it was written for. This knows no format, so a field that
is renamed, moved or wrapped still shows.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from agentguard.adapters.format import Json
from agentguard.adapters.io.embedded_json import decoded
from agentguard.models import AgentTrace, AssistantMessage, ToolResult
from agentguard.models.json_value import MAX_DEPTH, pointer_token

MAX_UNREAD_PLACES = 20
_NAMES = ("name", "tool", "tool_name", "toolName", "function", "function_name", "action", "apiPath")
_ARGUMENTS = frozenset(
    ("arguments", "args", "input", "parameters", "params", "tool_input", "toolInput", "tool_args", "rawInput")
)
_CALL_IDS = frozenset(("tool_call_id", "toolCallId", "tool_use_id", "toolUseId", "call_id", "callID"))
_OUTPUTS = ("output", "content", "result", "response")
_TELLING = _ARGUMENTS | _CALL_IDS
_TELLING_KEY = f'"(?:{"|".join(sorted(_TELLING))})"'
# How a key ends if it only labels, dates or identifies what it stands in.
_LABELS = (
    *("type", "kind", "role", "status", "state", "mode", "source", "author", "model", "provider", "version"),
    *("id", "ids", "hash", "signature", "timestamp", "time", "_at", "cwd", "branch", "entrypoint", "slug"),
    *("metadata", "_meta", "options", "details", "caller", "agent", "control", "passthrough", "namespace"),
)


class Lookalike(NamedTuple):
    """An object with the shape of a call or a result."""

    noun: str
    mark: str  # what a trace that has read it must hold: a call's longest argument, or a result's call id
    path: tuple[Any, ...] = ()  # the values that lead to it


def lookalikes(value: Any, read: dict[int, Any], depth: int = 0) -> list[Lookalike]:
    """`read` has, by `id`, the arguments and outputs that are in the trace already."""
    found = []
    is_object = type(value) is dict
    if is_object and not _TELLING.isdisjoint(value) and (own := _lookalike(value, read)):
        found.append(own)
    for item in (value.values() if is_object else value) if depth < MAX_DEPTH else ():
        kind, inner = type(item), item
        if kind is str:
            if not item.startswith(("{", "[")) or id(item) in read or not re.search(_TELLING_KEY, item):
                continue
            kind = type(inner := decoded(item))
        if (
            (kind is dict or kind is list)
            and id(item) not in read
            and (inside := lookalikes(inner, read, depth + 1))
        ):
            found += (one._replace(path=(item, *one.path)) for one in inside)
    return found


def pointer_of(found: Lookalike, value: Any) -> str:
    """Its JSON pointer, as far as the text that it was decoded from. Few are ever asked for."""
    pointer = ""
    for step in found.path:
        if isinstance(value, str):
            break
        items = value.items() if isinstance(value, dict) else enumerate(value)
        pointer += "/" + pointer_token(str(next(key for key, item in items if item is step)))
        value = step
    return pointer


def unaccounted(suspects: list[Lookalike], trace: AgentTrace, *, trusts_replies: bool) -> list[bool]:
    """For each, whether the trace lacks it. Logs repeat their calls, and a tool's output may quote one.

    A reply that is all a call in JSON may have been run as one, unless replies are trusted to be text.
    """
    results = [entry for entry in trace.timeline if isinstance(entry, ToolResult)]
    known = {entry.call_id for entry in results}
    for call in trace.tool_calls:
        known.update(_texts(call.arguments))
        if call.output is not None or call.error:
            known.add(call.call_id)
    if not known.issuperset(suspect.mark for suspect in suspects):
        shown = [
            getattr(entry, "text", None)
            for entry in trace.timeline
            if trusts_replies or not isinstance(entry, AssistantMessage)
        ]
        shown += [entry.output for entry in results]
        shown += [[call.arguments, call.output] for call in trace.tool_calls]
        known.update(found.mark for found in lookalikes(shown, {}))
    return [suspect.mark not in known for suspect in suspects]


def holds_text(value: Any, ignored: tuple[str, ...] = (), depth: int = 0) -> bool:
    """Whether it holds more than numbers, labels and the `ignored` fields."""
    if isinstance(value, dict) and depth < MAX_DEPTH:
        return any(
            holds_text(item, (), depth + 1)
            for key, item in value.items()
            if key not in ignored and not _is_label(key, item)
        )
    if isinstance(value, list) and depth < MAX_DEPTH:
        return any(holds_text(item, ignored, depth + 1) for item in value)
    return bool(value) and not isinstance(value, int | float)


def holds_arguments(value: Any, *, under_any_name: bool, depth: int = 0) -> bool:
    """Whether an event of a stream has a call's arguments anywhere in it, whole or in part."""
    if isinstance(value, str):
        return under_any_name and value.startswith('{"')
    if isinstance(value, dict):
        if any(value.get(key) for key in ("arguments", "partial_json")) or _lookalike(value, {}):
            return True
        value = list(value.values())
    return (
        isinstance(value, list)
        and depth < MAX_DEPTH
        and any(holds_arguments(item, under_any_name=under_any_name, depth=depth + 1) for item in value)
    )


def has_other_data(record: Json, origin: str, *, of_result: bool) -> bool:
    """Whether the empty call or result at `origin` has text in a field that its reader did not take."""
    holder: Any = record
    inner: Any = record
    for step in origin.split("/")[1:]:
        if isinstance(inner, list) and step.isdecimal() and int(step) < len(inner):
            inner = inner[int(step)]
        else:
            inner = inner.get(step) if isinstance(inner, dict) else None
        holder = inner if isinstance(inner, dict) and inner else holder
    other_half = (*_ARGUMENTS, "command", "query", "prompt", "changes") if of_result else _OUTPUTS
    if not of_result and any(decoded(holder.get(key)) in ({}, "") for key in _ARGUMENTS):
        return False  # it says that it has none
    words = (key for key, value in holder.items() if isinstance(value, str) and _is_word(value))
    return holds_text(holder, (*_NAMES, *other_half, *words, "error", "tools"))


def _lookalike(value: Json, read: dict[int, Any]) -> Lookalike | None:
    for key in _ARGUMENTS.intersection(value):
        arguments = value[key]
        if id(arguments) in read:
            return None
        if _is_call(value, decoded(arguments)) and (mark := max(_texts(arguments), key=len, default="")):
            return Lookalike("call", mark)
    if _CALL_IDS.isdisjoint(value):
        return None
    outputs = [value[key] for key in _OUTPUTS if value.get(key)]
    if outputs and id(outputs[0]) not in read:
        for key in _CALL_IDS.intersection(value):
            if isinstance(value[key], str) and value[key]:
                return Lookalike("result", value[key])
    return None


def _is_call(value: Json, arguments: Any) -> bool:
    has_id = not _CALL_IDS.isdisjoint(value)
    if not isinstance(arguments, dict):
        return has_id
    is_definition = "description" in value or "properties" in arguments or _is_schema(arguments)
    return has_id or (not is_definition and any(isinstance(value.get(key), str) for key in _NAMES))


def _is_word(text: str) -> bool:
    return " " not in text and not text.startswith(("{", "["))


def _is_schema(data: Json) -> bool:
    return data.get("type") in ("object", "OBJECT")


def _is_label(key: Any, value: Any) -> bool:
    name = str(key).lower()
    return name.endswith(_LABELS) and (isinstance(value, str) or not name.endswith(("state", "source")))


def _texts(value: Any, depth: int = 0) -> Iterator[str]:
    if isinstance(value := decoded(value), str):
        yield value.strip()
    elif isinstance(value, dict | list) and depth < MAX_DEPTH:
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item, depth + 1)
