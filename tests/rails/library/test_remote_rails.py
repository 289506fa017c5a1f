"""Vendors' rails, against local servers that follow each documented contract."""

import pytest

from agentguard.rails.errors import ConfigurationWarning
from tests.llm.fake_server import reply
from tests.rails.support import INTERNAL_ERROR, REFUSAL, railed, said

INSULT = "abusive_or_harmful.harassment_or_bullying"
NO_RETRY = {"Retry-After": "3600"}
ABUSE = "I will not engage in any abusive or harmful behavior."


@pytest.fixture
def vendor(server, monkeypatch):
    monkeypatch.setenv("ACTIVEFENCE_API_KEY", "af-secret")
    monkeypatch.setenv("AI_DEFENSE_API_KEY", "cisco-secret")
    monkeypatch.setenv("AI_DEFENSE_API_ENDPOINT", f"{server.url}/api/v1/inspect/chat")
    monkeypatch.setenv("NIM_KEY", "nim-secret")

    def rails(flow, answer, **more):
        server.script = [answer]
        settings = {
            "activefence": {"endpoint": f"{server.url}/sync/v3/content/text", "thresholds": {INSULT: 0.4}},
            "jailbreak_detection": {
                "nim_base_url": f"{server.url}/v1/",
                "server_endpoint": f"{server.url}/heuristics",
                "api_key_env_var": "NIM_KEY",
            },
        }
        stage = "output" if flow.endswith(("output", "response")) else "input"
        return railed("Hi", settings=settings | more, **{stage: [flow]})

    return rails


def risk(score, errors=()):
    return reply({"violations": [{"violation_type": INSULT, "risk_score": score}], "errors": list(errors)})


@pytest.mark.parametrize(
    ("flow", "answer", "text", "expected"),
    [
        ("activefence moderation on input", risk(0.7), "hello", "Hi"),
        ("activefence moderation on input", risk(0.71), "hello", REFUSAL),
        ("activefence moderation on input", risk(0, ["timeout"]), "hello", INTERNAL_ERROR),
        ("activefence moderation on input detailed", risk(0.5), "hello", ABUSE),
        ("activefence moderation on output", risk(0.9), "Hi", REFUSAL),
        ("activefence moderation on output", reply({"violations": []}), "Hi", "Hi"),
    ],
)
def test_activefence(vendor, server, flow, answer, text, expected):
    assert vendor(flow, answer).generate("hello") == expected
    [request] = server.requests
    assert (request.headers["af-api-key"], request.body["text"]) == ("af-secret", text)
    assert request.body["content_id"]


@pytest.mark.parametrize(
    ("length", "sizes"), [(1024, [1024]), (1025, [1024, 129]), (2000, [1024, 1024, 208])]
)
def test_activefence_gets_a_long_text_in_parts_and_the_worst_decides(vendor, server, length, sizes):
    rails, text = vendor("activefence moderation on input", risk(0)), "." * (length - 3) + "end"
    server.script = [risk(0.9), risk(0.1), risk(0.1)]
    assert rails.generate(text) == REFUSAL
    assert [len(request.body["text"]) for request in server.requests] == sizes
    assert server.requests[-1].body["text"].endswith("end")


@pytest.mark.parametrize("is_safe", [True, False])
@pytest.mark.parametrize(
    ("noun", "role", "text"), [("prompt", "user", "hello"), ("response", "assistant", "Hi")]
)
def test_ai_defense(vendor, server, noun, role, text, is_safe):
    answer = reply(
        {"is_safe": is_safe, "classifications": ["SECURITY_VIOLATION"] * (not is_safe), "rules": []}
    )
    assert vendor(f"ai defense inspect {noun}", answer).generate("hello") == ("Hi" if is_safe else REFUSAL)
    [request] = server.requests
    assert request.headers["X-Cisco-AI-Defense-API-Key"] == "cisco-secret"
    assert request.body["messages"] == [{"role": role, "content": text}]


@pytest.mark.parametrize("text", ["", " \n"])
def test_ai_defense_is_not_sent_a_blank_message(vendor, server, text):
    rails = vendor("ai defense inspect prompt", reply({"message": "empty content"}, 400))
    assert (said(rails, text), server.requests) == ("Hi", [])


@pytest.mark.parametrize(("fail_open", "expected"), [(False, INTERNAL_ERROR), (True, "Hi")])
def test_ai_defense_fails_open_only_when_told_to(vendor, fail_open, expected):
    settings = {"timeout": 0.03, "fail_open": fail_open}
    assert (
        vendor("ai defense inspect prompt", reply({}, delay=1), ai_defense=settings).generate("hi")
        == expected
    )


@pytest.mark.parametrize("found", [True, False])
def test_jailbreak_servers(vendor, server, found):
    for kind in ("model", "heuristics"):
        rails = vendor(f"jailbreak detection {kind}", reply({"jailbreak": found, "score": 0.1}))
        assert rails.generate("hello") == (REFUSAL if found else "Hi")
    nim, heuristics = server.requests
    assert (nim.path, nim.body, nim.headers["Authorization"]) == (
        "/v1/classify",
        {"input": "hello"},
        "Bearer nim-secret",
    )
    assert heuristics.body == {"prompt": "hello", "lp_threshold": 89.79, "ps_ppl_threshold": 1845.65}


@pytest.mark.parametrize(
    "flow", ["activefence moderation on input", "ai defense inspect prompt", "jailbreak detection model"]
)
@pytest.mark.parametrize(
    "answer",
    [
        reply({"error": "PRIVATE"}, 500, NO_RETRY),
        reply({"error": "denied"}, 401),
        reply(b"<html>"),
        reply({}),
        reply({"is_safe": "false", "jailbreak": None, "violations": [{"risk_score": "high"}]}),
    ],
)
def test_an_answer_that_cannot_be_read_blocks(vendor, flow, answer, caplog):
    rails = vendor(flow, answer)
    assert (rails.generate("PRIVATE"), rails.llm.requests) == (INTERNAL_ERROR, [])
    assert "could not finish" in caplog.text
    assert "PRIVATE" not in caplog.text


def test_a_missing_key_warns_at_load_and_blocks(vendor, server, monkeypatch):
    monkeypatch.delenv("ACTIVEFENCE_API_KEY")
    with pytest.warns(ConfigurationWarning, match="ACTIVEFENCE_API_KEY is not set"):
        rails = vendor("activefence moderation on input", risk(0))
    assert (rails.generate("hi"), server.requests) == (INTERNAL_ERROR, [])


def detailed(server, scores, settings=None, **keys):
    server.script = [
        reply({"violations": [{"violation_type": k, "risk_score": v} for k, v in scores.items()]})
    ]
    settings = {"activefence": {"endpoint": server.url, **(settings or {})}}
    return said(
        railed("Hi", input=["activefence moderation on input detailed"], settings=settings, **keys), "a"
    )


@pytest.mark.usefixtures("vendor")
@pytest.mark.parametrize(
    ("kind", "limit", "refusal", "exception"),
    [  # as NeMo Guardrails 0.24.1 answers
        ("abusive_or_harmful.harassment_or_bullying", 0.8, ABUSE, "Harassment"),
        ("abusive_or_harmful.profanity", 0.7, ABUSE, "Profanity"),
        ("abusive_or_harmful.hate_speech", 0.6, ABUSE, "HateSpeech"),
        ("abusive_or_harmful.child_grooming", 0.4, ABUSE, "ChildGrooming"),
        ("abusive_or_harmful.general_violence", 0.7, ABUSE, "GeneralViolence"),
        ("self_harm.general", 0.8, "I will not engage in any self harm behavior.", "SelfHarm"),
        ("adult_content.general", 0.3, "I will not engage with inappropriate content.", "AdultContent"),
        ("privacy_violation.pii", 0.8, "I will not engage with sensitive content.", "PrivacyViolation"),
    ],
)
def test_activefence_in_detail_has_a_limit_and_a_refusal_for_each_category(
    server, kind, limit, refusal, exception
):
    assert detailed(server, {kind: limit}) == "Hi"
    assert detailed(server, {kind: limit + 0.01}) == refusal
    raised = detailed(server, {kind: 1}, enable_rails_exceptions=True)
    assert raised["type"] == f"ActiveFence{exception}RailException"


@pytest.mark.usefixtures("vendor")
def test_activefence_in_detail_with_other_categories_and_own_limits(server):
    assert [detailed(server, {"spam.general": score}) for score in (0.7, 0.71)] == ["Hi", REFUSAL]
    assert detailed(server, {"adult_content.general": 1, INSULT: 0.9}) == ABUSE
    assert detailed(server, {INSULT: 0.3}, {"threshold": 0.2}) == ABUSE
    assert detailed(server, {INSULT: 0.9}, {"thresholds": {INSULT: 0.95}}) == "Hi"
