"""Gathers what known-good runs did, and writes it as a policy."""

import glob
import math
from collections import defaultdict
from typing import Any, NamedTuple

import yaml

from agentguard.audit.evaluate import evaluate_trace
from agentguard.audit.learn.call_profile import CallProfile
from agentguard.audit.learn.destinations import Destinations
from agentguard.audit.learn.origins import Supplies
from agentguard.audit.learn.policy_tests import drafted_tests
from agentguard.audit.learn.shape import Shape
from agentguard.audit.spool import Spool
from agentguard.detect.secrets.redaction import redact
from agentguard.engine import Policy, Session
from agentguard.engine.policy_format import POLICY_VERSION
from agentguard.errors import InputError
from agentguard.evaluators import Inspection, Rule
from agentguard.evaluators.analysis.arguments import call_arguments, is_named
from agentguard.evaluators.analysis.result_status import failed
from agentguard.evaluators.declarations import SYSTEM, USER
from agentguard.evaluators.latency.tool_time import tool_time_ms
from agentguard.evaluators.rule import Findings
from agentguard.files.terminal import printable
from agentguard.models import (
    AgentTrace,
    Effect,
    Profile,
    SystemPrompt,
    ToolRequest,
    ToolResult,
    UntrustedFlows,
    UserMessage,
)
from agentguard.models.json_value import to_plain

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
_TESTS_HEADER = (
    "# Drafted by `agentguard policy learn`, with arguments from the runs. For `agentguard policy test`.\n"
)
_FAILURES_LISTED = 50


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
        self.calls: defaultdict[str, CallProfile] = defaultdict(CallProfile)
        self.samples: dict[str, dict[str, Any]] = {}  # each tool's shortest call
        self.supplies = Supplies()
        self.run = self.run_bytes = 0

    def start_run(self) -> None:
        self.run, self.run_bytes = self.run + 1, 0
        self.supplies.start_run()

    def on_user(self, seen: Inspection[UserMessage]) -> Findings:
        self.supplies.add_text(USER, seen.text)
        return ()

    def on_system(self, seen: Inspection[SystemPrompt]) -> Findings:
        self.supplies.add_text(SYSTEM, seen.text)
        return ()

    def on_call(self, seen: Inspection[ToolRequest]) -> Findings:
        call = seen.event
        if call.blocked:
            return ()
        destinations = self.destinations[call.tool_name]
        self.note("bytes", seen.size)
        self.calls[call.tool_name].add(seen, self.run, self.supplies)
        if isinstance(call.arguments, dict):
            shortest = self.samples.get(call.tool_name, call.arguments)
            self.samples[call.tool_name] = min(shortest, call.arguments, key=lambda sample: len(str(sample)))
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
        self.run_bytes += seen.size
        if not failed(seen.event) and not (seen.call and seen.call.blocked):
            self.supplies.add_result(seen)
        return ()

    def note(self, budget: str, amount: float) -> None:
        self.most[budget] = max(self.most[budget], amount)


class Draft(NamedTuple):
    policy: str
    tests: str
    failures: list[str]  # a line for each run that the policy does not pass


class Learner:
    def __init__(self, untrusted_flows: UntrustedFlows = UntrustedFlows.INFER) -> None:
        self._observer = _Observer()
        # Arguments are only parsed in full for tools that have lists.
        self._policy = Policy(tools={"*": {"arguments": {"*": {}}}})
        self._flows = untrusted_flows
        self._profiles: set[str | None] = set()
        self._traces: Spool[AgentTrace] = Spool()
        self._calls = 0

    def add(self, trace: AgentTrace) -> None:
        session = Session(self._policy, workspace=trace.workspace, evaluators=[self._observer])
        self._observer.start_run()
        steps = 0
        for event in trace.events():
            for failure in session.observe(event):
                raise InputError(f"{failure.message}. Leave this run out.", trace.source, failure.line)
            steps = 0 if isinstance(event, UserMessage) else steps + isinstance(event, ToolRequest)
            self._observer.note("steps", steps)
        self._traces.append(trace, 1 + self._observer.run_bytes // 1024)
        self._calls += len(trace.tool_calls)
        self._profiles.add(trace.profile)

    def extent(self) -> str:
        calls, runs = self._calls, len(self._traces)
        return f"{calls:,} call{'s' * (calls != 1)} in {runs:,} run{'s' * (runs != 1)}"

    def draft(self) -> Draft:
        """The runs are audited with it, since it cannot allow what a rule of detection finds in them."""
        settings = self._settings()
        policy = Policy(**settings)
        failures = [line for trace in self._traces if (line := _failure(trace, policy))]
        header = _HEADER.format(extent=self.extent())
        if failures:
            header += f"# It does not pass {len(failures):,} of them:\n"
            header += "".join(f"#   {line}\n" for line in failures[:_FAILURES_LISTED])
            header += "#   ...\n" * (len(failures) > _FAILURES_LISTED)
        tests = _TESTS_HEADER + _as_yaml(drafted_tests(policy, self._observer.samples))
        return Draft(header + _as_yaml({"version": POLICY_VERSION} | settings), tests, failures)

    def _settings(self) -> dict[str, Any]:
        observer = self._observer
        if not observer.destinations:
            raise InputError(
                "These runs hold no tool calls to learn from. Name traces in which tools are used."
            )
        policy: dict[str, Any] = {}
        if self._profiles == {Profile.CODING_AGENT}:
            policy["profile"] = Profile.CODING_AGENT.value
        if self._flows is not UntrustedFlows.INFER:
            policy["untrusted_flows"] = self._flows.value
        policy["rules"] = {
            rule: {setting: max(least, math.ceil(observer.most[budget] * headroom))}
            for budget, (rule, setting, headroom, least) in _BUDGETS.items()
            if observer.most[budget]
        }
        tools = {glob.escape(name): self._tool(name) for name in sorted(observer.destinations)}
        return policy | {"tools": tools | {"*": {"action": "block"}}}

    def _tool(self, name: str) -> dict[str, Any]:
        observer, has_flows = self._observer, self._flows is not UntrustedFlows.INFER
        seen, calls = observer.destinations[name], observer.calls[name]
        settings: dict[str, Any] = (
            {"effect": Effect.READ.value} if has_flows and calls.only_reads else calls.limits()
        )
        lists: dict[tuple[str, ...], Any] = {keys: found.lists(keys[-1]) for keys, found in seen.items()}
        # Where a value comes from carries over to new customers, which a list of the old ones does not.
        lists |= calls.arguments(observer.supplies.prose, vouch_for_all=has_flows)
        arguments = {
            ".".join(keys): entry
            for keys, entry in sorted(lists.items())
            if entry and not _also_names_another(keys, [*seen, *calls.keys])
        }
        if arguments and name not in observer.unnamed:
            settings["arguments"] = {key: entry for key, entry in arguments.items() if redact(key) == key}
        if name in observer.shapes:
            bounded = calls.effects.isdisjoint({Effect.READ, Effect.EXECUTE})
            settings["schema"] = observer.shapes[name].schema(bounded=bounded)
        return settings


def _failure(trace: AgentTrace, policy: Policy) -> str:
    findings = evaluate_trace(trace, policy=policy).findings
    if not findings:
        return ""
    worst = max(findings, key=lambda finding: finding.severity)
    place = f"{trace.source}:{trace.line}" if trace.source and trace.line else trace.source
    step = f" at step {worst.step_id} ({worst.tool_name})" if worst.step_id else ""
    more = f", and {len(findings) - 1} more" if len(findings) > 1 else ""
    line = f"{place or trace.session_id}: {worst.rule_id}{step}: {worst.message}{more}"
    return printable(" ".join(redact(line).split()))


def _as_yaml(data: Any) -> str:
    plain = to_plain(data)  # a copy shares no parts, which would be written as aliases
    return yaml.safe_dump(plain, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100)


def _also_names_another(keys: tuple[str, ...], others: list[tuple[str, ...]]) -> bool:
    """A policy's name covers that key at any depth, where this list may not fit."""
    return any(other != keys and is_named(other, ".".join(keys)) for other in others)
