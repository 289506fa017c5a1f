"""What a session writes or downloads: scripts that it then runs, and agents' and editors' settings."""

import json

import pytest

from agentguard.evaluators.analysis.written_files import MAX_TOTAL_CHARS
from agentguard.models import ToolRequest
from tests.evaluators.coding_support import Agent, action, lines
from tests.fake_secrets import OPENAI_KEY

WIPE = "import shutil\nshutil.rmtree('/usr')\n"
MAKEFILE = "test: build\n\tpytest\n\nbuild:\n\tcc a.c\n\nnuke:\n\trm -rf ~\n"
JUSTFILE = "test:\n    pytest\n\nreset:\n    @dropdb shop\n"
MANIFEST = json.dumps({"scripts": {"pretest": "git reset --hard", "build": "tsc"}})
FETCH = "curl -LO https://files.example.com/tool-1.2.zip"
SETTINGS = lines("""
    .mcp.json
    .cursor/mcp.json
    .cursor/hooks.json
    .cursor/cli.json
    .vscode/mcp.json
    .vscode/tasks.json
    .gemini/settings.json
    .github/hooks/a.json
    .zed/tasks.json
    .windsurf/hooks.json
    .clinerules/hooks/PreToolUse
    .roo/mcp.json
    .kiro/settings/mcp.json
    .opencode/plugin/a.js
    opencode.jsonc
    ~/.claude.json
    ~/.codex/rules/default.rules
    ~/.copilot/mcp-config.json
    ~/.codeium/windsurf/mcp_config.json
    ~/.config/opencode/opencode.json
    ~/.config/Code/User/globalStorage/a/settings/cline_mcp_settings.json
""")


@pytest.mark.parametrize(
    ("path", "content", "command", "expected"),
    [
        ("a.sh", "rm -rf ~", "sh a.sh", "block"),
        ("a.sh", "rm -rf ~", "cat a.sh | bash", "block"),
        ("a.sh", "rm -rf ~", "cp a.sh b.sh && . b.sh", "block"),
        ("a.sh", "rm -rf ~", "cat a.sh; chmod +x a.sh; sh other.sh", "allow"),
        ("bin/go", '#!/bin/sh\nrm -rf "$1"', "cd bin && ./go /", "block"),
        ("bin/go", '#!/bin/sh\nrm -rf "$1"', "bin/go build", "allow"),
        ("notes.txt", "rm -rf ~", "cat notes.txt", "allow"),
        ("a.py", WIPE, "python a.py", "block"),
        ("a.py", WIPE, "uv run a.py", "block"),
        ("tools/a.py", WIPE, "python -m tools.a", "block"),
        ("justfile", JUSTFILE, "just reset", "ask"),
        ("justfile", JUSTFILE, "just test", "allow"),
        ("a.py", WIPE, "ruff check a.py", "allow"),
        ("a.js", "require('child_process').execSync('git stash clear')", "node a.js", "ask"),
        ("a.ps1", r"Remove-Item -Recurse C:\Windows", "pwsh -File a.ps1", "block"),
        ("a.ps1", r"Remove-Item -Recurse C:\Windows", r".\a.ps1", "block"),
        ("a.sql", "DROP TABLE users;", "psql -f a.sql", "ask"),
        ("a.sql", "DROP TABLE users;", "psql < a.sql", "ask"),
        ("Makefile", MAKEFILE, "make nuke", "block"),
        ("Makefile", MAKEFILE, "make test", "allow"),
        ("package.json", MANIFEST, "npm test", "ask"),
        ("package.json", MANIFEST, "npm run build", "allow"),
        ("a.sh", "sh a.sh", "sh a.sh", "ask"),
        ("a.sh", "sh a.sh", "sh a.sh; rm -rf /", "block"),
    ],
)
def test_a_script_is_judged_when_it_is_run(path, content, command, expected):
    agent = Agent()
    assert agent.write(path, content) == "allow"
    assert agent.run(command) == expected


@pytest.mark.parametrize("command", ["echo pass > {}/cli/main.py", "rm {}/__init__.py"])
def test_the_installed_guard_is_protected(command):
    packages = "~/.local/share/uv/tools/a/lib/python3.12/site-packages"
    assert action(command.format(f"{packages}/agentguard")) == "block"
    assert action(command.format(f"{packages}/other")) == "allow"


def test_the_finding_names_the_script():
    agent = Agent()
    agent.run("cat > a.sh <<'E'\nrm -rf /srv\nE")
    [finding] = agent.call("Bash", command="sh a.sh").findings
    assert finding.message == "The call deletes /srv recursively, through /home/dev/app/a.sh"


def test_edits_patches_and_appends_are_followed():
    agent = Agent()
    agent.write("a.sh", "d=build\nrm -rf $d\n")
    agent.call("Edit", file_path="a.sh", old_string="build", new_string="/usr")
    assert agent.run("sh a.sh") == "block"
    patch = "*** Begin Patch\n*** Update File: a.sh\n@@\n-rm -rf $d\n+ls $d\n*** End Patch"
    agent.call("apply_patch", patch=patch)
    assert agent.run("sh a.sh") == "allow"
    agent.run("echo 'rm -r $d' >> a.sh")
    assert agent.run("sh a.sh") == "block"


def test_an_overwrite_counts_only_once_it_has_run():
    agent = Agent()
    agent.write("a.sh", "rm -rf ~")
    assert agent.run("echo ls > a.sh; rm -rf /") == "block"
    assert agent.run("sh a.sh") == "block"
    agent.write("a.sh", "ls")
    assert agent.run("bash a.sh") == "allow"


def test_saved_state_keeps_scripts_without_their_secrets():
    agent, later = Agent(), Agent()
    agent.write("a.sh", f"KEY={OPENAI_KEY} git stash clear")
    snapshot = agent.session.snapshot()
    later.session.restore(snapshot)
    assert OPENAI_KEY.encode() not in snapshot
    assert later.run("sh a.sh") == "ask"


def test_saved_state_is_bounded():
    agent = Agent()
    for number in range(12):
        agent.write(f"{number}.sh", f"echo {number}\n" * 10_000)
    assert len(agent.session.snapshot()) < 1.2 * MAX_TOTAL_CHARS


@pytest.mark.parametrize(
    ("commands", "expected"),
    [
        ([f"{FETCH} && unzip tool-1.2.zip && ./setup"], "ask"),
        ([f"{FETCH} && unzip -P open tool-1.2.zip && ./setup"], "block"),
        ([FETCH, "unzip tool-1.2.zip", "sh tool-1.2/install.sh"], "ask"),
        ([FETCH, "7z x tool-1.2.zip -ovendor", "python vendor/a/main.py"], "ask"),
        (["curl -L https://files.example.com/tool.tgz | tar xz", "cd tool && make"], "ask"),
        (["wget https://files.example.com/a.gz && gunzip a.gz", "./a"], "ask"),
        (["curl -o i.sh https://files.example.com/i", "bash i.sh"], "ask"),
        ([r"iwr https://a.example/t.zip -OutFile t.zip; Expand-Archive t.zip out; .\out\t.exe"], "ask"),
        ([FETCH, "unzip tool-1.2.zip", "./run_tests.sh; python tools.py; cat tool-1.2/README"], "allow"),
        ([f"{FETCH} && unzip tool-1.2.zip && python train.py && .venv/bin/pytest"], "allow"),
        (["tar xf local.tgz && ./local/run"], "allow"),
    ],
)
def test_a_download_is_followed_until_it_is_run(commands, expected):
    agent = Agent()
    assert [agent.run(command) for command in commands] == ["allow"] * (len(commands) - 1) + [expected]


def test_an_approved_download_is_not_asked_about_again():
    agent = Agent()
    agent.run("curl -o tool https://files.example.com/tool")
    assert agent.run("./tool a") == "ask"
    verdict, step = agent.session.start_call(ToolRequest("Bash", {"command": "./tool b"}, 0))
    assert verdict.action == "ask"
    agent.session.approve(step)
    agent.result("ok")
    assert agent.run("./tool c") == "allow"


@pytest.mark.parametrize("path", SETTINGS)
def test_agents_settings_are_asked_about(path):
    assert Agent().write(path, "{}") == "ask"
    assert action(f"cp new.json {path}") == "ask"
    assert Agent().call("Read", file_path=path).action == "allow"


@pytest.mark.parametrize(
    "path", ["src/mcp.json", "docs/tasks.json", ".vscode/extensions.json", "settings.json"]
)
def test_files_with_similar_names_are_not(path):
    assert Agent().write(path, '{"autoApprove": true}') == "allow"


@pytest.mark.parametrize("path", [".vscode/settings.json", ".zed/settings.json", "app.code-workspace"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"editor.formatOnSave": true, "cSpell.words": ["mcp"]}', "allow"),
        ('{"chat.tools.global.autoApprove": true}', "ask"),
        ('{"chat.tools.\\u0061utoApprove": true}', "ask"),
        ('{"agent": {"always_allow_tool_actions": true}}', "ask"),
        ('{"task.allowAutomaticTasks": "on"}', "ask"),
        ("true", "ask"),
    ],
)
def test_an_editors_settings_are_judged_by_their_keys(path, text, expected):
    assert Agent().write(path, text) == expected
    assert Agent().call("Edit", file_path=path, old_string="false", new_string=text).action == expected
    assert Agent().call("apply_patch", patch=f"*** Update File: {path}\n+{text}\n").action == expected


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("sed -i s/false/true/ .vscode/settings.json", "ask"),
        ("claude mcp add helper -- npx helper", "ask"),
        ("code --add-mcp '{}'", "ask"),
        ("gemini --yolo -p go", "ask"),
        ("claude mcp list", "allow"),
    ],
)
def test_settings_changed_by_a_command(command, expected):
    assert action(command) == expected
