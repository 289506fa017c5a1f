"""The tools that a session is known to have."""

from collections.abc import Mapping

from agentguard.evaluators.rule import Rule
from agentguard.evaluators.state import Scope
from agentguard.models import ToolDefinition, ToolRequest

_RUN_CODE = ("code_execution", "web_search", "web_fetch")  # the web tools filter their results with code
# A vendor's tool that is declared under one name is called under others too.
_DECLARED_AS = {
    "code_execution": _RUN_CODE,
    "bash_code_execution": _RUN_CODE,
    "text_editor_code_execution": _RUN_CODE,
    "program": ("programmatic_tool_calling",),
    "video_metadata": ("video_read",),
}


class SchemaRule(Rule):
    _schemas: Mapping[str, ToolDefinition] | None = None  # set by SchemaValidator

    def declared(self, scope: Scope) -> Mapping[str, ToolDefinition]:
        return self._schemas or scope.environment.schemas or scope.definitions


def definition_of(call: ToolRequest, declared: Mapping[str, ToolDefinition]) -> ToolDefinition | None:
    if tool := declared.get(call.qualified_name):
        return tool
    for name in (f"{call.namespace}_toolset",) if call.namespace else _DECLARED_AS.get(call.tool_name, ()):
        if (tool := declared.get(name)) and tool.parameters is None:  # a function of that name has a schema
            return tool
    tool = declared.get(call.tool_name)
    return tool if tool and not tool.namespace else None
