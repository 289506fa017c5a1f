"""What differs between model APIs."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from msgspec import Struct

from agentguard.adapters.builder import TraceBuilder
from agentguard.adapters.format import Json
from agentguard.models import ToolRequest
from agentguard.server.gateway.sse import SseEvent
from agentguard.server.middleware.errors import HttpError


class Refusal(Struct, frozen=True):
    """`text` re-enters the conversation, so unlike `reason` it says nothing about the blocked content."""

    text: str
    rules: tuple[str, ...]
    reason: str
    is_marked: bool = True  # as the vendor marks its own refusals

    def field(self) -> Json:
        return {"agentguard": {"action": "block", "rules": self.rules, "reason": self.reason}}


class Assembler(ABC):
    """Builds from a stream the reply that the same request would have had without streaming."""

    @abstractmethod
    def add(self, frame: SseEvent) -> None:
        """Take in an event, and set its timing and pieces."""

    @abstractmethod
    def reply(self) -> Json | None:
        """None if the stream has not reached its proper end."""


class Dialect(ABC):
    path: ClassVar[str]
    stores_replies: ClassVar[bool] = False  # whether a request can continue from a reply's id

    def outgoing(self, body: Json) -> Json:
        """The checked request as the upstream should get it."""
        return body

    @abstractmethod
    def read_request(self, builder: TraceBuilder, body: Json) -> None: ...

    @abstractmethod
    def read_reply(self, builder: TraceBuilder, reply: Json) -> None: ...

    def unfinished_calls(self, reply: Json) -> list[ToolRequest]:
        """Those that a limit cut off. The client is told not to run them."""
        return []

    @abstractmethod
    def assembler(self) -> Assembler: ...

    @abstractmethod
    def refusal(self, refusal: Refusal, request: Json, reply: Json) -> Json:
        """What takes the place of `reply`, which is empty if the model was never asked."""

    @abstractmethod
    def ending(self, refusal: Json, sent: list[SseEvent], said: dict[str, str]) -> list[SseEvent]:
        """Events that end a stream with a refusal. `said` is the text that has gone out, by pointer."""

    @abstractmethod
    def failure(self, error: HttpError) -> SseEvent: ...

    def drop_tokens(self, data: Any) -> None:
        """Remove from a reply or an event the token lists that would spell out text that was cut."""
        if isinstance(data, dict) and data.get("logprobs"):
            data["logprobs"] = [] if isinstance(data["logprobs"], list) else None
        for item in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
            self.drop_tokens(item)
