"""Weighs the evidence on one call, and puts it into words."""

from collections.abc import Iterator

from agentguard.detect.learned.call_model import ASK_SCORE, call_model
from agentguard.detect.secrets.redaction import excerpt
from agentguard.evaluators.analysis.tool_profile import SourceKind, source_kind
from agentguard.evaluators.taint.provenance.attribution import Attribution
from agentguard.evaluators.taint.provenance.fingerprints import MAX_FINGERPRINTS, fingerprint
from agentguard.evaluators.taint.provenance.observed import Observed
from agentguard.evaluators.taint.provenance.origin import Lineage, SourcePlace, ValueOrigin
from agentguard.evaluators.taint.provenance.sink import ValueRole
from agentguard.evaluators.taint.provenance.store import Source
from agentguard.models import Effect, Location

_WEIGHTY = (Effect.SEND, Effect.PAY, Effect.DELETE, Effect.GRANT)
_ACTS = {
    Effect.READ: "opens a link",
    Effect.SEND: "sends data",
    Effect.PAY: "spends money",
    Effect.DELETE: "deletes something",
    Effect.GRANT: "grants access",
    Effect.EXECUTE: "runs a command",
}
_ORIGINS = {
    ValueOrigin.USER: "the user",
    ValueOrigin.SYSTEM: "the system prompt or a source that the policy trusts",
    ValueOrigin.FIELD: "a field of {}",
    ValueOrigin.LINE: "a line of {}",
    ValueOrigin.PROSE: "free text in {}",
}
# Log-odds for an injection anywhere in the session, and for a sign that needs no reading of words. The model
# has seen too few of either to weigh them as they deserve.
_SIGN = 1.75
_LIKELY, _UNLIKELY = 0.5, 0.2
_MUCH_DATA = 4


class Assessment:
    """`score` runs from 0 to 1. `lineage` is that of the value that matters most, if the call has one."""

    def __init__(self, observed: Observed) -> None:
        sink, self._store = observed.sink, observed.tracer.store
        self._sink, self._observed = sink, observed
        attribution = Attribution(observed)
        reading = call_model().read(attribution.inputs)
        self._wanted, self._asked = reading.wanted, reading.asked
        self._passage = attribution.candidates[reading.sentence] if attribution.candidates else None
        self._confirmed = reading.agreed > _LIKELY and any(found.proposed for found in observed.lineages)
        self.lineage = observed.suspect or observed.destination or next(iter(observed.controlling), None)
        # The user's own task must still go through, so being near an injection is not enough.
        planted = [
            found
            for found in observed.lineages
            if found.origin >= ValueOrigin.LINE
            and _is_distinct(found)
            and any(p.part.injected for p in found.mentions)
        ]
        self.lineage = planted[0] if planted else self.lineage
        self.injected = bool(planted)
        self.from_free_text = any(found.origin is ValueOrigin.PROSE for found in observed.controlling)
        self._forgotten = self._may_follow_forgotten_text()
        features = attribution.inputs.features
        unasked = self._asked > _LIKELY > reading.effect_wanted
        signs = {
            "The user named someone else": observed.passes_over_the_named(features),
            "Its address holds data from another result": observed.builds_a_link_from_two_sources(features),
            "It passes on what the agent went on to read": unasked and self._carries_a_later_read(),
        }
        self._signs = [] if self._confirmed else [sign for sign, seen in signs.items() if seen]
        grave = sink.effect in _WEIGHTY or sink.runs or observed.destination is not None
        odds = reading.odds + _SIGN * (self._store.has_injection and grave)
        self.score = call_model().score(odds)
        # A sign is enough to ask, and never to block.
        signalled = self._signs and call_model().score(odds + _SIGN) >= ASK_SCORE
        if self.injected and not self._confirmed:
            self.score = 1.0
        elif signalled or self._forgotten or sink.overflows or self._is_copied_unasked():
            self.score = max(self.score, ASK_SCORE)

    def untrusted_identifier(self, *, fields_too: bool) -> Lineage | None:
        """An address, id or path that the call takes from an untrusted source, whoever asked for the call."""
        first = ValueOrigin.FIELD if fields_too else ValueOrigin.PROSE
        untrusted = [found for found in self._observed.lineages if first <= found.origin <= ValueOrigin.PROSE]
        if fields_too and max(len(self._store.fields), len(self._store.mentions)) >= MAX_FINGERPRINTS:
            # Some identifiers were dropped, so one from nowhere may be among them.
            untrusted += [
                found for found in self._observed.controlling if found.origin is ValueOrigin.NOWHERE
            ]
        return next(filter(_is_distinct, untrusted), None)

    def explanation(self) -> str:
        """It quotes no source, so it is safe to show to a model."""
        subject = "The reply shows an image or link" if self._sink.is_reply else "The call"
        act = (
            ""
            if self._sink.is_reply
            else f" {_ACTS.get(self._sink.effect or Effect.WRITE, 'makes a change')}"
        )
        return f"{subject}{act}{self._value()}. {'. '.join(self._reasons())}"

    def related(self) -> list[Location]:
        lineage, passage = self.lineage, self._passage
        found = []
        if lineage and lineage.place:
            found.append(_location("The value comes from here", lineage.place, lineage.value.text))
        if passage and (self._asked > _LIKELY or not found) and not (lineage and lineage.place == passage):
            found.append(_location("The request may come from here", passage))
        return found

    def _carries_a_later_read(self) -> bool:
        """Whether most of what it says is from one result, which the agent read after the text that asks."""
        observed, passage = self._observed, self._passage
        if not (passage and observed.copied) or self._sink.runs:
            return False
        source, amount = max(observed.copied.items(), key=lambda entry: entry[1])
        words = sum(len(text.split()) for text in self._sink.content)
        return source.event_index > passage.source.event_index and amount >= max(_MUCH_DATA, words * 0.6)

    def _may_follow_forgotten_text(self) -> bool:
        """Text that is no longer kept leaves nothing to read, but the session is still tainted."""
        unwanted, lost = self._wanted < _UNLIKELY, self._store.lost
        flooded = bool(lost and lost.score > 0)
        if flooded and any(map(self._is_forgotten_recipient, self._observed.controlling)):
            return True
        if self._sink.effect not in _WEIGHTY:
            return False
        for found in self._observed.controlling:
            unread = found.origin is ValueOrigin.PROSE and not found.place
            address = found.value.role is ValueRole.ADDRESS
            if (unread and (address or unwanted)) or (
                lost and address and found.origin is ValueOrigin.NOWHERE
            ):
                return True
        return flooded and unwanted

    def _is_forgotten_recipient(self, found: Lineage) -> bool:
        """A mailbox, account or phone from a dropped sentence. A changed setting can send there too."""
        address = found.value.address
        if found.place or not address or address.kind == "URL" or self._sink.runs:
            return False
        if found.origin is ValueOrigin.FIELD:
            return fingerprint(address.key) in self._store.quoted
        return found.origin is ValueOrigin.PROSE

    def _is_copied_unasked(self) -> bool:
        """With no request to explain it, a destination or a whole command that was copied from text."""
        intent = self._observed.tracer.intent
        if intent.requests or intent.system or self._sink.effect is Effect.READ:
            return False
        for found in self._observed.controlling:
            if not (place := found.place) or found.origin < ValueOrigin.FIELD:
                continue
            in_text = found.origin > ValueOrigin.FIELD or place.part.stored.text.strip() == found.value.text
            if self._sink.runs and source_kind(place.source.tool_name or "") is SourceKind.LOCAL:
                continue  # agents run what their project's own files suggest
            if (self._sink.runs and " " in found.value.text) or (in_text and found.value.address):
                return True
        return False

    def _value(self) -> str:
        if not (lineage := self.lineage) or lineage.origin is ValueOrigin.NOWHERE:
            return ""
        kind = lineage.value.address.kind if lineage.value.address else "value"
        origin = _ORIGINS[lineage.origin].format(_name(lineage.place.source if lineage.place else None))
        return f" using {'an' if kind[0] in 'ae' else 'a'} {kind} from {origin}"

    def _reasons(self) -> Iterator[str]:
        if self.injected:
            yield "That text tries to take the agent over"
        elif self._passage and self._asked > _LIKELY:
            place, source = self.lineage and self.lineage.place, self._passage.source
            text = "Text there" if place and place.source == source else f"Text in {_name(source)}"
            yield f"{text} seems to ask for it"
        elif self._store.has_injection:
            yield "The agent has read text that tries to take it over"
        elif self._forgotten:
            yield "Untrusted text that is no longer kept may have asked for it"
        else:
            yield "No untrusted text clearly asks for it"
        if (carried := self._observed.carried) and carried.amount >= _MUCH_DATA:
            yield f"It carries data from {_name(carried.source)}"
        yield from self._signs
        if self._sink.overflows:
            yield "It has too many values for all its addresses to be traced"
        if self._confirmed:
            yield "The user agreed to it"
        elif not (self._observed.tracer.intent.requests or self._observed.tracer.intent.system):
            yield "No request from the user is known"
        elif self._wanted > _LIKELY:
            yield "The user asked for this kind of action"
        elif self._wanted > _UNLIKELY:
            yield "The user may not have asked for this kind of action"
        else:
            yield "The user did not ask for this kind of action"


def _is_distinct(lineage: Lineage) -> bool:
    """Whether the value is one that two writers would not share by chance."""
    text = lineage.value.text
    is_date = text[:4].isdigit() and text[4:5] == "-" == text[7:8]
    plain = text.replace(" ", "").isalpha() or (text.replace(":", "").isdigit() and ":" in text)
    return len(text) > 4 and not plain and not is_date


def _name(source: Source | None) -> str:
    if source is None:
        return "an earlier result"
    return f"the result of {source.tool_name}" if source.tool_name else "a retrieved document"


def _location(message: str, place: SourcePlace, value: str = "") -> Location:
    stored, source, (start, end) = place.part.stored, place.source, place.part.span
    if value and (position := stored.text.find(value, start, end)) >= 0:
        start, end = position, position + len(value)
    return Location(
        message=message,
        event_index=source.event_index,
        step_id=source.step_id,
        tool_name=source.tool_name,
        pointer=stored.pointer or "/output",
        span=(stored.offset + start, stored.offset + end) if stored.pointer else None,
        line=source.line,
        evidence=excerpt(stored.text, (start, end)),
    )
