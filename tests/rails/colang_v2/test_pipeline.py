"""2.x flows beside the rails of config.yml, the rail library and the fronts."""

import json
import re
import subprocess
import sys

import pytest

from agentguard.rails import LLMRails, RailsConfig, RailStatus
from agentguard.rails.testing import TestChat
from tests.colang.v2.bots import INTERNAL_ERROR, REFUSAL, bot, on_a_loop, prompts, replies, user

ECHO = """
import core
flow main
  activate echo
flow echo
  $text = await user said something
  bot say "one"
  bot say $text
  bot say "three"
"""
PATTERNS = """
rails:
  config:
    regex_detection: {input: {patterns: [turnip]}, output: {patterns: [parsnip]}}
"""
LISTED = (
    PATTERNS
    + "  input: {flows: [regex check input]}\n"
    + "  output: {flows: [regex check output], streaming: {enabled: true}}\n"
)
IMPORTED = """
import guardrails
import nemoguardrails.library.regex
flow input rails $text
  regex check input
flow output rails $text
  regex check output
"""
WAYS = pytest.mark.parametrize(
    ("colang", "yaml"), [(ECHO, LISTED), (ECHO + IMPORTED, PATTERNS)], ids=["listed", "imported"]
)


def heard(text):
    return [{"type": "UtteranceUserActionFinished", "final_transcript": text}]


@WAYS
def test_rails_guard_what_is_heard_and_said(colang, yaml):
    said = replies(bot(colang, yaml), "turnip", "parsnip", "leek")
    assert said == [REFUSAL, f"one\n{REFUSAL}", "one\nleek\nthree"]


@WAYS
@pytest.mark.parametrize(
    ("text", "stages"), [("turnip", {"input"}), ("parsnip", {"output"}), ("leek", set())]
)
def test_the_log_shows_a_block(colang, yaml, text, stages):
    log = bot(colang, yaml).generate(text, options={"log": {"activated_rails": True}}).log
    assert {rail.type for rail in log.activated_rails if rail.stop} == stages


@pytest.mark.parametrize(("text", "blocked"), [("turnip", ["input rails"]), ("leek", [])])
def test_an_abort_is_a_block_unless_the_rail_catches_it(text, blocked):
    rail = """
import guardrails
flow input rails $text
  when giving up
    pass
  else
    if $text == "turnip"
      giving up
flow giving up
  abort
"""
    log = bot(ECHO + rail).generate(text, options={"log": {"activated_rails": True}}).log
    assert [rail.name for rail in log.activated_rails if rail.stop] == blocked


@WAYS
def test_rails_guard_process_events(colang, yaml):
    rails = bot(colang.replace('  bot say "one"\n', ""), yaml)
    scripts = [
        [event["script"] for event in rails.process_events(heard(text))[0]]
        for text in ("turnip", "parsnip", "leek")
    ]
    assert scripts == [[REFUSAL], [REFUSAL], ["leek"]]


@WAYS
def test_rails_guard_an_unfinished_utterance(colang, yaml):
    rails = bot(colang.replace("user said", "user saying"), yaml)
    for text, script in [("turnip", REFUSAL), ("leek", "one")]:
        event = {"type": "UtteranceUserActionTranscriptUpdated", "interim_transcript": text}
        assert [said["script"] for said in rails.process_events([event])[0]] == [script]


@WAYS
def test_check_runs_the_rails_without_the_dialog(colang, yaml):
    rails = bot(colang, yaml)
    messages = [user("turnip"), user("leek"), {"role": "assistant", "content": "parsnip"}]
    statuses = [rails.check([message]).status for message in messages]
    assert statuses == [RailStatus.BLOCKED, RailStatus.PASSED, RailStatus.BLOCKED]


@WAYS
def test_rails_can_answer_with_exceptions(colang, yaml):
    reply = bot(colang, yaml + "enable_rails_exceptions: true").generate(messages=[user("turnip")])
    assert (reply["role"], "regex check input" in reply["content"]["message"]) == ("exception", True)


@WAYS
@on_a_loop
async def test_a_stream_gives_each_utterance_once_it_is_checked(colang, yaml):
    rails = bot(colang, yaml)
    assert [piece async for piece in rails.stream_async("leek")] == ["one", "\nleek", "\nthree"]
    first, last = [piece async for piece in rails.stream_async("parsnip")]
    assert first == "one"
    if yaml == LISTED:
        assert json.loads(last)["error"]["code"] == "content_blocked"
    else:
        assert last == f"\n{REFUSAL}"


def test_an_input_rail_rewrites_for_flows_and_for_the_model():
    rails = bot(
        """
        import core
        import guardrails
        import llm
        import agentguard.library.sensitive_data_detection
        flow main
          activate llm continuation
        flow input rails $text
          mask sensitive data on input
        """,
        "rails: {config: {sensitive_data_detection: {input: {entities: [EMAIL_ADDRESS]}}}}",
        ["user gave an address", 'bot action: bot say "Noted."'],
    )
    assert replies(rails, "I am ada@example.com") == ["Noted."]
    assert [("ada@" in prompt, "EMAIL_ADDRESS" in prompt) for prompt in prompts(rails)] == [(False, True)] * 2


def test_a_rail_that_fails_blocks():
    rails = bot(ECHO + "import guardrails\nflow input rails $text\n  await BrokenAction()")
    assert replies(rails.register_action(lambda: 1 / 0, "broken"), "hi") == [INTERNAL_ERROR]


def test_a_2x_flow_can_be_listed_as_a_rail():
    colang = ECHO + 'flow no shouting $text\n  if $text.isupper()\n    bot say "Quiet."\n    abort'
    assert replies(bot(colang, "rails: {input: {flows: [no shouting]}}"), "HI", "hi") == [
        "Quiet.",
        "one\nhi\nthree",
    ]


TOOL = """
import core
flow main
  $command = await user said something
  $output = await BashAction(command=$command)
  bot say $output
"""


def test_an_action_without_a_function_is_a_tool_call():
    rails = bot(TOOL)
    asked = rails.generate(messages=[user("ls")])
    [call] = asked["tool_calls"]
    assert call["function"] == {"name": "BashAction", "arguments": {"command": "ls"}}
    result = {"role": "tool", "tool_call_id": call["id"], "content": "a.txt"}
    assert rails.generate(messages=[user("ls"), asked, result])["content"] == "a.txt"


def test_tool_rails_see_such_an_action():
    rails = bot(TOOL, "rails: {tool_output: {flows: [agentguard check tool calls]}}")
    assert "tool_calls" in rails.generate(messages=[user("ls")])
    assert rails.generate(messages=[user("rm -rf /")]) == {"role": "assistant", "content": REFUSAL}
    assert [event.get("script") for event in rails.process_events(heard("rm -rf /"))[0]] == [REFUSAL]


def test_events_go_in_and_out_of_generate():
    rails = bot("flow main\n  match Knock() as $knock\n  send Opened(door=$knock.door)")
    reply = rails.generate(messages=[{"role": "event", "event": {"type": "Knock", "door": 2}}])
    assert [(event["type"], event["door"]) for event in reply["events"]] == [("Opened", 2)]


@pytest.mark.parametrize("streaming", [False, True])
def test_test_chat(streaming):
    chat = TestChat(RailsConfig.from_content(ECHO, "colang_version: 2.x"), streaming=streaming)
    for text in ("a", "b"):
        chat >> text
        chat << f"one\n{text}\nthree"


@pytest.mark.parametrize("place", ["bot", "."])
def test_an_imported_folder_brings_its_actions_setup_and_settings(tmp_path, monkeypatch, place):
    action = "\n@action(name='{}Action')\nasync def {}(unit):\n    return {}\n".format
    header = "from agentguard.rails import action\n"
    files = {
        "bot/config.yml": "colang_version: 2.x\ncustom_data: {shop: ours}",
        "bot/main.co": "import core\nimport lib\nflow main\n  user said something\n  quote",
        "bot/actions.py": header + action("Tax", "tax", "'our tax'"),
        f"{place}/lib/quote.co": "flow quote\n  $a = await PriceAction()\n  $b = await TaxAction()\n"
        '  bot say "{$a}, {$b}"',
        f"{place}/lib/actions.py": header + action("Price", "price", "f'3 {unit}'") + action("Tax", "tax", 0),
        f"{place}/lib/config.py": "def init(rails):\n    rails.register_action_param('unit', 'crowns')",
        f"{place}/lib/config.yml": "custom_data: {country: theirs}",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    config = RailsConfig.from_path("bot")
    assert config.custom_data == {"shop": "ours", "country": "theirs"}
    assert LLMRails(config).generate("How much?") == "3 crowns, our tax"


def test_imports_come_from_the_folder_and_the_search_path(tmp_path, monkeypatch):
    files = {
        "bot/config.yml": "colang_version: 2.x",
        "bot/main.co": "import core\nimport shop.prices\nflow main\n  user said something\n  bot quote",
        "shared/shop/prices.co": 'import shop\nflow bot quote\n  bot say "five"\n  bot thank',
        "shared/shop/manners.co": 'flow bot thank\n  bot say "thanks"',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setenv("COLANGPATH", str(tmp_path / "shared"))
    assert LLMRails(RailsConfig.from_path(tmp_path / "bot")).generate("hi") == "five\nthanks"


def test_a_2x_bot_loads_neither_colang_1_nor_an_engine_for_plain_patterns():
    code = """
import sys
from agentguard.rails import LLMRails, RailsConfig
colang = 'import llm\\nflow main\\n  activate llm continuation\\n  user said (regex("^hi"))\\n  bot say "yes"'
rails = LLMRails(RailsConfig.from_content(colang, "colang_version: 2.x"))
print(rails.generate("hi there"), sorted({"agentguard.colang.v1", "regex"} & sys.modules.keys()))
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stdout == "yes []\n"


@pytest.mark.parametrize("pattern", ["tea", "^tea", "^green tea", "^", "", " ", "^^tea", "t.a", "thé"])
def test_a_plain_pattern_finds_what_the_engine_would(pattern):
    texts = ["tea", "green tea", "\ntea", "TEA", "", "un thé"]
    rails = bot(
        f"flow main\n  match Ask() as $e\n  send Found(all=[search({pattern!r}, t) for t in $e.texts])"
    )
    [found], _ = rails.process_events([{"type": "Ask", "texts": texts}])
    assert found["all"] == [bool(re.search(pattern, text)) for text in texts]
