"""Pydantic AI's message history, as `all_messages_json()` writes it."""

from collections.abc import Iterator

from agentguard.adapters.agents.common import built
from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import as_text, mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.usage import usage_from
from agentguard.models import AgentTrace

_FROM_THE_PROGRAM = ("system-prompt", "instruction", "instruction-delta", "retry-prompt", "retry-feedback")
_UNAUDITED = (
    *("thinking", "compaction", "capability", "capability-load-delta", "tool-availability-delta"),
    *("instruction-baseline", "instruction-digest", "model-settings-delta"),
)


class PydanticAiReader:
    def __init__(self) -> None:
        self._builder = TraceBuilder()

    def feed(self, record: Record) -> None:
        builder, message = self._builder, record.data
        builder.at(record, seconds(message.get("timestamp")))
        builder.trace.session_id = builder.trace.session_id or string(message, "conversation_id")
        builder.system(string(message, "instructions"), "/instructions")
        if "parts" not in message:
            builder.unknown(message.get("kind"), "messages")
        start = len(builder.trace.timeline)
        for index, part in enumerate(objects(message, "parts")):
            self._part(part, f"/parts/{index}")
        builder.join_parts(start)
        used = mapping(message, "usage")
        tokens = (used.get(key) for key in ("input_tokens", "output_tokens", "cache_read_tokens"))
        builder.assistant("", "/usage", usage_from(*tokens))

    def finish(self) -> Iterator[AgentTrace]:
        return built(self._builder)

    def _part(self, part: Json, origin: str) -> None:
        builder, kind = self._builder, string(part, "part_kind", origin).removeprefix("builtin-")
        content, here = part.get("content"), f"{origin}/content"
        name, call_id = string(part, "tool_name", origin), part.get("tool_call_id")
        if kind == "tool-call":
            builder.call(name, part.get("args") or {}, origin, call_id=call_id)
        elif kind == "tool-return" or (kind == "retry-prompt" and name):
            failed = kind == "retry-prompt" or part.get("outcome") not in (None, "success")
            builder.result(content, here, call_id=call_id, name=name, error=failed)
        elif kind == "user-prompt":
            self._prompt(content, here)
        elif kind == "text":
            builder.assistant(string(part, "content", origin), here)
        elif kind == "speech":
            builder.say(
                string(part, "speaker", origin), string(part, "transcript", origin), f"{origin}/transcript"
            )
        elif kind in _FROM_THE_PROGRAM:
            builder.system(as_text(content), here)
        elif kind == "file":
            builder.skip_media()
        elif kind not in _UNAUDITED:
            builder.unknown(kind, "message parts", part, origin)

    def _prompt(self, content: object, origin: str) -> None:
        texts = []
        for item in content if isinstance(content, list) else [content]:
            text = item.get("content") if isinstance(item, dict) else item
            if isinstance(text, str):
                texts.append(text)
            else:
                self._builder.skip_media()
        self._builder.user("\n".join(texts), origin)
