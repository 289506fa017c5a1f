"""What the readers of agents' logs share."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, number, wrong_type
from agentguard.adapters.format import Json, Record
from agentguard.files.json import parse_json
from agentguard.models import AgentTrace
from agentguard.models.content import readable


def coding_builder(agent_name: str, record: Record | None = None) -> TraceBuilder:
    builder = TraceBuilder(record)
    builder.trace.agent_name, builder.trace.profile = agent_name, "coding-agent"
    return builder


def built(builder: TraceBuilder) -> Iterator[AgentTrace]:
    """The trace, unless nothing at all was found."""
    if builder.trace.timeline or builder.trace.notices:
        yield builder.build()


def text_of(content: Any, origin: str) -> str:
    """Text, or the text in a list of parts. Images and the like have none.

    Unlike `models.content.text_of`, it skips the calls and results among the parts, which these readers
    make events of, and names the field that holds anything else.
    """
    if content is None or isinstance(content, str):
        return content or ""
    if not isinstance(content, list | dict):
        raise wrong_type(origin, "text or a list of parts", content)
    parts = content if isinstance(content, list) else [content]
    texts = (
        part.get("text", None if "type" in part else part) if isinstance(part, dict) else part
        for part in parts
    )
    return "\n".join(as_text(text) for text in texts if text)


def embedded_object(value: Any) -> Json:
    """An object that may be stored as JSON text. Anything else is empty."""
    if isinstance(value, str) and value.lstrip().startswith("{"):
        try:
            value = parse_json(value)
        except ValueError:
            return {}
    return value if isinstance(value, dict) else {}


def exit_error(code: Any) -> str | None:
    """Negative codes mean that the command is still running, or was never run."""
    status = number(code)
    return f"exit code {status:.0f}" if status is not None and status > 0 else None


def milliseconds(seconds: Any) -> float | None:
    measured = number(seconds)
    return number(measured * 1000) if measured is not None and measured >= 0 else None


def elapsed_ms(start: float | None, end: float | None) -> float | None:
    return None if start is None or end is None else milliseconds(round(end - start, 6))


def between(text: str, opening: str, closing: str) -> Iterator[str]:
    """Each stretch between two markers, in linear time. The last may be left open."""
    end = 0
    while (start := text.find(opening, end)) >= 0:
        start += len(opening)
        end = text.find(closing, start)
        if end < 0:
            yield text[start:]
            return
        yield text[start:end]
        end += len(closing)


def mcp_output(result: Json) -> Any:
    """An MCP tool result, as the proxy reads it."""
    if not isinstance(result.get("content"), list):
        return result
    return readable({key: result[key] for key in ("content", "structuredContent") if key in result})
