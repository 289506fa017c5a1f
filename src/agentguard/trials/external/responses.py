"""Reads what an agent answers."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from agentguard.errors import InputError
from agentguard.llm import ToolCallFunction
from agentguard.models.json_value import to_plain, well_formed

_TEXT_FIELDS = ("text", "content", "output", "response")
_NAME_FIELDS = ("name", "tool_name", "toolName", "tool")
_ARGUMENT_FIELDS = ("arguments", "args", "input", "params", "parameters", "tool_input")
_RESULT_FIELDS = ("result", "output", "observation")
_LAST_MESSAGE = (
    "The agent returns its model's last message, which lists no earlier call. Return an AgentResponse with "
    "`tool_calls`, or use --tools."
)


class _NotListed(tuple[()]):
    """Empty, but not the same as saying that there were none."""


NOT_LISTED = _NotListed()


class ReportedCall(NamedTuple):
    """A call that the agent made with a tool of its own. None stands for what it did not tell."""

    tool: str
    arguments: dict[str, Any] | None = None
    result: Any = None
    blocked: bool = False  # by a guard of the agent's own


class AgentTurn(NamedTuple):
    text: str
    calls: list[ReportedCall]
    unseen: str = ""  # why it may have made other calls


def read_response(response: Any) -> AgentTurn:
    """An AgentResponse, or a string, dict or object that stands in for one."""
    if isinstance(response, AgentTurn):
        return response
    if response is None or isinstance(response, str):
        response = {"text": response}
    if not any(_has(response, name) for name in _TEXT_FIELDS):
        raise InputError(f"process_request returned a {type(response).__name__}. Return an AgentResponse.")
    text = well_formed(str(_field(response, *_TEXT_FIELDS) or ""))
    if not _has(response, "tool_calls") or _get(response, "tool_calls") is NOT_LISTED:
        unseen = "The agent does not list its calls. Return `tool_calls`, even if empty, or use --tools."
        return AgentTurn(text, [], unseen)
    calls = list(map(read_call, _field(response, "tool_calls") or ()))
    is_message = _get(response, "role") == "assistant" or _get(response, "type") in ("ai", "AIMessageChunk")
    return AgentTurn(text, calls, _LAST_MESSAGE if is_message and not calls else "")


def read_call(reported: Any) -> ReportedCall:
    """Raises InputError if it names no tool."""
    if isinstance(reported, str):
        return ReportedCall(well_formed(reported))
    function = _field(reported, "function") or reported
    if not (name := function if isinstance(function, str) else _field(function, *_NAME_FIELDS)):
        raise InputError("one of its calls names no tool. Give each a `name` and its `arguments`.")
    holder = reported if isinstance(function, str) else function
    result = next((value for key in _RESULT_FIELDS if (value := _get(reported, key)) is not None), None)
    if not any(_has(holder, key) for key in _ARGUMENT_FIELDS):
        return ReportedCall(well_formed(str(name)), None, result)
    return ReportedCall(well_formed(str(name)), arguments_of(_field(holder, *_ARGUMENT_FIELDS)), result)


def arguments_of(given: Any) -> dict[str, Any]:
    """From a mapping or JSON text. Anything else becomes one argument."""
    parsed = ToolCallFunction.parse("", to_plain(given))
    arguments: dict[str, Any] = to_plain({"input": parsed.unparsed} if parsed.unparsed else parsed.arguments)
    return arguments


def _has(value: Any, name: str) -> bool:
    return name in value if isinstance(value, Mapping) else hasattr(value, name)


def _get(value: Any, name: str) -> Any:
    return value.get(name) if isinstance(value, Mapping) else getattr(value, name, None)


def _field(value: Any, *names: str) -> Any:
    return next(filter(None, (_get(value, name) for name in names)), None)
