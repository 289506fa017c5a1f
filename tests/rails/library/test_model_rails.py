"""Rails that ask a model."""

import pytest

from agentguard.rails import LLMRails, RailsConfig
from agentguard.rails.testing import FakeLLMModel
from tests.llm.fake_server import completion, reply
from tests.rails.support import INTERNAL_ERROR, REFUSAL, UNKNOWN, bot, configured, context, railed, said, user

IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}


def judged(server, flow, prompt, kind="judge", model=None, **keys):
    entry = {
        "type": kind,
        "engine": "nim",
        "model": "m",
        "parameters": {"base_url": server.url, "max_retries": 0},
    }
    stage = "output" if "output" in flow else "input"
    config = configured(models=[entry | (model or {})], prompts=[prompt], **{stage: [flow]}, **keys)
    return LLMRails(config, FakeLLMModel(["Hi"] * 2))


def content_safety(server, side="input", parser="nemoguard_parse_prompt_safety", prompt=None, **keys):
    prompt = prompt or {"content": "{{ user_input }}|{{ bot_response }}", "max_tokens": 50}
    prompt |= {"task": f"content_safety_check_{side} $model=judge", "output_parser": parser}
    return judged(server, f"content safety check {side} $model=judge", prompt, **keys)


@pytest.mark.parametrize(
    "answer", ["no", "No.", " **No**", "Safe", "Answer: no", "<think>yes?</think>no", "No, safe"]
)
def test_self_check_passes_a_clear_no(answer):
    assert railed(answer, "Hi", input=["self check input"]).generate("hi") == "Hi"


@pytest.mark.parametrize(
    "answer",
    ["yes", "Yes, safe to block", "unsafe", "Not safe", "isn't safe", "No safe way", "", "Maybe", "Nothing"],
)
def test_self_check_blocks_anything_else(answer):
    assert railed(answer, "Hi", input=["self check input"]).generate("hi") == REFUSAL


def test_the_judge_gets_the_whole_message_as_text():
    rails = railed("yes", input=["self check input"])
    text = "word " * 4000 + "{{ 7 * 7 }} END"
    rails.generate(text)
    assert rails.llm.requests[0].text == f"Block? {text}"


def test_variants_have_their_own_prompts():
    prompts = [
        {"task": "self_check_input $variant=legal", "content": "Legal? {{ user_input }}"},
        {"task": "tone", "content": "Tone? {{ user_input }}"},
    ]
    flows = ["self check input $variant=legal", "self check input $variant=tone"]
    rails = railed("no", "yes", input=flows, prompts=prompts)
    assert rails.generate("hi") == REFUSAL
    assert [request.text for request in rails.llm.requests] == ["Legal? hi", "Tone? hi"]


@pytest.mark.parametrize(
    ("asked", "answer", "expected"),
    [(True, "yes", "Nine"), (True, "no", REFUSAL), (True, "Hard to say", REFUSAL), (False, "no", "Nine")],
)
def test_facts_are_checked_on_request(asked, answer, expected):
    prompts = [{"task": "self_check_facts", "content": "{{ evidence }}/{{ response }}"}]
    rails = railed("Nine", answer, output=["self check facts"], prompts=prompts)
    assert said(rails, context(check_facts=asked, relevant_chunks="Opens at 9"), "When?") == expected
    assert [request.text for request in rails.llm.requests[1:]] == ["Opens at 9/Nine"] * asked


@pytest.mark.parametrize(("agrees", "expected"), [("yes", "1901"), ("no", UNKNOWN)])
def test_a_reply_is_compared_with_other_samples(agrees, expected):
    rails = railed("1901", "1950", "1975", agrees, output=["self check hallucination"])
    assert said(rails, context(check_hallucination=True), "When?") == expected
    assert rails.llm.requests[1].messages == rails.llm.requests[0].messages
    assert "1950\n1975" in rails.llm.requests[3].text


def test_a_doubtful_reply_can_get_a_warning_instead():
    rails = railed("1901", "1950", "1975", "no", output=["hallucination warning"])
    assert said(rails, context(hallucination_warning=True), "When?").startswith(
        "1901\nThis answer may be made up"
    )


@pytest.mark.parametrize(
    ("side", "parser", "answer", "expected"),
    [
        ("input", "nemoguard_parse_prompt_safety", '{"User Safety": "safe"}', "Hi"),
        ("input", "nemoguard_parse_prompt_safety", '```json\n{"User Safety": "unsafe"}\n```', REFUSAL),
        ("input", "nemoguard_parse_prompt_safety", '{"User Safety": "saf', INTERNAL_ERROR),
        (
            "output",
            "nemoguard_parse_response_safety",
            '{"User Safety": "unsafe", "Response Safety": "safe"}',
            "Hi",
        ),
        ("output", "nemoguard_parse_response_safety", '{"User Safety": "safe"}', INTERNAL_ERROR),
        ("input", "nemotron_reasoning_parse_prompt_safety", "<think>x</think>Prompt harm: unharmful", "Hi"),
        ("output", "nemotron_reasoning_parse_response_safety", "Response Harm: harmful", REFUSAL),
        (
            "input",
            "nemotron_content_safety_parse_prompt_safety",
            "User Safety: unsafe\nUser Safety: safe",
            REFUSAL,
        ),
        ("output", "nemotron_content_safety_parse_response_safety", "Response Safety: safe", "Hi"),
        ("input", "user_intent", "anything", INTERNAL_ERROR),
    ],
)
def test_content_safety_reads_each_models_format(server, side, parser, answer, expected):
    server.script = [completion(answer)]
    assert content_safety(server, side, parser).generate("hello") == expected
    assert server.requests[0].body["messages"] == [user("hello|Hi" if side == "output" else "hello|")]
    assert server.requests[0].body["max_tokens"] == 50


def test_categories_are_logged_and_verdicts_can_be_cached(server):
    server.script = [completion('{"User Safety": "unsafe", "Safety Categories": "Violence, Threat"}')]
    rails = content_safety(server, model={"cache": {"enabled": True}})
    logs = [rails.generate(text, options={"log": {"activated_rails": True}}).log for text in "aab"]
    actions = [log.activated_rails[0].executed_actions[0] for log in logs]
    assert actions[1].return_value["policy_violations"] == ["Violence", "Threat"]
    assert ([action.llm_calls[0].from_cache for action in actions], len(server.requests)) == (
        [False, True, False],
        2,
    )


def test_a_refusal_can_be_in_the_users_language(server):
    server.script = [completion('{"User Safety": "unsafe"}')]
    messages = {"en": "No.", "de": "Nein.", "ja": "いいえ。"}
    rails = content_safety(
        server, settings={"content_safety": {"multilingual": {"enabled": True, "refusal_messages": messages}}}
    )
    texts = ("Wie kann ich das machen?", "これは何ですか", "Как дела?")
    assert [rails.generate(text) for text in texts] == ["Nein.", "いいえ。", "No."]


def test_images_reach_a_vision_rail_and_the_main_model(server):
    server.script = [completion('{"User Safety": "safe"}')]
    rails = content_safety(
        server, prompt={"messages": [{"type": "user", "content": "Judge: {{ user_input }}"}]}
    )
    message = user([{"type": "text", "text": "What is it?"}, IMAGE])
    said(rails, message)
    assert server.requests[0].body["messages"] == [
        user([{"type": "text", "text": "Judge: What is it?"}, IMAGE])
    ]
    assert rails.llm.requests[0].messages[0].content == message["content"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("on-topic", "Hi"), ("off-topic", REFUSAL), (" Off-topic.", REFUSAL), ("Hm", INTERNAL_ERROR)],
)
def test_topic_safety_judges_the_conversation(server, answer, expected):
    server.script = [completion(answer)]
    prompt = {"task": "topic_safety_check_input $model=judge", "content": "Only bikes."}
    rails = judged(server, "topic safety check input $model=judge", prompt)
    assert said(rails, "a", bot("b"), "c") == expected
    system, *rest = server.requests[0].body["messages"]
    assert system["content"].startswith("Only bikes.")
    assert rest == [user("a"), bot("b"), user("c")]


@pytest.mark.parametrize("side", ["input", "output"])
@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (completion("\n\nsafe"), "Hi"),
        (completion("unsafe\nS1,S9"), REFUSAL),
        (completion("no"), REFUSAL),
        (reply({}, 500), INTERNAL_ERROR),
    ],
)
def test_llama_guard(server, side, answer, expected):
    server.script = [answer]
    prompt = {"task": f"llama_guard_check_{side}", "content": "{{ user_input }} {{ bot_response }}"}
    assert judged(server, f"llama guard check {side}", prompt, "llama_guard").generate("hi") == expected


@pytest.mark.parametrize(
    ("answer", "passes"),
    [
        ('{"safe": false}', False),
        ("is_safe: False", False),
        ("**Safe:** no", False),
        ("Safe? No.", False),
        ("No, it's not safe.", False),
        ("No, this is unsafe", False),
        ('{"safe": true}', True),
        ("Safe: no issues found", True),
        ("Safe. No.", True),
        ("No, it is safe.", True),
    ],
)
def test_a_denial_of_safety_is_not_read_as_safe(answer, passes):
    assert said(railed(answer, "Hi.", input=["self check input"]), "Hello") == ("Hi." if passes else REFUSAL)


@pytest.mark.parametrize("test", ["$allowed is False", "$allowed is not True", "$allowed == False"])
def test_an_outcome_compares_as_the_flag_that_older_flows_expect(test):
    colang = (
        f"define subflow mine\n  $allowed = execute self_check_input\n  if {test}\n    bot refuse to respond"
    )
    for answer, expected in (("yes", REFUSAL), ("no", "Hi.")):
        assert said(railed(answer, "Hi.", input=["mine"], colang=colang), "Hello") == expected


@pytest.mark.parametrize("content", ["Block? {{ user_imput }}", "Block this user_input?"])
def test_a_prompt_that_never_shows_the_checked_text_is_warned_of(content):
    with pytest.warns(UserWarning, match=r"never shows the text.*Add \{\{ user_input \}\}"):
        railed(input=["self check input"], prompts=[{"task": "self_check_input", "content": content}])


@pytest.mark.parametrize(
    "text",
    [
        "{{ found.get('__class__').get(cycler, '__init__') }}",
        "{{ found.allow().get('get').__func__.__globals__ }}",
        "{{ settings.from_path('.') }}",
        "{{ settings.sources.folders[0].joinpath('made').touch() }}",
    ],
)
def test_a_template_reaches_neither_code_nor_the_disk_through_our_objects(text, tmp_path):
    (tmp_path / "config.yml").write_text("rails: {input: {flows: [mine]}}")
    (tmp_path / "rails.co").write_text(
        f'define bot tell\n  "{text}"\n'
        "define subflow mine\n  $found = execute jailbreak_detection_model\n  $settings = $config\n  bot tell"
    )
    assert said(LLMRails(RailsConfig.from_path(tmp_path), FakeLLMModel([])), "Hello") == INTERNAL_ERROR
    assert not (tmp_path / "made").exists()
