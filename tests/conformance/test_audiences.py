"""The remedy tells how to lift a block, so only the operator may read it."""

import logging

from agentguard import AgentGuardRuntime, Policy
from tests.integrations.mcp.test_mcp_relay import Wire
from tests.integrations.samples import DESTRUCTIVE, JAILBREAK
from tests.integrations.test_langchain import THREAD, Rig, calling
from tests.integrations.test_openai_agents import Rig as AgentsRig

CAUSE = "AG-003-B: The call deletes / recursively."
REMEDY = "narrower tool"


def test_a_verdict_has_words_for_each_reader(caplog):
    with caplog.at_level(logging.INFO, "agentguard"):
        verdict = AgentGuardRuntime().check_tool_call("bash", {"command": "rm -rf /"})
    assert verdict.model_message == CAUSE
    assert verdict.user_message == "Sorry, I can't help with that (AG-003-B)."
    assert CAUSE in verdict.reason
    assert REMEDY in verdict.reason
    assert verdict.reason in caplog.text
    allowed = AgentGuardRuntime().check_tool_call("bash", {"command": "ls"})
    assert (allowed.model_message, allowed.user_message) == ("", "")


def test_a_missing_approver_is_for_the_operator_to_mend(caplog):
    runtime = AgentGuardRuntime("SYNTHETIC_ERROR", policy=Policy(tools={"pay": {"action": "ask"}}))
    with caplog.at_level(logging.INFO, "agentguard"):
        for_model = runtime.protect("pay")(lambda: "paid")()
    assert "needs approval, and did not get it" in for_model
    assert "approver=" not in for_model
    assert "approver=" in caplog.text


def test_the_model_reads_the_cause_and_not_the_remedy():
    langchain = Rig(calling("shell", command=DESTRUCTIVE))
    langchain.agent.invoke({"messages": "Tidy up."})
    agents = AgentsRig(("shell", {"command": DESTRUCTIVE}))
    agents.run()
    wire = Wire()
    for read in map(str, (langchain.model.read[-1], agents.read, wire.call(command=DESTRUCTIVE))):
        assert CAUSE in read
        assert REMEDY not in read
    assert REMEDY in wire.reports[-1]


def test_the_end_user_reads_a_neutral_sentence():
    reply = Rig().agent.invoke({"messages": JAILBREAK}, THREAD)["messages"][-1]
    assert reply.content.startswith("Sorry, I can't help with that (AG-008")
    assert "Refuse the message" not in reply.content
    assert "Refuse the message" in reply.response_metadata["agentguard"]["reason"]
