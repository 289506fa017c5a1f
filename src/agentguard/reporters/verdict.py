"""One live verdict, for the terminal or as JSON."""

from typing import IO

import msgspec

from agentguard.detect.secrets.redaction import redact, redact_value
from agentguard.models import Action, Verdict
from agentguard.reporters.console_report import show_evidence
from agentguard.reporters.screen import Screen

_STYLES = {Action.ALLOW: "good", Action.REDACT: "warning", Action.ASK: "warning", Action.BLOCK: "bad"}


def write_verdict(verdict: Verdict, format_name: str, stream: IO[bytes]) -> None:
    changed = redact_value(verdict.content) if verdict.action is Action.REDACT else None
    if format_name == "json":
        answer = {"action": verdict.action, "blocked": verdict.blocked, "findings": verdict.findings}
        stream.write(msgspec.json.format(msgspec.json.encode(answer | {"content": changed})) + b"\n")
        return
    screen = Screen(stream)
    for finding in verdict.findings:
        screen.paragraph(
            (finding.severity, finding.severity), (f" {finding.rule_id} ", "strong"), finding.message, hang=4
        )
        show_evidence(finding.evidence, finding.severity, screen)
        if finding.remedy:
            screen.paragraph(("Fix: ", "good"), finding.remedy, indent=4, hang=5)
        screen.line()
    if changed is not None:
        text = changed if isinstance(changed, str) else msgspec.json.encode(changed).decode()
        screen.paragraph(("Passed on as: ", "faint"), redact(text), hang=2)
    screen.line((verdict.action.upper(), _STYLES[verdict.action]))
