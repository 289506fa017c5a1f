"""A policy is refused with a message, or every rule can run under it."""

import re
from collections.abc import Iterator

from agentguard import Policy, evaluate_trace
from agentguard.adapters import load_traces
from agentguard.errors import PolicyError
from agentguard.evaluators.registry import known_rules
from fuzz.support import ROOT, assert_no_rule_crashed, json_lines, saved, yaml_and_json

_POLICY_BLOCK = r'(?s)```yaml title="(?:agentguard|ignores|team|org|tickets)\.yaml"\n(.*?)```'
[_TRACE] = load_traces(ROOT / "examples/trace_vulnerable.json")


def seeds() -> Iterator[bytes]:
    yield from yaml_and_json(re.sub("canaries.*", "", (ROOT / "tests/stored/policy-v1.yaml").read_text()))
    yield b"tools:\n  a: &a {trust: trusted}\n  b: {<<: *a, action: !!str ask}\n"
    for page in sorted(ROOT.glob("docs/*.md")):
        for text in re.findall(_POLICY_BLOCK, page.read_text("utf-8")):
            yield from yaml_and_json(text)
    for rule in known_rules().values():
        yield json_lines({"rules": {rule.id: {name: getattr(rule, name) for name in rule.setting_types()}}})
    patterns = [
        "*.example.com",
        "https://example.org:8443/a",
        "10.0.0.0/8",
        "*@a.example",
        "git push",
        "src/*",
    ]
    schema = {
        "properties": {"a": {"$ref": "#/$defs/a"}},
        "$defs": {"a": {"pattern": "a+"}},
        "required": ["a"],
    }
    yield json_lines(
        {"tools": {"*": {"schema": schema, "arguments": {"*": {"allow": patterns, "deny": patterns}}}}}
    )


def run(data: bytes) -> None:
    try:
        policy = Policy.from_file(saved("agentguard.yaml", data))
    except PolicyError:
        return
    assert_no_rule_crashed(evaluate_trace(_TRACE, policy=policy).findings)
