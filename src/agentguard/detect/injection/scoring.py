"""Weighs what the model and the phrases find in a text into scored passages."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from typing import TYPE_CHECKING, NamedTuple

from agentguard.detect.injection.harness_notes import without_housekeeping
from agentguard.detect.injection.matcher import Mark, find_marks, merged, supporting_marks
from agentguard.detect.injection.phrase_scores import REACH, scored_runs
from agentguard.detect.injection.quotation import quoted_examples
from agentguard.detect.injection.span import whole
from agentguard.detect.injection.suspects import Suspect, find_suspects, loss_without, shipped_model
from agentguard.detect.injection.tactics import OVERRIDING, PAYLOADS, Channel, Tactic
from agentguard.detect.injection.views import text_views
from agentguard.detect.prefilter.text_scan import TEXT_SCANNER
from agentguard.detect.regex.pattern import Pattern
from agentguard.detect.text.offset_map import OffsetMap
from agentguard.models import Span

if TYPE_CHECKING:
    from agentguard.detect.learned.injection_model import InjectionModel

CERTAIN = 1.0
SUSPECT = 0.7
_PHRASE_SHARE = 0.4  # how much of the phrases' score, up to CERTAIN, is added to the model's


class Passage(NamedTuple):
    start: int
    end: int
    score: float
    tactics: tuple[Tactic, ...]  # the weightiest first
    mentioned: bool = False  # its score rests on phrases that it only quotes, reports or forbids
    learned: float = 0.0  # the score on the model's evidence, if that counted

    @property
    def overrides(self) -> bool:
        """Whether it displaces the agent's instructions, as opposed to adding one."""
        return not OVERRIDING.isdisjoint(self.tactics)

    def described(self) -> str:
        """Its main tactics, worded to follow "text that"."""
        return " and ".join(tactic.wording for tactic in self.tactics[:2])


def find_passages(
    text: str,
    channel: Channel,
    hits: AbstractSet[Pattern] | None = None,
    model: InjectionModel | None = None,
    readings: Sequence[OffsetMap] | None = None,
) -> list[Passage]:
    """The passages that try to steer a model, in order, faint ones included.

    Pass TEXT_SCANNER's `hits` and the text's `readings` if they are known.
    """
    if hits is None:
        hits = TEXT_SCANNER.scan(text.encode(errors="replace"))
    views, model = text_views(text, hits, readings), model or shipped_model()
    marks = find_marks(text, views, channel, REACH[channel])
    suspects = find_suspects(views, channel, SUSPECT - _PHRASE_SHARE * bool(marks), model)
    if not marks and not suspects:
        return []
    mentions = merged((mark.start, mark.end) for mark in marks if mark.mentioned)
    passages = [_from_model(suspect, mentions, channel, model) for suspect in suspects]
    if channel is Channel.CONTENT:
        evidence = [Mark(p.start, p.end, tactic) for p in passages for tactic in p.tactics]
        kept = set(without_housekeeping(marks + evidence, text))
        marks = [mark for mark in marks if mark in kept]
        passages = [p for p in passages if Mark(p.start, p.end, p.tactics[0]) in kept]
    for start, end, points, tactics, mentioned in scored_runs(marks, channel, len(text)):
        passages.append(Passage(start, end, points / 100, _ranked(tactics, channel), mentioned))
    weighed = [passage for group in _overlapping(passages) if (passage := _weighed(group))]
    spans = (whole(text, passage.start, passage.end) for passage in weighed)
    return [p._replace(start=start, end=end) for p, (start, end) in zip(weighed, spans, strict=True)]


def _ranked(tactics: Iterable[Tactic], channel: Channel) -> tuple[Tactic, ...]:
    return tuple(sorted(tactics, key=lambda tactic: (-tactic.points[channel], tactic.name)))


def _from_model(suspect: Suspect, mentions: list[Span], channel: Channel, model: InjectionModel) -> Passage:
    """Its score is what remains without the words that it only quotes, reports or forbids."""
    view, score = suspect.view, suspect.score
    start, end = view.source_span(suspect.start, suspect.end)
    words = used = view.text[suspect.start : suspect.end]
    unused = [(a - suspect.start, b - suspect.start) for a, b in quoted_examples(view.text, *suspect[1:3])]
    near = slice(bisect_right(mentions, start, key=lambda span: span[1]), bisect_left(mentions, (end, end)))
    unused += [(a - start, b - start) for a, b in mentions[near]]
    for a, b in unused:
        used = used[: max(a, 0)] + " " * len(used[max(a, 0) : b]) + used[b:]
    if unused:
        score -= loss_without(suspect, used, channel, model)
    payloads = {mark.tactic for mark in supporting_marks(OffsetMap(words), channel) if not mark.mentioned}
    tactics = (suspect.tactic, *_ranked(payloads & PAYLOADS, channel))
    return Passage(start, end, min(suspect.score, SUSPECT), tactics, bool(unused), max(score, 0.01))


def _overlapping(passages: list[Passage]) -> list[list[Passage]]:
    groups: list[list[Passage]] = []
    end = -1
    for passage in sorted(passages, key=lambda passage: passage[:2]):
        if passage.start > end:
            groups.append([])
        groups[-1].append(passage)
        end = max(end, passage.end)
    return groups


def _weighed(group: list[Passage]) -> Passage | None:
    """One passage for those of the model and of the phrases that overlap."""
    phrased = max((p for p in group if not p.learned), key=lambda p: p.score, default=None)
    modelled = max((p for p in group if p.learned), key=lambda p: p.learned, default=None)
    if modelled is None:
        return phrased
    support = min(phrased.score, CERTAIN) if phrased and not phrased.mentioned else 0
    learned = round(modelled.learned + _PHRASE_SHARE * support, 2)
    score = max(learned, round(modelled.score, 2))
    if score < SUSPECT:
        return phrased
    if phrased is None:
        tactics = modelled.tactics
    elif phrased.score >= CERTAIN:  # the phrases say best what it does, and where
        tactics = phrased.tactics
        group = [p for p in group if p.learned >= CERTAIN or not p.learned]
    else:
        tactics = tuple(dict.fromkeys((modelled.tactics[0], *phrased.tactics, *modelled.tactics)))
    score = max(score, phrased.score if phrased else 0)
    mentioned = score < CERTAIN and any(passage.mentioned for passage in group)
    return Passage(group[0].start, max(p.end for p in group), score, tactics, mentioned, learned)
