"""What may go to the model, and what may come back."""

from typing import Any

from langchain.agents.middleware import ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.tools import BaseTool

from agentguard.integrations.conversation import ALLOWED, FrameworkSession, as_block
from agentguard.integrations.langchain import history
from agentguard.models import Action, Verdict


def allowed_request(
    conversation: FrameworkSession, request: ModelRequest[Any]
) -> ModelRequest[Any] | AIMessage:
    """The request without what the policy objects to, or the reply to an input that it blocks."""
    system = request.system_message
    if system is not None:
        system = history.as_allowed(system, *history.review(conversation, [system]))
    verdicts = history.review(conversation, request.messages)
    if verdicts and verdicts[-1].blocked and isinstance(request.messages[-1], HumanMessage):
        return _refusal(conversation, verdicts[-1], "message")
    return request.override(
        system_message=system,
        messages=list(map(history.as_allowed, request.messages, verdicts)),
        tools=[
            tool
            for tool in request.tools
            if not (isinstance(tool, BaseTool) and history.declare(conversation, tool).blocked)
        ],
    )


def allowed_response(conversation: FrameworkSession, response: ModelResponse[Any]) -> ModelResponse[Any]:
    live, structured = conversation.live, response.structured_response
    if structured is not None:
        verdict = as_block(conversation.settled(live.check_output(structured)))
        if verdict.blocked:
            return ModelResponse([_refusal(conversation, verdict, "reply")])
    messages = []
    for message in response.result:
        if isinstance(message, AIMessage) and message.text and structured is None:
            verdict = conversation.settled(live.check_output(message.text))
            if verdict.blocked:
                return ModelResponse([_refusal(conversation, verdict, "reply")])
            written, message = message.text, history.as_allowed(message, verdict)
            # Masked data is restored for the user, while the model goes on reading its placeholders.
            restored = verdict.action is Action.REDACT and live.masker is not None
            conversation.remember(
                history.key_of(message), Verdict(Action.REDACT, (), written) if restored else ALLOWED
            )
        conversation.remember(history.key_of(message))
        messages.append(message)
    return ModelResponse(messages, structured)


def _refusal(conversation: FrameworkSession, verdict: Verdict, what: str) -> AIMessage:
    conversation.raise_if_blocking(verdict)
    message = AIMessage(f"AgentGuard blocked this {what}. {verdict.reason}")
    conversation.remember(history.key_of(message))
    return message
