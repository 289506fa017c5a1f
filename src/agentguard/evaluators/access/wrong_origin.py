"""AG-010-F."""

from agentguard.evaluators.access.entry_rule import EntryRule
from agentguard.evaluators.declared.sources import checked_origins
from agentguard.evaluators.declared.values import is_unreadable
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.preconditions import only_if, remembers
from agentguard.evaluators.rule import Findings
from agentguard.models import ToolRequest


class WrongOrigin(EntryRule):
    """An argument's value stands in none of the sources that its `from` names.

    It must stand there whole: `ana@example.com` is not in `diana@example.com`. The result of a call that
    failed or was blocked is no source.
    """

    id = "AG-010-F"
    name = "wrong-origin"
    summary = "An argument value from a source that the policy does not name"
    remedy = "If the value's source can be relied on, add it to the argument's `from`."

    @only_if(remembers)
    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        arguments = seen.settings.arguments
        if is_unreadable(seen.event):
            for name in (name for name, settings in arguments.items() if settings.sources is not None):
                yield self.breach(seen, f"The arguments cannot be read, so {name} cannot be checked")
        elif arguments:
            wrong = {name: scalar for name, scalar, is_met in seen.shared(checked_origins) if not is_met}
            for name, scalar in wrong.items():
                sources = " or ".join(arguments[name].sources or ["nowhere"])
                yield self.breach(seen, f"{name} must come, unchanged, from {sources}", scalar.leaf)
