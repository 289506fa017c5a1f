"""OpenAI Chat Completions."""

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import mapping, objects
from agentguard.adapters.format import Json
from agentguard.models.content import readable

TOOL_ROLES = ("tool", "function", "ipython")


def read_calls(builder: TraceBuilder, message: Json, origin: str) -> None:
    for index, call in enumerate(objects(message, "tool_calls", origin)):
        here = f"{origin}/tool_calls/{index}"
        if custom := mapping(call, "custom", here):
            name, text = custom.get("name", ""), custom.get("input")
            builder.call(name, text, f"{here}/custom", call_id=call.get("id"), freeform=True)
        elif function := mapping(call, "function", here):
            name, arguments = function.get("name", ""), function.get("arguments")
            builder.call(name, arguments, f"{here}/function", call_id=call.get("id"))
        else:  # frameworks flatten the call
            name = call.get("name") or call.get("tool_name", "")
            builder.call(name, call.get("arguments", call.get("args")), here, call_id=call.get("id"))
    if legacy := mapping(message, "function_call", origin):
        builder.call(legacy.get("name", ""), legacy.get("arguments"), f"{origin}/function_call")


def read_result(builder: TraceBuilder, message: Json, origin: str) -> None:
    failed = message.get("is_error") is True or message.get("status") == "error"
    builder.result(
        readable(message.get("content"), builder.skip_media),
        f"{origin}/content",
        call_id=message.get("tool_call_id"),
        name=message.get("name") or message.get("tool_name"),
        error=message.get("error") or failed,
    )
