import json

import pytest
from opentelemetry import metrics, trace
from opentelemetry.exporter.prometheus import PrometheusMetricReader
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from prometheus_client import generate_latest
from prometheus_client.parser import text_string_to_metric_families

from agentguard.rails import IORails, LLMRails
from agentguard.rails.errors import LLMCallException
from agentguard.rails.testing import FakeLLMModel
from tests.fake_secrets import AWS_KEY
from tests.llm.fake_server import reply
from tests.rails.support import configured, railed, streamed

TRACING = {"enabled": True, "adapters": [{"name": "OpenTelemetry"}]}
USAGE = [{"prompt_tokens": 2, "completion_tokens": 1, "total_tokens": 3}] * 3


@pytest.fixture
def spans(monkeypatch):
    """The global provider can be set only once in a process, so the API's look-up is replaced instead."""
    provider, exporter = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "get_tracer", provider.get_tracer)
    return exporter.get_finished_spans


def test_spans_nest_from_request_to_model_and_vendor(spans, server):
    server.script = [reply({"jailbreak": True})]
    settings = {"jailbreak_detection": {"nim_base_url": server.url, "api_key": "PRIVATE-KEY"}}
    config = configured(
        input=["self check input", "jailbreak detection model"], settings=settings, tracing=TRACING
    )
    LLMRails(config, FakeLLMModel(["no"], token_usage=USAGE)).generate("PRIVATE")
    by_id = {span.context.span_id: span for span in spans()}

    def ancestry(span):
        return [*(ancestry(by_id[span.parent.span_id]) if span.parent else ()), (span.name, span.kind.name)]

    model, vendor = (span for span in spans() if span.kind.name == "CLIENT")
    top = [
        ("guardrails.request", "SERVER"),
        ("guardrails.rail", "INTERNAL"),
        ("guardrails.action", "INTERNAL"),
    ]
    assert [ancestry(model), ancestry(vendor)] == [
        [*top, ("chat fake", "CLIENT")],
        [*top, ("HTTP POST", "CLIENT")],
    ]
    assert (model.attributes["gen_ai.usage.input_tokens"], model.attributes["llm.cache.hit"]) == (2, False)
    assert [span.attributes["rail.stop"] for span in spans() if span.name == "guardrails.rail"] == [
        False,
        True,
    ]
    assert not any("PRIVATE" in span.to_json() for span in spans())


def test_a_failure_is_marked_without_its_text(spans):
    with pytest.raises(LLMCallException):
        railed(OSError("PRIVATE"), tracing=TRACING).generate("PRIVATE")
    assert spans()[-1].attributes["error.type"] == "OSError"
    assert not spans()[-1].status.is_ok
    assert not any("PRIVATE" in span.to_json() for span in spans())


def test_content_is_captured_on_request_without_secrets(spans):
    railed("Hi", tracing={**TRACING, "enable_content_capture": True}).generate(f"hello {AWS_KEY}")
    assert "hello" in spans()[0].attributes["gen_ai.input.messages"]
    assert not any(AWS_KEY in span.to_json() for span in spans())


def test_the_file_adapter_adds_a_line_for_each_request(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rails = railed("a", "b", tracing={"enabled": True})
    rails.generate("PRIVATE")
    streamed(rails)
    text = (tmp_path / ".traces/trace.jsonl").read_text()
    assert [json.loads(line)["spans"][-1]["name"] for line in text.splitlines()] == ["chat fake"] * 2
    assert "PRIVATE" not in text


def test_metrics_count_requests_blocks_and_tokens(monkeypatch):
    reader = InMemoryMetricReader()
    monkeypatch.setattr(metrics, "get_meter", MeterProvider([reader]).get_meter)
    config = configured(input=["self check input"], metrics={"enabled": True})
    rails = IORails(config, FakeLLMModel(["yes", "no", "a b c"], token_usage=USAGE))
    rails.generate("hi")
    streamed(rails)
    rails.generate("the script has run out")
    [scope] = reader.get_metrics_data().resource_metrics[0].scope_metrics
    points = {metric.name: metric.data.data_points for metric in scope.metrics}
    totals = {
        name: sum(point.count if hasattr(point, "count") else point.value for point in found)
        for name, found in points.items()
    }
    assert totals == {
        "guardrails.requests": 3,
        "guardrails.requests.active": 0,
        "guardrails.requests.blocked": 2,
        "guardrails.requests.errors": 1,
        "guardrails.request.duration": 3,
        "guardrails.nonstream.active": 0,
        "guardrails.stream.active": 0,
        "gen_ai.client.operation.duration": 4,
        "gen_ai.client.operation.time_to_first_chunk": 1,
        "gen_ai.client.operation.time_per_output_chunk": 2,
        "gen_ai.client.token.usage": 6,
    }
    assert sum(point.sum for point in points["gen_ai.client.token.usage"]) == 9


def test_metrics_reach_prometheus_through_the_hosts_exporter(monkeypatch):
    provider = MeterProvider([PrometheusMetricReader()])
    monkeypatch.setattr(metrics, "get_meter", provider.get_meter)
    config = configured(input=["self check input"], metrics={"enabled": True})
    IORails(config, FakeLLMModel(["yes"], token_usage=USAGE)).generate("hi")
    families = text_string_to_metric_families(generate_latest().decode())
    provider.shutdown()
    samples = [sample for family in families for sample in family.samples]

    def total(name):
        return sum(sample.value for sample in samples if sample.name == name)

    assert total("guardrails_requests_blocked_total") == 1
    assert total("guardrails_request_duration_seconds_count") == 1
    assert total("gen_ai_client_token_usage_sum") == 3


def test_verbose_mode_shows_prompts_but_no_secret_or_escape(capsys):
    LLMRails(configured(input=["self check input"]), FakeLLMModel(["yes"]), verbose=True).generate(
        f"\x1b[2J {AWS_KEY}"
    )
    shown = capsys.readouterr().err
    assert "input | self check input | stopped the turn" in shown
    assert "Block? \\x1b[2J" in shown
    assert AWS_KEY not in shown
