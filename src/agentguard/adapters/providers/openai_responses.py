"""The items of OpenAI's Responses API, other than messages."""

from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import mapping, objects, string
from agentguard.adapters.format import Json
from agentguard.adapters.tool_schemas import add_tool, define_tools
from agentguard.models.content import readable

AGENT_MESSAGE = "agent_message"
_DEFINITIONS = ("mcp_list_tools", "additional_tools")
# An approved request comes again as an `mcp_call`.
_UNAUDITED = (
    *("reasoning", "reasoning_deadline", "compaction", "compaction_trigger"),
    *("current_time_reminder", "mcp_approval_request", "mcp_approval_response"),
)
_ARGUMENT_KEYS = ("arguments", "action", "operation")
_OUTPUT_KEYS = ("output", "outputs", "results", "result", "tools")
_BOOKKEEPING = (
    *("type", "id", "call_id", "status", "error", "caller", "created_by", "container_id"),
    *("execution", "fingerprint", "pending_safety_checks", *_OUTPUT_KEYS),
)


def as_reply(item: Any) -> Any:
    """In a reply, what one agent says to another is the model's own text."""
    if isinstance(item, dict) and item.get("type") == AGENT_MESSAGE:
        return {"role": "assistant", "content": item.get("content")}
    return item


def read_item(builder: TraceBuilder, item: Json, origin: str) -> None:
    kind = string(item, "type", origin)
    if kind.endswith("_call") or kind == "program":
        _read_call(builder, kind, item, origin)
    elif kind.endswith("_output"):
        output, key = _output(builder, item)
        call_id = item.get("call_id") or item.get("id")
        builder.result(output, f"{origin}/{key}", call_id=call_id, name=item.get("name"), error=_error(item))
        if key == "tools":
            define_tools(builder, item, "tools", origin, partial=True)
    elif kind in _DEFINITIONS:
        define_tools(builder, item, "tools", origin, partial=True)
    elif kind == "configuration_update":
        change = mapping(item, "tools", origin)
        for key in ("add", "replace"):
            for index, entry in enumerate(objects(change, key, f"{origin}/tools")):
                add_tool(builder, entry, f"{origin}/tools/{key}/{index}")
    elif kind == "item_reference":
        builder.notice("references to items that the provider stores")
    elif kind == AGENT_MESSAGE:  # from another agent, which may have read anything
        for index, part in enumerate(objects(item, "content", origin)):
            builder.document(
                string(part, "text", origin), f"{origin}/content/{index}/text", item.get("author")
            )
    elif kind in _UNAUDITED:
        builder.pass_over(item)
    else:
        builder.unknown(kind, "items", item, origin)


def _read_call(builder: TraceBuilder, kind: str, item: Json, origin: str) -> None:
    name, call_id = item.get("name") or kind.removesuffix("_call"), item.get("call_id") or item.get("id")
    namespace = item.get("namespace")
    if kind == "custom_tool_call":
        builder.call(name, item.get("input"), origin, call_id=call_id, freeform=True, namespace=namespace)
        return
    arguments = next((item[key] for key in _ARGUMENT_KEYS if item.get(key) is not None), None)
    if kind == "image_generation_call" or (arguments is None and "name" not in item):  # its action is a word
        arguments = {
            key: value for key, value in item.items() if key not in _BOOKKEEPING and value is not None
        }
    if kind == "mcp_call":
        builder.remote_tool(name, origin)
    position = builder.call(name, arguments, origin, call_id=call_id, namespace=namespace)
    if (
        not item.get("call_id") and kind != "function_call"
    ):  # the provider ran it, and the item holds the result
        output, key = (None, "result") if kind == "image_generation_call" else _output(builder, item)
        builder.answer(position, output, f"{origin}/{key}", error=_error(item))


def _output(builder: TraceBuilder, item: Json) -> tuple[Any, str]:
    key = next((key for key in _OUTPUT_KEYS if item.get(key) is not None), "output")
    return readable(item.get(key), builder.skip_media), key


def _error(item: Json) -> Any:
    return item.get("error") or item.get("status") == "failed"
