import subprocess
import sys

import pytest
from click.testing import CliRunner

from agentguard.cli import main
from tests.llm.fake_server import completion, delta, events, reply
from tests.rails.support import REFUSAL
from tests.support import ROOT

EXAMPLES = ROOT / "examples" / "rails"


def run(*arguments, stdin=""):
    return CliRunner().invoke(main, ["rails", *map(str, arguments)], input=stdin)


def test_every_example_is_valid():
    result = run("validate", "--strict", *EXAMPLES.iterdir())
    assert (result.exit_code, result.stderr) == (0, "")
    assert "tool_output tool call validation, agentguard check tool calls" in result.stdout


def test_validate_goes_through_every_folder_and_fails_on_a_mistake(folder):
    bad, good = folder("bad", config_yml="rails:\n  inputs: {}"), folder("good", config_yml="streaming: true")
    result = run("validate", bad, "--config", good)
    assert (result.exit_code, result.stdout) == (2, f"{good}: valid\n")
    assert f"error: {bad}/config.yml:2: rails.inputs: unknown key. Did you mean 'input'?" in result.stderr
    assert f"warning: {good}/config.yml:1: streaming: has no effect" in result.stderr
    assert [run("validate", good, *flags).exit_code for flags in ([], ["--strict"])] == [0, 2]


def test_validate_warns_of_names_that_nothing_registers(folder):
    prompt = "prompts: [{task: t, content: '{{ history | colng }}', output_parser: is_content_save}]"
    warnings = run(
        "validate", folder(config_yml=prompt, a_co="define flow a\n  execute self_chek_input")
    ).stderr
    assert "a.co:2: no action is called 'self_chek_input'. Did you mean 'self_check_input'?" in warnings
    assert "Did you mean 'colang'?" in warnings
    assert "Did you mean 'is_content_safe'?" in warnings


def test_validate_can_leave_the_folders_code_alone(folder):
    path = folder(config_yml="", config_py="1 / 0")
    assert [run("validate", path, *flags).exit_code for flags in ([], ["--no-code"])] == [2, 0]


@pytest.mark.parametrize("flags", [[], ["--no-code"]])
@pytest.mark.parametrize(
    "files",
    [{"config_yml": "rails: {input: {flows: [screen]}}"}, {"rails_co": "define flow\n  user a\n  do screen"}],
)
def test_validate_names_a_flow_that_nothing_defines(folder, files, flags):
    result = run("validate", folder(**files), *flags)
    assert (result.exit_code, "no flow is called 'screen'" in result.stderr) == (2, True)


@pytest.mark.parametrize("streaming", [False, True])
def test_chat_keeps_the_history_and_escapes_replies(server, monkeypatch, streaming):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)

    def answer(text):
        return events(delta(content=text), delta("stop")) if streaming else completion(text)

    server.script = [completion("no"), answer("Hi\x1b[2J"), completion("no"), answer("STAFF-1234")]
    result = run("chat", EXAMPLES / "moderation", *["--streaming"] * streaming, stdin="hello\n\ncode?\n")
    assert (result.exit_code, result.stdout) == (0, f"Hi\\x1b[2J\n{REFUSAL}\n")
    assert [message["content"] for message in server.requests[-1].body["messages"][1:]] == [
        "hello",
        "Hi\x1b[2J",
        "code?",
    ]


def test_chat_reports_a_failed_model_and_goes_on(server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    server.script = [reply({"error": {"message": "no key"}}, 401), completion("Hi")]
    result = run("chat", "--config", EXAMPLES / "agent", stdin="a\nb\n")
    assert (result.exit_code, result.stdout) == (2, "Hi\n")
    assert "answered 401: no key" in result.stderr


def test_the_example_bot_answers_without_a_model():
    result = run("chat", EXAMPLES / "support_bot", stdin="Hello\nWhere is my order 1002?\n")
    assert result.stdout.splitlines()[1:] == ["That order is being packed."]


def test_plain_rails_need_no_network_http_client_or_interpreter(tmp_path):
    script = f"""
import sys
sys.modules["aiohttp"] = None
def refuse(event, arguments):
    assert event not in ("socket.connect", "socket.getaddrinfo")
sys.addaudithook(refuse)
from agentguard.rails import LLMRails, RailsConfig
from agentguard.rails.testing import FakeLLMModel
config = RailsConfig.from_path({str(EXAMPLES / "moderation")!r})
print(LLMRails(config, FakeLLMModel(["no", "Hi"])).generate("hello"))
assert "agentguard.colang" not in sys.modules
LLMRails(config)
"""
    environment = {"HOME": str(tmp_path), "PYTHONPATH": str(ROOT / "src")}
    result = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=False
    )
    assert result.stdout == "Hi\n"
    assert 'needs the "rails" extra' in result.stderr


JUDGE = "prompts: [{task: self_check_input, content: '{{ user_input }}'%s}]\n"


@pytest.mark.parametrize(
    ("settings", "colang", "message"),
    [
        (JUDGE % "", "", "config.yml:1: prompts[0]: no listed flow uses this"),
        (
            "rails: {config: {regex_detection: {output: {patterns: [a]}}}}",
            "",
            "checks nothing. List one under rails.output.flows",
        ),
        (
            JUDGE % ", models: [other]" + "rails: {input: {flows: [self check input]}}",
            "",
            "has prompts only for other models",
        ),
        (
            "models: [{type: main, engine: openai, model: m, parameters: {base_ulr: x}}]",
            "",
            "no parameter 'base_ulr'. Did you mean 'base_url'?",
        ),
        ("", "define subflow a\n  if $user_mesage\n    stop", "a.co:2:3: no flow sets $user_mesage. Did you"),
        (
            "",
            'define user ask politics\n  "Vote?"\ndefine flow\n  user ask politcs\n  bot refuse to respond',
            "a.co:4:3: there is no `define user ask politcs`. Did you mean 'ask politics'?",
        ),
    ],
)
def test_validate_finds_what_would_leave_a_guard_idle(folder, settings, colang, message):
    result = run("validate", "--strict", folder(config_yml=settings, **{"a_co": colang} if colang else {}))
    assert result.exit_code == 2
    assert message in result.stderr
