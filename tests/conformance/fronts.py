"""Each front, driven as its users drive it. Tools are fakes that give the conversation's results."""

import asyncio
import json
from dataclasses import dataclass, replace
from functools import partial

import agents
from agents.testing import ScriptedModel, assistant_message, function_call
from langchain.agents import create_agent
from langchain_core.messages import AIMessage, HumanMessage, convert_to_messages
from langchain_core.tools import StructuredTool

from agentguard import AgentGuardRuntime
from agentguard.integrations.hooks.handler import handle_hook
from agentguard.integrations.langchain import AgentGuardMiddleware
from agentguard.integrations.mcp.checks import Checks
from agentguard.integrations.mcp.relay import McpRelay
from agentguard.integrations.openai_agents import AgentGuardGuardrails
from agentguard.rails import LLMResponse, ToolCall
from tests.conformance.conversations import Reply, Turn, as_text
from tests.integrations.test_langchain import Scripted
from tests.rails.support import railed
from tests.server.clients import Chained, Chat, Messages, Responses
from tests.server.upstream import Say

WORKSPACE = "/srv/app"
CALL_FLOW = {"tool_output": ["agentguard check tool calls"]}
ALL_FLOWS = CALL_FLOW | {
    "input": ["agentguard check input"],
    "output": ["agentguard check output"],
    "tool_input": ["agentguard check tool results"],
}


@dataclass(frozen=True)
class View:
    """What a front is given of a conversation."""

    system: bool = True
    tools: bool = True  # their definitions
    messages: bool = True  # the user's, and each turn's last reply
    asides: bool = True  # text that comes with a call
    structure: bool = True  # a result as data, and not as JSON text
    broken_json: bool = False  # arguments that could not be parsed, which most hosts never pass on
    parallel: bool = True  # all of a reply's calls before the first result

    def _call(self, call):
        is_kept = self.broken_json or isinstance(call.arguments, dict)
        arguments = call.arguments if is_kept else {"input": call.arguments}
        return replace(
            call, arguments=arguments, result=call.result if self.structure else as_text(call.result)
        )

    def of(self, conversation):
        def visible(reply):
            text = reply.text if (self.asides if reply.calls else self.messages) else ""
            calls = tuple(map(self._call, reply.calls))
            if self.parallel or not calls:
                return [Reply(text, calls)]
            return [Reply(text, calls[:1]), *(Reply("", (call,)) for call in calls[1:])]

        seen = conversation.with_replies(visible)
        return replace(
            seen,
            system=seen.system if self.system else "",
            tools=seen.tools if self.tools else {},
            turns=seen.turns if self.messages else tuple(Turn("", turn.replies) for turn in seen.turns),
        )


def _operations(conversation):
    """The runtime's methods, which the daemon's operations are named after."""
    for name, description in conversation.tools.items():
        yield (
            "check_tool_definition",
            {"name": name, "description": description, "parameters": conversation.schema},
        )
    if conversation.system:
        yield "check_system_prompt", {"text": conversation.system}
    for turn in conversation.turns:
        yield "check_input", {"text": turn.user}
        for reply in turn.replies:
            if reply.text:
                yield "check_output", {"text": reply.text}
            for call in reply.calls:
                yield "check_tool_call", {"name": call.name, "arguments": call.arguments, "call_id": call.id}
            for call in reply.calls:
                yield "check_tool_result", {"name": call.name, "output": call.result, "call_id": call.id}


def runtime(conversation, host):
    guard = AgentGuardRuntime(policy=host.policy)
    for method, fields in _operations(conversation):
        getattr(guard, method)(**fields, session_id=conversation.id)


def daemon(conversation, host):
    for op, fields in _operations(conversation):
        host.daemon.request(op, **fields, session_id=conversation.id)


def hooks(conversation, host):
    def send(name, **fields):
        event = {"hook_event_name": name, "session_id": conversation.id, "cwd": WORKSPACE, **fields}
        assert not handle_hook(json.dumps(event).encode(), lambda _: host.options, host.hook_files).failure

    for turn in conversation.turns:
        send("UserPromptSubmit", prompt=turn.user)
        for reply in turn.replies:
            calls = [
                {"tool_name": c.name, "tool_input": c.arguments, "tool_use_id": c.id} for c in reply.calls
            ]
            for fields in calls:
                send("PreToolUse", **fields)
            for fields, call in zip(calls, reply.calls, strict=True):
                send("PostToolUse", **fields, tool_response=call.result)
        send("Stop", last_assistant_message=turn.replies[-1].text)


def mcp_proxy(conversation, host):
    relay = McpRelay(Checks(host.options, lambda _report: None), lambda _message: None, lambda _message: None)

    def line(**message):
        return json.dumps({"jsonrpc": "2.0", **message}).encode()

    tools = [
        {"name": n, "description": d, "inputSchema": conversation.schema}
        for n, d in conversation.tools.items()
    ]
    relay.from_client(line(id="list", method="tools/list"))
    relay.from_server(line(id="list", result={"tools": tools}))
    for reply in conversation.replies:
        for call in reply.calls:
            relay.from_client(
                line(id=call.id, method="tools/call", params={"name": call.name, "arguments": call.arguments})
            )
        for call in reply.calls:
            result = {"content": [{"type": "text", "text": as_text(call.result)}], "isError": False}
            result |= {} if isinstance(call.result, str) else {"structuredContent": call.result}
            relay.from_server(line(id=call.id, result=result))


def gateway(api, conversation, host, *, stream=False, named=False):
    headers = {"X-AgentGuard-Session": conversation.id} if named else None
    client = api(host.gateway.url, stream, f"{api.__name__}-{conversation.id}", headers)
    client.tools, client.schema, client.system = conversation.tools, conversation.schema, conversation.system
    host.upstream.reset()
    host.upstream.script += [
        Say(reply.text, [(call.name, call.arguments) for call in reply.calls], (200,))
        for reply in conversation.replies
    ]
    for turn in conversation.turns:
        answer = client.say(turn.content(client.text_type))
        for reply in turn.replies[:-1]:
            answer = client.answer(answer, *(call.result for call in reply.calls))


def gateway_at_once(conversation, host):
    *history, last = conversation.chat_messages()
    host.upstream.reset()
    host.upstream.script.append(Say(last["content"]))
    body = {"model": "m", "tools": conversation.chat_tools(), "messages": history}
    host.gateway.post(
        Chat.path, body, headers={"authorization": f"Bearer {conversation.id}"}
    ).raise_for_status()


def rails(flows, conversation, host, *, at_once=False):
    messages = conversation.chat_messages()
    places = [at for at, message in enumerate(messages) if message["role"] == "assistant"][
        -1 if at_once else 0 :
    ]
    replies = [
        LLMResponse(
            messages[at]["content"], tool_calls=[*map(ToolCall.from_dict, messages[at].get("tool_calls", ()))]
        )
        for at in places
    ]
    engine = railed(*replies, settings={"agentguard": {"policy": host.policy}}, instructions=[], **flows)

    async def play():
        for at in places:
            await engine.generate_async(
                messages=messages[:at], options={"llm_params": {"tools": conversation.chat_tools()}}
            )

    asyncio.run(play())


def langchain(conversation, host, *, at_once=False):
    results = (call.result for call in conversation.calls)
    tools = [
        StructuredTool(
            name=name, description=text, args_schema=conversation.schema, func=lambda **_: next(results)
        )
        for name, text in conversation.tools.items()
    ]
    replies = [
        AIMessage(
            reply.text, tool_calls=[{"name": c.name, "args": c.arguments, "id": c.id} for c in reply.calls]
        )
        for reply in conversation.replies
    ]
    agent = create_agent(
        Scripted(replies=replies[-1:] if at_once else replies),
        tools,
        system_prompt=conversation.system or None,
        middleware=[AgentGuardMiddleware(AgentGuardRuntime(policy=host.policy))],
    )
    config, history = {"configurable": {"thread_id": conversation.id}}, []
    if at_once:
        agent.invoke(
            {"messages": convert_to_messages(replace(conversation, system="").chat_messages()[:-1])}, config
        )
        return
    for turn in conversation.turns:
        history = agent.invoke({"messages": [*history, HumanMessage(turn.content())]}, config)["messages"]


def openai_agents(conversation, host, *, at_once=False):
    results = {call.id: call.result for call in conversation.calls}

    async def invoke(context, _arguments):
        return results[context.tool_call_id]

    def output(reply):
        calls = [function_call(call.name, call.arguments, call_id=call.id) for call in reply.calls]
        return [assistant_message(reply.text), *calls] if reply.text else calls

    async def play():
        config, history = agents.RunConfig(tracing_disabled=True), []
        if at_once:
            for turn in conversation.turns:
                history.append({"role": "user", "content": turn.content("input_text")})
                for reply in turn.replies:
                    history += [item.model_dump(exclude_none=True) for item in output(reply)]
                    history += [
                        {"type": "function_call_output", "call_id": c.id, "output": c.result}
                        for c in reply.calls
                    ]
            await agents.Runner.run(agent, history[:-1], run_config=config)
            return
        for turn in conversation.turns:
            given = [*history, {"role": "user", "content": turn.content("input_text")}]
            history = (await agents.Runner.run(agent, given, run_config=config, max_turns=50)).to_input_list()

    tools = [
        agents.FunctionTool(name, text, conversation.schema, invoke, strict_json_schema=False)
        for name, text in conversation.tools.items()
    ]
    model = ScriptedModel(map(output, conversation.replies[-1 if at_once else 0 :]))
    guardrails = AgentGuardGuardrails(
        AgentGuardRuntime(policy=host.policy), session_id=lambda _: conversation.id
    )
    agent = guardrails.apply(
        agents.Agent("a", instructions=conversation.system or None, model=model, tools=tools)
    )
    asyncio.run(play())


_AS_TEXT = View(structure=False)
_AS_WRITTEN = View(structure=False, broken_json=True)
FRONTS = {
    "runtime": (runtime, View(broken_json=True)),
    "daemon": (daemon, View(broken_json=True)),
    "hooks": (hooks, View(system=False, tools=False, asides=False)),
    "mcp-proxy": (mcp_proxy, View(system=False, messages=False, asides=False)),
    "chat": (partial(gateway, Chat), _AS_TEXT),
    "responses": (partial(gateway, Responses), _AS_TEXT),
    "messages": (partial(gateway, Messages), _AS_TEXT),
    "rails": (partial(rails, ALL_FLOWS), _AS_WRITTEN),
    "langchain": (langchain, View(structure=False, parallel=False)),
    "openai-agents": (openai_agents, View(parallel=False)),
}
# Other ways in which the same fronts meet a history.
VARIANTS = {
    "chat-streamed-named": (partial(gateway, Chat, stream=True, named=True), _AS_TEXT),
    "responses-chained": (partial(gateway, Chained), _AS_TEXT),
    "chat-at-once": (gateway_at_once, _AS_WRITTEN),
    "rails-at-once": (partial(rails, ALL_FLOWS, at_once=True), _AS_WRITTEN),
    "rails-calls-only": (partial(rails, CALL_FLOW), _AS_WRITTEN),
    "langchain-at-once": (partial(langchain, at_once=True), _AS_TEXT),
    "openai-agents-at-once": (partial(openai_agents, at_once=True), _AS_TEXT),
}
