"""Requests that show only once a text is decoded: Base64, invisible characters, look-alike letters."""

from collections.abc import Iterator
from itertools import chain, islice

from agentguard.detect.intent.identifiers import find_addresses
from agentguard.detect.intent.imperatives import find_foreign_requests, find_requests
from agentguard.detect.prefilter.flow_signals import DISGUISED_LETTERS
from agentguard.detect.text import decode, normalise
from agentguard.detect.text.decode import readings
from agentguard.detect.text.offset_map import OffsetMap
from agentguard.evaluators.taint.provenance.source import Untrusted, masked, source_of
from agentguard.evaluators.taint.provenance.store import MAX_MARKS, TaintedText, fingerprint

SIGNALS = frozenset((*decode.SIGNALS, DISGUISED_LETTERS))
_BEFORE, _AFTER = 80, 280  # characters around a request
_LONGEST_DISGUISE = 16 * _AFTER


def disguised_requests(seen: Untrusted) -> Iterator[tuple[int, TaintedText]]:
    """Each with its position in `seen.text`."""
    # Accents and curly quotes hide nothing, and are not worth normalising a long text for.
    hits = seen.hits if DISGUISED_LETTERS in seen.hits else seen.hits.difference(normalise.SIGNALS)
    for view in readings(seen.text, hits):
        if view.text is not seen.text:
            yield from _revealed(seen, view)


def _revealed(seen: Untrusted, view: OffsetMap) -> Iterator[tuple[int, TaintedText]]:
    for request in islice(chain(find_requests(view.text), find_foreign_requests(view.text)), MAX_MARKS):
        start, end = max(0, request.start - _BEFORE), min(len(view.text), request.start + _AFTER)
        text = view.text[start:end]
        first, last = view.source_span(start, end)
        written = seen.text[first : min(last, first + _LONGEST_DISGUISE)].lower()
        hidden_verb = request.verb.lower() not in written
        if not hidden_verb and written.isascii() and len(written) == len(text):
            continue
        addresses = {
            fingerprint(address.key): (address.start, address.end)
            for address in find_addresses(text)
            if hidden_verb or text[address.start : address.end].lower() not in written
        }
        if addresses or hidden_verb:
            span = view.source_span(request.start, end)
            leaf, inner = seen.locate(span)
            source = source_of(seen, leaf)
            yield span[0], TaintedText(source, inner, masked(text), addresses, request.effects, decoded=True)
