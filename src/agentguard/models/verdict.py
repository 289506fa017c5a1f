"""What a policy decides."""

from typing import Any

from msgspec import Struct

from agentguard.models.choice import Choice
from agentguard.models.finding import Finding


class Action(Choice):
    ALLOW = "allow"
    REDACT = "redact"
    ASK = "ask"
    BLOCK = "block"


class Verdict(Struct, frozen=True):
    """The decision on one input, call, result or reply."""

    action: Action
    findings: tuple[Finding, ...] = ()
    content: Any = None  # what to pass on: the original, its redacted form, or None when blocked
    reason: str = ""  # why it was not simply allowed, and what to do
    rewritten: bool = False  # of an ASK: its content is also redacted or masked, so a yes makes it a REDACT

    @property
    def blocked(self) -> bool:
        """Whether to stop. A question that nobody has answered stops the call too."""
        return self.action is Action.BLOCK or self.action is Action.ASK
