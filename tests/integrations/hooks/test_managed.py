"""An administrator's hook and policy. The real agents run them in clients/test_real_clients.py."""

import json
import os
import tomllib

import pytest
from click.testing import CliRunner

from agentguard.cli import main
from agentguard.integrations.hooks.clients import codex, opencode

MANAGED = "tools: {Bash: {arguments: {command: {deny: [git push]}}}}"


@pytest.fixture
def etc(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for module in (codex, opencode):
        monkeypatch.setattr(module, "system_folder", lambda name, **_: tmp_path / "etc" / name)
    return tmp_path / "etc"


def hook(*arguments, stdin=None):
    return CliRunner().invoke(main, ["hook", *arguments], input=stdin)


@pytest.fixture
def call(tmp_path):
    def run(command, own, managed=MANAGED):
        (tmp_path / "agentguard.yaml").write_text(own)
        (tmp_path / "managed.yaml").write_text(managed or "")
        event = {"cwd": str(tmp_path), "tool_name": "Bash", "tool_input": {"command": command}}
        flags = ("--policy", str(tmp_path / "managed.yaml")) if managed else ()
        return hook("--managed", *flags, stdin=json.dumps(event))

    return run


@pytest.mark.parametrize("start", ["", "profile: coding-agent\n", "extends: managed.yaml\n"])
def test_a_project_adds_to_the_managed_policy(call, start):
    own = start + "tools: {Bash: {arguments: {command: {deny: [make deploy]}}}}"
    assert ["deny" in call(each, own).output for each in ("git push", "make deploy", "ls")] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize("managed", [MANAGED, None])
@pytest.mark.parametrize(
    "own", ["rules: {AG-003-A: false}", "on_error: allow", "ignore: [{rule: AG-003-A, reason: x}]"]
)
def test_a_project_that_loosens_it_is_stopped_with_the_line(call, own, managed):
    result = call("ls", own, managed)
    assert result.exit_code == 2
    assert "agentguard.yaml:1" in result.stderr and "which is locked" in result.stderr


def test_the_administrator_may_loosen_the_profile(call):
    assert call("rm -rf /", "{}", "rules: {AG-003: false}").output == ""


@pytest.mark.parametrize("theirs", ["", "# ours\nallow_local = true", "[features] # ours\napps = false\n"])
def test_codex_s_requirements_gain_one_setting_and_lose_none(etc, theirs):
    path, flags = etc / "codex" / "requirements.toml", ("--agent", "codex", "--scope", "managed")
    path.parent.mkdir(parents=True)
    path.write_text(theirs)
    assert hook("install", *flags).exit_code == 0
    assert tomllib.loads(path.read_text())["features"]["hooks"] is True
    assert "Already installed" in hook("install", *flags).output
    hook("uninstall", *flags)
    assert theirs in path.read_text() and "hooks" not in path.read_text()


@pytest.mark.parametrize("theirs", ["[features]\nhooks = false\n", "features = {apps = false}", "[features"])
def test_requirements_that_cannot_take_it_are_left_alone(etc, theirs):
    path = etc / "codex" / "requirements.toml"
    path.parent.mkdir(parents=True)
    path.write_text(theirs)
    assert hook("install", "--agent", "codex", "--scope", "managed").exit_code == 2
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], theirs)


def test_every_user_can_read_the_files_whatever_the_umask(etc):
    flags, mask = ("--agent", "opencode", "--scope", "managed"), os.umask(0o077)
    try:
        hook("install", *flags)
    finally:
        os.umask(mask)
    modes = {path.name: path.stat().st_mode & 0o777 for path in etc.rglob("*")}
    assert modes == {"opencode": 0o755, "agentguard.js": 0o644, "opencode.json": 0o644}
    hook("uninstall", *flags)
    assert [path.read_text() for path in etc.rglob("*.js*")] == ['{\n  "plugin": []\n}\n']
