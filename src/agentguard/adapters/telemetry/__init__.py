"""Readers of tracing platforms' exports."""

from agentguard.adapters.format import Format, Json

_ENVELOPES = ("resourceSpans", "resource_spans", "resourceLogs")
_MESSAGE_TYPES = ("human", "ai", "HumanMessage", "AIMessage", "AIMessageChunk")


def _first(items: object) -> Json:
    first = items[0] if isinstance(items, list) and items else None
    return first if isinstance(first, dict) else {}


def _is_langsmith(record: Json) -> bool:
    return "run_type" in record or any("run_type" in _first(record.get(key)) for key in ("runs", "post"))


def _is_observation(record: Json) -> bool:
    return "type" in record and (
        ("traceId" in record and "startTime" in record) or ("trace_id" in record and "level" in record)
    )


def _is_langfuse(record: Json) -> bool:
    listed = _first(record.get("data"))
    return (
        _is_observation(record)
        or _is_observation(listed)
        or _is_observation(_first(record.get("observations")))
        or _is_observation(_first(listed.get("observations")))
    )


def is_span(record: Json) -> bool:
    context = record.get("context")
    identified = any(key in record for key in ("span_id", "spanId", "spanID", "context.span_id"))
    return (identified or (isinstance(context, dict) and "span_id" in context)) and "role" not in record


def _is_opentelemetry(record: Json) -> bool:
    listed, trace = _first(record.get("data")), record.get("trace")
    return (
        any(key in record for key in _ENVELOPES)
        or "resource" in _first(record.get("batches"))
        or (isinstance(trace, dict) and "resourceSpans" in trace)
        or any(map(is_span, (record, listed, _first(record.get("spans")), _first(listed.get("spans")))))
    )


def _is_message(record: Json) -> bool:
    if "lc" in record:
        path = record.get("id")
        return isinstance(path, list) and "messages" in path
    return record.get("type") in _MESSAGE_TYPES and ("content" in record or "data" in record)


def _is_state(record: Json) -> bool:
    values = record.get("values")
    messages = (values if isinstance(values, dict) else record).get("messages")
    return isinstance(messages, list) and any(isinstance(m, dict) and _is_message(m) for m in messages[:5])


FORMATS: tuple[Format, ...] = (
    Format("langsmith", _is_langsmith, "telemetry.langsmith:RunReader", is_log=True),
    Format("langfuse", _is_langfuse, "telemetry.langfuse:ObservationReader", is_log=True),
    Format("opentelemetry", _is_opentelemetry, "telemetry.opentelemetry:SpanReader", is_log=True),
    Format("langchain", _is_state, "telemetry.langchain:read"),
    Format("langchain", _is_message, "telemetry.langchain:LangChainReader", is_log=True),
)
