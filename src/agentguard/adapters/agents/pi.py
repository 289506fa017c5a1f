"""The pi coding agent: its session files, every branch included, and what `--mode json` prints."""

from collections.abc import Iterator

from agentguard.adapters.agents.common import built, coding_builder, text_of
from agentguard.adapters.fields import count, mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.providers import anthropic
from agentguard.adapters.usage import usage_from
from agentguard.models import AgentTrace
from agentguard.models.content import readable

# State of the session, and events that repeat a message.
_BOOKKEEPING = (
    *("model_change", "thinking_level_change", "label", "session_info", "custom", "queue_update"),
    *("agent_start", "agent_end", "turn_start", "turn_end", "message_start", "message_update"),
    *("tool_execution_update", "tool_execution_end", "compaction_start", "compaction_end"),
    *("auto_retry_start", "auto_retry_end"),
)
_SUMMARIES = ("compaction", "branch_summary", "compactionSummary", "branchSummary")


class PiReader:
    def __init__(self) -> None:
        self._builder = coding_builder("pi")

    def feed(self, record: Record) -> None:
        builder, data, kind = self._builder, record.data, string(record.data, "type")
        builder.at(record, seconds(data.get("timestamp")))
        if kind in ("message", "message_end"):
            message = mapping(data, "message")
            self._message(string(message, "role", "/message"), message, "/message")
        elif kind in _SUMMARIES or kind == "custom_message":
            self._message(kind, data, "")
        elif kind == "session":
            builder.trace.session_id, builder.trace.workspace = string(data, "id"), string(data, "cwd")
        elif kind in _BOOKKEEPING:
            builder.pass_over()
        elif kind != "tool_execution_start":  # a repeat, unless its call is missing
            builder.unknown(kind)

    def finish(self) -> Iterator[AgentTrace]:
        return built(self._builder)

    def _message(self, role: str, message: Json, origin: str) -> None:
        builder, content, here = self._builder, message.get("content"), f"{origin}/content"
        if role in ("user", "assistant"):
            self._blocks(role, message, origin)
        elif role == "toolResult":
            call_id, name, failed = (message.get(key) for key in ("toolCallId", "toolName", "isError"))
            builder.result(
                readable(content, builder.skip_media), here, call_id=call_id, name=name, error=failed
            )
        elif role == "bashExecution":  # the user ran it, and the model sees its output
            builder.document(string(message, "output", origin), f"{origin}/output", "bash")
        elif role in ("custom", "custom_message"):
            builder.document(text_of(content, here), here, message.get("customType"))
        elif role in _SUMMARIES:
            builder.system(string(message, "summary", origin), f"{origin}/summary")
        else:
            builder.unknown(role, "messages")

    def _blocks(self, role: str, message: Json, origin: str) -> None:
        builder = self._builder
        if isinstance(message.get("content"), str):
            builder.say(role, message["content"], f"{origin}/content")
            return
        start = len(builder.trace.timeline)
        for index, block in enumerate(objects(message, "content", origin)):
            here = f"{origin}/content/{index}"
            if block.get("type") == "toolCall":
                builder.call(
                    string(block, "name", here), block.get("arguments"), here, call_id=block.get("id")
                )
            else:
                anthropic.read_block(builder, role, block, here)
        builder.join_parts(start)
        used = mapping(message, "usage", origin)
        prompt = sum(count(used.get(key)) for key in ("input", "cacheRead", "cacheWrite"))
        builder.assistant(
            "", f"{origin}/usage", usage_from(prompt, used.get("output"), used.get("cacheRead"))
        )
