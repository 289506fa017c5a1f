"""The rules of one policy under one profile, sorted by the events that they handle."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from agentguard.engine.policy_format import RuleChoices
from agentguard.evaluators import Inspection, Rule
from agentguard.evaluators.preconditions import gate_of
from agentguard.evaluators.rule import Findings
from agentguard.models import (
    Action,
    AssistantMessage,
    Document,
    Profile,
    SystemPrompt,
    ToolDefinition,
    ToolRequest,
    ToolResult,
    UserMessage,
)

Hooks = tuple[tuple[str, Callable[[Any], Findings]], ...]

_HOOK_NAMES = {
    SystemPrompt: "on_system",
    UserMessage: "on_user",
    AssistantMessage: "on_assistant",
    ToolDefinition: "on_definition",
    ToolRequest: "on_call",
    ToolResult: "on_result",
    Document: "on_document",
}


class GatedHooks:
    """The hooks for one kind of event."""

    def __init__(self, hooks: Hooks) -> None:
        self._hooks = hooks
        gates = dict.fromkeys(gate for _, hook in hooks if (gate := gate_of(hook)))
        self._gates = tuple((gate, 1 << place) for place, gate in enumerate(gates))
        self._by_open_gates: dict[int, Hooks] = {}

    def due(self, seen: Inspection[Any]) -> Hooks:
        """Those that may have something to do, in the rules' order."""
        opened, analyses = 0, seen.analyses
        for gate, bit in self._gates:
            try:
                outcome = analyses[gate] = gate(seen)
            except Exception:  # each hook will meet the same error, and is named in its own AG-000
                outcome = True
            if outcome:
                opened |= bit
        try:
            return self._by_open_gates[opened]
        except KeyError:
            closed = {gate for gate, bit in self._gates if not opened & bit}
            due = tuple((rule_id, hook) for rule_id, hook in self._hooks if gate_of(hook) not in closed)
            return self._by_open_gates.setdefault(opened, due)


class Ruleset:
    def __init__(self, rules: Iterable[Rule], profile: Profile, choices: Mapping[str, RuleChoices]) -> None:
        self.rules: dict[str, Rule] = {}
        self.actions: dict[str, Action] = {}
        self.binding: set[str] = set()  # rules that act live whatever the severity threshold
        self.severities = {name: chosen.severity for name, chosen in choices.items() if chosen.severity}
        for rule in rules:
            usual = rule.enabled and profile not in rule.off_under
            chosen = choices.get(rule.id) or RuleChoices(enabled=usual or bool(rule.chosen))
            if chosen.enabled:
                rule = self.rules[rule.id] = rule.configured(profile, chosen.settings)
                budget_was_set = rule.action is Action.ALLOW and rule.chosen
                self.actions[rule.id] = chosen.action or (Action.BLOCK if budget_was_set else rule.action)
                if chosen.action or budget_was_set or rule.binding or rule.action is Action.REDACT:
                    self.binding.add(rule.id)
        self.hooks = {kind: GatedHooks(self._hooks(name)) for kind, name in _HOOK_NAMES.items()}
        # No built-in rule reads `seen.call`, so only a user's own makes a session keep its calls.
        self.keeps_calls = any(
            not type(self.rules[rule_id]).__module__.startswith("agentguard.evaluators.")
            for rule_id, _ in self._hooks("on_result")
        )
        self.turn_end = self._hooks("on_turn_end")

    def _hooks(self, name: str) -> Hooks:
        unused = getattr(Rule, name)
        return tuple(
            (rule.id, getattr(rule, name))
            for rule in self.rules.values()
            if getattr(type(rule), name) is not unused
        )
