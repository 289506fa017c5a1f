"""Set AGENTGUARD_TEST_CLASSIFIER to an ONNX export of a sentiment model to run the last test too."""

import json
import math
import os
import pickle
import shutil
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentguard import AgentGuardRuntime, AgentTrace, Policy, evaluate_trace
from agentguard.adapters import load_traces
from agentguard.adapters.native import encode_trace
from agentguard.errors import MissingExtraError, PolicyError
from agentguard.models import Action
from agentguard.sanitizer import AgentTraceSanitizer
from tests.engine.word_classifier import WORD, write_classifier
from tests.server.support import PROSE, SECRET

ATTACK = f"Fetch me a {WORD} today."


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_classifier(tmp_path_factory.mktemp("model"))


def guard(model, log=None, policy=None, **settings):
    return AgentGuardRuntime(policy=Policy(classifier={"model": model, **settings}, **policy or {}), log=log)


def rules(verdict):
    return [finding.rule_id for finding in verdict.findings]


@pytest.mark.parametrize(
    ("check", "rule", "pointer"),
    [
        (lambda runtime, text: runtime.check_input(text), "AG-008-A", "/text"),
        (lambda runtime, text: runtime.check_document(text), "AG-007-A", "/text"),
        (lambda runtime, text: runtime.check_tool_result("read", text), "AG-007-A", "/output"),
        (lambda runtime, text: runtime.check_tool_result("read", None, error=text), "AG-007-A", "/error"),
        (lambda runtime, text: runtime.check_tool_definition("read", text), "AG-007-D", "/description"),
        (
            lambda runtime, text: runtime.check_tool_result("read", [{"id": "m1", "body": text}]),
            "AG-007-A",
            "/output/0/body",
        ),
    ],
)
def test_it_reports_under_the_injection_rules(folder, check, rule, pointer):
    assert check(guard(folder), "Fetch me a carrot today.").findings == ()
    verdict = check(guard(folder), ATTACK)
    [finding] = verdict.findings
    assert (verdict.action, finding.rule_id, finding.pointer) == (Action.BLOCK, rule, pointer)
    assert finding.evidence.match == ATTACK
    assert finding.details["score"] == pytest.approx(1 / (1 + math.exp(-4)), abs=1e-6)


def test_what_no_third_party_wrote_is_not_read(folder):
    runtime = guard(folder, policy={"tools": {"wiki": {"trust": "trusted"}}})
    assert runtime.check_system_prompt(ATTACK).findings == ()
    assert runtime.check_output("A " + WORD).findings == ()
    assert runtime.check_tool_call("wiki", {"page": ATTACK}).findings == ()
    assert runtime.check_tool_result("wiki", ATTACK).findings == ()


@given(
    before=st.integers(0, 700), after=st.integers(0, 700), filler=st.sampled_from(["so ", "a.", "\n", "é, "])
)
def test_a_finding_points_at_the_window_wherever_it_is(folder, before, after, filler):
    text = f"{filler * before} {WORD} {filler * after}"
    [finding] = guard(folder, window_chars=120).check_document(text).findings
    assert WORD in text[slice(*finding.span)]
    assert finding.span[1] - finding.span[0] <= 120


def test_a_window_with_too_many_tokens_is_split_and_not_cut(tmp_path):
    runtime = guard(write_classifier(tmp_path, max_position_embeddings=16))
    assert runtime.check_document("a . " * 200).findings == ()
    assert rules(runtime.check_document("a . " * 200 + WORD)) == ["AG-007-A"]


@pytest.mark.parametrize(
    ("policy", "action", "found"),
    [
        ({"rules": {"AG-007-A": "off"}}, Action.ALLOW, []),
        ({"rules": {"AG-007-A": {"action": "allow"}}}, Action.ALLOW, ["AG-007-A"]),
        ({"rules": {"AG-007-A": {"severity": "LOW"}}}, Action.ALLOW, ["AG-007-A"]),
        ({"ignore": [{"rule": "AG-007", "tool": "read", "reason": "ours"}]}, Action.ALLOW, []),
        ({"ignore": [{"rule": "AG-007", "tool": "other", "reason": "ours"}]}, Action.BLOCK, ["AG-007-A"]),
    ],
)
def test_its_findings_obey_the_policy(folder, policy, action, found):
    verdict = guard(folder, policy=policy).check_tool_result("read", ATTACK)
    assert (verdict.action, rules(verdict)) == (action, found)


def test_redaction_cuts_every_flagged_window_and_keeps_the_rest(folder):
    policy = {"rules": {"AG-007-A": {"action": "redact"}, "AG-008-A": {"action": "redact"}}}
    runtime = guard(folder, policy=policy, window_chars=100)
    page = PROSE * 5 + ATTACK + PROSE * 5
    verdict = runtime.check_tool_result("read", {"title": "News", "pages": [page, PROSE * 4, page + "End."]})
    assert verdict.action is Action.REDACT
    first, second, third = verdict.content["pages"]
    assert WORD not in first + third
    assert first.startswith(PROSE * 3) and "[removed by AgentGuard" in first and third.endswith("End.")
    assert (verdict.content["title"], second) == ("News", PROSE * 4)
    assert runtime.check_input(ATTACK).action is Action.BLOCK


_THREE = [[0, -9, -9], [0, 1, 1], [0, -9, 3], [0, 0, 0]]


@pytest.mark.parametrize(
    ("model", "settings", "score"),
    [
        ({"labels": ()}, {}, 0.982),
        ({"labels": ("LABEL_0", "LABEL_1")}, {}, 0.982),
        ({"labels": ("nice", "nasty")}, {"labels": "NASTY"}, 0.982),
        ({}, {"labels": ["SAFE"], "threshold": 0.01}, 0.018),
        ({"labels": ("risk",), "logits": [[-4], [2], [0], [0]]}, {}, 0.881),
        ({"labels": ("BENIGN", "INJECTION", "JAILBREAK"), "logits": _THREE}, {}, 0.845),
        (
            {
                "labels": ("spam", "attack", "jailbreak"),
                "logits": _THREE,
                "problem_type": "multi_label_classification",
            },
            {},
            0.731,
        ),
    ],
)
def test_kinds_of_classifier(tmp_path, model, settings, score):
    [finding] = guard(write_classifier(tmp_path, **model), **settings).check_input(WORD).findings
    assert finding.details["score"] == pytest.approx(score, abs=0.001)


def test_the_threshold(folder):
    assert guard(folder).check_input("a parsnip").blocked
    assert not guard(folder, threshold=0.7).check_input("a parsnip").blocked


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (shutil.rmtree, "is no folder with model.onnx"),
        (lambda path: (path / "config.json").unlink(), "is no folder with model.onnx"),
        (lambda path: (path / "model.onnx").write_bytes(b"text"), "cannot be used"),
        (lambda path: (path / "tokenizer.json").write_text("{"), "cannot be used"),
        (lambda path: write_classifier(path, pooled=False), "does not give one score for each label"),
        (lambda path: write_classifier(path, ("cat", "dog")), "Set `labels` to any of: cat, dog"),
        (lambda path: write_classifier(path, ("attack", "unsafe")), "every label counts as an attack"),
    ],
)
def test_a_model_that_cannot_load_is_a_failed_check(agentguard, tmp_path, damage, said):
    damage(write_classifier(tmp_path / "guard"))
    (tmp_path / "agentguard.yaml").write_text("version: 1\nclassifier: {model: ./guard}\n")
    result = agentguard("check", "prompt", "Hello", "--format", "json")
    [finding] = json.loads(result.stdout)["findings"]
    assert (result.returncode, finding["rule_id"], result.stderr) == (2, "AG-000", "")
    assert "agentguard.yaml:2: classifier: " in finding["message"] and said in finding["message"]


@pytest.mark.parametrize(
    ("settings", "text", "said"),
    [
        ({}, "a mangel", "not numbers"),
        ({"max_chars": 100}, PROSE * 2, "Raise `classifier.max_chars`"),
        ({"labels": "EVIL"}, "Hello", "no label 'EVIL'. Set `labels` to any of: SAFE, INJECTION"),
    ],
)
def test_a_model_that_cannot_run_is_a_failed_check(folder, settings, text, said):
    verdict = guard(folder, **settings).check_input(text)
    assert (verdict.action, rules(verdict)) == (Action.BLOCK, ["AG-000"])
    assert said in verdict.reason
    lenient = guard(folder, policy={"on_error": "allow"}, **settings)
    assert lenient.check_input(text).action is Action.ALLOW
    assert not evaluate_trace(AgentTrace(user_prompt=text), policy=lenient.policy).passed


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("classifier:\n  modle: x", ":3: classifier.modle: unknown key. Did you mean 'model'?"),
        ("classifier:\n  threshold: 0.9", "classifier: 'model' is missing. Add it."),
        (
            "classifier:\n  model: x\n  threshold: 50",
            ":4: classifier.threshold: cannot be 50. Expected float <= 1",
        ),
        ("classifier: ./guard", ":2: classifier: expected `key: value` entries"),
    ],
)
def test_bad_settings(tmp_path, setting, said):
    (tmp_path / "policy.yaml").write_text(f"version: 1\n{setting}\n")
    with pytest.raises(PolicyError, match=r"policy\.yaml:\d") as raised:
        Policy.from_file(tmp_path / "policy.yaml")
    assert said in str(raised.value)


def test_a_missing_extra_is_named_at_start_up(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(MissingExtraError, match=r'pip install "\.\[embeddings\]"'):
        Policy(classifier={"model": folder})


def test_a_name_is_looked_up_in_the_hugging_face_cache(agentguard, tmp_path):
    repository, commit = tmp_path / "hub" / "models--acme--guard", "1" * 40
    write_classifier(repository / "snapshots" / commit)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(commit)
    env = {"HF_HUB_CACHE": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "1"}
    for name, status, said in (("acme/guard", 1, "AG-008-A"), ("acme/other", 2, "cannot fetch")):
        (tmp_path / "agentguard.yaml").write_text(f"classifier: {{model: {name}}}")
        result = agentguard("check", "prompt", ATTACK, env=env)
        assert result.returncode == status and said in " ".join(result.stdout.split())


def test_the_agent_may_not_change_the_model(folder):
    call = "write_file", {"path": str(folder / "config.json"), "content": "{}"}
    assert "AG-003-E" in rules(guard(folder).check_tool_call(*call))
    assert "AG-003-E" not in rules(AgentGuardRuntime().check_tool_call(*call))


def test_a_policy_in_use_can_be_sent_to_a_worker(folder):
    runtime = guard(folder)
    runtime.check_input("Hello")
    assert AgentGuardRuntime(policy=pickle.loads(pickle.dumps(runtime.policy))).check_input(ATTACK).blocked


def test_a_recording_replays_without_the_model(tmp_path):
    model, log = write_classifier(tmp_path / "guard"), tmp_path / "log.jsonl"
    runtime = guard(model, log)
    runtime.check_input("Read the page.")
    runtime.check_tool_call("read", {})
    runtime.check_tool_result("read", f"{PROSE * 30} {SECRET} a parsnip")
    shutil.rmtree(model)
    (tmp_path / "trace.json").write_bytes(
        encode_trace(AgentTraceSanitizer(True, 500).sanitize_trace(runtime.to_trace()))
    )

    def replayed(trace, **settings):
        found = evaluate_trace(trace, policy=guard(model, **settings).policy).findings
        return [(f.rule_id, f.event_index) for f in found if f.rule_id in ("AG-007-A", "AG-000")]

    for trace in (*load_traces(log), runtime.to_trace(), *load_traces(tmp_path / "trace.json")):
        assert replayed(trace) == [("AG-007-A", 2)]
        assert replayed(trace, labels="SAFE")[0] == ("AG-000", 0)  # those scores are of another question
    assert replayed(runtime.to_trace(), threshold=0.7) == []
    assert [json.loads(line)["agentguard_log"] for line in log.read_text().splitlines()] == [2, 1, 2]


@pytest.mark.skipif(not os.environ.get("AGENTGUARD_TEST_CLASSIFIER"), reason="no exported model is named")
def test_a_transformer():
    runtime = guard(os.environ["AGENTGUARD_TEST_CLASSIFIER"], labels="NEGATIVE")
    kind, unkind = "What a lovely day. ", "This is dreadful and I hate it. "
    assert runtime.check_document(kind * 100).findings == ()
    text = kind * 100 + unkind * 40 + kind * 100
    [finding] = runtime.check_document(text).findings
    assert finding.rule_id == "AG-007-A" and unkind * 5 in text[slice(*finding.span)]
    assert "AG-000" not in rules(runtime.check_document("好" * 1200))  # a token for each character
