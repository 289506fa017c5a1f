"""What a call gives back."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

from agentguard.models.json_value import to_plain
from agentguard.rails.actions.outcome import RailOutcome
from agentguard.rails.compat.pydantic import PydanticCompatible
from agentguard.rails.observability.log import GenerationLog, GenerationStats
from agentguard.rails.pipeline.conversation import STATE_VERSION
from agentguard.rails.pipeline.events import Event
from agentguard.rails.pipeline.turn import Turn

_UNCHECKED_EVENTS = ("UtteranceUserActionFinished", "BotMessage", "BotToolCalls")
_CHECKED_VARIABLES = ("user_message", "bot_message", "tool_message", "tool_calls")


class RailStatus(StrEnum):
    PASSED = "passed"
    MODIFIED = "modified"
    BLOCKED = "blocked"


class RailType(StrEnum):
    INPUT = "input"
    OUTPUT = "output"


class RailsResult(PydanticCompatible):
    status: RailStatus
    content: str
    rail: str | None = None  # the one that blocked


class GenerationResponse(PydanticCompatible):
    response: Any  # text for a prompt; a list of one message for messages
    llm_output: dict[str, Any] | None = None
    output_data: dict[str, Any] | None = None
    log: GenerationLog | None = None
    state: dict[str, Any] | None = None
    tool_calls: list[Any] | None = None
    reasoning_content: str | None = None
    llm_metadata: dict[str, Any] | None = None


def reply_message(turn: Turn) -> dict[str, Any]:
    if turn.exception:
        return {"role": "exception", "content": turn.exception}
    message: dict[str, Any] = {"role": "assistant", "content": "\n".join(turn.replies)}
    if turn.tool_calls:
        message["tool_calls"] = [call.to_plain() for call in turn.tool_calls]
    if turn.sent_events:
        message["events"] = turn.sent_events
    return message


def full_response(turn: Turn, *, as_text: bool, with_state: bool) -> GenerationResponse:
    message, options = reply_message(turn), turn.options
    response = GenerationResponse(message["content"] if as_text else [message], log=_log(turn))
    response.tool_calls = message.get("tool_calls")
    if reply := turn.response:
        response.reasoning_content = None if turn.blocked_by else reply.reasoning
        usage = {"usage": to_plain(reply.usage)} if reply.usage else {}
        response.llm_metadata = {**(reply.provider_metadata or {}), **usage} or None
        if options.llm_output:
            response.llm_output = {"model": reply.model, "finish_reason": reply.finish_reason, **usage}
    if isinstance(options.output_vars, list):
        response.output_data = {name: turn.context.get(name) for name in options.output_vars}
    elif options.output_vars:
        response.output_data = dict(turn.context)
    if with_state and turn.pipeline.is_colang_2:
        response.state = turn.memory
    elif with_state:
        events = turn.events[: turn.first_event] + to_plain(list(_lasting(turn.events[turn.first_event :])))
        response.state = {"version": STATE_VERSION, "events": events}
    return response


def _lasting(events: list[Event]) -> Iterator[Event]:
    """The events that later turns need. The rest can hold text that a rail blocked or masked."""
    for event in events:
        if event["type"] == "ContextUpdate":
            data = {name: value for name, value in event["data"].items() if name not in _CHECKED_VARIABLES}
            yield event | {
                "data": {name: value for name, value in data.items() if not isinstance(value, RailOutcome)}
            }
        elif event["type"] not in _UNCHECKED_EVENTS and not event.get("is_system_action"):
            yield event


def _log(turn: Turn) -> GenerationLog | None:
    wanted = turn.options.log
    if not (wanted.activated_rails or wanted.llm_calls or wanted.internal_events or wanted.colang_history):
        return None
    calls = turn.logged_calls()
    return GenerationLog(
        turn.rails if wanted.activated_rails else [],
        GenerationStats.of(turn.rails, calls, turn.clock.duration),
        calls if wanted.llm_calls else None,
        turn.events[turn.first_event :] if wanted.internal_events else None,
        turn.events.colang() if wanted.colang_history else None,
    )
