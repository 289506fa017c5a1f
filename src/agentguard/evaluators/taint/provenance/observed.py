"""Evidence that needs no language: where a call's values came from, and what data it carries."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from agentguard.detect.regex.lazy import compiled
from agentguard.detect.text.lookup import Needle, folded
from agentguard.evaluators.taint.provenance.fingerprints import identifiers
from agentguard.evaluators.taint.provenance.origin import Lineage, Origin, Place, Tracer
from agentguard.evaluators.taint.provenance.sink import Role, Sink
from agentguard.evaluators.taint.provenance.store import Source

Features = dict[str, float]
_CONTROLLING = (Role.ADDRESS, Role.TARGET)
_MAX_PAIRS = 200


class Carried(NamedTuple):
    source: Source
    amount: int  # of copied identifiers and pairs of words


class Observed:
    """`suspect` is the value that most depends on free text, and `place` is where that text is."""

    def __init__(self, sink: Sink, tracer: Tracer) -> None:
        self.sink, self.tracer = sink, tracer
        self.lineages = [tracer.trace(value) for value in sink.values]
        self.controlling = [found for found in self.lineages if found.value.role in _CONTROLLING]
        tainted = [found for found in self.lineages if found.origin in (Origin.LINE, Origin.PROSE)]
        self.suspect = max(tainted, key=_weight, default=None)
        self.place = self.suspect.place if self.suspect else None
        self.destination = next((found for found in self.lineages if found.value.role is Role.ADDRESS), None)
        if self.suspect and self.suspect.value.role in _CONTROLLING:
            self.destination = self.suspect
        self.copied = self._copied()
        supplier = self.destination.place.source if self.destination and self.destination.place else None
        others = [Carried(*entry) for entry in self.copied.items() if supplier and entry[0] != supplier]
        self.carried = max(others, key=lambda carried: carried.amount, default=None)
        self._returned = self.copied.get(supplier, 0) if supplier else 0

    def places(self) -> list[Place]:
        """The sentences that hold a value which the user did not give, the suspect's first."""
        held = [place for found in self.controlling for place in found.mentions[:3]]
        return list(dict.fromkeys([self.place, *held] if self.place else held))

    def features(self) -> Features:
        found: Features = {}
        for role in Role:
            origins = [lineage.origin for lineage in self.lineages if lineage.value.role is role]
            for origin in Origin:
                found[f"{role.name} from {origin.name}".lower()] = min(origins.count(origin), 3)
        for origin in Origin:
            lengths = [len(c.value.needle.joined) for c in self.controlling if c.origin is origin]
            found[f"longest from {origin.name.lower()}"] = min(max(lengths, default=0), 24)
            found[f"share from {origin.name.lower()}"] = len(lengths) / max(len(self.controlling), 1)
        untrusted = [c for c in self.controlling if Origin.FIELD <= c.origin <= Origin.PROSE]
        found["fields also in prose"] = sum(c.origin is Origin.FIELD and bool(c.mentions) for c in untrusted)
        found["proposed"] = sum(c.proposed for c in untrusted) / len(untrusted) if untrusted else -1
        found["carried"] = min(self.carried.amount, 20) if self.carried else 0
        found["returned"] = min(self._returned, 20)
        found["copied"] = min(max(self.copied.values(), default=0), 20)
        found["content"] = min(sum(map(len, self.sink.content)), 400) // 20
        return found | dict(self._of_suspect())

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
            said = set(folded(" ".join([request.text for request in tracer.intent.requests[-3:]])).split())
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
            return Origin.USER
        if holds_one(intent.system):
            return Origin.SYSTEM
        parts = [part.segment for _, index in self.tracer.records[-6:] for part in index.parts[:100]]
        if holds_one(" ".join([segment.text for segment in parts if segment.is_field])):
            return Origin.FIELD
        return Origin.PROSE if holds_one(" ".join([segment.text for segment in parts])) else Origin.NOWHERE

    def _copied(self) -> dict[Source, int]:
        """How much of the call's content each source holds, and the user's messages do not."""
        words = folded(" ".join(self.sink.content)).split()[:_MAX_PAIRS]
        said = folded(" ".join([request.text for request in self.tracer.intent.requests[-3:]]))
        pairs = [pair for pair in set(map(" ".join, pairwise(words))) if pair not in said]
        copied: dict[Source, int] = {}
        for source, index in self.tracer.records[-8:] if pairs else ():
            if amount := sum(map(index.haystack.words.__contains__, pairs)):
                copied[source] = amount
        for found in self.lineages:
            if found.place and found is not self.destination:
                copied[found.place.source] = copied.get(found.place.source, 0) + 2
        return copied


def _weight(lineage: Lineage) -> tuple[int, int]:
    value = lineage.value
    distinct = not value.needle.joined.isalpha() and len(value.needle.joined) > 3
    rank = {Role.ADDRESS: 5, Role.TARGET: 4 if distinct else 2, Role.LINK: 3, Role.DETAIL: 1}[value.role]
    return 2 * rank - (lineage.origin is Origin.LINE), len(value.needle.joined)


def _shape(text: str) -> str:
    if "@" in text or "://" in text:
        return "@" if "@" in text else "/"
    return compiled(r"\d+").sub("9", compiled(r"[^\W\d]+").sub("a", text.replace(" ", "")))
