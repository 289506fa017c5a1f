"""AG-010-D."""

from agentguard.evaluators.access.entry_rule import EntryRule
from agentguard.evaluators.declared.attempts import proof_of
from agentguard.evaluators.declared.ledger import ledger_of
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.preconditions import only_if, remembers
from agentguard.evaluators.rule import Findings
from agentguard.models import ToolRequest


class MissingPrerequisite(EntryRule):
    """The call that the tool's `after` names has not succeeded in this session.

    A call has succeeded once it was let through and its result, which is no error, has arrived.
    """

    id = "AG-010-D"
    name = "missing-prerequisite"
    summary = "A call that must come after another"
    remedy = "Have the agent make the other call first, and show the guard its result."

    @only_if(remembers)
    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        for after in seen.settings.after:
            if proof_of(seen, after) not in ledger_of(seen).proofs:
                same = f" with the same {' and '.join(after.same)}" if after.same else ""
                yield self.breach(seen, f"A call to {after.tool}{same} must succeed first")
