from collections.abc import Iterable
from itertools import chain, islice

from msgspec.structs import replace

from agentguard.detect.schema.validate import Violation, violations, violations_by_value
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Findings
from agentguard.evaluators.schema.declared import SchemaRule, definition_of
from agentguard.models import Action, Finding, Severity, ToolRequest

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
        call, required = seen.event, seen.settings.schema
        asks = required is not None and seen.settings.otherwise is Action.ASK
        if call.malformed:
            leaf = seen.leaves[0] if seen.leaves else None
            severity = Severity.MEDIUM if required is None else Severity.HIGH
            finding = self.finding(seen, "The arguments are not valid JSON", leaf=leaf, severity=severity)
            return [replace(finding, asks=asks)]
        definition = definition_of(call, self.declared(seen.scope))
        if (definition is None and required is None) or call.arguments is None:
            return ()
        findings: list[Finding] = []
        if definition is not None and definition.parameters is not None:
            findings += self._reported(
                seen, violations(definition.parameters, call.arguments), Severity.MEDIUM
            )
        if required is not None:
            found = chain(violations(required, call.arguments), violations_by_value(required, call.arguments))
            findings += (replace(each, asks=asks) for each in self._reported(seen, found, Severity.HIGH))
        return findings

    def _reported(
        self, seen: Inspection[ToolRequest], found: Iterable[Violation], least: Severity
    ) -> Findings:
        for violation in islice(found, _MOST_PER_CALL):
            pointer = f"/arguments{violation.pointer}"
            leaf = next((leaf for leaf in seen.leaves if leaf.pointer == pointer and leaf.key), None)
            severity = Severity.HIGH if violation.missing else least
            yield self.finding(seen, violation.message, leaf=leaf, pointer=pointer, severity=severity)
