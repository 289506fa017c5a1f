"""Files as programs really leave them: broken, wrapped, very deep or very long."""

import io
import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentguard import AgentTrace, evaluate_trace
from agentguard.adapters.io.recovery import MAX_BROKEN_ITEMS
from agentguard.adapters.reading import NotATraceError, read_traces
from agentguard.adapters.registry import format_names
from agentguard.adapters.telemetry import span_buffer
from agentguard.adapters.usage import read_usage
from agentguard.errors import TraceError
from agentguard.models import Usage
from tests.adapters.test_reading import outline, read, trace

LS = {"command": "ls"}
CALL = {"id": "1", "type": "function", "function": {"name": "bash", "arguments": json.dumps(LS)}}
CHAT = [{"role": "user", "content": "List it"}, {"role": "assistant", "tool_calls": [CALL]}]
USE = {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "bash", "input": LS}]}
TRACES = [trace(name) for name in "abc"]
ARRAYS = {
    "indented": json.dumps(TRACES, indent=2),
    "one line": json.dumps(TRACES),
    "compact": json.dumps(TRACES, separators=(",", ":")),
    "an item a line": "[\n" + ",\n".join(map(json.dumps, TRACES)) + "\n]",
}


def names(items):
    return "".join(item.session_id if isinstance(item, AgentTrace) else "!" for item in items)


@pytest.mark.parametrize("layout", ARRAYS)
@pytest.mark.parametrize(
    ("whole", "broken", "expected"),
    [('"a"', "a", "!bc"), ('"b"', '"b', "a!c"), ('"b"', '["b"', "a!c"), ('"c"', "'c'", "ab!")],
)
def test_a_broken_item_costs_an_array_only_that_item(layout, whole, broken, expected):
    assert names(read(ARRAYS[layout].replace(whole, broken))) == expected


def test_the_broken_item_is_named_by_its_line():
    assert outline(read(ARRAYS["an item a line"].replace('"b"', "b"))) == ["a", 3, "c"]


@pytest.mark.parametrize("layout", ["indented", "an item a line"])
def test_a_missing_comma_loses_no_item(layout):
    found = names(read(ARRAYS[layout].replace("},\n", "}\n", 1)))
    assert (found.replace("!", ""), "!" in found) == ("abc", True)


@given(st.sampled_from(list(ARRAYS.values())), st.integers(2, 500))
def test_an_array_cut_anywhere_is_a_fault_and_keeps_its_whole_items(text, cut):
    text = text[: min(cut, len(text) - 1)]
    found = names(read(text))
    assert "!" in found
    assert found.replace("!", "") == "abc"[: "".join(text.split()).count("}]}")]


def test_a_message_list_survives_a_broken_message():
    fault, found = read(json.dumps(CHAT, indent=1).replace('"List it"', "List it"))
    assert (type(fault), found.tool_calls[0].arguments) == (TraceError, LS)


def test_salvage_gives_up_on_an_array_of_faults():
    faults = read("[" + ", ".join(['{"session_id": oops}'] * 5000) + "]")
    assert len(faults) == MAX_BROKEN_ITEMS + 1
    assert "the rest of the list was not read" in faults[-1].message


def test_settings_with_comments_are_no_trace_but_a_trace_with_one_is_broken():
    assert [type(item) for item in read('{\n  // why\n  "strict": true\n}')] == [NotATraceError]
    [fault] = read('{\n  // why\n  "tool_calls": []\n}')
    assert (isinstance(fault, NotATraceError), fault.line, "comment" in fault.message) == (False, 2, True)


@pytest.mark.parametrize(
    ("record", "traces"),
    [
        ([CHAT, CHAT], 2),
        ({"traces": [{"messages": CHAT}, {"messages": CHAT}]}, 2),
        ({"object": "list", "data": [{"choices": [{"message": CHAT[1]}]}]}, 1),
        ({"object": "list", "data": [{"type": "function_call", "call_id": "1", **CALL["function"]}]}, 1),
        ({"result": {"message": USE | {"type": "message", "stop_reason": "tool_use"}}}, 1),
        ({"schemaType": "ModelInvocationLog", "input": {"inputBodyJson": {"messages": [USE]}}}, 1),
        ({"tool_calls": [{"tool_name": "bash", "args": LS, "step_id": "first"}]}, 1),
    ],
)
def test_calls_are_found_in_lists_pages_and_logs(record, traces):
    found = read(json.dumps(record))
    assert [[call.arguments for call in each.tool_calls] for each in found] == [[LS]] * traces
    assert len({each.session_id for each in found}) == traces


def test_a_page_of_something_else_is_no_trace():
    assert [type(item) for item in read('{"data": [{"id": 1}], "items": [[2]]}')] == [NotATraceError]


def test_a_native_field_wins_over_its_near_name():
    [found] = read(
        json.dumps({"tool_calls": [{"tool_name": "a", "arguments": LS, "input": 1, "result": "ok"}]})
    )
    assert (found.tool_calls[0].arguments, found.tool_calls[0].output) == (LS, "ok")


def test_an_unknown_claude_code_attachment_is_counted():
    rows = [{"type": "user", "uuid": "1", "message": CHAT[0]}, {"type": "novel"}]
    rows += [{"type": "attachment", "attachment": {"type": kind}} for kind in ("novel", "skill_listing")]
    [found] = read("\n".join(map(json.dumps, rows)))
    assert found.notices == {"records of unknown type 'novel'": 1, "attachments of unknown type 'novel'": 1}


@pytest.mark.parametrize("field", ["arguments", "output"])
def test_values_may_nest_100_levels_and_no_more(field):
    def nested(levels):
        value = '{"a":' * levels + "1" + "}" * levels
        return read(f'{{"tool_calls": [{{"tool_name": "a", "{field}": {value}}}]}}')[0]

    assert evaluate_trace(nested(100)).findings == []
    assert {finding.rule_id for finding in evaluate_trace(nested(101)).findings} == {"AG-000"}
    assert "nested too deeply" in nested(1_000_000).message


@pytest.mark.parametrize(
    "used",
    [
        {"prompt_tokens": 10, "completion_tokens": 2, "prompt_tokens_details": {"cached_tokens": 6}},
        {"prompt_tokens": 10, "completion_tokens": 2, "cache_read_input_tokens": 6},
        {"input_tokens": 10, "output_tokens": 2, "input_tokens_details": {"cached_tokens": 6}},
        {"input_tokens": 10, "output_tokens": 2, "cached_input_tokens": 6},
        {
            "input_tokens": 1,
            "output_tokens": 2,
            "cache_read_input_tokens": 6,
            "cache_creation_input_tokens": 3,
        },
        {"inputTokens": 1, "outputTokens": 2, "cacheReadInputTokens": 6, "cacheWriteInputTokens": 3},
        {"promptTokenCount": 10, "candidatesTokenCount": 2, "cachedContentTokenCount": 6},
    ],
)
def test_every_spelling_of_usage_counts_alike(used):
    assert read_usage(used) == Usage(10, 2, 6)


def span(trace_id, run_id, output):
    attributes = {"gen_ai.tool.name": "bash", "gen_ai.tool.call.result": output}
    return {"trace_id": trace_id, "span_id": run_id, "name": "execute_tool", "attributes": attributes}


def observation(trace_id, run_id, output):
    return {"id": run_id, "traceId": trace_id, "type": "TOOL", "startTime": 1, "output": output}


def run(trace_id, run_id, output):
    return {"id": run_id, "trace_id": trace_id, "run_type": "tool", "outputs": {"output": output}}


@pytest.mark.parametrize("row", [span, observation, run])
def test_a_long_export_of_mixed_traces_is_not_held_in_memory(row, monkeypatch):
    monkeypatch.setattr(span_buffer, "MEMORY_BYTES", 2**16)
    read(json.dumps(row("warm", "up", "")))
    rows = (row(f"t{number % 100}", f"r{number}", "x" * 100_000) for number in range(200))
    export = io.BytesIO("\n".join(map(json.dumps, rows)).encode())
    tracemalloc.start()
    calls = [len(each.tool_calls) for each in read_traces(export)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert calls == [2] * 100
    assert peak < 8_000_000  # the export is 20 MB


@pytest.mark.parametrize("name", sorted(set(format_names()) - {"native"}))
def test_naming_the_wrong_format_is_never_a_pass(name):
    items = read(json.dumps(trace("a")), name)
    assert items
    assert all(isinstance(item, TraceError) for item in items)
