"""What the tests of `agentguard allow` and `agentguard log` share."""

import json
import re

from click.testing import CliRunner

from agentguard.cli import main

DENYING = {"tools": {"Bash": {"arguments": {"command": {"deny": ["make deploy"]}}}}}


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=stdin)


def call(command="make deploy", /, *, cwd="/srv/app", tool="Bash", **arguments):
    fields = {"session_id": "s", "cwd": cwd, "hook_event_name": "PreToolUse", "tool_name": tool}
    return fields | {"tool_input": {"command": command, **arguments}}


def hook(event, *flags):
    result = run("hook", "--policy", "policy.yaml", *flags, stdin=json.dumps(event))
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout or "{}")


def outcome(answer):
    return answer.get("hookSpecificOutput", {}).get("permissionDecision", "pass")


def id_in(answer):
    found = re.search(r"agentguard allow (ag-[0-9a-f]{8})", json.dumps(answer))
    return found and found[1]


def logged(*arguments):
    result = run("log", "--format", "json", *arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)
