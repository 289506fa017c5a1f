"""A turn's log as a tree of spans: request, rail, action, then each call to a model or a vendor."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from msgspec import Struct

from agentguard.detect.secrets.redaction import redact
from agentguard.rails.observability.log import (
    ActivatedRail,
    ExecutedAction,
    HttpCall,
    LLMCallInfo,
    Timed,
    TurnLog,
)
from agentguard.rails.observability.logging import logger
from agentguard.rails.pipeline.events import new_id

FILE_VERSION = 1


class Span(Struct):
    name: str
    kind: str
    start: float
    duration: float
    attributes: dict[str, Any]
    children: list[Span]

    def descendants(self) -> Iterator[Span]:
        for child in self.children:
            yield child
            yield from child.descendants()


def request_span(turn: TurnLog, *, with_content: bool) -> Span:
    attributes = {"gen_ai.operation.name": "guardrails", **turn.notes}
    if turn.failed:
        attributes["error.type"] = (turn.blocked_by and turn.blocked_by.error) or "ActionError"
    if with_content:
        turn.logged_calls()
        attributes["guardrails.request.input"] = redact(str(turn.context.get("user_message") or ""))
        attributes["guardrails.request.output"] = redact("\n".join(turn.replies))
    rails = [_rail(rail, with_content) for rail in turn.rails]
    return _span("guardrails.request", "SERVER", turn.clock, attributes, rails)


def _rail(rail: ActivatedRail, with_content: bool) -> Span:
    attributes = {"rail.type": rail.type, "rail.name": rail.name, "rail.stop": rail.stop}
    # A dialog decision is an intent that a model wrote, and may repeat the user's words.
    decisions = [
        text for text in rail.decisions if with_content or text == "stop" or text.startswith("execute ")
    ]
    actions = [_action(action, with_content) for action in rail.executed_actions]
    return _span("guardrails.rail", "INTERNAL", rail, attributes | {"rail.decisions": decisions}, actions)


def _action(action: ExecutedAction, with_content: bool) -> Span:
    calls = [_model_call(call, with_content) for call in action.llm_calls] + list(
        map(_http, action.http_calls)
    )
    return _span("guardrails.action", "INTERNAL", action, {"action.name": action.action_name}, calls)


def _model_call(call: LLMCallInfo, with_content: bool) -> Span:
    model = call.llm_model_name or "unknown"
    attributes = {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": call.llm_provider_name,
        "gen_ai.request.model": model,
        **{f"gen_ai.request.{name}": value for name, value in call.parameters.items()},
        "gen_ai.response.id": call.request_id,
        "gen_ai.response.model": call.response_model,
        "gen_ai.response.finish_reasons": call.finish_reason and [call.finish_reason],
        "gen_ai.usage.input_tokens": call.prompt_tokens,
        "gen_ai.usage.output_tokens": call.completion_tokens,
        "llm.cache.hit": call.from_cache,
    }
    if with_content:
        ending = call.finish_reason or ("error" if call.error else "stop")  # an output message must have one
        attributes["gen_ai.input.messages"] = _messages("user", call.prompt)
        attributes["gen_ai.output.messages"] = _messages("assistant", call.completion, finish_reason=ending)
    return _span(f"chat {model}", "CLIENT", call, attributes, [])


def _messages(role: str, text: str | None, **fields: str) -> str:
    return json.dumps([{"role": role, "parts": [{"type": "text", "content": redact(text or "")}], **fields}])


def _http(call: HttpCall) -> Span:
    attributes = {"http.request.method": "POST", "server.address": urlsplit(call.url).hostname}
    return _span("HTTP POST", "CLIENT", call, attributes, [])


def _span(name: str, kind: str, timed: Timed, attributes: dict[str, Any], children: list[Span]) -> Span:
    known = {
        key: value for key, value in {"error.type": timed.error, **attributes}.items() if value is not None
    }
    return Span(name, kind, timed.started_at, timed.duration, known, children)


def export_children(tracer: Any, live: Any, span: Span) -> None:
    """Describes `live`, which is the open OpenTelemetry span for `span`, and adds the spans under it."""
    from opentelemetry import trace

    if not live.is_recording():
        return
    live.set_attributes(span.attributes)
    if "error.type" in span.attributes:
        live.set_status(trace.StatusCode.ERROR)
    for child in span.children:
        context, kind = trace.set_span_in_context(live), trace.SpanKind[child.kind]
        opened = tracer.start_span(child.name, context, kind, start_time=int(child.start * 1e9))
        export_children(tracer, opened, child)
        opened.end(int((child.start + child.duration) * 1e9))


def write_span_file(path: str, root: Span) -> None:
    """Adds one line, in one write, so that processes can share the file."""
    line = json.dumps(
        {"version": FILE_VERSION, "trace_id": new_id(), "spans": list(_rows(root, None))}, default=str
    )
    try:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        with open(path, "ab", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(f"{line}\n".encode())
    except OSError as error:
        logger.warning("the trace cannot be written to %s (%s)", path, error.strerror)


def _rows(span: Span, parent_id: str | None) -> Iterator[dict[str, Any]]:
    span_id = new_id()[:16]
    yield {
        "name": span.name,
        "span_id": span_id,
        "parent_id": parent_id,
        "kind": span.kind,
        "start_time": span.start,
        "end_time": span.start + span.duration,
        "duration": span.duration,
        "attributes": span.attributes,
    }
    for child in span.children:
        yield from _rows(child, span_id)
