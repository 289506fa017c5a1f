"""The effect of a call, as the policy states it or as it can be inferred."""

from agentguard.detect.effects import infer_effect
from agentguard.evaluators.inspection import Inspection
from agentguard.models import Effect, ToolRequest

_MAX_ARGUMENT_NAMES = 32
_BY_HTTP_METHOD = {"POST": Effect.SEND, "PUT": Effect.SEND, "PATCH": Effect.SEND, "DELETE": Effect.DELETE}


def call_effect(seen: Inspection[ToolRequest]) -> Effect | None:
    """What this call does, or None if nothing tells."""
    if stated := seen.settings.effect:
        return stated
    name, arguments = seen.event.tool_name, seen.event.arguments
    definition = seen.scope.definition(name)
    names = arguments if type(arguments) is dict and len(arguments) <= _MAX_ARGUMENT_NAMES else ()
    effect = infer_effect(name, definition.description if definition else "", names)
    if "method" in names and effect in (None, Effect.READ):
        return _BY_HTTP_METHOD.get(str(arguments["method"]).upper(), effect)
    return effect
