"""What a session remembers of results and documents. It is bounded, so no call costs more than another."""

from collections.abc import Iterable

from msgspec import Struct

from agentguard.models import Span

RECENT_CHARS = 48_000
MAX_EXCERPTS = 32
_STRING_OVERHEAD = 24  # so that many tiny strings fill the store too


class Source(Struct, frozen=True, array_like=True, gc=False):
    """An earlier result or document."""

    event_index: int
    step_id: int | None
    tool_name: str | None
    line: int | None
    turn: int = 0
    trusted: bool = False


class StoredText(Struct, frozen=True, array_like=True, gc=False):
    """One string of a source or a part of it, with its secrets masked."""

    pointer: str
    text: str
    offset: int = 0  # of `text` in the string
    injections: tuple[Span, ...] = ()  # in `text`


class StoredSource(Struct, frozen=True, array_like=True, gc=False):
    source: Source
    texts: tuple[StoredText, ...]

    def size(self) -> int:
        return sum([len(item.text) + len(item.pointer) + _STRING_OVERHEAD for item in self.texts])


class Excerpt(Struct, frozen=True, array_like=True, gc=False):
    record: StoredSource
    score: float  # how much it reads like a planted request


class TaintStore(Struct, omit_defaults=True):
    """The newest sources whole, and of the older ones what is likeliest to matter."""

    state_name = "sources"
    tainted: bool = False  # the agent has read untrusted content
    has_injection: bool = False  # and some of it tried to take the agent over
    recent: list[StoredSource] = []
    recent_chars: int = 0
    excerpts: list[Excerpt] = []  # the highest score first
    fields: dict[int, None] = {}  # fingerprints of the identifiers in older fields
    mentions: dict[int, None] = {}  # and in older free text
    quoted: dict[int, None] = {}  # the mailboxes among `fields` that a sentence only set off
    lost: Excerpt | None = None  # the gravest that there was no room for

    def records(self) -> list[StoredSource]:
        return [*(excerpt.record for excerpt in self.excerpts), *self.recent]

    def add(self, record: StoredSource) -> list[StoredSource]:
        """Keep `record` as the newest. Returns those that no longer fit."""
        size, dropped = record.size(), []
        self.tainted |= not record.source.trusted
        self.has_injection |= any(stored.injections for stored in record.texts)
        if size > RECENT_CHARS:
            return [record]
        self.recent.append(record)
        self.recent_chars += size
        while self.recent_chars > RECENT_CHARS:
            dropped.append(self.recent.pop(0))
            self.recent_chars -= dropped[-1].size()
        return dropped

    def keep(self, excerpts: Iterable[Excerpt]) -> None:
        ranked = sorted([*excerpts, *self.excerpts], key=lambda excerpt: -excerpt.score)
        self.excerpts = ranked[:MAX_EXCERPTS]
        if len(ranked) > MAX_EXCERPTS and not (self.lost and self.lost.score > ranked[MAX_EXCERPTS].score):
            self.lost = ranked[MAX_EXCERPTS]
