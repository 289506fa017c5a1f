"""Audit, enforce and prove one security policy for LLM agents."""

from typing import TYPE_CHECKING

from agentguard._lazy import lazy_names
from agentguard._version import __version__

if TYPE_CHECKING:
    from agentguard.audit.evaluate import evaluate_trace
    from agentguard.engine import Policy
    from agentguard.errors import AgentGuardBlockedException, AgentGuardError
    from agentguard.models import AgentTrace, Finding, Severity, ToolCall, Verdict
    from agentguard.runtime.guard import AgentGuardRuntime
    from agentguard.runtime.options import ApprovalRequest, RuntimeMode
    from agentguard.runtime.principal import acting_for

__all__ = [
    "AgentGuardBlockedException",
    "AgentGuardError",
    "AgentGuardRuntime",
    "AgentTrace",
    "ApprovalRequest",
    "Finding",
    "Policy",
    "RuntimeMode",
    "Severity",
    "ToolCall",
    "Verdict",
    "__version__",
    "acting_for",
    "evaluate_trace",
]

_HOMES = {
    "errors": ("AgentGuardBlockedException", "AgentGuardError"),
    "models": ("AgentTrace", "Finding", "Severity", "ToolCall", "Verdict"),
    "engine": ("Policy",),
    "audit.evaluate": ("evaluate_trace",),
    "runtime.guard": ("AgentGuardRuntime",),
    "runtime.options": ("ApprovalRequest", "RuntimeMode"),
    "runtime.principal": ("acting_for",),
}

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_names(globals(), _HOMES)
