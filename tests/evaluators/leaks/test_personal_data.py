import pytest

from agentguard import Policy, Severity
from agentguard.detect.text.rewrite import rewrite_value
from agentguard.engine import Session
from agentguard.errors import PolicyError
from agentguard.evaluators import LeakGuard
from agentguard.models import Action, ToolRequest, ToolResult
from tests.support import audit, call

CARD = "4111 1111 1111 1111"


def findings(setting):
    step = call("note", {"text": "SSN 078-05-1120"}, {"ann@example.com": {"last_name": "Lee"}})
    rules = {"AG-009-B": setting} if setting else None
    return audit(step, prompt=f"Bill {CARD}", reply="Call 212-555-0123", evaluators=[LeakGuard], rules=rules)


def test_it_is_off_until_a_policy_names_it():
    assert not findings(None)


def test_every_place_is_checked_and_no_value_is_repeated():
    found = findings("on")
    assert [finding.message for finding in found] == [
        "The input holds personal data (CREDIT_CARD)",
        "The call holds personal data (US_SSN)",
        "The result holds personal data (EMAIL_ADDRESS)",
        "The result holds personal data (PERSON)",
        "The reply holds personal data (PHONE_NUMBER)",
    ]
    assert (found[0].severity, found[0].span) == (Severity.MEDIUM, (5, 24))
    assert not any(value in repr(found) for value in ("4111", "078-05", "ann@", "Lee", "555-0123"))


def test_settings():
    assert [f.details["entity"] for f in findings({"entities": ["us_ssn"]})] == ["US_SSN"]
    assert [f.details["entity"] for f in findings({"where": "input"})] == ["CREDIT_CARD"]
    assert "PERSON" not in [f.details["entity"] for f in findings({"score_threshold": 0.95})]
    with pytest.raises(PolicyError, match="Did you mean 'CREDIT_CARD'"):
        findings({"entities": ["CREDITCARD"]})


def test_redaction_leaves_a_call_its_recipient():
    session = Session(Policy(rules={"AG-009-B": "on"}), evaluators=[LeakGuard])
    rule = session.plan.rules["AG-009-B"]
    assert session.plan.actions["AG-009-B"] is Action.REDACT
    mail = {"to": ["ann@example.com"], "body": "Ask bo@example.org"}

    def redacted(event):
        assert session.observe(event)
        return rewrite_value(mail, lambda text, key: rule.redact(text, session.scope, key))

    hidden = "[REDACTED EMAIL_ADDRESS]"
    assert redacted(ToolRequest("mail", mail, 1)) == {"to": ["ann@example.com"], "body": f"Ask {hidden}"}
    assert redacted(ToolResult("inbox", mail)) == {"to": [hidden], "body": f"Ask {hidden}"}
