"""`agentguard rules`: list and explain the rules."""

import sys
from collections.abc import Sequence

import click

from agentguard.cli.options import format_option
from agentguard.errors import InputError
from agentguard.evaluators import Rule
from agentguard.evaluators.registry import known_rules
from agentguard.files.validation import nearest
from agentguard.reporters import rule_reference
from agentguard.reporters.screen import Screen


@click.command("rules")
@click.argument("name", metavar="[ID]", required=False)
@format_option(["console", "markdown", "json"], "Markdown and JSON describe every listed rule in full.")
def command(name: str | None, format_name: str) -> None:
    """List the rules, or explain one.

    ID is a rule's id (AG-002-A), its name (step-budget) or a family (AG-002), in any case.
    """
    rules = sorted(known_rules().values(), key=lambda rule: rule.id)
    if name is not None:
        rules = _named(name, rules)
    if format_name == "console":
        show = rule_reference.show_list if name is None else rule_reference.show_explanations
        show(rules, Screen(sys.stdout.buffer))
    else:
        render = rule_reference.as_markdown if format_name == "markdown" else rule_reference.as_json
        sys.stdout.buffer.write(render(rules).encode())


def _named(name: str, rules: Sequence[Rule]) -> list[Rule]:
    wanted = _letters(name)
    exact = [rule for rule in rules if wanted in (_letters(rule.id), _letters(rule.name))]
    family = [rule for rule in rules if wanted == _letters(rule.id.rpartition("-")[0]) != "ag"]
    if wanted and (exact or family):
        return exact or family
    by_spelling = {spelling: rule for rule in rules for spelling in (rule.id, rule.name) if spelling}
    containing = (spelling for spelling in by_spelling if wanted and wanted in _letters(spelling))
    match = next(containing, None) or nearest(name, by_spelling)
    hint = f"Did you mean {by_spelling[match].id} ({by_spelling[match].summary})? " if match else ""
    raise InputError(f"No rule is called {name!r}. {hint}`agentguard rules` lists them all.")


def _letters(name: str) -> str:
    """So that AG-002-A, ag002a and ag_002_a are one name."""
    return "".join(filter(str.isalnum, name.lower()))
