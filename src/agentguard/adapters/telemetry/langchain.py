"""LangChain messages, as `dumpd`, `messages_to_dict` or `model_dump` write them."""

from collections.abc import Iterator
from typing import Any

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects
from agentguard.adapters.format import Record
from agentguard.adapters.io.embedded_json import as_list, as_object, first
from agentguard.adapters.telemetry.deduplicate import MessageDeduplicator
from agentguard.adapters.telemetry.payloads import Result, SpanToolCall, Text, pieces, unwrapped
from agentguard.adapters.usage import read_usage
from agentguard.models import AgentTrace, Usage


def read(record: Record) -> Iterator[AgentTrace]:
    """A graph's state, or a thread that holds one."""
    origin = "/values" if isinstance(record.data.get("values"), dict) else ""
    reader = LangChainReader()
    reader.builder.trace.session_id = as_text(first(record.data, "session_id", "thread_id"))
    state = mapping(record.data, "values") if origin else record.data
    for index, message in enumerate(objects(state, "messages", origin)):
        reader.feed(Record(message, record.line, f"{record.origin}{origin}/messages/{index}"))
    return reader.finish()


class LangChainReader:
    def __init__(self) -> None:
        self.builder = TraceBuilder()
        self._conversation = MessageDeduplicator(self.builder)

    def feed(self, record: Record) -> None:
        builder, message = self.builder, unwrapped(record.data)
        builder.at(record)
        found, usage = pieces(message, "other"), _message_usage(message)
        if not found and "content" not in message:
            builder.unknown(message.get("type"), "messages")
        if usage is not None:
            builder.assistant("\n".join(piece.text for piece in found if isinstance(piece, Text)), "", usage)
        for piece in found:
            if isinstance(piece, SpanToolCall):
                builder.call(piece.name, piece.arguments, call_id=piece.call_id)
            elif isinstance(piece, Result):
                builder.result(
                    piece.output, call_id=piece.call_id, name=piece.name or None, error=piece.failed
                )
            elif usage is None or not isinstance(piece, Text):
                self._conversation.recall(piece)

    def finish(self) -> Iterator[AgentTrace]:
        yield self.builder.build()


def result_usage(result: Any) -> Usage | None:
    """The usage in an LLMResult, or in a provider's own response."""
    result = as_object(result)
    for batch in as_list(result.get("generations")):
        for generation in as_list(batch):
            if usage := _message_usage(unwrapped(as_object(as_object(generation).get("message")))):
                return usage
    totals = as_object(result.get("llm_output")) or result
    return read_usage(first(totals, "usage_metadata", "token_usage", "usage"))


def _message_usage(message: dict[str, Any]) -> Usage | None:
    reported = first(as_object(message.get("response_metadata")), "token_usage", "usage")
    return read_usage(message.get("usage_metadata") or reported)
