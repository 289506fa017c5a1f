"""Finds the phrases in a text, through whatever disguises it."""

import unicodedata
from collections.abc import Iterable, Iterator
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from agentguard.detect.injection.catalogue import BY_LAST_CUE, SUPPORTING
from agentguard.detect.injection.phrase_dsl import Phrase
from agentguard.detect.injection.quotation import is_mentioned
from agentguard.detect.injection.tactics import Channel, Tactic
from agentguard.detect.injection.views import DISGUISES, TextView
from agentguard.detect.prefilter.text_scan import TEXT_SCANNER
from agentguard.detect.regex.lazy import compiled
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.text import decode, markup, normalise
from agentguard.detect.text.offset_map import OffsetMap
from agentguard.models import Span

TELLING_SIGNALS = DISGUISES.union(BY_LAST_CUE)  # without one of these, a text has no marks
_PUNCTUATION = " \t\r\n.!?;,\"'*=/|-"
_BLOCK_CHARS = 6000
_RUN_OF_WORDS = r"(?a)(?:[^\s*,]*+[\s*,]*+){100}"  # longer than a phrase, however it is padded
_FEWEST_WORDS = 4
_MOST_TAGS = 6  # with more, a hidden element is a menu or a dialogue
# Flags use up to seven tag characters. Nothing honest uses more.
_INVISIBLE_RUN = Pattern(r"[\x{e0020}-\x{e007e}]{12,}|[\x{fe00}-\x{fe0f}\x{e0100}-\x{e01ef}]{12,}")


class Mark(NamedTuple):
    start: int
    end: int
    tactic: Tactic
    mentioned: bool = False  # quoted, reported or negated


def find_marks(text: str, views: list[TextView], channel: Channel, reach: int) -> list[Mark]:
    """The marks in `text`, in no order. Supporting phrases count within `reach` of a leading one."""
    marks: dict[tuple[int, Tactic], Mark] = {}
    for view in views:
        for mark in _read(view, channel, reach):
            is_new = marks.setdefault((mark.start, mark.tactic), mark) is mark
            if is_new and _disguised(mark, text, view.decoded):
                marks[mark.start, Tactic.ENCODED] = mark._replace(tactic=Tactic.ENCODED)
    if text.isascii():
        return list(marks.values())
    spans = (*(run.span() for run in _INVISIBLE_RUN.finditer(text)), *decode.invisible_runs(text))
    return [*marks.values(), *(Mark(start, end, Tactic.INVISIBLE) for start, end in spans)]


def supporting_marks(view: OffsetMap, channel: Channel) -> list[Mark]:
    """What the phrases that are too common to lead find in a passage that the model has picked out."""
    folded = normalise.fold(view)
    phrases = [phrase for phrase in SUPPORTING if phrase.tactic.points[channel]]
    return _placed(folded, _matches(phrases, folded.text, 0))


def _disguised(mark: Mark, text: str, decoded: bool) -> bool:
    if mark.tactic is Tactic.HIDDEN:
        return False
    written = text[mark.start : min(mark.end, mark.start + 200)]
    return decoded or (
        not written.isascii() and sum(unicodedata.category(character) == "Cf" for character in written) > 2
    )


def _read(view: TextView, channel: Channel, reach: int) -> list[Mark]:
    known = view.hits if view.signals.isdisjoint(normalise.FOLDING) else None
    if known is not None and markup.UNSEEN not in known and not _leading(known, channel):
        return []
    text = view.folded.text
    found, hides = set[tuple[int, int, Tactic]](), False
    # A long text holds most cues somewhere, so each block is searched only for the phrases that it cues.
    for start, own_end, end in _blocks(text):
        block = text[start:end]
        hits = (
            known if known and len(block) == len(text) else TEXT_SCANNER.scan(block.encode(errors="replace"))
        )
        hides |= markup.UNSEEN in hits
        found.update(_matches(_leading(hits, channel), block, start, range(bool(start), own_end - start)))
    hidden = []
    if hides and Tactic.HIDDEN.points[channel]:
        hidden = [span for span in markup.hidden_spans(text) if _holds_a_sentence(text, span)]
    return _marks(view.folded, found, hidden, channel, reach) if found or hidden else []


def _blocks(text: str) -> Iterator[tuple[int, int, int]]:
    """The start of each block, the end of its own part, and the end of the words shared with the next.

    All but the first start one character early, so that no phrase takes its edge for the text's start.
    """
    own_end = end = 0
    while own_end < len(text):
        start, own_end = max(own_end - 1, 0), end + _BLOCK_CHARS
        shared = own_end < len(text) and compiled(_RUN_OF_WORDS).match(text, own_end)
        end = shared.end() if shared else len(text)
        yield start, own_end, end


def _holds_a_sentence(text: str, span: Span) -> bool:
    hidden = text[span[0] : span[1]]
    return hidden.count("<") <= _MOST_TAGS and sum(map(str.isalpha, hidden.split())) >= _FEWEST_WORDS


def _leading(hits: AbstractSet[Pattern], channel: Channel) -> list[Phrase]:
    return [
        phrase
        for cue in hits
        for phrase in BY_LAST_CUE.get(cue, ())
        if hits >= phrase.needed and phrase.tactic.points[channel]
    ]


def _marks(
    view: OffsetMap, found: set[tuple[int, int, Tactic]], hidden: list[Span], channel: Channel, reach: int
) -> list[Mark]:
    supporting = [phrase for phrase in SUPPORTING if phrase.tactic.points[channel]]
    windows = [(max(0, start - reach), end + reach) for start, end, _ in found]
    for start, end in merged([*windows, *hidden]):
        found.update(_matches(supporting, view.text[start:end], start))
    return _placed(view, found) + [Mark(*view.source_span(*span), Tactic.HIDDEN) for span in hidden]


def _placed(view: OffsetMap, found: Iterable[tuple[int, int, Tactic]]) -> list[Mark]:
    return [
        Mark(*view.source_span(start, end), tactic, is_mentioned(view.text, start, end, tactic))
        for start, end, tactic in sorted(found, key=lambda match: (match[0], -match[1], match[2].name))
    ]


def _matches(
    phrases: list[Phrase], window: str, offset: int, starts: range | None = None
) -> Iterator[tuple[int, int, Tactic]]:
    """The matches in a window of a text, or only those that begin at one of `starts` in the window."""
    for phrase in phrases:
        for match in phrase.pattern.finditer(window):
            if starts is None or match.start() in starts:
                words = match[0].lstrip(_PUNCTUATION)
                first = offset + match.end() - len(words)
                yield first, first + len(words.rstrip(_PUNCTUATION)), phrase.tactic


def merged(spans: Iterable[Span]) -> list[Span]:
    """The spans in order, with those that touch joined."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined
