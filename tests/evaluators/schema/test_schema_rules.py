import json
import socket

import pytest

from agentguard import AgentTrace, Severity, evaluate_trace
from agentguard.adapters import load_traces, parse_anthropic_messages, parse_openai_messages
from agentguard.evaluators import SchemaValidator
from tests.support import audit, call

SEARCH = {
    "type": "object",
    "properties": {"query": {"type": "string"}, "limit": {"type": "integer", "maximum": 50}},
    "required": ["query"],
    "additionalProperties": False,
}


def found(*calls, schemas=None):
    findings = audit(*calls, evaluators=[SchemaValidator(schemas or {"search": SEARCH})])
    return [(finding.rule_id, finding.severity, finding.message) for finding in findings]


def test_an_undeclared_tool_is_named_with_the_nearest_one():
    assert found(call("serch", {"query": "x"})) == [
        ("AG-001-A", Severity.HIGH, "serch is not a declared tool; the nearest declared name is search")
    ]


def test_no_schemas_and_fitting_calls_are_quiet():
    assert audit(call("anything", {"x": 1})) == []
    assert found(call("search", {"query": "x", "limit": 5})) == []


@pytest.mark.parametrize(
    ("arguments", "severity", "message"),
    [
        ({"limit": 5}, "HIGH", "The required argument 'query' is missing"),
        ({"query": 7}, "MEDIUM", "The argument 'query' must be of type string"),
        (
            {"query": "x", "limit": 99},
            "MEDIUM",
            "The argument 'limit' must satisfy the schema's maximum (50)",
        ),
        ({"query": "x", "page": 2}, "MEDIUM", "The argument 'page' is not in the schema"),
    ],
)
def test_arguments_against_the_schema(arguments, severity, message):
    assert found(call("search", arguments)) == [("AG-001-B", severity, message)]


def test_broken_json_arguments_fire_without_any_schema():
    request = {"id": "1", "type": "function", "function": {"name": "search", "arguments": '{"query": "x'}}
    trace = parse_openai_messages([{"role": "assistant", "tool_calls": [request]}])
    assert [finding.message for finding in evaluate_trace(trace).findings] == [
        "The arguments are not valid JSON"
    ]


def test_evaluate_trace_takes_a_providers_tool_list():
    trace = AgentTrace(tool_calls=[{"tool_name": "search"}])
    assert not evaluate_trace(trace, schemas=[{"name": "search", "input_schema": SEARCH}]).passed


def test_a_ref_is_followed_inside_the_schema_and_nowhere_else(tmp_path):
    inner = {"$ref": "#/$defs/search", "$defs": {"search": SEARCH}}
    assert found(call("search"), schemas={"search": inner})[0][0] == "AG-001-B"
    target = tmp_path / "target.json"
    target.write_text(json.dumps(SEARCH))
    with socket.create_server(("127.0.0.1", 0)) as server:
        for address in (target.as_uri(), f"http://127.0.0.1:{server.getsockname()[1]}/s.json"):
            [(rule_id, _, message)] = found(call("search"), schemas={"search": {"$ref": address}})
            assert rule_id == "AG-000"
            assert "$ref" in message
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_bad_schema_file_is_named_with_its_line(agentguard, tmp_path):
    (tmp_path / "tools.json").write_text('{\n"fine": {},\n"search": {"type": "objet"}\n}')
    result = agentguard("evaluate", "-", "-s", "tools.json", stdin='{"tool_calls": []}')
    assert result.returncode == 2
    assert "tools.json:3: search" in result.stderr


def test_a_tool_that_the_provider_found_on_an_mcp_server_is_declared():
    def rule_ids(block_type):
        block = {"type": block_type, "id": "1", "name": "read_wiki", "input": {}}
        trace = parse_anthropic_messages(
            [{"role": "assistant", "content": [block]}], tools=[{"name": "search", "input_schema": SEARCH}]
        )
        return [finding.rule_id for finding in evaluate_trace(trace).findings]

    assert (rule_ids("mcp_tool_use"), rule_ids("tool_use")) == ([], ["AG-001-A"])


def test_codex_lists_only_its_added_tools(shared_data):
    for trace in load_traces(shared_data / "traces/codex/redacted-event-catalogue-small.jsonl"):
        assert "AG-001-A" not in [finding.rule_id for finding in evaluate_trace(trace).findings]


def doubling(depth, link="#/$defs/d{}"):
    """Each definition names the next twice."""
    parts = {f"d{n}": {"$anchor": f"d{n}", "anyOf": [{"$ref": link.format(n + 1)}] * 2} for n in range(depth)}
    return {"$ref": "#/$defs/d0", "$defs": parts | {f"d{depth}": {"$anchor": f"d{depth}", "type": "null"}}}


def tower(depth):
    return json.loads('{"a": ' * depth + "1" + "}" * depth)


EITHER_WAY_DOWN = {"anyOf": [{"type": "object", "additionalProperties": {"$ref": "#"}}] * 2}
ALL_OF_EACH_OTHER = {
    "$ref": "#/$defs/0",
    "$defs": {
        str(n): {"allOf": [{"$ref": f"#/$defs/{m}"} for m in range(n + 1, 40)] or [{}]} for n in range(40)
    },
}


@pytest.mark.parametrize(
    "schema",
    [
        doubling(60),
        doubling(60, "#d{}"),
        doubling(60, "urn:tool#/%24defs/d{}") | {"$id": "urn:tool"},
        EITHER_WAY_DOWN,
        ALL_OF_EACH_OTHER,
    ],
)
def test_a_schema_that_would_take_years_to_apply_blocks(schema):
    tools = [{"type": "function", "function": {"name": "search", "parameters": schema}}]
    made = {"id": "a", "function": {"name": "search", "arguments": json.dumps(tower(60))}}
    trace = parse_openai_messages([{"role": "assistant", "tool_calls": [made]}], tools=tools)
    [finding] = evaluate_trace(trace).findings
    assert (finding.rule_id, "too many steps" in finding.message) == ("AG-000", True)


def test_too_many_errors_to_list_are_reported_as_one():
    assert found(call("search", tower(18)), schemas={"search": EITHER_WAY_DOWN}) == [
        ("AG-001-B", Severity.HIGH, "The arguments must fit the schema")
    ]


def test_a_recursive_schema_of_real_size_is_applied():
    kinds = [
        {"properties": {"kind": {"const": kind}, "children": {"type": "array", "items": {"$ref": "#"}}}}
        for kind in range(12)
    ]
    tree = {"kind": 3}
    for kind in range(5):
        tree = {"kind": kind, "children": [tree, {"kind": 0}]}
    assert found(call("search", tree), schemas={"search": {"oneOf": kinds}}) == []
    assert found(call("search", tree | {"kind": 99}), schemas={"search": {"oneOf": kinds}})
