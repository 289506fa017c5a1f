"""The shape of a policy, and its validation."""

import re
import time
from collections.abc import Mapping
from datetime import UTC, date, datetime
from fnmatch import fnmatchcase
from typing import Annotated, Any

from msgspec import Meta, Struct

from agentguard.detect.schema.validate import check_schema
from agentguard.engine.declared_keys import check_declared_keys
from agentguard.errors import InputError
from agentguard.evaluators import Rule
from agentguard.evaluators.security.self_approval import SelfApproval
from agentguard.files.validation import KeyPath, LocatedData, suggestion
from agentguard.models import (
    CHECK_FAILED,
    Action,
    Choice,
    Finding,
    Profile,
    Severity,
    ToolSettings,
    UntrustedFlows,
)
from agentguard.models.settings import IrreversibleCommand

POLICY_VERSION = 1


class OnError(Choice):
    BLOCK = "block"
    ALLOW = "allow"


class Ignore(Struct, frozen=True, omit_defaults=True):
    """Findings to drop. `rule` is an id or a family; `tool` and `message` are shell-style patterns."""

    rule: str
    reason: str
    tool: str | None = None
    message: str | None = None
    command: str | None = None
    host: str | None = None
    expires: date | None = None  # the last day on which it holds, in UTC

    def has_expired(self) -> bool:
        return self.expires is not None and datetime.fromtimestamp(time.time(), UTC).date() > self.expires

    def covers(self, finding: Finding) -> bool:
        return (
            names_rule(self.rule, finding.rule_id)
            and (self.tool is None or fnmatchcase(finding.tool_name or "", self.tool))
            and (self.message is None or fnmatchcase(finding.message, self.message))
        )


class RuleChoices(Struct, frozen=True):
    """What a policy says about one rule."""

    enabled: bool = True
    severity: Severity | None = None
    action: Action | None = None
    settings: dict[str, Any] = {}


class ClassifierSettings(Struct, frozen=True, omit_defaults=True):
    """An ONNX sequence classifier, by its folder or Hugging Face name. `labels` mean an attack."""

    model: Annotated[str, Meta(min_length=1)]
    labels: tuple[str, ...] = ()
    threshold: Annotated[float, Meta(gt=0, le=1)] = 0.5
    window_chars: Annotated[int, Meta(ge=50)] = 1000
    max_chars: Annotated[int, Meta(ge=1)] = 100_000


class JudgeSettings(Struct, frozen=True, omit_defaults=True):
    """A chat model. `timeout` is in seconds, and `parameters` go to its engine."""

    engine: str
    model: str
    base_url: str | None = None
    api_key_env_var: str | None = None
    timeout: Annotated[float, Meta(gt=0)] = 8  # under the 10 s that the daemon's client waits
    parameters: dict[str, Any] = {}


class PolicyFile(Struct, frozen=True, omit_defaults=True):
    version: int = POLICY_VERSION
    extends: tuple[str, ...] = ()
    locked: bool = False
    profile: Profile | None = None
    workspace: str | None = None
    canaries: str | None = None
    on_error: OnError = OnError.BLOCK
    mask: tuple[str, ...] = ()
    untrusted_flows: UntrustedFlows = UntrustedFlows.INFER
    rules: dict[str, Any] = {}
    tools: dict[str, ToolSettings] = {}
    ignore: tuple[Ignore, ...] = ()
    grants: bool = True
    irreversible: tuple[IrreversibleCommand, ...] = ()
    classifier: ClassifierSettings | None = None
    judge: JudgeSettings | None = None


COMMON_RULE_KEYS: dict[str, Any] = {"enabled": bool, "severity": Severity, "action": Action}


def check_version(document: LocatedData) -> None:
    version = document.data.get("version") if isinstance(document.data, Mapping) else None
    if version is not None and document.convert(version, int, ("version",)) > POLICY_VERSION:
        raise document.error(("version",), "this policy is for a newer AgentGuard. Upgrade AgentGuard.")


def read_policy(
    document: LocatedData, known: Mapping[str, Rule]
) -> tuple[PolicyFile, dict[str, RuleChoices]]:
    policy = document.convert(document.data, PolicyFile)
    for position, ignore in enumerate(policy.ignore):
        _rules_named(ignore.rule, known, document, ("ignore", position, "rule"))
        _check_ignore(ignore, document, ("ignore", position))
    for position, entry in enumerate(policy.irreversible):
        from agentguard.detect.static.irreversible.patterns import pattern_problem

        if problem := pattern_problem(entry.command):
            raise document.error(("irreversible", position, "command"), problem)
    for name, tool in policy.tools.items():
        if tool.action is Action.REDACT:
            raise document.error(("tools", name, "action"), "a tool cannot be redacted. Use ask or block.")
        _check_patterns(tool, document, ("tools", name))
        check_declared_keys(name, tool, document)
        try:
            if tool.schema is not None:
                check_schema(tool.schema)
        except InputError as fault:
            raise document.error(("tools", name, "schema"), fault.message) from None
    choices: dict[str, RuleChoices] = {}
    # A family comes first, so that an entry for one of its rules replaces it.
    for name in sorted(policy.rules, key=len):
        rules = _rules_named(name, known, document, ("rules", name))
        choices |= _choices(policy.rules[name], rules, document, ("rules", name))
    return policy, choices


def _check_ignore(ignore: Ignore, document: LocatedData, path: KeyPath) -> None:
    if not ignore.reason.strip():
        raise document.error((*path, "reason"), "is empty. Say why this is safe.")
    if ignore.command is not None and ignore.host is not None:
        raise document.error(path, "has both `command` and `host`. Keep one, or write two entries.")
    if ignore.command is not None and not re.fullmatch(
        r"""\s*[^\s;&|<>'"`][^\n;&|<>'"`]*\s*""", ignore.command
    ):
        advice = "Give the words of one command, with no quotes or operators, such as `terraform destroy`."
        raise document.error((*path, "command"), f"can match nothing. {advice}")
    if ignore.host is not None and not re.fullmatch(
        r"[\w*.-]+|[\da-fA-F:.]+/\d+|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*", ignore.host
    ):
        advice = "Give a name, `*.name`, an address or a CIDR range, with no scheme, port or path."
        raise document.error((*path, "host"), f"is not a host. {advice}")


def _check_patterns(tool: ToolSettings, document: LocatedData, path: KeyPath) -> None:
    """A word processor's quotes are text to YAML, and a denied pattern that has them would match nothing."""
    for name, argument in tool.arguments.items():
        for key, patterns in (("allow", argument.allow or ()), ("deny", argument.deny)):
            for index, pattern in enumerate(patterns):
                if re.fullmatch("[‘“„].*[’”“]", pattern):
                    place = (*path, "arguments", name, key, index)
                    raise document.error(place, 'stands in curly quotes. Use straight ones, such as ".')


def masked_entities(document: LocatedData, names: tuple[str, ...]) -> tuple[str, ...] | None:
    """The kinds of personal data to mask. None means the usual ones, and an empty tuple none."""
    switch = names[0].lower() if len(names) == 1 else None
    if not names or switch in ("off", "false", "no"):
        return ()
    if switch in ("on", "true", "yes"):
        return None
    from agentguard.detect.pii.entities import Entity

    return tuple(document.convert(name, Entity, ("mask", index)) for index, name in enumerate(names))


def names_rule(name: str, rule_id: str) -> bool:
    name, rule_id = name.upper().removesuffix("-*"), rule_id.upper()
    return name == rule_id or rule_id.rpartition("-")[0] == name != "AG"


def _rules_named(name: str, known: Mapping[str, Rule], document: LocatedData, path: KeyPath) -> list[Rule]:
    rules = [rule for rule in known.values() if names_rule(name, rule.id)]
    if not rules:
        by_slug = [rule.id for rule in known.values() if rule.name == name]
        raise document.error(path, f"no rule is called {name!r}. {suggestion([*by_slug, name][0], known)}")
    if rules[0].id == CHECK_FAILED:
        raise document.error(path, f"{CHECK_FAILED} cannot be changed. Use `on_error: allow` instead.")
    if rules[0].id == SelfApproval.id:
        raise document.error(path, f"{SelfApproval.id} cannot be changed or ignored. Remove this entry.")
    return rules


def _choices(entry: Any, rules: list[Rule], document: LocatedData, path: KeyPath) -> dict[str, RuleChoices]:
    if not isinstance(entry, Mapping):
        if str(entry).lower() not in ("on", "off", "true", "false", "yes", "no"):
            raise document.error(path, "expected `on`, `off` or settings such as {severity: LOW}.")
        entry = {"enabled": entry}
    types = {key: kind for rule in rules for key, kind in rule.setting_types().items()} | COMMON_RULE_KEYS
    values = {}
    for key, value in entry.items():
        if key not in types:
            raise document.error((*path, key), f"unknown key. {suggestion(str(key), types)}")
        values[key] = document.convert(value, types[key], (*path, key))
    common = {key: value for key, value in values.items() if key in COMMON_RULE_KEYS}
    return {
        rule.id: RuleChoices(
            **common, settings={k: v for k, v in values.items() if k in rule.setting_types()}
        )
        for rule in rules
    }
