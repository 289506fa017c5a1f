"""The JSON Schema of a policy file, made from the same types that load one."""

from typing import Any

import msgspec

from agentguard.engine.policy_format import COMMON_RULE_KEYS, PolicyFile
from agentguard.evaluators import Rule
from agentguard.evaluators.registry import known_rules
from agentguard.evaluators.security.self_approval import SelfApproval
from agentguard.models import CHECK_FAILED

_SWITCH = {"enum": ["on", "off", True, False]}
_DESCRIPTIONS = {
    "version": "The version of the policy format.",
    "extends": "A policy to build on, or a list of them, by path.",
    "locked": "Whether a policy that extends this one may only tighten it.",
    "profile": "Defaults for the rules. Without it, coding agents' transcripts get coding-agent.",
    "workspace": "The folder that the agent works in. Without it, the trace's working folder.",
    "canaries": "A canary-values.json from `agentguard canary seed`.",
    "on_error": "What a live check that cannot finish does.",
    "mask": "Personal data to swap for placeholders before the model sees it: `on`, or a list of kinds.",
    "untrusted_flows": "What happens, after untrusted content, to a call with an unverified argument.",
    "rules": "Settings by rule id or family.",
    "tools": "Settings by tool name or pattern.",
    "ignore": "Findings to drop, each with a reason.",
    "grants": "Whether `agentguard allow` may let through a call that a hook stopped.",
    "irreversible": "Commands that cannot be undone, beside those in the built-in tables.",
    "classifier": "An ONNX sequence classifier that also reads input, results and tool descriptions.",
    "judge": "A chat model that decides the calls for which AG-007-B would ask a person.",
}


def policy_schema() -> dict[str, Any]:
    definitions = msgspec.json.schema(PolicyFile)["$defs"]
    for definition in definitions.values():
        if "properties" in definition:
            definition["additionalProperties"] = False
    for name in ("ToolSettings", "ArgumentSettings", "After"):  # one item serves as a list
        fields = definitions[name]["properties"]
        for key, schema in fields.items():
            if items := schema.get("anyOf", [schema])[0].get("items"):
                fields[key] = {"anyOf": [schema, items]}
    definitions["ToolSettings"]["properties"]["labels"]["additionalProperties"]["type"] = [
        "string",
        "boolean",
    ]
    policy: dict[str, Any] = definitions.pop("PolicyFile")
    keys = policy["properties"]
    keys["extends"] = {"anyOf": [{"type": "string"}, keys["extends"]]}
    keys["grants"] = dict(_SWITCH)
    keys["mask"] = {"anyOf": [_SWITCH, {"type": "array", "items": {"type": "string"}}]}
    definitions["ClassifierSettings"]["properties"]["labels"]["type"] = ["array", "string"]
    keys["rules"] = {
        "properties": {
            rule.id: _rule_schema(rule)
            for rule in known_rules().values()
            if rule.id not in (CHECK_FAILED, SelfApproval.id)
        },
        "additionalProperties": {"anyOf": [_SWITCH, {"type": "object"}]},
    }
    for section in ("rules", "tools", "ignore", "irreversible"):
        keys[section]["type"] = [keys[section].get("type", "object"), "null"]
    for key, description in _DESCRIPTIONS.items():
        keys[key]["description"] = description
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **policy,
        "title": "AgentGuard policy",
        "$defs": definitions,
    }


def _rule_schema(rule: Rule) -> dict[str, Any]:
    types = rule.setting_types() | COMMON_RULE_KEYS
    schemas, shared = msgspec.json.schema_components(list(types.values()), ref_template="{name}")
    settings = {key: _inlined(schema, shared) for key, schema in zip(types, schemas, strict=True)}
    return {
        "description": rule.summary,
        "anyOf": [_SWITCH, {"type": "object", "properties": settings, "additionalProperties": False}],
    }


def _inlined(schema: Any, shared: dict[str, Any]) -> Any:
    if isinstance(schema, list):
        return [_inlined(item, shared) for item in schema]
    if not isinstance(schema, dict):
        return schema
    return shared[schema["$ref"]] if "$ref" in schema else {k: _inlined(v, shared) for k, v in schema.items()}
