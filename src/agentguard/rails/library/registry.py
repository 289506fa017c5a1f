"""The built-in flows, and by an action's name its function and its gate for streams."""

from collections.abc import Awaitable, Callable

from agentguard.rails.library import (
    activefence,
    ai_defense,
    context_bloat,
    injection,
    jailbreak,
    policy,
    regex_check,
    safety_models,
    self_check,
    sensitive_data,
    tool_validation,
)
from agentguard.rails.library.builtin import BuiltinFlow
from agentguard.rails.pipeline.turn import Turn
from agentguard.runtime.stream_gate import StreamGate

_MODULES = (
    self_check,
    safety_models,
    jailbreak,
    sensitive_data,
    regex_check,
    injection,
    context_bloat,
    tool_validation,
    activefence,
    ai_defense,
    policy,
)
FLOWS: dict[str, BuiltinFlow] = {name: flow for module in _MODULES for name, flow in module.FLOWS.items()}
ACTIONS = {action.__name__: action for module in _MODULES for action in module.ACTIONS}
GATES: dict[str, Callable[[Turn], StreamGate | Awaitable[StreamGate | None] | None]] = {
    name: gate
    for module in (injection, regex_check, sensitive_data, policy)
    for name, gate in module.GATES.items()
}
