"""Checks that tool calls and tool results are the ones that the conversation allows for."""

from typing import Any

from agentguard.llm.types import ChatMessage, Role, ToolCall
from agentguard.models import ToolDefinition
from agentguard.models.json_value import to_plain
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.library.builtin import BuiltinFlow, always
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn


def offered_tools(turn: Turn) -> list[Any]:
    """Those in the request's `llm_params`, else in the main model's parameters."""
    parameters = [
        turn.options.llm_params or {},
        *(m.parameters for m in turn.config.models if m.type == "main"),
    ]
    return next((given["tools"] for given in parameters if given.get("tools")), [])


def declared_tools(turn: Turn) -> dict[str, ToolDefinition]:
    from agentguard.adapters.tool_schemas import parse_tool_schemas

    return parse_tool_schemas(tools) if (tools := offered_tools(turn)) else {}


async def tool_call_validation(turn: Turn, **ignored: Any) -> RailOutcome:
    declared = declared_tools(turn)
    calls = map(ToolCall.from_dict, turn.context.get("tool_calls") or ())
    problem = next(filter(None, (_call_problem(call, declared) for call in calls)), "")
    return RailOutcome.of(bool(problem), problem)


def _call_problem(call: ToolCall, declared: dict[str, ToolDefinition]) -> str | None:
    from agentguard.detect.schema.validate import violations

    name = call.function.name
    if name not in declared:
        return f"{name[:80]!r} is not a declared tool"
    if call.function.unparsed is not None:
        return f"the arguments for {name} are not a JSON object"
    schema = declared[name].parameters
    if schema is None:
        return f"{name} takes no arguments" if call.function.arguments else None
    violation = next(violations(schema, to_plain(call.function.arguments)), None)
    return violation and f"the arguments for {name} do not fit its schema: {violation.message}"


async def tool_result_validation(turn: Turn, **ignored: Any) -> RailOutcome:
    problem = _result_problem(turn.message, turn.messages) if turn.message else None
    return RailOutcome.of(bool(problem), problem or "")


def _result_problem(result: ChatMessage, earlier: list[ChatMessage]) -> str | None:
    answered, calls = [], []
    for message in reversed(earlier):
        if message.role != Role.TOOL:
            calls = message.tool_calls or []
            break
        answered.append(message.tool_call_id)
    matching = [call for call in calls if call.id == result.tool_call_id]
    if not result.tool_call_id or not matching:
        return "the result answers no call of the message before it"
    if answered.count(result.tool_call_id) >= len(matching):
        return "the call has been answered already"
    if result.name and all(call.function.name != result.name for call in matching):
        return "the result names another tool than its call did"
    if result.content is None or result.provider_metadata.get("coerced"):
        return "the result's content is neither text nor a list of parts"
    return None


ACTIONS = (tool_call_validation, tool_result_validation)
FLOWS = {
    # A call in the history was made for the tools on offer at the time.
    "tool call validation": BuiltinFlow(
        (Stage.TOOL_CALL,), "tool_call_validation", is_local=always, on_history=False
    ),
    "tool result validation": BuiltinFlow((Stage.TOOL_RESULT,), "tool_result_validation", is_local=always),
}
