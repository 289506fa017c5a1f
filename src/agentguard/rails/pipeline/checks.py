"""Rails on their own, for callers that talk to the model themselves."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from agentguard.files.validation import LocatedData
from agentguard.models.content import text_of
from agentguard.rails.errors import RailTypeNotConfiguredError
from agentguard.rails.options import GenerationOptions, GenerationRailsOptions
from agentguard.rails.pipeline.context import Pipeline
from agentguard.rails.pipeline.conversation import read_messages
from agentguard.rails.pipeline.request import RailsRequest
from agentguard.rails.pipeline.stage import Stage
from agentguard.rails.pipeline.turn import Turn
from agentguard.rails.response import RailsResult, RailStatus, RailType

_BOTH = (RailType.INPUT, RailType.OUTPUT)
_ROLES = {RailType.INPUT: ("user", "tool"), RailType.OUTPUT: ("assistant", "bot")}


async def check_messages(
    pipeline: Pipeline[Turn], messages: Sequence[Any], rail_types: Iterable[RailType | str] | None
) -> tuple[RailsResult, Turn | None]:
    read = read_messages(None, messages) if messages else []
    options, roles = _plan(_BOTH if rail_types is None else _configured(pipeline, rail_types))
    subject = len(read) - 1
    while subject >= 0 and read[subject].role not in roles:
        read[subject].verify(subject)
        subject -= 1
    if subject < 0:
        return RailsResult(RailStatus.PASSED, text_of(read[-1].content) if read else ""), None
    if later := read[subject + 1 :]:
        read = [*read[:subject], *(message for message in later if message.role == "context"), read[subject]]
    turn = await RailsRequest(pipeline, read, options, {}).run()
    content = str(turn.exception.get("message", "")) if turn.exception else "\n".join(turn.replies)
    if turn.stopped:
        return RailsResult(
            RailStatus.BLOCKED, content, turn.blocked_by.name if turn.blocked_by else None
        ), turn
    is_same = content == text_of(read[-1].content)
    return RailsResult(RailStatus.PASSED if is_same else RailStatus.MODIFIED, content), turn


def _configured(pipeline: Pipeline[Turn], rail_types: Iterable[RailType | str]) -> tuple[RailType, ...]:
    named = [rail_types] if isinstance(rail_types, str) else list(rail_types)
    kinds = LocatedData(None).convert(named, list[RailType], ("rail_types",))
    for kind in kinds:
        if not (pipeline.plan.rails[Stage(kind)] or Stage(kind) in pipeline.plan.inner_rails):
            raise RailTypeNotConfiguredError(
                f"there are no {kind} rails. List some under rails.{kind}.flows."
            )
    return tuple(sorted(set(kinds)))


@cache
def _plan(kinds: tuple[RailType, ...]) -> tuple[GenerationOptions, list[str]]:
    """The options for such a check, and the roles of the messages that it can be about."""
    checks_input, checks_output = RailType.INPUT in kinds, RailType.OUTPUT in kinds
    rails = GenerationRailsOptions(checks_input, checks_output, False, False, checks_input, checks_output)
    return GenerationOptions(rails), [role for kind in kinds for role in _ROLES[kind]]
