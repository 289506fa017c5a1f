"""Runs that pause for approval and resume, on the real SDKs."""

import asyncio

import agents
import pytest
from agents import RunConfig, Runner, RunState
from langchain.agents import create_agent
from langchain_core.messages import AIMessage, HumanMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command, interrupt

from agentguard.integrations.langchain import ask_by_interrupt
from agentguard.integrations.openai_agents import AgentGuardGuardrails
from agentguard.models import ToolRequest
from tests.integrations import test_openai_agents
from tests.integrations.samples import DESTRUCTIVE, INJECTION
from tests.integrations.test_langchain import THREAD, Rig, Scripted, calling, guard

ASKING = {"send_email": {"action": "ask"}, "run": {"action": "ask"}}
ANA, BO = "ana@example.com", "bo@example.com"
OFFLINE = RunConfig(tracing_disabled=True)


def attempts(runtime, session="t"):
    events = runtime.to_trace(session).events()
    return [(event.tool_name, event.blocked) for event in events if isinstance(event, ToolRequest)]


def together(*messages):
    return AIMessage("", tool_calls=[call for message in messages for call in message.tool_calls])


def graph_rig(*replies, checkpointer=None, **policy):
    runtime = guard(approver=ask_by_interrupt, **{"tools": ASKING} | policy)
    return Rig(*replies, runtime=runtime, checkpointer=checkpointer or InMemorySaver())


@pytest.fixture(params=["sync", "async"])
def invoke(request):
    if request.param == "sync":
        return lambda graph, given: graph.invoke(given, THREAD)
    return lambda graph, given: asyncio.run(graph.ainvoke(given, THREAD))


@pytest.mark.parametrize("answer", [True, False, "yes"])
def test_a_graph_pauses_and_the_resumed_call_is_one_step(invoke, answer):
    rig = graph_rig(calling("send_email", to=ANA))
    [question] = invoke(rig.agent, {"messages": "Write to Ana."})["__interrupt__"]
    assert (question.value["tool_name"], question.value["arguments"], rig.ran) == (
        "send_email",
        {"to": ANA},
        [],
    )
    result = invoke(rig.agent, Command(resume=answer))["messages"][2]
    assert rig.ran == [ANA] * (answer is True)
    assert ("did not get it" in result.content) is (answer is not True)
    assert attempts(rig.middleware.runtime) == [("send_email", answer is not True)]


def test_parallel_calls_each_get_their_own_answer_and_run_once(invoke):
    calls = (
        calling("send_email", to=ANA),
        calling("send_email", "2", to=BO),
        calling("shell", "3", command="ls"),
    )
    rig = graph_rig(together(*calls))
    questions = invoke(rig.agent, {"messages": "Write to both."})["__interrupt__"]
    invoke(rig.agent, Command(resume={each.id: each.value["arguments"]["to"] == BO for each in questions}))
    assert rig.ran == ["ls", BO]


def test_two_paused_calls_cannot_both_take_the_last_one(invoke):
    both = together(calling("send_email", to=ANA), calling("send_email", "2", to=BO))
    rig = graph_rig(both, tools={"send_email": {"action": "ask", "max_calls": 1}})
    with rig.middleware.runtime.session("t", principal={"role": "staff"}):
        questions = invoke(rig.agent, {"messages": "Write to both."})["__interrupt__"]
    assert [each.value["principal"] for each in questions] == [{"role": "staff"}] * 2
    invoke(rig.agent, Command(resume={each.id: True for each in questions}))
    assert len(rig.ran) == 1


@pytest.mark.parametrize("answer", [True, False])
def test_another_process_resumes_a_graph(answer):
    saver = InMemorySaver()
    graph_rig(calling("send_email", to=ANA), checkpointer=saver).agent.invoke({"messages": "Write."}, THREAD)
    other = graph_rig(checkpointer=saver)
    other.agent.invoke(Command(resume=answer), THREAD)
    assert other.ran == [ANA] * answer


def test_a_tool_node_pauses_only_for_a_call_that_is_alone(invoke):
    rig = graph_rig()
    wrappers = {name: getattr(rig.middleware, name) for name in ("wrap_tool_call", "awrap_tool_call")}
    builder = StateGraph(MessagesState).add_node("tools", ToolNode(rig.tools, **wrappers))
    graph = builder.add_edge(START, "tools").compile(InMemorySaver())
    both = together(calling("send_email", to=ANA), calling("shell", "2", command="ls"))
    done = invoke(graph, {"messages": [HumanMessage("Write."), both]})
    assert "Make it on its own" in done["messages"][2].content
    assert "__interrupt__" in invoke(graph, {"messages": [calling("send_email", "3", to=ANA)]})
    invoke(graph, Command(resume=True))
    assert rig.ran == ["ls", ANA]


def test_a_protected_tool_pauses_with_an_approver_of_your_own():
    runtime, sent = guard(approver=lambda request: interrupt(request.reason), tools=ASKING), []

    @runtime.protect
    def send_email(to: str):
        """Sends mail."""
        sent.append(to)

    model = Scripted(replies=[calling("send_email", to=ANA)])
    agent = create_agent(model, [send_email], checkpointer=InMemorySaver())
    assert "AG-010-A" in agent.invoke({"messages": "Write."}, THREAD)["__interrupt__"][0].value
    agent.invoke(Command(resume=True), THREAD)
    assert (sent, attempts(runtime, "default")) == ([ANA], [("send_email", False)])


def test_a_question_about_a_result_is_denied_since_resuming_would_run_the_tool_again():
    runtime = guard(approver=ask_by_interrupt, rules={"AG-007-A": {"action": "ask"}})
    rig = Rig(calling("read_page"), page=INJECTION, runtime=runtime, checkpointer=InMemorySaver())
    done = rig.agent.invoke({"messages": "Read it."}, THREAD)
    assert ("__interrupt__" in done, done["messages"][2].status) == (False, "error")


def run_rig(*steps, **options):
    rig = test_openai_agents.Rig(*steps, **{"tools": ASKING} | options)
    rig.guardrails = AgentGuardGuardrails(rig.runtime, session_id=lambda _: "t", interruptions=True)
    return rig


def resumed(rig, state, answer, config=OFFLINE):
    for item in state.get_interruptions():
        (state.approve if answer else state.reject)(item)
    return asyncio.run(Runner.run(rig.agent, state, run_config=config))


@pytest.mark.parametrize("early", [False, True])
@pytest.mark.parametrize("answer", [True, False])
def test_a_run_pauses_and_the_resumed_call_is_one_step(answer, early):
    config = RunConfig(
        tracing_disabled=True,
        tool_execution=agents.ToolExecutionConfig(pre_approval_tool_input_guardrails=early),
    )
    rig = run_rig(
        ("shell", {"command": "ls"}), ("shell", {"command": DESTRUCTIVE}), ("send_email", {"to": ANA})
    )
    paused = asyncio.run(Runner.run(rig.guardrails.apply(rig.agent), "Write.", run_config=config))
    [item] = paused.interruptions
    assert "AG-010-A" in rig.guardrails.approval_request(paused.context_wrapper, item).reason
    assert resumed(rig, paused.to_state(), answer, config).final_output == "Done."
    assert rig.ran == ["ls", *[ANA] * answer]
    assert attempts(rig.runtime) == [("shell", False), ("shell", True), ("send_email", not answer)]


def test_an_allowed_call_does_not_pause_and_its_failure_reaches_the_model():
    @agents.function_tool(failure_error_function=lambda _context, error: f"{error} not paid")
    def refund(amount: float):
        raise ValueError(amount)

    rig = run_rig(("refund", {"amount": 20}))
    rig.agent.tools = [refund]
    assert (rig.run().interruptions, "20.0 not paid" in rig.read) == ([], True)


def test_a_call_inside_an_agent_that_is_used_as_a_tool_pauses_the_outer_run():
    inner, rig = run_rig(("send_email", {"to": ANA})), run_rig(("mailer", {"input": "Write to Ana."}))
    rig.agent.tools = [inner.agent.as_tool("mailer", "Writes mail.")]
    paused = rig.run()
    assert inner.ran == []
    assert resumed(rig, paused.to_state(), True).final_output == "Done."
    assert inner.ran == [ANA]


def test_the_sdks_approval_lifts_no_block():
    rig = run_rig(("shell", {"command": DESTRUCTIVE}))
    rig.tools[0].needs_approval = True
    paused = rig.run()
    assert rig.guardrails.approval_request(paused.context_wrapper, paused.interruptions[0]) is None
    resumed(rig, paused.to_state(), True)
    assert (rig.ran, "AG-003-B" in rig.read) == ([], True)


def test_an_mcp_servers_call_pauses():
    rig = run_rig(("run", {"command": "ls"}))
    rig.agent.mcp_servers = [server := test_openai_agents.Server("Runs a command.")]
    paused = rig.run()
    assert server.ran == []
    resumed(rig, paused.to_state(), True)
    assert server.ran == ["ls"]


def test_another_process_resumes_a_run_and_learns_its_past():
    saved = run_rig(("read_page", {}), ("send_email", {"to": ANA})).run().to_state().to_json()
    other = run_rig()
    state = asyncio.run(RunState.from_json(other.guardrails.apply(other.agent), saved))
    resumed(other, state, True)
    assert other.ran == [ANA]
    assert sorted(attempts(other.runtime)) == [("read_page", False), ("send_email", False)]
