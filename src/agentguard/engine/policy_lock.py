"""Finds where a policy is looser than a locked one that it extends.

A change passes only if it is known to be stricter, so a key that is not named here cannot be changed.
"""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import PurePath
from typing import Any

from msgspec import Struct
from msgspec.structs import fields

from agentguard.engine.policy_format import OnError, PolicyFile, names_rule
from agentguard.engine.ruleset import Ruleset
from agentguard.evaluators.analysis.tool_profile import ToolProfile, Use, use_of
from agentguard.evaluators.declarations import SYSTEM, USER
from agentguard.files.validation import KeyPath
from agentguard.models import (
    Action,
    ArgumentKind,
    ArgumentSettings,
    Profile,
    Severity,
    ToolSettings,
    Trust,
    UntrustedFlows,
)

Loosenings = Iterator[tuple[KeyPath, str]]  # where, and how to mend it
Stricter = Callable[[Any, Any], bool]  # given the locked value and a different new one


class Resolved(Struct):
    """A policy with its paths, switches and rules worked out."""

    content: PolicyFile
    plan: Callable[[Profile], Ruleset]
    values: Mapping[str, Any]  # in place of the content's, for these keys
    own_folder: str  # of the file that sets its workspace


def loosenings(locked: Resolved, new: Resolved) -> Loosenings:
    def workspace(old: str | None, path: str | None) -> bool:
        return path is not None and PurePath(_normal(path)).is_relative_to(_normal(old or new.own_folder))

    for field in fields(PolicyFile):
        key = field.name
        old, value = (side.values.get(key, getattr(side.content, key)) for side in (locked, new))
        is_stricter = workspace if key == "workspace" else _POLICY.get(key, _never)
        if key not in ("rules", "tools", "ignore") and old != value and not is_stricter(old, value):
            yield (key,), _POLICY_ADVICE.get(key) or _keep(getattr(locked.content, key))
    for index, ignore in enumerate(new.content.ignore):
        if ignore not in locked.content.ignore:
            yield ("ignore", index), "Only the locked policy can ignore findings."
    for automatic in (Profile.DEFAULT, Profile.CODING_AGENT):
        old_plan, plan = (side.plan(side.content.profile or automatic) for side in (locked, new))
        for rule_id in old_plan.rules:
            entries = [name for name in new.content.rules if names_rule(name, rule_id)]
            if not entries and rule_id not in plan.rules:
                continue  # it is off under the profile, which the lock left open
            entry = ("rules", sorted(entries, key=len)[-1]) if entries else ("profile",)
            yield from (((*entry, key), advice) for key, advice in _rule(rule_id, old_plan, plan))
    for name, tool in new.content.tools.items():
        for displaced in _displaced(name, locked.content.tools):
            for path, advice in _entry(name, displaced, tool, locked.content):
                yield ("tools", name, *path), advice


def _normal(path: str) -> str:
    import posixpath

    return posixpath.normpath(path.replace("\\", "/"))


def _never(_old: Any, _new: Any) -> bool:
    return False


def _always(_old: Any, _new: Any) -> bool:
    return True


def _rising(*order: Any) -> Stricter:
    return lambda old, new: order.index(new) >= order.index(old)


def _lower(old: Any, new: Any) -> bool:
    return old is None or (new is not None and new <= old)


def _fewer(old: Any, new: Any) -> bool:
    return old is None or (new is not None and set(new) <= set(old))


def _more(old: Any, new: Any) -> bool:
    return all(item in new for item in old)


def _only_added(old: Any, _new: Any) -> bool:
    return old is None


def _keep(old: Any, name: str = "value") -> str:
    if old is None or isinstance(old, Struct | Mapping):
        return "Remove this setting."
    shown = f"[{', '.join(map(str, old))}]" if isinstance(old, tuple) else str(old).removesuffix(".0")
    shown = shown.lower() if isinstance(old, bool) else shown
    return f"The locked {name} is {shown}. Keep that, or be stricter."


_POLICY: dict[str, Stricter] = {
    **dict.fromkeys(("version", "extends", "locked"), _always),
    "profile": _rising(Profile.CODING_AGENT, None, Profile.DEFAULT, Profile.STRICT),
    "canaries": lambda old, new: old.items() <= new.items(),
    "on_error": _rising(OnError.ALLOW, OnError.BLOCK),
    "mask": lambda old, new: old == () or (None not in (old, new) and _more(old, new)),
    "untrusted_flows": _rising(*UntrustedFlows),
    "grants": _rising(True, False),
    "irreversible": _more,
    "classifier": _only_added,
    "judge": lambda _old, new: new is None,  # it can turn a question into a pass
}
_POLICY_ADVICE = {
    "grants": "It forbids `agentguard allow`. Remove this setting.",
    "workspace": "Name a folder inside its workspace or, if it has none, inside this policy's folder.",
    "canaries": "Keep its canaries, and pass yours with --canary-values.",
}
_BUILT_IN_SETTINGS: list[tuple[str, Stricter]] = [
    ("max_period|turns", operator.le),
    ("(?:max|min)_.*|.*threshold|needs_payload|allow_development|allow_loopback", _lower),
    ("allow(?:ed)?_hosts", _fewer),
    ("entities|where", _more),
]


def _rule(rule_id: str, locked: Ruleset, new: Ruleset) -> Iterator[tuple[str, str]]:
    if rule_id not in new.rules:
        yield "enabled", f"{rule_id} is on there. Leave it on."
        return
    old, action = locked.actions[rule_id], new.actions[rule_id]
    unbound = rule_id in locked.binding and rule_id not in new.binding
    # Neither of ask and redact is the stricter: a yes lets through what would have been cut.
    if old is not Action.ALLOW and (unbound or action not in (old, Action.BLOCK)):
        yield "action", f"The locked action of {rule_id} is {old}. Keep that, or use block."
    # Without a severity in the policy, a rule gives its worst findings a higher one than its usual.
    was, severity = locked.severities.get(rule_id), new.severities.get(rule_id)
    if severity != was and not (severity and severity >= (was or Severity.CRITICAL)):
        yield "severity", _keep(was) if was else "It applies to all of the rule's findings. Use CRITICAL."
    for key in locked.rules[rule_id].setting_types():
        before, after = (getattr(plan.rules[rule_id], key) for plan in (locked, new))
        known = _BUILT_IN_SETTINGS if rule_id.startswith("AG-") else []
        is_stricter = next((test for names, test in known if re.fullmatch(names, key)), _never)
        if before != after and not is_stricter(before, after):
            yield key, _keep(before, key)


def _displaced(name: str, locked: Mapping[str, ToolSettings]) -> list[str | None]:
    """The locked entries whose tools may now get the entry `name`. None stands for tools that had none."""
    if name in locked:
        return [name]
    covering = [key for key in locked if _covers(key.lower(), name.lower())]
    if not _is_pattern(name):
        return [max(covering, key=len, default=None)]
    widest = max(covering, key=len, default=None)
    rivals = [key for key in locked if len(widest or "") <= len(key) <= len(name) and _may_overlap(key, name)]
    return list(dict.fromkeys([widest, *rivals]))


def _is_pattern(name: str) -> bool:
    return re.search(r"[*?[]", name) is not None


def _covers(pattern: str, name: str) -> bool:
    """Whether all that `name` matches surely matches `pattern`."""
    if not _is_pattern(name):
        return fnmatchcase(name, pattern)
    return not re.search(r"[?[]", pattern) and fnmatchcase(re.sub(r"\[.*\]", "*", name), pattern)


def _may_overlap(first: str, second: str) -> bool:
    one, other = (re.split(r"[*?[\]]", pattern.lower()) for pattern in (first, second))
    starts = one[0].startswith(other[0]) or other[0].startswith(one[0])
    return starts and (one[-1].endswith(other[-1]) or other[-1].endswith(one[-1]))


_TOOL: dict[str, Stricter] = {
    "trust": _rising(Trust.TRUSTED, None, Trust.UNTRUSTED),
    "action": lambda old, new: _rising(Action.ALLOW, Action.ASK, Action.BLOCK)(
        old or Action.ALLOW, new or Action.ALLOW
    ),
    "schema": _only_added,
    "require": _more,
    "after": _more,
    "max_calls": _lower,
    **dict.fromkeys(("arguments", "labels", "max_total", "otherwise"), _always),  # compared apart
}
_ARGUMENT: dict[str, Stricter] = {
    **dict.fromkeys(("allow", "sources", "statements", "tables"), _fewer),
    "deny": _more,
}


def _entry(name: str, displaced: str | None, new: ToolSettings, locked: PolicyFile) -> Loosenings:
    old = ToolSettings() if displaced is None else locked.tools[displaced]
    if displaced in (None, name):
        yield from _tool(name, old, new, locked)
    elif old.max_calls is not None or old.max_total:
        yield (), f"It takes tools out of the limits that they share under {displaced!r}. Remove this entry."
    else:
        for path, advice in _tool(name, old, new, locked):
            yield path, f"This entry takes the place of {displaced!r}. {advice}"


def _tool(name: str, old: ToolSettings, new: ToolSettings, locked: PolicyFile) -> Loosenings:
    yield from _changes(old, new, _TOOL)
    if new.otherwise is Action.ASK and old.otherwise is not Action.ASK and can_fail(old):
        yield ("otherwise",), "What fails there is blocked. Remove this setting."
    for argument, most in old.max_total.items():
        if not _lower(most, new.max_total.get(argument)):
            yield ("max_total", argument), _keep(most)
    conditions = [condition for tool in locked.tools.values() for condition in tool.require]
    for label in dict.fromkeys([*old.labels, *new.labels]):
        if label in old.labels and old.labels[label] != new.labels.get(label):
            yield ("labels", label), "Keep the condition that the label has there."
        elif label not in old.labels and any(_may_permit(label, each) for each in conditions):
            yield ("labels", label), "This label could satisfy one of its conditions. Use another name."
    for argument in dict.fromkeys([*old.arguments, *new.arguments]):
        before, after = (side.arguments.get(argument, ArgumentSettings()) for side in (old, new))
        for path, advice in _argument(name, argument, before, after, locked):
            yield ("arguments", argument, *path), advice


def can_fail(tool: ToolSettings) -> bool:
    """Whether `otherwise` has anything to apply to."""
    limits = tool.schema is not None or tool.max_calls is not None or tool.max_total
    lists = any(each != ArgumentSettings(each.kind) for each in tool.arguments.values())
    return bool(limits or lists or tool.require or tool.after)


def _argument(
    tool: str, name: str, old: ArgumentSettings, new: ArgumentSettings, locked: PolicyFile
) -> Loosenings:
    def kind(before: ArgumentKind | None, after: ArgumentKind | None) -> bool:
        if before or not after or after is ArgumentKind.TEXT or _is_pattern(tool + name):
            return False
        inferred = use_of(ToolProfile(tool, "", None, None), name)
        return inferred is Use[after.name] or (inferred is Use.QUERY and after is ArgumentKind.SQL)

    yield from _changes(old, new, _ARGUMENT | {"kind": kind})
    # These keys restrict a value, but also vouch for it.
    for source in new.sources or () if old.sources is None else ():
        origin = locked.tools.get(source.partition(".")[0], ToolSettings())
        if source not in (USER, SYSTEM) and origin.trust is not Trust.TRUSTED:
            yield ("from",), f"It would trust values from {source}, which is not trusted there. Remove it."
    if (
        locked.untrusted_flows is not UntrustedFlows.INFER
        and (old.allow, old.sources, old.statements) == (None,) * 3
    ):
        vouching = {"allow": new.allow, "from": set(new.sources or ()) - {USER}, "statements": new.statements}
        for key in (key for key, given in vouching.items() if given):
            yield (key,), "It exempts the argument from `untrusted_flows`. Use `require` instead."


def _changes(old: Struct, new: Struct, stricter: Mapping[str, Stricter]) -> Loosenings:
    for field in fields(old):
        before, after = getattr(old, field.name), getattr(new, field.name)
        if before != after and not stricter.get(field.name, _never)(before, after):
            yield (field.encode_name,), _keep(before)


def _may_permit(label: str, condition: str) -> bool:
    """False only if `condition` cannot read the label, or starts by forbidding it."""
    rest = re.sub(rf"""^\s*!\(\s*(['"]){re.escape(label)}\1 in labels\s*\)\s*(?:\|\||&&|$)""", "", condition)
    if rest != condition and "?" in rest:
        return True
    return "labels" in re.sub(rf"""(['"])(?!{re.escape(label)}\1)[\w -]*\1 in labels""", "", rest)
