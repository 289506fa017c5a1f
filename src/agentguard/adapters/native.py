"""AgentGuard's own trace format."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from agentguard.adapters.format import Json, Record
from agentguard.errors import TraceError
from agentguard.models import (
    AgentTrace,
    AssistantMessage,
    CallMark,
    Profile,
    ResultMark,
    TimelineEntry,
    ToolCall,
    UserMessage,
)
from agentguard.models.json_value import to_plain

VERSION = 1
VERSION_KEY = "agentguard_trace"
_TEXT_FIELDS = ("session_id", "agent_name", "user_prompt", "final_response")
_NEAR_NAMES = {
    **dict.fromkeys(("params", "parameters", "input", "tool_input", "args"), "arguments"),
    **dict.fromkeys(("observation", "response", "tool_output", "result"), "output"),
}
_TRACE_KEYS = frozenset(AgentTrace.__struct_fields__)
_CALL_KEYS = frozenset(ToolCall.__struct_fields__)
_ABOUT_THE_FILE = ("source", "line", "format")


def read(record: Record) -> Iterator[AgentTrace]:
    data = record.data
    version = data.get(VERSION_KEY, VERSION)
    if version != VERSION:
        raise TraceError(f"is not in version {VERSION} of the native format. Upgrade AgentGuard.")
    if not isinstance(data.get("tool_calls"), list):
        raise TraceError("tool_calls should be a list of calls. Correct that field.")
    if VERSION_KEY not in data:
        data = data | {"tool_calls": [_respelled(call) for call in data["tool_calls"]]}
    try:
        trace = msgspec.convert(data, AgentTrace, strict=False)
    except msgspec.ValidationError:
        trace = _convert_loosely(data)
    if trace.profile is not None and trace.profile not in tuple(Profile):
        raise TraceError(f"profile should be one of: {', '.join(Profile)}. Correct that field.")
    if data.get("session_id") is None:
        trace.session_id = ""
    trace.line, trace.format = record.line, "native"
    trace.timeline = list(_located(trace, record))
    if VERSION_KEY not in data and not _is_all_known(data):
        _find_unread(trace, data, record)
    yield trace


def _is_all_known(data: Json) -> bool:
    return _TRACE_KEYS.issuperset(data) and all(map(_CALL_KEYS.issuperset, data["tool_calls"]))


def _find_unread(trace: AgentTrace, data: Json, record: Record) -> None:
    """Other programs add fields of their own, which may hold what the known ones lack."""
    from agentguard.adapters.builder import TraceBuilder
    from agentguard.adapters.unread import holds_text

    builder = TraceBuilder(
        Record({k: v for k, v in data.items() if k not in _TRACE_KEYS}, record.line, record.origin)
    )
    builder.trace = trace
    for index, call in enumerate(data["tool_calls"]):
        if call.get("arguments") is None and holds_text(call, (*_CALL_KEYS, *_NEAR_NAMES)):
            builder.unread("calls whose arguments are in an unknown field", f"/tool_calls/{index}")
    builder.build()


def _respelled(call: Any) -> Any:
    """Data under a near name would go unaudited, and the trace would pass."""
    if not isinstance(call, dict) or call.keys().isdisjoint(_NEAR_NAMES):
        return call
    return {name: call[near] for near, name in _NEAR_NAMES.items() if near in call} | call


def _convert_loosely(data: Json) -> AgentTrace:
    """Other programs write null for what they lack, numbers for ids and objects for errors."""
    from agentguard.adapters.fields import as_text

    data = {key: value for key, value in data.items() if value is not None and key not in _ABOUT_THE_FILE}
    if type(data.get("session_id")) is int:
        data["session_id"] = str(data["session_id"])
    data["tool_calls"] = calls = [
        dict(call) if isinstance(call, dict) else call for call in data["tool_calls"]
    ]
    for call in calls:
        if isinstance(call, dict):
            if isinstance(step := call.get("step_id"), str) and not step.isdecimal():
                call["step_id"] = None  # a name; the call's position numbers it
            call.update(
                {
                    key: as_text(call[key]) if call[key] else None
                    for key in ("error", "call_id")
                    if key in call
                }
            )
    try:
        return msgspec.convert(data, AgentTrace, strict=False)
    except msgspec.ValidationError as cause:
        problem, _, field = str(cause).replace("`", "").partition(" - at $.")
        raise TraceError(
            f"{field or 'the trace'}: {problem[0].lower()}{problem[1:]}. Correct that field."
        ) from None


def _located(trace: AgentTrace, record: Record) -> Iterator[TimelineEntry]:
    """The whole timeline, pointing into this file. Calls that it leaves out come after it."""
    line, base, calls = record.line, record.origin, trace.tool_calls
    if trace.user_prompt and not _holds(trace, UserMessage, trace.user_prompt):
        yield UserMessage(trace.user_prompt, line=line, origin=f"{base}/user_prompt")
    placed: set[tuple[type, int]] = set()
    for index, entry in enumerate(trace.timeline):
        if not isinstance(entry, CallMark | ResultMark):
            yield replace(entry, line=line, origin=f"{base}/timeline/{index}")
        elif 0 <= entry.position < len(calls) and (type(entry), entry.position) not in placed:
            placed.add((type(entry), entry.position))
            yield replace(entry, line=line, origin=f"{base}/tool_calls/{entry.position}")
    for position, call in enumerate(calls):
        origin = f"{base}/tool_calls/{position}"
        if (CallMark, position) not in placed:
            yield CallMark(position, None, line, origin)
        has_result = call.output is not None or call.error is not None or call.latency_ms is not None
        if has_result and (ResultMark, position) not in placed:
            yield ResultMark(position, None, line, origin)
    if trace.final_response and not _holds(trace, AssistantMessage, trace.final_response):
        yield AssistantMessage(trace.final_response, line=line, origin=f"{base}/final_response")


def _holds(trace: AgentTrace, kind: type[UserMessage | AssistantMessage], text: str) -> bool:
    return any(isinstance(entry, kind) and entry.text == text for entry in trace.timeline)


def to_native(trace: AgentTrace) -> Json:
    """The trace as JSON-like data. Reading it back gives the same events."""
    optional: Json = {"workspace": trace.workspace, "profile": trace.profile, "notices": trace.notices}
    optional["principal"] = trace.principal
    optional["carried_findings"] = msgspec.to_builtins(trace.carried_findings)
    optional["model_answers"] = msgspec.json.decode(msgspec.json.encode(trace.model_answers))
    optional["unread"] = [{"what": place.what} for place in trace.unread]
    return {
        VERSION_KEY: VERSION,
        **{name: getattr(trace, name) for name in _TEXT_FIELDS},
        **{name: value for name, value in optional.items() if value},
        "tool_calls": [
            _call(call, step) for call, step in zip(trace.tool_calls, trace.step_ids(), strict=True)
        ],
        "timeline": [_entry(entry) for entry in trace.timeline],
    }


def encode_trace(trace: AgentTrace, *, pretty: bool = False) -> bytes:
    """The trace as a line of JSON Lines, or as an indented document. Both end with a line break."""
    data = to_native(trace)
    try:
        encoded = msgspec.json.encode(data)
    except (TypeError, ValueError, RecursionError):  # a trace built in code may hold any object
        encoded = msgspec.json.encode(to_plain(data))
    return (msgspec.json.format(encoded) if pretty else encoded) + b"\n"


def _call(call: ToolCall, step: int) -> Json:
    optional: Json = {"call_id": call.call_id, "malformed": call.malformed, "blocked": call.blocked}
    optional |= {"principal": call.principal, "namespace": call.namespace}
    return {
        "step_id": step,
        "tool_name": call.tool_name,
        "arguments": call.arguments,
        "output": call.output,
        "error": call.error,
        "latency_ms": call.latency_ms,
        **{name: value for name, value in optional.items() if value},
    }


def _entry(entry: TimelineEntry) -> Any:
    fields = {
        name: getattr(entry, name) for name in entry.__struct_fields__ if name not in ("line", "origin")
    }
    if isinstance(entry, AssistantMessage):
        fields["usage"] = msgspec.to_builtins(entry.usage)
    kept = {name: value for name, value in fields.items() if value is not None}
    return {"type": entry.__struct_config__.tag, **kept}
