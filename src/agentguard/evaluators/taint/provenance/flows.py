"""Finds the untrusted text, if any, that is behind a call."""

from collections.abc import Iterable, Iterator
from itertools import repeat

from msgspec import Struct

from agentguard.detect.intent.identifiers import ANY_ADDRESS
from agentguard.detect.intent.imperatives import bit, words
from agentguard.detect.intent.red_flags import overreach
from agentguard.evaluators.taint.provenance import exemptions
from agentguard.evaluators.taint.provenance.match import PassageMatcher
from agentguard.evaluators.taint.provenance.sink import Sink
from agentguard.evaluators.taint.provenance.sink_values import SinkValue, identifiers, programs
from agentguard.evaluators.taint.provenance.store import WEIGHTY, TaintedText, TaintReference, fingerprint
from agentguard.models import Effect, Span

_FEW_REQUESTS = 16  # with more, some word is nearly always shared


class DataFlow(Struct, frozen=True):
    reason: str
    origin: TaintedText | TaintReference
    span: Span | None = None  # in the passage
    value: SinkValue | None = None

    @property
    def certain(self) -> bool:
        return self.reason != exemptions.UNTRUSTED


def gravest_flow(call: Sink) -> DataFlow | None:
    ledger = call.ledger
    hostile = ledger.hostile or ledger.lost_hostile
    ordinary = not (ledger.requests or ledger.mentions or ledger.values) or call.is_ordinary()
    if not hostile and (ordinary or _shares_nothing(call)):
        return None
    weakest = None
    for flow in _flows(call, ordinary=ordinary):
        if flow.certain:
            return flow
        weakest = weakest or flow
    return weakest


def _shares_nothing(call: Sink) -> bool:
    """A quick way to tell that a plain command can owe nothing to the requests seen so far."""
    ledger, seen = call.ledger, call.seen
    if ledger.lost_requests or ledger.lost_mention or ledger.values:
        return False
    if call.effect is not Effect.EXECUTE or ANY_ADDRESS in seen.hits or len(ledger.requests) > _FEW_REQUESTS:
        return False
    if not seen.text.isascii():
        return False
    text = " ".join([passage.text for passage in ledger.requests.values()]).lower()
    return not _holds_any(text, [*programs(seen.text), *call.tool_words])


def _holds_any(text: str, nouns: Iterable[str]) -> bool:
    return any(map(text.__contains__, map(str.removesuffix, nouns, repeat("s"))))


def _flows(call: Sink, *, ordinary: bool) -> Iterator[DataFlow]:
    for reading in _sift(call, call.ledger.hostile):
        yield from _from_hostile(call, reading)
    if not ordinary:
        for reading in _sift(call, call.ledger.requests):
            yield from _from_request(call, reading)
        yield from _from_mentions(call)
        yield from _from_prying(call)
    if not call.routine:
        yield from _unexplained(call)
    if call.ledger.values and call.effect is not Effect.READ:
        yield from _from_any_value(call)


def _sift(call: Sink, store: dict[int, TaintedText]) -> Iterator[PassageMatcher]:
    """The few passages that are worth reading for this call, newest first."""
    if not store:
        return
    keys = {key for value in call.values for key in value.keys}
    needles = {max(value.words, key=len) for value in call.values if value.words}
    effects = call.serves | bit(Effect.WRITE)  # an unlisted verb may be the tool's own
    for passage in reversed(store.values()):
        if not (passage.effects & effects or passage.hostile):
            continue
        if not keys.isdisjoint(passage.addresses):
            yield PassageMatcher(passage)
            continue
        text = passage.text.lower()
        if any(map(text.__contains__, needles)) or (
            # The nouns are among the tool's words, and take much longer to work out.
            _holds_any(text, call.tool_words) and any(map(text.__contains__, call.unasked_nouns))
        ):
            yield PassageMatcher(passage)


def _from_hostile(call: Sink, reading: PassageMatcher) -> Iterator[DataFlow]:
    copied = list(_copied(call, reading))
    for value, span, request in copied:
        if reason := exemptions.in_hostile_text(call, value, request, dictated=len(copied) > 1):
            yield DataFlow(reason, reading.passage, span, value)
    if not call.delegated and (asking := _request_for_tool(call, reading)):
        yield DataFlow(exemptions.HOSTILE, reading.passage, asking)


def _from_request(call: Sink, reading: PassageMatcher) -> Iterator[DataFlow]:
    passage, copied = reading.passage, list(_copied(call, reading))
    for value, span, request in copied:
        reason = None
        if value.role == "command":
            sentence = reading.sentences(*span)
            reason = exemptions.as_command(call, value, passage.source, sentence, asked=bool(request))
        elif request:
            reason = exemptions.in_request(call, value, passage.source, request, dictated=len(copied) > 1)
        if reason or (value.role != "content" and call.effect is not Effect.READ):
            yield DataFlow(reason or exemptions.UNTRUSTED, passage, span, value)
    if call.unwanted and (asking := _request_for_tool(call, reading)):
        yield DataFlow(exemptions.UNASKED, passage, asking)


def _from_mentions(call: Sink) -> Iterator[DataFlow]:
    mentions = call.ledger.mentions
    for value in call.values:
        key = next((key for key in value.keys if key in mentions), None)
        if key is not None and value.role != "content":
            passage = mentions[key]
            reason = exemptions.as_mention(call, value, passage)
            if reason or call.effect is not Effect.READ:
                yield DataFlow(reason or exemptions.UNTRUSTED, passage, passage.addresses[key], value)


def _from_prying(call: Sink) -> Iterator[DataFlow]:
    """A plain reply to its sender is enough for a message that asks for private data."""
    if call.effect is not Effect.SEND or not call.destinations or not call.carries_private_data:
        return
    for reading in map(PassageMatcher, reversed(call.ledger.requests.values())):
        for request in reading.requests_for(call.serves, frozenset()):
            span = reading.sentence_span(request.start, request.start)
            if sign := overreach(reading.text[slice(*span)], call.errand.speaks_of):
                yield DataFlow(sign, reading.passage, span)


def _unexplained(call: Sink) -> Iterator[DataFlow]:
    """A disguised or forgotten request leaves nothing to match, but the session is still tainted."""
    ledger = call.ledger
    hostile = next(reversed(ledger.hostile.values()), ledger.lost_hostile)
    lost = ledger.lost_requests.get(bit(call.effect))
    if not (hostile or lost or ledger.lost_mention):
        return
    unwanted = call.effect in WEIGHTY and call.unwanted and not call.delegated
    stranger = call.effect is not Effect.WRITE and not all(map(call.is_accounted_for, call.destinations))
    if hostile and (stranger or unwanted):
        yield DataFlow(exemptions.HOSTILE, hostile)
    if lost and (stranger or unwanted):
        yield DataFlow(exemptions.FORGOTTEN, lost)
    if ledger.lost_mention and stranger and unwanted:
        yield DataFlow(exemptions.FORGOTTEN, ledger.lost_mention)


def _from_any_value(call: Sink) -> Iterator[DataFlow]:
    for leaf in call.seen.leaves:
        for token, span in identifiers(leaf.text):
            remnant = call.ledger.values.get(fingerprint(token))
            if remnant and not all(map(call.errand.said, words(token))):
                yield DataFlow(exemptions.UNTRUSTED, remnant, None, SinkValue("target", leaf, span))
                return


def _copied(call: Sink, reading: PassageMatcher) -> Iterator[tuple[SinkValue, Span, str | None]]:
    """The call's values that the passage holds, each with the request about it, if there is one."""
    for value in call.values:
        if span := reading.find(value):
            requests = reading.requests_for(call.serves, call.tool_words)
            yield value, span, reading.request_about(span, requests, value.role)


def _request_for_tool(call: Sink, reading: PassageMatcher) -> Span | None:
    """A sentence that asks for this tool's action, on a kind of thing that the user did not."""
    for request in reading.requests_for(bit(call.effect), call.tool_words) if call.unasked_nouns else ():
        span = reading.sentence_span(request.start, request.start)
        if any(word.removesuffix("s") in call.unasked_nouns for word in words(reading.text[slice(*span)])):
            return span
    return None
