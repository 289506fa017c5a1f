from agentguard import Policy, Severity
from agentguard.evaluators import Rule
from agentguard.models import ToolRequest, ToolResult
from agentguard.runtime.live_session import LiveSession
from agentguard.runtime.options import GuardOptions
from tests.fake_secrets import AWS_KEY
from tests.support import audit, call


class BigRefund(Rule):
    """Large refunds need a person."""

    id = "ACME-1"
    limit: int = 100

    def on_call(self, seen):
        if seen.event.arguments["amount"] > self.limit:
            yield self.finding(seen, f"Large refund: {seen.text}", span=(0, len(seen.text)))


def refund(amount, note="late"):
    return call("refund", {"amount": amount, "note": note})


def test_an_object_runs_beside_the_built_in_rules():
    [finding] = audit(refund(50), refund(500), extra_rules=[BigRefund()])
    assert (finding.rule_id, finding.step_id, finding.pointer) == ("ACME-1", 2, "/arguments/note")


def test_the_policy_configures_it_and_the_constructor_wins():
    rules = {"ACME-1": {"limit": 10, "severity": "low"}}
    assert [f.severity for f in audit(refund(50), extra_rules=[BigRefund()], rules=rules)] == [Severity.LOW]
    assert audit(refund(50), extra_rules=[BigRefund(limit=60)], rules=rules) == []


def test_a_crash_is_a_finding_that_names_the_rule():
    [finding] = audit(call("refund", {"note": "x"}), evaluators=[BigRefund()])
    assert (finding.rule_id, finding.message) == (
        "AG-000",
        "Rule ACME-1 could not finish: it raised KeyError",
    )


def test_its_findings_never_repeat_a_secret():
    [finding] = audit(refund(500, f"key {AWS_KEY}"), evaluators=[BigRefund()])
    assert AWS_KEY not in repr(finding)


class Unanswered(Rule):
    id = "ACME-9"

    def on_result(self, seen):
        call = seen.call
        yield self.finding(seen, f"{call.arguments} {call.blocked}" if call else "no call")


def test_a_rule_sees_the_call_that_a_result_answers_also_in_another_process():
    options = GuardOptions(policy=Policy(extra_rules=[Unanswered], tools={"b": {"action": "block"}}))
    first, second = LiveSession(options, "s"), LiveSession(options, "s")
    for n, name in enumerate("aab"):
        first.check(ToolRequest(name, {"n": n}, 0, f"c{n}"))
    second.restore(first.snapshot())
    results = [
        ToolResult(name, "ok", call_id=f"c{n}") for name, n in (("a", 1), ("a", 0), ("b", 2), ("a", 7))
    ]
    messages = [second.check(result).findings[0].message for result in results]
    assert messages == ["{'n': 1} False", "{'n': 0} False", "{'n': 2} True", "no call"]
