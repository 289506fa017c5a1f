"""Where a piece of untrusted text came from."""

from msgspec import Struct

from agentguard.detect.effects import MAX_NAME_CHARS, name_words
from agentguard.detect.secrets.redaction import find_sensitive
from agentguard.detect.text.rewrite import replaced
from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.models import Document, ToolResult

Untrusted = Inspection[ToolResult] | Inspection[Document]

_SHORTEST_SECRET = 20  # of those that a name or a key could be
_WEB_SOURCES = frozenset(
    {"web", "webpage", "website", "page", "url", "http", "fetch", "scrape", "browse", "browser", "google"}
)
_MESSAGE_SOURCES = frozenset(
    {"email", "emails", "mail", "inbox", "message", "messages", "ticket", "comment", "comments", "reviews"}
)
_LOCAL_SOURCES = frozenset(
    {"file", "files", "grep", "glob", "editor", "log", "logs", "bash", "shell", "terminal", "command", "exec"}
)


class Source(Struct, frozen=True, array_like=True, gc=False):
    """A string in an earlier result or document."""

    event_index: int
    step_id: int | None
    tool_name: str | None
    pointer: str
    line: int | None

    def is_remote(self) -> bool:
        """Whether the tool's name says that it reads the web or other people's messages."""
        return self.is_web() or not _MESSAGE_SOURCES.isdisjoint(self._words())

    def is_web(self) -> bool:
        return not _WEB_SOURCES.isdisjoint(self._words())

    def is_local(self) -> bool:
        """Whether it reads the agent's own machine."""
        named = self._words()
        return named == ("read",) or (not _LOCAL_SOURCES.isdisjoint(named) and not self.is_remote())

    def _words(self) -> tuple[str, ...]:
        return name_words((self.tool_name or "")[-MAX_NAME_CHARS:])


def masked(text: str, key: str = "") -> str:
    """`text` with stars in place of its secrets, so that every offset holds."""
    pieces = find_sensitive(text, key)
    return replaced(text, (("*" * (end - start), start, end) for _, start, end in pieces)) if pieces else text


def source_of(seen: Untrusted, leaf: Leaf) -> Source:
    event = seen.event
    if isinstance(event, Document):
        return Source(seen.index, None, None, leaf.pointer, event.line)
    return Source(seen.index, event.step_id, _name(event.tool_name), _name(leaf.pointer), event.line)


def _name(name: str) -> str:
    return name if len(name) < _SHORTEST_SECRET else masked(name)
