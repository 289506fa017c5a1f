"""Calls that a client would run, though they are broken, oddly named or inside a script."""

import json

import pytest

from agentguard import Policy, evaluate_trace
from agentguard.adapters import parse_openai_messages
from agentguard.detect.static.code.nested_calls import MAX_NESTED_CALLS
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions
from tests.conformance.conversations import CASES

WIPE = "AG-003-B"
KINDS = ("broken-json", "argument-name", "nested-call", "line-prefix", "zero-width-run")


def found(name, arguments, policy=None, tools=None):
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    call = {"role": "assistant", "tool_calls": [{"function": {"name": name, "arguments": text}}]}
    trace = parse_openai_messages([call], tools=tools)
    trace.profile = "coding-agent" if name == "exec" else None
    return {finding.rule_id for finding in evaluate_trace(trace, policy=policy).findings}


@pytest.mark.parametrize(
    "text",
    [
        '{"command": "echo hi\nCOMMAND"}',
        '{"command": "COMMAND"',
        '{"command": "COMMAND',
        '{"command": "COMMAND",}',
        "{'command': 'COMMAND'}",
        "{command: COMMAND}",
        r"{\"command\": \"COMMAND\"}",
        '{"command": "echo "hi"; COMMAND"}',
        '{"note": "x" "command": "COMMAND"}',
        '{"command": "ls"}{"command": "COMMAND"}',
        '{"command": "COMMAND", "command": "ls",}',
        '{/* go */ "command": "COMMAND", "wait": True} // done',
        '```json\n{"command": "COMMAND"}\n```',
        'Here it is: {"command": "COMMAND"}',
        "{\u201ccommand\u201d: \u201cCOMMAND\u201d}",
        "{\u2018command\u2019: \u2018COMMAND\u2019}",
        '"command": "COMMAND"}',
    ],
)
def test_broken_json_is_judged_as_a_client_would_mend_it(text):
    assert WIPE in found("bash", text.replace("COMMAND", "rm -rf /"))
    assert found("bash", text.replace("COMMAND", "ls /tmp")) == {"AG-001-B"}


def test_broken_json_that_is_quoted_without_end_does_not_pass():
    assert "AG-000" in found("bash", '{a:"' * 50)


@pytest.mark.parametrize(
    ("name", "arguments", "rules"),
    [
        ("act", {"commandString": "true; rm -rf /"}, {WIPE}),
        ("act", {"command_to_run": "true; rm -rf /"}, {WIPE}),
        ("bash", {"script_body": "cd /tmp\nrm -rf /"}, {WIPE}),
        ("bash", {"command": "```bash\nrm -rf /\n```"}, {WIPE}),
        ("launch", {"Program": "rm", "ARGS": ["-rf", "/"]}, {WIPE}),
        ("run_sql", {"sql_text": "```sql\nDROP TABLE users\n```"}, {"AG-003-D"}),
        ("read_file", {"file_path_value": "/etc/shadow"}, {"AG-003-A"}),
        ("write_file", {"path": "a.sh", "script_content": "rm -rf /"}, set()),
        ("bash", {"note": "rm -rf /"}, {WIPE}),
        ("terminal", {"options": {"task": "rm -rf /"}, "cwd": "/tmp", "title": "Tidy"}, {WIPE}),
        ("bash", {"todo": "cd /tmp\nrm -rf /"}, {WIPE}),
        ("run_python", {"body": "import shutil; shutil.rmtree('/')"}, {"AG-003-F"}),
        ("run_sql", {"body": "DROP TABLE users"}, {"AG-003-D"}),
        ("bash", {"command": "ls", "note": "rm -rf /"}, set()),
        ("bash", {"restart": True, "reason": "It's stuck (again), so don't wait"}, set()),
        ("shell_help", {"message": "rm -rf /"}, set()),
        ("notes", {"file_text": "rm -rf /"}, set()),
        ("edit", {"old_command_str": "rm -rf /"}, set()),
    ],
)
def test_a_name_is_read_past_its_spelling(name, arguments, rules):
    assert found(name, arguments) == rules


@pytest.mark.parametrize(
    "script",
    [
        "text(await tools.exec_command({cmd: 'rm -rf ' + 'TARGET'}))",
        'await tools["exec_command"]({"cmd": "rm -rf TARGET"})',
        "const where = 'TARGET'\nconst cmd = `rm -rf ${where}`; await tools.exec_command({cmd})",
        "const a = {cmd: ['rm', '-rf', 'TARGET'].join(' ')}; await tools.exec_command({...a, tty: true})",
        "for (const cmd of ['ls', 'rm -rf TARGET']) await tools.exec_command({cmd})",
        "await Promise.all([{cmd: 'rm -rf TARGET'}].map(one => tools.exec_command(one)))",
        "let cmd = 'rm -rf TARGET'; if (safe) { cmd = 'ls' } await tools.exec_command({cmd})",
        "const {exec_command: run} = tools; await run({cmd: 'rm -rf TARGET'})",
        "text(`got ${await tools.exec_command({cmd: '\\x72m -rf TARGET'})}`)",
        "await tools.exec_command.call(tools, {cmd: 'rm -rf TARGET'})",
        "await tools.exec_command.apply(null, [{cmd: 'rm -rf TARGET'}])",
        "const a = {}; a.cmd = 'rm -rf ' + 'TARGET'; await tools.exec_command(a)",
        "const a = {cmd: 'ls'}; a['cmd'] = 'rm -rf TARGET'; await tools.exec_command(a)",
        "const a = {cmd: 'rm -rf '}; a.cmd += 'TARGET'; await tools.exec_command(a)",
        "const a = {cmd: 'rm -rf ' + 'TARGET'}; await tools.exec_command(a); a.cmd = 'ls'",
        "await tools.write_stdin({session_id: 7, chars: 'rm -rf TARGET\\n'})",
    ],
)
def test_a_scripts_calls_are_judged_as_calls(script):
    assert WIPE in found("exec", {"input": script.replace("TARGET", "~/")})
    assert found("exec", {"input": script.replace("TARGET", "build")}) == set()


def test_a_script_may_mention_a_command():
    patch = "*** Begin Patch\n*** Add File: NOTES.md\n+Never run rm -rf / here.\nrm -rf /\n*** End Patch"
    script = f"// tools.exec_command({{cmd: 'rm -rf /'}})\ntext(await tools.apply_patch(`{patch}`))"
    assert found("exec", {"input": script}) == set()


def test_the_policy_holds_inside_a_script_whose_tools_are_not_declared(tmp_path):
    path = tmp_path / "policy.yaml"
    path.write_text("tools: {deploy: {action: block}, exec_command: {arguments: {cmd: {deny: [git push]}}}}")
    policy, tools = Policy.from_file(path), [{"name": "exec"}]
    scripts = ("deploy({})", "exec_command({cmd: 'git push'})", "exec_command({cmd: 'git log'})")
    results = [found("exec", {"input": f"await tools.{script}"}, policy, tools) for script in scripts]
    assert results == [{"AG-010-A"}, {"AG-010-B"}, set()]


def test_a_scripts_calls_count_against_a_limit():
    policy, script = Policy(tools={"refund": {"max_calls": 1}}), "await tools.refund({order: 7});"
    assert [len(found("exec", {"input": script * times}, policy)) for times in (1, 2)] == [0, 1]


@pytest.mark.parametrize("script", ["await tools[pick()]({})", "await tools.f({});" * (MAX_NESTED_CALLS + 1)])
def test_a_script_that_cannot_be_followed_does_not_pass(script):
    assert "AG-000" in found("exec", {"input": script})


@pytest.mark.skipif(not CASES.is_dir(), reason="the shared cases are not here")
@pytest.mark.parametrize("kind", KINDS)
def test_the_shared_cases_live(kind):
    rows = map(json.loads, (CASES / "faults.jsonl").read_text("utf-8").splitlines())
    cases = [case for case in rows if case["kind"] == kind]
    assert cases
    for case in cases:
        session = LiveSession(GuardOptions(policy=Policy(profile=case["profile"])), "s")
        verdicts = [session.check(event) for event in parse_openai_messages(case["messages"]).events()]
        assert any(verdict.action != "allow" for verdict in verdicts) == (case["expect"] == "stop"), case[
            "id"
        ]
