"""Every rule that a policy can name."""

import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from agentguard import evaluators
from agentguard.errors import PolicyError
from agentguard.evaluators.check_failed import CheckFailed
from agentguard.evaluators.rail_block import RailBlock
from agentguard.evaluators.rule import Evaluator, Rule
from agentguard.evaluators.security.self_approval import SelfApproval

ENTRY_POINT_GROUP = "agentguard.rules"
RuleSource = Rule | Evaluator | type[Rule] | type[Evaluator]

_FAMILIES = (
    evaluators.SchemaValidator,
    evaluators.LoopDetector,
    evaluators.SecurityGuard,
    evaluators.SSRFAndExfiltrationGuard,
    evaluators.TokenAndCostBudgetGuard,
    evaluators.LatencyAndSLAGuard,
    evaluators.TaintFlowGuard,
    evaluators.PromptGuard,
    evaluators.LeakGuard,
    evaluators.AccessGuard,
)


@cache
def known_rules() -> dict[str, Rule]:
    """The built-in rules, then those of installed packages, by id."""
    rules = {rule.id: rule for rule in rules_of([CheckFailed, *_FAMILIES, RailBlock, SelfApproval])}
    for rule in _installed_rules():
        if rules.setdefault(rule.id, rule) is not rule:
            raise PolicyError(f"{type(rule).__module__} reuses the rule id {rule.id}. Give it its own.")
    return rules


def rules_of(sources: Iterable[RuleSource]) -> list[Rule]:
    rules: list[Rule] = []
    for source in sources:
        item = source() if isinstance(source, type) else source
        if isinstance(item, Evaluator):
            rules += item.rules
        elif isinstance(item, Rule) and hasattr(item, "id"):
            rules.append(item)
        else:
            raise PolicyError(f"{item!r} is not a rule. Subclass agentguard.evaluators.Rule and set `id`.")
    return rules


def _installed_rules() -> list[Rule]:
    if not _group_is_declared():
        return []
    from importlib.metadata import entry_points

    rules = []
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        try:
            rules += rules_of([entry.load()])
        except Exception as error:  # a guard that silently lacks a rule is worse than one that stops
            raise PolicyError(
                f"The rule plug-in {entry.value} failed to load ({error}). Fix or uninstall it."
            ) from error
    return rules


def _group_is_declared() -> bool:
    """Importing importlib.metadata costs 40 ms, which a hook would pay on every call. It does the loading."""
    header = f"[{ENTRY_POINT_GROUP}]".encode()
    for folder in map(Path, sys.path):
        if folder.is_file():  # a zipped distribution
            return True
        if any(header in file.read_bytes() for file in folder.glob("*-info/entry_points.txt")):
            return True
    return False
