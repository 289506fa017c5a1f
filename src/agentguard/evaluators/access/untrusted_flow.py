"""AG-010-H."""

from agentguard.evaluators.access.forbidden_argument import list_breaches
from agentguard.evaluators.access.forbidden_sql import sql_breaches
from agentguard.evaluators.declarations import USER
from agentguard.evaluators.declared.controlling import controlling_values
from agentguard.evaluators.declared.ledger import ledger_of
from agentguard.evaluators.declared.sources import checked_origins, is_from
from agentguard.evaluators.declared.values import call_scalars, is_unreadable
from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.evaluators.preconditions import has_declarations, only_if
from agentguard.evaluators.rule import Findings, Rule
from agentguard.models import ArgumentKind, Effect, ToolRequest, UntrustedFlows

_MOST_PER_CALL = 10


class UntrustedFlow(Rule):
    """The session has read untrusted content, and nobody vouches for an argument that controls this call.

    It runs under `untrusted_flows: ask` or `block`. A value is vouched for if the user gave it, an allow list
    has it, or it meets its `from`. No text is interpreted, so no wording gets around it.
    """

    id = "AG-010-H"
    name = "untrusted-flow"
    binding = True
    summary = "After untrusted content, a call with an argument that nobody vouches for"
    remedy = "Give the argument a `from` or an `allow` list, or the tool `effect: read` if it only reads."

    @only_if(has_declarations)
    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        declared = seen.scope.environment.declared
        if (
            declared is None
            or declared.untrusted_flows is UntrustedFlows.INFER
            or not ledger_of(seen).tainted
        ):
            return ()
        action = declared.untrusted_flows.value
        return [
            self.finding(seen, f"Untrusted content was read, and {problem}", leaf=leaf, action=action)
            for problem, leaf in _problems(seen).items()
        ]


def _problems(seen: Inspection[ToolRequest]) -> dict[str, Leaf | None]:
    if is_unreadable(seen.event):
        return {"the arguments cannot be read": None}
    values = [scalar for scalar in controlling_values(seen) if scalar.text.strip()]
    if not values and not _is_meant_to_have_none(seen):
        return {"no argument ties this call to the user's request": None}
    ledger, vouched = ledger_of(seen), _vouched_arguments(seen)
    problems: dict[str, Leaf | None] = {}
    for scalar in values:
        if not any(map(scalar.is_under, vouched)) and not is_from(ledger, scalar.text, [USER]):
            name = ".".join(scalar.keys)[:100] or "the input"
            problems.setdefault(f"{name} holds a value that the user did not give", scalar.leaf)
            if len(problems) == _MOST_PER_CALL:
                break
    return problems


def _is_meant_to_have_none(seen: Inspection[ToolRequest]) -> bool:
    """A plain read, or a call whose text the policy has declared to be only that."""
    texts = [name for name, chosen in seen.settings.arguments.items() if chosen.kind is ArgumentKind.TEXT]
    return seen.settings.effect is Effect.READ or any(
        scalar.is_under(name) for scalar in seen.shared(call_scalars) for name in texts
    )


def _vouched_arguments(seen: Inspection[ToolRequest]) -> list[str]:
    """Those for which the policy lists what may pass, and whose values do."""
    breached = {name for name, _, _ in (*seen.shared(list_breaches), *seen.shared(sql_breaches))}
    breached.update(name for name, _, is_met in seen.shared(checked_origins) if not is_met)
    return [
        name
        for name, lists in seen.settings.arguments.items()
        if name not in breached and (lists.allow, lists.sources, lists.statements) != (None, None, None)
    ]
