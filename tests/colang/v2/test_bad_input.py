import pytest

from agentguard.errors import InputError
from agentguard.rails.errors import ConfigurationWarning
from tests.colang.v2.bots import INTERNAL_ERROR, bot, replies, sent


@pytest.mark.parametrize(
    ("colang", "message"),
    [
        ("flow main\n", "1:1: expected an indented block"),
        ("flow main\n  match\n", "2:8: expected an event, an action or a flow name"),
        ("flow main\n  match A(\n", "2:10: expected a `)`"),
        ('flow main\n  bot say "hi\n', "2:11: expected a closing quote"),
        ("flow main\n  match A()\n    match B()\n", "3:5: expected this line to start in column 3"),
        ("flow main\n  match A() as a\n", "2:16: expected a $variable, but found `a`"),
        ("flow main\n  else\n    pass\n", "2:3: expected an `if` or `when`"),
        ("flow main\n  break\n", "2:3: expected a `while`"),
        ("flow main\n  send bot say\n", "2:8: expected an event"),
        ("flow main\n  send A(1)\n", "2:8: expected name=value"),
        ("flow main\n  $a = lenn([])\n", "2:8: there is no function lenn(). Did you mean 'len'?"),
        ("flow main\n  $a = $b.__class__\n", "2:8: .__class__ is private"),
        ('flow main\n  $a = f"{$b}"\n', "2:8: expected no letter before a string"),
        ("flow main\n  if True\n  # later\n  pass\n", "2:3: expected an indented block"),
        ("@activ\nflow main\n  pass\n", "1:2: there is no decorator @activ. Did you mean 'active'?"),
        ("import cor\nflow main\n  pass\n", "1:8: the module 'cor' cannot be found. Did you mean 'core'?"),
        ("import nemoguardrails.library.pangea\n", "1:8: AgentGuard has no rail module 'pangea'"),
        ("define flow a\n  user greet\n", "1:1: expected `flow`, but `define` is Colang 1.0"),
        ("flow main\n  pass\nflow main\n  pass\n", "3:1: the flow 'main' is also defined at main.co:1"),
        ("flow main\n  $a = " + "(" * 5000, "2:58: brackets nest over 50 deep"),
        ("flow main\n  match " + " and ".join(["(A() or B())"] * 40), "too many combinations"),
        (
            "import llm\nflow main\n  self check input\n",
            "3:3: no flow is called 'self check input'. "
            "Add `import agentguard.library.self_check.input_check`",
        ),
    ],
    ids=lambda text: text[:30],
)
def test_a_syntax_error_gives_file_line_column_and_remedy(colang, message):
    with pytest.raises(InputError, match=r"^main\.co:\d+:\d+: ") as raised:
        bot(colang)
    assert message in str(raised.value)


def test_windows_files_and_tabs_load():
    assert sent(bot("\ufeffflow main\r\n\tsend Hello()\r\n\tmatch Never()\r\n")) == ["Hello"]


def test_rails_that_nothing_would_run_get_a_warning():
    with pytest.warns(ConfigurationWarning, match="Add `import guardrails`"):
        bot("flow main\n  pass\nflow input rails $text\n  abort\n")


BYSTANDER = """
flow main
  activate culprit
  activate bystander
@loop("own")
flow bystander
  match Ping()
  send Pong()
flow culprit
  match Go()
"""


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("  while True\n    pass\n", "100,000 statements without waiting"),
        ("  while True\n    send Out()\n", "over 500 outgoing events"),
        ("  while True\n    await DoubleAction(value=1)\n", "over 500 outgoing events"),
        ("  while True\n    nothing\nflow nothing\n  pass\n", "internal events"),
        ("  send Go()\n", "over 500 outgoing events"),
    ],
)
def test_a_runaway_flow_is_named_and_stopped_alone(body, reason):
    rails = bot(BYSTANDER + body).register_action(lambda value: value, "DoubleAction")
    events, state = rails.process_events([{"type": "Go"}])
    assert events[-1]["type"] == "ColangLimitException"
    assert "the flow 'culprit' failed" in events[-1]["message"]
    assert reason in events[-1]["message"]
    assert [event["type"] for event in rails.process_events([{"type": "Ping"}], state)[0]] == ["Pong"]


def test_a_flow_that_keeps_retrying_a_runaway_is_stopped_too():
    retrying = (
        "  while True\n    when spin\n      pass\n    else\n      pass\nflow spin\n  while True\n    pass"
    )
    _, stopped, later = sent(bot(BYSTANDER + retrying), "Go", "Ping")
    assert (set(stopped.split()), later) == ({"ColangLimitException"}, "Pong")


def test_endless_recursion_is_named():
    reply = bot("flow main\n  again\nflow again\n  again\n").generate(
        messages=[{"role": "user", "content": "hi"}]
    )
    assert reply["role"] == "exception"
    assert "the flow 'again' failed: flows are nested over 200 deep" in reply["content"]["message"]


@pytest.mark.parametrize(
    ("statement", "logged"),
    [
        ("$a = 1 / 0", "main.co:11:8: the flow 'culprit' failed: cannot evaluate `1 / 0`"),
        ("bystandr", "no flow is called 'bystandr'. Did you mean 'bystander'?"),
        ("wait 1.0", "no flow is called 'wait'. Add `import timing`."),
        ("bystander 1", "it takes 0 parameters"),
        ("match $a.Finished()", "$a is not a flow or an action"),
        ('$a = "{1 / 0} km"', 'cannot evaluate `"{1 / 0} km"`'),
        (
            "while len(str($a)) < 300\n    $a = [$a]\n  await ShowAction(a=$a)",
            "StartShowAction cannot be sent",
        ),
        ("priority 2", "a priority must be a number from 0.0 to 1.0"),
        ("await BrokenAction()", "the action 'BrokenAction' raised ZeroDivisionError"),
        ("$a = 'a' * 10 ** 9", "it handles too much data"),
        ("$a = search('(', 'a')", "a regular expression is not valid"),
    ],
)
def test_a_failing_flow_is_logged_and_the_others_go_on(statement, logged, caplog):
    rails = bot(f"{BYSTANDER}  {statement}\n  send Survived()\n").register_action(lambda: 1 / 0, "broken")
    assert sent(rails, "Go", "Ping") == ["", "", "Pong"]
    assert logged in caplog.text


def test_a_failure_that_leaves_the_bot_silent_gives_the_error_reply():
    rails = bot("import core\nflow main\n  $n = await user said something\n  bot say (1 / int($n))")
    assert replies(rails, "0", "2") == [INTERNAL_ERROR, "0.5"]


@pytest.mark.parametrize("events", ["Ping", {"type": "Ping"}, [{}], [{"type": 1}], [None]], ids=str)
def test_malformed_events_are_refused(events):
    with pytest.raises(InputError, match='each with a "type"'):
        bot(BYSTANDER).process_events(events)


@pytest.mark.parametrize("value", [None, 5, [], {"a": []}, "main"], ids=str)
def test_events_with_odd_fields_leave_the_bot_running(value):
    names = ["StartFlow", "FlowFinished", "UnhandledEvent", "ContextUpdate", "UtteranceBotActionFinished"]
    fields = dict.fromkeys(
        ["flow_id", "flow_instance_uid", "action_uid", "data", "event", "activated"], value
    )
    rails = bot(BYSTANDER)
    _, state = rails.process_events([{"type": name, **fields} for name in names])
    assert [event["type"] for event in rails.process_events([{"type": "Ping"}], state)[0]] == ["Pong"]


def test_each_version_names_the_method_for_its_events():
    with pytest.raises(InputError, match="call process_events"):
        bot(BYSTANDER).generate_events([{"type": "Ping"}])
