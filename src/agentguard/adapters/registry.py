"""Every trace format, in the order of detection: the more specific a test, the earlier it comes."""

from functools import cache

from agentguard.adapters import agents, frameworks, providers, telemetry
from agentguard.adapters.format import Format, Json
from agentguard.errors import InputError


def _is_native(record: Json) -> bool:
    if "agentguard_trace" in record:
        return True
    if "tool_calls" not in record or "role" in record:
        return False
    calls = record["tool_calls"]
    if isinstance(calls, list) and any(isinstance(call, dict) and "tool_name" in call for call in calls):
        return True
    # Other formats' messages and steps have `tool_calls` too.
    return record.keys().isdisjoint(("content", "type", "messages", "message", "source"))


def _is_agentdojo(record: Json) -> bool:
    return "suite_name" in record and "user_task_id" in record and "messages" in record


def _is_claude_code(record: Json) -> bool:
    kind = record.get("type")
    if kind in ("user", "assistant"):
        has_id = "sessionId" in record or "session_id" in record or "uuid" in record
        return has_id and isinstance(record.get("message"), dict)
    return (kind == "summary" and "leafUuid" in record) or kind in (
        "file-history-snapshot",
        "queue-operation",
    )


def _is_tool_list(record: Json) -> bool:
    tools = record.get("tools")
    is_bare = record.keys() <= {"tools", "nextCursor", "_meta"}
    return is_bare and isinstance(tools, list) and bool(tools) and all(isinstance(t, dict) for t in tools)


FORMATS: tuple[Format, ...] = (
    Format("agentguard-log", lambda record: "agentguard_log" in record, "event_log:EventLog", is_log=True),
    Format("native", _is_native, "native:read"),
    agents.CURSOR_STREAM,
    Format("claude-code", _is_claude_code, "agents.claude_code:ClaudeCodeLog", is_log=True),
    Format("agentdojo", _is_agentdojo, "agents.agentdojo:read"),
    *agents.FORMATS,
    *frameworks.FORMATS,
    *telemetry.FORMATS,
    *providers.FORMATS,
    Format("tool-list", _is_tool_list, "providers.exchange:read_tool_list"),
)


def format_names() -> list[str]:
    return sorted({entry.name for entry in FORMATS})


class Candidates:
    """The formats that a file may be in: all of them, or the shapes of the one that the user named."""

    def __init__(self, formats: tuple[Format, ...], named: bool) -> None:
        self._formats = formats
        self._alone = tuple(entry for entry in formats if not entry.is_log)
        self._named = named

    def detect(self, records: list[Json]) -> Format | None:
        return next((entry for entry in self._formats if any(map(entry.detect, records))), None)

    def forced(self, records: list[Json]) -> Format | None:
        """The named format, for records that do not look like it."""
        return self._formats[0] if self._named and records else None

    def detect_alone(self, record: Json) -> Format | None:
        for entry in self._alone:
            if entry.detect(record):
                return entry
        return None

    def forced_alone(self) -> Format | None:
        return self._alone[0] if self._named and self._alone else None


@cache
def candidates(name: str | None) -> Candidates:
    if name is None or name == "auto":
        return Candidates(FORMATS, named=False)
    if shapes := tuple(entry for entry in FORMATS if entry.name == name.lower()):
        return Candidates(shapes, named=True)
    from agentguard.files.validation import suggestion

    raise InputError(f"{name!r} is not a trace format. {suggestion(name, format_names())}")
