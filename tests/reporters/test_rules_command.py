import json

import pytest
import yaml
from click.testing import CliRunner

from agentguard import Policy
from agentguard.cli import main
from agentguard.cli.commands import rules as rules_command
from agentguard.evaluators import Rule
from agentguard.evaluators.registry import known_rules
from agentguard.evaluators.rule import Count
from agentguard.models import Profile
from tests.reporters.samples import Slow, Steered


class Chatty(Rule):
    """Too many calls.

    - One item that runs
      over two lines.
    - Another.
    """

    id = "X-2-B"
    name = "too-chatty"
    summary = "The agent is chatty"
    remedy = "Batch the calls."
    profiles = {Profile.CODING_AGENT: {"max_calls": 900}}  # noqa: RUF012

    max_calls: Count = 7


def rules(*arguments):
    return CliRunner().invoke(main, ["rules", *arguments])


def ids(*arguments):
    return [rule["id"] for rule in json.loads(rules(*arguments, "--format", "json").stdout)["rules"]]


@pytest.fixture
def own_rules(monkeypatch):
    known = {rule.id: rule() for rule in (Chatty, Slow, Steered)}
    monkeypatch.setattr(rules_command, "known_rules", lambda: known)


def test_every_rule_is_listed_and_explained():
    listing, page = rules().stdout, rules("--format", "markdown").stdout
    for rule in known_rules().values():
        assert rule.id in listing
        assert f"## {rule.id}\n" in page and rule.explanation() in page
        assert " ".join(rule.remedy.split()) in " ".join(rules(rule.id).stdout.split())


def test_the_policy_lines_that_it_prints_are_accepted():
    for rule in known_rules().values():
        if rule.setting_types():
            snippet = yaml.safe_load(rules(rule.id).stdout.partition("agentguard.yaml:\n")[2])
            assert Policy(**snippet).plan(Profile.DEFAULT).rules[rule.id].chosen


def test_an_explanation_has_settings_by_profile_and_the_remedy(own_rules):
    lines = rules("X-2-B").stdout.splitlines()
    assert "- One item that runs over two lines." in lines
    assert "Fix: Batch the calls." in lines
    assert "  max_calls: 7  (coding-agent: 900)" in lines


@pytest.mark.parametrize("name", ["x-2-b", "X2B", "too-chatty", "Too_Chatty"])
def test_a_rule_answers_to_any_spelling(own_rules, name):
    assert ids(name) == ["X-2-B"]


@pytest.mark.parametrize("name", ["x-2", "X-2-*"])
def test_a_family_gives_its_rules(own_rules, name):
    assert ids(name) == ["X-2-A", "X-2-B"]


@pytest.mark.parametrize(("name", "nearest"), [("X-1-C", "X-1-A"), ("stered", "X-1-A"), ("chatty", "X-2-B")])
def test_a_wrong_name_suggests_the_nearest(own_rules, name, nearest):
    result = rules(name)
    assert result.exit_code == 2
    assert f"Did you mean {nearest}" in result.stderr


@pytest.mark.parametrize("name", ["", "-", "zzzzzz"])
def test_nonsense_points_to_the_list(own_rules, name):
    result = rules(name)
    assert result.exit_code == 2
    assert "`agentguard rules` lists" in result.stderr and "Did you mean" not in result.stderr
