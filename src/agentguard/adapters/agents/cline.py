"""Cline's `api_conversation_history.json`: Anthropic messages, with calls and results that may be text."""

from agentguard.adapters.fields import wrong_type
from agentguard.adapters.format import Record
from agentguard.adapters.providers.exchange import MessageLog
from agentguard.models import Profile


class ClineReader(MessageLog):
    def __init__(self) -> None:
        super().__init__()
        self._format = self._builder.trace.agent_name = "cline"
        self._builder.trace.profile = Profile.CODING_AGENT.value

    def feed(self, record: Record) -> None:
        if "role" not in record.data:
            raise wrong_type("role", "text", None)
        super().feed(record)
