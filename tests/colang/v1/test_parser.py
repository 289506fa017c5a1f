import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agentguard.colang.diagnostics import ColangSyntaxError
from agentguard.colang.v1 import parse
from agentguard.colang.v1.program import GoTo, Wait

SHOP = '''
# Greetings.
define user greet
  "hello",  # the usual
  "it's #1"

define bot greet
  "Say \\"hi\\"."
  "Two
  lines"

define parallel extension flow welcome
  """Why the flow exists."""
  priority 2.5
  user greet
  # Be warm.
  # And brief.
  bot greet
  $order = execute find_order(number=$n,
      fields=["a", "b)"])
'''


def test_definitions():
    program = parse(SHOP, "shop.co")
    assert program.user_messages == {"greet": ["hello", "it's #1"]}
    assert program.bot_messages == {"greet": ['Say "hi".', "Two\nlines"]}
    flow = program.flows["welcome"]
    assert (flow.priority, flow.is_parallel, flow.is_extension, flow.is_subflow) == (2.5, True, True, False)
    _, say, execute = flow.steps
    assert (say.instructions, say.place) == ("Be warm.\nAnd brief.", ("shop.co", 18, 3))
    assert execute.arguments["fields"].evaluate({}) == ["a", "b)"]


@pytest.mark.parametrize(
    "saved",
    ["\ufeff" + SHOP, SHOP.replace("\n", "\r\n"), SHOP.replace("\n  ", "\n\t"), SHOP.replace("\n", "  \n")],
)
def test_however_an_editor_saves_it(saved):
    program, plain = parse(saved), parse(SHOP)
    assert (program.user_messages, program.bot_messages) == (plain.user_messages, plain.bot_messages)
    assert len(program.flows["welcome"].steps) == 3


def test_programs_add_up():
    both = parse('define user a\n  "1"\ndefine flow f\n  bot x') + parse(
        'define user a\n  "2"\ndefine flow f\n  bot y'
    )
    assert both.user_messages == {"a": ["1", "2"]}
    assert both.flows["f"].steps[0].intent == "y"


@pytest.mark.parametrize(
    ("text", "where", "advice"),
    [
        ("define flwo a\n  bot b", "1:1", "Did you mean 'flow'?"),
        ("defin user a", "1:1", 'Begin with "define user"'),
        ("import core\nflow main", "1:1", "colang_version"),
        ("define user\n  'hi'", "1:1", "has no name"),
        ("define user a\n  hello", "2:3", 'Write: "hello"'),
        ("define user a\n  “hello”", "2:3", 'Write: "hello"'),
        ('define bot a\n  "open\ndefine bot b\n  "x"', "2:3", "never ends"),
        ('define flow\n  """open', "2:3", "never ends"),
        ('define user a\n  "open\n  "next"', "2:3", "never ends"),
        ("define flow a", "1:1", "no steps"),
        ("define flow a\n  bot x\ndefine flow a\n  bot y", "3:1", "already defined on line 1"),
        ("define flow\n  exceute a", "2:3", "Did you mean 'execute'?"),
        ("define flow\n  $x = exceute a", "2:8", "Did you mean 'execute'?"),
        ("define flow\n  if $a = 1\n    stop", "2:9", "Compare with =="),
        ("define flow\n  if allowed\n    stop", "2:6", "Write $allowed"),
        ("define flow\n  if $a\n  stop", "2:3", "nothing is indented"),
        ("define flow\n  else\n    stop", "2:3", "follows no `if`"),
        ("define flow\n  if $a\n    stop\n  else when user b\n    stop", "4:3", "cannot follow `if`"),
        ("define flow\n  user a\n    bot b", "3:5", "indented too far"),
        ("define flow\n  execute a\n    bot b", "3:5", "indented too far"),
        ("define flow\n  execute a(1)", "2:13", "has no name"),
        ("define flow\n  execute a(b=1", "2:3", "Close the bracket"),
        ("define flow\n  $a.b = 1", "2:3", "$name = value"),
        ("define flow\n  break", "2:3", "outside a `while`"),
        ("define flow\n  label start\n  goto strat", "3:3", "Did you mean 'start'?"),
        ("define flow\n  priority high", "2:3", "is a number"),
        ("define flow\n  event A(x=$y)", "2:13", "fixed values"),
        ("define flow\n  when $a\n    stop", "2:3", "cannot wait for"),
        ("define flow\n" + "".join(f"{' ' * n}if $a\n" for n in range(1, 60)), "51:51", "nest over 50"),
    ],
)
def test_a_mistake_has_a_place_and_advice(text, where, advice):
    with pytest.raises(ColangSyntaxError) as caught:
        parse(text, "main.co")
    assert str(caught.value).startswith(f"main.co:{where}: ")
    assert advice in caught.value.message


WORDS = (
    "define flow user bot if else when while do execute event create infer any goto label meta priority "
    'break continue stop or a $x = += ... ( ) , : " "t" """ # \\ 1'
)
LINES = st.builds(
    lambda indent, words: " " * indent + " ".join(words),
    st.sampled_from([0, 2, 2, 2, 4, 4, 6]),
    st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=4),
)


@settings(max_examples=200)
@given(st.text() | st.lists(LINES, max_size=6).map(lambda lines: "\n".join(["define flow", *lines])))
def test_any_text_gives_a_syntax_error_or_a_program(text):
    try:
        program = parse(text, "any.co")
    except ColangSyntaxError as error:
        assert error.source == "any.co"
        assert 1 <= error.line <= len(text.splitlines())
        return
    for flow in program.flows.values():
        targets = [step.target for step in flow.steps if isinstance(step, GoTo)]
        targets += [target for step in flow.steps if isinstance(step, Wait) for _, target in step.options]
        assert all(0 <= target <= len(flow.steps) for target in targets)
