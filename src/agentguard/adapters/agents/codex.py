"""Codex rollouts: the files under ~/.codex/sessions."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from agentguard.adapters.agents.common import (
    built,
    coding_builder,
    embedded_object,
    exit_error,
    mcp_output,
    milliseconds,
    text_of,
)
from agentguard.adapters.fields import as_text, count, mapping, number, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.tool_schemas import define_tools
from agentguard.adapters.usage import read_usage
from agentguard.detect.static.code.nested_calls import NestedCall, nested_calls
from agentguard.errors import LimitExceededError
from agentguard.models import AgentTrace

# These repeat a response item, or only describe the state of the interface.
_QUIET_RECORDS = ("compacted", "world_state", "inter_agent_communication_metadata", "token_usage_record")
_QUIET_ITEMS = ("reasoning", "ghost_snapshot", "compaction", "compaction_summary")
_QUIET_EVENTS = (
    *("agent_", "collab_", "context_compacted", "entered_review", "exited_review", "error", "warning"),
    *("guardian_", "image_generation_", "item_", "sub_agent_", "task_", "thread_", "turn_", "undo_"),
    *("view_image_", "dynamic_tool_call_request", "stream_error", "plan_update"),
)
_END_EVENTS = ("exec_command_end", "patch_apply_end", "mcp_tool_call_end", "dynamic_tool_call_response")
_ENDS_BY_ITEM = {
    "CommandExecution": "exec_command_end",
    "FileChange": "patch_apply_end",
    "McpToolCall": "mcp_tool_call_end",
    "DynamicToolCall": "dynamic_tool_call_response",
}
_OTHER_TOOL_ITEMS = {"ImageView": ("view_image", "path"), "Extension": ("extension", "query")}
_QUIET_TURN_ITEMS = (
    *("UserMessage", "AgentMessage", "Reasoning", "Plan", "HookPrompt", "ContextCompaction", "WebSearch"),
    *("ImageGeneration", "CollabAgentToolCall", "SubAgentActivity", "EnteredReviewMode", "ExitedReviewMode"),
)
# Codex sends its own context in the user's role, wrapped in a tag.
_HARNESS_TAG = r"<([a-z]+(?:_[a-z]+)+|skill)[ >]"
_INSTRUCTION_TAGS = ("environment_context", "turn_aborted")
_INSTRUCTIONS_WRAPPER = r"(?m)^</?(?:INSTRUCTIONS|user_instructions)>$"
_OUTPUT_HEADER = r"(?m)^(?:Wall time:? ([\d.]+) seconds|(?:Process exited with code|Exit code:) (\d+))$"


class RolloutReader:
    def __init__(self) -> None:
        self._start()

    def _start(self) -> None:
        self._builder = coding_builder("codex")
        self._delegated = False
        self._calls: set[str] = set()
        self._ends: dict[str, Json] = {}
        self._unechoed: str | None = None  # the kind of record that last gave a prompt
        self._total_usage: Any = None
        self._scripted: list[NestedCall] = []  # in the last script, and not yet seen to end

    def feed(self, record: Record) -> Iterator[AgentTrace]:
        data, kind = record.data, string(record.data, "type")
        payload = mapping(data, "payload")
        # A forked session repeats its parent's header straight after its own.
        if kind == "session_meta" and self._builder.trace.final_response is not None:
            yield from self.finish()
            self._start()
        builder = self._builder
        builder.at(record, seconds(data.get("timestamp")))
        if kind in ("session_meta", "turn_context"):
            self._context(payload)
        elif kind == "response_item":
            self._item(payload, "/payload")
        elif kind == "event_msg":
            self._event(payload)
        elif "payload" not in data and kind:  # the first rollouts held bare items
            self._item(data, "")
        elif "instructions" in data:
            self._context(data)
        elif kind in _QUIET_RECORDS or "record_type" in data:
            builder.pass_over()
        else:
            builder.unknown(kind)

    def finish(self) -> Iterator[AgentTrace]:
        return built(self._builder)

    def _context(self, payload: Json) -> None:
        builder, trace = self._builder, self._builder.trace
        trace.session_id = trace.session_id or string(payload, "id", "/payload")
        trace.workspace = trace.workspace or string(payload, "cwd", "/payload")
        self._delegated = self._delegated or "subagent" in embedded_object(payload.get("source"))
        for key in ("base_instructions", "instructions"):
            builder.system(text_of(payload.get(key), f"/payload/{key}"), f"/payload/{key}")
        if isinstance(payload.get("dynamic_tools"), list):
            define_tools(builder, payload, "dynamic_tools", "/payload", partial=True)

    def _item(self, item: Json, origin: str) -> None:
        builder, kind = self._builder, string(item, "type", origin)
        if kind == "message":
            self._message(item, origin)
        elif kind == "agent_message":
            builder.document(text_of(item.get("content"), origin), origin, item.get("author"))
        elif kind == "additional_tools":
            define_tools(builder, item, "tools", origin, partial=True)
        elif kind.endswith("_call"):
            self._call(kind, item, origin)
        elif kind.endswith("_output") or kind == "tool_result":
            self._output(item, origin)
        elif kind not in _QUIET_ITEMS:
            builder.unknown(kind, "response items")

    def _message(self, item: Json, origin: str) -> None:
        builder, role, content = self._builder, item.get("role"), item.get("content")
        origin += "/content"
        if role == "assistant":
            self._unechoed = None
            builder.assistant(text_of(content, origin), origin)
        elif role != "user":
            builder.system(text_of(content, origin), origin)
        else:
            parts = content if isinstance(content, list) else [content]
            texts = (text_of(part, origin) for part in parts)
            typed = [text for text in texts if text and not self._harness_text(text, origin)]
            self._prompt("\n".join(typed), origin, "item")

    def _harness_text(self, text: str, origin: str) -> bool:
        tag = re.match(_HARNESS_TAG, text.lstrip())
        if text.startswith(("# AGENTS.md instructions", "<user_instructions>")):
            # Codex's own tags would read as a forged turn.
            self._builder.instructions(re.sub(_INSTRUCTIONS_WRAPPER, "", text), origin, "AGENTS.md")
        elif tag and tag[1] in _INSTRUCTION_TAGS:
            self._builder.system(text, origin)
        elif tag and text.rstrip().endswith(f"</{tag[1]}>"):
            self._builder.document(text, origin, tag[1])
        else:
            return re.fullmatch(r"</?image[^<>]*>", text) is not None
        return True

    def _prompt(self, text: str, origin: str, channel: str) -> None:
        """A prompt is logged twice, as an item and as an event, in either order."""
        if not text:
            return
        if self._unechoed not in (None, channel):
            self._unechoed = None
            return
        self._unechoed = channel
        (self._builder.system if self._delegated else self._builder.user)(text, origin)

    def _call(self, kind: str, item: Json, origin: str) -> None:
        self._unechoed = None
        name = item.get("name") or mapping(item, "function", origin).get("name") or kind.removesuffix("_call")
        key = next((key for key in ("arguments", "input", "action") if key in item), "revised_prompt")
        call_id, freeform = item.get("call_id") or item.get("id"), key in ("input", "revised_prompt")
        self._calls.add(as_text(call_id))
        if name == "exec" and isinstance(script := item.get(key), str):
            with suppress(LimitExceededError):  # the rules report it
                self._scripted = [call for call in nested_calls(script) if call.is_exact]
        self._builder.call(
            name,
            item.get(key),
            f"{origin}/{key}",
            call_id=call_id,
            freeform=freeform,
            namespace=item.get("namespace"),
        )

    def _output(self, item: Json, origin: str) -> None:
        key = next((key for key in ("result", "tools") if key in item), "output")
        output, call_id = item.get(key), item.get("call_id")
        if key == "tools":
            define_tools(self._builder, item, key, origin, partial=True)
            output = None
        elif isinstance(output, list):
            output = text_of(output, f"{origin}/{key}")
        output, code, latency = _unwrapped(output)
        end = self._ends.pop(as_text(call_id), {})
        self._builder.result(
            output,
            f"{origin}/{key}",
            call_id=call_id,
            name=item.get("name"),
            error=exit_error(code) or _failure(end),
            latency_ms=_duration(end) if latency is None else latency,
        )

    def _event(self, event: Json) -> None:
        builder, kind = self._builder, string(event, "type", "/payload")
        if kind == "user_message":
            self._prompt(string(event, "message", "/payload"), "/payload/message", "event")
        elif kind == "token_count":
            self._usage(mapping(event, "info", "/payload"))
        elif kind in _END_EVENTS:
            self._end(kind, event, "/payload")
        elif kind == "web_search_end":
            for index, found in enumerate(objects(event, "results", "/payload")):
                builder.document(as_text(found), f"/payload/results/{index}", found.get("url"))
        elif kind == "item_completed":
            self._completed(mapping(event, "item", "/payload"))
        elif kind.startswith(_QUIET_EVENTS) or kind.endswith("_begin"):
            builder.pass_over()
        else:
            builder.unknown(kind, "events")

    def _completed(self, item: Json) -> None:
        """Newer versions log these in place of the `_end` events."""
        kind = string(item, "type", "/payload/item")
        if kind in _ENDS_BY_ITEM:
            self._end(_ENDS_BY_ITEM[kind], {"call_id": item.get("id")} | item, "/payload/item")
        elif kind in _QUIET_TURN_ITEMS or as_text(item.get("id")) in self._calls:
            self._builder.pass_over()
        elif kind in _OTHER_TOOL_ITEMS:
            name, key = _OTHER_TOOL_ITEMS[kind]
            position = self._builder.call(item.get("kind") or name, {key: item.get(key)}, "/payload/item")
            self._builder.answer(position, item.get("results") or "", "/payload/item")
        else:
            self._builder.unknown(kind, "items")

    def _usage(self, info: Json) -> None:
        used = mapping(info, "last_token_usage", "/payload/info")
        # The count is sent again, unchanged, whenever rate limits are refreshed.
        if used and info.get("total_token_usage", used) != self._total_usage:
            self._total_usage = info.get("total_token_usage", used)
            self._builder.assistant("", "/payload/info", read_usage(used))

    def _end(self, kind: str, event: Json, origin: str) -> None:
        """It repeats a result, unless the call was made from a script and so has no response item."""
        call_id = as_text(event.get("call_id"))
        if call_id in self._calls:
            self._ends[call_id] = event
            return
        if event.get("source") == "user_shell":
            return
        name, arguments, output = _scripted_call(kind, event)
        if arguments in ({"command": None}, {"changes": None}):
            arguments = None
        if self._was_in_script(name, arguments):
            self._builder.pass_over()
            return
        position = self._builder.call(
            name, arguments, f"{origin}/invocation" if "invocation" in event else origin, call_id=call_id
        )
        self._builder.answer(
            position, output or "", origin, error=_failure(event), latency_ms=_duration(event)
        )

    def _was_in_script(self, name: str, arguments: Any) -> bool:
        """The rules find the calls that a script spells out, and must not count them twice."""
        if name == "exec_command" and arguments and isinstance(words := arguments["command"], list):
            arguments = {"cmd": words[-1]} if len(words) == 3 and words[1] in ("-c", "-lc") else None
        for call in self._scripted:
            given = call.arguments if isinstance(call.arguments, dict) else {}
            is_same = isinstance(arguments, dict) and arguments.items() <= given.items()
            if call.name == name and (is_same or (name == "apply_patch" and not given)):
                self._scripted.remove(call)
                return True
        return False


def _scripted_call(kind: str, event: Json) -> tuple[str, Any, Any]:
    if kind == "exec_command_end":
        return "exec_command", {"command": event.get("command")}, event.get("aggregated_output")
    if kind == "patch_apply_end":
        return "apply_patch", {"changes": event.get("changes")}, event.get("stdout")
    if kind == "dynamic_tool_call_response":
        return string(event, "tool", "/payload"), event.get("arguments"), event.get("content_items")
    call, result = mapping(event, "invocation", "/payload") or event, mapping(event, "result", "/payload")
    name = f"mcp__{call.get('server')}__{call.get('tool')}"
    return name, call.get("arguments"), mcp_output(mapping(result, "Ok", "/payload/result") or result) or None


def _unwrapped(output: Any) -> tuple[Any, Any, float | None]:
    """A shell's output, exit code and run time. Neither wrapper's time includes waiting for approval."""
    wrapper = embedded_object(output)
    if wrapper.keys() == {"output", "metadata"}:
        facts = embedded_object(wrapper["metadata"])
        return wrapper["output"], facts.get("exit_code"), milliseconds(facts.get("duration_seconds"))
    if not isinstance(output, str) or not output.startswith(("Chunk ID:", "Exit code:", "Wall time")):
        return output, None, None
    header, marker, body = output.partition("\nOutput:\n")
    wall_time = code = None
    for found in re.finditer(_OUTPUT_HEADER, header):
        wall_time, code = found[1] or wall_time, found[2] or code
    # The header's chunk id is random, and would make every repeated call look like progress.
    return body if marker else output, code, milliseconds(wall_time)


def _failure(end: Json) -> Any:
    result = embedded_object(end.get("result"))
    failed = end.get("success") is False or embedded_object(result.get("Ok")).get("isError") is True
    return result.get("Err") or exit_error(end.get("exit_code")) or failed


def _duration(end: Json) -> float | None:
    duration = embedded_object(end.get("duration"))
    whole = number(duration.get("secs"))
    return None if whole is None else milliseconds(whole + count(duration.get("nanos")) / 1e9)
