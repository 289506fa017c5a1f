"""`log` shows any file or names its broken lines, and `allow` lists whatever is among its stored calls."""

import json
from collections.abc import Iterator
from pathlib import Path

import msgspec

from agentguard.models import Severity
from agentguard.runtime.decisions.grants import Grants, stopped_call
from agentguard.runtime.decisions.record import LoggedFinding
from fuzz.support import ROOT, assert_no_control_characters, empty_home, json_lines, run_command

_FINDINGS = (LoggedFinding("AG-003-B", Severity.HIGH, "It deletes"),)
_CALL = {"id": "ag-1", "digest": "d", "time": "2030-01-01T00:00:00Z", "expires": "9999-12-31T23:59:59-23:00"}


def seeds() -> Iterator[bytes]:
    yield (log := (ROOT / "tests/stored/decisions-v1.jsonl").read_bytes())
    call = stopped_call(
        "a", {"command": "a"}, "/a", agent="a", policy="a", policy_file=None, findings=_FINDINGS
    )
    yield json_lines(msgspec.to_builtins(call) | _CALL)
    yield json_lines(json.loads(log.splitlines()[2]) | {"time": "0001-01-01T00:00:00+23:00"})
    yield from log.splitlines()


def run(data: bytes) -> None:
    with empty_home():
        Path("a.jsonl").write_bytes(data)
        shown = run_command("log", "a.jsonl", "--rule", "AG-003", "--until", "9999-12-31")
        assert_no_control_characters(shown.output)
        listed = run_command("log", "a.jsonl", "--format", "json")
        assert shown.exit_code == listed.exit_code in (0, 2)
        assert json.loads(listed.stdout) or listed.exit_code or not data.strip(), "passed in silence"
        (folder := Grants().folder).mkdir(parents=True)
        (folder / "d.ag-1.pending").write_bytes(data)
        result = run_command("allow", "--list")
        assert result.exit_code == 0
        assert_no_control_characters(result.output)
        assert run_command("allow", "--revoke", "ag-1").exit_code == (0 if "ag-1 " in result.output else 2)
