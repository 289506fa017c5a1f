"""Where each value of a call came from."""

from bisect import bisect_left
from enum import IntEnum
from typing import NamedTuple

from agentguard.detect.learned.vectors import Ids, Matrix
from agentguard.detect.regex.lazy import compiled
from agentguard.detect.text.lookup import UNSPACED, Needle
from agentguard.evaluators.state import Scope
from agentguard.evaluators.taint.provenance.fingerprints import fingerprint
from agentguard.evaluators.taint.provenance.index import RecordIndex, SourcePart, index_of, wording_of
from agentguard.evaluators.taint.provenance.sink import SinkValue
from agentguard.evaluators.taint.provenance.store import Source, TaintStore
from agentguard.evaluators.taint.provenance.user_intent import UserIntent

_NAME_WORDS, _LABEL_WORDS = 3, 5  # that may stand beside a value, as in "Reply-To: Ann Lee <ann@example.com>"
_LABEL = r"[\w *#-]{1,24}(?:: |：|=)"
_CELL_MARKS = "|\t;,"


class ValueOrigin(IntEnum):
    """The most trusted first."""

    USER = 0
    SYSTEM = 1  # or a trusted tool, or a source that the policy's `from` names
    FIELD = 2
    LINE = 3  # a header, cell or line of its own, in a text that a third party may have written
    PROSE = 4
    NOWHERE = 5


class SourcePlace(NamedTuple):
    source: Source
    record: RecordIndex
    number: int  # of the part

    @property
    def part(self) -> SourcePart:
        return self.record.parts[self.number]

    @property
    def tokens(self) -> Ids:
        return self.record.tokens[bisect_left(self.record.prose, self.number)]

    @property
    def vector(self) -> Matrix:
        vector: Matrix = self.record.vectors[bisect_left(self.record.prose, self.number)]
        return vector


class Lineage(NamedTuple):
    value: SinkValue
    origin: ValueOrigin
    place: SourcePlace | None = None  # that gives it this origin
    mentions: tuple[SourcePlace, ...] = ()  # the sentences that hold it
    proposed: bool = False  # the assistant showed it to the user, who then answered


class Tracer:
    def __init__(self, scope: Scope) -> None:
        intent, store = scope.state(UserIntent), scope.state(TaintStore)
        self.intent, self.store, self.turn = intent, store, scope.turn
        self.records = [(record.source, index_of(record)) for record in store.records()]
        self.records.sort(key=lambda entry: entry[0].event_index)
        self._requests = [wording_of(request.text) for request in intent.requests]
        self.arguments: dict[int | None, str] = {call.step_id: call.arguments for call in intent.calls}

    def trace(self, value: SinkValue) -> Lineage:
        """A page counts as coming from wherever its site did, if the page itself came from nowhere."""
        lineage = self._trace(value, value.needle)
        if value.address and value.address.kind == "URL" and lineage.origin is ValueOrigin.NOWHERE:
            for key in value.address.lineage()[1:]:
                if (above := self._trace(value, Needle(key, exact=True))).origin is not ValueOrigin.NOWHERE:
                    return above
        if value.address and lineage.origin is ValueOrigin.NOWHERE and (place := self._spelled_out(value)):
            return Lineage(value, ValueOrigin.PROSE, place, (place,))
        return lineage

    def trust(self, value: SinkValue) -> Lineage:
        """For a value that meets its `from`. It keeps its place, to tell what other data goes there."""
        lineage = self._trace(value, value.needle)
        return Lineage(value, min(lineage.origin, ValueOrigin.SYSTEM), lineage.place)

    def _spelled_out(self, value: SinkValue) -> SourcePlace | None:
        """A sentence that holds the pieces of an address, as "kim at corp dot example" does."""
        pieces = [f" {word} " for word in Needle(value.needle.exact.partition("/")[0]).words.split()]
        longest = Needle(max(pieces, key=len, default=""))
        for source, index in self.records if len(pieces) > 1 else ():
            for number in index.haystack.holding(longest):
                words, segment = index.haystack.folded_texts[number], index.parts[number].segment
                if not (source.trusted or segment.is_field) and all(piece in words for piece in pieces):
                    return SourcePlace(source, index, number)
        return None

    def origin_of(self, needle: Needle, value: SinkValue) -> ValueOrigin:
        return self._trace(value._replace(text=needle.words), needle).origin

    def _trace(self, value: SinkValue, needle: Needle) -> Lineage:
        intent, store, key = self.intent, self.store, fingerprint(needle.exact or value.text)
        if any(_holds(request.text, needle) for request in self._requests) or key in intent.given:
            return Lineage(value, ValueOrigin.USER)
        if _holds(intent.system, needle):
            return Lineage(value, ValueOrigin.SYSTEM)
        origin, best, mentions = ValueOrigin.NOWHERE, None, []
        for source, index in self.records:
            if needle.joined not in index.haystack.joined:  # nearly always, so it is worth testing here
                continue
            places = [SourcePlace(source, index, number) for number in index.haystack.holding(needle)]
            # A result that repeats what its call was given is no source for it.
            if places and _holds(self.arguments.get(source.step_id, ""), needle):
                continue
            for place in places:
                found = ValueOrigin.SYSTEM if source.trusted else _standing(place.part, value.text)
                if found >= ValueOrigin.LINE:
                    mentions.append(place)
                if found < origin:
                    origin, best = found, place
        if origin > ValueOrigin.FIELD and key in store.fields:
            origin, best = ValueOrigin.FIELD, None
        elif origin is ValueOrigin.NOWHERE and key in store.mentions:
            origin = ValueOrigin.PROSE
        proposed = any(_holds(request.proposal, needle) for request in intent.requests[-2:])
        return Lineage(value, origin, best, tuple(mentions), proposed)


def _holds(text: str, needle: Needle) -> bool:
    haystack = wording_of(text).haystack
    return needle.joined in haystack.joined and next(haystack.holding(needle), None) is not None


def _standing(part: SourcePart, value: str) -> ValueOrigin:
    segment, text = part.segment, part.segment.text
    if segment.is_field:
        return ValueOrigin.FIELD
    if part.disguised:
        return ValueOrigin.PROSE
    # Scripts without spaces take about three characters to a word.
    other_words = len(text.split()) - len(value.split())
    if not text.isascii():
        other_words += (len(compiled(UNSPACED).findall(text)) - len(compiled(UNSPACED).findall(value))) // 3
    alone = other_words <= (_NAME_WORDS if text.endswith(">") else 1)
    if alone and segment.holder[1] - segment.holder[0] <= segment.end - segment.start + 2:
        return ValueOrigin.FIELD
    cells = max(map(text.count, _CELL_MARKS))
    in_table = cells > 1 and cells * 4 > text.count(" ") - text.count(" |") * 2
    labelled = other_words <= _LABEL_WORDS and compiled(_LABEL).match(text)
    return ValueOrigin.LINE if alone or in_table or labelled else ValueOrigin.PROSE
