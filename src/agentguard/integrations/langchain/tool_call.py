"""One tool call in a graph: its definition and arguments before, and its messages after."""

import time
from copy import deepcopy
from dataclasses import replace
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage, convert_to_messages
from langchain_core.runnables.config import ensure_config
from langgraph.errors import GraphBubbleUp, GraphInterrupt
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command

from agentguard.errors import AgentGuardBlockedException
from agentguard.integrations.conversation import FrameworkSession, as_block
from agentguard.integrations.langchain.messages import as_allowed, declare, events_of, result_of
from agentguard.models import ToolRequest, ToolResult, Verdict
from agentguard.runtime.approval import Question
from agentguard.runtime.decorator.guarded_call import CARRY_ON, synthetic_error
from agentguard.runtime.guard import AgentGuardRuntime

ToolOutput = ToolMessage | Command[Any]
_SENT = "__pregel_push"  # what triggers a task that `Send` has started


class GuardedToolCall:
    def __init__(self, runtime: AgentGuardRuntime, session_id: str | None, request: ToolCallRequest) -> None:
        self._conversation = FrameworkSession(runtime, session_id)
        self._request = request
        self._started = 0.0
        self.name, self.id = request.tool_call["name"], request.tool_call["id"]
        # The tool runs on this copy, so nothing can change the arguments once they are approved.
        self.details = (self.name, deepcopy(request.tool_call["args"]), session_id)

    def objection(self) -> Verdict | None:
        """Catch up on the conversation, which a bare ToolNode has not seen, and check the tool itself."""
        tool, messages = self._request.tool, _messages_of(self._request.state)
        verdict = tool and declare(self._conversation, tool)
        latest = _latest_reply(messages)
        self._conversation.review(
            [
                event
                for message in messages
                for event in events_of(message)
                if not (message is latest and isinstance(event, ToolRequest))  # those are being checked now
            ]
        )
        self._conversation.history.remember(ToolRequest(self.name, self.details[1], 0, self.id))
        return verdict if verdict and verdict.blocked else None

    def in_place_of(self, pause: GraphInterrupt) -> ToolMessage:
        """Pause, unless this task has other calls: on resuming they would run again, or take the answer."""
        latest = _latest_reply(_messages_of(self._request.state))
        is_sent = _SENT in ensure_config().get("metadata", {}).get("langgraph_triggers", ())
        if is_sent or latest is None or len(latest.tool_calls) == 1:
            raise pause
        live = self._conversation.live
        verdict, step = live.start_call(ToolRequest(self.name, self.details[1], 0, self.id))
        why = "A ToolNode that runs several calls cannot pause. `Send` each call to it."
        denied = Question(live, verdict, self.name, step).denied(why)
        return self.denial(denied, f"this call to {self.name}", "Make it on its own, to have it approved.")

    def allowed_request(self, verdict: Verdict) -> ToolCallRequest:
        self._started = time.perf_counter()
        call = self._request.tool_call.copy()
        call["args"] = verdict.content
        return self._request.override(tool_call=call)

    def allowed_output(self, output: ToolOutput) -> ToolOutput:
        allowed: ToolOutput = self._allowed(output)
        return allowed

    def _allowed(self, output: Any) -> Any:
        if isinstance(output, ToolMessage):
            return self._allowed_message(output)
        if isinstance(output, list):
            return [self._allowed(item) for item in output]
        if isinstance(output, Command) and isinstance(output.update, dict) and "messages" in output.update:
            messages = self._allowed(output.update["messages"])
            return replace(output, update=output.update | {"messages": messages})
        return output  # a message in any other form is checked before the model reads it

    def objection_to(self, error: Exception) -> ToolMessage | None:
        """What a tool raises is checked too, since a graph may show it to the model."""
        if isinstance(error, GraphBubbleUp | AgentGuardBlockedException):
            return None
        text = f"{type(error).__name__}: {error}"
        verdict = as_block(self._conversation.live.check(ToolResult(self.name, error=text, call_id=self.id)))
        return self.denial(verdict, f"the error of {self.name}, which did run") if verdict.blocked else None

    def denial(self, verdict: Verdict, what: str, advice: str = CARRY_ON) -> ToolMessage:
        self._conversation.raise_if_blocking(verdict)
        message = ToolMessage(
            synthetic_error(verdict, what, advice), tool_call_id=self.id, name=self.name, status="error"
        )
        self._conversation.history.remember(result_of(message, self.name))
        return message

    def _allowed_message(self, message: ToolMessage) -> ToolMessage:
        if message.tool_call_id != self.id:  # a hand-off carries the whole history along
            return message
        latency = (time.perf_counter() - self._started) * 1000
        verdict = self._conversation.check(result_of(message, self.name, latency))
        if verdict.blocked:
            return self.denial(verdict, f"the result of {self.name}, which did run")
        message = as_allowed(message, verdict)
        self._conversation.history.remember(result_of(message, self.name))
        return message


def _latest_reply(messages: list[BaseMessage]) -> AIMessage | None:
    return next((message for message in reversed(messages) if isinstance(message, AIMessage)), None)


def _messages_of(state: Any) -> list[BaseMessage]:
    if isinstance(state, list):
        return [item for item in state if isinstance(item, BaseMessage)]
    messages = state.get("messages") if isinstance(state, dict) else getattr(state, "messages", None)
    return convert_to_messages(messages) if isinstance(messages, list | tuple) else []
