"""The one shape that spans, observations, runs and callbacks are all read into."""

import re
from typing import Any, Literal

from msgspec import Struct

from agentguard.adapters.fields import as_text
from agentguard.adapters.format import Json, Record
from agentguard.adapters.io.embedded_json import as_list, as_object, decoded, first
from agentguard.adapters.telemetry.payloads import Piece, Text, pieces, unwrapped
from agentguard.adapters.unread import holds_text
from agentguard.models import Usage
from agentguard.models.json_value import MAX_DEPTH

Kind = Literal["model", "tool", "retriever", "agent", "other", "unknown"]
_NO_ARGUMENTS = (
    r"(?i)output|result|response|schema|parameters|definition|metadata|extra|serialized|resource|scope|context"
    r"|status|usage|details|process|library|parent|feedback"
)
_PROMPT_KEYS = ("input", "prompt", "question", "query", "task")


class TracedRun(Struct, kw_only=True, eq=False):
    """A timed piece of work. `inputs` and `outputs` are as they were recorded."""

    id: str
    record: Record  # for its line and origin only
    kind: Kind = "other"
    name: str = ""
    parent_id: str = ""
    trace_id: str = ""
    session_id: str = ""
    start: float | None = None
    end: float | None = None
    inputs: Any = None
    outputs: Any = None
    system: Any = None
    tools: list[Any] = []
    usage: Usage | None = None
    error: str | None = None
    call_id: str = ""
    has_other_data: bool = False  # in a field that could be its arguments under a new name


def place(record: Record, origin: str = "") -> Record:
    """Where a run was found, without holding on to the record's data."""
    return Record({}, record.line, record.origin + origin)


def note_other_data(run: TracedRun, span: Json) -> TracedRun:
    """Many tools' spans record no arguments. That differs from recording them where they are not found."""
    if run.kind == "tool" and run.inputs is None:
        run.has_other_data = _holds_an_object(span, 0)
    return run


def _holds_an_object(value: Any, depth: int) -> bool:
    if isinstance(value, str):
        return value.startswith("{") and holds_text(as_object(value))
    if not isinstance(value, dict | list) or depth >= MAX_DEPTH:
        return False
    if isinstance(value, list):
        return any(_holds_an_object(item, depth + 1) for item in value)
    if isinstance(key := value.get("key"), str):  # an attribute, as OTLP and Jaeger list them
        return not re.search(_NO_ARGUMENTS, key) and _holds_an_object(value.get("value"), depth + 1)
    return any(
        _holds_an_object(item, depth + 1)
        or (depth == 0 and key != "attributes" and isinstance(item, dict) and holds_text(item))
        for key, item in value.items()
        if not re.search(_NO_ARGUMENTS, key)
    )


def prompt_of(run: TracedRun) -> str:
    """What an agent or a chain was asked, where that can be told."""
    inputs = decoded(run.inputs)
    if isinstance(inputs, dict) and isinstance(asked := first(inputs, *_PROMPT_KEYS), str):
        return asked
    said = [piece for piece in pieces(inputs, "user") if isinstance(piece, Text) and piece.role == "user"]
    return said[-1].text if said else ""


def request_of(run: TracedRun) -> list[Piece]:
    return pieces(run.system, "system") + pieces(run.inputs, "user")


def documents_of(run: TracedRun) -> list[tuple[str, str]]:
    """The text and source of each document that a retriever returned."""
    found = []
    for item in as_list(as_object(run.outputs).get("documents", run.outputs)):
        fields = as_object(item)
        fields = as_object(fields.get("kwargs")) or unwrapped(fields)
        text = first(fields, "page_content", "pageContent", "content", "text")
        source = as_object(fields.get("metadata")).get("source") or fields.get("id") or run.name
        found.append((as_text(item if text is None else text), as_text(source)))
    return found


def tool_arguments(value: Any) -> Any:
    """A tool's recorded input, out of the wrappers that frameworks put around it."""
    arguments = decoded(value)
    if isinstance(arguments, str):
        return {"input": arguments}
    if not isinstance(arguments, dict):
        return arguments
    if arguments.keys() == {"input"} and isinstance(inner := decoded(arguments["input"]), dict):
        return tool_arguments(inner)
    if arguments.get("type") == "tool_call" and "args" in arguments:
        return arguments["args"]
    if isinstance(arguments.get("kwargs"), dict) and "args" in arguments:
        positional = {"args": arguments["args"]} if arguments["args"] else {}
        return arguments["kwargs"] | positional
    return arguments
