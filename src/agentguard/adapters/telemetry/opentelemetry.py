"""OpenTelemetry spans, with the events and log records that carry their content."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from agentguard.adapters.fields import as_text, number, objects, seconds
from agentguard.adapters.format import Json, Record
from agentguard.adapters.io.embedded_json import as_list, as_object, decoded, first
from agentguard.adapters.telemetry.conventions import describe
from agentguard.adapters.telemetry.envelopes import any_value, attributes_of, ids_of, spans_in
from agentguard.adapters.telemetry.payloads import tool_result
from agentguard.adapters.telemetry.replay import traces_of
from agentguard.adapters.telemetry.runs import TracedRun, note_other_data, place
from agentguard.adapters.telemetry.span_buffer import SpanBuffer
from agentguard.errors import TraceError
from agentguard.models import AgentTrace

_Event = tuple[str, Json, Any]  # name, attributes, body
_Entry = tuple[TracedRun, _Event | None]  # a span, or a log record
_ROLE_EVENTS = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}


class SpanReader:
    def __init__(self) -> None:
        self._traces: SpanBuffer[_Entry] = SpanBuffer()

    def feed(self, record: Record) -> Iterator[TraceError]:
        for span, origin in spans_in(record.data):
            try:
                self._add(span, record, origin)
            except TraceError as fault:
                yield fault

    def finish(self) -> Iterator[AgentTrace | TraceError]:
        for entries in self._traces:
            yield from traces_of(_joined(entries))

    def _add(self, span: Json, record: Record, origin: str) -> None:
        trace_id, span_id, parent_id = ids_of(span, origin)
        run = TracedRun(
            id=span_id or f"span {self._traces.count}",
            record=place(record, origin),
            name=as_text(first(span, "name", "operationName")),
            parent_id=parent_id,
            trace_id=trace_id,
        )
        run.start, run.end = _times(span)
        if "body" in span:
            self._traces.put(trace_id, (run, _event(span, origin)))
            return
        attributes = attributes_of(span, origin)
        key = next((key for key in ("events", "span_events", "logs") if key in span), "events")
        events = [_event(event, f"{origin}/{key}") for event in objects(span, key, origin)]
        events += (
            _event({"attributes": as_object(event)}, origin) for event in as_list(attributes.get("events"))
        )
        for _, fields, _ in events:
            attributes |= {
                name: value for name, value in fields.items() if name.startswith(("gen_ai.", "exc"))
            }
        describe(run, attributes)
        run.error = _error(span, attributes)
        _apply_events(run, events)
        if not span_id and not attributes:
            run.kind = "unknown"
        self._traces.put(trace_id, (note_other_data(run, span), None))


def _joined(entries: list[_Entry]) -> list[TracedRun]:
    """One trace's spans, each with the content of its log records."""
    runs = {run.id: run for run, event in entries if event is None}
    logged: defaultdict[str, list[_Event]] = defaultdict(list)
    for run, event in entries:
        if event is not None:
            runs.setdefault(run.id, run)
            logged[run.id].append(event)
    for run_id, events in logged.items():
        _apply_events(runs[run_id], events)
    return list(runs.values())


def _times(span: Json) -> tuple[float | None, float | None]:
    start = _time(
        first(span, "startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime", "timeUnixNano")
    )
    end = _time(first(span, "endTimeUnixNano", "end_time_unix_nano", "end_time", "endTime"))
    if end is None and start is not None and (microseconds := number(span.get("duration"))) is not None:
        end = start + microseconds / 1e6
    return start, end


def _time(value: Any) -> float | None:
    if isinstance(value, list) and len(value) == 2:  # the JavaScript SDK's seconds and nanoseconds
        return (number(value[0]) or 0) + (number(value[1]) or 0) / 1e9
    return seconds(value)


def _error(span: Json, attributes: Json) -> str | None:
    status = as_object(span.get("status")) or span
    code = first(status, "code", "status_code") or attributes.get("otel.status_code")
    if code != 2 and not as_text(code).upper().endswith("ERROR") and attributes.get("error") is not True:
        return as_text(attributes.get("error.type")) or None
    described = first(attributes, "otel.status_description", "exception.message", "error.type")
    return (
        as_text(first(status, "message", "description", "status_message") or described) or "the span failed"
    )


def _event(event: Json, origin: str) -> _Event:
    fields = attributes_of(event, origin)
    name = first(event, "name", "event_name", "eventName") or first(fields, "event.name", "event")
    return as_text(name), fields, decoded(any_value(event.get("body")))


def _apply_events(run: TracedRun, events: list[_Event]) -> None:
    inputs: list[Json] = []
    outputs: list[Any] = []
    for name, fields, body in events:
        message = as_object(body or fields.get("gen_ai.event.content")) or fields
        if name in _ROLE_EVENTS:
            role = {"role": _ROLE_EVENTS[name], "tool_call_id": message.get("id")}
            inputs.append(role | message | {"content": _blocks(message.get("content"))})
        elif name == "gen_ai.choice":
            outputs.append(_blocks(message.get("message", message)))
        elif "input" in message and "output" in message:
            _apply_adot(run, _adot_contents(message["input"]), _adot_contents(message["output"]))
        else:
            run.inputs = run.inputs or fields.get("gen_ai.input.messages")
            run.outputs = run.outputs or fields.get("gen_ai.output.messages")
    if run.kind == "tool":
        run.inputs = inputs[0]["content"] if inputs and run.inputs is None else run.inputs
        run.outputs = outputs[0] if outputs and run.outputs is None else run.outputs
        return
    if run.kind == "other" and not run.name and (inputs or outputs):  # its span is not in the file
        run.kind = "model"
    run.inputs = run.inputs or inputs or None
    run.outputs = run.outputs or [o if isinstance(o, dict) else {"content": o} for o in outputs] or None


def _blocks(content: Any) -> Any:
    """Event attributes hold content blocks as JSON text."""
    return decoded(content) if isinstance(content, str) and content.startswith("[{") else content


def _adot_contents(side: Any) -> list[Json]:
    messages = []
    for message in map(as_object, as_list(as_object(side).get("messages"))):
        content = message.get("content")
        content = first(content, "content", "message") if isinstance(content, dict) else content
        messages.append(message | {"content": _blocks(content)})
    return messages


def _apply_adot(run: TracedRun, inputs: list[Json], outputs: list[Json]) -> None:
    """AWS's distribution moves a span's input and output to a log record, and calls both messages."""
    given, returned = (side[-1]["content"] if side else None for side in (inputs, outputs))
    result = as_object(returned)
    if run.kind == "other" and tool_result(returned).call_id:
        run.kind, run.name = "tool", as_text(result.get("name")) or run.name
    elif run.kind == "other" and "generations" in result:
        run.kind = "model"
    if run.kind == "tool":
        run.inputs, run.outputs = run.inputs or given, run.outputs or returned
    elif run.kind != "other":
        run.inputs = run.inputs or (given if "messages" in as_object(given) else inputs)
        run.outputs = run.outputs or (returned if "generations" in result else outputs)
