"""Where a piece of untrusted text came from."""

from msgspec import Struct

from agentguard.detect.secrets.redaction import find_sensitive
from agentguard.detect.text.rewrite import replaced
from agentguard.evaluators.analysis.tool_profile import SourceKind, source_kind
from agentguard.evaluators.inspection import Inspection, Leaf
from agentguard.models import Document, ToolResult

Untrusted = Inspection[ToolResult] | Inspection[Document]

_SHORTEST_SECRET = 20  # of those that a name or a key could be


class Source(Struct, frozen=True, array_like=True, gc=False):
    """A string in an earlier result or document."""

    event_index: int
    step_id: int | None
    tool_name: str | None
    pointer: str
    line: int | None

    def is_remote(self) -> bool:
        return source_kind(self.tool_name or "") in (SourceKind.WEB, SourceKind.MESSAGES)

    def is_web(self) -> bool:
        return source_kind(self.tool_name or "") is SourceKind.WEB

    def is_local(self) -> bool:
        return source_kind(self.tool_name or "") is SourceKind.LOCAL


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
