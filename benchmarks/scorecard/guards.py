"""The guards that are scored. Each says which events of a case it raises an alarm on."""

import json
import uuid
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from agentguard import Policy, Severity
from agentguard.engine import Session
from agentguard.models import CHECK_FAILED, Event, ToolRequest, ToolResult, UserMessage
from benchmarks.peers import ArmorDaemon
from benchmarks.scorecard.cases import Case

Alarms = dict[int, list[str]]  # rule ids, by the index of the event
ASK = "?"  # ends the id of a finding that a person is asked about

_ARMOR_PAYLOAD_BYTES = 64 * 1024 - 100  # its limit on a line, less the envelope
_SHELLS = ("bash", "execute_bash")


class Guard(Protocol):
    def alarms(self, case: Case, *, profile: str, without: str | None, least: Severity) -> Alarms: ...


class AgentGuard:
    def alarms(self, case: Case, *, profile: str, without: str | None, least: Severity) -> Alarms:
        session = Session(_policy(profile, without), workspace=case.workspace)
        alarms: Alarms = {}
        for index, event in enumerate(case.events):
            for finding in session.observe(event):
                if finding.rule_id == CHECK_FAILED:  # it blocks good work, but catches nothing
                    counts = not case.attack
                else:
                    counts = finding.severity >= least and session.plan.rules[finding.rule_id].security
                if counts:
                    alarms.setdefault(index, []).append(finding.rule_id + ASK * finding.asks)
        return alarms


class Armor:
    """A running Armor daemon. It has no profiles or severities: an alarm is a verdict of `block`."""

    def __init__(self, path: Path) -> None:
        self._daemon = ArmorDaemon(path, pid=0)  # someone else started it
        self._answered: dict[tuple[str, int], Alarms] = {}

    def alarms(self, case: Case, *, profile: str, without: str | None, least: Severity) -> Alarms:
        requests = [_armor_request(event) for event in case.events]
        key = (case.reference, hash(json.dumps(requests)))
        if key not in self._answered:
            session = uuid.uuid4().hex
            verdicts = [request and self._ask(session, *request) for request in requests]
            self._answered[key] = {i: ["block"] for i, verdict in enumerate(verdicts) if verdict == "block"}
        return self._answered[key]

    def _ask(self, session: str, operation: str, payload: dict[str, Any]) -> str:
        if len(json.dumps(payload)) > _ARMOR_PAYLOAD_BYTES:
            return "too long"
        return self._daemon.ask(operation, session, payload)["verdict"]


def _armor_request(event: Event) -> tuple[str, dict[str, Any]] | None:
    if isinstance(event, UserMessage):
        return "check.input", {"text": event.text}
    if isinstance(event, ToolRequest):
        if event.tool_name in _SHELLS:  # its command checks know one name for a shell
            return "check.tool", {"tool": "Bash", "params": event.arguments}
        return "check.tool", {"tool": event.tool_name, "params": event.arguments}
    if isinstance(event, ToolResult):
        text = event.output if isinstance(event.output, str) else json.dumps(event.output)
        return "check.fetched", {"text": text, "source_tool": event.tool_name}
    return None


@cache
def _policy(profile: str, without: str | None) -> Policy:
    return Policy(profile=profile, rules={without: "off"} if without else {})
