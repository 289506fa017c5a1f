"""Gathers what known-good runs did, and writes it as a policy."""

import glob
import math
from collections import defaultdict
from typing import Any

import yaml

from agentguard.audit.learn.destinations import Destinations
from agentguard.audit.learn.shape import Shape
from agentguard.detect.secrets.redaction import redact
from agentguard.engine import Policy, Session
from agentguard.engine.policy_format import POLICY_VERSION
from agentguard.errors import InputError
from agentguard.evaluators import Inspection, Rule
from agentguard.evaluators.analysis.arguments import call_arguments, is_named
from agentguard.evaluators.latency.tool_time import tool_time_ms
from agentguard.evaluators.rule import Findings
from agentguard.models import AgentTrace, Profile, ToolRequest, ToolResult, UserMessage

# Budget: (rule, setting, headroom over the most seen, least value)
_BUDGETS = {
    "steps": ("AG-002-A", "max_steps", 1.5, 10),
    "bytes": ("AG-005-A", "max_payload_bytes", 4, 16 * 1024),
    "latency": ("AG-006-A", "max_step_latency_ms", 4, 5000),
}
_HEADER = """\
# Drafted by `agentguard policy learn` from {extent}. Review it: it allows
# whatever those runs did and nothing else, and the budgets under `rules` block when enforcing.
"""


class _Observer(Rule):
    """Reports nothing. As a rule, it sees arguments exactly as the rules that enforce the policy will."""

    id = "learn"

    def __init__(self) -> None:
        super().__init__()
        self.shapes: defaultdict[str, Shape] = defaultdict(Shape)
        self.destinations: defaultdict[str, dict[tuple[str, ...], Destinations]] = defaultdict(dict)
        self.recipients: defaultdict[str, set[str]] = defaultdict(set)
        self.unnamed: set[str] = set()  # tools that took one bare text, to which every list would apply
        self.most: defaultdict[str, float] = defaultdict(float)

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        call = seen.event
        if call.blocked:
            return ()
        destinations = self.destinations[call.tool_name]
        self.note("bytes", seen.size)
        if isinstance(call.arguments, str) and not call.malformed:
            self.unnamed.add(call.tool_name)
        if call.arguments is not None and not call.malformed:
            self.shapes[call.tool_name].add(call.arguments)
            for argument in seen.shared(call_arguments):
                if argument.keys and all(key.replace("-", "_").isidentifier() for key in argument.keys):
                    new = Destinations(self.recipients[argument.keys[-1]])
                    destinations.setdefault(argument.keys, new).add(seen, argument)
        return ()

    def on_result(self, seen: Inspection[ToolResult]) -> Findings:
        self.note("bytes", seen.size)
        self.note("latency", tool_time_ms(seen.event) or 0)
        return ()

    def note(self, budget: str, amount: float) -> None:
        self.most[budget] = max(self.most[budget], amount)


class Learner:
    def __init__(self) -> None:
        self._observer = _Observer()
        # Arguments are only parsed in full for tools that have lists.
        self._policy = Policy(tools={"*": {"arguments": {"*": {}}}})
        self._profiles: set[str | None] = set()
        self._runs = self._calls = 0

    def add(self, trace: AgentTrace) -> None:
        session = Session(self._policy, workspace=trace.workspace, evaluators=[self._observer])
        steps = 0
        for event in trace.events():
            for failure in session.observe(event):
                raise InputError(f"{failure.message}. Leave this run out.", trace.source, failure.line)
            steps = 0 if isinstance(event, UserMessage) else steps + isinstance(event, ToolRequest)
            self._observer.note("steps", steps)
        self._runs += 1
        self._calls += len(trace.tool_calls)
        self._profiles.add(trace.profile)

    def extent(self) -> str:
        return (
            f"{self._calls:,} call{'s' * (self._calls != 1)} in {self._runs:,} run{'s' * (self._runs != 1)}"
        )

    def draft(self) -> str:
        observer = self._observer
        if not observer.destinations:
            raise InputError(
                "These runs hold no tool calls to learn from. Name traces in which tools are used."
            )
        policy: dict[str, Any] = {"version": POLICY_VERSION}
        if self._profiles == {Profile.CODING_AGENT}:
            policy["profile"] = Profile.CODING_AGENT.value
        policy["rules"] = {
            rule: {setting: max(least, math.ceil(observer.most[budget] * headroom))}
            for budget, (rule, setting, headroom, least) in _BUDGETS.items()
            if observer.most[budget]
        }
        tools = {glob.escape(name): self._tool(name) for name in sorted(observer.destinations)}
        policy["tools"] = tools | {"*": {"action": "block"}}
        text = yaml.safe_dump(policy, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100)
        return _HEADER.format(extent=self.extent()) + text

    def _tool(self, name: str) -> dict[str, Any]:
        seen, settings = self._observer.destinations[name], dict[str, Any]()
        arguments = {
            ".".join(keys): lists
            for keys, destinations in sorted(seen.items())
            if (lists := destinations.lists(keys[-1])) and not _also_names_another(keys, list(seen))
        }
        if arguments and name not in self._observer.unnamed:
            settings["arguments"] = {key: lists for key, lists in arguments.items() if redact(key) == key}
        if name in self._observer.shapes:
            settings["schema"] = self._observer.shapes[name].schema()
        return settings


def _also_names_another(keys: tuple[str, ...], others: list[tuple[str, ...]]) -> bool:
    """A policy's name covers that key at any depth, where this list may not fit."""
    return any(other != keys and is_named(other, ".".join(keys)) for other in others)
