"""Middleware for LangChain's `create_agent`, and for LangGraph's `ToolNode`."""

import os
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NotRequired

import msgspec

from agentguard.errors import MissingExtraError

try:
    from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
    from langchain.agents.middleware.types import PrivateStateAttr
    from langchain_core.messages import AIMessage
    from langchain_core.runnables.config import ensure_config, merge_configs, var_child_runnable_config
    from langgraph.constants import TAG_NOSTREAM
    from langgraph.errors import GraphInterrupt
    from langgraph.prebuilt.tool_node import ToolCallRequest
    from langgraph.types import interrupt
except ImportError as error:
    raise MissingExtraError("The LangChain middleware", "langchain") from error

from agentguard.integrations.conversation import FrameworkSession
from agentguard.integrations.langchain.model_call import allowed_request, allowed_response
from agentguard.integrations.langchain.tool_call import GuardedToolCall, ToolOutput
from agentguard.runtime.guard import AgentGuardRuntime, surrounding_session
from agentguard.runtime.options import ApprovalRequest, RuntimeMode
from agentguard.runtime.threads import off_loop

__all__ = ["AgentGuardMiddleware", "ask_by_interrupt"]

_RUN = "agentguard_run"


def ask_by_interrupt(request: ApprovalRequest) -> bool:
    """An approver that pauses the graph with the request as plain data. `Command(resume=True)` approves."""
    return interrupt(msgspec.json.decode(msgspec.json.encode(request))) is True


class _State(AgentState[Any]):
    agentguard_run: NotRequired[Annotated[str, PrivateStateAttr]]


class AgentGuardMiddleware(AgentMiddleware[_State, Any]):
    """Checks input, tool definitions, calls, results and replies. The thread id is the session.

    List it last, so that it sees what other middleware has changed. With `stream_tokens`, a reply is
    streamed as it is written, before it has been checked.
    """

    state_schema = _State

    def __init__(self, runtime: AgentGuardRuntime | None = None, *, stream_tokens: bool = False) -> None:
        super().__init__()
        self.runtime = runtime or AgentGuardRuntime(RuntimeMode.SYNTHETIC_ERROR)
        self._stream_tokens = stream_tokens or self.runtime.mode is RuntimeMode.MONITOR

    def before_agent(self, state: _State, runtime: Any) -> dict[str, Any] | None:
        return None if self._named_session() else {_RUN: f"run-{os.urandom(8).hex()}"}

    def after_agent(self, state: _State, runtime: Any) -> None:
        if run := state.get("agentguard_run"):
            self.runtime.end_session(run)

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any] | AIMessage:
        conversation = FrameworkSession(self.runtime, self._session_id(request.state))
        allowed = allowed_request(conversation, request)
        if isinstance(allowed, AIMessage):
            return allowed
        with self._streaming():
            return allowed_response(conversation, handler(allowed))

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any] | AIMessage:
        conversation = FrameworkSession(self.runtime, self._session_id(request.state))
        allowed = await off_loop(self.runtime.policy, allowed_request, conversation, request)
        if isinstance(allowed, AIMessage):
            return allowed
        with self._streaming():
            return await off_loop(self.runtime.policy, allowed_response, conversation, await handler(allowed))

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolOutput]
    ) -> ToolOutput:
        call = GuardedToolCall(self.runtime, self._session_id(request.state), request)
        try:
            verdict = call.objection() or self.runtime.check_tool_call(*call.details, call_id=call.id)
        except GraphInterrupt as pause:
            return call.in_place_of(pause)
        if verdict.blocked:
            return call.denial(verdict, f"this call to {call.name}")
        try:
            output = handler(call.allowed_request(verdict))
        except Exception as error:
            if (denial := call.objection_to(error)) is None:
                raise
            return denial
        return call.allowed_output(output)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolOutput]]
    ) -> ToolOutput:
        call = GuardedToolCall(self.runtime, self._session_id(request.state), request)
        policy = self.runtime.policy
        objection = await off_loop(policy, call.objection)
        try:
            verdict = objection or await self.runtime.check_tool_call_async(*call.details, call_id=call.id)
        except GraphInterrupt as pause:
            return await off_loop(policy, call.in_place_of, pause)
        if verdict.blocked:
            return await off_loop(policy, call.denial, verdict, f"this call to {call.name}")
        try:
            output = await handler(call.allowed_request(verdict))
        except Exception as error:
            if (denial := await off_loop(policy, call.objection_to, error)) is None:
                raise
            return denial
        return await off_loop(policy, call.allowed_output, output)

    def _named_session(self) -> str | None:
        thread = ensure_config().get("configurable", {}).get("thread_id")
        return surrounding_session() if thread is None else str(thread)

    def _session_id(self, state: Any) -> str | None:
        return self._named_session() or (state.get(_RUN) if isinstance(state, dict) else None)

    @contextmanager
    def _streaming(self) -> Iterator[None]:
        """Without the model's own stream, LangGraph streams the checked reply when the step ends."""
        tags = [] if self._stream_tokens else [TAG_NOSTREAM]
        token = var_child_runnable_config.set(merge_configs(ensure_config(), {"tags": tags}))
        try:
            yield
        finally:
            var_child_runnable_config.reset(token)
