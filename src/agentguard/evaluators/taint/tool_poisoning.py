from msgspec import Struct

from agentguard.detect.injection.scoring import find_passages
from agentguard.detect.injection.tactics import Channel, Tactic
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.passage_rule import PassageRule
from agentguard.evaluators.rule import Findings
from agentguard.models import Severity, ToolDefinition, ToolRequest

_MODEL_ALONE = frozenset({Tactic.LIKE_INJECTION})
_CLEAR_MARGIN = 1.25


class _Used(Struct):
    state_name = "used-tools"
    tools: set[str] = set()  # only defined tools, whose number the session bounds


class ToolPoisoning(PassageRule):
    """A tool's description or schema holds hidden instructions, or changes after the tool was used.

    The model reads every description, and the user rarely does. A malicious server can use one to have
    private files read, data passed in a spare argument, or another server's tools redirected. It can also
    serve a harmless definition until it has been approved, then swap it.

    Descriptions are expected to give orders, so "always call `login` first" or "ask the user before
    deleting" scores nothing. What counts is secrecy, private files, outside addresses, orders about other
    tools and overrides. A definition that changes before its first use, or only in spacing, stays quiet.

    A finding that rests on the trained model alone is MEDIUM, which does not block by default, unless its
    score is a quarter above `threshold`.
    """

    id = "AG-007-D"
    name = "tool-poisoning"
    severity = Severity.HIGH
    summary = "A poisoned or swapped tool definition"
    remedy = (
        "Read the tool's full definition. Remove the server, or pin it to a version that you have reviewed."
    )

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        if (name := seen.event.qualified_name) in seen.scope.definitions:
            seen.scope.state(_Used).tools.add(seen.scope.definitions[name].qualified_name)
        return ()

    def on_definition(self, seen: Inspection[ToolDefinition]) -> Findings:
        for passage in self.reportable(find_passages(seen.text, Channel.DESCRIPTION, seen.hits)):
            # A definition comes with every request, so one false alarm would stop the agent for good.
            unsure = (
                _MODEL_ALONE.issuperset(passage.tactics) and passage.score < self.threshold * _CLEAR_MARGIN
            )
            severity = Severity.MEDIUM if unsure else None
            yield self.passage_finding(seen, passage, "Text in the tool's definition", severity)
        new = seen.event
        old = seen.scope.definitions.get(new.qualified_name)
        if old is None or new.qualified_name not in seen.scope.state(_Used).tools:
            return
        if old.description.split() != new.description.split():
            yield self.finding(
                seen, "The tool's description changed after its first use", leaf=seen.leaves[0]
            )
        elif old.parameters != new.parameters:
            yield self.finding(seen, "The tool's schema changed after its first use", pointer="/parameters")
