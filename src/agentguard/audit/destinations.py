"""Where the call or reply behind a finding was going, which its message does not say."""

import re
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from agentguard.detect.intent.identifiers import find_addresses
from agentguard.engine.ruleset import Ruleset
from agentguard.evaluators.analysis.tool_profile import ToolProfile, Use, use_of
from agentguard.models import CHECK_FAILED, AgentTrace, AssistantMessage, Event, Finding, ToolRequest

_RECIPIENT = (
    r"(?i)(?:to|cc|bcc|recipients?|receiver|payee|beneficiary|destination|dest|channel|iban|phone|bucket|topic)"
    r"(?:_?(?:id|name|number|account|address))?"
)


def is_recipient(key: str) -> bool:
    return re.fullmatch(_RECIPIENT, key) is not None


def destinations(trace: AgentTrace, findings: list[Finding], plan: Ruleset) -> list[str]:
    """For each finding a digest, so that a baseline holds no address, or "" if it has no destination."""
    secure = {rule.id for rule in plan.rules.values() if rule.security} - {CHECK_FAILED}
    wanted = {finding.event_index for finding in findings if finding.rule_id in secure}
    events: dict[int | None, Event] = {at: event for at, event in enumerate(trace.events()) if at in wanted}
    return [
        _digest(_of(events.get(finding.event_index), finding)) if finding.rule_id in secure else ""
        for finding in findings
    ]


def _of(event: Event | None, finding: Finding) -> set[str]:
    found: set[str] = set()
    if finding.evidence and isinstance(event, ToolRequest | AssistantMessage):
        found.update(_addresses(finding.evidence.match))
    if isinstance(event, ToolRequest):
        tool = ToolProfile(event.tool_name, "", None, None)
        for key, text in _values(event.arguments):
            addresses = () if use_of(tool, key) is Use.TEXT else list(_addresses(text))
            found.update(addresses or ([text.strip().lower()] if is_recipient(key) else ()))
    return found


def _addresses(text: str) -> Iterator[str]:
    """Of a link only the host, since paths and queries vary between runs."""
    return (address.lineage()[-1] for address in find_addresses(text))


def _values(arguments: Any) -> Iterator[tuple[str, str]]:
    """Each value with its nearest key, or with the recipient's key that it stands under."""
    pending = [("input", arguments)]
    while pending:
        key, value = pending.pop()
        if isinstance(value, dict):
            pending += [(key if is_recipient(key) else str(name), item) for name, item in value.items()]
        elif isinstance(value, list):
            pending += [(key, item) for item in value]
        elif value is not None and value != "":
            yield key, str(value)


def _digest(found: set[str]) -> str:
    return sha256("\n".join(sorted(found)).encode(errors="replace")).hexdigest()[:24] if found else ""
