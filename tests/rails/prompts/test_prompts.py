import pytest

from tests.rails.support import INTERNAL_ERROR, bot, railed, said, user

EVENTS = [
    {"type": "UserMessage", "text": "hi"},
    {"type": "UserIntent", "intent": "greet"},
    {"type": "BotIntent", "intent": "greet back"},
    {"type": "StartUtteranceBotAction", "script": "Hello"},
    {"type": "UserMessage", "text": "a\nbot b"},
]


def rendered(**prompt):
    return railed(prompts=[{"task": "t", **prompt}]).pipeline.prompts.render_task_prompt("t", {}, EVENTS)


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ("colang", 'user "hi"\n  greet\nbot greet back\n  "Hello"\nuser "a\\nbot b"\n'),
        ("colang | remove_text_messages", "user greet\nbot greet back\n"),
        ("colang_without_identifiers", "greet\ngreet back"),
        ("colang | first_turns(1)", 'user "hi"\n  greet\nbot greet back\n  "Hello"'),
        ("colang | last_turns(1) | indent(2)", '  user "a\\nbot b"\n'),
        ("user_assistant_sequence", "User: hi\nAssistant: Hello\nUser: a\nbot b"),
        (
            "colang | first_turns(1) | verbose_v1",
            'User message: "hi"\nUser intent: greet\nBot intent: greet back\nBot message: "Hello"\n',
        ),
    ],
)
def test_text_filters(filters, expected):
    assert rendered(content=f"{{{{ history | {filters} }}}}") == expected


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ("to_chat_messages", [user("hi"), bot("Hello"), user("a\nbot b")]),
        (
            "colang | to_messages",
            [
                user("hi"),
                bot('User intent: greet\nBot intent: greet back\nBot message: "Hello"'),
                user("a\nbot b"),
            ],
        ),
        ("colang | to_intent_messages", [user("User intent: greet"), bot("Bot intent: greet back")]),
        (
            "colang | to_intent_messages_2",
            [user("hi"), bot("Bot intent: greet back"), bot('Bot message: "Hello"'), user("a\nbot b")],
        ),
    ],
)
def test_message_filters(filters, expected):
    assert rendered(messages=[{"type": "bot", "content": ""}, f"{{{{ history | {filters} }}}}"]) == expected


@pytest.mark.parametrize(
    ("models", "expected"),
    [
        ([None, None], "1"),
        ([["openai"], None], "0"),
        ([["openai/gpt-4o"], ["openai/gpt-4"], ["openai"]], "0"),
        ([None, ["nim"]], "0"),
    ],
)
def test_the_closest_prompt_wins_and_the_last_wins_a_tie(models, expected):
    prompts = [
        {"task": "general", "content": str(index), "models": names} for index, names in enumerate(models)
    ]
    rails = railed("ok", prompts=prompts, models=[{"type": "main", "engine": "openai", "model": "gpt-4o"}])
    rails.generate("hi")
    assert rails.llm.requests[0].text == expected


def test_old_turns_are_dropped_to_fit():
    prompt = {"task": "general", "content": "{{ history | user_assistant_sequence }}", "max_length": 40}
    rails = railed("ok", prompts=[prompt])
    said(rails, "one", bot("1"), "two", bot("2"), "three")
    assert rails.llm.requests[0].text == "User: two\nAssistant: 2\nUser: three"


def test_templates_are_sandboxed():
    template = "{{ user_input.__class__.__mro__[1].__subclasses__() }}"
    rails = railed(
        "no", input=["self check input"], prompts=[{"task": "self_check_input", "content": template}]
    )
    assert (rails.generate("hi"), rails.llm.requests) == (INTERNAL_ERROR, [])
