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
            problem = (
                "is false" if outcome is False else "cannot be evaluated, since a value is missing or unfit"
            )
            yield self.breach(seen, f"The condition `{' '.join(source.split())}` {problem}")
