"""Sessions and events of Google's Agent Development Kit. Their content is Gemini's."""

from collections.abc import Iterator

from agentguard.adapters.agents.common import built
from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.fields import mapping, objects, seconds, string
from agentguard.adapters.format import Record
from agentguard.adapters.providers import gemini
from agentguard.adapters.providers.messages import usage_of
from agentguard.models import AgentTrace


def read(record: Record) -> Iterator[AgentTrace]:
    reader, data = AdkReader(), record.data
    trace = reader.builder.trace
    trace.session_id, trace.agent_name = (
        string(data, "id"),
        string(data, "appName") or string(data, "app_name"),
    )
    for index, event in enumerate(objects(data, "events")):
        reader.feed(Record(event, record.line, f"{record.origin}/events/{index}"))
    return reader.finish()


class AdkReader:
    def __init__(self) -> None:
        self.builder = TraceBuilder()

    def feed(self, record: Record) -> None:
        builder, event = self.builder, record.data
        builder.at(record, seconds(event.get("timestamp")))
        if event.get("partial") is True:  # a later event holds it whole
            return
        # An agent's events may have the user's role, which only the author tells apart.
        role = "user" if event.get("author") == "user" else "model"
        gemini.read_content(builder, role, mapping(event, "content"), "/content")
        builder.assistant("", "", usage_of(event))

    def finish(self) -> Iterator[AgentTrace]:
        return built(self.builder)
