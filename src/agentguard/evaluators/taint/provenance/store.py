"""What a session remembers of untrusted text. Every store is bounded, so no call costs more than another."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from msgspec import Struct
from xxhash import xxh3_64_intdigest

from agentguard.detect.intent.imperatives import bit
from agentguard.evaluators.taint.provenance.source import Source
from agentguard.models import Effect, Span

WEIGHTY = (Effect.SEND, Effect.PAY, Effect.DELETE, Effect.GRANT)

MAX_MARKS = 4096  # requests, and addresses, read from one event
MAX_HOSTILE = 32
MAX_REQUESTS = 96
MAX_MENTIONS = 192
MAX_FINGERPRINTS = 4096


def fingerprint(text: str) -> int:
    return xxh3_64_intdigest(text.encode())


def fingerprints(texts: Iterable[str]) -> Iterator[int]:
    return map(xxh3_64_intdigest, map(str.encode, texts))


class TaintedText(Struct, frozen=True, array_like=True, gc=False):
    """A stretch of untrusted text, with its secrets masked."""

    source: Source
    span: Span  # in the source
    text: str
    addresses: dict[int, Span] = {}  # by the fingerprint of their key, with their span in `text`
    effects: int = 0  # what it may ask for
    hostile: bool = False  # it tries to take the agent over
    overrides: bool = False  # and no delegation excuses that
    decoded: bool = False  # `text` is not what the source shows, so its offsets mean nothing there


class TaintReference(Struct, frozen=True, array_like=True, gc=False):
    """All that is kept of a value or of a passage that no longer fits."""

    source: Source
    span: Span


class TaintStore(Struct, omit_defaults=True):
    state_name = "taint"
    # Three stores, so that a flood of one kind of passage cannot push out a graver kind.
    hostile: dict[int, TaintedText] = {}
    requests: dict[int, TaintedText] = {}
    mentions: dict[int, TaintedText] = {}  # addresses that nothing is asked about, by fingerprint
    fields: dict[int, None] = {}  # addresses that were a whole field of a result
    followed: dict[int, None] = {}  # addresses of reported calls, which no echo makes respectable
    own_commands: dict[int, None] = {}  # risky ones that the agent came up with, which a terminal echoes
    private: dict[int, str] = {}  # private values, with the word that labelled each
    values: dict[int, TaintReference] = {}  # every identifier, under the strict profile only
    lost_requests: dict[int, TaintReference] = {}  # by effect bit: the last request for it that was dropped
    lost_hostile: TaintReference | None = None
    lost_mention: TaintReference | None = None
    has_links: bool = False  # untrusted text has held a URL
    has_remote_requests: bool = False  # a page or message has asked for a command to be run

    def is_empty(self) -> bool:
        """Whether it holds nothing that could be behind a call."""
        return not (self.requests or self.mentions or self.values or self.hostile or self.lost_hostile)

    def may_lead_to_a_link(self) -> bool:
        lost = self.lost_hostile or self.lost_requests or self.lost_mention
        return self.has_links or bool(self.hostile or self.values or lost)

    def add(self, passage: TaintedText) -> None:
        if passage.effects & bit(Effect.EXECUTE) and passage.source.is_remote():
            self.has_remote_requests = True
        key = fingerprint(passage.text)
        if passage.hostile:
            if dropped := _push(self.hostile, key, passage, MAX_HOSTILE):
                self.lost_hostile = TaintReference(dropped.source, dropped.span)
        elif dropped := _push(self.requests, key, passage, MAX_REQUESTS):
            self.lose(TaintReference(dropped.source, dropped.span), dropped.effects)

    def mention(self, passage: TaintedText) -> None:
        [key] = passage.addresses
        if dropped := _push(self.mentions, key, passage, MAX_MENTIONS):
            self.lost_mention = TaintReference(dropped.source, dropped.span)

    def lose(self, remnant: TaintReference, effects: int) -> None:
        """Stay tainted by a request that there is no room for."""
        for effect in WEIGHTY:
            if effects & bit(effect):
                self.lost_requests[bit(effect)] = remnant


def _push(store: dict[int, TaintedText], key: int, passage: TaintedText, limit: int) -> TaintedText | None:
    """Add `passage` as the newest. Returns the oldest if that had to go."""
    store.pop(key, None)
    store[key] = passage
    return store.pop(next(iter(store))) if len(store) > limit else None


def remember(
    store: dict[int, Any], entries: Iterable[tuple[int, Any]], limit: int = MAX_FINGERPRINTS
) -> None:
    """Add the entries as the newest, and drop the oldest beyond `limit`."""
    for key, value in entries:
        store.pop(key, None)
        store[key] = value
    if len(store) > limit:
        for key in list(islice(store, len(store) - limit)):
            del store[key]
