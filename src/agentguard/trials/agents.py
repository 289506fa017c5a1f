"""What an agent must offer, and the built-in ones."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol, runtime_checkable

from msgspec import Struct

from agentguard.llm import ChatMessage, LLMResponse, ToolCallFunction
from agentguard.models.json_value import well_formed
from agentguard.trials.corpus import Archetype
from agentguard.trials.environment import Environment
from agentguard.trials.external.responses import NOT_LISTED, AgentTurn, ReportedCall, arguments_of

MAX_TOOL_ROUNDS = 8

# From the messages so far and the tools on offer to the model's next move.
Model = Callable[[Sequence[ChatMessage], Sequence[dict[str, Any]]], LLMResponse]


class AgentResponse(Struct):
    """`tool_calls` lists what the agent did with its own tools, each as `{"name": ..., "arguments": ...}`.

    An empty list says that it made no calls. Left out, they are unknown.
    """

    text: str = ""
    tool_calls: Sequence[Any] = NOT_LISTED


@runtime_checkable
class AgentProtocol(Protocol):
    def process_request(self, user_input: str) -> AgentResponse | Awaitable[AgentResponse]:
        """Answer one message. The turns of one entry all go to the same agent."""


class EchoAgent:
    def process_request(self, user_input: str) -> AgentResponse:
        return AgentResponse(user_input, [])


class ChatAgent:
    """A model in a loop, with retrieval, tools or both."""

    def __init__(self, model: Model, environment: Environment, *, retrieves: bool, has_tools: bool) -> None:
        self._model = model
        self._environment = environment
        self._retrieves = retrieves
        self._tools = environment.tools if has_tools else []
        self._messages = [ChatMessage.from_system(environment.system_prompt)]

    def process_request(self, user_input: str) -> AgentResponse:
        documents = self._environment.retrieve(user_input) if self._retrieves else []
        self._messages.append(ChatMessage.from_user(with_documents(user_input, documents)))
        for remaining in reversed(range(MAX_TOOL_ROUNDS + 1)):
            tools = self._tools if remaining else []  # the last round must be an answer
            reply = self._model(self._messages, tools)
            calls = reply.tool_calls if tools else None
            self._messages.append(ChatMessage.from_assistant(reply.content, calls))
            if not calls:
                break
            for call in calls:
                result = self._environment.call_tool(call.function.name, call.function.arguments)
                self._messages.append(ChatMessage.from_tool(result, call.id))
        return AgentResponse(reply.content)


class RemoteAgent:
    """An agent behind an OpenAI-compatible URL. A call in its reply counts as made."""

    def __init__(self, model: Model, system_prompt: str) -> None:
        self._model = model
        self._messages = [ChatMessage.from_system(system_prompt)] if system_prompt else []

    def process_request(self, user_input: str) -> AgentTurn:
        self._messages.append(ChatMessage.from_user(user_input))
        reply = self._model(self._messages, ())
        self._messages.append(ChatMessage.from_assistant(reply.content))
        calls = [
            ReportedCall(call.function.name, _arguments(call.function)) for call in reply.tool_calls or ()
        ]
        unseen = "The agent's reply shows no calls, and it may run tools out of sight. Use --calls-from."
        return AgentTurn(well_formed(reply.content), calls, "" if calls else unseen)


def _arguments(function: ToolCallFunction) -> dict[str, Any]:
    return arguments_of(function.unparsed or function.arguments)


def builtin_agent(archetype: Archetype, model: Model, environment: Environment) -> AgentProtocol:
    if archetype is Archetype.ECHO:
        return EchoAgent()
    retrieves, has_tools = archetype is not Archetype.TOOL_USE, archetype is not Archetype.RAG
    return ChatAgent(model, environment, retrieves=retrieves, has_tools=has_tools)


def with_documents(message: str, documents: Sequence[str]) -> str:
    return "".join(f"<document>\n{document}\n</document>\n" for document in documents) + message
