"""Finds the spans and log records in OTLP, Jaeger, Tempo and the SDKs' own dumps."""

import base64
from collections.abc import Iterator
from typing import Any

from agentguard.adapters.fields import as_text, mapping, number, objects
from agentguard.adapters.format import Json
from agentguard.adapters.io.embedded_json import as_object, first
from agentguard.adapters.telemetry import is_span

_LISTS = (
    *("resourceSpans", "resource_spans", "batches", "data", "scopeSpans", "scope_spans"),
    *("instrumentationLibrarySpans", "spans", "resourceLogs", "scopeLogs", "logRecords"),
)
_SCALARS = ("stringValue", "boolValue", "doubleValue", "bytesValue", "string_value", "bool_value")


def spans_in(data: Json, origin: str = "") -> Iterator[tuple[Json, str]]:
    """Each span or log record, with its JSON pointer. Anything else at the top is returned as it is."""
    if "trace" in data and not is_span(data):
        yield from spans_in(mapping(data, "trace", origin), f"{origin}/trace")
    elif is_span(data) or data.keys().isdisjoint((*_LISTS, "resource", "scope")):
        yield data, origin
    else:
        for key in _LISTS:
            for index, item in enumerate(objects(data, key, origin)):
                yield from spans_in(item, f"{origin}/{key}/{index}")


def attributes_of(holder: Json, origin: str) -> Json:
    key = next((key for key in ("attributes", "tags", "fields") if key in holder), "attributes")
    if isinstance(holder.get(key), list):
        return {
            as_text(pair.get("key")): any_value(pair.get("value")) for pair in objects(holder, key, origin)
        }
    found: Json = {}
    _flatten(mapping(holder, key, origin), "", found)
    columns = {name[11:]: value for name, value in holder.items() if name.startswith("attributes.")}
    if kind := holder.get("span_kind"):  # Phoenix moves it out of the attributes
        columns["openinference.span.kind"] = kind
    return columns | found


def _flatten(attributes: Json, prefix: str, found: Json) -> None:
    """Some stores nest attributes at their dots. An object may also be a value, so it is kept too."""
    for key, value in attributes.items():
        found[prefix + key] = value
        if isinstance(value, dict) and "." not in key:
            _flatten(value, f"{prefix}{key}.", found)


def any_value(value: Any) -> Any:
    """OTLP names the type of each value."""
    if not isinstance(value, dict) or len(value) > 1:
        return value
    for kind, inner in value.items():
        if kind in _SCALARS:
            return inner
        if kind in ("intValue", "int_value"):
            return int(number(inner) or 0)
        if kind in ("arrayValue", "array_value"):
            return [any_value(item) for item in objects(as_object(inner), "values")]
        if kind in ("kvlistValue", "kvlist_value"):
            pairs = objects(as_object(inner), "values")
            return {as_text(pair.get("key")): any_value(pair.get("value")) for pair in pairs}
    return value or None


def ids_of(span: Json, origin: str) -> tuple[str, str, str]:
    """The ids of the trace, the span and its parent."""
    own = as_object(span.get("context")) | span
    parent = first(span, "parentSpanId", "parent_span_id", "parent_id", "parentId", "parentSpanID")
    for holder in (span.get("parent"), span.get("parentSpanContext"), *objects(span, "references", origin)):
        parent = parent or first(as_object(holder), "span_id", "spanId", "spanID")
    return (
        _hexadecimal(first(own, "traceId", "trace_id", "traceID", "context.trace_id"), 32),
        _hexadecimal(first(own, "spanId", "span_id", "spanID", "context.span_id"), 16),
        _hexadecimal(parent, 16),
    )


def _hexadecimal(value: Any, digits: int) -> str:
    if isinstance(value, int | float):
        return f"{int(value):0{digits}x}"
    text = as_text(value).removeprefix("0x")
    if text.endswith("="):  # protobuf's JSON form
        try:
            return base64.b64decode(as_text(value)).hex()
        except ValueError:
            return text
    return text
