"""Tests for a drafted policy, in the format of `agentguard policy test`."""

from collections.abc import Iterator, Mapping
from typing import Any

from agentguard.detect.secrets.redaction import redact_value
from agentguard.engine import Policy, Session
from agentguard.engine.decision import decide
from agentguard.evaluators.declared.values import scalars
from agentguard.models import Action, Severity, ToolRequest, ToolSettings, UserMessage

Step = dict[str, Any]
_FOREIGN = "someone@unlisted.example"


def drafted_tests(policy: Policy, samples: Mapping[str, dict[str, Any]]) -> list[dict[str, Any]]:
    """For each tool a call from the runs, and that call with one thing changed. Only those that hold."""
    tests = [("a tool that the runs did not use is blocked", [_call("unlisted_tool", {}, Action.BLOCK)])]
    for tool, sample in sorted(samples.items()):
        arguments, settings = redact_value(sample), policy.tools.get(tool, ToolSettings())
        sourced = [name for name, lists in settings.arguments.items() if lists.sources]
        given = [scalar.text for scalar in scalars(arguments) if any(map(scalar.is_under, sourced))]
        opening = [{"user": f"Use {' and '.join(given)}"}] if given else []
        if _holds(policy, allowed := [*opening, _call(tool, arguments, Action.ALLOW)]):
            tests.append((f"{tool} is allowed", allowed))
            for fault, change in _changes(settings, arguments):
                tests.append(
                    (f"{tool} is blocked {fault}", [*opening, _call(tool, arguments | change, Action.BLOCK)])
                )
    return [{"name": name, "steps": steps} for name, steps in tests if _holds(policy, steps)]


def _changes(settings: ToolSettings, arguments: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, value in arguments.items():
        if lists := settings.arguments.get(name):
            foreign = [_FOREIGN] if isinstance(value, list) else _FOREIGN
            if lists.sources:
                yield f"if {name} comes from elsewhere", {name: foreign}
            elif lists.allow:
                yield f"if {name} is not on its list", {name: foreign}
            if lists.statements:
                yield f"if {name} is another statement", {name: "ALTER TABLE unlisted ADD note TEXT"}
            if lists.tables:
                yield f"if {name} uses another table", {name: "SELECT * FROM unlisted"}
        if most := (settings.schema or {}).get("properties", {}).get(name, {}).get("maximum"):
            yield f"if {name} is over {most}", {name: str(most + 1) if isinstance(value, str) else most + 1}


def _call(tool: str, arguments: dict[str, Any], expect: Action) -> Step:
    return {"call": tool, "arguments": arguments, "expect": expect.value}


def _holds(policy: Policy, steps: list[Step]) -> bool:
    session = Session(policy)
    for step in steps:
        event = (
            UserMessage(step["user"]) if "user" in step else ToolRequest(step["call"], step["arguments"], 1)
        )
        if decide(session, event, session.observe(event), Severity.HIGH).action != step.get(
            "expect", "allow"
        ):
            return False
    return True
