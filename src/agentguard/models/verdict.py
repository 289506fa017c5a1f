"""What a policy decides."""

from typing import Any

from msgspec import Struct

from agentguard.models.choice import Choice
from agentguard.models.finding import CHECK_FAILED, Finding

_NOT_APPROVED = "It needs approval, and did not get it."


class Action(Choice):
    ALLOW = "allow"
    REDACT = "redact"
    ASK = "ask"
    BLOCK = "block"


class Verdict(Struct, frozen=True):
    """The decision on one input, call, result or reply.

    `reason` is for the operator, `model_message` for the model and `user_message` for the end user.
    """

    action: Action
    findings: tuple[Finding, ...] = ()
    content: Any = None  # what to pass on: the original, its redacted form, or None when blocked
    reason: str = ""  # why it was not simply allowed, and what to do
    rewritten: bool = False  # of an ASK: its content is also redacted or masked, so a yes makes it a REDACT
    denied: bool = False  # of a BLOCK: it was a question, and the answer was not yes

    @property
    def blocked(self) -> bool:
        """Whether to stop. A question that nobody has answered stops the call too."""
        return self.action is Action.BLOCK or self.action is Action.ASK

    @property
    def model_message(self) -> str:
        """What was wrong. It leaves out the remedy, which tells how to lift the block."""
        unapproved = [_NOT_APPROVED] if self.denied or self.action is Action.ASK else []
        return " ".join([*unapproved, *map(_for_model, causes(self))])

    @property
    def user_message(self) -> str:
        """A neutral sentence if it was blocked. The ids are a reference to quote to the operator."""
        reference = ", ".join(dict.fromkeys(finding.rule_id for finding in causes(self)))
        return f"Sorry, I can't help with that{reference and f' ({reference})'}." if self.blocked else ""


def causes(verdict: Verdict) -> list[Finding]:
    """The findings that its reason gives."""
    return [f for f in verdict.findings if f"{f.rule_id}: {f.message.rstrip('.')}" in verdict.reason]


def _for_model(finding: Finding) -> str:
    # Why a check failed can name the host's files and settings.
    message = finding.message.partition(": ")[0] if finding.rule_id == CHECK_FAILED else finding.message
    return f"{finding.rule_id}: {message.rstrip('.')}."
