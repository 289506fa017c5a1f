import gzip
import io
import json
import re

import pytest
from msgspec.structs import replace

from agentguard.adapters import load_traces, parse_anthropic_messages, parse_openai_messages
from agentguard.adapters.native import encode_trace
from agentguard.adapters.tool_schemas import parse_tool_schemas
from agentguard.errors import InputError
from agentguard.models import AssistantMessage, Document, Usage, UserMessage

# How each format spells a call, counted in the raw text.
CALL_MARKERS = {
    "openai-chat": r'"arguments": ?"',
    "anthropic": r'"type": ?"\w*tool_use"',
    "claude-code": r'"type": ?"tool_use"',
    "gemini": r'"functionCall":',
    "bedrock-converse": r'"toolUse":',
    "openai-responses": r'"type": ?"\w+_call"',
    "agentdojo": r'(?<!"tool_call": )(?<!"tool_call":)\{\s*"function":',
}


def load(*records):
    [trace] = load_traces(io.BytesIO("\n".join(map(json.dumps, records)).encode()))
    return trace


def steps(trace):
    return [(call.tool_name, call.arguments, call.output) for call in trace.tool_calls]


def texts(trace, kind):
    return [event.text for event in trace.events() if isinstance(event, kind)]


def unplaced(trace):
    return [replace(event, line=None, origin="") for event in trace.events()]


def asks(*calls):
    entries = [{"id": key, "function": {"name": name, "arguments": "{}"}} for key, name in calls]
    return {"role": "assistant", "tool_calls": entries}


def answers(key, text, **more):
    return {"role": "tool", "tool_call_id": key, "content": text, **more}


@pytest.mark.parametrize("name", CALL_MARKERS)
def test_real_files_lose_no_call_and_survive_conversion(shared_data, name):
    files = [file for file in (shared_data / "traces" / name).rglob("*.json*") if file.stat().st_size]
    assert files
    for file in files:
        text = (gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()).decode()
        traces = load_traces(file)
        assert {trace.format for trace in traces} == {name}
        assert sum(len(trace.tool_calls) for trace in traces) == len(re.findall(CALL_MARKERS[name], text))
        for trace in traces[:20]:
            assert not trace.notices
            [copy] = load_traces(io.BytesIO(encode_trace(trace)))
            assert unplaced(copy) == unplaced(trace)
            assert (copy.workspace, copy.profile) == (trace.workspace, trace.profile)


@pytest.mark.parametrize("key", ["same", "", None])
def test_useless_ids_fall_back_to_name_and_order(key):
    batch = asks((key, "a"), (key, "b"), (key, "c"))
    results = [answers(key, "C", name="c"), answers(key, "A"), answers(key, "B")]
    trace = parse_openai_messages([asks((key, "old")), {"role": "user", "content": "again"}, batch, *results])
    assert [call.output for call in trace.tool_calls] == [None, "A", "B", "C"]


def test_what_is_missing_or_unknown_is_counted():
    calls = [
        {"id": "1", "function": {"name": "a", "arguments": '{"x":'}},
        {"id": "2", "function": {"name": "b"}},
    ]
    trace = load(
        {"role": "assistant", "content": [{"type": "novel"}], "tool_calls": calls}, answers("9", "x")
    )
    assert [(call.arguments, call.malformed) for call in trace.tool_calls] == [('{"x":', True), (None, False)]
    assert trace.notices == {
        "content blocks of unknown type 'novel'": 1,
        "calls whose arguments were not recorded": 1,
        "results with no matching call": 1,
    }
    assert list(trace.events())[-1].output == "x"


def test_openai_objects_custom_tools_and_legacy_functions():
    from openai.types.chat import ChatCompletionMessage

    custom = {"id": "1", "type": "custom", "custom": {"name": "sh", "input": "ls"}}
    reply = ChatCompletionMessage(
        role="assistant", tool_calls=[custom], function_call={"name": "f", "arguments": ""}
    )
    results = [
        answers("1", [{"type": "text", "text": "a.txt"}]),
        {"role": "function", "name": "f", "content": "ok"},
    ]
    trace = parse_openai_messages([reply, *results], session_id="openai-eval")
    assert (trace.session_id, steps(trace)) == ("openai-eval", [("sh", "ls", "a.txt"), ("f", {}, "ok")])


def test_anthropic_objects_documents_and_usage():
    from anthropic.types import Message

    document = {"type": "document", "source": {"type": "text", "data": "page"}}
    reply = Message(
        id="m",
        type="message",
        role="assistant",
        model="m",
        content=[{"type": "tool_use", "id": "1", "name": "f", "input": {"x": 1}}],
        usage={"input_tokens": 1, "output_tokens": 2, "cache_read_input_tokens": 10},
    )
    result = {"type": "tool_result", "tool_use_id": "1", "content": "no", "is_error": True}
    trace = parse_anthropic_messages(
        [{"role": "user", "content": [document]}, reply, {"role": "user", "content": [result]}]
    )
    assert (steps(trace), texts(trace, Document), texts(trace, UserMessage)) == (
        [("f", {"x": 1}, "no")],
        ["page"],
        [],
    )
    assert trace.tool_calls[0].error
    assert [event.usage for event in trace.events() if isinstance(event, AssistantMessage)] == [
        Usage(11, 2, 10)
    ]


def test_a_request_and_its_response_are_one_trace():
    output = [
        {"type": "shell_call", "call_id": "1", "action": {"commands": ["ls"]}},
        {"type": "mcp_call", "id": "2", "name": "ask", "arguments": "{}", "output": "yes"},
    ]
    trace = load(
        {"request": {"model": "m", "input": "hi"}, "response": {"object": "response", "output": output}}
    )
    assert (trace.format, trace.user_prompt) == ("openai-responses", "hi")
    assert steps(trace) == [("shell", {"commands": ["ls"]}, None), ("ask", {}, "yes")]


def test_gemini_results_are_not_the_users_words():
    call = {"role": "model", "parts": [{"text": None, "function_call": {"name": "f"}}]}
    result = {"role": "user", "parts": [{"function_response": {"name": "f", "response": {"error": "no"}}}]}
    trace = load([call, result])
    assert (steps(trace), trace.user_prompt) == ([("f", {}, {"error": "no"})], None)
    assert trace.tool_calls[0].error


def test_claude_code_counts_usage_once_and_trusts_only_the_person():
    def line(kind, content, second=0, **message):
        stamp = f"2026-01-01T00:00:{second:02}Z"
        return {
            "type": kind,
            "sessionId": "s",
            "cwd": "/app",
            "timestamp": stamp,
            "message": {"content": content, **message},
        }

    trace = load(
        line("user", "<system-reminder>be brief</system-reminder>fix it"),
        line("user", "<bash-stdout>output</bash-stdout>"),
        line("assistant", "Looking", id="m", usage={"input_tokens": 5, "output_tokens": 1}),
        line(
            "assistant",
            [{"type": "tool_use", "id": "1", "name": "Bash", "input": {}}],
            id="m",
            usage={"input_tokens": 5, "output_tokens": 9},
        ),
        line("user", [{"type": "tool_result", "tool_use_id": "1", "content": "ok"}], second=50),
    )
    assert (trace.profile, trace.workspace, trace.tool_calls[0].latency_ms) == ("coding-agent", "/app", None)
    assert (texts(trace, UserMessage), len(texts(trace, Document))) == (["fix it"], 1)
    assert [event.usage for event in trace.events() if getattr(event, "usage", None)] == [Usage(5, 9)]


SCHEMA = {"type": "object", "properties": {"x": {"type": "string"}}}


@pytest.mark.parametrize(
    "data",
    [
        {"f": SCHEMA},
        [{"type": "function", "function": {"name": "f", "parameters": SCHEMA}}],
        {"tools": [{"name": "f", "input_schema": SCHEMA}]},
        {"result": {"tools": [{"name": "f", "inputSchema": SCHEMA}]}},
        {"toolConfig": {"tools": [{"toolSpec": {"name": "f", "inputSchema": {"json": SCHEMA}}}]}},
        [
            {
                "functionDeclarations": [
                    {"name": "f", "parameters": {"type": "OBJECT", "properties": {"x": {"type": "STRING"}}}}
                ]
            }
        ],
    ],
)
def test_tool_schemas_in_every_form(data):
    assert {name: tool.parameters for name, tool in parse_tool_schemas(data).items()} == {"f": SCHEMA}


@pytest.mark.parametrize("data", [{}, [], "text", {"f": 1}, [1]])
def test_other_data_is_no_tool_list(data):
    with pytest.raises(InputError):
        parse_tool_schemas(data)


def test_convert_reports_a_bad_line_and_its_output_can_be_edited(agentguard, tmp_path):
    done = agentguard("convert", "-", "-o", "out.json", stdin=json.dumps(asks(("1", "a"))) + "\n{broken\n")
    assert done.returncode == 2
    assert "<stdin>:2: is not valid JSON" in done.stderr
    written = json.loads((tmp_path / "out.json").read_text())
    written["tool_calls"][0]["output"] = "edited"
    written["tool_calls"].append({"tool_name": "b"})
    assert [(event.tool_name, getattr(event, "output", None)) for event in load(written).events()] == [
        ("a", None),
        ("a", "edited"),
        ("b", None),
    ]


def test_text_with_no_role_is_audited_as_untrusted():
    trace = load({"messages": [{"role": " User ", "content": "hi"}, {"content": "who wrote this?"}]})
    assert (texts(trace, UserMessage), texts(trace, Document)) == (["hi"], ["who wrote this?"])
    assert trace.notices == {"messages with no type": 1}


LATER = {"name": "find", "description": "Finds."}
ADDITION = {"type": "tool_addition", "tool": {"type": "tool_definition", "definition": LATER}}
ENTRY = {"definition": LATER | {"type": "function"}}
KNOWN = {"type": "tool_reference", "name": "ls"}


@pytest.mark.parametrize(
    "change",
    [
        {"type": "configuration_update", "tools": {"add": [ENTRY]}},
        {"type": "configuration_update", "tools": {"replace": [{"reference": {"name": "ls"}}, ENTRY]}},
        {"role": "system", "content": [{"type": "tool_addition", "tool": KNOWN}, ADDITION]},
        {"role": "assistant", "content": [{"type": "compaction", "content": "", "tool_changes": [ADDITION]}]},
    ],
)
def test_a_tool_that_is_added_during_a_conversation_is_defined(change):
    trace = parse_openai_messages([change], tools=[{"name": "ls", "description": "Lists."}])
    assert [(tool.name, tool.description) for tool in trace.events()] == [
        ("ls", "Lists."),
        ("find", "Finds."),
    ]
