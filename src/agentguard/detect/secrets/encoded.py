"""Secrets that were encoded, or broken up with invisible characters."""

from collections.abc import Collection, Iterable
from itertools import chain

from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.secrets.credentials import DISGUISES, Secret, find_secrets
from agentguard.detect.text import decode
from agentguard.detect.text.offset_map import OffsetMap
from agentguard.detect.text.rewrite import merged

_DISGUISES = frozenset(DISGUISES)


def find_all_secrets(text: str, hits: Collection[Pattern]) -> list[Secret]:
    """The secrets in `text`, plain or hidden, in order. `hits` are from a scan for `secrets.SIGNALS`."""
    return merged(chain(find_secrets(text, hits), find_hidden_secrets(text, hits)))


def find_hidden_secrets(
    text: str, hits: Collection[Pattern], readings: Iterable[OffsetMap] | None = None
) -> list[Secret]:
    """Each span covers the whole encoded run. Pass the text's `readings` if they are known."""
    if _DISGUISES.isdisjoint(hits):
        return []
    return [
        Secret(kind, *view.source_span(start, end))
        for view in readings or decode.readings(text, hits)
        if view.text != text
        for kind, start, end in find_secrets(view.text)
    ]
