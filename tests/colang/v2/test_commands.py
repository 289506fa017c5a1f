import subprocess
import sys

import pytest
from click.testing import CliRunner

from agentguard.cli import main

BOT = """
import core
import timing
import avatars
flow main
  bot say "Welcome."
  activate echo and weather and kettle and waving
  wait indefinitely
flow echo
  $text = await user said something
  bot say $text
flow weather
  user said "weather"
  $sky = await ForecastAction(city="Oslo")
  bot say $sky
flow waving
  match Knock(times=2)
  bot gesture "wave"
  send Opened()
flow kettle
  user said "tea"
  wait 0.01
  bot say "Ready."
"""


@pytest.fixture
def run(tmp_path):
    def invoke(command, colang=BOT, stdin=""):
        (tmp_path / "config.yml").write_text("colang_version: 2.x")
        (tmp_path / "main.co").write_text(colang)
        return CliRunner().invoke(main, ["rails", command, str(tmp_path)], input=stdin)

    return invoke


def test_chat_speaks_first_and_takes_events(run):
    typed = 'hi\x1b[2J\n/Knock(times=2)\nweather\n/ForecastActionFinished(return_value="Rain.")\n/usr/bin\n'
    result = run("chat", stdin=typed)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [
        "Welcome.",
        "hi\\x1b[2J",
        '[GestureBotAction] {"gesture": "wave"}',
        "[Opened]",
        '[ForecastAction] {"city": "Oslo"}',
        "Rain.",
        "/usr/bin",
    ]


def test_chat_runs_timers_while_it_waits_for_a_line(run, tmp_path):
    run("validate", BOT.replace("echo and ", ""))
    command = [sys.executable, "-m", "agentguard", "rails", "chat", tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as chat:
        print("tea", file=chat.stdin, flush=True)
        assert [chat.stdout.readline(), chat.stdout.readline()] == ["Welcome.\n", "Ready.\n"]
    assert chat.returncode == 0


def test_chat_reports_a_mistyped_event_and_goes_on(run):
    result = run("chat", stdin="/Knock(times=\nhi\n")
    assert (result.exit_code, result.stdout) == (2, "Welcome.\nhi\n")
    assert "expected a `)`" in result.stderr


def test_chat_reports_a_failed_flow_and_goes_on(run):
    result = run("chat", BOT.replace("bot say $text", "bot say (1 / int($text))"), "0\n2\n")
    assert (result.exit_code, result.stdout) == (2, "Welcome.\n0.5\n")
    assert result.stderr.startswith("error: ")
    assert "the flow 'echo' failed" in result.stderr


def test_chat_stops_a_bot_that_never_listens(run):
    result = run("chat", 'import core\nflow main\n  while True\n    bot say "again"')
    assert (result.exit_code, len(result.stdout.splitlines())) == (2, 500)
    assert "Make its flow wait for the user" in result.stderr


def test_validate_warns_of_undefined_flows_and_actions(run):
    warnings = run("validate", BOT.replace("bot say $sky", "bot sya $sky")).stderr.splitlines()
    assert len(warnings) == 2
    assert "main.co:14: no action is called 'ForecastAction'" in warnings[0]
    assert "main.co:15:3: no flow is called 'bot sya'. Did you mean 'bot say'?" in warnings[1]


def test_validate_warns_of_an_argument_that_a_flow_would_ignore(run):
    warnings = run("validate", BOT.replace("bot say $sky", "bot say $txet=$sky")).stderr
    assert "main.co:15:3: 'bot say' has no parameter $txet. Did you mean 'text'?" in warnings
