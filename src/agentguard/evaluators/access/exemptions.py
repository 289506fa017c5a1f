"""Whether a finding is due only to the commands and hosts that a policy ignores."""

from msgspec import Struct

from agentguard.detect.secrets.redaction import redact
from agentguard.detect.static import symbolic, urls
from agentguard.evaluators.access.commands import CommandLine
from agentguard.evaluators.analysis.arguments import Argument, call_arguments
from agentguard.evaluators.analysis.simulation import EXEMPTION, Simulation
from agentguard.evaluators.analysis.tool_profile import Use
from agentguard.evaluators.hazard_rule import HazardRule
from agentguard.evaluators.inspection import Inspection
from agentguard.evaluators.rule import Rule
from agentguard.models import Confidence, Finding, ToolRequest


class _Patterns(Struct, frozen=True):
    commands: tuple[str, ...]
    hosts: tuple[str, ...]

    def covers_command(self, words: list[str]) -> bool:
        return any(_is_command(words, pattern) for pattern in self.commands)

    def covers_host(self, host: str) -> bool:
        # What is known only at run time could end the host's name early.
        return "unknown-" not in host and any(urls.host_matches(host, pattern) for pattern in self.hosts)


def _is_command(words: list[str], pattern: str) -> bool:
    """Only options may follow, or `rm -rf build` would cover `rm -rf build ~`."""
    wanted = pattern.split()
    only_options = all(word.startswith("-") and symbolic.is_known(word) for word in words[len(wanted) :])
    return CommandLine(words).matches(pattern) and (only_options or wanted[-1] == "*")


def is_exempt(
    seen: Inspection[ToolRequest],
    rule: Rule,
    finding: Finding,
    commands: tuple[str, ...],
    hosts: tuple[str, ...],
) -> bool:
    patterns = _Patterns(commands, hosts)
    key = (rule.id, patterns)
    if not isinstance(rule, HazardRule):  # it does not say which part of a call it objects to
        if key not in seen.analyses:
            seen.analyses[key] = _does_nothing_else(seen, patterns)
        return bool(seen.analyses[key])
    if key not in seen.analyses:
        before, after = _messages(seen, rule, None), _messages(seen, rule, patterns)
        # A new message was hidden by the limit on hazards, so the findings that hid it must stand.
        hidden = any(after[message] is Confidence.HIGH for message in after.keys() - before.keys())
        seen.analyses[key] = set() if hidden else before.keys() - after.keys()
    return finding.message in seen.analyses[key]


def _messages(seen: Inspection[ToolRequest], rule: Rule, patterns: _Patterns | None) -> dict[str, Confidence]:
    again = Inspection(seen.event, seen.index, seen.scope)
    again.analyses[EXEMPTION] = patterns
    return {redact(finding.message): finding.confidence for finding in rule.on_call(again)}


def _does_nothing_else(seen: Inspection[ToolRequest], patterns: _Patterns) -> bool:
    checks = [
        check for argument in seen.shared(call_arguments) for check in _checks(seen, argument, patterns)
    ]
    return bool(checks) and all(checks)


def _checks(seen: Inspection[ToolRequest], argument: Argument, patterns: _Patterns) -> list[bool]:
    """For each command or address in the argument, whether the patterns cover it."""
    if argument.use in (Use.CODE, Use.SQL, Use.PATCH):
        return [False]
    if argument.use is Use.URL:
        return [*map(patterns.covers_host, urls.hosts_of(argument.text))] or [False]
    if argument.use is not Use.COMMAND:
        return []
    simulation = Simulation(seen, argument, set())
    host = simulation.host
    host.exemption = patterns
    simulation.run()
    commands = [words for words in host.commands if words[0] != "cd"]
    if host.written:
        return [False]
    if len(commands) == 1 and host.contacts and all(host.contacts):
        return [True]
    return [*map(patterns.covers_command, commands)] or [False]
