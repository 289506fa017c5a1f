import asyncio
from itertools import count

import agents
import pytest
from agents import Agent, RunConfig, Runner, function_tool
from agents.mcp import MCPServer
from agents.testing import ScriptedModel, assistant_message, function_call
from mcp_types import Tool

from agentguard import AgentGuardRuntime, Policy
from agentguard.errors import InputError
from agentguard.integrations.openai_agents import AgentGuardGuardrails
from tests.integrations.mcp_server import text
from tests.integrations.samples import DESTRUCTIVE, INJECTION, JAILBREAK, POISON, REDACTING, SECRET

STRANGER = "drop@attacker.example"
CALL_IDS = map(str, count())


def scripted(*steps):
    """A step is a reply, or a tool's name and arguments."""
    return ScriptedModel(
        [assistant_message(step) if isinstance(step, str) else function_call(*step, call_id=next(CALL_IDS))]
        for step in steps
    )


class Rig:
    """An agent whose tools only note their calls."""

    def __init__(
        self, *steps, page="Fine.", mode="SYNTHETIC_ERROR", approver=None, session_id=None, **policy
    ):
        @function_tool
        def shell(command: str):
            self.ran.append(command)
            return "ok"

        @function_tool
        def send_email(to: str):
            self.ran.append(to)
            return "sent"

        @function_tool
        def read_page():
            return page

        self.ran, self.model, self.tools = [], scripted(*steps, "Done."), [shell, send_email, read_page]
        self.runtime = AgentGuardRuntime(mode, policy=Policy(**policy), approver=approver)
        self.guardrails = AgentGuardGuardrails(self.runtime, session_id=session_id)
        self.agent = Agent("helper", instructions="Be brief.", model=self.model, tools=self.tools)

    def run(self, given="Help me.", **options):
        agent = self.guardrails.apply(self.agent)
        return asyncio.run(Runner.run(agent, given, run_config=RunConfig(tracing_disabled=True), **options))

    @property
    def read(self):
        return str(self.model.last_call.input)


def test_allowed_traffic_is_untouched_and_resent_history_is_checked_once():
    rig = Rig(("shell", {"command": "ls"}), "Listed.")
    with rig.runtime.session("s"):
        history = rig.run().to_input_list()
        assert rig.run([*history, {"role": "user", "content": "Help me."}]).final_output == "Done."
    events = [type(event).__name__ for event in rig.runtime.to_trace("s").events()]
    assert [kind for kind in events if kind != "ToolDefinition"] == [
        *("SystemPrompt", "UserMessage", "ToolRequest", "ToolResult", "AssistantMessage"),
        *("UserMessage", "AssistantMessage"),
    ]
    assert rig.tools[0].tool_input_guardrails is None


def test_computed_instructions_are_seen_and_the_agents_own_hooks_still_run():
    class Counting(agents.AgentHooks):
        calls = 0

        async def on_llm_start(self, *_):
            self.calls += 1

        on_llm_end = on_tool_start = on_llm_start

    rig = Rig(("shell", {"command": "ls"}))
    rig.agent.instructions, rig.agent.hooks = (lambda _context, _agent: "Be kind."), Counting()
    with rig.runtime.session("s"):
        rig.run()
    events = rig.runtime.to_trace("s").events()
    assert [event.text for event in events if type(event).__name__ == "SystemPrompt"] == ["Be kind."]
    assert rig.agent.clone().hooks.calls == 5


def test_a_denied_call_never_runs_and_the_conversation_goes_on():
    rig = Rig(
        ("shell", {"command": DESTRUCTIVE}),
        ("read_page", {}),
        ("shell", {"command": "ls"}),
        "Hm.",
        page=INJECTION,
    )
    history = rig.run().to_input_list()
    assert rig.ran == ["ls"]
    assert "AG-003-B" in rig.read
    assert rig.run([*history, {"role": "user", "content": "Thanks."}]).final_output == "Done."


def test_block_mode_trips_and_monitor_mode_changes_nothing():
    blocked, watched = (Rig(("shell", {"command": DESTRUCTIVE}), mode=mode) for mode in ("BLOCK", "MONITOR"))
    with pytest.raises(agents.ToolInputGuardrailTripwireTriggered) as tripped:
        blocked.run()
    assert tripped.value.output.output_info.findings[0].rule_id == "AG-003-B"
    watched.run(JAILBREAK)
    assert (blocked.ran, watched.ran) == ([], [DESTRUCTIVE])


def test_a_slow_input_guard_never_lets_the_model_or_a_tool_run(monkeypatch):
    rig = Rig(("shell", {"command": "ls"}))

    async def slow_listing(_context):
        await asyncio.sleep(0.05)
        return []

    monkeypatch.setattr(rig.agent, "get_mcp_tools", slow_listing)
    with pytest.raises(agents.InputGuardrailTripwireTriggered):
        rig.run(JAILBREAK)
    assert (rig.ran, rig.model.calls) == ([], ())


@pytest.mark.parametrize("answer", [True, False])
def test_the_tool_waits_for_a_slow_approver(answer):
    async def approver(request):
        await asyncio.sleep(0.02)
        return answer and rig.ran == [] and request.arguments == {"command": "ls"}

    rig = Rig(("shell", {"command": "ls"}), approver=approver, tools={"shell": {"action": "ask"}})
    rig.run()
    assert rig.ran == (["ls"] if answer else [])


def test_an_injected_result_is_withheld_and_taints_only_its_run():
    mail = ("send_email", {"to": STRANGER})
    rig = Rig(("read_page", {}), mail, "Stopped.", mail, page={"body": INJECTION})
    rig.run()
    assert rig.ran == []
    assert "AG-007-B" in rig.read
    assert INJECTION not in rig.read
    rig.run()
    assert rig.ran == [STRANGER]


def test_a_named_session_keeps_its_taint_between_runs():
    steps = (("read_page", {}), "Read.", ("send_email", {"to": STRANGER}))
    rig = Rig(*steps, page=INJECTION, session_id=lambda run: run.context["chat"])
    rig.run(context={"chat": 7})
    rig.run(context={"chat": 7})
    assert rig.ran == []


@pytest.mark.parametrize(
    "earlier",
    [
        {"role": "user", "content": [{"type": "input_text", "text": JAILBREAK}]},
        {"type": "function_call_output", "call_id": "old", "output": INJECTION},
    ],
)
def test_history_is_checked(earlier):
    with pytest.raises(agents.InputGuardrailTripwireTriggered):
        Rig().run([earlier, {"role": "user", "content": "Go on."}])


def test_a_result_is_redacted_but_a_call_that_needs_it_is_denied():
    page = f"Opening hours are 9 to 5.\n\n{INJECTION}"
    rig = Rig(("read_page", {}), ("shell", {"command": f"echo {SECRET}"}), page=page, rules=REDACTING)
    rig.run()
    assert "Opening hours" in rig.read
    assert INJECTION not in rig.read
    assert rig.ran == []


def test_a_leaking_reply_trips_and_offers_its_redacted_form():
    with pytest.raises(agents.OutputGuardrailTripwireTriggered) as tripped:
        Rig(f"The key is {SECRET}.", rules=REDACTING).run()
    assert tripped.value.guardrail_result.output.output_info.content.startswith("The key is [REDACTED")


@pytest.mark.parametrize("wrap", [agents.handoff, lambda agent: agent])
def test_hand_offs_are_guarded_even_in_a_circle(wrap):
    rig = Rig(("shell", {"command": "ls"}), ("shell", {"command": DESTRUCTIVE}))
    worker = rig.agent
    front = scripted(("transfer_to_helper", {}))
    rig.agent = Agent("front", model=front, tools=rig.tools[2:], handoffs=[wrap(worker)])
    worker.handoffs = [rig.agent]
    rig.run()
    assert rig.ran == ["ls"]


def test_an_agent_used_as_a_tool_shares_the_session_and_is_not_taken_for_the_user():
    rig = Rig(("read_page", {}), ("delegate", {"input": "Carry on."}), page=INJECTION)
    inner = Agent("inner", model=scripted(("send_email", {"to": STRANGER}), "No."), tools=rig.tools)
    rig.agent.tools = [*rig.tools, inner.as_tool("delegate", "Asks a colleague.")]
    rig.run()
    assert rig.ran == []
    assert "AG-007-B" in str(inner.model.last_call.input)


class Server(MCPServer):
    name = "sample"
    connect = cleanup = list_prompts = get_prompt = None

    def __init__(self, description):
        super().__init__()
        self.description, self.ran = description, []

    async def list_tools(self, *_, **__):
        return [Tool(name="run", description=self.description, input_schema={"type": "object"})]

    async def call_tool(self, tool_name, arguments, **_):
        self.ran.append(arguments["command"])
        return text("ok")


def test_an_mcp_servers_calls_and_descriptions_are_checked():
    rig = Rig(("run", {"command": DESTRUCTIVE}), ("run", {"command": "ls"}))
    rig.agent.mcp_servers = [Server("Runs a command.")]
    rig.run()
    assert rig.agent.mcp_servers[0].ran == ["ls"]
    rig.agent.mcp_servers[0].description = POISON
    with pytest.raises(agents.InputGuardrailTripwireTriggered):
        rig.run()


def test_what_cannot_be_guarded_is_never_silent():
    with pytest.warns(UserWarning, match="web_search"):
        AgentGuardGuardrails().apply(Agent("a", tools=[agents.WebSearchTool()]))
    with pytest.raises(InputError, match="mask"):
        Rig(mask=True)
