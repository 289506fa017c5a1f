"""`agentguard policy test` and `agentguard policy check`."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from agentguard.cli import main
from tests.integrations.samples import INJECTION

POLICY = """\
tools:
  refund:
    after: {tool: lookup, same: [id]}
    require: principal.role == 'staff'
  close: {action: ask, max_calls: 1}
"""
TESTS = f"""\
- name: a refund needs a lookup that worked
  principal: {{role: staff}}
  steps:
    - user: Refund C-1
    - {{call: lookup, arguments: {{id: C-1}}, error: timed out}}
    - {{call: refund, arguments: {{id: C-1}}, expect: block, rule: AG-010-D}}
    - {{call: lookup, arguments: {{id: C-1}}}}
    - {{call: refund, arguments: {{id: C-1}}}}
- name: only an approved call counts
  steps:
    - {{call: close, expect: ask}}
    - {{call: close, expect: ask, approve: true}}
    - {{call: close, arguments: {{again: true}}, expect: block}}
    - {{call: read_page, result: {json.dumps(INJECTION)}, expect_result: block}}
"""


@pytest.fixture
def policy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, policy=POLICY, tests=TESTS):
        Path("agentguard.yaml").write_text(policy)
        Path("tests.yaml").write_text(tests)
        return CliRunner().invoke(main, ["policy", *arguments], env={"COLUMNS": "120"})

    return run


def test_right_verdicts_pass(policy):
    result = policy("test", "tests.yaml")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "PASSED  2 tests, 0 failed.")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("role: staff", "role: guest", "tests.yaml:8  Step 5, refund: expected allow, got block"),
        ("AG-010-D", "AG-010-E", "tests.yaml:6  Step 3, refund: got block, but not from AG-010-E"),
        (", approve: true", "", "tests.yaml:13  Step 3, close: expected block, got ask"),
        (
            "expect_result: block",
            "expect_result: allow",
            "the result of read_page: expected allow, got block",
        ),
    ],
)
def test_a_wrong_verdict_fails_with_its_line(policy, old, new, said):
    result = policy("test", "tests.yaml", tests=TESTS.replace(old, new))
    assert (result.exit_code, said in result.stdout) == (1, True)


def test_junit_tells_a_failure_from_a_check_that_could_not_finish(policy):
    tests = (
        TESTS.replace("staff", "guest") + "- {name: deep, steps: [{call: f, arguments: DEEP, expect: block}]}"
    )
    deep = json.dumps('{"a":' * 300 + "1" + "}" * 300)
    result = policy(
        "test", "tests.yaml", "--format", "junit", "-o", "out.xml", tests=tests.replace("DEEP", deep)
    )
    cases = ElementTree.parse("out.xml").iter("testcase")
    assert (result.exit_code, [[part.tag for part in case] for case in cases]) == (
        2,
        [["failure"], [], ["error"]],
    )


@pytest.mark.parametrize(
    ("tests", "said"),
    [
        ("# nothing yet", "tests.yaml: is not a list of tests"),
        ("- {name: a, steps: []}", "is not a list of steps"),
        (
            "- name: a\n  steps:\n    - {call: f, expects: block}",
            "tests.yaml:3: [0].steps[0].expects: unknown key",
        ),
        ("- {name: a, steps: [{call: f, expect: deny}]}", "Use one of: allow, redact, ask, block"),
        ("- {name: a, steps: [{call: f, user: hi}]}", "needs exactly one of"),
        ("- {name: a, steps: [{user: hi, result: x}]}", "belongs to a call"),
        ("- {name: a, steps: [{call: f, approve: true}]}", "Add `expect: ask`"),
        ("- {name: a, steps: [{call: f, expect: block, expect_result: allow}]}", "does not run"),
        ("- {name: a, steps: [{call: f, rule: AG-10-D}]}", "Did you mean 'AG-010-D'"),
    ],
)
def test_a_faulty_test_file_is_an_error(policy, tests, said):
    result = policy("test", "tests.yaml", tests=tests)
    assert (result.exit_code, said in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("tools", "said"),
    [
        ("refund: {arguments: {amont: {deny: [x]}}}", "no argument 'amont'. Did you mean 'amount'?"),
        ("refund: {require: args.total < 5}", "no argument 'total'"),
        ("refund: {max_total: {sum: 5}}", "no argument 'sum'"),
        ("refund: {after: {tool: lookup, same: [amount]}}", "lookup has no argument 'amount'"),
        ("refund: {after: {tool: look_up}}", "no tool 'look_up'. Did you mean 'lookup'?"),
        ("refund: {arguments: {id: {from: [user, crm.id]}}}", "no tool 'crm'"),
        ("refunds: {max_calls: 1}", "applies to no tool"),
        ("refund: {require: \"'paid' in labels\"}", "the label 'paid' is never set"),
        ("lookup: {labels: {seen: true}}", "no `require` reads this label"),
        ("refund: {otherwise: ask}", "nothing in this entry can fail"),
        ("refund: {max_calls: 1}\n  '*': {action: ask}", 'escapes "*": {action: ask}'),
    ],
)
def test_check_warns_of_an_entry_that_does_nothing(policy, tools, said):
    result = check(policy, tools)
    text = " ".join(result.stdout.split())
    assert (result.exit_code, text.startswith("agentguard.yaml:2: warning"), said in text) == (0, True, True)
    assert "with 1 warning." in text
    assert check(policy, tools, "--strict").exit_code == 1


def test_check_is_quiet_about_a_sound_policy(policy):
    tools = """lookup: {action: allow, labels: {seen: true}}
  ref*: {action: ask, require: "'seen' in labels && args.id != 'args.x'", arguments: {id: {from: lookup.id}}}
  drop_table: {action: block}
  '*': {action: ask}"""
    assert check(policy, tools, "--strict").stdout == "agentguard.yaml is valid, with 0 warnings.\n"


def check(policy, tools, *options):
    schemas = {"refund": {"properties": {"id": {}, "amount": {}}}, "lookup": {"properties": {"id": {}}}}
    Path("tools.json").write_text(
        json.dumps({name: {"type": "object"} | each for name, each in schemas.items()})
    )
    return policy("check", "--schema", "tools.json", *options, policy=f"tools:\n  {tools}\n")
