"""What is remembered between turns, and how a request finds it again.

Callers send the whole history each time. A digest of the part that an earlier turn produced finds that
turn's checked messages, variables and flow state, so a turn works only on what is new.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any

import msgspec
from cachetools import LRUCache
from msgspec import Struct, field

from agentguard.errors import InputError
from agentguard.files.validation import suggestion
from agentguard.forking import fork_safe_lock
from agentguard.llm.types import ChatMessage, Role, ToolCall
from agentguard.models.content import text_of
from agentguard.rails.errors import InvalidStateError
from agentguard.rails.pipeline.events import Events

STATE_VERSION = 1
REMEMBERED_BYTES = 64 * 2**20
_BYTES_PER_TURN = 8192  # a turn's own events and variables, roughly
_ROLES = ("user", "assistant", "system", "developer", "tool", "context", "event", "exception", "bot")
_encoder = msgspec.json.Encoder(enc_hook=repr)


class RequestMessage(Struct, omit_defaults=True, gc=False):
    """One item of a request's `messages`."""

    role: str
    content: Any = None
    tool_calls: list[Any] | None = None
    tool_call_id: str | None = None
    name: str | None = None
    event: dict[str, Any] | None = None

    @property
    def is_reply(self) -> bool:
        return self.role in ("assistant", "bot", "exception")

    def to_chat(self) -> ChatMessage:
        role = (
            Role.ASSISTANT if self.is_reply else Role.SYSTEM if self.role == "developer" else Role(self.role)
        )
        calls = [_tool_call(call) for call in self.tool_calls or ()]
        content = self.content
        if isinstance(content, list) and not all(isinstance(part, dict) for part in content):
            content = [
                part if isinstance(part, dict) else {"type": "text", "text": str(part)} for part in content
            ]
        elif not isinstance(content, str | list | None):
            content = text_of(content)
        notes = {} if content is self.content else {"coerced": True}
        return ChatMessage(role, content, calls or None, self.tool_call_id, self.name, notes)

    def verify(self, index: int) -> None:
        if self.role not in _ROLES:
            problem = f"the role {self.role[:40]!r} is unknown. {suggestion(self.role, _ROLES[:7])}"
        elif self.role == "context" and not isinstance(self.content, Mapping):
            problem = "a context message needs a dict of variables as its content."
        elif self.role == "event" and not isinstance((self.event or {}).get("type"), str):
            problem = 'an event message needs an "event" with a "type".'
        elif self.role == "user" and self.content is None:
            problem = 'a user message needs "content".'
        else:
            return
        raise InputError(f"messages[{index}]: {problem}")


def _tool_call(call: Any) -> ToolCall:
    if isinstance(call, ToolCall):
        return call
    try:
        return ToolCall.from_dict(call.model_dump() if hasattr(call, "model_dump") else call)
    except AttributeError:
        raise InputError('each tool call needs an "id" and a "function" with a name and arguments.') from None


def read_messages(prompt: str | None, messages: Sequence[Any] | None) -> list[RequestMessage]:
    if (prompt is None) == (messages is None):
        raise InputError("pass either a prompt or messages.")
    if prompt is not None:
        if not isinstance(prompt, str):
            raise InputError("a prompt is text. Pass a conversation as messages=[...].")
        return [RequestMessage("user", prompt)]
    try:
        read = msgspec.convert(messages, list[RequestMessage], from_attributes=True)
    except msgspec.ValidationError as cause:
        raise InputError(f"messages must be a list of dicts with a role and content: {cause}") from None
    if not read:
        raise InputError("messages is empty. Add a user message.")
    return read


class Conversation(Struct, frozen=True):
    messages: Sequence[ChatMessage] = ()
    events: Events = field(default_factory=Events)
    context: Mapping[str, Any] = {}
    memory: Any = None
    saved: Mapping[str, bytes] = {}

    @classmethod
    def from_state(cls, state: Any) -> Conversation:
        events = state.get("events", []) if isinstance(state, Mapping) else None
        if events is None or (state and "events" not in state):
            raise InvalidStateError('state must be {} or the "state" of an earlier response.')
        if state.get("version", STATE_VERSION) != STATE_VERSION:
            raise InvalidStateError("this state is from a newer AgentGuard. Upgrade AgentGuard.")
        return cls.from_events(events) if events else NEW

    @classmethod
    def from_events(cls, events: Any) -> Conversation:
        messages: list[ChatMessage] = []
        context: dict[str, Any] = {}
        try:
            for event in events:
                _recall(event, messages, context)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise InvalidStateError(
                'events must be dicts, each with a "type" and that type\'s fields.'
            ) from None
        return cls(messages, Events(events), context)


NEW = Conversation()


def _recall(event: Mapping[str, Any], messages: list[ChatMessage], context: dict[str, Any]) -> None:
    match event["type"].strip():
        case "ContextUpdate":
            context.update(event["data"])
        case "SystemMessage":
            messages.append(ChatMessage.from_system(event["content"]))
        case "UserMessage":
            messages.append(ChatMessage.from_user(event["text"]))
            context["user_message"] = context["last_user_message"] = event["text"]
        case "StartUtteranceBotAction":
            messages.append(ChatMessage.from_assistant(event["script"]))
            context["last_bot_message"] = event["script"]
        case "StartToolCallBotAction":
            calls = [ToolCall.from_dict(call) for call in event["tool_calls"]]
            messages.append(ChatMessage.from_assistant(None, calls))
        case "UserToolMessages":
            messages.extend(ChatMessage.from_dict(message) for message in event["tool_messages"])


class Conversations:
    def __init__(self) -> None:
        self._recent: LRUCache[bytes, tuple[Conversation, int]] = LRUCache(REMEMBERED_BYTES, itemgetter(1))
        self._lock = fork_safe_lock(self, "_lock")

    def get(self, key: bytes) -> Conversation | None:
        with self._lock:
            return self._recent[key][0] if key in self._recent else None

    def put(self, key: bytes, conversation: Conversation, weight: int) -> None:
        if weight <= self._recent.maxsize:
            with self._lock:
                self._recent[key] = conversation, weight

    def find(self, messages: list[RequestMessage], scope: bytes) -> tuple[Conversation, int, Trail]:
        """The longest known start of `messages`, its length, and where to file what follows.

        `scope` keeps apart histories that were checked by different rails.
        """
        end = len(messages)
        while end and not messages[end - 1].is_reply:
            end -= 1
        trail = Trail(self, scope).add(messages[:end])
        known = trail.recall() if end else NEW
        if known is None:
            known, found = self._search(messages[:end], scope)
            return known, found, trail.add(messages[end:])
        return known, end, trail.add(messages[end:])

    def _search(self, messages: list[RequestMessage], scope: bytes) -> tuple[Conversation, int]:
        best, trail = (NEW, 0), Trail(self, scope)
        for count, message in enumerate(messages, 1):
            trail.add([message])
            if message.is_reply and (known := trail.recall()):
                best = known, count
        return best


class Trail:
    """A running digest of messages."""

    def __init__(self, recent: Conversations, scope: bytes) -> None:
        self._recent = recent
        self._digest = hashlib.sha256(scope)
        self._size = 0

    def add(self, messages: list[RequestMessage]) -> Trail:
        messages = [_in_one_form(message) if message.tool_calls else message for message in messages]
        try:
            data = _encoder.encode_lines(messages)
        except (UnicodeEncodeError, TypeError, RecursionError, OverflowError):
            data = b"".join(map(_encoded, messages))
        self._digest.update(data)
        self._size += len(data)
        return self

    def recall(self) -> Conversation | None:
        return self._recent.get(self._digest.digest())

    def remember(self, conversation: Conversation) -> None:
        weight = _BYTES_PER_TURN + self._size + 8 * len(conversation.events)
        weight += sum(map(len, conversation.saved.values()))
        weight += len(conversation.memory) if isinstance(conversation.memory, str) else 0
        self._recent.put(self._digest.digest(), conversation, weight)


def _in_one_form(reply: RequestMessage) -> RequestMessage:
    """Clients send tool calls back with arguments as text or as data, and with null for no content."""
    calls = [_tool_call(call).to_plain() for call in reply.tool_calls or ()]
    return RequestMessage(reply.role, reply.content or "", calls)


def _encoded(message: RequestMessage) -> bytes:
    try:
        return _encoder.encode(message) + b"\n"
    except (UnicodeEncodeError, TypeError, OverflowError):
        return f"{message!a}\n".encode()
    except RecursionError:
        raise InputError("a message is nested too deeply. Flatten its content.") from None
