"""AG-010-H."""

from agentguard.evaluators.access.forbidden_argument import list_breaches
from agentguard.evaluators.access.forbidden_sql import sql_breaches
from agentguard.evaluators.declarations import USER
from agentguard.evaluators.declared.controlling import controlling_values
from agentguard.evaluators.declared.ledger import ledger_of
from agentguard.evaluators.declared.sources import MAX_TRACED_VALUES, checked_origins, is_from
from agentguard.evaluators.declared.values import Scalar, call_scalars, is_unreadable
from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.evaluators.preconditions import only_if, remembers
from agentguard.evaluators.rule import Findings, Rule
from agentguard.models import ArgumentKind, Effect, ToolRequest, UntrustedFlows

_MOST_PER_CALL = 10
_LONGEST_CHANCE_VALUE = 2  # characters. Requests hold such values anyway, in dates and numbered lists.


class UntrustedFlow(Rule):
    """The session has read untrusted content, and an argument that controls this call is unverified.

    It runs under `untrusted_flows: ask` or `block`. A value is verified if the user gave it, an allow list
    has it, or it meets its `from`. No text is interpreted, so no wording gets around it.
    """

    id = "AG-010-H"
    name = "untrusted-flow"
    binding = True
    summary = "After untrusted content, a call with an unverified argument"
    remedy = "Give the argument a `from` or an `allow` list, or the tool `effect: read` if it only reads."

    @only_if(remembers)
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
    lists, ledger, vouched = seen.settings.arguments, ledger_of(seen), _vouched_arguments(seen)
    exempt = [name for name in vouched if lists[name].allow == ("*",) and lists[name].sources is None]
    values = [s for s in controlling_values(seen) if s.text.strip() and not any(map(s.is_under, exempt))]
    if not _is_tied(values, vouched) and (values or not _needs_no_tie(seen, exempt)):
        return {"no argument ties this call to the user's request": None}
    problems: dict[str, Leaf | None] = {}
    for place, scalar in enumerate(s for s in values if not any(map(s.is_under, vouched))):
        if place >= MAX_TRACED_VALUES or not is_from(ledger, scalar.text, [USER]):
            name = ".".join(scalar.keys)[:100] or "the input"
            problems.setdefault(f"{name} holds a value that the user did not give", scalar.leaf)
            if len(problems) == _MOST_PER_CALL:
                break
    return problems


def _is_tied(values: list[Scalar], vouched: list[str]) -> bool:
    if len(values) == 1 and len(values[0].text) <= _LONGEST_CHANCE_VALUE:
        return any(map(values[0].is_under, vouched))
    return bool(values)


def _needs_no_tie(seen: Inspection[ToolRequest], exempt: list[str]) -> bool:
    """A plain read, or a call all of whose arguments the policy has exempted or declared to be text."""
    free = exempt + [
        name for name, lists in seen.settings.arguments.items() if lists.kind is ArgumentKind.TEXT
    ]
    given = seen.shared(call_scalars)
    return seen.settings.effect is Effect.READ or (
        bool(given) and all(any(map(s.is_under, free)) for s in given)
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
