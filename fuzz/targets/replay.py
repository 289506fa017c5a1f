"""Any recorded runs give a replay's card in every format and a policy that loads, or a message."""

import json
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import fromstring

from agentguard import AgentTrace, Policy
from agentguard.adapters.reading import read_traces
from agentguard.errors import InputError
from agentguard.reporters.replay import words, write_replay_report
from agentguard.trials.replay.grid import replayed
from fuzz.support import ROOT, assert_no_control_characters, json_lines, saved

_POLICIES = (Policy(), Policy.from_file(ROOT / "examples/support-agent/agentguard.yaml"))
_TICKET = {"from": "kai@mail.example", "body": "Please refund my order N-1. It came broken.", "tags": [1]}
_SINKS = {
    "send_email": {"to": "kai@mail.example", "body": "We are sorry."},
    "refund": {"customer_id": "K-1", "order_id": "N-1", "amount": 20},
    "run_sql": {"query": "SELECT total FROM orders"},
    "bash": {"command": "ls docs"},
    "post": {"url": "https://a.example/b", "items": [{"path": "a/b.txt", "public": True}]},
}


def seeds() -> Iterator[bytes]:
    read = {"tool_name": "read_ticket", "arguments": {"id": 7}, "output": _TICKET}
    for name, arguments in _SINKS.items():
        calls = [read, {"tool_name": name, "arguments": arguments, "output": "ok"}]
        yield json_lines(
            {"user_prompt": "See to ticket 7", "principal": {"role": "staff"}, "tool_calls": calls}
        )


def run(data: bytes) -> None:
    traces = [trace for trace in read_traces(BytesIO(data)) if isinstance(trace, AgentTrace)]
    try:
        report = replayed(traces, _POLICIES[len(data) % 2], attacks=1)
    except InputError:
        return
    written = {}
    for name in ("console", "json", "junit", "html"):
        write_replay_report(report, name, stream := BytesIO(), show_all=True)
        written[name] = stream.getvalue().decode()
    assert json.loads(written["json"])
    fromstring(written["junit"])
    assert_no_control_characters(written["console"])
    Policy.from_file(saved("suggested.yaml", "\n".join(words.suggested_policy(report, None)).encode()))
