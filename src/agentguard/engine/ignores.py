"""Applies a policy's `ignore` entries to findings."""

from collections.abc import Sequence
from typing import Any, cast

from agentguard.engine.policy_format import Ignore
from agentguard.evaluators import Inspection, Rule
from agentguard.models import Finding, ToolRequest


def is_ignored(
    entries: Sequence[Ignore], finding: Finding, rule: Rule | None, seen: Inspection[Any] | None
) -> bool:
    """`seen` is the event that has the finding. Expiry is decided now, so a loaded policy cannot go stale."""
    entries = [entry for entry in entries if entry.covers(finding) and not entry.has_expired()]
    if any(entry.command is None and entry.host is None for entry in entries):
        return True
    if not (entries and rule and seen and type(seen.event) is ToolRequest):
        return False
    from agentguard.evaluators.access.exemptions import is_exempt

    commands = tuple(entry.command for entry in entries if entry.command)
    hosts = tuple(entry.host for entry in entries if entry.host)
    try:
        return is_exempt(cast("Inspection[ToolRequest]", seen), rule, finding, commands, hosts)
    except Exception:  # a check never raises, and the finding stands
        return False
