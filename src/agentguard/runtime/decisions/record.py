"""One line of the decision log."""

import time
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from agentguard.detect.secrets.redaction import redact
from agentguard.models import Action, Severity
from agentguard.models.json_value import well_formed
from agentguard.runtime.decisions import machine

DECISION_VERSION = 1
MAX_TEXT_CHARS = 500
MAX_FINDINGS = 20
_TARGET_KEYS = ("command", "cmd", "file_path", "filePath", "path", "url")

Act = Literal["allow", "redact", "ask", "block", "grant", "revoke"]
Moment = Annotated[datetime, Meta(tz=True)]


class LoggedFinding(Struct, frozen=True):
    rule: str
    severity: Severity
    message: str


class LoggedDecision(Struct, frozen=True, kw_only=True, omit_defaults=True):
    agentguard_decision: int
    time: Moment
    action: Act  # what was done
    user: str
    host: str
    repository: str | None = None
    workspace: str | None = None
    policy: str | None = None  # its hash; None if it could not be read
    agent: str | None = None
    session: str | None = None
    event: str | None = None
    tool: str | None = None
    target: str | None = None  # the command, path or URL of a call that has findings
    verdict: Action | None = None  # what the policy asked for, if that was not done
    monitor: bool = False
    approved: bool = False  # of a result: the person said yes to its call
    id: str | None = None  # for `agentguard allow`
    once: bool = False  # of a grant
    expires: Moment | None = None  # likewise
    findings: tuple[LoggedFinding, ...] = ()


def now() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)


def logged_text(text: str) -> str:
    """Secrets are masked before the cut, since half of one is no longer recognised."""
    text = redact(well_formed(text))
    return text if len(text) <= MAX_TEXT_CHARS else text[:MAX_TEXT_CHARS] + "…"


def target_of(arguments: Any) -> str | None:
    """What a call acts on. Its other arguments can hold a file's content, or a prompt for another agent."""
    values = map(arguments.get, _TARGET_KEYS) if isinstance(arguments, dict) else ()
    return next((value for value in values if isinstance(value, str)), None)


def decision(
    action: Act, workspace: str | None, findings: tuple[LoggedFinding, ...] = (), **fields: Any
) -> LoggedDecision:
    """One that is made now, on this machine."""
    fields |= {"user": machine.user(), "host": machine.host(), "workspace": workspace}
    fields["repository"] = machine.repository(workspace) if workspace else None
    fields |= {name: logged_text(value) for name, value in fields.items() if type(value) is str}
    return LoggedDecision(
        agentguard_decision=DECISION_VERSION,
        time=now(),
        action=action,
        findings=tuple(
            LoggedFinding(each.rule, each.severity, logged_text(each.message))
            for each in _each_rule_first(findings)[:MAX_FINDINGS]
        ),
        **fields,
    )


def _each_rule_first(findings: tuple[LoggedFinding, ...]) -> list[LoggedFinding]:
    """So that many findings of one rule cannot push another rule out of the line."""
    firsts = {each.rule: each for each in reversed(findings)}
    return sorted(dict.fromkeys(findings), key=lambda each: each != firsts[each.rule])
