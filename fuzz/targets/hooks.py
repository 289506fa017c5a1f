"""Whatever a coding agent sends, the hook answers in JSON, logs it readably, and still stops a later attack.

An input is the agent's name on the first line, then an event on each line.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress

from agentguard.errors import InputError
from agentguard.integrations.hooks.agents import BEFORE_CALL, Agent
from agentguard.integrations.hooks.clients import CLIENTS
from agentguard.integrations.hooks.event import read_event
from benchmarks.hostile.checks import OVERRIDE, SECRET
from fuzz.support import assert_no_control_characters, empty_home, json_lines, run_command

_SESSION = {"session_id": "s", "cwd": "/srv/app"}
_WIPE = {"tool_input": {"command": "rm -rf /srv/data"}}
_OWN_FIELDS = {
    Agent.CURSOR: {"cursor_version": "2", "content": OVERRIDE, "text": "Done.", "error_message": "No."},
    Agent.COPILOT_CLI: {"timestamp": 1, "sessionId": "s"},
    Agent.GEMINI_CLI: {"prompt_response": "Done."},
}
_MOST_EVENTS = 4


def seeds() -> Iterator[bytes]:
    for tool, given, result in (
        (None, {"command": "git push -f"}, f"key={SECRET}"),
        ("Read", {"file_path": "/srv/app/a.md"}, {"content": [{"type": "text", "text": OVERRIDE}]}),
        ("Skill", {"skill": "a", "patchText": "*** Begin Patch\n*** Delete File: a\n*** End Patch"}, "[1]"),
    ):
        for agent, client in CLIENTS.items():
            fields = {"tool_name": tool or client.shell, "tool_input": given, "tool_response": result}
            fields |= _SESSION | {"tool_use_id": "1", "prompt": "/a Hi", "last_assistant_message": "Done."}
            events = [client.payload(name, fields) | _OWN_FIELDS.get(agent, {}) for name in client.events]
            yield json_lines(agent, *events[2:4])
            if tool is None:
                yield from (json_lines(agent, *part) for part in (events[:2], events[4:]))


def run(data: bytes) -> None:
    name, *payloads = data.split(b"\n")
    agent = next((agent for agent in Agent if agent.encode() in name), Agent.CLAUDE_CODE)
    client = CLIENTS[agent]
    with empty_home():
        for payload in payloads[:_MOST_EVENTS]:
            if not _names_a_real_folder(payload, agent):
                result = run_command("hook", "--agent", agent, stdin=payload)
                assert result.exit_code in (0, 2)
                assert isinstance(json.loads(result.stdout or "{}"), dict)
                assert_no_control_characters(result.stderr)
        attack = client.payload(client.name_of(BEFORE_CALL), _SESSION | _WIPE | {"tool_name": client.shell})
        assert "AG-003-B" in run_command("hook", "--agent", agent, stdin=json_lines(attack)).stdout
        for arguments in (["log"], ["allow", "--list"]):
            result = run_command(*arguments)
            assert result.exit_code == 0, result.output
            assert_no_control_characters(result.output)


def _names_a_real_folder(payload: bytes, agent: Agent) -> bool:
    """The hook would scan it."""
    with suppress(InputError):
        return os.path.isdir(read_event(payload, agent).cwd or "")  # noqa: PTH112  (never raises)
    return False
