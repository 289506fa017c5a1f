"""What `codex exec --json` prints."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.agents.common import built, coding_builder, exit_error, mcp_output
from agentguard.adapters.fields import as_text, mapping, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.usage import read_usage
from agentguard.models import AgentTrace

_QUIET_RECORDS = ("turn.started", "turn.failed", "item.updated", "error")
_QUIET_ITEMS = ("reasoning", "todo_list", "error", "agent_message")
# The field that is each kind of item's argument.
_ARGUMENTS = {
    "command_execution": "command",
    "file_change": "changes",
    "web_search": "query",
    "collab_tool_call": "prompt",
}


class CodexStreamReader:
    def __init__(self) -> None:
        self._builder = coding_builder("codex")
        self._started: dict[str, int] = {}

    def feed(self, record: Record) -> Iterator[AgentTrace]:
        data, kind = record.data, string(record.data, "type")
        if kind == "thread.started":
            yield from self.finish()
            self._builder, self._started = coding_builder("codex"), {}
            self._builder.trace.session_id = string(data, "thread_id")
        self._builder.at(record)
        if kind in ("item.started", "item.completed"):
            self._item(mapping(data, "item"), completed=kind == "item.completed")
        elif kind == "turn.completed":
            self._builder.assistant("", "/usage", read_usage(mapping(data, "usage")))
        elif kind not in (*_QUIET_RECORDS, "thread.started"):
            self._builder.unknown(kind)

    def finish(self) -> Iterator[AgentTrace]:
        return built(self._builder)

    def _item(self, item: Json, completed: bool) -> None:
        kind = string(item, "type", "/item")
        if kind in _ARGUMENTS or kind == "mcp_tool_call":
            self._call(kind, item, completed)
        elif completed and kind == "agent_message":
            self._builder.assistant(string(item, "text", "/item"), "/item/text")
        elif kind not in _QUIET_ITEMS:
            self._builder.unknown(kind, "items")

    def _call(self, kind: str, item: Json, completed: bool) -> None:
        if kind == "web_search" and not completed:
            return  # its query is not known yet
        item_id = as_text(item.get("id"))
        position = self._started.pop(item_id, None)
        output: Any = item.get("aggregated_output")
        if kind == "mcp_tool_call":
            name, arguments = f"mcp__{item.get('server')}__{item.get('tool')}", item.get("arguments")
            output = mcp_output(mapping(item, "result", "/item")) or None
        else:
            name, arguments = kind, {key: item[key] for key in item if key == _ARGUMENTS[kind]}
        if position is None:
            position = self._builder.call(name, arguments, "/item", call_id=item_id)
        if completed:
            failed = item.get("status") in ("failed", "declined")
            error = item.get("error") or exit_error(item.get("exit_code")) or failed
            self._builder.answer(position, output, "/item", error=error)
        else:
            self._started[item_id] = position
