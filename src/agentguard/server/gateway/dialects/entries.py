"""The messages and tools of a body, read in every way that a model server might read them."""

from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, objects, wrong_type
from agentguard.adapters.format import Json
from agentguard.adapters.providers.messages import read_message
from agentguard.adapters.providers.openai_responses import AGENT_MESSAGE, read_item
from agentguard.adapters.tool_schemas import define_tools
from agentguard.server.middleware.errors import bad_request

# The audit's readers tell formats apart by these, and then skip the fields of the other formats.
_FORMAT_KEYS = frozenset({"type", "parts"})
_NESTING_KEYS = frozenset(
    {"messages", "system", "instructions", "content", "output", "tool_calls", "function"}
)
_CHECKED_KEYS = _NESTING_KEYS | {"input", "role", "type", "text", "arguments", "name", "tools", "thinking"}


def read_history(builder: TraceBuilder, body: Json, key: str) -> None:
    entries = body.get(key)
    if not isinstance(entries, list):
        raise wrong_type(key, "a list", entries)
    for index, entry in enumerate(entries):
        read_entry(builder, entry, f"/{key}/{index}")


def read_entry(builder: TraceBuilder, entry: Any, origin: str) -> None:
    if isinstance(entry, dict) and not _FORMAT_KEYS.isdisjoint(entry):
        if entry.get("type") not in (None, "message"):
            read_item(builder, entry, origin)
            is_read = entry["type"] == AGENT_MESSAGE and "role" not in entry
            if not ((entry.get("content") and not is_read) or entry.get("tool_calls")):
                return
        entry = {key: value for key, value in entry.items() if key not in _FORMAT_KEYS}
    read_message(builder, entry, origin)


def read_tools(builder: TraceBuilder, body: Json) -> None:
    """The model also reads what a namespace or a hosted server says about its tools."""
    if body.get("tools") is None:
        return
    define_tools(builder, body, "tools", "")
    for index, tool in enumerate(objects(body, "tools")):
        if text := tool.get("description" if "tools" in tool else "server_description"):
            name = as_text(tool.get("name") or tool.get("server_label"))
            builder.definition(f"{name}.*", text, None, f"/tools/{index}", partial=True)


def refuse_other_case(body: Json) -> None:
    """A server written in Go, such as Ollama, takes `Content` for `content`."""
    waiting = [body, *body["input"]] if isinstance(body.get("input"), list) else [body]
    for holder in waiting:
        for key, value in holder.items() if isinstance(holder, dict) else ():
            if key in _NESTING_KEYS:
                if type(value) is not str:
                    waiting += value if isinstance(value, list) else [value]
            elif key not in _CHECKED_KEYS and (known := key.casefold()) in _CHECKED_KEYS:
                raise bad_request(f"Write the field `{known}` in lower case.", known)
