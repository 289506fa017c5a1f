"""The base of the rules that apply a tool's entry in the policy."""

from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.evaluators.rule import Rule
from agentguard.models import Action, Finding, ToolRequest


class EntryRule(Rule):
    binding = True

    def breach(self, seen: Inspection[ToolRequest], message: str, leaf: Leaf | None = None) -> Finding:
        """A finding that blocks, or that asks if the entry says `otherwise: ask`."""
        if seen.settings.otherwise is Action.ASK:
            return self.finding(seen, message, leaf=leaf, action="ask")
        return self.finding(seen, message, leaf=leaf)
