"""Digests of the turn's latest steps, which the loop rules share."""

import msgspec
from msgspec import Struct
from xxhash import xxh3_64_intdigest

from agentguard.evaluators.analysis.polling import is_polling
from agentguard.evaluators.analysis.result_status import failed
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.state import Scope
from agentguard.models import ToolRequest, ToolResult

WINDOW = 64  # steps; it bounds every loop setting
_encode = msgspec.json.Encoder(order="sorted").encode


class RecentCall(Struct, array_like=True, gc=False):
    step_id: int
    tool_name: str
    outcome: int | None = None  # None until a result arrives, and for ever if the log keeps none
    failed: bool = False

    def matches(self, other: "RecentCall") -> bool:
        """Whether nothing shows that the two steps ended differently."""
        return self.outcome is None or other.outcome is None or self.outcome == other.outcome


class RecentCalls(Struct):
    state_name = "recent-calls"
    turn: int = 0
    calls: list[int] = []
    steps: list[RecentCall] = []
    repeating: bool = False  # the latest call has been made before
    cycle_reported: bool = False


def record_call(seen: Inspection[ToolRequest]) -> RecentCalls | None:
    """The history with this call in it, if the call has been made before. For `seen.shared`."""
    history, call = seen.scope.state(RecentCalls), seen.event
    if history.turn != seen.scope.turn:
        history.turn, history.calls, history.steps = seen.scope.turn, [], []
    elif len(history.calls) >= WINDOW:
        del history.calls[0], history.steps[0]
    # Calls whose arguments were not recorded cannot be shown to be the same.
    identity = seen.index if call.arguments is None else (call.qualified_name, call.arguments)
    digest = xxh3_64_intdigest(_encode(identity))
    if digest in history.calls and is_polling(seen):  # time has passed, so it is a new question
        digest = xxh3_64_intdigest(_encode(seen.index))
    history.repeating = digest in history.calls
    history.calls.append(digest)
    history.steps.append(RecentCall(call.step_id, call.tool_name))
    if history.repeating:
        return history
    history.cycle_reported = False
    return None


def record_result(seen: Inspection[ToolResult]) -> RecentCalls | None:
    """The history with this result in it, if the latest call has been made before. For `seen.shared`."""
    history, result = seen.scope.state(RecentCalls), seen.event
    for step in reversed(history.steps):
        if step.step_id == result.step_id:
            step.outcome = xxh3_64_intdigest(_encode((result.output, result.error)))
            step.failed = failed(result)
            break
    return history if history.repeating else None


def forget_unanswered(scope: Scope) -> int:
    """Drop the latest calls that have no result. Returns how many there were."""
    history = scope.state(RecentCalls)
    before = len(history.steps)
    while history.turn == scope.turn and history.steps and history.steps[-1].outcome is None:
        del history.calls[-1], history.steps[-1]
    return before - len(history.steps)
