"""AG-010-E."""

from agentguard.evaluators.access.entry_rule import EntryRule
from agentguard.evaluators.declared.attempts import attempt_of
from agentguard.evaluators.declared.ledger import ledger_of
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.preconditions import only_if, remembers
from agentguard.evaluators.rule import Findings
from agentguard.models import ToolRequest
from agentguard.models.numbers import spelling


class OverLimit(EntryRule):
    """The call would take the session past the tool's `max_calls` or `max_total`.

    A call counts from the moment that it is let through, whatever its result. An amount that is missing,
    negative or no number fails too.
    """

    id = "AG-010-E"
    name = "over-limit"
    summary = "More calls, or a larger total, than the policy allows"
    remedy = "If sessions need more, raise the tool's `max_calls` or `max_total`."

    @only_if(remembers)
    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        limits = seen.settings
        if limits.max_calls is None and not limits.max_total:
            return
        attempt = seen.shared(attempt_of)
        for name in ledger_of(seen).excesses(attempt, limits):
            if name is None:
                yield self.breach(seen, f"A session may call this tool at most {limits.max_calls} time(s)")
            else:
                most = spelling(limits.max_total[name])
                yield self.breach(seen, f"A session's total of {name} may be at most {most}")
        for name in limits.max_total:
            if name not in attempt.amounts:
                yield self.breach(seen, f"{name} must be a number of zero or more")
