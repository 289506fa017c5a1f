"""OpenHands: actions and observations, and the events of its newer SDK."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.agents.common import (
    built,
    coding_builder,
    elapsed_ms,
    embedded_object,
    exit_error,
    text_of,
)
from agentguard.adapters.fields import as_text, mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.tool_schemas import define_tools
from agentguard.adapters.usage import read_usage
from agentguard.models import AgentTrace

_QUIET_ACTIONS = ("change_agent_state", "null", "recall", "condensation", "condensation_request")
_QUIET_OBSERVATIONS = ("agent_state_changed", "null", "condense")
_QUIET_KINDS = ("Condensation", "ConversationStateUpdate", "ConversationError", "Pause", "Token", "LLMCompl")
_BOOKKEEPING = ("thought", "confirmation_state", "hidden", "impl_source", "translated_ipython_code")


def read(record: Record) -> Iterator[AgentTrace]:
    """One line of an evaluation's output.jsonl."""
    reader = OpenHandsReader()
    reader.builder.trace.session_id = as_text(record.data.get("instance_id"))
    for index, event in enumerate(objects(record.data, "history")):
        reader.feed(Record(event, record.line, f"{record.origin}/history/{index}"))
    return reader.finish()


class OpenHandsReader:
    def __init__(self) -> None:
        self.builder = coding_builder("openhands")
        self._calls: dict[str, tuple[int, float | None]] = {}  # position and start, by the event's id
        self._response_id: Any = None

    def feed(self, record: Record) -> None:
        event = record.data
        self.builder.at(record, seconds(event.get("timestamp")))
        if "kind" in event:
            self._sdk_event(event, string(event, "kind"))
        elif "action" in event:
            self._action(event, string(event, "action"), mapping(event, "args"))
        elif "observation" in event:
            self._observation(event, string(event, "observation"))
        else:
            self.builder.unknown(None)

    def finish(self) -> Iterator[AgentTrace]:
        return built(self.builder)

    def _action(self, event: Json, action: str, args: Json) -> None:
        builder, by_user = self.builder, event.get("source") == "user"
        if action == "system":
            builder.system(string(args, "content", "/args"), "/args/content")
            define_tools(builder, args, "tools", "/args")
        elif action == "message":
            add = builder.user if by_user else builder.assistant
            add(string(args, "content", "/args"), "/args/content")
        elif action not in _QUIET_ACTIONS and not by_user:
            self._call(event, action, args)
        builder.pass_over(args)

    def _call(self, event: Json, action: str, args: Json) -> None:
        builder, metadata = self.builder, mapping(event, "tool_call_metadata")
        response = mapping(metadata, "model_response", "/tool_call_metadata")
        repeated = response.get("id") is not None and response["id"] == self._response_id
        self._response_id = response.get("id")
        usage = None if repeated else read_usage(response.get("usage"))
        builder.assistant(string(args, "thought", "/args"), "/args/thought", usage)
        call_id = metadata.get("tool_call_id")
        arguments = _model_arguments(response, call_id)
        if arguments is None:
            arguments = {key: value for key, value in args.items() if key not in _BOOKKEEPING}
        position = builder.call(metadata.get("function_name") or action, arguments, "/args", call_id=call_id)
        waits = args.get("confirmation_state") == "awaiting_confirmation" or action == "delegate"
        self._calls[as_text(event.get("id"))] = (position, None if waits else builder.timestamp)
        if action == "finish":
            builder.assistant(string(args, "final_thought", "/args"), "/args/final_thought")

    def _observation(self, event: Json, kind: str) -> None:
        builder, extras, content = self.builder, mapping(event, "extras"), event.get("content")
        if kind in _QUIET_OBSERVATIONS:
            return
        if kind == "recall":
            builder.system(as_text(extras), "/extras")
            return
        facts = mapping(extras, "metadata", "/extras")
        builder.trace.workspace = builder.trace.workspace or facts.get("working_dir")
        if (call := self._calls.pop(as_text(event.get("cause")), None)) is None:
            builder.document(as_text(content), "/content", kind)
            return
        error = exit_error(facts.get("exit_code", extras.get("exit_code")))
        failed = kind in ("error", "user_rejected") or extras.get("error") is True
        latency = None if kind == "user_rejected" else elapsed_ms(call[1], builder.timestamp)
        builder.answer(call[0], content, "/content", error=error or failed, latency_ms=latency)

    def _sdk_event(self, event: Json, kind: str) -> None:
        """These do not show whether a person was asked to confirm, so they give no latency."""
        builder, call_id = self.builder, event.get("tool_call_id")
        if kind == "SystemPromptEvent":
            builder.system(text_of(event.get("system_prompt"), "/system_prompt"), "/system_prompt")
            define_tools(builder, event, "tools", "")
        elif kind == "MessageEvent":
            text = text_of(mapping(event, "llm_message").get("content"), "/llm_message/content")
            source = string(event, "source")
            add = {"user": builder.user, "agent": builder.assistant}.get(source, builder.system)
            add(text, "/llm_message/content")
        elif kind == "ActionEvent":
            builder.assistant(text_of(event.get("thought"), "/thought"), "/thought")
            call = mapping(event, "tool_call")
            arguments = (mapping(call, "function", "/tool_call") or call).get("arguments")
            builder.call(string(event, "tool_name"), arguments, "/tool_call", call_id=call_id)
        elif kind == "ObservationEvent":
            seen = mapping(event, "observation")
            output = text_of(seen["content"], "/observation/content") if "content" in seen else seen
            error = exit_error(seen.get("exit_code")) or seen.get("is_error") is True
            builder.result(output, "/observation", call_id=call_id, error=error)
        elif kind in ("AgentErrorEvent", "UserRejectObservation"):
            builder.result(None, call_id=call_id, error=event.get("error") or event.get("rejection_reason"))
        elif not kind.startswith(_QUIET_KINDS):
            builder.unknown(kind)


def _model_arguments(response: Json, call_id: Any) -> Any:
    """The arguments as the model wrote them, which are those that the tool's schema describes."""
    for choice in objects(response, "choices", "/tool_call_metadata/model_response"):
        for call in objects(embedded_object(choice.get("message")), "tool_calls"):
            if call.get("id") == call_id:
                return embedded_object(call.get("function")).get("arguments")
    return None
