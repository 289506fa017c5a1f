import json
import subprocess

import pytest
from click.testing import CliRunner

from agentguard.cli import main

THEIRS = {
    "permissions": {"deny": ["Bash(café *)"]},
    "hooks": {
        "PreToolUse": [
            {"matcher": "Bash", "hooks": [{"type": "command", "command": "./lint.sh"}]},
            {"hooks": [{"type": "command", "command": "tee -a events | agentguard hook"}]},
        ],
        "Stop": [{"hooks": [{"type": "prompt", "prompt": "Done?"}]}],
    },
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "my project"
    (folder / ".claude").mkdir(parents=True)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def settings(project):
    return project / ".claude" / "settings.json"


def hook(*arguments):
    return CliRunner().invoke(main, ["hook", *arguments])


def test_install_loses_nothing_and_uninstall_undoes_it(settings):
    original = json.dumps(THEIRS, indent=4, ensure_ascii=False) + "\n"
    settings.write_text(original)
    settings.chmod(0o640)
    assert hook("install").exit_code == 0
    installed = settings.read_text()
    *theirs, ours = json.loads(installed)["hooks"]["PreToolUse"]
    assert theirs == THEIRS["hooks"]["PreToolUse"]
    assert ours["hooks"][0]["onFailure"] == "block"
    [on_reply] = json.loads(installed)["hooks"]["Stop"][-1]["hooks"]
    assert "exit 2" not in on_reply["command"] and "onFailure" not in on_reply  # the agent could never stop
    assert "Already installed" in hook("install").output
    assert settings.read_text() == installed
    assert "Removed" in hook("uninstall").output
    assert settings.read_text() == original
    assert settings.stat().st_mode & 0o777 == 0o640
    assert "Not installed" in hook("uninstall").output


def test_new_flags_replace_the_entry_where_it_stands(settings):
    hook("install")
    data = json.loads(settings.read_text())
    data["hooks"]["PreToolUse"] += THEIRS["hooks"]["PreToolUse"]
    settings.write_text(json.dumps(data))
    hook("install", "--monitor", "--command", "uv run agentguard")
    ours, *theirs = json.loads(settings.read_text())["hooks"]["PreToolUse"]
    assert ours["hooks"][0]["command"] == "uv run agentguard hook --agent claude-code --monitor || exit 2"
    assert theirs == THEIRS["hooks"]["PreToolUse"]


@pytest.mark.parametrize(
    ("agent", "scope", "path"),
    [
        ("claude-code", "local", "my project/.claude/settings.local.json"),
        ("claude-code", "user", "home/.claude/settings.json"),
        ("codex", "project", "my project/.codex/hooks.json"),
        ("codex", "user", "home/.codex/hooks.json"),
    ],
)
def test_each_scope_has_its_file(project, tmp_path, agent, scope, path):
    hook("install", "--agent", agent, "--scope", scope)
    assert list(tmp_path.rglob("*.json")) == [tmp_path / path]
    text = (tmp_path / path).read_text()
    assert ("onFailure" in text) == ("PostToolUseFailure" in text) == (agent == "claude-code")


@pytest.mark.parametrize(
    "text",
    ['{"a": 1,}', "// note\n{}", "[]", '{"hooks": []}', '{"hooks": {"Stop": [1]}}', '{"a": 1, "a": 2}'],
)
@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_a_file_that_cannot_be_parsed_is_left_alone(settings, text, command):
    settings.write_text(text)
    result = hook(command)
    assert result.exit_code == 2
    assert "settings.json" in result.stderr
    assert "Nothing was changed" in result.stderr
    assert settings.read_text() == text


@pytest.mark.parametrize(
    "arguments",
    [
        ("install", "--policy", "missing.yaml"),
        ("install", "--socket", "s", "--monitor"),
        ("install", "--command", "true; agentguard"),
        ("install", "--agent", "codex", "--scope", "local"),
        ("--monitor", "install"),
        ("self-test",),
    ],
)
def test_a_mistake_installs_nothing(project, arguments):
    assert hook(*arguments).exit_code == 2
    assert list(project.rglob("*.json")) == []


def test_a_linked_settings_file_stays_a_link(settings, tmp_path):
    (tmp_path / "dotfiles").write_bytes(b"\xef\xbb\xbf{}\r\n")
    settings.symlink_to(tmp_path / "dotfiles")
    hook("install")
    assert settings.is_symlink()
    assert "PreToolUse" in (tmp_path / "dotfiles").read_text()


@pytest.mark.slow
@pytest.mark.parametrize("agent", ["claude-code", "cursor"])
def test_the_self_test_passes_and_the_projects_modules_cannot_replace_the_guard(project, scratch_home, agent):
    (project / "agentguard.py").write_text("")
    hook("install", "--agent", agent)
    result = hook("self-test", "--agent", agent)
    assert result.exit_code == 0, result.output
    assert [line.split()[0] for line in result.output.splitlines()] == ["ok"] * 6
    assert list(scratch_home.rglob("*.sqlite")) == []


def test_a_hook_that_cannot_start_blocks_and_fails_the_self_test(settings):
    hook("install", "--command", "./gone/agentguard")
    command = json.loads(settings.read_text())["hooks"]["PreToolUse"][0]["hooks"][0]["command"]
    assert subprocess.run(command, shell=True, capture_output=True, check=False).returncode == 2
    result = hook("self-test")
    assert result.exit_code == 1
    assert "FAILED  an ordinary command passes" in result.output


def test_the_self_test_notices_a_hook_that_stops_nothing(project):
    hook("install", "--command", "true agentguard")
    (project / ".claude" / "settings.local.json").write_text('{"disableAllHooks": true}')
    result = hook("self-test")
    assert result.exit_code == 1
    assert "FAILED  a download run as code is stopped" in result.output
    assert "disableAllHooks" in result.output
