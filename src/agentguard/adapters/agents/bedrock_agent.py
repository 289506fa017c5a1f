"""The events of Amazon Bedrock's InvokeAgent, with tracing enabled."""

import base64
from collections.abc import Iterator
from typing import Any

from agentguard.adapters.agents.common import built, embedded_object, text_of
from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, count, mapping, number, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.files.json import parse_json
from agentguard.models import AgentTrace, Usage

_STAGES = ("orchestrationTrace", "routingClassifierTrace", "preProcessingTrace", "postProcessingTrace")
_STEPS = {"modelInvocationInput", "modelInvocationOutput", "rationale", "invocationInput", "observation"}
_QUIET_STAGES = ("guardrailTrace", "customOrchestrationTrace")
_OUTPUTS = (
    "actionGroupInvocationOutput",
    "knowledgeBaseLookupOutput",
    "agentCollaboratorInvocationOutput",
    "codeInterpreterInvocationOutput",
)


class BedrockAgentReader:
    def __init__(self) -> None:
        self._start()

    def _start(self) -> None:
        self._builder = TraceBuilder()
        self._prompted = False
        self._returned = 0  # calls handed to the application, which `returnControl` then repeats
        self._chunks: list[str] = []
        self._final = ""

    def feed(self, record: Record) -> Iterator[AgentTrace]:
        data = record.data
        part, origin = (data, "") if "agentId" in data else (mapping(data, "trace"), "/trace")
        if part:
            self._end_reply()
            delegated = len(objects(part, "callerChain", origin)) > 1
            session = string(part, "sessionId", origin)
            if not delegated and session != self._builder.trace.session_id:
                yield from self.finish()
                self._start()
                self._builder.trace.session_id = session
                self._builder.trace.agent_name = string(part, "agentId", origin)
            self._builder.at(record, seconds(part.get("eventTime")))
            if "trace" not in part:
                self._builder.unknown(None, "events")
            self._stages(mapping(part, "trace", origin), f"{origin}/trace", delegated)
            return
        self._builder.at(record, self._builder.timestamp)
        if "chunk" in data:
            self._chunks.append(_decoded(string(mapping(data, "chunk"), "bytes", "/chunk")))
        elif "returnControl" in data:
            self._return_control(mapping(data, "returnControl"))
        elif "files" not in data:
            self._builder.unknown(next(iter(data), None), "events")

    def finish(self) -> Iterator[AgentTrace]:
        self._end_reply()
        return built(self._builder)

    def _end_reply(self) -> None:
        if self._chunks:
            # Chunks repeat the final response, unless tracing was off or post-processing changed it.
            if (reply := "".join(self._chunks)).strip() != self._final.strip():
                self._builder.assistant(reply, "/chunk/bytes")
            self._chunks, self._prompted = [], False

    def _stages(self, stages: Json, origin: str, delegated: bool) -> None:
        for name in stages:
            if name in _STAGES:
                self._stage(mapping(stages, name, origin), f"{origin}/{name}", delegated)
            elif name == "failureTrace":
                self._builder.notice("agent invocations that failed")
            elif name not in _QUIET_STAGES:
                self._builder.unknown(name, "traces")

    def _stage(self, stage: Json, origin: str, delegated: bool) -> None:
        for key in ("modelInvocationInput", "modelInvocationOutput"):  # they name the agent's inner tools too
            self._builder.pass_over(stage.get(key))
        builder = self._builder
        for key in sorted(stage.keys() - _STEPS):
            builder.unknown(key, "steps", stage[key], f"{origin}/{key}")
        request = mapping(stage, "modelInvocationInput", origin)
        if request.get("type") == "ORCHESTRATION":
            self._request(request.get("text"), f"{origin}/modelInvocationInput/text", delegated)
        reply = mapping(stage, "modelInvocationOutput", origin)
        if used := embedded_object(embedded_object(reply.get("metadata")).get("usage")):
            usage = Usage(count(used.get("inputTokens")), count(used.get("outputTokens")))
            builder.assistant("", f"{origin}/modelInvocationOutput", usage)
        builder.assistant(string(mapping(stage, "rationale", origin), "text"), f"{origin}/rationale/text")
        if invocation := mapping(stage, "invocationInput", origin):
            self._invocation(invocation, f"{origin}/invocationInput")
        if observation := mapping(stage, "observation", origin):
            self._observation(observation, f"{origin}/observation", delegated)

    def _request(self, text: Any, origin: str, delegated: bool) -> None:
        """The user's words are only recorded inside the first prompt of each invocation."""
        prompt = embedded_object(text)
        self._builder.system(text_of(prompt.get("system"), origin), origin)
        if self._prompted or delegated:
            return
        self._prompted = True
        asked = [message for message in objects(prompt, "messages", origin) if message.get("role") == "user"]
        words = text_of(asked[-1].get("content"), origin) if asked else ""
        if words.startswith("[{text="):  # a list of blocks, as Java prints it
            self._builder.user(words[7:].removesuffix("}]").removesuffix(", type=text"), origin)
        elif words.startswith("[{"):
            self._builder.document(words, origin, "returned control")
        else:
            self._builder.user(words, origin)

    def _invocation(self, invocation: Json, origin: str) -> None:
        name: str
        if action := mapping(invocation, "actionGroupInvocationInput", origin):
            name, arguments = _action_call(action)
            origin += "/actionGroupInvocationInput"
            self._returned += action.get("executionType") == "RETURN_CONTROL"
        elif lookup := mapping(invocation, "knowledgeBaseLookupInput", origin):
            name, arguments = "knowledge_base", lookup
        elif code := mapping(invocation, "codeInterpreterInvocationInput", origin):
            name, arguments = "code_interpreter", code
        elif request := mapping(invocation, "agentCollaboratorInvocationInput", origin):
            name, arguments = string(request, "agentCollaboratorName"), mapping(request, "input", origin)
        else:
            if invocation.get("invocationType") != "FINISH":
                self._builder.unknown(invocation.get("invocationType"), "invocations")
            return
        self._builder.call(name, arguments, origin, call_id=invocation.get("traceId"))

    def _observation(self, observation: Json, origin: str, delegated: bool) -> None:
        builder = self._builder
        if key := next((key for key in _OUTPUTS if observation.get(key) is not None), None):
            found = dict(mapping(observation, key, origin))
            latency = number(embedded_object(found.pop("metadata", None)).get("totalTimeMs"))
            error, found = found.pop("executionError", None), embedded_object(found.get("output")) or found
            output, call_id = found.get("text", found), observation.get("traceId")
            builder.result(output, f"{origin}/{key}", call_id=call_id, error=error, latency_ms=latency)
        elif "finalResponse" in observation:
            if not delegated:  # a collaborator's answer comes again as the result of calling it
                self._final, self._prompted = string(mapping(observation, "finalResponse"), "text"), False
                builder.assistant(self._final, f"{origin}/finalResponse/text")
        elif "repromptResponse" not in observation:
            builder.unknown(observation.get("type"), "observations")

    def _return_control(self, event: Json) -> None:
        inputs = objects(event, "invocationInputs", "/returnControl")
        for index in range(self._returned, len(inputs)):
            action = inputs[index].get("functionInvocationInput") or inputs[index].get("apiInvocationInput")
            name, arguments = _action_call(embedded_object(action))
            self._builder.call(name, arguments, f"/returnControl/invocationInputs/{index}")
        self._returned, self._prompted = 0, False


def _action_call(action: Json) -> tuple[str, Json]:
    verb = as_text(action.get("verb") or action.get("httpMethod")).upper()
    name = string(action, "function") or f"{verb} {string(action, 'apiPath')}".strip()
    parameters = list(objects(action, "parameters"))
    for body in mapping(mapping(action, "requestBody"), "content").values():
        parameters += objects(body if isinstance(body, dict) else {"properties": body}, "properties")
    return name, {as_text(parameter.get("name")): _typed(parameter) for parameter in parameters}


def _typed(parameter: Json) -> Any:
    """Every value is sent as text, beside the name of its type."""
    value = parameter.get("value", {k: v for k, v in parameter.items() if k not in ("name", "type")} or None)
    if isinstance(value, str) and parameter.get("type") not in (None, "string"):
        try:
            return parse_json(value)
        except ValueError:
            return value
    return value


def _decoded(chunk: str) -> str:
    """Base64 on the wire, but plain text where an SDK has already decoded it."""
    try:
        return base64.b64decode(chunk, validate=True).decode()
    except ValueError:
        return chunk
