"""What may go to the model, and what may come back."""

from typing import Any

from langchain.agents.middleware import ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.tools import BaseTool

from agentguard.integrations.conversation import FrameworkSession, as_block
from agentguard.integrations.langchain.messages import as_allowed, declare, events_of, for_model, review
from agentguard.models import AssistantMessage, Verdict
from agentguard.models.content import text_of


def allowed_request(
    conversation: FrameworkSession, request: ModelRequest[Any]
) -> ModelRequest[Any] | AIMessage:
    """The request without what the policy objects to, or the reply to an input that it blocks."""
    tools = [
        tool
        for tool in request.tools
        if not (isinstance(tool, BaseTool) and declare(conversation, tool).blocked)
    ]
    if (system := request.system_message) is not None:
        system = for_model(conversation, system, *review(conversation, [system]))
    verdicts = review(conversation, request.messages)
    for verdict in verdicts[-1] if verdicts and isinstance(request.messages[-1], HumanMessage) else ():
        if verdict.blocked:
            return _refusal(conversation, verdict)
    messages = [for_model(conversation, *pair) for pair in zip(request.messages, verdicts, strict=True)]
    return request.override(system_message=system, messages=messages, tools=tools)


def allowed_response(conversation: FrameworkSession, response: ModelResponse[Any]) -> ModelResponse[Any]:
    structured = response.structured_response
    if structured is not None:
        verdict = as_block(conversation.check(AssistantMessage(structured)))
        if verdict.blocked:
            return ModelResponse([_refusal(conversation, verdict)])
    messages = []
    for message in response.result:
        written = text_of(message.content) if isinstance(message, AIMessage) else ""
        if written and structured is None:
            verdict = conversation.check(AssistantMessage(written))
            if verdict.blocked:
                return ModelResponse([_refusal(conversation, verdict)])
            message = as_allowed(message, verdict)
        for event in events_of(message):  # its calls are checked when they run
            # Masked data is restored for the user, while the model goes on reading its placeholders.
            is_restored = conversation.live.masks and isinstance(event, AssistantMessage)
            conversation.history.remember(event, for_model=written if is_restored else None)
        messages.append(message)
    return ModelResponse(messages, structured)


def _refusal(conversation: FrameworkSession, verdict: Verdict) -> AIMessage:
    conversation.raise_if_blocking(verdict)
    text = verdict.user_message
    conversation.history.remember(AssistantMessage(text))
    return AIMessage(text, response_metadata={"agentguard": {"reason": verdict.reason}})
