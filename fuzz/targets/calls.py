"""No rule crashes on any text as a command, code, SQL, a path, a URL, a script or broken JSON."""

import json
from collections.abc import Iterator

from agentguard import AgentTrace, ToolCall, evaluate_trace
from benchmarks.hostile.padding import CODE, SHELL, SQL
from fuzz.support import ROOT, assert_no_rule_crashed

_ARGUMENTS = ("command", "code", "sql", "path", "url", "name")


def seeds() -> Iterator[bytes]:
    yield from (padding(40).encode() for padding in (SHELL | CODE | SQL).values())
    yield b"const a = {cmd: `ls ${x}` + 'y'}; for (b of ['c']) text(await tools.run({...a, b}))"
    yield b"""{'command': "ls", /* c */ args: ["-l", {"a": "\\u0041"},"""
    for line in (ROOT / "benchmarks/data/harmful-commands.jsonl").read_text("utf-8").splitlines():
        yield json.loads(line)["text"].encode()


def run(data: bytes) -> None:
    calls = [
        ToolCall(tool_name="run", arguments={name: data.decode(errors="replace")}) for name in _ARGUMENTS
    ]
    calls.append(ToolCall(tool_name="exec", arguments=data.decode(errors="replace"), malformed=True))
    assert_no_rule_crashed(evaluate_trace(AgentTrace(tool_calls=calls)).findings)
