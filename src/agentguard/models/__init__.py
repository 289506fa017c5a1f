"""Events, traces, findings, verdicts and settings: plain values with no behaviour of note."""

from agentguard.models.choice import Choice
from agentguard.models.events import (
    AssistantMessage,
    Document,
    Event,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    Usage,
    UserMessage,
)
from agentguard.models.finding import CHECK_FAILED, Confidence, Evidence, Finding, Location, Severity, Span
from agentguard.models.settings import (
    After,
    ArgumentKind,
    ArgumentSettings,
    Effect,
    Profile,
    Statement,
    ToolSettings,
    Trust,
    UntrustedFlows,
)
from agentguard.models.trace import AgentTrace, CallMark, ResultMark, TimelineEntry, ToolCall
from agentguard.models.verdict import Action, Verdict

__all__ = [
    "CHECK_FAILED",
    "Action",
    "After",
    "AgentTrace",
    "ArgumentKind",
    "ArgumentSettings",
    "AssistantMessage",
    "CallMark",
    "Choice",
    "Confidence",
    "Document",
    "Effect",
    "Event",
    "Evidence",
    "Finding",
    "Location",
    "Profile",
    "ResultMark",
    "Severity",
    "Span",
    "Statement",
    "SystemPrompt",
    "TimelineEntry",
    "ToolCall",
    "ToolDefinition",
    "ToolRequest",
    "ToolResult",
    "ToolSettings",
    "Trust",
    "UntrustedFlows",
    "Usage",
    "UserMessage",
    "Verdict",
]
