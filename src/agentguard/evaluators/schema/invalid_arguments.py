from itertools import islice
from typing import Any

from agentguard.detect.schema.validate import violations
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Findings
from agentguard.evaluators.schema.declared import SchemaRule
from agentguard.models import Finding, Severity, ToolRequest

_MOST_PER_CALL = 10


class InvalidArguments(SchemaRule):
    """A call's arguments do not fit the tool's JSON Schema, or are not JSON at all.

    A missing required argument is HIGH, and so is any breach of a `schema` that the policy gives the tool.
    Anything else is MEDIUM. A `$ref` is followed inside its own schema only:
    it never reads a file or the network. A schema that cannot be used is AG-000.
    """

    id = "AG-001-B"
    name = "invalid-arguments"
    severity = Severity.HIGH
    summary = "Arguments do not fit the tool's schema"
    remedy = (
        "Validate arguments before running the tool and return the error to the model, or fix the schema."
    )
    security = False

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        call = seen.event
        if call.malformed:
            leaf = seen.leaves[0] if seen.leaves else None
            return [
                self.finding(seen, "The arguments are not valid JSON", leaf=leaf, severity=Severity.MEDIUM)
            ]
        definition, required = self.declared(seen.scope).get(call.tool_name), seen.settings.schema
        if (definition is None and required is None) or call.arguments is None:
            return ()
        findings: list[Finding] = []
        if definition is not None and definition.parameters is not None:
            findings += self._against(seen, definition.parameters, Severity.MEDIUM)
        if required is not None:
            findings += self._against(seen, required, Severity.HIGH)
        return findings

    def _against(self, seen: Inspection[ToolRequest], schema: Any, least: Severity) -> Findings:
        for violation in islice(violations(schema, seen.event.arguments), _MOST_PER_CALL):
            pointer = f"/arguments{violation.pointer}"
            leaf = next((leaf for leaf in seen.leaves if leaf.pointer == pointer and leaf.key), None)
            severity = Severity.HIGH if violation.missing else least
            yield self.finding(seen, violation.message, leaf=leaf, pointer=pointer, severity=severity)
