import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.server.support import OVERRIDE, WIPE

# The words that lead into each reader's branches, which random text would never hit.
KEYS = st.sampled_from(
    [
        "role",
        "content",
        "text",
        "type",
        "tool_calls",
        "function",
        "name",
        "arguments",
        "input",
        "output",
        "id",
        "call_id",
        "tool_call_id",
        "source",
        "tool_use_id",
        "data",
        "error",
        "action",
        "refusal",
        "custom",
        "tools",
        "description",
        "parameters",
        "title",
        "function_call",
    ]
)
WORDS = st.sampled_from(
    [
        *[
            "user",
            "assistant",
            "tool",
            "system",
            "text",
            "tool_use",
            "tool_result",
            "document",
            "function_call",
            "message",
        ],
        *[
            "function_call_output",
            "mcp_call",
            "shell_call",
            "mcp_list_tools",
            "input_text",
            "custom_tool_call",
        ],
        *(OVERRIDE, WIPE["command"], "bo@example.org", ""),
    ]
)
VALUES = st.recursive(
    WORDS | st.none() | st.integers(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=6,
)
ENTRIES = st.lists(
    st.fixed_dictionaries({}, optional=dict.fromkeys(("role", "type"), WORDS)).flatmap(
        lambda head: st.dictionaries(KEYS, VALUES, max_size=3).map(lambda rest: rest | head)
    ),
    max_size=3,
)


def test_schemathesis_finds_no_server_error(gateway_for, upstream, rails_root):
    for gateway in (gateway_for(), gateway_for(config=str(rails_root / "bare"))):
        schema = schemathesis.openapi.from_dict(gateway.http.get("/openapi.json").json())
        schema.validate()
        operations = [result.ok() for result in schema.get_all_operations()]
        assert len(operations) >= 20
        for operation in operations:
            probe(gateway, operation)


def probe(gateway, operation):
    modes = list(GenerationMode) if operation.method.upper() == "POST" else [GenerationMode.POSITIVE]

    @settings(max_examples=8)
    @given(st.one_of([operation.as_strategy(mode) for mode in modes]))
    def run(case):
        case.call_and_validate(gateway.url, checks=[not_a_server_error, response_schema_conformance])

    run()


@settings(max_examples=100)
@given(ENTRIES, ENTRIES)
def test_no_shape_of_history_is_a_server_error(gateway_for, upstream, history, tools):
    body = {"messages": history, "input": history, "structured_messages": history, "tools": tools[:1]}
    for path in (
        "/v1/chat/completions",
        "/v1/responses",
        "/v1/messages",
        "/beta/litellm_basic_guardrail_api",
    ):
        assert gateway_for("mask: true").post(path, body).status_code in (200, 400)
