"""The tools that a session is known to have."""

from collections.abc import Mapping

from agentguard.evaluators.rule import Rule
from agentguard.evaluators.state import Scope
from agentguard.models import ToolDefinition


class SchemaRule(Rule):
    _schemas: Mapping[str, ToolDefinition] | None = None  # set by SchemaValidator

    def declared(self, scope: Scope) -> Mapping[str, ToolDefinition]:
        return self._schemas or scope.environment.schemas or scope.definitions
