"""Langfuse: a trace downloaded from its page, the public API's answers, and exported observations."""

from collections.abc import Iterator

from agentguard.adapters.fields import as_text, count, mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.io.embedded_json import as_list, as_object, first
from agentguard.adapters.telemetry.conventions import describe
from agentguard.adapters.telemetry.payloads import tool_result
from agentguard.adapters.telemetry.replay import traces_of
from agentguard.adapters.telemetry.runs import Kind, TracedRun, note_other_data, place
from agentguard.adapters.telemetry.span_buffer import SpanBuffer
from agentguard.adapters.usage import read_usage, usage_from
from agentguard.errors import TraceError
from agentguard.models import AgentTrace, Usage

_KINDS: dict[str, Kind] = {"GENERATION": "model", "TOOL": "tool", "RETRIEVER": "retriever", "AGENT": "agent"}
_PLAIN_TYPES = ("SPAN", "EVENT", "CHAIN", "EVALUATOR", "EMBEDDING", "GUARDRAIL")


class ObservationReader:
    def __init__(self) -> None:
        self._traces: SpanBuffer[TracedRun] = SpanBuffer()

    def feed(self, record: Record) -> None:
        data = record.data
        key = next((key for key in ("observations", "data") if key in data), None)
        if key is None:
            run = _run(record, f"row {self._traces.count}")
            self._traces.put(run.trace_id, run)
            return
        trace_id = (mapping(data, "trace") or data).get("id")
        for index, item in enumerate(objects(data, key)):
            self.feed(Record({"traceId": trace_id} | item, record.line, f"{record.origin}/{key}/{index}"))

    def finish(self) -> Iterator[AgentTrace | TraceError]:
        for runs in self._traces:
            yield from traces_of({run.id: run for run in runs}.values())  # an update replaces a row


def _run(record: Record, default_id: str) -> TracedRun:
    data = record.data
    kind, metadata = string(data, "type").upper(), as_object(data.get("metadata"))
    run = TracedRun(
        id=as_text(data.get("id")) or default_id,
        record=place(record),
        name=string(data, "name"),
        parent_id=as_text(first(data, "parentObservationId", "parent_observation_id")),
        trace_id=as_text(first(data, "traceId", "trace_id")),
        start=seconds(first(data, "startTime", "start_time")),
        end=seconds(first(data, "endTime", "end_time")),
    )
    # What arrived over OpenTelemetry keeps its attributes, which name the tools and calls.
    describe(run, as_object(metadata.get("attributes")))
    for field, key in (("inputs", "input"), ("outputs", "output")):
        if data.get(key) is not None and (data[key] != "{}" or getattr(run, field) is None):
            setattr(run, field, data[key])
    if kind in _KINDS:
        run.kind = _KINDS[kind]
    elif kind not in _PLAIN_TYPES:
        run.kind, run.name = "unknown", kind
    elif tool_result(run.outputs).call_id:  # before there was a TOOL type
        run.kind = "tool"
    if run.kind == "model":
        run.usage = _usage(data) or run.usage
        run.tools = run.tools or as_list(metadata.get("tools") or as_object(run.inputs).get("tools"))
    if data.get("level") == "ERROR":
        run.error = as_text(first(data, "statusMessage", "status_message")) or "the observation failed"
    return note_other_data(run, data)


def _usage(data: Json) -> Usage | None:
    used = as_object(first(data, "usageDetails", "usage_details")) or as_object(data.get("usage"))
    if "input" not in used:
        return read_usage(used)
    # Each kind of token is counted in one entry only, so the whole is the sum.
    prompt = sum(count(value) for key, value in used.items() if "input" in key and "cost" not in key.lower())
    reply = sum(count(value) for key, value in used.items() if key.startswith("output"))
    return usage_from(
        prompt, reply, first(used, "input_cache_read", "input_cached_tokens", "cache_read_input_tokens")
    )
