import gzip
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentguard import AgentTrace
from agentguard.adapters import load_traces
from agentguard.adapters.io import source
from agentguard.adapters.io.batches import read_batch, split_lines
from agentguard.adapters.io.line_numbers import resolve_lines
from agentguard.adapters.reading import NotATraceError, read_traces
from agentguard.adapters.registry import format_names
from agentguard.errors import InputError, TraceError
from tests.support import ROOT


def trace(name, **call):
    return {"session_id": name, "tool_calls": [{"tool_name": "read", "output": "é", **call}]}


ROWS = [json.dumps(trace(name), ensure_ascii=False) for name in "abc"]
LINES = "\n".join(ROWS) + "\n"


def read(content, name=None):
    return list(read_traces(io.BytesIO(content.encode() if isinstance(content, str) else content), name))


def outline(items):
    return [item.session_id if isinstance(item, AgentTrace) else item.line for item in items]


@pytest.mark.parametrize(
    "content",
    [
        LINES.encode("utf-8-sig"),
        LINES.encode("utf-16"),
        LINES.encode("utf-16-be"),
        LINES.encode("utf-32"),
        LINES.encode("utf-32-be"),
        b"\0" * 100 + LINES.encode(),
        gzip.compress(LINES.encode("utf-8-sig")) + b"\0" * 100,
        LINES.replace("\n", "\r\n\r\n"),
        "".join(ROWS),
        b"".join((row + "\n").encode("utf-8-sig") for row in ROWS),
        gzip.compress(LINES.encode("utf-16")),
        b"".join(gzip.compress(row.encode() + b"\n") for row in ROWS),
        json.dumps([trace(name) for name in "abc"], indent=0),
        "[\n" + ",\n".join(ROWS) + "\n]",
        "\n".join(json.dumps(trace(name), indent=2) for name in "abc"),
        "".join(json.dumps(trace(name), indent=2) for name in "abc"),
    ],
)
def test_every_way_of_saving_reads_alike(content):
    traces = read(content)
    assert outline(traces) == ["a", "b", "c"]
    assert {each.tool_calls[0].output for each in traces} == {"é"}


def test_nan_and_lone_surrogates_are_read():
    [found] = read(json.dumps(trace("a", latency_ms=float("nan"), output="\ud800 \\ud800 😀")))
    assert (found.tool_calls[0].latency_ms, found.tool_calls[0].output) == (None, "\ufffd \\ud800 😀")


@pytest.mark.parametrize("cut", range(1, len(ROWS[1])))
def test_a_line_cut_anywhere_is_named_and_the_rest_is_read(cut):
    assert outline(read("\n".join([ROWS[0], ROWS[1][:cut], ROWS[2]]))) == ["a", 2, "c"]


@pytest.mark.parametrize(
    "line", ["Traceback", "42", '{"other": 1}', "[" * 100_000, '{"a":' + "9" * 9000 + "}"]
)
def test_a_foreign_line_is_a_fault(line):
    assert outline(read("\n".join([ROWS[0], line, ROWS[2]]))) == ["a", 2, "c"]


@pytest.mark.parametrize("content", ["", " \n", "[]", "# Notes\n", '{"name": "app"}', b"\x89PNG\r\n\0\1"])
def test_other_files_can_be_skipped(content):
    assert [type(item) for item in read(content)] == [NotATraceError]


def test_broken_json_is_never_skipped():
    [fault] = read('{\n  "tool_calls": [\n    {"tool_name" "a"}\n  ]\n}')
    assert (type(fault), fault.line) == (TraceError, 3)


@pytest.mark.parametrize(
    ("record", "field"),
    [
        (trace("a", latency_ms="slow"), "tool_calls[0].latency_ms"),
        ({"tool_calls": [{"arguments": {}}]}, "tool_name"),
        ({"tool_calls": "none"}, "tool_calls"),
        ({"messages": [{"role": "user", "content": 5}]}, "messages/0/content"),
        ({"messages": [{"role": "assistant", "tool_calls": [1]}]}, "messages/0/tool_calls/0"),
        ({"model": "m", "messages": "hi"}, "messages"),
        ({"agentguard_trace": 2, "tool_calls": []}, "Upgrade"),
    ],
)
def test_a_wrong_field_is_named(record, field):
    [fault] = read(json.dumps(record))
    assert type(fault) is TraceError
    assert field in fault.message


def test_truncated_gzip_keeps_what_came_before():
    *traces, fault = read(gzip.compress(LINES.encode())[:-8])
    assert outline(traces) == ["a", "b", "c"]
    assert "cut short" in fault.message


def test_damaged_gzip_is_named():
    assert "damaged gzip" in read(gzip.compress(LINES.encode()) + b"junk")[-1].message
    assert "damaged gzip" in read(gzip.compress(b"")[:10] + b"\xff" * 20)[-1].message


def test_a_stream_is_left_open_and_its_stored_bytes_are_counted():
    stream, sizes = io.BytesIO(gzip.compress(LINES.encode("utf-16"))), []
    assert outline(read_traces(stream, progress=sizes.append)) == ["a", "b", "c"]
    assert sum(sizes) == len(stream.getvalue())


def test_limits_refuse(monkeypatch):
    assert "expands" in read(gzip.compress(b" " * 40 * 2**20))[0].message
    monkeypatch.setattr(source, "MAX_RECORD_BYTES", 1000)
    assert "limit" in read("[\n" + "1,\n" * 1000)[0].message


def test_load_traces_raises(tmp_path):
    with pytest.raises(TraceError, match=r"missing\.json: cannot be read"):
        load_traces(tmp_path / "missing.json")
    with pytest.raises(InputError, match="Did you mean 'gemini'"):
        load_traces("-", "gemeni")


@given(
    st.lists(st.sampled_from([*ROWS, "", "junk", '{"a":', json.dumps(trace("p"), indent=1)])),
    st.integers(1, 200),
)
def test_batches_read_as_the_whole_file_does(rows, size):
    content = "\n".join([ROWS[0], *rows]).encode()
    batches = split_lines(io.BytesIO(content), batch_bytes=size)
    assert outline(item for batch in batches for item in read_batch(batch)) == outline(read(content))


KEYS = "role content type messages tool_calls function name arguments parts output choices message usage"
WORDS = st.sampled_from([*KEYS.split(), "user", "assistant", "tool", "tool_use", "function_call"])
DATA = st.recursive(
    st.none() | st.integers() | WORDS, lambda data: st.lists(data) | st.dictionaries(WORDS, data)
)


@given(
    st.dictionaries(WORDS, DATA), st.sampled_from([None, "native", "anthropic", "claude-code", "agentdojo"])
)
def test_any_record_gives_a_trace_or_a_fault(record, name):
    items = read(json.dumps(record), name)
    assert items
    assert all(isinstance(item, AgentTrace | TraceError) for item in items)


def test_pointers_resolve_to_lines_as_far_as_they_apply():
    text = ROWS[0] + "\n" + json.dumps([{"x": ["]", {}]}, {"a/b": {"c": "\\", "d": 1}}], indent=1)
    line_of = {line.strip(): number for number, line in enumerate(text.splitlines(), 1)}
    expected = {
        (1, "/tool_calls/0"): 1,
        (2, "/1/a~1b/d"): line_of['"d": 1'],
        (2, "/1/a~1b/missing/0"): line_of['"a/b": {'],
        (2, "/0/x/1"): line_of["{}"],
    }
    assert resolve_lines(io.BytesIO(text.encode()), expected) == expected


def test_the_manual_names_every_format():
    manual = (ROOT / "docs" / "traces.md").read_text(encoding="utf-8")
    assert [name for name in format_names() if f"`{name}`" not in manual] == []
