"""What every telemetry and agent reader must do."""

import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentguard import evaluate_trace
from agentguard.adapters.reading import read_traces
from agentguard.errors import TraceError
from agentguard.models import AgentTrace
from tests.adapters.logs import LOGS, LS, bedrock, codex, load, rpc, stream

CODING_AGENTS = (
    *("codex", "gemini-cli", "swe-agent", "mini-swe-agent", "openhands", "atif", "claude-code"),
    *("cline", "cursor", "goose", "copilot-cli", "opencode", "pi"),
)


@pytest.mark.parametrize("name", LOGS)
def test_the_call_is_read_once_with_its_output(name):
    trace = load(*LOGS[name])
    assert trace.format == name.partition("/")[0]
    assert [(call.arguments, call.output, call.error) for call in trace.tool_calls] == [(LS, "ok", None)]
    assert trace.notices == {}
    assert trace.profile == ("coding-agent" if trace.format in CODING_AGENTS else None)
    assert all(event.line for event in trace.events())


@pytest.mark.parametrize(
    ("name", "stranger"),
    [
        ("codex/rollout", codex("novel")),
        ("codex/rollout", codex("response_item", type="novel")),
        ("codex/exec", {"type": "novel"}),
        ("gemini-cli/session", {"id": "9", "type": "novel"}),
        ("openhands/sdk", {"kind": "novel"}),
        ("bedrock-agent/events", bedrock(invocationInput={"invocationType": "novel"})),
        ("mcp/messages", rpc(method="novel")),
        ("langchain/messages", {"type": "novel"}),
        ("langsmith/nested", {"id": "9", "trace_id": "0", "run_type": "novel"}),
    ],
)
def test_an_unknown_record_is_counted(name, stranger):
    [(notice, times)] = load(*LOGS[name], stranger).notices.items()
    assert ("unknown type 'novel'" in notice, times) == (True, 1)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


WRONG_VALUES = [None, True, -1, 1e308, "", "x", "{", '{"a": 1}', [], [None], [[1]], [{}], {}, {"a": []}]


@pytest.mark.parametrize("name", LOGS)
@given(data=st.data())
def test_a_wrong_field_gives_a_trace_or_a_clear_error(name, data):
    records = copy.deepcopy(LOGS[name])
    parent, key = data.draw(st.sampled_from(list(places(records))))
    parent[key] = data.draw(st.sampled_from(WRONG_VALUES))
    for item in read_traces(stream(records), name.partition("/")[0]):
        if isinstance(item, AgentTrace):
            findings = evaluate_trace(item, accept_unread=True).findings
            assert "AG-000" not in [finding.rule_id for finding in findings]
        else:
            assert isinstance(item, TraceError)
            assert "does not fit" not in item.message  # the catch-all, which names no field
