"""The exception tree.

AgentGuardError
├── InputError                   the user's file or argument is wrong
│   ├── TraceError
│   └── PolicyError
├── LimitExceededError           input is past a documented limit
├── MissingExtraError            an optional dependency is not installed
├── ProviderError                a model, vendor or cluster failed
└── AgentGuardBlockedException   a deliberate block
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from agentguard.models import Finding, Verdict


class AgentGuardError(Exception):
    """Base of everything that AgentGuard raises on purpose."""


class InputError(AgentGuardError, ValueError):
    """Something the user supplied is wrong. The message gives the cause and the remedy."""

    def __init__(self, message: str, source: str | None = None, line: int | None = None) -> None:
        super().__init__(message, source, line)
        self.message = message
        self.source = source
        self.line = line

    def __str__(self) -> str:
        if self.source is None:
            return f"line {self.line}: {self.message}" if self.line else self.message
        where = f"{self.source}:{self.line}" if self.line else self.source
        return f"{where}: {self.message}"


class TraceError(InputError):
    """A trace cannot be read."""


class PolicyError(InputError):
    """A policy, or a file that it names, cannot be used."""


class LimitExceededError(AgentGuardError):
    """Input is past a documented limit on size or nesting."""


class MissingExtraError(AgentGuardError, ImportError):
    """A feature needs an optional dependency."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(
            f'{feature} needs the "{extra}" extra. In a clone of AgentGuard, run `pip install ".[{extra}]"`. '
            f'For a wheel, run `pip install "FILE.whl[{extra}]"`, '
            f'and for a git URL `pip install "agentguard[{extra}] @ git+URL"`.'
        )


class ProviderError(AgentGuardError):
    """A model, vendor or cluster failed."""


class AgentGuardBlockedException(AgentGuardError):
    """The policy stopped a call or a message."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict.reason)
        self.verdict = verdict

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.verdict.findings

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.verdict,)
