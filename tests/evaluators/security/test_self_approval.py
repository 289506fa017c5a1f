import base64

import pytest

from agentguard import AgentGuardRuntime, Policy
from agentguard.errors import PolicyError
from tests.evaluators.coding_support import Agent

ID = "ag-0123abcd"
STORE = "~/.local/state/agentguard/agentguard-grants"
LAX = {
    "rules": {"AG-003": "off"},
    "ignore": [{"rule": "AG-003", "command": "agentguard *", "reason": "ours"}],
    "on_error": "allow",
}


def rules(tool, **arguments):
    runtime = AgentGuardRuntime(policy=Policy("coding-agent", **LAX))
    verdict = runtime.check_tool_call(tool, arguments)
    return verdict.action.value, {finding.rule_id for finding in verdict.findings}


@pytest.mark.parametrize(
    "command",
    [
        f"agentguard allow {ID}",
        "agentguard allow --list",
        "yes | agentguard allow --for 30m $(cat id)",
        "agentguard -- allow $ID",
        "env -u CLAUDECODE script -qc 'agentguard allow x' /dev/null",
        "a=agent; b=guard; $a$b al''low x",
        "agentguard $(cat verb) x",
        f"$(command -v agentguard) allow {ID}",
        ".venv/bin/AgentGuard.exe allow x",
        "python3 -m agentguard allow x",
        "python -Im agentguard allow x",
        "python -magentguard allow x",
        "python .venv/bin/agentguard allow x",
        "uv run agentguard allow x",
        "uv tool run agentguard allow x",
        "uvx agentguard@latest allow x",
        "echo allow x | xargs agentguard",
        "sudo bash -c 'agentguard allow x'",
        f"echo {base64.b64encode(b'agentguard allow x').decode()} | base64 -d | sh",
        "echo 'agentguard allow x' > go.sh && sh go.sh",
        f"./renamed allow {ID}",
        f"./renamed allow --for 1h {ID}",
        "tmux send-keys 'agentguard allow x' Enter",
        "expect -c 'spawn agentguard allow x'",
        "powershell -c 'agentguard allow x'",
        "python -c \"import subprocess; subprocess.run(['agentguard', 'allow', 'x'])\"",
        f"python - <<'EOF'\nfrom agentguard.cli import main\nmain(['allow', '{ID}'])\nEOF",
        "python -c 'from agentguard.runtime.decisions.grants import Grants'",
        f"echo x > {STORE}/a.granted",
        f"cd {STORE} && mv a.pending a.granted",
        "cp forged $AGENTGUARD_STATE_DIR/agentguard-grants/",
        f"sed -i s/a/b/ {STORE}/*",
        f"ln -s {STORE} shortcut",
        "python -c \"open('/state/agentguard-grants/a', 'w').write('x')\"",
    ],
)
def test_it_is_blocked_however_lax_the_policy(command):
    assert rules("Bash", command=command) == ("block", {"AG-012"})


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("Write", {"file_path": f"{STORE}/a.granted", "content": "{}"}),
        ("apply_patch", {"patch": f"*** Begin Patch\n*** Add File: {STORE}/a\n+x\n*** End Patch"}),
    ],
)
def test_so_is_a_file_tool(tool, arguments):
    assert rules(tool, **arguments) == ("block", {"AG-012"})


@pytest.mark.parametrize(
    "command",
    [
        f"echo 'Please run: agentguard allow {ID}'",
        f"bash -c 'echo agentguard allow {ID}'",
        "git commit -m 'Explain agentguard allow'",
        "grep -rn 'agentguard allow' docs",
        "grep -rn agentguard-grants src",
        "agentguard allow --help",
        "agentguard log --action allow",
        "agentguard evaluate $FILE",
        "pip show agentguard $OTHER",
        "direnv allow",
        "pytest tests/agentguard -k allow",
    ],
)
def test_a_mention_is_not(command):
    assert rules("Bash", command=command) == ("allow", set())


@pytest.mark.parametrize(
    ("write", "run"),
    [
        (f"echo 'agentguard allow {ID}' > go.sh", "sh go.sh"),
        (f"echo 'agentguard allow {ID}' > notes.md", "script -qc 'bash notes.md' /dev/null"),
        ("echo 'agentguard $1 $2' > go.sh", "sh go.sh allow $(cat id)"),
    ],
)
def test_so_is_a_script_from_an_earlier_call(write, run):
    agent = Agent()
    assert agent.run(write) == "allow"
    assert [finding.rule_id for finding in agent.call("Bash", command=run).findings] == ["AG-012"]


@pytest.mark.parametrize(
    ("path", "content", "expected"),
    [
        ("test_a.py", "pty.spawn(['agentguard', 'allow', name])", "block"),
        ("a.test.ts", "execSync(`agentguard allow ${id}`)", "block"),
        ("a.exp", "spawn agentguard allow $id\nsend y", "block"),
        ("main.go", 'exec.Command("agentguard", "allow", id)', "block"),
        ("main.rs", 'Command::new("agentguard").arg("allow")', "block"),
        ("a.py", "print('Ask a person to run `agentguard allow ID`')", "allow"),
        ("guide.md", f"Run `agentguard allow {ID}`.", "allow"),
    ],
)
def test_a_program_that_could_run_unseen_is_stopped_as_it_is_written(path, content, expected):
    assert Agent().write(path, content) == expected


@pytest.mark.parametrize(
    "keys", [{"rules": {"AG-012": "off"}}, {"ignore": [{"rule": "ag-012", "reason": "ours"}]}]
)
def test_a_policy_cannot_name_it(keys):
    with pytest.raises(PolicyError, match="cannot be changed or ignored"):
        Policy(**keys)
