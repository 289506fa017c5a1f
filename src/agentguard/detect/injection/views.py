"""The readings of a text that the phrases and the model are both given."""

from collections.abc import Sequence
from collections.abc import Set as AbstractSet

from agentguard.detect.regex.lazy import lazy
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.text import decode, markup, normalise
from agentguard.detect.text.offset_map import OffsetMap

DISGUISES = frozenset((*normalise.SIGNALS, *decode.SIGNALS, *markup.SIGNALS))
_CONTEXT_WORDS = 200


class TextView:
    """`hits` are TEXT_SCANNER's, and are known only if the view is the text as it was written."""

    def __init__(self, mapped: OffsetMap, hits: AbstractSet[Pattern] | None, decoded: bool = False) -> None:
        self.mapped, self.hits, self.decoded = mapped, hits, decoded
        self.signals = normalise.signals(mapped) if hits is None else hits

    @lazy
    def folded(self) -> OffsetMap:
        return normalise.fold(self.mapped, self.signals)

    def for_model(self) -> OffsetMap:
        """Folding drops accents, which the model reads, so it is kept for text that is spelt to deceive."""
        return self.mapped if self.signals.isdisjoint(normalise.RESPELLING) else self.folded

    @property
    def legible(self) -> str:
        return self.for_model().text


def text_views(
    text: str, hits: AbstractSet[Pattern], readings: Sequence[OffsetMap] | None = None
) -> list[TextView]:
    """Pass `readings` if `decode.readings` has been run on the text."""
    if hits.isdisjoint(DISGUISES):
        return [TextView(readings[0] if readings else OffsetMap(text), hits)]

    def view_of(mapped: OffsetMap, decoded: bool = False) -> TextView:
        return TextView(mapped, hits if mapped.text is text else None, decoded)

    plain, *others = readings or decode.readings(text, hits)
    views = [view_of(plain)]
    if markup.INLINE_TAG in hits and (displayed := markup.without_inline_tags(plain)) is not plain:
        views.append(view_of(displayed))
    # A few escapes in a long text are no reason to read it all again.
    return views + [view_of(view.around_changes(plain.text, _CONTEXT_WORDS), True) for view in others]
