import json

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor

from agentguard.adapters import load_traces
from agentguard.models import AssistantMessage, Document, ToolDefinition, Usage, UserMessage
from tests.adapters.logs import (
    ASK,
    CALL,
    LOGS,
    LS,
    RESULT,
    SPANS,
    chat,
    load,
    said,
    span,
    stream,
    texts,
    tool,
)

DONE = said("assistant", "done")


@pytest.mark.parametrize("envelope", ["bare", "otlp", "collector", "tempo", "jaeger"])
def test_history_appears_once_with_times_and_usage(envelope):
    trace = load(*LOGS[f"opentelemetry/{envelope}"])
    assert (texts(trace, UserMessage), trace.final_response) == (["list"], "done")
    assert trace.tool_calls[0].latency_ms == pytest.approx(500, abs=0.01)
    assert [e.usage for e in trace.events() if isinstance(e, AssistantMessage)] == [Usage(100, 7, 60)] * 2


def test_a_file_may_hold_several_traces():
    traces = load_traces(stream([tool("a", 1, LS, trace="one"), tool("a", 1, LS, trace="two")]))
    assert [(trace.session_id, len(trace.tool_calls)) for trace in traces] == [("one", 1), ("two", 1)]


def test_a_loop_that_reuses_one_call_id_keeps_every_call():
    trace = load(*(chat(f"m{n}", n, [ASK, *[CALL, RESULT] * n], [CALL]) for n in range(3)))
    assert [call.output for call in trace.tool_calls] == ["ok", "ok", None]


def test_a_person_may_say_the_same_thing_twice():
    trace = load(chat("a", 1, [ASK], [DONE]), chat("b", 2, [ASK, DONE, ASK], [DONE]))
    assert texts(trace, UserMessage) == ["list", "list"]


def test_two_instruments_on_one_request_count_it_once():
    trace = load(chat("outer", 1, [ASK], [CALL]), chat("inner", 1.1, [ASK], [CALL], parent="outer"))
    assert len(trace.tool_calls) == sum(isinstance(e, AssistantMessage) for e in trace.events()) == 1


def test_only_a_person_starts_a_turn():
    trace = load(
        span("agent", 0, {"gen_ai.operation.name": "invoke_agent"}, end_time=9),
        chat("a", 1, [ASK], [CALL], parent="agent"),
        tool("t", 2, LS, parent="agent"),
        chat("b", 2.1, [said("user", "a fetched page")], [DONE], parent="t"),
        chat("c", 3, [ASK, said("user", "carry on")], [DONE], parent="agent"),
    )
    assert (texts(trace, UserMessage), texts(trace, Document)) == (["list"], ["a fetched page", "carry on"])


def test_arguments_changed_after_the_model_are_audited_as_they_ran():
    [call] = load(SPANS[0], tool("t", 2, {"command": "pwd", "context": 1})).tool_calls
    assert call.arguments == {"command": "pwd"}


def test_content_that_was_not_captured_is_reported():
    kinds = [span(name, 1, {"gen_ai.operation.name": name}) for name in ("chat", "execute_tool")]
    assert load(*kinds).notices == {
        "model requests whose content was not recorded": 1,
        "calls whose arguments were not recorded": 1,
    }


def test_log_records_supply_the_content_of_their_span():
    body = {"kvlistValue": {"values": [{"key": "content", "value": {"stringValue": "list"}}]}}
    record = {"traceId": "t1", "spanId": "m", "eventName": "gen_ai.user.message", "body": body}
    logs = {"resourceLogs": [{"scopeLogs": [{"logRecords": [record]}]}]}
    assert load(logs, span("m", 1, {"gen_ai.operation.name": "chat"})).user_prompt == "list"


def test_spans_that_are_their_own_ancestors_are_read():
    assert len(load(tool("a", 1, LS, parent="b"), span("b", 0, {}, parent="a")).tool_calls) == 1


def test_the_sdk_console_exporter(tmp_path):
    provider = TracerProvider()
    with (tmp_path / "spans.json").open("w") as out:
        provider.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter(out=out)))
        start = provider.get_tracer("test").start_as_current_span
        with pytest.raises(OSError, match="full"), start("run", attributes=SPANS[1]["attributes"]):
            raise OSError("disk full")
    [trace] = load_traces(tmp_path / "spans.json")
    assert [(call.arguments, call.error) for call in trace.tool_calls] == [(LS, "OSError: disk full")]


def test_langfuse_adds_cached_tokens_to_the_prompt():
    usage = {"input": 10, "input_cache_read": 90, "output": 5}
    row = {"type": "GENERATION", "traceId": "t", "startTime": None, "output": "hi", "usageDetails": usage}
    assert [event.usage for event in load(row).events()] == [Usage(100, 5, 90)]


@pytest.mark.parametrize("form", ["dumpd", "messages_to_dict", "model_dump"])
def test_serialised_langchain_messages(form):
    from langchain_core.load import dumpd
    from langchain_core.messages import AIMessage, HumanMessage, ToolMessage, message_to_dict

    messages = [
        HumanMessage("list"),
        AIMessage(
            [{"type": "tool_use", "id": "c", "name": "run", "input": LS}],
            tool_calls=[{"id": "c", "name": "run", "args": LS}],
            invalid_tool_calls=[{"id": "d", "name": "run", "args": "{oops", "error": None}],
            usage_metadata={"input_tokens": 5, "output_tokens": 1, "total_tokens": 6},
        ),
        ToolMessage("denied", tool_call_id="c", status="error"),
    ]
    dump = {"dumpd": dumpd, "messages_to_dict": message_to_dict, "model_dump": lambda m: m.model_dump()}[form]
    trace = load(json.loads(json.dumps([dump(message) for message in messages])))
    first, second = trace.tool_calls
    assert (trace.user_prompt, first.arguments, first.output) == ("list", LS, "denied")
    assert first.error and second.malformed
    assert [e.usage for e in trace.events() if isinstance(e, AssistantMessage)] == [Usage(5, 1)]


def test_a_tool_span_timed_after_the_use_of_its_result_counts_once():
    late = tool("t", 4, LS)
    late["attributes"]["gen_ai.tool.call.id"] = "c1"
    assert [(call.output, call.latency_ms) for call in load(SPANS[0], SPANS[2], late).tool_calls] == [
        ("ok", 500)
    ]


def test_a_tool_that_two_layers_spell_differently_has_not_changed():
    outer, inner = chat("outer", 1, [ASK], [CALL]), chat("inner", 1.1, [ASK], [CALL], parent="outer")
    outer["attributes"]["gen_ai.tool.definitions"] = [{"name": "run"}]
    inner["attributes"]["gen_ai.tool.definitions"] = [{"name": "run", "parameters": {"type": "object"}}]
    definitions = [event for event in load(outer, inner).events() if isinstance(event, ToolDefinition)]
    assert [definition.parameters for definition in definitions] == [{"type": "object"}]
