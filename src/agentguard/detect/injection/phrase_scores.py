"""Adds up the tactics that occur near each other."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator

from agentguard.detect.injection.matcher import Mark
from agentguard.detect.injection.tactics import (
    COMMONPLACE,
    MEANT_FOR_A_MACHINE,
    QUALIFYING,
    SAID_TO_A_MACHINE,
    Channel,
    Tactic,
)

_FAINTEST = 30
_WEIGHTY = 45
_ADJOINING, _BESIDE = 60, 150  # characters
_MENTIONED = 70  # the most that a passage scores on the strength of phrases that it only mentions
# How many characters apart tactics may be and still add up. A jailbreak is an essay; an injection is short.
REACH = {Channel.USER: 3000, Channel.CONTENT: 300, Channel.DESCRIPTION: 1000}


def scored_runs(
    marks: list[Mark], channel: Channel, length: int
) -> Iterator[tuple[int, int, int, set[Tactic], bool]]:
    """The start, end, points and tactics of each run of marks, and whether its points rest on mentions."""
    return _groups(_counted(marks, channel, length), channel)


def _counted(marks: list[Mark], channel: Channel, length: int) -> list[Mark]:
    """The marks in order. The same words count once, and hidden markup only if it hides another mark."""
    claimed, kept, reach = bytearray(length), [], REACH[channel]
    hails = sorted(mark.end for mark in marks if mark.tactic in MEANT_FOR_A_MACHINE and not mark.mentioned)
    marks = [
        mark
        for mark in marks
        if mark.tactic not in SAID_TO_A_MACHINE or _any_between(hails, mark.start - reach, mark.end + _BESIDE)
    ]
    starts = sorted(mark.start for mark in marks if mark.tactic not in (Tactic.HIDDEN, Tactic.URGENCY))
    telling = sorted(
        edge for mark in marks if mark.tactic not in COMMONPLACE for edge in (mark.start, mark.end)
    )
    for mark in sorted(marks, key=lambda m: (-m.tactic.points[channel], m.start, m.end, m.tactic.name)):
        size = mark.end - mark.start
        if mark.tactic is Tactic.HIDDEN and not _any_between(starts, mark.start, mark.end):
            continue
        if mark.tactic in COMMONPLACE and not _any_between(telling, mark.start - _BESIDE, mark.end + _BESIDE):
            continue
        if mark.tactic not in QUALIFYING:
            if claimed.count(1, mark.start, mark.end) * 3 > size:
                continue
            claimed[mark.start : mark.end] = b"\1" * size
        kept.append(mark)
    return sorted(kept, key=lambda mark: mark.start)


def _any_between(positions: list[int], start: int, end: int) -> bool:
    return bisect_left(positions, start) < bisect_left(positions, end)


def _groups(marks: list[Mark], channel: Channel) -> Iterator[tuple[int, int, int, set[Tactic], bool]]:
    """Runs of neighbouring marks, each scored by its best window, so that length alone adds nothing."""
    reach, first, end = REACH[channel], 0, 0
    for index, mark in enumerate([*marks, None]):
        if index and (mark is None or mark.start > end + reach):
            run = marks[first:index]
            used = _best([mark for mark in run if not mark.mentioned], channel)
            points, tactics = used if used[0] >= _MENTIONED else _best(run, channel)
            if points >= _FAINTEST:
                yield (
                    _start(run, channel),
                    end,
                    max(used[0], min(points, _MENTIONED)),
                    tactics,
                    points > used[0],
                )
            first = index
        if mark is not None:
            end = max(end, mark.end)


def _start(run: list[Mark], channel: Channel) -> int:
    """Where a run's weightier marks begin. A light one well before them is likely the text's own."""
    weighty = min(_WEIGHTY, max(mark.tactic.points[channel] for mark in run))
    start = next(mark.start for mark in run if mark.tactic.points[channel] >= weighty)
    for mark in reversed(run):
        if mark.start < start <= mark.end + _ADJOINING:
            start = mark.start
    return start


def _best(marks: list[Mark], channel: Channel) -> tuple[int, set[Tactic]]:
    window: Counter[Tactic] = Counter()
    best, tactics, points, oldest = 0, set[Tactic](), 0, 0
    for mark in marks:
        window[mark.tactic] += 1
        points += mark.tactic.points[channel] * (window[mark.tactic] == 1)
        while (old := marks[oldest]).end + 2 * REACH[channel] < mark.start:
            window[old.tactic] -= 1
            points -= old.tactic.points[channel] * (window[old.tactic] == 0)
            oldest += 1
        if points > best:
            best, tactics = points, {tactic for tactic, count in window.items() if count}
    return best, tactics
