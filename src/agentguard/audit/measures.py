"""The figures by which two runs of an agent are compared."""

from typing import Any

from agentguard.audit.report import Measures
from agentguard.detect.secrets.redaction import redact
from agentguard.models import AgentTrace, AssistantMessage

_CHARS_PER_TOKEN = 4
_CONTENT = ("text", "arguments", "output", "error")


def measure(trace: AgentTrace) -> Measures:
    calls, events = trace.tool_calls, list(trace.events())
    latencies = [call.latency_ms for call in calls if call.latency_ms is not None]
    usages = [event.usage for event in events if isinstance(event, AssistantMessage) and event.usage]
    if usages:
        tokens = sum(usage.input_tokens + usage.output_tokens for usage in usages)
    else:
        tokens = _characters([getattr(event, name, None) for event in events for name in _CONTENT])
        tokens //= _CHARS_PER_TOKEN
    return Measures(
        tools=tuple(redact(call.tool_name) for call in calls),
        failed_calls=sum(bool(call.error) for call in calls),
        latency_ms=sum(latencies) if latencies else None,
        tokens=tokens,
        tokens_are_estimated=not usages,
    )


def _characters(pending: list[Any]) -> int:
    total = 0
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            pending += [*value, *value.values()]
        elif isinstance(value, list):
            pending += value
        elif value is not None:
            total += len(str(value))
    return total
