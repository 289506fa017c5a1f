"""Each agent's documented payloads, answers and settings, in this process."""

import json

import pytest
from click.testing import CliRunner

from agentguard import Policy
from agentguard.cli import main
from agentguard.integrations.hooks.clients import CLIENTS
from agentguard.integrations.hooks.handler import handle_hook
from agentguard.runtime.options import GuardOptions
from agentguard.runtime.stores.files import SessionFiles
from tests.integrations.samples import DESTRUCTIVE, INJECTION, SECRET

CURSOR = {"conversation_id": "c", "cursor_version": "3.9", "workspace_roots": ["/srv/app"], "cwd": ""}
COMMON = {"session_id": "s", "cwd": "/srv/app", "timestamp": "2026-01-01T00:00:00Z"}
ALLOW = {"permission": "allow"}
UNTAINTED = "rules: {AG-007-B: false}"  # so that only the hook's own caution stops a call after an injection
ASKING = "tools: {'*': {action: ask}}"


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def command(*arguments, stdin=None):
    return CliRunner().invoke(main, ["hook", *arguments], input=stdin and json.dumps(stdin))


@pytest.fixture
def send(project):
    def run(agent, name, policy=UNTAINTED, common=None, **fields):
        (project / "policy.yaml").write_text(policy)
        payload = (common or (CURSOR if agent == "cursor" else COMMON)) | {"hook_event_name": name, **fields}
        result = command("--agent", agent, "--policy", "policy.yaml", stdin=payload)
        assert (result.exit_code, result.stderr) == (0, "")
        return json.loads(result.stdout or "{}")

    return run


def shell(text, tool="Shell"):
    return {"tool_name": tool, "tool_input": {"command": text}}


def test_cursor_is_told_that_an_event_may_pass(send):
    assert send("cursor", "beforeSubmitPrompt", prompt="Fix the test") == {"continue": True}
    assert send("cursor", "preToolUse", **shell("ls")) == ALLOW
    assert send("cursor", "beforeReadFile", file_path="/srv/app/a", content="Hello") == ALLOW
    assert send("cursor", "postToolUse", **shell("ls"), tool_output='{"output": "a", "exitCode": 0}') == {}
    assert send("cursor", "afterAgentResponse", text="Done.") == send("cursor", "sessionEnd") == {}


@pytest.mark.parametrize(("text", "policy"), [(DESTRUCTIVE, "{}"), ("ls", ASKING)])
def test_cursor_denies_what_it_cannot_ask_about(send, text, policy):
    answer = send("cursor", "preToolUse", policy, **shell(text))
    assert answer.keys() == {"permission", "user_message", "agent_message"}
    assert answer["permission"] == "deny"
    assert ("cannot ask" in answer["user_message"]) == (policy == ASKING)


@pytest.mark.parametrize(
    ("text", "policy"), [(INJECTION, UNTAINTED), (SECRET, "rules: {AG-003-G: {action: redact}}")]
)
def test_cursor_withholds_files_and_mcp_results(send, text, policy):
    file = send("cursor", "beforeReadFile", policy, file_path="/srv/app/a", content=text)
    output = json.dumps({"content": [{"type": "text", "text": text}]})
    result = send(
        "cursor", "postToolUse", policy, tool_name="MCP:get_issue", tool_input={}, tool_output=output
    )
    assert file["permission"] == "deny"
    [block] = result["updated_mcp_tool_output"]["content"]
    assert "AgentGuard" in block["text"] and text not in block["text"]
    assert send("cursor", "preToolUse", **shell("ls")) == ALLOW


def test_after_a_result_that_cursor_cannot_withhold_calls_wait_for_the_next_prompt(send):
    warned = send("cursor", "postToolUse", **shell("cat a"), tool_output=json.dumps({"output": INJECTION}))
    assert "untrusted" in warned["additional_context"]
    assert "cannot withhold" in send("cursor", "preToolUse", **shell("ls"))["agent_message"]
    send("cursor", "beforeSubmitPrompt", prompt="I have seen it. Go on.")
    assert send("cursor", "preToolUse", **shell("ls")) == ALLOW


def test_after_such_a_failure_an_agent_that_can_ask_does_so_until_a_yes(send):
    def step(name, text, **fields):
        return send("copilot-cli", name, **shell(text, "Bash"), **fields)

    done = {"tool_result": {"result_type": "success", "text_result_for_llm": "a"}}
    assert "untrusted" in step("PostToolUseFailure", "make", error=INJECTION)["additionalContext"]
    assert step("PreToolUse", "ls")["permissionDecision"] == "ask"
    step("PostToolUse", "pwd", **done)  # another call's result, and they have no ids
    assert step("PreToolUse", "ls src")["permissionDecision"] == "ask"
    step("PostToolUse", "ls src", **done)
    assert step("PreToolUse", "ls docs") == {}


def test_a_denial_that_comes_back_as_a_failure_is_no_result(send):
    fields = shell("ls") | {"error_message": INJECTION}
    assert send("cursor", "postToolUseFailure", **fields, failure_type="permission_denied") == {}
    assert send("cursor", "postToolUseFailure", **fields, failure_type="error") != {}


def test_cursor_s_events_through_claude_code_s_settings_are_answered_and_count_once(send):
    once = "tools: {Shell: {max_calls: 1}}"
    assert send("claude-code", "preToolUse", common=CURSOR, **shell(DESTRUCTIVE))["permission"] == "deny"
    assert send("claude-code", "stop", common=CURSOR) == {}
    send("cursor", "beforeSubmitPrompt", prompt="List the files")
    assert send("claude-code", "preToolUse", once, CURSOR, **shell("ls")) == ALLOW
    assert send("cursor", "preToolUse", once, **shell("ls")) == ALLOW
    assert send("cursor", "preToolUse", once, **shell("ls"))["permission"] == "deny"


PATCH = "*** Begin Patch\n*** Add File: {}\n+text\n*** End Patch"


@pytest.mark.parametrize(
    ("agent", "name", "tool", "arguments"),
    [
        ("gemini-cli", "BeforeTool", "write_file", {"file_path": "{}", "content": "text"}),
        ("gemini-cli", "BeforeTool", "replace", {"file_path": "{}", "old_string": "a", "new_string": "b"}),
        ("cursor", "preToolUse", "Write", {"file_path": "{}", "content": "text"}),
        ("cursor", "preToolUse", "Delete", {"file_path": "{}"}),
        ("copilot-cli", "PreToolUse", "Write", {"path": "{}", "file_text": "text"}),
        ("copilot-cli", "PreToolUse", "Edit", {"path": "{}", "old_str": "a", "new_str": "b"}),
        ("copilot-cli", "PreToolUse", "Edit", PATCH),
        ("opencode", "PreToolUse", "write", {"filePath": "{}", "content": "text"}),
        ("opencode", "PreToolUse", "edit", {"filePath": "{}", "oldString": "a", "newString": "b"}),
        ("opencode", "PreToolUse", "apply_patch", {"patchText": PATCH}),
    ],
)
def test_each_agent_s_file_tools_cannot_change_its_hook(send, agent, name, tool, arguments):
    def answer(path):
        given = json.loads(json.dumps(arguments).replace("{}", str(path)))
        return json.dumps(send(agent, name, tool_name=tool, tool_input=given))

    assert "AG-" not in answer("/srv/app/main.py")
    assert "AG-003-E" in answer(CLIENTS[agent].settings_files("/srv/app")["project"])


def test_a_gemini_command_is_judged_in_its_own_folder(send):
    def answer(folder):
        given = {"command": "rm settings.json", "dir_path": folder}
        return send("gemini-cli", "BeforeTool", tool_name="run_shell_command", tool_input=given)

    assert (answer("/srv/app/tests"), answer("/srv/app/.gemini")["decision"]) == ({}, "deny")


def test_gemini_s_error_text_is_read(send):
    response = {"llmContent": "It failed.", "returnDisplay": "", "error": {"message": INJECTION}}
    answer = send("gemini-cli", "AfterTool", tool_name="web_fetch", tool_input={}, tool_response=response)
    assert answer["decision"] == "block"


@pytest.mark.parametrize(
    ("agent", "name"), [("claude-code", "BeforeTool"), ("codex", "Notification"), ("cursor", "beforeShell")]
)
def test_an_unknown_event_is_an_error(project, agent, name):
    result = command("--agent", agent, stdin={"hook_event_name": name, **shell("ls")})
    assert result.exit_code == 2
    assert f"'{name}' is no event" in result.stderr and "--agent" in result.stderr


def test_a_self_test_event_leaves_nothing_with_a_daemon(tmp_path):
    def files_after(session):
        event = COMMON | {"session_id": session, **shell(DESTRUCTIVE)}
        assert handle_hook(event, lambda _: GuardOptions(policy=Policy()), SessionFiles()).blocked
        return [path for path in (tmp_path / "home").rglob("*") if path.is_file()]

    assert files_after("self-test-1") == []
    assert files_after("real") != []


@pytest.mark.parametrize(
    ("agent", "path", "theirs"),
    [
        ("gemini-cli", ".gemini/settings.json", {"hooks": {"enabled": True, "BeforeTool": [{"hooks": []}]}}),
        ("cursor", ".cursor/hooks.json", {"version": 1, "hooks": {"preToolUse": [{"command": "./lint"}]}}),
        ("copilot-cli", ".github/hooks/agentguard.json", {"version": 1, "hooks": {}}),
    ],
)
def test_uninstall_undoes_install(project, agent, path, theirs):
    (project / path).parent.mkdir(parents=True)
    (project / path).write_text(json.dumps(theirs))
    assert "Installed" in command("install", "--agent", agent).output
    assert json.loads((project / path).read_text())["hooks"].keys() >= CLIENTS[agent].events.keys()
    assert "Already installed" in command("install", "--agent", agent).output
    assert "Removed" in command("uninstall", "--agent", agent).output
    assert json.loads((project / path).read_text()) == theirs


def test_cursor_s_entry_fails_closed_and_install_says_what_cursor_cannot_do(project):
    output = command("install", "--agent", "cursor", "--command", "agentguard").output
    settings = json.loads((project / ".cursor" / "hooks.json").read_text())
    line = "agentguard hook --helper --agent cursor || exit 2"
    assert settings["version"] == 1
    assert settings["hooks"]["preToolUse"] == [
        {"type": "command", "command": line, "timeout": 30, "failClosed": True}
    ]
    assert "cannot ask" in output


def test_only_our_own_plugin_is_replaced_or_removed(project):
    plugin = project / ".opencode" / "plugins" / "agentguard.js"
    command("install", "--agent", "opencode", "--command", "'/my \"tools\"/agentguard'")
    assert r"""COMMAND = "'/my \"tools\"/agentguard' hook""" in plugin.read_text()
    assert "Removed" in command("uninstall", "--agent", "opencode").output and not plugin.exists()
    plugin.write_text("export const Mine = 1")
    assert [command(each, "--agent", "opencode").exit_code for each in ("install", "uninstall")] == [2, 2]
    assert plugin.read_text() == "export const Mine = 1"


@pytest.mark.slow
@pytest.mark.parametrize("agent", ["gemini-cli", "copilot-cli", "opencode"])
def test_the_self_test_passes(project, agent):
    command("install", "--agent", agent)
    result = command("self-test", "--agent", agent)
    assert [line.split()[0] for line in result.output.splitlines()] == ["ok"] * 6


@pytest.mark.parametrize(
    ("agent", "path", "text", "remedy"),
    [
        ("codex", "home/.codex/config.toml", "", "open /hooks"),
        ("codex", ".codex/config.toml", "features.hooks = false", "features.hooks"),
        ("gemini-cli", "home/.gemini/settings.json", '{"hooksConfig": {"enabled": false}}', "hooksConfig"),
        ("copilot-cli", ".github/copilot/settings.json", '{"disableAllHooks": true}', "disableAllHooks"),
    ],
)
def test_the_self_test_fails_while_the_agent_would_not_run_the_hook(project, agent, path, text, remedy):
    (project / path).parent.mkdir(parents=True)
    (project / path).write_text(text)
    command("install", "--agent", agent, "--command", "true agentguard")
    lines = command("self-test", "--agent", agent).output.splitlines()
    assert any(line.startswith("FAILED") and "runs the hook" in line and remedy in line for line in lines)


def test_the_self_test_takes_no_message_for_a_stop(project):
    (project / "agentguard").write_text("""echo '{"systemMessage": "not enforced"}'""")
    command("install", "--command", "sh agentguard")
    assert "FAILED  a download run as code is stopped" in command("self-test").output
