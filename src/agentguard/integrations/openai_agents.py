"""Guardrails for the OpenAI Agents SDK."""

import os
import warnings
from collections.abc import Awaitable, Callable
from copy import copy
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar

from agentguard.errors import InputError, MissingExtraError
from agentguard.models import AssistantMessage, Event, SystemPrompt, ToolRequest, ToolResult, UserMessage

try:
    import agents
    from agents import Agent, FunctionTool, GuardrailFunctionOutput, RunContextWrapper
    from agents import ToolGuardrailFunctionOutput as ToolDecision
    from agents.tool_context import ToolContext
except ImportError as error:
    raise MissingExtraError("The OpenAI Agents integration", "openai-agents") from error

from agentguard.files.json import to_json
from agentguard.integrations.conversation import ALLOWED, FrameworkSession, as_block
from agentguard.models import Action, Verdict
from agentguard.models.content import readable, text_of
from agentguard.models.events import UNKNOWN_TOOL
from agentguard.models.json_value import to_plain
from agentguard.runtime.approval import Question
from agentguard.runtime.decorator.guarded_call import synthetic_error
from agentguard.runtime.guard import AgentGuardRuntime, surrounding_session
from agentguard.runtime.options import ApprovalRequest, RuntimeMode

__all__ = ["AgentGuardGuardrails"]

A = TypeVar("A", bound=Agent[Any])
Context = RunContextWrapper[Any]
_NAME = "agentguard"
_RUN = "_agentguard_run"
_MESSAGES: dict[str, Callable[[str], Event]] = {"user": UserMessage, "assistant": AssistantMessage}


class AgentGuardGuardrails:
    """Four guardrails on one runtime. `apply` attaches them; each one's `output_info` is a Verdict.

    `session_id` names a run's conversation, given its context. Otherwise that is the surrounding
    `runtime.session()`, and else the run itself. With `interruptions`, a call that needs approval pauses the
    run for the SDK's `approve` and `reject`, and does not go to the runtime's approver.
    """

    def __init__(
        self,
        runtime: AgentGuardRuntime | None = None,
        *,
        session_id: Callable[[Context], str] | None = None,
        interruptions: bool = False,
    ) -> None:
        self.runtime = runtime or AgentGuardRuntime(RuntimeMode.SYNTHETIC_ERROR)
        if self.runtime.policy.mask != ():
            raise InputError("A guardrail cannot rewrite input, so `mask` cannot work. Mask in the gateway.")
        self._name_session = session_id
        self._interruptions = interruptions
        # Not in parallel, which is the SDK's default: the model and its tools must wait for the verdict.
        self.input = agents.InputGuardrail(self._check_input, _NAME, run_in_parallel=False)
        self.output = agents.OutputGuardrail(self._check_output, _NAME)
        self.tool_input: agents.ToolInputGuardrail[Any] = agents.ToolInputGuardrail(self._check_call, _NAME)
        self.tool_output: agents.ToolOutputGuardrail[Any] = agents.ToolOutputGuardrail(
            self._check_result, _NAME
        )

    def apply(self, agent: A) -> A:
        """Guard `agent`, its tools and MCP servers, and the agents that it can reach. Returns it."""
        reached: list[Agent[Any]] = [agent]
        for current in reached:
            reached += [other for other in _colleagues(current) if not any(other is a for a in reached)]
            if self.input not in current.input_guardrails:
                current.input_guardrails = [self.input, *current.input_guardrails]
                current.output_guardrails = [*current.output_guardrails, self.output]
                current.hooks = _Observer(self._conversation, current.hooks or agents.AgentHooks())
                if self._interruptions:  # a server's tools are made anew for each turn
                    current.get_mcp_tools = partial(self._pausing_tools, current.get_mcp_tools)  # type: ignore[method-assign]
            # Tools are copied, because other agents may share them.
            tools = current.tools
            current.tools = [self._guarded(copy(t)) if isinstance(t, FunctionTool) else t for t in tools]
            for server in current.mcp_servers:
                self._guarded(server)
            if names := ", ".join(tool.name for tool in tools if not isinstance(tool, FunctionTool)):
                warnings.warn(f"The SDK has no guardrails for {names}: they are not checked.", stacklevel=2)
        return agent

    def approval_request(
        self, context: Context, interruption: agents.ToolApprovalItem
    ) -> ApprovalRequest | None:
        """Why the policy paused a run, given its `context_wrapper`. None if something else did."""
        name, live = interruption.name or UNKNOWN_TOOL, self._conversation(context).live
        held = live.held(ToolRequest(name, interruption.arguments or {}, 0, interruption.call_id))
        return Question(live, held[0], name).request if held and held[0].action is Action.ASK else None

    def _guarded(self, holder: Any) -> Any:
        if self.tool_input not in (holder.tool_input_guardrails or ()):
            holder.tool_input_guardrails = [*(holder.tool_input_guardrails or ()), self.tool_input]
            holder.tool_output_guardrails = [self.tool_output, *(holder.tool_output_guardrails or ())]
            if self._interruptions and isinstance(holder, FunctionTool):
                # With a `needs_approval` function, the SDK pauses whenever its own invoker would convert an
                # argument, even 20 to 20.0. The tool did not ask for that, so the invoker is wrapped.
                if holder.needs_approval is False:
                    holder.on_invoke_tool = partial(holder.on_invoke_tool)
                self._pausing(holder)
        return holder

    def _pausing(self, tool: FunctionTool) -> FunctionTool:
        if tool.needs_approval is not True:
            tool.needs_approval = partial(self._needs_approval, tool, tool.needs_approval)
        return tool

    async def _pausing_tools(
        self, get_tools: Callable[[Context], Awaitable[list[agents.Tool]]], run_context: Context
    ) -> list[agents.Tool]:
        tools = await get_tools(run_context)
        return [self._pausing(copy(tool)) if isinstance(tool, FunctionTool) else tool for tool in tools]

    async def _needs_approval(
        self, tool: FunctionTool, own: Any, context: Context, arguments: dict[str, Any], call_id: str
    ) -> bool:
        """The SDK asks this before it runs the guardrail, which then takes up the same verdict."""
        wanted = own and own(context, arguments, call_id)
        if await wanted if isinstance(wanted, Awaitable) else wanted:
            return True
        conversation = self._conversation(context)
        return await conversation.run(
            _asks, conversation, tool, ToolRequest(tool.name, arguments, 0, call_id)
        )

    def _session_id(self, context: Context) -> str:
        if self._name_session is not None:
            return str(self._name_session(context))
        # Each tool gets a context of its own; the usage is the one object that a whole run shares.
        return surrounding_session() or vars(context.usage).setdefault(_RUN, f"run-{os.urandom(8).hex()}")

    def _conversation(self, context: Context) -> FrameworkSession:
        return FrameworkSession(self.runtime, self._session_id(context))

    async def _check_input(self, context: Context, agent: Agent[Any], given: Any) -> GuardrailFunctionOutput:
        if isinstance(context, ToolContext):  # an agent used as a tool: the model wrote this, not the user
            return _tripwire(ALLOWED)
        conversation = self._conversation(context)
        items = [{"role": "user", "content": given}] if isinstance(given, str) else list(map(to_plain, given))
        events = [event for item in items if (event := _event_of(item))]
        if isinstance(agent.instructions, str):
            await conversation.run(conversation.review, [SystemPrompt(agent.instructions)])
        tools = [*agent.tools, *await agent.get_mcp_tools(context)]
        declared = await conversation.run(_declare, conversation, tools)
        # The newest message always starts a turn, even if it has been said before.
        is_asking = bool(events) and isinstance(events[-1], UserMessage)
        outcomes = await conversation.run(conversation.review, events, len(events) - is_asking)
        reviewed = zip(events, outcomes, strict=True)
        # Nothing can be rewritten here, so findings on the model's or operator's words are only recorded.
        verdicts = [
            verdict for event, verdict in reviewed if isinstance(event, UserMessage | ToolResult)
        ] + declared
        return _tripwire(next((v for v in reversed(verdicts) if v.action is not Action.ALLOW), ALLOWED))

    async def _check_output(
        self, context: Context, _agent: Agent[Any], output: Any
    ) -> GuardrailFunctionOutput:
        conversation = self._conversation(context)
        verdict = await conversation.run(conversation.check, AssistantMessage(output))
        await conversation.run(conversation.history.remember, AssistantMessage(output))
        if not isinstance(context, ToolContext) and (run := vars(context.usage).pop(_RUN, None)):
            self.runtime.end_session(run)
        return _tripwire(verdict)

    async def _check_call(self, data: agents.ToolInputGuardrailData) -> ToolDecision:
        call, conversation = data.context, self._conversation(data.context)
        name, arguments = call.tool_name, call.tool_arguments
        request = ToolRequest(name, arguments, 0, call.tool_call_id)
        await conversation.run(conversation.history.remember, request)
        # After a hand-off the tool may be new to the session. A server is asked only then.
        tools = data.agent.tools
        if conversation.live.definition(name) is None:
            tools = [*tools, *await data.agent.get_mcp_tools(call)]
        objections = await conversation.run(_declare, conversation, [t for t in tools if t.name == name])
        verdict = next(filter(attrgetter("blocked"), objections), None) or as_block(
            await self._verdict_on(call)
        )
        if verdict.blocked:
            return await conversation.run(self._denial, call, verdict, f"this call to {name}")
        return ToolDecision.allow(verdict)

    async def _verdict_on(self, call: ToolContext[Any]) -> Verdict:
        name, call_id = call.tool_name, call.tool_call_id
        arguments: Any = call.tool_arguments or {}
        if not self._interruptions:
            session_id = self._session_id(call)
            return await self.runtime.check_tool_call_async(name, arguments, session_id, call_id=call_id)
        conversation = self._conversation(call)
        return await conversation.run(_answered, conversation, call, ToolRequest(name, arguments, 0, call_id))

    async def _check_result(self, data: agents.ToolOutputGuardrailData) -> ToolDecision:
        return await self._conversation(data.context).run(self._decide_result, data)

    def _decide_result(self, data: agents.ToolOutputGuardrailData) -> ToolDecision:
        call, conversation = data.context, self._conversation(data.context)
        verdict = conversation.check(ToolResult(call.tool_name, data.output, call_id=call.tool_call_id))
        if verdict.blocked:
            return self._denial(call, verdict, f"the result of {call.tool_name}, which did run")
        text = verdict.content if isinstance(verdict.content, str) else to_json(to_plain(verdict.content))
        if verdict.action is Action.REDACT:
            conversation.history.remember(ToolResult(call.tool_name, text))
            return ToolDecision.reject_content(text, verdict)
        conversation.history.remember(ToolResult(call.tool_name, str(data.output)))
        return ToolDecision.allow(verdict)

    def _denial(self, call: ToolContext[Any], verdict: Verdict, what: str) -> ToolDecision:
        if self.runtime.mode is RuntimeMode.BLOCK:
            return ToolDecision.raise_exception(verdict)
        text = synthetic_error(verdict, what)
        self._conversation(call).history.remember(ToolResult(call.tool_name, text))
        return ToolDecision.reject_content(text, verdict)


class _Observer(agents.AgentHooks[Any]):
    """Shows the session what no guardrail is given, and passes every call on to the agent's own hooks."""

    def __init__(self, conversation: Callable[[Context], FrameworkSession], own: Any) -> None:
        self._conversation, self._own = conversation, own

    def __getattribute__(self, name: str) -> Any:
        is_ours = name in ("_conversation", "_own") or name in vars(_Observer) or name.startswith("__")
        return super().__getattribute__(name) if is_ours else getattr(self._own, name)

    async def on_llm_start(
        self, context: Context, agent: Any, system_prompt: str | None, input_items: Any
    ) -> None:
        """Instructions may come from a function, and change with a hand-off."""
        conversation = self._conversation(context)
        if system_prompt:
            await conversation.run(conversation.review, [SystemPrompt(system_prompt)])
        # A run that resumes in another process passes no input guardrail, and must not lose its past.
        if not conversation.live.state.has_user and not isinstance(context, ToolContext):
            tools = [*agent.tools, *await agent.get_mcp_tools(context)]
            await conversation.run(_declare, conversation, tools)
            past = [event for item in input_items if (event := _event_of(to_plain(item)))]
            await conversation.run(conversation.review, past)
        await self._own.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(self, context: Context, agent: Any, response: agents.ModelResponse) -> None:
        """Text that comes with a call is no final output."""
        events = [_event_of(item.model_dump()) for item in response.output]
        if any(isinstance(event, ToolRequest) for event in events):
            conversation = self._conversation(context)
            for event in events:
                if isinstance(event, AssistantMessage):
                    await conversation.run(partial(conversation.live.check, past=True), event)
                    await conversation.run(conversation.history.remember, event)
        await self._own.on_llm_end(context, agent, response)


def _colleagues(agent: Agent[Any]) -> list[Agent[Any]]:
    """The SDK keeps the agent behind `handoff(agent)` and `agent.as_tool()` only in private fields."""
    wrapped = [reference() for target in agent.handoffs if (reference := getattr(target, "_agent_ref", None))]
    as_tools = [getattr(tool, "_agent_instance", None) for tool in agent.tools]
    return [other for other in (*agent.handoffs, *wrapped, *as_tools) if isinstance(other, Agent)]


def _asks(conversation: FrameworkSession, tool: FunctionTool, request: ToolRequest) -> bool:
    if _declare(conversation, [tool])[0].blocked:
        return False
    verdict, step = conversation.live.start_call(request)
    conversation.live.hold(request, verdict, step)
    return verdict.action is Action.ASK


def _answered(conversation: FrameworkSession, call: ToolContext[Any], request: ToolRequest) -> Verdict:
    """The verdict on a call, with the SDK's approval as the answer to any question."""
    is_approved = call.is_tool_approved(call.qualified_tool_name, call.tool_call_id)
    held, execution = conversation.live.held(request), call.run_config and call.run_config.tool_execution
    is_early = is_approved is None and execution and execution.pre_approval_tool_input_guardrails
    if is_early and held and held[0].action is Action.ASK:
        return ALLOWED  # the run pauses next, and the guardrail runs again once there is an answer
    verdict, step = conversation.live.start_call(request)
    if verdict.action is not Action.ASK:
        return verdict
    return Question(conversation.live, verdict, call.tool_name, step).answered(is_approved)


def _tripwire(verdict: Verdict) -> GuardrailFunctionOutput:
    """Text that should be redacted trips it too, and the verdict's `content` is then the redacted text."""
    return GuardrailFunctionOutput(verdict, tripwire_triggered=verdict.action is not Action.ALLOW)


def _declare(conversation: FrameworkSession, tools: list[agents.Tool]) -> list[Verdict]:
    functions = (tool for tool in tools if isinstance(tool, FunctionTool))
    return [conversation.declare(tool.name, tool.description, tool.params_json_schema) for tool in functions]


def _event_of(item: dict[str, Any]) -> Event | None:
    kind, role, call_id = str(item.get("type")), item.get("role"), item.get("call_id")
    if kind == "function_call":
        return ToolRequest(item["name"], item.get("arguments"), 0, call_id)
    if kind.endswith("_output"):
        return ToolResult(UNKNOWN_TOOL, readable(item.get("output")), call_id=call_id)
    if role is None:
        return None
    return _MESSAGES.get(role, SystemPrompt)(text_of(item.get("content")))
