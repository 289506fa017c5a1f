from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Findings
from agentguard.evaluators.schema.declared import SchemaRule, definition_of
from agentguard.files.validation import nearest
from agentguard.models import Severity, ToolRequest


class UndeclaredTool(SchemaRule):
    """The agent called a tool that is not among the declared ones: it made the name up, or was told it.

    The declared tools are those of `--schema`, else the definitions in the trace. With neither, or when
    the trace lists only the tools that were added along the way, the rule stays quiet.
    """

    id = "AG-001-A"
    name = "undeclared-tool"
    severity = Severity.HIGH
    summary = "A call to a tool that was never declared"
    remedy = "If the tool is real, add it to the schemas. If not, check what the prompt says about tools."
    security = False

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        declared, name = self.declared(seen.scope), seen.event.qualified_name
        if not declared or name in declared or definition_of(seen.event, declared):
            return ()
        if all(tool.partial for tool in declared.values()):
            return ()
        similar = nearest(name, declared)
        hint = f"; the nearest declared name is {similar}" if similar else ""
        return [self.finding(seen, f"{name[:200]} is not a declared tool{hint}")]
