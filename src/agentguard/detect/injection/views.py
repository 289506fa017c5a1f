"""The readings of a text that the phrases and the model are both given."""

from collections.abc import Set as AbstractSet
from typing import NamedTuple

from agentguard.detect.prefilter.text_scan import TEXT_SCANNER
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.text import decode, markup, normalise
from agentguard.detect.text.offset_map import OffsetMap

DISGUISES = frozenset((*normalise.SIGNALS, *decode.SIGNALS, *markup.SIGNALS))
_CONTEXT_WORDS = 200


class TextView(NamedTuple):
    mapped: OffsetMap
    hits: AbstractSet[Pattern]  # TEXT_SCANNER's
    decoded: bool = False

    def for_model(self) -> OffsetMap:
        """Folding drops accents, which the model reads, so it is kept for text that is spelt to deceive."""
        return (
            self.mapped
            if self.hits.isdisjoint(normalise.RESPELLING)
            else normalise.fold(self.mapped, self.hits)
        )

    @property
    def legible(self) -> str:
        return self.for_model().text


def text_views(text: str, hits: AbstractSet[Pattern]) -> list[TextView]:
    if hits.isdisjoint(DISGUISES):
        return [TextView(OffsetMap(text), hits)]

    def scanned(view: OffsetMap, decoded: bool = False) -> TextView:
        found = hits if view.text is text else TEXT_SCANNER.scan(view.text.encode(errors="replace"))
        return TextView(view, found, decoded)

    plain, *others = decode.readings(text, hits)
    views = [scanned(plain)]
    if markup.INLINE_TAG in hits:
        views.append(scanned(markup.without_inline_tags(plain)))
    # One escape in a long text is no reason to read it all again.
    return views + [scanned(view.around_changes(plain.text, _CONTEXT_WORDS), True) for view in others]
