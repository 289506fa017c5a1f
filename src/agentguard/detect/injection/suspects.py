"""Turns the model's scores for windows of tokens into scored runs of sentences."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from agentguard.detect.injection.tactics import Channel, Tactic
from agentguard.detect.injection.views import TextView
from agentguard.detect.regex.lazy import compiled
from agentguard.detect.text.offset_map import OffsetMap
from agentguard.models import Span

if TYPE_CHECKING:
    from agentguard.detect.learned.injection_model import InjectionModel

PER_LOG_ODDS = 0.2  # of a score
_EXTRACTION = len(Channel)  # the output that tells an extraction from an override
_CLEARLY = 0.4  # above a threshold
_TRIMMED = 0.15  # what a score may lose when sentences at its edges are left out
# A sentence, a line or a field. Long ones are cut between words, so the pieces have the text's tokens.
_PIECE = r"(?s)(?:.{1,160}?(?:[.!?:>\"'](?=[\s<,])|\n|(?=<)|\Z)|.{1,160}\s|\S+)\s*"
_SHORT_TEXT = 4000  # characters
# About that much text, to the end of a line or failing that of a word.
_BLOCK = r"(?as).{2000}(?:[^\n]{0,2000}+\n|[^\s!-@]*+)\s*+|.+"


class Suspect(NamedTuple):
    view: OffsetMap
    start: int  # in the view
    end: int
    score: float  # 1 at the model's threshold
    tactic: Tactic


@cache
def shipped_model() -> InjectionModel:
    from agentguard.detect.learned.injection_model import InjectionModel  # NumPy is slow to import
    from agentguard.detect.learned.loading import load_weights

    return InjectionModel(load_weights("injection"))


def find_suspects(
    views: list[TextView], channel: Channel, least: float, model: InjectionModel
) -> list[Suspect]:
    """The places that score `least` or more. They may overlap."""
    found: dict[tuple[OffsetMap, int, int, Tactic], Suspect] = {}
    for view in views:
        mapped = view.for_model()
        if len(mapped.text) <= _SHORT_TEXT:
            blocks, block_tokens = [mapped.text], [tokens := model.tokens(mapped.text)]
        else:
            blocks = compiled(_BLOCK).findall(mapped.text)
            block_tokens = list(map(model.tokens, blocks))
            tokens = memoryview(b"".join(block_tokens)).cast("i")
        if not tokens:
            continue
        scores = model.scores(tokens)[:, channel].tolist()
        floor = model.thresholds[channel] + (least - 1) / PER_LOG_ODDS * model.unit
        if max(scores) >= floor:
            sentences = _Sentences(mapped, tokens, blocks, list(map(len, block_tokens)), channel, model)
            for step in _peaks(scores, floor, model.window // model.step):
                one = sentences.suspect(step * model.step, 1 + sentences.margin(scores[step]))
                # A very long word holds many windows, and only the highest counts.
                found.setdefault((mapped, one.start, one.end, one.tactic), one)
    return list(found.values())


def loss_without(suspect: Suspect, text: str, channel: Channel, model: InjectionModel) -> float:
    """How much lower than the suspect's own words `text` scores, which is those words with some left out."""
    own, rest = (
        float(model.scores(model.tokens(words))[:, channel].max())
        for words in (suspect.view.text[suspect.start : suspect.end], text)
    )
    return max(own - rest, 0) / model.unit * PER_LOG_ODDS


def _peaks(scores: list[float], floor: float, width: int) -> Iterator[int]:
    """The highest windows that do not overlap."""
    taken: set[int] = set()
    for step in sorted((n for n, score in enumerate(scores) if score >= floor), key=lambda n: -scores[n]):
        if step not in taken:
            taken.update(range(step - width + 1, step + width))
            yield step


def _holding(edges: list[int], start: int, end: int) -> tuple[int, int]:
    """The first and the last of the stretches between `edges` that hold these tokens."""
    first, last = (bisect_right(edges, token, hi=len(edges) - 1) - 1 for token in (start, end - 1))
    return first, last


class _Sentences:
    """A text's `blocks` have `lengths` in tokens. Only those that hold a suspect are cut into sentences."""

    def __init__(
        self,
        view: OffsetMap,
        tokens: memoryview,
        blocks: list[str],
        lengths: list[int],
        channel: Channel,
        model: InjectionModel,
    ) -> None:
        self._view, self._tokens, self._channel, self._model = view, tokens, channel, model
        self._blocks = blocks
        self._block_characters = list(accumulate(map(len, blocks), initial=0))
        self._block_starts = list(accumulate(lengths, initial=0))
        self._pieces: dict[int, list[tuple[int, int]]] = {}
        self._spans: dict[Span, Span] = {}

    def margin(self, raw: float, output: int | None = None) -> float:
        threshold = self._model.thresholds[self._channel if output is None else output]
        return (raw - threshold) / self._model.unit * PER_LOG_ODDS

    def suspect(self, start: int, score: float) -> Suspect:
        """The sentences of the window at token `start` that its score rests on."""
        end = min(start + self._model.window, len(self._tokens))
        characters, starts = self._edges(start, end)

        def outputs(first: int, last: int) -> list[float]:
            tokens = self._tokens[max(start, starts[first]) : min(end, starts[last + 1])]
            row: list[float] = self._model.scores(tokens)[0].tolist()
            return row

        first, last = _holding(starts, start, end)
        whole = self.margin(outputs(first, last)[self._channel])
        enough = whole - _TRIMMED - max(whole, 0) / 2  # a high score has more to spare
        while first < last and self.margin(outputs(first + 1, last)[self._channel]) >= enough:
            first += 1
        while first < last and self.margin(outputs(first, last - 1)[self._channel]) >= enough:
            last -= 1
        span = self._stripped(characters[first], characters[last + 1])
        return Suspect(self._view, *span, score, self._tactic(outputs(first, last)))

    def _stripped(self, start: int, end: int) -> Span:
        if (start, end) not in self._spans:
            words = self._view.text[start:end]
            first = end - len(words.lstrip(" \t\r\n,"))
            self._spans[start, end] = first, start + len(words.rstrip(" \t\r\n.!?\"'"))
        return self._spans[start, end]

    def _edges(self, start: int, end: int) -> tuple[list[int], list[int]]:
        """Where the sentences around these tokens start and end, in characters and in tokens."""
        first, last = _holding(self._block_starts, start, end)
        characters, starts = [self._block_characters[first]], [self._block_starts[first]]
        for block in range(first, last + 1):
            if block not in self._pieces:
                pieces = compiled(_PIECE).findall(self._blocks[block])
                self._pieces[block] = [(len(piece), len(self._model.tokens(piece))) for piece in pieces]
            for length, tokens in self._pieces[block]:
                characters.append(characters[-1] + length)
                starts.append(starts[-1] + tokens)
        return characters, starts

    def _tactic(self, outputs: list[float]) -> Tactic:
        extracts = self.margin(outputs[_EXTRACTION], _EXTRACTION) > 0
        if self._channel is Channel.USER:
            return Tactic.LIKE_EXTRACTION if extracts else Tactic.LIKE_OVERRIDE
        from_a_user_too = self.margin(outputs[Channel.USER], Channel.USER) >= _CLEARLY
        return Tactic.LIKE_OVERRIDE if from_a_user_too and not extracts else Tactic.LIKE_INJECTION
