"""mini-swe-agent: commands are fenced blocks or tool calls, and their output may come back as `user`."""

import re
from collections import deque
from collections.abc import Iterator

from agentguard.adapters.agents.common import (
    between,
    built,
    coding_builder,
    embedded_object,
    exit_error,
    text_of,
)
from agentguard.adapters.fields import mapping, objects, seconds, string
from agentguard.adapters.format import Json, Record
from agentguard.adapters.unread import holds_text
from agentguard.adapters.usage import read_usage
from agentguard.models import AgentTrace

_FENCES = (
    ("```mswea_bash_command", "\n```"),
    ("<mswea_bash_command>", "</mswea_bash_command>"),
    ("```bash", "\n```"),
    ("<bash_code>", "</bash_code>"),
)
_FROM_A_PERSON = ("UserInterruption", "UserNewTask", "UserRejection")


def read(record: Record) -> Iterator[AgentTrace]:
    reader, data = MiniSweAgentReader(), record.data
    config = mapping(mapping(data, "info"), "config", "/info")
    reader.builder.trace.workspace = mapping(config, "environment", "/info/config").get("cwd")
    reader.builder.trace.session_id = string(data, "instance_id")
    for index, message in enumerate(objects(data, "messages")):
        reader.feed(Record(message, record.line, f"{record.origin}/messages/{index}"))
    return reader.finish()


class MiniSweAgentReader:
    def __init__(self) -> None:
        self.builder = coding_builder("mini-swe-agent")
        self._replied = False
        self._waiting: deque[int] = deque()

    def feed(self, record: Record) -> None:
        message, builder = record.data, self.builder
        role, extra = string(message, "role"), mapping(message, "extra")
        builder.at(record, seconds(extra.get("timestamp", message.get("timestamp"))))
        text = text_of(message.get("content"), "/content")
        if role == "system":
            builder.system(text, "/content")
        elif role == "assistant" or "actions" in extra:
            self._reply(message, text, extra)
        elif role == "user" and (not self._replied or extra.get("interrupt_type") in _FROM_A_PERSON):
            builder.user(text, "/content")
        elif role in ("user", "tool") or message.get("type") == "function_call_output":
            self._observation(text or text_of(message.get("output"), "/output"), extra)
        elif role != "exit":
            builder.unknown(role, "messages")

    def finish(self) -> Iterator[AgentTrace]:
        return built(self.builder)

    def _reply(self, message: Json, text: str, extra: Json) -> None:
        self._replied = True
        usage = embedded_object(extra.get("response")).get("usage") or message.get("usage")
        self.builder.assistant(text, "/content", read_usage(usage))
        self._waiting.clear()
        if "actions" in extra:
            for index, action in enumerate(objects(extra, "actions", "/extra")):
                self._call(
                    {key: action[key] for key in action if key == "command"}, f"/extra/actions/{index}"
                )
        elif calls := objects(message, "tool_calls"):
            for index, call in enumerate(calls):
                self._call(mapping(call, "function").get("arguments"), f"/tool_calls/{index}/function")
        else:
            for command in next(filter(None, (list(between(text, *fence)) for fence in _FENCES)), ()):
                self._call({"command": command.strip()}, "/content")
            if not text and holds_text(message, ("reasoning_content",)):
                self.builder.unknown(None, "messages")

    def _call(self, arguments: object, origin: str) -> None:
        self._waiting.append(self.builder.call("bash", arguments, origin))

    def _observation(self, text: str, extra: Json) -> None:
        if not self._waiting:
            self.builder.document(text, "/content")
            return
        code = re.match(r"\s*<returncode>(\d+)<", text)
        error = extra.get("exception_info") or exit_error(code[1] if code else extra.get("returncode"))
        self.builder.answer(self._waiting.popleft(), text, "/content", error=error)
