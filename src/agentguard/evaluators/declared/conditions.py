"""Evaluates `require` on a call, and `labels` on a result."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from types import ModuleType

from agentguard.evaluators.declared.ledger import ledger_of
from agentguard.evaluators.declared.values import as_data, is_unreadable, scalars
from agentguard.evaluators.inspection import Inspection
from agentguard.models import ToolRequest, ToolResult

CALL_VARIABLES = ("args", "tool", "principal", "labels")
RESULT_VARIABLES = ("result", "args", "tool", "principal")
ALWAYS = "true"  # as a label's condition, it needs no CEL
MAX_DOUBTFUL_LABELS = 6


@cache
def _cel() -> ModuleType:
    from agentguard.detect.conditions import condition

    return condition


def unmet_conditions(seen: Inspection[ToolRequest]) -> Iterator[tuple[str, bool | None]]:
    """Each condition that is not surely true, with False or, if it cannot be evaluated, None."""
    cel, call, sources = _cel(), seen.event, seen.settings.require
    known = {"tool": call.tool_name, "principal": call.principal or {}}
    if not is_unreadable(call):
        known["args"] = call.arguments
    cases = [cel.Bindings(**known, **labels) for labels in _possible_labels(seen)]
    together = cel.conjunction(sources, CALL_VARIABLES)
    if all(map(together.evaluate, cases)):
        return
    for source in sources:
        outcomes = set(map(cel.conjunction((source,), CALL_VARIABLES).evaluate, cases))
        if outcomes != {True}:
            yield source, None if None in outcomes else False


def _possible_labels(seen: Inspection[ToolRequest]) -> list[dict[str, list[str]]]:
    """A label may forbid or permit, so a condition must hold with and without each that is in doubt."""
    declared = seen.scope.environment.declared
    labels = ledger_of(seen).labels if declared and declared.labels else {}
    if not labels:
        return [{"labels": []}]
    certain = [label for label, is_certain in labels.items() if is_certain]
    doubtful = [label for label, is_certain in labels.items() if not is_certain]
    if len(doubtful) > MAX_DOUBTFUL_LABELS:
        return [{}]
    subsets = (subset for size in range(len(doubtful) + 1) for subset in combinations(doubtful, size))
    return [{"labels": [*certain, *subset]} for subset in subsets]


def label_applies(seen: Inspection[ToolResult], source: str) -> bool | None:
    """`result` is the data if the condition can be evaluated on that, and else the text in it."""
    if source == ALWAYS:
        return True
    cel, result, call = _cel(), seen.event, seen.call
    known: dict[str, object] = {"tool": result.tool_name}
    if call is not None:
        known |= {"principal": call.principal or {}} | (
            {} if is_unreadable(call) else {"args": call.arguments}
        )
    condition, data = cel.conjunction((source,), RESULT_VARIABLES), as_data(result.output)
    outcome: bool | None = None
    if not result.error:
        outcome = condition.evaluate(cel.Bindings(**known, result=data))
    if outcome is None:
        texts = [*(f"{'.'.join(s.keys)}: {s.value}".removeprefix(": ") for s in scalars(data)), result.error]
        outcome = condition.evaluate(cel.Bindings(**known, result="\n".join(filter(None, texts))))
    return outcome
