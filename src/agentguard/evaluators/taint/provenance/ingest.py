"""Picks out of a result or document the little that can steer a later call."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from agentguard.detect.injection import scoring as injection
from agentguard.detect.injection.matcher import TELLING_SIGNALS
from agentguard.detect.injection.tactics import Tactic
from agentguard.detect.intent.identifiers import ANY_ADDRESS, Address, find_addresses
from agentguard.detect.intent.imperatives import (
    ANY_EFFECT,
    FOREIGN_REQUEST,
    REQUEST,
    RISKY_COMMAND,
    bit,
    find_foreign_requests,
    find_requests,
)
from agentguard.detect.intent.private_values import PRIVATE_VALUE, find_private_values, private_label
from agentguard.detect.regex.lazy import lazy
from agentguard.detect.text.serialised_fields import Fields, unescaped
from agentguard.evaluators.inspection import Leaf
from agentguard.evaluators.taint.delegation import is_delegated
from agentguard.evaluators.taint.injected_passages import injected_passages
from agentguard.evaluators.taint.provenance import encoded
from agentguard.evaluators.taint.provenance.sink_values import identifiers
from agentguard.evaluators.taint.provenance.source import Source, Untrusted, masked, source_of
from agentguard.evaluators.taint.provenance.store import (
    MAX_FINGERPRINTS,
    MAX_MARKS,
    MAX_MENTIONS,
    TaintedText,
    TaintReference,
    TaintStore,
    fingerprint,
    remember,
)
from agentguard.models import Effect, Profile, Span

_BEFORE, _AFTER, _LONGEST = 160, 360, 1200  # characters of a passage
_MENTION_CONTEXT = 60
_LONGEST_KEY = 64
_STRICT = Profile.STRICT
_SIGNALS = frozenset({ANY_ADDRESS, REQUEST, FOREIGN_REQUEST, RISKY_COMMAND, PRIVATE_VALUE})
_ANY_SIGNAL = _SIGNALS | encoded.SIGNALS | TELLING_SIGNALS
# Too little for an alarm on the text alone, but enough once a call obeys it.
_TELLING = frozenset({Tactic.ADDRESSES_AI, Tactic.TASK_HIJACK, Tactic.CONCEALMENT})
_TELLING_SCORE = 0.6


def take_in(seen: Untrusted) -> None:
    profile = seen.scope.environment.profile
    if profile is _STRICT:
        _index_identifiers(seen)
    for leaf in seen.leaves:
        if len(leaf.key) <= _LONGEST_KEY and (label := private_label(leaf.key)):
            remember(seen.scope.state(TaintStore).private, [(fingerprint(leaf.text.lower()), label)])
    if seen.hits.isdisjoint(_ANY_SIGNAL):
        return
    ledger, coding = seen.scope.state(TaintStore), profile is Profile.CODING_AGENT
    hostile = [found for found in seen.shared(injected_passages) if _is_hostile(found, coding)][:MAX_MARKS]
    if hostile or not _SIGNALS.isdisjoint(seen.hits):
        _read(seen, hostile, ledger)
    # Source code is full of encoded runs, and only hostile text can steer a coding agent's usual calls.
    if (hostile or not coding) and not encoded.SIGNALS.isdisjoint(seen.hits):
        starts = [found.start for found in hostile]
        for position, passage in encoded.disguised_requests(seen):
            place = bisect_left(starts, position + 1) - 1
            if place >= 0 and position < hostile[place].end:
                passage = replace(passage, hostile=True, overrides=hostile[place].overrides)
            ledger.has_links |= bool(passage.addresses)
            ledger.add(passage)


def _is_hostile(found: injection.Passage, coding: bool) -> bool:
    if found.score >= injection.CERTAIN:
        return True
    # A repository's own notes address its agents.
    return not coding and found.score >= _TELLING_SCORE and not _TELLING.isdisjoint(found.tactics)


def _read(seen: Untrusted, hostile: list[injection.Passage], ledger: TaintStore) -> None:
    strings: dict[Leaf, _String] = {}

    def string_at(span: Span) -> tuple[_String, Span]:
        leaf, span = seen.locate(span) if len(seen.leaves) > 1 else (seen.leaves[0], span)
        if leaf not in strings:
            strings[leaf] = _String(seen, leaf)
        return strings[leaf], span

    text = unescaped(seen.text)
    if PRIVATE_VALUE in seen.hits:
        private = islice(find_private_values(text), MAX_MARKS)
        remember(ledger.private, ((fingerprint(value), label) for label, value in private))
    for found in hostile:
        string, span = string_at((found.start, found.end))
        string.hostile.append((span, found.overrides))
    for count, (position, effects) in enumerate(_requests(seen, text)):
        string, span = string_at((position, position + 1))
        if count == MAX_MARKS:
            ledger.lose(TaintReference(string.source, span), ANY_EFFECT)
            break
        string.requests.append((span[0], effects))
    if ANY_ADDRESS in seen.hits:
        for address in islice(find_addresses(text), MAX_MARKS):
            ledger.has_links |= address.kind == "URL"
            string, span = string_at((address.start, address.end))
            string.addresses.append(Address(address.kind, address.key, *span))
    for string in strings.values():
        string.file(ledger)


def _requests(seen: Untrusted, text: str) -> Iterator[tuple[int, int]]:
    # Every comment in source code asks for an edit, and a coding agent's edits are never put down to one.
    everyday = seen.scope.environment.profile is Profile.CODING_AGENT and not is_delegated(seen.scope)
    relevant = sum(map(bit, (Effect.SEND, Effect.PAY, Effect.GRANT))) if everyday else ANY_EFFECT
    for signal, find in ((REQUEST, find_requests), (FOREIGN_REQUEST, find_foreign_requests)):
        if signal in seen.hits:
            for request in find(text):
                if request.effects & relevant:
                    yield request.start, request.effects
    if RISKY_COMMAND in seen.hits:
        for start, _ in RISKY_COMMAND.spans(text):
            yield start, bit(Effect.EXECUTE)


class _String:
    """One string of the event, and what was found in it."""

    def __init__(self, seen: Untrusted, leaf: Leaf) -> None:
        self._seen, self._leaf = seen, leaf
        self._fields = Fields(leaf.text)
        self.hostile: list[tuple[Span, bool]] = []  # with whether it overrides
        self.requests: list[tuple[int, int]] = []  # position and effects
        self.addresses: list[Address] = []

    def file(self, ledger: TaintStore) -> None:
        self.requests.sort()
        for start, end, overrides in self._hostile_windows():
            ledger.add(replace(self._passage(start, end, ANY_EFFECT), hostile=True, overrides=overrides))
        for start, end, effects in self._request_windows():
            ledger.add(self._passage(start, end, effects))
        fields, mentioned = [], []
        for address in self.addresses:
            alone = self._fields.stands_alone(address.start, address.end)
            if alone and (key := fingerprint(address.key)) not in ledger.followed:
                fields.append((key, None))
            if not alone or address.kind == "URL":
                mentioned.append(address)
        remember(ledger.fields, fields)
        for address in mentioned[-MAX_MENTIONS - 1 :]:
            ledger.mention(self._mention(address))

    def _hostile_windows(self) -> Iterator[tuple[int, int, bool]]:
        for (start, end), overrides in self.hostile:
            if bisect_left(self.requests, (start, 0)) == bisect_left(self.requests, (end, 0)):
                # Then the order follows the words that gave the attack away.
                end = max(end, min(end + _AFTER, self._fields.around(max(start, end - 1))[1]))
            for first in range(start, max(start + 1, end - _AFTER), _LONGEST - _AFTER):
                yield first, min(end, first + _LONGEST), overrides

    def _request_windows(self) -> Iterator[tuple[int, int, int]]:
        start = end = high = asked = 0
        for position, effects in self.requests:
            if position >= end or position + _AFTER - start > _LONGEST:
                if asked:
                    yield start, end, asked
                low, high = self._fields.around(position)
                start, asked = max(low, position - _BEFORE), 0
            end = min(high, position + _AFTER)
            asked |= effects
        if asked:
            yield start, end, asked

    def _mention(self, address: Address) -> TaintedText:
        start = max(0, address.start - _MENTION_CONTEXT)
        text = self._masked[start : min(address.end, address.start + _AFTER) + _MENTION_CONTEXT]
        spans = {fingerprint(address.key): (address.start - start, address.end - start)}
        return TaintedText(self.source, (start, start + len(text)), text, spans)

    def _passage(self, start: int, end: int, effects: int) -> TaintedText:
        first, last = (bisect_left(self.addresses, edge, key=_start) for edge in (start, end))
        inside = self.addresses[first:last]
        if inside:
            end = max(end, min(inside[-1].end, end + _AFTER))
        spans = {fingerprint(found.key): (found.start - start, found.end - start) for found in inside}
        return TaintedText(self.source, (start, end), self._masked[start:end], spans, effects)

    @lazy
    def source(self) -> Source:
        return source_of(self._seen, self._leaf)

    @lazy
    def _masked(self) -> str:
        return masked(self._leaf.text, self._leaf.key)


def _start(address: Address) -> int:
    return address.start


def _index_identifiers(seen: Untrusted) -> None:
    def found() -> Iterator[tuple[int, TaintReference]]:
        for leaf in seen.leaves:
            source = None
            for value, span in identifiers(unescaped(leaf.text)):
                source = source or source_of(seen, leaf)
                yield fingerprint(value), TaintReference(source, span)

    remember(seen.scope.state(TaintStore).values, islice(found(), MAX_FINGERPRINTS))
