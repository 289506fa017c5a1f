"""Spans and metrics through the OpenTelemetry API. The host application owns the SDK."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from agentguard._version import __version__
from agentguard.rails.config.loaded import LoadedConfig
from agentguard.rails.observability.log import TurnLog
from agentguard.rails.observability.spans import Span, export_children, request_span, write_span_file

_SECONDS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60]
_COUNTERS = {
    "guardrails.requests": "Requests handled",
    "guardrails.requests.errors": "Requests that ended in an error",
    "guardrails.requests.blocked": "Requests that a rail blocked",
    "guardrails.nonstream.rejections": "Requests refused because the queue was full",
    "guardrails.stream.rejections": "Streams refused because too many were open",
}
_LEVELS = {
    "guardrails.requests.active": "Requests in progress",
    "guardrails.nonstream.queued": "Requests waiting in the queue",
    "guardrails.nonstream.active": "Requests that have left the queue and are running",
    "guardrails.stream.active": "Open streams",
}
_DURATIONS = {
    "guardrails.request.duration": "Time for a whole request",
    "gen_ai.client.operation.duration": "Time for a call to a model",
    "gen_ai.client.operation.time_to_first_chunk": "Time until a model's first streamed text",
    "gen_ai.client.operation.time_per_output_chunk": "Time between a model's streamed texts",
    "http.client.request.duration": "Time for a call to a vendor",
}
_TOKENS = "gen_ai.client.token.usage"


class Telemetry:
    """The spans under a request are made from the turn's log when it ends, so rails need no hooks."""

    def __init__(self, config: LoadedConfig) -> None:
        self._tracing = config.tracing
        self._tracer: Any = None
        self._instruments = _instruments() if config.metrics.enabled else {}
        if config.tracing.enabled:
            from opentelemetry import trace

            self._tracer = trace.get_tracer("agentguard.rails", __version__)

    def add(self, name: str, amount: int = 1, labels: dict[str, str] | None = None) -> None:
        if self._instruments:
            self._instruments[name].add(amount, labels)

    def request(self, turn: TurnLog) -> AbstractContextManager[object]:
        return self._observed(turn) if self._tracer or self._instruments else turn.clock

    @contextmanager
    def _observed(self, turn: TurnLog) -> Iterator[None]:
        self.add("guardrails.requests")
        self.add("guardrails.requests.active")
        with self._live_span() as live:
            try:
                with turn.clock:
                    yield
            finally:
                self.add("guardrails.requests.active", -1)
                self._report(turn, live)

    def _live_span(self) -> AbstractContextManager[Any]:
        """Current while the turn runs, so that the spans of users' actions fall under it."""
        if self._tracer is None:
            return nullcontext()
        from opentelemetry.trace import SpanKind

        # An exception's text may quote the conversation.
        span: AbstractContextManager[Any] = self._tracer.start_as_current_span(
            "guardrails.request", kind=SpanKind.SERVER, record_exception=False, set_status_on_exception=False
        )
        return span

    def _report(self, turn: TurnLog, live: Any) -> None:
        root = request_span(turn, with_content=self._tracing.enable_content_capture)
        if self._instruments:
            self._measure(turn, root)
        if self._tracer:
            export_children(self._tracer, live, root)
            for adapter in self._tracing.adapters:
                if adapter.name == "FileSystem":
                    write_span_file(adapter.filepath, root)

    def _measure(self, turn: TurnLog, root: Span) -> None:
        self._record("guardrails.request.duration", turn.clock.duration)
        if error := root.attributes.get("error.type"):
            self.add("guardrails.requests.errors", 1, {"error.type": error})
        if turn.blocked_by:
            self.add("guardrails.requests.blocked", 1, {"rail.type": turn.blocked_by.type})
        for span in root.descendants():
            if "http.request.method" in span.attributes:
                self._record("http.client.request.duration", span.duration, span.attributes)
            elif "gen_ai.request.model" in span.attributes and not span.attributes["llm.cache.hit"]:
                self._measure_model_call(span)
        for index, (earlier, later) in enumerate(
            zip([0.0, *turn.text_arrivals], turn.text_arrivals, strict=False)
        ):
            name = "time_per_output_chunk" if index else "time_to_first_chunk"
            self._record(
                f"gen_ai.client.operation.{name}", later - earlier, {"gen_ai.operation.name": "chat"}
            )

    def _measure_model_call(self, span: Span) -> None:
        names = ("gen_ai.operation.name", "gen_ai.provider.name", "gen_ai.request.model", "error.type")
        labels = {name: span.attributes[name] for name in names if name in span.attributes}
        self._record("gen_ai.client.operation.duration", span.duration, labels)
        for kind in ("input", "output"):
            if (tokens := span.attributes.get(f"gen_ai.usage.{kind}_tokens")) is not None:
                self._record(_TOKENS, tokens, labels | {"gen_ai.token.type": kind})

    def _record(self, name: str, value: float, labels: dict[str, Any] | None = None) -> None:
        self._instruments[name].record(max(value, 0), labels)


def _instruments() -> dict[str, Any]:
    from opentelemetry import metrics

    meter = metrics.get_meter("agentguard.rails", __version__)
    return {
        **{name: meter.create_counter(name, "{request}", text) for name, text in _COUNTERS.items()},
        **{name: meter.create_up_down_counter(name, "{request}", text) for name, text in _LEVELS.items()},
        **{
            name: meter.create_histogram(name, "s", text, explicit_bucket_boundaries_advisory=_SECONDS)
            for name, text in _DURATIONS.items()
        },
        _TOKENS: meter.create_histogram(_TOKENS, "{token}", "Tokens that a call to a model used"),
    }
