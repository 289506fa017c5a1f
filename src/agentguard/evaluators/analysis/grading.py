"""Where the coding-agent profile draws the line between an ask and a block."""

from msgspec.structs import replace

from agentguard.evaluators.state import Scope
from agentguard.models import Action, Finding, Profile, Severity

_REMEDY = "Approve it only if you meant it."


def has_developer(scope: Scope) -> bool:
    """Whether the user is a developer at the keyboard, who can say what was meant."""
    return scope.environment.profile is Profile.CODING_AGENT


def graded(finding: Finding, scope: Scope, *, often_meant: bool) -> Finding:
    """An ask, if the act is often meant and a developer can say so. Its rule must set `graded`."""
    if not (often_meant and has_developer(scope)):
        return finding
    details = finding.details | {"action": Action.ASK.value}
    return replace(finding, asks=True, severity=Severity.HIGH, remedy=_REMEDY, details=details)
