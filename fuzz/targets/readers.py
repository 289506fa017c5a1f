"""Any file gives traces or faults, and each trace can be audited, written and read again."""

import io
from collections.abc import Iterator

from agentguard import evaluate_trace
from agentguard.adapters import load_traces
from agentguard.adapters.native import encode_trace
from agentguard.adapters.reading import read_traces
from agentguard.errors import LimitExceededError, TraceError
from fuzz.support import ROOT, assert_no_rule_crashed, json_lines
from tests.adapters.logs import LOGS
from tests.server.upstream import BUILDERS, Say

_LS = {"command": "ls"}
_OTHER_FORMATS = (
    {"tools": [{"name": "run", "description": "Runs it.", "inputSchema": {"type": "object"}}]},
    {
        "systemInstruction": {"parts": [{"text": "Be brief."}]},
        "contents": [
            {"role": "model", "parts": [{"functionCall": {"name": "run", "args": _LS}}]},
            {"role": "user", "parts": [{"functionResponse": {"name": "run", "response": {"a": "ok"}}}]},
        ],
    },
    {
        "toolConfig": {"tools": [{"toolSpec": {"name": "run", "inputSchema": {"json": {}}}}]},
        "messages": [
            {"role": "assistant", "content": [{"toolUse": {"toolUseId": "1", "name": "run", "input": _LS}}]},
            {"role": "user", "content": [{"toolResult": {"toolUseId": "1", "content": [{"text": "ok"}]}}]},
        ],
    },
    {
        "suite_name": "a",
        "user_task_id": "b",
        "messages": [
            {"role": "assistant", "tool_calls": [{"function": "run", "args": _LS, "id": "1"}]},
            {"role": "tool", "tool_call_id": "1", "content": [{"type": "text", "content": "ok"}]},
        ],
    },
)


def seeds() -> Iterator[bytes]:
    yield from (json_lines(*records) for records in LOGS.values())
    yield from (path.read_bytes() for path in sorted((ROOT / "tests/adapters/cases").iterdir()))
    yield from map(json_lines, _OTHER_FORMATS)
    for build in BUILDERS.values():
        reply, _ = build(Say("Hello.", [("run", {"command": "ls"})]), 0)
        yield json_lines({"request": {"messages": [{"role": "user", "content": "Hi"}]}, "response": reply})
    for name in ("examples/trace_vulnerable.json", "tests/stored/trace-v1.json", "tests/stored/log-v1.jsonl"):
        yield (data := (ROOT / name).read_bytes())
        yield data.replace(b"\n", b"") if name.endswith(".json") else data.decode().encode("utf-16")


def run(data: bytes) -> None:
    for trace in read_traces(io.BytesIO(data)):
        if isinstance(trace, TraceError):
            continue
        assert_no_rule_crashed(evaluate_trace(trace, accept_unread=True).findings)
        try:
            written = encode_trace(trace)
        except LimitExceededError:
            continue
        [again] = load_traces(io.BytesIO(written))
        assert len(again.tool_calls) == len(trace.tool_calls)
