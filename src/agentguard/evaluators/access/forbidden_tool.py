"""AG-010-A."""

from msgspec.structs import replace

from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.preconditions import has_restrictions, only_if
from agentguard.evaluators.rule import Findings, Rule
from agentguard.models import Action, Severity, ToolRequest


class ForbiddenTool(Rule):
    """The policy says `action: block` for this tool, or for a pattern that covers it.

    To allow only some tools, block `"*"` and name the others. A tool with `action: ask` is put to a
    person when enforcing, and is a LOW finding in an audit.
    """

    id = "AG-010-A"
    name = "forbidden-tool"
    severity = Severity.HIGH
    binding = True
    summary = "A tool that the policy forbids"
    remedy = "Take the tool away from the agent, or give it an entry under `tools` in the policy."

    @only_if(has_restrictions)
    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        action = seen.settings.action
        if action is Action.BLOCK:
            return (self.finding(seen, "The policy forbids this tool"),)
        if action is Action.ASK:
            finding = self.finding(seen, "This tool needs approval", severity=Severity.LOW, action="ask")
            return (
                replace(finding, remedy="Have a person approve the call, as the policy's `ask` requires."),
            )
        return ()
