"""AG-010-C."""

from agentguard.evaluators.access.entry_rule import EntryRule
from agentguard.evaluators.declared.conditions import unmet_conditions
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.preconditions import has_restrictions, only_if
from agentguard.evaluators.rule import Findings
from agentguard.models import ToolRequest


class UnmetCondition(EntryRule):
    """A condition under the tool's `require` is false.

    So is one that cannot be evaluated, as when an argument is missing or the application named no principal.
    """

    id = "AG-010-C"
    name = "unmet-condition"
    summary = "A call that fails a condition of the policy"
    remedy = "If the call is legitimate, change the tool's `require`, or add `otherwise: ask`."

    @only_if(has_restrictions)
    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        for source, outcome in unmet_conditions(seen) if seen.settings.require else ():
            yield self.breach(
                seen, f"The condition `{' '.join(source.split())}` {_problem(seen, source, outcome)}"
            )


def _problem(seen: Inspection[ToolRequest], source: str, outcome: bool | None) -> str:
    if outcome is False:
        return "is false"
    if "principal" in source and seen.event.principal is None:
        return "cannot be evaluated, and the application has named no principal"
    return "cannot be evaluated, since a value is missing or has another type"
