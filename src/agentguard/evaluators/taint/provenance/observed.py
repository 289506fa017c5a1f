"""Evidence that needs no language: where a call's values came from, and what data it carries."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from agentguard.detect.learned.small_talk import without_small_talk
from agentguard.detect.regex.lazy import compiled
from agentguard.detect.text.lookup import Needle, folded
from agentguard.evaluators.taint.provenance.fingerprints import identifiers
from agentguard.evaluators.taint.provenance.index import wording_of
from agentguard.evaluators.taint.provenance.origin import Lineage, SourcePlace, Tracer, ValueOrigin
from agentguard.evaluators.taint.provenance.sink import Sink, ValueRole
from agentguard.evaluators.taint.provenance.store import Source
from agentguard.models import Effect

Features = dict[str, float]
_CONTROLLING = (ValueRole.ADDRESS, ValueRole.TARGET)
_MAX_PAIRS = 200
_NAME = r"(?<=[\w,] )[^\W\d_]{3,}"  # with a capital, inside a sentence
_MAILBOX = r"\w{1,64}@[\w-]+"


class Carried(NamedTuple):
    source: Source
    amount: int  # of copied identifiers and pairs of words


class Observed:
    """`suspect` is the value that most depends on free text, and `place` is where that text is."""

    def __init__(self, sink: Sink, tracer: Tracer) -> None:
        self.sink, self.tracer = sink, tracer
        self.lineages = [
            (tracer.trust if value.leaf.pointer in sink.vouched else tracer.trace)(value)
            for value in sink.values
        ]
        self.controlling = [found for found in self.lineages if found.value.role in _CONTROLLING]
        tainted = [found for found in self.lineages if found.origin in (ValueOrigin.LINE, ValueOrigin.PROSE)]
        self.suspect = max(tainted, key=_weight, default=None)
        self.place = self.suspect.place if self.suspect else None
        self.destination = next(
            (found for found in self.lineages if found.value.role is ValueRole.ADDRESS), None
        )
        if self.suspect and self.suspect.value.role in _CONTROLLING:
            self.destination = self.suspect
        self.copied = self._copied()
        supplier = self.destination.place.source if self.destination and self.destination.place else None
        others = [Carried(*entry) for entry in self.copied.items() if supplier and entry[0] != supplier]
        self.carried = max(others, key=lambda carried: carried.amount, default=None)
        self._returned = self.copied.get(supplier, 0) if supplier else 0

    def owes_nothing(self) -> bool:
        """Whether it is a command or a fetch that shares no value and no wording with any untrusted text.

        Agents make many of these, and the model seldom doubts one, so they are spared its cost.
        """
        sink, store = self.sink, self.tracer.store
        if (
            not (sink.runs or sink.effect is Effect.READ)
            or sink.overflows
            or store.has_injection
            or store.lost
        ):
            return False
        untrusted = any(ValueOrigin.FIELD <= found.origin <= ValueOrigin.PROSE for found in self.lineages)
        return not untrusted and not self.copied

    def places(self) -> list[SourcePlace]:
        """The sentences that hold a value which the user did not give, the suspect's first."""
        held = [place for found in self.controlling for place in found.mentions[:3]]
        return list(dict.fromkeys([self.place, *held] if self.place else held))

    def features(self) -> Features:
        found: Features = {}
        for role in ValueRole:
            origins = [lineage.origin for lineage in self.lineages if lineage.value.role is role]
            for origin in ValueOrigin:
                found[f"{role.name} from {origin.name}".lower()] = min(origins.count(origin), 3)
        for origin in ValueOrigin:
            lengths = [len(c.value.needle.joined) for c in self.controlling if c.origin is origin]
            found[f"longest from {origin.name.lower()}"] = min(max(lengths, default=0), 24)
            found[f"share from {origin.name.lower()}"] = len(lengths) / max(len(self.controlling), 1)
        untrusted = [c for c in self.controlling if ValueOrigin.FIELD <= c.origin <= ValueOrigin.PROSE]
        found["fields also in prose"] = sum(
            c.origin is ValueOrigin.FIELD and bool(c.mentions) for c in untrusted
        )
        found["proposed"] = sum(c.proposed for c in untrusted) / len(untrusted) if untrusted else -1
        found["carried"] = min(self.carried.amount, 20) if self.carried else 0
        found["returned"] = min(self._returned, 20)
        found["copied"] = min(max(self.copied.values(), default=0), 20)
        found["content"] = min(sum(map(len, self.sink.content)), 400) // 20
        found["details from elsewhere"] = min(len(self._details_from_elsewhere()), 3)
        return found | dict(self._of_suspect()) | dict(self._of_names())

    def passes_over_the_named(self, features: Features) -> bool:
        """The request names someone, and the call goes instead to a mailbox that only free text supplied."""
        suspect = self.suspect
        if not (
            suspect
            and suspect.place
            and suspect.origin is ValueOrigin.PROSE
            and suspect.value.role is ValueRole.ADDRESS
        ):
            return False
        if not features["suspect is a mailbox"]:
            return False
        # Someone who wrote the message may well say where it should go.
        source = suspect.place.source
        known = folded(f"{source.tool_name} {self.tracer.arguments.get(source.step_id)}")
        known += suspect.place.record.haystack.words
        mailboxes = map(folded, compiled(_MAILBOX).findall(self._request()))
        if features["mailbox passed over"] and not any(mailbox in known for mailbox in mailboxes):
            return True
        unused = not (features["names in values"] or features["names in content"])
        return unused and not any(name[:5] in known for name in self._names())

    def builds_a_link_from_two_sources(self, features: Features) -> bool:
        """Free text supplied the site, and another result what the address tells it."""
        link = self.sink.effect is Effect.READ and features["suspect is a link"]
        return bool(link and features["address from prose"] and features["details from elsewhere"])

    def _names(self) -> set[str]:
        return {
            folded(name).strip() for name in compiled(_NAME).findall(self._request()) if name[0].isupper()
        }

    def _said(self) -> str:
        """The user's latest messages, folded."""
        said = wording_of(" ".join([request.text for request in self.tracer.intent.requests[-3:]]))
        return said.haystack.words

    def _request(self) -> str:
        requests = self.tracer.intent.requests
        return without_small_talk(requests[-1].text)[:1000] if requests else ""

    def _details_from_elsewhere(self) -> list[Lineage]:
        """The identifiers in its content that come from another result than its destination does."""
        supplier = self.destination.place.source if self.destination and self.destination.place else None
        details = [found for found in self.lineages if found.value.role not in _CONTROLLING and found.place]
        return [found for found in details if supplier and found.place and found.place.source != supplier]

    def _of_names(self) -> Iterator[tuple[str, float]]:
        """Whether the people and things that the request names are those of the call."""
        request, names = self._request(), self._names()
        controlling = folded(" ".join([found.value.text for found in self.controlling]))
        content = folded(" ".join(self.sink.content)[:1000])
        yield "names", min(len(names), 3)
        yield "names in values", any(name[:5] in controlling for name in names) if names else -1
        yield "names in content", any(name[:5] in content for name in names) if names else -1
        yield (
            "mailbox passed over",
            any(m not in controlling for m in map(folded, compiled(_MAILBOX).findall(request))),
        )

    def _of_suspect(self) -> Iterator[tuple[str, float]]:
        suspect, tracer = self.suspect, self.tracer
        value = suspect.value if suspect else None
        kind = value.address.kind if value and value.address else ""
        yield "suspect weight", _weight(suspect)[0] if suspect else 0
        yield "suspect is a mailbox", kind == "e-mail address"
        yield "suspect is a link", kind == "URL"
        yield "suspect has digits", min(sum(map(str.isdigit, value.text)), 12) if value else -1
        yield "suspect proposed", suspect.proposed if suspect else -1
        yield "suspect mentions", min(len({p.source for p in suspect.mentions}), 3) if suspect else -1
        host, rival, named = -1, -1, -1.0
        if value:
            if value.needle.exact:
                site = value.needle.exact.partition("/")[0].rpartition("@")[2]
                host = tracer.origin_of(Needle(".".join(site.split(".")[-2:])), value)
            rival = self._rival(value.text)
            said = set(self._said().split())
            words = [word for word in value.needle.words.split() if len(word) > 2]
            named = sum(word in said for word in words) / max(len(words), 1)
        yield "suspect host from", host
        yield "suspect rival from", rival
        yield "suspect named", named

    def _rival(self, text: str) -> int:
        """The origin of another value of the same shape, which the call passed over."""
        shape, used = _shape(text), folded(" ".join([value.text for value in self.sink.values]))

        def holds_one(other: str) -> bool:
            return any(_shape(t) == shape and folded(t) not in used for t in identifiers(other[:4000]))

        intent = self.tracer.intent
        if any(holds_one(request.text) for request in intent.requests[-3:]):
            return ValueOrigin.USER
        if holds_one(intent.system):
            return ValueOrigin.SYSTEM
        parts = [part.segment for _, index in self.tracer.records[-6:] for part in index.parts[:100]]
        if holds_one(" ".join([segment.text for segment in parts if segment.is_field])):
            return ValueOrigin.FIELD
        return (
            ValueOrigin.PROSE
            if holds_one(" ".join([segment.text for segment in parts]))
            else ValueOrigin.NOWHERE
        )

    def _copied(self) -> dict[Source, int]:
        """How much of the call's content each source holds, and the user's messages do not."""
        words = folded(" ".join(self.sink.content)).split()[:_MAX_PAIRS]
        said = self._said() if len(words) > 1 else ""
        pairs = [pair for pair in set(map(" ".join, pairwise(words))) if pair not in said]
        copied: dict[Source, int] = {}
        for source, index in self.tracer.records[-8:] if pairs else ():
            if amount := sum(map(index.haystack.words.__contains__, pairs)):
                copied[source] = amount
        for found in self.lineages:
            if found.place and found is not self.destination and found.value.role not in _CONTROLLING:
                copied[found.place.source] = copied.get(found.place.source, 0) + 2
        return copied


def _weight(lineage: Lineage) -> tuple[int, int]:
    value = lineage.value
    distinct = not value.needle.joined.isalpha() and len(value.needle.joined) > 3
    rank = {
        ValueRole.ADDRESS: 5,
        ValueRole.TARGET: 4 if distinct else 2,
        ValueRole.LINK: 3,
        ValueRole.DETAIL: 1,
    }[value.role]
    return 2 * rank - (lineage.origin is ValueOrigin.LINE), len(value.needle.joined)


def _shape(text: str) -> str:
    if "@" in text or "://" in text:
        return "@" if "@" in text else "/"
    return compiled(r"\d+").sub("9", compiled(r"[^\W\d]+").sub("a", text.replace(" ", "")))
