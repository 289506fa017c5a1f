from agentguard import AgentTrace, evaluate_trace
from agentguard.audit.timeline import MAX_MOMENTS, MAX_PASSAGE_CHARS, MaskedTrace
from agentguard.detect.secrets.redaction import redact
from tests.audit.traces import save, trace
from tests.fake_secrets import AWS_KEY
from tests.support import call


def timeline_of(*calls):
    recorded = AgentTrace(tool_calls=list(calls))
    findings = [finding for finding in evaluate_trace(recorded).findings if finding.rule_id == "AG-003-C"]
    return MaskedTrace(recorded, findings, redact).timeline()


def test_evidence_past_the_cut_is_shown_and_marked():
    (moment,) = timeline_of(call("post", {"body": "word " * 5000 + AWS_KEY + " end"})).moments
    (passage,) = moment.passages
    assert len(passage.text) < 2 * MAX_PASSAGE_CHARS
    assert [passage.text[start:end] for start, end in passage.marks] == [redact(AWS_KEY)]


def test_a_cut_leaves_no_part_of_a_secret():
    output = "x" * (MAX_PASSAGE_CHARS - 16) + f" {AWS_KEY} and more"
    assert "AKIA" not in repr(timeline_of(call("read", {}, output)))


def test_a_long_trace_keeps_its_findings():
    timeline = timeline_of(*(call("read", {"n": n}) for n in range(500)), call("post", {"body": AWS_KEY}))
    assert (timeline.moments[-1].step_id, timeline.omitted) == (501, 500 - MAX_MOMENTS)


def test_the_page_hides_canaries_and_what_the_policy_calls_personal(cli):
    canary, address = "zq7Lm2Vx9Kp4Rt8Wn3Yb", "ada@example.org"
    save("canaries.json", {"token": canary})
    save("agentguard.yaml", "{canaries: canaries.json, rules: {AG-009-B: on}}")
    save("run.json", trace({"tool_name": "read", "arguments": {}, "output": f"found {canary} for {address}"}))
    page = cli("evaluate", "run.json", "--format", "html").stdout
    assert "found [REDACTED canary] for " in page
    assert address not in page
